# Verbose regular expressions. <name> stands for one of the parts. Dates with a day, month and year, and sums with a
# common currency, are found by workbench.text; these add what it leaves out.
parts:
  upper: "[A-ZÀ-ÖØ-ÞĆČĐİŁŚŞŠŻŽ]"
  word: <upper>[\w’'-]{0,40}
  month: >-
    (?:Jan(?:uary?)?|Jänner|Feb(?:ruary?)?|March|März|Maerz|Apr(?:il)?|Ma[iy]|Jun[ei]|Jul[iy]|Aug(?:ust)?|Sept?(?:ember)?
    |O[ck]t(?:ober)?|Nov(?:ember)?|De[cz](?:ember)?|Mar|Jun|Jul|Mrz)\b
  day: (?<![\d.,])[0-3]?\d(?:st|nd|rd|th|\.)?
  year: (?:19|20)\d\d(?!\d|[.,]\d)
  figure: \d{1,15}(?:[.,'’]\d{1,4}|\s\d{3}\b){0,5}
  numeral: >-
    (?i:(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty
    |half|quarter|eine[rnm]?|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|\w{0,30}(?:zehn|zig|ßig|halb)|halben?)\b)
  scale: (?i:hundred|thousand|millions?|billions?|grand\b(?=[.,;]|$)|\w{0,30}tausend(?!e)\w{0,40}|\w{0,12}million(?:en)?|milliarden?|mio\b\.?|mrd\b\.?|tsd\b\.?)
  currency: (?:[€£$¥₹]|T€|k€|(?:T?EUR|TRL|TRY|ATS|FRF|ITL|PLZ|CYP|HUF|RUB|GBP|USD|CHF)\b)
  roughly: \b(?:approximately|approx\.|roughly|circa|ca\.)
  money: (?i:euros?|pounds?|dollars?|cents?|pence|liras?|lire|schillings?|kron[eo]r|zlotys?|francs?|marks|quid|roubles?)\b
  period: >-
    (?i:(?:business\s|working\s|calendar\s|clear\s|banking\s)?(?:days?|weeks?|months?|years?|hours?|minutes?)
    |\w{0,16}(?:tag|woche|monat|jahr|stunde|minute)(?:e|en|n|es)?|\w{0,3}(?:tägig|wöchig|monatig|jährig|fach)\w{0,2}|uhr|times|x|[ap]\.?m)\b
  percent: (?:%|(?i:per\s?cent|prozent\w{0,8}|v\.\s?H\.|basis\spoints|bps|basispunkte?n?|percentage))
  provision: \d{1,4}(?:ff|\s?[a-z])?\b(?:\.\d{1,2}\b){0,4}(?:\s?\(\s?\w{1,4}\s?\)){0,4}
  subdivision: >-
    (?:Abs(?:atz|\.)?|S(?:atz|ätze|\.)?|Nrn?\.?|Nummer|Ziff(?:er|\.)|Halbs(?:atz|\.)|Hs\.|Alt\.|Var\.|UAbs\.|Unterabs\.|Buchst(?:abe|\.)|lit\.|,\s?(?:Abs|Satz|Halbs|Nr)\.?
    |und|oder|bis|sowie|and|or|to|[,–-])\s?(?:<provision>|[a-z]{1,2}\b\)?)|ff?\b\s?\.?|[IVX]{1,4}\b
  statute: (?:[A-ZÄÖÜ][A-Za-zäöüÄÖÜß]{0,14}(?:G|O|V|GB|R)(?:-[A-ZÄÖÜ]\w{0,8})?\b(?:\s(?:[IVX]{1,4}|NRW|NW|BW|BY|RP|SH|MV|LSA|Bln)\b|/[ABC]\b)?)
  top_court: (?:BGH|BAG|BVerfG|BVerwG|BFH|BSG|EuGH|Bundesgerichtshofs?|Bundesarbeitsgerichts?)

# What makes the lesson useful. Nothing inside is masked, unless it is a name known to the matter.
keep:
  German provision: (?:§§?|\bArt(?:\.|ikel)?)\s?<provision>(?:\s?(?:<subdivision>)){0,30}(?:\s(?:(?:des\s|der\s)?<statute>|[A-Z]{3,5}\b)(?:\s(?:a\.?\s?F|n\.?\s?F)\b|\s<year>)?)?
  clause: >-
    \b(?i:sections?|ss?\.|articles?|clauses?|cl\.|rules?|regulations?|paragraphs?|paras?\.?|schedules?|annex|ziffer|ziff\.|anlage|rn\.|rz\.)
    \s?(?!<year>)<provision>(?![.,]?\d|/)
  dated statute: \b(?:(?:<word>|and|of|\(<word>|<word>\))\s){0,7}(?:Act|Regulations|Rules|Directive|Ordinance)(?:\sof)?\s<year>
  name of a statute: \b(?:<word>ischen\s)?[A-ZÄÖÜ][\w-]{0,60}(?:gesetz|gesetzbuch|verordnung|-G?VO|-Gesetz|-Verordnung|-Richtlinie)(?:e?s)?\b
  version of a statute: \b[A-Z][a-zäöü]{1,8}[A-Za-zäöü]{0,12}G\s<year>
  year of a statute: \b(?:\w{3,40}gesetz(?:es)?\s<year>|<year>\s(?:Act|Regulations)|Incoterms®?\s<year>|(?:ISO|DIN|EN|IEC|IFRS|IAS|FRS)\s\d{1,5}(?::<year>)?)\b
  European act: >-
    \b(?:Regulation|Directive|Verordnung|Richtlinie|VO|RL)\s(?:\(\s?E[UCGWE]{1,2}\s?\)\s)?(?:N[or]\.?\s)?\d{1,4}\s?/\s?\d{1,4}(?:\s?/\s?E[UCGWE]{1,2}\b)?
  gazette: >-
    (?:(?:\b<statute>\s)?vom\s<day>\s?(?:<month>|\d\d?\.)\s?<year>\s?[(,<–-]\s?)?\b(?:[A-Z]\w{0,8}(?:GBl|VBl|VOBl)|Amtsbl|GBl|ABl|BStBl|GV|Bundesgesetzblatt)\b\s?\.?
    (?:\s?(?:I{1,3}\b|[LC]\b|S\b\.?|Seite|Nr\b\.?|NRW|[,<]|\d{1,4}\b)){0,8}
  statute with its date: (?:(?i:gesetz|gesetzes)|Verordnung|Bekanntmachung)\s(?:\(\s?<statute>\s?\)\s)?vom\s<day>\s?(?:<month>|\d\d?\.)\s?<year>
  judgment of a top court: >-
    \b<top_court>\s?,?\s(?:(?:Urteil|Beschluss|Urt\.|Beschl\.)\s)?(?:v(?:om|\.)\s<day>\s?(?:<month>|\d\d?\.)\s?<year>\s?[,–-]?\s?)?(?:Az\.:?\s)?
    (?:(?:[IVX]{1,4}a?|\d{1,2})\s[A-Z][A-Za-z]{0,3}\s|C-)\d{1,4}/\d\d\b
  German report: \b(?:BGHZ|BGHSt|BAGE|BVerfGE|BVerwGE|BFHE|NJW(?:-RR)?|NZ[AGMI](?:-RR)?|ZIP|WM|DB|BB|GRUR|DStR|MDR|ZMR)\s\d{1,4}\s?,\s\d{1,4}\b
  English report: >-
    (?:\b(?:<word>\s){1,5}v\.?\s(?:(?:<word>|of|and|&)\s){1,6})?[\[(](?:1[6-9]|20)\d\d[\])]\s(?:\d{1,3}\s)?
    (?:UKSC|UKHL|UKPC|EWCA\s(?:Civ|Crim)|EWHC|AC|QB|KB|Ch|WLR|All\sER|Exch|BCLC)\s\d{1,4}\b(?:\s\((?:Ch|Comm|QB|KB|TCC|Pat)\))?
  period or share: (?<![\d.,/])\d{1,3}(?:[.,]\d{1,2})?\)?[\s-]?(?:<period>(?![\s-]old|\sof\sage|\salt\b)|<percent>)
  legal system: >-
    \b(?:[Ll]aws?\sof\s(?:the\s)?(?:State\sof\s|Federal\sRepublic\sof\s)?(?:England(?:\sand\sWales)?|New\sYork|United\s(?:Kingdom|States))
    |England\s(?:and|&)\sWales|New\sYork\slaw|United\sNations|Human\sRights|European\s(?:Union|Economic\sArea|Commission|Court))

# By kind of replacement. Where two overlap, the longer one gives the kind.
mask:
  email:
    - (?<![\w.+'’-])[\w.+'’-]{1,64}\s?(?:@|\[at\]|\(at\))\s?[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}
  website:
    - \b(?:https?://|www\.)[^\s<>"]{0,2000}[\w/]
    - (?<![\w.-])[\w-]{3,63}(?:\.[\w-]{2,63}){0,3}\.(?:com|net|org|de|uk|eu|at|ch|io|nl|fr|law|legal|info|biz|example|test)\b
  file:
    - (?:\b[A-Z]:\\|\\\\)[^\s"]{1,260}
    - (?<![\w.()-])[\w.()-]{1,120}\.(?:docx?|pdf|xlsx?|pptx?|msg|eml)\b
  address:
    - \b\d{1,4}[a-zA-Z]?(?:[-–]\d{1,4})?,?\s(?:<word>\s){1,3}(?:Street|Road|Avenue|Lane|Square|Drive|Way|Close|Court|Place|Row|Crescent|Gardens|Terrace|Park|Wharf|Quay|Walk|Yard|Hill|Mews|Boulevard|House|St|Rd|Ave)\b
    - \b(?:<word>er\s|(?:Alte|Neue|Große|Kleine|Lange)n?\s)(?:Stra(?:ß|ss)e|Str\.|Allee|Platz|Weg|Ring|Damm|Chaussee|Landstraße)(?:\s\d{1,4}[a-z]?\b)?
    - \b<word>(?i:stra(?:ß|ss)e\b|str\.|allee\b|gasse\b|chaussee\b)(?:\s?\d{1,4}[a-z]?\b(?:[-–/]\d{1,4})?)?
    - \b<word>(?i:weg|platz|ring|damm|ufer|hof|markt|stieg|steig|pfad|kamp|graben|wall|park|berg|feld|kai|tor|anger|grund|winkel|brücke|garten|wiese|zeile)\s\d{1,3}[a-z]?\b(?![.,]\d|\s?(?:<period>|<percent>))
    - \b(?:Am|An\sder|An\sden|Auf\sdem|Auf\sder|Im|In\sder|In\sden|Zum|Zur|Unter\sden)\s(?:<word>\s){1,2}\d{1,3}[a-z]?(?=,?\s(?:in\s)?\d{5}\b|\sin\s<upper>)
    - \b<word>\s\d{1,3}[a-z]?(?:[-–/]\d{1,3})?,?\s(?:in\s)?(?:[DA]-)?\d{4,5}\s(?:[A-Z]{2}\s)?(?!Euro)<upper>[a-zäöüß]{2,30}\b(?:\sam\s<word>)?
    - \b(?:[DA]-)?\d{5}\s(?!Euro|EUR|Stück)<upper>[a-zäöüß]{2,30}\b
    - \b[A-Z]{1,2}\d[A-Z\d]?\s\d[A-Z]{2}\b
    - \b(?:P\.?O\.?\sBox|Postfach)\s\d[\d\s]{0,8}\d
  place:  # rivers and regions, which take an article as common nouns do
    - >-
      (?:(?<=\bam\s)|(?<=\bim\s)|(?<=\bder\s)|(?<=\bdie\s)|(?<=\bden\s)|(?<=\bdas\s))
      (?:Rhein|Main|Neckar|Inn|Lech|Elbe|Donau|Isar|Weser|Mosel|Ruhr|Saar|Spree|Havel|Oder|Lahn|Ems|Alster|Saale|Harz|Taunus|Eifel|Pfalz
      |Allgäu|Lausitz|Rhön|Alb|Bodensee|Ostsee|Nordsee|Ruhrgebiet|(?:Schwarz|Oden|Wester|Spree)wald|(?:Sauer|Rhein|Münster|Ems|Sieger|Vogt)land)\b(?!-)
  phone:
    - (?<![\w.,/-])(?:\+\d{1,3}|\(?0\d{2,5}\)?)(?:[\s/-]{0,3}\(?\d{1,8}\)?){1,6}(?<=\d\d)(?![.,]?\d)
  amount:
    - (?:<roughly>\s)?<currency>\s?<figure>(?:\s?(?:<scale>|(?:k|m|bn)\b))?
    - (?:<roughly>\s)?(?<![\w.,])<figure>\s?(?:<scale>\s?)?(?:<currency>|(?:<word>\s)?<money>(?:\ssterling)?)(?:\s\([A-Z]{3}\))?
    - (?<![\w.,])<figure>(?:\s?<scale>|(?:k|m|bn|K|M)\b)(?:\s(?:<currency>|<money>))?
    - \b(?:<numeral>[\s-](?:and\s|of\s|point\s)?){0,5}<scale>\b(?:[\s,-]{1,2}(?:and\s)?(?!an?\b|eine)(?:<numeral>|<scale>)){0,10}(?:\s(?:<currency>|<money>))?(?![\s-]?(?:<period>|<percent>))
    - \b(?:<numeral>[\s-]){1,3}(?<!per\s)<money>
  area:
    - (?<![\w.,])<figure>\s?(?:m²|m2|qm|sq\.?\s?(?:ft|m)|square\s(?:feet|foot|met(?:re|er)s?)|Quadratmetern?|hectares?|Hektar|ha|acres?)(?!\w)
  age:
    - \bage\sof\s\d{1,2}\b(?!\s<period>)
    - \b(?:\d{1,2}|<numeral>(?:-<numeral>)?)[\s-](?:years?[\s-]old|years\sof\sage|Jahre\salt)\b
  date:
    - <day>(?:\s?(?:,|and|to|und|bis|[–/-])\s?<day>){0,4}\s?(?:(?:day\s)?of\s)?<month>(?:\.?,?\s<year>)?
    - \b<month>\.?\s(?:the\s)?<day>(?<!\.)(?!\d|[.,]\d|\s<period>)(?:,?\s<year>)?
    - \b(?:\w{3,9}-)?(?:first|second|third|\w{3,9}th|\w{3,16}ten)\s(?:of\s)?(?!May\s[a-z])<month>(?:\s<year>)?
    - (?<![\d.])[0-3]?\d[./-][01]?\d[./-]<year>
    - (?<![\d.])(?:[0-3]\d\.[01]\d\.(?:\d\d\b)?|[0-3]?\d/[01]?\d/\d\d\b)
    - (?:(?<=\bam\s)|(?<=\bvom\s)|(?<=\bzum\s)|(?<=\bdem\s)|(?<=\bden\s)|(?<=\bbis\s))[0-3]?\d\.\s?[01]?\d\.(?:\d\d\b)?
    - (?<=\bthe\s)[0-3]?\d(?:st|nd|rd|th)\b(?!\s(?:day|anniversary|month|draft|century|<upper>))
  month:
    - \b(?:(?:end|beginning|middle)\sof\s)?<month>\.?\s(?:of\s)?(?:<year>|['’]\d\d\b)
    - \b(?!May\s(?:I|we|you|the|it|be|not)\b|Mar\b)<month>
    - \b(?:(?:spring|summer|autumn|winter)\s(?:of\s)?|(?:Frühjahr|Sommer|Herbst|Winter)\s)<year>
    - \b(?:Q[1-4]|H[12])[\s/]?(?:<year>|\d\d\b)
  year:
    - (?<![\w.,/-])(?:FY\s?)?(?:<year>|1[6-8]\d\d\b)(?:\s?[/–-]\s?(?:<year>|\d\d\b))?(?:s|er)?(?![\w/]|-\d)
    - \bFY\s?\d\d\b
  occupation:
    - >-
      \b(?:(?:university\s)?professor|physician|surgeon|dentist|pharmacist|nurse|medical\spractitioner|(?:taxi|lorry|bus|truck)\sdriver
      |journalist|teacher|farmer|priest|soldier|civil\sservant|politician|businessman|businesswoman|pensioner|housewife
      |shopkeeper|mechanic|electrician|carpenter|watchman|research\sassistant)\b
  reference:
    - \b(?:[Pp]lot|[Pp]arcel|Flurstück)\s(?:(?:no|Nr)s?\.\s?)?\d{1,6}(?:/\d{1,4})?
    - \b[A-Z]{2}\d\d(?:\s?[A-Z\d]{4}){3,7}(?:\s?\d{1,3})?\b
    - \b(?:(?:\d{1,3}|[IVX]{1,4})\s)?[A-Z][A-Za-z]{0,3}[\s-]\d{1,6}/\d{2,4}\b
    - \b(?:HR[AB]|VR|GnR|PR)\s?\d{1,7}(?:\s?B\b)?
    - (?<![\w/.-])(?!24/7|50/50|\d/\d\b|\d{1,3}-\d{1,3}\b(?![/-]))\d{1,12}(?:[/:-]\d{1,12}(?:\.\d{1,3}){0,3}){1,5}(?<!\b\d:\d\d)(?<!\b\d\d:\d\d)(?<!\b\d:\d)\b
    - (?<![\w/-])(?![vVQH]\d{1,2}\b|B2[BC]|CO2|m2)[A-Za-z]{1,12}[-/_]?\d[\w/-]{0,40}(?<![/-])
    - (?<![\w/-])\d{1,12}[-/]?[A-Z]{1,6}(?![a-zäöü])[\w/-]{0,40}(?<![/-])
  number:
    - (?<![\w.,-])(?:\d\d|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[\s-]<numeral>)?|\w{3,20}(?:zig|ßig))(?=\s(?:employees|staff|people|stores|shops|branches|Mitarbeiter|Beschäftigte|Filialen))
    - (?<![\w.,])(?:\d{1,3}(?:[.,'’\s]\d{3}\b){1,5}(?:[.,]\d{1,2})?|\d{3,}(?:[.,]\d{1,4})?|\d{1,2},\d\d\b)
