# Fictional papers, model-written and model-labelled. A field given as null must be absent. A tab parts cells.
certificate_hong_kong:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    No. 3118204
    編號
    COMPANIES REGISTRY
    CERTIFICATE OF INCORPORATION
    I hereby certify that
    Jade Heron Trading Limited
    is this day incorporated in Hong Kong under the Companies Ordinance
    (Chapter 622 of the Laws of Hong Kong), and that this company is
    a limited company.
    Issued on 6 January 2022.
    Ms Winnie LAU
    Registrar of Companies
    Hong Kong Special Administrative Region
  fields: {companyName: Jade Heron Trading Limited, companyNumber: '3118204', incorporationDate: '2022-01-06', jurisdiction: Hong Kong, registeredAddress: null}
certificate_bvi_reprint:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    TERRITORY OF THE BRITISH VIRGIN ISLANDS
    BVI BUSINESS COMPANIES ACT, 2004
    CERTIFICATE OF INCORPORATION
    (SECTION 7)
    Duplicate issued 14 March 2025
    The Registrar of Corporate Affairs confirms that, all the requirements of the Act having been met,
    PETREL POINT HOLDINGS LTD.
    BVI COMPANY NUMBER: 2088413
    came into existence as a business company on the 2nd day of November, 2021.
    Its registered agent, Coralstone Trust (BVI) Limited (licence 4471), provides its registered office at
    Mango Chambers, PO Box 311, Road Town, Tortola.
  fields: {companyName: PETREL POINT HOLDINGS LTD., companyNumber: '2088413', incorporationDate: '2021-11-02', jurisdiction: British Virgin Islands, registeredAddress: 'Mango Chambers, PO Box 311, Road Town, Tortola'}
certificate_canada:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Innovation, Science and Economic Development Canada
    Certificate of Incorporation	Certificat de constitution
    Canada Business Corporations Act	Loi canadienne sur les sociétés par actions
    Northern Larch Analytics Inc.
    Corporate name / Dénomination sociale
    1447702-9
    Corporation number / Numéro de société
    I HEREBY CERTIFY that the above-named corporation, the articles of incorporation of which are attached, is
    incorporated under the Canada Business Corporations Act.
    Paul Tessier
    Director / Directeur
    2022-10-26
    Date of Incorporation (YYYY-MM-DD)
  fields: {companyName: Northern Larch Analytics Inc., companyNumber: 1447702-9, incorporationDate: '2022-10-26', jurisdiction: Canada, registeredAddress: null}
certificate_handelsregister_abdruck:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Amtsgericht Bielefeld	Abruf vom 09.02.2026 10:14
    Handelsregister B - Aktueller Ausdruck
    Nummer der Firma: HRB 44871
    1. Anzahl der bisherigen Eintragungen: 3
    2. a) Firma:
    Teuto Fördertechnik GmbH
    b) Sitz, Niederlassung, inländische Geschäftsanschrift:
    Gütersloh
    Geschäftsanschrift: Am Sandbrink 12, 33332 Gütersloh
    3. Grund- oder Stammkapital: 50.000,00 EUR
    6. a) Rechtsform, Beginn, Satzung:
    Gesellschaft mit beschränkter Haftung
    Gesellschaftsvertrag vom 03.05.2018, zuletzt geändert am 11.09.2023
    Erstmals eingetragen am 22.05.2018
    7. Tag der letzten Eintragung: 02.10.2023
  fields: {companyName: Teuto Fördertechnik GmbH, companyNumber: HRB 44871, incorporationDate: '2018-05-22', registeredAddress: 'Am Sandbrink 12, 33332 Gütersloh'}
certificate_free_zone:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Government of Ras Al Khaimah	حكومة رأس الخيمة
    Ras Al Khaimah Economic Zone
    Certificate of Formation	شهادة تأسيس
    Entity	Dune Finch General Trading FZ-LLC	اسم الشركة
    Legal form	Free Zone Limited Liability Company
    Registration	0004031178	رقم التسجيل
    Trade licence	5027716	رقم الرخصة
    Established	17/08/2021	تاريخ التأسيس
    Licence expires	16/08/2026
    Office	Unit B12, Compass Building, Al Hamra, Ras Al Khaimah	العنوان
    Printed 03/09/2025
  fields: {companyName: Dune Finch General Trading FZ-LLC, companyNumber: 0004031178, incorporationDate: '2021-08-17', registeredAddress: 'Unit B12, Compass Building, Al Hamra, Ras Al Khaimah'}
certificate_uk_change_of_name:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Companies Registry, Belfast
    CERTIFICATE OF INCORPORATION ON CHANGE OF NAME
    Company No. NI688120
    The Registrar of Companies for Northern Ireland certifies that
    LAGAN SHELF 41 LIMITED
    which was incorporated on 9 May 2019, has by special resolution changed its name and is now incorporated
    under the name of
    MOURNE GRANITE WORKS LIMITED
    Given on 23 July 2020
  fields: {companyName: MOURNE GRANITE WORKS LIMITED, companyNumber: NI688120, incorporationDate: '2019-05-09', jurisdiction: Northern Ireland, registeredAddress: null}
certificate_india_prose:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    GOVERNMENT OF INDIA
    MINISTRY OF CORPORATE AFFAIRS
    Central Registration Centre
    Certificate of Incorporation
    [Pursuant to sub-section (2) of section 7 of the Companies Act, 2013]
    Be it known that VINDHYA SOLAR PUMPS PRIVATE LIMITED stands incorporated from the Eighteenth day of
    July Two thousand twenty-three and is limited by shares.
    It has been allotted Corporate Identity Number U28132MP2023PTC066914, PAN AAJCV1182K and TAN BPLV04471C.
    Given under my hand at Manesar on 20/07/2023.
    Mailing Address as per record available in Registrar of Companies office:
    VINDHYA SOLAR PUMPS PRIVATE LIMITED
    Plot 9, Sector C, Govindpura, Bhopal 462023, Madhya Pradesh
  fields: {companyName: VINDHYA SOLAR PUMPS PRIVATE LIMITED, companyNumber: U28132MP2023PTC066914, incorporationDate: '2023-07-18', jurisdiction: India, registeredAddress: 'Plot 9, Sector C, Govindpura, Bhopal 462023, Madhya Pradesh'}
memorandum_cayman:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    THE COMPANIES ACT (AS REVISED) OF THE CAYMAN ISLANDS
    EXEMPTED COMPANY LIMITED BY SHARES
    MEMORANDUM OF ASSOCIATION
    OF
    BLUE IGUANA CREDIT OPPORTUNITIES LTD.
    1 The Company is called Blue Iguana Credit Opportunities Ltd.
    2 Its registered office is at the offices of Ironshore Corporate Services Limited, PO Box 771, Grand Cayman.
    3 The objects of the Company are unrestricted, and it has full power to carry out any object not prohibited by law.
    4 The liability of each member is limited to the amount unpaid on its shares.
    5 The Company may issue 5,000,000 shares of US$0.01 each, making an authorised capital of US$50,000.
    The undersigned wishes to form a company and agrees to take the share shown.
    Dated 4 April 2022
    Subscriber	Address	Shares taken
    Ironshore Nominees Limited	PO Box 771, Grand Cayman	One
    acting by Delia Bodden, authorised signatory
    Witness: Carl Rankine
  fields: {companyName: BLUE IGUANA CREDIT OPPORTUNITIES LTD., subscribers: [Ironshore Nominees Limited], shareCapital: 50000, objectsClause: 'unrestricted, and it has full power to carry out any object not prohibited by law'}
memorandum_dubai_llc:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    عقد تأسيس شركة ذات مسؤولية محدودة
    Memorandum of Association of a Limited Liability Company
    On 12 September 2023 this contract was made between:
    First: Mr. Saeed Obaid Al Falasi, UAE national, holder of Emirates ID 784-1979-5512093-2, resident in Dubai (First Partner)
    Second: Mrs. Anjali Menon, Indian national, passport Z5529104, resident in Sharjah (Second Partner)
    Article 1 - Name
    The partners trade as Sahm Marine Equipment L.L.C.
    Article 2 - Activities
    Trading in boat engines and spare parts, and repair of marine equipment.
    Article 3 - Duration
    Ninety-nine years from entry in the Commercial Register.
    Article 4 - Capital
    The capital is fixed at AED 300,000 (three hundred thousand dirhams), in 300 shares of AED 1,000. The First Partner holds
    AED 153,000 and the Second Partner AED 147,000.
    Article 5 - Management
    Mr. Thomas Kurian is appointed Manager.
  fields: {companyName: Sahm Marine Equipment L.L.C., subscribers: [Saeed Obaid Al Falasi, Anjali Menon], shareCapital: 300000, objectsClause: 'Trading in boat engines and spare parts, and repair of marine equipment'}
memorandum_satzung_ug:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Satzung
    der Moorlicht Software UG (haftungsbeschränkt)
    § 1 Firma und Sitz
    Die Gesellschaft führt die Firma Moorlicht Software UG (haftungsbeschränkt). Sie hat ihren Sitz in Oldenburg.
    § 2 Zweck
    Die Gesellschaft befasst sich mit der Entwicklung und Vermietung von Software für Pflegedienste.
    § 3 Kapital
    Das Stammkapital beläuft sich auf 3.000 Euro. Davon übernehmen
    a) Frau Wiebke Tammen, Oldenburg, 2.000 Geschäftsanteile zu je 1 Euro,
    b) die Hunte Beteiligungs GmbH mit Sitz in Bremen 1.000 Geschäftsanteile zu je 1 Euro.
    § 4 Geschäftsführung
    Zum Geschäftsführer wird Herr Onno Frerichs bestellt.
    § 5 Gründungskosten
    Die Gesellschaft trägt die Kosten bis zu 300 Euro.
  fields: {companyName: Moorlicht Software UG (haftungsbeschränkt), subscribers: [Wiebke Tammen, Hunte Beteiligungs GmbH], shareCapital: 3000, objectsClause: Entwicklung und Vermietung von Software für Pflegedienste}
memorandum_india_table_a:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Form INC-33
    e-MEMORANDUM OF ASSOCIATION
    Table A - company limited by shares
    1st	Name	KONKAN CASHEW EXPORTS PRIVATE LIMITED
    2nd	State of registered office	Maharashtra
    3rd (a)	Objects to be pursued on incorporation	To process, pack and export cashew kernels and other dry fruit.
    3rd (b)	Matters necessary for furthering them	To open bank accounts and to employ staff.
    4th	The liability of the members is limited.
    5th	Share capital	Rs. 15,00,000 divided into 1,50,000 equity shares of Rs. 10 each
    We, the several persons whose names are subscribed, wish to be formed into a company.
    S.No.	Name, parentage and occupation	Shares
    1	Sunil Prabhu, S/o Ganesh Prabhu, Business	6,000
    2	Meera Sawant, D/o Dattaram Sawant, Service	4,000
    Total	10,000
    Signed before me: CA Nikhil Gokhale, Membership No. 144210
  fields: {companyName: KONKAN CASHEW EXPORTS PRIVATE LIMITED, subscribers: [Sunil Prabhu, Meera Sawant], shareCapital: 1500000, objectsClause: 'To process, pack and export cashew kernels and other dry fruit'}
memorandum_uk_2006:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    COMPANY HAVING A SHARE CAPITAL
    Memorandum of association of
    Fellside Cycle Hire Ltd
    Each subscriber to this memorandum of association wishes to form a company under the Companies Act 2006
    and agrees to become a member of the company and to take at least one share.
    Name of each subscriber	Authentication by each subscriber
    Imogen Thwaite	Authenticated Electronically
    Callum Reece Birkett	Authenticated Electronically
    Derwent Ventures LLP	Authenticated Electronically
    Dated: 19 February 2024
  fields: {companyName: Fellside Cycle Hire Ltd, subscribers: [Imogen Thwaite, Callum Reece Birkett, Derwent Ventures LLP], shareCapital: null, objectsClause: null}
memorandum_kenya_prose:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    REPUBLIC OF KENYA
    Memorandum of Association
    Rift Acacia Dairies Limited
    We, Grace Wanjiru Kamau of Nakuru, farmer, and Peter Otieno Odhiambo of Kisumu, accountant, wish to form a
    company on these terms, and take 600 and 400 shares respectively.
    A. What the company will do. It will collect, pasteurise and sell milk and make yoghurt and cheese.
    B. Members' liability. It is limited.
    C. Money. The nominal capital is Kenya Shillings 1,000,000 in 10,000 shares of 100 shillings.
    Drawn by Mwangi & Co Advocates. Signed on 5 June 2018 in the presence of Lucy Achieng, clerk.
  fields: {companyName: Rift Acacia Dairies Limited, subscribers: [Grace Wanjiru Kamau, Peter Otieno Odhiambo], shareCapital: 1000000, objectsClause: 'collect, pasteurise and sell milk and make yoghurt and cheese'}
board_difc_video:
  class: BOARD_RESOLUTION
  text: |
    Qamar Advisory (DIFC) Limited
    Registered number 5512
    Record of a meeting of the Board, held by video on Thursday 6 March 2025
    Taking part were Layla Haddad, who chaired, Marcus Oyelaran and Sofia Brandt. Imran Qureshi could not attend.
    The minutes of the meeting of 12 December 2024 were taken as read.
    1. Auditors. The Board agreed to reappoint Crestline Audit LLP for the year 2025.
    2. Second office. A proposal to open in Riyadh was put to the vote and defeated.
    3. Bank mandate. It was unanimously decided that any two directors may sign for payments above USD 25,000.
    The next meeting will be on 5 June 2025.
    Signed 10 March 2025
  fields: {companyName: Qamar Advisory (DIFC) Limited, meetingDate: '2025-03-06', attendees: [Layla Haddad, Marcus Oyelaran, Sofia Brandt], resolutionsPassed: [to reappoint Crestline Audit LLP for the year 2025, 'any two directors may sign for payments above USD 25,000']}
board_delaware_special:
  class: BOARD_RESOLUTION
  text: |
    MINUTES OF A SPECIAL MEETING
    OF THE BOARD OF DIRECTORS OF
    HOLLOW OAK BIOSCIENCES, INC.
    October 9, 2024
    A special meeting of the Board was held on the above date, on notice given October 2, 2024.
    Directors Present:	Directors Absent:
    Renata Villalobos	Howard Finch
    Samuel T. Okoye
    Priya Natarajan
    Ms. Villalobos called the meeting to order and confirmed a quorum.
    WHEREAS, the Company needs more laboratory space;
    NOW, THEREFORE, BE IT RESOLVED, that the lease of 40 Canal Park is approved; and be it
    FURTHER RESOLVED, that the officers are authorized to sign it on behalf of the Company.
    There being no further business, the meeting was adjourned.
  fields: {companyName: 'HOLLOW OAK BIOSCIENCES, INC.', meetingDate: '2024-10-09', attendees: [Renata Villalobos, Samuel T. Okoye, Priya Natarajan], resolutionsPassed: [the lease of 40 Canal Park is approved, the officers are authorized to sign it on behalf of the Company]}
board_aufsichtsrat:
  class: BOARD_RESOLUTION
  text: |
    Niederschrift
    über die Sitzung des Aufsichtsrats der Saaletal Glaswerke AG
    Ort: Jena, Verwaltungsgebäude	Zeit: 18. Juni 2025, 14:00 bis 16:10 Uhr
    Teilgenommen haben:
    Dr. Annegret Pohl (Vorsitzende)
    Bernd Uhlmann
    Yasemin Aksoy
    Entschuldigt fehlte: Prof. Dr. Lutz Krannich
    TOP 1 Jahresabschluss
    Der Aufsichtsrat billigt einstimmig den Jahresabschluss 2024.
    TOP 2 Schmelzwanne
    Beschluss: Dem Neubau der Schmelzwanne 3 für 4,2 Mio. Euro wird zugestimmt.
    Abstimmung: 3 Ja, 0 Nein
    TOP 3 Verkauf des Gästehauses
    Die Entscheidung wird vertagt.
    Jena, den 25.06.2025
  fields: {companyName: Saaletal Glaswerke AG, meetingDate: '2025-06-18', attendees: [Annegret Pohl, Bernd Uhlmann, Yasemin Aksoy], resolutionsPassed: [billigt einstimmig den Jahresabschluss 2024, 'Dem Neubau der Schmelzwanne 3 für 4,2 Mio. Euro wird zugestimmt']}
board_cayman_written:
  class: BOARD_RESOLUTION
  text: |
    TURTLE KRAAL MASTER FUND SPC
    (the "Company")
    UNANIMOUS WRITTEN RESOLUTIONS OF THE DIRECTORS
    passed on 28 August 2023 under Article 112 of the Articles adopted on 3 February 2020
    1 Administrator
    1.1 IT IS NOTED that Reef Fund Services Ltd. has resigned.
    1.2 IT IS RESOLVED that:
    (a) Northsound Administration Ltd. be appointed administrator from 1 October 2023; and
    (b) any Director be authorised to sign the administration agreement.
    2 Ratification
    2.1 IT IS RESOLVED that all earlier acts of the Directors in this matter be ratified.
    ______________	______________
    Alison Merren	Dirk van Hoeven
    Director	Director
  fields: {companyName: TURTLE KRAAL MASTER FUND SPC, meetingDate: '2023-08-28', resolutionsPassed: [Northsound Administration Ltd. be appointed administrator from 1 October 2023, any Director be authorised to sign the administration agreement, all earlier acts of the Directors in this matter be ratified]}
board_australia_table:
  class: BOARD_RESOLUTION
  text: |
    Directors' meeting - minutes
    Company	Wattle Creek Vineyards Pty Ltd ACN 611 204 887
    When	14/11/2024 at 9 am
    Where	Cellar door, Mudgee NSW
    Name	Role	Attendance
    Fiona McAllister	Chair	Present
    Tom Nguyen	Director	By phone
    Gary Pappas	Director	Apology
    Item	Motion	Result
    1	That a dividend of $40,000 be paid on 1 December 2024	Carried
    2	That the eastern block be sold	Lost
    3	That Tom Nguyen be appointed public officer	Carried
  fields: {companyName: Wattle Creek Vineyards Pty Ltd, meetingDate: '2024-11-14', attendees: [Fiona McAllister, Tom Nguyen], resolutionsPassed: ['That a dividend of $40,000 be paid on 1 December 2024', That Tom Nguyen be appointed public officer]}
board_bank_extract:
  class: BOARD_RESOLUTION
  text: |
    To: The Manager, Straits Mercantile Bank Ltd
    21 May 2025
    Dear Sirs
    Extract of board resolution
    I am the secretary of Kingfisher Wharf Logistics Pte. Ltd. I certify that its directors met on 15 May 2025, that
    Mr Goh Boon Kiat and Ms Farah Ismail attended, and that they passed the following resolutions:
    1. That a US dollar account be opened with Straits Mercantile Bank Ltd.
    2. That Ms Farah Ismail be the sole signatory of that account.
    These resolutions remain in force.
    Yours faithfully
    Evelyn Teo, Company Secretary
  fields: {companyName: Kingfisher Wharf Logistics Pte. Ltd., meetingDate: '2025-05-15', attendees: [Goh Boon Kiat, Farah Ismail], resolutionsPassed: [That a US dollar account be opened with Straits Mercantile Bank Ltd, That Ms Farah Ismail be the sole signatory of that account]}
statement_uk_society:
  class: BANK_STATEMENT
  text: |
    Pennine Mutual Building Society
    PO Box 44, Skipton BD23 1ZZ
    Miss Harriet Oldroyd	Your statement
    7 Tenter Croft	Sheet 31
    Halifax HX3 9QT	Sort code 40-91-22 Account 71830466
    What happened between 6 April and 5 May 2025
    Date	Details	Out	In	Balance
    6 Apr	Brought forward	412.08
    11 Apr	Salary Calder Textiles Ltd	1,840.00	2,252.08
    15 Apr	Rent	925.00	1,327.08
    2 May	Card payment Garage	1,500.00	172.92 OD
    Your arranged overdraft limit is £500.00.
    Deposits are protected up to £85,000.
  fields: {accountHolder: Harriet Oldroyd, accountNumber: '71830466', bankName: Pennine Mutual Building Society, statementPeriod: 2025-04-06/2025-05-05, closingBalance: -172.92}
statement_india_cr:
  class: BANK_STATEMENT
  text: |
    MALABAR COAST CO-OPERATIVE BANK LTD
    Branch: Kozhikode Main	IFSC: MCCB0000114
    Name : M/S. PERIYAR SPICE TRADERS	Cust ID : 88120453
    Address : 14/220 Big Bazaar, Kozhikode 673001	A/C No : 011402000045871
    Nominee : Registered	A/C Open Date : 12-06-2014
    Transactions from 01-Jan-2025 to 31-Mar-2025
    Txn Date	Particulars	Withdrawal	Deposit	Balance
    01-01-2025	B/F	2,14,500.00 Cr
    18-02-2025	NEFT Idukki Growers	1,00,000.00	1,14,500.00 Cr
    27-03-2025	RTGS Gulf Foods	4,10,250.50	5,24,750.50 Cr
    Opening Bal	Total Debits	Total Credits	Closing Bal
    2,14,500.00	1,00,000.00	4,10,250.50	5,24,750.50
    Available balance as on 04-04-2025: 4,98,100.00
  fields: {accountHolder: PERIYAR SPICE TRADERS, accountNumber: 011402000045871, bankName: MALABAR COAST CO-OPERATIVE BANK LTD, statementPeriod: 2025-01-01/2025-03-31, closingBalance: 524750.5}
statement_sparkasse:
  class: BANK_STATEMENT
  text: |
    Kreissparkasse Ostheide · Markt 1 · 29451 Dannenberg
    Eheleute
    Jens und Maren Wulff
    Deichweg 6
    29456 Hitzacker
    Girokonto 4410 2287, DE40 2585 9910 0044 1022 87
    Auszug Nr. 9 für September 2025
    Kontostand am 29.08.2025, Auszug Nr. 8	1.904,11+
    03.09.2025	Lastschrift Stadtwerke, IBAN DE34 2005 0550 1234 5678 90	148,00-
    26.09.2025	Gehalt	3.120,45+
    Kontostand am 30.09.2025 um 20:02 Uhr	4.876,56+
    Ihr Dispositionskredit: 3.000,00 EUR
  fields: {bankName: Kreissparkasse Ostheide, statementPeriod: 2025-09-01/2025-09-30, closingBalance: 4876.56}
statement_us_credit_union:
  class: BANK_STATEMENT
  text: |
    Member Statement	Page 1 of 1
    Statement for	Member number	Cycle
    DARNELL J WHITAKER	0048812	02/01/25 - 02/28/25
    902 PECAN HOLLOW DR
    WACO TX 76706
    Everyday Checking #7700481203
    Starting	Deposits	Withdrawals	Fees	Ending
    $1,204.77	$2,950.00	$3,311.20	$5.00	$838.57
    Average daily balance $1,512.09
    02/07	Payroll Brazos Steel Inc	2,950.00
    02/10	Transfer to Lone Pine Bank	-3,311.20
    Questions? Write to Brazos Valley Federal Credit Union, PO Box 18, Waco TX 76703. Insured by NCUA.
  fields: {accountHolder: DARNELL J WHITAKER, accountNumber: '7700481203', bankName: Brazos Valley Federal Credit Union, statementPeriod: 2025-02-01/2025-02-28, closingBalance: 838.57}
statement_gulf_bilingual:
  class: BANK_STATEMENT
  text: |
    مصرف الواحة الإسلامي	Al Waha Islamic Bank
    كشف حساب	Account Statement
    اسم العميل	Noura Salem Al Ketbi	Client
    رقم الحساب	3708 4412 9901	Account
    من	01/10/2025	From
    إلى	31/10/2025	To
    العملة	AED	Currency
    Date	Narrative	Debit	Credit	Balance
    01/10/2025	Opening balance	18,200.00
    14/10/2025	Cheque 000114	6,000.00	12,200.00
    27/10/2025	Salary	21,500.00	33,700.00
    الرصيد الختامي	33,700.00	Balance at period end
  fields: {accountHolder: Noura Salem Al Ketbi, accountNumber: 3708 4412 9901, bankName: Al Waha Islamic Bank, statementPeriod: 2025-10-01/2025-10-31, closingBalance: 33700}
statement_swiss_letter:
  class: BANK_STATEMENT
  text: |
    Bankhaus Rüegg & Cie AG
    Bahnhofplatz 3, 6300 Zug
    Alpstein Holding AG
    z. Hd. Frau Regula Frei
    Postfach 210, 9050 Appenzell
    Zug, 5. Januar 2026
    Kontoauszug per 31.12.2025
    Sehr geehrte Frau Frei
    Ihr Kontokorrent Nr. 204.118.770 wies zu Beginn des Zeitraums vom 1. Oktober bis 31. Dezember 2025 ein Guthaben von
    CHF 88'410.20 auf. Nach Belastungen von CHF 12'000.00 und Gutschriften von CHF 310.15 ergibt sich ein
    Saldo zu Ihren Gunsten von CHF 76'720.35.
  fields: {accountHolder: Alpstein Holding AG, accountNumber: 204.118.770, bankName: Bankhaus Rüegg & Cie AG, statementPeriod: 2025-10-01/2025-12-31, closingBalance: 76720.35}
lease_singapore_schedule:
  class: LEASE_AGREEMENT
  text: |
    TENANCY AGREEMENT
    AN AGREEMENT made on 2 March 2025 BETWEEN the person named in Item 1 of the Schedule ("the Landlord") and the person
    named in Item 2 ("the Tenant"). The Landlord lets and the Tenant takes the premises for the term and at the rent stated there.
    The Tenant shall pay a deposit of S$9,600 and bear repairs up to S$200 each.
    THE SCHEDULE
    Item 1	Landlord	Ong Siew Lan (NRIC S7012345A) of 8 Jalan Kemuning, Singapore 769001
    Item 2	Tenant	Mathieu Garnier (FIN G3312098X)
    Item 3	Premises	21 Amber Gardens #14-03, Singapore 439970
    Item 4	Term	Twenty-four months from 15 March 2025 to 14 March 2027
    Item 5	Rent	S$4,800 a month, of which S$600 is for furniture
  fields: {lessor: Ong Siew Lan, lessee: Mathieu Garnier, propertyAddress: '21 Amber Gardens #14-03, Singapore 439970', leaseStart: '2025-03-15', leaseEnd: '2027-03-14', monthlyRent: 4800}
lease_india_rent_deed:
  class: LEASE_AGREEMENT
  text: |
    RENT AGREEMENT
    This deed is executed at Pune on 25th May 2024 by Shri Vasant Kulkarni, son of Late Shri Madhav Kulkarni, residing at
    3 Prabhat Road, Pune, hereinafter called the OWNER, of the one part, in favour of M/s Bluebell Tutorials LLP, through its
    partner Ms. Ritu Shah, hereinafter called the OCCUPANT, of the other part.
    WHEREAS the Owner is possessed of Shop No. 4, Ganga Arcade, Baner Road, Pune 411045 (the "said premises").
    1. The letting is for eleven months with effect from 1st June 2024 and shall come to an end on 30th April 2025.
    2. The Occupant has paid Rs. 1,50,000/- as interest-free deposit.
    3. The Occupant shall pay Rs. 32,000/- (Rupees Thirty Two Thousand only) by the 5th of every month, and society
    maintenance of Rs. 2,500/- per month besides.
  fields: {lessor: Vasant Kulkarni, lessee: Bluebell Tutorials LLP, propertyAddress: 'Shop No. 4, Ganga Arcade, Baner Road, Pune 411045', leaseStart: '2024-06-01', leaseEnd: '2025-04-30', monthlyRent: 32000}
lease_gewerbe:
  class: LEASE_AGREEMENT
  text: |
    Gewerberaummietvertrag
    Die Kranich Grundbesitz GmbH & Co. KG, Uferstraße 2, 68159 Mannheim (nachfolgend „Vermieter“), überlässt der
    Praxis für Physiotherapie Lenz GmbH, bislang Ringstraße 40, 69115 Heidelberg (nachfolgend „Mieter“), die Räume im
    1. Obergeschoss des Hauses Seckenheimer Landstraße 88, 68163 Mannheim.
    1. Dauer
    Die Mietzeit läuft vom 1. April 2025 bis zum 31. März 2030. Die Schlüssel werden am 24. März 2025 übergeben.
    2. Zahlungen je Monat
    Grundmiete	2.400,00 €
    Vorauszahlung Betriebskosten	450,00 €
    Umsatzsteuer 19 %	541,50 €
    Gesamtmiete	3.391,50 €
    3. Sicherheit
    Der Mieter stellt eine Bürgschaft über 7.200,00 €.
  fields: {lessor: Kranich Grundbesitz GmbH & Co. KG, lessee: Praxis für Physiotherapie Lenz GmbH, propertyAddress: 'Seckenheimer Landstraße 88, 68163 Mannheim', leaseStart: '2025-04-01', leaseEnd: '2030-03-31', monthlyRent: 2400}
lease_abu_dhabi:
  class: LEASE_AGREEMENT
  text: |
    عقد إيجار	Lease Contract
    Contract no. 202501884	Registered 09/01/2025
    First Party (Lessor)	الطرف الأول
    Name	Al Reem Horizon Properties LLC
    Phone	02 555 0188
    Second Party (Lessee)	الطرف الثاني
    Name	Karim Adel Mansour
    Nationality	Egypt
    Property details
    Unit 1203, Tala Tower, Al Reem Island, Abu Dhabi
    Contract period	15/01/2025	14/01/2026
    Contract value	AED 96,000 for the year, in 4 cheques of AED 24,000
    Security deposit	AED 4,800
  fields: {lessor: Al Reem Horizon Properties LLC, lessee: Karim Adel Mansour, propertyAddress: 'Unit 1203, Tala Tower, Al Reem Island, Abu Dhabi', leaseStart: '2025-01-15', leaseEnd: '2026-01-14', monthlyRent: 8000}
lease_us_month_to_month:
  class: LEASE_AGREEMENT
  text: |
    RESIDENTIAL RENTAL AGREEMENT
    Dated August 20, 2024
    Gloria Esposito ("Owner") agrees to rent to Tyler Brandt and Megan Brandt (together, "Residents") the house known as
    5521 Juniper Bend, Boise, Idaho 83704. Notices to Owner go to Gem State Management LLC, 10 Front Street, Boise, Idaho 83702.
    Occupancy. Residents may move in on September 1, 2024. The tenancy then runs from month to month until either side gives
    30 days' notice.
    Payments. Residents will pay $1,850.00 on the first day of each month. A pet fee of $35.00 per month and a late charge of
    $75.00 are extra. The deposit is $2,000.00.
  fields: {lessor: Gloria Esposito, lessee: Tyler Brandt and Megan Brandt, propertyAddress: '5521 Juniper Bend, Boise, Idaho 83704', leaseStart: '2024-09-01', monthlyRent: 1850, leaseEnd: null}
lease_uk_prescribed:
  class: LEASE_AGREEMENT
  text: |
    DATED 7 October 2022
    (1) SEVERN QUAY ESTATES LIMITED
    (2) INKWELL BINDERY LTD
    (3) MARTIN ASHE
    LEASE
    of Unit 6, Severn Quay, Gloucester GL1 2EH
    PARTIES
    (1) SEVERN QUAY ESTATES LIMITED (company number 04412098) whose registered office is at 1 College Green, Bristol BS1 5TB (Landlord)
    (2) INKWELL BINDERY LTD (company number 11820033) whose registered office is at 9 Bath Road, Stroud GL5 3JA (Tenant)
    (3) MARTIN ASHE of 2 Slad Lane, Stroud (Guarantor)
    Annual Rent: £27,000 a year exclusive of VAT, payable quarterly.
    Contractual Term: five years beginning on and including 29 September 2022 and ending on and including 28 September 2027.
    Rent Commencement Date: 25 December 2022.
    Break Date: 28 September 2025.
  fields: {lessor: SEVERN QUAY ESTATES LIMITED, lessee: INKWELL BINDERY LTD, propertyAddress: 'Unit 6, Severn Quay, Gloucester GL1 2EH', leaseStart: '2022-09-29', leaseEnd: '2027-09-28', monthlyRent: 2250}
bill_uk_water:
  class: UTILITY_BILL
  text: |
    Wessex Vale Water
    Mr Idris Pemberton	Customer reference 5510 2288 41
    c/o 4 Abbey Mews	12 March 2025
    Bath BA1 1LT
    Your water and sewerage bill
    For services at 19 Orchard Rise, Frome BA11 4DD
    Last time you owed	£188.40
    You paid, thank you	£150.00
    New charges, 1 September 2024 to 28 February 2025	£241.75
    That leaves	£280.15
    Please pay £280.15 by 2 April 2025.
    Wessex Vale Water Limited, registered in England no. 02366001
  fields: {accountHolder: Idris Pemberton, address: '19 Orchard Rise, Frome BA11 4DD', provider: Wessex Vale Water, billDate: '2025-03-12', amount: 280.15}
bill_us_gas:
  class: UTILITY_BILL
  text: |
    PRAIRIE LIGHT & GAS	Questions? 800-555-0142
    Account	Mailed	Due	Pay this
    44-1820-7731	01/17/2025	02/07/2025	$214.36
    Service for: ANITA R KOWALCZYK
    Service at: 1208 N ELM ST APT 3, PEORIA IL 61606
    Previous bill	$167.02
    Payment 12/30/2024	-$167.02
    Gas, 142 therms	$131.90
    Electricity, 610 kWh	$82.46
    After 02/07/2025 pay $217.58
    Send payment to PO BOX 6100, CAROL STREAM IL 60197
  fields: {accountHolder: ANITA R KOWALCZYK, address: '1208 N ELM ST APT 3, PEORIA IL 61606', provider: PRAIRIE LIGHT & GAS, billDate: '2025-01-17', amount: 214.36}
bill_gas_guthaben:
  class: UTILITY_BILL
  text: |
    Energieversorgung Mittelrhön GmbH, Postfach 12, 36037 Fulda
    Frau
    Dr. Sabine Kaltwasser
    Am Rosenhang 3
    36093 Künzell
    Kundennummer 7710452	Datum 6. Februar 2025
    Erdgasabrechnung 2024
    Verbrauchsstelle: Lindenallee 21, 36043 Fulda
    Verbrauch 14.210 kWh
    Rechnungsbetrag brutto	1.733,62 €
    abzüglich geleisteter Abschläge	1.560,00 €
    Restforderung	173,62 €
    Wir buchen diesen Betrag am 20.02.2025 ab. Ihr neuer monatlicher Abschlag beträgt 148,00 €.
  fields: {accountHolder: Sabine Kaltwasser, address: 'Lindenallee 21, 36043 Fulda', provider: Energieversorgung Mittelrhön GmbH, billDate: '2025-02-06', amount: 173.62}
bill_sharjah:
  class: UTILITY_BILL
  text: |
    هيئة كهرباء ومياه الساحل	Coastal Electricity and Water Authority
    Green Bill	الفاتورة الخضراء
    Invoice 100488120	Issue date 21/07/2025	Month July 2025
    FAISAL MAHMOUD DARWISH
    Villa 17, Street 9, Al Ramtha, Sharjah
    Account 2044 118 905
    Electricity	2,840 kWh	812.40
    Water	6,100 IG	231.80
    Housing fee	350.00
    Current month total	1,394.20
    Arrears	220.00
    Total to pay (AED)	1,614.20	المبلغ المستحق
    Due 04/08/2025
  fields: {accountHolder: FAISAL MAHMOUD DARWISH, address: 'Villa 17, Street 9, Al Ramtha, Sharjah', provider: Coastal Electricity and Water Authority, billDate: '2025-07-21', amount: 1614.2}
bill_australia_broadband:
  class: UTILITY_BILL
  text: |
    Tax invoice
    Hi Chloe Marangos,
    Here is your internet bill from Southern Reef Telecom Pty Ltd, sent on 3 June 2025. It covers the connection at
    44 Banksia Parade, Torquay VIC 3228 for June.
    Fibre 100 plan	$89.00
    Loyalty credit	-$10.00
    Includes GST of $7.18
    We will take $79.00 from your card on 17 June 2025.
  fields: {accountHolder: Chloe Marangos, address: '44 Banksia Parade, Torquay VIC 3228', provider: Southern Reef Telecom Pty Ltd, billDate: '2025-06-03', amount: 79}
bill_cayman_power:
  class: UTILITY_BILL
  text: |
    Leeward Power Company, Ltd.
    P.O. Box 38, Grand Cayman KY1-1101
    ELECTRICITY ACCOUNT
    Billed to	Meter location
    Starfish Point Villas Ltd.	88 Rum Point Drive, North Side
    Attn: Mr Neil Watler	Meter 0044182
    Read on	Billed on	Payable by
    28 Apr 2025	2 May 2025	23 May 2025
    Energy 3,120 kWh	CI$ 402.17
    Fuel	CI$ 561.60
    Balance forward	CI$ 0.00
    NOW DUE	CI$ 963.77
  fields: {accountHolder: Starfish Point Villas Ltd., address: '88 Rum Point Drive, North Side', provider: 'Leeward Power Company, Ltd.', billDate: '2025-05-02', amount: 963.77}
card_under_labels:
  class: EMIRATES_ID
  text: |
    UNITED ARAB EMIRATES	الإمارات العربية المتحدة
    FEDERAL AUTHORITY FOR IDENTITY & CITIZENSHIP
    Resident Identity Card	بطاقة هوية مقيم
    ID Number / رقم الهوية
    784-1991-4410273-0
    الاسم: ماريا لوز سانتوس
    Name: Maria Luz Santos
    Date of Birth	Nationality	Sex
    02/11/1991	Philippines	F
    Issuing Date	Expiry Date
    18/06/2024	17/06/2026
  fields: {nameAr: ماريا لوز سانتوس, nameEn: Maria Luz Santos, nationality: Philippines, dateOfBirth: '1991-11-02', expiryDate: '2026-06-17'}
