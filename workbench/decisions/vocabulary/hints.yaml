# Everyday words that point to a topic of topics.yaml when someone explains a change. In a clause they mean nothing.
en:
  price: >-
    quote*, tariff, list price, budget*, margin*, afford*, pay more, pay less, overpay*, valuation, bill, another,
    extra, on top, knock* off, cheque, headline, top up, charge .. more
  payment: >-
    cash, money, paid late, wait .. paid, terms, net 30, net 60, payment run, accounts payable, creditor*, debtor*,
    working capital, bankroll*, late payer*, chase, supplier* .. paid
  interest: pricing, spread, bps, usur*, coupon, cost of funds
  retention: sit* on, kept back, keep back, set aside, pot, parked, tied up, recourse
  earn_out: >-
    upside, performance, hit .. number*, forecast*, growth, run the business, starve*, divert*, manipulat*, massage*
  indexation: >-
    energy, raw material*, wages, input cost*, frozen, freeze, fixed price*, reopen*, hike*, annual rise, prices .. up
  royalty: percentage of sales, cut of, share of sales, turnover
  minimum: order book, demand, capacity, units, tonnage, shelf, unsold, guarantee* .. sales, orders
  liability: >-
    bet the company, wipe* out, ruin*, bankrupt*, losses, loss, damages, on the hook, carry*, insurer*, worst case,
    recover*, times fees, year s fee*, sued, blank cheque, blank check
  indirect_loss: knock on, line stop*, lost sales, lost customers, reputation*, profits
  threshold: >-
    small, petty, minor, nickel, nuisance, every little, pester*, chasing, tiddler*, trifl*, trifling, small beer,
    small change, chicken feed, ignored, not worth
  claim_period: >-
    audit cycle, come to light, comes to light, emerge*, surface*, discover*, too late, out of time, hanging over,
    clean break, draw a line, tail
  fault: careless*, dishonest*, on purpose, lie, lied, lying
  indemnity: >-
    known problem, known issue, knows about, pick up the bill, foot the bill, pay for, cover, specific protection,
    third party claim*
  warranty: >-
    crack*, broken, break* down, fail*, flaw*, latent, hidden, does not work, doesn t work, works, quality, promise*,
    stand behind, vouch*, glitch*, teething, inspect*, unpack*
  disclosure: uploaded, documents, buried, folder*, index*
  knowledge: >-
    cannot know, can t know, could not know, know about, unknown, no way of knowing, actually know*,
    should have known, ought to know, in .. head, asked around
  conditions: >-
    regulator*, closing, gun jumping, sign off, timetable, phase, waiting period, notif*, says no, say no, refus*,
    freeholder*, before completion, before closing, go ahead
  adverse_change: cold feet, business .. worse, recession, bad quarter, collapse*, certainty, conditionality
  termination: >-
    stuck, trapped, escape, quit, drop us, dropped, switch*, pull the plug, out of the contract, sack*, fire, fired,
    kick* out, evict*, part ways, overnight, commit*, retire*, hang up, get out, go early, leave early,
    hand back the keys, close down, shut up shop
  notice: heads up, lead time, time to find, replacement, successor, advance, surprise*
  cure: second chance, chance to, time to fix, hair trigger, one late, single missed
  term: >-
    long term, payback, pay back, recoup*, amortis*, horizon, shelf life, stale, out of date, tied, locked, years,
    let for, shorter, longer, written off, write off, depreciat*, security of tenure
  renewal: miss* .. deadline, forget*, diaris*, rolls, another year, sleepwalk*, tacit*
  exclusivity: >-
    eggs, basket, others, anyone else, elsewhere, monopol*, dual sourc*, single source, alternative*, free to sell,
    free to buy, lock* out
  territory: >-
    asia, america*, china, usa, uk, eu, border*, export*, overseas, foreign, passive sales, unsolicited, parallel,
    online
  non_compete: >-
    industry, earn a living, livelihood, out of work, set up, start up, join*, across the road, next door, goodwill,
    sit out, off the market, restraint of trade, radius, miles, popping up, pop up, down the road, round the corner,
    same customers, take .. customers, open* up, opening .. rival, comeback
  non_solicit: staff, people, team, engineers, employees, talent, job ad*, advert*, approach*, raid*
  confidentiality: >-
    recipe*, formula*, blueprint*, figures, numbers, get out, gets out, see the, showing, tell, talk to, advisers,
    auditors, investors
  publicity: >-
    website*, brochure*, advertis*, press release, linkedin, journalist*, media, public*, quiet, showcase,
    client list, brag*, silence, silent, newspaper*, the papers, trade press, go public, shout*
  destruction: tape*, shred*, hard drive*, mailbox*, it department, keep a copy, file copy, retention polic*, get rid
  compelled: police, judge, order* .. disclos*, stock exchange, tax office
  assignment: >-
    pass .. on, somebody else, someone else, buyer, purchaser, sale of, selling, sell, stranger*, new owner, exit,
    factoring, factor, receivables, vulture*, hedge fund*, end up .. with
  group: sister, newco, restructur*, entities, companies, branch*, division*, overseas offices, intra group
  change_of_control: >-
    investor*, funding round, ipo, float*, private equity, bought by, sold to, sale of the company, competitor .. buy*
  subcontracting: offshor*, cloud provider*, vendors, partners, haulier*, agency, temps, someone else
  licence: headcount, named user*, log in*, login*, grow*, copies, roll out, rollout, contractors
  ownership: >-
    paid for, pay for, keep the rights, rights in, code, design*, drawings, reuse, re use, platform, crown jewels,
    hobby, spare time, own time, side project*, background, we build, we make, we write, we create, stays ours,
    stay ours, remains ours, is ours, theirs, our code, give .. away, given .. away
  reverse_engineering: >-
    lab, laborator*, take apart, taken apart, pull apart, work out, copy*, clone*, interfac*, interoperab*, formula*,
    recipe*
  infringement: sued, lawsuit*, stolen, copied, freedom to operate, register*, search*, troll*
  source_code: >-
    goes bust, went bust, disappear*, start up, startup, keep .. running, maintain it, fold*, small company,
    continuity
  data_protection: >-
    names, addresses, employees data, customer records, personal, individuals, health, tracking, location data,
    article 28, art 28, instructions, details, privacy, identifiable, medical records, staff records
  data_location: >-
    america*, us, usa, india, cloud act, schrems, leave the eu, leave europe, on shore, onshore, abroad, region,
    residency, sovereign*, singapore, china, australia, canada, philippines, send .. details, send .. data,
    safeguards, overseas, out of the country
  data_use: ai, algorithm*, feed, learn*, competitors .. benefit, own purposes, resell, monetis*, mine, mining
  incident: >-
    72 hours, attack*, ransom*, intrusion, leak*, compromis*, hear* .. later, find out, scrambl*, at rest, on disk,
    laptop*, stolen, password*, penetration, pen test*, iso 27001
  audit: >-
    turn* up, unannounced, walk in, on the doorstep, disrupt*, snoop*, look at .. books, underreport*, under report*,
    check*, auditor*, once a year, annual*
  service_level: >-
    nines, down, offline, goes down, out of action, reliab*, maintenance window*, peak, bad month, get back,
    money back, refund*, rebate*, slow, crash*
  support: bug*, ticket*, out of hours, phone, engineer*, old version*, end of life
  suspension: >-
    pull the plug, turn* off, lock* out, hostage, disputed invoice*, go dark, lights out, standstill, grind to a halt,
    halt, standing idle, standing in, stop working, shut down, switch .. off, cut .. off, one bill, one invoice
  transition: >-
    new system, new supplier, new provider, next supplier, move to, moving, switch*, copied, get .. data out,
    data back, replacement, retender*, re tender*
  acceptance: works, working, deemed, silence, snag*, punch list, try it, live use
  delivery: >-
    lorry, lorries, truck*, port, customs, container*, transport, warehouse, production line, just in time, slip*,
    behind schedule, programme, completion date
  title_and_risk: >-
    on the road, in transit, damaged, stolen, get .. goods back, administrator*, liquidator*, repossess*,
    stays theirs, stay theirs, until paid, until .. paid for, on credit, suppliers
  recall: >-
    unsafe, contaminat*, pull .. shelves, withdraw*, field campaign, consumers, catch* fire, explod*, injur*,
    fetch .. back, take .. off the market, call* back, poison*
  penalty: punish*, deterr*, teeth, prove .. loss, pre estimate, genuine estimate, sanction*, fine, fines, late
  force_majeure: >-
    covid, lockdown*, weather, storm*, fire, blockade, power cut*, chip shortage, outside .. control, scarce,
    scarcity, run* out, cannot get, excuse*, off the hook, supply chain, embargo*
  insurance: insured, uninsured, uninsurable, run off, runoff, claims made, limit of indemnity, personal assets
  security: >-
    house, home, personal assets, personally, own money, parent, shell, empty company, newco, covenant strength,
    credit rating, creditworth*, substance, no assets, balance sheet, worth suing, pocket*, on the line, no accounts,
    no track record, newly formed, formed last, start up, go after, nothing behind, man of straw, unsecured,
    goes bust, goes under, stand behind, stands behind
  finance: syndicate, credit committee, facility, raise money, raising, backers
  repayment: >-
    find the money, pay back, pay .. back, pay off, pay it off, pay .. early, pay down, cheaper money, surplus cash,
    exit fee, breakage, make whole, tenor, holiday, hand .. back, give .. money back, money .. back, clear the loan,
    clear the debt, settle early, sale proceeds, windfall
  financial_covenant: ebitda, trip*, seasonal*, tight, test date*, quarter end, forecast*, business plan, multiple, turns
  default: >-
    call in, called in, calling in, whole loan, entire facility, whole facility, trigger*, trip*, cross default,
    pull .. loan, disputed, trivial, technical breach, other debts, other loans, other lenders, going unpaid,
    goes unpaid, small debt*, domino*
  set_off: knock .. off, hold back, pay first, argue later, disputed, net
  tax: revenue, taxman, taxable, deductib*, treaty, assessment*, payroll, ir35
  expenses: each side, own costs, lawyers, notary, pays for, bill, flights, hotel*
  law: neutral, foreign law, local counsel, home law, swiss, new york, delaware
  forum: >-
    home turf, home ground, neutral, enforce*, new york convention, jury, juries, travel to, sue in, sued in,
    local court*, private*, courts of, fight*, dispute*, be heard, is heard, behind closed doors, open court, judges,
    arbitrator*, home advantage
  consent: >-
    ask*, asked, free hand, interfer*, day to day, micromanag*, block*, hold* up, a say, threshold, go ahead,
    run the business
  efforts: promise, guarantee*, whatever it costs, absolute, try, outcome
  compliance: russia*, iran*, kickback*, agent*, ofac, blacklist*, human rights
  environment: oil, solvent*, chemical*, tank*, spill*, borehole*, ground, site survey, toxic*
  accounts: auditors, audit, numbers, year end, figures, reporting, management accounts
  salary: package, base, pay, earn*, raise, current employer, offer, benchmark*, money
  bonus: target*, performance, discretion*, formula, upside, reward*, payout, restat*
  equity: stake, skin in the game, founder*, upside, cap table
  severance: exit package, cushion, parachute, let go, soft landing, paid out
  holiday: time off, rest, bank holiday*, working time regulations, annual leave, weeks off
  sickness: ill, unwell, hospital, operation, recover*, absence, absent, doctor*
  working_time: >-
    commut*, children, school, family, childcare, at home, office, hybrid, mondays, fridays, travel*, days a week,
    lives in, live in
  side_activity: charity, trustee, university, board seat*, spare time, consult*, volunteer*, moonlight*
  governance: seat, seats, outvot*, block*, minority, control, table, stalemate, fifty fifty
  share_transfer: >-
    force .. sell, forced sale, force* out, squeez*, sell out, cash out, hold out, holdout, minority, outsider*,
    left behind, exit
  rent_free: fit out, fitting out, before opening, not trading, months free, free months, move in
  service_charge: running cost*, heating, cleaning, lift, lifts, common parts, shared cost*, budget*, managing agent*
  repair: >-
    leak*, boiler*, plant, old building, state of, survey*, damp, windows, wiring, replace*, full repairing, fri,
    decay, worn, wall, walls, wet, rot, rotten, crack*, gutter*, drain*, ceiling*, falling apart, falling down,
    dilapidated, a new one
  alterations: >-
    partition*, mezzanine, racking, shopfront, cabling, knock* through, solar, charging, extension, machine*,
    equipment, shield*, screen*, drill*, fit, fitted, build, building work*, walls, extraction, air conditioning
  reinstatement: strip out, rip out, shell, end of the lease, leave, leaving, move out, as found, original state
  subletting: spare space, surplus space, floor, downsiz*, outgrow*, desk*, share .. space, concession*, let .. part
  use: serve, food, drinks, cafe, restaurant, shop, retail, storage, office*, change .. business, sell*, neighbour*
  hours: evening*, late, early, noise, residents, neighbour*, curfew, overnight, open*
  area: metres, meters, feet, plan, plans, size, smaller, larger, spaces
  start: ready, not free until, available from, current employer, previous tenant, vacant, delay*
  reference: no such, does not exist, points to, pointed to, wrong clause, wrong schedule, moved to
  ranking: subordinat*, over indebted*, queue, ahead of, paid first, paid last
  status: employee, payroll, ir35, self employ*, freelanc*, employment status
  tooling: mould*, mold*, dies, jig*, fixture*, pattern*, move production, second source
  resale_price: reseller*, what to charge, undercut*, discount*, price fixing, rpm, hardcore, recommend*, retail price*
  stock: >-
    inventory, leftover, left over, left with, shelf, shelves, warehouse*, obsolete, unsold, sell by, past their date,
    out of date, expired, spoil*, slow moving, write down, written down, stocktake
  spares: end of production, after production, on the shelf, legacy, discontinu*, obsole*
  training: course*, mba, tuition, qualif*, study, studies
  ground: rock, subsoil, foundation*, geolog*, dig*, excavat*, site investigation
  marketing: campaign*, advertis*, trade fair*, trade show*, launch*, brand*
  staff: >-
    transfer regulations, go across, transfer automatically, jobs, workers, union*, consult*, redundan*, payroll
  adjustment: cash, dividend*, strip* out, between signing, normal level, seasonal*
  pension: old age, nest egg, scheme, deficit, trustees
  probation: settle in, try .. out, first months, find .. feet
  dividend: pay out, paid out, take .. out, reinvest*, plough*, leave .. money in, profits
  testimonial: >-
    in writing from, taking her on, taking him on, take her on, take him on, another job, find work, job hunt*,
    employable
de:
  price: >-
    kalkulation*, teurer, billiger, günstiger, budget*, marge*, bewertung*, kondition*, geld, obendrauf, aufschlag*,
    drauf, nachlass*, runter, euro weniger, euro mehr, eur weniger, eur mehr, nachgeb*, zuleg*, wert, überteuert,
    schmerzgrenze*
  payment: >-
    ziel, geld, vorfinanzier*, liquid*, warten, bezahl*, überweis*, kasse, buchhaltung*, 271a, außenstände*, kredit,
    vorleistung*, vorab, vorstreck*, auslegen, anzahlung*, bank, geld sehen, aufs geld, auf .. geld, zahlungslauf*,
    monatsende, skonto, zwischenfinanz*, hausbank*, konto*
  interest: kondition*, basispunkt*, wucher*
  retention: >-
    zurückgehalten, zurückhalten, einbehalten, liegen, parken, geparkt, schlussrechnung*, zugriff, sicherheit*,
    nichts zu holen, ins ausland, verteilt, ausgekehrt, notar*, festhalt*, geld .. weg
  indexation: >-
    energie*, rohstoff*, material*, löhne, einfrier*, friert, eingefroren, festpreis*, steig*, kostensteiger*,
    kaufkraft*, nach oben, nach unten, preise steig*, geldentwert*, verbraucherpreis*, lebenshaltung*, tarifsteiger*,
    lohnkosten*, nur nach oben
  minimum: auslastung*, kapazität*, stückzahl*, nachfrage*, absatz*, bedarf*, planung*, abnehmen
  liability: >-
    existenz*, ruin*, schaden*, schäden, summe*, versicherer*, geradestehen, aufkommen, sitzen bleiben,
    kardinalpflicht*, vorhersehbar*, erledigt, überleb*, genick, totalschaden*, verderb*, verdirbt, brennt, abbrenn*,
    millionen*, deckungssumme*, versehen, fehler, ihr haus, sein haus, privatvermögen*, verlöre*, haftbar,
    in anspruch, regress*, schadensfall*, unfall*, vermögen*, blankoscheck, risiko*, insolvenz treib*, jahresumsatz*
  indirect_loss: bandstillstand*, ausfall*, umsatzausfall*, gewinn*, kunden
  threshold: kleinigkeit*, kleinkram, kleinbetr*, jeden euro, grenze*
  claim_period: >-
    auftauch*, zeig* sich, entdeck*, zu spät, schlussstrich, ruhe, jahresabschl*, betriebsprüfung*, geltend,
    lange frist, längere frist, kurze frist, nachgefordert, nachforder*, nach jahren, jahre später
  indemnity: >-
    bekannt*, aufkommen, übernehmen, kosten tragen, rückgriff*, regress*, betriebsprüf*, nachzahl*, altfall*,
    altfälle, prozess*, klage*, vergangenheit, vor dem stichtag
  warranty: >-
    riss*, defekt*, kaputt, fehlerhaft*, versteckt*, verdeckt*, ausschuss*, reklam*, einstehen, zusage*,
    wareneingang*, funktionier*, zusicher*, versprech*, geradesteh*, tauglich*, ausgefallen, austausch*, reparier*,
    garantier*
  disclosure: unterlagen, dokumente*, hochgeladen, ordner*, eingestellt
  knowledge: überblick*, unbekannt*, weiß, wissen, kennen, kennt, ins blaue
  conditions: >-
    anmeld*, umsatzschwelle*, vollzogen, vollziehen, vollzugsverbot*, zusammenschluss*, ministerium*,
    investitionsprüfung*, stadt, gemeinde, amt, umschreib*, verzicht der, behörde*, erst wenn, abwarten, grünes licht
  termination: >-
    weiterzahl*, zahlte .. jahre*, leere räume, heraus, raus, loswerden, loskommen, festsitzen, gefesselt, wechsel*,
    vor die tür, auf der straße, von heute auf morgen, über nacht, fristlos*, vertragsende*, aussteigen, rauskommen,
    herauskommen, hinauswerf*, rauswerf*, absetz*, abgesetzt, schluss machen, aufhören, hinschmeiß*, zurück können,
    notausgang, reißleine
  notice: rechtzeitig*, nachfolger*, ersatz, vorwarn*, überrasch*
  term: >-
    amortis*, planungssicherheit*, langfristig*, investition*, binden, bindet, gebunden, jahre, jahr, rechnet sich,
    abgeschrieben, abschreib*, früher* auszug, standort*, lohnt sich, planen, festleg*, verpflichten, ewig,
    kurzfristig*, auf jahre, bis zur rente, förder*, zweckbindung*
  renewal: >-
    versäum*, verpass*, vergess*, weiteres jahr, bleiben, abgeschrieben, abschreib*, amortis*, standort*,
    länger bleiben
  exclusivity: >-
    abhängig*, zweite quelle, andere* lieferant*, anderswo, nebenan, nachbar*, monopol*, zweite* bäcker*,
    gleiche* branche*, selben haus, selben gebäude, tür an tür, kunden wegnehm*, einzige*, exklusiv*
  territory: asien, amerika*, china, österreich, schweiz, grenze*, export*, passiv*, online*, kilometer*
  non_compete: >-
    berufsverbot*, branche*, anfangen, wechsel*, anheuer*, selbständig*, selbstständig*, kundenstamm*,
    kunden mitnehmen, fortkommen, lebensunterhalt*, totalverbot*, wartezeit*, abhalten, überlauf*, überläuft,
    gegenseite wechsel*, zur konkurrenz, eigene* firma, eigene* laden, kunden abwerb*, kunden mitnimm*,
    branchenverbot*, entschädig*, aussetzen, pausier*
  non_solicit: >-
    mitarbeiter*, leute, team, mannschaft, fachkräfte*, ingenieur*, stellenanzeige*, anspr*, wegnehm*, wegkauf*,
    weglock*, ausspann*, wildern, plündern, personalberater*, headhunter*, beste* leute
  confidentiality: >-
    rezept*, zeichnung*, zahlen, know how, einblick*, berater*, erfahren, bekannt werden, durchsicker*, mündlich*,
    stempel*, gekennzeichnet, rundgang*, werksführung*, besichtigung*, bank* .. zeigen, verrat*, ausplauder*, formel*,
    verfahren
  publicity: homepage, website, internetseite*, logo*, öffentlich*, zeitung*, nennen, genannt, diskret*
  destruction: backup*, bänder, archiv*, datensicherung*, kopie*, schreddern
  assignment: fremde*, factoring, forderung* .. verkauf*, erwerber*, weiterreich*, nachfolge*
  group: gesellschaften, standort*, niederlassung*, sparte*, umbau*, neu gegründet*
  change_of_control: >-
    finanzinvestor*, börsengang*, einstieg*, einsteig*, übernommen, übernimmt, aufgekauft, nachfolge*,
    neue* eigentümer*, neue* gesellschafter*
  subcontracting: fremdfirm*, dienstleister*, kolonne*, spediteur*, weitervergab*, weitervergeb*, gewerk*
  ownership: >-
    bezahlt, rechte an, zeichnung*, konstruktion*, code, wiederverwend*, freizeit*, hobby*, selbst entwickelt,
    unser code, behalten, weiterverkauf*, anderen kunden, gehört uns, bleibt bei uns
  reverse_engineering: labor*, zerleg*, nachbau*, analys*, schnittstelle*, rezept*
  source_code: pleite*, insolven*, weiterbetreib*, verschwind*, start up
  data_protection: >-
    namen, adress*, daten, kundendaten, mitarbeiterdaten, patient*, art 28, weisung*, personaldaten, gesundheitsdaten,
    fahrer*, bewerber*, standortdaten, datenschutzbeauftragte*
  data_location: amerika*, indien, ausland*, cloud, schrems, europa*, server*
  incident: 72 stunden, angriff*, hacker*, datenleck*, meld*
  audit: >-
    unangemeldet*, unangekündigt*, vor der tür, bücher, nachrechn*, prüfer*, nachprüf*, auf die finger, kontrolleur*,
    hereinspazier*, im haus, vor ort, einblick*, stichprobe*
  service_level: steht still, stillstand*, offline, erreichbar*, läuft, laufen
  suspension: abdrehen, stecker, erpress*, lahmleg*
  transition: neue* system*, neue* anbieter*, umzug*, umstell*, wechsel*, migr*
  acceptance: >-
    vorbehalt*, ingebrauchnahme*, in gebrauch, in betrieb, einzieh*, vor fertigstellung, bekannte* mängel*, fiktion*,
    fiktiv*, schweigen, protokoll*, konkludent*, ausprobier*, testen, testphase*, echtbetrieb*, volllast*,
    dauerbetrieb*
  delivery: >-
    lkw, spedition*, ware, waren, lager*, band, bauzeit*, zeitplan*, fertig*, später, winter, herbst, frühjahr,
    sommer, schaffen, rechtzeitig*, *saison, *geschäft, eröffnung*, weihnacht*, ostern, muss .. laufen,
    muss .. stehen, bis dahin, pünktlich*
  title_and_risk: unterwegs, herausverlang*, zurückholen, insolvenzverwalter*, aussonder*
  penalty: >-
    sanktion*, abschreck*, verspät*, deckel*, obergrenze*, druckmittel*, schaden .. nachweis*, tagessatz*, pro tag,
    je tag, verzug*, wehtun, weh tun, zahnlos*, biss, schaden beziffer*, nachweis*
  force_majeure: >-
    corona*, lockdown*, unwetter*, brand, stromausfall*, rohstoffmangel*, knapp*, lieferkette*, ausrede*, engpass*
  insurance: >-
    privatvermögen*, nachhaftung*, nachmeldefrist*, makler*, gedeckt, deckt, ausscheiden, verklagt, persönlich*,
    versicherungsschutz*, deckungslücke*, schutzlos*, selbstbehalt*
  security: >-
    haus, privat*, persönlich*, muttergesellschaft*, substanz*, zahlungsfähig*, ausfall*, kreditlinie*, avalrahmen*,
    monatsmiete*, hinterleg*, absicher*, gegründet, jung*, keine bilanz*, ohne vermögen, leere hülle, nichts zu holen,
    zu holen, geradesteh*, einspring*, hinter .. steh*, mietausfall*, quartal*
  repayment: sondertilg*, früher zurück*, ablösen, zurückzahl*
  financial_covenant: ebitda, reißen, gerissen, saison*, puffer*, planung*
  default: ganze* kredit*, ganze* darlehen*, fällig stellen, auslös*
  set_off: abzieh*, kürzen, gegenforderung*, einbehalt*, bestritten*, unbestritten*
  tax: fiskus, vorsteuer*, absetz*, geldwert*, steuerberater*, prüfer*, fremdvergleich*
  expenses: notar*, beurkundung*, grundbuch*, jede seite, flüge, hotel*, zahlt
  law: neutral*, ausländisch*, schweizer*
  forum: >-
    heimvorteil*, vollstreck*, klagen, verklagt, landgericht*, sitz, öffentlichkeit*, vor ort, streitfall*,
    verhandelt, prozess*, richter*, anreis*, auswärts*
  consent: >-
    absegn*, abnick*, tagesgeschäft*, anschaffung*, investition*, schwelle*, grenze*, entscheid*, handlungsfähig*,
    gängel*, vorlegen, ohne mich, rückfrag*, allein entscheid*, über meinen kopf, freigeb*, gegenzeichn*, kontrolle,
    veto*, blockier*
  compliance: russland*, iran*, schmiergeld*, menschenrecht*
  environment: >-
    öl, lösungsmittel*, tank*, chemikal*, bohrung*, gutachten*, verseuch*, tankstelle*, auskoffer*, aushub*, deponie*,
    gelände*, erdreich*, fabrik*, galvanik*, kampfmittel*, bombe*, giftig*, gift*, belastet*, entsorg*
  salary: verdien*, geld, paket*, bisherig* arbeitgeber*, aufschlag*, zuleg*
  bonus: >-
    ziele, ergebnis*, anreiz*, leistung*, ermessen*, rückforder*, zurückzahl*, verlust*, messbar*, gutsherr*,
    willkür*, kennzahl*, erfolg*, umsatz*
  severance: >-
    polster, absicher*, restlaufzeit*, jahresgehälter*, trennung*, goldene*, trennt, trennen, vorzeitig*, rauswurf,
    hinauswurf, auszahl*, abgefunden, abfinden, handschlag
  holiday: >-
    ferien, frei, mindesturlaub*, bundesurlaub*, erhol*, wochen, sommerferien, auszeit*, sabbat*, reisen, freie* tage,
    sechs wochen, resturlaub*
  sickness: >-
    operation*, reha*, ausfall*, ausfällt, arzt*, gesund*, klinik*, krankengeld*, krankheit*, bandscheib*,
    herzinfarkt*, krebs*, ausfallen, bett, weiterzahl*, weiter bezahlt, witwe*, todesfall*, tod
  pension: alter, lebensabend*, rückstellung*, zusage*, vorsorge*
  car: privatnutzung*, privat, fahren, fährt, kombi, limousine*, fuhrpark*, modell*, tank*, rate, kilometer*
  working_time: >-
    kinder, familie, schule, wohnt, wohnort*, fahrt*, büro*, stunde*, abgelt*, freitag*, montag*, anwesen*, abend*,
    wochenend*, pauschale, nachzahl*, daheim, zuhause, woche
  side_activity: verein*, stiftung*, uni, universität*, lehr*, unterricht*, freizeit*, nebenher, gemeinderat*
  probation: erprob*, kennenlern*, ersten monate*, verkürzte* kündigungsfrist*, wartezeit*
  governance: >-
    sitz*, überstimm*, blockier*, patt*, minderheit*, organ*, unterschrift*, zeichn*, vier augen,
    zweite* unterschrift*, unterschreib*, gremium*, aufsichtsgremium*, stimme*, sperrminorität*, verwässer*
  share_transfer: >-
    fremde*, aussteig*, ausstieg*, verkauf*, familie*, erben, exit, stadt, gemeinde, mitgehen, mitziehen,
    zurückbleib*, alleine sitzen, dritte*, gläubiger*, am tisch, pfänd*, scheidung*
  rent_free: ausbau*, umbau*, einricht*, anlauf*, eröffnung*, geschenkt, erlass*, erlässt
  service_charge: >-
    hausmeister*, heizung*, strom*, reinigung*, aufzug*, verwalter*, centermanagement*, abrechn*, zweite miete
  repair: >-
    undicht*, heizung*, aufzug*, marode*, baujahr*, erneuer*, sanier*, fassade*, technik*, tore, leitungen, zustand*,
    wand, wände, feucht*, schimmel*, riss*, rohre, fenster, kessel*, kaputt*, jahre alt*, morsch*, rost*, regnet
  alterations: trennw*, regal*, ladesäule*, wallbox*, durchbruch*, solar*, klima*, schaufenster*
  reinstatement: >-
    ausziehen, streichen .. wände, ursprungszustand*, urzustand*, herausreiß*, mietende*, endrenovier*,
    starre* frist*, nachmieter*, am ende, eingemauert*, zurücklass*, hinterlass*, stehen lassen, ausbauen, entsorg*
  subletting: >-
    fläche* .. abgeben, leer stehen, leerstand*, verklein*, mitnutz*, partner*, fremde* gesellschaft*, aufnehmen,
    kolleg*, tochter*, ausglieder*, dritte*, teil der fläche*, weitergeb*, untervermiet*, halle .. teilen,
    räume .. teilen
  use: >-
    gastronomie*, café, laden, lager*, büro*, praxis, verkauf*, umstell*, nutzungsänderung*, betreib*, gewerbe*,
    produktion*, werkstatt*, ausschank*, wohnen, wohnzweck*, genehmigt
  hours: abend*, früh*, spät*, anwohner*, nachbar*, ruhezeit*, geöffnet, öffnen, schließen
  area: parken, parkend*, autos, kleiner*, größer*, grundriss*, plan, pläne, nachgemessen, gemessen
  start: >-
    frei, vormieter*, bisherig* arbeitgeber*, bezugsfertig*, anfangen, verfügbar, früher, erst ab, erst im,
    nicht heraus, alten arbeitgeber*, altvertrag*, noch gebunden, umzug*
  reference: gibt es nicht, umsortier*, verschoben, verweist, verwies, leere
  ranking: rangrücktritt*, überschuld*, zuerst bedient
  status: scheinselb*, als arbeitnehmer, sozialversicher*, angestellt*
  tooling: form, formen, gussform*, spritzguss*, vorrichtung*, verlager*, abziehen
  resale_price: preisbindung*, unterbiet*, vorschreib*, kernbeschränkung*, empfehl*, uvp, händler*
  stock: restbest*, ladenhüter*, sitzen bleiben, lager*, unverkauft*
  spares: serienende*, serienauslauf*, auf lager, vorhalt*, bevorrat*, nachserie*, abkündig*
  training: kurs*, lehrgang*, studium*, seminar*, mba, meister*
  ground: boden*, fels*, gründung*, fundament*, aushub*, bodengutacht*, grundwasser*
  marketing: kampagne*, messe*, anzeigen, markteinführung*, marke*
  dividend: auszahl*, in der firma, im unternehmen, thesaur*, reinvest*, rücklage*, entnehm*
  recall: brennen, explodier*, verletz*, vom markt, zurückhol*, zurückruf*
  earn_out: ergebnis .. drück*, kleinrechn*, einfluss*, manipul*
  adverse_change: einbruch*, einbrech*, krise*, kalte füße, absprung, abspringen, transaktionssicher*
  equity: anteilseigner*, mitunternehmer*, am erfolg, exit*
  infringement: abmahn*, verklagt, patentrecherche*, fremde* patent*
  support: hotline, erreichbar*, fehlerbeheb*, update*, alte version*
  licence: standorte*, wachs*, zugänge, benutzer*, mitarbeiterzahl*
  fault: versehen, fehler, leichtsinn*, unachtsam*, schlamp*, absicht*, flüchtigkeit*
  exit_value: wer geht, ausscheid*, abgespeist, bilanz*, stille reserven, auszahl*
