# A fictional firm. Every name, number and event is made up.
#
# A contract is its first draft, then rounds of tracked changes: [old words, new words, comment or null].
# A mail can attach version 1, 2, ... or the final PDF, and can answer the mail before it.
people:
  nora: Nora Ashby <n.ashby@ashby-lindqvist.example>
  jonas: Dr. Jonas Lindqvist <j.lindqvist@ashby-lindqvist.example>
  priya: Priya Raman <priya.raman@thornemallory.example>
  colin: Colin Weatherall <colin@kestrelwood.example>
  dana: Dana Okafor <d.okafor@fenwickgale.example>
  imre: Imre Sandor <imre@bluefathom.example>
  hanna: Hanna Obermaier <h.obermaier@obermaier-voss.example>
  lutz: Lutz Brenneke <brenneke@tannhof-backwaren.example>

matters:
  - folder: Archive/2025-014 Kestrelwood - Project Heron
    contract:
      name: Heron SPA
      date: 2025-02-03
      author: nora
      title: Share Purchase Agreement
      opening:
        - "Our ref: 2025-014"
        - This agreement is dated 10 March 2025 and is made between
        - (1) Marrowby Estates Limited, company number 91730455, of 4 Tanyard Row, Leeds (the "Seller"); and
        - (2) Kestrelwood Foods Limited, company number 92218730, of 19 Quince Lane, York (the "Buyer").
      clauses:
        Sale and purchase:
          - The Seller shall sell, and the Buyer shall buy, all the issued shares in Pennyroyal Dairies Limited (the "Company"), free from encumbrances and with all rights attaching to them.
        Purchase price:
          - The price for the shares is £6,250,000, payable in cash at Completion.
          - The Buyer shall pay 15% of the price into an escrow account, to be held for 18 months as security for claims.
        Warranties:
          - The Seller warrants that the accounts give a true and fair view, that the Company owns its assets, and that no litigation is pending or threatened against it.
        Limitation of liability:
          - The total liability of the Seller for all warranty claims shall not exceed 100% of the price.
          - The Seller is not liable for a claim unless the Buyer gives written notice of it within 36 months after Completion.
          - Nothing in this agreement limits liability for fraud.
        Non-compete:
          - For five years after Completion the Seller shall not carry on a competing business in the United Kingdom.
        Confidentiality:
          - Each party shall keep the terms of this agreement confidential, except where the law requires disclosure.
        Notices:
          - A notice must be in writing, and is deemed received three business days after posting.
        Governing law:
          - This agreement is governed by the law of England and Wales, whose courts have exclusive jurisdiction.
      closing: [Signed for Marrowby Estates Limited, Signed for Kestrelwood Foods Limited]
      signed_by: [Edith Marrowby, Colin Weatherall]
      rounds:
        - by: priya
          date: 2025-02-14
          changes:
            - [100% of the price, 25% of the price, A cap at the full price is off market. A quarter is what is customary for business warranties on a deal of this size.]
            - [36 months, 18 months, null]
            - [five years, three years, "A court would strike down five years as an unreasonable restraint of trade, and Kestrelwood would then have no protection at all."]
            - [three business days, two business days, null]
        - by: nora
          date: 2025-02-25
          changes:
            - [25% of the price, 40% of the price, We can meet you at 40% as a compromise if the escrow stays as drafted.]
            - [liability for fraud, liability for fraud or wilful concealment, "Without these words there is a risk that the cap protects a seller who hid a defect, since concealment is not always fraud."]
    mails:
      - {from: nora, to: priya, date: 2025-02-03, subject: "Project Heron: first draft (2025-014)", attach: 1,
         body: "Dear Priya,\n\nWe act for Kestrelwood Foods Limited. I attach our first draft of the share purchase agreement, which remains subject to our client's comments.\n\nKind regards\nNora Ashby\nAshby Lindqvist LLP"}
      - {from: priya, to: nora, date: 2025-02-14, reply: true, attach: 2,
         body: "Dear Nora,\n\nOur mark-up on behalf of Marrowby Estates Limited is attached. We have cut the period for notifying claims to 18 months, because one full audit cycle is the market standard for bringing warranty claims.\n\nBest wishes\nPriya Raman\nThorne Mallory LLP"}
      - {from: nora, to: priya, date: 2025-02-25, reply: true, attach: 3,
         body: "Dear Priya,\n\nPlease see our revised draft. I think that we are close.\n\nKind regards\nNora Ashby\nAshby Lindqvist LLP"}
      - {from: nora, to: colin, date: 2025-03-06, subject: "Heron: execution version for your signature", attach: final,
         body: "Dear Colin,\n\nThe final version is attached, agreed with the other side. Please sign where marked.\n\nKind regards\nNora Ashby\nAshby Lindqvist LLP"}
    papers:
      Advice on the dairy licence.docx:
        date: 2025-01-24
        author: nora
        text: |
          Legal Opinion
          Ashby Lindqvist LLP. Our ref: 2025-014. 24 January 2025
          To our client, Kestrelwood Foods Limited
          # Question
          You have asked whether the operating licence of Pennyroyal Dairies Limited survives a sale of its shares.
          # Analysis
          The licence is held by the company, and a share sale does not change the holder. Condition 7 of the licence requires notice of a change of control within 28 days.
          # Conclusion
          In our opinion the licence survives. We recommend a warranty that no condition has been breached, and that notice be given on the day of completion.

  - folder: Archive/2025-031 Bluefathom software licence
    contract:
      name: Tidewatch licence
      date: 2025-04-07
      author: nora
      title: Software Licence Agreement
      opening:
        - "Our ref: 2025-031"
        - This agreement is dated 12 May 2025 and is made between
        - (1) Bluefathom Analytics Limited, company number 93355018, of 2 Capstan Yard, Bristol (the "Licensor"); and
        - (2) Harrowgale Shipping plc, company number 90077264, of 80 Lighter Street, Hull (the "Licensee").
      clauses:
        Licence grant:
          - The Licensor grants the Licensee a non-exclusive, non-transferable licence to use the software for its internal business purposes.
        Fees:
          - The Licensee shall pay an annual fee of £84,000 within 14 days of each invoice.
        Data protection:
          - The Licensor processes personal data only on the Licensee's documented instructions, and shall report a personal data breach within ten days.
        Indemnity:
          - The Licensor shall indemnify the Licensee against any claim that the software infringes a third party's intellectual property rights.
        Limitation of liability:
          - The total liability of each party shall not exceed the fees paid in the preceding 6 months.
          - Neither party is liable for loss of profit or for indirect or consequential loss.
        Term and termination:
          - This agreement continues for a term of three years. Either party may terminate it for a material breach that is not remedied within 30 days.
        Assignment:
          - Neither party may assign this agreement without the other's prior written consent.
        Governing law:
          - This agreement is governed by the law of England and Wales.
      closing: [Signed for Bluefathom Analytics Limited, Signed for Harrowgale Shipping plc]
      rounds:
        - by: dana
          date: 2025-04-22
          changes:
            - [within ten days, without undue delay and at the latest within 48 hours, Article 33 UK GDPR requires a controller to notify the regulator within 72 hours. Ten days would put Harrowgale in breach.]
            - [preceding 6 months, preceding 24 months, Six months of fees is well below the usual market position for software that a business depends on.]
            - [within 14 days, within 30 days, null]
        - by: nora
          date: 2025-05-02
          changes:
            - [preceding 24 months, preceding 12 months, We accept your payment terms in return for a cap of 12 months' fees.]
    mails:
      - {from: nora, to: dana, date: 2025-04-07, subject: "Tidewatch licence (our ref 2025-031)", attach: 1,
         body: "Dear Ms Okafor,\n\nOn behalf of our client Bluefathom Analytics Limited I attach a draft of the licence.\n\nYours sincerely\nNora Ashby\nAshby Lindqvist LLP"}
      - {from: dana, to: nora, date: 2025-04-22, reply: true, attach: 2,
         body: "Dear Ms Ashby,\n\nOur comments for Harrowgale Shipping plc are in the attached mark-up.\n\nYours sincerely\nDana Okafor\nFenwick Gale LLP"}
      - {from: nora, to: imre, date: 2025-05-09, subject: "Tidewatch licence: final version", attach: final,
         body: "Dear Imre,\n\nThe final version is attached for signature.\n\nKind regards\nNora Ashby\nAshby Lindqvist LLP"}

  - folder: Matters/2025-047 Tannhof Mietvertrag
    contract:
      name: Mietvertrag Backstube
      date: 2025-06-02
      author: hanna
      german: true
      title: Gewerbemietvertrag
      opening:
        - zwischen der Erlenbruch Grundbesitz GmbH, Pappelstieg 3, 30159 Hannover, HRB 990127 („Vermieterin“)
        - und der Tannhof Backwaren GmbH, Mühlenwinkel 12, 31134 Hildesheim, HRB 990584 („Mieterin“)
      clauses:
        Mietgegenstand:
          - Die Vermieterin vermietet der Mieterin die Halle im Speicherbogen 7, 31135 Hildesheim, zum Betrieb einer Backstube.
        Mietzeit:
          - Das Mietverhältnis beginnt am 1. August 2025 und endet am 31. Juli 2035.
        Miete:
          - Die monatliche Nettomiete beträgt 7.400,00 EUR. Sie ist bis zum dritten Werktag eines Monats zu zahlen.
        Kaution:
          - Die Mieterin leistet vor der Übergabe eine Sicherheit von sechs Monatsmieten.
        Instandhaltung:
          - Die Mieterin trägt die Instandhaltung der Mietsache einschließlich Dach und Fach.
        Haftung:
          - Die Haftung der Vermieterin ist auf Vorsatz beschränkt.
        Untervermietung:
          - Eine Untervermietung bedarf der schriftlichen Zustimmung der Vermieterin.
        Schlussbestimmungen:
          - Es gilt deutsches Recht. Gerichtsstand ist Hannover.
      closing: ["Hildesheim, den 4. Juli 2025", Für die Erlenbruch Grundbesitz GmbH, Für die Tannhof Backwaren GmbH]
      rounds:
        - by: jonas
          date: 2025-06-16
          changes:
            - [einschließlich Dach und Fach, mit Ausnahme von Dach und Fach, Die formularmäßige Abwälzung von Dach und Fach ist nach § 307 BGB unwirksam.]
            - [auf Vorsatz beschränkt, auf Vorsatz und grobe Fahrlässigkeit beschränkt, "Sonst trüge Tannhof das Risiko eines Betriebsausfalls selbst dann, wenn die Vermieterin grob nachlässig handelt."]
            - [sechs Monatsmieten, drei Monatsmieten, null]
    mails:
      - {from: hanna, to: jonas, date: 2025-06-02, subject: "Mietvertrag Backstube, Ihr Zeichen 2025-047", attach: 1,
         body: "Sehr geehrter Herr Kollege,\n\nanbei übersende ich für die Erlenbruch Grundbesitz GmbH den Entwurf des Mietvertrags.\n\nMit freundlichen Grüßen\nHanna Obermaier\nObermaier Voss Rechtsanwälte"}
      - {from: jonas, to: hanna, date: 2025-06-16, reply: true, attach: 2,
         body: "Sehr geehrte Frau Kollegin,\n\nanbei die Änderungen unserer Mandantin, der Tannhof Backwaren GmbH. Die Kaution haben wir auf drei Monatsmieten gesenkt, weil das bei Hallen dieser Art marktüblich ist.\n\nMit freundlichen Grüßen\nDr. Jonas Lindqvist\nAshby Lindqvist LLP"}
      - {from: jonas, to: lutz, date: 2025-07-01, subject: "Mietvertrag: Endfassung zur Unterschrift", attach: final,
         body: "Lieber Herr Brenneke,\n\nanbei die Endfassung zur Unterschrift.\n\nMit freundlichen Grüßen\nDr. Jonas Lindqvist\nAshby Lindqvist LLP"}

papers:
  Office/Lunch menu.docx:
    date: 2025-05-05
    author: nora
    text: |
      Lunch this week
      Monday: leek soup. Tuesday: lentil curry. Friday: fish pie.

passport:
  Type: P
  Surname: WEATHERALL
  Given names: COLIN JAMES
  Nationality: UTO
  Date of birth: 14 FEB 1971
  Sex: M
  Passport No.: X40917352
  Date of expiry: 30 SEP 2031

# Tabs separate columns.
specimens:
  Certificate of incorporation.pdf: |
    Certificate of Incorporation of a Private Limited Company
    SPECIMEN
    Company name:	Kestrelwood Foods Limited
    Company number:	92218730
    Date of incorporation:	6 June 2011
    Jurisdiction:	England and Wales
    Registered office:	19 Quince Lane, York YO1 9ZZ
    The Registrar of Companies certifies that the company is incorporated and is limited by shares.
  Bank statement.pdf: |
    Larchmere Bank plc
    Account statement (SPECIMEN)
    Account holder:	Colin James Weatherall
    Account number:	40021977
    Statement period:	1 January 2025 to 31 January 2025
    Opening balance:	GBP 4,210.00
    Total paid in:	GBP 5,100.00
    Total paid out:	GBP 3,460.50
    Closing balance:	GBP 5,894.50
  Electricity bill.pdf: |
    Windlow Energy Limited
    Electricity bill (SPECIMEN)
    Account holder:	Colin James Weatherall
    Supply address:	7 Damson Close, York YO2 8ZZ
    Bill date:	15 January 2025
    Electricity used:	412 kWh
    Amount due:	GBP 131.84
