"""Plain text and Markdown. The text stays as it was typed, so offsets into the file hold."""

import re
from pathlib import PurePath

from workbench.readers.outline import leading_number, mark_clauses
from workbench.readers.source import Source
from workbench.schema.artifact import Artifact, Block, Table

MARKDOWN_HEADING = re.compile(r" {0,3}(#{1,6})\s+")
# A heading in capitals with the first numbered clause on its line, as in text saved from a web page.
RUN_ON = re.compile(r"([A-Z]{4,} [IVX\d]+\b[^a-z]{0,120}?[A-Z.])\s+(?=(?:Section |SECTION )?\d+\.\d+\.?\s+[A-Z])")
RULE = re.compile(r"[\s|:=_*-]+")
LIST_ITEM = re.compile(r"\s*[-*•]\s")
CODE_PAGES = {10000: "mac-roman", 20127: "ascii", 20866: "koi8-r", 21866: "koi8-u", 50220: "iso2022-jp"}
WRAP_COLUMNS = range(45, 135)


def code_page(number: int) -> str:
    """The name of a Windows code page."""
    return CODE_PAGES.get(number) or (f"iso8859-{number - 28590}" if 28590 < number < 28606 else f"cp{number}")


def decode(data: bytes, declared: str | None = None) -> str:
    """Text in its declared encoding or UTF-8; else in the one that fits best among those that offices use."""
    try:
        text = data.decode(declared or "utf-8")
    except (UnicodeError, LookupError):
        from charset_normalizer import from_bytes

        best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252", "cp1256"], threshold=0.5).best()
        text = str(best) if best else data.decode("cp1252", "replace")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


def structure(text: str) -> tuple[list[Block], list[Table]]:
    """The blocks of typed text. A line goes on in the next one if it looks wrapped."""
    blocks: list[Block] = []
    tables: list[Table] = []
    offset, above = 0, ""
    for raw in text.split("\n"):
        line = raw.strip()
        start, offset = offset + len(raw) - len(raw.lstrip()), offset + len(raw) + 1
        end = start + len(line)
        if not line or RULE.fullmatch(line):
            above = above if line.startswith("|") else ""
            continue
        if heading := MARKDOWN_HEADING.match(line):
            blocks.append(Block(start=start + heading.end(), end=end, kind="heading", level=len(heading[1])))
            line = ""
        elif line.startswith("|") and line.endswith("|"):
            if not above.startswith("|") or not tables:
                tables.append(Table(start=start, end=end, rows=[]))
            tables[-1].rows.append([cell.strip() for cell in line[1:-1].split("|")])
            tables[-1].end = end
            blocks.append(Block(start=start, end=end, kind="table_row"))
        elif run_on := RUN_ON.match(line):
            blocks.append(Block(start=start, end=start + run_on.end(1)))
            blocks.append(Block(start=start + run_on.end(), end=end))
        elif _goes_on(above, line):
            blocks[-1].end = end
        else:
            bold = line.startswith("**") and line.endswith("**") and line.count("**") == 2 and len(line) < 100
            lead = len(line) - len(line.lstrip("*")) if line.startswith("**") else 0
            blocks.append(Block(start=start + lead, end=end - 2 * bold, kind="heading" if bold else "paragraph"))
        above = line
    mark_clauses(text, blocks)
    return blocks, tables


def _goes_on(above: str, line: str) -> bool:
    if len(above) not in WRAP_COLUMNS or above.startswith("|") or LIST_ITEM.match(line):
        return False
    if leading_number(line):
        return above[-1].islower() and not above.endswith((" and", " or", " und", " oder")) and line[0] == "("
    return len(line) < WRAP_COLUMNS.stop and (above[-1] not in ".:!?*" or len(above) + len(line.split()[0]) > 70)


def read(source: Source) -> Artifact:
    text = decode(source.data)
    blocks, tables = structure(text)
    markdown = PurePath(source.name).suffix.lower() in (".md", ".markdown")
    format, mime_type = ("markdown", "text/markdown") if markdown else ("text", "text/plain")
    return Artifact(format=format, mime_type=mime_type, text=text, blocks=blocks, tables=tables)
