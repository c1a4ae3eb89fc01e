# Fictional papers, model-written and model-labelled. A field given as null must be absent. A tab parts cells.
certificate_jersey:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Jersey Financial Services Commission
    Companies (Jersey) Law 1991
    Certificate of Incorporation of a Limited Company
    The Registrar has today entered ORMER BAY CAPITAL LIMITED in the register of companies, where it bears the
    number 140277. It is a private company with par value shares.
    The address notified for its registered office is 2nd Floor, Gaspe Chambers, 14 Esplanade, St Helier JE2 3QA.
    Application received 27 January 2022
    Signed at St Helier on 31 January 2022
  fields: {companyName: ORMER BAY CAPITAL LIMITED, companyNumber: '140277', incorporationDate: '2022-01-31', jurisdiction: Jersey, registeredAddress: '2nd Floor, Gaspe Chambers, 14 Esplanade, St Helier JE2 3QA'}
certificate_nevada:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    STATE OF NEVADA	Filing 20231188410
    Office of the Secretary of State	Filed on 03/14/2023
    ARTICLES OF INCORPORATION
    ARTICLE I. This corporation is named Silver Sage Outfitters, Inc.
    ARTICLE II. Service of process may be made on Basin Agents LLC at the corporation's registered office, 701 South
    Carson Street, Suite 200, Carson City, Nevada 89701.
    ARTICLE III. It may issue 75,000 shares.
    ARTICLE IV. The incorporator is Dana Pruitt, 18 Elm Court, Reno, Nevada 89501.
    Executed March 10, 2023.
    Entity number E29917732023-4
  fields: {companyName: 'Silver Sage Outfitters, Inc.', companyNumber: E29917732023-4, incorporationDate: '2023-03-14', jurisdiction: Nevada, registeredAddress: '701 South Carson Street, Suite 200, Carson City, Nevada 89701'}
certificate_registergericht_brief:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Amtsgericht Kassel
    - Registergericht -
    Frankfurter Straße 9, 34117 Kassel
    Herkules Pflegedienst GmbH
    Wilhelmshöher Allee 211
    34121 Kassel
    Kassel, 17.07.2024
    Bescheinigung
    Es wird bescheinigt, dass die Herkules Pflegedienst GmbH mit Sitz in Kassel seit dem 4. März 2021 unter
    HRB 18562 im Handelsregister eingetragen ist. Der Gesellschaftsvertrag wurde am 9. Februar 2021 geschlossen.
    Geschäftsführerin ist Frau Olga Brenner.
  fields: {companyName: Herkules Pflegedienst GmbH, companyNumber: HRB 18562, incorporationDate: '2021-03-04', registeredAddress: 'Wilhelmshöher Allee 211, 34121 Kassel'}
certificate_dmcc_columns:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    DUBAI MULTI COMMODITIES CENTRE
    CERTIFICATE OF REGISTRATION	شهادة تسجيل
    The Authority confirms the registration of
    Saffron Route Commodities DMCC
    Certificate ref.	Register entry	Since	Valid to
    CR-2024-77810	DMCC194420	05-Dec-2019	04-Dec-2025
    Where it is based
    Unit 2207, Platinum Tower, Cluster I, Jumeirah Lakes Towers, Dubai
    Manager: Arash Tehrani
  fields: {companyName: Saffron Route Commodities DMCC, companyNumber: DMCC194420, incorporationDate: '2019-12-05', jurisdiction: Dubai Multi Commodities Centre, registeredAddress: 'Unit 2207, Platinum Tower, Cluster I, Jumeirah Lakes Towers, Dubai'}
certificate_cayman_renamed:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    MC-355190
    Certificate of Incorporation on Change of Name
    I DO HEREBY CERTIFY that Conch Shell Acquisition Corp., an exempted company registered in the Cayman Islands on
    the 12th day of September 2019, having by special resolution dated 1st day of June 2021 changed its name, is from
    today to be known as
    Lumen Tide Group Ltd.
    Given under my hand at George Town this 3rd day of June 2021
    An Authorised Officer, Registry of Companies
  fields: {companyName: Lumen Tide Group Ltd., companyNumber: MC-355190, incorporationDate: '2019-09-12', jurisdiction: Cayman Islands, registeredAddress: null}
certificate_new_zealand:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    New Zealand Companies Office
    Certificate of Incorporation
    KAURI COAST HONEY LIMITED
    8120447
    NZBN: 9429048811203
    This is to certify that KAURI COAST HONEY LIMITED was incorporated under the Companies Act 1993 on the 16th day of
    October 2020.
    Registrar of Companies
    Certificate generated 2 August 2025 11:02 AM NZST
  fields: {companyName: KAURI COAST HONEY LIMITED, companyNumber: '8120447', incorporationDate: '2020-10-16', jurisdiction: New Zealand, registeredAddress: null}
memorandum_adgm_questions:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Abu Dhabi Global Market
    Memorandum of Association	عقد التأسيس
    Name chosen	Oryx Gate Robotics Ltd
    Type	Private company limited by shares
    What it may do	Design and lease warehouse robots, and provide related engineering consultancy
    Capital on formation	USD 120,000, being 120,000 ordinary shares of USD 1
    Those forming the company
    Hessa Jamal Al Mazrouei	72,000 shares	signed 14/02/2024
    Northgate Seed Fund LP	48,000 shares	signed by Tom Ekdahl, its manager
    First director: Rami Khoury
  fields: {companyName: Oryx Gate Robotics Ltd, subscribers: [Hessa Jamal Al Mazrouei, Northgate Seed Fund LP], shareCapital: 120000, objectsClause: 'Design and lease warehouse robots, and provide related engineering consultancy'}
memorandum_india_roman:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    (THE COMPANIES ACT, 1956)
    MEMORANDUM OF ASSOCIATION
    OF
    DECCAN WEAVE MILLS LIMITED
    I. The name of the Company is DECCAN WEAVE MILLS LIMITED.
    II. The Registered Office will be situated in the State of Telangana.
    III. (A) THE MAIN OBJECTS ARE:
    1. To spin, weave, dye and deal in cotton and other textiles.
    2. To run ginning and pressing factories.
    (B) INCIDENTAL OBJECTS:
    1. To acquire land and machinery.
    IV. The liability of the members is limited.
    V. The Authorised Share Capital is Rs. 2,00,00,000 (Rupees Two Crore only) divided into 20,00,000 shares of Rs. 10 each.
    Names and descriptions of subscribers	Shares	Witness
    K. Venkat Reddy	500	S. Anand
    Industrialist, 6-3-248 Banjara Hills, Hyderabad	Chartered Accountant
    Lakshmi Reddy	500
    Homemaker, 6-3-248 Banjara Hills, Hyderabad
    Place: Hyderabad	Date: 11.08.1998
  fields: {companyName: DECCAN WEAVE MILLS LIMITED, subscribers: [K. Venkat Reddy, Lakshmi Reddy], shareCapital: 20000000, objectsClause: 'To spin, weave, dye and deal in cotton and other textiles; To run ginning and pressing factories'}
memorandum_austria:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    GESELLSCHAFTSVERTRAG
    abgeschlossen zwischen Mag. Florian Aigner, geboren am 3. Mai 1980, Linz, und Katharina Moser, geboren am
    21. Jänner 1985, Wels, wie folgt:
    Erstens: Die Firma lautet Traunstein Holzbau GmbH. Sitz ist Gmunden.
    Zweitens: Das Unternehmen hat die Planung und Errichtung von Holzhäusern zum Gegenstand.
    Drittens: Das Stammkapital von EUR 35.000,-- wird je zur Hälfte übernommen. Bar eingezahlt sind EUR 17.500,--.
    Viertens: Geschäftsführer ist Ing. Paul Leitner.
  fields: {companyName: Traunstein Holzbau GmbH, subscribers: [Florian Aigner, Katharina Moser], shareCapital: 35000, objectsClause: die Planung und Errichtung von Holzhäusern}
memorandum_hk_side_notes:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Companies Ordinance (Chapter 32)
    MEMORANDUM OF ASSOCIATION
    Name	First: The company shall be called "VICTORIA PEAK TEAS LIMITED".
    Office	Second: It will have its registered office in Hong Kong.
    Business	Third: The company is set up to import, blend and retail tea and to run tea rooms.
    Liability	Fourth: The liability of the members is limited.
    Shares	Fifth: The company starts with 10,000 shares of HK$10 each, that is HK$100,000 in all.
    We whose names appear below wish to be formed into a company.
    (Sd.) CHAN Mei Ling, merchant, of 12 Lyndhurst Terrace, Central	6,000
    (Sd.) Robert Ian Fraser, broker, of 3 Old Peak Road	4,000
    Witness to the signatures: WONG Ka Ho, solicitor
  fields: {companyName: VICTORIA PEAK TEAS LIMITED, subscribers: [CHAN Mei Ling, Robert Ian Fraser], shareCapital: 100000, objectsClause: 'import, blend and retail tea and to run tea rooms'}
memorandum_bermuda:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    BERMUDA
    THE COMPANIES ACT 1981
    MEMORANDUM OF ASSOCIATION OF COMPANY LIMITED BY SHARES
    Longtail Reinsurance Ltd.
    (hereinafter referred to as "the Company")
    1. The liability of the members is limited.
    2. We, the undersigned, namely
    NAME	ADDRESS	NATIONALITY	SHARES
    Dawn Outerbridge	2 Church Street, Hamilton	British	1
    Neil Trott	2 Church Street, Hamilton	British	1
    do agree to take the shares allotted to us.
    3. The minimum subscribed capital is US$1,000. The authorised share capital is US$120,000.
    4. The Company is formed for the purpose of writing reinsurance of every kind.
  fields: {companyName: Longtail Reinsurance Ltd., subscribers: [Dawn Outerbridge, Neil Trott], shareCapital: 120000, objectsClause: writing reinsurance of every kind}
memorandum_delaware_sole:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Memorandum of Association
    This memorandum is made by Ingrid Solheim as the only founder of Fjord Lantern Studios Limited, a private company.
    Purpose
    Producing documentary films and licensing them to broadcasters.
    Shares
    One hundred ordinary shares of £1 each are issued to the founder, so the capital is £100.
    Liability
    Limited to any sum unpaid on the shares.
    Signed by Ingrid Solheim before Paul Drury, witness, on 8 August 2016.
  fields: {companyName: Fjord Lantern Studios Limited, subscribers: [Ingrid Solheim], shareCapital: 100, objectsClause: Producing documentary films and licensing them to broadcasters}
board_india_present:
  class: BOARD_RESOLUTION
  text: |
    SUTLEJ AGRO FOODS PRIVATE LIMITED
    MINUTES OF THE 42ND MEETING OF THE BOARD HELD AT LUDHIANA ON MONDAY, 10TH FEBRUARY, 2025
    PRESENT
    1. Shri Harbans Singh Gill	Chairman
    2. Smt. Navneet Kaur	Director
    BY INVITATION
    Shri Ajay Bansal	Statutory Auditor
    LEAVE OF ABSENCE was granted to Shri Manjit Sandhu.
    ITEM 1: The minutes of the meeting held on 14th November, 2024 were noted.
    ITEM 2: PURCHASE OF COLD STORE
    "RESOLVED THAT the Company do purchase the cold store at Khanna for Rs. 1.2 crore."
    ITEM 3: BANK
    "RESOLVED THAT Smt. Navneet Kaur be authorised to operate the current account."
    Date of signing: 03.03.2025
  fields: {companyName: SUTLEJ AGRO FOODS PRIVATE LIMITED, meetingDate: '2025-02-10', attendees: [Harbans Singh Gill, Navneet Kaur, Ajay Bansal], resolutionsPassed: [the Company do purchase the cold store at Khanna for Rs. 1.2 crore, Smt. Navneet Kaur be authorised to operate the current account]}
board_bvi_sole:
  class: BOARD_RESOLUTION
  text: |
    Pelican Cay Investments Ltd
    BVI company no. 1990442, incorporated 4 May 2018
    Decisions of the sole director
    Taken in writing on 19 September 2024, without a meeting
    The undersigned, Marguerite Vanterpool, decides as follows.
    A. The Company shall lend US$500,000 to Anegada Shipping Inc. for two years.
    B. The registered agent shall update the register of charges.
    Marguerite Vanterpool
  fields: {companyName: Pelican Cay Investments Ltd, meetingDate: '2024-09-19', resolutionsPassed: ['The Company shall lend US$500,000 to Anegada Shipping Inc. for two years', The registered agent shall update the register of charges]}
board_gesellschafter:
  class: BOARD_RESOLUTION
  text: |
    Protokoll der Gesellschafterversammlung
    Nordlicht Reederei GmbH, Flensburg
    Die Gesellschafter Hauke Petersen und Silke Jessen kamen am 3. April 2025 in Flensburg zusammen; die Einladung war am
    10. März 2025 versandt worden. Gesellschafter Ole Brodersen ließ sich entschuldigen.
    Es ergingen folgende Entscheidungen:
    1. Der Jahresüberschuss 2024 wird auf neue Rechnung vorgetragen. (einstimmig)
    2. Der Kauf eines zweiten Schleppers fand keine Mehrheit.
    3. Herr Malte Asmussen wird zum Geschäftsführer bestellt. (einstimmig)
  fields: {companyName: Nordlicht Reederei GmbH, meetingDate: '2025-04-03', attendees: [Hauke Petersen, Silke Jessen], resolutionsPassed: [Der Jahresüberschuss 2024 wird auf neue Rechnung vorgetragen, Herr Malte Asmussen wird zum Geschäftsführer bestellt]}
board_uae_bilingual:
  class: BOARD_RESOLUTION
  text: |
    قرار مجلس الإدارة	Board Resolution
    Falcon Crest Contracting L.L.C.	شركة قمة الصقر للمقاولات
    Resolution no. 4/2025	Meeting held 07/05/2025, Abu Dhabi
    Members attending	الحضور
    H.E. Khalid Saif Al Dhaheri	Chairman
    Eng. Mona Fathi Saleh	Member
    Mr. George Mathew	Member
    After discussion the Board decided:
    First: To submit a tender for the Ruwais housing project.
    Second: To grant Eng. Mona Fathi Saleh a power of attorney for that tender.
    Attested on 13/05/2025
  fields: {companyName: Falcon Crest Contracting L.L.C., meetingDate: '2025-05-07', attendees: [Khalid Saif Al Dhaheri, Mona Fathi Saleh, George Mathew], resolutionsPassed: [To submit a tender for the Ruwais housing project, To grant Eng. Mona Fathi Saleh a power of attorney for that tender]}
board_charity_style:
  class: BOARD_RESOLUTION
  text: |
    Thornbury Community Energy Ltd - board minutes
    22 January 2025, the library
    Here: Ruth Adeyemi (chair), Colin Marsh, Bea Lindqvist
    Not here: Sam Otter
    Solar roof
    Colin reported three quotes. AGREED: to accept the quote from Brightside Solar at £38,200.
    Share offer
    Bea suggested a new offer in spring. After discussion this was left for the March meeting.
    Insurance
    AGREED: to renew the policy with the present insurer.
    Next meeting 19 March 2025
  fields: {companyName: Thornbury Community Energy Ltd, meetingDate: '2025-01-22', attendees: [Ruth Adeyemi, Colin Marsh, Bea Lindqvist], resolutionsPassed: ['to accept the quote from Brightside Solar at £38,200', to renew the policy with the present insurer]}
board_us_votes:
  class: BOARD_RESOLUTION
  text: |
    Cobalt Ridge Mining Corp.
    Board of Directors - Regular Meeting
    The directors of Cobalt Ridge Mining Corp., a subsidiary of Ridge Holdings Inc., convened in Denver at 2:00 p.m. on
    June 12, 2025. Elena Park, Wade Sutter and Jamal Rivers were in the room; Lois Chen had sent her regrets.
    On motion of Mr. Sutter, the Board voted 3-0 to approve the 2026 drilling budget of $2.4 million.
    A motion by Mr. Rivers to replace the auditors failed, 1-2.
    On motion of Ms. Park, the Board voted 3-0 to elect Nora Quill as Treasurer.
    Approved as a true record July 10, 2025.
  fields: {companyName: Cobalt Ridge Mining Corp., meetingDate: '2025-06-12', attendees: [Elena Park, Wade Sutter, Jamal Rivers], resolutionsPassed: [approve the 2026 drilling budget of $2.4 million, elect Nora Quill as Treasurer]}
statement_singapore_multi:
  class: BANK_STATEMENT
  text: |
    Merlion Commercial Bank Limited	Page 1 of 1
    12 Battery Road, Singapore 049907
    ORCHID LANE BAKERY PTE. LTD.
    18 TIONG POH ROAD #01-02
    SINGAPORE 160018
    Business Current Account 601-884213-001	SGD
    1 JUL 2025 TO 31 JUL 2025
    Date	Description	Withdrawal	Deposit	Balance
    BALANCE B/F	42,118.60
    04 JUL	GIRO CPF	3,880.00	38,238.60
    19 JUL	NETS SETTLEMENT	9,412.35	47,650.95
    BALANCE C/F	47,650.95
    Total	3,880.00	9,412.35
    Average balance	43,002.11
  fields: {accountHolder: ORCHID LANE BAKERY PTE. LTD., accountNumber: 601-884213-001, bankName: Merlion Commercial Bank Limited, statementPeriod: 2025-07-01/2025-07-31, closingBalance: 47650.95}
statement_uk_chatty:
  class: BANK_STATEMENT
  text: |
    Kestrel Bank
    Hello Dominic Farrow
    Here's your current account for 1 to 30 November 2025.
    You started with	Money in	Money out	You finished with
    £310.22	£2,100.00	£2,455.10	-£44.88
    Sort code	Account	IBAN
    04-77-10	20918833	GB61 KEST 0477 1020 9188 33
    03 Nov	Salary	+2,100.00
    05 Nov	Mortgage, Shire Building Society	-2,455.10
    Kestrel Bank is a trading name of Kestrel Financial plc.
  fields: {accountHolder: Dominic Farrow, accountNumber: '20918833', bankName: Kestrel Bank, statementPeriod: 2025-11-01/2025-11-30, closingBalance: -44.88}
statement_direktbank:
  class: BANK_STATEMENT
  text: |
    Elbufer Direktbank AG
    Monatsübersicht Tagesgeld
    Für: Annika Rosenthal	IBAN DE89 3704 0044 0532 0130 00
    Berichtsmonat: Februar 2024	Referenzkonto DE02 1203 0000 0000 2020 51
    Stand zu Monatsbeginn	12.000,00 EUR
    15.02.2024	Überweisung	500,00 EUR
    29.02.2024	Zinsen	31,25 EUR
    Stand zum Monatsende	12.531,25 EUR
    Zinssatz 3,10 % p. a.
  fields: {accountHolder: Annika Rosenthal, accountNumber: DE89 3704 0044 0532 0130 00, bankName: Elbufer Direktbank AG, statementPeriod: 2024-02-01/2024-02-29, closingBalance: 12531.25}
statement_india_savings:
  class: BANK_STATEMENT
  text: |
    Statement of Account
    Mrs. DEEPA RAMANATHAN	Account Branch : Adyar
    FLAT 3B, SEA BREEZE APTS	Account Type : Savings
    BESANT NAGAR, CHENNAI 600090	Account No. : 50100 2288 1147
    Joint holder : None	MICR : 600240012
    From : 01/04/2025	To : 30/06/2025
    Date	Narration	Chq	Debit	Credit	Closing Balance
    05/04/2025	UPI Grocer	1,240.00	88,760.00
    30/06/2025	Interest	655.00	89,415.00
    For COROMANDEL BANK LIMITED
    This is a computer generated statement.
  fields: {accountHolder: DEEPA RAMANATHAN, accountNumber: 50100 2288 1147, bankName: COROMANDEL BANK LIMITED, statementPeriod: 2025-04-01/2025-06-30, closingBalance: 89415}
statement_offshore_newest_first:
  class: BANK_STATEMENT
  text: |
    Tortola Merchant Bank Ltd
    Client statement
    Relationship manager	Simon Penn
    In the name of	Windward Spar Holdings Inc.
    Portfolio	77-4410
    Cash account	4410-002-USD
    First day	1 January 2025
    Last day	31 March 2025
    Value date	Entry	Amount	Balance
    28 Mar 2025	Custody fee	(450.00)	211,300.00
    14 Feb 2025	Dividend	11,750.00	211,750.00
    06 Jan 2025	Wire out	(50,000.00)	200,000.00
  fields: {accountHolder: Windward Spar Holdings Inc., accountNumber: 4410-002-USD, bankName: Tortola Merchant Bank Ltd, statementPeriod: 2025-01-01/2025-03-31, closingBalance: 211300}
statement_us_summary:
  class: BANK_STATEMENT
  text: |
    Great Lakes Savings Bank	Statement closing date 09/15/2025
    P.O. Box 700, Toledo, OH 43601	Last statement 08/15/2025
    MAUMEE DENTAL CARE PLLC
    410 RIVER RD
    PERRYSBURG OH 43551
    Analyzed Checking ****9021
    Balance last statement	18,440.10
    + 12 credits	31,002.00
    - 40 debits	27,115.45
    Balance this statement	22,326.65
    Lowest balance	9,870.00
  fields: {accountHolder: MAUMEE DENTAL CARE PLLC, accountNumber: '****9021', bankName: Great Lakes Savings Bank, closingBalance: 22326.65}
lease_scotland:
  class: LEASE_AGREEMENT
  text: |
    Private Residential Tenancy Agreement
    This agreement lets Flat 3/1, 27 Kelvin Drive, Glasgow G20 8QG to Aisha Rahman. It belongs to Douglas McCrae, landlord
    registration 118204/260/11021, who lives at 5 Shore Road, Largs KA30 8LR.
    The tenancy gets under way on 10 August 2025 and has no end date.
    Each calendar month the tenant pays £895 in advance. The first payment, of £1,790, includes the deposit.
    Signed 28 July 2025.
  fields: {lessor: Douglas McCrae, lessee: Aisha Rahman, propertyAddress: 'Flat 3/1, 27 Kelvin Drive, Glasgow G20 8QG', leaseStart: '2025-08-10', monthlyRent: 895, leaseEnd: null}
lease_mumbai:
  class: LEASE_AGREEMENT
  text: |
    LEAVE AND LICENCE AGREEMENT
    Made at Mumbai this 18th day of December 2024
    BETWEEN
    (1) Mrs. Zarine Mistry, aged 67, PAN AAEPM4410K, residing at 9 Cusrow Baug, Colaba, Mumbai 400001, "the Licensor"
    AND
    (2) Nimbus Payments Private Limited, having its office at 5 Residency Road, Bengaluru 560025, "the Licensee"
    1. Period: 36 months commencing 01/01/2025, i.e. up to 31/12/2027, with a lock-in until 31/12/2025.
    2. Compensation: Rs. 1,25,000 per month for the first year and Rs. 1,31,250 per month thereafter.
    3. Deposit: Rs. 7,50,000.
    SCHEDULE OF THE PREMISES
    Office No. 702, Maker Bhavan, New Marine Lines, Mumbai 400020
  fields: {lessor: Zarine Mistry, lessee: Nimbus Payments Private Limited, propertyAddress: 'Office No. 702, Maker Bhavan, New Marine Lines, Mumbai 400020', leaseStart: '2025-01-01', leaseEnd: '2027-12-31', monthlyRent: 125000}
lease_schweiz:
  class: LEASE_AGREEMENT
  text: |
    Mietvertrag für Wohnräume
    Vermieterschaft	Pensionskasse Limmat AG
    vertreten durch	Huber Immobilien AG, Seestrasse 4, 8002 Zürich
    Mieterschaft	Luca Bernasconi
    Liegenschaft	Hardturmstrasse 120, 8005 Zürich
    Objekt	3.5-Zimmer-Wohnung, 2. OG
    Mietantritt	1. Oktober 2025
    Kündbar erstmals auf	30. September 2026
    Nettomietzins	CHF 2'140.00
    Akonto Heizung	CHF 180.00
    Total pro Monat	CHF 2'320.00
  fields: {lessor: Pensionskasse Limmat AG, lessee: Luca Bernasconi, propertyAddress: 'Hardturmstrasse 120, 8005 Zürich', leaseStart: '2025-10-01', monthlyRent: 2140, leaseEnd: null}
lease_difc_office:
  class: LEASE_AGREEMENT
  text: |
    Office Lease - Key Terms
    Gate Precinct Holdings Ltd, as landlord, grants Tessellate Legal Consultancy Limited, as tenant, a lease of Office 1104,
    Level 11, Index Tower, DIFC, Dubai.
    Fit-out access	Term begins	Term ends	Break option
    01 Feb 2025	01 Apr 2025	31 Mar 2028	31 Mar 2027
    Rent per year	Service charge per year	Deposit
    AED 270,000	AED 54,000	AED 27,000
  fields: {lessor: Gate Precinct Holdings Ltd, lessee: Tessellate Legal Consultancy Limited, propertyAddress: 'Office 1104, Level 11, Index Tower, DIFC, Dubai', leaseStart: '2025-04-01', leaseEnd: '2028-03-31', monthlyRent: 22500}
lease_cayman_letter:
  class: LEASE_AGREEMENT
  text: |
    Seven Mile Rentals Ltd.
    PO Box 2210, Grand Cayman
    Residential Lease
    We act for the owners, Peter Ebanks and Joy Ebanks. They let to you, Dr Hannah Reinholt, the condominium at
    Unit 14, Coral Gables, 220 West Bay Road, Grand Cayman.
    You will have it for twelve months. The first day is 1 May 2025 and the last is 30 April 2026.
    You will pay CI$3,200 monthly, plus CI$90 monthly for internet. We hold CI$3,200 as a deposit.
    Agreed on 14 April 2025.
  fields: {lessor: Peter Ebanks and Joy Ebanks, lessee: Hannah Reinholt, propertyAddress: 'Unit 14, Coral Gables, 220 West Bay Road, Grand Cayman', leaseStart: '2025-05-01', leaseEnd: '2026-04-30', monthlyRent: 3200}
lease_us_amounts_in_words:
  class: LEASE_AGREEMENT
  text: |
    COMMERCIAL LEASE AGREEMENT
    LANDLORD: Prairie Gate Partners, L.P., 1 Commerce Plaza, Omaha, NE 68102
    TENANT: Redbud Veterinary Clinic, P.C., d/b/a Redbud Pets
    1. Landlord leases to Tenant about 2,400 square feet commonly known as 8810 Maple Street, Bay 3, Omaha, NE 68134.
    2. The term is sixty (60) months, beginning at 12:01 a.m. on the first day of March, 2024, and expiring on February 28, 2029.
    Tenant may renew until February 28, 2034.
    3. Total rent for the term is $216,000.00, payable in equal monthly installments of Three Thousand Six Hundred Dollars ($3,600.00).
  fields: {lessor: 'Prairie Gate Partners, L.P.', lessee: 'Redbud Veterinary Clinic, P.C.', propertyAddress: '8810 Maple Street, Bay 3, Omaha, NE 68134', leaseStart: '2024-03-01', leaseEnd: '2029-02-28', monthlyRent: 3600}
bill_india_water:
  class: UTILITY_BILL
  text: |
    Cauvery Basin Water Supply and Sewerage Board
    Water bill for August 2025
    RR No.	W-441820	Bill No.	2508114
    Issued to	Sri. B. N. Manjunath	Bill dt.	04-09-2025
    At	No. 18, 5th Main, Jayanagar, Bengaluru 560041	Last date	19-09-2025
    Present reading 1,482	Previous reading 1,455
    Water charges	612.00
    Sanitary charges	153.00
    Arrears	0.00
    Net amount	765.00
    With penalty	780.00
  fields: {accountHolder: B. N. Manjunath, address: 'No. 18, 5th Main, Jayanagar, Bengaluru 560041', provider: Cauvery Basin Water Supply and Sewerage Board, billDate: '2025-09-04', amount: 765}
bill_uk_dual_fuel:
  class: UTILITY_BILL
  text: |
    Bramble Energy	bramble.example
    Ms Tamsin Okoro
    Flat 9, Chandlers Wharf
    Hull HU1 2AA
    Your energy statement
    Covering 1 Oct 2025 to 31 Oct 2025, produced on 4 Nov 2025
    On 1 Oct you were £35.10 in credit.
    Electricity 240 kWh	£78.44
    Gas 910 kWh	£66.20
    Your balance is now £109.54 in debit, and we'll ask your bank for it on 18 Nov 2025.
    We expect you to spend £1,620 over the next year.
    Bramble Energy Supply Ltd, 1 Dock Street, Leeds LS10 1NA
  fields: {accountHolder: Tamsin Okoro, address: 'Flat 9, Chandlers Wharf, Hull HU1 2AA', provider: Bramble Energy, billDate: '2025-11-04', amount: 109.54}
bill_wasserverband:
  class: UTILITY_BILL
  text: |
    Wasserzweckverband Obere Rott	Der Verbandsvorsitzende
    Firma
    Rottaler Kerzen GmbH
    Gewerbering 7
    84307 Eggenfelden
    Gebührenbescheid Wasser 2025	Bescheiddatum: 19.01.2026
    Grundstück: Gewerbering 7, 84307 Eggenfelden
    Zählerstand alt 2.114, neu 2.530, Verbrauch 416 m³
    Festgesetzte Gebühr	1.098,24 €
    Bereits gezahlt	960,00 €
    Noch offen	138,24 €
    Fällig am 23.02.2026. Künftige Vorauszahlung je Quartal: 275,00 €
  fields: {accountHolder: Rottaler Kerzen GmbH, address: 'Gewerbering 7, 84307 Eggenfelden', provider: Wasserzweckverband Obere Rott, billDate: '2026-01-19', amount: 138.24}
bill_delaware_stub:
  class: UTILITY_BILL
  text: |
    Please return this portion with your payment
    Make checks payable to	Tidewater Electric Cooperative
    BRANDYWINE PRINT SHOP LLC	AMOUNT DUE $642.18
    PO BOX 118	BY Oct 21, 2025
    DOVER DE 19903
    Your electric bill as of Sep 30, 2025
    We delivered 4,210 kWh to 55 Loockerman Street, Dover, DE 19904 between Aug 28 and Sep 27.
    Delivery	$211.08
    Supply	$431.10
    Same month last year	$598.77
  fields: {accountHolder: BRANDYWINE PRINT SHOP LLC, address: '55 Loockerman Street, Dover, DE 19904', provider: Tidewater Electric Cooperative, billDate: '2025-09-30', amount: 642.18}
bill_uae_telecom:
  class: UTILITY_BILL
  text: |
    Tawasul Telecom PJSC	تواصل للاتصالات
    Your bill	فاتورتك
    Mr. Viktor Halloran	Bill period 01 May - 31 May 2025
    Apartment 808, Marina Crest, Dubai Marina, Dubai	Bill issue date 02 Jun 2025
    Previous bill	Payments	This month	Total due
    AED 420.00	AED 400.00	AED 408.45	AED 428.45
    Home internet 500 Mbps	389.00
    VAT 5%	19.45
  fields: {accountHolder: Viktor Halloran, address: 'Apartment 808, Marina Crest, Dubai Marina, Dubai', provider: Tawasul Telecom PJSC, billDate: '2025-06-02', amount: 428.45}
bill_singapore_gas:
  class: UTILITY_BILL
  text: |
    Lion City Gas Pte Ltd
    Invoice
    11 Aug 2025
    Account of: NASI PADANG SRI MINANG PTE LTD
    Gas supplied at: 31 Kandahar Street, Singapore 198889
    Usage 5,120 kWh at $0.2272	$1,163.26
    GST 9%	$104.69
    Total	$1,267.95
    Less deposit refund	$200.00
    Amount to be deducted by GIRO on 25 Aug 2025	$1,067.95
  fields: {accountHolder: NASI PADANG SRI MINANG PTE LTD, address: '31 Kandahar Street, Singapore 198889', provider: Lion City Gas Pte Ltd, billDate: '2025-08-11', amount: 1067.95}
card_card_copy:
  class: EMIRATES_ID
  text: |
    Copy of Emirates ID (front and back)
    United Arab Emirates - Identity Card
    Holder	Yousef Ibrahim Al Hammadi
    الاسم	يوسف إبراهيم الحمادي
    Citizen of	United Arab Emirates
    Born	23 Apr 1983
    Issued	11 Jan 2021
    Valid until	10 Jan 2031
    ID No. 784-1983-7712045-0
  fields: {nameAr: يوسف إبراهيم الحمادي, nameEn: Yousef Ibrahim Al Hammadi, nationality: United Arab Emirates, dateOfBirth: '1983-04-23', expiryDate: '2031-01-10'}
