# A register with one of these names is a CSP system table.
kinds:
  individuals: [Individuals, Personen]
  companies: [Companies, Gesellschaften]
  stakeholders: [Stakeholders, Beteiligte]

# The columns that identify a person or company, each with the date that tells two bearers of one number apart.
identifiers:
  passport_number: date_of_birth
  emirates_id_number: date_of_birth
  id_document_number: date_of_birth
  company_number: incorporation_date

# What each row should have: one document for each line.
required:
  individuals:
    proof_of_identity: [PASSPORT, EMIRATES_ID, GENERIC_KYC]
    proof_of_address: [UTILITY_BILL, BANK_STATEMENT]
  companies:
    CERTIFICATE_OF_INCORPORATION: [CERTIFICATE_OF_INCORPORATION]
    MEMORANDUM_OF_ASSOCIATION: [MEMORANDUM_OF_ASSOCIATION]
  stakeholders:
    proof_of_identity: [PASSPORT, EMIRATES_ID, GENERIC_KYC, CERTIFICATE_OF_INCORPORATION]

# The wordings of a resolution that make a register entry, matched whole: a resolution that says anything else
# about a director or shares makes none. WHO is one name or a list of names; SHARES is a number of shares.
parts:
  BE: '(?:be|is|are|was|were|shall be)(?:,? and (?:(?:he|she|it|they) )?(?:is|are|hereby is)(?: hereby)?,?)?(?: hereby)?'
  DIRECTOR: '(?:an? |the )?(?:(?:new|additional|further|sole|executive|non-executive|managing|independent) )*directors?\b'
  LEITER: '(?:(?:weitere|neue|alleinige)[nmr]? )?(?:Geschäftsführer(?:in|n)?|Vorstand|Vorstandsmitglied)\b'
  KIND: '(?: [\w-]+){0,4}? shares?\b'
  ASIDE: '(?:,[^;]{0,160}?,| \([^)]*\))?'
entries:
  director_appointment:
    - 'WHO ASIDE BE (?:appointed|elected)(?: as| to be)? DIRECTOR'
    - '(?:appoints?|elects?|(?:appointment|election) of) WHO ASIDE (?:as|to be) DIRECTOR'
    - 'WHO ASIDE (?:wird|werden)(?: [^;]{0,60}?)? (?:zu[mr]?|als) LEITER(?: der Gesellschaft)? (?:bestellt|ernannt)'
    - '(?:zu[mr]?|als) LEITER(?: der Gesellschaft)? (?:wird|werden) WHO ASIDE (?:bestellt|ernannt)'
  director_resignation:
    - '(?:resignation|removal) of WHO ASIDE as DIRECTOR'
    - 'WHO ASIDE BE removed as DIRECTOR'
    - 'WHO ASIDE (?:wird|werden)(?: [^;]{0,60}?)? als LEITER(?: der Gesellschaft)? abberufen'
  share_allotment:
    - 'SHARES KIND[^;]{0,100}? BE (?:allotted|issued)(?: and (?:allotted|issued))?(?: [\w ,]{0,30}?)? to WHO'
    - '\b(?:allots?|issues?|(?:allotment|issue) of) SHARES KIND[^;§]{0,100}? to WHO'
    - 'SHARES (?:neue )?(?:Geschäftsanteile|Aktien)[^;§]{0,100}? werden an WHO (?:ausgegeben|zugeteilt)'
# With one of these, nothing has happened yet, or it happened elsewhere.
unless: [not, never, "no", propose, proposed, recommend, recommended, subject to, conditional, conditionally, if, up to,
         authorised to, authorized to, deferred, postponed, rejected, declined, refused, revoked, rescinded, subsidiary,
         nicht, kein, keine, vorbehaltlich, bis zu, vorgeschlagen, vertagt, abgelehnt, Tochtergesellschaft]
