# `en` and `de`: the label, then the titles that such a document bears. `cues`: wording typical of its text.
purchase_agreement:
  group: contract
  en: Purchase agreement, sale agreement, sales agreement, sale and purchase agreement, asset purchase agreement,
    business transfer agreement, contract of sale, contract for sale, sales contract, purchase contract, bill of sale,
    APA
  de: Kaufvertrag, Grundstückskaufvertrag, Unternehmenskaufvertrag, Bauträgervertrag, Kaufvereinbarung
  cues: purchase price, seller, buyer, purchaser, Kaufpreis, Verkäufer, Käufer, Kaufgegenstand, Auflassung
share_purchase_agreement:
  group: contract
  en: Share purchase agreement, stock purchase agreement, share sale agreement, share sale and purchase agreement, share
    purchase and transfer agreement, share transfer agreement, equity purchase agreement, securities purchase agreement,
    membership interest purchase agreement, sale and purchase of shares, SPA
  de: Anteilskaufvertrag, Geschäftsanteilskaufvertrag, Aktienkaufvertrag, Anteilsübertragungsvertrag,
    Geschäftsanteilsabtretungsvertrag, Geschäftsanteilskauf- und Abtretungsvertrag, Anteilskauf- und Abtretungsvertrag,
    Anteilskauf- und Übertragungsvertrag, Geschäftsanteilskauf- und Übertragungsvertrag, Kaufvertrag über
    Geschäftsanteile, Kauf- und Abtretungsvertrag
  cues: sale shares, sell the shares, issued share capital, purchase the shares, target company, sold shares, purchase
    of the shares, verkauften Geschäftsanteile, Zielgesellschaft, Geschäftsanteile, Gesellschafterliste
lease_agreement:
  group: contract
  en: Lease agreement, lease, tenancy agreement, tenancy contract, rental agreement, sublease, underlease, lease
    contract, agreement for lease
  de: Mietvertrag, Gewerbemietvertrag, Gewerberaummietvertrag, Wohnraummietvertrag, Pachtvertrag, Untermietvertrag,
    Leasingvertrag
  cues: landlord, tenant, lessor, lessee, premises, rent, Vermieter, Mieter, Mietsache, Miete, Mietgegenstand, Pächter
employment_agreement:
  group: contract
  en: Employment agreement, employment contract, contract of employment, terms of employment, offer of employment
  de: Arbeitsvertrag, Anstellungsvertrag, Ausbildungsvertrag, Praktikumsvertrag
  cues: employer, employee, salary, probationary period, Arbeitgeber, Arbeitnehmer, Arbeitsverhältnis, Probezeit
managing_director_agreement:
  group: contract
  en: Managing director agreement, managing director service agreement, managing director's service agreement, managing
    director service contract, director's service agreement, director service agreement, executive service agreement
  de: Geschäftsführervertrag, Geschäftsführeranstellungsvertrag, Geschäftsführerdienstvertrag,
    Geschäftsführer-Dienstvertrag, Geschäftsführer-Anstellungsvertrag, Geschäftsführer-Vertrag, Vorstandsvertrag,
    Vorstandsdienstvertrag, Vorstandsanstellungsvertrag
  cues: the managing director shall, appointed as managing director, der Geschäftsführer erhält, die Geschäftsführerin
    erhält, zum Geschäftsführer bestellt, zur Geschäftsführerin bestellt, führt die Geschäfte, Abberufung, Tantieme
nda:
  group: contract
  en: Non-disclosure agreement, nondisclosure agreement, confidentiality agreement, confidential disclosure agreement,
    secrecy agreement, confidentiality undertaking, confidentiality letter, confidentiality deed, NDA
  de: Vertraulichkeitsvereinbarung, Geheimhaltungsvereinbarung, Verschwiegenheitsvereinbarung, Geheimhaltungsvertrag,
    Verschwiegenheitserklärung, Vertraulichkeitserklärung, Geheimhaltungserklärung
  cues: disclosing party, receiving party, evaluation material, confidential information, vertrauliche Informationen,
    offenlegende Partei, empfangende Partei
articles_of_association:
  group: contract
  en: Articles of association, memorandum of association, memorandum and articles, articles of incorporation, bylaws,
    by-laws
  de: Gesellschaftsvertrag, Satzung, Statuten
  cues: general meeting, objects of the company, Gegenstand des Unternehmens, Gesellschafterversammlung, Stammkapital,
    Einziehung
loan_agreement:
  group: contract
  en: Loan agreement, facility agreement, facilities agreement, credit agreement, facility letter, loan note, promissory
    note, loan contract, term loan
  de: Darlehensvertrag, Kreditvertrag, Darlehensvereinbarung, Gesellschafterdarlehen, Wandeldarlehen, Schuldschein
  cues: lender, borrower, repayment date, drawdown, Darlehensgeber, Darlehensnehmer, Tilgung, Kreditnehmer
license_agreement:
  group: contract
  en: Licence agreement, license agreement, licensing agreement, software licence, software license, trade mark licence,
    patent licence, licence and support agreement, license and support agreement, licence and maintenance agreement,
    license and services agreement, licence and services agreement, EULA
  de: Lizenzvertrag, Lizenzvereinbarung, Softwareüberlassungsvertrag, Lizenz- und Wartungsvertrag, Lizenz- und
    Pflegevertrag
  cues: licensor, licensee, royalty, licence fee, license fee, Lizenzgeber, Lizenznehmer, Lizenzgebühr
data_processing_agreement:
  group: contract
  en: Data processing agreement, data processing addendum, data protection agreement, data protection addendum,
    processor agreement, data processing terms, standard contractual clauses, DPA
  de: Auftragsverarbeitungsvertrag, Auftragsverarbeitungsvereinbarung, Vertrag zur Auftragsverarbeitung, Vereinbarung
    zur Auftragsverarbeitung, Vertrag über die Auftragsverarbeitung, Vereinbarung über die Auftragsverarbeitung, Vertrag
    über Auftragsverarbeitung, Auftragsdatenverarbeitung, AV-Vertrag, AVV
  cues: processor, controller, sub-processor, data subject, Auftragsverarbeiter, Unterauftragsverarbeiter, betroffene
    Person
amendment_agreement:
  group: contract
  en: Amendment agreement, amendment, addendum, deed of variation, deed of amendment, variation agreement, variation
    letter, supplemental agreement, supplemental deed, variation, amendment letter, change order, amending agreement
  de: Änderungsvereinbarung, Nachtrag, Nachtragsvereinbarung, Änderungsvertrag, Ergänzungsvereinbarung,
    Zusatzvereinbarung, Vertragsänderung
  cues: is amended as follows, is hereby amended, deleted and replaced, except as amended, wie folgt geändert, wie folgt
    neu gefasst, im Übrigen bleibt
other_contract:
  group: contract
  en: Other contract, agreement, contract, deed, side letter, letter of intent, term sheet, heads of terms, memorandum
    of understanding, terms and conditions, terms of service, terms of use, guarantee, statement of work, settlement
    agreement, shareholders' agreement, disclosure letter, services agreement, supply agreement, settlement, undertaking
  de: Sonstiger Vertrag, Vertrag, Vereinbarung, Abkommen, Absichtserklärung, Allgemeine Geschäftsbedingungen, AGB,
    Bürgschaft, Aufhebungsvertrag, Vergleichsvereinbarung, Nebenabrede, Patronatserklärung, Einkaufsbedingungen,
    Nutzungsbedingungen, Vergleich, Eckpunktepapier, Sicherungsabrede
  cues: the parties agree, it is agreed, this agreement, in witness whereof, vereinbaren die Parteien, dieses Vertrages,
    dieser Vereinbarung, die Parteien vereinbaren
statement_of_claim:
  group: pleading
  en: Statement of claim, particulars of claim, claim form, complaint, points of claim, request for arbitration, writ of
    summons
  de: Klageschrift, Klage, Klageentwurf, Anspruchsbegründung, Kündigungsschutzklage, Zahlungsklage, Räumungsklage,
    Feststellungsklage, Schiedsklage, Stufenklage, Schadensersatzklage, Unterlassungsklage, Werklohnklage
  cues: the claimant claims, prayer for relief, erheben wir Klage, erhebe ich Klage, wird verurteilt, zu verurteilen
statement_of_defense:
  group: pleading
  en: Statement of defence, statement of defense, defence, defense, defence and counterclaim, answer to complaint,
    points of defence
  de: Klageerwiderung, Klageerwiderungsschrift, Klageantwort, Klagebeantwortung, Antragserwiderung, Erwiderung auf die
    Klage
  cues: is denied, is admitted, not admitted, affirmative defense, die Klage abzuweisen, Klageabweisung, wird
    bestritten, Klage wird abgewiesen, Klage ist unbegründet, erwidern wir, erwidere ich, the defendant denies
appeal_brief:
  group: pleading
  en: Appeal brief, notice of appeal, grounds of appeal, appellant's notice, appellant's brief, brief of appellant,
    brief for appellant
  de: Berufungsbegründung, Berufung, Berufungsschrift, Revisionsbegründung, Revisionsschrift, Beschwerdebegründung,
    Nichtzulassungsbeschwerde, sofortige Beschwerde, Beschwerdeschrift
  cues: appellant, erred in, Berufungskläger, Berufungsklägerin, angefochtene Urteil, unter Abänderung, Berufung ein
other_pleading:
  group: pleading
  en: Other pleading, reply to defence, reply to the defence, rejoinder, skeleton argument, witness statement, written
    submissions, closing submissions, affidavit, acknowledgment of service, counterclaim, reply
  de: Schriftsatz, Replik, Duplik, Triplik, Verteidigungsanzeige, Streitverkündung, Berufungserwiderung, Widerklage,
    Schutzschrift, Einspruchsschrift, Widerspruchsbegründung
  cues: statement of truth, in dem Rechtsstreit, Prozessbevollmächtigte, Beweis, nehmen wir Stellung
motion:
  group: pleading
  en: Motion, application notice, notice of motion, application for, petition
  de: Antrag, Antragsschrift, Fristverlängerungsantrag, Fristverlängerungsgesuch, Kostenfestsetzungsantrag,
    Terminsverlegungsantrag, Eilantrag, Insolvenzantrag, Befangenheitsantrag
  cues: moves the court, applies for an order, zu verlängern, zu verlegen, Fristverlängerung, im Wege der einstweiligen,
    Antragsgegner
judgment:
  group: court
  en: Judgment, judgement, approved judgment, final award, arbitral award, opinion of the court, verdict
  de: Urteil, Im Namen des Volkes, Versäumnisurteil, Endurteil, Teilurteil, Anerkenntnisurteil, Schiedsspruch
  cues: handed down, judgment for the, für Recht erkannt, Entscheidungsgründe, Tatbestand, vorläufig vollstreckbar
court_order:
  group: court
  en: Court order, order, consent order, Tomlin order, injunction, decree
  de: Beschluss, Beweisbeschluss, Hinweisbeschluss, Kostenfestsetzungsbeschluss, einstweilige Verfügung, Mahnbescheid,
    Vollstreckungsbescheid, Eröffnungsbeschluss, Strafbefehl
  cues: it is ordered, so ordered, upon hearing, upon the application, beschlossen, Rechtsbehelfsbelehrung,
    Rechtsmittelbelehrung
court_directive:
  group: court
  en: Court directive, directions, notice of hearing, case management directions, notice of trial, summons, notice of
    allocation, scheduling order, directions order, order for directions
  de: Gerichtliche Verfügung, Verfügung, Ladung, Terminsladung, Terminsverfügung, richterlicher Hinweis, gerichtlicher
    Hinweis, Umladung, Hinweis, Auflage, Hinweis und Auflage, Hinweisverfügung
  cues: the hearing will take place, schriftliches Vorverfahren, wird aufgegeben, persönliche Erscheinen, wird bestimmt
    auf, auf Anordnung, weist darauf hin, wird darauf hingewiesen, Gelegenheit zur Stellungnahme, werden geladen,
    Güteverhandlung wird, directs that, listed for
hearing_minutes:
  group: court
  en: Hearing minutes, minutes of hearing, minutes of the hearing, hearing transcript, transcript of proceedings, record
    of hearing, minutes, transcript
  de: Sitzungsprotokoll, Verhandlungsprotokoll, Terminsprotokoll, öffentliche Sitzung, Protokoll der mündlichen
    Verhandlung, Protokoll über die mündliche Verhandlung, Sitzungsniederschrift, Protokoll der Güteverhandlung,
    Protokoll Hauptverhandlung, Protokoll der Hauptverhandlung, Hauptverhandlungsprotokoll, Protokoll, Niederschrift
  cues: appearances, bei Aufruf, erschienen, vorgespielt und genehmigt, beschlossen und verkündet, Sach- und Rechtslage,
    zu Protokoll, wird vernommen, Gütetermin, wurde erörtert, wird erörtert, stellt den Antrag, laut diktiert
email:
  group: correspondence
  en: Email, e-mail
  de: E-Mail
letter:
  group: correspondence
  en: Letter, letter before action, letter of claim, cover letter, demand letter, notice of termination, letter before
    claim, notice of default, break notice, notice to quit, warning letter, reservation of rights
  de: Schreiben, Brief, Anschreiben, Mahnung, Abmahnung, Kündigungsschreiben, Mängelrüge, Zahlungsaufforderung,
    Kündigung, Mängelanzeige, Fristsetzung
  cues: we act for, we write, hiermit kündigen, wir vertreten, fordern Sie auf
secure_mailbox_message:
  group: correspondence
  en: Secure mailbox message, secure message, notice of electronic filing, e-filing receipt
  de: beA-Nachricht, EGVP-Nachricht, Prüfprotokoll, Prüfvermerk, Übermittlungsprotokoll, elektronisches
    Empfangsbekenntnis, Transfervermerk, besonderes elektronisches Anwaltspostfach, beA
  cues: Nachrichtenkennzeichen, Safe-ID, sicherer Übermittlungsweg, Nachrichten-ID, EGVP, Nachrichtenjournal
client_memo:
  group: correspondence
  en: Client memo, memo to client, memorandum to client, client memorandum, advice note, client briefing, client alert,
    memorandum of advice, note of advice, note to client, memorandum, memo, briefing note
  de: Mandantenmemo, Mandantenmemorandum, Beratungsvermerk, Mandanteninformation, Mandantenrundschreiben,
    Sachstandsbericht, Mandantenvermerk
  cues: you have asked, you asked, we recommend, our advice, we advise, you should, let us know, wir empfehlen,
    Handlungsempfehlung, Sie haben uns, Sie hatten uns, Sie baten, Ihre Frage, Ihnen
internal_note:
  group: internal
  en: Internal note, file note, attendance note, note to file, memo to file, internal memo, internal memorandum, call
    note, telephone note, meeting note, note of call, note of meeting, handover note, conflict check, meeting minutes,
    minutes of meeting, strategy note, handover
  de: Aktenvermerk, Vermerk, Strategiepapier, Aktennotiz, Telefonvermerk, Telefonnotiz, Gesprächsnotiz,
    Besprechungsvermerk, interne Notiz, Besprechungsprotokoll, Terminsbericht, Gesprächsprotokoll, Kollisionsprüfung,
    interner Vermerk, Gesprächsvermerk, Übergabevermerk, Urlaubsübergabe
  cues: time engaged, not for the client, call with, meeting with, spoke to, spoke with, telephoned, rang, attendees,
    internal only, Telefonat, Besprechung, Anruf, Gespräch mit, Teilnehmer, nur intern, rief an, teilte mit, teilt mit
legal_opinion:
  group: internal
  en: Legal opinion, opinion, opinion letter, counsel's opinion, opinion of counsel, advice, legal advice, written
    advice, legal assessment
  de: Rechtsgutachten, Gutachten, Kurzgutachten, rechtliche Stellungnahme, gutachterliche Stellungnahme, rechtliche
    Einschätzung, Stellungnahme, rechtliche Bewertung, rechtliche Prüfung
  cues: we are of the opinion, in our opinion, assumptions, rechtliche Würdigung, Gutachtenauftrag, rechtliche
    Bewertung, in my opinion, I am asked to advise, we are asked to advise, nach unserer Auffassung
research_memo:
  group: internal
  en: Research memo, research memorandum, research note, legal research, case note, know-how note, note on the law,
    research
  de: Recherchevermerk, Recherche, Rechercheergebnis, Recherchememo, Rechtsprechungsübersicht, Rechtsprechungsrecherche
  cues: question presented, short answer, case law, authorities, Rechtsprechung, herrschende Meinung, Fragestellung,
    Literatur, Court of Appeal, Supreme Court, EWCA, EWHC, UKSC, held that, BGH, BAG, BSG, BFH, EuGH, OLG, NJW, NZA, Rn,
    Vermerk zur, Rechtsfrage
due_diligence_report:
  group: internal
  en: Due diligence report, red flag report, DD report, diligence report, report on title, legal due diligence, due
    diligence memorandum
  de: Due-Diligence-Bericht, DD-Bericht, Red-Flag-Bericht
  cues: data room, red flag, key findings, scope of review, Datenraum, Prüfungsumfang, wesentliche Feststellungen
checklist:
  group: internal
  en: Checklist, check list, closing agenda, completion agenda, to-do list, request list, issues list, action list, CP
    list, closing list, completion list, signing list, task list, conditions precedent list, documents list, tracker
  de: Checkliste, Prüfliste, Aufgabenliste, Anforderungsliste, To-do-Liste, Closing-Liste, Unterlagenliste, offene
    Punkte
  cues: to do, erledigt
note:
  group: internal
  en: Note, jotting
  de: Notiz, Notizen, Merkzettel
commercial_register_extract:
  group: evidence
  en: Commercial register extract, company register extract, extract from the commercial register, certificate of
    incorporation, certificate of good standing, Companies House, company search, register of companies, trade licence,
    company extract
  de: Handelsregisterauszug, Handelsregister, Registerauszug, HR-Auszug, Wiedergabe des aktuellen Registerinhalts,
    Firmenbuchauszug, aktueller Ausdruck, chronologischer Ausdruck
  cues: registrar of companies, company status, Anzahl der bisherigen Eintragungen, Tag der letzten Eintragung,
    allgemeine Vertretungsregelung, Nummer der Firma, Abruf vom, Prokura, einzelvertretungsberechtigt, incorporated on,
    persons with significant control
land_register_extract:
  group: evidence
  en: Land register extract, official copy of register of title, land registry, title register, register of title, title
    deed
  de: Grundbuchauszug, Grundbuch, Grundbuchblatt, Grundbuchabdruck
  cues: proprietorship register, charges register, title absolute, Bestandsverzeichnis, erste Abteilung, Lasten und
    Beschränkungen, Flurstück, Gemarkung, Abteilung II, Abteilung III, title number, registered proprietor
power_of_attorney:
  group: evidence
  en: Power of attorney, letter of authority, proxy form, POA, authority to sign, authority to act
  de: Vollmacht, Prozessvollmacht, Generalvollmacht, Vorsorgevollmacht
  cues: lawful attorney, hereby appoints, Vollmacht erteilt, bevollmächtigt hiermit, Untervollmacht, Vollmachtgeber, as
    its attorney, as my attorney
invoice:
  group: evidence
  en: Invoice, fee note, credit note, bill of costs, statement of fees, bill
  de: Rechnung, Kostenrechnung, Kostennote, Honorarrechnung, Schlussrechnung, Gutschrift, Honorarnote,
    Vergütungsrechnung
  cues: invoice number, invoice no, invoice date, amount due, total due, Rechnungsnummer, Rechnungsbetrag,
    Rechnungsdatum, Leistungszeitraum, VAT, payment is due, payable within, total payable, Umsatzsteuer, Gesamtbetrag,
    Zahlbetrag, bitte überweisen
external_expert_report:
  group: evidence
  en: Expert report, expert's report, expert witness report, valuation report, survey report, surveyor's report,
    inspection report, expert opinion, technical report, condition report, building survey, forensic report, audit
    report, test report, environmental report
  de: Sachverständigengutachten, Privatgutachten, Wertgutachten, Schadensgutachten, Prüfbericht, technisches Gutachten,
    Baugutachten, Messbericht, Untersuchungsbericht, ärztliches Gutachten
  cues: expert's declaration, my duty to the court, site inspection, Sachverständiger, Ortstermin, öffentlich bestellt,
    Ortsbesichtigung, Messungen, Ursache, Ingenieurbüro, Dipl.-Ing., Beweisfrage, Laborbefund, surveyors, we
    inspected, I inspected, samples, measurements, chartered engineer, root cause
other_annex:
  group: evidence
  en: Other annex, annex, schedule, exhibit, appendix, attachment, annexure, board resolution, written resolution, board
    minutes, delivery note, purchase order, bank statement, floor plan, passport, certificate, cap table, minutes of the
    board, minutes of a meeting of the board, shareholder resolution, financial statements, price list
  de: Sonstige Anlage, Anlage, Anhang, Gesellschafterbeschluss, Gesellschafterliste, Liste der Gesellschafter,
    Lieferschein, Kontoauszug, Lageplan, Grundriss, Übergabeprotokoll, Abnahmeprotokoll, Auftragsbestätigung, Bescheid,
    Bescheinigung, Gehaltsabrechnung, Nebenkostenabrechnung, Betriebskostenabrechnung, Zeugnis, Angebot, Bestellung,
    Protokoll der Gesellschafterversammlung, Niederschrift der Gesellschafterversammlung, Jahresabschluss, Preisliste,
    Leistungsverzeichnis
fee_agreement:
  group: administration
  en: Fee agreement, fee arrangement, conditional fee agreement, contingency fee agreement, damages-based agreement
  de: Vergütungsvereinbarung, Honorarvereinbarung, Gebührenvereinbarung
  cues: success fee, gesetzlichen Gebühren, gesetzliche Vergütung, Stundensatz, RVG
engagement_agreement:
  group: administration
  en: Engagement agreement, engagement letter, letter of engagement, terms of engagement, retainer agreement, retainer
    letter, client care letter, our engagement, our appointment, your instructions
  de: Mandatsvereinbarung, Mandatsvertrag, Mandatsbestätigung, Mandatsbedingungen, Mandatsannahme, Anwaltsvertrag,
    Mandatsschreiben, Ihr Mandat, Mandatsübernahme, Mandatserteilung
  cues: thank you for instructing, scope of our work, hourly rates, our fees, terms of business, Umfang des Mandats,
    Übernahme des Mandats, we will act, our charges, our liability, responsible partner, Mandatierung, Beauftragung,
    Stundensatz, Haftungsbeschränkung, entgegengebrachte Vertrauen, bestätigen das Mandat
deadline_note:
  group: administration
  en: Deadline note, deadlines, key dates, diary note, limitation reminder, deadline reminder, critical dates
  de: Fristennotiz, Fristnotiz, Fristenzettel, Fristenblatt, Fristvermerk, Fristenvermerk, Fristenkalender,
    Fristenliste, Fristenübersicht, Fristen, Wiedervorlage, Fristenkontrolle
  cues: diarised, Vorfrist, Fristablauf, Frist notiert, Fristende
other_admin:
  group: administration
  en: Other administration, timesheet, time sheet, time recording, expense report, menu, newsletter, holiday plan, rota,
    phone list, matter list, matter opening form, policy, invitation, contact list
  de: Sonstige Verwaltung, Zeiterfassung, Stundenzettel, Reisekostenabrechnung, Speiseplan, Speisekarte, Urlaubsplan, Urlaubsplanung,
    Telefonliste, Aktenliste, Aktenstammblatt, Einladung, Rundschreiben, Mittagskarte, Wochenkarte, Urlaubsantrag,
    Hausordnung, Dienstplan, Belegungsplan, Bedienungsanleitung, Kurzanleitung, Hausmitteilung
  cues: colleagues, all staff, kitchen, canteen, lunch, printer, copier, scanner, password, wifi, helpdesk, office
    party, Christmas party, summer party, away day, fire drill, fire alarm, car park, stationery, reception, office
    closed, office will be closed, vegetarian, coffee, fridge, Kolleginnen, alle Mitarbeiter, Küche, Kantine,
    Mittagessen, Drucker, Kopierer, Passwort, WLAN, Weihnachtsfeier, Sommerfest, Betriebsausflug, Brandschutzübung,
    Tiefgarage, Büromaterial, Empfang, vegetarisch, Kaffee, Kühlschrank, Salat, Suppe, salad, soup, staff, HR,
    everyone, sign up, post room, meeting room, cleaners, Sekretariat, Durchwahl, Telefonanlage, mitmachen, Hausmeister,
    Besprechungsraum, Poststelle, Belegschaft, Geburtstag
