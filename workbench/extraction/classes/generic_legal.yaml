name: GENERIC_LEGAL
about: any other legal document
# The finders in contracts.py fill these fields, on a document that has at least two of the cues.
cues: [agreement, contract, deed, between, parties, hereby, whereas, governed by, vertrag, vereinbarung, zwischen, parteien]
fields:
  parties: {type: names, about: the names of the contracting parties}
  effectiveDate: {type: date, about: the day on which it takes effect}
  governingLaw: {type: text, about: the state or country whose law governs it}
  term: {type: text, about: how long it lasts, optional: true}
