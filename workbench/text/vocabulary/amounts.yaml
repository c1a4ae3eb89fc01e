# ISO 4217 code: its other spellings. A spelling in lower case matches in any case. A bare $ or "dollars" names no
# country and is reported as "$".
currencies:
  EUR: [€, euro, euros, يورو]
  GBP: [£, pounds sterling, pounds, pound, sterling]
  USD: [US$, U.S.$, US $, us dollars, u.s. dollars, united states dollars, us-dollar, دولار]
  $: [dollars, dollar]
  CHF: [Fr., SFr., schweizer franken, franken, swiss francs]
  AED: [Dhs., Dhs, Dh, uae dirhams, dirhams, dirham, درهم, درهماً, درهما, د.إ]
  SAR: [saudi riyals, ريال]
  SGD: [S$, singapore dollars]
  HKD: [HK$, hong kong dollars]
  AUD: [A$, AU$, australian dollars]
  CAD: [C$, CA$, canadian dollars]
  NZD: [NZ$, new zealand dollars]
  INR: [₹, Rs., Rs, rupees]
  JPY: [¥, yen]
  ZAR: [rand]
  MYR: [RM, ringgit]
  DEM: [DM]
  BHD: []
  CNY: [RMB]
  CZK: []
  DKK: []
  EGP: []
  KES: []
  KWD: []
  NGN: [₦, naira]
  NOK: []
  OMR: []
  PLN: []
  QAR: [qatari riyals]
  SEK: []
three_decimals: [BHD, KWD, OMR]
scales:
  {k: 1000, tsd.: 1000, thousand: 1000, tausend: 1000, m: 1000000, mn: 1000000, mio.: 1000000, mio: 1000000,
   million: 1000000, millionen: 1000000, bn: 1000000000, mrd.: 1000000000, mrd: 1000000000, billion: 1000000000,
   milliarde: 1000000000, milliarden: 1000000000}
