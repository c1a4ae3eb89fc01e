# The XJustiz elements worth reading, in lower case, and the label that each gets. The rest are codes and ids.
betreff: Betreff
erstellungszeitpunkt: Erstellt am
absender.sonstige: Absender
empfaenger.sonstige: Empfänger
aktenzeichen: Aktenzeichen
aktenzeichen.freitext: Aktenzeichen
aktenzeichen.absender: Aktenzeichen des Absenders
aktenzeichen.empfaenger: Aktenzeichen des Empfängers
kurzrubrum: Rubrum
gegenstand: Gegenstand
bezeichnung.aktuell: Beteiligter
anzeigename: Dokument
dateiname: Datei
