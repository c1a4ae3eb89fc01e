"""Measures classification, fields and promotion on labelled papers.

    python benchmarks/fields.py DATA_FOLDER [DATA_FOLDER ...] [--model NAME] [--misses]

Each folder holds `files/` and `labels.jsonl`, with a line for each file: `file`, `class`, `fields` (name to value) and
`absent` (fields that it does not have). A field in neither is not judged. In place of a folder, name a batch of papers
in plain text from `benchmarks/papers/`.
"""

import argparse
import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from scipy.stats import binomtest

import workbench
from workbench.extraction import load_classes
from workbench.extraction.phrases import flatten

# A key words these more or less fully than the page does.
LOOSE = {
    "objectsClause",
    "resolutionsPassed",
    "address",
    "propertyAddress",
    "registeredAddress",
    "jurisdiction",
    "bankName",
    "provider",
}


def tokens(value: Any) -> Counter[str]:
    text = " ".join(value) if isinstance(value, list) else str(value)
    return Counter(word for word in re.findall(r"\w+", flatten(text).replace(".", "")) if word not in ("and", "und"))


def agrees(name: str, value: Any, key: Any) -> bool:
    if isinstance(key, int | float):
        return bool(value == Decimal(str(key)))
    if not isinstance(value, str | list):
        return bool(str(value) == key)
    ours, theirs = tokens(value), tokens(key)
    if name in LOOSE:
        shared = (ours & theirs).total()
        return shared >= 0.8 * theirs.total() and shared >= 0.4 * ours.total()
    return ours.keys() == theirs.keys() or "".join(ours) == "".join(theirs)


def papers(source: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    if source.is_dir():
        for label in map(json.loads, (source / "labels.jsonl").read_text("utf-8").splitlines()):
            yield source / "files" / label["file"], label
        return
    with TemporaryDirectory() as folder:
        for name, paper in yaml.safe_load(source.read_bytes()).items():
            (path := Path(folder, f"{name}.txt")).write_text(paper["text"], "utf-8")
            fields = {field: key for field, key in paper["fields"].items() if key is not None}
            yield path, paper | {"file": name, "fields": fields, "absent": paper["fields"].keys() - fields.keys()}


def judge(path: Path, label: dict[str, Any], model: str | None, marks: dict[str, list[bool]]) -> list[str]:
    """Adds one file's marks, and returns its misses."""
    extraction = workbench.extract(path, model=model)
    found = extraction.fields
    keys = {name: key for name, key in label["fields"].items() if not name.startswith("mrzLine")}
    right = {name: name in found and agrees(name, found[name].value, key) for name, key in keys.items()}
    marks["class right"].append(extraction.doc_class == label["class"])
    if "mrzLine1" in load_classes()[label["class"]].fields:
        marks["MRZ documents with every field right"].append(all(right.values()))
    else:
        marks["other classes' fields right"] += right.values()
    absent = label.get("absent", [])
    marks["absent fields left absent"] += [name not in found for name in absent]
    marks["values promoted"] += [name in found and found[name].promoted for name in keys]
    marks["promoted values wrong"] += [
        not right.get(name) for name in (*keys, *absent) if name in found and found[name].promoted
    ]
    misses = [
        f"{name} is {found[name].text if name in found else None!r}, not {keys[name]!r}"
        for name in keys
        if not right[name]
    ]
    return misses + [f"class is {extraction.doc_class}"] * (extraction.doc_class != label["class"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--model", help="a litellm model to use on top of the rules")
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    marks: dict[str, list[bool]] = defaultdict(list)
    started = time.perf_counter()
    for folder in arguments.folders:
        for path, label in papers(folder):
            misses = judge(path, label, arguments.model, marks)
            for miss in misses if arguments.misses else ():
                print(f"{label['file']}: {miss}")
    for name, marked in marks.items():
        if marked:
            low, high = binomtest(sum(marked), len(marked)).proportion_ci(method="wilson")
            print(f"{name}: {sum(marked)} of {len(marked)}, {sum(marked) / len(marked):.1%} ({low:.1%} to {high:.1%})")
    print(f"{(time.perf_counter() - started) / len(marks['class right']):.2f} s a file, with reading and OCR")


if __name__ == "__main__":
    main()
