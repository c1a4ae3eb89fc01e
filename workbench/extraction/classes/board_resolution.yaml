name: BOARD_RESOLUTION
about: minutes or a written resolution of a company's directors or members
titles: [board|directors'|director's|written|corporate|circular|shareholders'|shareholder resolution|resolutions,
         resolution|resolutions passed|adopted,
         resolution|resolutions ... board|director|directors|shareholders|members,
         minutes ... meeting|board|directors, board|meeting minutes, written consent,
         meeting of the (board) (of) directors, board|directors' meeting|decision|decisions,
         gesellschafterbeschluss|vorstandsbeschluss|aufsichtsratsbeschluss|umlaufbeschluss|geschäftsführerbeschluss|beiratsbeschluss,
         beschluss|beschlüsse der|des geschäftsführ~|gesellschafter~|vorstand~|aufsichtsrat~|verwaltungsrat~,
         protokoll|niederschrift ... ~sitzung|~versammlung,
         vorstandssitzung|aufsichtsratssitzung|gesellschafterversammlung|sitzungsprotokoll, قرار مجلس, محضر اجتماع,
         extract|copy ... resolution|resolutions|minutes,
         record|note|notes|proceedings ... meeting ... board|directors,
         decision|decisions|determination of the (sole) director|directors|board|manager|managers,
         action by ... consent, sole director's resolution|decision, secretary's certificate,
         beschlussprotokoll|ergebnisprotokoll|beschlussfassung, ~beschluss im umlaufverfahren, قرار الشركاء,
         board of directors ... meeting]
cues: [resolved, quorum, board of directors, directors, chair, present, apologies, board, decision, adopted, attend,
       approved, agree, passed, unanimous, meeting, resolution, beschlossen, beschließ, beschluss, einstimmig,
       anwesend, tagesordnung, beschlussfähig, teilnehmer, sitzung, vorsitz, angenommen, مجلس الإدارة, minutes,
       secretary, carried, motion, vote, in force, abstimmung, teilgenommen, entschuldigt, aufsichtsrat, vorstand,
       geschäftsführer]
letterhead: [minutes, protokoll, niederschrift]
needs: [resolv~, minutes, quorum, chair~, beschlossen, beschließ~, directors ... met|passed|decided|agreed, voted,
        motion]
fields:
  companyName:
    type: name
    about: the company whose board it is
    finder: subject
    cues: [company (name), name of (the) company, directors|board|shareholders|members|director of _,
           geschäftsführer~|geschäftsführung|vorstand~|aufsichtsrat~|gesellschafter~|verwaltungsrat~ der _,
           gesellschaft, firma, secretary of _, aufsichtsrat~|vorstand~|beirat~ ... der _]
  meetingDate:
    type: date
    finder: unlabelled
    about: the day of the meeting, or on which a written resolution was passed
    decisive: [date of (the) meeting, meeting date, held ... on|this (the) _, held (on) _,
               resolution|resolutions (was|were) passed|adopted (in) (writing) on _, ~sitzung|~versammlung ... vom|am _,
               am _ traten|fand|trat|hielten|haben]
    cues: [date (and) (time), dated, effective date, datum (und) (uhrzeit), tag, sitzungstag, met ... _,
           passed|adopted (on), effective (as) (of) _, التاريخ, held ... _, when, convened|assembled|sat ... _,
           took place ... _, meeting of|on _, zeit, termin, sitzungsdatum, fand ... am _, beschlossen am _,
           on the morning|afternoon|evening of _, board meeting _, meeting _]
    hints: [dated|effective|signed ... _, as of _, den _, vom|am _, on|this _]
    unless: [whereas, next, previous, last, minutes of the meeting held, nächste~, letzte~, to be, will be, shall be,
             notice, articles, paid, payable, einladung, geladen, report, letter, agreement]
  attendees: {type: names, optional: true, about: "those who were there, not those who sent apologies", finder: attendees}
  resolutionsPassed:
    type: texts
    about: each resolution that was passed, word for word; none that failed or was withdrawn
    finder: resolutions
