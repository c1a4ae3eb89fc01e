# The words by which a paper does its job: they tell its type where it has no title, or only a broad one.
# Case is ignored, * stands for the rest of a word, and .. for a few words of the same sentence.
en:
  engagement_agreement: [pleased to act, delighted to act, happy to act, glad to act, asking us to act,
    for instructing us, for instructing this firm, for choosing us, basis on which we will, terms on which we will,
    confirm our appointment, confirm your instructions, scope of our, our work will, we will not advise,
    responsible for your matter]
  fee_agreement: [agree .. fixed fee, agree .. hourly rate*, agree .. success fee, agree .. fee cap]
  checklist: [outstanding items, items outstanding, open items, still to do, to do before, things to do, action points,
    status responsible, responsible status, who when]
  internal_note: [call with, call from, call to, called the client, tel with, telephone attendance, attendance on,
    spoke to, spoke with, met with, met the client, saw client, saw the client, client rang, client called,
    left a message, voicemail, mins, time engaged, conflict search*, conflicts, no conflict*, open the file,
    handing over, while i am away, matter check, id seen, id checked, internally, do not mention, not for the client,
    for the file, taking over the file, to chase, will revert]
  deadline_note: [diarise*, diarize*, in the diary, diary entry, calendared, docketed, limitation expires,
    time .. expires on, last day for, last day to, deadline for, reply due, defence due, appeal due, response due,
    must be served .. no later than, must be filed .. by, must be served by, must be issued by, must be lodged by,
    reminder]
  client_memo: [your options, you asked us, you asked for, you have asked, we suggest, we recommend,
    our recommendation, our advice is, we advise you, what this means for you, note for the client, note to the client]
  research_memo: [court of appeal held, house of lords, supreme court held, the authorities, leading case,
    no authority, line of cases, ewca, ewhc, uksc, wlr, short answer, i have researched, asked to research, note on,
    memo on, memorandum on, under section, under regulation, under article, the test is, the test since, does .. apply,
    the cases, case law, it was held, the statute, on the authorities]
  legal_opinion: [i am asked to advise, we are asked to advise, instructing solicitors, are of the opinion,
    this opinion is given, in my opinion]
  due_diligence_report: [reviewed .. data room, review of .. data room, key findings, red flag*, our findings,
    legal review of, documents disclosed, documents reviewed, documents provided .. seller, issues for the buyer,
    title to the shares]
  statement_of_claim: [claimant claims, claimant seeks, plaintiff seeks, plaintiff alleges, plaintiff demands,
    claimants claim]
  statement_of_defense: [defendant denies, defendant admits, defendants deny, respondent denies, respondent resists,
    put to proof, put to strict proof, is denied that, claim should be dismissed]
  appeal_brief: [judge was wrong, judge erred, tribunal erred, court erred, permission to appeal, appeals against,
    appeal should be allowed]
  motion: [applies for, applies to, moves for, moves to, seeks an extension, seeks an order, seeks an adjournment]
  court_order: [it is ordered, it is hereby ordered, by consent it is, court orders]
  court_directive: [take notice that .. hearing, has been listed, is listed for, judge has directed,
    has been allocated]
  invoice: [total due, amount due, balance due, total payable, amount payable, please remit, our professional charges]
  power_of_attorney: [authori*e .. to sign, authori*e .. to act, authori*es .. to sign, authori*es .. to act,
    appoint* .. attorney, in my name]
  amendment_agreement: [agree to amend, agree to vary, agree to extend, is amended, is varied, is changed to,
    is extended to, otherwise remains, otherwise continues, other terms remain, other terms are unaffected,
    save as amended, save as varied, except as amended, in all other respects]
  employment_agreement: [employs the employee, shall employ, will employ, employment will begin,
    employment shall commence, continuous employment]
  managing_director_agreement: [serve as managing director, serve as chief executive, appoint* .. managing director,
    appoint* .. chief executive]
  external_expert_report: [on inspection, we inspected, i inspected, site visit on, samples were taken, were measured]
  other_annex: [forms part of the, is annexed to, is attached to the, referred to in clause, referred to in schedule]
  other_pleading: [joins issue, in reply to the defence, replies to the defence, appeal should be dismissed,
    skeleton argument]
  judgment: [this is my decision, this is my judgment, i find that, we find that, claim is dismissed,
    appeal is dismissed, appeal is allowed, judgment is entered]
  nda: [undertake .. keep .. secret, undertake .. keep .. confidential, shall keep .. confidential information,
    giving you confidential information, disclosing party]
  loan_agreement: [the borrower, agrees to lend, lends]
  license_agreement: [grants .. the licensee, licensor grants]
  lease_agreement: [the tenant, the lessee]
  share_purchase_agreement: [sell .. the shares, sale shares, entire issued share capital]
  data_processing_agreement: [the processor]
  commercial_register_extract: [incorporated on, company status, filing history, date of incorporation]
de:
  engagement_agreement: [übernehmen wir .. vertretung, übernehmen wir .. mandat, übernehmen .. beratung,
    dank* .. mandat*, dank* .. beauftragung, bestätigen .. mandat*, unser auftrag umfasst, gegenstand des mandats,
    gegenstand unserer beratung]
  fee_agreement: [anstelle der gesetzlichen, abweichend von den gesetzlichen, stundensatz .. vereinbart,
    pauschalhonorar .. vereinbart, zeithonorar]
  checklist: [noch zu erledigen, noch ausstehend, zu erledigen, offene punkte, fehlt noch]
  internal_note: [anruf, telefonat, tel. mit, tel mit, rückruf, rief an, ruft an, besprechung mit, gespräch mit,
    termin mit, rücksprache mit, mdt, mandant* informiert, mandant* teilt mit, kollision*, interessenkonflikt*,
    gericht neigt, urlaubsvertretung, übergabe an, nachfassen, zur akte, nicht an den mandanten, nur intern, neuanlage,
    akte anlegen]
  deadline_note: ["*frist läuft", "*frist endet", "*frist notiert", "*fristen notiert", vorfrist*, vf, fristablauf,
    fristende, fristenkalender, fristenbuch, im kalender, notiert, rotfrist, wv am, berufung bis, begründung bis,
    erwiderung bis, stellungnahme bis, einspruch bis, widerspruch bis, bitte eintragen, bitte notieren]
  client_memo: [wir raten, wir empfehlen, raten wir, empfehlen wir, unsere empfehlung, für die mandantin,
    für den mandanten, sie hatten .. gebeten, sie hatten .. gefragt, sie haben .. gefragt, ihre möglichkeiten,
    ihre entscheidung, für sie bedeute*]
  research_memo: [herrschende* meinung, einhellig*, ständige* rechtsprechung, nach der rechtsprechung,
    in der literatur, im schrifttum, höchstrichterlich*, umstritten, "ergebnis:", h.m, vermerk zur, vermerk zum,
    vermerk zu den, nach §, gemäß §, fraglich ist, zu prüfen war, rechtslage]
  legal_opinion: [rechtliche würdigung, gutachtenauftrag, gutachterlich*, zu begutachten]
  due_diligence_report: [unterlagen im datenraum, prüfung der zielgesellschaft, wesentliche* feststellungen, red flag*]
  statement_of_claim: [erhebe* .. klage, klagen wir, klage ich, wird klage erhoben]
  statement_of_defense: [klage abzuweisen, klageabweisung, klage ist abzuweisen, klage .. abweisen,
    auf die klage erwider*, erwider* .. auf die klage, bestelle* .. für .. beklagte*, vertretung de* beklagten]
  appeal_brief: [lege* .. berufung, berufung ein, begründe* .. berufung, eingelegte* berufung, eingelegte* revision,
    urteil .. abzuändern, urteil .. aufzuheben, unter abänderung, revision ein, beschwerde ein]
  motion: ["*frist .. zu verlängern", "*termin* .. zu verlegen", um fristverlängerung, akteneinsicht,
    ruhen des verfahrens, prozesskostenhilfe zu, kosten .. festzusetzen, im wege der einstweiligen,
    "*verfahren .. zu eröffnen"]
  court_order: [hat .. beschlossen, wird .. eröffnet, wird .. angeordnet, wird .. festgesetzt, soll beweis erhoben,
    vergleich zustande gekommen, wird .. festgestellt, wird .. zurückgewiesen]
  court_directive: [auf anordnung, auf richterliche anordnung, wird termin .. bestimmt, termin .. wird .. bestimmt,
    wird aufgegeben, erhalten .. gelegenheit, werden .. geladen, justizbeschäftigte*, justizangestellte*]
  hearing_minutes: ["anwesend:", "gegenwärtig:", bei aufruf, erschienen für, erscheinen für, verhandeln zur sache]
  invoice: [zahlbar bis, zahlbar innerhalb, zahlbar sofort, zahlbar ohne, berechnen wir, stellen .. in rechnung,
    rechnungsbetrag, erlauben .. zu berechnen, geschäftsgebühr, verfahrensgebühr]
  power_of_attorney: [bevollmächtige*, "*vollmacht .. erteilt", erteil* .. *vollmacht]
  amendment_agreement: [wird .. geändert, werden .. geändert, wird .. neu gefasst, übrigen bestimmungen bleiben,
    übrigen regelungen bleiben, gilt .. unverändert fort, gilt .. unverändert weiter, im übrigen .. unverändert,
    ergänzung zu* .. *vertrag*, ergänzung zu* *vertrag*, bleibt .. beim alten]
  employment_agreement: [wird .. eingestellt, arbeitsverhältnis beginnt]
  managing_director_agreement: [geschäftsführer* vertritt, geschäftsführer* führt, geschäftsführer* .. bestellt,
    bestellung zu* geschäftsführer*]
  external_expert_report: [bei der begehung, beim ortstermin, wurden .. gemessen, proben .. entnommen,
    öffentlich bestellte*]
  other_annex: [ist bestandteil des, ist anlage zu*, technische und organisatorische maßnahmen]
  other_pleading: [auf die klageerwiderung, replizier*, duplizier*, berufung zurückzuweisen,
    zum schriftsatz .. stellung, ergänzend vor]
  judgment: [für recht erkannt]
  nda: [verpflichte* .. geheim zu halten, verpflichte* .. vertraulich zu behandeln]
  loan_agreement: [gewährt .. darlehen, darlehensnehmer*, kreditnehmer*]
  license_agreement: [lizenznehmer*]
  lease_agreement: [vermietet, verpachtet, anmietung]
  share_purchase_agreement: [verkauft .. geschäftsanteil*, verkauft .. aktien]
  data_processing_agreement: [auftragsverarbeiter*]
