corporate_ma:
  en: Corporate and M&A, corporate law, mergers and acquisitions, M&A, share deal, asset deal, acquisition, joint venture
  de: Gesellschaftsrecht und M&A, Gesellschaftsrecht, Unternehmenskauf, Anteilskauf, Verschmelzung, Umwandlung
  cues: share purchase, shareholder, share capital, due diligence, target company, Geschäftsanteil, Gesellschafter, Stammkapital, GmbHG, AktG
commercial:
  en: Commercial, commercial law, commercial contracts, distribution, supply
  de: Handels- und Vertriebsrecht, Handelsrecht, Vertriebsrecht, Vertragsrecht
  cues: supplier, distributor, delivery, goods, purchase order, Lieferant, Lieferung, Handelsvertreter, Rahmenvertrag, HGB
labor:
  en: Employment, employment law, labour law, labor law
  de: Arbeitsrecht, Dienstvertragsrecht
  cues: employee, employer, dismissal, salary, redundancy, Arbeitnehmer, Arbeitgeber, Betriebsrat, Abfindung, Arbeitsgericht, KSchG, Anstellungsvertrag
real_estate:
  en: Real estate, property law, landlord and tenant, construction law
  de: Immobilienrecht, Mietrecht, Baurecht, Grundstücksrecht
  cues: landlord, tenant, premises, lease, rent, freehold, Vermieter, Mieter, Mietvertrag, Grundstück, Grundbuch, VOB
litigation:
  en: Litigation, dispute resolution, arbitration, lawsuit
  de: Prozessführung, Rechtsstreit, Zivilprozess, Schiedsverfahren
  cues: claimant, plaintiff, defendant, hearing, particulars of claim, Kläger, Klägerin, Beklagte, Landgericht, Streitwert, ZPO
ip_it:
  en: IP and IT, intellectual property, technology, data protection, privacy
  de: IP- und IT-Recht, gewerblicher Rechtsschutz, Urheberrecht, Markenrecht, Datenschutz, IT-Recht
  cues: software, licensee, licensor, patent, trade mark, trademark, copyright, GDPR, Lizenz, Marke, DSGVO, UrhG
tax:
  en: Tax, tax law, taxation
  de: Steuerrecht, Steuern
  cues: tax assessment, tax authority, HMRC, IRS, corporation tax, Finanzamt, Steuerbescheid, Betriebsprüfung, Finanzgericht, EStG
banking_finance:
  en: Banking and finance, financing, lending, capital markets
  de: Bank- und Finanzrecht, Bankrecht, Finanzierung, Kapitalmarktrecht
  cues: lender, borrower, facility, loan, collateral, Darlehen, Darlehensnehmer, Kredit, Grundschuld, BaFin, KWG
insolvency:
  en: Insolvency, restructuring, bankruptcy, liquidation
  de: Insolvenzrecht, Insolvenz, Sanierung, Restrukturierung
  cues: liquidator, creditors, winding up, Insolvenzverwalter, Insolvenzmasse, Gläubiger, Zahlungsunfähigkeit, InsO, StaRUG
public:
  en: Public law, administrative law, regulatory, procurement, planning law
  de: Öffentliches Recht, Verwaltungsrecht, Vergaberecht, Sozialrecht
  cues: judicial review, planning permission, tender, Bescheid, Behörde, Verwaltungsgericht, Baugenehmigung, Widerspruch, VwGO, SGB
criminal:
  en: Criminal law, white-collar crime, criminal defence
  de: Strafrecht, Wirtschaftsstrafrecht, Strafverteidigung
  cues: prosecution, indictment, accused, Staatsanwaltschaft, Beschuldigter, Angeklagter, Ermittlungsverfahren, StGB, StPO
family_inheritance:
  en: Family and inheritance, family law, probate, succession, divorce
  de: Familien- und Erbrecht, Familienrecht, Erbrecht, Scheidung
  cues: testator, executor, spouse, custody, heir, Erblasser, Testament, Pflichtteil, Nachlass, Unterhalt, Zugewinn, Familiengericht
other:
  en: Other
  de: Sonstiges
