name: BANK_STATEMENT
about: a statement of a bank or card account
titles: [bank|account|card|checking|savings|consolidated|monthly|your statement, statement of account|accounts,
         e statement, kontoauszug, kontoauszüge, kreditkartenabrechnung, كشف حساب|الحساب,
         account extract|transcript, transaction history|statement|report,
         umsatzübersicht|umsatzanzeige|finanzreport|rechnungsabschluss]
cues: [opening balance, closing balance, balance brought forward, balance carried forward, ending balance,
       beginning balance, previous balance, new balance, statement period, statement date, sort code, account number,
       iban, withdrawal, deposits, transaction, debit, credit, interest, " fee", balance, account, movement,
       particulars, narration, salary, cheque, bank, statement, routing, paid in, paid out, credit limit, credit card,
       overdraft, minimum, kontostand, saldo, buchung, wertstellung, konto, bestand, umsätze, gehalt, lastschrift,
       gutschrift, überweisung, الرصيد, رقم الحساب]
letterhead: [~bank, banking, ~kasse, trust, credit union, building society, savings, مصرف, بنك]
needs: [balance~, ~bank, sort code, ~saldo, kontostand, endbestand, الرصيد]
least_sums: 4
fields:
  accountHolder:
    type: name
    about: whose account it is
    finder: addressee
    cues: [account holder|holders|name|title|owner (name), customer|client|member (name), name, cardholder (name),
           prepared|statement for, held by, holder|holders, kontoinhaber|kontoinhaberin|inhaber|inhaberin, kunde,
           اسم العميل|الحساب, in the name of, account of, kontowortlaut|kontobezeichnung, company (name)]
  accountNumber:
    type: identifier
    finder: account
    forms: ['\b\d{4}(?:[ -][\dX*]{4}){2}[ -]\d{4}\b(?! \d)(?<![A-Z\d] .{19})', '\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?\b']
    about: the account's number, or its IBAN where no other is given
    decisive: [account|acct|a/c no|number|#, primary account (number), kontonummer, konto nr, رقم الحساب]
    cues: [iban, card no|number, account|a/c no|number|numbered _, girokonto|geschäftskonto|konto, kto (nr)]
    hints: [account, number, iban _, checking|savings _, account|a/c (numbered) _, account ending (in) _, konto _,
            ~konto~ nr|nummer _, a/c, account ... no|number _]
  bankName: {type: name, about: the bank that issued it, finder: issuer, decisive: [bank name], hints: [bank]}
  statementPeriod:
    type: period
    finder: statement_period
    about: the first and last day that it covers
    cues: [(statement) period (covered), from to, statement dates, period ... _, statement ... _, ~zeitraum,
           ~zeitraum ... _, kontoauszug ... _, الفترة]
    hints: [from|for|vom|covers|covering _, transactions|umsätze ... _, auszug ... _, month (of) _, für|monat _,
            cycle, activity|entries|movements ... _]
    optional: true
  closingBalance:
    type: amount
    about: the balance at the end of the period, negative if overdrawn
    finder: balance
    decisive: [closing|ending|new|end|final (ledger|book) balance, balance at (the) end|close (of) (the) (period),
               total amount due, neuer kontostand|saldo, endsaldo|schlusssaldo|abschlusssaldo|endbestand,
               الرصيد الختامي, closing|ending|new balance ... _, balance at period|month|statement end,
               period|month end balance]
    cues: [(balance) carried forward, (balance) c/f, statement balance, cl|closing bal, end of (the) period,
           position at (the) close|end, ended|finished|closed ... with|at _, balance|account ... stood|stands at _,
           saldo zu ihren|unseren gunsten|lasten (von) _, saldo zu ihren|unseren gunsten|lasten,
           balance this statement, (you) finished|ended|closed with|at,
           stand|saldo|bestand zum|am monatsende|ende|quartalsende, guthaben|saldo|kontostand neu, neues guthaben]
    hints: [balance (on|at|as) (of|at), current balance, total, close|closing, kontostand (am|per|vom),
            saldo (am|per|zum), ending, end, leaving|leaves ... _,
            balance|~saldo|kontostand|guthaben ... of|was|is|von|beträgt|betrug _, you had|have _]
    unless: [available, average, minimum, opening, previous, brought, alter, lowest, highest, limit, last statement,
             monatsbeginn]
  openingBalance:
    type: amount
    internal: true
    finder: balance
    cues: [opening|beginning|previous|starting|start balance, (balance) brought forward, (balance) b/f,
           position at (the) start, began|started|opened ... with _, alter kontostand|saldo,
           anfangssaldo|anfangsbestand, الرصيد الافتتاحي]
  totalCredits:
    type: amount
    internal: true
    cues: [total credits|deposits, (total) money|paid|payments in, deposits and (other) credits|additions,
           summe (der) gutschriften]
  totalDebits:
    type: amount
    internal: true
    cues: [total debits|withdrawals, (total) money|paid|payments out, summe (der) belastungen]
