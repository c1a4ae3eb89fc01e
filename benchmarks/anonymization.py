"""Measures the anonymizer and the leak gate.

    python benchmarks/anonymization.py DATA_FOLDER [--part tuned|unseen|all] [--misses]

DATA_FOLDER holds any of `tab/cases.jsonl`, `german-ler/ler_dev.conll` and `firm/` (`truth.json` and `files/`).
"""

import argparse
import json
import re
import time
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from workbench.decisions.anonymize import Known, KnownNames, anonymize, names_in
from workbench.decisions.leak_gate import check
from workbench.errors import WorkbenchError
from workbench.readers import read

# Words that identify nobody, though the annotators' spans take them in.
FILLERS = {"mr", "mrs", "ms", "no", "nos", "the", "of", "and", "in", "on", "a", "an", "to", "for", "at", "s"}
Outcome = tuple[str, bool, str]  # the measure, whether this case counts for it, and the case


def masked(text: str) -> set[int]:
    return {at for start, end in anonymize(text).spans for at in range(start, end)}


def tab(folder: Path, part: str) -> Iterator[Outcome]:
    for line in (folder / "cases.jsonl").read_text("utf-8").strip().split("\n"):
        case = json.loads(line)
        text = case["text"]
        if part == ("unseen" if zlib.crc32(text.encode()) % 3 else "tuned"):
            continue
        hidden, gold = masked(text), set[int]()
        entities = defaultdict(list)
        for mention in case["mentions"]:
            if mention["identifier_type"] != "NO_MASK":
                entities[mention["entity_id"]].append(mention)
                gold.update(range(mention["start_offset"], mention["end_offset"]))
        for mentions in entities.values():
            words = [
                (m["start_offset"] + w.start(), w[0]) for m in mentions for w in re.finditer(r"\w+", m["span_text"])
            ]
            left = [word for at, word in words if at not in hidden and word.lower() not in FILLERS]
            kind = "direct" if any(m["identifier_type"] == "DIRECT" for m in mentions) else "quasi"
            yield f"recall, {kind}", not left, f"{mentions[0]['span_text']} {sorted(set(left))}"
        for word in re.finditer(r"\w+", text):
            if word.start() in hidden:
                yield "precision", word.start() in gold, word[0]


def german_ler(folder: Path, part: str) -> Iterator[Outcome]:
    sentences = (folder / "ler_dev.conll").read_text("utf-8").strip().split("\n\n")
    half = len(sentences) // 2
    for sentence in {"tuned": sentences[:half], "unseen": sentences[half:], "all": sentences}[part]:
        text, entities = "", list[tuple[str, list[tuple[int, str]]]]()
        for token, tag in (line.split() for line in sentence.splitlines()):
            if tag.startswith("B-"):
                entities.append((tag[2:], []))
            if tag != "O":
                entities[-1][1].append((len(text), token))
            text += token + " "
        hidden = masked(text)
        for label, tokens in entities:
            gone = [token for at, token in tokens if at in hidden]
            written = " ".join(token for _, token in tokens)
            if label in ("RR", "AN"):
                yield "judges and lawyers masked", all(t in gone for _, t in tokens if t[0].isalpha()), written
            elif label == "UN":
                yield "companies masked, at least in part", bool(gone), written
            elif label == "GS":
                yield "statute citations untouched", not gone, f"{written} {gone}"


def passages(path: Path) -> list[str]:
    """The comments, tracked changes and lines of a file, which are what decision records are made from."""
    try:
        artifact = read(path)
    except WorkbenchError:
        return []
    own = [artifact.text[span.start : span.end] for span in artifact.mail.own] if artifact.mail else [artifact.text]
    lines = [line for text in own for line in text.splitlines()]
    return [*lines, *(comment.text for comment in artifact.comments), *(change.text for change in artifact.changes)]


def firm(folder: Path, part: str) -> Iterator[Outcome]:
    truth = json.loads((folder / "truth.json").read_text("utf-8"))
    secrets = {
        one: re.compile(rf"(?<!\w)({re.escape(one)}|{re.escape(one.upper())})s?(?!\w)") for one in truth["identifying"]
    }
    names = {entity["key"]: entity["names"][0] for entity in truth["entities"]}
    matter_of = {file["document"]: file["matter"] for file in truth["files"]}
    for matter in truth["matters"]:
        if part == ("unseen" if matter["key"] in ("spa", "miet", "nda") else "tuned"):
            continue
        paths = [file["path"] for file in truth["files"] if file["matter"] == matter["key"]]
        readable = [path for path in paths if path.endswith((".docx", ".eml")) and "!" not in path]
        texts = sorted({text for path in readable for text in passages(folder / "files" / path) if text.strip()})
        parties = [Known(names[party["entity"]], role=party["role"]) for party in matter["parties"]]
        told = KnownNames([matter["reference"], *parties, *names_in(texts)])
        for given, known in (("no names", KnownNames()), ("the matter's names", told)):
            results = [anonymize(text, known).text for text in texts]
            for secret, pattern in secrets.items():
                if any(map(pattern.search, texts)):
                    left = [result for result in results if pattern.search(result)]
                    yield f"identifying strings gone, given {given}", not left, f"{secret}: {left[:2]}"
        for text in texts:
            if any(pattern.search(text) for pattern in secrets.values()):
                yield "gate stops a passage that was not anonymized", bool(check(text, told).leaks), text
        for decision in truth["decisions"]:
            if matter_of[decision["document"]] == matter["key"]:
                verdict = check(anonymize(decision["quote"], told).text, told)
                yield "gate sees no identifier in an anonymized reason", not verdict.leaks, str(verdict.leaks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--part", choices=["tuned", "unseen", "all"], default="unseen")
    parser.add_argument("--sets", nargs="+", default=["tab", "german-ler", "firm"])
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    for name, measure in (("tab", tab), ("german-ler", german_ler), ("firm", firm)):
        if name not in arguments.sets or not (arguments.data / name).is_dir():
            continue
        started = time.process_time()
        results = defaultdict(list)
        for title, right, case in measure(arguments.data / name, arguments.part):
            results[title].append(right)
            if arguments.misses and not right:
                print(f"miss: {title}: {case}")
        for title, rights in results.items():
            print(f"{name}: {title}: {sum(rights) / len(rights):.3f} ({sum(rights)} of {len(rights)})")
        print(f"{name}: {time.process_time() - started:.1f} CPU seconds")


if __name__ == "__main__":
    main()
