"""Measures decision records against the key of `firm`, and alignment on a long redline made of real clauses.

python benchmarks/decisions.py DATA_FOLDER [--matters KEY ...] [--model LITELLM_NAME [--api-base URL]]
"""

import argparse
import json
import random
import re
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

import workbench
from workbench.decisions.changes import find_changes
from workbench.decisions.drafts import Draft, terms
from workbench.inference.model import ModelSettings
from workbench.schema.artifact import Artifact, Block

Row = dict[str, Any]
WORDS_OF_80_PAGES = 40_000


def rate(marks: list[bool]) -> str:
    return f"{sum(marks)} of {len(marks)}"


def clause_of(locus: str) -> list[str]:
    return number[0].split(".") if (number := re.search(r"\d+(\.\d+)*", locus)) else ["none"]


def quotes(record: Row, wording: str) -> bool:
    """By the evidence, so that a reason counts the same in the author's words and in a model's."""
    said = {term for evidence in record["source_evidence"][2:] for term in terms(evidence["quote"])}
    return len(said.intersection(terms(wording))) >= 0.8 * len(set(terms(wording)))


def firm(folder: Path, matters: list[str] | None, model: str | None, api_base: str | None) -> None:
    key = json.loads((folder / "truth.json").read_text("utf-8"))
    with tempfile.TemporaryDirectory() as scratch, workbench.open(Path(scratch) / "workspace") as ws:
        ws.store.settings.update(ModelSettings, name=model, api_base=api_base)
        ws.ingest(folder / "files")
        version_at = {row["path"]: row["version_id"] for row in ws.tables.files.to_pyarrow().to_pylist()}
        records = ws.tables.decisions.to_pyarrow().to_pylist()
    files = [file for file in key["files"] if not matters or file["matter"] in matters]
    step_of = {version_at.get(file["path"]): (file["document"], file["ordinal"]) for file in files}
    records = [record for record in records if record["version_to"] in step_of]
    documents = {file["document"] for file in files}
    decided, unexplained = (
        [c for c in key[part] if c["document"] in documents] for part in ("decisions", "unexplained")
    )

    def records_of(change: Row) -> list[Row]:
        """Those of the same round and clause; where it holds two changes, the one that has these words."""
        wanted = clause_of(change["clause"])
        here = [
            record
            for record in records
            if step_of[record["version_to"]] == (change["document"], change["to_ordinal"])
            and all(a == b for a, b in zip(clause_of(record["locus"]), wanted, strict=False))
        ]
        exact = [r for r in here if change["before"] in r["source_evidence"][0]["quote"]]
        return exact or here

    def explained(change: Row) -> list[Row]:
        wordings = [change["quote"], *(other["quote"] for other in change["also_explained"])]
        return [record for record in records_of(change) if any(quotes(record, wording) for wording in wordings)]

    text = " ".join(record[name] or "" for record in records for name in ("locus", "change_summary", "rationale_text"))
    figures = {
        "changes found": rate([bool(records_of(change)) for change in decided + unexplained]),
        "records": len(records),
        "right reason": rate([bool(explained(change)) for change in decided]),
        "right reason and category": rate(
            [any(r["rationale_category"] == c["category"] for r in explained(c)) for c in decided]
        ),
        "unexplained, yet given a reason": rate([any(r["rationale_text"] for r in records_of(c)) for c in unexplained]),
        "identifying strings": sum(
            bool(re.search(rf"(?<!\w){re.escape(s)}s?(?!\w)", text)) for s in key["identifying"]
        ),
        "flagged by the leak gate": rate([bool(record["flags"]) for record in records]),
        "written by": dict(Counter(record["extracted_by"] for record in records)),
    }
    for name, value in figures.items():
        print(f"firm: {name}: {value}")


def numbered(sections: list[list[str]]) -> Draft:
    text, blocks = "", []
    for n, paragraphs in enumerate(sections, 1):
        for m, words in enumerate([f"Part {paragraphs[0]}", *paragraphs[1:]]):
            number = f"{n}.{m}" if m else str(n)
            span = {"start": len(text), "end": len(text) + len(number) + 1 + len(words)}
            blocks.append(
                Block(**span, kind="paragraph" if m else "heading", number=number, locus=number, level=1 + bool(m))
            )
            text += f"{number} {words}\n"
    return Draft(Artifact(format="docx", mime_type="text/plain", text=text, blocks=blocks))


def long_redline(data: Path) -> None:
    """Real paragraphs, a third of them edited, with paragraphs deleted and sections moved and renumbered."""
    chance = random.Random(0)
    paths = [*sorted(data.glob("agreements/*.docx")), *sorted(data.glob("chains/files/*"))]
    drafts = (Draft(workbench.read(path)) for path in paths)
    sentences = dict.fromkeys(d.text[s.start : s.end] for d in drafts for s in d.sentences if len(s.terms) > 14)
    pool = [
        sentence for sentence in sentences if sentence.endswith(".") and "\t" not in sentence and "__" not in sentence
    ]
    paragraphs, length = [], 0
    while pool and length < WORDS_OF_80_PAGES:
        paragraphs.append(pool.pop(0))
        length += len(paragraphs[-1].split())
    names = ["".join(chance.choices("bcdfghklmnprst", k=7)).title() for _ in paragraphs]
    old = [[names[n], *paragraphs[n : n + 8]] for n in range(0, len(paragraphs), 8)]
    new: list[list[str]] = []
    planted: list[tuple[str, str]] = []
    for name, *texts in old:
        new.append([name])
        for text in texts:
            words, mark, roll = text.split(" "), f"mark{len(planted)}x", chance.random()
            if roll < 0.03 and len(new[-1]) > 1:
                planted.append(("deleted", text))
                continue
            if roll < 0.36:
                at = chance.randrange(2, len(words) - 5)
                words[at : at + chance.randrange(4)] = [mark, *chance.choices(["not", "prompt", "written"], k=2)]
                planted.append(("edited", mark))
            new[-1].append(" ".join(words))
    for _ in range(10):
        new.insert(chance.randrange(len(new)), new.pop(chance.randrange(len(new))))
    before, after = numbered(old), numbered(new)
    started = time.process_time()
    changes = find_changes(before, after)
    seconds = time.process_time() - started
    found = [
        any(what in c.after and bool(c.was) if how == "edited" else " ".join(what.split()) in c.before for c in changes)
        for how, what in planted
    ]
    print(f"long redline: {length:,} words, {rate(found)} changes found in {len(changes)} records, {seconds:.2f} CPU s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--matters", nargs="+", help="score only these matters of the key")
    parser.add_argument("--model", help="a litellm model that rewrites the rationales")
    parser.add_argument("--api-base")
    arguments = parser.parse_args()
    long_redline(arguments.data)
    firm(arguments.data / "firm", arguments.matters, arguments.model, arguments.api_base)


if __name__ == "__main__":
    main()
