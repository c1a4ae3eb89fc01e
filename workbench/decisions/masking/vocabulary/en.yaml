# English words that decide whether a capital letter marks a name. Compared without case or accents.
determiners: >-
  the a an this that these those any each every no all such our your their its his her my either neither both some another
  other whose which
function_words: >-
  and or but nor if as at by for from in into of on onto to with without within under over after before between among against
  about upon during until unless since because although while when where whether who whom what why how than then so not is are
  was were be been being has have had do does did shall should would could can cannot must might it we you they he she i me us
  them him there here also however please thanks yes ok dear hi hello per via re see subject following given once only now
# Verbs that follow someone who acts. They tell "Hope wants it" from "Hope you are well".
agent_verbs: >-
  says said wants wanted asks asked insists insisted agrees agreed accepts accepted refuses refused thinks thought tells told
  confirms confirmed prefers preferred needs needed rang called phoned wrote writes proposes proposed suggests suggested
  rejects rejected expects expected knows knew believes objects objected offers offered gives gave instructed conceded
  demands demanded pointed raised feels felt worries fears likes signed sent
auxiliaries: is was has had will would can cannot could does did should must may shall won isn doesn didn hasn and
titles: >-
  mr mrs ms miss mx messrs dr prof professor sir dame lord lady judge justice ambassador rev captain councillor mme mlle
particles: von van de der den ter di da del della du le la al el bin ibn upon
place_prepositions: in at near from to outside
# The word that follows one of these is a code name, whatever it means.
code_name_cues: project operation codename codenamed
# A capitalised word straight after one of these is a name.
naming_nouns: called named branded brand
# A name that ends in one of these is an organisation or a place, and the whole of it is masked.
heads:
  court: court tribunal
  organisation: >-
    ltd limited llp llc inc incorporated plc corp corporation co lp bv nv sa sarl sas srl pty pte fze fzco holdings holding
    group partners associates bank capital ventures industries technologies systems solutions labs laboratories university college
    school institute hospital clinic ministry department directorate office authority agency council municipality association
    society union foundation trust fund insurance solicitors chambers police prison party church command assembly board
    commission committee forces parliament movement newspaper
  place: >-
    street road avenue lane square drive way close crescent gardens park estate house building tower wharf quay village
    peninsula region town city district province county island islands valley river bay harbour airport hotel works mill farm hall centre center
# Capitalised in contracts and statutes, and no sign of a name. Plurals count too.
terms: >-
  acceptance account accountant act addendum adviser advisor affiliate agent agreement amendment amount annex appeal appendix
  applicant arbitrator area article asset assignee assignor attorney auditor authority award background balance bank base basket
  beneficiary bill board bond bonus borrower breach budget business buyer cap capital carrier case cash chair chairman chamber
  change chapter charge charter chief civil claim claimant class clause client closing code commercial commission committee
  company completion confidential consent consideration constitution consultant content contract contractor control controller
  convention copyright cost council counsel counterparty court covenant credit creditor criminal crown customer damage data date
  day deal debt debtor decree deed default defect defendant deliverable delivery department deposit design diligence directive
  director discloser disclosure dispute distributor dividend document draft due duty earn earnout effective employee employer
  end equity escrow estate event excess executive exhibit expense expert facility fee field final finance financial force
  foreground form fund fundamental general good goodwill governing government grant group guarantee guarantor head high hire
  holdback holder how improvement income indemnitee indemnitor indemnity index initial insurer intellectual interest invention
  investor invoice issuer item key know land landlord law leakage lease leaver legal lender lessee lessor letter level licence
  license licensee licensor lien limit list loan lock locked long longstop loss majeure manager margin mark market material matter
  member merger milestone minimum minister ministry model month mortgage net note notice offer office officer option order out
  owner paragraph parent parliament part partner party patent payment penalty pension period permit person personal personnel plan
  pledge policy practice premise premium president price principal privacy procedure proceeds process processor product profit
  programme program project property protocol provider purchase purchaser purpose quarter rate receiver recipient recital record
  register registrar registry regulator release relief remedy renewal rent report representative reserve respondent result
  revenue review right risk room royalty rule salary sale sample schedule scheme scope secret secretary section security seller
  service share shareholder sheet signing site software source staff standard start state statute step stock stop
  subcontractor sublicense sublicensee subscriber subsidiary sum supplier supply support supreme system target tax technology
  tenant term territory third threshold time title trade trademark tranche transfer treaty tribunal trust trustee unit use user
  value vendor version waiver warrant warrantor warranty week work year law cover carve box security house lords commons
  monday tuesday wednesday thursday friday saturday sunday christmas easter internet incoterms covid brexit
  counterclaim non sub pre post co re anti force compete solicit severability assignability indemnification cybersecurity
  pari passu pro rata bona fide mutatis mutandis inter alia ultra vires de minimis facto jure etc eg ie cf vs para paras
  parole probation redline markup clawback sandbagging setoff offboarding onboarding unindexed
shortenings: cl art sec sch no nos approx incl excl
short_modifiers: un non re sub pre post co over under counter de mis inter
# Endings of abstract nouns and participles, which contracts define and names rarely have.
abstract_endings: tion sion ment ity ance ence ness ship ing ed ure ism ive able ible ical ional ory ary ities
# A country or its adjective stays where one of these stands beside it: it names a legal system, not a party.
law_words: >-
  law laws court courts jurisdiction statute statutes legislation government authorities code act constitution regulator
  regulators regulation regulations rules practice market gaap tax version language translation text counsel
countries: >-
  england wales scotland ireland britain kingdom states america germany austria switzerland france italy spain portugal
  netherlands belgium luxembourg denmark sweden norway finland poland turkey greece cyprus china japan india singapore canada
  australia delaware california york emirates
adjectives: >-
  english welsh scottish scots irish british american german austrian swiss french italian spanish portuguese dutch belgian
  danish swedish norwegian finnish polish turkish greek cypriot chinese japanese indian canadian australian czech russian
  european
abbreviations: >-
  SRA CQC HSE MHRA OFSI ACAS
  ADR AGM AI AML APA API ARR ASAP B2B B2C BATNA CAPEX CEO CFO CIF CIO CISG CMA COGS COO CP CPI CPR CPS CTO DAP DD DDP DPA EBIT EBITA
  EBITDA ECHR EEA EFTA EGM EPC ESG ESOP EU EC EEC EV EXW FAQ FCA FCPA FDA FDI FOB FRAND FRI FRS FTC FTE FX FYI GAAP GDPR GMP HMRC HR
  HSR IAS ICC ICO ID IFRS IP IPO IPR IRR IRS ISDA ISO IT JV KPI KYC LCIA LIBOR LMA LOI LPA LTIP MAC MAE MBO MFN MOU MSA NB NDA NI NIC
  NPV NSI NSIA OEM OK OPEX PAYE PDF PE PI PII PLC PRA PS QA RFP ROFO ROFR ROI RPI SAAS SCC SDLT SEC SHA SLA SME SOFR SONIA SOW SPA
  SPV TBC TBD TSA TUPE UCC UCTA UK UN UNCITRAL US USA USB VAT VC WIP WIPO EURIBOR CCPA HIPAA ERISA DOCX RE FW FWD UAE DIFC R&D M&A W&I
  P&L T&C D&O E&O Q&A EUR GBP USD CHF CO2 GC
# Surnames and favourite code names that are also ordinary words, beyond those of the word lists.
name_words: >-
  apple amber anchor apollo arrow atlas aurora autumn bear birch bishop black blue bridge brook brown cedar cloud comet coral
  crystal delta diamond dragon eagle earth east elm field fire forest fox galaxy gold golden green grey hawk hill horizon horse
  iron island ivory jade king lake lion marble mercury moon mountain north oak ocean orange panther pearl phoenix pine purple rain
  red river rock rose ruby sea shell silver sky snow south spring star stone storm summer summit sun tiger titan tree violet west
  white wind winter wolf wood yellow
