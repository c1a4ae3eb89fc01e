en:
  all: All values
  promoted: Promoted without review
  right: Right
  low: At least
  high: At most
  values: Values
  documents: Documents
  confidence: Stated confidence
  outcome: Outcome
  passed: Passed
  warned: Warning
  failed: Failed
  empty: No rows
  correct: Right
  wrong: Wrong
  missed: Missed
  invented: Invented
de:
  all: Alle Werte
  promoted: Ohne Prüfung übernommen
  right: Richtig
  low: Mindestens
  high: Höchstens
  values: Werte
  documents: Dokumente
  confidence: Angegebene Konfidenz
  outcome: Ergebnis
  passed: Bestanden
  warned: Warnung
  failed: Nicht bestanden
  empty: Keine Zeilen
  correct: Richtig
  wrong: Falsch
  missed: Übersehen
  invented: Erfunden
