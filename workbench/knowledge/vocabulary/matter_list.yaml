# Column headings of a practice-management list. Letter case, spaces and punctuation do not matter. Where a list has
# several headings of one field, the earliest here is taken; for the roles and other_references, all are.
columns:
  reference: [our ref, our reference, unser zeichen, matter number, matter no, matter ref, matter reference, matter code, aktennummer,
    akten-nr, mandatsnummer, mandats-nr, file number, file no, file ref, aktenzeichen, az, prozessregisternummer, matter id,
    reference, ref, reference number, display number, registernummer, akte, number, nummer, nr, matter]
  other_references: [court reference, court ref, court number, case number, case no, claim number, their ref, other references,
    gerichtsaktenzeichen, gerichtliches aktenzeichen, az gericht, aktenzeichen gericht, gegnerzeichen, fremdaktenzeichen, old reference,
    altes aktenzeichen]
  title: [title, matter title, matter name, matter description, kurzrubrum, rubrum, kurzbezeichnung, aktenkurzbezeichnung,
    aktenbezeichnung, bezeichnung, titel, description, subject, betreff, gegenstand, wegen, sache, matter, mandat]
  practice_area: [practice area, area of law, practice group, rechtsgebiet, sachgebiet, referat, department, work type]
  matter_kind: [matter kind, matter type, kind, type, aktenart, aktentyp, mandatsart, art]
  responsible: [responsible, responsible lawyer, responsible attorney, responsible partner, matter partner, partner, fee earner, lawyer,
    attorney, sachbearbeiter, sachbearbeiterin, anwalt, rechtsanwalt, bearbeiter, sb, zuständig, verantwortlich]
  status: [status, matter status, aktenstatus, state]
  opened: [opened, date opened, open date, opened on, start date, angelegt, angelegt am, anlagedatum, aktenanlage, beginn]
  closed: [closed, date closed, close date, closed on, end date, abgelegt, abgelegt am, ablagedatum, ende]
  client_code: [client number, client no, client code, client id, mandantennummer, mandanten-nr, kundennummer]
  client_register: [company number, company no, register number, handelsregister, handelsregisternummer, hrb, hr-nummer]
  client_tax: [vat number, vat no, tax id, ust-idnr, ust-id, steuernummer]
  # A list with a row for each party.
  party: [party, party name, beteiligter, beteiligte, name, nachname, firma]
  given_name: [first name, given name, vorname]
  role: [role, party role, rolle, beteiligtenart, beteiligung, funktion]

# A role is a column heading, or a value in the column "role".
roles:
  client: [client, clients, client name, mandant, mandantin, mandanten, mandantschaft, mandantenname, auftraggeber]
  opposing_party: [opposing party, opposing parties, opponent, other side, counterparty, adverse party, gegner, gegnerin, gegenseite,
    gegenpartei]
  opposing_counsel: [opposing counsel, other side's solicitors, gegneranwalt, gegenanwalt, gegnervertreter, gegnerischer anwalt]
  court: [court, gericht]
  authority: [authority, behörde]
  notary: [notary, notar, notarin]
  advisor: [advisor, adviser, berater, steuerberater]
  other: [other parties, related parties, other, weitere beteiligte, sonstige beteiligte, sonstige]

status:
  active: [active, open, live, current, pending, ongoing, aktiv, offen, laufend, in bearbeitung]
  closed: [closed, archived, completed, finished, abgelegt, archiviert, abgeschlossen, erledigt, beendet, geschlossen]
matter_kind:
  transaction: [transaction, transactional, deal, transaktion, vertrag, vertragsgestaltung]
  litigation: [litigation, dispute, contentious, arbitration, prozess, rechtsstreit, streitig, gerichtlich]
  advisory: [advisory, advice, beratung, außergerichtlich]
  regulatory: [regulatory, compliance, behördenverfahren, verwaltungsverfahren]
  internal: [internal, intern]
