# Wording that the contract finders look for. Each entry lists phrases by language, separated by commas.
# Letter case is ignored, and a space stands for any white space.

# Parties
openers:
  en: between, among, amongst, parties:, by and between, entered into by, made by, executed by
  de: zwischen, parteien:, vertragsparteien:, in dem rechtsstreit, in sachen, in dem verfahren, in der sache, klage der, klage des
separators: {en: "and, v., vs., versus, against, in favor of, in favour of, with", de: "und, sowie, gegen, ./."}
preamble_ends:
  en: whereas, recitals, recital, witnesseth, background, now therefore, agreed terms, it is agreed, agree as follows, table of contents,
    preliminary statement, w i t n e s s e t h, r e c i t a l s
  de: präambel, vorbemerkung, § 1, wird folgender, wird folgende, wegen, streitwert, namens und
descriptions:
  en: a, an, having, with its, with an, with offices, with principal, with a, with headquarters, whose, located, residing, incorporated,
    registered, organized, organised, of, company number, company no, d/b/a, dba, doing business, on behalf of, and its, together with, including its
  de: mit sitz, mit dem sitz, vertreten durch, eingetragen, geboren, geb., wohnhaft, geschäftsansässig
# A name after these words is mentioned, but is no party.
mentions:
  en: subsidiary of, affiliate of, division of, unit of, c/o, d/b/a, dba, d.b.a., f/k/a, fka, a/k/a, known as, formerly, doing business as,
    trading as, at, laws of, state of, in, "source:", "attention:", "attn:", "name:", "title:", "by:", represented by, owned by, successor to, copy to, "cc:"
  de: vertreten durch, geschäftsführer, geschäftsführerin, rechtsanwälte, rechtsanwalt, rechtsanwältin, "prozessbevollmächtigte:",
    "prozessbevollmächtigter:", amtsgericht, amtsgerichts, komplementärin, gesellschafterin, notar, notarin, sitz in, z. hd.
definers:
  en: hereinafter referred to as, hereinafter called, hereinafter, hereafter, referred to as, herein
  de: nachfolgend, nachstehend, im folgenden, im weiteren
roles:
  en: seller, buyer, purchaser, vendor, landlord, tenant, lessor, lessee, licensor, licensee, lender, borrower, guarantor, employer, employee,
    executive, company, client, customer, supplier, provider, service provider, contractor, consultant, distributor, reseller, manufacturer, agent,
    controller, processor, discloser, recipient, disclosing party, receiving party, investor, founder, shareholder, stockholder, bank, assignor,
    assignee, franchisor, franchisee, sponsor, developer, owner, operator, director, managing director, claimant, plaintiff, defendant,
    applicant, respondent, appellant, appellee, petitioner, party a, party b, party c, first party, second party, participant, counterparty, target, parent
  de: verkäufer, verkäuferin, käufer, käuferin, vermieter, vermieterin, mieter, mieterin, verpächter, verpächterin, pächter, pächterin,
    lizenzgeber, lizenzgeberin, lizenznehmer, lizenznehmerin, darlehensgeber, darlehensgeberin, darlehensnehmer, darlehensnehmerin, arbeitgeber,
    arbeitgeberin, arbeitnehmer, arbeitnehmerin, gesellschaft, geschäftsführer, geschäftsführerin, auftraggeber, auftraggeberin, auftragnehmer,
    auftragnehmerin, lieferant, lieferantin, besteller, bestellerin, kunde, kundin, bürge, bürgin, verantwortlicher, verantwortliche,
    auftragsverarbeiter, auftragsverarbeiterin, mandant, mandantin, kläger, klägerin, beklagter, beklagte, beklagten, antragsteller,
    antragstellerin, antragsgegner, antragsgegnerin, berufungskläger, berufungsklägerin, berufungsbeklagte, berufungsbeklagter, gläubiger,
    gläubigerin, schuldner, schuldnerin, veräußerer, erwerber, erwerberin
# A run of capitalised words that ends so, or a defined term that does, names a thing and not a party.
things:
  en: agreement, contract, amendment, letter, date, party, parties, transaction, information, material, materials, plan, act, exhibit, schedule,
    section, article, street, avenue, road, drive, boulevard, suite, floor, board, representatives, representative, purpose, product, products,
    officer, president, secretary, counsel, chairman, directors, term, shares, stock, page, affiliates, subsidiaries, undersigned, logo, title,
    name, signature, lease, deed, premises, individual, ceo, cfo, sirs, gentlemen, address, witness, release, merger, confidential
  de: vertrag, vereinbarung, partei, parteien, vertragsparteien, straße, str., geschäftsanteile, mietvertrag, nachtrag, anlage
# Words that are never part of a name, even in capitals.
not_in_names:
  en: this, that, these, whereas, between, among, by, is, was, with, having, located, hereinafter, hereafter, dated, as, to, in, on, at, i, you, we,
    an, it, its, or, each, both, dear, now, therefore, witness, whereof, agreed, accepted, acknowledged, sincerely, yours, signed, executed, effective,
    and, attest, either, under, mr, mr., mrs, mrs., ms, ms., re, d/b/a, dba, made, if, whose, attn, attention, recitals, witnesseth, agreement, herein
  de: klägerin, kläger, beklagte, beklagten, zwischen, und, der, die, das, dem, den, des, herr, herrn, frau, firma, fa., nachfolgend, vertreten, gegen, mit
joiners: {en: "of, &, +, de, du, la, le, van, von, der, da, do, y, for, the", de: "für, zu, am"}
signing:
  en: "by:, by /s/, by ___, by: /s/, per:, /s/, signed by, for and on behalf of, signature:"
  de: "für die, gez."
offices:
  en: title, its, president, officer, director, counsel, chairman, chair, secretary, ceo, cfo, vp, evp, svp, manager, partner, authorized, authorised
  de: geschäftsführer, geschäftsführerin, vorstand, prokurist, prokuristin

# Dates
effective_before:
  en: effective as of, effective on, effective from, effective, effective this, effective date:, effective date is, effective date means,
    effective date shall mean, effective date shall be, effective date of this agreement is, effective date of this agreement shall be,
    with effect from, effective date
  de: mit wirkung zum, mit wirkung vom, mit wirkung ab, tritt am, tritt zum
made_before:
  en: dated, made, entered into, executed, signed, as of, "date:", date, concluded, agreed
  de: vom, "datum:", geschlossen am, verhandelt am, unterzeichnet am, stand, den
start_before:
  en: commence on, commences on, commencing on, commencing, begin on, beginning on, begins on, start on, commence as of, commencement date, will be, shall be, is
  de: beginnt am, beginnt zum, beginnt mit dem
effective_after: {en: "effective date, agreement date, execution date, signing date", de: "stichtag"}
# A date that follows these words belongs to another document or event.
other_documents:
  en: that certain, pursuant to, whereas, previously, prior, original, born, birth, expires, expire, until, through, ending, "source:", filed,
    letter of, have entered into, are parties to, has entered into, amendment to, terminate, termination, resignation, amended and restated effective, on or about, revised, no later than, on or before
  de: geboren, geb., auf den, für den, bis zum, schreiben vom, urkunde vom
this_document:
  en: this agreement, this letter, this contract, this deed, this lease, this amendment, this addendum, agreement”, agreement", hereby
  de: dieser vertrag, diese vereinbarung, dieser nachtrag, dieses vertrages, dieses vertrags

near_dates: {en: "effective, commenc, in witness, and signed, is dated", de: "wirkung, beginn, in kraft"}
instruments: {en: "agreement, contract, plan, lease, merger, letter, deed, note", de: "vertrag, vereinbarung"}
concluded: {en: "executed, signed, witness, done", de: "unterzeichnet, unterschrieben"}

# Governing law
laws_thereof: {en: "thereof, of said, of such, of that"}
law_words: {en: "law, laws, legislation", de: "recht, rechts, gesetze, gesetzen"}
governs:
  en: governed, govern, governs, governing, construed, interpreted, enforced, applicable law, choice of law, shall apply, will apply, applies,
    subject to the law, subject to the laws, controlled by, determined in accordance, determined under, construction
  de: unterliegt, unterliegen, gilt, anwendung, anwendbar, anzuwenden, maßgeblich, maßgebend
incorporated:
  en: organized, organised, incorporated, existing, formed, registered, established, standing, chartered
  de: gegründet, errichtet, gesellschaft nach

# Term
term_subjects:
  en: this agreement, this letter, the agreement, this contract, this lease, this undertaking, this licence, this license, obligations hereunder,
    obligations under this, set forth herein, contained herein, hereunder, the term, initial term, term of, term hereof, this confidentiality, this non-disclosure, this nda, obligations of, this mutual
  de: dieser vertrag, der vertrag, diese vereinbarung, die vereinbarung, laufzeit, mietverhältnis, mietzeit, vertragsdauer, festlaufzeit
term_verbs:
  en: terminate, terminates, expire, expires, continue, continues, in effect, in force, full force, effective for, effective until, until the earlier, valid for, shall be,
    will be, is, end, ends, remain, cease, lapse, term of, no further force, survive, binding for
  de: beträgt, endet, läuft, dauer von, laufzeit von, gilt für, geschlossen
side_periods: {en: "during the term, shall pay, will pay, payable, per month", de: "während der laufzeit"}
not_the_term:
  en: employment, solicit, compete, renew, renewal, renewed, successive, additional, notice, thereafter, change in control, change of control,
    prior to, within, restrictions contained, option, options, benefit, benefits
  de: verlängert, frist von, kündigungsfrist, probezeit
# A period that runs from anything but the contract's start is not its term.
runs_from: {en: "after, from, following, thereafter, prior, notice, written notice, beginning, immediately following", de: "nach, vor, ab, zum"}
the_start:
  en: hereof, effective date, date of this, date first, date set forth, date written, execution, signing, commencement, this agreement, this letter,
    date signed, date above, the above date, start date
  de: unterzeichnung, vertragsschluss, inkrafttreten, vertragsbeginn, mietbeginn, übergabe, beginn
the_end: {en: "termination, expiration, expiry, end of, ceases", de: "beendigung, ende, ablauf"}
units:
  year: year, years, anniversary, jahr, jahre, jahren, jahres
  month: month, months, monat, monate, monaten, monats
  week: week, weeks, woche, wochen
  day: day, days, tag, tage, tagen

# Inside a name
prepositions: {en: "of, for, the", de: "für, zu, am"}
after_and: {en: "co., co, company, sons, partners, associates", de: "partner, söhne, kollegen"}
# Last words that mark an organisation as a legal form does.
organisations:
  en: company, bank, bancorp, holdings, group, trust, partners, university, association, foundation, fund, enterprises, institute, hospital, council
  de: sparkasse, stiftung, universität, genossenschaft, verband
before_of:
  en: bank, university, company, corporation, institute, association, board, trustees, regents, city, county, college, school, center, centre,
    society, church, council, academy, department, ministry, republic, bureau, house, institutes, foundation, federation, hall, services, systems, industries, trust, financial
trades:
  en: gas, trust, development, services, sales, marketing, technology, technologies, engineering, research, power, light, loan, savings, associates,
    partners, supply, manufacturing, construction, logistics, trading, entertainment, design, finance, investment, investments, resorts, recreation, casualty, annuity, telephone, commercialization, media, communications, science, products, equipment
