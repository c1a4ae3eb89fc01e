# Fictional papers, model-written and model-labelled. A field given as null must be absent. A tab parts cells.
certificate_scotland_llp_style:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Certificate of Incorporation of a Public Limited Company
    Companies Registry, Edinburgh
    It is recorded that on the fourth of April 2016 the promoters of CAIRNGORM HYDRO HOLDINGS PLC delivered their papers, and
    that the company was duly incorporated on 7 April 2016 in Scotland with the number SC531877.
    First registered office: 22 Academy Street, Inverness IV1 1JT
  fields: {companyName: CAIRNGORM HYDRO HOLDINGS PLC, companyNumber: SC531877, incorporationDate: '2016-04-07', jurisdiction: Scotland, registeredAddress: '22 Academy Street, Inverness IV1 1JT'}
certificate_india_conversion:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Office of the Registrar of Companies, Ahmedabad, India
    Fresh Certificate of Incorporation Consequent upon Conversion to Public Company
    CIN: U24230GJ2011PLC065118
    In the matter of SABARMATI REMEDIES PRIVATE LIMITED
    The said company, originally incorporated on 25 April 2011, having passed the necessary resolution on 10 August 2023, its name is
    this day changed to SABARMATI REMEDIES LIMITED.
    Given at Ahmedabad on 1 September 2023.
    Address on record: Survey 118, Sanand Road, Ahmedabad 382210
  fields: {companyName: SABARMATI REMEDIES LIMITED, companyNumber: U24230GJ2011PLC065118, incorporationDate: '2011-04-25', jurisdiction: India, registeredAddress: 'Survey 118, Sanand Road, Ahmedabad 382210'}
certificate_bvi_table:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    British Virgin Islands
    Registry of Corporate Affairs
    Certificate of Incorporation
    Particular	Entry
    Company	Soper's Hole Marine Finance Corp.
    Number	2144019
    Incorporated	11 March 2024
    Registered agent	Sage Mountain Trust Ltd (no. 410227)
    Agent's and registered office	Sage House, Waterfront Drive, Road Town, Tortola
    Issued	12 March 2024
  fields: {companyName: Soper's Hole Marine Finance Corp., companyNumber: '2144019', incorporationDate: '2024-03-11', jurisdiction: British Virgin Islands, registeredAddress: 'Sage House, Waterfront Drive, Road Town, Tortola'}
certificate_german_mitteilung:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Amtsgericht Regensburg, Registergericht
    Mitteilung über die Eintragung im Handelsregister B
    Geschäftszeichen HRB 20417 (Fall 1)
    In das Register wurde am 08.01.2024 neu eingetragen:
    Donauklang Orgelbau GmbH, Regensburg, Weichser Weg 5, 93059 Regensburg. Gesellschaftsvertrag vom 12.12.2023.
    Stammkapital: 25.000,00 EUR. Geschäftsführer: Veit Brandl, Lappersdorf, *02.03.1975.
    Dieses Schreiben wurde am 09.01.2024 maschinell erstellt.
  fields: {companyName: Donauklang Orgelbau GmbH, companyNumber: HRB 20417, incorporationDate: '2024-01-08', registeredAddress: 'Weichser Weg 5, 93059 Regensburg'}
certificate_difc_plain:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Registrar of Companies	مسجل الشركات
    Dubai International Financial Centre
    CERTIFICATE OF INCORPORATION
    Marsa Quant Research Ltd
    has been a Private Company under the Companies Law, DIFC Law No. 5 of 2018, since 19 June 2022.
    Commercial licence CL5871	Registered No. 5871
    You can write to the company at Unit 301, Gate Village 7, DIFC, Dubai, which is its registered office.
    This copy was downloaded on 2 February 2026.
  fields: {companyName: Marsa Quant Research Ltd, companyNumber: '5871', incorporationDate: '2022-06-19', jurisdiction: Dubai International Financial Centre, registeredAddress: 'Unit 301, Gate Village 7, DIFC, Dubai'}
certificate_texas:
  class: CERTIFICATE_OF_INCORPORATION
  text: |
    Office of the Secretary of State
    State of Texas
    CERTIFICATE OF FILING OF
    Caprock Wind Services, LLC
    File Number: 804417702
    The undersigned certifies that a Certificate of Formation for the above named company has been received in this office and
    conforms to law.
    Dated: 02/16/2022
    Effective: 03/01/2022
    Phone: (512) 555-0100	Document: 1120448810003
  fields: {companyName: 'Caprock Wind Services, LLC', companyNumber: '804417702', jurisdiction: Texas, registeredAddress: null}
memorandum_nigeria:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    COMPANIES AND ALLIED MATTERS ACT, 2020
    MEMORANDUM OF ASSOCIATION OF LEKKI COLD LOGISTICS LIMITED
    1. The name of the company is LEKKI COLD LOGISTICS LIMITED.
    2. The nature of the business which the company is authorised to carry on is refrigerated haulage and storage of food.
    3. The company is a private company.
    4. The issued share capital is NGN 10,000,000 divided into 10,000,000 shares.
    S/N	Subscriber	Description	Shares taken	Signature
    1	Adaeze Nwosu	Businesswoman	7,000,000	signed
    2	Babatunde Fashola-Cole	Engineer	3,000,000	signed
    Dated this 14th day of July 2022
  fields: {companyName: LEKKI COLD LOGISTICS LIMITED, subscribers: [Adaeze Nwosu, Babatunde Fashola-Cole], shareCapital: 10000000, objectsClause: refrigerated haulage and storage of food}
memorandum_gmbh_muster:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    Gesellschaftsvertrag
    Heute, am 5. Mai 2025, gründen Frau Dr. Nele Wittkamp aus Münster und Herr Samir Haddou aus Hamm die
    Aasee Laborbedarf GmbH mit Sitz in Münster.
    Die Gesellschaft handelt mit Laborgeräten und berät bei der Einrichtung von Laboren.
    Vom Stammkapital in Höhe von fünfzigtausend Euro trägt Frau Dr. Wittkamp 30.000 Euro und Herr Haddou 20.000 Euro.
    Das Geschäftsjahr ist das Kalenderjahr.
    Vorgelesen vom Notar Ulf Terhorst, genehmigt und unterschrieben.
  fields: {companyName: Aasee Laborbedarf GmbH, subscribers: [Nele Wittkamp, Samir Haddou], shareCapital: 50000, objectsClause: handelt mit Laborgeräten und berät bei der Einrichtung von Laboren}
memorandum_difc_two_column:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    MEMORANDUM OF ASSOCIATION
    Barasti Hospitality Ventures Limited
    Article 1	Status	A private company registered in the DIFC.
    Article 2	Principal activities	Owning and managing hotels, serviced apartments and restaurants.
    Article 3	Share capital	US$ 500,000, in 5,000 shares of US$ 100 each.
    Article 4	Incorporators	Palm Frond Investments LLC (4,000 shares) and Ms Dana Khalil (1,000 shares).
    Article 5	Auditor	Gulf Assurance LLP
    Signed for Palm Frond Investments LLC by Omar Saab on 3 October 2021.
  fields: {companyName: Barasti Hospitality Ventures Limited, subscribers: [Palm Frond Investments LLC, Dana Khalil], shareCapital: 500000, objectsClause: 'Owning and managing hotels, serviced apartments and restaurants'}
memorandum_old_english:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    THE COMPANIES ACTS 1948 TO 1976
    Memorandum of Association
    OF
    J. HEPWORTH & SONS (DYERS) LIMITED
    1. The name of the Company is "J. HEPWORTH & SONS (DYERS) LIMITED".
    2. The objects for which the Company is established are:-
    (A) To acquire the business of dyers now carried on at Batley by Joseph Hepworth.
    (B) To bleach, dye and finish yarns and cloth.
    3. The Share Capital of the Company is Five Thousand Pounds divided into 5,000 shares of One Pound each.
    NAMES, ADDRESSES AND DESCRIPTIONS OF SUBSCRIBERS
    JOSEPH HEPWORTH,	One
    14 Upper Road, Batley,
    Master Dyer.
    EDITH MARY HEPWORTH,	One
    14 Upper Road, Batley,
    Married Woman.
    DATED the 9th day of January, 1979.
    WITNESS to the above Signatures:- H. Sykes, Solicitor
  fields: {companyName: J. HEPWORTH & SONS (DYERS) LIMITED, subscribers: [JOSEPH HEPWORTH, EDITH MARY HEPWORTH], shareCapital: 5000, objectsClause: 'To acquire the business of dyers now carried on at Batley by Joseph Hepworth; To bleach, dye and finish yarns and cloth'}
memorandum_singapore_constitution:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    The Constitution of
    BUKIT TIMAH TUITION HUB PTE. LTD.
    A private company limited by shares
    1. The company may carry on any lawful business, and will chiefly provide tuition for school pupils.
    2. The members' liability is limited.
    3. On incorporation 20,000 shares are issued for S$20,000 in total.
    We wish to be formed into a company under this constitution:
    Koh Li Ting takes 12,000 shares.
    Devan Pillai takes 8,000 shares.
    Lodged by Ace Corporate Services Pte. Ltd. on 4 January 2023
  fields: {companyName: BUKIT TIMAH TUITION HUB PTE. LTD., subscribers: [Koh Li Ting, Devan Pillai], shareCapital: 20000, objectsClause: 'may carry on any lawful business, and will chiefly provide tuition for school pupils'}
memorandum_bvi_par:
  class: MEMORANDUM_OF_ASSOCIATION
  text: |
    MEMORANDUM OF ASSOCIATION
    of
    Norman Reef Trading Ltd.
    A COMPANY LIMITED BY SHARES
    1. NAME
    The name of the Company is Norman Reef Trading Ltd.
    2. REGISTERED AGENT
    The first registered agent is Beacon Hill Trustees Limited of Road Town, Tortola.
    3. PURPOSES
    The Company is restricted to holding and chartering one motor yacht.
    4. SHARES
    The Company is authorised to issue a maximum of 10,000 shares with no par value.
    We, Beacon Hill Trustees Limited, sign this memorandum as incorporator on 6 June 2019.
    Sgd: Althea Smith, Authorised Signatory
  fields: {companyName: Norman Reef Trading Ltd., subscribers: [Beacon Hill Trustees Limited], objectsClause: The Company is restricted to holding and chartering one motor yacht, shareCapital: null}
board_singapore_driw:
  class: BOARD_RESOLUTION
  text: |
    TANJONG MARINE COATINGS PTE. LTD.
    (Company Registration No. 201412207M)
    DIRECTORS' RESOLUTIONS IN WRITING PURSUANT TO REGULATION 104
    CHANGE OF REGISTERED OFFICE
    RESOLVED - That the registered office be moved to 9 Tuas Avenue 2 with effect from 1 August 2025.
    RESIGNATION OF SECRETARY
    RESOLVED - That the resignation of Ms Pang Hui Ling, by letter of 2 July 2025, be accepted.
    Dated this 18th day of July 2025
    DIRECTORS
    Ng Teck Seng	Lars Vestergaard
  fields: {companyName: TANJONG MARINE COATINGS PTE. LTD., meetingDate: '2025-07-18', resolutionsPassed: [That the registered office be moved to 9 Tuas Avenue 2 with effect from 1 August 2025, 'That the resignation of Ms Pang Hui Ling, by letter of 2 July 2025, be accepted']}
board_swiss_vr:
  class: BOARD_RESOLUTION
  text: |
    Protokoll der Verwaltungsratssitzung
    der Säntis Präzision AG
    Datum	12. März 2025
    Vorsitz	Ursina Caduff
    Weitere Teilnehmer	Reto Bischof, Marc Dubois
    Entschuldigt	Heidi Zellweger
    1. Budget
    Der Verwaltungsrat genehmigt das Budget 2025 einstimmig.
    2. Zeichnungsrecht
    Frau Lea Koller erhält Kollektivunterschrift zu zweien. Einstimmig angenommen.
    3. Varia
    Keine Wortmeldungen. Nächste Sitzung: 18. Juni 2025.
  fields: {companyName: Säntis Präzision AG, meetingDate: '2025-03-12', attendees: [Ursina Caduff, Reto Bischof, Marc Dubois], resolutionsPassed: [genehmigt das Budget 2025 einstimmig, Frau Lea Koller erhält Kollektivunterschrift zu zweien]}
board_canada_moved:
  class: BOARD_RESOLUTION
  text: |
    MINUTES of a meeting of the directors of BAY OF FUNDY KELP INC. held in Saint John, New Brunswick, on the 5th day of
    May, 2025.
    The following directors were present: Claire Doucet, Angus MacPhee and Wei Zhang, being all the directors.
    Claire Doucet acted as chair.
    UPON MOTION duly made and carried, IT WAS RESOLVED THAT the financial statements for the year ended December 31, 2024 be approved.
    UPON MOTION duly made and carried, IT WAS RESOLVED THAT the annual meeting be called for June 20, 2025.
    The meeting then terminated.
  fields: {companyName: BAY OF FUNDY KELP INC., meetingDate: '2025-05-05', attendees: [Claire Doucet, Angus MacPhee, Wei Zhang], resolutionsPassed: ['the financial statements for the year ended December 31, 2024 be approved', 'the annual meeting be called for June 20, 2025']}
board_jebel_ali:
  class: BOARD_RESOLUTION
  text: |
    Resolution of the Board of Directors
    Date of issue: 21/10/2025
    We, the directors of Mirage Polymer Industries FZE, a subsidiary of Mirage Group Holding PJSC, met on 16/10/2025 at Jebel Ali.
    Attendance: Mr. Tariq Bin Hamad (Chairman), Mrs. Olga Petrenko, Mr. Sanjay Bhatia
    It has been resolved as follows:
    1- To renew the lease of Plot S-204 for five years.
    2- To appoint Mr. Sanjay Bhatia as General Manager in place of Mr. Colin Webb.
    Company stamp
  fields: {companyName: Mirage Polymer Industries FZE, meetingDate: '2025-10-16', attendees: [Tariq Bin Hamad, Olga Petrenko, Sanjay Bhatia], resolutionsPassed: [To renew the lease of Plot S-204 for five years, To appoint Mr. Sanjay Bhatia as General Manager in place of Mr. Colin Webb]}
board_startup_notes:
  class: BOARD_RESOLUTION
  text: |
    Quillfeather Labs, Inc.
    Board meeting, Tuesday, August 12, 2025 (Zoom)
    Directors: Anika Rao, Ben Castellano, Marisol Vega
    Also attending: Theo Lindqvist (counsel)
    Option grants. The Board approved grants of 120,000 options at $0.42 per share.
    Bridge financing. The Board discussed a bridge round and took no action.
    409A valuation. The Board accepted the valuation dated July 31, 2025.
    Respectfully submitted, Theo Lindqvist
  fields: {companyName: 'Quillfeather Labs, Inc.', meetingDate: '2025-08-12', attendees: [Anika Rao, Ben Castellano, Marisol Vega, Theo Lindqvist], resolutionsPassed: ['approved grants of 120,000 options at $0.42 per share', 'accepted the valuation dated July 31, 2025']}
board_south_africa:
  class: BOARD_RESOLUTION
  text: |
    KAROO WOOL BROKERS (PTY) LTD
    Registration number 2015/114420/07
    Extract from the minutes of a directors' meeting held at Gqeberha on 26 February 2025
    IT WAS RESOLVED THAT:
    1. the company purchase Erf 4410, Graaff-Reinet, for R2 400 000;
    2. Thandiwe Mbeki be authorised to sign the transfer documents.
    Certified a true extract on 3 March 2025
    Pieter van Wyk, Chairman
  fields: {companyName: KAROO WOOL BROKERS (PTY) LTD, meetingDate: '2025-02-26', resolutionsPassed: ['the company purchase Erf 4410, Graaff-Reinet, for R2 400 000', Thandiwe Mbeki be authorised to sign the transfer documents], attendees: null}
statement_uk_business:
  class: BANK_STATEMENT
  text: |
    Thames & Medway Bank plc
    Business Account Statement
    Saltmarsh Oyster Company Ltd	Issued 2 October 2025
    The Quay, Whitstable CT5 1AB	Sort code 60-23-41
    Account no 55019284
    Summary for 1 Sep - 30 Sep 2025
    At start	Received	Spent	At end
    £8,410.00	£12,230.50	£14,005.25	£6,635.25
    12 Sep	Harbour dues	1,005.25
    19 Sep	Wages	13,000.00
    25 Sep	Takings	12,230.50
  fields: {accountHolder: Saltmarsh Oyster Company Ltd, accountNumber: '55019284', bankName: Thames & Medway Bank plc, statementPeriod: 2025-09-01/2025-09-30, closingBalance: 6635.25}
statement_volksbank_soll:
  class: BANK_STATEMENT
  text: |
    VR-Bank Werra-Meißner eG
    Kontoauszug Nr. 3/2026	Kontonummer 7041180
    Herrn Detlef Aschenbrenner
    Brückenstraße 14
    37269 Eschwege
    Abrechnung vom 01.03.2026 bis 31.03.2026
    Übertrag	420,15 H
    04.03.	Miete	780,00 S
    16.03.	Rente	1.410,30 H
    27.03.	Autohaus Kern	1.900,00 S
    Kontostand per 31.03.2026	849,55 S
    Eingeräumte Überziehung 1.500,00 EUR
  fields: {accountHolder: Detlef Aschenbrenner, accountNumber: '7041180', bankName: VR-Bank Werra-Meißner eG, statementPeriod: 2026-03-01/2026-03-31, closingBalance: -849.55}
statement_canada:
  class: BANK_STATEMENT
  text: |
    Maple Dominion Bank	Your chequing account statement
    PO Box 4047, Toronto ON M5W 1L5	From May 14, 2025 to June 13, 2025
    GENEVIEVE TREMBLAY	Your account number: 02214-5083311
    310 RUE SAINT-PAUL
    MONTREAL QC H2Y 2A3
    Your opening balance on May 14, 2025	$3,118.42
    Total deposits into your account	+ 4,200.00
    Total withdrawals from your account	- 3,907.16
    Your closing balance on June 13, 2025	= $3,411.26
  fields: {accountHolder: GENEVIEVE TREMBLAY, accountNumber: 02214-5083311, bankName: Maple Dominion Bank, statementPeriod: 2025-05-14/2025-06-13, closingBalance: 3411.26}
statement_qatar:
  class: BANK_STATEMENT
  text: |
    Doha Corniche Bank Q.P.S.C.	بنك كورنيش الدوحة
    STATEMENT OF ACCOUNT
    Customer	Account	Currency	Period
    Lusail Marble Works W.L.L.	0013-772041-001	QAR	01-Nov-25 to 30-Nov-25
    Date	Description	Debit	Credit	Balance
    01-Nov-25	Previous balance	140,000.00
    09-Nov-25	Cheque 2210	62,500.00	77,500.00
    23-Nov-25	Transfer from Pearl Towers	18,250.00	95,750.00
    Uncleared cheques 4,000.00	Available 91,750.00
  fields: {accountHolder: Lusail Marble Works W.L.L., accountNumber: 0013-772041-001, bankName: Doha Corniche Bank Q.P.S.C., statementPeriod: 2025-11-01/2025-11-30, closingBalance: 95750}
statement_private_letter:
  class: BANK_STATEMENT
  text: |
    Grosvenor Isle Private Bank Limited, Douglas, Isle of Man
    8 January 2026
    The Trustees
    Kirkmichael Family Holdings Limited
    4 Athol Street, Douglas IM1 1LD
    Dear Sirs
    Deposit account 9902-1147
    This statement covers the six months from 1 July to 31 December 2025. The account opened the period at £250,000.00. We
    credited interest of £4,812.33 and paid away £20,000.00 on your instruction, which left £234,812.33 at the close of business on the last day.
  fields: {accountHolder: Kirkmichael Family Holdings Limited, accountNumber: 9902-1147, bankName: Grosvenor Isle Private Bank Limited, statementPeriod: 2025-07-01/2025-12-31, closingBalance: 234812.33}
statement_neobank:
  class: BANK_STATEMENT
  text: |
    Statement
    March 2025
    Oluwatobi Adeyemi-Clarke
    17 Canal Walk, London N1 5SA
    Account number: 88120045	Sort code: 23-14-70
    Balance on 31 March	£1,092.40
    Balance on 1 March	£640.00
    28/03/2025	Salary	2,400.00	1,092.40
    10/03/2025	Rent	-1,947.60	-1,307.60
    Fernway Bank Limited is authorised by the Prudential Regulation Authority.
  fields: {accountHolder: Oluwatobi Adeyemi-Clarke, accountNumber: '88120045', bankName: Fernway Bank Limited, statementPeriod: 2025-03-01/2025-03-31, closingBalance: 1092.4}
lease_ireland:
  class: LEASE_AGREEMENT
  text: |
    LETTING AGREEMENT
    Date: 3 September 2025
    Parties: Maeve Considine of Lahinch, Co. Clare (Landlord); Rafael Souza and Beatriz Souza (Tenants)
    Dwelling: Apartment 12, Spencer Dock, Dublin 1
    Term: 12 months from 15 September 2025, expiring 14 September 2026
    Rent: €2,150 per month by standing order. The previous tenant paid €2,080.
    Deposit: €2,150
  fields: {lessor: Maeve Considine, lessee: Rafael Souza and Beatriz Souza, propertyAddress: 'Apartment 12, Spencer Dock, Dublin 1', leaseStart: '2025-09-15', leaseEnd: '2026-09-14', monthlyRent: 2150}
lease_wien:
  class: LEASE_AGREEMENT
  text: |
    Mietvertrag
    abgeschlossen zwischen der Favoriten Zinshaus GmbH, Gudrunstraße 11, 1100 Wien, als Vermieterin und Herrn Dipl.-Ing. Emir Begić
    als Mieter.
    I. Vermietet wird die Wohnung Top 14 im Haus Quellenstraße 52, 1100 Wien.
    II. Das Mietverhältnis beginnt am 1. Februar 2025 und wird auf drei Jahre geschlossen; es endet daher am 31. Jänner 2028.
    III. Der monatliche Gesamtbetrag von EUR 968,00 besteht aus dem Hauptmietzins von EUR 720,00, Betriebskosten von EUR 160,00 und
    Umsatzsteuer von EUR 88,00.
  fields: {lessor: Favoriten Zinshaus GmbH, lessee: Emir Begić, propertyAddress: 'Quellenstraße 52, 1100 Wien', leaseStart: '2025-02-01', leaseEnd: '2028-01-31', monthlyRent: 720}
lease_sharjah:
  class: LEASE_AGREEMENT
  text: |
    عقد إيجار سكني	Residential Tenancy Contract
    المؤجر	Abdulla Humaid Al Owais	Landlord
    المستأجر	Shirin Akhtar	Tenant
    العقار	Flat 906, Al Majaz Pearl, Al Majaz 2, Sharjah	Property
    من	10-06-2025	From
    إلى	09-06-2026	To
    الإيجار السنوي	42,000 AED	Yearly rent
    الدفعات	6 x 7,000 AED	Instalments
  fields: {lessor: Abdulla Humaid Al Owais, lessee: Shirin Akhtar, propertyAddress: 'Flat 906, Al Majaz Pearl, Al Majaz 2, Sharjah', leaseStart: '2025-06-10', leaseEnd: '2026-06-09', monthlyRent: 3500}
lease_california_sublease:
  class: LEASE_AGREEMENT
  text: |
    SUBLEASE
    This Sublease, dated January 6, 2025, is between Pacific Tern Software, Inc. ("Sublandlord") and Moss Beach Ceramics LLC
    ("Subtenant"). Sublandlord holds the building from Embarcadero Owner LP ("Master Landlord") under a lease that expires December 31, 2029.
    1. Space. Suite 210 at 480 Brannan Street, San Francisco, California 94107.
    2. Term. February 1, 2025 through January 31, 2027.
    3. Rent. $8,900 per month, which is $106,800 per year.
  fields: {lessor: 'Pacific Tern Software, Inc.', lessee: Moss Beach Ceramics LLC, propertyAddress: 'Suite 210 at 480 Brannan Street, San Francisco, California 94107', leaseStart: '2025-02-01', leaseEnd: '2027-01-31', monthlyRent: 8900}
lease_singapore_shop:
  class: LEASE_AGREEMENT
  text: |
    Lease of Shop Unit
    Jurong Gateway Mall Pte. Ltd. ("we") will lease to Kopi Kaki Pte. Ltd. ("you") the unit at 50 Jurong Gateway Road #B1-22, Singapore 608549.
    Handover for fitting out	1 March 2025
    First day of the lease	1 April 2025
    Last day of the lease	31 March 2028
    Each month you pay
    Base rent	S$11,200.00
    Service charge	S$1,400.00
    Promotion fund	S$350.00
  fields: {lessor: Jurong Gateway Mall Pte. Ltd., lessee: Kopi Kaki Pte. Ltd., propertyAddress: '50 Jurong Gateway Road #B1-22, Singapore 608549', leaseStart: '2025-04-01', leaseEnd: '2028-03-31', monthlyRent: 11200}
lease_farm_cottage:
  class: LEASE_AGREEMENT
  text: |
    Tenancy Agreement for Beck Cottage
    I, Harold Metcalfe, of High Farm, Hawes, agree to let Beck Cottage, Gayle Lane, Hawes DL8 3RS to Miss Priya Sandhu, now of
    6 Mount Street, Bradford BD3 9SR, for six months starting 1 November 2025 and finishing 30 April 2026.
    She will pay me six hundred and fifty pounds a month. Her father, Mr Gurdeep Sandhu, stands as guarantor.
    Signed at Hawes, 20 October 2025
  fields: {lessor: Harold Metcalfe, lessee: Priya Sandhu, propertyAddress: 'Beck Cottage, Gayle Lane, Hawes DL8 3RS', leaseStart: '2025-11-01', leaseEnd: '2026-04-30', monthlyRent: 650}
bill_south_africa:
  class: UTILITY_BILL
  text: |
    Highveld Power (Pty) Ltd
    TAX INVOICE	Account 5520 1187 04
    MNR J P DU PLESSIS	Account date 2025/08/05
    14 JACARANDA AVENUE	Final date for payment 2025/08/26
    PRETORIA 0181
    Balance brought forward	1,840.20
    Payment received	-1,840.20
    Electricity 702 kWh	2,105.90
    VAT	315.89
    TOTAL NOW PAYABLE	2,421.79
  fields: {address: '14 JACARANDA AVENUE, PRETORIA 0181', provider: Highveld Power (Pty) Ltd, billDate: '2025-08-05', amount: 2421.79}
bill_oekostrom:
  class: UTILITY_BILL
  text: |
    Grünfunke Ökostrom eG · Solarweg 1 · 79100 Freiburg
    Frau Merve Karaca
    Schwarzwaldstraße 77
    79117 Freiburg
    Ihre Schlussrechnung	Freiburg, 18. August 2025
    Lieferzeitraum 01.01.2025 bis 31.07.2025, Zähler 1ESY1160
    Stromkosten für 1.480 kWh	562,40 €
    Ihre Zahlungen	-490,00 €
    Neukundenbonus	-25,00 €
    Bitte überweisen Sie bis 01.09.2025	47,40 €
  fields: {accountHolder: Merve Karaca, address: 'Schwarzwaldstraße 77, 79117 Freiburg', provider: Grünfunke Ökostrom eG, billDate: '2025-08-18', amount: 47.4}
bill_india_gas:
  class: UTILITY_BILL
  text: |
    Yamuna City Gas Limited
    Piped Natural Gas Invoice
    BP No. 4000881204	Invoice Dt: 12.07.2025	Due Dt: 02.08.2025
    Mr. Arjun Malhotra
    C-41, Sector 50, Noida 201301
    Consumption 38 SCM
    Gas charges	Rs. 1,846.80
    Previous dues	Rs. 0.00
    Payable on or before due date	Rs. 1,847.00
    Payable after due date	Rs. 1,884.00
  fields: {accountHolder: Arjun Malhotra, address: 'C-41, Sector 50, Noida 201301', provider: Yamuna City Gas Limited, billDate: '2025-07-12', amount: 1847}
bill_us_budget:
  class: UTILITY_BILL
  text: |
    Blue Ridge Natural Gas Company
    Statement prepared November 6, 2025 for Loretta Simms
    Gas used at 92 Laurel Fork Rd, Boone, NC 28607
    Mail to: PO Box 51, Boone, NC 28607
    Actual charges this month	$131.77
    Actual account balance	$48.02
    Budget plan installment	$95.00
    Please pay $95.00 by November 28, 2025.
    Meter 771204, 88 therms
  fields: {accountHolder: Loretta Simms, address: '92 Laurel Fork Rd, Boone, NC 28607', provider: Blue Ridge Natural Gas Company, billDate: '2025-11-06', amount: 95}
bill_bvi_water:
  class: UTILITY_BILL
  text: |
    Virgin Gorda Water Works Ltd
    WATER BILL
    Date	30 June 2025
    To	Spanish Town Chandlery Ltd.
    Where	Lot 6, Yacht Harbour, Spanish Town, Virgin Gorda
    Gallons	Rate	Charge	Arrears	Owing
    9,400	0.022	$206.80	$61.00	$267.80
    Supply may be cut off if unpaid after 21 July 2025. Reconnection costs $50.00.
  fields: {accountHolder: Spanish Town Chandlery Ltd., address: 'Lot 6, Yacht Harbour, Spanish Town, Virgin Gorda', provider: Virgin Gorda Water Works Ltd, billDate: '2025-06-30', amount: 267.8}
bill_uk_mobile:
  class: UTILITY_BILL
  text: |
    Skylark Mobile
    Mr Connor Whitlock
    Flat 5, 80 Hanover Street
    Edinburgh EH2 1EL
    Your March bill	Bill date: 8 March 2025
    Last month's bill was £31.00. Thanks for paying.
    Your plan	£28.00
    Calls abroad	£6.40
    This month's bill comes to £34.40. It will leave your bank account on or just after 22 March.
    Skylark Mobile is part of Avian Networks Ltd.
  fields: {accountHolder: Connor Whitlock, address: 'Flat 5, 80 Hanover Street, Edinburgh EH2 1EL', provider: Skylark Mobile, billDate: '2025-03-08', amount: 34.4}
