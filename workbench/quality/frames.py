"""The tables that a suite can name, as frames of the rows that the caller may read."""

from collections.abc import Callable
from functools import cached_property

import ibis.expr.types as ir
import pandas as pd
from ibis import _

from workbench.access.policy import Access
from workbench.errors import InvalidInput
from workbench.extraction.result import Extraction
from workbench.quality import population, promotion, samples
from workbench.schema.decisions import DecisionRecord
from workbench.schema.documents import DocumentVersion, Relation
from workbench.schema.metadata import DocumentExtraction, DocumentMetadata
from workbench.schema.quality import AuditJudgement, AuditSample


class Frames:
    """Where a frame has a column `name`, it tells a person which row failed."""

    def __init__(self, access: Access, files: ir.Table) -> None:
        self.access = access
        self.makers: dict[str, Callable[[], ir.Table | pd.DataFrame]] = {
            "files": lambda: files.mutate(name=_.path),
            "documents": lambda: access[DocumentMetadata].drop("party_roles", "source_blobs").mutate(name=_.title),
            "versions": lambda: access[DocumentVersion].select(
                "id", "document_id", "matter_id", "ordinal", "status", files=_.source_object_ids.length()
            ),
            "relations": lambda: access[Relation].select("kind", "confidence", circular=_.from_id == _.to_id),
            "decisions": lambda: access[DecisionRecord].select(
                *("id", "matter_id", "clause_type", "rationale_category", "outcome", "confidence"),
                evidence=_.source_evidence.length(),
                flags=_["flags"].length(),
            ),
            "extractions": self._extractions,
            "audit": self._audit,
            promotion.DOCUMENTS: lambda: self._promoted(promotion.document_rows),
            promotion.VALUES: lambda: self._promoted(promotion.value_rows),
        }

    def __getitem__(self, table: str) -> pd.DataFrame:
        if table not in self.makers:
            raise InvalidInput(f"A suite names the table {table!r}. Set meta.table to one of {', '.join(self.makers)}.")
        rows = self.makers[table]()
        return rows if isinstance(rows, pd.DataFrame) else rows.to_pandas()

    @cached_property
    def _uploads(self) -> pd.DataFrame:
        return population.uploaded(self.access).to_pandas()

    def _promoted(self, rows: Callable[[dict[str, Extraction]], pd.DataFrame]) -> pd.DataFrame:
        """What has passed the gate, to be held against the suites as they are today."""
        frame = _named(self._uploads, rows)
        return frame[frame.promoted.astype(bool)].drop(columns="promoted")

    def _extractions(self) -> pd.DataFrame:
        names = population.places(self.access).select("content_hash", "name")
        synced = self.access[DocumentExtraction].join(names, "content_hash").select("name", "result", id=_.version_id)
        return _named(pd.concat([self._uploads, synced.to_pandas()]), promotion.document_rows)

    def _audit(self) -> ir.Table:
        """The frozen run of the newest sample that has a review."""
        judged = samples.readable(self.access, AuditJudgement).filter(_.run == samples.FROZEN, _.field.notnull())
        reviewed = self.access.store[AuditSample].filter(_.id.isin(judged.sample_id))
        newest = reviewed.order_by(_.created_at.desc()).limit(1)
        return judged.filter(_.sample_id.isin(newest.id)).select(
            "doc_class", "field", "verdict", "promoted", "confidence"
        )


def _named(found: pd.DataFrame, rows: Callable[[dict[str, Extraction]], pd.DataFrame]) -> pd.DataFrame:
    frame = rows({row.id: Extraction.model_validate_json(row.result) for row in found.itertuples()})
    return frame.assign(name=frame.key.map(dict(zip(found.id, found.name, strict=True)))).drop(columns="key")
