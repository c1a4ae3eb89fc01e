# The task that a finished document of each type was the answer to. Other contracts and pleadings go by their group.
task_types:
  contract: contract_drafting
  pleading: claim_drafting
  statement_of_defense: defense_drafting
  due_diligence_report: due_diligence
  legal_opinion: legal_opinion
  client_memo: legal_opinion
  research_memo: legal_research
  internal_note: legal_research
  letter: other
# Internal notes with these in their titles record something, and advise nobody.
records: [attendance, telephone, call, meeting, conflict, billing, telefon, gespräch, besprechung, termin, kollision, frist]
# Shorter papers are cover letters and telephone notes.
fewest_words: {letter: 70, internal_note: 45, default: 25}
# Clauses that a lawyer adds without being asked.
standard_clauses: [definitions, notices, amendments, waiver, severability, entire_agreement, counterparts,
  further_assurance, miscellaneous, costs, assignment, relationship, third_party_beneficiary, force_majeure,
  relief_sought, facts, legal_grounds, admissibility, evidence, conclusion]
# The share of the points that each family of criteria gets.
weights: {party: 12, figure: 24, position: 30, point: 24, clause: 18, authority: 8, formality: 5}
most: {party: 4, figure: 24, position: 20, point: 12, clause: 20, authority: 6, formality: 3}
