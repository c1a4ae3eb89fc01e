# How English-speaking lawyers explain a change. cues.py describes the notation.

# What a sentence of a comment or mail does.
speech:
  # Gives a ground.
  cause: >-
    because, since, given that, given the, given how, as otherwise, otherwise, so that, so as to, in order to, to avoid,
    to prevent, to ensure, to make sure, to protect, to reflect, to match, to keep, to allow, to cover, to comply,
    to align, to stop, therefore, hence, that is why, which is why, this is why, the reason, on the ground*,
    on the basis that, in view of, in light of, in the light of, due to, owing to, now that, as a result, which means,
    after all, or else, as it is, as it was, as it would, as we, as they, as there, as our, as your client, so we,
    so i, so the, so it, so please, too long, too short, too high, too low, too wide, too broad, too narrow, too vague,
    far too, on account of
  # Argues, even if no conjunction says so.
  argument: >-
    would, could, cannot, can t, must, needs, need to, has to, have to, nobody, no one, never, without, unless, if,
    once, only, unfair, unreasonable, excessive, unworkable, impossible, enough, makes no sense
  # Says that something was changed, not why.
  announcement: >-
    we have .. changed, i have .. changed, we have .. amended, i have .. amended, we have .. added, i have .. added,
    we have .. deleted, i have .. deleted, we have .. inserted, i have .. inserted, we have .. removed,
    i have .. removed, we have .. moved, i have .. moved, we have .. updated, i have .. updated, we have .. revised,
    i have .. revised, we have .. reduced, i have .. reduced, we have .. increased, i have .. increased,
    we have .. extended, i have .. extended, we have .. shortened, i have .. shortened, we have .. adjusted,
    i have .. adjusted, we have .. raised, i have .. raised, we have .. tidied, i have .. tidied, we have .. tweaked,
    i have .. tweaked, we have .. reworded, i have .. reworded, we have .. replaced, i have .. replaced,
    we have .. struck, i have .. struck, we have .. reinstated, i have .. reinstated, we have .. cut, i have .. cut,
    we have .. taken out, i have .. taken out, we have .. put, i have .. put, ve .. changed, ve .. amended,
    ve .. added, ve .. deleted, ve .. updated, i changed, we changed, i added, we added, i deleted, we deleted,
    has been changed, has been amended, has been added, has been deleted, has been updated, has been moved,
    has been extended, has been reduced, have been changed, changed to, changed from, amended to, updated to,
    you will see, you ll see, you will find, you will notice, now reads, now says, is now, are now, is back, has gone,
    is gone, new clause, new wording, note the change, please change, please delete, please add, please insert
  # Runs the deal: sending, scheduling, checking, thanking.
  housekeeping: >-
    attach*, enclos*, herewith, please find, find below, see below, see above, see my, see our, see email, see mail,
    see cover*, see comment, see note, thank*, regards, best wishes, sincerely, faithfully, dear, hello, hi, cheers,
    let me know, let us know, get back to, come back to, revert, look forward, speak soon, speak tomorrow, a call,
    call me, call you, give me a ring, available, availability, diary, calendar, out of office, out of the office,
    on holiday, on leave, is away, am away, are closed, travelling, weekend, lunch, invoice .. follow*, our invoice,
    our bill, to confirm, please confirm, to check, please check, to review, please review, to discuss, to be discussed,
    to be confirmed, to be agreed, to follow, will follow, to come, tbc, tbd, todo, fyi, in hand, checking, will check,
    will confirm, will ask, still open, open point*, pending, await*, subject to .. review, subject to .. comments,
    subject to .. instructions, taking instructions, take instructions, noted, agreed, accepted, ok, okay, fine, done,
    no comment*, no objection*, happy with, looks good, as discussed, as agreed, discussed with, on the phone,
    on the call, self explanatory, speak* for itself, speak for themselves, clean copy, clean version, redline,
    mark up, markup, marked against, comparison, track changes, tracked, formatting, numbering, for signature,
    signing .. monday, signing .. tuesday, signing .. wednesday, signing .. thursday, signing .. friday, ready to sign,
    docusign, signature page*, signed copy, your comments, next week, this week, tomorrow, tonight, apolog*, sorry,
    hope you, i trust, go out, send it, send .. over, will send, will circulate, goes out, strip*, internal only, internal note, i hope, we hope,
    your understanding, the rest, everything else,
    other changes, remaining changes, minor changes, nothing else, nothing further, all yours, over to you
  # Turns to another subject.
  turn: >-
    also, separately, secondly, second, thirdly, third, finally, lastly, in addition, additionally, furthermore,
    as for, as to, as regards, regarding, turning to, on the other point, another point, one more, in return,
    in exchange, by contrast, meanwhile, likewise
  added: new clause, new paragraph, new section, new wording, added, adding, insert*, write .. in, put in, brought .. in
  removed: >-
    delet*, struck, strike, remov*, taken out, take .. out, took .. out, come* out, drop*, give* up, gave up,
    has gone, is gone, waive*, do without, withdraw*
  raised: extra, more, further, additional, longer, higher, go up, gone up, raise*, increas*, extend*, doubl*, lift*
  lowered: less, fewer, shorter, lower*, go down, come down, came down, reduc*, cut, halv*, shorten*, too long, too high
  restored: back, reinstat*, restor*, revert*, original wording, original text, old wording, earlier wording, reject*

# Words that point to a category. A strong one outweighs two weak ones.
strong:
  legal_risk: >-
    risk*, expos*, unenforceab*, enforceab*, struck down, strike .. down, survive a challenge, a court, the court*,
    a judge, case law, litigat*, sued, sue, no protection, unprotected, no remedy, no recourse, worthless, uninsur*,
    insurer*, on the hook, open ended, ambigu*, loophole, would .. liable, could .. liable, would .. breach,
    could .. terminate, would .. lose, could .. lose, would be left, be stuck, insolven*, goes under, goes bust
  market_standard: >-
    market, markets, usual, unusual, customar*, standard, typical*, norm, normal, commonplace, common practice,
    is common, industry, going rate, benchmark*, what we see, we see, we have seen, i have seen, never seen,
    deal after deal, most deals, comparable, similar deals, deals of this, of this size, of this kind, of this type,
    everyone, everybody, nobody, no one, every other, these days, nowadays, conventional*, precedent*, house position,
    par for, out of line, peers, every supplier, every vendor, every customer, most suppliers, most vendors,
    most buyers, most sellers, most lenders, most landlords, other suppliers, other vendors, across the sector,
    in the sector, in the trade, routinely, the rule
  negotiation_concession: >-
    in return, in exchange, half way, halfway, compromis*, conced*, concession*, meet you, meet .. middle,
    middle ground, split the difference, trade off, traded, quid pro quo, package, goodwill, good will, gesture,
    give* up, gave up, give* way, gave way, give* ground, price for, price of .. agree*, can live with, will live with,
    prepared to, willing to, to close the deal, to get .. done, to get .. signed, to get .. over the line,
    to break the deadlock, to settle, to move .. forward, provided you, provided that you, if you accept, if you drop,
    if you agree, if your client, as long as you, on condition that, you have .. we, since you .. accept*,
    as you .. accept*, you gave, swap*, our side of, bargain, to make up for, sweeten*, back down, relent*, shook hands,
    swallow*
  regulatory_requirement: >-
    regulat*, statut*, legislat*, mandatory, required by law, law requires, by law, the law, unlawful*, illegal*,
    prohibit*, forbid*, gdpr, hipaa, ccpa, dora, nis2, mifid, tupe, directive, article, act requires, the act,
    authority, authorities, supervis*, complian*, comply, sanction*, export control*, antitrust, competition law,
    merger control, block exemption, clearance, government*, ministry, fca, pra, ico, cma, sec, ftc, fda, hmrc, irs,
    permit, planning permission, licensing condition*, listing rule*, money laundering, bribery, minimum wage,
    not permitted, not allowed, legally required, obliged by, compulsory, commission
  drafting_error: >-
    typo*, slip, slipped, mistake*, mistaken*, error*, erroneous*, oversight, inadvertent*, accidental*, by accident,
    wrong, wrongly, incorrect*, correct*, misspel*, mistyp*, misnumber*, misdescri*, transpos*, carried over,
    left over, leftover, hangover, copied from, copy and paste, cut and paste, pasted, from the template,
    cross ref*, should have read, should read, should have said, should have been, was meant, meant to, never updated,
    omitted, missing, dropped out, crept in, stray, inconsisten*, does not exist, no longer exists, my fault,
    our fault, mea culpa, clerical, overlooked, forgot*, wrong way round, mixed up, mix up, renumber*, did not match
  client_instruction: >-
    instruct*, client wants, client wishes, client insists, client has asked, client asked, client asks,
    client requires, client prefers, client would like, client has decided, client has told, client told, client will not,
    client s request, client s wish, client s decision, client request*, insist*, has told us, told us to, told me to,
    asked us to, asked me to, wants, wishes, adamant, board .. decided, board .. will not, board .. wants,
    board .. resolved, company policy, group policy, internal policy, matter of policy, against our advice,
    against my advice, red line, non negotiable, will not sign, won t sign, refuses, personally, from the client
  tactical: >-
    tactic*, leverage, bargaining, negotiating chip, chip, to trade, trade .. later, trade .. away, give away,
    give .. later, concede .. later, drop .. later, on the table, opening position, opening bid, opening shot, anchor*,
    room to, headroom, in reserve, up our sleeve, hold .. back for, keep .. pressure, pressure, to test, test how,
    see how they, see whether they, see if they, flush out, smoke out, draw .. out, signal, bluff*, decoy, distract*,
    deliberately, on purpose, for now, for the time being, buy time, buy us, play for time, do not expect, don t expect,
    expect them to, next round, later round, ammunition, sacrific*, try it on, try on, force them, make them,
    something to, bring them, focus .. minds, concentrate .. mind*, open* high,
    open* low, start* high, start* low, aim* high, knock* down, a win, easy win, save face, straw man, red herring,
    leave* .. alone, attention, unasked, unprompted, card, cards, powder dry, sleeping dogs, wiggle room, haggl*
weak:
  legal_risk: >-
    liab*, claim*, protect*, loss, losses, damage*, breach*, dispute*, danger*, unlimited, uncapped, prove, proof,
    evidence, void, invalid, otherwise, would, could, without, if, fail*, harm*, lock* in, leave*, argue*, challenge*
  market_standard: usually, normally, common*, generally, ordinar*, practice, sector, expect*, seen, every, most, always
  negotiation_concession: accept*, agree*, offer*, meet, deal, move*, give*, gave, against, trade, for that, you asked
  regulatory_requirement: >-
    act, law, section, paragraph, rule*, requir*, must, approval, notif*, filing, fine, fines, void, code, official*,
    personal data, lawful*, tax
  drafting_error: sorry, apolog*, fix*, figure, reference, draft*, conform*, match*, term sheet, heads of terms, old
  client_instruction: client, board, ceo, cfo, management, want, wish, prefer*, decid*, decision, asked, please, policy
  tactical: later, mainly, only, candid*, between us, strateg*, negotiat*, position, push*, open*, ask for, hand, them

# Words that say nothing about a subject.
filler: >-
  a about above after again against all also am an and any are as at be because been before being between both but by
  can cannot could did do does each either else for from further had has have having he her here him his how i if in
  into is it its just may me might more most much must my neither no nor not now of off on once one only or other our
  out over own per please s same shall she should so some such t than that the their them then there these they this
  those through to too under until up upon us very was we were what when where whether which while who whom why will
  with within without would you your agreement clause section party parties client draft point make made take get go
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
  price for, price of, half way, half of that, half of the bargain, in return, in exchange, on the table, trade off,
  good will, in reserve, room to, buy time, at the moment, in light of, of course, as well, on the other hand,
  heads of terms, as long as, in case, at all costs, in order to, leave us, leave you, leave them, would leave
# Words of too many changes to tell them apart.
commonplace: half, year, month, week, day, per, cent, percent, eur, euro, pound, dollar, time, amount, right, written, company
# Words that come and go with a drafter's taste.
style: the, hereby, hereunder, hereof, herein, hereto, said, aforesaid
