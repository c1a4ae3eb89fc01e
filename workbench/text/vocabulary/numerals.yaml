# Number words. German ones are written as one word, which is taken apart into these pieces.
cardinals:
  en: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
       twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
       twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100,
       thousand: 1000, lakh: 100000, lakhs: 100000, million: 1000000, crore: 10000000, billion: 1000000000}
  de: {"null": 0, ein: 1, eins: 1, eine: 1, einem: 1, einen: 1, einer: 1, eines: 1, zwei: 2, drei: 3, vier: 4, fünf: 5,
       sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, elf: 11, zwölf: 12, dreizehn: 13, vierzehn: 14, fünfzehn: 15,
       sechzehn: 16, siebzehn: 17, achtzehn: 18, neunzehn: 19, zwanzig: 20, dreißig: 30, dreissig: 30, vierzig: 40,
       fünfzig: 50, sechzig: 60, siebzig: 70, achtzig: 80, neunzig: 90, hundert: 100, tausend: 1000,
       million: 1000000, millionen: 1000000, milliarde: 1000000000, milliarden: 1000000000}
joiners: [and, und]
# The end of an ordinal, and the end of its cardinal. German ordinals are listed without their inflection.
ordinals:
  {first: one, second: two, third: three, fifth: five, eighth: eight, ninth: nine, twelfth: twelve, ieth: "y", th: "",
   erst: eins, dritt: drei, siebt: sieben, acht: acht, st: "", t: ""}
