# One meaning a line: its English words, then its German words. Inflected forms are found by stemming.
# The German words also serve to split compounds.

# Contracts in general
agreement, contract: Vertrag, Vereinbarung, vertraglich
amendment, addendum, variation, amend, modify, modification: Nachtrag, Änderung, ändern, Ergänzung
annex, schedule, exhibit, appendix, attachment: Anlage, Anhang
draft: Entwurf
final: endgültig, final, Endfassung
version: Fassung, Version
signed, executed, signature, sign: unterzeichnet, unterschrieben, Unterschrift, Unterzeichnung
template, precedent, model form, standard form: Muster, Vorlage
redline, markup, tracked changes: Änderungsmodus, Markup, Vergleichsfassung
obligation, duty, covenant, undertaking: Pflicht, Verpflichtung, verpflichtet
right, entitlement, entitled: Recht, berechtigt
allow, permit, authorise, authorize: erlauben, gestatten, zulässig, gestattet
prohibit, forbid, ban, prevent, stop, refrain, restrict, not permitted: Verbot, verbieten, verboten, untersagt, unzulässig
consent, approval, approve, clearance, permission, authorization, authorisation: Zustimmung, Einwilligung, Genehmigung, Freigabe
notify, notice, notification, inform: Mitteilung, mitteilen, Benachrichtigung, Anzeige, anzeigen, informieren
exception, except, carve out, carveout, exclusion, exclude, not apply, other than: Ausnahme, ausgenommen, Ausschluss, ausgeschlossen
limit, limitation, cap, capped, ceiling, maximum, not exceed: Begrenzung, Beschränkung, begrenzt, beschränkt, Obergrenze, Deckelung, Höchstbetrag, höchstens
minimum, at least, not less than, floor: mindestens, Mindest, Untergrenze
waiver, waive, disclaim, disclaimer: Verzicht, verzichten
liability, liable: Haftung, haften, haftet
damages, loss: Schaden, Schäden, Schadensersatz, Schadenersatz, Verlust
indirect, consequential, incidental: mittelbar, indirekt, Folgeschaden, Folgeschäden
lost profits, loss of profit, lost revenue, loss of revenue, loss of business: entgangener Gewinn
punitive, exemplary: Strafschadensersatz
indemnity, indemnify, indemnification, hold harmless, indemnified: Freistellung, freistellen, schadlos
warranty, warrant, representation: Garantie, Gewährleistung, Zusicherung
guarantee, guaranty, surety, guarantor: Bürgschaft, Bürge, Garantie
breach, violation, violate, default, non compliance: Verletzung, Verstoß, verletzen, Zuwiderhandlung
negligence, negligent: Fahrlässigkeit, fahrlässig
gross negligence, grossly negligent, reckless: grobe Fahrlässigkeit, grob fahrlässig
wilful, willful, intentional, deliberate: Vorsatz, vorsätzlich
misconduct, wrongdoing, malfeasance: Fehlverhalten
fraud, fraudulent, deceit, misrepresentation: Betrug, Arglist, arglistig, Täuschung
personal injury, bodily injury, bodily harm, death: Personenschaden, Körperverletzung, Tod
tort, tortious: unerlaubte Handlung, Delikt
defect, defective, fault, faulty, non conforming, nonconforming: Mangel, Mängel, mangelhaft, Fehler, Defekt
remedy, recourse, relief: Rechtsbehelf, Abhilfe
repair, cure, rectify, fix: Reparatur, Nachbesserung, Instandsetzung, Nacherfüllung, Beseitigung
maintenance, upkeep: Wartung, Instandhaltung, Pflege
replace, replacement: Ersatz, Austausch, Ersatzlieferung
refund, reimburse, reimbursement, repay, repayment: Erstattung, Rückzahlung, erstatten
sole, exclusive, exclusivity, solely, only: ausschließlich, exklusiv, Exklusivität, allein
mutual, reciprocal, bilateral, each party, either party, neither party: gegenseitig, wechselseitig, beiderseitig
unilateral, one way, one sided: einseitig
terminate, termination, cancel, cancellation: Kündigung, kündigen, Beendigung, gekündigt
expire, expiry, expiration, lapse: Ablauf, ablaufen, erlöschen
rescind, rescission, withdraw, withdrawal, revoke, revocation: Rücktritt, Widerruf, zurücktreten
term, duration, how long: Laufzeit, Dauer
period, deadline, time limit, due date: Frist, Zeitraum, Termin
renew, renewal, extend, extension, prolong, postpone, more time: Verlängerung, verlängern, Verschiebung, Aufschub
survive, survival, remain in force, remain in effect, continue in force, continue in effect, full force: fortgelten, fortbestehen, Fortgeltung, nachvertraglich
commencement, start, begin, effective date: Beginn, Inkrafttreten
assign, assignment, transfer: Abtretung, Übertragung, abtreten, Übergang
third party, outsider, another source: Dritte, Dritter
affiliate, subsidiary, group company: verbundenes Unternehmen, Tochtergesellschaft, Konzern
subcontractor, subcontract, sub processor, subprocessor: Subunternehmer, Nachunternehmer, Unterauftragnehmer
comply, compliance, observe, adhere: Einhaltung, einhalten
law, statute, legislation, regulation: Gesetz, Vorschrift, Verordnung, gesetzlich, Rechtsgrundlage, Norm
void, invalid, unenforceable, ineffective: unwirksam, nichtig, Unwirksamkeit, Nichtigkeit
valid, enforceable, validity: wirksam, Wirksamkeit, gültig, durchsetzbar
writing, written: schriftlich, Schriftform, Textform
oral, orally, verbal, verbally, spoken: mündlich
definition, define, means, meaning: Definition, Begriff, Begriffsbestimmung
condition, prerequisite, requirement: Bedingung, Voraussetzung, voraussetzen
purpose: Zweck
territory, territorial, region, geographic: Gebiet, Vertragsgebiet, räumlich
standard terms, general terms, terms of business: AGB, Geschäftsbedingungen
penalty, liquidated damages: Vertragsstrafe, Pönale
delay, late, overdue, arrears: Verzug, Verzögerung, verspätet, Rückstand
audit, inspect, inspection, examine: Prüfung, Kontrolle, Untersuchung, Einsicht
insurance, insure, insurer: Versicherung, versichern, Versicherer
reasonable, appropriate: angemessen, zumutbar
efforts, endeavours, endeavors: Bemühungen
immediately, promptly, without delay, forthwith: unverzüglich, sofort
increase, raise, uplift: Erhöhung, erhöhen
reduce, reduction, decrease, abatement: Minderung, Herabsetzung, Kürzung, Reduzierung, mindern
adjust, adjustment: Anpassung, anpassen
negotiate, negotiation: Verhandlung, verhandeln
accept, acceptance: Annahme, Abnahme, akzeptieren, annehmen
reject, refuse, refusal, decline: Ablehnung, ablehnen, Verweigerung, zurückweisen
offer, proposal, bid, quote: Angebot, Vorschlag
compromise, concession: Kompromiss, Zugeständnis, Entgegenkommen
risk: Risiko, Gefahr
night, overnight: Nacht, nachts
weekend, sunday, saturday: Wochenende, Sonntag, Samstag, sonntags
year, annual, annually, yearly: Jahr, jährlich
month, monthly: Monat, monatlich
week, weekly: Woche, wöchentlich
day, daily: Tag, täglich
hour, hourly: Stunde

# Money
price, consideration: Preis, Kaufpreis, Gegenleistung
pay, payment, paid, payable: Zahlung, zahlen, bezahlen, gezahlt
fee, charge: Gebühr, Honorar, Entgelt
cost, expense: Kosten, Aufwendungen, Auslagen
invoice, bill, fee note: Rechnung, Kostennote, Abrechnung
amount, sum: Betrag, Summe, Höhe
value, valuation: Wert, Bewertung
interest: Zins, Zinsen
tax, taxation: Steuer, steuerlich
vat, value added tax, sales tax: Umsatzsteuer, Mehrwertsteuer
set off, setoff, offset: Aufrechnung, aufrechnen, Verrechnung
withhold, holdback, retention: Einbehalt, Zurückbehaltung
escrow: Treuhand, Hinterlegung, Anderkonto
deposit: Kaution, Anzahlung, Mietsicherheit
security, collateral: Sicherheit
pledge, lien, encumbrance: Pfand, Verpfändung, Belastung
mortgage, land charge: Hypothek, Grundschuld
loan, credit, facility, financing: Darlehen, Kredit
lender, creditor, financier: Darlehensgeber, Gläubiger
borrower, debtor: Darlehensnehmer, Schuldner
debt, indebtedness, receivable: Schuld, Verbindlichkeit, Forderung
instalment, installment: Rate, Teilzahlung
discount, rebate: Rabatt, Nachlass, Skonto
profit, earnings: Gewinn, Ertrag
revenue, turnover: Umsatz
royalty, licence fee, license fee: Lizenzgebühr
accounts, financial statements, balance sheet: Jahresabschluss, Bilanz
bank account: Konto, Bankverbindung
insolvency, insolvent, bankruptcy, bankrupt, bust, out business: Insolvenz, Zahlungsunfähigkeit, Überschuldung, Pleite, Konkurs
liquidation, winding up, dissolution: Liquidation, Auflösung, Abwicklung

# Sale, supply and companies
buyer, purchaser, acquirer: Käufer, Käuferin, Erwerber
seller, vendor: Verkäufer, Verkäuferin, Veräußerer
buy, purchase, acquire, acquisition: Kauf, Erwerb, kaufen, erwerben, Übernahme
sell, sale, sold: Verkauf, Veräußerung, verkaufen
supplier, provider, contractor: Lieferant, Auftragnehmer, Anbieter, Dienstleister
customer: Kunde, Auftraggeber, Besteller
goods, product: Ware, Produkt
service: Dienstleistung, Leistung
deliver, delivery, supply, ship, shipment: Lieferung, liefern, Versand
order: Bestellung, Auftrag
distributor, reseller, dealer, distribution: Händler, Vertrieb
commercial agent, sales agent: Handelsvertreter
commission: Provision
machine, machinery, equipment, plant: Maschine, Gerät, Ausrüstung
vehicle, car: Fahrzeug, Wagen, Kfz, Pkw
transport, freight, carrier, haulage, forwarding, forwarder, logistics: Transport, Fracht, Spedition, Logistik, Beförderung
company, corporation, undertaking: Gesellschaft, Unternehmen, Firma
shares, stock, equity: Anteil, Geschäftsanteil, Aktie, Beteiligung
shareholder, stockholder: Gesellschafter, Aktionär
share capital: Stammkapital, Grundkapital, Kapital
managing director, director, ceo: Geschäftsführer, Geschäftsführerin, Vorstand, Geschäftsführung
supervisory board, advisory board: Aufsichtsrat, Beirat
articles association, bylaws, charter: Satzung, Gesellschaftsvertrag
resolution, resolve: Beschluss, beschließen
meeting: Versammlung, Besprechung, Sitzung
minutes: Protokoll, Niederschrift
vote, voting: Stimmrecht, Abstimmung, Stimme
majority: Mehrheit
dividend: Dividende, Ausschüttung
appoint, appointment: Bestellung, Ernennung
formation, incorporation: Gründung
merger, merge, amalgamation: Verschmelzung, Fusion
closing, completion: Vollzug, Closing
spa, share purchase agreement, stock purchase agreement: Anteilskaufvertrag, Unternehmenskaufvertrag, Geschäftsanteilskaufvertrag
letter intent, loi, term sheet, heads terms, memorandum understanding: Absichtserklärung
due diligence, dd: Due Diligence, Unternehmensprüfung
commercial register, companies register, companies house: Handelsregister
extract, excerpt: Auszug
power attorney, proxy, poa: Vollmacht, bevollmächtigt, Prokura
notary, notarial, notarise, notarize: Notar, notariell, Beurkundung
competition, compete, competitor, competing, rival: Wettbewerb, Konkurrenz, Wettbewerber, Konkurrent
antitrust, merger control, competition law, hsr: Kartellrecht, Fusionskontrolle, Kartellamt
authority, regulator, regulatory, government, governmental, ministry, agency: Behörde, behördlich, Aufsicht, Amt
solicit, poach, entice, induce: Abwerbung, abwerben
protect, protection, safeguard: Schutz, schützen

# Confidentiality, intellectual property and data
nda, non disclosure agreement, nondisclosure agreement, confidentiality agreement, secrecy agreement: Geheimhaltungsvereinbarung, Vertraulichkeitsvereinbarung, NDA
confidential, confidentiality, secrecy, secret, proprietary: vertraulich, Vertraulichkeit, Geheimhaltung, Verschwiegenheit, Geheimnis
disclose, disclosure, share, divulge, reveal, make available: offenlegen, Offenlegung, Weitergabe, weitergeben
receiving party, recipient: Empfänger, empfangende Partei
disclosing party, discloser: offenlegende Partei
adviser, advisor, consultant, accountant, auditor: Berater, Wirtschaftsprüfer, Steuerberater
representative, agent: Vertreter, Vertretung, Erfüllungsgehilfe
copy, reproduce, reproduction, duplicate: Kopie, Vervielfältigung, kopieren, Abschrift
return, hand back, give back, deliver up, surrender: Rückgabe, Herausgabe, zurückgeben
destroy, destruction, delete, deletion, erase, erasure, discard, remove: Vernichtung, Löschung, löschen, vernichten
retain, keep, retention, archive, store, save, storage: Aufbewahrung, aufbewahren, Speicherung, speichern
obtain, receive, acquire: erhalten, erlangen
mark, label, designate, identify, legend, stamp: kennzeichnen, Kennzeichnung, bezeichnen
ip, ipr, intellectual property, proprietary rights: geistiges Eigentum, Schutzrecht
infringe, infringement, misappropriation: Schutzrechtsverletzung, Rechtsverletzung
patent: Patent
invention: Erfindung
copyright: Urheberrecht
trademark, trade mark, brand: Marke
licence, license: Lizenz, Nutzungsrecht
licensor: Lizenzgeber
licensee: Lizenznehmer
ownership, own, owner, title, property: Eigentum, Eigentümer, Inhaber
use, usage, utilise, utilize: Nutzung, Verwendung, nutzen, Gebrauch
develop, development: Entwicklung, entwickeln
source code: Quellcode, Quelltext
prototype, sample, specimen: Prototyp, Probe
availability, uptime: Verfügbarkeit
outage, downtime, failure, malfunction, breakdown: Ausfall, Störung
data, information: Daten, Information
personal data, personal information, personally identifiable, personally identifying, pii: personenbezogene Daten
privacy, data protection, gdpr: Datenschutz, DSGVO
processing, processor: Verarbeitung, Auftragsverarbeiter
collect, collection, gather, record, capture: Erhebung, erheben, erfassen
track, monitor, surveillance: Überwachung, überwachen
access: Zugang, Zugriff, Zutritt
encrypt, encryption, ssl, tls: Verschlüsselung, verschlüsselt
secure, safe, security, safety: Sicherheit, sicher
anonymous, anonymize, anonymise, de identified, pseudonymized, pseudonymised, aggregated: anonym, anonymisiert, pseudonymisiert
location, gps, geolocation, whereabouts: Standort
phone, telephone, mobile, device, smartphone: Telefon, Handy, Endgerät
app, application: App, Anwendung
advertising, ads, advertiser, advertisement, marketing, promotional: Werbung, Marketing
photo, picture, image, camera: Foto, Bild, Kamera
child, children, minor, kids: Kind, Minderjährige

# Employment
employee, staff, personnel, worker, officer: Arbeitnehmer, Mitarbeiter, Beschäftigte, Personal, Angestellte
employer: Arbeitgeber
employment, job: Arbeitsverhältnis, Beschäftigung, Anstellung, Arbeit
employment agreement, employment contract, service agreement, service contract: Arbeitsvertrag, Dienstvertrag, Anstellungsvertrag
salary, wage, remuneration, compensation: Gehalt, Fixum, Lohn, Vergütung, Bezüge
bonus, variable pay, profit share, incentive: Bonus, Tantieme, Prämie, variable Vergütung
holiday, vacation, annual leave: Urlaub
sickness, illness, sick, incapacity: Krankheit, Arbeitsunfähigkeit, Erkrankung
continued pay, sick pay: Entgeltfortzahlung, Fortzahlung
dismissal, dismiss, fire, sack, removal: Entlassung, Abberufung, Kündigung
severance, redundancy payment: Abfindung
garden leave: Freistellung
probation, probationary: Probezeit
overtime: Überstunden, Mehrarbeit
working time, working hours: Arbeitszeit
fixed term: Befristung, befristet
pension, retirement: Rente, Pension, Altersversorgung, Altersvorsorge, Ruhestand, Versorgung
works council, staff council: Betriebsrat, Personalrat
collective agreement, collective bargaining: Tarifvertrag, Tarif
company car: Dienstwagen, Firmenwagen
side job, secondary employment, outside activities: Nebentätigkeit
non compete compensation, waiting allowance: Karenzentschädigung, Karenz
warning, cease desist: Abmahnung
reference letter, testimonial: Zeugnis
social security, social insurance: Sozialversicherung
discrimination: Diskriminierung, Benachteiligung

# Land and building
lease, tenancy, rental agreement: Mietvertrag, Mietverhältnis, Pacht
rent, rental, let: Miete, Mietzins, mieten, vermieten, angemietet
tenant, lessee: Mieter, Mieterin, Pächter
landlord, lessor: Vermieter, Vermieterin, Verpächter
sublet, sublease, subletting, underlet: Untervermietung, Untermiete, untervermieten
premises, leased property: Mietsache, Mietobjekt, Mietgegenstand, Räume
service charge, operating costs, ancillary costs, utilities: Betriebskosten, Nebenkosten
redecoration, cosmetic repairs, decorative repairs: Schönheitsreparaturen, Renovierung
alteration, fit out, conversion: Umbau, Ausbau, bauliche Veränderung
reinstatement, reinstate, dilapidations: Rückbau
handover, hand over: Übergabe
eviction, vacate: Räumung
land, plot, real estate, real property: Grundstück, Immobilie
land register, land registry: Grundbuch
easement, right way: Dienstbarkeit, Wegerecht
building, construction: Gebäude, Bau
planning permission, building permit: Baugenehmigung
warehouse, hall: Lager, Halle
office: Büro
flat, apartment, dwelling: Wohnung
area, floor space, space: Fläche, Bereich
parking: Stellplatz, Parkplatz
roof: Dach
heating: Heizung
water: Wasser
fire, blaze: Brand, Feuer
noise, loud, sound: Lärm, Schall, laut, Geräusch
environment, environmental: Umwelt
contamination, contaminated, pollution, polluted: Altlast, Verunreinigung, Kontamination, verseucht
clean up, remediation, refurbishment: Sanierung
commercial, business, trade: Gewerbe, gewerblich, Geschäft, Betrieb

# Disputes
court, tribunal: Gericht, gerichtlich
regional court: Landgericht, LG
local court, district court: Amtsgericht
higher regional court, court appeal: Oberlandesgericht, OLG
federal court justice, supreme court: Bundesgerichtshof, BGH
labour court, labor court, employment tribunal: Arbeitsgericht, ArbG
higher labour court: Landesarbeitsgericht, LAG
federal labour court: Bundesarbeitsgericht, BAG
higher social court: Landessozialgericht, LSG
federal social court: Bundessozialgericht, BSG
federal fiscal court: Bundesfinanzhof, BFH
federal administrative court: Bundesverwaltungsgericht, BVerwG
federal constitutional court: Bundesverfassungsgericht, BVerfG
european court justice, cjeu, ecj: EuGH, Europäischer Gerichtshof
civil code: BGB, Bürgerliches Gesetzbuch
commercial code: HGB, Handelsgesetzbuch
code civil procedure: ZPO, Zivilprozessordnung
criminal code: StGB, Strafgesetzbuch
code criminal procedure: StPO, Strafprozessordnung
basic law, constitution: GG, Grundgesetz, Verfassung
social code: SGB, Sozialgesetzbuch
income tax act: EStG, Einkommensteuergesetz
legal aid: Prozesskostenhilfe, PKH
judge: Richter
claim: Anspruch, Ansprüche
lawsuit, suit, action, sue, litigation, proceedings: Klage, Rechtsstreit, Verfahren, Prozess
statement claim, complaint, particulars claim: Klageschrift
defence, defense, defend: Klageerwiderung, Verteidigung, Erwiderung
reply, rejoinder: Replik, Duplik, Antwort
counterclaim: Widerklage
pleading, brief, submission: Schriftsatz
claimant, plaintiff: Kläger, Klägerin
defendant, respondent: Beklagte, Antragsgegner
motion, petition, request: Antrag, beantragen
judgment, judgement, ruling, decision, verdict, outcome: Urteil, Entscheidung, Tenor
dismissed, thrown out: abgewiesen, Abweisung, zurückgewiesen
appeal: Berufung, Revision, Beschwerde, Rechtsmittel
objection, object: Einspruch, Widerspruch, Einwand, Rüge
hearing, trial: mündliche Verhandlung, Anhörung, Verhandlungstermin
summons: Ladung
evidence, proof, prove: Beweis, Nachweis, beweisen
burden proof: Beweislast
witness, testimony: Zeuge, Zeugin, Aussage
expert: Sachverständiger, Gutachter
opinion, expert report: Gutachten, Stellungnahme
settlement, settle: Vergleich, Einigung
dispute, controversy: Streit, Streitigkeit
amount dispute: Streitwert, Gegenstandswert
arbitration, arbitrator, arbitral: Schiedsgericht, Schiedsverfahren
jurisdiction, venue, forum: Gerichtsstand, Zuständigkeit, zuständig
injunction, injunctive, interim relief: einstweilige Verfügung, einstweilige Anordnung, Unterlassung
enforcement, enforce, bailiff, seizure: Vollstreckung, Gerichtsvollzieher, Pfändung, vollstreckbar, Durchsetzung
time barred, limitation period, statute limitations: Verjährung, verjährt
reminder, demand letter, dunning: Mahnung
compensation, redress: Entschädigung, Ausgleich
cause, reason, ground: Grund, Ursache, Begründung
accident: Unfall
fine: Bußgeld, Geldstrafe
offence, offense, crime, criminal: Straftat, Straf
inheritance, estate, heir: Erbe, Erbschaft, Nachlass
last will, testament: Testament
divorce: Scheidung
marriage, spouse: Ehe, Ehegatte
alimony, child support: Unterhalt
custody: Sorgerecht

# The firm's own work
client: Mandant, Mandantin, Mandantschaft
lawyer, attorney, counsel, solicitor: Rechtsanwalt, Anwalt, Rechtsanwältin
other side, opponent, counterparty, opposing party: Gegenseite, Gegner
engagement letter, retainer, fee agreement: Mandatsvereinbarung, Vergütungsvereinbarung, Honorarvereinbarung
hourly rate: Stundensatz
advance, payment account: Vorschuss
memo, memorandum, note, file note: Vermerk, Aktenvermerk, Notiz, Memo
advice, advise, recommend, recommendation: Beratung, Empfehlung, empfehlen
letter: Schreiben, Brief
email, e mail, mail: E-Mail, Mail
call, phone call: Telefonat, Anruf
report: Bericht
checklist, check list: Checkliste
research, case law: Recherche, Rechtsprechung
instruction, instruct: Weisung, Anweisung
passport: Reisepass, Pass
identity card, id card: Personalausweis, Ausweis
address: Anschrift, Adresse
beneficial owner, ubo: wirtschaftlich Berechtigter
money laundering, aml: Geldwäsche
germany, german: Deutschland, deutsch
england, english: England, englisch

# Everyday words that queries and mail use
money, cash, funds: Geld, Bargeld
bank: Bank
budget: Budget, Haushalt
percent, per cent, percentage: Prozent
half: Hälfte, halb
high, higher: hoch, höher
low, lower: niedrig, niedriger
long, longer: lang, länger
short, shorter, shorten: kurz, kürzer, verkürzen, Verkürzung
early, premature: vorzeitig, früh
new: neu
additional, extra, further: zusätzlich, weitere
existing, current: bestehend, derzeitig
outdoor, outside, yard: Außen, Freifläche, Hof
old, former, previous: alt, früher, ehemalig
first: erste
last: letzte
end, finish: Ende, enden
leave, quit, resign, depart, departure: Ausscheiden, verlassen, Austritt
move, relocate, relocation: Umzug, Auszug, Verlegung
answer, response, respond, react: Antwort, Reaktion, reagieren
question, query: Frage
problem, issue, concern: Problem, Bedenken
mistake, error, typo: Irrtum, Versehen, Tippfehler
help, support, assist: Hilfe, Unterstützung, Support
time: Zeit
date: Datum
plan, project: Plan, Projekt, Vorhaben
result: Ergebnis
summary, overview: Zusammenfassung, Übersicht
list: Liste, Verzeichnis, Aufstellung
review, check, assess, assessment: prüfen, Beurteilung, Einschätzung
confirm, confirmation: Bestätigung, bestätigen
demand, insist, require: verlangen, fordern
agree, agreed: vereinbart, einverstanden, einigen
promise, commit, commitment: Zusage, zusagen
win, won, succeed: gewinnen, obsiegen, Erfolg
lose, lost: verlieren, unterliegen
chances, prospects, merits: Erfolgsaussicht, Aussicht
strategy, tactic, tactical: Strategie, Taktik
broken, break, crack, damaged: kaputt, Bruch, Riss, beschädigt, Beschädigung
leak, leaking, damp, moisture: undicht, Leck, Feuchtigkeit
mould, mold: Schimmel
cold, cooling, refrigeration, chilled: Kühlung, Kälte, Kühl
temperature, heat: Temperatur, Wärme, Hitze
electricity, power, energy: Strom, Energie
solar, photovoltaic: Solar, Photovoltaik
floor, ground: Boden
wall: Wand
door, gate: Tür, Tor
window: Fenster
lift, elevator: Aufzug
rack, shelf, shelving: Regal
shop, retail: Laden, Einzelhandel
factory, works, site: Werk, Fabrik, Standort
production, manufacture, manufacturer, make: Produktion, Herstellung, Hersteller, Fertigung
install, installation, assembly, fitting: Einbau, Montage, Installation
commissioning, go live: Inbetriebnahme
component, part, spare part: Bauteil, Teil, Ersatzteil
material, raw material: Material, Rohstoff, Werkstoff
steel, metal: Stahl, Metall
packaging: Verpackung
quality: Qualität, Beschaffenheit
quantity, volume: Menge
test, trial run, analyse, analyze, analysis: Test, Analyse, analysieren
measure, measurement: Messung, messen
disassemble, dismantle, take apart: zerlegen, auseinandernehmen, demontieren
recall: Rückruf
stoppage, standstill, interruption: Stillstand, Unterbrechung
lorry, truck: Lkw, Lastwagen
travel, trip: Reise
food: Lebensmittel
medicine, drug, pharmaceutical: Arzneimittel, Medikament
doctor, medical: Arzt, ärztlich
health: Gesundheit
software, program: Software, Programm
computer, server, hardware: Rechner, Server
update, upgrade: Aktualisierung, Update
user: Nutzer, Benutzer
manager, executive, boss, management: Führungskraft, Chef, Leitung, Geschäftsleitung
founder: Gründer
investor, investment: Investor, Investition
partner, partnership: Partner, Partnerschaft
consumer: Verbraucher
neighbour, neighbor: Nachbar
family: Familie
training, education: Ausbildung, Schulung, Fortbildung
target, goal: Ziel
market, customary, usual: Markt, marktüblich, üblich
abroad, foreign, international: Ausland, ausländisch, international
country, state: Land, Staat
city, municipality, council: Stadt, Gemeinde
public: öffentlich
private, personal: privat, persönlich
subsidy, state aid, funding: Förderung, Subvention, Beihilfe, Zuschuss
procurement, tender: Vergabe, Ausschreibung
customs, tariff: Zoll
export: Export, Ausfuhr
sanction, embargo: Sanktion, Embargo
bribery, corruption: Bestechung, Korruption
theft, steal: Diebstahl
inflation, cost living: Inflation, Teuerung
option: Option
