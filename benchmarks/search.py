"""Search quality through `ws.ingest` and `ws.search`, beside BM25 and a plain hybrid, and search speed.

    python benchmarks/search.py DATA_FOLDER [acord legalbench legalquad firm speed] [--translations FILE]

DATA_FOLDER holds `acord/` and `legalquad/` (corpus.jsonl, queries.jsonl), `legalbench/` (files/, queries.jsonl) and
`firm/` (files/, truth.json). No language model takes part in search; WORKBENCH_EMBEDDING_MODEL tries another embedder.
"""

import argparse
import json
import math
import re
import tempfile
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import numpy as np
import Stemmer
from sklearn.feature_extraction.text import CountVectorizer

import workbench
from workbench.inference.embeddings import EmbeddingSettings, embedder
from workbench.schema.passages import Passage
from workbench.settings import Settings

Hits = list[tuple[str, str]]  # path and text
Engine = Callable[[str, int], Hits]
Query = dict[str, Any]
CHUNK = 1000


def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]


class Usual:
    """Fixed chunks, stemmed BM25, the same embedding model, and reciprocal rank fusion."""

    def __init__(self, texts: dict[str, str], language: str) -> None:
        self.chunks = [
            (path, text[at : at + CHUNK]) for path, text in texts.items() for at in range(0, len(text), CHUNK)
        ]
        stemmer = Stemmer.Stemmer(language)
        self.counter = CountVectorizer(analyzer=lambda text: stemmer.stemWords(re.findall(r"\w+", text.lower())))
        counts = self.counter.fit_transform(text for _, text in self.chunks).tocoo().astype(float)
        lengths, frequency = np.bincount(counts.row, counts.data, len(self.chunks)), np.bincount(counts.col)
        rarity = np.log(1 + (len(self.chunks) - frequency + 0.5) / (frequency + 0.5))
        damping = 1.2 * (0.25 + 0.75 * lengths / lengths.mean())
        counts.data = rarity[counts.col] * counts.data * 2.2 / (counts.data + damping[counts.row])
        self.weights = counts.tocsr()
        self.model = embedder(Settings()[EmbeddingSettings])
        self.vectors = self.model.embed([text for _, text in self.chunks])

    def bm25(self, query: str, limit: int) -> Hits:
        return [self.chunks[each] for each in self._by_words(query)[:limit]]

    def hybrid(self, query: str, limit: int) -> Hits:
        fused = np.zeros(len(self.chunks))
        for order in (self._by_words(query), np.argsort(-self.vectors @ self.model.embed([query])[0])):
            fused[order] += 1 / (61 + np.arange(len(order)))
        return [self.chunks[each] for each in np.argsort(-fused)[:limit]]

    def _by_words(self, query: str) -> Any:
        return np.argsort(-(self.weights @ self.counter.transform([query]).sign().T).toarray().ravel())


@contextmanager
def engines(folder: Path, language: str, versions: Any, baselines: bool) -> Iterator[dict[str, Engine]]:
    with tempfile.TemporaryDirectory() as temporary, workbench.open(Path(temporary) / "workspace") as ws:
        ws.ingest(folder)

        def ours(query: str, limit: int) -> Hits:
            found = ws.search(query, limit, versions=versions)
            return list(zip(found["path"], found["text"], strict=True))

        if not baselines:
            yield {"workbench": ours}
            return
        files = ws.store.converted.select("path", "content_hash").to_pyarrow().to_pylist()
        artifacts = ws.store.artifacts(file["content_hash"] for file in files)
        usual = Usual({file["path"]: artifacts[file["content_hash"]].open().text for file in files}, language)
        yield {"workbench": ours, "BM25": usual.bm25, "hybrid": usual.hybrid}


def report(
    title: str, found: dict[str, Engine], queries: list[Query], measure: Callable[[Engine, Query], float]
) -> None:
    """Parts count equally. The ranking was first tuned on the queries whose `split` text has an even CRC-32."""
    for name, engine in found.items():
        marks: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for query in queries:
            mark = measure(engine, query)
            for half in ("second" if zlib.crc32(query.get("split", query["query"]).encode()) % 2 else "first", "all"):
                marks[half][query.get("part", "")].append(mark)
        cells = [
            f"{half} {np.mean([np.mean(part) for part in parts.values()]):.3f} (n={sum(map(len, parts.values()))})"
            for half, parts in sorted(marks.items())
        ]
        by_part = [f"{part} {np.mean(values):.3f}" for part, values in marks["all"].items() if part]
        print(f"{title:28} {name:10}", *cells, *by_part, sep="  ", flush=True)


def graded(folder: Path, language: str, judged_only: bool, baselines: bool) -> None:
    def gain(grades: list[int]) -> float:
        return sum(grade / math.log2(rank + 2) for rank, grade in enumerate(grades[:10]))

    def ndcg(engine: Engine, query: Query) -> float:
        ranked, grades = dict.fromkeys(Path(path).stem for path, _ in engine(query["query"], 1000)), query["grades"]
        best = gain(sorted(grades.values(), reverse=True))
        return gain([grades.get(id, 0) for id in ranked if id in grades or not judged_only]) / best

    with tempfile.TemporaryDirectory() as files:
        for document in rows(folder / "corpus.jsonl"):
            (Path(files) / f"{document['id']}.txt").write_text(document["text"], "utf-8")
        with engines(Path(files), language, "all", baselines) as found:
            report(f"{folder.name} nDCG@10", found, rows(folder / "queries.jsonl"), ndcg)


def recall(engine: Engine, query: Query) -> float:
    """The share of the answers' characters that stand in the first 4,000 characters returned."""
    answers = [(answer["file"], " ".join(answer["text"].split())) for answer in query["answers"]]
    covered: set[tuple[int, int]] = set()
    room = 4000
    for path, text in engine(query["query"], 40):
        shown = " ".join(text.split())[:room]
        room -= len(shown)
        for number, (file, answer) in enumerate(answers):
            if file == path and shown:
                common = SequenceMatcher(None, answer, shown, autojunk=False).find_longest_match()
                if common.size >= min(60, len(answer)):
                    covered.update((number, at) for at in range(common.a, common.a + common.size))
    return len(covered) / sum(len(answer) for _, answer in answers)


def legalbench(folder: Path, baselines: bool) -> None:
    queries = [query | {"split": query["answers"][0]["file"]} for query in rows(folder / "queries.jsonl")]
    with engines(folder / "files", "english", "latest", baselines) as found:
        report("legalbench recall", found, queries, recall)


def firm(folder: Path, translations: Path | None, baselines: bool) -> None:
    truth = json.loads((folder / "truth.json").read_text("utf-8"))
    documents = {file["path"]: file["document"] for file in truth["files"]}

    def among_three(engine: Engine, query: Query) -> float:
        first = list(dict.fromkeys(documents.get(path) for path, _ in engine(query["query"], 30)))[:3]
        return float(bool(set(first) & set(query["documents"])))

    with engines(folder / "files", "english", "latest", baselines) as found:
        report("firm top 3", found, truth["queries"], among_three)
        if translations:
            other = json.loads(translations.read_text("utf-8"))
            asked = [
                each | {"query": other[each["query"]], "split": each["query"]}
                for each in truth["queries"]
                if each["query"] in other
            ]
            report("firm top 3, translated", found, asked, among_three)


def speed(folder: Path, baselines: bool) -> None:
    """Six near-copies of `legalbench`, of which the caller may read four, against one filtered query in local mode."""
    queries = [query["query"] for query in rows(folder / "queries.jsonl")[::8]]
    queries += [query.partition(";")[2] for query in queries]
    with tempfile.TemporaryDirectory() as temporary, workbench.open(Path(temporary) / "workspace") as ws:
        for copy in range(6):
            (share := Path(temporary) / f"share{copy}").mkdir()
            for file in (folder / "files").rglob("*.txt"):
                (share / file.name).write_text(f"{file.read_text('utf-8')}\n\nCopy {copy}", "utf-8")
            ws.sources.sync(ws.sources.add_folder(share, ["anna" if copy % 3 else "ben"]).id)
        for stage in ("fetch", "convert", "index"):
            ws.run(stage)
        anna, count = ws.as_user("anna"), int(ws.store[Passage].count().execute())
        timed(f"workbench, {count:,} passages", lambda query: anna.search(query), queries)
    if baselines:
        local_mode(50_000, queries[:20])


def local_mode(count: int, queries: list[str]) -> None:
    from qdrant_client import QdrantClient, models

    client, model = QdrantClient(":memory:"), embedder(Settings()[EmbeddingSettings])
    size = model.embed(["size"]).shape[1]
    client.create_collection("passages", models.VectorParams(size=size, distance=models.Distance.COSINE))
    grants = [{"grant": "anna" if number % 3 else "ben"} for number in range(count)]
    client.upload_collection(
        "passages", np.random.default_rng(0).random((count, size), np.float32), grants, range(count)
    )
    mine = models.Filter(must=[models.FieldCondition(key="grant", match=models.MatchAny(any=["anna", "everyone"]))])
    timed(
        "qdrant-client, local mode",
        lambda query: client.query_points("passages", model.embed([query])[0], query_filter=mine),
        queries,
    )


def timed(name: str, search: Callable[[str], object], queries: list[str]) -> None:
    search(queries[0])
    wall, processor = [], []
    for query in queries:
        started = time.perf_counter(), time.process_time()
        search(query)
        wall.append(1000 * (time.perf_counter() - started[0]))
        processor.append(1000 * (time.process_time() - started[1]))
    for clock, values in (("wall", wall), ("CPU", processor)):
        print(
            f"{name:32} {clock:5} median {np.median(values):.0f} ms  p95 {np.percentile(values, 95):.0f} ms", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=["acord", "legalbench", "legalquad", "firm"])
    parser.add_argument("--translations", type=Path, help="a JSON object from `firm` queries to their translations")
    parser.add_argument("--no-baselines", dest="baselines", action="store_false")
    given = parser.parse_args()
    parts = {
        "acord": lambda: graded(given.data / "acord", "english", True, given.baselines),
        "legalquad": lambda: graded(given.data / "legalquad", "german", False, given.baselines),
        "legalbench": lambda: legalbench(given.data / "legalbench", given.baselines),
        "firm": lambda: firm(given.data / "firm", given.translations, given.baselines),
        "speed": lambda: speed(given.data / "legalbench", given.baselines),
    }
    if unknown := set(given.parts) - parts.keys():
        parser.error(f"choose from {', '.join(parts)}, not {min(unknown)}")
    for name in given.parts:
        parts[name]()


if __name__ == "__main__":
    main()
