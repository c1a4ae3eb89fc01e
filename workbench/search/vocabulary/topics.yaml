# People ask for a clause by its name, which the clause itself rarely uses. For each topic and language: the names,
# then, after a bar, the words in which it is usually drafted. A query with one of the names also looks for the wording.
# After a second bar stands wording that speaks against the topic.
# `gist` says it in plain English: a query that names no topic gets those whose gist is close to it in meaning.

# Whom a clause binds
- en: mutual, reciprocal, bilateral, two way, balanced | neither party, either party, each party, other party, both parties
  de: gegenseitig, wechselseitig, beiderseitig | jede Partei, keine Partei, andere Partei
- en: unilateral, one way, one sided, favorable, favourable, friendly | | neither party, either party, each party, other party
  de: einseitig, freundlich, zugunsten | | jede Partei, keine Partei, andere Partei
- en: seller favorable, seller favourable, seller friendly, pro seller, vendor friendly, supplier friendly | seller, supplier, vendor, licensor, provider, manufacturer
  de: verkäuferfreundlich | Verkäufer, Lieferant, Auftragnehmer, Lizenzgeber
- en: buyer favorable, buyer favourable, buyer friendly, pro buyer, customer friendly | buyer, purchaser, customer, licensee, client, distributor
  de: käuferfreundlich | Käufer, Kunde, Auftraggeber, Lizenznehmer

# Liability
- en: fixed cap, fixed fee, fixed amount, fixed sum, dollar amount, monetary cap | dollars, 000, million, thousand, usd, pounds, euros
  de: Festbetrag, Höchstsumme | Euro, EUR, 000
- en: super cap, supercap, higher cap, separate cap, multiple fees | times, greater, two, three, aggregate liability, provided however
  de: erhöhte Haftungsgrenze | fache, höhere Betrag
- en: fees paid, contract value, contract price, purchase price, look back | paid, payable, amounts paid, price, preceding, months
  de: Auftragswert | gezahlte, Vergütung, Monate
- en: compliance with law, violation law, breach law, illegality | applicable law, violation, failure comply, laws regulations
  de: Gesetzesverstoß | geltendes Recht, Verstoß
- en: breach confidentiality, confidentiality breach, confidentiality obligations | confidentiality, confidential information, breach, unauthorized disclosure
  de: Verletzung der Vertraulichkeit | vertrauliche Informationen, Geheimhaltung
- en: third party claim | third party, claim, suit, brought, asserted, action
  de: Ansprüche Dritter | Dritter, geltend macht
- en: first party claim, direct claim, inter party claim | direct claim, whether not, first party, between parties, breach
  de: eigene Ansprüche | unmittelbar, zwischen Parteien
- en: liability cap, cap liability, limitation liability, limit liability, liability limit, maximum liability, capped liability, damages cap, cap | aggregate liability, total liability, maximum liability, cumulative liability, entire liability, not exceed, exceed, limited amount, no event, amounts paid, fees paid, excess
  de: Haftungsbegrenzung, Haftungsbeschränkung, Haftungshöchstbetrag, Haftungsobergrenze, Haftungshöchstgrenze | Haftung, begrenzt, beschränkt, höchstens, Höchstbetrag, insgesamt, vorhersehbar
  gist: the most that a party can ever be made to pay if things go wrong
- en: indirect damages, consequential damages, consequential loss, indirect loss, exclusion damages, damages waiver, special damages | consequential, incidental, indirect, special, punitive, exemplary, no event, not liable, lost profits, possibility damages
  de: Haftungsausschluss, Folgeschäden, mittelbare Schäden | Haftung, ausgeschlossen, haftet nicht, entgangener Gewinn, mittelbar
  gist: not having to pay for knock-on losses such as lost business or profit
- en: carve out, carveout, exception, uncapped, unlimited liability | except, not apply, excluding, other than, nothing, notwithstanding, exception, exclude limit
  de: Ausnahme, unbeschränkte Haftung | gilt nicht, unberührt, ausgenommen, unbeschränkt
- en: indemnity, indemnification | indemnify, defend, hold harmless, against, claims, losses, arising out, attorneys fees
  de: Freistellung, Freistellungspflicht | stellt frei, Ansprüche Dritter, freizustellen
  gist: one party covers the other's losses and costs when someone sues
- en: hold harmless | hold harmless, harmless
  de: schadlos halten | schadlos
- en: indemnification procedure, conduct claims, control defense, control defence | prompt notice, sole control, assume defense, settlement, cooperate, participate, own expense, counsel
  de: Verfahren bei Ansprüchen Dritter | Verteidigung, Vergleich, unverzüglich
  gist: who runs the defence and may settle when an outsider sues
- en: ip infringement, intellectual property infringement, ip indemnity | infringe, misappropriate, patent, copyright, trade secret, trademark, intellectual property rights
  de: Schutzrechtsverletzung | Schutzrechte Dritter, Patent, Urheberrecht
  gist: someone says the product copies their patent, brand or code
- en: warranty disclaimer, disclaimer warranties, as is, implied warranties | as is, disclaims, merchantability, fitness particular purpose, express implied, no warranties, without warranty
  de: Gewährleistungsausschluss | Ausschluss, Gewährleistung, wie besehen, Sachmängel
  gist: no promise that the product works or is any good
- en: exclusive remedy, sole remedy | sole exclusive remedy, sole remedy, exclusive remedy, entire liability, repair, replace, refund
  de: abschließende Rechtsfolgen | abschließend, weitergehende Ansprüche, ausgeschlossen
- en: product warranty, quality warranty, goods warranty | warrants, products, free from defects, material workmanship, conform, specifications, manufactured
  de: Beschaffenheitsgarantie, Produktgarantie | frei von Mängeln, Spezifikation, gewährleistet
- en: warranty period, warranty duration, duration warranty | warrants, warranty period, free from defects, period, months, days, from date
  de: Gewährleistungsfrist | Mängelansprüche, verjähren, Monate, Ablieferung
  gist: how long faults in the goods are covered
- en: basket, de minimis, threshold, deductible | exceeds, aggregate amount, individual claim, unless until, excess
  de: Freibetrag, Freigrenze, Bagatellgrenze | übersteigt, Einzelfall, Gesamtbetrag
  gist: small claims are ignored until they add up to a set amount
- en: time limit claims, claims period, limitation period | no action, brought, more than, after cause action, unless notice, months after
  de: Verjährungsfrist, Ausschlussfrist | verjähren, verfallen, geltend gemacht
  gist: how long there is to bring a claim before it is too late
- en: liquidated damages, contractual penalty, termination fee, break fee, break up fee | liquidated damages, not penalty, pre estimate, termination fee, pay
  de: Vertragsstrafe | verwirkt, Zuwiderhandlung, pauschalierter Schadensersatz
  gist: a fixed sum payable for each breach or for being late
- en: insurance | maintain, coverage, per occurrence, additional insured, general liability, certificate insurance
  de: Versicherungspflicht | Haftpflichtversicherung, Deckungssumme, unterhalten
- en: force majeure, act god | beyond reasonable control, acts god, war, flood, strike, epidemic, delay failure
  de: höhere Gewalt | Naturkatastrophen, Streik, Krieg, unvorhersehbar
  gist: excused from performing because of disasters, war or events outside anyone's control

# Term and boilerplate
- en: termination convenience, termination without cause, break clause, break option | terminate, at time, without cause, reason, convenience, days written notice, prior written notice
  de: ordentliche Kündigung, Sonderkündigungsrecht | Frist, kündigen, jederzeit, ohne Angabe Gründen
  gist: getting out of the contract early, walking away without giving a reason
- en: termination cause, termination breach, summary dismissal | material breach, fails cure, terminate immediately, remedy, written notice
  de: außerordentliche Kündigung, fristlose Kündigung | wichtiger Grund, ohne Einhaltung Frist, fristlos
  gist: ending the contract or sacking someone on the spot for serious wrongdoing
- en: auto renewal, automatic renewal, renewal term, evergreen, non renewal | automatically renew, successive, additional, renewal term, unless either party, notice, then current term
  de: automatische Verlängerung, Verlängerungsoption | verlängert sich, jeweils, weiteres Jahr, Option
  gist: the contract rolls over for another period unless someone cancels
- en: survival, survive, post termination | survive, termination expiration, continue, remain, notwithstanding termination, years, period, after termination
  de: Fortgeltung, Nachwirkung | nach Beendigung, gilt fort, hinaus
  gist: how long duties last after the contract has ended
- en: governing law, applicable law, choice law, which law | governed by, construed, accordance with laws, laws state, conflict laws
  de: Rechtswahl, anwendbares Recht | unterliegt, gilt Recht, Bundesrepublik Deutschland, Kaufrecht
  gist: which country's law applies to the contract
- en: ucc, cisg, uniform commercial code, vienna convention, ucita | uniform commercial code, united nations convention, international sale goods, uniform computer information, not apply
  de: UN-Kaufrecht | CISG, Übereinkommen, Ausschluss
- en: dispute resolution, forum selection, choice forum | exclusive jurisdiction, courts, submit, arbitration, venue
  de: Gerichtsstandsvereinbarung, Streitbeilegung | Gerichtsstand, Streitigkeiten, ausschließlich
  gist: where the parties must sue, in court or before arbitrators
- en: anti assignment, no assignment, assignability | assign, transfer, without prior written consent, successors, delegate, void
  de: Abtretungsverbot | abtreten, übertragen, vorherige Zustimmung
  gist: handing the contract over to someone else
- en: change control | change control, merger, consolidation, substantially assets, voting securities, acquisition, ownership
  de: Kontrollwechsel | Mehrheit, Anteile, Stimmrechte, Gesellschafterwechsel
  gist: what happens when a party is taken over or gets a new owner
- en: entire agreement, integration clause, merger clause | entire agreement, supersedes, prior, understandings
  de: Vollständigkeitsklausel | Nebenabreden, ersetzt
- en: severability, severance clause | invalid, unenforceable, remaining provisions, severed
  de: salvatorische Klausel | unwirksam, übrigen Bestimmungen, Lücke
- en: third party beneficiary, third party rights | third party beneficiary, confer, benefit, enforce, intended
  de: Vertrag zugunsten Dritter | Rechte Dritter, begründet
- en: specific performance, equitable relief, injunctive relief | irreparable, injunction, specific performance, enforce specifically, adequate remedy, bond, equity
  de: Unterlassungsanspruch, einstweiliger Rechtsschutz | einstweilige Verfügung, Unterlassung
  gist: a court can force a party to do or stop something because money is not enough
- en: audit rights, inspection rights | audit, inspect, books records, business hours, reasonable notice, underpayment
  de: Prüfungsrecht, Auditrecht, Einsichtsrecht | Bücher, Einsicht, Geschäftszeiten
  gist: checking the other party's books and records
- en: late payment, default interest, payment terms | interest, per annum, overdue, days, invoice, due
  de: Zahlungsverzug, Verzugszinsen, Zahlungsbedingungen | Basiszinssatz, Prozentpunkte, fällig
  gist: interest and consequences when bills are not paid on time
- en: indexation, price adjustment, rent review, price increase, rent increase, inflation | consumer price index, cpi, increase, adjusted, index
  de: Wertsicherung, Indexmiete, Indexierung, Preisanpassung, Mieterhöhung, Mietanpassung | Verbraucherpreisindex, Index, ändert sich, Prozent
  gist: the price or rent goes up each year with inflation and the cost of living
- en: retention title | title, remain, paid full, pass
  de: Eigentumsvorbehalt | Eigentum, vollständige Bezahlung, Vorbehaltsware
  gist: goods stay the seller's property until they are paid for

# Restraints and commercial terms
- en: non compete, noncompete, non competition, restrictive covenant, restraint trade | compete, competing, competitive, directly indirectly, engage, business, territory
  de: Wettbewerbsverbot, Konkurrenzschutz, Konkurrenzverbot | Wettbewerb, Konkurrenz, unmittelbar, mittelbar, tätig
  gist: not allowed to work for a rival or set up a competing business after leaving
- en: non solicit, non solicitation, no poach, no hire, soliciting | solicit, induce, entice, hire, employ, employment, leave
  de: Abwerbeverbot | abwerben, Mitarbeiter, einstellen
  gist: not luring away the other's staff or customers
- en: non disparagement, disparagement | disparage, derogatory, defamatory, negative, reputation, goodwill, statement, tarnish
  de: Wohlverhalten | herabsetzen, Äußerungen, Ruf
  gist: not speaking badly of the other party
- en: exclusivity, exclusive dealing | exclusive, exclusively, sole, not appoint, territory, during term, not grant
  de: Exklusivität, Alleinvertrieb | ausschließlich, Vertragsgebiet
  gist: dealing with one partner only and nobody else
- en: most favored nation, most favoured nation, most favored customer, most favoured customer, mfn, price parity, best price | more favorable, more favourable, no less favorable, lower price, lowest, other customer, better, terms, offer
  de: Meistbegünstigung | günstigere, Konditionen, Preise
  gist: getting at least as good a price as any other customer
- en: rofr, rofo, rofn, first refusal, first offer, first negotiation, pre emption | right first refusal, first offer, first right, option, offer, same terms, match
  de: Vorkaufsrecht, Vorerwerbsrecht | anbieten, ausüben, Bedingungen
  gist: getting the first chance to buy before it is offered to others
- en: minimum commitment, minimum purchase, take pay, minimum order | minimum, at least, purchase, quantity, shortfall, each year
  de: Mindestabnahme | mindestens, Menge, abnehmen
  gist: having to buy at least a certain quantity
- en: revenue sharing, revenue share, profit sharing | percent, net revenue, net sales, gross, royalty, share, profits
  de: Umsatzbeteiligung, Gewinnbeteiligung | Prozent, Umsatz, Gewinn
- en: license grant, licence grant | hereby grants, non exclusive, non transferable, license, royalty free, worldwide, sublicense
  de: Rechteeinräumung, Lizenzgewährung | räumt, Nutzungsrecht, einfaches, übertragbar
- en: ip ownership, ip assignment, work product, work hire, joint ownership | right title interest, hereby assigns, sole property, own, inventions, made hire
  de: Arbeitsergebnisse, Rechteübertragung | überträgt, Erfindungen, Rechte
  gist: who owns inventions, designs and work that is created
- en: service levels, sla | availability, uptime, service credits, response time, per cent
  de: Service Level | Verfügbarkeit, Reaktionszeit, Gutschrift
  gist: how fast support must respond and fix problems, and how much downtime is allowed
- en: source code escrow, software escrow | escrow agent, source code, deposit, release
  de: Quellcodehinterlegung | Hinterlegungsstelle, Quellcode, Herausgabe
  gist: access to the software's code if the vendor goes out of business
- en: covenant not sue, no challenge | contest, challenge, validity, attack, dispute ownership, impair, oppose, not sue, not assert, not bring, assist others
  de: Nichtangriffsklausel | angreifen, Bestand

# Confidentiality
- en: no licence, no license, no rights, not grant, grant rights, reservation rights | nothing, construed, granting, license, right title interest, remain property, implied, conferring, patent
  de: keine Lizenz, Rechtevorbehalt | keine Rechte, verbleiben, Eigentum
- en: need know, permitted disclosure, permitted recipients, disclosure representatives, disclosure employees | need know, employees, directors, officers, representatives, advisors, agents, bound, who
  de: zulässige Weitergabe | Mitarbeiter, Berater, benötigen, verpflichtet
  gist: which people may be told the secret information
- en: compelled disclosure, required by law, legal process, subpoena, court order | required by law, order, court, subpoena, prompt notice, protective order, compelled, legally, governmental
  de: gesetzliche Offenlegungspflicht | behördliche Anordnung, gesetzlich verpflichtet, unverzüglich
  gist: having to hand over secrets to a court or authority
- en: permitted use, permitted purpose, purpose limitation, use restriction, restrict use, limited use | solely, only, purpose, not use, other than, other purpose, evaluating
  de: Zweckbindung | ausschließlich, Zweck, verwenden
- en: independent development, independently develop | independently developed, without use, without reference, not include, not apply
  de: unabhängige Entwicklung | unabhängig, entwickelt, eigenständig
- en: from third party, third party source | rightfully, lawfully, received from, obtained from, source other than, non confidential basis, without restriction, becomes available
  de: von Dritten erhalten | rechtmäßig, ohne Verstoß
- en: return information, return destruction, return destroy, destroy return, return materials | return, destroy, request, copies, certify, promptly, termination
  de: Rückgabepflicht | zurückgeben, vernichten, Verlangen, Kopien
  gist: giving back or destroying papers and data at the end
- en: retained copies, retain, archival copy | retain, one copy, archival, backup, back up, notwithstanding, compliance, legal, regulatory
  de: Aufbewahrungspflicht | Sicherungskopien, aufbewahren
- en: reverse engineering | reverse engineer, decompile, disassemble, analyze, composition, prototypes, samples
  de: Reverse Engineering, Rückentwicklung | dekompilieren, zerlegen, untersuchen, nachbauen
  gist: taking a product or sample apart to find out how it works or is made
- en: definition confidential information, scope confidential information, oral disclosure, marking requirement | confidential information means, means, includes, not limited, technical, financial, business, whether, oral, written, marked, know how, trade secrets, form
  de: Definition vertraulicher Informationen | vertrauliche Informationen sind, insbesondere, technische, mündlich, gekennzeichnet
- en: publicity, announcement, existence agreement, confidentiality terms | existence, fact that, discussions, negotiations, taking place, terms, public announcement, press release
  de: Pressemitteilung, Bekanntmachung | Bestehen, Verhandlungen, Inhalt
  gist: keeping the deal itself quiet and out of the press
- en: standstill | acquire, securities, tender offer, proxies, period
  de: Stillhaltevereinbarung | Aktien, erwerben

# Mergers and acquisitions
- en: no shop, no talk, go shop, no solicitation | no solicitation, solicit, initiate, knowingly encourage, facilitate, acquisition proposal, takeover proposal, inquiries, discussions negotiations, cease, directly indirectly
  de: Exklusivitätsvereinbarung | Verhandlungen, Dritten, Angebote
  gist: the seller may not look for or talk to other bidders
- en: fiduciary out, fiduciary exception, window shop | notwithstanding, bona fide, unsolicited, determines good faith, superior proposal, furnish, outside legal counsel, fiduciary duties, reasonably expected lead, acceptable confidentiality agreement
  de: Vorbehalt der Organpflichten | Sorgfaltspflichten, besseres Angebot
- en: fiduciary termination, superior proposal termination | terminated, enter into, definitive agreement, superior proposal, concurrently, termination fee, by company, prior
  de: Rücktritt bei besserem Angebot | zurücktreten, Angebot
- en: change recommendation, recommendation change, matching right, match right | withdraw, modify, recommendation, business days, negotiate good faith, notice, board
  de: Änderung der Empfehlung | Empfehlung, Vorstand
- en: intervening event | intervening event, not known, reasonably foreseeable, development, board, becomes known
  de: nachträgliches Ereignis | nicht vorhersehbar, bekannt
- en: tail, tail period, fee tail | within twelve months, months after, months following, termination fee, publicly, acquisition proposal, consummated, definitive agreement, terminated pursuant, withdrawn
  de: Nachlauffrist | innerhalb, Monaten nach, Beendigung
- en: mac, mae, material adverse change, material adverse effect | material adverse effect, individually aggregate, event, change, financial condition, results operations
  de: wesentliche nachteilige Veränderung | wesentlich, nachteilig, Vermögenslage
  gist: the buyer can pull out if the business gets much worse before completion
- en: no material adverse effect, no material adverse change, absence changes | absence certain changes, since, has not, there has, through date, ordinary course
  de: keine wesentlichen Veränderungen | seit Stichtag
- en: ordinary course, interim operating covenants, conduct business, gap covenants | conduct business, ordinary course, consistent with past practice, preserve intact, until effective time, from date, business organization, relationships, except as
  de: gewöhnlicher Geschäftsgang, ordnungsgemäßer Geschäftsbetrieb | bis Vollzug, bisherige Praxis
  gist: how the business must be run between signing and completion
- en: closing condition, condition precedent, conditions closing, conditions completion | conditions, satisfaction, waiver, obligations, subject, effect merger, at prior closing
  de: Vollzugsbedingungen, aufschiebende Bedingung | Eintritt, Vollzug, Verzicht
- en: bring down, accuracy representations, accuracy, accuracy warranties | true correct, representations warranties, as though made, closing date, material respects, de minimis, earlier date
  de: Richtigkeit der Garantien | zutreffend, Vollzugstag
- en: compliance with covenants, covenant compliance, performance obligations | have performed, performed, complied with, material respects, required performed, covenants, at prior
  de: Erfüllung der Pflichten | erfüllt, wesentlich
- en: regulatory approval, antitrust approval, antitrust clearance, merger clearance | waiting period, hsr act, expired, terminated, obtained, antitrust laws, clearance
  de: Kartellfreigabe, Fusionskontrollfreigabe | Bundeskartellamt, freigegeben
  gist: the deal needs clearance from the government or a competition authority
- en: antitrust efforts, hell high water, regulatory efforts, burdensome condition | divest, divestiture, hold separate, dispose, sell, nothing, required, assets, businesses, reasonable best efforts, litigate
  de: Auflagen | veräußern, Zusagen
- en: no litigation, no injunction, legal restraint | pending, proceeding, governmental, restrain, enjoin, prohibit, seeking, consummation
  de: Vollzugsverbot | anhängig, untersagt
- en: consideration, offer price, exchange ratio | converted into, right receive, per share, cash, without interest, each share, issued outstanding, merger consideration, exchange ratio
  de: Umtauschverhältnis, Barabfindung | je Aktie, bar
- en: knowledge qualifier, definition knowledge, seller knowledge | knowledge, actual knowledge, reasonable inquiry, due inquiry, individuals, aware
  de: Kenntnis des Verkäufers, bestes Wissen | positive Kenntnis, Kennenmüssen
- en: shareholder meeting, stockholder meeting, shareholder approval, stockholder approval | convene, hold, meeting, duly call, proxy statement, adjourn, vote
  de: Hauptversammlung, Gesellschafterversammlung | einberufen, Beschluss
- en: earn out, earnout, deferred consideration | ebitda, target, additional consideration, financial year
  de: Earn-out, variabler Kaufpreis, Besserungsschein | EBITDA, zusätzlicher Kaufpreis
  gist: part of the price is paid later and depends on future results
- en: locked box, leakage, completion accounts, purchase price adjustment | leakage, working capital, net debt, accounts date
  de: Kaufpreisanpassung | Stichtagsbilanz, Nettofinanzverbindlichkeiten
- en: drag along, tag along | require, sell shares, same terms, majority
  de: Mitverkaufspflicht, Mitverkaufsrecht | veräußern, gleichen Bedingungen
- en: long stop date, longstop, outside date, drop dead date | outside date, end date, not consummated, terminate, not satisfied
  de: Long-Stop-Datum | spätestens, Rücktritt
  gist: the last day for the deal to complete before either side can walk away
- en: escrow account, holdback, retention amount | escrow, retained, released, account, security claims
  de: Kaufpreiseinbehalt, Sicherheitseinbehalt | Treuhandkonto, einbehalten, freigegeben
  gist: part of the price is held back as security in case claims come up later
- en: disclosure letter, data room, sandbagging, buyer knowledge | fairly disclosed, data room, aware, knowledge, disclosed
  de: Offenlegung im Datenraum | Datenraum, offengelegt, Kenntnis
  gist: the buyer cannot claim for problems that it was told about or already knew
- en: tax indemnity, tax covenant, specific indemnity | tax, indemnify, liability, before completion, assessment
  de: Steuerfreistellung | Steuern, Stichtag, Betriebsprüfung
  gist: the seller pays for old tax bills or a known problem from before the sale
- en: foreign investment, fdi, national security, export control | clearance, national security, investment, notification, military, sanctions
  de: Investitionsprüfung, Exportkontrolle | Außenwirtschaft, Unbedenklichkeit, Sanktionen
  gist: government screening of a foreign buyer or of military and sensitive goods

# Employment and companies
- en: variable remuneration, bonus scheme | bonus, target, discretion, percent, profit
  de: Tantieme, Zielvereinbarung | variable Vergütung, Jahresüberschuss, Ziele, Prozent
  gist: extra pay for a manager that depends on profit or meeting targets
- en: severance pay, golden parachute | severance, payment, months salary, termination
  de: Abfindung | Abfindung, Monatsgehälter, Beendigung
  gist: a payout when someone loses their job
- en: sick pay | illness, incapacity, salary, weeks
  de: Entgeltfortzahlung, Gehaltsfortzahlung | Krankheit, Arbeitsunfähigkeit, Bezüge, Wochen
  gist: still being paid while ill and off work
- en: garden leave | not attend, duties, notice period, salary
  de: Freistellung von der Arbeit | freizustellen, Fortzahlung, Kündigungsfrist
  gist: sent home on full pay during the notice period
- en: coupling clause, removal from office | removal, director, office, terminate
  de: Koppelungsklausel, Kopplungsklausel | Abberufung, Kündigung, Anstellungsvertrag
  gist: a director's job ends automatically when removed from office
- en: reserved matters, consent matters, veto rights | prior consent, approval, shareholders, not without
  de: zustimmungspflichtige Geschäfte, Zustimmungskatalog | Zustimmung, Gesellschafterversammlung, bedürfen
  gist: decisions that managers may take only with the owners' permission
- en: directors liability, d o insurance | directors officers, insurance, liability, negligence
  de: Geschäftsführerhaftung, Organhaftung | Sorgfalt, Haftung, Versicherung, Selbstbehalt
  gist: a manager being personally on the hook for mistakes
- en: vesting, good leaver, bad leaver | vest, leaver, shares, forfeited, cliff
  de: Vesting, Einziehung | Anteile, Ausscheiden, Abfindung
  gist: founders or staff lose their shares if they leave early

# Leases
- en: rent deposit, security deposit | deposit, months rent, bank guarantee, security
  de: Mietkaution, Mietsicherheit | Kaution, Monatsmieten, Bürgschaft
  gist: money or a guarantee that the tenant puts up as security
- en: repairing obligation, repair covenant | repair, maintain, structure, roof, wear tear
  de: Instandhaltungspflicht, Dach und Fach | Instandhaltung, Instandsetzung, Schönheitsreparaturen, Dach
  gist: who must fix and look after the building and pay for it
- en: yield up, reinstatement, dilapidations | remove, alterations, original condition, end term, vacant
  de: Rückbaupflicht, Rückgabe der Mietsache | Einbauten, ursprünglicher Zustand, entfernen, geräumt
  gist: putting the premises back as they were when moving out
- en: subletting, alienation | sublet, underlet, share occupation, consent
  de: Untervermietung, Gebrauchsüberlassung | untervermieten, Dritte, Zustimmung
  gist: letting someone else use part of the rented space
- en: rent free period, rent abatement, rent reduction | rent free, suspended, reduced, unfit
  de: mietfreie Zeit, Mietminderung | mietfrei, mindern, Mangel
  gist: paying less or no rent for a while
- en: exclusive use, competition protection | not let, competitor, same business
  de: Konkurrenzschutz | Konkurrenz, vermieten, Wettbewerber
  gist: the landlord may not let space nearby to the tenant's competitors

# Disputes and the firm's own work
- en: notice defects, duty inspect | inspect, notify, defects, days, delivery, deemed accepted
  de: Mängelrüge, Rügepflicht, Rügeobliegenheit | unverzüglich, gerügt, Untersuchung, 377
  gist: the buyer complained too late about faulty goods
- en: unfair terms, standard terms control | unenforceable, standard terms, unreasonable, individually negotiated
  de: Inhaltskontrolle, AGB-Kontrolle | 307, unangemessene Benachteiligung, unwirksam, ausgehandelt
  gist: whether a one-sided term in the small print is valid
- en: unpaid invoice, debt claim, debt recovery | outstanding, unpaid, invoice, pay, interest
  de: Zahlungsklage, Kaufpreisklage, Werklohnklage | zu zahlen, nebst Zinsen, Rechnung, offen
  gist: suing a customer who has not paid
- en: costs order, legal costs | costs, bear, proceedings
  de: Kostenentscheidung | Kosten des Rechtsstreits, trägt
  gist: who pays the lawyers and the court
- en: operative part, case outcome | ordered, dismissed, judgment
  de: Tenor, Urteilsformel | verurteilt, abgewiesen, für Recht erkannt, Namen des Volkes
  gist: who won the case and what the court decided
- en: appeal deadline, time appeal | appeal, within, days, service
  de: Berufungsfrist, Rechtsmittelfrist, Notfrist | Berufung, Frist, Zustellung, Monat
  gist: the last day to challenge a court's decision
- en: settlement offer, without prejudice | settle, full final, without prejudice, offer
  de: Vergleichsvorschlag, Vergleichsangebot | Vergleich, Abgeltung, erledigt
  gist: ending a dispute by a deal instead of a trial
- en: conflict check, conflict interest | conflict, search, client, adverse, waiver
  de: Kollisionsprüfung, Interessenkollision | Kollision, Mandant, Gegner
  gist: whether the firm may act because it also works for the opponent
- en: fee estimate, fee cap, billing rates | hourly, rates, fees, estimate, per hour
  de: Honorarvereinbarung, Vergütungsvereinbarung | Stundensatz, Honorar, Stunde
  gist: what the lawyers charge for their work

# Finance, building and distribution
- en: prepayment, early repayment | prepay, prepayment, break costs, notice, whole part
  de: Sondertilgung, vorzeitige Rückzahlung, Vorfälligkeitsentschädigung | vorzeitig, zurückzahlen, Tilgung
  gist: paying a loan back early and the fee for doing so
- en: event default, acceleration, cross default | immediately due, event default, fails pay, cancel, insolvent
  de: Kündigungsgründe, Fälligstellung | sofort fällig, Verzug, wichtiger Grund
  gist: when the bank can call in the whole loan at once
- en: financial covenant, leverage ratio, interest cover | ratio, ebitda, net debt, tested, not exceed
  de: Finanzkennzahlen, Verschuldungsgrad | Eigenkapitalquote, EBITDA, einhalten
  gist: financial ratios that a borrower has to keep to
- en: negative pledge | not create, security, encumbrance, assets, permit subsist
  de: Negativerklärung | keine Sicherheiten, belasten
  gist: the borrower may not give its assets as security to anyone else
- en: personal guarantee, parent guarantee, parent company guarantee | guarantees, guarantor, demand, primary obligor
  de: persönliche Bürgschaft, Patronatserklärung | selbstschuldnerisch, bürgt, erstes Anfordern
  gist: an owner or parent company stands behind the debt if it is not paid
- en: subordination | subordinated, rank, behind, senior, priority
  de: Rangrücktritt, Nachrang | Rang, zurück, Gläubiger
  gist: which creditor is paid first and which must wait
- en: liquidation preference, anti dilution | preference, proceeds, conversion, issue price, new shares
  de: Liquidationspräferenz, Verwässerungsschutz | Erlös, vorab, Kapitalerhöhung
  gist: investors get their money first or are protected in a cheaper funding round
- en: deadlock | deadlock, unable agree, casting vote, buy, sell
  de: Pattsituation, Stichentscheid | Einigung, Stimmengleichheit
  gist: what happens when the owners cannot agree
- en: delay damages, extension time, late delivery | delay, completion date, per week, liquidated damages, extension
  de: Bauverzug, Lieferverzug, Behinderungsanzeige | Fertigstellungstermin, Verzug, Werktag, Vertragsstrafe
  gist: the work or goods arrive late and who pays for the delay
- en: change order, extra work | variation, additional work, instruct, adjust price
  de: Nachtragsforderung, Zusatzauftrag, Mehrkosten | zusätzliche Leistungen, Vergütung, angeordnet
  gist: being paid for extra work beyond the original order
- en: acceptance testing, practical completion, deemed acceptance | acceptance, tests, certificate, deemed, sign off
  de: Abnahme, Abnahmeprotokoll | abgenommen, Abnahme, Protokoll, Vorbehalt
  gist: the customer signs off the finished work
- en: apparent authority, signing authority | authority, authorised, bind, behalf
  de: Vertretungsmacht, Vertretungsbefugnis, Anscheinsvollmacht, Duldungsvollmacht | Vertretungsmacht, bevollmächtigt, zurechnen, vertretungsberechtigt
  gist: whether the person who signed was allowed to bind the company
- en: passing risk, incoterms | risk, pass, delivery, carrier, incoterms
  de: Gefahrübergang | Gefahr, geht über, Übergabe, Frachtführer
  gist: who bears the loss if goods are damaged on the way
- en: goodwill indemnity, agent compensation | compensation, termination, customers, commission, agent
  de: Ausgleichsanspruch, Handelsvertreterausgleich | Ausgleich, Kunden, Provision, Beendigung
  gist: a payment to an agent or dealer for the customers it leaves behind
- en: resale price maintenance | resale price, free determine, recommended, minimum price
  de: Preisbindung | Verkaufspreise, unverbindliche Preisempfehlung, frei
  gist: telling dealers what price they must charge
- en: product recall, product liability | recall, defective, safety, withdraw, costs
  de: Produkthaftung, Rückrufkosten | Rückruf, fehlerhaft, Kosten
  gist: who pays when unsafe products must be taken off the market
- en: unfair dismissal, redundancy | dismissal, fair, reason, consultation, selection
  de: Kündigungsschutz, betriebsbedingte Kündigung | sozial gerechtfertigt, Sozialauswahl, Betriebsrat, Weiterbeschäftigung
  gist: an employee challenges being fired or laid off
- en: tupe, transfer undertaking | employees, transfer, regulations, consult
  de: Betriebsübergang | 613a, Arbeitsverhältnisse, übergehen, Widerspruch
  gist: staff move to the new owner together with the business
- en: employment status, false self employment | self employed, contractor, employee, national insurance, contributions
  de: Sozialversicherungspflicht, Scheinselbständigkeit | abhängig beschäftigt, Beiträge, Rentenversicherung, Weisungen
  gist: whether someone counts as employed and must pay social security contributions
- en: remote work, home working | home, remotely, place work, days week
  de: Homeoffice, mobile Arbeit | Arbeitsort, zu Hause, Tage
  gist: being allowed to work from home

# Privacy
- en: data sharing, sell data, sell information, share data, share information, information shared, data shared, who can see, who has access | share, third parties, service providers, partners, disclose, sell, rent, affiliates
  de: Datenweitergabe, Datenübermittlung | Dritte, Empfänger, Dienstleister
  gist: who else gets to see or buy my personal data
- en: data collection, collect data, collect information, information collected, data collected, what data, what information, kind data, type data | collect, automatically, name, email address, device, ip address, you provide, cookies
  de: Datenerhebung | erheben, Name, IP-Adresse, Cookies
  gist: what personal details are gathered about me
- en: data retention, retention period, keep data, keep information, store data, data stored, information stored | retain, as long as, necessary, stored, servers, delete
  de: Speicherdauer, Löschfrist | gespeichert, solange, erforderlich
  gist: how long and where my personal data is kept
- en: data security, security measures, secure, safe, hacked, protect data, protect information, encrypted | security, safeguards, measures, unauthorized access, protect, encryption, technical
  de: Datensicherheit, technische organisatorische Maßnahmen | Verschlüsselung, unbefugt, Maßnahmen
  gist: how my personal data is kept safe from hackers
- en: data breach, security incident | notify, without undue delay, hours, unauthorized, incident
  de: Datenpanne, Datenschutzverletzung | unverzüglich, melden, Stunden
- en: opt out, data subject rights, delete data, delete account, right erasure | request, opt out, unsubscribe, settings, delete, correct, contact us, account
  de: Betroffenenrechte | Auskunft, Berichtigung, Löschung, Widerspruch
  gist: how I can remove my data or stop it being used
- en: international transfer, cross border transfer, data transfer | transferred, outside, countries, standard contractual clauses, adequacy
  de: Drittlandübermittlung | Drittland, Standardvertragsklauseln
