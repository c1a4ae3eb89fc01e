# What a firm does for a client. The ids are those of TaskType.
contract_drafting: {en: "Contract drafting, drafting, first draft", de: "Vertragsgestaltung, Vertragsentwurf, Entwurf"}
contract_review: {en: "Contract review, markup, mark-up, redline", de: "Vertragsprüfung, Überarbeitung, Änderungsfassung"}
negotiation: {en: "Negotiation, counterproposal, compromise", de: "Verhandlung, Gegenvorschlag, Kompromiss"}
due_diligence: {en: "Due diligence, red flag review", de: "Due Diligence, Unternehmensprüfung"}
legal_opinion: {en: "Legal opinion, legal advice", de: "Rechtsgutachten, Rechtsberatung, Stellungnahme"}
claim_drafting: {en: "Drafting a claim, bringing proceedings", de: "Klageentwurf, Klageerhebung"}
defense_drafting: {en: "Drafting a defence, defending proceedings", de: "Klageerwiderung, Rechtsverteidigung"}
legal_research: {en: "Legal research, case law search", de: "Rechtsrecherche, Recherche"}
summarization: {en: "Summary, digest", de: "Zusammenfassung, Sachstand"}
legal_translation: {en: "Legal translation, translation", de: "Juristische Übersetzung, Übersetzung"}
compliance_review: {en: "Compliance review, compliance audit", de: "Compliance-Prüfung"}
other: {en: Other, de: Sonstiges}
