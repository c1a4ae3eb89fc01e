# Cues for the facts of a matter. Letter case does not matter.

# Words directly before a name that give its role in the matter.
role_before:
  client: [client, clients, our client, our clients, we act for, we are acting for, we represent, we are instructed by, acting for,
    mandant, mandantin, mandanten, mandantschaft, unsere mandantin, unser mandant, unserer mandantin, unseres mandanten,
    unserem mandanten, wir vertreten, vertreten wir]
  opposing_party: [other side, counterparty, opposing party, adverse party, opponent, your client, your clients, gegner, gegnerin,
    gegenseite, gegenpartei, ihre mandantin, ihr mandant, ihrer mandantin, ihres mandanten]
  opposing_counsel: [opposing counsel, gegenanwalt, gegenanwältin, gegnerischer anwalt, gegnervertreter]
  notary: [notary, notary public, notar, notarin]
  advisor: [accountants, auditors, tax adviser, financial adviser, steuerberater, steuerberaterin, wirtschaftsprüfer]

# Words that may stand between such a cue and the name.
role_fillers: [is, ist, the, die, der, den, dem, firma, herr, herrn, frau, mr, mrs, ms, dr, prof, eheleute]

# Roles in a contract or a lawsuit. A name that is followed by one is a side of that document.
sides: [seller, sellers, buyer, purchaser, vendor, landlord, tenant, lessor, lessee, licensor, licensee, lender, borrower,
  employer, employee, executive, supplier, customer, contractor, consultant, distributor, discloser, recipient, claimant, plaintiff,
  defendant, applicant, respondent, appellant, petitioner, verkäufer, verkäuferin, käufer, käuferin, vermieter, vermieterin, mieter,
  mieterin, lizenzgeber, lizenzgeberin, lizenznehmer, lizenznehmerin, darlehensgeber, darlehensgeberin, darlehensnehmer,
  darlehensnehmerin, arbeitgeber, arbeitgeberin, arbeitnehmer, arbeitnehmerin, auftraggeber, auftraggeberin, auftragnehmer,
  auftragnehmerin, kläger, klägerin, beklagte, beklagter, antragsteller, antragstellerin, antragsgegner, antragsgegnerin,
  gläubiger, gläubigerin, schuldner, schuldnerin]
# The sides of a document are named soon after one of these.
opening: [between, zwischen, parties, parteien, gegen, rechtsstreit]
joining: [between, and, zwischen, und, gegen]
# The words that bring in a side's lawyers.
represented: [prozessbevollmächtigte, prozessbevollmächtigter, verfahrensbevollmächtigte, represented by, solicitors for,
  attorneys for, counsel for]
# A paper that a firm addresses to its own client.
to_client: [engagement letter, letter of engagement, terms of engagement, our engagement, client care, instructing us, retainer,
  fee note, our fees, fee earner, professional services, mandatsvereinbarung, mandatsbestätigung, vergütungsvereinbarung,
  honorarvereinbarung, kostennote, kostenrechnung, honorarrechnung]

register: [handelsregister, registergericht, vereinsregister, grundbuch, register of, commercial register]
law_firm: [llp, solicitors, attorneys, lawyers, law, barristers, chambers, advocates, legal, rechtsanwälte, rechtsanwältinnen,
  rechtsanwalt, anwälte, kanzlei, anwaltskanzlei, rechtsanwaltskanzlei, rechtsanwaltsgesellschaft, sozietät, partg, partgmbb, mbb]
code_name: [project, projekt, operation]

public_mail: [gmail, googlemail, outlook, hotmail, live, msn, yahoo, ymail, aol, icloud, me, mac, proton, protonmail, gmx, web,
  t-online, freenet, posteo, mailbox, mail, arcor, btinternet, bluewin]
# Parts of a mail domain that say nothing of its owner.
domain_endings: [co, com, org, net, ac, gov, ltd, plc]

# The kind of matter that a type of document, or a group of types, speaks for.
kind_of_document:
  contract: transaction
  due_diligence_report: transaction
  pleading: litigation
  court: litigation
  legal_opinion: advisory
  research_memo: advisory
  client_memo: advisory
# Folded words that speak for a kind.
kind_words:
  litigation: [claimant, defendant, plaintiff, lawsuit, klage, klaeger, klaegerin, beklagte, beklagten, streitwert]
  regulatory: [regulator, supervisory, enforcement, investigation, aufsichtsbehoerde, bescheid, bussgeld, anhoerung, genehmigung]

# The practice area that a type of document speaks for. The ontology's cues speak too.
area_of_document:
  share_purchase_agreement: corporate_ma
  articles_of_association: corporate_ma
  due_diligence_report: corporate_ma
  purchase_agreement: commercial
  nda: commercial
  lease_agreement: real_estate
  land_register_extract: real_estate
  employment_agreement: labor
  managing_director_agreement: labor
  loan_agreement: banking_finance
  license_agreement: ip_it
  data_processing_agreement: ip_it
  statement_of_claim: litigation
  statement_of_defense: litigation
  appeal_brief: litigation
  other_pleading: litigation
  judgment: litigation

prompt:
  version: "1"
  instructions: >-
    You file documents for a law firm. You are given one or two matters, each with the names that occur most in it, and
    then a file. Answer with the number of the matter that the file belongs to, or with 0 if it belongs to neither or you
    cannot tell. Being on the same subject is not enough. As the quote, copy the words of the file that show it, exactly.
