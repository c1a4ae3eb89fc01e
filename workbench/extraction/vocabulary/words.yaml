# Words that the finders share, by language, in the notation of phrases.py.

# A heading with one of these is about a document, and is not the document.
subject_line: {all: [re, subject, regarding, betreff, betr]}
about_another:
  en: [notice, letter, amendment, addendum, variation, termination, surrender, assignment, renewal, advice,
       memo, note, report, checklist, review, summary of, request, application, guarantee, claim, heads of terms, dear,
       enclosed, attached, schedule of, equipment, vehicle, aircraft]
  de: [kündigung, nachtrag, änderung, aufhebung~, schreiben, vermerk, aktenvermerk, prüfung, gutachten, klage~,
       antrag, anmeldung, wegen, ihr mietvertrag, stellungnahme, zum, checkliste]
own_notice: {all: [notice of incorporation|registration]}
other_titles:
  en: [agreement, contract, deed, policy, judgment, memorandum, opinion, terms and conditions, dear sirs,
       witness statement, prospectus]
  de: [~vertrag, ~vereinbarung, urteil, beschluss, klage~, ~vermerk, gutachten, schriftsatz, rechtsanw~]
# This says that the paper is a contract, but not of which kind.
bare_title: {all: [(this) agreement|contract|deed|indenture, vertrag|vereinbarung]}
extract_of: {all: [(certified) (true) extract|copy of|from (the|a) (board) resolution~|minutes]}
salutation: {all: [dear, sehr geehrte~, liebe|lieber]}
greeting: {all: [hi, hello, dear, hallo, guten tag]}
made_between: {all: [agreement|contract|deed ... between|among|made|entered|dated]}
# No company's name begins with one of these.
title_words:
  en: [minutes, resolution~, certificate, memorandum, articles, constitution, between, lease, tenancy, statement,
       written, signed]
  de: [satzung, gesellschaftsvertrag, niederschrift, protokoll, ~beschluss, ~versammlung, sitzung, zwischen,
       gesellschafter, geschäftsführung]

abbreviations:
  en: [mr, mrs, ms, dr, prof, "no", nos, st, rd, ave, blvd, apt, ste, co, pte, pvt, pty, inc, ltd, corp, bros, jr,
       sr, rs, reg, sq, approx, sdn, bhd, dept, dhs, messrs, eng, smt, shri, sri, adv, capt, dt]
  de: [nr, str, geb, ca, abs, gem, bzw, inkl, zzgl, dipl, ing, kfm, hr, fr, lfd, ggf, mtl, whg, mio, rer, nat, med,
       jur, pol, mag]
unfinished: {all: ["on", of, the, and, to, at, in, by, from, is, be, that, am, vom, zum, der, des, die, und]}
until:
  en: [to (and) (including) (the), until (the), through, thru, till]
  de: [bis (zum|einschließlich)]
  ar: [إلى]
weekdays:
  en: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  de: [montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag]
before_name:
  en: [the, mr, mrs, ms, miss, mx, dr, prof, sir, dame, messrs, m/s, mis, sheikh, eng, mdm, shri, smt, mr and|& mrs,
       each of, director|directors (of), chair|chairman|chairperson, h.e, sri, kum, adv, capt, rev, lady, lord, sd,
       sgd, thiru, tmt, mnr]
  de: [die, der, den, dem, herr, herrn, herren, frau, eheleute, eheleuten, familie, firma, dipl ing|kfm, mag,
       herrn und frau, geschäftsführer|geschäftsführerin, ing, gesellschafter|gesellschafterin, gez, architekt~,
       rechtsanw~, steuerberater~]
  ar: [السيد, السيدة]
honorifics:
  en: [mr, mrs, ms, miss, mx, dr, prof, sir, dame, messrs, m/s, mis, mdm, shri, smt, h.e, eng, sri, kum, adv, capt,
       rev, lady, lord, thiru, tmt, mnr]
  de: [herr, herrn, frau, eheleute, eheleuten, familie]
inside_name:
  all: [van, von, de, der, den, del, della, di, da, dos, du, la, le, al, el, bin, binte, binti, bint, ibn, abu, ter,
        ten, zu, s/o, d/o, a/l, a/p]
inside_company:
  all: [and, of, for, und, für, de, du, la, am, an, im, der, van, von, the, mbh, plc, e.v, e.k, haftungsbeschränkt]
# These end a person's name, and alone they are no name.
no_name:
  en: [the, this, that, it, we, a, an, in, "on", at, of, to, for, by, and, is, was, with, as, from, hereinafter, whose,
       who, name, names, address, date, dated, signature, signed, passport, nationality, account, statement, page, tel,
       phone, email, "no", number, shares, share, present, absent, apologies, none, nil, n/a, total, witness, resolved,
       agreement, lease, between, specimen, sample text, bill, invoice, amount, paid, due, summary, certificate,
       memorandum, minutes, resolution, period, balance, details, description, your, dear, sex, id, plc.]
  de: [die, das, ein, eine, im, mit, als, und, wohnhaft, geb, geboren, vertreten, nachfolgend, datum, unterschrift,
       anschrift, seite, rechnung, kontoauszug, ihre, ihr, sehr, anwesend, entschuldigt]
after_name:
  en: [of, whose, a, an, with, residing, having, holder, passport, trading, incorporated, registered, as]
  de: [geb, geboren, wohnhaft, mit, vertreten, als, in]
roles:
  en: [chair~, director~, secretary, ceo, cfo, coo, cto, managing, executive, non-executive, independent, president,
       vice, treasurer, member~, shareholder~, manager, officer, chief, financial, company, corporation, board,
       counsel, general, legal, auditor~, observer, guest~, landlord~, tenant~, lessor~, lessee~, owner, guarantor,
       agent, subscriber~, founder~, partner~, authorised, authorized, signatory, sole, party, parties, first,
       second, position, role, title, customer, holder, finance, head, alternate, solicitor, accountant, engineer,
       merchant, ordinary, each, all, both, quorum, private, public, limited, occupation, registrar, checking,
       savings, current, liability]
  de: [vorsitz~, geschäftsführ~, gesellschaft~, vorstand~, aufsichtsrat~, mitglied~, protokoll~, schriftführ~,
       prokurist~, stellvertr~, gast, gäste, ~mieter, ~mieterin, versammlungsleit~, notar~, kaufmann, kauffrau,
       steuerberater~, ~anteil~, teilnehmer~, weitere, anwesende]
offices: {all: [auditor|auditors, director|directors, secretary, officer, manager, counsel, accountant, adviser|advisor]}
labels:
  en: [name, "no", number, date, address, period, type, code, balance, amount, due, total, limit, nationality, sex,
       signature, currency, branch, birth, issue, expiry, until, "on", description, details, reference, id, iban,
       tenant, landlord, lessor, lessee, email, phone, location]
  de: [~nummer, nr, ~datum, anschrift, ~zeitraum, betrag, unterschrift, mieter, mieterin, vermieter, vermieterin]
surname:
  all: [surname, last|family name, nachname, familienname]
given_names:
  all: [given|first name|names, forename|forenames, vorname|vornamen]
state_words:
  all: [repub~, kingdom, state|states, union, federation, passport, passeport, ministry, authority, card, document,
        licence|license, citizen, of, de]
arabic_name:
  ar: [الاسم, الإسم, االسم]
arabic_card_words:
  ar: [الإمارات, الهيئة, اإلمارات, العربية, الهوية, هوية, بطاقة, الجنسية, تاريخ, رقم, الجنس, التوقيع, المهنة, صاحب,
       مكان, والجنسية, والجمارك]

english_streets:
  en: [street, st, road, rd, avenue, ave, lane, ln, drive, way, close, court, ct, place, square, terrace, crescent,
       boulevard, blvd, row, mews, gardens, grove, hill, park, parade, quay, wharf, walk, highway, circle, parkway,
       trail, rise, green, view, estate, plaza, tower, towers, house, building, centre, center, island, marg, nagar,
       jalan, residence, heights]
other_streets:
  de: [~straße, ~str, ~weg, ~platz, ~allee, ~gasse, ~ring, ~damm, ~ufer]
  ar: [شارع, برج, شقة]
units:
  en: [flat, apartment, apt, unit, suite, office, floor, level, villa, plot, shop, room, block, blk, box, warehouse,
       desk, lot, bay, building]
inside_address:
  all: [of, upon, am, der, de, la, al, el, "no", bin, ground, first, second, third, "&"]
after_address:
  en: [tel, telephone, phone, fax, email, e-mail, www, account, customer, statement, bill, invoice, date, dear, your,
       page, vat, trn, meter, tariff, iban, bic, sort, period, summary, landlord, tenant, lessor, lessee, term, rent,
       mr, mrs, ms, provider, specimen, reference, number, total, registrar, certificate, ref]
  de: [telefon, ~nummer, ~datum, sehr, ihre, ihr, ~rechnung, kontoauszug, seite, herr, herrn, frau]
countries:
  all: [united kingdom|states, uk, usa, uae, u a e, united arab emirates, england, scotland, wales, ireland, germany,
        deutschland, österreich, austria, schweiz, switzerland, singapore, india, canada, australia, new zealand,
        hong kong, cayman islands, british virgin islands]
# Where companies are formed, the narrowest first: one earlier in the list is preferred to one that contains it.
jurisdictions:
  free_zones: [abu dhabi global market, dubai international financial centre|center, dubai multi commodities centre,
               jebel ali free zone, ras al khaimah (economic|international) (zone|corporate) (centre),
               qatar financial centre, dubai airport free zone, adgm, difc, dmcc]
  states: [england and|& wales, northern ireland, scotland, alabama, alaska, arizona, arkansas, california, colorado,
           connecticut, delaware, florida, georgia, hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana,
           maine, maryland, massachusetts, michigan, minnesota, mississippi, missouri, montana, nebraska, nevada,
           new hampshire|jersey|mexico|york, north|south carolina|dakota, ohio, oklahoma, oregon, pennsylvania,
           rhode island, tennessee, texas, utah, vermont, (west) virginia, washington, wisconsin, wyoming,
           district of columbia, ontario, british columbia, alberta, quebec, nova scotia, new south wales, victoria,
           queensland, western|south australia, labuan]
  countries: [british virgin islands, cayman islands, bermuda, bahamas, jersey, guernsey, isle of man, gibraltar, malta,
              cyprus, mauritius, seychelles, marshall islands, panama, belize, barbados, singapore, hong kong, malaysia,
              india, pakistan, china, japan, australia, new zealand, canada, ireland, luxembourg, netherlands, belgium,
              france, spain, italy, germany, deutschland, austria, österreich, switzerland, schweiz, liechtenstein,
              south africa, kenya, nigeria, ghana, egypt, saudi arabia, qatar, bahrain, kuwait, oman, jordan, israel,
              philippines, dubai, abu dhabi, sharjah, ajman, fujairah, england, wales, united arab emirates,
              united kingdom]
the_company: {all: [(hereinafter) (called|referred) (to) (as) (the) company|corporation|fund]}
renamed: {all: [changed its name, change its name, name ... (been|was) changed, renamed, umfirmiert, firma ... geändert]}
other_number: {all: [ref, reference, licence|license, permit, tax, vat, receipt, phone|tel, fee, box, serial, verification]}
not_the_seat:
  all: [registrar, registry, authority, ministry, companies house, given, issued, incorporator, director, resid~, tel, www,
        ~gericht, wohnhaft, act, law]
register_court:
  de: [amtsgericht~, registergericht]

not_the_day: {all: [to, by, until, before, after, from, since, as of, bis, zum, fällig, geb~, seit]}
other_day: {all: [until, valid, expir~, issued, generated, printed, abruf, delivered, received, vertrag~ vom, born,
                  geb~, ~vertrag ... am, satzung, application, executed, lodged, submitted]}

# Parties
party_roles:
  en: [landlord~, tenant~, lessor~, lessee~, licensor, licensee, owner~, renter~, resident~, guarantor, agent,
       surety, occupant~, occupier~, lodger, hirer, sublessee, sublessor, landlady, proprietor]
  de: [~mieter, ~mieterin, ~pächter, ~pächterin, bürg~]
third_party:
  en: [agent~, agency, lettings, broker~, managed, represented, guarantor, witness~, formerly, c/o, signed, bank, s/o,
       d/o, w/o]
  de: [vertreten, ~verwaltung, makler~, bürg~, zeug~]
someones:
  en: [resid~, lives, living, office|offices, notices, present, currently, c/o, agent, landlord's, tenant's]
  de: [wohnhaft, sitz, geschäftsansässig, bisher]
party_links:
  en: [and, of the one|other|first|second part, on the one|other hand, parties, rent|rents|let|lets|lease|leases to,
       (hereby) agrees to, hereby, in favour|favor of, unto, to, by, between]
  de: [und, genannt, einerseits, andererseits, überlässt, vermietet (hiermit) (an)]
party_list: {all: [between, zwischen, executed ... by]}
representative:
  en: [represented by, acting by|through, c/o, care of, formerly, trading as, managed by, agent, attn, attention,
       fao, s/o, d/o, w/o, son|daughter|wife of, signed for ... by]
  de: [vertreten durch, vertr, z hd, handelnd durch, vormals]
former_name: {all: [former~, previous~, formed as, earlier, vormals, bisher~, früher~]}
issuers:
  en: [bank, banking, bancorp, credit union, building society, savings, trust, financial, energy, electric,
       electricity, power, gas, water, utility, utilities, light, telecom~, communications, broadband, mobile, fibre,
       fiber, hydro, cooling, authority, edison, networks, city|town|village|borough|county of, sewerage,
       distribution, cooperative]
  de: [~bank, ~sparkasse, bankhaus, ~werke, ~werk, ~energie, ~versorgung~, ~strom, ~wasser, ~verband, ~kasse,
       telekom~, ~wärme, wärme~]
issued_by: {all: [issued|provided|supplied by, payable to, account with, trading name of, bei der,
                  bill|statement|invoice from]}
not_issuer:
  all: [statement, bill, invoice, charges, account, summary, your, usage, used, balance, details, transfer, payment,
        meter, supply of, ~rechnung, kontoauszug, ~verbindung, ihr, ihre, ~verbrauch, ~leitzahl, code, hi, hello,
        dear, hallo, accounts, payable, finance|legal department, billing, buchhaltung,
        customer service|services|care, the trustees|directors|manager|secretary|partners]

# Meetings
before_listed_name: {all: [and, with, by, are, is, were, namely, und, sowie, mit, sind, übernimmt, gast, zeichnen]}
present:
  en: [(directors|members|those|also|persons|shareholders) present (in) (person), attendees, (in) attendance,
       participants, attending, board|committee consisting|composed|comprising (of), attended by, by invitation,
       in the room, (present) by|via video~|telephone|phone|zoom|teams, remotely, in person,
       chair|chairman|chairperson, taking part, who was there, who attended, there were, on the call,
       directors attending|participating, members attending, directors, with her|him|them were|was]
  de: [anwesend|anwesende (sind|waren), teilnehmer|teilnehmende, erschienen (sind|waren), (es) erschienen,
       teilgenommen haben, zugegen, anwesenheit, es nahmen teil, vorsitz|leitung]
  ar: [الحضور]
absent:
  en: [apolog~, absent, absence, excused, regrets, not present|attending|there, unable to attend, did not attend,
       could not attend|come|join|be, leave of absence, away, unavailable, did not take part|join, not here]
  de: [entschuldigt, abwesend, verhindert, erkrankt, nicht anwesend|erschienen, fehlt~, entschuldigen, nicht teil]
only_as_label: {all: [chair~, directors, vorsitz, leitung]}
in_writing: {all: [written|circular resolution~|consent, in writing, without a meeting, certified true, umlauf~]}
took_part:
  en: [took|in the chair, chaired, presided, presiding, joined, attended, took part, participated, dialled|dialed in,
       were|was present|there, met, sat, came, led the call|meeting, on the line]
  de: [nahm|nahmen ... teil, zugeschaltet, den vorsitz, kamen|traten ... zusammen]
resolved:
  en: [(it) (is|was) (hereby) (further|also|unanimously|therefore) (unanimously) resolved (unanimously|further),
       resolved (unanimously|further), further resolved, be it (further) resolved,
       board|directors|members|shareholders|meeting ... resolves|resolve|resolved (unanimously),
       it was (further|unanimously) agreed|decided, we (hereby) agree|resolve|decide (that),
       board|directors ... agreed|decided, agreed|decided (unanimously), following resolution|resolutions,
       decides|decide|resolves|determines (as) (follows)]
  de: [beschließt|beschließen|beschloss (sodann|ferner|hiermit) (einstimmig|mehrheitlich),
       (es) wird|wurde ... beschlossen, beschlossen wird|wurde, folgende|folgenden beschlüsse|beschluss,
       einstimmig|mehrheitlich beschlossen]
  ar: [قرر المجلس, تقرر]
following: {all: [following, folgende~]}
resolution_heading:
  en: [(ordinary|special) resolution|resolutions (passed) (no), decision|decisions]
  de: [beschluss|beschlüsse (nr)]
approved:
  en: [board|directors (unanimously) approved|authorised|authorized|appointed|ratified|adopted|declared,
       was|were|is|are (hereby|unanimously) approved|appointed|authorised|authorized|ratified|adopted|declared|elected|reappointed,
       approved|agreed unanimously,
       board|directors|they (then|also) (unanimously) voted|consented|sanctioned|elected|accepted|approves|approve|appoints|authorises|authorizes,
       approval was given|granted]
  de: [vorstand|aufsichtsrat|versammlung ... genehmigt|stimmt|bestellt|erteilt,
       vorstand|aufsichtsrat|~versammlung|gesellschafter|geschäftsführ~|beirat|verwaltungsrat ... billigt|billigen|genehmigen|stimmen|bestellen|wählt|entlastet|ermächtigt,
       wird|werden ... genehmigt|bestellt|erteilt|festgestellt|entlastet|gewählt|zugestimmt,
       verwaltungsrat|geschäftsführung|beirat ... genehmigt|stimmt|bestellt|erteilt]
motion:
  en: [moved, proposed, motion]
  de: [beantragt~, antrag]
carried:
  en: [carried, passed, adopted, approved unanimously]
  de: [angenommen, einstimmig]
failed:
  en: [not (be) carried|passed|adopted|approved|agreed, not win|get ... majority, withdrawn, withdrew, rejected,
       defeated, was lost, motion|resolution|proposal ... failed|fails|lost, deferred, died, lapsed, put off,
       held over, fell, no seconder, postponed, tabled, no resolution|decision|vote, voted down, turned down,
       not pursued|proceed, no majority, not put to, stood over, left over, carried forward|over]
  de: [abgelehnt, keine mehrheit, zurückgezogen, zurückgestellt, vertagt, nicht angenommen|gefasst, kein beschluss]
closing:
  en: [whereas, not decided, next meeting, there being no, no further|other business,
       meeting (was) closed|ended|adjourned|concluded, in witness, signed, signature~, dated, certified, i certify,
       chair~, date]
  de: [unterschrift~, sitzung ... geschlossen, ende der sitzung, ort datum]
voting:
  en: [votes|vote|voted, in favour|favor, abstention~, carried, result, the|this motion|resolution|proposal, motion,
       on a vote]
  de: [abstimmung~, ja stimmen, enthaltung~, ergebnis, der|dieser antrag|vorschlag|beschluss]

# Founders
subscribers_heading:
  en: [subscriber|subscribers, we the ..., undersigned, founder|founders, incorporator|incorporators, shareholders,
       partner|partners, first party, members, shareholder, (made) between, promoter|promoters, signatories]
  de: [gründer~, gesellschafter, erschienen~, übernehmen, übernommen]
  ar: [المؤسسون, الشركاء]
founder_labels: {all: [name, subscriber, party, partner, shareholder, founder, gesellschafter~,
                       first|second|third|fourth, member, promoter]}
takes_shares:
  en: [subscrib~, takes|take|holds ... share|shares, agree|agrees to take, incorporator, took ... share|shares]
  de: [übernimmt, übernehmen, übernommen, zeichnen|zeichnet]
no_founder:
  en: [witness~, presence, before, notary, director|directors, manager, secretary, agent, solicitor~, advocate~,
       auditor~, drawn by, prepared by, signed by, acting by, registrar, office, signatory, s/o, d/o, w/o,
       son|daughter|wife of, formerly, previously]
  de: [zeuge~, notar~, geschäftsführer~, vertreten, prokur~]
shares: {all: [share|shares, capital, ~kapital, ~anteil~, aktien]}
each_share: {all: [each, per share, apiece, par]}
usual_clauses:
  en: [name|names|named|called|known, registered office, seat, liability, liable, share|shares, capital, subscrib~,
       witness~, wish~, desirous, undersigned, member|members, founder~, director~, manager, memorandum, article|articles,
       act, law, year|years, signed, sign, we, fictional, specimen, resid~, passport, national, private company]
  de: [firma, sitz, ~kapital, ~anteil~, ~einlage~, geschäftsführ~, gesellschafter~, ~jahr, notar~, ~kosten, vertret~,
       bekanntmach~, errichte~, ~vertrag, urkunde, geboren, dauer]
witness:
  en: [witness|witnesses|witnessed, in the presence of, before me, notary, total]
  de: [zeuge~, notar~]

# Money
# Names of money that do not say which currency it is.
money: {all: [shilling|shillings, kshs|ksh|shs, dinar|dinars, riyal|riyals|rial|rials, peso|pesos, krone|kronor|kr, naira]}
debit: {all: [dr, od, d, debit, overdrawn, s, soll]}
balance: {all: [balance, ~saldo, kontostand, ~bestand]}
overdrawn: {all: [overdrawn, soll, debit balance, in debit, zu ihren lasten, zu unseren gunsten, in our favour|favor,
                  you owe|owed]}
payable: {all: [payable, paid, zahlbar, instal~]}
month_ended: {all: [month ended|ending|to]}
period_opens: {all: [from, began, beginning, start~, opening, first, between, vom, von, من]}
period_closes: {all: [to, ended, ending, end, closing, last, and, bis, إلى]}
one_off: {all: [deposit, first payment, kaution]}
per_month: {en: [month, monthly, pcm, p m], de: [monat, monatlich~, monats~, mtl], ar: [الشهري, شهريا]}
per_year: {en: [annum, annual, annually, year, yearly, p a, contract value], de: [jahr, jährlich~, jahres~], ar: [السنوي, سنويا]}
per_quarter: {en: [quarter, quarterly], de: [quartal~, vierteljähr~]}
per_week: {en: [week, weekly, pw], de: [woche, wöchentlich~]}
signing: {all: [made, signed, dated, executed]}
not_the_term:
  all: [made, signed, dated, executed, entered, agreed, born, geb~, geschlossen, notice, review~, pay~, due, first rent]
term:
  en: [term, period, tenancy, lease, duration]
  de: [mietzeit, mietdauer, laufzeit, mietverhältnis, vertragsdauer]
  ar: [مدة]

# Words of a heading, which tell it from a name in the same capitals.
agenda:
  en: [agenda, quorum, notice, business, approval, appointment, resignation, declaration~, interest~, opening, matters,
       item~, resolution~, minutes, meeting, order, proceedings, report~, accounts, purpose, background, capital,
       objects, liability, incorporation, office, articles, association, law, governing, transfer, management,
       amendment~, signatures, certification, seal, fictional, dividend~, authority, year, act]
  de: [tagesordnung, top, beschl~, feststellung~, eröffnung, stammkapital, geschäftsjahr, vertretung, bekanntmachung~]
