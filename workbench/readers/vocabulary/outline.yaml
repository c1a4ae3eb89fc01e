# Words that stand before a clause number, by what they open.
annex:  # starts a numbering of its own
  en: [Schedule, Exhibit, Annex, Annexure, Appendix, Attachment, Addendum, Rider]
  de: [Anlage, Anhang]
part:  # groups clauses, and is not cited with them
  en: [Part, Chapter, Title]
  de: [Teil, Abschnitt, Kapitel]
article:
  en: [Article, Art.]
  de: [Artikel]
section:
  en: [Section, Sec., Clause, Paragraph]
  de: [Ziffer, Ziff.]

# Words after a number that show it to be a date, an amount or a citation.
not_after_number:
  en: [January, February, March, April, June, July, August, September, October, November, December,
       EUR, USD, GBP, CHF, AED, Million, Billion]
  de: [Januar, Februar, März, Mai, Juni, Juli, Oktober, Dezember, Euro, Mio, Mrd, Uhr, Prozent,
       Abs, Absatz, Satz, Nr, BGB, HGB, ZPO, StGB, StPO, GmbHG, AktG, InsO, KSchG, BetrVG, UStG, EStG, AO, RVG, VwGO,
       DSGVO, GG, SGB]

# Words that a heading in title case leaves small.
small_words:
  en: [a, an, and, as, at, by, for, from, in, of, "on", or, the, to, with, upon, under, etc]
  de: [und, oder, der, des, die, das, den, dem, von, vom, zur, zum, zu, bei, für, im, in, mit, über, auf, an, am]

# A hyphen before these stands for a word left out ("Vor- und Nachname"), not for a line break.
after_open_hyphen:
  en: [and, or, to]
  de: [und, oder, bzw., sowie, bis]
