# German words that decide whether a noun is a name. Compared without case, and with ae, oe, ue and ss.
determiners: >-
  der die das den dem des ein eine einen einem einer eines kein keine keinen keinem keiner keines dieser diese dieses diesen
  diesem jeder jede jedes jeden jedem alle allen aller sein seine seinen seinem seiner seines ihr ihre ihren ihrem ihrer ihres
  unser unsere unseren unserem unserer unseres mein meine meinen meinem meiner meines dessen deren am im vom zum zur beim ins ans
  aufs solche solchen solcher beide beiden beider welche welcher welches etwas nichts viel mehr
function_words: >-
  und oder aber wenn als an auf aus bei bis durch für gegen in mit nach ohne seit über um unter von vor wegen zu zwischen ab so da
  dass ob wie wo was wer nicht ist sind war waren wird werden wurde wurden hat haben hatte kann können soll sollen muss müssen es
  wir sie er ich du uns ihm ihn ihnen sich auch nur noch schon bitte ja nein hier dort dann denn doch daher deshalb laut gemäß je
  liebe lieber hallo sehr geehrte geehrter nachdem sobald soweit sofern damit zwar außerdem
agent_verbs: >-
  möchte will wollte wünscht verlangt verlangte fordert forderte sagt sagte meint meinte bittet bat akzeptiert akzeptierte lehnt
  lehnte schlägt schlug schreibt schrieb teilt teilte rief bestätigt befürchtet fürchtet weiß wusste glaubt bietet bot zahlt
  verzichtet verweigert plant erwartet stimmt beharrt
auxiliaries: ist war hat hatte wird würde kann könnte soll sollte muss darf hätte wäre
titles: >-
  herr herrn frau hr fr dr prof professor professorin dipl ing ra rain rechtsanwalt rechtsanwalts rechtsanwältin notar notars
  notarin richter richters richterin richterinnen eheleute eheleuten familie kollege kollegen kollegin zeuge zeugen zeugin
  vrilg rilg riag
particles: von van de ter di da del della le la al el bin ibn
place_prepositions: in nach aus bei
code_name_cues: projekt projekts projektes projektname codename deckname arbeitstitel vorhaben
# A noun straight after one of these is its name.
naming_nouns: produkt produkts marke modell modells typ typs serie baureihe firma fa büro büros kanzlei gemeinde stadt werk standort bad sankt
  software programm plattform app reihe produktlinie schiff gasthof gasthaus restaurant hotel filiale namens heißt intern
heads:
  court: landgericht amtsgericht oberlandesgericht arbeitsgericht landesarbeitsgericht verwaltungsgericht finanzgericht
    sozialgericht lg olg arbg lag vg ovg fg
  organisation: >-
    gmbh ggmbh mbh ag kg kgaa ohg gbr ug se eg ev mbb partg partgmbb co aktiengesellschaft holding gruppe stiftung sparkasse
    volksbank stadtwerke partner
  place: straße platz weg allee
# Never a name on their own. A compound that ends in one of these is an ordinary word. Endings count too.
terms: >-
  abbau abgabe ablauf abnahme abruf absatz abschlag abschluss abschnitt abzug abrede akte aktie amt angabe angebot anlage anlass
  annahme anspruch anteil antrag anwalt anwältin anzeige arbeit art artikel aufgabe auflage aufschlag auftrag aufwand ausfall ausgleich
  auskunft ausnahme ausschluss auszug basis bau bedarf bedenken beginn begriff behörde beirat beitrag beklagte beleg bereich bericht
  bescheid beschluss beschwerde besitz bestand betrag betrieb beweis bezug bilanz bonus brief buch budget bund bürge chef dach darlehen
  daten datum dauer dienst ebene eigentum einbau einkauf einsatz eintritt einwand ende entgelt entwurf erbe erfolg ergebnis erhalt
  erlaubnis erlös ersatz ertrag erwerb fach fall fehler firma fläche folge form frage freigabe frist führer führerin garantie geber geberin
  gebäude gebiet gebot gebrauch gebühr gefahr gegenstand gegner gehalt geheimnis geld gericht geschäft gesellschafter gesetz gespräch gewähr gewerbe
  gewinn gläubiger grenze grund grundlage grundsatz grundstück gut gutachten handel hinweis höhe honorar index inhaber inhalt insolvenz interesse
  jahr kapital katalog kauf käufer kaution kenntnis klage kläger klausel konto kontrolle konzept konzern kosten kraft kredit kunde lage
  last laufzeit leiter lieferant linie liste lizenz lohn mail mandant mandat mangel marke markt maß maßnahme menge miete mieter minute mittel modell
  monat muster nachlass nachtrag nachweis nehmer nehmerin niveau norm nummer objekt option organ pacht pächter paket partei patent pauschale person personal
  pfand pflicht phase plan praxis preis probe produkt projekt protokoll provision prozent prozess punkt quartal quote rabatt rahmen rang rat rate raum
  recht regel register rente reserve risiko rückgabe rücktritt rüge sache satz schaden schluss schreiben schrift schuld schuldner schutz schwelle
  seite senat sicht sinn sitz software sorgfalt sperre staat stand standard standort stelle steuer strafe streit stufe stunde summe system tag tarif tatbestand
  teil termin text thema titel träger treue übergabe übergang übernahme umfang umsatz unterlage unternehmen urkunde urlaub urteil verbot verdacht verfahren
  vergleich verhältnis verkauf verkäufer verkehr verlust vermieter vermögen versand verstoß vertrag vertreter vertrieb verweis verzicht verzug vollmacht vollzug
  volumen vorbehalt vorgabe vorlage vorsatz vorschlag vorschuss vorstand wagen wahl ware wechsel weise wert wesen wettbewerb widerruf widerspruch wille woche wort wunsch zahl zeit
  zeitraum zeugnis ziel ziffer zins zugang zulage zusage zusatz zuschlag zuschuss zweck zweifel glauben dank gruß grüße anbei
  präambel unterschrift anhang betreff vorwort fazit ort unterhalt zubehör inventar
  montag dienstag mittwoch donnerstag freitag samstag sonntag werktag weihnachten ostern
# Ordinary, but no part of a compound.
shortenings: >-
  abs nr ziff rn rz rdnr lit buchst hs halbs alt var vgl bzw ggf inkl zzgl usw ca gem ff az anm aufl bd bl str mwn aao iv ivm isd mio mrd tel
abstract_endings: >-
  ung ungen heit heiten keit keiten schaft schaften tion tionen sion sionen tät täten nis nisse nissen nisses tum tums ismus enz anz
  ierer innen barkeit ment ments
# Ends of surnames and place names. They make a name of a word that only splits into two ordinary ones.
name_endings: >-
  mann bach berg berger burg burger dorf feld felde felder hausen heim hof hofen hofer stein tal thal wald walde statt stadt stedt
  brück bruck kirchen beck meier meyer maier mayer müller bauer huber schmidt hardt horn holz land mark gau au see born brunn kamp
street_endings: weg pfad stieg steig platz ring damm ufer hof markt graben wall park anger
short_modifiers: alt neu ein end ehe see eis gas öl bar not
law_words: recht rechts rechte gericht gerichte gerichten gesetz gesetze steuerrecht
countries: >-
  slowakei slowenien kroatien serbien bulgarien rumänien estland lettland litauen ukraine
  deutschland österreich schweiz england frankreich italien spanien niederlande niederlanden belgien luxemburg polen türkei china
  japan indien usa großbritannien
adjectives: deutsch englisch europa europäische europäischen bundesrepublik
abbreviations: >-
  AGB AR AT AÜG AVV AW WG BAG BAFIN BETRAVG BFH BGB BGH BGBL BMF BSG BVERFG BVERWG DIN DIS DSGVO EDV EG EUGH EGMR EWG EWR GF GG GMBH AG KG GUV GWB
  HGB HOAI HV IHK KFZ LKW PKW MWST UST UWG VOB VPI WEG ZPO AO SGB LG OLG LAG ARBG FG VG OVG BPATG BT BR DRS NJW TÜV
  AEUV AGG AKTG ARBZG ASYLG AWG AWV BBG BDSG BEEG BGG BHO BNOTO BORA BRAO BSHG BURLG BVG BZRG EFZG EGBGB EGZPO EMRK ESTG EUV FGO GBO GKG GVG
  IFG INSO JGG KAGB KSCHG KSTG KWG LFGB MILOG OWIG PAO RDG RVG SGG STGB STPO STVO TDDDG TKG TMG TVG TVÖD UMWG URHG VAG VVG VWGO WPHG ZAG ZVG
name_words: >-
  adler ahorn amsel anker bär bach bauer baum berg biber birke blum blume brand braun buche busch bussard dachs delfin diamant dorn drache
  drossel eiche eisvogel elch engel erle esche eule fuchs falke feder fels fichte fink fischer förster frank frei freund frisch fröhlich
  frost gärtner geier gold graf greif groß grün haas habicht hahn hase hammer hecht held herbst herzog hirsch hummel igel jäger jung kaiser
  keller kern kiefer klein kluge knoll koch kolibri komet könig kopf kranich krebs krieger krone krug kuckuck kühn kurz lachs lang lange
  lerche linde löwe luchs mai maler marder maurer meise meister merkur milan mond möwe müller nagel neu nordlicht nordstern otter panther
  pfeffer pfeifer phönix rabe reich reiher reiter richter ritter rose rot rubin saphir sattler sauer schäfer schlosser schmalz schmied schneider
  schreiber schön schulze schuster schütz schwalbe schwan schwarz seidel silber smaragd sommer sonne specht sperber sperling stahl stark
  stein stern storch strauß sturm tanne tiger uhu vogel vogt wagner weber weide weiß wiesel wild winter wirt wolf zander zeder zimmer zimmermann
