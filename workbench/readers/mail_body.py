"""Parts a mail's text into the sender's own words, quoted history, signature and disclaimer."""

import re
from functools import cache
from itertools import accumulate, groupby

from workbench.readers.builder import attachments
from workbench.readers.plain import structure
from workbench.schema.artifact import Artifact, Mail, Properties, Span
from workbench.schema.vocabulary import vocabulary

SIGNATURE_LINES = 25
SHAPES = {
    "header_from": r"^[\s*]*(?:{})\s?:",
    "header_other": r"^[\s*]*(?:{})\s?:",
    "separator": r"^[\s_-]*(?:{})[\s:_-]*$",
    "opening": r"^(?:{}) .*\d",
    "wrote": r"\b(?:{})\b.{{0,120}}:\s*$",
    "closing": r"^\s*(?:{})(?:\s*/.{{0,30}}|\s+(?:aus|from|nach)\s\w+)?[\s,.!]*$",
    "device": r"^\s*(?:{})",
    "postscript": r"^\s*(?:{})\b",
    "disclaimer": "{}",
}


@cache
def _pattern(name: str) -> re.Pattern[str]:
    cues = (cue.casefold() for cues in vocabulary(__package__, "mail")[name].values() for cue in cues)
    return re.compile(SHAPES[name].format("|".join(map(re.escape, cues))))


def _is(name: str, line: str) -> bool:
    return bool(_pattern(name).search(line))


def _attribution(lines: list[str], index: int) -> int:
    """How many lines "On Monday, X wrote:" takes here, wrapped or not; 0 if it does not stand here."""
    for count in (1, 2) if _is("opening", lines[index]) else (1,):
        text = " ".join(lines[index : index + count])
        if len(text) < 300 and _is("wrote", text):
            return count
    return 0


def _mark_quotes(lines: list[str], roles: list[str]) -> None:
    for index, line in enumerate(lines):
        if line.lstrip().startswith(">"):
            roles[index] = "quoted"
        if not line or roles[index] == "quoted":
            continue
        if count := _attribution(lines, index):
            end = index + count
            if "".join(lines[end : end + 4]).lstrip().startswith(">"):
                roles[index:end] = ["quoted"] * count
                continue
            # Without quote marks only an address or a time of day tells this line from "Counsel wrote:".
            history = bool(re.search(r"@|\d:\d\d", " ".join(lines[index:end])))
        else:
            header = _is("header_from", line) and any(_is("header_other", t) for t in lines[index + 1 : index + 6])
            history = header or _is("separator", line)
        if history:
            start = index - bool(index and re.fullmatch(r"\s*[_-]{5,}\s*", lines[index - 1]))
            roles[start:] = ["quoted"] * (len(lines) - start)
            return


def _mark_disclaimers(lines: list[str], roles: list[str]) -> None:
    """Boilerplate stands at the end, so the search stops at the last paragraph of prose that is none."""
    own = groupby(range(len(lines)), lambda index: roles[index] == "own" and bool(lines[index].strip()))
    paragraphs = [list(group) for filled, group in own if filled]
    for paragraph in reversed(paragraphs[1:]):
        text = " ".join(lines[index].strip() for index in paragraph)
        if _is("disclaimer", text):
            prose = next((i for i in paragraph if len(lines[i]) > 60 or _is("disclaimer", lines[i])), paragraph[0])
            roles[prose : paragraph[-1] + 1] = ["disclaimer"] * (paragraph[-1] + 1 - prose)
        elif any(_is("closing", lines[index]) for index in paragraph):
            return


def _mark_signature(lines: list[str], roles: list[str]) -> None:
    own = [index for index, role in enumerate(roles) if role == "own" and lines[index].strip()]
    start = None
    for index in reversed(own[1:][-SIGNATURE_LINES:]):
        line = lines[index]
        if line.strip() == "--" or _is("closing", line) or _is("device", line):
            start = index
        elif _is("postscript", line):
            own = [earlier for earlier in own if earlier < index]
        elif start is not None and len(line) > 40:
            break
    for index in own:
        if start is not None and index >= start and not (len(lines[index]) > 160 and lines[index].endswith((".", "?"))):
            roles[index] = "signature"


def mail_artifact(
    format: str, mime_type: str, mail: Mail, body: str, files: list[tuple[str, bytes]], signed: bool
) -> Artifact:
    """A mail's text is its body; the subject and the addresses are in `mail`."""
    text = body.strip() or mail.subject
    raw = text.split("\n")
    lines = [line.casefold() for line in raw]
    roles = ["own"] * len(lines)
    for mark in (_mark_quotes, _mark_disclaimers, _mark_signature):
        mark(lines, roles)
    starts = [0, *accumulate(len(line) + 1 for line in raw)]
    for role, group in groupby((i for i, line in enumerate(lines) if line.strip()), roles.__getitem__):
        indexes = list(group)
        getattr(mail, role).append(Span(start=starts[indexes[0]], end=starts[indexes[-1] + 1] - 1))
    blocks, tables = structure(text)
    author = mail.sender and (mail.sender.name or mail.sender.email)
    return Artifact(
        format=format,
        mime_type=mime_type,
        text=text,
        blocks=blocks,
        tables=tables,
        mail=mail,
        attachments=attachments(files),
        signed=signed,
        properties=Properties(title=mail.subject or None, author=author or None, created=mail.date),
    )
