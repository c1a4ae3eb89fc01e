# Labels of the ids in taxonomies.py.
active: {en: Active, de: Aktiv}
paused: {en: Paused, de: Pausiert}
error: {en: Error, de: Fehler}
user: {en: Person, de: Person}
group: {en: Group, de: Gruppe}
source_role: {en: Role in the source, de: Rolle im Quellsystem}
admin: {en: Administrator, de: Administration}
curator: {en: Curator, de: Wissensmanagement}
analyst: {en: Analyst, de: Analyse}
evaluator: {en: Evaluator, de: Evaluation}
overseer: {en: Overseer, de: Aufsicht}
reader: {en: Reader, de: Lesen}
legal_entity: {en: Legal entity, de: Juristische Person}
natural_person: {en: Natural person, de: Natürliche Person}
transaction: {en: Transaction, de: Transaktion}
litigation: {en: Litigation, de: Rechtsstreit}
advisory: {en: Advisory, de: Beratung}
regulatory: {en: Regulatory, de: Regulierung}
internal: {en: Internal, de: Intern}
closed: {en: Closed, de: Abgeschlossen}
unknown: {en: Unknown, de: Unbekannt}
client: {en: Client, de: Mandant}
opposing_party: {en: Opposing party, de: Gegenseite}
opposing_counsel: {en: Opposing counsel, de: Gegnerische Kanzlei}
court: {en: Court, de: Gericht}
authority: {en: Authority, de: Behörde}
notary: {en: Notary, de: Notariat}
advisor: {en: Advisor, de: Berater}
other: {en: Other, de: Sonstiges}
draft: {en: Draft, de: Entwurf}
final: {en: Final, de: Endfassung}
executed: {en: Executed, de: Unterzeichnet}
version_of: {en: Version of, de: Fassung von}
annex_of: {en: Annex of, de: Anlage zu}
references: {en: Refers to, de: Verweist auf}
amends: {en: Amends, de: Ändert}
supersedes: {en: Supersedes, de: Ersetzt}
responds_to: {en: Responds to, de: Antwortet auf}
belongs_to_thread: {en: Belongs to thread, de: Gehört zum Verlauf}
work_product_of: {en: Work product of, de: Arbeitsergebnis von}
legal_risk: {en: Legal risk, de: Rechtliches Risiko}
market_standard: {en: Market standard, de: Marktstandard}
negotiation_concession: {en: Concession, de: Zugeständnis}
regulatory_requirement: {en: Regulatory requirement, de: Regulatorische Vorgabe}
drafting_error: {en: Drafting error, de: Redaktionsfehler}
client_instruction: {en: Client instruction, de: Weisung des Mandanten}
tactical: {en: Tactical, de: Taktik}
contract_drafting: {en: Contract drafting, de: Vertragsentwurf}
contract_review: {en: Contract review, de: Vertragsprüfung}
negotiation: {en: Negotiation, de: Verhandlung}
due_diligence: {en: Due diligence, de: Due Diligence}
legal_opinion: {en: Legal opinion, de: Rechtsgutachten}
claim_drafting: {en: Drafting a claim, de: Klageentwurf}
defense_drafting: {en: Drafting a defence, de: Klageerwiderung}
legal_research: {en: Legal research, de: Rechtsrecherche}
summarization: {en: Summary, de: Zusammenfassung}
legal_translation: {en: Legal translation, de: Juristische Übersetzung}
compliance_review: {en: Compliance review, de: Compliance-Prüfung}
pending: {en: Waiting, de: Wartet}
running: {en: Running, de: Läuft}
done: {en: Done, de: Fertig}
failed: {en: Failed, de: Fehlgeschlagen}
quarantined: {en: Quarantined, de: In Quarantäne}
skipped: {en: Skipped, de: Übersprungen}
fetch: {en: Fetch files, de: Dateien holen}
convert: {en: Read text, de: Text lesen}
classify_matter: {en: Find matters, de: Mandate zuordnen}
relate: {en: Link versions and mail, de: Fassungen und Mails verknüpfen}
extract_metadata: {en: Describe documents, de: Dokumente beschreiben}
extract_decisions: {en: Distil decisions, de: Entscheidungen ableiten}
gen_evals: {en: Propose benchmark tasks, de: Benchmark-Aufgaben vorschlagen}
index: {en: Index for search, de: Für die Suche indexieren}
allowed: {en: Allowed, de: Erlaubt}
denied: {en: Denied, de: Verweigert}
en: {en: English, de: Englisch}
de: {en: German, de: Deutsch}
ar: {en: Arabic, de: Arabisch}
mixed: {en: Mixed, de: Gemischt}
local_fs: {en: Folder, de: Ordner}
smb: {en: Windows share, de: Windows-Freigabe}
imap: {en: Mailbox (IMAP), de: Postfach (IMAP)}
sharepoint: {en: SharePoint, de: SharePoint}
imanage: {en: iManage, de: iManage}
netdocuments: {en: NetDocuments, de: NetDocuments}
ra_micro: {en: RA-MICRO, de: RA-MICRO}
actaport: {en: Actaport, de: Actaport}
