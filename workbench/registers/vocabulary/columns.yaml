# A field's column is its name in snake case, unless it is listed here. Classes share a column only where a
# differing value is worth a person's look.
of_fields:
  PASSPORT:
    documentNumber: passport_number
    expiryDate: passport_expiry_date
    mrzLine1: passport_mrz_line_1
    mrzLine2: passport_mrz_line_2
  EMIRATES_ID:
    idNumber: emirates_id_number
    nameEn: full_name
    nameAr: name_in_arabic
    nationality: emirates_id_nationality
    expiryDate: emirates_id_expiry_date
  GENERIC_KYC:
    documentNumber: id_document_number
    expiryDate: id_document_expiry_date
    mrzLine1: id_document_mrz_line_1
    mrzLine2: id_document_mrz_line_2
  BANK_STATEMENT: {accountHolder: bank_account_holder, accountNumber: bank_account_number}
  UTILITY_BILL: {accountHolder: bill_account_holder, provider: bill_provider, amount: bill_amount}

# The field that says whose document it is.
holders:
  PASSPORT: fullName
  GENERIC_KYC: fullName
  EMIRATES_ID: nameEn
  BANK_STATEMENT: accountHolder
  UTILITY_BILL: accountHolder
  CERTIFICATE_OF_INCORPORATION: companyName
  MEMORANDUM_OF_ASSOCIATION: companyName
  BOARD_RESOLUTION: companyName

# A difference in one of these suggests another person or company.
identifying: [full_name, date_of_birth, company_name, company_number]

# Other heads for a column. Its German label counts as one too.
aliases:
  date_of_birth: [dob, birth date, birthday, born, geboren, geboren am]
  passport_number: [passport no, passport nr, pass nr, reisepassnummer]
  passport_expiry_date: [passport expiry, passport expires, passport valid until]
  company_number: [company no, registration number, registration no, handelsregisternummer]
  nationality: [citizenship, Nationalität]
  incorporation_date: [date of incorporation, incorporated]
  sex: [gender]

# The head of an imported column that names the row, best first.
name_heads: [name, full name, company name, client name, client, company, entity, person, stakeholder, shareholder,
             Vollständiger Name, Firma, Firmenname, Mandant, Gesellschaft, Bezeichnung, title, Titel]
given_name_heads: [first name, given name, given names, forename, Vorname, Vornamen]
surname_heads: [last name, surname, family name, Nachname, Familienname, name]

# Digits under a head with one of these are an identifier, not a number.
identifier_words: [number, "no", nr, id, ref, reference, code, zip, postcode, phone, telephone, tel, fax, mobile, iban,
                   account, plz, telefon, konto, aktenzeichen]
identifier_endings: [nummer, nr]
placeholders: ["-", "–", "—", "n/a", "n.a.", na, none, "null", "?", "k.a.", "k. a."]
totals: [total, totals, sum, grand total, summe, gesamt, gesamtsumme]

# A date under a head with one of these is the day on which something runs out.
expiry_words: [expiry, expires, expiration, valid_until, lease_end, ablauf, gueltig_bis]

german:
  account_holder: Kontoinhaber
  account_number: Kontonummer
  address: Anschrift
  amount: Betrag
  attendees: Teilnehmer
  bank_account_holder: Inhaber des Bankkontos
  bank_account_number: Nummer des Bankkontos
  bank_name: Kreditinstitut
  bill_account_holder: Rechnungsempfänger
  bill_amount: Rechnungsbetrag
  bill_date: Rechnungsdatum
  bill_provider: Rechnungssteller
  closing_balance: Endsaldo
  company_name: Firma
  company_number: Registernummer
  date_of_birth: Geburtsdatum
  document_number: Dokumentnummer
  effective_date: Inkrafttreten
  emirates_id_expiry_date: Emirates ID gültig bis
  emirates_id_nationality: Staatsangehörigkeit laut Emirates ID
  emirates_id_number: Nummer der Emirates ID
  expiry_date: Gültig bis
  full_name: Vollständiger Name
  governing_law: Anwendbares Recht
  id_document_expiry_date: Ausweis gültig bis
  id_document_number: Ausweisnummer
  id_number: ID-Nummer
  incorporation_date: Gründungsdatum
  jurisdiction: Rechtsordnung
  lease_end: Mietende
  lease_start: Mietbeginn
  lessee: Mieter
  lessor: Vermieter
  meeting_date: Sitzungsdatum
  monthly_rent: Monatsmiete
  name_ar: Name (arabisch)
  name_en: Name (englisch)
  name_in_arabic: Name auf Arabisch
  nationality: Staatsangehörigkeit
  objects_clause: Unternehmensgegenstand
  parties: Parteien
  passport_expiry_date: Pass gültig bis
  passport_number: Passnummer
  property_address: Mietobjekt
  provider: Versorger
  registered_address: Sitz
  resolutions_passed: Beschlüsse
  sex: Geschlecht
  share_capital: Stammkapital
  statement_period: Auszugszeitraum
  subscribers: Gründer
  term: Laufzeit
capitals: [id, mrz]
