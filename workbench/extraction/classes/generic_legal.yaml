name: GENERIC_LEGAL
about: any other legal document
# The finders in contracts.py fill these fields, on a document that looks like a contract or is said to be of this class.
titles: [agreement, contract, deed, undertaking, ~vertrag, ~vereinbarung]
cues: [agreement, contract, deed, between, parties, hereby, whereas, governed by, vertrag, vereinbarung, zwischen,
       parteien]
fields:
  parties: {type: names, about: the names of the contracting parties}
  effectiveDate: {type: date, about: the day on which it takes effect}
  governingLaw: {type: text, about: the state or country whose law governs it}
  term: {type: text, about: how long it lasts, optional: true}
