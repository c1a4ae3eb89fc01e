# What a change is about: the words of the clause, and the words that people use when they talk about it.
# A mail that says "holdback" meets a clause that says "retention" here. cues.py describes the notation.
# Units of measure, and how many of the smallest of their kind they are.
units:
  month: {month: 1, months: 1, year: 12, years: 12, monat: 1, monate: 1, monaten: 1, monats: 1, jahr: 12, jahre: 12, jahren: 12, jahres: 12, monatsmieten: 1, monatsgehalter: 1}
  day: {day: 1, days: 1, week: 7, weeks: 7, tag: 1, tage: 1, tagen: 1, werktage: 1, werktagen: 1, arbeitstage: 1, woche: 7, wochen: 7}
  hour: {hour: 1, hours: 1, stunde: 1, stunden: 1}
  percent: {"%": 1, cent: 1, percent: 1, prozent: 1, prozentpunkte: 1}
en:
  price: price*, pricing, consideration, fee, fees, charges, rate, rates, cost*, discount*, rebate*, cheaper, expensive
  payment: >-
    pay, pays, paid, payable, payment*, invoic*, due date, credit period, cash flow, cashflow, in advance, arrears,
    instal*, billing, billed, up front, upfront
  interest: interest, late pay*, overdue, base rate, margin, basis points, euribor, sonia, sofr, coupon
  retention: retention, retain*, holdback, hold back, held back, escrow*, withh*, deferred
  earn_out: earn out, earnout, milestone*, ebitda, deferred consideration, contingent, target*
  adjustment: adjust*, locked box, leakage, working capital, completion accounts, net debt, true up
  indexation: >-
    index*, inflation, consumer price*, retail price*, cost of living, cpi, rpi, uplift*, escalat*, rent review,
    price rise*, price increase*, increase*, raise .. price*, put .. up
  royalty: royalt*, net sales, revenue share, commission*, per unit
  minimum: minimum*, floor, take or pay, volume*, quota*, commit*, forecast*, shortfall
  liability: liab*, cap, caps, capped, uncapped, ceiling, exposure, aggregate, unlimited, exceed, multiple, uninsured
  indirect_loss: >-
    indirect, consequential, loss of profit*, lost profit*, loss of business, lost revenue, lost production, downtime
  threshold: threshold*, de minimis, basket, small claims, deductible, excess, trivial
  claim_period: >-
    limitation period, time limit*, time bar*, window, survival, bring .. claim*, claim* .. brought, notif* .. claim*
  fault: negligen*, wilful*, willful*, fraud*, deliberate, misconduct, reckless*, death, personal injury
  indemnity: indemn*, hold harmless, make good, reimburs*, pound for pound, defend
  warranty: warrant*, represent*, guarantee*, defect*, fault*, fit for, conform*, as is, bug*
  disclosure: disclos*, data room, dataroom, due diligence
  knowledge: knowledge, aware*, enquir*, inquir*
  conditions: condition*, clearance, approval*, merger control, filing, long stop, longstop, outside date, drop dead
  adverse_change: material adverse, mac, mae, downturn, deteriorat*, trading .. wors*
  termination: >-
    terminat*, walk away, walk, exit*, get out, way out, pull out, break, cancel*, rescind*, rescission, leave,
    end .. agreement, end .. contract, for convenience, lock* in, tied
  notice: notice, notif*, warn*, inform*, tell, told, report*
  cure: cure, remed*, put right, grace, rectif*, fix
  term: >-
    term, duration, expir*, last*, run* for, how long, commitment, lock* in, tie* in, perpetu*, indefinite*, forever,
    for ever, sunset, outlive*
  renewal: renew*, roll* over, rollover, evergreen, exten*, option, automatic*
  exclusivity: exclusiv*, sole, solely, only supplier, second source, other suppliers, rival*, competitor*
  territory: territor*, worldwide, countr*, region*, europe*, global*, abroad, overseas, geograph*, market*
  non_compete: compet*, restraint*, restrictive, covenant*, rival*, carry on
  non_solicit: solicit*, poach*, entic*, hire, hiring, recruit*, headhunt*, lure*
  confidentiality: >-
    confiden*, secre*, nda, disclos*, leak*, know how, sensitive, share .. with, show, recipient*, need to know
  publicity: announc*, publicity, press, publish*, publication*, logo*, reference customer, case study, marketing, name
  destruction: destroy*, destruct*, delet*, eras*, return*, backup*, back up*, archiv*, copies, wipe*, purg*
  residuals: residual*, memory, memories, remember*, heads
  compelled: compel*, subpoena*, court order, required by law, regulator*, whistle*, authorit*
  assignment: assign*, transfer*, novat*, successor*, sell the business, sold, hand over
  group: >-
    affiliat*, group, subsidiar*, sister compan*, parent, holding compan*, reorgani*, restructur*, spin* off, hive*,
    carve out, joint venture
  change_of_control: change of control, control, takeover, taken over, acquir*, bought, buys, new owner*, merger
  subcontracting: >-
    subcontract*, sub contract*, subprocess*, sub process*, outsourc*, third part*, contractor*, delegat*, freelanc*
  sublicence: sublicen*, sub licen*, resell*, distributor*, pass on
  licence: licen*, right to use, users, seats, usage, sites, field of use, install*
  ownership: >-
    intellectual property, ip, ipr, own, owns, owned, owner*, vest*, title, belong*, copyright*, patent*, invent*,
    improvement*, develop*, deliverable*, bespoke, custom*, work product
  infringement: infring*, patent*, troll*, third party claim*, third party right*
  source_code: source code, escrow*, open source, deposit*, copyleft, gpl, goes under, insolven*, ceases trading
  data_protection: >-
    personal data, data protection, gdpr, privacy, processor*, controller*, data subject*, patient*, dpa, dpo
  data_location: >-
    host*, server*, data cent*, eea, european economic area, third countr*, transfer* .. data, data .. transfer*,
    standard contractual, adequacy, stored, offshore, outside the, united states
  data_use: train*, machine learning, model*, analytic*, anonymi*, aggregat*, telemetry, usage data, customer data
  incident: incident*, breach*, hack*, cyber*, security, encrypt*, hours, undue delay
  audit: audit*, inspect*, books, records, verif*, on site, visit*, access
  service_level: >-
    service level*, of the time, sla, uptime, availab*, outage*, downtime, service credit*, credits, response time*,
    respon*
  support: support*, maintenance, update*, upgrade*, helpdesk, help desk, patch*, release*, hotline
  suspension: suspen*, switch* off, cut off, shut off, disabl*, block*
  transition: >-
    transition*, after termination, on termination, migrat*, exit, handover, wind down, run off, sell off, export*
  acceptance: acceptance, test*, sign off, go live, reject*, commissioning, trial, pilot
  delivery: >-
    deliver*, lead time*, ship*, dispatch*, incoterm*, late, delay*, deadline*, on time, carrier, freight, transit
  title_and_risk: retention of title, title, risk pass*, ownership pass*, unpaid
  recall: recall*, product liability, safety, quality, batch*, specification*
  penalty: penalt*, liquidated, per day, per week, for each breach, fixed sum, forfeit*
  force_majeure: force majeure, pandemic*, epidemic*, strike*, war, flood*, beyond .. control, act of god, shortage*
  insurance: insur*, cover, policy, premium*, underwrit*, broker*, d o
  security: >-
    security, guarant*, surety, deposit*, bond, collateral, charge, pledge*, mortgage*, letter of credit, lien*,
    debenture, comfort, charge over, negative pledge, encumb*
  finance: bank*, lender*, financ*, fund*, loan*, credit, debt, investor*, borrow*
  repayment: repay*, prepay*, amorti*, maturity, early, refinanc*, redeem*, redemption, bullet
  financial_covenant: covenant*, leverage, ratio, gearing, loan to value, ltv, interest cover, headroom, equity cure
  default: default*, other borrowing*, accelerat*, insolven*, bankrupt*, administration, liquidat*, winding up
  set_off: set off, setoff, offset*, deduct*, withh*, counterclaim*, net off
  tax: tax*, vat, stamp duty, gross up, withholding, hmrc, duty, duties, tariff*, customs
  expenses: expenses, costs, travel*, disbursement*, legal fees, break fee
  law: governing law, govern*, law of, laws of, english law, german law, cisg, choice of law
  forum: >-
    courts, jurisdiction, arbitra*, venue, forum, seat, tribunal, mediat*, litigat*, enforce* .. judgment*, lcia, icc,
    expert determination
  injunction: injunct*, equitable, specific performance, interim relief
  form: in writing, written, email, e mail, fax, courier, signed, notari*, deed
  consent: consent*, approv*, veto*, permission, unreasonably, reserved matter*, say, sign off
  efforts: endeavour*, endeavor*, efforts
  compliance: sanction*, export*, brib*, corrupt*, slavery, launder*, embargo*, dual use, supply chain, code of conduct
  environment: >-
    environment*, contaminat*, pollut*, clean up, remediat*, hazard*, asbestos, soil, groundwater, emission*, waste
  accounts: accounts, financial statement*, balance sheet, year end*, financial year, audited
  staff: employee*, staff, personnel, workforce, tupe, key people, key person*, team, engineer*, worker*, works council
  salary: salary, remuneration, wage*, base pay, pay rise, compensation
  bonus: bonus*, variable, incentive*, commission*, profit shar*, clawback, claw back, kpi*
  equity: option*, vesting, vest*, leaver*, equity, shares, dilut*, cliff
  severance: severance, pay off, payoff, in lieu, golden, redundan*, garden leave, dismiss*
  holiday: holiday*, vacation*, leave, days off, time off
  sickness: sick*, illness, incapacit*, disab*, health
  pension: pension*, retire*
  car: car, vehicle*, mileage
  working_time: working hours, working time, overtime, remote*, from home, part time, place of work, relocat*
  side_activity: outside interest*, side job*, directorship*, non executive, other business*, teach*, lectur*
  probation: probation*, trial period
  governance: board, director*, quorum, majority, voting, vote*, casting, deadlock, observer*, chair*
  share_transfer: drag*, tag*, pre emption, preemption, first refusal, first offer, lock up, call option, put option
  dividend: dividend*, distribution*, preference, waterfall
  rent: rent*, incentive*
  rent_free: rent free, free period, no rent, without rent, fit out period, abatement
  service_charge: service charge*, outgoings, utilit*, operating cost*, management fee*
  repair: repair*, maint*, roof*, structur*, dilapidat*, wear and tear, upkeep, condition
  alterations: alteration*, fit out, fitting out, works, install*, signage, signs, improvement*
  reinstatement: reinstat*, yield up, hand back, give back, surrender*, redecorat*, restor*, vacat*
  subletting: sublet*, sub let*, underlet*, subleas*, subtenant*, share occupation, sharing, alienat*
  use: permitted use, use, purpose*, planning, zoning
  hours: >-
    hours, night*, weekend*, sunday*, saturday*, round the clock, around the clock, 24 7, opening times, business day*,
    working day*, shift*
  area: area, square, sq, floor space, measure*, survey*, parking
  start: commenc*, start*, begin*, effective date, handover, possession, move in
  reference: cross ref*, refer*, numbering, renumber*, schedule, annex*, appendix, exhibit
  reverse_engineering: reverse engineer*, decompil*, disassembl*, analys*, sample*
  ranking: rank*, subordinat*, pari passu, senior, junior, priority
  status: independent contractor, substitut*, status, employment relationship
  tooling: tool, tools, tooling, equipment
  resale_price: resale, resell*, own prices, list price, sell below
  stock: stock, stocks, inventory, buy back, repurchas*
  spares: spare*, replacement part*
  training: training, education, course fees
  ground: ground condition*, site condition*, subsurface
  marketing: marketing, promot*, advertis*, trade mark*, trademark*, marks
  identity: company number, registered, address, name, spel*, entity
  identity_check: know your customer, kyc, beneficial owner*, identity, launder*
  exit_value: book value, fair value, market value, valuation*, valuer*
  meetings: convene*, convening, general meeting*, agenda, short notice
  testimonial: reference letter, a reference, testimonial*, future employer*, next job, new job
  waiver: waive*, waiver*, release*, full and final, settle* .. claims
de:
  price: "*preis*, *vergütung*, *entgelt*, *gebühr*, rabatt*, nachlass*, skonto, honorar*, teuer, *pauschale"
  payment: "*zahlung*, zahl*, fällig*, rechnung*, zahlungsziel*, vorkasse, im voraus, rate, raten, liquidität, valuta"
  interest: "*zins*, verzug*, marge, euribor, prozentpunkt*"
  retention: "*einbehalt*, behält .. ein, einzubehalten, treuhand*, anderkonto, zurückbehalt*, zurückhalt*"
  earn_out: besserungsschein, meilenstein*, nachbesserung des kaufpreis*, earn out, earnout
  adjustment: kaufpreisanpassung*, stichtag*, nettoverschuldung
  indexation: >-
    *index*, wertsicherung*, *gleitklausel*, preisklausel*, inflation*, *erhöhung*, staffel*, *anpassung*, angepasst,
    teuerung
  royalty: lizenzgebühr*, *provision*, umsatzbeteiligung*, stücklizenz*
  minimum: mindest*, *abnahmemenge*, *menge*, abnahmepflicht*, prognose*
  liability: >-
    *haftung*, haft*, obergrenze*, höchstbetrag*, höchstgrenze*, deckel*, gedeckelt, unbegrenzt*, unbeschränkt*,
    einstehen, cap
  indirect_loss: mittelbar*, folgesch*, entgangen*, produktionsausfall*, betriebsunterbrechung*, stillstand*
  threshold: >-
    *schwelle*, freibetrag*, freigrenze*, bagatell*, selbstbehalt*, selbstbeteiligung, wertgrenze*, de minimis,
    basket
  claim_period: verjähr*, ausschlussfrist*, verfall*, gewährleistungsfrist*, rügefrist*
  fault: "*fahrlässig*, vorsatz*, vorsätzlich*, arglist*, verschulden*, leben .. körper"
  indemnity: freistell*, freizustellen, stellt .. frei, schadlos*, erstatt*
  warranty: >-
    *gewährleist*, *garantie*, *mangel*, *mängel*, zusicher*, nacherfüllung*, nachbesser*, beschaffenheit*, rüge*
  disclosure: offenleg*, offengelegt*, datenraum*, due diligence
  knowledge: kenntnis*, wissen*
  conditions: >-
    *bedingung*, vollzug*, freigabe*, fusionskontroll*, *kartellamt, *genehmigung*, closing, long stop
  adverse_change: wesentlich* .. verschlechter*, wesentlich* nachteilig*
  termination: >-
    *kündig*, *kündbar*, rücktritt*, zurücktreten, ausstieg*, aussteigen, beend*, lösen, trenn*, abberuf*, koppelung*,
    kopplung*, gebunden
  notice: "kündigungsfrist*, mitteil*, anzeig*, vorlauf*, ankündig*, informier*, unterricht*, *bericht*"
  cure: abhilfe*, nachfrist*, abmahn*, heilung*
  term: "*laufzeit*, *dauer, mietzeit, *befrist*, fest geschlossen, bindung*, amtszeit, bestellung"
  renewal: "*verlänger*, *option*, stillschweigend*, automatisch*"
  exclusivity: exklusiv*, ausschließlich*, allein*, konkurrenzschutz*, zweitlieferant*, gebietsschutz*
  territory: >-
    *gebiet*, weltweit*, land, länder*, region*, europa*, ausland*, räumlich*, umkreis*, bundesweit*, deutschland
  non_compete: "*wettbewerb*, *konkurr*, karenz*, mitbewerber*, sperre"
  non_solicit: abwerb*, abzuwerben, abgeworben, einstell*
  confidentiality: >-
    vertraulich*, *geheim*, verschwiegen*, stillschweigen, weitergabe, weitergeben, empfänger*, zeigen, know how, nda
  publicity: presse*, veröffentlich*, bekanntgabe, referenz*, werbung, werbe*
  destruction: vernicht*, lösch*, herausgabe, herausgeben, sicherungskopie*, aufbewahr*
  compelled: behördlich*, hinweisgeber*, gerichtlich* anordnung
  assignment: abtret*, abzutreten, übertrag*, rechtsnachfolg*, verkauf*, veräußer*
  group: "*konzern*, verbundene*, tochter*, schwester*, mutter*, *gruppe, ausglieder*, umstruktur*, abspalt*, holding"
  change_of_control: >-
    kontrollwechsel*, übernahme*, gesellschafterwechsel*, eigentümerwechsel*, mehrheit*, verkauf*, investor*, käufer*,
    erwerber*, change of control
  subcontracting: subunternehm*, nachunternehm*, unterauftrag*, dritte*, auslager*
  sublicence: unterlizenz*, weitervertrieb*, weiterverkauf*
  licence: "*lizenz*, nutzungsrecht*, nutzer*, arbeitsplätze"
  ownership: geistig* eigentum*, schutzrecht*, urheber*, patent*, *erfind*, arbeitsergebnis*, *entwicklung*, gehör*
  infringement: schutzrechtsverletz*, rechte* dritter, patentverletz*
  source_code: quellcode*, quelltext*, hinterleg*
  data_protection: personenbezogen*, datenschutz*, dsgvo, auftragsverarbeit*, betroffene*
  data_location: >-
    rechenzentr*, drittland*, drittstaat*, ewr, standardvertragsklausel*, speicher*, usa, hosting, server*
  data_use: training*, anonymisier*, auswert*, nutzungsdaten
  incident: "*vorfall*, *vorfälle*, datenpanne*, verschlüssel*, stunden, unverzüglich"
  audit: >-
    *prüfung*, einsicht*, kontroll*, besichtig*, zutritt*, betret*, auskunft*, audit*
  service_level: verfügbar*, *ausfall*, ausfälle*, reaktionszeit*, gutschrift*, störung*, service level*, sla
  support: wartung*, pflege*, aktualisier*, support*, update*
  suspension: sperr*, aussetz*, abschalt*, lieferstopp*
  transition: übergang*, überleit*, abverkauf*, auslauf*
  acceptance: abnahme*, probebetrieb*, inbetriebnahme*
  delivery: >-
    lieferung*, lieferzeit*, lieferfrist*, liefert, liefern, geliefert, fertigstellung*, versand*, verspät*, verzöger*,
    *termin*, fracht*, transport*
  title_and_risk: eigentumsvorbehalt*, gefahrübergang*, gefahrtragung, eigentum
  recall: rückruf*, produkthaft*, qualität*, charge*, spezifikation*
  penalty: "*strafe*, pönale*, pauschaliert*, verwirk*"
  force_majeure: höhere* gewalt, pandemie*, streik*, krieg*, hochwasser, engpass*, engpässe*
  insurance: "*versicher*, deckung*, police*, prämie*, *haftpflicht*"
  security: >-
    sicherheit, sicherheiten, sicherheitsleistung*, *kaution*, *bürgschaft*, bürge*, patronat*, *pfand*, grundschuld*,
    aval*, bonität
  finance: bank*, hausbank*, *finanzier*, *kredit*, *darlehen*, geldgeber*
  repayment: "*tilg*, rückzahl*, vorfällig*, ablös*, umschuld*, vorzeitig*"
  financial_covenant: >-
    *kennzahl*, verschuldungsgrad*, eigenkapitalquote*, beleihung*, covenant*
  default: insolvenz*, zahlungsunfähig*, fälligstell*, überschuld*, pleite
  set_off: aufrechn*, verrechn*, zurückbehaltung*, *minderung*, mindern, anrechn*, angerechnet
  tax: "*steuer*, finanzamt*, zoll*, zölle, verdeckt* gewinnausschüttung*, vga, betriebsprüf*"
  expenses: kosten trägt, *kosten trägt, trägt .. *kosten, auslagen, spesen, reisekosten*, aufwendung*, umzug*
  law: anwendbar* recht, rechtswahl*, deutsch* recht, kaufrecht
  forum: gerichtsstand*, zuständig*, schieds*, mediation*, schlicht*
  injunction: einstweilig*, unterlassung*
  form: "*schriftform*, schriftlich*, textform*, notar*, *beurkund*, einschreiben"
  consent: >-
    *zustimm*, einwillig*, *genehmig*, erlaubnis*, vorbehalt*, fragen, gefragt, mitreden, mitsprache*, katalog*,
    freie hand
  efforts: bemüh*
  compliance: sanktion*, ausfuhr*, korruption*, geldwäsche*, lieferkette*, verhaltenskodex
  environment: umwelt*, altlast*, kontamin*, boden*, grundwasser*, schadstoff*, sanier*, asbest*
  accounts: "*abschluss, *abschlüsse, bilanz*, geschäftsjahr*"
  staff: mitarbeiter*, arbeitnehmer*, personal, belegschaft*, betriebsübergang*, betriebsrat*, beschäftigte*
  salary: "*gehalt*, *gehälter*, festvergütung*, grundvergütung*, fixum, bezüge, *lohn*, brutto"
  bonus: >-
    *tantieme*, *bonus*, boni, variab*, zielvereinbarung*, gewinnbeteiligung*, erfolgs*, jahresüberschuss*, prämie*,
    gewinn*
  equity: >-
    *beteiligung*, *anteil*, virtuell*, verwässer*, vesting, leaver
  severance: abfindung*, freistell*, freigestellt, ausscheid*, übergangsgeld*
  holiday: "*urlaub*, freie tage, arbeitstage*, erholung*"
  sickness: "*krank*, *fortzahl*, arbeitsunfähig*, dienstunfähig*, dienstverhinder*, unfall*, genes*"
  pension: altersvers*, altersvorsorge*, *rente*, pension*, ruhegehalt*, ruhestand*, direktversicherung*, versorgung*
  car: "*wagen*, *fahrzeug*, pkw, auto, autos, bahncard, listenpreis*, leasing*, elektro*"
  working_time: >-
    arbeitszeit*, überstunde*, mehrarbeit*, homeoffice, home office, mobil* arbeit*, dienstsitz*, dienstort*,
    arbeitsort*, zu hause, pendel*, versetz*
  side_activity: >-
    nebentätig*, nebenbeschäftig*, ehrenamt*, ehrenämter*, mandat, mandate, aufsichtsratsmandat*, beiratsmandat*,
    lehrauftrag*, lehrtätig*, vortrag*, vorträge*, hochschul*, vorlesung*, dozent*
  probation: probezeit*
  governance: >-
    beirat*, aufsichtsrat*, gesellschafterversammlung*, *mehrheit*, stimm*, beschluss*, *vertretung*, vertritt,
    vertreten, 181, insichgeschäft*, selbstkontrah*, vier augen, prokur*, allein*
  share_transfer: >-
    vorkauf*, mitverkauf*, mitveräußer*, vinkulier*, einziehung*, andienung*, tag along, drag along, call option,
    put option, lock up
  dividend: "*ausschütt*, dividende*, gewinnverwend*, entnahme*"
  rent: "*miete, *mieten, mietzins*, pacht*"
  rent_free: mietfrei*, ohne miete, keine *miete, freimonat*, mietnachlass*
  service_charge: betriebskosten*, nebenkosten*, verwaltungskosten*, umlage*, umleg*, vorauszahlung*, heizkosten*
  repair: instand*, *reparatur*, dach*, erhaltung*, verschleiß*, substanz*
  alterations: baulich*, umbau*, ausbau*, einbau*, werbeanlage*, schild*, photovoltaik*
  reinstatement: rückgabe*, zurückzugeben, rückbau*, renovier*, besenrein, räum*, auszug*, schönheitsreparatur*
  subletting: untervermiet*, untermiet*, gebrauchsüberlass*, überlass*
  use: "*zweck*, *nutzung, sortiment*, betriebspflicht*, bebauungsplan*"
  hours: >-
    uhr, nacht*, sonntag*, samstag*, feiertag*, wochenend*, werktag*, betriebszeit*, öffnungszeit*, *schicht*, lärm*
  area: "*fläche*, quadratmeter*, qm, aufmaß*, vermess*, stellpl*, parkpl*"
  start: "*beginn*, anfang*, *antritt*, übergabe*, einzug*, eintritt*, start*, inkrafttreten"
  reference: "*verweis*, nummerierung, anlage"
  identity: anschrift*, adresse*, firmierung*, firma, name, namen, schreibweise, hrb, geburtsdatum, geboren
  reverse_engineering: rückentwickl*, dekompil*, zurückentwickel*, muster, proben
  ranking: "*rang, nachrang*, vorrang*"
  status: selbständig*, selbstständig*, weisungsfrei*, weisungsgebunden*, freie* mitarbeit*
  tooling: "*werkzeug*, betriebsmittel*"
  resale_price: wiederverkaufspreis*, verkaufspreis*, listenpreis*
  stock: lagerbest*, warenbest*, rückkauf*, vorräte
  spares: ersatzteil*
  training: fortbildung*, weiterbildung*, schulung*, ausbildung*, training*
  ground: baugrund*, bodenverhältnis*
  marketing: marketing*, werbung, werbe*, marke, marken
  identity_check: wirtschaftlich berechtigt*, identifizier*, geldwäsche*, transparenzregister*
  exit_value: buchwert*, verkehrswert*, ertragswert*, *bewertung*
  meetings: einberuf*, ladung*, einlad*, tagesordnung*
  testimonial: >-
    *zeugnis*, bewerb*, neue* stelle
  waiver: ausgleichsklausel*, abgeltung*, abgegolten, erledigungsklausel*, generalquittung*
