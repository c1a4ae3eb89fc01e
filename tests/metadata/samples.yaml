# Openings of invented documents, by the type that each must get. " / " stands for a line break.
purchase_agreement:
  - 'ASSET PURCHASE AGREEMENT / between Oakhurst Mills Ltd (the "Seller") and Pinder Looms plc (the "Buyer")'
  - Kaufvertrag / zwischen der Erlen Bau GmbH (Verkäuferin) und der Birk AG (Käuferin) / § 1 Kaufgegenstand / Verkauft wird ein Kran.
share_purchase_agreement:
  - Sale and Purchase Agreement / between Oakhurst Ltd and Pinder plc / The Seller shall sell the Sale Shares, being the entire issued share capital of the Target Company.
  - Kaufvertrag / zwischen der Erlen GmbH und der Birk AG / Die Verkäuferin hält alle Geschäftsanteile an der Zielgesellschaft. Die verkauften Geschäftsanteile sind voll eingezahlt.
lease_agreement:
  - 'DATED 4 MAY 2023 / LEASE / of Unit 4, Weir Road / between Oakhurst Ltd (the "Landlord") and Pinder plc (the "Tenant")'
  - Erlen Grundbesitz Verwaltung Aktiengesellschaft / Garagenmietvertrag / zwischen der Erlen AG und Herrn Paul Birk
employment_agreement:
  - Contract of Employment / between Oakhurst Ltd and Jane Pinder
  - A R B E I T S V E R T R A G / zwischen der Erlen GmbH und Herrn Paul Birk
managing_director_agreement:
  - Managing Director's Service Agreement / between Oakhurst Ltd and Jane Pinder
  - Dienstvertrag / zwischen der Erlen GmbH und Herrn Paul Birk / Herr Birk ist zum Geschäftsführer bestellt. Er führt die Geschäfte der Gesellschaft. Der Geschäftsführer erhält eine Tantieme.
nda:
  - Oakhurst Ltd / Pinder plc / Confidentiality Agreement / Dear Sirs / You will keep the Confidential Information secret. / Yours faithfully / Accepted and agreed
  - Geheimhaltungsvereinbarung / zwischen der Erlen GmbH und der Birk AG
articles_of_association:
  - THE COMPANIES ACT 2006 / PRIVATE COMPANY LIMITED BY SHARES / ARTICLES OF ASSOCIATION / of Oakhurst Ltd
  - Gesellschaftsvertrag der Erlen GmbH / § 1 Firma und Sitz / § 2 Gegenstand des Unternehmens
loan_agreement:
  - £5,000,000 TERM FACILITY AGREEMENT / between Oakhurst Ltd as Borrower and Pinder Bank plc as Lender
  - Vertrag / zwischen der Erlen GmbH (Darlehensgeber) und der Birk AG (Darlehensnehmer) / Die Tilgung erfolgt jährlich.
license_agreement:
  - Trade Mark Licence / between Oakhurst Ltd and Pinder plc
  - Patentlizenzvertrag / zwischen der Erlen GmbH und der Birk AG
data_processing_agreement:
  - "Schedule 4: Data Processing Addendum / The Processor acts for the Controller."
  - Vereinbarung zur Auftragsverarbeitung nach Art. 28 DSGVO / zwischen der Erlen GmbH und der Birk AG
amendment_agreement:
  - First Amendment to the Loan Agreement / between Oakhurst Ltd and Pinder plc
  - Lease Amendment No. 2 / between Oakhurst Ltd and Pinder plc
  - 2. Nachtrag zum Mietvertrag vom 1. März 2020 / zwischen der Erlen GmbH und der Birk AG
other_contract:
  - Exhibit 10.4 / NON-COMPETITION AGREEMENT / This Agreement is made between Oakhurst Inc. and Jane Pinder.
  - Rahmenliefervertrag / zwischen der Erlen GmbH und der Birk AG
statement_of_claim:
  - IN THE HIGH COURT OF JUSTICE / Between / Oakhurst Ltd / Claimant / and / Pinder plc / Defendant / PARTICULARS OF CLAIM
  - An das Arbeitsgericht Celle / Paul Birk, Kläger / gegen Erlen GmbH, Beklagte / Namens des Klägers erheben wir Klage und beantragen, die Beklagte zu verurteilen, 900 EUR zu zahlen.
statement_of_defense:
  - IN THE COUNTY COURT AT LEEDS / Claim No. K1 / DEFENCE / 1. Paragraph 1 is admitted.
  - Landgericht Celle / In dem Rechtsstreit Birk gegen Erlen GmbH / werden wir beantragen, die Klage abzuweisen. Der Vortrag des Klägers zur Lieferung wird bestritten.
appeal_brief:
  - IN THE COURT OF APPEAL / GROUNDS OF APPEAL / The judge erred in law.
  - An das Oberlandesgericht Celle / Berufungsbegründung / Das angefochtene Urteil kann keinen Bestand haben.
other_pleading:
  - An das Landgericht Celle / Stellungnahme zum Gutachten
  - IN THE HIGH COURT OF JUSTICE / CLAIMANT'S SKELETON ARGUMENT
  - An das Landgericht Celle / In dem Rechtsstreit Birk gegen Erlen GmbH / nehmen wir zum Hinweis des Gerichts wie folgt Stellung.
motion:
  - UNITED STATES DISTRICT COURT / DEFENDANT'S MOTION TO DISMISS
  - An das Landgericht Celle / In dem Rechtsstreit Birk gegen Erlen GmbH / beantragen wir, die Frist zur Erwiderung um zwei Wochen zu verlängern.
  - An das Amtsgericht Celle / Antrag auf Erlass einer einstweiligen Verfügung
judgment:
  - IN THE HIGH COURT OF JUSTICE / Approved Judgment
  - Amtsgericht Celle / IM NAMEN DES VOLKES / Versäumnisurteil
court_order:
  - IN THE HIGH COURT OF JUSTICE / ORDER / UPON hearing counsel IT IS ORDERED that
  - Landgericht Celle / Beschluss / Der Streitwert wird auf 9.000 EUR festgesetzt.
court_directive:
  - In the County Court at Leeds / Notice of Hearing / The hearing will take place on 4 May 2024.
  - Landgericht Celle / Ladung / Sehr geehrte Damen und Herren, / Termin wird bestimmt auf den 4. Mai 2024. / Mit freundlichen Grüßen / Auf Anordnung
hearing_minutes:
  - Landgericht Celle, 3 O 12/24 / Protokoll vom 04.05.2024 / Der Zeuge wird vernommen.
  - In the Employment Tribunal / Record of Hearing
  - Arbeitsgericht Celle / Protokoll / Bei Aufruf erschienen der Kläger und für die Beklagte Herr Erlen. Die Sach- und Rechtslage wird erörtert.
email:
  - "From: Jane <jane@example.org> / Sent: 4 May 2024 / To: Paul / Subject: Lease / Please see the draft."
  - "Von: Paul <paul@example.org> / Gesendet: 4. Mai 2024 / An: Jane / Betreff: Mietvertrag / Anbei der Entwurf."
letter:
  - "Pinder plc / 4 May 2024 / Re: Lease Agreement / Dear Sirs / Your tenant owes the landlord rent for the premises. / Yours faithfully"
  - Birk AG / Kündigung des Mietvertrags / Sehr geehrte Damen und Herren, / die Miete steht aus. Wir werden vor dem Landgericht Klage erheben. / Mit freundlichen Grüßen
secure_mailbox_message:
  - Notice of Electronic Filing / The following was filed on 4 May 2024.
  - "Prüfvermerk vom 04.05.2024 / Sicherer Übermittlungsweg aus einem besonderen Anwaltspostfach / Nachrichtenkennzeichen: 4711"
client_memo:
  - "MEMORANDUM / To: Jane Pinder, Pinder plc / Re: Lease / You asked whether the lease can be ended early. We recommend serving notice now."
  - Vermerk / für die Geschäftsführung der Birk AG / Sie haben uns gefragt, ob der Vertrag kündbar ist. Wir empfehlen Ihnen, noch im Mai zu kündigen.
internal_note:
  - Protokoll vom 04.05.2024 / Es wurde über den Umzug gesprochen.
  - "Memo / Call with Jane Pinder about the lease. She rang to say that the tenant has left."
  - Telefonvermerk / Herr Birk teilte mit, dass der Mieter die Miete nicht zahlt.
legal_opinion:
  - Stellungnahme zur Wirksamkeit des Verbots / Das Verbot ist unwirksam.
  - Pinder Bank plc / Legal opinion on the Facility Agreement / Dear Sirs / Subject to the assumptions below, we are of the opinion that it binds the borrower. / Yours faithfully
  - Gutachten zur Wirksamkeit der Kündigung / A. Sachverhalt / B. Rechtliche Würdigung
research_memo:
  - Note / Is a fixed sum a penalty? The Supreme Court held that the test is one of legitimate interest. Later authorities agree.
  - Vermerk / Nach der Rechtsprechung des BGH ist die Klausel unwirksam. Die Literatur folgt dem.
due_diligence_report:
  - Project Wren / Legal Due Diligence Report / 1. Key findings
  - Projekt Zaunkönig / Red-Flag-Bericht
checklist:
  - Share Purchase Agreement – closing checklist
  - Checkliste Geschäftsführervertrag
note:
  - ring back after three, ask for the key
  - Schlüssel liegt beim Nachbarn
commercial_register_extract:
  - Companies House / Company number 01234567 / Company status Active
  - Handelsregister B des Amtsgerichts Celle / Abteilung B / Wiedergabe des aktuellen Registerinhalts / Nummer der Firma HRB 1
land_register_extract:
  - HM Land Registry / Official copy of register of title / B Proprietorship Register
  - Amtsgericht Celle / Grundbuch von Winsen Blatt 12 / Bestandsverzeichnis
power_of_attorney:
  - POWER OF ATTORNEY / Oakhurst Ltd hereby appoints Jane Pinder to sign the Share Purchase Agreement.
  - Prozessvollmacht / In Sachen Birk gegen Erlen GmbH wird Vollmacht erteilt.
invoice:
  - "Oakhurst Ltd / Invoice No: 12 / Invoice date: 4 May 2024 / Amount due £90"
  - "Birk AG / Kostenrechnung / Rechnungsnummer: 12 / Sehr geehrte Damen und Herren, / bitte überweisen Sie den Rechnungsbetrag. / Mit freundlichen Grüßen"
external_expert_report:
  - IN THE HIGH COURT OF JUSTICE / Expert Report of Dr Jane Pinder / I understand my duty to the court.
  - Dipl.-Ing. Paul Birk, öffentlich bestellter Sachverständiger / Gutachten / Der Ortstermin fand am 4. Mai 2024 statt.
other_annex:
  - Schedule 2 / to the Lease between Oakhurst Ltd and Pinder plc / Fixtures and fittings
  - Anlage 3 zum Mietvertrag / Ausstattung der Räume
fee_agreement:
  - Conditional Fee Agreement / between Pinder LLP and Oakhurst Ltd
  - Vergütungsvereinbarung / zwischen der Birk AG und Rechtsanwältin Eva Erlen / Der Stundensatz beträgt 300 EUR.
engagement_agreement:
  - Oakhurst Ltd / Purchase of Weir Road / Dear Ms Pinder / Thank you for instructing us. This letter sets out the scope of our work and our fees. Our hourly rates are below. / Yours sincerely
  - Birk AG / Mandatsbestätigung / Sehr geehrter Herr Birk, / wir danken für den Auftrag. / Mit freundlichen Grüßen
deadline_note:
  - Key dates / Defence due 4 May 2024
  - Fristenzettel / Berufungsbegründung 04.05.2024 / Vorfrist 27.04.2024
other_admin:
  - Dear colleagues / The fire drill is on Monday; please meet in the car park. / Kind regards
  - Speiseplan / Montag Suppe
