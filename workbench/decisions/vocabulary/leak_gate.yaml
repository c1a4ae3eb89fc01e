# The leak gate's own vocabulary. The anonymizer does not read it.

# A figure may stay only if one of these stands before it (a provision) or after it (a period or a share).
before_figure: >-
  § section sections s ss article articles art clause clauses cl rule rules regulation regulations directive paragraph paragraphs
  para schedule annex part artikel abs absatz satz ziffer ziff anlage rn rz iso din ifrs incoterms richtlinie verordnung
after_figure: >-
  % per percent percentage basis bps day days week weeks month months year years hour hours minutes business working calendar times
  prozent prozentpunkte prozentpunkten basispunkte tag tage tagen werktage werktagen arbeitstage arbeitstagen bankarbeitstage
  bankarbeitstagen kalendertage kalendertagen woche wochen monat monate monaten jahr jahre jahren stunden minuten uhr
# After one of these, the rest of a citation may hold any figures.
citations: >-
  Act Regulations Rules Directive Regulation Richtlinie Verordnung BGBl BGH BAG BVerfG BVerwG BFH BSG EuGH BGHZ NJW NZA NZG NZM ZIP
  GRUR UKSC UKHL EWCA EWHC WLR
money: € £ $ ¥ ₹ eur teur gbp usd chf aed euro euros pound pounds dollar dollars franken k m bn mio mrd qm m²
large_numbers: thousand million billion tausend milliarde
months: >-
  january february march april june july august september october november december januar februar märz mai juni juli oktober
  dezember

# Facts that describe a party. A rule fires where one sentence has a word of each of its lists. "*" ends or begins a stem;
# "#" is any number, also one that the anonymizer has replaced; "@" is a party.
party: >-
  seller* buyer* purchaser* client* target company licensor* licensee* landlord* tenant* employer* supplier* customer* borrower*
  lender* discloser* recipient* claimant* defendant* party side person founder* director* they their he his she her our your we
  *käufer* mandant* *mieter* *gesellschaft lizenz*er* arbeit*er* geschäftsführer* gegenseite kläger* beklagte* unternehmen* partei
  sie ihr* er sein*
facts:
  size:
    - ["#", employees staff people headcount workers stores shops branches sites plants factories offices vehicles trucks customers subscribers
        mitarbeiter* beschäftigte* arbeitnehmern filialen standorte* werke werken niederlassungen fahrzeuge* lkw kunden]
    - ["@", "#", turnover revenue revenues ebitda valuation jahresumsatz umsatz umsätze* marktanteil* bilanzsumme]
  position in its market:
    - [only sole largest biggest leading oldest second-largest dominant einzige* größte* führende* älteste*,
       manufacturer* maker* producer* supplier* provider* operator* employer* retailer* distributor* player* *hersteller* *anbieter* *produzent* *betreiber* *händler* *lieferant*]
    - ["*marktführer* monopolist* family-owned family-run state-owned familienunternehmen* familienbetrieb* börsennotiert*"]
  products or trade:
    - ["@", manufactures makes produces develops specialises specializes invented brews herstellt produziert entwickelt vertreibt fertigt spezialisiert]
    - ["@", recipe* formula formulation prototype* flagship factory plant refinery brewery rezeptur* prototyp* fabrik]
    - ["@'s", line range division business technology invention platform]
  plans:
    - ["@", plans planning planned intends intend preparing secretly plant planen geplant* beabsichtigt* vorhat demnächst,
       sell sale acquire buy merge merger expand expansion launch relocate float ipo listing spin exit close closure redundancies enter
       verkaufen verkauf* übernehmen übernahme fusion* expandieren expansion ausglieder* börsengang schließen schließung verlager* stellenabbau]
    - [patent* launch deal acquisition *anmeldung übernahme, unannounced unfiled unpublished yet until unveröffentlicht* erst,
       filed announced public published angemeldet eingereicht bekannt*]
  troubles:
    - ["@", insolvent overdrawn loss-making distressed raided investigated prosecuted convicted whistleblower* recall zahlungsunfähig* überschuldet*
        liquiditätsengpass* schieflage ermittlungsverfahren durchsuchung vorbestraft rückruf*]
    - [found discovered detected revealed showed gefunden festgestellt entdeckt, contamination solvent asbestos leak fraud bribery altlast* asbest* betrug*]
  private life:
    - [his her my your person director* founder* sein* ihr* mein* person geschäftsführer*,
       wife husband daughter son divorce illness cancer pregnant pregnancy diagnosis surgery ehefrau ehemann tochter sohn scheidung
       krankheit erkrankung schwanger* diagnose]
