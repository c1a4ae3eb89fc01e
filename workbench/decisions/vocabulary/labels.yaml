# Summaries of a change
added: {en: "Added: “{text}”", de: "Eingefügt: „{text}“"}
deleted: {en: "Deleted: “{text}”", de: "Gestrichen: „{text}“"}
replaced: {en: "“{before}” → “{after}”", de: "„{before}“ → „{after}“"}
moved: {en: "Moved here from “{heading}”: “{text}”", de: "Aus „{heading}“ hierher verschoben: „{text}“"}
raised_in: {en: "A figure was raised in: “{text}”", de: "Ein Wert wurde erhöht in: „{text}“"}
lowered_in: {en: "A figure was lowered in: “{text}”", de: "Ein Wert wurde gesenkt in: „{text}“"}
detail_in: {en: "A detail was changed in: “{text}”", de: "Eine Angabe wurde geändert in: „{text}“"}
repeated: {en: " (in all such places)", de: " (an allen solchen Stellen)"}
no_clause: {en: Outside the numbered clauses, de: Außerhalb der nummerierten Klauseln}

# Sides, outcomes, stances and states
firm: {en: Our firm, de: Unsere Kanzlei}
client: {en: Our client, de: Mandantschaft}
other_side: {en: The other side, de: Gegenseite}
stood: {en: Stood in the final version, de: Blieb in der Endfassung}
modified: {en: Changed again, de: Nochmals geändert}
reverted: {en: Taken back, de: Zurückgenommen}
open: {en: No final version yet, de: Noch keine Endfassung}
opening: {en: Our opening position, de: Unsere Ausgangsposition}
fallback: {en: Our fallbacks, de: Unsere Rückfallpositionen}
agreed: {en: Agreed wording, de: Vereinbarter Wortlaut}
proposed: {en: To review, de: Zu prüfen}
approved: {en: Approved, de: Freigegeben}
rejected: {en: Rejected, de: Abgelehnt}
merged: {en: Merged, de: Zusammengeführt}
month: {en: month, de: Monat}
months: {en: months, de: Monate}
day: {en: day, de: Tag}
days: {en: days, de: Tage}
hour: {en: hour, de: Stunde}
hours: {en: hours, de: Stunden}
percent: {en: "%", de: "%"}
percents: {en: "%", de: "%"}

# The playbook
playbook: {en: Negotiation playbook, de: Verhandlungsleitfaden}
playbook_intro:
  en: >-
    How the firm has opened, given ground and settled each kind of clause, as of {date}. Counts are matters.
    Names, amounts and dates have been generalized. Past wording is a starting point, not advice on your matter.
  de: >-
    Wie die Kanzlei jede Art von Klausel eröffnet, nachgegeben und vereinbart hat, Stand {date}. Gezählt werden Mandate.
    Namen, Beträge und Daten sind verallgemeinert. Frühere Formulierungen sind ein Ausgangspunkt, kein Rat zu Ihrem Mandat.
internal: {en: For use within the firm only, de: Nur zum Gebrauch innerhalb der Kanzlei}
not_cleared:
  en: Do not circulate. Holds text that no curator has approved.
  de: Nicht weitergeben. Enthält Text, der nicht freigegeben ist.
overview: {en: At a glance, de: Überblick}
clause: {en: Clause, de: Klausel}
matters: {en: Matters, de: Mandate}
accepted_unchanged: {en: Accepted unchanged, de: Unverändert angenommen}
wording: {en: Wording, de: Wortlaut}
why: {en: Why, de: Gründe}
not_known: {en: Not known, de: Nicht bekannt}
entry_scope: {en: "Acting for: {role} · Governing law: {law}", de: "Unsere Seite: {role} · Anwendbares Recht: {law}"}
page: {en: "Page ", de: "Seite "}
negotiated: {en: Negotiated or still open, de: Verhandelt oder noch offen}
figures_seen: {en: "Periods and percentages, with their matters: {figures}.", de: "Fristen und Prozentsätze, mit der Zahl der Mandate: {figures}."}
as_under: {en: "As under “{heading}”.", de: "Wie unter „{heading}“."}
more_online: {en: "{count} more in the workbench.", de: "{count} weitere in der Workbench."}

# Facets
clause_type: {en: Clause type, de: Klauselart}
rationale_category: {en: Category, de: Kategorie}
practice_area: {en: Practice area, de: Rechtsgebiet}
doc_type: {en: Document, de: Dokumentart}
proposed_by: {en: Proposed by, de: Vorschlag von}
reason_by: {en: Reason given by, de: Begründung von}
outcome: {en: Outcome, de: Ergebnis}
client_role: {en: Acting for, de: Unsere Seite}
governing_law: {en: Governing law, de: Anwendbares Recht}
status: {en: State, de: Stand}
no_reason: {en: Nobody gave a reason., de: Niemand hat einen Grund genannt.}

# Review
unapproved: {en: not yet approved, de: noch nicht freigegeben}
flagged: {en: Flagged, de: Beanstandet}
revised: {en: A newer text is proposed, de: Neuerer Text vorgeschlagen}
matter_not_cleared: {en: Matter live or restricted, de: Mandat laufend oder beschränkt}
finding_known_name: {en: A name of this matter, de: Ein Name aus diesem Mandat}
finding_name: {en: May be a name, de: Vielleicht ein Name}
finding_unknown_word: {en: In no dictionary, de: In keinem Wörterbuch}
finding_figure: {en: A figure or date, de: Eine Zahl oder ein Datum}
finding_contact: {en: A mail or web address, de: Eine Mail- oder Webadresse}
finding_hidden_text: {en: An invisible or foreign character, de: Ein unsichtbares oder fremdes Zeichen}
finding_party_fact: {en: Describes a party, de: Beschreibt eine Partei}
finding_unchecked: {en: Could not be checked, de: Nicht prüfbar}
visibility_firmwide: {en: "Everyone, once approved and without the evidence", de: "Alle, nach Freigabe und ohne Belege"}
visibility_acl: {en: Only those who may read the evidence, de: "Nur, wer die Belege lesen darf"}
visibility_off: {en: Nobody, de: Niemand}
