name: EMIRATES_ID
about: an identity card of the United Arab Emirates
titles: [emirates id, resident identity card, federal authority for identity, بطاقة هوية مقيم, الهيئة الاتحادية للهوية]
cues: [united arab emirates, uae, "784", id number, nationality, date of birth, expiry, card number, رقم الهوية,
       الجنسية]
fields:
  idNumber:
    type: identifier
    about: fifteen digits that begin with 784
    finder: emirates_number
    cues: [(emirates) id number|no, identity number|no, رقم الهوية]
  nameAr: {type: text, about: the holder's name in Arabic, finder: arabic_name, optional: true}
  nameEn: {type: name, about: the holder's name in English, cues: [(full) name, (card) holder (name), name in english]}
  nationality: {type: text, about: the nationality as printed in English, cues: [nationality, citizen of, citizenship]}
  dateOfBirth: {type: date, cues: [date of birth, birth date, dob, born (on), تاريخ الميلاد]}
  expiryDate: {type: date, cues: [expiry|expiration (date), date of expiry, expires, valid until|to|till, تاريخ الانتهاء]}
  issueDate: {type: date, internal: true, cues: [issuing|issue date, date of issue, issued, تاريخ الإصدار]}
mrz: {name: nameEn, nationality: nationality, birth: dateOfBirth, expiry: expiryDate}
in_order: [[dateOfBirth, expiryDate], [issueDate, expiryDate]]
