name: UTILITY_BILL
about: a bill for electricity, gas, water, heating or a telephone line
titles: [electricity|electric|gas|water|energy|utility|power|phone|mobile|broadband|telephone|wastewater|sewerage|cooling|internet ... bill|invoice|statement,
         bill of supply, strom~|gas~|wasser~|energie~|jahres~|verbrauchs~|turnus~|mobilfunk~ ~rechnung,
         stromrechnung|gasrechnung|wasserrechnung|stromabrechnung|gasabrechnung|jahresverbrauchsabrechnung|verbrauchsabrechnung,
         فاتورة الكهرباء|المياه|كهرباء, your|monthly ... electricity|gas|water|energy account|charges,
         electricity|gas|water|energy account, wasser~|abwasser~ ~bescheid, fernwärme~|heizkosten~|erdgas~ ~rechnung,
         erdgasabrechnung|heizkostenabrechnung|wasserabrechnung|mobilfunkrechnung]
cues: [kwh, meter, reading, consumption, usage, tariff, standing charge, supply address, service address,
       billing period, bill date, amount due, electricity, energy, sewer, water, therms, broadband, your bill,
       current charges, due date, utilit, invoice, " bill", cubic, direct debit, you used, you owe, to pay,
       in credit, charges, power, total due, " vat", rechnung, betrag, zähler, verbrauch, abschl, arbeitspreis,
       grundpreis, lieferstelle, stadtwerke, kundennummer, rechnungsdatum, abrechnungszeitraum, الاستهلاك, فاتورة,
       internet, fibre, your plan, gst, connection, account, we will take, period, arrears, units, supply, tarif,
       vertragskonto, nachzahlung, geliefert, umsatzsteuer]
letterhead: [energy, electric~, power, gas, water, utility|utilities, cooling, telecom~, broadband, ~werke, ~energie,
             ~strom, ~wasser~, ~versorgung~, telekom~, ~wärme~, wärme~]
needs: [kwh, meter, electric~, energy, power, gas, water, sewer~, cooling, heating, utility|utilities, broadband,
        internet, mobile, line rental, ~zähler~, strom~, erdgas~, wasser, fernwärme, stadtwerke, telekom~,
        mobilfunk~, glasfaser, كهرباء|الكهرباء|المياه, wärme~]
least_sums: 2
fields:
  accountHolder:
    type: name
    about: the customer
    finder: addressee
    cues: [account holder|name, customer|consumer|subscriber (name), name, bill|billed|invoice to, prepared for,
           service|bill for _, name of (the) customer|consumer,
           kunde|kundin|vertragspartner|vertragspartnerin|rechnungsempfänger, اسم العميل|المشترك,
           issued|addressed to, account of, in the name of, tenant|occupier|occupant (name), registered customer]
    hints: [to, statement|bill|invoice ... for _]
    unless: [payable, remit, send, mail, return]
  address:
    type: address
    about: the customer's address; the one supplied, if there are two
    finder: addressee
    decisive: [service|supply|premises|premise|site|property|installation address|location, supplied to,
               service|supply at|for|to, premises,
               lieferstelle|verbrauchsstelle|lieferadresse|lieferanschrift|abnahmestelle,
               supply|supplied ... at|to _, meter location|address, services|connection|electricity|gas|water at _,
               place|point of supply, verbrauchsort|lieferort|anschlussadresse|objekt,
               delivered|provided ... to|at _, site, property, used at _]
    hints: [(billing|mailing|customer) address, anschrift, العنوان]
  provider: {type: name, about: the company that issued the bill, finder: issuer, decisive: [provider, supplier]}
  billDate:
    type: date
    finder: unlabelled
    about: the day on which the bill was issued, not the day on which it is due
    decisive: [bill|billing|invoice|statement|issue (issue) date, date of (this) bill|invoice|issue,
               date issued|mailed|billed, rechnungsdatum|belegdatum, تاريخ الفاتورة|الإصدار, billed on,
               bill issued|generated|prepared (on), tax point]
    cues: [date|dated|issued|mailed|prepared|sent (on), bill|invoice date|dated|issued (on) _, datum,
           rechnung ... vom _, bill|invoice ... sent|issued|prepared|printed|raised on _, generated|printed (on),
           ausgestellt|erstellt am, bescheid ... vom _, bill|statement as of|at _, bill|invoice dt,
           produced|printed|generated|written on _, bescheiddatum]
    hints: [issued|prepared|dated ... _, den _]
    unless: [due, pay~, read~, next, last, previous, letzte~]
  amount:
    type: amount
    finder: payable
    about: the sum now payable, after credits and instalments and before any surcharge for lateness
    decisive: [(total) (net) amount (now) due|payable|enclosed, total|balance|net|payment (now) due|payable,
               (total) amount to pay|be (paid), total|left to pay, please pay, (what) you owe|pay (now),
               net payable by (due) (date), amount due by, please pay ... _, you owe _,
               will|we'll collect|take|debit|deduct|draft _,
               _ will be deducted|collected|taken|debited|drafted|charged, _ is (now) due|payable, _ (left) to pay,
               _ buchen|ziehen wir, _ wird ... abgebucht|eingezogen, überweisen sie ... _,
               (noch) zu zahlen|zahlender (betrag), zahlbetrag|nachzahlung|nachzahlungsbetrag|restbetrag,
               restforderung, offener|verbleibender|fälliger betrag, nachzahlung ... _, المبلغ المستحق,
               pay this (amount), now due|payable, balance to pay, (total) amount owing|owed|outstanding,
               total outstanding|owing]
    cues: [new balance, (your) (new) account balance, total bill|amount, bill|invoice total|amount, grand total,
           amount due|payable ... _, rechnungsbetrag|gesamtbetrag|endbetrag, _ in debit, balance is (now) _,
           zu unseren gunsten]
    hints: [pay|owe ... _, your payment ... _, total (current|new) (charges), current charges, summe, الإجمالي,
            to pay, payable, due, zahlen ... _]
    unless: [previous, last, after, past, late, overdue, if paid, expect~, estimate~, next year, penalty, künftig~,
             neuer abschlag]
