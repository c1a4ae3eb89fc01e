# What tells document types apart, beside the titles and cues in the ontology.
salutations: [Dear, Sehr geehrte, Ladies and Gentlemen, Gentlemen, To whom it may concern, Liebe, Guten Tag, Hallo]
closings: [Yours sincerely, Yours faithfully, Yours truly, Very truly yours, Sincerely, Kind regards, Best regards,
  freundlichen Grüßen, kollegialen Grüßen, Freundliche Grüße, Hochachtungsvoll, besten Grüßen]
# A letter with these words is a contract in the form of a letter.
countersigned: [letter agreement, accepted and agreed, agreed and accepted, acknowledged and agreed, confirmed and agreed,
  agreed to and accepted, countersign, countersigning, amendment letter, variation letter, facility letter, is amended as follows,
  confirm your agreement, accepted as of, agreed as of, this agreement shall,
  side letter, gegengezeichnet, Gegenzeichnung]
contract_form: [between, zwischen, the parties, die Parteien, der Parteien, this agreement, this deed, this lease, dieses Vertrages]
courts: [court, tribunal, arbitration, claim no, case no, Amtsgericht, Landgericht, Oberlandesgericht, Kammergericht, Arbeitsgericht,
  Landesarbeitsgericht, Bundesarbeitsgericht, Verwaltungsgericht, Oberverwaltungsgericht, Verwaltungsgerichtshof, Sozialgericht,
  Landessozialgericht, Finanzgericht, Bundesgerichtshof, Bundesfinanzhof, Familiengericht, Schiedsgericht, Bezirksgericht, Gericht,
  in dem Rechtsstreit, in dem Verfahren, im Namen des Volkes, Prozessbevollmächtigte]
# Beside a court's name these show that it only keeps a register, or is only spoken of.
not_a_caption: [HRB, HRA, Handelsregister, Grundbuch, Registergericht, limited, ltd, company number, registered]
printed_mail: [From, Sent, To, Subject, Von, Gesendet, An, Betreff]
# A line that starts so says what a document is about, or who it is for.
subject_labels: [Re, Subject, Betreff, Betr, Regarding, Thema]
other_labels: [Matter, Mandat, Akte, Sache, wegen, Our ref, Your ref, Unser Zeichen, Ihr Zeichen, Client, Mandant, Mandantin, Anlagen,
  Enclosure, Enclosures, Enc, Bezug, From, To, Von, An, Cc, Date, Datum, Attention, Attn, Tel, Telefon, Fax, E-Mail, Email, Az, Aktenzeichen,
  Page, Seite, Source, Per, Via, By, Vorab]
# After these words a title names another document: "Amendment to the Lease".
object_markers: [to, zum, zur, zu, regarding, concerning, "on", under, about, for, from, betreffend, wegen, gegen, aus, für, über, des, auf,
  gemäß, nach, im, relating, pursuant, review of, summary of, termination of, breach of, analysis of]
# Titles that any more exact title in the same line overrides.
broad_titles: [agreement, contract, deed, Vertrag, Vereinbarung, letter, Schreiben, Brief, note, Notiz, memorandum, memo, Vermerk, order,
  certificate, policy, Schriftsatz, Protokoll, Niederschrift, minutes, transcript, Stellungnahme, Hinweis, Auflage, Beschluss, Antrag,
  advice, reply, settlement, Vergleich, bill, research]
# What a broad title means with a court at the head of the document, and without one.
in_court: {legal_opinion: other_pleading}
out_of_court: {hearing_minutes: internal_note, court_order: other_annex, court_directive: note, other_pleading: letter}
lookalikes: [Aufrechnung, Berechnung, Anrechnung, Verrechnung, Zurechnung, Umrechnung, Hochrechnung, Zusammenhang, verurteilen,
  beurteilen, Vorurteil]
# A head that names an author in this way is a memo's.
memo_labels: [Author, Prepared by, Written by, Fee earner, Verfasser, Verfasserin, Bearbeiter, Bearbeiterin, Erstellt von, Erstellt durch]
annex_labels: [annex, schedule, exhibit, appendix, attachment, annexure, Anlage, Anhang]
# Words that mark a state of work, in a title or a file name.
state_words: [draft, Entwurf, final, Endfassung, execution version, execution copy, executed, signed, unterschrieben, unterzeichnet, clean,
  redline, markup, mark-up, copy of, copy, Kopie von, Kopie, scan, rev, version, Fassung, Reinfassung, subject to contract, privileged,
  privileged and confidential, private and confidential, strictly confidential, streng vertraulich, agreed form]
reply_prefixes: [re, aw, fw, fwd, wg, antw, tr]
date_labels: [date, dated, Datum, den, Stand, Rechnungsdatum, verkündet am, issued, issued on, Abruf vom, Ausdruck vom, erstellt am]
other_dates: [born, geboren, geboren am, geb, birth, Geburtsdatum, due, due date, fällig, fällig am, bis, bis zum, until, by, expires, ab, ab dem, seit,
  seit dem, since, from, beginnt am, endet am, Schreiben vom, Urteil vom, Klage vom, letter of, letter dated, zum, up to]

# The first type's title also fits the others, which win if their own cues make up the margin (a cue counts 0.7).
narrower:
  purchase_agreement: {share_purchase_agreement: 1.2}
  employment_agreement: {managing_director_agreement: 1.2}
  other_contract: {managing_director_agreement: 1.9, employment_agreement: 2.6, amendment_agreement: 1.9}
  legal_opinion: {external_expert_report: 0.6, due_diligence_report: 1.9}
  other_pleading: {statement_of_claim: 1.2, statement_of_defense: 1.2, appeal_brief: 1.2, motion: 0.6, judgment: 1.9, court_order: 1.2,
    court_directive: 1.2, hearing_minutes: 1.2}
  letter: {engagement_agreement: 1.9, nda: 2.6, legal_opinion: 1.9, invoice: 2.6, court_directive: 2.6}
  court_order: {court_directive: 1.2}
# What a bare "Memorandum", "Vermerk" or "Note" may be.
memos: {internal_note: 0.6, client_memo: 0.6, research_memo: 0.6, legal_opinion: 1.2, deadline_note: 1.2}
