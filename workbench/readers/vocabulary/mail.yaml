# Cues that part a mail's own words from the rest. All are matched without regard to case.
header_from:  # opens the header of a quoted mail
  en: [from]
  de: [von]
  other: [de, da, van, من]
header_other:  # and one of these follows within a few lines
  en: [sent, date, to, subject]
  de: [gesendet, datum, an, betreff]
  other: [envoyé, objet, enviado, inviato, verzonden]
separator:
  en: [original message, forwarded message, begin forwarded message, original appointment]
  de: [ursprüngliche nachricht, original-nachricht, originalnachricht, weitergeleitete nachricht,
       anfang der weitergeleiteten nachricht, ursprünglicher termin]
opening:  # the first word of that line, where it may wrap
  en: ["on"]
  de: [am]
  other: [le, el, il]
wrote:  # "On Monday, X wrote:"
  en: [wrote, writes]
  de: [schrieb, geschrieben]
  other: [a écrit, escribió, ha scritto]
closing:
  en: [regards, kind regards, best regards, warm regards, warmest regards, with kind regards, with best regards, best,
       best wishes, with best wishes, all the best, yours, yours sincerely, yours faithfully, yours truly, sincerely,
       sincerely yours, very truly yours, cheers, many thanks, thanks, thanks and regards, thank you, respectfully]
  de: [mit freundlichen grüßen, mit freundlichem gruß, mit freundlichen kollegialen grüßen, mit kollegialen grüßen,
       mit kollegialem gruß, mit besten grüßen, mit herzlichen grüßen, freundliche grüße, beste grüße, viele grüße,
       herzliche grüße, liebe grüße, schöne grüße, kollegiale grüße, freundliche kollegiale grüße, grüße, gruß,
       besten gruß, danke und gruß, mfg, vg, lg, bg, hochachtungsvoll]
device:  # a line that starts so is a signature
  en: [sent from my, get outlook for, sent from outlook]
  de: [von meinem iphone, von meinem ipad, von meinem samsung, gesendet von outlook, gesendet von meinem]
postscript:
  en: [ps, p.s, pps, nb]
disclaimer:  # one of these makes a paragraph a disclaimer
  en: [intended recipient, intended solely for, intended only for, received this email in error,
       received this e-mail in error, received this message in error, received it in error,
       received this communication in error, confidentiality notice, may be privileged, may be legally privileged,
       may contain confidential, may contain privileged, consider the environment before printing,
       authorised and regulated by, email is confidential, e-mail is confidential, message is confidential,
       attachments are confidential]
  de: [irrtümlich erhalten, nicht der richtige adressat, nicht der beabsichtigte empfänger,
       nicht der vorgesehene empfänger, enthält vertrauliche, kann vertrauliche, vertraulichkeitshinweis,
       unbefugte weitergabe, e-mail ist vertraulich, nachricht ist vertraulich, hinweise zum datenschutz finden sie]
