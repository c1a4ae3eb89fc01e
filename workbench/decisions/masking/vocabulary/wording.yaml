# What stands in for each kind. German: [noun, gender, genitive, the other oblique cases], as far as they differ.
kinds:
  name: {en: named party, de: [Partei, f]}
  person: {en: person, de: [Person, f]}
  organisation: {en: company, de: [Unternehmen, n, Unternehmens]}
  court: {en: court, de: [Gericht, n, Gerichts]}
  place: {en: place, de: [Ort, m, Ortes]}
  country: {en: country, de: [Land, n, Landes]}
  project: {en: project, de: [Projekt, n, Projekts], definite: true}
  product: {en: product, de: [Produkt, n, Produkts], definite: true}
  address: {en: address, de: [Anschrift, f]}
  email: {en: mail address, de: [E-Mail-Adresse, f]}
  website: {en: website, de: [Website, f]}
  file: {en: file, de: [Datei, f]}
  phone: {en: phone number, de: [Rufnummer, f]}
  reference: {en: reference, de: [Kennung, f]}
  amount: {en: amount, de: [Betrag, m, Betrags]}
  area: {en: area, de: [Fläche, f]}
  occupation: {en: person, de: [Person, f]}
  age: {en: certain age, de: [Alter, n, Alters]}
  number: {en: number, de: [Anzahl, f]}
  date: {en: date, de: [Datum, n, Datums], certain: true}
  month: {en: given month, de: [Monat, m, Monats], certain: true}
  year: {en: given year, de: [Jahr, n, Jahres], certain: true}

# A role may be given by its English name, its German one or one of `also`.
roles:
  - {en: client, de: [Mandantin, f], also: [Mandant, Mandantschaft]}
  - {en: other side, de: [Gegenseite, f], also: [opposing_party, counterparty, Gegner, Gegnerin]}
  - {en: other side's counsel, de: [Gegenanwalt, m, Gegenanwalts], also: [opposing_counsel]}
  - {en: firm, de: [Kanzlei, f], also: [own_firm, our firm]}
  - {en: court, de: [Gericht, n, Gerichts]}
  - {en: authority, de: [Behörde, f]}
  - {en: notary, de: [Notar, m, Notars]}
  - {en: adviser, de: [Berater, m, Beraters], also: [advisor]}
  - {en: seller, de: [Verkäufer, m, Verkäufers]}
  - {en: buyer, de: [Käufer, m, Käufers]}
  - {en: target, de: [Zielgesellschaft, f]}
  - {en: company, de: [Gesellschaft, f]}
  - {en: landlord, de: [Vermieter, m, Vermieters]}
  - {en: tenant, de: [Mieter, m, Mieters]}
  - {en: licensor, de: [Lizenzgeber, m, Lizenzgebers]}
  - {en: licensee, de: [Lizenznehmer, m, Lizenznehmers]}
  - {en: employer, de: [Arbeitgeber, m, Arbeitgebers]}
  - {en: employee, de: [Arbeitnehmer, m, Arbeitnehmers]}
  - {en: managing director, de: [Geschäftsführer, m, Geschäftsführers]}
  - {en: lender, de: [Darlehensgeber, m, Darlehensgebers]}
  - {en: borrower, de: [Darlehensnehmer, m, Darlehensnehmers]}
  - {en: guarantor, de: [Bürge, m, Bürgen, Bürgen]}
  - {en: supplier, de: [Lieferant, m, Lieferanten, Lieferanten]}
  - {en: customer, de: [Kunde, m, Kunden, Kunden]}
  - {en: contractor, de: [Auftragnehmer, m, Auftragnehmers]}
  - {en: manufacturer, de: [Hersteller, m, Herstellers]}
  - {en: distributor, de: [Händler, m, Händlers], also: [Vertragshändler, Vertriebspartner]}
  - {en: agent, de: [Handelsvertreter, m, Handelsvertreters]}
  - {en: principal, de: [Auftraggeber, m, Auftraggebers]}
  - {en: investor, de: [Investor, m, Investors]}
  - {en: founder, de: [Gründer, m, Gründers]}
  - {en: claimant, de: [Kläger, m, Klägers]}
  - {en: defendant, de: [Beklagte, f, Beklagten]}
  - {en: discloser, de: [Informationsgeber, m, Informationsgebers]}
  - {en: recipient, de: [Empfänger, m, Empfängers]}
# Given in place of a role, these say nothing.
no_role: other unknown related third_party party
feminine_endings: in ung schaft ei heit keit bank seite stelle

# English adjectives after which a value needs no article: "the whole amount".
adjectives: whole full entire total last next same agreed original further extra additional remaining outstanding proposed

# German forms by gender, in the order nominative, accusative, dative, genitive.
definite: {m: [der, den, dem, des], f: [die, die, der, der], n: [das, das, dem, des]}
indefinite: {m: [ein, einen, einem, eines], f: [eine, eine, einer, einer], n: [ein, ein, einem, eines]}
endings: {m: [er, en, en, en], f: [e, e, en, en], n: [es, es, en, en]}
accusative: für gegen ohne durch um bis über auf per betreffend
dative: mit von bei nach aus seit zu gegenüber ab in an vor unter zwischen neben hinter laut gemäß außer entgegen
genitive: wegen während trotz seitens statt anstelle zugunsten zulasten aufgrund innerhalb hinsichtlich bezüglich namens
contractions: {am: an, im: in, vom: von, zum: zu, zur: zu, beim: bei}
articles: {die: 0, das: 0, den: 1, dem: 2, des: 3, der: 0}
