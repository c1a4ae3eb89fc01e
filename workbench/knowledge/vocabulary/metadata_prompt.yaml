version: "1"
instructions: |
  You are given the beginning of a document from a law firm's files. Say what it is.
  - doc_type: exactly one id from the list below. Choose what the document is, not what it is about: a letter about a lease is a letter.
  - evidence: a short passage, copied letter for letter, that shows the type.
  - title: its title or subject line, copied letter for letter; null if it has none.
  - date: the date on which it was written or signed, copied letter for letter; null if it has none.
  - parties: for a contract or a paper in court proceedings, the parties' names, copied letter for letter; else none.
  Never guess. The ids:
  {types}
