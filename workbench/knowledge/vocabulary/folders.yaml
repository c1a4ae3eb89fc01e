# What folder names mean. A name belongs to a list when all its words, apart from numbers and fillers, are in that
# list. Words are compared folded ("Entwürfe" is "entwuerfe"). Any other folder is taken to be named after something.
fillers: and und of from to the an von vom vor mit fuer for der die das my meine eigene our unsere new neu neue neuer folder ordner

# Folders that hold matters, or the clients that have them.
containers:
  en: >-
    clients client matters matter cases case files file projects deals transactions data share shared shares server fileserver
    drive documents docs work live open active current closed archive archived archives completed dormant sites library workspaces
    team teams group department practice corporate commercial litigation disputes dispute resolution employment property real
    estate tax banking finance insolvency restructuring private family ip it law legal export backup
  de: >-
    mandate mandat mandanten mandantschaft klienten kunden akten akte eakte eakten handakten aktenablage faelle projekte daten
    dokumente freigabe laufwerk laufend laufende aktiv aktive aktuell aktuelle offen offene abgeschlossen abgeschlossene abgelegt
    abgelegte erledigt erledigte archiv altakten dezernat referat abteilung gesellschaftsrecht arbeitsrecht mietrecht baurecht
    familienrecht erbrecht steuerrecht strafrecht verkehrsrecht zivilrecht handelsrecht immobilienrecht insolvenzrecht
    verwaltungsrecht sozialrecht prozesse notariat sicherung

# Folders in which the files of one matter are sorted.
sections:
  en: >-
    drafts draft drafting versions version final finals signed signing executed execution closing completion bible correspondence
    corr emails email mails mail letters pleadings court filings orders evidence exhibits disclosure discovery witness witnesses
    statements experts expert bundle bundles counsel research notes note memos advice attendance meetings minutes due diligence dd
    dataroom room contracts agreements ancillaries ancillary schedules annexes attachments enclosures engagement kyc aml compliance
    billing invoices costs fees admin general misc miscellaneous other side old superseded working papers background received sent
    incoming outgoing in out internal external redlines markups comparisons scans documents docs client searches reports
  de: >-
    entwuerfe entwurf fassungen versionen endfassung endfassungen unterschrieben unterzeichnet korrespondenz schriftverkehr
    schriftwechsel post briefe schreiben schriftsaetze gericht gerichtsakte gerichtlich aussergerichtlich instanz berufung revision
    vollstreckung zwangsvollstreckung anlagen belege beweise beweismittel gutachten recherche vermerke aktenvermerke notizen
    besprechungen protokolle vertraege urkunden unterlagen mandantenunterlagen vollmacht vollmachten kosten rechnungen abrechnung
    honorar allgemein allgemeines sonstiges diverses gegner gegenseite mandant mandantin alt intern extern eingang ausgang bea
    fristen dokumente behoerde behoerden

# Folders in which files of many matters land unsorted.
unsorted:
  en: >-
    inbox outbox sent items deleted mailbox mailboxes outlook scans scan scanner scanned copier fax faxes post incoming unsorted
    unfiled be filed file filing sort temp tmp transfer exchange downloads download desktop users user home homes personal profiles
    misc miscellaneous stuff dictation accounts accounting billing bills invoices deadlines diary reception secretariat secretaries
    email emails mail mails uploads
  de: >-
    posteingang postausgang postfach postfaecher gesendet gesendete elemente objekte geloeschte eingang eingaenge eingangspost
    kopierer unsortiert ablage abzulegen zuordnen austausch benutzer nutzer mitarbeiter anwaelte persoenlich privat schreibtisch
    dateien diverses sonstiges diktate buchhaltung rechnungen ausgangsrechnungen abrechnung fristen wiedervorlage wiedervorlagen
    sekretariat empfang bea

# Folders of the firm's own affairs and know-how. Only a reference or a mail thread ties a file in them to a matter.
office:
  en: >-
    templates template precedents precedent forms boilerplate samples standard knowhow know how knowledge bank training marketing
    newsletters newsletter pitches hr recruitment policies office firm management administration admin facilities social events
    canteen
  de: >-
    vorlagen vorlage muster mustervertraege vertragsmuster formulare textbausteine wissen wissensmanagement literatur rechtsprechung
    fortbildung seminare vortraege personal bewerbungen buero kanzlei kanzleiorganisation organisation orga verwaltung edv
    veranstaltungen kantine

# One of these makes a folder unsorted whatever else its name says, unless that is a reference.
heaps: >-
  inbox outbox mailbox outlook scans scanner copier unsorted unfiled downloads desktop usb posteingang postausgang postfach kopierer
  unsortiert zuordnen schreibtisch

months: >-
  january february march april may june july august september october november december jan feb mar apr jun jul aug sep sept oct nov
  dec januar februar maerz mai juni juli oktober dezember okt dez q fy kw quartal

# In the name of one matter, as against the name of a client.
one_matter: ['./.', '.-.', '._.', ' v ', ' v. ', ' vs ', ' vs. ', ' gegen ', ' gg. ', ' wg. ', ' wegen ', 'project ', 'projekt ']
closed: closed archive archived archives completed abgeschlossen abgeschlossene abgelegt abgelegte erledigt erledigte archiv altakten
open: live open active current laufend laufende aktiv aktive aktuell aktuelle offen offene
