# German words that compounds are made of, beside those in synonyms.yaml. A compound is split where it begins or ends
# with a known word, so a word here also finds the unknown part that it is joined to.
links: [s, es, n, en, e, er]
# Endings, which are no part of their own.
endings: schaft schaften lich liche lichen licher liches keit keiten heit heiten ung ungen ierung igung ische ischen
# What a verb's root may stand between, beyond what the stemmer takes off: zahl-t, ge-zahl-t, ein-ge-zahl-t.
prefixes: ge be an ange aus ausge ein einge ab abge auf aufge nach nachge zu zuge zuruck zuruckge
verb_endings: t et te ten ter tes en
parts: >-
  Abgabe Abrede Abschluss Abschiebung Absicht Abzug Akte Alter Anerkennung Anordnung Ansatz Art Arzt Asyl Aufenthalt
  Aufgabe Aufhebung Auflage Aufnahme Aufwand Ausbildung Auskunft Ausland Ausspruch Bank Beamte Bedarf Befreiung Befugnis
  Behandlung Beitrag Bemessung Berechnung Berechtigung Bereich Beruf Bescheid Bescheinigung Besitz Besoldung Bestand
  Bestimmung Bewilligung Bildung Blut Boden Buch Bund Bürger Dienst Eignung Einkommen Einkünfte Einrichtung Einstellung
  Eintragung Eltern Energie Erklärung Erlass Erlaubnis Ermessen Ermittlung Erfüllung Fach Fähigkeit Fahrt Fall Familie
  Festsetzung Feststellung Finanz Flug Flüchtling Folge Förderung Form Frage Freiheit Führung Geld Gemeinde Gemeinschaft
  Gesamt Gesundheit Gewalt Grenze Grundlage Grundsatz Gruppe Gut Haft Handel Handlung Haupt Haus Haushalt Hilfe Hof
  Interesse Kammer Kasse Kennzeichen Kirche Klausel Körper Kraft Kranken Kreis Lage Land Last Leben Leitung Liste Macht
  Markt Maßnahme Maßstab Menge Menschen Merkmal Mitglied Mittel Nachbar Name Natur Neben Netz Nummer Ordnung Ort Partei
  Person Plan Planung Platz Polizei Post Prinzip Rahmen Rat Raum Rechnung Regel Regelung Register Reise Richtlinie Sache
  Satz Schicht Schrift Schule Sonder Sorge Sozial Staat Stadt Stand Stelle Stellung Steuerung Stoff Straße Strom Stück
  System Tat Tätigkeit Tatsache Teil Tier Träger Unterlage Urkunde Verband Verbrauch Verbraucher Verein Verfolgung
  Verfügung Verhalten Verhältnis Verkehr Vermögen Verwaltung Verzeichnis Vorbehalt Vorgang Vorrang Vorteil Wahl Wechsel
  Weg Werk Widerstand Wille Wind Wirkung Wirtschaft Wohn Zahl Zeichen Zeit Ziel Zulage Zulassung Zusage Zusatz Zuschlag
  Zuschuss Zustand Zustellung Zwang
