# What each kind of evidence for a chain, an order, a status or a relation is called when it is shown.
same_text: {en: Another file has the same text, de: Eine andere Datei hat denselben Text}
similar_text: {en: It shares much of its wording with another version, de: Der Wortlaut deckt sich weithin mit einer anderen Fassung}
tracked_against: {en: Rejecting the tracked changes gives the earlier version, de: Ohne die nachverfolgten Änderungen ergibt sich die frühere Fassung}
tracked_lineage: {en: Tracked changes link it to another version, de: Nachverfolgte Änderungen verbinden sie mit einer anderen Fassung}
merged_by_person: {en: A person put it in this document, de: Von Hand diesem Dokument zugeordnet}
ordered_by_person: {en: A person set the order, de: Die Reihenfolge wurde von Hand festgelegt}
corrected_by_person: {en: A person set the status, de: Der Status wurde von Hand festgelegt}
signed_last: {en: A signed copy follows the unsigned ones, de: Die unterschriebene Fassung folgt den übrigen}
source_label: {en: The document system numbers it later, de: Das Dokumentensystem führt sie als spätere Version}
change_dates: {en: Its tracked changes are later, de: Ihre nachverfolgten Änderungen sind jünger}
stamp_dates: {en: The date in its header is later, de: Das Datum in der Kopfzeile ist jünger}
mail_dates: {en: It was first mailed later, de: Sie wurde später erstmals versandt}
best_dates: {en: The best date known for it is later, de: Ihr verlässlichstes Datum ist jünger}
document_dates: {en: It bears a later date, de: Sie trägt ein jüngeres Datum}
saved_dates: {en: Its properties say that it was saved later, de: Laut Dateieigenschaften später gespeichert}
name_numbers: {en: Its name has a higher version number, de: Ihr Name trägt eine höhere Versionsnummer}
name_final: {en: Its name suggests a later stage, de: Ihr Name deutet auf ein späteres Stadium}
printed_last: {en: It was turned into a PDF, de: Von ihr gibt es ein PDF}
blanks_filled: {en: Blanks were filled in, de: Lücken wurden ausgefüllt}
mentioned_dates: {en: It mentions later dates, de: Sie nennt jüngere Daten}
text_grew: {en: It is longer (a weak sign), de: Sie ist länger (schwaches Indiz)}
sent_mail: {en: It is a mail that was sent, de: Es ist eine versandte E-Mail}
template: {en: It is a template with blanks, de: Es ist eine Vorlage mit Lücken}
digital_signature: {en: The file carries a digital signature (not validated), de: Die Datei trägt eine digitale Signatur (nicht geprüft)}
signature_mark: {en: The text shows that it was signed, de: Der Text weist eine Unterzeichnung aus}
signed_scan: {en: It is the scan of a paper that is made to be signed, de: Es ist der Scan eines zu unterschreibenden Schriftstücks}
stamped_executed: {en: It is marked as signed, de: Es ist als unterschrieben gekennzeichnet}
named_executed: {en: A file name calls it signed, de: Ein Dateiname nennt es unterschrieben}
mailed_as_executed: {en: The covering mail calls it signed, de: Die Begleitmail nennt es unterschrieben}
stamped_draft: {en: It is marked as a draft, de: Es ist als Entwurf gekennzeichnet}
stamped_final: {en: It is marked as final, de: Es ist als Endfassung gekennzeichnet}
tracked_changes: {en: It has open tracked changes, de: Es enthält offene Änderungen}
later_version: {en: A later unsigned version exists, de: "Es gibt eine spätere, nicht unterschriebene Fassung"}
blanks: {en: It has blanks to fill in, de: Es enthält offene Platzhalter}
comments: {en: It has margin comments, de: Es enthält Kommentare}
mailed_as_draft: {en: The covering mail speaks of a draft, de: Die Begleitmail spricht von einem Entwurf}
mailed_as_final: {en: The covering mail calls it final, de: Die Begleitmail nennt es endgültig}
named_draft: {en: A file name calls it a draft, de: Ein Dateiname nennt es Entwurf}
named_final: {en: A file name calls it final, de: Ein Dateiname nennt es endgültig}
clean_and_dated: {en: It has no open changes or blanks, de: Es hat keine offenen Änderungen oder Lücken}
last_of_chain: {en: It is clean and follows all other versions, de: Es ist bereinigt und folgt allen anderen Fassungen}
printed: {en: It was issued as a PDF, de: Es wurde als PDF ausgegeben}
pdf_twin: {en: A PDF was made of it, de: Es wurde ein PDF davon erstellt}
signed_later: {en: This text was then signed, de: Dieser Text wurde anschließend unterschrieben}
reply_header: {en: The mail's headers name the earlier mail, de: Die Kopfzeilen nennen die frühere E-Mail}
earlier_in_thread: {en: The headers name it; a mail in between is not filed, de: Die Kopfzeilen nennen sie; eine E-Mail dazwischen fehlt}
quoted_text: {en: It quotes the earlier mail, de: Sie zitiert die frühere E-Mail}
same_subject: {en: Same subject between the same people, de: Gleicher Betreff zwischen denselben Personen}
attachment: {en: It was attached to the mail, de: Es hing der E-Mail an}
citation: {en: The text cites it, de: Der Text nennt es}
annex_label: {en: The main document names the annex, de: Das Hauptdokument nennt die Anlage}
annex_heading: {en: The annex's heading fits the main document, de: Die Überschrift der Anlage passt zum Hauptdokument}
amendment_title: {en: It is an amendment and this earlier contract fits best, de: Es ist ein Nachtrag und dieser frühere Vertrag passt am besten}
order_of_pleadings: {en: A pleading of this kind answers that one, de: Ein solcher Schriftsatz antwortet auf jenen}
course_of_proceedings: {en: It follows that paper in the proceedings, de: Es folgt im Verfahren auf jenes Schriftstück}
# The fields of a document's description, and where each can come from.
doc_type: {en: Type, de: Art}
title: {en: Title, de: Titel}
language: {en: Language, de: Sprache}
doc_date: {en: Date, de: Datum}
parties: {en: Parties, de: Parteien}
governing_law: {en: Governing law, de: Anwendbares Recht}
text: {en: read from the text, de: aus dem Text gelesen}
wording: {en: judged from the wording, de: aus dem Wortlaut geschlossen}
mail_header: {en: from the mail's headers, de: aus den Kopfzeilen der E-Mail}
file_name: {en: from the file's name, de: aus dem Dateinamen}
model: {en: found by the language model, de: vom Sprachmodell gefunden}
correction: {en: set by a person, de: von Hand festgelegt}
page_header: {en: from the page header, de: aus der Kopfzeile}
