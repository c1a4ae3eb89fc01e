# Cue phrases for versions, status and threads, by language. Case is ignored, and * stands for the rest of a word.
en:
  # What a header, a cover line or a file name calls the text.
  draft: [draft, drafts, working copy, for discussion, for review, for comment*, mark-up, markup, mark up, redline*,
    blackline*, work in progress, wip, not for signature]
  # In a file name only: in a text these are ordinary words.
  draft_name: [comments, revised, tracked, tc]
  final: [final, agreed form, agreed version, agreed, execution version, execution copy, execution form, engrossment,
    engrossed, for signature, for signing, for execution, signing version, signature version, as filed, as sent,
    filed, as served]
  executed: [signed, executed, countersigned, conformed copy, fully executed]
  unsigned: [unsigned, not signed, to be signed, to be executed]
  # A line with one of these speaks of some other draft.
  about: ["on", about, regarding, to the, of the]
  # What may stand beside "final" or "signed" in a stamp. Beside anything else they are part of a sentence.
  filler: [version, copy, form, dated, of, "on", clean]
  # Left in the text by signing, and absent from an unsigned signature block.
  signature: [docusign envelope id, docusigned by, digitally signed by, electronically signed by, e-signed by,
    signed electronically by]
  # Found near the end of a paper that is meant to be signed.
  signing: [signed, signature*, executed as a deed, in witness, for and on behalf of, yours sincerely,
    yours faithfully, yours truly, sincerely, kind regards, notary public]
  # What a covering mail says of its attachment.
  mail_final: [final version, final form, agreed form, agreed version, execution version, execution cop*,
    engrossment*, for signature, for signing, ready to sign, please sign, as filed, we have filed, final agreement]
  mail_draft: [draft, mark-up, markup, redline, our changes, our comments, my comments, my changes, revised version,
    for your review, for your comments]
  mail_executed: [signed copy, signed version, executed copy, executed version, fully executed, fully signed,
    countersigned, signed agreement, signed contract]
  not_yet: [once, when, before, will, until, not, "no", if, return, send me, send us]
  template: [template*, precedent*, specimen, model form, standard form, boilerplate, pro forma, forms]
  blank: [insert, name, date, address, amount, number, client, counterparty, party, company, describe, tbc, tbd,
    note to draft, ntd, drafting note, to be confirmed, to come]
  version_date: [last updated, updated, last modified, last revised, revised, version of, version]
  # What the numbered members of a series are called: No. 1 and No. 2 are two documents.
  series: [amendment, addendum, supplement, variation, side letter, invoice, order, notice, reminder, report,
    statement of work, work order, minutes, resolution, statement, affidavit]
  ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
  numbered: [v, ver, version, rev, revision, draft]
  articles: [the, a, an, this, any, such, each, your, our]
  gateway: [ext, external, external email, external sender, spam, secure, encrypted, caution]
  reply: [re]
  forward: [fw, fwd]
  automatic: [automatic reply, out of office, accepted, declined, read]
de:
  draft: ["*entwurf", "*entwurfs", entwürfe, arbeitsfassung, arbeitsstand, diskussionsgrundlage, vorläufig*,
    zur durchsicht, zur abstimmung, änderungsmodus, änderungsfassung, vergleichsfassung]
  draft_name: [kommentare, kommentiert, anmerkungen, überarbeitet, überarbeitung]
  final: [endfassung, endversion, schlussfassung, finale, finaler, endgültig*, unterschriftsfassung,
    unterzeichnungsfassung, unterschriftsreif*, beurkundungsfassung, reinschrift, zur unterschrift,
    zur unterzeichnung, abgestimmte fassung, eingereicht, versandt]
  executed: [unterschrieben*, unterzeichnet*, gegengezeichnet*, signiert*, beurkundet*, beglaubigte abschrift]
  unsigned: [nicht unterschrieben, nicht unterzeichnet, ohne unterschrift]
  about: [zum, zu, über, betreffend, des]
  filler: [fassung, version, vom, am, stand, exemplar]
  signature: [digital signiert von, digital unterschrieben von, elektronisch signiert, qualifiziert signiert,
    qualifiziert elektronisch signiert]
  signing: [unterschrift*, mit freundlichen grüßen, mit freundlichen grüssen, hochachtungsvoll, kollegialen grüßen,
    beglaubigt, notar, notarin]
  mail_final: [endfassung, finale fassung, finale version, endgültige fassung, unterschriftsfassung,
    unterschriftsreif*, zur unterschrift, zur unterzeichnung, reinschrift, abgestimmte fassung, eingereichte*]
  mail_draft: ["*entwurf", "*entwurfs", überarbeitung, überarbeitete*, änderungsmodus, unsere änderungen,
    meine änderungen, anmerkungen, zur durchsicht]
  mail_executed: [unterschriebene*, unterzeichnete, unterzeichneten, unterzeichnetes, gegengezeichnete*]
  not_yet: [sobald, wenn, bevor, nicht, keine, noch, folgt, zurücksenden]
  template: [vorlage, vorlagen, "*vorlage", muster, mustervertr*, vertragsmuster, formular*, textbaustein*]
  blank: [einfügen, einsetzen, ergänzen, datum, anschrift, adresse, betrag, firma, mandant*, gegner*, partei, offen,
    noch zu klären, prüfen]
  version_date: [stand, fassung vom, zuletzt geändert, zuletzt aktualisiert]
  series: [nachtrag, ergänzung, änderungsvereinbarung, zusatzvereinbarung, "*rechnung", bestellung, mahnung, abmahnung,
    bericht, protokoll, beschluss]
  ordinals: [erste*, zweite*, dritte*, vierte*, fünfte*, sechste*, siebte*, achte*, neunte*, zehnte*]
  numbered: [fassung, entwurf]
  articles: [der, die, das, dem, den, des, ein, eine*, diese*, zum, zur, im, vom]
  gateway: [extern, verschlüsselt]
  reply: [aw, antw, antwort]
  forward: [wg, wtr, weitergeleitet]
  automatic: [automatische antwort, abwesenheit*, zugesagt, abgelehnt, gelesen]
other:
  reply: [sv, vs, rif, res, odp, réf]
  forward: [tr, rv, enc, vb, doorst]
