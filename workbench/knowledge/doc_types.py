"""The type of a document, from its title, its form and its wording."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from workbench.knowledge.concepts import cue_index
from workbench.knowledge.cues import cue
from workbench.knowledge.titles import (
    CHECKBOX,
    CLAUSE_NUMBER,
    Line,
    TitleLine,
    is_prose,
    named_type,
    opens_with,
    signs,
    title_lines,
    title_of_file,
)
from workbench.schema.artifact import Artifact
from workbench.schema.ontology import Ontology
from workbench.schema.vocabulary import vocabulary
from workbench.text.phrases import stems

OPENING, CLOSE, NOTICE = 9000, 2000, 2500
TITLE, STAMP, LETTER, CUE, MOST_CUES, BARE_TITLE = 7.0, 3.0, 5.0, 0.7, 5, 1.9
LEAST_TITLE = 1.7
ACT = 3  # how many cues a paper's operative words are worth
# A long text may hold their operative words in passing.
SHORT = (
    "internal_note",
    "deadline_note",
    "checklist",
    "research_memo",
    "power_of_attorney",
    "fee_agreement",
    "other_annex",
)
UNSURE = 0.6  # below it, the file name and a language model have a say
PROCEEDINGS = ("pleading", "court")
SHEETS = ("xlsx", "xls", "ods", "csv", "image")


@dataclass(frozen=True, slots=True)
class TypeGuess:
    id: str
    confidence: float
    title: TitleLine | None = None  # the line that names the type
    cues: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _Form:
    letter: bool
    in_court: bool  # a court heads it, as sender or addressee
    contract: bool
    memo: bool
    head: list[Line]  # what stands before the salutation


def guess_type(artifact: Artifact, lines: list[Line], ontology: Ontology) -> TypeGuess:
    text = artifact.text
    whole = len(text) < OPENING + CLOSE
    words = stems(text[:CLOSE] if artifact.mail else text if whole else f"{text[:OPENING]} {text[-CLOSE:]}")
    cues: dict[str, list[str]] = defaultdict(list)
    for phrase, ids in dict(hit.value for hit in cue_index(ontology, "doc_types").among(words)).items():
        for id in ids:
            cues[id].append(phrase)
    if artifact.mail or _is_printed_mail(text, lines):
        secure = len(cues["secure_mailbox_message"]) >= 2
        return TypeGuess("secure_mailbox_message" if secure else "email", 0.99 if artifact.mail else 0.8)
    if len(text) > NOTICE:
        cues["other_admin"] = []  # any long text has a few words of office life
    form = _form(lines, words)
    titled = _titles(artifact, form, ontology)
    titles = {id: title for id, (_, title) in titled.items()}
    named = any(score > STAMP + 1 and not one.broad and id != "other_contract" for id, (score, one) in titled.items())
    acts = {} if named else _acts(text, form)
    if "judgment" in acts:  # which recites what the parties asked for
        cues = defaultdict(list, {id: found for id, found in cues.items() if ontology.group(id) != "pleading"})
        acts = {"judgment": acts["judgment"]}
    for id, found in acts.items():
        cues[id] += found * ACT
    scores = _by_form(artifact, form, cues)
    for id, (score, _) in titled.items():
        scores[id] = max(scores[id], score) if id in ("other_contract", "note") else scores[id] + score
    for id, found in cues.items():
        scores[id] += CUE * min(len(found), MOST_CUES) * _fit(id, form, ontology, id in titles)
    for broad, score in list(scores.items()):
        if broad in titled or (broad == "letter" and form.letter) or (broad == "other_pleading" and form.in_court):
            # A share purchase has all the cues of a purchase, but the cues of one kind of memo speak against another.
            score = titled[broad][0] if ontology.group(broad) == "internal" or broad == "client_memo" else score
            for id, margin in _narrower(broad, titles.get(broad), acts, ontology).items():
                if (narrow := score - margin + CUE * min(len(cues[id]), MOST_CUES)) > scores[id]:
                    scores[id] = narrow
                    titles |= {id: titles[broad]} if broad in titles and id not in titles else {}
    ranked = sorted((id for id in scores if ontology.doc_types[id].active), key=lambda id: -scores[id])
    best, lead = ranked[0], scores[ranked[0]] - max((scores[id] for id in ranked[1:2]), default=0)
    confidence = min(0.97, 0.2 + 0.07 * min(scores[best], 7) + 0.1 * min(lead, 3))
    return TypeGuess(best, round(confidence, 2), titles.get(best), tuple(dict.fromkeys(cues[best])))


def _acts(text: str, form: _Form) -> dict[str, list[str]]:
    """The operative words of each type. A contract holds all sorts of them, so only its opening counts."""
    opening = text[: CLOSE // 2 if form.contract else NOTICE]
    types = {id: None for acts in vocabulary(__package__, "doc_acts").values() for id in acts}
    possible = (id for id in types if len(text) <= NOTICE or id not in SHORT)
    return {id: found for id in possible if (found := list(dict.fromkeys(cue("doc_acts", id).findall(opening))))}


def _by_form(artifact: Artifact, form: _Form, cues: dict[str, list[str]]) -> dict[str, float]:
    """What a document is taken for before its title and cues are counted."""
    scores: dict[str, float] = defaultdict(float)
    scores["other_annex" if artifact.format in SHEETS else "note"] = 1.0
    scores["letter"] = LETTER * form.letter * (0.5 if form.in_court or form.contract else 1)
    scores["other_pleading"] = 1.5 * form.in_court
    scores["internal_note"] = scores["research_memo"] = 2.0 * form.memo
    if 2 * sum(bool(CHECKBOX.match(artifact.text, line.start)) for line in form.head) >= max(5, len(form.head)):
        scores["checklist"] = STAMP
    if form.contract and cues["other_contract"] and not form.in_court:
        scores["other_contract"] = STAMP
    if len(cues["other_admin"]) > 1 and len(cues["other_admin"]) >= max(map(len, cues.values())):
        scores["other_admin"] = scores["letter"]  # a notice to the staff may have a letter's form
    return scores


def type_by_name(name: str, ontology: Ontology) -> str | None:
    """The type that a file's name claims."""
    title = named_type(Line(0, 0, stems(title_of_file(name))), ontology)
    return title.type if title and title.type != "email" else None


def _is_printed_mail(text: str, lines: list[Line]) -> bool:
    labels = {hit.value for line in lines[:14] if (hit := opens_with("printed_mail", line.words))}
    return len(labels) >= 4 and bool(labels & {"Sent", "Gesendet"}) and "@" in text[:1000]


def _form(lines: list[Line], words: list[str]) -> _Form:
    greeting = next(
        (i for i, line in enumerate(lines) if len(line.words) < 14 and opens_with("salutations", line.words)), None
    )
    letter = greeting is not None or (len(words) < 900 and any(signs("closings").among(words[-80:])))
    head = lines[:greeting]
    in_court = any(
        any(signs("courts").among(line.words[:6])) and not any(signs("not_a_caption").among(line.words[:12]))
        for line in head[:25]
        if len(line.words) < 25
    )
    contract = any(signs("countersigned").among(words) if letter else signs("contract_form").among(words[:400]))
    memo = not letter and any(opens_with("memo_labels", line.words) or _from_to(line.words) for line in head[:12])
    return _Form(letter, in_court, contract and not memo, memo, head)


def _from_to(words: list[str]) -> bool:
    """Initials, as in "AB to CD"."""
    return words[1:2] in (["to"], ["an"]) and len(words) < 9 and all(1 < len(word) <= 3 for word in words[:3])


def _fit(id: str, form: _Form, ontology: Ontology, titled: bool) -> float:
    """How well a type suits the form: a letter about a lease has a lease's words, but is none."""
    group = ontology.doc_types[id].group
    if form.memo and group in (*PROCEEDINGS, "contract"):
        return 0.2 if not (titled and form.in_court) else 0.8
    if group in PROCEEDINGS:
        return 1 if form.in_court else 0.2 if form.letter else 0.6 if titled else 0.3
    if id == "research_memo" and form.in_court and not (titled or form.memo):
        return 0.3
    if group == "contract":
        return 1 if form.contract or (titled and not form.letter) else 0.25 if form.letter or form.in_court else 0.5
    if form.letter and id not in ("letter", "legal_opinion", "secure_mailbox_message") and group != "administration":
        return 0.6 if ontology.doc_types[id].core else 1
    return 1


def _titles(artifact: Artifact, form: _Form, ontology: Ontology) -> dict[str, tuple[float, TitleLine]]:
    text = artifact.text
    # Below prose or a numbered heading, a line heads a part of the document. Only a pleading's title comes so late.
    prose = [line.end for line in form.head if is_prose(text, line) or CLAUSE_NUMBER.match(text, line.start)]
    headed = next((block.end for block in artifact.blocks[:1] if block.kind == "heading" and block.end > 25), None)
    titles: dict[str, tuple[float, TitleLine]] = {}
    weight = 1.0
    for title in title_lines(text, form.head, ontology):
        meanings = vocabulary(__package__, "doc_signs")["in_court" if form.in_court else "out_of_court"]
        title = replace(title, type=meanings.get(title.type, title.type)) if title.broad else title
        score = TITLE * weight * (0.6 + 0.4 * title.share) * _fit(title.type, form, ontology, True)
        late = 0 if form.letter else sum(end <= title.start for end in prose)
        score *= max(0.5, 0.93**late) if form.in_court or form.contract else 0.5**late
        if headed and title.start > headed and not (form.in_court or form.letter):
            score *= 0.3 + 0.55 * title.share
        if title.stamp:
            score = STAMP * weight * (0.6 if form.letter else 1) * 0.5**late
        elif title.subject and not form.letter:
            score *= 0.35 if titles or not form.in_court else 1
        elif (title.type == "letter" and not form.letter) or (
            ontology.group(title.type) in PROCEEDINGS and not form.in_court and title.share < 1
        ):
            score *= 0.6
        if score > titles.get(title.type, (LEAST_TITLE, None))[0]:
            titles[title.type] = (score, title)
        if not title.stamp and score > 2.5:
            weight *= 0.8 if title.broad or title.share < 0.3 else 0.45
    return titles


def _narrower(broad: str, title: TitleLine | None, acts: Collection[str], ontology: Ontology) -> dict[str, float]:
    """The types that a broad one may turn out to be, and the score that their own cues must make up."""
    rules = vocabulary(__package__, "doc_signs")
    if title and title.broad and broad in ("note", "internal_note", "client_memo"):
        return {id: margin for id, margin in rules["memos"].items() if id != broad}
    if title and title.broad and broad == "other_contract" and title.share == 1:
        return {concept.id: BARE_TITLE for concept in ontology.in_scope("doc_types") if concept.group == "contract"}
    margins: dict[str, float] = rules["narrower"].get(broad, {})
    if title and title.broad and broad == "other_contract":
        return {id: BARE_TITLE for id in acts if ontology.group(id) == "contract"} | margins
    # A title such as "Replik" is exact, whatever the pleading goes on to ask for.
    return {} if broad == "other_pleading" and (broad in acts or (title and not title.broad)) else margins
