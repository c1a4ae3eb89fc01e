# Month names, January first. Identity papers print French and Spanish ones too.
months:
  en: [january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sept sep,
       october oct, november nov, december dec]
  de: [januar jänner jän, februar feber febr, märz maerz marz mär mrz, april, mai, juni, juli, august, september,
       oktober okt, november, dezember dez]
  fr: [janvier janv, février fév fev, mars, avril avr, mai, juin, juillet juil, août aout, septembre, octobre,
       novembre, décembre déc]
  es: [enero ene, febrero, marzo, abril abr, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre dic]
  ar: [يناير, فبراير, مارس, أبريل ابريل إبريل, مايو, يونيو, يوليو, أغسطس اغسطس, سبتمبر, أكتوبر اكتوبر, نوفمبر, ديسمبر]
# Signs of a language or country that settle 03/04/2024 where the document's other dates do not.
day_first:
  - \b(?:und|nicht|für|vom|Datum|Betrag|GmbH)\b
  - "[ء-ي]{3}"
  - £|€|\b(?:GBP|EUR|CHF|AED|SGD|AUD|NZD|INR|HKD|QAR|SAR)\b
  - \b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b  # a British postcode
  - \b(?:DD/MM/YY|dd/mm/yy)
month_first:
  - \b(?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]),? \d{5}\b
  - \b(?:MM/DD/YY|mm/dd/yy)
