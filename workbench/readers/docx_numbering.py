"""Word's styles and automatic numbering: the label that Word prints before a paragraph."""

import re
from dataclasses import dataclass, replace

from workbench.readers.package import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
BULLET = "•"
NUMERALS = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9}
NUMERALS |= {"v": 5, "iv": 4, "i": 1}
IN_WORDS = "one two three four five six seven eight nine ten eleven twelve"
IN_ORDINAL_WORDS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"


def value(parent: Element | None, tag: str) -> str | None:
    child = None if parent is None else next(parent.iterchildren(W + tag), None)
    return None if child is None else child.get(W + "val", "1")


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")


def numeral(count: int, format: str) -> str:
    """A count in one of Word's number formats; decimal where the format is not known."""
    if format in ("none", "bullet"):
        return ""
    written = str(count).zfill(2 if format == "decimalZero" else 1)
    if format.endswith("Letter") and 0 < count < 800:
        written = chr(ord("a") + (count - 1) % 26) * ((count - 1) // 26 + 1)
    elif format.endswith("Roman") and 0 < count < 4000:
        written = ""
        for letters, worth in NUMERALS.items():
            times, count = divmod(count, worth)
            written += letters * times
    elif format in ("cardinalText", "ordinalText") and 0 < count <= 12:
        written = (IN_WORDS if format == "cardinalText" else IN_ORDINAL_WORDS).split()[count - 1].title()
    elif format == "ordinal":
        written += "th" if count % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    return written.upper() if format.startswith("upper") else written


@dataclass(frozen=True)
class Format:
    """What a style or a paragraph says about its place in the outline."""

    style: str | None = None
    list_id: str | None = None
    depth: int | None = None
    heading: int = 0

    def under(self, properties: Element | None) -> "Format":
        if properties is None:
            return self
        result = self
        for child in properties.iterchildren(W + "numPr", W + "outlineLvl"):
            if child.tag == W + "outlineLvl":
                result = replace(result, heading=(int(child.get(W + "val", "9")) + 1) % 10)
            else:
                depth = value(child, "ilvl")
                list_id = value(child, "numId") or result.list_id
                result = Format(result.style, list_id, int(depth) if depth else result.depth, result.heading)
        return result


class Styles:
    def __init__(self, root: Element) -> None:
        self._elements = {style.get(W + "styleId"): style for style in root.iterchildren(W + "style")}
        self._formats: dict[str | None, Format] = {None: Format()}

    def __getitem__(self, style_id: str | None) -> Format:
        if style_id not in self._formats:
            self._formats[style_id] = Format()  # ends the search where styles are based on each other in a circle
            if (style := self._elements.get(style_id)) is not None:
                found = replace(self[value(style, "basedOn")], style=style_id)
                # Built-in styles keep their English name in every language's Word.
                name = (value(style, "name") or "").lower()
                if built_in := re.fullmatch(r"heading (\d)|title", name):
                    found = replace(found, heading=int(built_in[1] or 1))
                self._formats[style_id] = found.under(style.find(W + "pPr"))
        return self._formats[style_id]


@dataclass(frozen=True)
class _Level:
    start: int
    format: str
    pattern: str
    style: str | None
    legal: bool
    restart_after: int | None


def _level(element: Element) -> _Level:
    format = next(element.iter(W + "numFmt"), None)
    restart = value(element, "lvlRestart")
    name = "decimal" if format is None else format.get(W + "val", "decimal")
    return _Level(
        start=int(value(element, "start") or 0),
        format="decimalZero" if name == "custom" else name,
        pattern=value(element, "lvlText") or "",
        style=value(element, "pStyle"),
        legal=is_on(value(element, "isLgl")),
        restart_after=None if restart is None else int(restart),
    )


class Numbering:
    """Counts paragraphs in document order. Lists that share a definition share their counters, as in Word."""

    def __init__(self, root: Element) -> None:
        self._definitions = {e.get(W + "abstractNumId"): e for e in root.iterchildren(W + "abstractNum")}
        self._by_style = {link: e for e in self._definitions.values() if (link := value(e, "styleLink"))}
        self._elements = {e.get(W + "numId"): e for e in root.iterchildren(W + "num")}
        self._lists: dict[str, tuple[dict[int, int], dict[int, _Level], set[int]]] = {}
        self._counters: dict[Element, dict[int, int]] = {}

    def _list(self, list_id: str) -> tuple[dict[int, int], dict[int, _Level], set[int]]:
        """A list's counters, its levels, and the levels that start again when it first uses them."""
        element = self._elements.get(list_id)
        definition = self._definitions.get(value(element, "abstractNumId"))
        if element is None or definition is None:
            return {}, {}, set()
        definition = self._by_style.get(value(definition, "numStyleLink") or "", definition)
        levels = {int(e.get(W + "ilvl", "0")): _level(e) for e in definition.iterchildren(W + "lvl")}
        restarts = set()
        for override in element.iterchildren(W + "lvlOverride"):
            depth = int(override.get(W + "ilvl", "0"))
            if (own := override.find(W + "lvl")) is not None:
                levels[depth] = _level(own)
            if (start := value(override, "startOverride")) and depth in levels:
                levels[depth] = replace(levels[depth], start=int(start))
                restarts.add(depth)
        return self._counters.setdefault(definition, {}), levels, restarts

    def label(self, paragraph: Format) -> str:
        if paragraph.list_id in (None, "0"):
            return ""
        assert paragraph.list_id is not None
        if paragraph.list_id not in self._lists:
            self._lists[paragraph.list_id] = self._list(paragraph.list_id)
        counters, levels, restarts = self._lists[paragraph.list_id]
        depth = paragraph.depth
        if depth is None:
            depth = next((d for d, level in levels.items() if level.style and level.style == paragraph.style), 0)
        if not (level := levels.get(depth)):
            return ""
        if depth in restarts:
            restarts.remove(depth)
            counters.pop(depth, None)
        counters[depth] = counters.get(depth, level.start - 1) + 1
        for other, its in levels.items():
            if other < depth:
                counters.setdefault(other, its.start)
            elif other > depth and (its.restart_after is None or depth < its.restart_after):
                counters.pop(other, None)
        if level.format == "bullet":
            return BULLET if level.pattern.strip() else ""

        def fill(placeholder: re.Match[str]) -> str:
            index = int(placeholder[1]) - 1
            its = levels.get(index, level)
            legal = level.legal and its.format != "decimalZero"
            return numeral(counters.get(index, its.start), "decimal" if legal else its.format)

        return re.sub(r"%(\d)", fill, level.pattern).strip()
