# Fictional papers, model-written and model-labelled. A field given as null must be absent. A tab parts cells.
certificate_england_summary:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Registrar of Companies
    Certificate of incorporation with certified facts
    The records kept at Companies House show that HEDGEROW SEED MERCHANTS LIMITED (12277310) was incorporated in England
    and Wales on 23 October 2019 as PIXEL NEWCO 9 LIMITED and took its current name on 6 January 2020.
    It has been in continuous existence since. Its registered office, until 2022 at 1 King Street, Leeds LS1 2HH, is now at
    The Granary, Mill Lane, Ripon HG4 1AB.
    Certified on 11 April 2025	Order reference 88-204117
  fields: {companyName: HEDGEROW SEED MERCHANTS LIMITED, companyNumber: '12277310', incorporationDate: '2019-10-23', jurisdiction: England and Wales, registeredAddress: 'The Granary, Mill Lane, Ripon HG4 1AB'}
certificate_mauritius:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    REPUBLIC OF MAURITIUS
    CERTIFICATE OF INCORPORATION
    Section 24 of the Companies Act 2001
    File No.: C188204	Receipt 5541902
    This is to certify that
    FLAMBOYANT GLOBAL PARTNERS LTD
    is on and from the 27th day of May 2022 incorporated as a private company limited by shares.
    Given under my hand at Port Louis this 30th day of May 2022.
    for Registrar of Companies, One Cathedral Square, Jules Koenig Street, Port Louis
  fields: {companyName: FLAMBOYANT GLOBAL PARTNERS LTD, companyNumber: C188204, incorporationDate: '2022-05-27', jurisdiction: Mauritius, registeredAddress: null}
certificate_swiss:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Handelsregisteramt des Kantons Zug
    Beglaubigter Handelsregisterauszug
    Firmennummer	Rechtsnatur	Eintragung	Löschung
    CHE-412.880.175	Aktiengesellschaft	14.06.2017	-
    Firma	Rigiblick Medtech AG
    Sitz	Baar
    Adresse	Lindenstrasse 8, 6340 Baar
    Statutendatum	06.06.2017
    Zug, 02.12.2025
  fields: {companyName: Rigiblick Medtech AG, companyNumber: CHE-412.880.175, incorporationDate: '2017-06-14', registeredAddress: 'Lindenstrasse 8, 6340 Baar'}
certificate_delaware_page_one:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Delaware
    The First State
    I, THE SECRETARY OF STATE OF THE STATE OF DELAWARE, DO HEREBY CERTIFY THE ATTACHED IS A TRUE AND
    CORRECT COPY OF THE CERTIFICATE OF INCORPORATION OF "MARSH WREN AUDIO, INC.", FILED IN THIS OFFICE
    ON THE NINTH DAY OF FEBRUARY, A.D. 2021, AT 1:14 O'CLOCK P.M.
    5104471 8100	Authentication: 202488190
    SR# 20210391144	Date: 02-10-21
  fields: {companyName: 'MARSH WREN AUDIO, INC.', incorporationDate: '2021-02-09', jurisdiction: Delaware, registeredAddress: null}
certificate_singapore_email:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Accounting and Corporate Registry, Singapore
    NOTICE OF INCORPORATION
    Transaction C240118822, lodged by Raffles Bookkeeping LLP on 11/03/2024
    We confirm the incorporation, effective 13/03/2024, of a private company limited by shares.
    Name it will use	SELETAR DRONE SURVEYS PTE. LTD.
    Unique Entity Number	202409917K
    Where documents can be served	7 Seletar Aerospace Link #02-11, Singapore 797550
  fields: {companyName: SELETAR DRONE SURVEYS PTE. LTD., companyNumber: 202409917K, incorporationDate: '2024-03-13', jurisdiction: Singapore, registeredAddress: '7 Seletar Aerospace Link #02-11, Singapore 797550'}
certificate_jafza:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Jebel Ali Free Zone Authority
    CERTIFICATE OF INCORPORATION
    Pursuant to the Offshore Companies Regulations 2018, the Registrar certifies that on 8 November 2020 there was formed,
    under number 231907, an offshore company with limited liability named Gazelle Dune Holdings Limited, having its
    registered office care of Creek Corporate Agents, Office 44, Building 3, PO Box 17044, Dubai.
    Sealed 10 November 2020
  fields: {companyName: Gazelle Dune Holdings Limited, companyNumber: '231907', incorporationDate: '2020-11-08', jurisdiction: Jebel Ali Free Zone, registeredAddress: 'Creek Corporate Agents, Office 44, Building 3, PO Box 17044, Dubai'}
memorandum_ireland:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    COMPANIES ACT 2014
    DESIGNATED ACTIVITY COMPANY LIMITED BY SHARES
    MEMORANDUM OF ASSOCIATION
    -of-
    SHANNON WING LEASING DESIGNATED ACTIVITY COMPANY
    1. The name of the company is Shannon Wing Leasing Designated Activity Company.
    2. The company is established to acquire, finance and lease aircraft and aircraft engines.
    3. The liability of the members is limited.
    4. The share capital is €1,000,000 divided into 1,000,000 shares of €1 each.
    We, the persons whose names and addresses are subscribed, wish to be formed into a company.
    Orla Ní Bhriain, 4 Castle Street, Ennis, solicitor - 60 shares
    Fintan Gallagher, Ballyvaughan, Co. Clare, pilot - 40 shares
    Dated 3 March 2021. Witness: Siobhán Keane, Limerick
  fields: {companyName: SHANNON WING LEASING DESIGNATED ACTIVITY COMPANY, subscribers: [Orla Ní Bhriain, Fintan Gallagher], shareCapital: 1000000, objectsClause: 'to acquire, finance and lease aircraft and aircraft engines'}
memorandum_ag_satzung:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Satzung der Weserwind Service AG
    I. Allgemeines
    1. Die Gesellschaft heißt Weserwind Service AG und sitzt in Bremerhaven.
    2. Gegenstand des Unternehmens sind
    a) die Wartung von Windenergieanlagen,
    b) der Handel mit Ersatzteilen.
    II. Kapital
    3. Das Grundkapital ist in 250.000 Stückaktien eingeteilt und beträgt 250.000 Euro. Der Vorstand darf es um bis zu
    100.000 Euro erhöhen.
    III. Gründer
    Die Aktien zeichnen Tjark Lührs (150.000 Stück) und die Deichgraf Invest GmbH (100.000 Stück).
    Beurkundet von Notar Dr. Heiko Rabe.
  fields: {companyName: Weserwind Service AG, subscribers: [Tjark Lührs, Deichgraf Invest GmbH], shareCapital: 250000, objectsClause: die Wartung von Windenergieanlagen; der Handel mit Ersatzteilen}
memorandum_sharjah_table:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    MEMORANDUM OF ASSOCIATION	عقد تأسيس
    AL BUHAIRA STATIONERY TRADING LLC
    The parties below have agreed to establish a limited liability company in Sharjah.
    Partner	Nationality	Shares	Value (AED)	%
    Obaid Rashid Al Shamsi	UAE	102	102,000	51
    Thushara Wickramasinghe	Sri Lanka	98	98,000	49
    Total capital	200	200,000	100
    The company's line of business is wholesale of paper, office supplies and school books.
    It is managed by Nimal Perera.
  fields: {companyName: AL BUHAIRA STATIONERY TRADING LLC, subscribers: [Obaid Rashid Al Shamsi, Thushara Wickramasinghe], shareCapital: 200000, objectsClause: 'wholesale of paper, office supplies and school books'}
memorandum_guarantee:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    The Companies Act 1985
    Company limited by guarantee and not having a share capital
    Memorandum of Association of Tees Estuary Bird Trust Limited
    The Trust exists to protect wading birds and their habitats and to educate the public about them.
    Every member promises to pay up to £10 if the Trust is wound up.
    Signatures of the first members
    Winifred Raine, retired teacher, 8 Marine Terrace, Redcar
    Oluwaseun Bankole, ecologist, 31 Park Road, Stockton
    Dated 2 May 2003
    Witnessed by Alan Stobbs
  fields: {companyName: Tees Estuary Bird Trust Limited, subscribers: [Winifred Raine, Oluwaseun Bankole], objectsClause: to protect wading birds and their habitats and to educate the public about them, shareCapital: null}
memorandum_malaysia:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    MEMORANDUM OF ASSOCIATION OF
    KINTA TIN CRAFTS SDN. BHD.
    Clause 1 Name. Kinta Tin Crafts Sdn. Bhd.
    Clause 2 Office. In Malaysia.
    Clause 3 Objects. To make pewter giftware and to sell it at home and abroad.
    Clause 4 Capital. RM400,000.00, of which RM2.00 is paid up.
    Subscribers
    Name: YAP CHEE KEONG	Name: SITI HAJAR BINTI OSMAN
    Shares: One	Shares: One
    Witness
    Name: R. Subramaniam
  fields: {companyName: KINTA TIN CRAFTS SDN. BHD., subscribers: [YAP CHEE KEONG, SITI HAJAR BINTI OSMAN], shareCapital: 400000, objectsClause: To make pewter giftware and to sell it at home and abroad}
memorandum_cayman_amended:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Amended and Restated Memorandum of Association
    Stingray Sound Technologies Ltd.
    Adopted by special resolution on 1 July 2023
    1. The Company, formerly Stingray Bidco Ltd., is named Stingray Sound Technologies Ltd.
    2. There is no restriction on the business which the Company may carry on.
    3. The authorised capital, previously US$50,000, is US$80,000, made up of 80,000,000 shares of US$0.001.
    4. The original subscriber was Harbour Place Nominees Ltd., which took one share.
  fields: {companyName: Stingray Sound Technologies Ltd., subscribers: [Harbour Place Nominees Ltd.], shareCapital: 80000, objectsClause: There is no restriction on the business which the Company may carry on}
board_hk_circular:
  class: BOARD_RESOLUTION
  text: |
    PEARL DELTA TEXTILES LIMITED
    Written resolutions of all the directors under Article 87
    Circulated 2 September 2024; effective on the last signature, 5 September 2024
    Resolved:
    (1) to close the Kwun Tong warehouse at the end of its lease;
    (2) to declare an interim dividend of HK$2 a share.
    Leung Wai Man	Signed 3 September 2024
    Catherine Ho	Signed 5 September 2024
  fields: {companyName: PEARL DELTA TEXTILES LIMITED, meetingDate: '2024-09-05', resolutionsPassed: [to close the Kwun Tong warehouse at the end of its lease, to declare an interim dividend of HK$2 a share]}
board_adgm_form:
  class: BOARD_RESOLUTION
  text: |
    Minutes of Board Meeting
    Entity	Sandgrouse Capital Ltd
    Held	17 April 2025, 11:00 GST, Al Sila Tower
    Chaired by	Maryam Al Nuaimi
    Other directors there	Henrik Dahl, Chidi Eze
    Minutes taken by	Joy Dizon
    Excused	Pierre Lavoie
    Decisions
    1	Appoint Chidi Eze as Senior Executive Officer	Passed 3-0
    2	Raise directors' fees by ten per cent	Not passed 1-2
    3	Adopt the revised anti-money-laundering manual	Passed 3-0
  fields: {companyName: Sandgrouse Capital Ltd, meetingDate: '2025-04-17', resolutionsPassed: [Appoint Chidi Eze as Senior Executive Officer, Adopt the revised anti-money-laundering manual]}
board_vorstand_eg:
  class: BOARD_RESOLUTION
  text: |
    Baugenossenschaft Am Stadtwald eG
    Vorstandssitzung Nr. 7/2025
    Sitzung vom Dienstag, 15.07.2025, 17 Uhr
    Anwesend: Gudrun Weidlich, Tobias Nowak; als Gast Architektin Irene Falk
    Abwesend: Rolf Kemper (Urlaub)
    Zu Punkt 1: Der Vorstand beschließt, das Dach des Hauses Eichenweg 4 für 96.000 € erneuern zu lassen.
    Zu Punkt 2: Der Antrag, die Garagenmieten anzuheben, wird mit 1:1 Stimmen abgelehnt.
    Zu Punkt 3: Einstimmig beschlossen: Frau Aylin Demir wird als Mitglied zugelassen.
  fields: {companyName: Baugenossenschaft Am Stadtwald eG, meetingDate: '2025-07-15', attendees: [Gudrun Weidlich, Tobias Nowak, Irene Falk], resolutionsPassed: [das Dach des Hauses Eichenweg 4 für 96.000 € erneuern zu lassen, Frau Aylin Demir wird als Mitglied zugelassen]}
board_uk_precedent:
  class: BOARD_RESOLUTION
  text: |
    Company number 09911204
    ASHGROVE DENTAL GROUP LIMITED
    Minutes of a meeting of the board of directors of Ashgrove Dental Group Limited (Company) held at 3 Park Row, Leeds on
    30 June 2025 at 4.00 pm
    PRESENT:	POSITION
    Dr Nisha Kapoor	Director
    Edward Lumley	Director
    1. CHAIRPERSON
    Dr Nisha Kapoor was appointed chairperson of the meeting.
    2. NOTICE AND QUORUM
    The chairperson reported that a quorum was present.
    3. RESOLUTIONS
    Following consideration, including of section 172 of the Companies Act 2006, it was resolved to:
    (a) approve the purchase of Wharfe Smiles Limited;
    (b) authorise any director to sign the share purchase agreement.
    4. CLOSE
    There was no further business.
  fields: {companyName: ASHGROVE DENTAL GROUP LIMITED, meetingDate: '2025-06-30', attendees: [Nisha Kapoor, Edward Lumley], resolutionsPassed: [approve the purchase of Wharfe Smiles Limited, authorise any director to sign the share purchase agreement]}
board_us_secretary:
  class: BOARD_RESOLUTION
  text: |
    CERTIFICATE OF CORPORATE RESOLUTION
    I, Bonnie Tran, Secretary of Gulfport Net & Twine Co., a Mississippi corporation, certify on March 20, 2025 that the
    following was adopted by its Board of Directors at a meeting duly held on March 4, 2025, a quorum being present:
    RESOLVED, that the corporation borrow up to $250,000 from Pascagoula State Bank.
    RESOLVED FURTHER, that the President may pledge the corporation's inventory as security.
  fields: {companyName: Gulfport Net & Twine Co., meetingDate: '2025-03-04', resolutionsPassed: ['the corporation borrow up to $250,000 from Pascagoula State Bank', the President may pledge the corporation's inventory as security], attendees: null}
board_cayman_phone:
  class: BOARD_RESOLUTION
  text: |
    Minutes
    Blue Thatch Insurance Company Ltd.
    The board spoke by telephone on the morning of 9 December 2024. Arlene McField led the call, with Gustav Lindgren and
    Takeshi Mori on the line. Owen Pryce, the fourth director, was travelling and did not join.
    The actuary's report dated 15 November 2024 was received.
    All three were in favour of renewing the reinsurance treaty with Atlantic Re for 2025, and it was so resolved.
    They also resolved to move the year end to 30 June.
    Mr Lindgren's suggestion of a special dividend found no support.
  fields: {companyName: Blue Thatch Insurance Company Ltd., meetingDate: '2024-12-09', attendees: [Arlene McField, Gustav Lindgren, Takeshi Mori], resolutionsPassed: [renewing the reinsurance treaty with Atlantic Re for 2025, to move the year end to 30 June]}
statement_ireland:
  class: BANK_STATEMENT
  text: |
    Liffey Savings Bank plc	Statement number 114
    Main Street, Naas, Co. Kildare	Date 31 Jul 2025
    THE DIRECTORS
    CURRAGH TACK SUPPLIES LTD
    UNIT 5 TOUGHERS PARK
    NEWBRIDGE
    Account name	CURRAGH TACK SUPPLIES LTD
    A/c	40118276	Branch code 93-11-04
    1 Jul 2025	Balance forward	5,020.10
    9 Jul 2025	SEPA DD Revenue	7,300.00	2,279.90 dr
    31 Jul 2025	Lodgement	1,000.00	1,279.90 dr
    Overdrawn balances are marked dr.
  fields: {accountHolder: CURRAGH TACK SUPPLIES LTD, accountNumber: '40118276', bankName: Liffey Savings Bank plc, closingBalance: -1279.9}
statement_austria:
  class: BANK_STATEMENT
  text: |
    Raiffeisenkasse Mühlviertel-Nord eGen
    KONTOAUSZUG 011/001 vom 28.11.2025
    Kontowortlaut: Gasthof Zur Linde KG
    Kto. 2.041.887 BLZ 34999
    Buchungen 01.11. bis 28.11.2025
    Alter Saldo	9.310,44
    05.11	Brauerei Freistadt	2.210,00-
    21.11	Kartenumsätze	4.875,30
    Summe Eingänge 4.875,30	Summe Ausgänge 2.210,00
    Guthaben neu EUR	11.975,74
  fields: {accountHolder: Gasthof Zur Linde KG, accountNumber: 2.041.887, bankName: Raiffeisenkasse Mühlviertel-Nord eGen, statementPeriod: 2025-11-01/2025-11-28, closingBalance: 11975.74}
statement_hk_integrated:
  class: BANK_STATEMENT
  text: |
    KOWLOON HARBOUR BANK
    MR LAM CHUN YIN
    FLAT C 18/F TOWER 2 LAGUNA VERDE
    HUNG HOM KOWLOON
    Statement of your HKD savings account 512-338190-833 for the month ended 31 August 2025
    At 31 July you held HK$64,200.00. You paid in HK$38,000.00 and drew HK$41,550.50, so that at 31 August you
    held HK$60,649.50.
    Your credit card limit is HK$90,000.00.
  fields: {accountHolder: LAM CHUN YIN, accountNumber: 512-338190-833, bankName: KOWLOON HARBOUR BANK, statementPeriod: 2025-08-01/2025-08-31, closingBalance: 60649.5}
statement_uae_corporate:
  class: BANK_STATEMENT
  text: |
    Account Statement
    Generated 06/03/2025 by user AKHAN on Gulf Pearl Bank online banking
    Company	CREEKSIDE EVENTS FZ-LLC
    IBAN	AE07 0331 2345 6789 0123 456
    Date range	01/02/2025 - 28/02/2025
    Current balance	AED 51,020.00
    Posting date	Details	Debit	Credit	Running balance
    03/02/2025	Inward remittance	30,000.00	72,500.00
    17/02/2025	WPS salaries	26,000.00	46,500.00
    26/02/2025	Charges	105.00	46,395.00
  fields: {accountHolder: CREEKSIDE EVENTS FZ-LLC, accountNumber: AE07 0331 2345 6789 0123 456, bankName: Gulf Pearl Bank, statementPeriod: 2025-02-01/2025-02-28, closingBalance: 46395}
statement_australia:
  class: BANK_STATEMENT
  text: |
    Murray River Bank	Everyday Account
    ABN 11 004 118 220
    Ms K L Papadakis
    12 Wharf Street
    ECHUCA VIC 3564
    BSB 633-114	Account number 1552 80417
    Statement starts 16 January 2025
    Statement ends 15 April 2025
    Opening balance	$2,004.15 CR
    Total credits	$11,400.00
    Total debits	$10,980.62
    Closing balance	$2,423.53 CR
  fields: {accountHolder: K L Papadakis, accountNumber: 1552 80417, bankName: Murray River Bank, statementPeriod: 2025-01-16/2025-04-15, closingBalance: 2423.53}
statement_india_passbook:
  class: BANK_STATEMENT
  text: |
    NARMADA GRAMIN BANK
    Hoshangabad Branch
    Account statement of Shri Ramesh Chandra Patel, S/o Shri Mohan Patel
    SB A/c 3301 0100 44718	CIF 7781204
    Period: April 2025 to June 2025
    Date	Particulars	Dr	Cr	Balance
    01.04.25	By balance	14,200.00
    12.05.25	To cash	5,000.00	9,200.00
    30.06.25	By interest	81.00	9,281.00
  fields: {accountHolder: Ramesh Chandra Patel, accountNumber: 3301 0100 44718, bankName: NARMADA GRAMIN BANK, statementPeriod: 2025-04-01/2025-06-30, closingBalance: 9281}
lease_australia:
  class: LEASE_AGREEMENT
  text: |
    Residential tenancy agreement
    Part 1 Details
    1. Date of agreement: 12/02/2025
    2. Address of premises: 7/15 Lygon Street, Brunswick East VIC 3057
    3. Rental provider: Con Stavrakis
    Agent: Northside Realty Pty Ltd, 200 Sydney Road, Brunswick VIC 3056
    4. Renter: Bridget O'Halloran
    Current address: 3 Rose Street, Fitzroy VIC 3065
    5. Fixed term: starts 24/02/2025, ends 23/02/2026
    6. Rent amount: $2,390 each calendar month
    7. Bond: $2,390
  fields: {lessor: Con Stavrakis, lessee: Bridget O'Halloran, propertyAddress: '7/15 Lygon Street, Brunswick East VIC 3057', leaseStart: '2025-02-24', leaseEnd: '2026-02-23', monthlyRent: 2390}
lease_untermiete:
  class: LEASE_AGREEMENT
  text: |
    Untermietvertrag
    Herr Jonas Feddersen, Holtenauer Straße 90, 24105 Kiel, vermietet an Frau Lucía Ortega, zurzeit Calle Mayor 3, Madrid,
    ein möbliertes Zimmer in seiner Wohnung Holtenauer Straße 90, 24105 Kiel. Die Eigentümerin, Förde Wohnen GmbH, hat zugestimmt.
    Das Zimmer steht ab dem 1. Oktober 2025 zur Verfügung und ist spätestens am 31. März 2026 zurückzugeben.
    Frau Ortega zahlt monatlich 470 Euro, davon 390 Euro Miete und 80 Euro für Nebenkosten. Kaution: 780 Euro.
    Kiel, 2. September 2025
  fields: {lessor: Jonas Feddersen, lessee: Lucía Ortega, propertyAddress: 'Holtenauer Straße 90, 24105 Kiel', leaseStart: '2025-10-01', leaseEnd: '2026-03-31', monthlyRent: 390}
lease_hong_kong:
  class: LEASE_AGREEMENT
  text: |
    THIS TENANCY AGREEMENT is made the 6th day of May 2024
    BETWEEN GOLDEN BAUHINIA PROPERTIES LIMITED whose registered office is at 30/F, 9 Queen's Road Central, Hong Kong
    (hereinafter called "the Landlord") of the one part and NORDIC FERRY AGENCIES LIMITED (hereinafter called "the Tenant") of the other part.
    The Landlord lets ALL THAT Unit 1806, 18th Floor, Harbour Centre, 25 Harbour Road, Wanchai, Hong Kong FOR THE TERM of two years
    from the 1st day of June 2024 to the 31st day of May 2026 (both days inclusive) YIELDING AND PAYING HK$58,000 per calendar month,
    exclusive of rates and of management fees of HK$7,400 per month. The period 1 June 2024 to 30 June 2024 is rent free.
  fields: {lessor: GOLDEN BAUHINIA PROPERTIES LIMITED, lessee: NORDIC FERRY AGENCIES LIMITED, propertyAddress: 'Unit 1806, 18th Floor, Harbour Centre, 25 Harbour Road, Wanchai, Hong Kong', leaseStart: '2024-06-01', leaseEnd: '2026-05-31', monthlyRent: 58000}
lease_warehouse_uae:
  class: LEASE_AGREEMENT
  text: |
    Warehouse Lease	عقد إيجار مستودع
    Leased from	Emirates Dry Port Estates PJSC
    Leased to	Cedar Route Foodstuff Trading LLC
    Signing for the company	Nabil Aoun, Manager
    What is leased	Warehouse 22, Street 14, Al Quoz Industrial 3, Dubai
    How long	Two years, 01/07/2025 until 30/06/2027
    Price	AED 45,000 every quarter, plus 5% VAT
    Security	AED 18,000
    Late rent bears a charge of AED 500.
  fields: {lessor: Emirates Dry Port Estates PJSC, lessee: Cedar Route Foodstuff Trading LLC, propertyAddress: 'Warehouse 22, Street 14, Al Quoz Industrial 3, Dubai', leaseStart: '2025-07-01', leaseEnd: '2027-06-30', monthlyRent: 15000}
lease_new_york:
  class: LEASE_AGREEMENT
  text: |
    APARTMENT LEASE
    Landlord and Tenant agree as follows on July 8, 2025.
    LANDLORD	TENANT
    Astoria Ditmars Realty LLC	Yelena Brodsky
    31-10 Broadway, Astoria, NY 11106	44 Court Street, Brooklyn, NY 11201
    Apartment: 4F at 22-41 29th Street, Astoria, NY 11105
    Term: 1 year	Beginning: August 1, 2025	Ending: July 31, 2026
    Yearly rent: $33,000.00	Monthly rent: $2,750.00	Security: $2,750.00
  fields: {lessor: Astoria Ditmars Realty LLC, lessee: Yelena Brodsky, propertyAddress: '4F at 22-41 29th Street, Astoria, NY 11105', leaseStart: '2025-08-01', leaseEnd: '2026-07-31', monthlyRent: 2750}
lease_bengaluru:
  class: LEASE_AGREEMENT
  text: |
    DEED OF LEASE
    This deed, dated 14.03.2025, records that Smt. Kamala Hegde (lessor), acting through her attorney Sri Vinay Hegde, has
    let to Finchley Software India Private Limited (lessee) the second floor of No. 88, 100 Feet Road, Indiranagar, Bengaluru 560038.
    The lease takes effect on 01.04.2025 and lasts three years, that is till 31.03.2028.
    For it the lessee pays a monthly sum of Rupees Two Lakh Ten Thousand only, rising by 5% each year, and has deposited
    Rs. 12,60,000.
  fields: {lessor: Kamala Hegde, lessee: Finchley Software India Private Limited, propertyAddress: 'No. 88, 100 Feet Road, Indiranagar, Bengaluru 560038', leaseStart: '2025-04-01', leaseEnd: '2028-03-31', monthlyRent: 210000}
bill_ireland:
  class: UTILITY_BILL
  text: |
    Atlantic Way Electricity
    Bill number 1804472	Date of issue 9 May 25
    SEAN MAC GIOLLA
    THE OLD FORGE
    KILCOLGAN, CO. GALWAY H91 X2C4
    Your last bill	Payments	Balance brought forward	Charges for this period
    €210.44	€210.44 cr	€0.00	€188.02
    Total due
    €188.02
    Pay by 23 May 25
    Usage 612 kWh
  fields: {accountHolder: SEAN MAC GIOLLA, address: 'THE OLD FORGE, KILCOLGAN, CO. GALWAY H91 X2C4', provider: Atlantic Way Electricity, billDate: '2025-05-09', amount: 188.02}
bill_fernwaerme:
  class: UTILITY_BILL
  text: |
    Wärmeverbund Oberland GmbH	Rechnung Nr. 25-10442
    Hausverwaltung Seidl für
    Herrn Benedikt Haslinger
    Almweg 2
    83646 Bad Tölz
    Bad Tölz, den 3. März 2025
    Fernwärme für das Jahr 2024
    Wir haben Ihnen 18.400 kWh geliefert. Das kostet einschließlich Umsatzsteuer 2.392,00 €. Sie haben bereits 2.160,00 €
    bezahlt. Die Differenz von 232,00 € erbitten wir bis zum 24. März 2025.
    Ab April zahlen Sie monatlich 205,00 €.
  fields: {accountHolder: Benedikt Haslinger, address: 'Almweg 2, 83646 Bad Tölz', provider: Wärmeverbund Oberland GmbH, billDate: '2025-03-03', amount: 232}
bill_city_water:
  class: UTILITY_BILL
  text: |
    CITY OF MILLBROOK
    Utility Billing Office, 100 Main Street, Millbrook, AL 36054
    Customer	Location served	Billed	Delinquent after
    HOLLOWAY, TRENT	718 CYPRESS CT	06/02/2025	06/20/2025
    Water 6,200 gal	38.40
    Sewer	44.10
    Garbage	19.00
    Past due	22.50
    Pay on time	Pay late
    124.00	136.40
  fields: {accountHolder: 'HOLLOWAY, TRENT', address: 718 CYPRESS CT, provider: CITY OF MILLBROOK, billDate: '2025-06-02', amount: 124}
bill_hong_kong:
  class: UTILITY_BILL
  text: |
    Lantau Light and Power Limited
    Electricity Bill
    Registered customer and supply address
    MS YEUNG SZE WAI
    FLAT 12B, SEAVIEW CRESCENT, TUNG CHUNG
    Account 40118-22907-3	Deposit held $1,200.00
    From 12-03-25 to 13-05-25	Issued on 15-05-25
    Energy charge $1,104.20 + Fuel adjustment $412.60 - Government subsidy $100.00 = $1,416.80
    Autopay on 30-05-25: $1,416.80
  fields: {accountHolder: YEUNG SZE WAI, address: 'FLAT 12B, SEAVIEW CRESCENT, TUNG CHUNG', provider: Lantau Light and Power Limited, billDate: '2025-05-15', amount: 1416.8}
bill_abu_dhabi:
  class: UTILITY_BILL
  text: |
    Western Region Distribution Company	شركة المنطقة الغربية للتوزيع
    Water and electricity bill	فاتورة الماء والكهرباء
    Tenant	Grace Achieng Owino	المستأجر
    Landlord	Liwa Estates LLC	المالك
    Property	Flat 304, Building C12, Khalifa City, Abu Dhabi	العقار
    Bill month	September 2025
    Printed	05/10/2025
    Electricity 1,410 kWh	377.88
    Water 22 m3	172.48
    Credit on account	-50.00
    Outstanding	AED 500.36
  fields: {accountHolder: Grace Achieng Owino, address: 'Flat 304, Building C12, Khalifa City, Abu Dhabi', provider: Western Region Distribution Company, billDate: '2025-10-05', amount: 500.36}
bill_business_gas:
  class: UTILITY_BILL
  text: |
    INVOICE	Northgrid Business Gas Ltd, 5 Quayside, Newcastle NE1 3DX
    Accounts Payable
    Coquet Pottery Ltd
    12 Bridge Street
    Morpeth NE61 1NT
    Site: The Kiln House, Rothbury NE65 7QP
    Invoice no.	Tax date	Payment due
    G-771204	07/01/2026	21/01/2026
    Gas 9,880 kWh	£691.60
    Climate change levy	£76.57
    Net	£768.17
    VAT	£153.63
    Gross	£921.80
  fields: {accountHolder: Coquet Pottery Ltd, address: 'The Kiln House, Rothbury NE65 7QP', provider: Northgrid Business Gas Ltd, billDate: '2026-01-07', amount: 921.8}
