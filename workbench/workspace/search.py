"""`ws.search`: passages by words and meaning, within the caller's grants."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from typing import Any, Literal, TypedDict, Unpack, get_args

import pandas as pd
from ibis import _

from workbench.errors import InvalidInput, NotFound
from workbench.inference.embeddings import EmbeddingSettings
from workbench.runner.report import RunReport
from workbench.schema.matters import Firm, Matter
from workbench.schema.ontology import load_ontology
from workbench.schema.passages import Embedding, Passage
from workbench.schema.taxonomies import VersionStatus
from workbench.search.experience import Experience, experience, leading
from workbench.search.filters import Filters, OneOrMore, chosen, day, matters_called, matters_with
from workbench.search.folding import Hit
from workbench.search.highlights import highlights, snippet
from workbench.search.passages import embedded_text, key_of
from workbench.search.query import Query
from workbench.search.searcher import Searcher, searcher_for
from workbench.search.shared import index_of
from workbench.workspace.base import Namespace, operation
from workbench.workspace.document_views import document_views
from workbench.workspace.matter_views import visible_facts
from workbench.workspace.pipeline import OnProgress

MOST_HITS = 10_000
MOST_HIGHLIGHTED = 200
SURVEYED = 300  # passages over which facets are counted and experience is looked for
OF_FILE = ("document_id", "version_id", "title", "doc_type", "doc_date", "language", "status", "ordinal", "matter_id")
OF_PASSAGE = ("locus", "heading", "clause_type", "kind", "page", "start", "end", "content_hash")
COLUMNS = (
    "path",
    "text",
    "score",
    *OF_FILE,
    "versions",
    *OF_PASSAGE,
    "snippet",
    "highlights",
    "passage_id",
    "source_object_id",
)


class Narrowed(TypedDict, total=False):
    """Several values of one filter are alternatives."""

    matter: OneOrMore  # id, reference number or title
    client: OneOrMore  # name, or a part of it
    document: OneOrMore  # id
    doc_type: OneOrMore  # a type, or a group of types such as "contract"
    language: OneOrMore
    status: OneOrMore
    since: date | str | None
    until: date | str | None


class Search(Namespace):
    @operation("search", query="query")
    def __call__(
        self, query: str, limit: int = 10, *, versions: Literal["latest", "all"] = "latest", **filters: Unpack[Narrowed]
    ) -> pd.DataFrame:
        """Passages, best first. `attrs["notice"]` says so if search had to do with keywords alone.

        >>> ws.search('liability cap "gross negligence"', doc_type="contract", since="2023-01-01")  # doctest: +SKIP
        """
        if versions not in ("latest", "all"):
            raise InvalidInput(f'`versions` is "latest" or "all", not {versions!r}.')
        asked = self._query(query)
        hits, notice = self._searcher.find(asked, self._filters(filters), _checked(limit), fold=versions == "latest")
        return self._frame(hits, asked, notice)

    @operation("search.similar", target="passage")
    def similar(self, passage_id: str, limit: int = 10, **filters: Unpack[Narrowed]) -> pd.DataFrame:
        """More like this clause, from other documents."""
        id = int(passage_id) if str(passage_id).isdecimal() and len(str(passage_id)) < 20 else 0
        passage = self._searcher.passages([min(id, 2**63 - 1)], "content_hash", "heading", "text").get(id)
        files = passage and self._searcher.catalog().select(Filters()).files.get(key_of(passage["content_hash"]))
        if not passage or not files:
            raise NotFound("No such passage.")
        example = Query(
            embedded_text(passage["heading"], passage["text"]), load_ontology(self.store.folder), literal=False
        )
        hits, notice = self._searcher.find(example, self._filters(filters), _checked(limit), unlike=files[0].document)
        return self._frame(hits, None, notice)

    @operation("search.facets", query="query")
    def facets(self, query: str, **filters: Unpack[Narrowed]) -> dict[str, dict[str, int]]:
        """How many documents among the best passages have each matter, client, type, year, language and status.

        Each value is one that its filter takes. `names` gives the matters' titles.
        """
        hits, _notice = self._searcher.find(self._query(query), self._filters(filters), SURVEYED)
        files = {hit.file for hit in hits}
        clients = {matter.id: matter.client_ids for matter in self._matters}
        values: dict[str, list[Any]] = {
            "matter": [file.matter_id for file in files],
            "client": [client for file in files for client in clients.get(file.matter_id or "", ())],
            "year": [file.doc_date and str(file.doc_date.year) for file in files],
            **{name: [getattr(file, name) for file in files] for name in ("doc_type", "language", "status")},
        }
        return {name: dict(Counter(sorted(filter(None, found))).most_common()) for name, found in values.items()}

    @operation("search.names")
    def names(self) -> dict[str, dict[str, str]]:
        """What the caller may choose among: her matters, their clients and opposing counsel, each with its name."""
        matters = self._matters
        parties = [party for matter in matters for party in matter.parties]
        return {
            "matter": {matter.id: matter.title for matter in matters},
            **{
                role: {p.party_id: p.name for p in parties if p.role == role} for role in ("client", "opposing_counsel")
            },
        }

    @operation("search.who", query="query")
    def who(self, query: str, limit: int = 10, **filters: Unpack[Narrowed]) -> pd.DataFrame:
        """Who here has done this before: the firm's people who wrote, sent or led the documents that match."""
        hits = leading(self._searcher.find(self._query(query), self._filters(filters), SURVEYED)[0])
        hands = {
            id: [name for version in view.versions for name in (version.author, version.sent_by) if name]
            for id, view in document_views(self.access, [hit.file.document for hit in hits]).items()
        }
        responsible = {matter.id: matter.responsible for matter in self._matters}
        staff = [person for firm in self.store.rows(Firm, self.store[Firm]) for person in firm.people]
        people = experience(hits, hands, responsible, staff)[: _checked(limit)]
        return pd.DataFrame(map(asdict, people), columns=list(Experience.__annotations__))

    @operation("search.accepted", query="counsel")
    def accepted(self, counsel: str, topic: str = "", limit: int = 50) -> pd.DataFrame:
        """What this opposing counsel has accepted: our side's changes that `stood`, or stayed in part as `modified`.

        The rows are decision records. They come from the caller's own matters only, since a record that was published
        to the firm must not be traced to its opponent.
        """
        matters = matters_with(self._matters, "opposing_counsel", [counsel])
        if not matters:
            raise NotFound("None of your matters has an opposing counsel of that name.")
        ours: dict[str, Any] = {"proposed_by": ["firm", "client"], "outcome": ["stood", "modified"]}
        return self.ws.decisions.search(topic, limit=_checked(limit), matter_id=sorted(matters), **ours)

    @operation("search.reindex", "admin")
    def reindex(self, *, progress: OnProgress | None = None) -> RunReport:
        """Build the index afresh, with no trace of deleted text. Embeddings still in use are kept."""
        with self.ws.pipeline.context(progress):
            current = (_.model == self.store.settings[EmbeddingSettings].space) & _.text_hash.isin(
                self.store[Passage].filter(_.text_hash.notnull()).text_hash
            )
            self.store.delete(Embedding, self.store[Embedding].filter(~current).select(*Embedding.key))
            index_of(self.store).clear()
        return self.ws.pipeline.catch_up(["index"], progress=progress)

    @property
    def _matters(self) -> list[Matter]:
        return self._searcher.matters(visible_facts)

    @property
    def _searcher(self) -> Searcher:
        return searcher_for(self.access, lambda: self.ws.tables.files)

    def _query(self, text: str) -> Query:
        if not isinstance(text, str):
            raise InvalidInput(f"A query is text, not {type(text).__name__}.")
        return Query(text, load_ontology(self.store.folder))

    def _filters(self, given: Narrowed) -> Filters:
        if unknown := given.keys() - Narrowed.__optional_keys__:
            raise InvalidInput(
                f"There is no filter {min(unknown)!r}. Choose from {', '.join(Narrowed.__annotations__)}."
            )
        types = load_ontology(self.store.folder).doc_types
        groups = {concept.group for concept in types.values() if concept.group}
        wanted = chosen(given.get("doc_type"), "document type", types.keys() | groups)
        language = chosen(given.get("language"))
        matters = []
        if names := chosen(given.get("matter")):
            matters.append(matters_called(self._matters, names))
        if names := chosen(given.get("client")):
            matters.append(matters_with(self._matters, "client", names))
        return Filters(
            matter_id=frozenset.intersection(*matters) if matters else None,
            document_id=chosen(given.get("document")),
            doc_type=wanted and frozenset(id for id, concept in types.items() if wanted & {id, concept.group}),
            language=language and frozenset(map(str.lower, language)),
            status=chosen(given.get("status"), "status", get_args(VersionStatus)),
            since=day(given.get("since")),
            until=day(given.get("until")),
        )

    def _frame(self, hits: Sequence[Hit], query: Query | None, notice: str | None) -> pd.DataFrame:
        passages = self._searcher.passages([hit.id for hit in hits], "text", "language", *OF_PASSAGE) if hits else {}
        rows: list[dict[str, Any]] = []
        for hit in hits:
            passage = passages.get(hit.id)
            if passage is None or passage["content_hash"] != hit.file.content_hash:
                continue
            text = passage["text"]
            spans = highlights(query, text, passage["language"]) if query and len(rows) < MOST_HIGHLIGHTED else []
            rows.append(
                {name: passage[name] for name in OF_PASSAGE}
                | {name: getattr(hit.file, name) for name in ("path", *OF_FILE)}
                | {"text": text, "score": hit.score, "versions": hit.versions, "snippet": snippet(text, spans)}
                # As text, because JSON readers round a number this long.
                | {"highlights": spans, "passage_id": str(hit.id), "source_object_id": hit.file.id}
            )
        # Objects, so that a missing value is None in every column and a page number stays whole.
        frame = pd.DataFrame(rows, columns=list(COLUMNS), dtype=object)
        frame["score"] = [row["score"] for row in rows]
        frame.attrs["notice"] = notice
        return frame


def _checked(limit: int) -> int:
    if not isinstance(limit, int) or not 1 <= limit <= MOST_HITS:
        raise InvalidInput(f"`limit` is a whole number from 1 to {MOST_HITS:,}, not {limit!r}.")
    return limit
