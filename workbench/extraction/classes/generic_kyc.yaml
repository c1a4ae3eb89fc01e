name: GENERIC_KYC
about: an identity card, residence permit, visa or driving licence
titles: [identity|identification|id card, national identity|id, residence permit|card,
         driving|driver's|driver licence|license, travel document, personalausweis, identitätskarte, aufenthaltstitel,
         führerschein, بطاقة الهوية]
cues: [surname, given name, nationality, date of birth, dob, place of birth, expir, valid until, sex, signature,
       vornamen, staatsangehörigkeit, geburts, gültig bis]
fields:
  fullName: {type: name, about: given names and then the surname, finder: holder, cues: [full name, name of holder]}
  nationality: {type: text, about: the nationality as printed, hints: [nationality, citizenship, staatsangehörigkeit]}
  dateOfBirth: {type: date, cues: [date of birth, birth date, dob, geburtsdatum, geburtstag, تاريخ الميلاد]}
  documentNumber:
    type: identifier
    about: the number of the card
    cues: [document|card|id|licence|license|permit no|number, ausweisnummer, dokumentennummer]
  expiryDate: {type: date, cues: [date of expiry|expiration, expiry|expiration (date), expires, exp, valid until, gültig bis]}
  sex: {type: text, about: "M, F or X", hints: [sex, gender, geschlecht], optional: true}
  mrzLine1: {type: text, about: the first machine-readable line, optional: true}
  mrzLine2: {type: text, about: the second machine-readable line, optional: true}
mrz: {name: fullName, nationality: nationality, birth: dateOfBirth, number: documentNumber, expiry: expiryDate,
      sex: sex, line1: mrzLine1, line2: mrzLine2}
in_order: [[dateOfBirth, expiryDate]]
