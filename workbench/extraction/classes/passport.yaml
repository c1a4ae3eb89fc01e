name: PASSPORT
about: the data page of a passport
titles: [passport, passeport, reisepass, pasaporte, جواز سفر]
cues: [surname, given name, nationality, date of birth, place of birth, date of expiry, date of issue, authority,
       vornamen, staatsangehörigkeit, geburtsort, gültig bis, الجنسية, تاريخ الميلاد]
fields:
  fullName: {type: name, about: given names and then the surname, finder: holder, cues: [full name, name of holder]}
  nationality: {type: text, about: the nationality as printed, hints: [nationality, citizenship, staatsangehörigkeit]}
  dateOfBirth: {type: date, cues: [date of birth, birth date, dob, geburtsdatum, geburtstag, تاريخ الميلاد]}
  documentNumber:
    type: identifier
    about: the number of the passport
    cues: [passport no|number|nr, document no|number, pass nr, passnummer, رقم الجواز]
  expiryDate: {type: date, cues: [date of expiry|expiration, expiry|expiration (date), valid until, gültig bis, تاريخ الانتهاء]}
  sex: {type: text, about: "M, F or X", hints: [sex, gender, geschlecht]}
  mrzLine1: {type: text, about: the first machine-readable line}
  mrzLine2: {type: text, about: the second machine-readable line}
  issueDate: {type: date, internal: true, cues: [date of issue, issue date, ausstellungsdatum]}
mrz: {name: fullName, nationality: nationality, birth: dateOfBirth, number: documentNumber, expiry: expiryDate,
      sex: sex, line1: mrzLine1, line2: mrzLine2}
in_order: [[dateOfBirth, expiryDate], [issueDate, expiryDate]]
