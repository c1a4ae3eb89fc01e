# What contracts call their parties. The playbook files a matter under our client's role only if it is listed here,
# since any other defined term might be a name. The first word of each language is the label.
buyer: {en: "Buyer, Purchaser, Acquirer, Transferee", de: "Käufer, Erwerber"}
seller: {en: "Seller, Transferor", de: "Verkäufer, Veräußerer"}
landlord: {en: "Landlord, Lessor", de: "Vermieter, Verpächter, Leasinggeber"}
tenant: {en: "Tenant, Lessee", de: "Mieter, Pächter, Leasingnehmer"}
licensor: {en: "Licensor, Franchisor", de: "Lizenzgeber, Franchisegeber"}
licensee: {en: "Licensee, Franchisee", de: "Lizenznehmer, Franchisenehmer"}
company: {en: "Company, Employer", de: "Gesellschaft, Arbeitgeber, Unternehmen"}
employee: {en: "Employee, Executive, Director, Managing Director", de: "Arbeitnehmer, Geschäftsführer, Mitarbeiter, Vorstand"}
lender: {en: "Lender, Bank, Creditor", de: "Darlehensgeber, Kreditgeber, Gläubiger"}
borrower: {en: "Borrower, Debtor", de: "Darlehensnehmer, Kreditnehmer, Schuldner"}
guarantor: {en: "Guarantor, Surety", de: "Bürge, Bürgin, Garant"}
supplier:
  en: Supplier, Provider, Service Provider, Vendor, Contractor, Consultant, Manufacturer, Developer
  de: Lieferant, Auftragnehmer, Dienstleister, Anbieter, Hersteller, Berater, Unternehmer
customer: {en: "Customer, Client, Subscriber, Principal", de: "Kunde, Kundin, Auftraggeber, Besteller, Abnehmer"}
distributor: {en: "Distributor, Reseller, Dealer, Agent", de: "Vertriebspartner, Händler, Vertragshändler, Handelsvertreter"}
discloser: {en: "Discloser, Disclosing Party", de: "Informationsgeber, Offenlegende Partei"}
recipient: {en: "Recipient, Receiving Party", de: "Empfänger, Informationsempfänger, Empfangende Partei"}
controller: {en: Controller, de: Verantwortlicher}
processor: {en: Processor, de: Auftragsverarbeiter}
investor: {en: "Investor, Shareholder", de: "Investor, Gesellschafter"}
founder: {en: Founder, de: Gründer}
