# Cue phrases for relations between documents, by language. Case is ignored, and * stands for the rest of a word.
en:
  annex: [annex, annexure, appendix, schedule, exhibit, attachment, enclosure]
  amendment: [amendment*, addendum, variation, supplemental, supplement, amending, modification agreement]
  amends: [amends, amend the, is amended, are amended, be amended, hereby amended, varies, vary the, is varied,
    be varied, supplements, supplemental to, modifies, amendment to, addendum to]
  supersedes: [supersede*, replaces, replace the, in place of, in substitution for, is replaced, restates, revokes,
    is terminated, is revoked, revoke, be replaced, are replaced, to the exclusion of,
    takes the place of, ceases to have effect, cease to apply]
  responds_to: [in reply to, in response to, in answer to, reply to, replying to, respond to, responds to,
    thank you for your, we refer to your, i refer to your, further to your, in opposition to]
  denied: [not, nothing, unaffected, except, other than, save for]
  this: [this, these]
  yours: [your]
  number: ["no", nos, number]
de:
  annex: [anlage, anhang, anlagenkonvolut, beilage, annex]
  amendment: ["*nachtrag", nachtrags*, änderungsvereinbarung, änderungsvertrag, ergänzungsvereinbarung,
    zusatzvereinbarung, vertragsänderung]
  amends: [ändert, ändern, wie folgt geändert, wie folgt ergänzt, in abänderung, in ergänzung, nachtrag zum,
    nachtrag zur]
  supersedes: [ersetzt, ersetzen, an die stelle, an dessen stelle, an deren stelle, aufgehoben, heben, hebt,
    abgelöst, löst, außer kraft, widerrufe*, neu gefasst, gegenstandslos]
  responds_to: [erwider*, entgegn*, in beantwortung, antwort auf, auf ihr, auf ihre, stellung, replizier*,
    bezug nehmend auf ihr*, bezugnehmend auf ihr*]
  denied: [nicht, unberührt, ausgenommen]
  this: [dieser, diese, dieses, diesem, diesen, vorliegende*]
  yours: [ihr, ihre, ihrem, ihres, ihrer]
  number: [nr, nummer]
