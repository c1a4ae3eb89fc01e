# `en` and `de`: the label, then headings and other names for the clause. `cues`: wording typical of its text.

# Any contract
parties: {en: "Parties, contracting parties", de: "Vertragsparteien, Parteien, Vertragspartner, Rubrum"}
recitals: {en: "Recitals, background, preamble, whereas", de: "Präambel, Vorbemerkung, Hintergrund", cues: "whereas"}
definitions:
  en: Definitions, interpretation, defined terms, definitions and interpretation
  de: Definitionen, Begriffsbestimmungen, Auslegung
  cues: shall mean, following meanings, has the meaning, shall have the meaning, folgende Bedeutung
subject_matter:
  en: Subject matter, scope, purpose, services, scope of work, scope of services, appointment
  de: Vertragsgegenstand, Gegenstand, Leistungsumfang, Leistungen, Zweck, Geltungsbereich
  cues: Gegenstand dieses Vertrages, Gegenstand des Vertrages
effective_date:
  en: Effective date, commencement, commencement date, start date
  de: Inkrafttreten, Vertragsbeginn, Beginn, Stichtag
  cues: shall become effective, comes into force, takes effect on, tritt in Kraft
term:
  en: Term, duration, expiration date, expiry, initial term, term of agreement, lease term, fixed term
  de: Laufzeit, Vertragsdauer, Vertragslaufzeit, Dauer, Mietzeit, Mietdauer, Befristung, Festlaufzeit
  cues: initial term, shall continue for, shall expire on, term of this agreement shall, for a term of, auf unbestimmte Zeit, fest abgeschlossen
renewal:
  en: Renewal, renewal term, automatic renewal, extension, option to renew, auto-renewal, evergreen
  de: Verlängerung, Verlängerungsoption, Optionsrecht, automatische Verlängerung
  cues: automatically renew, renew automatically, automatically renewed, successive, verlängert sich, zu verlängern
renewal_notice:
  en: Notice to end renewal, notice of non-renewal, non-renewal
  de: Widerspruch gegen die Verlängerung, Nichtverlängerung
  cues: not to renew, non-renewal, then-current term, vor Ablauf gekündigt
termination:
  en: Termination, termination for cause, cancellation, notice period, term and termination, forfeiture, rescission
  de: Kündigung, Beendigung, außerordentliche Kündigung, Kündigungsfrist, Rücktritt, Kündigungsrecht, Rücktrittsrecht
  cues: may terminate, material breach, with immediate effect, aus wichtigem Grund, fristlos, Kündigungsfrist, gekündigt werden
termination_for_convenience:
  en: Termination for convenience, termination without cause, break clause, break option, break right, early termination
  de: Ordentliche Kündigung, Sonderkündigungsrecht, vorzeitige Beendigung
  cues: for convenience, without cause, for any reason or no reason, break date, ohne Angabe von Gründen
post_termination:
  en: Post-termination services, effect of termination, consequences of termination, exit, transition assistance, sell-off
  de: Folgen der Beendigung, Vertragsabwicklung, Beendigungsunterstützung
  cues: upon termination, upon expiration or termination, transition period, nach Vertragsende
survival: {en: "Survival", de: "Fortgeltung, Nachwirkung", cues: "shall survive, will survive, gelten fort"}
payment:
  en: Payment, fees, charges, price, payment terms, invoicing, pricing, licence fee, license fee
  de: Zahlung, Zahlungsbedingungen, Preise, Entgelt, Fälligkeit, Gebühren, Honorar
  cues: shall pay, payable within, invoice, zur Zahlung fällig, Rechnungsstellung, zahlbar
late_payment:
  en: Late payment, default interest, interest on late payment
  de: Zahlungsverzug, Verzugszinsen, Verzug
  cues: overdue, past due, Basiszinssatz, Verzugszinsen
price_restriction:
  en: Price restriction, price increase, price adjustment, price change
  de: Preisanpassung, Preisbindung, Preiserhöhung
  cues: increase the price, increase the fees, price increase, Preise anpassen
revenue_sharing:
  en: Revenue or profit sharing, royalty, revenue share, profit share, commission
  de: Umsatzbeteiligung, Gewinnbeteiligung, Lizenzgebühr, Provision
  cues: net sales, net revenue, gross revenue, royalty, Nettoumsatz
minimum_commitment:
  en: Minimum commitment, minimum purchase, minimum order, take or pay, minimum quantity
  de: Mindestabnahme, Mindestumsatz, Mindestmenge
  cues: minimum purchase, minimum quantity, minimum annual, Mindestabnahme
volume_restriction: {en: "Volume restriction, usage limits, overage", de: "Mengenbegrenzung, Nutzungsgrenzen", cues: "maximum number of, exceeds the number"}
most_favored_nation:
  en: Most favoured nation, most favored nation, most favoured customer, most favored customer, MFN, best price
  de: Meistbegünstigung, Bestpreisklausel
  cues: more favorable terms, more favourable terms, no less favorable, günstigere Konditionen
taxes: {en: "Taxes, VAT, withholding, tax gross-up", de: "Steuern, Umsatzsteuer, Umsatzsteueroption", cues: "withholding tax, value added tax, sales tax, Vorsteuerabzug"}
costs: {en: "Costs, expenses, costs and expenses, attorneys' fees, legal fees", de: "Kosten, Auslagen, Spesen, Kostentragung", cues: "own costs, own expenses, prevailing party, trägt die Kosten"}
set_off: {en: "Set-off, setoff, offset", de: "Aufrechnung, Zurückbehaltungsrecht, Zurückbehaltung, Minderung", cues: "set-off, aufrechnen, rechtskräftig festgestellt"}
delivery: {en: "Delivery, shipment, passing of risk, risk of loss", de: "Lieferung, Gefahrübergang, Lieferzeit", cues: "Incoterms, delivery date, Liefertermin"}
acceptance: {en: "Acceptance, acceptance testing, inspection of goods", de: "Abnahme, Untersuchungspflicht, Rügepflicht", cues: "acceptance test, acceptance criteria, Abnahme"}
retention_of_title: {en: "Retention of title", de: "Eigentumsvorbehalt", cues: "title shall not pass, Vorbehaltsware"}
service_levels:
  en: Service levels, SLA, availability, uptime, service credits, support, support and maintenance
  de: Service Level, Verfügbarkeit, Wartung, Pflege, Reaktionszeiten
  cues: service credit, uptime, response time, Verfügbarkeit
subcontracting: {en: "Subcontracting, subcontractors", de: "Subunternehmer, Nachunternehmer", cues: "subcontract"}
warranties:
  en: Warranties, representations and warranties, representations, guarantees, seller's warranties, defects
  de: Garantien, Gewährleistung, Zusicherungen, Mängelhaftung, Sachmängel, Mängelrechte, Mängel
  cues: represents and warrants, warrants that, warrants to, garantiert, Garantieversprechen, Nacherfüllung
warranty_duration: {en: "Warranty period, warranty duration", de: "Gewährleistungsfrist, Garantiezeit", cues: "warranty period, Gewährleistungsfrist"}
disclaimer:
  en: Warranty disclaimer, disclaimer, no warranty, no representation, disclaimer of warranties
  de: Gewährleistungsausschluss, keine Gewähr
  cues: merchantability, fitness for a particular purpose, accuracy or completeness, disclaims, keine Gewähr
limitation_of_liability:
  en: Limitation of liability, liability cap, cap on liability, liability, limitations on claims, maximum liability, exclusion of liability,
    limitation on liability, consequential damages, seller's limitations, cap
  de: Haftungsbeschränkung, Haftung, Haftungsbegrenzung, Haftungshöchstbetrag, Haftungsobergrenze, Haftungsausschluss, Haftungshöchstgrenze
  cues: aggregate liability, total liability, maximum liability, in no event shall, consequential, not be liable, loss of profit,
    grobe Fahrlässigkeit, leichte Fahrlässigkeit, haftet nur, Kardinalpflichten, Gesamthaftung, Haftung ist
uncapped_liability:
  en: Uncapped liability, unlimited liability, carve-outs from the cap
  de: Unbeschränkte Haftung, unbegrenzte Haftung
  cues: death or personal injury, nothing in this agreement limits, nothing in this agreement excludes, limitations shall not apply, haftet unbeschränkt
indemnification:
  en: Indemnification, indemnity, hold harmless
  de: Freistellung, Haftungsfreistellung, Schadloshaltung
  cues: indemnify, hold harmless, indemnified party, freizustellen, freistellen
liquidated_damages:
  en: Liquidated damages, contractual penalty, penalty, termination fee, break fee
  de: Vertragsstrafe, pauschalierter Schadensersatz, Konventionalstrafe, Pönale
  cues: liquidated damages, contractual penalty, termination fee, Vertragsstrafe
remedies:
  en: Remedies, injunctive relief, equitable relief, specific performance
  de: Rechtsfolgen, Rechtsbehelfe, Schadensersatz
  cues: irreparable, injunctive relief, specific performance, adequate remedy, Naturalrestitution
limitation_period:
  en: Limitation period, time limit, time limits for claims, time bar, statute of limitations, claims period
  de: Verjährung, Verjährungsfrist, Ausschlussfrist, Verfallklausel, Verfallfristen
  cues: time-barred, notice of the claim, verjähren, verjährt, verfallen
insurance: {en: "Insurance, D&O insurance", de: "Versicherung, Haftpflichtversicherung, D&O-Versicherung", cues: "liability insurance, additional insured, per occurrence, insurer, Deckungssumme, Versicherungsschutz"}
force_majeure: {en: "Force majeure, acts of God", de: "Höhere Gewalt", cues: "force majeure, acts of God, beyond its reasonable control, höhere Gewalt"}
audit_rights:
  en: Audit rights, audit, inspection, books and records, records
  de: Prüfungsrecht, Kontrollrechte, Auditrecht, Einsichtsrecht, Buchprüfung
  cues: audit, books and records, right to inspect, Inspektionen, Überprüfungen
compliance:
  en: Compliance with laws, compliance, anti-bribery, anti-corruption, sanctions, export control
  de: Einhaltung von Gesetzen, Exportkontrolle, Korruptionsbekämpfung
  cues: comply with all applicable, bribery, export control, corrupt practices
exclusivity:
  en: Exclusivity, exclusive dealing, no-shop, sole supplier
  de: Exklusivität, Ausschließlichkeit, Alleinvertrieb, Konkurrenzschutz
  cues: exclusive distributor, exclusive right, exclusive basis, exclusivity period, Konkurrenzschutz
non_compete:
  en: Non-compete, non-competition, noncompetition, restrictive covenants, covenant not to compete, restraint of trade, post-termination restrictions
  de: Wettbewerbsverbot, nachvertragliches Wettbewerbsverbot, Konkurrenzverbot, Karenzentschädigung
  cues: compete with, competing business, competes with, in competition with, competing products, Karenzentschädigung, Wettbewerbsverbot, Konkurrenzunternehmen
competitive_restriction_exception: {en: "Exception to a competitive restriction, permitted activities", de: "Ausnahme vom Wettbewerbsverbot", cues: "passive investment, general advertisement, reine Kapitalanlage"}
no_solicit_customers: {en: "Non-solicitation of customers, non-dealing", de: "Kundenschutz, Kundenschutzklausel, Mandantenschutz", cues: "solicit any customer, solicit customers, Kunden abzuwerben"}
no_solicit_employees:
  en: Non-solicitation of employees, non-solicitation, non-solicit, no solicitation, nonsolicitation, no-hire, no-poach
  de: Abwerbeverbot, Abwerbung
  cues: solicit for employment, solicit any employee, entice away, solicit or hire, abzuwerben, abwerben
non_disparagement: {en: "Non-disparagement", de: "Wohlverhaltensklausel", cues: "disparage, disparaging, derogatory, herabsetzende"}
first_refusal:
  en: Right of first refusal, right of first offer, right of first negotiation, pre-emption, ROFR
  de: Vorkaufsrecht, Vorerwerbsrecht, Vormietrecht, Andienungspflicht
  cues: first refusal, first offer, first negotiation, Vorkaufsrecht
change_of_control: {en: "Change of control, change in control", de: "Kontrollwechsel, Inhaberwechsel", cues: "change of control, change in control, Kontrollwechsel"}
assignment:
  en: Assignment, anti-assignment, successors and assigns, transfer of rights, no assignment, assignability
  de: Abtretung, Abtretungsverbot, Übertragung, Rechtsnachfolge
  cues: not assign, may assign, be assigned, successors and assigns, abgetreten werden, auf Dritte übertragen
third_party_beneficiary: {en: "Third-party rights, third party beneficiary, rights of third parties", de: "Rechte Dritter, Vertrag zugunsten Dritter", cues: "third party beneficiary, rights of third parties"}
covenant_not_to_sue: {en: "Covenant not to sue, no challenge, release of claims, release", de: "Klageverzicht, Nichtangriffsklausel, Abgeltung, Ausgleichsklausel, Erledigung", cues: "not to sue, contest the validity, full and final settlement, abgegolten"}
publicity: {en: "Publicity, announcements, press releases", de: "Pressemitteilungen, Bekanntmachungen, Veröffentlichungen", cues: "press release, public announcement"}
relationship: {en: "Relationship of the parties, independent contractor, no partnership", de: "Verhältnis der Parteien", cues: "independent contractor, partnership or joint venture"}
notices: {en: "Notices", de: "Mitteilungen, Zustellungen", cues: "all notices, any notice, certified mail, deemed given"}
amendments:
  en: Amendments, variation, modification, written form
  de: Schriftform, Änderungen, Schriftformklausel, Vertragsänderungen
  cues: be amended, no variation, be modified, bedürfen der Schriftform, Schriftformerfordernis
waiver: {en: "Waiver, no waiver", de: "Verzicht", cues: "no failure or delay, operate as a waiver, no waiver"}
severability: {en: "Severability, invalidity, severance of provisions", de: "Salvatorische Klausel, Teilunwirksamkeit", cues: "invalid or unenforceable, remaining provisions, übrigen Bestimmungen, unwirksam sein"}
entire_agreement: {en: "Entire agreement, whole agreement, integration", de: "Vollständigkeit, Nebenabreden", cues: "entire agreement, supersedes all prior, mündliche Nebenabreden"}
counterparts: {en: "Counterparts, electronic signature", de: "Ausfertigungen", cues: "counterparts"}
further_assurance: {en: "Further assurance", de: "Mitwirkungspflichten, Mitwirkung"}
governing_law:
  en: Governing law, applicable law, choice of law, governing law and jurisdiction, law and jurisdiction
  de: Anwendbares Recht, Rechtswahl, geltendes Recht
  cues: governed by, construed in accordance with, conflict of laws, Recht der Bundesrepublik, deutsches Recht, UN-Kaufrecht
jurisdiction: {en: "Jurisdiction, venue, forum, jury waiver", de: "Gerichtsstand, Erfüllungsort", cues: "exclusive jurisdiction, submit to the jurisdiction, Gerichtsstand"}
dispute_resolution:
  en: Dispute resolution, arbitration, mediation, disputes
  de: Streitbeilegung, Schiedsklausel, Schiedsgericht, Schiedsvereinbarung, Schlichtung
  cues: arbitration, arbitrator, mediation, Schiedsgericht, Schiedsgerichtsordnung
miscellaneous: {en: "Miscellaneous, general provisions, final provisions, boilerplate", de: "Schlussbestimmungen, Sonstiges, Verschiedenes"}
signatures: {en: "Signatures, execution page", de: "Unterschriften", cues: "in witness whereof, signed for and on behalf, executed as a deed"}

# Confidentiality
confidentiality:
  en: Confidentiality, confidential information, non-disclosure, nondisclosure, secrecy, trade secrets
  de: Vertraulichkeit, Geheimhaltung, Verschwiegenheit, vertrauliche Informationen, Geschäftsgeheimnisse
  cues: confidential information, keep confidential, strict confidence, vertraulich, Stillschweigen, geheim zu halten
confidentiality_exceptions: {en: "Exceptions to confidentiality, excluded information", de: "Ausnahmen von der Vertraulichkeit", cues: "public domain, independently developed, publicly available, öffentlich bekannt, offenkundig"}
permitted_disclosure: {en: "Permitted disclosure, compelled disclosure, required disclosure", de: "Zulässige Offenlegung, Offenlegung", cues: "need to know, protective order, legally compelled, subpoena, zur Offenlegung verpflichtet"}
return_of_information: {en: "Return or destruction, return of information, return of materials, return of property, deletion", de: "Rückgabe von Unterlagen, Löschung, Herausgabe, Vernichtung", cues: "return or destroy, promptly return, zu vernichten, zu löschen"}
residuals: {en: "Residuals, residual knowledge", de: "Restwissen", cues: "unaided memory"}
standstill: {en: "Standstill", de: "Stillhaltevereinbarung", cues: "solicitation of proxies, standstill"}

# Intellectual property and licences
license_grant:
  en: Licence grant, license grant, licence, license, grant of rights, right of use, grant
  de: Lizenzeinräumung, Nutzungsrechte, Lizenz, Rechteeinräumung, Lizenzumfang
  cues: hereby grants, non-exclusive, license to use, licence to use, Nutzungsrecht
license_restrictions: {en: "Licence restrictions, license restrictions, use restrictions, acceptable use", de: "Nutzungsbeschränkungen", cues: "reverse engineer, decompile, dekompilieren"}
non_transferable_license: {en: "Non-transferable licence, sublicensing, sublicense, sub-licensing", de: "Nicht übertragbare Lizenz, Unterlizenz", cues: "non-transferable, nontransferable, nicht übertragbar"}
affiliate_license_licensor: {en: "Licence by the licensor's affiliates", de: "Lizenz durch verbundene Unternehmen", cues: "on behalf of itself and its affiliates"}
affiliate_license_licensee: {en: "Licence to the licensee's affiliates, affiliate use", de: "Konzernlizenz", cues: "sublicense to its affiliates"}
unlimited_license: {en: "Unlimited licence, unlimited license, enterprise licence", de: "Unbeschränkte Lizenz", cues: "unlimited number, unlimited use"}
perpetual_license: {en: "Irrevocable or perpetual licence, perpetual license, perpetual licence", de: "Unbefristete Lizenz, unwiderrufliche Lizenz", cues: "perpetual, in perpetuity, zeitlich unbeschränkt"}
ip_ownership:
  en: Intellectual property, IP ownership, ownership, IP assignment, inventions, proprietary rights, work product, IPR
  de: Geistiges Eigentum, Schutzrechte, Erfindungen, Arbeitsergebnisse, Urheberrechte
  cues: right title and interest, hereby assigns, made for hire, exclusive property, shall vest in, Diensterfindungen
joint_ip_ownership: {en: "Joint IP ownership, joint ownership, joint inventions", de: "Gemeinsame Schutzrechte, Miterfindung", cues: "jointly owned, jointly own, owned jointly"}
source_code_escrow: {en: "Source code escrow, software escrow", de: "Quellcode-Hinterlegung, Softwarehinterlegung", cues: "source code, Quellcode"}

# Data protection
data_protection: {en: "Data protection, privacy, personal data, GDPR", de: "Datenschutz, personenbezogene Daten, DSGVO", cues: "personal data, data protection, GDPR, personenbezogene Daten, DSGVO"}
processing_instructions: {en: "Processing instructions, instructions", de: "Weisungsrecht, Weisungen", cues: "documented instructions, dokumentierte Weisung"}
security_measures: {en: "Security measures, information security, data security, technical and organisational measures", de: "Technische und organisatorische Maßnahmen, Datensicherheit", cues: "organisational measures, organizational measures, encryption, organisatorische Maßnahmen"}
subprocessors: {en: "Sub-processors, subprocessors, sub-processing", de: "Unterauftragsverarbeiter, Unterauftragsverhältnisse, Unterauftragnehmer", cues: "sub-processor, subprocessor, Unterauftragsverarbeiter"}
data_breach: {en: "Data breach, personal data breach, breach notification, security incident", de: "Datenschutzverletzung, Datenpanne, Meldepflichten", cues: "data breach, security incident, Verletzung des Schutzes"}
data_transfers: {en: "International transfers, data transfers, cross-border transfers", de: "Drittlandübermittlung, Drittlandtransfer", cues: "standard contractual clauses, third country, Drittland, Standardvertragsklauseln"}
data_subject_rights: {en: "Data subject rights, data subject requests", de: "Betroffenenrechte", cues: "data subject, betroffene Person"}

# Transactions and companies
sale_and_transfer: {en: "Sale and purchase, purchase and sale, sale of shares, sale and transfer", de: "Verkauf und Abtretung, Kaufgegenstand, Verkauf, Auflassung", cues: "agrees to sell, full title guarantee, verkauft hiermit"}
purchase_price: {en: "Purchase price, consideration", de: "Kaufpreis, Kaufpreiszahlung, Gegenleistung", cues: "purchase price, Kaufpreis"}
price_adjustment: {en: "Purchase price adjustment, completion accounts, working capital, locked box, leakage", de: "Kaufpreisanpassung, Stichtagsbilanz", cues: "net debt, working capital, leakage, Nettofinanzverbindlichkeiten"}
earn_out: {en: "Earn-out, earnout, deferred consideration, contingent consideration", de: "Earn-out, Besserungsschein, variabler Kaufpreis", cues: "earn-out, earnout"}
escrow: {en: "Escrow, retention, holdback", de: "Treuhandkonto, Kaufpreiseinbehalt, Einbehalt, Notaranderkonto", cues: "escrow account, escrow amount, retention account, Treuhandkonto"}
conditions_precedent: {en: "Conditions precedent, conditions, closing conditions, merger control, long stop date", de: "Vollzugsbedingungen, aufschiebende Bedingungen, Vollzugsvoraussetzungen, Auszahlungsvoraussetzungen, Fusionskontrolle", cues: "conditional upon, conditional on, long stop date, aufschiebende Bedingung, Bundeskartellamt"}
closing: {en: "Closing, completion", de: "Vollzug, Vollzugshandlungen, Übergabe", cues: "completion shall take place, closing shall take place, Vollzugstag"}
interim_covenants: {en: "Conduct of business, conduct before completion, conduct before closing, conduct prior to closing, pre-closing covenants, pre-completion undertakings, interim covenants", de: "Führung des Geschäftsbetriebs, Verhaltenspflichten bis zum Vollzug", cues: "ordinary course of business, gewöhnlichen Geschäftsgang"}
material_adverse_change: {en: "Material adverse change, material adverse effect, MAC", de: "Wesentliche nachteilige Veränderung, MAC-Klausel", cues: "material adverse, wesentliche nachteilige"}
claims_threshold: {en: "De minimis and basket, de minimis, basket, threshold, deductible", de: "Freigrenze, Freibetrag, Bagatellgrenze", cues: "de minimis, basket, Freigrenze, Freibetrag"}
disclosure: {en: "Disclosure and knowledge, buyer's knowledge, seller's knowledge, sandbagging", de: "Kenntnis des Käufers, Kenntnis des Verkäufers", cues: "fairly disclosed, disclosure letter, data room, Datenraum"}
tax_indemnity: {en: "Tax indemnity, tax covenant", de: "Steuerfreistellung, Steuerklausel", cues: "tax liability, pre-closing tax"}
share_capital: {en: "Share capital, capitalization", de: "Stammkapital, Grundkapital, Stammeinlagen", cues: "share capital, Stammkapital"}
share_transfer: {en: "Transfer of shares, drag-along, tag-along, lock-up, leaver", de: "Verfügung über Geschäftsanteile, Vinkulierung, Mitverkaufsrecht, Mitverkaufspflicht, Einziehung", cues: "drag-along, tag-along, bad leaver, Einziehung"}
governance: {en: "Governance, board of directors, general meetings, reserved matters, steering committee", de: "Geschäftsführung, Vertretung, Gesellschafterversammlung, Gesellschafterbeschlüsse, zustimmungspflichtige Geschäfte, zustimmungsbedürftige Geschäfte, Beirat", cues: "quorum, Zustimmung der Gesellschafterversammlung, beschlussfähig"}

# Leases
premises: {en: "Premises, demise, leased property", de: "Mietgegenstand, Mietobjekt, Mietsache, Mieträume", cues: "square feet, square metres, Mietfläche"}
permitted_use: {en: "Permitted use, use of premises, keep open", de: "Mietzweck, Nutzungszweck, Betriebspflicht", cues: "permitted use, use the premises, Mietzweck"}
rent: {en: "Rent, base rent, rent-free period", de: "Miete, Mietzins, Pacht, Grundmiete, mietfreie Zeit", cues: "annual rent, monthly rent, rent-free, monatliche Miete, Nettokaltmiete, mietfrei"}
rent_review: {en: "Rent review, indexation, rent adjustment, rent increase, escalation", de: "Wertsicherung, Mietanpassung, Indexmiete, Indexierung, Staffelmiete, Mieterhöhung, Wertsicherungsklausel", cues: "price index, review date, open market rent, Verbraucherpreisindex"}
service_charge: {en: "Service charge, operating expenses, outgoings, utilities", de: "Betriebskosten, Nebenkosten", cues: "service charge, Betriebskosten, Nebenkosten"}
deposit: {en: "Security deposit, deposit, rent deposit", de: "Mietsicherheit, Kaution, Mietkaution, Sicherheitsleistung", cues: "security deposit, rent deposit, Kaution, Mietsicherheit, Monatsmieten"}
repairs: {en: "Repairs, repair and maintenance, maintenance, decoration", de: "Instandhaltung, Instandsetzung, Schönheitsreparaturen", cues: "good repair, substantial repair, schedule of condition, Dach und Fach, Schönheitsreparaturen, Instandhaltung"}
alterations: {en: "Alterations, improvements, fit-out, signage", de: "Bauliche Veränderungen, Umbauten, Mieterausbau, Werbeanlagen", cues: "alterations, bauliche Veränderungen"}
subletting: {en: "Subletting, alienation, underletting, assignment and subletting", de: "Untervermietung, Gebrauchsüberlassung", cues: "sublet, underlet, Untervermietung, untervermieten"}
reinstatement: {en: "Yielding up, reinstatement, surrender, dilapidations", de: "Rückgabe der Mietsache, Rückgabe, Rückbau, Räumung", cues: "yield up, vacant possession, geräumt, ursprünglichen Zustand"}

# Employment
duties: {en: "Duties, position, role, job title, place of work, responsibilities", de: "Aufgaben, Tätigkeit, Aufgabenbereich, Arbeitsort", cues: "shall report to, is employed as, Sorgfalt eines ordentlichen"}
remuneration: {en: "Remuneration, salary, compensation, pay", de: "Vergütung, Gehalt, Bezüge, Festgehalt", cues: "base salary, annual salary, Jahresgehalt, Festgehalt, Bruttogehalt"}
bonus: {en: "Bonus, variable remuneration, incentive, stock options", de: "Tantieme, variable Vergütung, Sonderzahlung, Zielvereinbarung", cues: "bonus, Tantieme, Zielvereinbarung"}
benefits: {en: "Benefits, company car, pension", de: "Nebenleistungen, Dienstwagen, Altersversorgung, Firmenwagen", cues: "company car, pension scheme, Dienstwagen, Altersversorgung"}
working_time: {en: "Working time, hours of work, working hours, overtime", de: "Arbeitszeit, Überstunden, Mehrarbeit", cues: "hours per week, overtime, Überstunden, Wochenstunden"}
holiday: {en: "Holiday, vacation, annual leave", de: "Urlaub, Urlaubsanspruch", cues: "paid holiday, paid vacation, Urlaub, Jahresurlaub"}
sickness: {en: "Sickness, sick pay, incapacity, disability", de: "Krankheit, Entgeltfortzahlung, Arbeitsunfähigkeit, Vergütung bei Krankheit, Dienstverhinderung", cues: "sick pay, Arbeitsunfähigkeit, Krankheit"}
probation: {en: "Probation, probationary period", de: "Probezeit", cues: "probationary, Probezeit"}
secondary_employment: {en: "Outside activities, outside interests, secondary employment", de: "Nebentätigkeit", cues: "Nebentätigkeit"}
garden_leave: {en: "Garden leave", de: "Freistellung von der Arbeit", cues: "garden leave, unter Fortzahlung, unwiderruflich freigestellt"}
severance: {en: "Severance, severance pay, termination payment", de: "Abfindung", cues: "severance payment, severance pay, Abfindung"}

# Loans
facility: {en: "Facility, loan, drawdown, utilisation", de: "Darlehen, Darlehensbetrag, Auszahlung, Darlehensgewährung", cues: "agrees to lend, makes available, drawdown, gewährt ein Darlehen"}
interest: {en: "Interest, interest rate, margin", de: "Zinsen, Verzinsung, Zinssatz", cues: "interest period, EURIBOR, SOFR, SONIA, zu verzinsen, Zinssatz"}
repayment: {en: "Repayment, prepayment, maturity", de: "Rückzahlung, Tilgung, Sondertilgung, Vorfälligkeitsentschädigung", cues: "shall repay, prepay, zurückzuzahlen, Tilgung"}
security: {en: "Security, collateral, guarantee and indemnity, pledge, guarantor", de: "Sicherheiten, Bürgschaft, Verpfändung, Grundschuld", cues: "security interest, floating charge, Sicherungsübereignung, Grundschuld"}
financial_covenants: {en: "Financial covenants, covenants, undertakings, negative pledge", de: "Finanzkennzahlen, Auflagen, Negativerklärung", cues: "leverage ratio, interest cover, loan to value, Verschuldungsgrad, Eigenkapitalquote"}
events_of_default: {en: "Events of default, default, acceleration, cross default", de: "Kündigungsgründe, Fälligstellung", cues: "event of default, immediately due and payable, sofort fällig"}
subordination: {en: "Subordination, ranking", de: "Rangrücktritt, Nachrang", cues: "subordinated, pari passu, im Rang hinter"}

# Pleadings, judgments and opinions
relief_sought: {en: "Relief sought, prayer for relief, prayer", de: "Anträge, Klageantrag, Klageanträge", cues: "the claimant claims, werden wir beantragen, wird beantragt, beantragen wir"}
facts: {en: "Facts, statement of facts, factual background", de: "Sachverhalt, Tatbestand, zum Sachverhalt"}
legal_grounds: {en: "Legal grounds, legal analysis, analysis, argument, discussion", de: "Rechtliche Würdigung, Begründung, Entscheidungsgründe, Gründe, Rechtslage, Begründetheit, rechtliche Bewertung"}
admissibility: {en: "Admissibility, standing", de: "Zulässigkeit, Zuständigkeit", cues: "örtlich zuständig, ist zulässig"}
evidence: {en: "Evidence, offer of proof", de: "Beweisangebote, Beweismittel, Beweiswürdigung", cues: "Beweis, Sachverständigengutachten, Parteivernehmung"}
quantum: {en: "Loss and damage, quantum, particulars of loss", de: "Schadenshöhe, Anspruchshöhe, Streitwert, Nebenforderungen"}
operative_part: {en: "Operative part, disposition", de: "Tenor, Urteilsformel", cues: "it is ordered, für Recht erkannt, vorläufig vollstreckbar"}
conclusion: {en: "Conclusion, recommendation, summary, next steps", de: "Ergebnis, Empfehlung, Fazit, Zusammenfassung, weiteres Vorgehen"}
