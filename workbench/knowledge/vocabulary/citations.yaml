# The nouns by which one document cites another, for each document type or group of types. A leading * admits
# compounds; plural and genitive endings are taken off before the look-up.
nouns:
  contract: [agreement, contract, deed, terms, sheet, loi, mou, guarantee, "*vertrag", "*vereinbarung"]
  purchase_agreement: ["*kaufvertrag"]
  share_purchase_agreement: [spa, "*kaufvertrag"]
  lease_agreement: [lease, tenancy, "*mietvertrag", "*pachtvertrag"]
  employment_agreement: ["*arbeitsvertrag", "*anstellungsvertrag", "*dienstvertrag"]
  managing_director_agreement: ["*anstellungsvertrag", "*dienstvertrag", geschäftsführervertrag]
  nda: [nda, geheimhaltungsvereinbarung, vertraulichkeitsvereinbarung]
  articles_of_association: [articles, bylaws, satzung, gesellschaftsvertrag]
  loan_agreement: [facility, "*darlehensvertrag", "*kreditvertrag"]
  license_agreement: [licence, license, "*lizenzvertrag"]
  data_processing_agreement: [dpa, avv, auftragsverarbeitungsvertrag]
  amendment_agreement: [amendment, addendum, "*nachtrag"]
  statement_of_claim: [claim, particulars, complaint, "*klage", klageschrift]
  statement_of_defense: [defence, defense, klageerwiderung, erwiderung]
  appeal_brief: [appeal, berufungsbegründung, berufungsschrift]
  motion: [motion, application, "*antrag", antragsschrift]
  other_pleading: [reply, rejoinder, replik, duplik]
  pleading: [pleading, submission, brief, schriftsatz]
  judgment: [judgment, judgement, award, "*urteil"]
  court_order: [order, "*beschluss"]
  court_directive: [directions, "*verfügung"]
  hearing_minutes: [transcript, "*protokoll"]
  letter: [letter, notice, "*schreiben", brief, "*mahnung", "*kündigung"]
  email: [email, mail, nachricht]
  client_memo: [memo, memorandum, advice]
  research_memo: [memo, memorandum, "*vermerk"]
  internal_note: [note, "*vermerk", "*notiz"]
  legal_opinion: [opinion, "*gutachten", stellungnahme]
  due_diligence_report: [report, "*bericht"]
  external_expert_report: [report, "*gutachten"]
  commercial_register_extract: [handelsregisterauszug]
  land_register_extract: [grundbuchauszug]
  power_of_attorney: [attorney, "*vollmacht"]
  invoice: [invoice, "*rechnung"]
  fee_agreement: [honorarvereinbarung, vergütungsvereinbarung]
  engagement_agreement: [retainer, mandatsvereinbarung]
endings: [s, es, en, e]
# Too common to point at a document by themselves: they need a date, a number or the document's title.
vague: [terms, sheet, guarantee, articles, facility, attorney,
  agreement, contract, deed, vertrag, vereinbarung, claim, particulars, appeal, application, antrag, reply,
  pleading, submission, brief, schriftsatz, award, order, beschluss, directions, letter, notice, schreiben,
  kündigung, email, mail, nachricht, advice, note, opinion, stellungnahme, report, bericht, invoice, rechnung,
  amendment, addendum, nachtrag, motion, vollmacht, protokoll, vermerk, notiz, verfügung, mahnung]
# Types that say nothing of what a paper is, so that any noun with its date may mean it.
catch_all: [note, other_annex, other_admin]
# Which earlier pleading a pleading answers, in order of preference.
answers:
  statement_of_defense: [statement_of_claim, motion]
# What a decision or an appeal is about, whether or not it cites it.
concerns:
  judgment: [statement_of_claim]
  appeal_brief: [judgment]
# Titles of the later pleadings, each with the titles of what it answers.
rejoinders:
  reply: [defence, defense, answer, opposition, response]
  rejoinder: [reply]
  opposition: [motion, application]
  response: [motion, application, appeal]
  replik: [klageerwiderung, erwiderung, klageantwort]
  duplik: [replik]
  triplik: [duplik]
  berufungserwiderung: [berufungsbegruendung, berufung]
# The letter in an exhibit's label tells whose pleading it came with.
exhibit_letters:
  k: statement_of_claim
  c: statement_of_claim
  b: statement_of_defense
  d: statement_of_defense
  r: statement_of_defense
  bk: appeal_brief
  ast: motion
