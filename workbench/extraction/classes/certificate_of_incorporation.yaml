name: CERTIFICATE_OF_INCORPORATION
about: a registrar's certificate or extract which shows that a company was formed
titles: [certificate ... incorporation|registration|formation|continuance|organization,
         articles of incorporation|organization, incorporation certificate, handelsregister (abteilung) a|b,
         aus dem handelsregister, chronologischer|aktueller auszug|ausdruck|abdruck, handelsregisterauszug,
         registerauszug, firmenbuchauszug, gründungsurkunde|gründungsbescheinigung,
         eintragungsnachricht|eintragungsmitteilung|eintragungsbescheinigung,
         bescheinigung|mitteilung|nachricht ... eintragung, شهادة تأسيس|تسجيل,
         certificate of good standing|incumbency|existence|status|establishment, notice of incorporation,
         business profile, company extract|profile, commercial|trade register extract]
cues: [registrar, certif, incorporated, companies act, companies regulations, company number, registered office,
       secretary of state, corporation law, limited by shares, register, seal, requirements, eingetragen,
       given under, registration authority, amtsgericht, nummer der firma, tag der eintragung, registergericht, hrb,
       geschäftsanschrift, السجل التجاري, اسم الشركة, handelsregister, incorporation, registry, firma, eintragung,
       entity]
letterhead: [registrar|registry, registration authority, companies house, secretary of state, division of corporations,
             registergericht]
needs: [registrar, certif~, registry, registergericht, السجل]
fields:
  companyName:
    type: name
    about: the company's present name, not a former one
    finder: subject
    decisive: [now|today ... under the name (of) _, changed its name ... to _, name ... changed to _,
               now ... named|called|known (as) _, new|current|present name, renamed (as|to) _, henceforth ... as _,
               firma ... geändert in _, from today|now|henceforth ... known|called as _]
    cues: [company|entity|corporate name, name of (the) company|corporation|entity, certif~ that _,
           by|under the name (of) _, name of the|this corporation|company ... is|be _,
           corporation|company shall|will be known|called as _,
           certificate of incorporation|formation|registration of _, firma, firmenname, اسم الشركة, entity,
           legal|registered name, firmenwortlaut, confirm~|attest~|declar~ that _]
    hints: [name, company]
    unless: [former~, previous~, old, earlier, bisherige, frühere]
  companyNumber:
    type: identifier
    finder: register_number
    forms: ['\b(?:HR[AB]|FN) ?\d+(?: [A-Za-z]\b)?', '\b[LU]\d{5}[A-Z]{2}\d{4}[A-Z]{3}\d{6}\b', '\bCHE-\d{3}\.\d{3}\.\d{3}\b']
    about: the number in the register of companies
    cues: [company|registered|registration|corporation|entity|file|incorporation (registration) no|number|#, uen,
           acn, cin, company|registered|registration|file|entity|corporation no|number (is) _,
           corporate identity|identification number ... _, australian company number _, acn|uen _, nummer der firma,
           registernummer, handelsregisternummer, unter (der) (nummer) _, firmenbuchnummer, رقم التسجيل|الشركة,
           registration,
           business|enterprise|organisation|register|commercial|filing|charter|control (registration|register) no|number|id,
           entity id, uid, firmennummer, unique entity number]
    hints: [no, number, no|number|numbered _, certificate no|number, licence|license no|number, cr no, registerblatt,
            amtsgericht ... _, entered|recorded|registered ... as|under _, allotted|assigned|given ... _, nzbn]
  incorporationDate:
    type: date
    finder: founding
    about: the day on which the company was first formed or filed, not that of this certificate or of a change of name
    decisive: [date of incorporation|formation, incorporation|formation date, incorporated|formed on, filed ... _,
               first|originally incorporated|registered ... _, tag der ersten eintragung, ersteintragung,
               erstmals eingetragen ... _, تاريخ التأسيس]
    cues: [incorporated|formed ... on|from|of|this (the) _, was|is (duly) registered ... on (the) _,
           date of registration, registration date, registered on, register since _,
           day of commencement of registration ... _, tag|datum der eintragung, eingetragen am, gründungsdatum,
           am _ ... eingetragen, eingetragen am _, تاريخ التسجيل, established|formed|incorporated|founded,
           date of establishment, establishment date, came into existence|being ... _,
           established|founded|constituted ... on _, existence began|commenced|begins ... _,
           with effect from (the) _, entered in|on ... register on (the) _, gegründet am _, eintragungsdatum,
           seit (dem) _ ... eingetragen, (registered) since, eintragung, incorporation effective (on|from) _]
    hints: [given ... _, this day ... _, dated|issued ... _, date (of) (issue), tag der eintragung ... _]
  jurisdiction:
    type: place
    finder: jurisdiction
    about: the country, state or free zone under whose law it was formed
    decisive: [jurisdiction (of) (incorporation), country|place|state of incorporation, registrar of companies for _]
    cues: [incorporated|formed|registered|organized in|under ... _, law|laws|secretary of ... _, office is ... _]
  registeredAddress:
    type: address
    finder: seat
    about: the company's registered office, not the registrar's or an agent's address
    optional: true
    decisive: [registered office ... now (situated) at _]
    cues: [registered office|address (address), registered office|address ... _, geschäftsanschrift,
           geschäftsanschrift ... _, العنوان المسجل, address of (the) registered office,
           office is (situated|located) at _, zustelladresse, domizil|domiziladresse]
    hints: [address, mailing address ... _, office|seat ... at|is _, mailing address, anschrift, sitz ... _, office,
            registered ... at _, located|situated|based at|in _, principal office|place ... _, seat, sitz, العنوان,
            adresse]
