# Invented papers in the layouts that each class comes in. A field given as null must be absent. A tab parts cells.
uk_certificate:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    CERTIFICATE OF INCORPORATION
    OF A
    PRIVATE LIMITED COMPANY
    Company Number 14820377
    The Registrar of Companies for England and Wales, hereby certifies that
    BRIGHT AND EARLY BAKERIES LTD
    is this day incorporated under the Companies Act 2006 as a private company, that the
    company is limited by shares, and the situation of its registered office is in England and Wales.
    Given at Companies House, Cardiff, on 21st April 2023.
  fields: {companyName: BRIGHT AND EARLY BAKERIES LTD, companyNumber: "14820377", incorporationDate: "2023-04-21", jurisdiction: England and Wales, registeredAddress: null}
offshore_certificate:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    QH-402211
    Certificate Of Incorporation
    I, MARVA EBANKS-LOWE, Assistant Registrar of Companies of the Cayman Islands DO HEREBY CERTIFY,
    pursuant to the Companies Act, that all requirements of the said Act in respect of registration were complied with by
    Sandpiper Growth Fund II Ltd.
    an Exempted Company incorporated in the Cayman Islands with Limited Liability with effect from the 9th day of
    June Two Thousand Twenty-One
    Given under my hand and Seal at George Town this 11th day of June Two Thousand Twenty-One
  fields: {companyName: Sandpiper Growth Fund II Ltd., companyNumber: QH-402211, incorporationDate: "2021-06-09", jurisdiction: Cayman Islands}
australian_certificate:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Certificate of Registration of a Company
    This is to certify that
    WATTLEBIRD SURVEYING PTY LTD
    Australian Company Number 612 448 903
    is a registered company under the Corporations Act 2001 and is taken to be registered in Queensland.
    The company is limited by shares.
    The day of commencement of registration is the seventeenth day of May 2016.
    Issued on this second day of March, 2022.
  fields: {companyName: WATTLEBIRD SURVEYING PTY LTD, companyNumber: 612 448 903, incorporationDate: "2016-05-17", jurisdiction: Queensland}
german_extract:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Handelsregister B des Amtsgerichts Kassel	Abruf vom 12.02.2025 10:14	Nummer der Firma: HRB 20931
    1. Anzahl der bisherigen Eintragungen:
    3
    2. a) Firma:
    Fuldataler Holzbau GmbH
    b) Sitz, Niederlassung, inländische Geschäftsanschrift:
    Kassel
    Geschäftsanschrift: Am Sägewerk 4, 34123 Kassel
    3. Stammkapital: 25.000,00 EUR
    6. Gesellschaftsvertrag vom 02.03.2018
    Tag der ersten Eintragung: 19.04.2018
    7. Tag der letzten Eintragung: 05.01.2024
  fields: {companyName: Fuldataler Holzbau GmbH, companyNumber: HRB 20931, incorporationDate: "2018-04-19", registeredAddress: "Am Sägewerk 4, 34123 Kassel"}
short_memorandum:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    COMPANY HAVING A SHARE CAPITAL
    Memorandum of association of Pennywhistle Games Limited
    Each subscriber to this memorandum of association wishes to form a company under the Companies Act 2006
    and agrees to become a member of the company and to take at least one share.
    Name of each subscriber	Authentication by each subscriber
    Ifeoma Nwachukwu	Authenticated Electronically
    Tobias Green	Authenticated Electronically
    Larch Nominees Limited	Authenticated Electronically
    Dated: 14/02/2022
  fields: {companyName: Pennywhistle Games Limited, subscribers: [Ifeoma Nwachukwu, Tobias Green, Larch Nominees Limited], shareCapital: null, objectsClause: null}
german_articles:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Gesellschaftsvertrag
    § 1 Firma und Sitz
    (1) Die Firma der Gesellschaft lautet: Nordlicht Messtechnik GmbH.
    (2) Sitz der Gesellschaft ist Kiel.
    § 2 Gegenstand des Unternehmens
    (1) Gegenstand des Unternehmens ist die Entwicklung und der Vertrieb von Messgeräten.
    (2) Die Gesellschaft darf Zweigniederlassungen errichten.
    § 3 Stammkapital
    (1) Das Stammkapital der Gesellschaft beträgt 30.000,00 EUR (in Worten: dreißigtausend Euro).
    (2) Hiervon übernehmen:
    a) Frau Dr. Wiebke Paulsen, geboren am 03.05.1980, wohnhaft in Kiel, einen Geschäftsanteil von 18.000,00 EUR,
    b) die Förde Beteiligungs GmbH mit Sitz in Flensburg, vertreten durch Herrn Ole Brandt, einen Geschäftsanteil von 12.000,00 EUR.
    § 4 Geschäftsführung
    Zum Geschäftsführer wird Herr Jan Thode bestellt.
  fields: {companyName: Nordlicht Messtechnik GmbH, subscribers: [Wiebke Paulsen, Förde Beteiligungs GmbH], shareCapital: "30000.00", objectsClause: die Entwicklung und der Vertrieb von Messgeräten}
gulf_memorandum:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    MEMORANDUM OF ASSOCIATION	عقد تأسيس
    This contract is made on 6 March 2022 between:
    First Party: Mr. Saeed Obaid Al Ketbi, UAE national, holder of passport no. K4411902
    Second Party: Ms. Lina Haddad, Lebanese national
    Article 1: Name
    The name of the Company shall be Oryx Dune General Trading L.L.C.
    Article 2: Objects
    The objects of the Company are to import and sell building materials.
    Article 3: Capital
    The capital of the Company is fixed at Dirhams Three Hundred Thousand (AED 300,000) divided into 300 shares of AED 1,000 each.
  fields: {companyName: Oryx Dune General Trading L.L.C., subscribers: [Saeed Obaid Al Ketbi, Lina Haddad], shareCapital: "300000", objectsClause: to import and sell building materials}
uk_minutes:
  class: BOARD_RESOLUTION
  text: |
    Heronsgate Joinery Limited
    Minutes of a meeting of the board of directors held at 3 Canal Walk, Leeds on 12 March 2025 at 10.00 am
    Present:	Priya Raman (Chair)
    	Duncan McAllister
    In attendance:	Sofia Marchetti (Company Secretary)
    Apologies:	Neil Fothergill
    1. Previous minutes
    The minutes of the meeting held on 8 January 2025 were read.
    2. Dividend
    After discussion IT WAS RESOLVED that an interim dividend of £2 a share be paid on 31 March 2025.
    3. New van
    Mr McAllister proposed that a second van be bought. The motion was not carried.
    4. Auditors
    IT WAS RESOLVED to appoint Ledger & Quill LLP as auditors.
    There being no further business the meeting closed.
  fields:
    companyName: Heronsgate Joinery Limited
    meetingDate: "2025-03-12"
    attendees: [Priya Raman, Duncan McAllister, Sofia Marchetti]
    resolutionsPassed: [that an interim dividend of £2 a share be paid on 31 March 2025, to appoint Ledger & Quill LLP as auditors]
us_minutes:
  class: BOARD_RESOLUTION
  text: |
    MINUTES OF A SPECIAL MEETING OF THE BOARD OF DIRECTORS OF
    BLUE MESA ANALYTICS, INC.
    A special meeting of the Board was held on September 9, 2024 by video call. Directors Alan Whitfield, Grace Oyelaran and Mei-Ling Zhou were present, constituting a quorum. Director Paul Ostrander was absent.
    WHEREAS, the Company needs working capital;
    NOW, THEREFORE, BE IT RESOLVED, that the Company borrow up to $500,000 from Canyon State Bank; and
    RESOLVED FURTHER, that the Treasurer is authorized to sign the loan documents.
    A proposal to split the stock was tabled.
  fields:
    companyName: BLUE MESA ANALYTICS, INC.
    meetingDate: "2024-09-09"
    attendees: [Alan Whitfield, Grace Oyelaran, Mei-Ling Zhou]
    resolutionsPassed: ["that the Company borrow up to $500,000 from Canyon State Bank", that the Treasurer is authorized to sign the loan documents]
tabular_minutes:
  class: BOARD_RESOLUTION
  text: |
    Board Resolution
    Company	Falaj Cold Storage Ltd
    Meeting date	17/11/2025
    Director	Position	Attendance
    Hessa Al Nuaimi	Chair	Present
    Viktor Lindqvist	Director	Present (by video)
    Omar Siddiqui	Director	Absent
    No.	Motion	Result
    1	To open an account with Creek Commercial Bank	Carried
    2	To move the head office to Sharjah	Rejected
    3	To approve the accounts for 2024	Carried unanimously
  fields:
    companyName: Falaj Cold Storage Ltd
    meetingDate: "2025-11-17"
    attendees: [Hessa Al Nuaimi, Viktor Lindqvist]
    resolutionsPassed: [To open an account with Creek Commercial Bank, To approve the accounts for 2024]
german_minutes:
  class: BOARD_RESOLUTION
  text: |
    Niederschrift über die Sitzung des Aufsichtsrats der Isartal Optik AG
    am 14. Mai 2024 in München
    Anwesend:
    Dr. Beate Hollweck (Vorsitzende)
    Cem Aydin
    Entschuldigt:
    Rolf Zangl
    TOP 1 Jahresabschluss
    Beschluss: Der Jahresabschluss 2023 wird gebilligt.
    Abstimmung: 2 Ja, 0 Nein.
    TOP 2 Neubau
    Beschluss: Das Werk in Passau wird erweitert.
    Der Antrag wurde abgelehnt.
    TOP 3 Vorstand
    Der Aufsichtsrat beschließt einstimmig, Frau Ines Kolb zum Vorstand zu bestellen.
  fields:
    companyName: Isartal Optik AG
    meetingDate: "2024-05-14"
    attendees: [Beate Hollweck, Cem Aydin]
    resolutionsPassed: [Der Jahresabschluss 2023 wird gebilligt, Frau Ines Kolb zum Vorstand zu bestellen]
written_resolution:
  class: BOARD_RESOLUTION
  text: |
    WRITTEN RESOLUTIONS OF THE DIRECTORS
    Company Name: Tern Point Shipping Ltd
    Date: 3 February 2025
    Directors Present:
    - Anders Moe, Director
    - Ruth Adeyemi, Director
    The following resolutions were passed:
    1. BANK ACCOUNT
    That an account be opened with a licensed bank.
    2. SIGNATORY
    That Ruth Adeyemi may sign for the Company.
    Signed:
    Anders Moe
  fields:
    companyName: Tern Point Shipping Ltd
    meetingDate: "2025-02-03"
    attendees: [Anders Moe, Ruth Adeyemi]
    resolutionsPassed: [That an account be opened with a licensed bank, That Ruth Adeyemi may sign for the Company]
uk_statement:
  class: BANK_STATEMENT
  text: |
    Pennine & Dales Bank	Your statement
    MS H R OKAFOR	Sort code	40-11-62
    27 Tanners Row	Account number	71830264
    Hebden Bridge
    HX7 8PL
    1 March to 31 March 2025
    Date	Details	Paid out	Paid in	Balance
    1 Mar	Balance brought forward			120.00
    4 Mar	Rent	650.00		530.00 OD
    28 Mar	Wages		400.00	130.00 OD
    31 Mar	Balance carried forward			130.00 OD
    Pennine & Dales Bank plc is authorised by the regulator.
  fields: {accountHolder: H R OKAFOR, accountNumber: "71830264", bankName: Pennine & Dales Bank plc, statementPeriod: 2025-03-01/2025-03-31, closingBalance: "-130.00"}
german_statement:
  class: BANK_STATEMENT
  text: |
    Sparkasse Oberweser
    Sparkasse Oberweser · Markt 1 · 37671 Höxter
    Herrn
    Malte Wieczorek
    Lindenweg 12
    37688 Beverungen
    Kontoauszug 4/2024
    IBAN DE89 3704 0044 0532 0130 00	BIC WELADED1XXX
    Zeitraum: 01.04. - 30.04.2024
    Kontostand am 28.03.2024	1.200,50 H
    02.04.2024	Lastschrift Miete	1.450,00 S
    15.04.2024	Gutschrift	100,00 H
    Kontostand am 30.04.2024	149,50 S
  fields: {accountHolder: Malte Wieczorek, accountNumber: DE89 3704 0044 0532 0130 00, bankName: Sparkasse Oberweser, statementPeriod: 2024-04-01/2024-04-30, closingBalance: "-149.50"}
us_statement:
  class: BANK_STATEMENT
  text: |
    First Prairie Credit Union
    PO Box 880, Lincoln, NE 68501
    Business Checking Statement
    January 1, 2025 through January 31, 2025
    Account # 0044718820
    RIVERBEND FEED SUPPLY LLC
    4410 COUNTY ROAD 12
    SEWARD NE 68434
    Beginning balance	Deposits and credits	Total withdrawals	Ending balance
    $8,200.00	$3,000.00	$1,150.25	$10,049.75
  fields: {accountHolder: RIVERBEND FEED SUPPLY LLC, accountNumber: "0044718820", bankName: First Prairie Credit Union, statementPeriod: 2025-01-01/2025-01-31, closingBalance: "10049.75"}
uk_tenancy:
  class: LEASE_AGREEMENT
  text: |
    ASSURED SHORTHOLD TENANCY AGREEMENT
    Dated 20 August 2024
    PARTIES
    (1) Margaret Ellen Voss of 9 Abbey Close, York YO1 7HH (the "Landlord");
    (2) Kofi Mensah and Alice Thornbury, both of 2 Station Road, Selby YO8 4PL (together the "Tenant"); and
    (3) Peter Thornbury (the "Guarantor").
    1. The Landlord lets to the Tenant the dwelling known as Flat 3, 41 Bishop Street, York YO23 1JH.
    2. The tenancy is for a fixed term of twelve months from and including 1 September 2024 to and including 31 August 2025.
    3. The Tenant may end it on or after 1 March 2025.
    4. A deposit of £1,326.00 is held. The rent is £1,150.00 per calendar month.
  fields: {lessor: Margaret Ellen Voss, lessee: Kofi Mensah and Alice Thornbury, propertyAddress: "Flat 3, 41 Bishop Street, York YO23 1JH", leaseStart: "2024-09-01", leaseEnd: "2025-08-31", monthlyRent: "1150.00"}
commercial_lease:
  class: LEASE_AGREEMENT
  text: |
    LEASE
    Particulars
    Landlord	Quayside Estates (Bristol) Limited (company number 08112233) whose registered office is at 1 Corn Street, Bristol BS1 1HT
    Tenant	Mole & Badger Coffee Ltd
    Premises	Unit 7, Albion Dockyard, Bristol BS1 6UT
    Term	Five years commencing on 25 March 2024 and expiring on 24 March 2029
    Rent Commencement Date	24 June 2024
    Rent	£30,000 per annum, exclusive of VAT, payable quarterly in advance
    Service charge	£400 per month
  fields: {lessor: Quayside Estates (Bristol) Limited, lessee: Mole & Badger Coffee Ltd, propertyAddress: "Unit 7, Albion Dockyard, Bristol BS1 6UT", leaseStart: "2024-03-25", leaseEnd: "2029-03-24", monthlyRent: "2500.00"}
german_lease:
  class: LEASE_AGREEMENT
  text: |
    Gewerbemietvertrag
    Zwischen der Hansa Grund GmbH & Co. KG, Deichstraße 8, 20459 Hamburg (nachfolgend „Vermieter“) und
    Herrn Tarek Özdemir, Kleiner Kamp 3, 22111 Hamburg (nachfolgend „Mieter“) wird folgender Vertrag geschlossen:
    § 1 Mietgegenstand
    Vermietet werden die Ladenräume im Erdgeschoss, Eppendorfer Weg 112, 20259 Hamburg.
    § 2 Mietzeit
    Das Mietverhältnis beginnt am 1. Juli 2023 und endet am 30. Juni 2028. Der Mieter kann es bis zum 30. Juni 2033 verlängern.
    § 3 Miete
    Die monatliche Miete beträgt 2.400,00 EUR zuzüglich einer Vorauszahlung von 380,00 EUR. Die Gesamtmiete beträgt 2.780,00 EUR.
  fields: {lessor: Hansa Grund GmbH & Co. KG, lessee: Tarek Özdemir, propertyAddress: "Eppendorfer Weg 112, 20259 Hamburg", leaseStart: "2023-07-01", leaseEnd: "2028-06-30", monthlyRent: "2400.00"}
arabic_lease:
  class: LEASE_AGREEMENT
  text: |
    عقد إيجار
    اسم المؤجر: خالد سالم المنصوري
    اسم المستأجر: ليلى حسن عمر
    العين المؤجرة: شقة 12، برج النخيل، شارع الكورنيش، الشارقة
    مدة العقد: من 01/02/2025 إلى 31/01/2026
    الإيجار السنوي: 60,000 درهم
  fields: {lessor: خالد سالم المنصوري, lessee: ليلى حسن عمر, propertyAddress: "شقة 12، برج النخيل، شارع الكورنيش، الشارقة", leaseStart: "2025-02-01", leaseEnd: "2026-01-31", monthlyRent: "5000.00"}
uk_bill:
  class: UTILITY_BILL
  text: |
    Brightwell Energy
    Mr Owen Pritchard	Account number: 8800 1122 33
    14 Heol Isaf	Bill date: 6 February 2025
    Cardiff
    CF15 8AF
    Your gas and electricity bill
    Supply address: 2 Harbour View, Penarth CF64 1TQ
    Balance on your last bill	£88.10
    Payment received	-£60.00
    Charges for 412 kWh	£143.22
    Please pay £171.32 by 20 February 2025
  fields: {accountHolder: Owen Pritchard, address: "2 Harbour View, Penarth CF64 1TQ", provider: Brightwell Energy, billDate: "2025-02-06", amount: "171.32"}
german_bill:
  class: UTILITY_BILL
  text: |
    Stadtwerke Mühlbach GmbH · Werkstraße 2 · 79100 Freiburg
    Frau
    Annika Seidl
    Rosenweg 5a
    79104 Freiburg
    Kundennummer 440021
    Freiburg, 17.01.2025
    Ihre Jahresabrechnung Strom 2024
    Sehr geehrte Frau Seidl,
    Verbrauch	2.310 kWh
    Rechnungsbetrag brutto	912,40 €
    abzüglich geleisteter Abschläge	-840,00 €
    Nachzahlung	72,40 €
    Ihr neuer Abschlag beträgt 78,00 €.
  fields: {accountHolder: Annika Seidl, address: "Rosenweg 5a, 79104 Freiburg", provider: Stadtwerke Mühlbach GmbH, billDate: "2025-01-17", amount: "72.40"}
us_bill:
  class: UTILITY_BILL
  text: |
    CITY OF ELK RIDGE WATER DEPARTMENT
    Customer	Service Address	Statement Date	Due Date
    Dolores Quintana	88 Juniper Ct, Elk Ridge, UT 84651	03/04/2025	03/25/2025
    Meter reading	Usage
    4471	9
    Previous amount due	$61.00
    Current charges	$58.40
    TOTAL DUE BY 03/25/2025	$119.40
    Amount due after 03/25/2025	$125.37
  fields: {accountHolder: Dolores Quintana, address: "88 Juniper Ct, Elk Ridge, UT 84651", provider: CITY OF ELK RIDGE WATER DEPARTMENT, billDate: "2025-03-04", amount: "119.40"}
emirates_front:
  class: EMIRATES_ID
  text: |
    UNITED ARAB EMIRATES	الإمارات العربية المتحدة
    Resident Identity Card	بطاقة هوية مقيم
    ID Number / رقم الهوية
    784-1988-4471920-7
    الاسم: نادية سمير خوري
    Name: Nadia Samir Khoury
    Date of Birth:	09/02/1988	تاريخ الميلاد
    Nationality: Lebanon	الجنسية: لبنان
    Issuing Date / تاريخ الإصدار
    04/05/2024
    Expiry Date / تاريخ الانتهاء
    03/05/2026
  fields: {idNumber: 784-1988-4471920-7, nameAr: نادية سمير خوري, nameEn: Nadia Samir Khoury, nationality: Lebanon, dateOfBirth: "1988-02-09", expiryDate: "2026-05-03"}
driving_licence:
  class: GENERIC_KYC
  text: |
    DRIVER LICENSE
    Licence number: R4402918
    Surname: Calloway
    Given names: June Marie
    Date of birth: 14 July 1979
    Expires: 14 July 2029
  fields: {fullName: June Marie Calloway, documentNumber: R4402918, dateOfBirth: "1979-07-14", expiryDate: "2029-07-14", nationality: null}
letter_about_a_lease:
  class: GENERIC_LEGAL
  text: |
    Dear Ms Voss
    Re: Tenancy agreement for 41 Bishop Street
    As landlord you may keep the deposit if the tenant leaves the premises owing rent of £1,150 per month.
  fields: {}
notice_under_a_lease:
  class: GENERIC_LEGAL
  text: |
    Kündigung des Gewerbemietvertrags
    Sehr geehrter Herr Özdemir,
    namens des Vermieters kündigen wir das Mietverhältnis, weil Sie als Mieter Miete, Nebenkosten und Kaution schulden.
  fields: {}
indian_certificate:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    GOVERNMENT OF INDIA
    MINISTRY OF CORPORATE AFFAIRS
    Certificate of Incorporation
    I hereby certify that NEEMRANA SOLAR WORKS PRIVATE LIMITED is incorporated on this Eleventh day of
    January Two thousand twenty-one under the Companies Act, 2013 (18 of 2013) and that the company is limited by shares.
    The Corporate Identity Number of the company is U40106RJ2021PTC073311.
    The Permanent Account Number (PAN) of the company is AAHCN4410Q.
    Given under my hand at Manesar this Twelfth day of January Two thousand twenty-one.
    Mailing Address as per record available in Registrar of Companies office:
    NEEMRANA SOLAR WORKS PRIVATE LIMITED
    Plot 44, Sitapura Industrial Area, Jaipur, Rajasthan 302022
  fields: {companyName: NEEMRANA SOLAR WORKS PRIVATE LIMITED, companyNumber: U40106RJ2021PTC073311, incorporationDate: "2021-01-11", jurisdiction: INDIA, registeredAddress: "Plot 44, Sitapura Industrial Area, Jaipur, Rajasthan 302022"}
plain_spoken_certificate:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Registrar of Corporate Affairs
    Territory of the British Virgin Islands
    Let it be known that, all the requirements of the Act having been met,
    Pelorus Rock Holdings Ltd.
    came into existence as a company limited by shares on 2 May 2017 and stands in the register as
    No. 1944021. It keeps its office at Wickham Chambers, PO Box 71, Road Town, Tortola.
    Sealed on 9 October 2023.
  fields: {companyName: Pelorus Rock Holdings Ltd., companyNumber: "1944021", incorporationDate: "2017-05-02", jurisdiction: British Virgin Islands, registeredAddress: "Wickham Chambers, PO Box 71, Road Town, Tortola"}
german_notice_of_entry:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Amtsgericht Ulm
    Registergericht
    Mitteilung über die Eintragung
    Ulm, 20.06.2022
    In das Handelsregister wurde am 17.06.2022 unter HRB 744120 neu eingetragen:
    Albblick Software UG (haftungsbeschränkt), Sitz Ulm, Hafengasse 9, 89073 Ulm.
    Gesellschaftsvertrag vom 30.05.2022. Stammkapital: 2.000,00 EUR.
  fields: {companyName: Albblick Software UG (haftungsbeschränkt), companyNumber: HRB 744120, incorporationDate: "2022-06-17", jurisdiction: Amtsgericht Ulm, registeredAddress: "Hafengasse 9, 89073 Ulm"}
indian_memorandum:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    MEMORANDUM OF ASSOCIATION
    I. The name of the Company is KONKAN COIR EXPORTS PRIVATE LIMITED.
    II. The registered office will be situated in the State of Goa.
    III. (A) The objects to be pursued by the Company on its incorporation are:
    1. To spin, weave and export coir.
    2. To grow coconuts.
    (B) Matters which are necessary for furtherance of the objects are:
    1. To open bank accounts.
    IV. The liability of the members is limited.
    V. The authorised share capital is Rs. 15,00,000/- divided into 1,50,000 equity shares of Rs. 10/- each.
    We, the several persons whose names are subscribed, are desirous of being formed into a company.
    Sl.	Name, address and occupation of subscriber	Shares	Witness
    1	Leela Naik, D/o Suresh Naik, 4 Church Road, Margao, Business	6,000	Anil Kamat
    2	Francis D'Souza, S/o Peter D'Souza, Panaji, Engineer	4,000
    Total	10,000
  fields: {companyName: KONKAN COIR EXPORTS PRIVATE LIMITED, subscribers: [Leela Naik, Francis D'Souza], shareCapital: "1500000", objectsClause: "To spin, weave and export coir; To grow coconuts"}
narrative_memorandum:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Memorandum of Association
    Alder Quay Studios Ltd
    What the company is for
    The company is formed to design and build stage sets.
    Shares
    It starts with a capital of US$40,000, made up of 400 shares of US$100 each, of which US$10,000 is paid.
    Who founds it
    Noor Rahimi takes 300 shares and Bastian Kroll takes 100 shares.
    Witnessed by Helen Marsh
  fields: {companyName: Alder Quay Studios Ltd, subscribers: [Noor Rahimi, Bastian Kroll], shareCapital: "40000", objectsClause: to design and build stage sets}
written_consent:
  class: BOARD_RESOLUTION
  text: |
    ACTION BY UNANIMOUS WRITTEN CONSENT OF THE BOARD OF DIRECTORS
    Tidewater Kilns, Inc.
    The undersigned, being all of the directors, adopt the following resolutions effective as of April 2, 2025:
    Option plan
    WHEREAS the plan adopted on June 1, 2020 is exhausted;
    RESOLVED, that the plan is increased by 90,000 shares.
    Officers
    RESOLVED, that Lena Ortiz is elected Treasurer.
    /s/ Carl Ames	April 1, 2025
  fields: {companyName: "Tidewater Kilns, Inc.", meetingDate: "2025-04-02", attendees: null, resolutionsPassed: ["that the plan is increased by 90,000 shares", that Lena Ortiz is elected Treasurer]}
narrative_minutes:
  class: BOARD_RESOLUTION
  text: |
    Coral Stair Fund Ltd.
    Record of the directors' meeting
    The directors met by telephone on 5 June 2025. Imogen Tate took the chair, and Rafael Duarte and
    Sunil Perera joined the call. Beth Ogilvie sent her apologies.
    1. The accounts for 2024 were approved.
    2. The directors agreed to suspend redemptions until 30 September 2025.
    3. A proposal to change the auditor was put off to the next meeting.
  fields: {companyName: Coral Stair Fund Ltd., meetingDate: "2025-06-05", attendees: [Imogen Tate, Rafael Duarte, Sunil Perera], resolutionsPassed: [The accounts for 2024 were approved, to suspend redemptions until 30 September 2025]}
indian_statement:
  class: BANK_STATEMENT
  text: |
    Malwa Co-operative Bank Ltd.
    Name	:	M/S RATLAM SEED TRADERS	Branch	:	Station Road
    A/c No	:	004410200098812	IFSC	:	MLWA0000044
    Transactions for the period 01-06-2025 to 30-06-2025
    Date	Narration	Withdrawal	Deposit	Balance
    01-06-2025	B/F			2,10,000.00 Cr
    09-06-2025	NEFT	60,000.00		1,50,000.00 Cr
    21-06-2025	Cash		5,500.00	1,55,500.00 Cr
  fields: {accountHolder: RATLAM SEED TRADERS, accountNumber: "004410200098812", bankName: Malwa Co-operative Bank Ltd., statementPeriod: 2025-06-01/2025-06-30, closingBalance: "155500.00"}
app_statement:
  class: BANK_STATEMENT
  text: |
    Juniper
    Your money in May
    Esther Lindo
    8 Foundry Mews, Derby DE1 3QT
    Sort code 04-99-10 · Account 55021847
    Covers 1 - 31 May 2025
    You started with £310.20
    02 May	Grocer	-42.10
    19 May	Salary	+1,900.00
    You finished with £2,168.10
    Juniper Bank Limited is registered in England.
  fields: {accountHolder: Esther Lindo, accountNumber: "55021847", bankName: Juniper Bank Limited, statementPeriod: 2025-05-01/2025-05-31, closingBalance: "2168.10"}
leave_and_licence:
  class: LEASE_AGREEMENT
  text: |
    LEAVE AND LICENCE AGREEMENT
    This agreement is made at Pune on 28 March 2025 BETWEEN Shri Madhav Gokhale, aged 61, residing at 7 Prabhat Road, Pune 411004,
    hereinafter called the LICENSOR, AND Smt. Farah Contractor, aged 34, residing at 19 Hill Road, Mumbai 400050,
    hereinafter called the LICENSEE.
    1. The licence is for eleven months with effect from 01/04/2025 up to 28/02/2026.
    2. The Licensee shall pay a licence fee of Rs. 32,000/- per month and a refundable deposit of Rs. 1,50,000/-.
    SCHEDULE
    Flat No. 502, Gulmohar Residency, Baner Road, Pune 411045
  fields: {lessor: Madhav Gokhale, lessee: Farah Contractor, propertyAddress: "Flat No. 502, Gulmohar Residency, Baner Road, Pune 411045", leaseStart: "2025-04-01", leaseEnd: "2026-02-28", monthlyRent: "32000"}
plain_spoken_tenancy:
  class: LEASE_AGREEMENT
  text: |
    Tenancy Agreement
    Signed on 2 June 2025
    Mrs Wong Siew Mei lets her flat to Mr Daniel Achterberg, who now lives at 5 Kent Vale, Singapore 119001.
    The flat is 21 Marine Crescent #09-114, Singapore 440021.
    He may move in on 15 June 2025 and must hand back the keys by 14 June 2027.
    Each month he pays S$3,900 in rent, and he has left S$7,800 as a deposit.
  fields: {lessor: Wong Siew Mei, lessee: Daniel Achterberg, propertyAddress: "21 Marine Crescent #09-114, Singapore 440021", leaseStart: "2025-06-15", leaseEnd: "2027-06-14", monthlyRent: "3900"}
plain_spoken_bill:
  class: UTILITY_BILL
  text: |
    Fenland Water
    Miss Carys Bell
    3 Drove End
    Ely CB7 4AA
    12 September 2025
    Hello Miss Bell, here is what you owe for the last six months.
    You used 41 cubic metres.
    Fresh water	£96.40
    Used water	£88.00
    Already paid	-£120.00
    We'll take £64.40 by Direct Debit on 1 October 2025.
  fields: {accountHolder: Carys Bell, address: "3 Drove End, Ely CB7 4AA", provider: Fenland Water, billDate: "2025-09-12", amount: "64.40"}
telephone_bill:
  class: UTILITY_BILL
  text: |
    Funkwelle Telekommunikation GmbH
    Herr Piet Harms	Rechnungsnummer	77120
    Deichweg 1	Datum	03.03.2025
    26721 Emden
    Ihre Rechnung für Februar
    Grundpreis Glasfaser	39,90 €
    Gutschrift	-5,00 €
    Den Betrag von 34,90 € buchen wir am 10.03.2025 von Ihrem Konto ab.
  fields: {accountHolder: Piet Harms, address: "Deichweg 1, 26721 Emden", provider: Funkwelle Telekommunikation GmbH, billDate: "2025-03-03", amount: "34.90"}
scottish_certificate:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    FILE COPY
    CERTIFICATE OF INCORPORATION ON RE-REGISTRATION
    OF A PRIVATE COMPANY AS A PUBLIC COMPANY
    Company No. SC551902
    The Registrar of Companies for Scotland certifies that the company formerly called Glenmarrow Mills Limited,
    which has been on the register since 8 December 2016, is now a public company named
    GLENMARROW TEXTILES PLC
    Given at Edinburgh on 4 July 2024
  fields: {companyName: GLENMARROW TEXTILES PLC, companyNumber: SC551902, incorporationDate: "2016-12-08", jurisdiction: Scotland, registeredAddress: null}
good_standing:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Delaware
    The First State
    I, THE SECRETARY OF STATE OF THE STATE OF DELAWARE, DO HEREBY CERTIFY THE ATTACHED IS A TRUE AND
    CORRECT COPY OF THE CERTIFICATE OF FORMATION OF "OSPREY LANE PARTNERS LLC", FILED IN THIS OFFICE ON THE
    TWENTY-THIRD DAY OF OCTOBER, A.D. 2018, AT 2:15 O'CLOCK P.M.
    7114409 8100	Authentication: 203771945
    SR# 20187300112	Date: 10-24-18
  fields: {companyName: OSPREY LANE PARTNERS LLC, incorporationDate: "2018-10-23", jurisdiction: DELAWARE}
register_columns:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Amtsgericht Bremen	Abteilung B	HRB 38110 HB
    Aktueller Ausdruck aus dem Handelsregister
    Firma	Sitz, Geschäftsanschrift	Eingetragen am
    Weserlot Reederei GmbH	Bremen, Schlachte 30, 28195 Bremen	11.08.2015
    Geschäftsführer: Hauke Tietjen, geb. 02.02.1971
    Abruf am 09.09.2025
  fields: {companyName: Weserlot Reederei GmbH, companyNumber: HRB 38110, incorporationDate: "2015-08-11", registeredAddress: "Bremen, Schlachte 30, 28195 Bremen"}
exempted_memorandum:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    THE COMPANIES ACT (AS REVISED)
    MEMORANDUM OF ASSOCIATION OF
    BLUE IGUANA CAPITAL LTD.
    1 The name of the Company is Blue Iguana Capital Ltd.
    2 The Registered Office of the Company shall be at the offices of Harbour Corporate Services Limited, Grand Cayman.
    3 The objects for which the Company is established are unrestricted and the Company shall have full power
    to carry out any object not prohibited by law.
    4 The liability of each Member is limited to the amount unpaid on such Member's shares.
    5 The share capital of the Company is US$50,000 divided into 5,000,000 shares of a par value of US$0.01 each.
    The undersigned wishes to form a company and agrees to take one share.
    Dated this 3rd day of March 2020
    Signature and Address of Subscriber	Number of Shares Taken
    Harbour Nominees Ltd.	One
    PO Box 309, Grand Cayman
    acting by:
    Tanya Bodden
    Witness to the above signature
    Carl Ritch
  fields: {companyName: BLUE IGUANA CAPITAL LTD., subscribers: [Harbour Nominees Ltd.], shareCapital: "50000", objectsClause: unrestricted and the Company shall have full power to carry out any object not prohibited by law}
model_articles:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Satzung der Kranich Pflegedienst UG (haftungsbeschränkt)
    1. Zweck
    Die Gesellschaft betreibt einen ambulanten Pflegedienst.
    2. Kapital
    Das Stammkapital beläuft sich auf fünftausend Euro.
    Gesellschafter	Geschäftsanteil	Nennbetrag
    Sabine Rehm	Nr. 1	3.000 €
    Goran Petrović	Nr. 2	2.000 €
    3. Geschäftsjahr
    Geschäftsjahr ist das Kalenderjahr.
  fields: {companyName: Kranich Pflegedienst UG (haftungsbeschränkt), subscribers: [Sabine Rehm, Goran Petrović], shareCapital: "5000", objectsClause: Die Gesellschaft betreibt einen ambulanten Pflegedienst}
terse_minutes:
  class: BOARD_RESOLUTION
  text: |
    Sandgrouse Labs Limited
    Board meeting, Tuesday 11 February 2025, Abu Dhabi
    In the room: Maha Al Junaibi, Tom Reddy
    By video: Ingrid Solheim
    Not attending: Karim Fakhoury
    Decisions
    (a) The budget for 2025 is adopted.
    (b) Tom Reddy is to sign the office lease.
    Not decided
    (c) Whether to open a branch in Riyadh.
    Next meeting: 13 May 2025
  fields: {companyName: Sandgrouse Labs Limited, meetingDate: "2025-02-11", attendees: [Maha Al Junaibi, Tom Reddy, Ingrid Solheim], resolutionsPassed: [The budget for 2025 is adopted, Tom Reddy is to sign the office lease]}
seconded_motions:
  class: BOARD_RESOLUTION
  text: |
    Prairie Light Cooperative, Inc.
    Minutes of the Regular Meeting of Directors
    October 14, 2025
    Roll call showed present: J. Harlan Voigt, Denise Kuhl and Ramon Silva; absent: Patty Eck.
    Kuhl moved, Silva seconded, to buy a bucket truck for $148,000. Motion carried 3-0.
    Silva moved to raise the meeting fee. The motion died for lack of a second.
    On motion duly made and carried, the board approved the 2026 budget.
  fields: {companyName: "Prairie Light Cooperative, Inc.", meetingDate: "2025-10-14", attendees: [J. Harlan Voigt, Denise Kuhl, Ramon Silva], resolutionsPassed: ["to buy a bucket truck for $148,000", "On motion duly made and carried, the board approved the 2026 budget"]}
shareholder_resolution:
  class: BOARD_RESOLUTION
  text: |
    Gesellschafterbeschluss
    Wir, die Gesellschafter der Moorland Torfwerk GmbH mit Sitz in Vechta, halten unter Verzicht auf alle Formen und
    Fristen eine Gesellschafterversammlung ab und beschließen, was folgt:
    1. Herr Jens Ahlers wird als Geschäftsführer abberufen.
    2. Ihm wird Entlastung erteilt.
    Weitere Beschlüsse wurden nicht gefasst.
    Vechta, den 05.03.2025
  fields: {companyName: Moorland Torfwerk GmbH, meetingDate: "2025-03-05", resolutionsPassed: [Herr Jens Ahlers wird als Geschäftsführer abberufen, Ihm wird Entlastung erteilt]}
joint_statement:
  class: BANK_STATEMENT
  text: |
    Straits Harbour Bank	Page 1 of 2
    MDM LEE SOO KHENG
    BLK 12 TOA PAYOH LOR 7 #04-221	Savings account 120-99031-4
    SINGAPORE 310012	As at 30 Apr 2025
    Details of your transactions from 1 Apr 2025 to 30 Apr 2025
    Date	Details	Withdrawal	Deposit	Balance
    Balance Brought Forward	4,000.00
    03 Apr	Cash	200.00	3,800.00
    Balance Carried Forward	3,800.00
    Balance Brought Forward	3,800.00
    30 Apr	Interest	0.16	3,800.16
    Total	200.00	0.16
    Balance Carried Forward	3,800.16
  fields: {accountHolder: LEE SOO KHENG, accountNumber: 120-99031-4, bankName: Straits Harbour Bank, statementPeriod: 2025-04-01/2025-04-30, closingBalance: "3800.16"}
boxed_statement:
  class: BANK_STATEMENT
  text: |
    Current account statement
    Held by	Sort code	Number
    Thistle & Thorn Florists Ltd	83-10-22	00417733
    From	To
    06/01/2025	05/02/2025
    Start balance	£2,010.00
    Money in	£900.00
    Money out	£3,400.50
    End balance	£490.50 overdrawn
    Issued by Caledon Mutual Building Society, 1 George Street, Perth PH1 5JY.
  fields: {accountHolder: Thistle & Thorn Florists Ltd, accountNumber: "00417733", bankName: Caledon Mutual Building Society, statementPeriod: 2025-01-06/2025-02-05, closingBalance: "-490.50"}
deed_of_lease:
  class: LEASE_AGREEMENT
  text: |
    DATED 2 OCTOBER 2023
    (1) WHARFEDALE PROPERTY TRUST LIMITED
    (2) NIMBLE CYCLES LLP
    LEASE of Ground Floor, 18 Kirkgate, Ripon HG4 9ZZ
    THIS LEASE is made between WHARFEDALE PROPERTY TRUST LIMITED (Landlord) and NIMBLE CYCLES LLP (Tenant).
    "Annual Rent" means £19,800 a year, payable by equal quarterly instalments of £4,950.
    "Break Date" means 28 September 2026.
    "Contractual Term" means six years beginning on, and including, 29 September 2023 and ending on, and including, 28 September 2029.
  fields: {lessor: WHARFEDALE PROPERTY TRUST LIMITED, lessee: NIMBLE CYCLES LLP, propertyAddress: "Ground Floor, 18 Kirkgate, Ripon HG4 9ZZ", leaseStart: "2023-09-29", leaseEnd: "2029-09-28", monthlyRent: "1650.00"}
german_form_lease:
  class: LEASE_AGREEMENT
  text: |
    Wohnungsmietvertrag
    Vermieter	Mieter
    Eheleute Karl und Rita Obst	Svenja Marquardt
    Talstraße 4, 01099 Dresden	Bergweg 2, 09111 Chemnitz
    Wohnung: Louisenstraße 61, 2. OG rechts, 01099 Dresden
    Die Mietzeit läuft vom 01.03.2025 bis zum 28.02.2027.
    Die Miete beträgt monatlich 910,00 €; darin sind 190,00 € Nebenkosten enthalten. Auf die Grundmiete entfallen 720,00 €.
  fields: {lessor: Karl und Rita Obst, lessee: Svenja Marquardt, propertyAddress: "Louisenstraße 61, 2. OG rechts, 01099 Dresden", leaseStart: "2025-03-01", leaseEnd: "2027-02-28", monthlyRent: "720.00"}
gulf_bill:
  class: UTILITY_BILL
  text: |
    Northern Emirates Electricity & Water Authority	هيئة الكهرباء والماء
    Green Bill	Invoice 100244871
    Issue Date: 08/07/2025	Account 2041188730
    HANEEN TRADING FZE
    Warehouse 6, Al Hamra Industrial Zone
    Ras Al Khaimah
    Electricity	3,210 kWh	1,219.80
    Water	14 m3	140.00
    Previous balance	200.00
    Total to be settled by 22/07/2025	AED 1,559.80
  fields: {accountHolder: HANEEN TRADING FZE, address: "Warehouse 6, Al Hamra Industrial Zone, Ras Al Khaimah", provider: Northern Emirates Electricity & Water Authority, billDate: "2025-07-08", amount: "1559.80"}
budget_bill:
  class: UTILITY_BILL
  text: |
    Bayline Gas & Light Co.	Mailed Nov 6, 2025
    Service for MARCUS T HOLLOWAY at 310 Gull Point Rd, Lewes, DE 19958
    You used 62 therms. Your actual charges are $131.08.
    Because you are on Budget Billing, your payment this month is $96.00, due Nov 27, 2025.
    After that date pay $97.44.
  fields: {accountHolder: MARCUS T HOLLOWAY, address: "310 Gull Point Rd, Lewes, DE 19958", provider: Bayline Gas & Light Co., billDate: "2025-11-06", amount: "96.00"}
emirates_back:
  class: EMIRATES_ID
  text: |
    Card Number
    104471920
    Date of Birth	Expiry Date	Sex
    09/02/1988	03/05/2026	F
    Nationality	Name
    Lebanon	Nadia Samir Khoury
    ID Number 784-1988-4471920-7
  fields: {nameEn: Nadia Samir Khoury, nationality: Lebanon, dateOfBirth: "1988-02-09", expiryDate: "2026-05-03"}
fee_note:
  class: GENERIC_LEGAL
  text: |
    Marsh & Reed LLP
    Invoice 2291
    Bill date: 3 March 2025	Due date: 2 April 2025
    Advice on share purchase	4,000.00
    VAT	800.00
    Amount due	4,800.00
    Please pay to our account, sort code 20-00-11.
  fields: {}
irish:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Number 688120
    Certificate of Incorporation
    I hereby certify that
    SLANEY VALLEY CREAMERY DESIGNATED ACTIVITY COMPANY
    is this day incorporated under the Companies Act 2014.
    Given under my hand at Dublin, this Friday, the 12th day of February, 2021
    for Registrar of Companies
  fields: {companyName: SLANEY VALLEY CREAMERY DESIGNATED ACTIVITY COMPANY, companyNumber: "688120", incorporationDate: "2021-02-12"}
uk_with_cover:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Certificate of Incorporation
    13377012
    A private company limited by shares has today been entered in the register for England and Wales under the name
    Quill & Compass Travel Ltd
    Issued at Cardiff, 7 May 2021
    Presented by Brisk Filings Ltd, 71 Shelton Street, London WC2H 9JQ
    Registered office on incorporation: 5 Minster Yard, Lincoln LN2 1PJ
  fields: {companyName: Quill & Compass Travel Ltd, companyNumber: "13377012", incorporationDate: "2021-05-07", jurisdiction: England and Wales, registeredAddress: "5 Minster Yard, Lincoln LN2 1PJ"}
chronological:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Amtsgericht Fürth	HRB 17702
    Chronologischer Auszug
    Nr.	Firma, Sitz	Stammkapital	Tag der Eintragung
    1	Vorrat 114 GmbH, Fürth	25.000,00 EUR	03.02.2020
    2	Firma geändert, nun: Regnitz Solar GmbH	04.09.2020
    Geschäftsanschrift: Hafenstraße 51, 90768 Fürth
    Handelsregister B, Abruf vom 01.10.2025
  fields: {companyName: Regnitz Solar GmbH, companyNumber: HRB 17702, incorporationDate: "2020-02-03", jurisdiction: Amtsgericht Fürth, registeredAddress: "Hafenstraße 51, 90768 Fürth"}
moa_table:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Memorandum of Association	عقد التأسيس
    Trade name	Khor Lagoon Foodstuff Trading LLC	الاسم التجاري
    Activities	Wholesale of dates, nuts and dried fruit	الأنشطة
    Capital	AED 150,000	رأس المال
    Partner	Nationality	Shares	Value
    Khalifa Rashid Al Zaabi	UAE	51	76,500
    Meera Pillai	India	49	73,500
    Manager	Joseph Pillai
    Notary Public: Salem Al Marri
  fields: {companyName: Khor Lagoon Foodstuff Trading LLC, subscribers: [Khalifa Rashid Al Zaabi, Meera Pillai], shareCapital: "150000", objectsClause: "Wholesale of dates, nuts and dried fruit"}
moa_prose:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    MEMORANDUM OF ASSOCIATION
    1. The company is to be known as Harmattan Cocoa Limited.
    2. It will carry on the business of buying, drying and exporting cocoa.
    3. Its capital is GBP 10,000 in 10,000 shares of GBP 1.
    We, Abena Owusu of 4 Ring Road, Accra, trader, and Felix Grant of 9 Park Row, Leeds, broker, wish to be formed into a company and take 600 and 400 shares respectively.
    Signed before Joan Teller, solicitor.
  fields: {companyName: Harmattan Cocoa Limited, subscribers: [Abena Owusu, Felix Grant], shareCapital: "10000", objectsClause: "buying, drying and exporting cocoa"}
minutes_twocol:
  class: BOARD_RESOLUTION
  text: |
    ORMSBY TILE COMPANY LIMITED (the Company)
    Company number 04410988
    Minutes of a board meeting
    When	Monday 9 June 2025, 2 pm
    Present	Apologies
    Gwen Hartley (chair)	Piers Loxley
    Sanjay Mistry
    Item	Discussion	Outcome
    Kiln	Quotes were compared.	Agreed: to order a kiln from Slipware for £41,000.
    Pay	A rise of 6% was proposed.	Not agreed.
    Bank	The facility expires in July.	Agreed: to renew the overdraft at £75,000.
  fields: {companyName: ORMSBY TILE COMPANY LIMITED, meetingDate: "2025-06-09", attendees: [Gwen Hartley, Sanjay Mistry], resolutionsPassed: ["to order a kiln from Slipware for £41,000", "to renew the overdraft at £75,000"]}
resolution_numbered:
  class: BOARD_RESOLUTION
  text: |
    Mangrove Pay Limited	قرار مجلس الإدارة
    Resolutions of the Board
    On 18/03/2025 the Board, consisting of Aisha Darwish and Mark Feld, met at the registered office and by a show of hands decided:
    First: To open a branch in Al Ain.
    Second: To appoint Mr Yousef Amin as its manager.
    The third item, a bonus scheme, did not win a majority.
  fields: {companyName: Mangrove Pay Limited, meetingDate: "2025-03-18", attendees: [Aisha Darwish, Mark Feld], resolutionsPassed: [To open a branch in Al Ain, To appoint Mr Yousef Amin as its manager]}
vorstand:
  class: BOARD_RESOLUTION
  text: |
    Elbtal Glas AG
    Vorstandssitzung
    Protokoll Nr. 7/2025
    Ort, Zeit: Pirna, 22.07.2025, 9:00 Uhr
    Teilnehmer: Dr. Uta Lehnert (Vorsitz), Falk Nowak; entschuldigt: Ina Roth
    1. Der Vorstand genehmigt den Kauf einer Schneidanlage. (einstimmig angenommen)
    2. Der Standort Riesa wird geschlossen. (abgelehnt)
    3. Herrn Tim Voß wird Handlungsvollmacht erteilt. (angenommen)
  fields: {companyName: Elbtal Glas AG, meetingDate: "2025-07-22", attendees: [Uta Lehnert, Falk Nowak], resolutionsPassed: [Der Vorstand genehmigt den Kauf einer Schneidanlage, Herrn Tim Voß wird Handlungsvollmacht erteilt]}
statement_side:
  class: BANK_STATEMENT
  text: |
    Wexcombe	Statement 41
    The Directors	Account name	Harrow Lane Dental Ltd
    Harrow Lane Dental Ltd	Account	30917755
    2 Harrow Lane	Sort code	60-99-14
    Reading RG1 4AB	Issued	02/05/2025
    At a glance: 01 Apr 2025 – 30 Apr 2025
    Balance on 1 Apr	£5,000.00
    Balance on 30 Apr	£4,210.33
    03 Apr	Supplies	789.67	4,210.33
    Wexcombe is a trading name of Wexcombe Bank plc.
  fields: {accountHolder: Harrow Lane Dental Ltd, accountNumber: "30917755", bankName: Wexcombe Bank plc, statementPeriod: 2025-04-01/2025-04-30, closingBalance: "4210.33"}
auszug:
  class: BANK_STATEMENT
  text: |
    Nordkasse Direkt AG
    Finanzübersicht März 2025
    Konto-Nr. 7700123400 · Inhaberin: Jana Feldt
    Anfangsbestand 01.03.2025	+ 800,00 €
    05.03.2025	Miete	- 650,00 €
    28.03.2025	Gehalt	+ 2.100,00 €
    Endbestand 31.03.2025	+ 2.250,00 €
  fields: {accountHolder: Jana Feldt, accountNumber: "7700123400", bankName: Nordkasse Direkt AG, statementPeriod: 2025-03-01/2025-03-31, closingBalance: "2250.00"}
lease_letter:
  class: LEASE_AGREEMENT
  text: |
    Residential Rental Agreement
    1. Parties. Gordon and Elaine Pratt ("Owners") rent to Nia Jefferson ("Resident") the house at 77 Cedar Hollow Drive, Dover, DE 19904.
    2. The agreement runs 8/1/2025 through 7/31/2026.
    3. Total rent for the term is $21,600, payable in monthly installments of $1,800. Pet rent is $35 per month.
    4. Payments go to 12 Loockerman Street, Dover, DE 19901.
  fields: {lessor: Gordon and Elaine Pratt, lessee: Nia Jefferson, propertyAddress: "77 Cedar Hollow Drive, Dover, DE 19904", leaseStart: "2025-08-01", leaseEnd: "2026-07-31", monthlyRent: "1800"}
lease_sg:
  class: LEASE_AGREEMENT
  text: |
    AN AGREEMENT made the 3rd day of January 2025 Between
    BANYAN ROW HOLDINGS PTE. LTD. (UEN 200811223C) of 9 Battery Road #20-01, Singapore 049910 (hereinafter called "the Landlord" which expression shall include its successors) of the one part And
    LOTUS PRESS PTE. LTD. (UEN 201933440D) (hereinafter called "the Tenant") of the other part.
    The Landlord agrees to let ALL that unit known as 18 Tai Seng Street #05-07, Singapore 539775 for twenty-four (24) months from the 1st day of February 2025 to the 31st day of January 2027 at the rent of DOLLARS FIVE THOUSAND TWO HUNDRED (S$5,200.00) per month, made up of S$4,700.00 for the premises and S$500.00 service charge.
  fields: {lessor: BANYAN ROW HOLDINGS PTE. LTD., lessee: LOTUS PRESS PTE. LTD., propertyAddress: "18 Tai Seng Street #05-07, Singapore 539775", leaseStart: "2025-02-01", leaseEnd: "2027-01-31"}
bill_credit:
  class: UTILITY_BILL
  text: |
    Northwind	Statement date 04/10/2025
    Dr Amara Eze & Mr Tom Eze	Customer number A-99F2
    Rose Cottage
    Mill Lane
    Hexham NE46 1AA
    Your energy account, 1 Sep - 30 Sep 2025
    Last time you owed	£40.00
    You paid	£40.00
    Electricity used (220 kWh)	£71.90
    What you owe now
    £71.90
    Northwind Energy Supply Limited, 1 Quay Street, Newcastle NE1 3DX
  fields: {accountHolder: Amara Eze and Tom Eze, address: "Rose Cottage, Mill Lane, Hexham NE46 1AA", provider: Northwind Energy Supply Limited, billDate: "2025-10-04", amount: "71.90"}
bescheid:
  class: UTILITY_BILL
  text: |
    Zweckverband Wasser Lahntal	Marburg, den 14. Februar 2025
    Gebührenbescheid 2024
    Bäckerei Stoll e.K.
    Am Markt 3
    35037 Marburg
    Verbrauchsstelle: Ketzerbach 20, 35037 Marburg
    Zählerstand 1.204 m³
    Gesamtkosten	1.410,00 €
    Geleistete Vorauszahlungen	1.200,00 €
    Verbleibender Betrag, fällig am 14.03.2025	210,00 €
  fields: {accountHolder: Bäckerei Stoll e.K., address: "Ketzerbach 20, 35037 Marburg", provider: Zweckverband Wasser Lahntal, billDate: "2025-02-14", amount: "210.00"}
sealed_certificate:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    CAYMAN ISLANDS
    General Registry
    Certificate of Incorporation
    The Registrar of Companies records that an exempted company with limited liability by the name of
    Turtle Kraal Opportunities SPC was brought into being on the fourteenth day of November two thousand
    and twenty-two, and was given the number 395512.
    Registered office: c/o Reefside Fiduciary Limited, 4th Floor, Harbour Place, PO Box 1044,
    Grand Cayman KY1-1102
    This copy was issued on 3 February 2025. Authorisation code 882019473321.
  fields: {companyName: Turtle Kraal Opportunities SPC, companyNumber: "395512", incorporationDate: "2022-11-14", jurisdiction: CAYMAN ISLANDS, registeredAddress: "c/o Reefside Fiduciary Limited, 4th Floor, Harbour Place, PO Box 1044, Grand Cayman KY1-1102"}
converted_company:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Office of the Registrar of Companies, Chennai
    Fresh Certificate of Incorporation Consequent upon Conversion
    CIN: U17120TN2009PLC071234
    In the matter of PALAR SPINNERS PRIVATE LIMITED
    I certify that the above company, which was originally incorporated on 19/03/2009, has been converted, and that
    its name is this day changed to PALAR SPINNERS LIMITED.
    Given at Chennai this 27/08/2024.
    Address for correspondence: 12 Mill Road, Erode 638001, Tamil Nadu, India
  fields: {companyName: PALAR SPINNERS LIMITED, companyNumber: U17120TN2009PLC071234, incorporationDate: "2009-03-19", registeredAddress: "12 Mill Road, Erode 638001, Tamil Nadu, India"}
free_zone_memorandum:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Memorandum of Association
    Private company limited by shares
    Proposed name	Gharbi Robotics Ltd
    Purpose	Research into and sale of warehouse robots, and anything incidental to it
    Statement of capital
    Class	Number	Nominal value	Aggregate
    Ordinary	20,000	USD 5.00	USD 100,000.00
    Initial shareholders
    1. Salma Bint Hamad Al Romaithi	12,000 shares
    2. Northgate Seed Fund LP (signed for it by Erik Dahl)	8,000 shares
    Date 02/09/2024
  fields: {companyName: Gharbi Robotics Ltd, subscribers: [Salma Bint Hamad Al Romaithi, Northgate Seed Fund LP], shareCapital: "100000.00", objectsClause: "Research into and sale of warehouse robots, and anything incidental to it"}
notarial_form:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Musterprotokoll für die Gründung einer Einpersonengesellschaft
    Heute, den 8. Januar 2025, erschien vor mir, Notar Dr. Paul Renz mit dem Amtssitz in Trier,
    Frau Miriam Kessel, geboren am 04.04.1990, wohnhaft Saarstraße 7, 54290 Trier.
    1. Die Erschienene errichtet hiermit eine Gesellschaft unter der Firma Moselkiesel Keramik UG
    (haftungsbeschränkt) mit dem Sitz in Trier.
    2. Gegenstand des Unternehmens ist Herstellung und Verkauf von Geschirr.
    3. Das Stammkapital der Gesellschaft beträgt 1.500,- € und wird vollständig von Frau Kessel übernommen.
    4. Zum Geschäftsführer wird Herr Udo Kessel bestellt.
  fields: {companyName: Moselkiesel Keramik UG (haftungsbeschränkt), subscribers: [Miriam Kessel], shareCapital: "1500", objectsClause: Herstellung und Verkauf von Geschirr}
fund_minutes:
  class: BOARD_RESOLUTION
  text: |
    LIMESTONE REEF MASTER FUND LTD. (the "Fund")
    Minutes of the meeting of the directors, held by video conference from George Town on 21 May 2025
    Directors participating were Ms Odette Frayne, who chaired, and Mr Lucas Tibbetts. Mr Hugh Carnell could not attend.
    Ms Pia Novak of Keystone Administration Ltd. kept the minutes.
    After discussion the directors unanimously resolved as follows:
    (i) the audited accounts for 2024 are approved; and
    (ii) Keystone Administration Ltd. is reappointed as administrator.
    The proposal to gate redemptions was not put to a vote.
  fields: {companyName: LIMESTONE REEF MASTER FUND LTD., meetingDate: "2025-05-21", attendees: [Odette Frayne, Lucas Tibbetts], resolutionsPassed: [the audited accounts for 2024 are approved, Keystone Administration Ltd. is reappointed as administrator]}
signed_in_counterpart:
  class: BOARD_RESOLUTION
  text: |
    Marram Grass Hotels Ltd
    Directors' decision in writing
    Circulated 2 April 2025. Passed 7 April 2025, when the last director signed.
    We agree that:
    A. the Company shall borrow £250,000 from Cumbria Mutual; and
    B. any director may sign the charge.
    Fiona Leask	3 April 2025
    Bram Okoye	7 April 2025
  fields: {companyName: Marram Grass Hotels Ltd, meetingDate: "2025-04-07", resolutionsPassed: ["the Company shall borrow £250,000 from Cumbria Mutual", any director may sign the charge]}
two_page_statement:
  class: BANK_STATEMENT
  text: |
    Solway Bank
    Mr Euan Kerr & Mrs Isla Kerr	Your current account
    19 Shore Road	Sort code 80-99-41
    Annan	Account no 10442871
    DG12 5DL	IBAN GB33 BUKB 2020 1555 5555 55
    Sheet 12, 6 Feb to 5 Mar 2025
    Date	Payment type and details	Out	In	Balance
    6 Feb	Start of period	412.09
    10 Feb	DD Council	188.00	224.09
    4 Mar	Card	301.50	77.41 D
    5 Mar	End of period	77.41 D
    Your arranged overdraft is £500.00. D means overdrawn.
  fields: {accountHolder: Euan Kerr and Isla Kerr, accountNumber: "10442871", bankName: Solway Bank, statementPeriod: 2025-02-06/2025-03-05, closingBalance: "-77.41"}
passbook:
  class: BANK_STATEMENT
  text: |
    CHOLA GRAMEEN BANK	Printed 03-01-2026
    Branch: Thanjavur Main	IFSC CHGB0000211
    Statement for a/c 6021 4400 9183 between 01-12-2025 and 31-12-2025
    Holder	KAVITHA SUNDARAM
    Nominee	R SUNDARAM
    Txn date	Particulars	Dr	Cr	Bal
    02-12-2025	UPI	1,200.00	48,800.00
    15-12-2025	Salary	62,000.00	1,10,800.00
    Op. bal	Total Dr	Total Cr	Cl. bal
    50,000.00	1,200.00	62,000.00	1,10,800.00
  fields: {accountHolder: KAVITHA SUNDARAM, accountNumber: 6021 4400 9183, bankName: CHOLA GRAMEEN BANK, statementPeriod: 2025-12-01/2025-12-31, closingBalance: "110800.00"}
stepped_lease:
  class: LEASE_AGREEMENT
  text: |
    Mietvertrag für Gewerberäume
    Die Spreebogen Immobilien KG, Uferweg 3, 10557 Berlin, vermietet an die Tonspur Studios GmbH, bisher
    Ritterstraße 12, 10969 Berlin, die im Hof des Grundstücks Köpenicker Straße 154, 10997 Berlin gelegenen Räume.
    Übergabe ist am 15.12.2024. Der Vertrag wird für die Zeit vom 01.01.2025 bis 31.12.2029 geschlossen.
    Monatlich sind zu zahlen:
    Miete netto	3.200,00 €
    Nebenkosten	540,00 €
    Umsatzsteuer	710,60 €
    Summe	4.450,60 €
  fields: {lessor: Spreebogen Immobilien KG, lessee: Tonspur Studios GmbH, propertyAddress: "Köpenicker Straße 154, 10997 Berlin", leaseStart: "2025-01-01", leaseEnd: "2029-12-31", monthlyRent: "3200.00"}
quarterly_lease:
  class: LEASE_AGREEMENT
  text: |
    Lease of Workshop 4, Tannery Yard, Frome BA11 1QN
    Date: 11 March 2024
    Granted by	Selwood Yards LLP, of 2 Gay Street, Bath BA1 2PH
    Granted to	Hob & Anvil Ltd (company 12009871)
    Surety	Martin Hobb
    The Tenant holds the workshop from 25 March 2024 for three years, so that the last day is 24 March 2027, paying
    to the Landlord £2,700 on each of the usual quarter days, and £600 a year towards insurance.
  fields: {lessor: Selwood Yards LLP, lessee: Hob & Anvil Ltd, propertyAddress: "Workshop 4, Tannery Yard, Frome BA11 1QN", leaseStart: "2024-03-25", leaseEnd: "2027-03-24", monthlyRent: "900.00"}
remittance_bill:
  class: UTILITY_BILL
  text: |
    Sussex Shore Electric Cooperative
    PO Box 600, Greenwood, DE 19950
    Billed on	Pay by	You owe
    07/09/2025	07/30/2025	$212.47
    Member: PRIYA N VENKAT
    Service location: 48 OSPREY CIR, MILTON DE 19968
    Mail to: PO BOX 12, LEWES DE 19958
    Meter 77120	1,388 kWh	$187.47
    Past due	$25.00
  fields: {accountHolder: PRIYA N VENKAT, address: "48 OSPREY CIR, MILTON DE 19968", provider: Sussex Shore Electric Cooperative, billDate: "2025-07-09", amount: "212.47"}
letter_bill:
  class: UTILITY_BILL
  text: |
    glimmo	Questions? 0330 099 4411
    Ms Bronwen Tate
    Flat 9
    Albion Mill, Pollard Street
    Manchester M4 7AJ
    3rd March 2025
    Dear Ms Tate,
    Your February electricity came to £96.12 for 301 kWh. You were £31.00 in credit, which leaves £65.12 to pay by 17 March.
    Glimmo is a trading name of Glimmo Power Retail Ltd, registered in England.
  fields: {accountHolder: Bronwen Tate, address: "Flat 9, Albion Mill, Pollard Street, Manchester M4 7AJ", provider: Glimmo Power Retail Ltd, billDate: "2025-03-03", amount: "65.12"}
