name: LEASE_AGREEMENT
about: a lease or tenancy of premises
titles: [lease|tenancy|rental|sublease|letting agreement|contract, lease, underlease, agreement ... tenancy|letting,
         shorthold tenancy, ~mietvertrag, pachtvertrag, leave and licence|license, licence to occupy, ejari,
         عقد إيجار,
         rent|renting|hire|occupancy|occupation|lodger|lodging|accommodation|room|sublet|subletting|housing agreement|contract|deed,
         rent note, deed of lease|tenancy, sublease, leasehold agreement, ~pachtvertrag,
         nutzungsvertrag ... wohnung|räume, miet~ vereinbarung|vertrag]
cues: [landlord, tenant, lessor, lessee, licensor, licensee, sublet, premises, tenancy, lease, " rent", deposit,
       per month, vermieter, mieter, miete, mietzins, kaution, mietverhältnis, nebenkosten, betriebskosten, المؤجر,
       المستأجر, occupant, monthly, every month, a month, owner, letting, apartment, wohnung, räume, monatlich,
       الإيجار]
needs: [rent, ~miete, mietzins, الإيجار, rental, pay~ ... month|monthly, licence|license fee, pacht~]
fields:
  lessor:
    type: name
    about: who lets the property, not an agent or guarantor
    finder: first_party
    cues: [landlord|landlords|lessor|owner|owners|landlady|licensor|sublessor (name),
           landlord's|lessor's|owner's name, name of (the) landlord|lessor|owner,
           vermieter|vermieterin|verpächter|verpächterin, (اسم) المؤجر|المالك, proprietor,
           hauptmieter|hauptmieterin, vermieterschaft, rental|housing provider,
           leased|rented|let from]
    hints: [let by, lets|letting|owns, _ (hereby) lets|leases|rents|demises, _ vermietet,
            _ (as) (the) landlord|lessor|owner, belongs to _, owned by _, rent~|let|leased|lease ... from _,
            owner|owners|landlord _, eigentümer|eigentümerin]
    unless: [agent, signature, signed, address, email, phone]
  lessee:
    type: name
    about: who takes the property; all of them, if several
    finder: second_party
    cues: [tenant|tenants|lessee|lessees|resident|residents|renter|licensee|occupier|subtenant (name),
           tenant's|lessee's name, name of (the) tenant|lessee, mieter|mieterin|pächter|pächterin, (اسم) المستأجر,
           occupant|occupants|lodger|hirer|sublessee, untermieter|untermieterin|nutzer|nutzerin, mieterschaft,
           leased|rented to]
    hints: [let to, live|lives|occupy|renting, lets|leases|demises ... to _, vermietet ... an _,
            rent|rents|let|lease|grants ... to _, überlässt _, _ (as) (the) tenant|lessee,
            let|lets|lease|rent to you _]
    unless: [signature, signed, address, email, phone]
  propertyAddress:
    type: address
    finder: premises
    about: the address of the let property, not that of a party
    cues: [(the) (leased|demised|rental) property|premises (address), leased unit,
           address of (the) property|premises, dwelling,
           property|premises|apartment|dwelling|unit|flat|house|space|feet|metres ... at|as (follows) _,
           property|premises means|is|are ... _, lets|leases|demises|rents ... _, lease of _,
           grundstück~|haus|hauses|anwesen~|gebäude~ _, wohnung, mietobjekt|mietsache|mieträume|mietgegenstand,
           vermietet ... _, ~wohnung|~räume|~fläche~|mietobjekt|mietsache|ladenlokal ... _, العين المؤجرة,
           _ the (said|demised|leased) "premises"|"property"|premises", possessed of _, liegenschaft, العقار]
    hints: [address, location, home|flat|apartment|house|unit|shop, home|flat|apartment|house is _, building (name),
            anschrift, condominium|villa|cottage|warehouse|room|studio|maisonette at _]
    unless: [registered, notices, landlord's, wohnhaft, lives|living|residing|resides, at present]
  leaseStart:
    type: date
    about: the first day of the term, not the day of signing or of early access
    finder: term_start
    cues: [(lease|term|tenancy|contract) start|commencement (date), start of (the) term|tenancy|lease,
           commenc~|begin~|start~ (on|from) (and) (including) (the) _,
           term|tenancy|lease ... from (and) (including) (the) _, commencement|start date ... _,
           mietbeginn|vertragsbeginn|beginn, beginnt ... _, تاريخ البدء|البداية, with effect from (the) _,
           (the) term|tenancy|lease begins|starts|commences (on), mietantritt, first day of the lease|term|tenancy]
    hints: [from, from|ab (the|dem) _, move in (date), move in ... _, first day ... _]
    unless: [rent, renew~, option, extend~, extension, fit out, early access, handover, fitting]
  leaseEnd:
    type: date
    about: the last day of the agreed term, not that of an option, a break or a bar on notice
    finder: term_end
    optional: true
    cues: [(lease|term|tenancy|contract) end|expiry|expiration|termination (date), end of (the) term|tenancy|lease,
           end|ends|ending|expir~|terminates|terminating (at) (midnight|noon) (on) (the) _,
           term|tenancy ... until|through ... _, term|tenancy ... to (and) (including) (the) _,
           end|expiry|expiration date ... _, mietende|vertragsende|ende, endet ... _,
           befristet|läuft|fest ... bis (zum) _, تاريخ الانتهاء, come to an end on _,
           runs|valid|continue~ ... until|till|to|through _, (the) term|tenancy|lease ends|expires (on),
           last day of the lease|term|tenancy]
    hints: [to, until, last day ... _, up to _]
    unless: [renew~, option, extend~, extension, break, rent free, verlänger~, verzicht~, kündig~, mietfrei, kündbar,
             lock in, master|head|superior|prime landlord|lease, under a lease]
  monthlyRent:
    type: amount
    about: the net rent for one month, without service charges, tax or deposit
    finder: monthly
    decisive: [(monatliche) ~kaltmiete|grundmiete|nettomiete|nettomietzins (monatlich),
               ~kaltmiete|grundmiete|nettomiete ... _, (monthly|annual) base|basic|net rent, hauptmietzins ... _]
    cues: [(the) (monthly|annual|yearly|quarterly|weekly|initial|principal) rent|rental (amount) (per) (month|annum|year),
           contract value, rent|rental ... _, licence|license fee ... _, _ ... for|as|in rent,
           monthly installments|instalments|payments of _,
           pay ... _ ... per|a|each|every (calendar) month|annum|year,
           (monatliche) miete|mietzins|monatsmiete|jahresmiete (monatlich),
           miete|mietzins|monatsmiete|jahresmiete ... _, الإيجار (السنوي|الشهري), pay ... _ ... of every|each month,
           _ miete|kaltmiete|rent]
    hints: [_ per (calendar) month, _ monatlich]
    unless: [deposit, late, prorated, pet, pro rata, increas~, review~, parking, service charge, total, kaution,
             sicherheit, erhöh~, stellplatz, garage, vorauszahlung~, gesamt~, zuzüglich]
in_order: [[leaseStart, leaseEnd]]
