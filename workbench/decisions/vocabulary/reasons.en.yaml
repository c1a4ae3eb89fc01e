# How English-speaking lawyers explain a change. cues.py describes the notation.

# What a sentence of a comment or mail does.
speech:
  # Gives a ground.
  cause: >-
    because, since, given that, given the, given how, as otherwise, otherwise, so that, so as to, in order to,
    to avoid, to prevent, to ensure, to make sure, to protect, to reflect, to match, to keep, to allow, to cover,
    to comply, to align, to stop, therefore, hence, that is why, which is why, this is why, the reason,
    on the ground*, on the basis that, in view of, in light of, in the light of, due to, owing to, now that,
    as a result, which means, after all, or else, as it is, as it was, as it would, as we, as they, as there, as our,
    as your client, so we, so i, so the, so it, so please, too long, too short, too high, too low, too wide,
    too broad, too narrow, too vague, far too, on account of, for the same reason, so they, so you, so there,
    that way, this way, by then, as drafted, as it stands, as it stood, as written, seeing that, seeing as,
    given your, given our, given their, thanks to, lest, in case, for fear, leaving you, leaving us, leaving it,
    so as, which would, which could, which leaves
  # Argues, even if no conjunction says so.
  argument: >-
    would, could, cannot, can t, must, needs, need to, has to, have to, nobody, no one, never, without, unless, if,
    once, only, unfair, unreasonable, excessive, unworkable, impossible, enough, makes no sense
  # Says that something was changed, not why.
  announcement: >-
    i changed, we changed, i added, we added, i deleted, we deleted, has been changed, has been amended,
    has been added, has been deleted, has been updated, has been moved, has been extended, has been reduced,
    have been changed, changed to, changed from, amended to, updated to, you will see, you ll see, you will find .. clause,
    you will notice, now reads, now says, is now, are now, is back, has gone, is gone, new clause, new wording,
    note the change, please change, please delete, please add, please insert, we have .. *ed, i have .. *ed, ve .. *ed,
    we have .. struck, i have .. struck, we have .. cut, i have .. cut, we have .. put, i have .. put,
    we have .. taken, i have .. taken, we have .. made, i have .. made, we have .. set, i have .. set,
    we have .. brought, i have .. brought, has been *ed, have been *ed, goes up to, goes down to, moves to
  # Runs the deal: sending, scheduling, checking, thanking.
  housekeeping: >-
    attach*, enclos*, herewith, please find, find below, see below, see above, see my, see our, see email, see mail,
    see cover*, see comment, see note, thank*, regards, best wishes, sincerely, faithfully, dear, hello, hi, cheers,
    let me know, let us know, get back to, come back to, revert, look forward, speak soon, speak tomorrow, a call,
    call me, call you, give me a ring, am available, you available, my diary, your diary, diaries, out of office,
    out of the office, on holiday, on leave, is away, am away, travelling, the weekend, good weekend, lunch,
    invoice .. follow*, our invoice, our bill, to confirm, please confirm, to check, please check, to review,
    please review, to discuss, to be discussed, to be confirmed, to be agreed, to follow, will follow, to come, tbc,
    tbd, todo, fyi, in hand, checking, will check, will confirm, will ask, still open, open point*, pending, await*,
    subject to .. review, subject to .. comments, subject to .. instructions, taking instructions, take instructions,
    noted, agreed, accepted, ok, okay, is fine, fine by, fine with, done, no comment*, no objection*, happy with,
    looks good, as discussed, as agreed, discussed with, on the phone, on the call, self explanatory,
    speak* for itself, speak for themselves, clean copy, clean version, redline, mark up, markup, marked against,
    comparison, track changes, tracked, formatting, numbering, for signature, signing .. monday, signing .. tuesday,
    signing .. wednesday, signing .. thursday, signing .. friday, ready to sign, docusign, signature page*,
    signed copy, your comments, next week, this week, tomorrow, tonight, apolog*, sorry, hope you, i trust, go out,
    send it, send .. over, will send, will circulate, goes out, strip*, internal only, internal note, i hope, we hope,
    your understanding, the rest is, the rest are, the rest of .. changes, everything else, other changes,
    remaining changes, minor changes, nothing else, nothing further, all yours, over to you, when we speak, we speak,
    speak on, talk on, talk about, discuss, pick up .. when, come back on, meeting on, separately by,
    under separate cover, uncontroversial, messages, reach me, not yet, still need*, waiting for, no instructions,
    flag*, for your information, highlighted, square brackets, placeholder, note to self, reminder, as per our,
    telephone conversation, considering, looking into, our ref, your ref, draft is in, has come in, has arrived
  # The writer's own whereabouts and excuses, which explain no change even if they come with a "because".
  aside: >-
    i am in .. until, i m in .. until, i am at .. until, i am off, i m off, i am away, i m away, i will be away,
    i shall be away, i am out, i was away, i am on leave, i am on holiday, i am travelling, i am in court,
    i was in court, sorry for the delay, sorry for the slow, sorry for the late, sorry .. so long,
    apolog* for the delay, apolog* for the slow, apolog* for the late, for your patience, for bearing with,
    move .. our call, move .. the call, move .. our meeting, postpone .. meeting, postpone .. call, reschedul*,
    cannot make .. call, cannot make .. meeting, our offices .. closed, my phone, my laptop, otherwise happy,
    otherwise fine, otherwise .. ready to, leave .. to you, be good to finish, be good to sign, be good to close,
    be good to wrap, much left between, much between us, nearly there, almost there, not far apart
  # Names the other half of a bargain.
  exchange: in return, in exchange, quid pro quo, for its part, for their part, other half of, the price of that
  # Turns to another subject.
  turn: >-
    also, separately, secondly, second, thirdly, third, finally, lastly, in addition, additionally, furthermore,
    as for, as to, as regards, regarding, turning to, another point, one more, in return, in exchange, by contrast,
    meanwhile, likewise
  added: new clause, new paragraph, new section, new wording, added, adding, insert*, write .. in, put in, brought .. in
  removed: >-
    delet*, struck, strike, remov*, taken out, take .. out, took .. out, come* out, drop*, give* up, gave up, has gone,
    is gone, waive*, do without, withdraw*
  raised: extra, more, further, additional, longer, higher, go up, gone up, raise*, increas*, extend*, doubl*, lift*
  lowered: less, fewer, shorter, lower*, go down, come down, came down, reduc*, cut, halv*, shorten*, too long, too high
  restored: back, reinstat*, restor*, revert*, original wording, original text, old wording, earlier wording, reject*

# Words that point to a category. A strong one outweighs two weak ones.
strong:
  legal_risk: >-
    risk*, expos*, survive .. challenge*, unenforceab*, enforceab*, struck down, strike .. down, a court, the court*,
    a judge, case law, litigat*, sued, sue, no protection, unprotected, no remedy, no recourse, worthless, uninsur*,
    insurer*, on the hook, open ended, ambigu*, loophole, would .. liable, could .. liable, would .. breach,
    could .. terminate, would .. lose, could .. lose, would be left, be stuck, insolven*, goes under, goes bust,
    no judge, no court, end up with, left with nothing, would have lost, would let, would allow, could be lost,
    be gone, no way to, no way of, could not recover, administration, liquidat*, wipe* out, ruin*, held to ransom,
    hostage, would .. void, fall away, unsafe, insurable, unsecured, nothing to go after, nobody to sue,
    no one to sue, nobody to go after, in breach, in default, infring*, would finish, would sink, sink .. company,
    out of pocket, left holding, left carrying, carry the can, foot the bill, at the mercy, stranded, high and dry,
    defenceless, vulnerable, wide open, blank cheque, could walk, could simply, would be free to, nothing to stop,
    nothing would stop, get nothing, recover nothing, would be paying
  market_standard: >-
    market, usual, unusual, customar*, typical*, norm, commonplace, common practice, is common, going rate,
    benchmark*, we have seen, i have seen, never seen, most deals, comparable, similar deals, deals of this,
    of this size, of this kind, of this type, every other, these days, nowadays, conventional*, precedent*,
    house position, par for, out of line, peers, every supplier, every vendor, every customer, most suppliers,
    most vendors, most buyers, most sellers, most lenders, most landlords, other suppliers, other vendors,
    across the sector, in the sector, in the trade, table stakes, routinely, nobody .. gives, nobody .. signs,
    nobody .. accepts, nobody .. offers, nobody in, no one in, no one .. gives, no one .. signs, everyone else,
    everybody else, everyone in, is standard, are standard, the standard, standard for, standard in,
    standard practice, industry standard, in the industry, in this industry, is normal, the normal, other bidders,
    each of the other, all the other, competitors offer, always been, tradition*, as a rule, is the rule, unheard of,
    rarely, seldom, almost always, most .. deals, most .. leases, most .. contracts, most .. agreements, our last,
    recent deals, lma, bvca, nvca, you will find in, you find in, you do not find, you never see, you don t see,
    we never see, we always see, we usually see, pretty well any, pretty much every, virtually every, nearly every,
    almost every, in any .. lease, in every .. lease, in every .. deal, in every .. agreement, in every .. contract,
    every .. i have, any .. i have, have not seen, haven t seen, have yet to see, yet to meet, deals like,
    a deal like, transactions like, of this value, of this sort, no .. accepts, no .. would accept, no .. gives,
    no .. offers, no .. pays, no .. agrees to, nobody .. pays, nobody .. asks, nobody .. gets, everyone .. gets,
    everyone .. gives, everybody .. gives, boilerplate, run of the mill, bog standard, vanilla, orthodox,
    off the shelf, as standard, as a matter of course, invariably, universal*, established practice,
    accepted practice, prevailing, the custom, its competitors, your competitors, other lenders, other landlords,
    other buyers, other employers, other customers, elsewhere in, in line with what, what others,
    rest of the .. industry, rest of the .. market, rest of the .. sector, all our recent, our recent,
    where these .. land*, the ordinary
  negotiation_concession: >-
    in return, in exchange, half way, halfway, compromis*, conced*, concession*, meet you, meet .. middle,
    middle ground, split the difference, trade off, quid pro quo, good will, gesture, give* up, gave up, give* way,
    gave way, give* ground, price for, the price of .. agree*, as the price of, can live with, will live with,
    willing to, to close the deal, to get .. done, to get .. signed, to get .. over the line, to break the deadlock,
    to settle, to move .. forward, provided you, provided that you, if you accept, if you drop, if you agree,
    if your client, as long as you, on condition that, you have .. we, since you .. accept*, as you .. accept*,
    you gave, our side of, bargain, to make up for, sweeten*, back down, relent*, shook hands, swallow*, as a package,
    package deal, we are prepared to, is prepared to, a swap, swapped, accept* .. for it, accept* .. and you,
    for which .. you, against which, in recognition, having won, having got, met you, meet them, met them,
    meeting you, come down to, settled on, settled at, deal we struck, deal struck, horse trad*, you can have,
    they can have, let you have, let them have, give you, giving you, now that you*, now that it, now that they,
    now that she, now that he, seeing that you, seeing as you, given your move*, your movement, your concession*,
    having moved, you have moved, as you have .. *ed, as your client has, since your client, stretch to, will stretch,
    shave, will find another, come up to, gone up to, go up to, will go to, will move to, throw in, thrown in,
    throws in, on the understanding, on the footing that, so long as your, let .. go, lets .. go, climb* down,
    gives way, yield*, caved, a deal, the deal .. is, did a deal, as agreed between, agreed between, settled between,
    agreed at, thrashed out, hammered out, for the sake of, to be helpful, as a favour, as a favor, reluctantly,
    grudging*, takes .. instead, will take .. instead, will settle for, its side of, his side of, her side of,
    their side of, half of the deal, paid for by, bought .. with, for which .. gets, gets .. instead,
    draw a line under, in the middle, midpoint, and for that, what we got for, what you get for, what they get for,
    has dropped .. demand, have dropped .. demand, dropp* .. in exchange
  regulatory_requirement: >-
    regulat*, statut*, legislat*, mandatory, required by law, law requires, by law, the law, unlawful*, illegal*,
    prohibit*, forbid*, gdpr, hipaa, ccpa, dora, nis2, mifid, tupe, directive, act requires, authority, authorities,
    supervis*, complian*, comply, export control*, antitrust, competition law, merger control, block exemption,
    clearance, government*, ministry, fca, pra, ico, cma, ftc, fda, hmrc, irs, planning permission,
    licensing condition*, listing rule*, money laundering, bribery, minimum wage, not permitted, not allowed,
    legally required, obliged by, compulsory, hardcore, exemption, european commission, sanctions, the permit,
    legal minimum, legal maximum, against the law, contract out, cannot be excluded, cannot be waived, criminal,
    offence, act 19*, act 20*, parliament, the code, rules require, rule* .. not allow, licence condition*, watchdog,
    ombudsman, rules do not, rules don t, rules forbid, rules say, rules leave, rules oblige, no choice but,
    have no choice, has no choice, legally bound, legally obliged, legal requirement, legal obligation, legal duty,
    is an offence, may not lawfully, cannot lawfully, not lawful, outlaw*, banned, the act, the order requires,
    inspectorate, ofcom, ofgem, ofsi, sra, hse, mhra, cqc, companies house, land registry, the council, licence from,
    licence under, needs a licence, brussels, eu law, eu rules, uk law
  drafting_error: >-
    typo*, slip, slipped, mistake*, mistaken*, error*, erroneous*, oversight, inadvertent*, accidental*, by accident,
    wrongly, incorrect*, misspel*, mistyp*, misnumber*, misdescri*, transpos*, carried over, left over, hangover,
    copied from, copy and paste, cut and paste, pasted, from the template, cross ref*, should have read, should read,
    should have said, should have been, was meant, omitted, dropped out, crept in, stray, inconsisten*,
    does not exist, no longer exists, my fault, our fault, mea culpa, clerical, overlooked, forgot*, wrong way round,
    mixed up, mix up, renumber*, did not match, is wrong, was wrong, the wrong, corrected, correction, correcting,
    correct figure, correct name, correct date, a leftover, was missing, went missing, not caught up, out of date,
    stale, earlier draft, old form, another deal, previous deal, last deal, no such, points to, a zero, decimal,
    digit*, words and figures, do not match, does not match, muddled, garbled, got lost, fell out, adrift,
    went astray, gone astray, awry, miscount*, miscalculat*, misread*, misquot*, misnam*, mislabel*, misplac*,
    mis typed, fat finger*, gremlin*, glitch, blunder, howler, nought, one too many, swapped round, back to front,
    upside down, the other way round, should be .. not, meant to say, meant to be, was supposed to, does not add up,
    do not add up, doesn t add up, adds up to, there is no .. clause, there is no .. schedule, there is no .. annex,
    has no .. clause, only has, not a date, duplicate*, appears twice, said twice, relic, remnant, survived from,
    from the precedent, from our precedent, another matter, other matter, another client, left in from, never updated,
    not updated, my apologies, good spot, well spotted
  client_instruction: >-
    instruct*, client wants, client wishes, client insists, client has asked, client asked, client asks,
    client requires, client prefers, client would like, client has decided, client has told, client told,
    client will not, client s request, client s wish, client s decision, client request*, insist*, has told us,
    told us to, told me to, asked us to, asked me to, adamant, board .. decided, board .. will not, board .. wants,
    board .. resolved, company policy, group policy, internal policy, matter of policy, against our advice,
    against my advice, red line, non negotiable, will not sign, won t sign, from the client, has told me, told me,
    tells me, tells us, she wants, he wants, they want, she will only, he will only, she will not, he will not,
    will not have, will not hear, is firm, is set on, at .. request, on .. orders, has asked for, has decided,
    have decided, head office, made it clear, made clear, a condition of, deal breaker, dealbreaker,
    matter of principle, wants it, wants this, wants the, wants to, does not want, do not want,
    general counsel .. not, does not allow us, do not allow us, our policy, our board, our investors .. not,
    our parent .. not
  tactical: >-
    tactic*, bargaining, negotiating chip, to trade, trade .. later, trade .. away, give away, give .. later,
    concede .. later, drop .. later, on the table, opening position, opening bid, opening shot, in reserve,
    up our sleeve, hold .. back for, keep .. pressure, test how, see how they, see whether they, see if they,
    flush out, smoke out, draw .. out, bluff*, decoy, distract*, buy time, buy us, play for time, do not expect,
    don t expect, expect them to, next round, later round, ammunition, sacrific*, try it on, try on, force them,
    focus .. minds, concentrate .. mind*, open* high, open* low, start* high, start* low, aim* high, knock* down,
    a win, easy win, save face, straw man, red herring, leave* .. alone, unasked, unprompted, powder dry,
    sleeping dogs, wiggle room, haggl*, under pressure to, put* pressure, pressure on, keep* the pressure,
    as leverage, some leverage, our leverage, gives us leverage, anchor the, an anchor, a signal, room to move,
    room to come, room to negotiate, room to give, something to give, something to trade, something to offer,
    something to concede, something to take, something to show, their attention, a card, our cards, deliberately,
    on purpose, before they ask, between ourselves, between us, so that they, so they feel, feel* generous,
    soften* .. up, gambit, only there, be seen to, win .. back, ploy, feint, pre empt, bait, not serious,
    do not need it, do not really, don t really, we will drop, can drop, can give it, happy to lose, expendable,
    throwaway, stall*, slow .. down, slipped in, they will hate, they will refuse, they will never,
    they will not accept, they won t accept, abandon .. when, abandon .. later, something to say no, say no to,
    something to refuse, something to strike, something to win, to give up later, give up .. later,
    when we need something, a chip, chips, makeweight, stalking horse, kite, fly .. kite, for show, cosmetic, optics,
    look reasonable, looks reasonable, look generous, take .. back to .. board, report a win, victory,
    claim .. credit, go in high, gone in high, pitched .. high, over ask*, more than we need, you do not need,
    you don t need, hold .. back, holding .. back, not yet .. show, tip our hand, show our hand, keep them talking,
    bring them to, back to the table, hurry them, hurry .. along, rattle, doubt we will keep, doubt we will get,
    will not get it, won t get it, a fright, something to fight, something to argue
weak:
  legal_risk: >-
    liab*, claim*, protect*, loss, losses, damage*, breach*, dispute*, danger*, unlimited, uncapped, prove, proof,
    evidence, void, invalid, otherwise, would, could, without, if, fail*, harm*, lock* in, leave*, argue*, challenge*
  market_standard: >-
    usually, normally, common*, generally, ordinar*, practice, sector, expect*, seen, every, most, always, nobody,
    no one, everyone, we see, standard, normal, others, industry
  negotiation_concession: >-
    accept*, agree*, offer*, meet, trade, for that, you asked, prepared to, you are, gave
  regulatory_requirement: >-
    act, law, section, paragraph, rule*, requir*, must, approval, notif*, filing, fines, official*, personal data,
    lawful*, article, permit, cannot, minimum
  drafting_error: >-
    sorry, apolog*, fix*, reference, conform*, match*, term sheet, heads of terms, wrong, missing, the text, meant
  client_instruction: >-
    client, board, ceo, cfo, management, want, wish, prefer*, decid*, decision, policy, wants, wishes
  tactical: >-
    later, mainly, candid*, between us, strateg*, negotiat*, push*, ask for, for now, they will, make them, leverage,
    timing, expect

# Words that say nothing about a subject.
filler: >-
  a about above after again against all also am an and any are as at be because been before being between both but by
  can cannot could did do does each either else for from further had has have having he her here him his how i if in
  into is it its just may me might more most much must my neither no nor not now of off on once one only or other our
  out over own per please s same shall she should so some such t than that the their them then there these they this
  those through to too under until up upon us very was we were what when where whether which while who whom why will
  with within without would you your agreement clause section party parties client draft point make made take get go
greetings: hi hello dear hey
pointing_back: that this it those these such so otherwise then there which hence therefore he she they
# Written with a capital, yet nobody's name.
proper_words: >-
  monday tuesday wednesday thursday friday saturday sunday mondays fridays saturdays sundays january february march
  april may june july august september october november december christmas easter parliament regulations rules
  directive convention order revenue treasury commission registry word excel internet incoterms brexit covid europe
abbreviations: >-
  mr mrs ms dr prof no nos art arts sec secs s ss para paras cl sch reg e.g i.e etc cf v vs inc ltd co corp st approx
  incl excl p pp u.s u.k jr sr
clause_words: clause, clauses, section, sections, paragraph, para, article, art, cl, sec, schedule
draft_legends: draft, version, execution, copy, markup
# Figures as people say them.
figures:
  3 month: a quarter, quarterly
  6 month: half a year
  12 month: a year, a full year
  14 day: a fortnight
  30 day: a month, one month
  60 day: two months
  90 day: three months, a quarter
  10 percent: a tenth
  20 percent: a fifth
  25 percent: a quarter
  50 percent: half of, half the
# Figures of speech, which are not about what their words say.
idioms: >-
  price for, price of, half way, in return, in exchange, on the table, trade off, good will, in reserve, room to,
  buy time, at the moment, in light of, of course, as well, on the other hand, heads of terms, as long as, in case,
  at all costs, at any price, i sign, we sign, sign up, in order to, leave us, leave you, leave them, would leave
# Words of too many changes to tell them apart.
commonplace: court, bank, work, busi, term, order, suppli, half, year, month, week, day, per, cent, percent, eur, euro, pound, dollar, time, amount, right, written, company
# Words that come and go with a drafter's taste.
style: the, hereby, hereunder, hereof, herein, hereto, said, aforesaid
