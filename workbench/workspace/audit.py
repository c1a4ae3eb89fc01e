"""`ws.quality.audit`: how often extraction is right, measured on a frozen random sample."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

import ibis
import ibis.expr.types as ir
import pandas as pd
import pyarrow as pa
from ibis import _
from pydantic import BaseModel

from workbench.access.policy import principal_id
from workbench.errors import InvalidInput, NotFound
from workbench.extraction import Extraction, extract_artifact
from workbench.extraction.definitions import FieldType, firm_classes
from workbench.extraction.extractor import named_class
from workbench.inference.gateway import Gateway
from workbench.inference.model import ModelSettings
from workbench.quality import figures, judging, population, samples
from workbench.quality.figures import Comparison, Rate
from workbench.quality.judging import Review
from workbench.quality.promotion import gate
from workbench.quality.samples import FROZEN
from workbench.readers import read_bytes
from workbench.registers.snapshots import snapshot
from workbench.schema.artifact import Artifact
from workbench.schema.quality import AuditItem, AuditJudgement, AuditPrediction, AuditSample
from workbench.schema.rows import now
from workbench.workspace.base import Namespace, operation

GROUPS = ("doc_class", "field")


class Item(BaseModel):
    """A sampled document. For a blind review it holds no extraction and no earlier review."""

    position: int
    id: str  # as `ws.uploads` knows it
    content_hash: str
    name: str
    extraction: Extraction | None = None
    review: Review | None = None


class Summary(BaseModel):
    """A figure is None until there is something to count."""

    classes: Rate | None = None
    accuracy: Rate | None = None
    promoted: Rate | None = None  # the share of values
    promoted_wrong: Rate | None = None


class Agreement(BaseModel):
    same_value: Rate | None = None
    kappa: float | None = None  # on whether the frozen value is right
    disputes: list[dict[str, Any]] = []


class Audit(Namespace):
    """Documents are addressed by their sample and their position in it. All figures cover readable ones only."""

    @operation("audit.freeze", "analyst")
    def freeze(
        self,
        size: int = 50,
        *,
        name: str = "",
        doc_class: str | None = None,
        unextracted: bool = False,
        seed: int | None = None,
    ) -> AuditSample:
        """Draw documents and keep what was extracted from them. `unextracted` admits those that gave no field."""
        wanted = named_class(doc_class, firm_classes(self.store)).name if doc_class else None
        seed = secrets.randbelow(10**9) if seed is None else seed
        return samples.draw(self.access, name.strip() or f"{now():%Y-%m-%d %H:%M}", size, seed, wanted, unextracted)

    @operation("audit.samples", "analyst")
    def samples(self) -> ir.Table:
        """Those with a readable document, newest first. Only its author learns the size of the set drawn from."""
        counts = samples.readable(self.access, AuditItem).group_by(id=_.sample_id).aggregate(documents=_.count())
        found = self.store[AuditSample].join(counts, "id")
        if self.access.user:
            found = found.mutate(population=ibis.cases((_.author == self.access.user, _.population)))
        return found.order_by(_.created_at.desc())

    @operation("audit.items", "analyst", target="audit sample")
    def items(self, sample_id: str, reviewer: str | None = None) -> pd.DataFrame:
        """In the order of the draw. Review them in it, and a half-done audit is still a random sample."""
        items, who = self._items(sample_id), self._reviewer(reviewer)
        reviews = samples.reviews(self.store, sample_id, [item["content_hash"] for item in items])
        return pd.DataFrame(
            {
                "position": item["position"],
                "name": item["name"],
                "reviewed": so_far.first is not None,
                "reviewed_twice": so_far.second is not None,
                "open_to_second": not samples.no_second_review(so_far, who),
            }
            for item in items
            for so_far in [reviews[item["content_hash"]]]
        )

    @operation("audit.item", "analyst", target="audit sample")
    def item(self, sample_id: str, position: int, *, blind: bool = False) -> Item:
        (found,) = self._items(sample_id, position)
        if blind:
            return Item(**found)
        blob = found["content_hash"]
        return Item(
            **found,
            extraction=samples.predictions(self.store, sample_id, [blob])[blob][FROZEN],
            review=samples.reviews(self.store, sample_id, [blob])[blob].first,
        )

    @operation("audit.text", "analyst", target="audit sample")
    def text(self, sample_id: str, position: int) -> str:
        return self._read(self._items(sample_id, position)[0])[0].text

    @operation("audit.fields", "analyst")
    def fields(self) -> dict[str, dict[str, FieldType]]:
        """The fields that a review states, by class."""
        return {name: judging.field_types(definition) for name, definition in firm_classes(self.store).items()}

    @operation("audit.review", "analyst", target="audit sample")
    def review(
        self,
        sample_id: str,
        position: int,
        values: Mapping[str, object] | None = None,
        *,
        doc_class: str | None = None,
        blind: bool = False,
        reviewer: str | None = None,
    ) -> None:
        """State what stands on the document. None says that a field is not on it. No register is changed.

        A first review confirms whatever it leaves out, and may be revised. A `blind` second one states the class and
        every value. Only the owner, who signs in as nobody, can name the `reviewer`.
        """
        item = self.item(sample_id, position, blind=blind)
        start: dict[str, str] = {}
        if item.review:
            doc_class, start = doc_class or item.review.doc_class, item.review.texts
        elif item.extraction:
            doc_class = doc_class or item.extraction.doc_class
            start = {name: field.text for name, field in item.extraction.fields.items()}
        if not doc_class:
            raise InvalidInput("A blind review must name the document's class.")
        definition = named_class(doc_class, firm_classes(self.store))
        if earlier := item.review or item.extraction:
            # A value carried over to another class has to be read as that class's type.
            kept = {name: text for name, text in start.items() if name in judging.field_types(definition)}
            start, values = (start, values) if earlier.doc_class == definition.name else ({}, kept | dict(values or {}))
        review = Review(
            doc_class=definition.name,
            answers=judging.answers(definition, start, values or {}),
            reviewer=self._reviewer(reviewer),
            blind=blind,
        )
        samples.add_review(self.store, sample_id, item.content_hash, review, self.access.name)

    @operation("audit.run", "analyst", target="audit sample")
    def run(self, sample_id: str, name: str, *, model: str | None = None) -> None:
        """Extract the sample again with today's classes and suites: by the rules alone, or with a litellm `model`.

        Any model but the workspace's own needs an admin, since the documents are sent to it.
        """
        settings, items, classes = self.store.settings[ModelSettings], self._items(sample_id), firm_classes(self.store)
        if model and model != settings.name:
            self.access.require("admin")
        if not (name := name.strip()):
            raise InvalidInput("Give the run a name.")
        samples.check_new_run(self.store, sample_id, name)
        asked = Gateway(settings.model_copy(update={"name": model}), self.store).model if model else None
        found = {}
        for item in items:
            blob, (artifact, data) = item["content_hash"], self._read(item)
            found[blob] = extract_artifact(artifact, classes=classes, model=asked, data=data, sources=[blob])
        samples.add_run(self.store, sample_id, name, gate(self.store, found, record=False))

    @operation("audit.runs", "analyst", target="audit sample")
    def runs(self, sample_id: str) -> list[str]:
        found = samples.readable(self.access, AuditPrediction).filter(_.sample_id == sample_id)
        if not (runs := found.select("run", "created_at").distinct().order_by("created_at").run.to_list()):
            raise NotFound("No such sample.")
        return list(runs)

    @operation("audit.judgements", "analyst", target="audit sample")
    def judgements(self, sample_id: str, *runs: str) -> ir.Table:
        """A row for each reviewed field of these runs, or of all. `field` is null where the class is judged."""
        known = self.runs(sample_id)
        if unknown := set(runs) - set(known):
            raise NotFound(f"This sample has no run {min(unknown)!r}. Choose from {', '.join(known)}.")
        return samples.readable(self.access, AuditJudgement).filter(_.sample_id == sample_id, _.run.isin(runs or known))

    @operation("audit.summary", "analyst", target="audit sample")
    def summary(self, sample_id: str, run: str = FROZEN) -> Summary:
        rows = self._figures(figures.headlines(self._judged(sample_id, run))).to_pylist()
        return Summary.model_validate({row["figure"]: row for row in rows})

    @operation("audit.accuracy", "analyst", target="audit sample")
    def accuracy(self, sample_id: str, by: Sequence[str] | str = GROUPS, run: str = FROZEN) -> pd.DataFrame:
        """By `doc_class`, `field`, both or neither. A missed field is an error; `scope` sets promoted values apart."""
        groups = [by] if isinstance(by, str) else list(by)
        if not set(groups) <= set(GROUPS):
            raise InvalidInput("Accuracy is grouped by doc_class, field or both.")
        return self._figures(figures.accuracy(self._judged(sample_id, run), groups)).to_pandas()

    @operation("audit.calibration", "analyst", target="audit sample")
    def calibration(self, sample_id: str, run: str = FROZEN) -> pd.DataFrame:
        return self._figures(figures.calibration(self._judged(sample_id, run))).to_pandas()

    @operation("audit.errors", "analyst", target="audit sample")
    def errors(self, sample_id: str, run: str = FROZEN) -> pd.DataFrame:
        """Each wrong, missed or invented value beside the reviewed one, promoted ones first."""
        items = {item["content_hash"]: item for item in self._items(sample_id)}
        faults = self.store.rows(AuditJudgement, self.judgements(sample_id, run).filter(_.verdict != "correct"))
        reviews, found = (
            samples.reviews(self.store, sample_id, items),
            samples.predictions(self.store, sample_id, items),
        )
        rows = []
        for fault in faults:
            item, extraction = items[fault.content_hash], found[fault.content_hash][run]
            review, field = reviews[fault.content_hash].first, extraction.fields.get(fault.field or "")
            pair = (extraction.doc_class, fault.doc_class)
            sides = (field and field.text, review.texts.get(fault.field)) if fault.field and review else pair
            rows.append((item["position"], item["name"], fault.field, fault.verdict, fault.promoted, *sides))
        frame = pd.DataFrame(
            rows, columns=["position", "name", "field", "verdict", "promoted", "extracted", "reviewed"]
        )
        return frame.sort_values(["promoted", "position", "field"], ascending=[False, True, True], ignore_index=True)

    @operation("audit.compare", "analyst", target="audit sample")
    def compare(self, sample_id: str, first: str, second: str) -> Comparison:
        pairs = figures.paired(self.judgements(sample_id, first, second), first, second).to_pyarrow().to_pylist()
        if not pairs:
            raise InvalidInput("No reviewed document is in both runs. Review the sample first.")
        return figures.compare([list(pair.values()) for pair in pairs])

    @operation("audit.agreement", "analyst", target="audit sample")
    def agreement(self, sample_id: str) -> Agreement:
        """Between the first and the blind second reviews, over the class and each field that either has filled."""
        items = {item["content_hash"]: item for item in self._items(sample_id)}
        found = samples.predictions(self.store, sample_id, items)
        marks, verdicts, disputes = [], [], []
        for blob, so_far in samples.reviews(self.store, sample_id, items).items():
            if (first := so_far.before_second) and (second := so_far.second):
                verdicts += judging.verdict_pairs(found[blob][FROZEN], first, second)
                for field, one, other, same in judging.side_by_side(first, second):
                    marks.append({"content_hash": blob, "same": same})
                    where = {"position": items[blob]["position"], "name": items[blob]["name"], "field": field}
                    disputes += [] if same else [where | {"first": one, "second": other}]
        if not marks:
            return Agreement()
        (rate,) = self._figures(figures.rates(ibis.memtable(pa.Table.from_pylist(marks)), _.same)).to_pylist()
        return Agreement(same_value=Rate(**rate), kappa=figures.kappa(verdicts), disputes=disputes)

    def _judged(self, sample_id: str, run: str) -> ir.Table:
        # The figures read these rows many times over, and the grants need working out only once.
        return ibis.memtable(self.judgements(sample_id, run).to_pyarrow())

    def _figures(self, table: ir.Table) -> pa.Table:
        return self.store.backend.to_pyarrow(table)

    def _items(self, sample_id: str, position: int | None = None) -> list[dict[str, Any]]:
        items = self.store[AuditItem].filter(_.sample_id == sample_id)
        items = items if position is None else items.filter(_.position == int(position))
        rows: list[dict[str, Any]] = (
            items.join(population.places(self.access), "content_hash").order_by("position").to_pyarrow().to_pylist()
        )
        if not rows:
            raise NotFound("No such sample." if position is None else "No such document in this sample.")
        return rows

    def _read(self, item: Mapping[str, Any]) -> tuple[Artifact, bytes | None]:
        try:
            data = self.store.files.blob(item["content_hash"]).read()
        except FileNotFoundError:  # a source may keep no originals
            data = None
        kept = snapshot(self.store, item["content_hash"])
        return kept.open() if kept else read_bytes(data or b"", item["name"]), data

    def _reviewer(self, name: str | None) -> str:
        if not (name and name.strip()):
            return self.access.name
        self.ws.require_owner()
        return principal_id(name)
