"""The type of a document, from its title, its form and its wording."""

from collections import defaultdict
from dataclasses import dataclass

from workbench.knowledge.concepts import cue_index
from workbench.knowledge.titles import Line, TitleLine, named_type, opens_with, signs, title_lines, title_of_file
from workbench.schema.artifact import Artifact
from workbench.schema.ontology import Ontology
from workbench.schema.vocabulary import vocabulary
from workbench.text.phrases import stems

OPENING, CLOSE = 9000, 2000
TITLE, STAMP, LETTER, CUE, MOST_CUES, MEMO_MARGIN = 7.0, 3.0, 5.0, 0.7, 5, 0.6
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
    head: list[Line]  # what stands before the salutation


def guess_type(artifact: Artifact, lines: list[Line], ontology: Ontology) -> TypeGuess:
    text = artifact.text
    words = (
        stems(text if len(text) < OPENING + CLOSE else f"{text[:OPENING]} {text[-CLOSE:]}")
        if not artifact.mail
        else stems(text[:CLOSE])
    )
    cues: dict[str, list[str]] = defaultdict(list)
    for cue, ids in dict(hit.value for hit in cue_index(ontology, "doc_types").among(words)).items():
        for id in ids:
            cues[id].append(cue)
    if artifact.mail or _is_printed_mail(text, lines):
        secure = len(cues["secure_mailbox_message"]) >= 2
        return TypeGuess("secure_mailbox_message" if secure else "email", 0.99 if artifact.mail else 0.8)
    form = _form(lines, words)
    titles = _titles(text, form, ontology)
    scores = defaultdict(float, {id: score for id, (score, _) in titles.items()})
    scores["letter"] += LETTER * form.letter * (0.5 if form.in_court or form.contract else 1)
    scores["other_pleading"] += 1.5 * form.in_court
    if form.contract and cues["other_contract"] and not form.in_court:
        scores["other_contract"] = max(scores["other_contract"], STAMP)
    scores["other_annex" if artifact.format in SHEETS else "note"] += 1.0
    own = {id: CUE * min(len(found), MOST_CUES) * _fit(id, form, ontology, id in titles) for id, found in cues.items()}
    if len(cues["other_admin"]) > 1 and len(cues["other_admin"]) >= max(map(len, cues.values())):
        scores["other_admin"] += scores["letter"]  # a notice to the staff may have a letter's form
    for id, score in own.items():
        scores[id] += score
    for broad, (_, title) in list(titles.items()):
        for id, margin in _narrower(title, ontology).items():
            if (
                score := scores[broad] - own.get(broad, 0) * title.broad - margin + CUE * len(cues[id][:MOST_CUES])
            ) > scores[id]:
                scores[id] = score
                titles.setdefault(id, (0, title))
    ranked = sorted((id for id in scores if ontology.doc_types[id].active), key=lambda id: -scores[id])
    best, lead = ranked[0], scores[ranked[0]] - max((scores[id] for id in ranked[1:2]), default=0)
    confidence = min(0.97, 0.2 + 0.07 * min(scores[best], 7) + 0.1 * min(lead, 3))
    return TypeGuess(best, round(confidence, 2), titles[best][1] if best in titles else None, tuple(cues[best]))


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
    return _Form(letter, in_court, contract, head)


def _fit(id: str, form: _Form, ontology: Ontology, titled: bool) -> float:
    """How well a type suits the form: a letter about a lease has a lease's words, but is none."""
    group = ontology.doc_types[id].group
    if group in PROCEEDINGS:
        return 1 if form.in_court else 0.2 if form.letter else 0.6 if titled else 0.3
    if group == "contract":
        return 1 if form.contract or (titled and not form.letter) else 0.25
    if form.letter and id not in ("letter", "legal_opinion", "secure_mailbox_message") and group != "administration":
        return 0.6 if ontology.doc_types[id].core else 1
    return 1


def _titles(text: str, form: _Form, ontology: Ontology) -> dict[str, tuple[float, TitleLine]]:
    titles: dict[str, tuple[float, TitleLine]] = {}
    weight = 1.0
    for title in title_lines(text, form.head, ontology):
        # Prose above a line shows that it is a heading inside the document, not its title.
        prose = sum(len(line.words) for line in form.head if line.end <= title.start and len(line.words) > 18)
        score = (
            TITLE
            * weight
            * (0.6 + 0.4 * title.share)
            * max(0.4, 1 - prose / 150)
            * _fit(title.type, form, ontology, True)
        )
        if title.stamp:
            score = STAMP * weight * (0.6 if form.letter else 1)
        elif title.subject and not form.letter:
            score *= 0.35 if titles or not form.in_court else 1
        elif title.type in ("letter", "email") and not form.letter:
            score *= 0.6
        if score > titles.get(title.type, (0, None))[0]:
            titles[title.type] = (score, title)
        if not title.stamp and score > 2.5:
            weight *= 0.8 if title.broad or title.share < 0.3 else 0.45
    return titles


def _narrower(title: TitleLine, ontology: Ontology) -> dict[str, float]:
    rules = vocabulary(__package__, "doc_signs")
    if title.broad and title.type in (*rules["memos"], "note"):
        return {id: MEMO_MARGIN * (1 if id in rules["memos"][:3] else 2) for id in rules["memos"] if id != title.type}
    if title.broad and title.type == "other_contract" and title.share == 1:
        return {concept.id: 1.9 for concept in ontology.in_scope("doc_types") if concept.group == "contract"}
    margins: dict[str, float] = rules["narrower"].get(title.type, {})
    return margins
