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
    Beginning balance	Deposits and credits	Withdrawals	Ending balance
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
