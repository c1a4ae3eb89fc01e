# What tells document types apart, beside the titles and cues in the ontology.
salutations: [Dear, Sehr geehrte, Sehr geehrter, Ladies and Gentlemen, Gentlemen, To whom it may concern, Liebe, Lieber, Guten Tag]
closings: [Yours sincerely, Yours faithfully, Yours truly, Very truly yours, Sincerely, Kind regards, Best regards,
  freundlichen Grüßen, kollegialen Grüßen, Freundliche Grüße, Hochachtungsvoll, besten Grüßen]
# The head of a paper in court proceedings.
court_caption: [in dem Rechtsstreit, in Sachen, in dem Verfahren, in der Sache, Prozessbevollmächtigte, Verfahrensbevollmächtigte,
  Klägerin, Kläger, Beklagte, Antragstellerin, Antragsteller, Antragsgegner, Antragsgegnerin, claim no, case no, claimant, plaintiff,
  defendant, in the High Court, in the County Court, District Court]
# A line that starts so says what a document is about, not what it is.
subject_labels: [Re, Subject, Betreff, Betr, Matter, Mandat, Akte, Sache, wegen, Regarding, Project, Projekt, Our ref, Your ref,
  Unser Zeichen, Ihr Zeichen, Client, Mandant, Mandantin, Thema, Anlagen, Enclosure, Enclosures, Enc, Bezug]
# After these words a title names another document: "Amendment to the Lease".
object_markers: [to, zum, zur, zu, regarding, re, concerning, on, under, betreffend, wegen, gegen, aus, für, über]
# Words that mark a state of work, in a title or a file name.
state_words: [draft, entwurf, final, finale, endfassung, execution version, execution copy, executed, signed, unterschrieben,
  unterzeichnet, clean, redline, markup, mark-up, copy, kopie, scan, neu, new, alt, old, rev, version, fassung, reinfassung,
  subject to contract, privileged, private and confidential, strictly, vertraulich]
date_labels: [date, dated, datum, vom, den, stand, invoice date, rechnungsdatum, verkündet am, issued, issued on, abruf vom, as of]
other_dates: [born, geboren, geb, birth, due, fällig, bis, until, by, expires, ab, seit, since, schreiben vom, letter of, letter dated]
# Where a type is out of scope or unknown, its group's catch-all.
catch_all: {contract: other_contract, pleading: other_pleading, court: other_annex, correspondence: note, internal: note,
  evidence: other_annex, administration: other_admin}
