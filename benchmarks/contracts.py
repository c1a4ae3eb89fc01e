"""Measures contract fields, clause types and document types on a labelled folder.

    python benchmarks/contracts.py DATA_FOLDER [--model NAME]

The folder holds `files/` and a key: `labels.jsonl` in the form of Kleister NDA (`fields`) or of CUAD (`answers` and
`clauses`), or `truth.json` with `files` (path, doc_type, language, doc_date). A third of the contracts is held out.
"""

import argparse
import json
import re
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from cuad import CLAUSE_TYPES, Contract, contracts, marked

import workbench
from workbench.extraction import extract_artifact
from workbench.inference.gateway import Gateway
from workbench.inference.model import Model, ModelSettings
from workbench.knowledge.clauses import clauses
from workbench.knowledge.profile import profile
from workbench.text.names import fold, normalize

KLEISTER = {"party": "parties", "effective_date": "effectiveDate", "jurisdiction": "governingLaw", "term": "term"}


def values(contract: Contract, model: Model) -> dict[str, list[str]]:
    fields = extract_artifact(contract.artifact, "GENERIC_LEGAL", model=model).fields
    return {name: list(map(str, f.value if isinstance(f.value, list) else [f.value])) for name, f in fields.items()}


def kleister(part: Sequence[Contract], model: Model) -> Iterator[str]:
    def keys(found: Sequence[str]) -> set[str]:
        return {fold(value.replace("&", " and ")).replace(" ", "").rstrip("s") for value in found}

    hits: Counter[str] = Counter()
    totals: Counter[str] = Counter()
    for contract in part:
        found = values(contract, model)
        for theirs, ours in KLEISTER.items():
            got, want = keys(found.get(ours, [])), keys(contract.label["fields"].get(theirs, []))
            hits[ours] += 2 * len(got & want)
            totals[ours] += len(got) + len(want)
    yield f"F1 {hits.total() / totals.total():.3f}: " + ", ".join(
        f"{n} {hits[n] / max(1, totals[n]):.3f}" for n in totals
    )


def cuad_fields(part: Sequence[Contract], model: Model) -> Iterator[str]:
    marks: dict[str, list[float]] = defaultdict(list)
    for contract in part:
        found, answers = values(contract, model), contract.label["answers"]
        entries = [entry for entry in re.sub(r"\([^)]*\)?", "", answers.get("Parties", "")).split(";") if fold(entry)]
        names = [normalize(name) for name in found.get("parties", [])]
        if entries:
            marks["parties, the whole entry"].append(sum(normalize(e.strip()) in names for e in entries) / len(entries))
            # An entry often goes on after the name: "X, Inc. and its affiliates", "X d/b/a Y".
            begun = sum(any(normalize(entry.strip()).startswith(name) for name in names) for entry in entries)
            marks["parties, the entry's start"].append(begun / len(entries))
        dates = [answers.get(name, "") for name in ("Agreement Date", "Effective Date")]
        if days := {
            datetime.strptime(day, "%m/%d/%y").date() for day in dates if re.fullmatch(r"\d\d?/\d\d?/\d\d", day)
        }:
            marks["date"].append(bool(set(map(str, days)) & set(found.get("effectiveDate", []))))
        if law := fold(answers.get("Governing Law", "")):
            marks["law"].append(any(fold(ours) in law or law in fold(ours) for ours in found.get("governingLaw", [])))
    yield "; ".join(f"{name} {sum(found) / len(found):.3f}" for name, found in marks.items())


def cuad_clauses(part: Sequence[Contract]) -> Iterator[str]:
    """A clause is rightly of a type if it overlaps a passage that is labelled so."""
    right: Counter[str] = Counter()
    given: Counter[str] = Counter()
    due: Counter[str] = Counter()
    for contract in part:
        spans = marked(contract)
        for clause in clauses(contract.artifact):
            got = {id for id in (clause.type, *clause.other_types) if id and id in CLAUSE_TYPES.values()}
            want = {id for start, end, id in spans if min(end, clause.end) - max(start, clause.start) > 20}
            right.update(got & want)
            given.update(got)
            due.update(want)
    yield "| Type | Clauses | Precision | Recall | F1 |\n|---|---|---|---|---|"
    rows = [(f"`{id}`", right[id], given[id], count) for id, count in due.most_common()]
    for name, hits, ours, theirs in [*rows, ("All", right.total(), given.total(), due.total())]:
        figures = (hits / max(1, ours), hits / theirs, 2 * hits / (ours + theirs))
        yield f"| {name} | {theirs} | {' | '.join(f'{figure:.2f}' for figure in figures)} |"


def speed(part: Sequence[Contract]) -> Iterator[str]:
    for step in (profile, clauses, lambda artifact: extract_artifact(artifact, "GENERIC_LEGAL")):
        started = time.process_time()
        for contract in part:
            step(contract.artifact)
        cost = (time.process_time() - started) / sum(len(contract.artifact.text) for contract in part)
        yield f"{step.__name__.replace('<lambda>', 'fields')}: {cost * 1e8:.0f} ms of CPU for 100,000 characters"


def document_types(folder: Path, model_name: str | None) -> Iterator[str]:
    key = json.loads((folder / "truth.json").read_text("utf-8"))["files"]
    with tempfile.TemporaryDirectory() as scratch, workbench.open(Path(scratch) / "ws") as ws:
        ws.store.settings.update(ModelSettings, name=model_name)
        ws.ingest(folder / "files")
        ours = {row["path"]: row for row in ws.tables.files.to_pyarrow().to_pylist()}
    for column in ("doc_type", "language"):
        right = sum(ours.get(file["path"], {}).get(column) == file[column] for file in key)
        yield f"{column}: {right} of {len(key)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", help="a litellm model that settles what the rules leave open")
    args = parser.parse_args()
    if (args.folder / "truth.json").exists():
        print(*document_types(args.folder, args.model), sep="\n")
        return
    settings = ModelSettings.model_validate({"name": args.model})
    model = Gateway(settings).model
    everything = list(contracts(args.folder))
    is_cuad = "clauses" in everything[0].label
    for name, held_out in (("tuned on", False), ("held out", True)):
        part = [contract for contract in everything if contract.held_out == held_out]
        print(f"{name}, {len(part)} contracts:", *(cuad_fields if is_cuad else kleister)(part, model))
        if is_cuad and held_out:
            print(*cuad_clauses(part), sep="\n")
    print(*speed(everything), sep="\n")


if __name__ == "__main__":
    main()
