rubric: >-
  The document is a law firm's finished work. Write, in its language, the `opening` of the instruction that a partner
  would have given for it: two or three sentences on the purpose, with none of its wording, figures or conclusions.
  Then list up to five `criteria` by which a lawyer would judge another attempt, each one that a writer can meet from
  such an instruction and legal knowledge, and each with a verbatim `quote` of the place where the document meets it.
judge: >-
  The document is an answer to a legal drafting task. Grade it on each numbered criterion, from 1 (not met) to 5
  (fully met). Other wording with the same legal effect meets a criterion; a bare list of keywords does not. For each
  grade above 1, `quote` verbatim the words of the document that earn it. The criteria:
