# How German-speaking lawyers explain a change. reasons.en.yaml describes the sections.

speech:
  cause: >-
    weil, denn, da die, da der, da das, da wir, da sie, da es, da er, da ein*, da unser*, da ihr*, da sonst, deshalb,
    daher, darum, deswegen, sonst, andernfalls, anderenfalls, ansonsten .. würde*, damit, um .. zu, zumal, nämlich,
    wegen, aufgrund, auf grund, angesichts, im hinblick, mit blick, mit rücksicht, hintergrund, grund, aus .. gründen,
    zur vermeidung, zum schutz, zur absicherung, sodass, so dass, schließlich, zu lang*, zu kurz*, zu hoch,
    zu niedrig, zu weit, zu eng, zu unbestimmt, infolge, mangels, nachdem, wo doch, ohnehin, sowieso, insofern,
    dann kann, dann könnte, dann wäre, und dann, anders
  argument: >-
    würde*, wäre*, könnte*, müsste*, hätte*, stünde*, bliebe*, ginge*, käme*, liefe*, dürfte*, muss, müssen,
    kann .. nicht, können .. nicht, darf, dürfen, niemand, ohne, wenn, falls, sobald, solange, nur, braucht, benötigt,
    unangemessen, unzumutbar, überzogen, reicht, genügt, verlöre*, säße*, fiele*, bekäme*, ließe*, träfe*, trüge*,
    läge*, hinge*, erlaubt, kaum
  announcement: >-
    geändert, angepasst, ergänzt, eingefügt, gestrichen, aufgenommen, überarbeitet, umformuliert, aktualisiert,
    verlängert, verkürzt, erhöht, gesenkt, reduziert, ersetzt, verschoben, herausgenommen, neu gefasst, nachgezogen,
    lautet jetzt, lautet nun, heißt es jetzt, heißt es nun, finden sie, neu ist, werde .. ändern, bitte .. ändern,
    bitte .. streichen, bitte .. ergänzen, nehme .. auf, zurück, eingetragen, eingesetzt, eingearbeitet, geglättet,
    heraufgesetzt, herabgesetzt, angehoben, umgestellt, erweitert, gekürzt
  housekeeping: >-
    anbei, anliegend, beigefügt, im anhang, in der anlage, als anlage, übersende*, sende*, schicke*, erhalten sie,
    sie erhalten, unten, siehe, vgl, dank*, grüße*, gruß, geehrte*, liebe, lieber, hallo, guten tag, guten morgen,
    rückfrage*, rückmeldung, melde*, rufen sie, rufe .. an, telefon*, erreichbar, urlaub, abwesend, verreist,
    wochenende, unsere rechnung, die rechnung, bitte .. prüfen, noch .. prüfen, wird geprüft, prüfe, geprüft,
    bitte .. bestätigen, zu klären, klären, kläre, abstimmen, abgestimmt, besprochen, besprechen, rücksprache,
    noch offen, folgt, vorbehalt*, einverstanden, in ordnung, ok, ist erledigt, sind erledigt, akzeptiert, passt,
    zur kenntnis, keine einwände, keine bedenken, freigabe, freigegeben, reinfassung, lesefassung, vergleichsfassung,
    formatierung, nummerierung, zur unterschrift, unterschriftsfassung, unterzeichnung .. am, nächste* woche,
    diese* woche, selbsterklärend, erklär* sich, im übrigen, der rest, alles andere, übrigen änderungen,
    wiedervorlage, entschuldig*, gegenlesen, ansehen, anschauen, mündlich, sprechen, vor .. versand, verständnis,
    ausfertig*, ist offen, bleibt offen, ein* termin, zum termin, terminvorschl*, bis morgen, wissen .. ob,
    lassen sie mich, reden wir, wir .. reden, wie vereinbart, zur information, eckige* klammer*, platzhalter,
    nachreich*, reiche .. nach, nachgeliefert, liegt noch, zur prüfung, schaue, prüft .. gerade, prüft .. noch,
    unser zeichen, ihr zeichen, ist eingegangen
  aside: >-
    bin ich .. erreichbar, ich bin .. erreichbar, bin .. im urlaub, bin .. unterwegs, bin .. verreist, ist verreist,
    verreist ist, bin .. außer haus, bin .. bei gericht, war .. im urlaub, späte antwort, späte rückmeldung,
    entschuldigen sie .. verzögerung, für ihre geduld, *termin .. verschieben, *termin .. verlegen,
    telefonat .. verschieben, kanzlei .. geschlossen, sonst kann .. raus, sonst .. einverstanden, sonst passt,
    ansonsten .. einverstanden, ansonsten passt, überlasse ich ihnen, würden gern* .. unterschreiben,
    würde gern* .. unterschreiben, viel trennt uns, nicht mehr weit auseinander, fast am ziel, auf der zielgeraden
  exchange: im gegenzug, zum ausgleich, als ausgleich, als gegenleistung, im tausch, dafür wird, dafür bleibt, dafür erhält
  turn: >-
    außerdem, ferner, zudem, weiterhin, weiter, darüber hinaus, zweitens, drittens, schließlich, zuletzt, des weiteren,
    daneben, ebenso, zum ausgleich, im gegenzug, dafür, hinsichtlich, bezüglich, was .. betrifft, was .. angeht,
    zum anderen, übrigens
  added: >-
    neue* klausel, neue* regelung, neue* absatz, neue* paragraph*, eingefügt, ergänz*, aufgenommen, aufnehmen,
    nehme .. auf
  removed: >-
    gestrichen, streich*, entfällt, entfallen, verzicht*, herausgenommen, heraus, raus, fallen .. lassen, fällt weg
  raised: >-
    mehr, weitere*, zusätzlich*, länger*, höher*, erhöh*, anheb*, angehoben, aufstock*, leg* .. zu, drauf, verdoppel*
  lowered: >-
    weniger, kürzer*, niedriger*, senk*, gesenkt, reduzier*, herunter*, runter*, halbier*, verkürz*, zu lang*, zu hoch
  restored: >-
    zurück*, wieder, wiederhergestellt, der alten, dem alten, zum alten, die alte, den alten, bisherig*, wie bisher,
    wie gehabt, ursprünglich*, rückgängig

strong:
  legal_risk: >-
    *risiko*, *risiken, riskant, riskier*, gefahr*, droh*, angreifbar, durchsetzbar, rechtsprechung, bgh, bag, olg,
    hält .. nicht stand, hielte, standhalten, inhaltskontrolle, agb*, ungeschützt, schutzlos, wertlos, ins leere,
    leer laufen, liefe, *streit, *streitigkeit*, unkalkulierbar, kalkulier*, beweis*, versicherer, insolvenz*,
    könnte .. kündigen, persönlich .. haft*, haftete, stünde, säße, bliebe .. sitzen, unklar*, lücke, vor gericht,
    kein* gericht, die gerichte, den gerichten, ein gericht, verlöre*, verliert, verlieren, intransparent*,
    überraschend*, unangemessen*, benachteilig*, kippt, kippen, nachforder*, würde .. einstehen, müsste .. einstehen,
    müsste .. zahlen, ginge leer, leer aus*, existenz*, ruin*, privatvermögen*, sittenwidrig*, hinfällig,
    fällt .. durch, verwirft, kassiert, vertragsbrüchig, in vorleistung, verlustgeschäft*, pleite, bekämen .. nichts,
    bekäme .. nichts, sitzen bleiben, sitzen .. auf, am ende .. da, in die röhre, ausgeliefert, nichts in der hand,
    keine handhabe, das nachsehen, zahlen sie .. nach, nachzahl*, teuer zu stehen, wäre .. erledigt, arbeitsgericht*
  market_standard: >-
    *üblich*, markt*, *standard*, gängig*, branche*, usus, die regel, in der regel, regelfall, verbreitet,
    gang und gäbe, vergleichbar*, dieser größe*, größenordnung, sehen wir, kennen wir, überall, kein mensch,
    heutzutage, gebräuchlich*, landläufig, durchschnitt*, jeder andere, die meisten, gepflogenheit*, kaum noch,
    seit jeher, hierzulande, landesüblich, in der praxis, normalerweise, ist normal, niemand mehr,
    unterschreibt .. niemand, macht .. niemand, alle anderen, bei anderen, sonst auch, fast immer, so gut wie,
    kennt man, kennt kein*, gesehen habe, noch nie, selten, allgemein anerkannt, durchgesetzt, eingebürgert,
    etabliert, schnitt, durchweg, durchgängig, allerorten, flächendeckend, zahlt .. kein*, zahlt .. niemand,
    gibt .. niemand, gibt .. kein anderer, akzeptiert .. kein*, akzeptiert .. niemand, bekommt man, bekommt .. jede*,
    findet man, findet sich in, steht in jedem, in jedem .. *vertrag, gehört .. dazu, gehört zum, selbstverständlich*,
    ortsüblich*, klassisch*, typisch*, handhab*, gehandhabt, macht jeder, machen alle, nirgends, nirgendwo,
    kenne ich .. nicht, nicht untergekommen, aus dem rahmen, im rahmen dessen, wettbewerber .. bieten,
    konkurrenz .. bietet, praktisch jede*, fast jede*, nahezu jede*, dieser art, jede .. bank, jeder .. vermieter,
    jeder .. anbieter, jeder .. käufer, geht .. niemand
  negotiation_concession: >-
    im gegenzug, gegenleistung, zum ausgleich, als ausgleich, entgegenkommen*, entgegenzukommen, entgegengekommen,
    komm* .. entgegen, kompromiss*, zugeständnis*, in der mitte, halbem weg*, mittelweg, nachgeb*, nachgegeben,
    geben .. nach, gibt .. nach, paket*lösung, gesamtpaket, im paket, tausch*, kulanz*, dafür .. verzicht*,
    dafür .. akzeptier*, verzicht* .. dafür, preis dafür, preis für, wenn ihre mandant*, wenn sie dafür, sofern sie,
    leben können, können .. leben, um .. abschluss, einigung, geeinigt, des .. friedens, guten willen*, zugestanden,
    ist bereit, sind bereit, dafür muss, dafür darf, dafür bekomm*, dafür erhält, dafür erhalten, dafür gibt,
    dafür geben, dafür lässt, dafür lassen, dafür bleibt, dafür übern*, dafür zahlt, darf dafür, erhält dafür,
    bekommt dafür, und dafür, im austausch, wenn sie .. dafür, treffen uns, getroffen .. mitte, eingelenkt,
    lenkt .. ein, schluck*, handschlag, kröte, ausgehandelt, erkauft, zug um zug, nachdem .. verzicht*,
    nachdem .. übern*, nachdem .. akzeptier*, nachdem .. fallen, nachdem .. zugestimmt, nachdem ihr*, nachdem sie,
    weil ihre mandant*, da ihre mandant*, weil ihr mandant, da ihr mandant, lässt .. nach, lassen .. nach, obendrauf,
    oben drauf, legt .. drauf, legen .. drauf, soll er haben, soll sie haben, sollen sie haben, können sie haben,
    vom tisch, wenn damit, sofern damit, dafür wird, dafür werden, dafür entfällt, dafür fällt, dafür kommt,
    dafür geht, dafür nimmt, dafür trägt, gibt .. auf, geben .. auf, verständigt, sich verständig*, zähneknirschend,
    schweren herzens, beweg* .. sich, bewegt haben, abrücken, rückt .. ab, rücken .. ab, ihnen zuliebe,
    teil der einigung, teil des pakets, abgemacht, hälftig .. teilen, differenz .. teilen, gegengeschäft*,
    gibt .. her, ausgleich dafür, ausgleich für, nun doch
  regulatory_requirement: >-
    *gesetz, *gesetzes, gesetzlich*, gesetzgeber*, *verordnung, richtlinie, zwingend*, vorgeschrieben,
    schreibt .. vor, vorschrift*, *behörde*, *aufsicht, aufsichts*, bafin, *kartellamt, kartellrecht*, finanzamt,
    *genehmigung, genehmigungs*, dsgvo, bdsg, gwb, gwg, kwg, awg, awv, milog, arbzg, burlg, aktg, gmbhg, sgb, estg,
    ustg, untersag*, verbiet*, verboten, unzulässig, nicht zulässig, nicht erlaubt, lässt .. nicht zu, bußgeld*,
    ordnungswidrig*, *meldepflicht*, anzeigepflicht*, formvorschrift*, *beurkund*, regulator*, rentenversicherung,
    sozialversicherung*, registergericht, mindestlohn*, unabdingbar, sanktionsrecht*, auflage, auflagen, anmeldung,
    anmeldepflicht*, vollzugsverbot*, darf nicht, dürfen nicht, § .. lässt, § .. verlangt, § .. erlaubt, nach §,
    gemäß §, strafbar*, kernbeschränkung*, freistellungsverordnung, kammer*, berufsordnung*, bauordnung*,
    brandschutz*, denkmalschutz*, tarifvertrag*, finanzverwaltung, gvo, *vo, darf .. nicht mehr, dürfen .. nicht mehr,
    darf .. nicht abgewichen, nicht abgewichen, § .. gibt .. her, gibt § .. nicht her, § .. schreibt, § .. sieht,
    § .. bgb .. nicht, rechtlich nicht, von rechts wegen, rechtswidrig*, illegal, europarecht*, unionsrecht*, brüssel,
    eu recht, bauamt, gewerbeaufsicht, ordnungsamt, gesundheitsamt, grundbuchamt, zoll, bafa, netzagentur,
    berufsgenossenschaft*, tüv, erlaubnispflicht*, zulassungspflicht*, gesetzes wegen
  drafting_error: >-
    *fehler, *fehlers, fehlerhaft*, zahlendreher, versehen*, irrtüm*, irrtum, vertippt, verschrieben, verrutscht,
    korrigier*, korrektur*, berichtig*, redaktionell*, stehen geblieben, stehengeblieben, überbleibsel,
    aus .. *vorlage, aus .. *muster, stamm* noch, aus .. übernommen, alten muster, kopiert, verweisung, übersehen,
    vergessen, verwechs*, vertauscht, muss .. heißen, müsste .. heißen, richtig ist, fehlte, widersprüchlich*,
    widersprach, hineingeraten, eingeschlichen, gibt es nicht, lapsus, querverweis*, der verweis, falsch, falsche*,
    war gemeint, gemeint ist, gemeint war, durcheinander*, verdreht, eine null, komma*, veraltet*, nicht nachgezogen,
    nicht angepasst, früheren fassung, vorfassung, anderen mandat, anderen vertrag, stimmt* nicht, passt* nicht,
    verloren gegangen, herausgefallen, weggefallen, panne, geirrt, vertan, verrechnet, verzählt, verlesen, verguckt,
    tippfehler, fehlerteufel, falsch herum, andersherum, umgekehrt .. gemeint, haben wir gar nicht, gibt es gar nicht,
    gibt es .. keine* anlage, existiert nicht, doppelt drin, doppelt geregelt, steht doppelt, relikt, altlast aus,
    rest aus, übrig geblieben, übriggeblieben, hineinkopiert, reinkopiert, mitgeschleppt, durchgerutscht,
    untergegangen, nicht aktualisiert, geht nicht auf, ergibt .. nicht, sollte .. heißen, soll .. heißen
  client_instruction: >-
    *weisung*, angewiesen, aufgegeben, vorgabe*, auf wunsch, wunsch, wünscht, möchte, besteht .. auf, besteht darauf,
    bestehen .. auf, legt .. wert, mandant* will, mandant* verlangt, mandant* hat .. entschieden, hat uns gebeten,
    bat uns, konzernrichtlinie*, konzernvorgabe*, hauspolitik, gegen unseren rat, entgegen unserem rat,
    nicht verhandelbar, unterschreibt .. nicht, von der mandant*, vom mandant*, beauftragt, sie will, er will,
    will sie, will er, will .. nicht, will .. unbedingt, will .. keinesfalls, ausdrücklich .. gewünscht,
    ausdrücklich .. gebeten, hat beschlossen, hat entschieden, hat mir .. gesagt, hat uns .. gesagt, zur bedingung,
    herzensanliegen, aus prinzip, nicht in frage, nicht infrage, zentrale
  tactical: >-
    takti*, verhandlungstakt*, verhandlungsmasse, verhandlungsspielraum, verhandlungsposition, faustpfand,
    tauschobjekt, tauschmasse, in der hinterhand, in reserve, maximalforderung, ausgangsposition, ausloten,
    versuchsballon, bluff*, ablenk*, bewusst, absichtlich, zeit .. gewinnen, nächste* runde, später .. aufgeben,
    später .. nachgeben, später .. fallen, später .. opfern, später .. hergeben, opfern, hergeben, etwas zum,
    auf den tisch, auf dem tisch, hoch .. angesetzt, pokern, rechne* nicht damit, einen erfolg, einem erfolg,
    erfolgserlebnis, gesicht .. wahren, köder, nebelkerze*, damit .. gegenseite, schlafende hunde, hoch einsteigen,
    herunterhandeln, runterhandeln, unter druck, druck .. machen, druck .. aufbau*, druckmittel*, als hebel,
    einen hebel, luft nach, als einstieg, als pfand, spielraum .. haben, ein signal, etwas in der hand, als anker,
    etwas anzubieten, anzubieten haben, unter uns, bevor .. fragt, bevor .. fragen, milde stimmen, wohlwollen*,
    brauchen wir .. nicht, nicht ernst, schachzug, manöver, vorbauen, zuvorkommen, hinhalten, eintausch*,
    nur hineingeschrieben, nur hinein, nur aufgenommen .. um, nur .. drin, als .. sieg, seinen sieg, ihren sieg,
    als erfolg verkaufen, erfolg .. vorweisen, erfolg .. verbuchen, ans maximum, erst einmal .. hoch,
    erst einmal .. maximum, zu hoch .. an, zum streichen, streichposten, zum nachgeben, zum abgeben, pro forma,
    zum schein, optik, trumpf*, karten .. legen, aufheben .. für, heben .. auf .. später, an den tisch,
    aus der reserve, tempo .. machen, mürbe, stimmt .. milde, kostet .. wenig, kostet uns nichts, schenken wir
weak:
  legal_risk: >-
    *haftung*, haft*, schaden*, schäden, anspr*, schutz*, unwirksam*, nichtig*, sonst, andernfalls, ohne, würde*,
    wäre*, könnte*, müsste*, verlier*, verlust*, klage*, unbegrenzt, obergrenze, absicher*
  market_standard: >-
    regelmäßig, meist*, häufig, gewöhnlich, allgemein, erfahrung*, angemessen, heute, immer, niemand, praxis, normal*
  negotiation_concession: >-
    dafür, akzeptier*, angebot*, biete*, verzicht*, einig*, vorschlag, gegenseite, drauf, bereit, entgegen
  regulatory_requirement: >-
    §, bgb, hgb, art, artikel, verlangt, erforder*, pflicht*, muss, nichtig*, unwirksam*, steuer*, amt, recht,
    mindest*
  drafting_error: >-
    entschuldig*, vorlage, muster, zahl, richtig*, klarstell*, term sheet, verweis*
  client_instruction: >-
    vorstand, beirat, aufsichtsrat, geschäftsführung, gesellschafter*, entschied*, wichtig, will, ausdrücklich, wollen
  tactical: >-
    später, unter uns, strateg*, verhandl*, forder*, gegenseite, runde, erst einmal, erstmal, zunächst, vorerst,
    spielraum, damit wir

filler: >-
  ab aber alle allem allen aller alles als also am an andere anderen auch auf aus bei beim bin bis bitte da dabei dafur
  damit dann darauf das dass dem den denn der deren des dessen die dies diese diesem diesen dieser dieses doch dort du
  durch ein eine einem einen einer eines er es etwas fur gegen habe haben hat hatte hier ich ihm ihn ihnen ihr ihre
  ihrem ihren ihrer im in ins ist ja jede jeden jeder jedoch kann kein keine keinen konnen man mehr mein meine mich mir
  mit muss nach nicht noch nun nur ob oder ohne schon sehr sein seine seinen seiner sich sie sind so soll sowie uber um
  und uns unser unsere unserer unter vom von vor war ware was weil wenn werde werden wie wir wird wurde zu zum zur zwar
  vertrag vertrags vertrages klausel partei parteien mandantin mandant entwurf herr herrn frau punkt abs
greetings: hallo moin servus liebe
pointing_back: das dies diese dieser damit dann sonst andernfalls deshalb daher darum denn es er davon darauf daran
proper_words: ""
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
  preis dafür, im gegenzug, zum ausgleich, in der regel, vor der tür, auf dem tisch, auf den tisch, vor gericht,
  mit sicherheit, zur sicherheit, in der hand, zu recht, in kauf, auf dauer
commonplace: gericht, frist, teil, stand, kost, jahr, monat, woch, tag, prozent, zeit, betrag, recht, hoh, gesellschaft
style: hiermit
