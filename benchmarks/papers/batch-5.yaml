# Fictional papers, model-written and model-labelled. A field given as null must be absent. A tab parts cells.
certificate_guernsey:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    GUERNSEY REGISTRY
    The Companies (Guernsey) Law, 2008
    Certificate of Incorporation
    The Registrar of Companies certifies that a non-cellular company by the name of Herm Island Ferries Limited was placed on the
    Register on 18 February 2021 and given registration number 68841.
    Resident agent: Sarnia Fiduciaries Limited (41902)
    Registered office: Albert House, South Esplanade, St Peter Port GY1 1AW
    Date printed: 7 July 2025
  fields: {companyName: Herm Island Ferries Limited, companyNumber: '68841', incorporationDate: '2021-02-18', jurisdiction: Guernsey, registeredAddress: 'Albert House, South Esplanade, St Peter Port GY1 1AW'}
certificate_wyoming:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    STATE OF WYOMING
    Office of the Secretary of State
    CERTIFICATE OF ORGANIZATION
    Antelope Flats Storage LLC
    The filing requirements having been met, I issue this certificate. The company's existence began on November 14, 2022,
    and its identification number is 2022-001183344.
    Witness my hand at Cheyenne this 16th day of November, 2022.
    Filed online by: Rhonda Beck
  fields: {companyName: Antelope Flats Storage LLC, companyNumber: 2022-001183344, incorporationDate: '2022-11-14', jurisdiction: Wyoming, registeredAddress: null}
certificate_firmenbuch:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    REPUBLIK ÖSTERREICH
    Firmenbuchauszug mit aktuellen Daten
    Stichtag 3.11.2025	FN 512884 k
    Zuständiges Gericht Landesgericht Innsbruck
    FIRMA
    Karwendel Seilbahntechnik GmbH
    GESCHÄFTSANSCHRIFT
    Haller Straße 140
    6020 Innsbruck
    Erklärung über die Errichtung vom 02.05.2019
    Ersteintragung am 17.05.2019
  fields: {companyName: Karwendel Seilbahntechnik GmbH, companyNumber: FN 512884 k, incorporationDate: '2019-05-17', registeredAddress: 'Haller Straße 140, 6020 Innsbruck'}
certificate_adgm_continuance_name:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Abu Dhabi Global Market	سوق أبوظبي العالمي
    Certificate of Incorporation
    Present name	Earlier name
    Ghazal Carbon Markets Ltd	Ghazal SPV 12 Ltd
    Incorporated	Renamed	Number
    09/02/2021	27/09/2023	000005318
    Registered address
    Desk 14, Floor 16, Al Khatem Tower, Al Maryah Island, Abu Dhabi
  fields: {companyName: Ghazal Carbon Markets Ltd, companyNumber: 000005318, incorporationDate: '2021-02-09', jurisdiction: Abu Dhabi Global Market, registeredAddress: 'Desk 14, Floor 16, Al Khatem Tower, Al Maryah Island, Abu Dhabi'}
certificate_malaysia:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    COMPANIES COMMISSION OF MALAYSIA
    COMPANIES ACT 2016
    CERTIFICATE OF INCORPORATION OF PRIVATE COMPANY
    This is to certify that
    LANGAT RIVER AQUACULTURE SDN. BHD.
    202101018842
    is, on and from the 20th day of May 2021, incorporated under the Companies Act 2016, and that the company is limited by shares.
    Dated at Kuala Lumpur this 24th day of May 2021.
    User ID: lra0412	Printed Tue Jun 01 2021
  fields: {companyName: LANGAT RIVER AQUACULTURE SDN. BHD., companyNumber: '202101018842', incorporationDate: '2021-05-20', jurisdiction: Malaysia, registeredAddress: null}
certificate_cayman_scan:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    ; Registry of Companies ~
    Cayman lslands
    CERTIFICATE OF INCORPORATION
    No. CT-390214
    Upon the application of Seven Fathoms Corporate Ltd., lodged 2 May 2022, I certify that
    Whistling Duck Ventures Ltd
    became an exempted company of the Cayman Islands on 4 May 2022. It keeps its registered office with
    the applicant at 3rd Floor, Harbour Centre, 42 North Church Street, George Town.
  fields: {companyName: Whistling Duck Ventures Ltd, companyNumber: CT-390214, incorporationDate: '2022-05-04', jurisdiction: Cayman Islands, registeredAddress: '3rd Floor, Harbour Centre, 42 North Church Street, George Town'}
memorandum_cyprus:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    THE COMPANIES LAW, CAP. 113
    MEMORANDUM OF ASSOCIATION OF
    TROODOS OLIVE EXPORTS LIMITED
    1. Name: TROODOS OLIVE EXPORTS LIMITED
    2. The registered office will be in Cyprus.
    3. The Company is incorporated with the following objects:
    (1) To grow, press, bottle and export olives and olive oil.
    (2) To hold shares in other companies.
    4. The share capital is Euro 5.000 divided into 5.000 shares of Euro 1 each.
    Subscribers	Number of shares
    1. Andreas Christodoulou, farmer, Kakopetria	3.000
    2. Eleni Savva, economist, Nicosia	2.000
    Settled by Marios Ioannou, advocate
  fields: {companyName: TROODOS OLIVE EXPORTS LIMITED, subscribers: [Andreas Christodoulou, Eleni Savva], shareCapital: 5000, objectsClause: 'To grow, press, bottle and export olives and olive oil; To hold shares in other companies'}
memorandum_statuten:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    STATUTEN
    der Greifensee Kanu GmbH
    Art. 1 Firma und Sitz
    Unter der Firma Greifensee Kanu GmbH besteht mit Sitz in Uster eine Gesellschaft mit beschränkter Haftung.
    Art. 2 Zweck
    Die Gesellschaft bezweckt die Vermietung von Booten und die Durchführung von Kursen.
    Art. 3 Stammkapital
    Das Stammkapital beträgt CHF 20'000 und ist eingeteilt in 200 Stammanteile zu CHF 100.
    Uster, 9. April 2024
    Die Gründer:
    Corinne Wettstein	Nuno Carvalho
  fields: {companyName: Greifensee Kanu GmbH, subscribers: [Corinne Wettstein, Nuno Carvalho], shareCapital: 20000, objectsClause: die Vermietung von Booten und die Durchführung von Kursen}
memorandum_abu_dhabi_sole:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    عقد تأسيس	Memorandum of Association
    Liwa Date Packers - Sole Proprietorship L.L.C.
    Founder	Mr. Mubarak Suhail Al Mansoori, Emirati, born 14/07/1971
    Head office	Madinat Zayed, Abu Dhabi
    Purposes of the company	Sorting, packing and wholesale of dates
    Capital	One hundred and fifty thousand dirhams (AED 150,000), paid in cash
    Manager	Mr. Imtiaz Baig
    Notarised on 22/01/2024 under no. 2401009981
  fields: {subscribers: [Mubarak Suhail Al Mansoori], shareCapital: 150000, objectsClause: 'Sorting, packing and wholesale of dates'}
memorandum_india_prose:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Memorandum of Association of Brahmaputra River Cruises Private Limited
    The company will be based in Assam. Its main object is to operate passenger boats and river tours. In support of that it may
    borrow money and hire staff.
    Its authorised capital is Rupees Twenty Five Lakh, though only Rs. 1,00,000 is subscribed at first.
    Anupam Baruah, tour operator, of Guwahati, agrees to take 7,000 shares, and Rinchen Dolma, hotelier, of Tawang, agrees to take 3,000.
    I, Pallavi Das, company secretary, saw them sign on 12 December 2022.
  fields: {companyName: Brahmaputra River Cruises Private Limited, subscribers: [Anupam Baruah, Rinchen Dolma], shareCapital: 2500000, objectsClause: to operate passenger boats and river tours}
memorandum_gibraltar:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    MEMORANDUM OF ASSOCIATION
    EUROPA POINT GAMING LIMITED
    Name	The Company is Europa Point Gaming Limited.
    Objects	The Company may do anything that a natural person may lawfully do.
    Liability	Limited.
    Capital	2,000 ordinary shares of £1 each, a total of £2,000.
    We wish to be formed into a company and take the shares against our names.
    Rock Nominees (No. 1) Limited, 57 Line Wall Road	99
    Luisa Montegriffo, 4 Main Street	1
    Witness: Karl Danino
  fields: {companyName: EUROPA POINT GAMING LIMITED, subscribers: [Rock Nominees (No. 1) Limited, Luisa Montegriffo], shareCapital: 2000, objectsClause: The Company may do anything that a natural person may lawfully do}
memorandum_jersey_no_par:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Companies (Jersey) Law 1991
    Memorandum of Association
    Corbiere Light Investments Limited
    (a) The Company is a private, no par value company named Corbiere Light Investments Limited.
    (b) There is no limit on the number of shares that it may issue.
    (c) A member's liability is limited to what is unpaid on the member's shares.
    The subscriber, Grouville Secretaries Limited, agrees to take two shares for £1 each.
    Signed for the subscriber by Anne Le Brocq on 30 August 2023
  fields: {companyName: Corbiere Light Investments Limited, subscribers: [Grouville Secretaries Limited], shareCapital: null, objectsClause: null}
board_kenya:
  class: BOARD_RESOLUTION
  text: |
    TANA DELTA SUGAR LIMITED
    MINUTES OF THE BOARD MEETING HELD IN NAIROBI ON 19TH MARCH 2025 AT 10.00 A.M.
    PRESENT
    Mrs. Beatrice Wambui - Chairperson
    Mr. Hassan Guyo - Director
    Dr. Paul Kiptoo - Director
    ABSENT WITH APOLOGY
    Mr. Vikash Shah - Director
    MIN 1/2025 IRRIGATION
    It was proposed by Mr. Guyo, seconded by Dr. Kiptoo and resolved that two pumps be bought for KES 8,400,000.
    MIN 2/2025 DIVIDEND
    The matter was deferred to the next meeting.
    MIN 3/2025 SEAL
    It was resolved that the common seal be affixed to the charge in favour of Coast Bank.
  fields: {companyName: TANA DELTA SUGAR LIMITED, meetingDate: '2025-03-19', attendees: [Beatrice Wambui, Hassan Guyo, Paul Kiptoo], resolutionsPassed: ['two pumps be bought for KES 8,400,000', the common seal be affixed to the charge in favour of Coast Bank]}
board_umlauf:
  class: BOARD_RESOLUTION
  text: |
    Gesellschafterbeschluss im Umlaufverfahren
    Wir, die Gesellschafter der Spreewald Gurkenhof GmbH, Lübbenau, fassen unter Verzicht auf Form und Frist heute, am 27. Mai 2025,
    folgende Beschlüsse:
    a) Der Jahresabschluss zum 31. Dezember 2024 wird festgestellt.
    b) Der Geschäftsführerin Katrin Noack wird Entlastung erteilt.
    Maik Noack	Doreen Lehmann
  fields: {companyName: Spreewald Gurkenhof GmbH, meetingDate: '2025-05-27', resolutionsPassed: [Der Jahresabschluss zum 31. Dezember 2024 wird festgestellt, Der Geschäftsführerin Katrin Noack wird Entlastung erteilt]}
board_delaware_consent:
  class: BOARD_RESOLUTION
  text: |
    ACTION BY UNANIMOUS WRITTEN CONSENT OF THE BOARD OF DIRECTORS OF
    LANTERNFISH OPTICS, INC.
    The undersigned, being all the directors, act under Section 141(f) as of September 22, 2025.
    Sale of Notes
    WHEREAS, on August 30, 2025 the Company received a term sheet from Deepwater Ventures LLC;
    RESOLVED: That the Company may sell convertible notes of up to $1,500,000.
    Omnibus
    RESOLVED: That the officers may take any step needed to carry out the foregoing.
    /s/ Mina Farouk	/s/ Joel Abernathy
  fields: {companyName: 'LANTERNFISH OPTICS, INC.', meetingDate: '2025-09-22', resolutionsPassed: ['That the Company may sell convertible notes of up to $1,500,000', That the officers may take any step needed to carry out the foregoing], attendees: null}
board_difc_roll_call:
  class: BOARD_RESOLUTION
  text: |
    Shamal Reinsurance Brokers Limited
    Board of Directors: record of proceedings
    Meeting no. 18	04 Nov 2025	Gate Building, DIFC
    Director	Attended?
    Noor Al Sayegh	Yes
    Jonathan Pike	Yes (video)
    Ritu Khanna	No
    Matters decided
    The 2026 business plan was approved.
    Deloraine Audit LLP was appointed internal auditor.
    Matters not decided
    The purchase of a Bahrain broker awaits due diligence.
  fields: {companyName: Shamal Reinsurance Brokers Limited, meetingDate: '2025-11-04', attendees: [Noor Al Sayegh, Jonathan Pike], resolutionsPassed: [The 2026 business plan was approved, Deloraine Audit LLP was appointed internal auditor]}
board_irish_narrative:
  class: BOARD_RESOLUTION
  text: |
    Connemara Wool Mills Limited
    Minutes of a directors' meeting at the mill, Leenane, on Friday 13 June 2025
    Nuala Joyce took the chair. With her were Padraig Kerrigan and, for the second item only, Simone Adler. Apologies came from Tom Walsh.
    1. Looms. It was agreed to order two looms from Picard SA for €310,000.
    2. Shop. It was agreed that the Galway shop will close on 31 August 2025.
    3. Bonus. Mr Kerrigan's proposal of a staff bonus was not seconded.
    Signed as a correct record on 11 July 2025
  fields: {companyName: Connemara Wool Mills Limited, meetingDate: '2025-06-13', attendees: [Nuala Joyce, Padraig Kerrigan, Simone Adler], resolutionsPassed: ['to order two looms from Picard SA for €310,000', the Galway shop will close on 31 August 2025]}
board_bvi_telephone:
  class: BOARD_RESOLUTION
  text: |
    Minutes of a Meeting of the Board of Directors
    Company: Guana Bay Yachts Ltd.	Date: 8 January 2026
    In attendance: Celeste Rymer (Chair); Hugo Brandão; Li Na Zhou
    The following resolutions were passed:
    Resolution 1	The yacht Halcyon be sold for US$1,900,000.
    Resolution 2	Hugo Brandão be authorised to sign the bill of sale.
    The following resolution was withdrawn:
    Resolution 3	The Company be liquidated.
  fields: {companyName: Guana Bay Yachts Ltd., meetingDate: '2026-01-08', attendees: [Celeste Rymer, Hugo Brandão, Li Na Zhou], resolutionsPassed: ['The yacht Halcyon be sold for US$1,900,000', Hugo Brandão be authorised to sign the bill of sale]}
statement_kenya:
  class: BANK_STATEMENT
  text: |
    Savannah Commercial Bank Ltd
    Customer Statement
    Account Name : NYERI HIGHLAND COFFEE LTD	Branch : Nyeri
    Account No : 1102884417	Currency : KES
    Statement Period : 01 Aug 2025 - 31 Aug 2025
    Date	Details	Money Out	Money In	Ledger Balance
    01 Aug 2025	Balance B/Fwd	1,204,000.00
    12 Aug 2025	Farmers payroll	860,000.00	344,000.00
    29 Aug 2025	Auction proceeds	2,115,400.00	2,459,400.00
  fields: {accountHolder: NYERI HIGHLAND COFFEE LTD, accountNumber: '1102884417', bankName: Savannah Commercial Bank Ltd, statementPeriod: 2025-08-01/2025-08-31, closingBalance: 2459400}
statement_sparda:
  class: BANK_STATEMENT
  text: |
    Kontoauszug
    Spar- und Kreditbank Rheinhessen eG, Bahnhofstraße 4, 55116 Mainz
    Weingut Selztal GbR	Konto 30 441 72
    Hauptstraße 9	Auszug 12, Blatt 1 von 1
    55270 Schwabenheim	01.12.2025 – 31.12.2025
    Saldovortrag	14.882,10 EUR
    08.12.	Flaschen Glashütte	-3.410,00 EUR
    19.12.	Weihnachtsverkauf	+9.204,50 EUR
    Ihr Konto schließt mit	20.676,60 EUR
  fields: {accountHolder: Weingut Selztal GbR, accountNumber: 30 441 72, bankName: Spar- und Kreditbank Rheinhessen eG, statementPeriod: 2025-12-01/2025-12-31, closingBalance: 20676.6}
statement_us_card:
  class: BANK_STATEMENT
  text: |
    Harborview National Bank	Rewards Visa
    MARCUS T ELLISON	Card ending in 7742
    88 PELHAM ST
    NEWPORT RI 02840
    Billing cycle 07/09/2025 to 08/08/2025
    Previous balance	$1,210.44
    Payments	-$1,210.44
    Purchases	$864.19
    New balance	$864.19
    Minimum payment	$35.00	Credit limit	$9,000.00
  fields: {accountHolder: MARCUS T ELLISON, bankName: Harborview National Bank, statementPeriod: 2025-07-09/2025-08-08, closingBalance: 864.19}
statement_dubai_scan:
  class: BANK_STATEMENT
  text: |
    Bank of Jumeirah PJSC	بنك جميرا
    e-Statement
    . MS. ANASTASIA VOLKOVA	Account No. 101-4488210-01
    P.O. BOX 44120	IBAN on request
    DUBAI, UAE	Statement from 01Jun2025 to 30Jun2025
    Date	Transaction	Debit	Credit	Balance
    Brought forward	7,310.25
    05Jun2025	Rent cheque	9,000.00	1,689.75 DR
    26Jun2025	Profit	12.00	1,677.75 DR
    Carried forward	1,677.75 DR
  fields: {accountHolder: ANASTASIA VOLKOVA, accountNumber: 101-4488210-01, bankName: Bank of Jumeirah PJSC, statementPeriod: 2025-06-01/2025-06-30, closingBalance: -1677.75}
statement_singapore_prose:
  class: BANK_STATEMENT
  text: |
    Keppel Straits Bank
    To Changi Orchid Growers Pte. Ltd., 3 Loyang Way, Singapore 508719
    Your statement for October 2025
    Current account number 072-90418-3
    The month opened with S$54,000.00. Receipts were S$21,480.00 and payments S$30,115.60. The month closed with S$45,364.40,
    of which S$5,000.00 is on hold.
    Please report any error within 14 days.
  fields: {accountHolder: Changi Orchid Growers Pte. Ltd., accountNumber: 072-90418-3, bankName: Keppel Straits Bank, statementPeriod: 2025-10-01/2025-10-31, closingBalance: 45364.4}
statement_nz:
  class: BANK_STATEMENT
  text: |
    Tasman Mutual Bank
    Statement of accounts as at 30 April 2025
    Account holders	H R Ngata
    Account	38-9014-0772104-00
    Opening date	01 Apr 2025
    Closing date	30 Apr 2025
    Date	Particulars	Withdrawals	Deposits	Balance
    01 Apr	Opening balance	902.15
    14 Apr	Wages	2,310.00	3,212.15
    22 Apr	Rates	640.80	2,571.35
    Totals at end of period	$640.80	$2,310.00	$2,571.35
  fields: {accountHolder: H R Ngata, accountNumber: 38-9014-0772104-00, bankName: Tasman Mutual Bank, statementPeriod: 2025-04-01/2025-04-30, closingBalance: 2571.35}
lease_ontario:
  class: LEASE_AGREEMENT
  text: |
    Residential Tenancy Agreement (Standard Form)
    1. Parties
    Landlord's legal name: Don Valley Rentals Inc.
    Tenant: Farid Haidari
    2. Rental unit
    Unit 1108, 35 Thorncliffe Park Drive, Toronto, Ontario M4H 1J3
    3. Address for notices to the landlord: 900 Bay Street, Toronto, Ontario M5S 3A9
    4. This tenancy starts on 2025/07/01 and is for a fixed length of time ending on 2026/06/30.
    5. Rent is due on the first of each month.
    Base rent	$2,050.00
    Parking	$125.00
    Total rent	$2,175.00
  fields: {lessor: Don Valley Rentals Inc., lessee: Farid Haidari, propertyAddress: 'Unit 1108, 35 Thorncliffe Park Drive, Toronto, Ontario M4H 1J3', leaseStart: '2025-07-01', leaseEnd: '2026-06-30', monthlyRent: 2050}
lease_lagerhalle:
  class: LEASE_AGREEMENT
  text: |
    Mietvertrag über eine Lagerhalle
    Vermieter: Heinrich Overbeck, Hof Overbeck 1, 48231 Warendorf
    Mieter: Emsland Zeltverleih GmbH, vertreten durch Geschäftsführer Udo Kamp
    § 1 Gemietet wird die Halle 2 auf dem Grundstück Splieterstraße 60, 48231 Warendorf.
    § 2 Die Überlassung erfolgt zum 15.01.2026 auf unbestimmte Zeit. Vor dem 14.01.2028 kann keine Seite kündigen.
    § 3 Die Miete beträgt 4,50 € je m², bei 400 m² also 1.800,00 € im Monat, zuzüglich 200,00 € Nebenkosten.
  fields: {lessor: Heinrich Overbeck, lessee: Emsland Zeltverleih GmbH, propertyAddress: 'Splieterstraße 60, 48231 Warendorf', leaseStart: '2026-01-15', monthlyRent: 1800, leaseEnd: null}
lease_ajman:
  class: LEASE_AGREEMENT
  text: |
    Tenancy Contract	عقد إيجار
    Lessor	Gulf Sands Real Estate LLC	Tenant	Joseph Kuriakose
    Premises	Shop 3, Al Nuaimiya Tower B, Ajman	Use	Grocery
    Valid from	20/03/2025	Valid to	19/03/2026
    Rent	Dhs. 30,000 per annum	Cheques	4
    Attestation fee	Dhs. 1,500
  fields: {lessor: Gulf Sands Real Estate LLC, lessee: Joseph Kuriakose, propertyAddress: 'Shop 3, Al Nuaimiya Tower B, Ajman', leaseStart: '2025-03-20', leaseEnd: '2026-03-19', monthlyRent: 2500}
lease_uk_deed:
  class: LEASE_AGREEMENT
  text: |
    THIS LEASE is made on 12 August 2024 between CASTLEGATE PENSION TRUSTEES LIMITED of 4 Friar Lane, Nottingham NG1 6DQ (the Landlord) and
    TRENT CYCLE WORKS LIMITED of 19 Canal Street, Nottingham NG1 7EH (the Tenant).
    1. The Landlord demises the ground floor shop at 61 Derby Road, Nottingham NG1 5BA.
    2. The Tenant holds it for ten years from and including 24 June 2024, to expire on 23 June 2034.
    3. The Tenant pays a peppercorn until 23 September 2024 and after that £19,200 per annum by equal quarterly payments.
    4. The rent is reviewed on 24 June 2029.
  fields: {lessor: CASTLEGATE PENSION TRUSTEES LIMITED, lessee: TRENT CYCLE WORKS LIMITED, propertyAddress: '61 Derby Road, Nottingham NG1 5BA', leaseStart: '2024-06-24', leaseEnd: '2034-06-23', monthlyRent: 1600}
lease_chennai:
  class: LEASE_AGREEMENT
  text: |
    RENTAL AGREEMENT
    House owner: Thiru S. Palaniappan, No. 4, Lake View Road, Chennai 600033
    Tenant: Ms. Ananya Bose, employed at Marina Analytics Private Limited
    The owner has agreed to rent out Flat G2, Kaveri Apartments, 18 Gandhi Street, Velachery, Chennai 600042.
    The tenancy shall be in force for 11 months from 05.08.2025 to 04.07.2026.
    An advance of Rs. 1,20,000 has been received. The rent is fixed at Rs. 24,000 p.m., excluding electricity.
  fields: {lessor: S. Palaniappan, lessee: Ananya Bose, propertyAddress: 'Flat G2, Kaveri Apartments, 18 Gandhi Street, Velachery, Chennai 600042', leaseStart: '2025-08-05', leaseEnd: '2026-07-04', monthlyRent: 24000}
lease_bvi_short:
  class: LEASE_AGREEMENT
  text: |
    Agreement for the Lease of Office Space
    Made 2 June 2025. Wickhams Cay Developments Ltd. owns Suite 5, Palm Grove House, Road Town, Tortola, and lets it to
    Anchor Compliance Services Ltd. from 1 July 2025. The letting stops on 30 June 2027 unless extended, in which case it may run to
    30 June 2029. Anchor will pay US$2,750 on the first of each month and has lodged US$5,500 as security.
  fields: {lessor: Wickhams Cay Developments Ltd., lessee: Anchor Compliance Services Ltd., propertyAddress: 'Suite 5, Palm Grove House, Road Town, Tortola', leaseStart: '2025-07-01', leaseEnd: '2027-06-30', monthlyRent: 2750}
bill_canada:
  class: UTILITY_BILL
  text: |
    Lakehead Hydro
    Your electricity statement
    For the period ending October 27, 2025	Statement date: November 3, 2025
    Service is provided to
    BRENDA KOSKINEN
    212 ALGOMA ST N, THUNDER BAY ON P7A 4Z9
    What do I owe?	How much did I use?	When is it due?
    $143.62	780 kWh	November 24, 2025
    Previous balance $128.10, paid in full.
  fields: {accountHolder: BRENDA KOSKINEN, address: '212 ALGOMA ST N, THUNDER BAY ON P7A 4Z9', provider: Lakehead Hydro, billDate: '2025-11-03', amount: 143.62}
bill_swiss:
  class: UTILITY_BILL
  text: |
    Elektrizitätswerk Obertoggenburg AG
    Herr
    Beat Forrer
    Dorfstrasse 31
    9658 Wildhaus
    Stromrechnung Nr. 2025-44810
    Rechnungsdatum 10.10.2025	Zahlbar bis 09.11.2025
    Energie 2'140 kWh	299.60
    Netznutzung	256.80
    Total inkl. MWST	601.47
    Abzüglich Akonto	-450.00
    Zu unseren Gunsten CHF	151.47
  fields: {accountHolder: Beat Forrer, address: 'Dorfstrasse 31, 9658 Wildhaus', provider: Elektrizitätswerk Obertoggenburg AG, billDate: '2025-10-10', amount: 151.47}
bill_pakistan:
  class: UTILITY_BILL
  text: |
    Indus Valley Electric Supply Company
    ELECTRICITY CONSUMER BILL
    Connection date	Bill month	Reading date	Issue date	Due date
    14 FEB 11	SEP 25	18 SEP 25	22 SEP 25	06 OCT 25
    Name and address
    SHAHID MEHMOOD
    HOUSE 22, STREET 7, MODEL TOWN, MULTAN
    Units consumed 412
    Payable within due date	18,940
    Late surcharge	1,610
    Payable after due date	20,550
  fields: {accountHolder: SHAHID MEHMOOD, address: 'HOUSE 22, STREET 7, MODEL TOWN, MULTAN', provider: Indus Valley Electric Supply Company, billDate: '2025-09-22', amount: 18940}
bill_dubai_gas:
  class: UTILITY_BILL
  text: |
    Safa Central Gas LLC	TRN 100288441900003
    Tax Invoice	فاتورة ضريبية
    Bill to: Lemongrass Kitchen Restaurant LLC
    Outlet: Shop 12, Bay Square Building 5, Business Bay, Dubai
    Invoice date: 03/11/2025	Due: 18/11/2025
    Gas 610 m3	5,490.00
    VAT	274.50
    Invoice total	5,764.50
    Unpaid from earlier bills	1,200.00
    Total outstanding AED	6,964.50
  fields: {accountHolder: Lemongrass Kitchen Restaurant LLC, address: 'Shop 12, Bay Square Building 5, Business Bay, Dubai', provider: Safa Central Gas LLC, billDate: '2025-11-03', amount: 6964.5}
bill_uk_letter:
  class: UTILITY_BILL
  text: |
    Fenland Water Ltd, Ouse House, Ely CB7 4DT
    17 February 2026
    Mrs Odile Marchant
    2 Drove End
    Wisbech PE13 4RQ
    Dear Mrs Marchant
    We read your meter on 10 February 2026. You have used 58 cubic metres of water since August, which with standing charges comes to
    £236.90. You were £20.00 in credit, so we need £216.90 from you by 10 March 2026.
  fields: {accountHolder: Odile Marchant, address: '2 Drove End, Wisbech PE13 4RQ', provider: Fenland Water Ltd, billDate: '2026-02-17', amount: 216.9}
bill_texas_retail:
  class: UTILITY_BILL
  text: |
    Bluebonnet Retail Energy	Invoice 88120417
    Customer: Rosalind Okafor	Billing date: Aug 14, 2025
    Service address: 4410 Mesquite Trail, Round Rock, TX 78681
    For outages call Hill Country Wires Co. at 888-555-0111
    Previous balance	Payments	Current charges	Amount due
    $188.12	-$188.12	$231.77	$231.77
    Usage 1,604 kWh. If paid after Sep 2, 2025: $243.36
  fields: {accountHolder: Rosalind Okafor, address: '4410 Mesquite Trail, Round Rock, TX 78681', provider: Bluebonnet Retail Energy, billDate: '2025-08-14', amount: 231.77}
