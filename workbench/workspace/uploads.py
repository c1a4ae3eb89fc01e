"""`ws.uploads`: files given to a row, a matter or a submission, and their extraction jobs."""

import threading
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.errors import InvalidInput, NotFound
from workbench.extraction.definitions import firm_classes
from workbench.extraction.extractor import named_class
from workbench.extraction.score import scored
from workbench.registers import exchange, jobs, snapshots
from workbench.registers.promotion import Case, promote, withdraw
from workbench.registers.records import having, one
from workbench.registers.settings import ExtractionSettings
from workbench.runner.settings import PipelineSettings
from workbench.schema.matters import Matter
from workbench.schema.pipeline import WorkUnit
from workbench.schema.registers import (
    Cell,
    ColumnChoice,
    DocumentPresence,
    EntityType,
    ExtractionJob,
    ExtractionResult,
    FileLink,
    FileRecord,
    Submission,
)
from workbench.schema.rows import new_id, now, stable_id
from workbench.schema.sources import Blob
from workbench.store.files import content_hash
from workbench.workspace.base import operation
from workbench.workspace.document_views import look_up
from workbench.workspace.pipeline import OnProgress
from workbench.workspace.register_base import named_bytes
from workbench.workspace.review_desk import ReviewDesk, Sheet

LANE = "uploads"
STUCK = ("FAILED", "TIMED_OUT", "OVERFLOW")


class Uploads(ReviewDesk):
    _jobs_seen: int | None = None
    _retrying = False
    _published: int | None = None
    _pruned_on: date | None = None

    @operation("uploads.add", "analyst")
    def add(
        self,
        file: str | Path | tuple[str, bytes],
        *,
        row: str | None = None,
        matter: str | None = None,
        submission: str | None = None,
        role: str = "attachment",
        doc_class: str | None = None,
    ) -> FileRecord:
        """Store a file, given as a path or as (name, bytes), and enqueue its extraction. `process` runs the queue.

        `row` and `matter` are ids, whose grants the file inherits; `submission` is a name. The same bytes to the same
        places give the earlier record.
        """
        name, data = named_bytes(file, self.store.settings[PipelineSettings].max_file_mb)
        wanted = self._class(doc_class)
        places = self._places(row, matter, submission)
        for earlier in look_up(self.store, self.visible.files, "content_hash", [content_hash(data)]):
            linked = {k.entity_type: k.entity_id for k in having(self.store, FileLink, "file_id", earlier["id"])}
            if linked == places and not earlier["synced"]:
                if wanted and wanted != one(self.store, ExtractionJob, earlier["id"]).wanted_class:
                    self.re_extract(earlier["id"], wanted)
                return FileRecord(**earlier)
        blob = Blob(content_hash=self.store.files.put_blob(data), size=len(data))
        with self.store.transaction():
            self.store.upsert(Blob, [blob])
            record = self._record(name, blob, wanted)
            self._link(record, places, role, submission)
        return record

    @operation("uploads.link", "analyst", target="file")
    def link(self, id: str, row: str, *, role: str = "attachment") -> FileRecord:
        """Put an upload or a synced document on a row. An upload that was on another takes its values with it."""
        with self.store.transaction():
            places, sheet = self._places(row, None, None), self.get(id)
            if sheet.origin == "synced":
                for earlier in look_up(self.store, self.visible.files, "content_hash", [id]):
                    if (target := Case(self.store, FileRecord(**earlier)).target) and target.row_id == row:
                        return FileRecord(**earlier)
                blob = having(self.store, Blob, "content_hash", id)[0]
                file = self._record(sheet.name, blob, None, synced=True)
            else:
                case = Case(self.store, file := self._file(id))
                if case.target and case.target.row_id != row:
                    withdraw(case, [c for c in case.target.cells.values() if c.file_id == id], self.access.name)
                    self.store.upsert(ExtractionJob, [case.job.model_copy(update={"columns": []})])
            self._link(file, places, role)
            promote(self.store, file)
        return file

    @operation("uploads.table")
    def table(self) -> ir.Table:
        """The uploads, newest first, each with its job's state, its row, its matter and its submission's name."""
        files = self.visible.files.join(self._states, "id")
        places = self.store[FileLink].group_by(id=_.file_id)
        ids = {f"{kind}_id": _.entity_id.max(where=_.entity_type == kind) for kind in ("row", "matter", "submission")}
        names = self.store[Submission].select(submission_id=_.id, submission=_.name)
        placed = places.aggregate(**ids).left_join(names, "submission_id").drop("submission_id_right")
        return files.left_join(placed, "id").drop("id_right").order_by(_.uploaded_at.desc())

    @operation("uploads.classes")
    def classes(self) -> list[str]:
        return sorted(firm_classes(self.store))

    @operation("uploads.process", "analyst")
    def process(self, *, progress: OnProgress | None = None) -> None:
        """Run the jobs that are due, and wait for them. `workbench serve` does this by itself."""
        self._work(patient=False, progress=progress)
        snapshots.prune(self.store)
        exchange.publish(self.store)

    def revision(self) -> int:
        """Grows when a job may have changed its state. Not logged: pages ask for it every few seconds."""
        return self.store.revision(ExtractionJob, WorkUnit)

    def poll(self, stop: threading.Event) -> float:
        """One turn of the server's worker. Returns the seconds until the next."""
        if self._pruned_on != date.today():
            snapshots.prune(self.store)
            self._pruned_on = date.today()
        revision, retries = self.store.revision(ExtractionJob), jobs.units(self.store).filter(_.next_retry_at.notnull())
        if revision != self._jobs_seen or (self._retrying and self._any(retries.filter(_.next_retry_at <= ibis.now()))):
            if self._any(jobs.unfinished(self.store)):
                self._work(patient=True, stop=stop)
            self._jobs_seen, self._retrying = revision, self._any(retries)
        if (revision := self.store.revision(Cell, DocumentPresence)) != self._published:
            exchange.publish(self.store)
            self._published = revision
        return self.store.settings[ExtractionSettings].poll_interval_ms / 1000

    @operation("uploads.re_extract", "analyst", target="file")
    def re_extract(self, file_id: str, doc_class: str | None = None) -> None:
        """Enqueue another extraction, from the snapshot while there is one. Verdicts and locks stay."""
        changes = {"wanted_class": self._class(doc_class)} if doc_class else {}
        jobs.enqueue_again(self.store, self._file(file_id).id, **changes)

    @operation("uploads.snapshot", target="file")
    def snapshot(self, file_id: str) -> str:
        """The text that the fields were read from."""
        if stored := snapshots.snapshot(self.store, self._file(file_id).content_hash):
            return stored.open().text
        raise NotFound("This file has no snapshot: it has not been read, or the retention period is over.")

    @operation("uploads.pending", "admin")
    def pending(self) -> ir.Table:
        """The jobs that are not DONE, oldest first."""
        return self.table().filter(_.state != "DONE").order_by("uploaded_at")

    @operation("uploads.retry", "admin", target="file")
    def retry(self, file_id: str) -> None:
        jobs.enqueue_again(self.store, self._stuck(file_id).id)

    @operation("uploads.resolve", "admin", target="file")
    def resolve(self, file_id: str, columns: Mapping[str, str] | None = None, doc_class: str | None = None) -> Sheet:
        """Close a job by hand.

        Of an overflow, the fields in `columns` go into those existing columns, and the others that have no column
        are left out. A failed job that is given a `doc_class` goes to the review desk, to be typed in.
        """
        with self.store.transaction():
            sheet = self._stuck(file_id)
            case = Case(self.store, self._file(file_id))
            chosen: dict[str, str | None] = {}
            if case.target and sheet.state == "OVERFLOW":
                chosen = case.target.chosen | {field.name: None for field in case.without_column}
                for name, column in (columns or {}).items():
                    chosen[sheet.field(name).name] = self._column(case.target.register.id, column).id
                used = [id for field in case.fields if (id := chosen.get(field.name, field.column_id))]
                if len(used) > len(set(used)):
                    raise InvalidInput("Two fields of one document cannot go into the same column.")
            elif columns:
                raise InvalidInput("Only an overflow is resolved with columns.")
            if sheet.state != "OVERFLOW" and (typed_as := self._class(doc_class)):
                blank = scored(firm_classes(self.store)[typed_as], {}, []).model_dump_json()
                origin: dict[str, Any] = {"file_id": file_id, "run": case.job.run, "content_hash": sheet.content_hash}
                result = ExtractionResult(**origin, result=blank, extracted_by=self.access.name, created_at=now())
                self.store.upsert(ExtractionResult, [result])
            choices = [ColumnChoice(field=name, column_id=id) for name, id in chosen.items()] or case.job.columns
            closed = {"outcome": "DONE", "columns": choices, "resolved_by": self.access.name}
            self.store.upsert(ExtractionJob, [case.job.model_copy(update=closed)])
            promote(self.store, case.file)
        return self.get(file_id)

    def _work(self, *, patient: bool, progress: OnProgress | None = None, stop: threading.Event | None = None) -> None:
        with self.ws.pipeline.context(progress, stop, LANE) as context:
            jobs.run(context, self.ws.quality.gate, patient=patient)

    def _any(self, table: ir.Table) -> bool:
        return bool(self.store.query(table.limit(1)).num_rows)

    def _stuck(self, file_id: str) -> Sheet:
        if (sheet := self.get(file_id)).state not in STUCK:
            raise InvalidInput(f"The job of {sheet.name} is {sheet.state}, not {', '.join(STUCK[:2])} or {STUCK[2]}.")
        return sheet

    def _class(self, doc_class: str | None) -> str | None:
        return named_class(doc_class, firm_classes(self.store)).name if doc_class else None

    def _places(self, row: str | None, matter: str | None, submission: str | None) -> dict[EntityType, str]:
        places: dict[EntityType, str] = {}
        if row is not None:
            places["row"] = self._rows(row)[0].id
        if matter is not None:
            known = self.store[Matter].select(matter_id=_.id) if self.access.user is None else self.access.matter_ids
            if not look_up(self.store, known, "matter_id", [matter]):
                raise NotFound("No such matter.")
            places["matter"] = matter
        if submission and submission.strip():
            places["submission"] = stable_id(self.access.name, submission.strip())
        return places

    def _record(self, name: str, blob: Blob, doc_class: str | None, *, synced: bool = False) -> FileRecord:
        record = FileRecord(
            id=new_id(),
            name=name,
            content_hash=blob.content_hash,
            size_bytes=blob.size,
            synced=synced,
            uploaded_by=self.access.name,
            uploaded_at=now(),
        )
        self.store.append(FileRecord, [record])
        self.store.append(ExtractionJob, [ExtractionJob(id=record.id, wanted_class=doc_class)])
        return record

    def _link(self, file: FileRecord, places: dict[EntityType, str], role: str, submission: str | None = None) -> None:
        me = self.access.name
        if submission and "submission" in places:
            self.store.upsert(Submission, [Submission(id=places["submission"], name=submission.strip(), created_by=me)])
        links = [
            FileLink(file_id=file.id, entity_type=kind, entity_id=id, role=role, created_by=me)
            for kind, id in places.items()
        ]
        self.store.upsert(FileLink, links)
