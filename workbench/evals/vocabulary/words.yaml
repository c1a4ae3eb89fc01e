# `empty`: words that tell no clause from another. `turning`: small words that change the sense.
# `concluding`: marks a sentence as the writer's own conclusion, which an instruction must not hint at.
en:
  units: {month: months month, year: years year, week: weeks week, day: days day, hour: hours hour,
    percent: per_cent percent %, times: times, area: sq_m square_metres square_feet sq_ft}
  qualifiers: business working calendar clear further consecutive
  pointers: clause clauses section sections schedule annex appendix exhibit paragraph article no number page part
  empty: party parties agreement under each either other within after before only unless same given made make
    including otherwise case respect above below between against further more less until during have been
  turning: not no only never neither nor without
  concluding: therefore accordingly consequently recommend advise conclude conclusion opinion view likely unlikely
  signing: signed signature executed witness sincerely faithfully regards
de:
  units: {month: monaten monate monats monat, year: jahren jahre jahres jahr, week: wochen woche,
    day: arbeitstagen arbeitstage werktagen werktage werktag kalendertagen tagen tage tag, hour: stunden stunde,
    percent: prozentpunkten prozent v._h., area: m² qm quadratmeter}
  qualifiers: weitere weiteren volle vollen
  pointers: § §§ abs absatz ziffer ziff nr anlage anhang art artikel satz s seite rn hrb hra az
  empty: partei parteien vertrag vertrags vertrages gemäß sowie jeweils soweit sofern innerhalb wegen ohne weiter
    bereits jedoch zwischen gegen übrigen ihrer seiner frau herr herrn kann
  turning: nicht kein keine keinen nur nie weder ohne
  concluding: daher deshalb somit folglich mithin empfehle empfehlen rate raten halte halten ergebnis erachtens
  signing: unterschrift unterschriften rechtsanwalt rechtsanwältin grüßen geschäftsführer geschäftsführerin
any:
  authority: '(?:§§?|Art\.) ?\d+[a-z]?(?: (?:Abs\.|Satz|S\.|Nr\.) ?\d+)* [A-Z][A-Za-z]{0,8}[A-Z]\b|\b(?:[A-Z][a-z]+ (?:and |of )?){1,6}(?:Act|Regulations) \d{4}'
