# How German-speaking lawyers explain a change. reasons.en.yaml describes the sections.

speech:
  cause: >-
    weil, denn, da die, da der, da das, da wir, da sie, da es, da er, da ein*, da unser*, da ihr*, da sonst, deshalb,
    daher, darum, deswegen, sonst, andernfalls, anderenfalls, ansonsten .. würde*, damit, um .. zu, zumal, nämlich,
    wegen, aufgrund, auf grund, angesichts, im hinblick, mit blick, mit rücksicht, hintergrund, grund, aus .. gründen,
    zur vermeidung, zum schutz, zur absicherung, sodass, so dass, schließlich, zu lang*, zu kurz*, zu hoch, zu niedrig,
    zu weit, zu eng, zu unbestimmt, infolge, mangels
  argument: >-
    würde*, wäre*, könnte*, müsste*, hätte*, stünde*, bliebe*, ginge*, käme*, liefe*, dürfte*, muss, müssen,
    kann .. nicht, können .. nicht, darf, dürfen, niemand, ohne, wenn, falls, sobald, solange, nur, braucht, benötigt,
    unangemessen, unzumutbar, überzogen, reicht, genügt
  announcement: >-
    geändert, angepasst, ergänzt, eingefügt, gestrichen, aufgenommen, überarbeitet, umformuliert, aktualisiert,
    verlängert, verkürzt, erhöht, gesenkt, reduziert, ersetzt, verschoben, herausgenommen, neu gefasst, nachgezogen,
    lautet jetzt, lautet nun, heißt es jetzt, heißt es nun, finden sie, neu ist, werde .. ändern, bitte .. ändern,
    bitte .. streichen, bitte .. ergänzen, nehme .. auf, zurück
  housekeeping: >-
    anbei, anliegend, beigefügt, im anhang, in der anlage, als anlage, übersende*, sende*, schicke*, erhalten sie,
    sie erhalten, unten, siehe, vgl, dank*, grüße*, gruß, geehrte*, liebe, lieber, hallo, guten tag, guten morgen,
    rückfrage*, rückmeldung, melde*, rufen sie, rufe .. an, telefon*, termin*, erreichbar, urlaub, abwesend, verreist,
    wochenende, unsere rechnung, die rechnung, bitte .. prüfen, noch .. prüfen, wird geprüft, prüfe, geprüft,
    bitte .. bestätigen, zu klären, klären, kläre, abstimmen, abgestimmt, besprochen, besprechen, rücksprache,
    noch offen, offen, folgt, folgen, vorbehalt*, einverstanden, in ordnung, ok, erledigt, akzeptiert, passt,
    zur kenntnis, keine einwände, keine bedenken, freigabe, freigegeben, reinfassung, lesefassung, änderungsmodus,
    vergleichsfassung, formatierung, nummerierung, zur unterschrift, unterschriftsfassung, unterzeichnung .. am,
    nächste* woche, diese* woche, morgen, selbsterklärend, erklär* sich, im übrigen, der rest, alles andere,
    übrigen änderungen, wiedervorlage, entschuldig*, gegenlesen, ansehen, anschauen,
    mündlich, sprechen, vor .. versand, verständnis, ausfertig*
  turn: >-
    außerdem, ferner, zudem, weiterhin, weiter, darüber hinaus, zweitens, drittens, schließlich, zuletzt, des weiteren,
    daneben, ebenso, zum ausgleich, im gegenzug, dafür, hinsichtlich, bezüglich, was .. betrifft, was .. angeht,
    zum anderen, übrigens
  added: neue* klausel, neue* regelung, neue* absatz, neue* paragraph*, eingefügt, ergänz*, aufgenommen, aufnehmen, nehme .. auf
  removed: gestrichen, streich*, entfällt, entfallen, verzicht*, herausgenommen, heraus, raus, fallen .. lassen, fällt weg
  raised: mehr, weitere*, zusätzlich*, länger*, höher*, erhöh*, anheb*, angehoben, aufstock*, leg* .. zu, drauf, verdoppel*
  lowered: weniger, kürzer*, niedriger*, senk*, gesenkt, reduzier*, herunter*, runter*, halbier*, verkürz*, zu lang*, zu hoch
  restored: zurück*, wieder, wiederhergestellt, der alten, dem alten, zum alten, die alte, den alten, bisherig*, wie bisher, wie gehabt, ursprünglich*, rückgängig

strong:
  legal_risk: >-
    *risiko*, *risiken, riskant, riskier*, gefahr*, droh*, angreifbar, durchsetzbar, *gericht, *gerichte, gerichten,
    rechtsprechung, bgh, bag, olg, hält .. nicht stand, hielte, standhalten, inhaltskontrolle, agb*, ungeschützt,
    schutzlos, wertlos, ins leere, leer laufen, liefe, *streit, *streitigkeit*, unkalkulierbar, kalkulier*,
    beweis*, versicherer, insolvenz*, könnte .. kündigen, persönlich .. haft*, haftete, stünde, säße, bliebe .. sitzen,
    unklar*, lücke
  market_standard: >-
    *üblich*, markt*, *standard*, gängig*, branche*, usus, die regel, in der regel, regelfall, verbreitet, gang und gäbe,
    vergleichbar*, dieser größe*, größenordnung, sehen wir, kennen wir, überall, niemand, kein mensch, heutzutage,
    gebräuchlich*, normal*, landläufig, praxis, durchschnitt*, jeder andere, die meisten, gepflogenheit*
  negotiation_concession: >-
    im gegenzug, gegenleistung, zum ausgleich, als ausgleich, entgegenkommen*, entgegenzukommen, entgegengekommen,
    komm* .. entgegen, entgegen, kompromiss*, zugeständnis*, in der mitte, halbem weg*, mittelweg, nachgeb*,
    nachgegeben, geben .. nach, gibt .. nach, paket*lösung, gesamtpaket, im paket, tausch*, kulanz*, dafür .. verzicht*,
    dafür .. akzeptier*, verzicht* .. dafür, preis dafür, preis für, wenn ihre mandant*, wenn sie dafür, sofern sie,
    leben können, können .. leben, bereit, um .. abschluss, einigung, geeinigt, des .. friedens, guten willen*, zugestanden
  regulatory_requirement: >-
    *gesetz, *gesetzes, gesetzlich*, gesetzgeber*, *verordnung, richtlinie, zwingend*, vorgeschrieben, schreibt .. vor,
    vorschrift*, *behörde*, *aufsicht, aufsichts*, bafin, *kartellamt, kartellrecht*, finanzamt, *genehmigung,
    genehmigungs*, auflage*, dsgvo, bdsg, gwb, gwg, kwg, awg, awv, milog, arbzg, burlg, aktg, gmbhg, sgb, estg, ustg,
    untersag*, verbiet*, verboten, unzulässig, nicht zulässig, nicht erlaubt, lässt .. nicht zu, bußgeld*,
    ordnungswidrig*, *meldepflicht*, anzeigepflicht*, formvorschrift*, *beurkund*, regulator*, sanktion*,
    rentenversicherung, sozialversicherung*, registergericht, mindestlohn*, unabdingbar
  drafting_error: >-
    *fehler, *fehlers, fehlerhaft*, zahlendreher, versehen*, irrtüm*, irrtum, vertippt, verschrieben, verrutscht,
    falsch*, korrigier*, korrektur*, berichtig*, redaktionell*, stehen geblieben, stehengeblieben, überbleibsel,
    aus .. *vorlage, aus .. *muster, stamm* noch, aus .. übernommen, alten muster, kopiert, *verweis, verweisung, übersehen,
    vergessen, verwechs*, vertauscht, muss .. heißen, müsste .. heißen, richtig ist, gemeint, fehlte, widersprüchlich*,
    widersprach, hineingeraten, eingeschlichen, gibt es nicht, lapsus
  client_instruction: >-
    *weisung*, angewiesen, aufgegeben, vorgabe*, auf wunsch, wunsch, wünscht, möchte, besteht .. auf, besteht darauf,
    bestehen .. auf, legt .. wert, mandant* will, mandant* verlangt, mandant* hat .. entschieden, hat uns gebeten,
    bat uns, ausdrücklich, beschlossen, konzernrichtlinie*, konzernvorgabe*, hauspolitik, gegen unseren rat,
    entgegen unserem rat, nicht verhandelbar, unterschreibt .. nicht, von der mandant*, vom mandant*, beauftragt, will
  tactical: >-
    takti*, verhandlungstakt*, verhandlungsmasse, verhandlungsspielraum, verhandlungsposition, spielraum, druck*,
    hebel, faustpfand, pfand, tauschobjekt, tauschmasse, in der hinterhand, in der hand, in reserve, maximalforderung,
    ausgangsposition, einstieg*, anker, testen, ausloten, versuchsballon, signal*, bluff*, ablenk*, bewusst,
    absichtlich, vorerst, zunächst, zeit .. gewinnen, nächste* runde, später .. aufgeben, später .. nachgeben,
    später .. fallen, später .. opfern, später .. hergeben, opfern, hergeben, etwas zum, auf den tisch, auf dem tisch,
    hoch .. angesetzt, pokern, rechne* nicht damit, luft, ungefragt,
    einen erfolg, einem erfolg, erfolgserlebnis, gesicht .. wahren, köder, nebelkerze*, damit .. gegenseite,
    nicht .. anrühr*, rührt .. nicht, in ruhe, schlafende hunde, hoch einsteigen, herunterhandeln, runterhandeln
weak:
  legal_risk: >-
    *haftung*, haft*, schaden*, schäden, anspr*, schutz*, unwirksam*, nichtig*, sonst, andernfalls, ohne, würde*, wäre*,
    könnte*, müsste*, verlier*, verlust*, klage*, unbegrenzt, obergrenze, absicher*
  market_standard: regelmäßig, meist*, häufig, gewöhnlich, allgemein, erfahrung*, angemessen, heute, jede*, immer
  negotiation_concession: dafür, akzeptier*, angebot*, biete*, verzicht*, einig*, vorschlag, gegenseite, drauf, gibt, geben
  regulatory_requirement: >-
    §, bgb, hgb, art, artikel, verlangt, erforder*, pflicht*, muss, nichtig*, unwirksam*, steuer*, amt, recht,
    mindest*
  drafting_error: entschuldig*, vorlage, muster, zahl, richtig*, klarstell*, stand, term sheet, alt*
  client_instruction: mandant*, vorstand, beirat, aufsichtsrat, geschäftsführung, gesellschafter*, bitte, entschied*, wichtig
  tactical: später, nur, unter uns, strateg*, verhandl*, forder*, gegenseite, runde, erst einmal, erstmal

filler: >-
  ab aber alle allem allen aller alles als also am an andere anderen auch auf aus bei beim bin bis bitte da dabei dafur
  damit dann darauf das dass dem den denn der deren des dessen die dies diese diesem diesen dieser dieses doch dort du
  durch ein eine einem einen einer eines er es etwas fur gegen habe haben hat hatte hier ich ihm ihn ihnen ihr ihre
  ihrem ihren ihrer im in ins ist ja jede jeden jeder jedoch kann kein keine keinen konnen man mehr mein meine mich mir
  mit muss nach nicht noch nun nur ob oder ohne schon sehr sein seine seinen seiner sich sie sind so soll sowie uber um
  und uns unser unsere unserer unter vom von vor war ware was weil wenn werde werden wie wir wird wurde zu zum zur zwar
  vertrag vertrags vertrages klausel partei parteien mandantin mandant entwurf herr herrn frau punkt abs
abbreviations: >-
  abs nr ziff art s lit z.b u.a d.h i.s.d i.v.m i.h.v bzw ggf vgl gem ca inkl zzgl evtl sog str hr fr dr prof mio mrd
  tsd rn az urt v usw bzgl insb max mind z b u a d h
clause_words: §, ziffer, ziff, paragraph, paragraf, klausel, abschnitt, artikel, nr, abs, absatz
draft_legends: entwurf, entwurfsstand, stand, fassung, unterschriftsfassung, endfassung
figures:
  3 month: "*quartal*, vierteljahr*"
  6 month: halbe* jahr*, halbjahr*
  18 month: anderthalb jahr*, eineinhalb jahr*
  30 day: einen monat, einem monat
  10 percent: zehntel
  20 percent: fünftel
  25 percent: viertel
  50 percent: hälfte, hälftig*
idioms: >-
  preis dafür, im gegenzug, zum ausgleich, in der regel, auf dem tisch, auf den tisch, vor gericht, mit sicherheit,
  zur sicherheit, in der hand, zu recht, in kauf, auf dauer
commonplace: jahr, monat, woch, tag, prozent, zeit, betrag, recht, hoh, gesellschaft
style: hiermit
