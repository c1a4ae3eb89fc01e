"""Rich Text Format, as files and as the bodies of Outlook mail."""

import re
from dataclasses import dataclass, replace

from workbench.readers.builder import Builder
from workbench.readers.plain import code_page
from workbench.readers.source import Source
from workbench.schema.artifact import Artifact

TOKEN = re.compile(rb"\\([a-zA-Z]+)(-?\d+)? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}\r\n]+)", re.DOTALL)
REVIEWED = re.compile(rb"\\(?:revised|deleted|annotation)(?![a-z0])")
FONT = re.compile(rb"\\f(\d+)[^;{}]{0,80}?\\fcharset(\d+)")
CHARSETS = {128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 177: 1255, 178: 1256, 186: 1257, 204: 1251}
CHARSETS |= {222: 874, 238: 1250}
SKIPPED = {"fonttbl", "colortbl", "stylesheet", "info", "pict", "objdata", "fldinst", "listtable", "nonshppict", "*"}
SKIPPED |= {"shprslt", "sp", "xe", "tc", "nonesttables"}
CHARACTERS = {"tab": "\t", "line": "\n", "emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘", "rquote": "’"}
CHARACTERS |= {"ldblquote": "“", "rdblquote": "”", "emspace": " ", "enspace": " ", "nestcell": " ", "~": " ", "_": "-"}
CHARACTERS |= {"\\": "\\", "{": "{", "}": "}"}
ASIDES = {kind + page: kind for kind in ("header", "footer") for page in ("", "l", "r", "f")} | {"footnote": "footnote"}
PARAGRAPH_ENDS = {"par", "sect", "page", "\n", "\r"}


@dataclass
class _Group:
    target: list[str] | None  # where its text goes; None in a part that is skipped
    encoding: str = "cp1252"
    stand_ins: int = 1  # the bytes that follow a Unicode escape for the sake of old readers
    hidden: bool = False
    in_table: bool = False


class _Parser(Builder):
    def __init__(self, data: bytes) -> None:
        super().__init__()
        self.asides: dict[str, list[list[str]]] = {"header": [], "footer": [], "footnote": []}
        self._fonts = {int(font): CHARSETS.get(int(charset)) for font, charset in FONT.findall(data)}
        self._default = 1252
        self._body: list[str] = []
        self._cells: list[str] = []
        self._rows: list[list[str]] = []
        self._group = _Group(self._body)
        self._outer: list[_Group] = []
        self._bytes, self._skip = bytearray(), 0
        self._parse(data)
        self._end_paragraph()
        for number, note in enumerate(self.texts("footnote"), 1):
            self.add(f"{number} {note}", "footnote")

    def texts(self, aside: str) -> list[str]:
        return [text for pieces in self.asides[aside] if (text := _joined(pieces))]

    def _parse(self, data: bytes) -> None:
        position = 0
        while token := TOKEN.search(data, position):
            word, argument, escaped, symbol, brace, text = token.groups()
            position = token.end()
            if escaped or text:
                raw = text or bytes([int(escaped, 16)])
                self._bytes += raw[self._skip :]
                self._skip = max(self._skip - len(raw), 0)
                continue
            self._put(self._bytes.decode(self._group.encoding, "replace"))
            self._bytes, self._skip = bytearray(), 0
            if brace == b"{":
                self._outer.append(replace(self._group))
            elif brace:
                self._group = self._outer.pop() if self._outer else self._group
            elif word == b"bin":
                position += max(int(argument or 0), 0)
            elif not (symbol == b"*" and data.startswith((b"\\shpinst", b"\\footnote"), position)):
                self._control((word or symbol).decode("latin-1"), int(argument or 1))

    def _put(self, text: str) -> None:
        if text and self._group.target is not None and not self._group.hidden:
            self._group.target.append(text)

    def _control(self, word: str, argument: int) -> None:
        group = self._group
        if word in CHARACTERS:
            self._put(CHARACTERS[word])
        elif word == "u":
            self._put(chr(argument % 65536))
            self._skip = group.stand_ins
        elif word == "uc":
            group.stand_ins = argument
        elif word in ("f", "ansicpg"):
            self._default = argument or 1252 if word == "ansicpg" else self._default
            group.encoding = code_page(self._fonts.get(argument) or self._default)
        elif word in ("v", "plain"):
            group.hidden = word == "v" and bool(argument)
        elif word in ("intbl", "pard"):
            group.in_table = word == "intbl"
        elif word in SKIPPED:
            group.target = None
        elif word in ASIDES:
            group.target = []
            self.asides[ASIDES[word]].append(group.target)
        else:
            self._divide(word)

    def _divide(self, word: str) -> None:
        if self._group.target is not self._body:
            self._put("\n" if word in PARAGRAPH_ENDS or word == "cell" else "")
        elif word == "cell":
            self._cells.append(self._take())
        elif word == "row":
            self._rows.append(self._cells)
            self._cells = []
        elif word in PARAGRAPH_ENDS and self._group.in_table:
            self._put(" ")
        elif word in PARAGRAPH_ENDS:
            self._end_paragraph()

    def _take(self) -> str:
        text = _joined(self._body)
        self._body.clear()
        return text

    def _end_paragraph(self) -> None:
        self.add_table([*self._rows, self._cells])
        self._rows, self._cells = [], []
        self.add(re.sub(r"^(\S{1,12})\t", r"\1 ", self._take().replace("\uf0b7", "•")))


def _joined(pieces: list[str]) -> str:
    """A character beyond the basic plane comes as two escapes, which are put together here."""
    return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "").strip()


def mail_text(data: bytes) -> str:
    return _Parser(data).text


def read(source: Source) -> Artifact:
    if REVIEWED.search(source.data):
        from workbench.readers import libreoffice

        return libreoffice.read(source)
    parser = _Parser(source.data)
    return parser.finish("rtf", "application/rtf", headers=parser.texts("header"), footers=parser.texts("footer"))
