"""Puts an Artifact's text together block by block, keeping the spans right."""

from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Any

from workbench.readers.outline import mark_clauses
from workbench.schema.artifact import Artifact, Attachment, Block, BlockKind, Table


class Builder:
    """Blocks are parted by a line break, and the cells of a row by a tab."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.length = 0
        self.blocks: list[Block] = []
        self.tables: list[Table] = []

    def write(self, piece: str) -> None:
        self.pieces.append(piece)
        self.length += len(piece)

    def add(self, text: str, kind: BlockKind = "paragraph", level: int = 0) -> None:
        if text := text.strip(" \n" if kind == "table_row" else None).rstrip():
            self.blocks.append(Block(start=self.length, end=self.length + len(text), kind=kind, level=level))
            self.write(text + "\n")

    def add_table(self, rows: Iterable[Iterable[str]], name: str | None = None) -> None:
        start = self.length
        filled = [cells for row in rows if any(cells := [" ".join(cell.split()) for cell in row])]
        width = max((index + 1 for row in filled for index, cell in enumerate(row) if cell), default=0)
        for row in filled:
            del row[width:]
            self.add("\t".join(row), "table_row")
        if filled:
            self.tables.append(Table(start=start, end=self.length - 1, rows=filled, name=name))

    @property
    def text(self) -> str:
        return "".join(self.pieces).removesuffix("\n")

    def finish(self, format: str, mime_type: str, **fields: Any) -> Artifact:
        text = self.text
        mark_clauses(text, self.blocks)
        return Artifact(format=format, mime_type=mime_type, text=text, blocks=self.blocks, tables=self.tables, **fields)


def attachments(files: Iterable[tuple[str, bytes]]) -> list[Attachment]:
    """Files under names that are unique, cannot climb out of a folder and lack the "!" that parts nested paths."""
    named: dict[str, Attachment] = {}
    copies: dict[str, int] = {}
    for given, data in files:
        clean = "".join(c for c in given.replace("\\", "/").replace("!", "_") if c.isprintable())
        name = first = "/".join(p.strip() for p in clean.split("/") if p.strip(". ")) or "attachment"
        while name.casefold() in named:
            copies[first] = copies.get(first, 1) + 1
            name = str(PurePosixPath(first).with_stem(f"{PurePosixPath(first).stem} ({copies[first]})"))
        named[name.casefold()] = Attachment(name=name, data=data)
    return list(named.values())
