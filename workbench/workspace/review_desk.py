"""The review side of `ws.uploads`. An id is an upload's, or the content hash of a synced document."""

from collections.abc import Mapping
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Literal

import ibis
import ibis.expr.types as ir
from ibis import _
from pydantic import BaseModel

from workbench.errors import Forbidden, InvalidInput, NotFound
from workbench.extraction import Extraction
from workbench.extraction.definitions import firm_classes
from workbench.extraction.extractor import located
from workbench.readers import page_image
from workbench.registers import jobs
from workbench.registers.fields import FieldView, Verdict, VerdictKind, assess
from workbench.registers.promotion import REVIEW, Case, promote, verdicts_on
from workbench.registers.values import Content, parse
from workbench.schema.artifact import Artifact, Page
from workbench.schema.metadata import DocumentExtraction
from workbench.schema.pipeline import Edit
from workbench.schema.registers import ExtractionJob, FileRecord, JobState
from workbench.workspace.base import operation
from workbench.workspace.document_views import look_up
from workbench.workspace.originals import original
from workbench.workspace.register_base import RegisterNamespace

FINISHED = "extraction.finished"  # a synced document of which no field is left to review
LONGEST_SIDE = 1_600


class Sheet(BaseModel):
    """A document on the review desk."""

    id: str
    origin: Literal["upload", "synced"]
    name: str
    content_hash: str
    state: JobState = "DONE"
    cause: str | None = None
    extraction: Extraction | None = None  # the machine's values, whatever people made of them
    fields: list[FieldView] = []
    pages: int = 0  # that have a picture
    row_id: str | None = None
    document_id: str | None = None

    def field(self, name: str) -> FieldView:
        if found := next((field for field in self.fields if field.name == name), None):
            return found
        raise InvalidInput(f"{self.name} has no field {name!r}. It has: {', '.join(f.name for f in self.fields)}.")


class ReviewDesk(RegisterNamespace):
    @cached_property
    def _states(self) -> ir.Table:
        return jobs.states(self.store)

    @operation("uploads.extractions")
    def extractions(self) -> ir.Table:
        """The uploads and synced documents that have an extraction; `open` if a field waits for review."""
        files = self.visible.files.select("id", "name", "content_hash")
        uploads = files.join(self.store[ExtractionJob].filter(_.doc_class.notnull()), "id")
        uploads = uploads.mutate(origin=ibis.literal("upload"), open=_.open_fields > 0)
        names = self.access.objects.group_by("content_hash").aggregate(name=_.name.min())
        finished = self.store[Edit].filter(_.kind == FINISHED).target
        doubted = ~_.usable | _.result.contains('"promoted":false')
        synced = self.access[DocumentExtraction].join(names, "content_hash")
        synced = synced.mutate(
            id=_.content_hash,
            origin=ibis.literal("synced"),
            open=doubted & ~(_.content_hash + _.doc_class).isin(finished),
            conflicts=ibis.literal(0, "int64"),
        )
        columns = ("id", "origin", "name", "content_hash", "doc_class", "score", "usable", "open", "conflicts")
        return uploads.select(*columns).union(synced.select(*columns).distinct())

    @operation("uploads.queue", "analyst")
    def queue(self) -> ir.Table:
        """What waits for review, most doubtful first: conflicts, then what is unusable, then by score."""
        return self.extractions().filter(_.open).order_by(_.conflicts == 0, "usable", "score", "name", "id")

    @operation("uploads.get", target="file")
    def get(self, id: str) -> Sheet:
        if _is_hash(id):
            return self._synced(id)
        case = Case(self.store, self._file(id))
        (job,) = look_up(self.store, self._states, "id", [id])
        sources = {field.current_file_id for field in case.fields if field.current_file_id}
        closed = sources - self._readable(sources) if sources else set()
        for field in case.fields:
            if field.current_file_id in closed:
                field.current, field.current_file_id, field.closed = None, None, True
        return Sheet(
            **case.file.model_dump(include={"id", "name", "content_hash"}),
            origin="upload",
            state=job["state"],
            cause=job["cause"],
            extraction=case.extraction,
            fields=case.fields,
            pages=len(case.result.turns) if case.result and case.result.format in ("pdf", "image") else 0,
            row_id=case.target.row_id if case.target else None,
        )

    @operation("uploads.download", target="file")
    def download(self, id: str) -> tuple[str, bytes]:
        """The file's name and bytes."""
        file = self._synced(id) if _is_hash(id) else self._file(id)
        return file.name, original(self.store, file.content_hash)

    @operation("uploads.page_image", target="file")
    def page_image(self, id: str, page: int = 1) -> bytes:
        """A page as a JPEG, upright, so that the boxes of the evidence fit it."""
        _name, data = self.download(id)
        if _is_hash(id):
            artifact = self.store.artifact(id)
        elif result := Case(self.store, self._file(id)).result:
            pages = [Page(start=0, end=0, number=n, turn=turn) for n, turn in enumerate(result.turns, 1)]
            artifact = Artifact(format=result.format, mime_type="", text="", pages=pages)
        else:
            raise NotFound("This file has not been read yet.")
        image = page_image(artifact, data, page, dpi=130).convert("RGB")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        image.save(jpeg := BytesIO(), "JPEG", quality=85)
        return jpeg.getvalue()

    @operation("uploads.accept", "analyst", target="file")
    def accept(self, id: str, field: str | None = None, *, replaces: str | None = None) -> Sheet:
        """Vouch for a value, and lock its cell; with no field, for all that are open or promoted.

        Where the row says something else, `replaces` must repeat what it says: nothing is overwritten unseen.
        """
        with self.store.transaction():
            sheet = self.get(id)
            chosen = [sheet.field(field)] if field else [f for f in sheet.fields if f.open or f.state == "promoted"]
            if field and chosen[0].value is None:
                raise InvalidInput(f"{field} was not found, so there is nothing to accept. Type it, or reject it.")
            verdicts = {f.name: (_acceptance(f), f.content) for f in chosen}
            return self._decide(sheet, verdicts, replaces if field else None)

    @operation("uploads.correct", "analyst", target="file")
    def correct(self, id: str, field: str, value: object, *, replaces: str | None = None) -> Sheet:
        """Give a field its right value, or one that was missed, and lock its cell. `replaces` is as for `accept`."""
        with self.store.transaction():
            sheet = self.get(id)
            found = parse(value, sheet.field(field).type)
            if found.value is None:
                raise InvalidInput("Type the right value, or reject the field if the document has none.")
            found = found._replace(currency=found.currency or sheet.field(field).currency)
            return self._decide(sheet, {field: ("corrected", found)}, replaces)

    @operation("uploads.reject", "analyst", target="file")
    def reject(self, id: str, field: str | None = None) -> Sheet:
        """Keep a value, or with no field the whole document, out of the register, or take it out again."""
        with self.store.transaction():
            sheet = self.get(id)
            chosen = [sheet.field(field)] if field else sheet.fields
            return self._decide(sheet, {f.name: ("rejected", Content()) for f in chosen})

    @operation("uploads.keep", "analyst", target="file")
    def keep(self, id: str, field: str) -> Sheet:
        """Settle a conflict for the register: the value was read rightly, but the cell stays as it is."""
        with self.store.transaction():
            sheet = self.get(id)
            if sheet.field(field).state != "conflict":
                raise InvalidInput(f"{field} is in no conflict with the register.")
            return self._decide(sheet, {field: ("kept", sheet.field(field).content)})

    def _decide(
        self, sheet: Sheet, decided: Mapping[str, tuple[VerdictKind, Content]], replaces: str | None = None
    ) -> Sheet:
        if sheet.extraction is None:
            raise InvalidInput(f"{sheet.name} has not been read, so there is nothing to review.")
        doc_class, author, verdicts = sheet.extraction.doc_class, self.access.name, {}
        for name, (kind, found) in decided.items():
            shown = extracted.text if (extracted := sheet.field(name).extracted) else None
            verdicts[name] = Verdict(kind=kind, doc_class=doc_class, extracted=shown, author=author, **found._asdict())
        file = self._file(sheet.id) if sheet.origin == "upload" else None
        if file:
            self._check_seen(file, verdicts, replaces)
        for name, verdict in verdicts.items():
            value = verdict.model_dump() | {"row_id": sheet.row_id}
            self.store.record_edit(REVIEW, author, value, content_hash=sheet.content_hash, target=f"{sheet.id}/{name}")
        if file:
            promote(self.store, file, author, verdicts)
        after = self.get(sheet.id)
        if not file and not any(field.open for field in after.fields):
            self.store.record_edit(FINISHED, author, content_hash=sheet.id, target=sheet.id + doc_class)
        return after

    def _check_seen(self, file: FileRecord, verdicts: Mapping[str, Verdict], replaces: str | None) -> None:
        case = Case(self.store, file)
        case.verdicts = case.verdicts | dict(verdicts)
        for field in case.fields:
            writes = field.name in verdicts and verdicts[field.name].kind in ("accepted", "corrected")
            if not writes or field.current is None or (field.current_file_id == file.id and not field.stranger):
                continue
            if field.current_file_id and not self._readable([field.current_file_id]):
                raise Forbidden(f"The register's {field.name} comes from a document that is closed to you.")
            if replaces != field.current:
                raise InvalidInput(
                    f"For {field.name} the row says {field.current!r}. Settle this field by itself, and name that "
                    "value as the one that it replaces."
                )

    def _synced(self, content_hash: str) -> Sheet:
        found = look_up(self.store, self.access[DocumentExtraction], "content_hash", [content_hash])
        if not found:
            raise NotFound("No such file.")
        extraction = Extraction.model_validate_json(found[0]["result"])
        verdicts, artifact = verdicts_on(self.store, content_hash, content_hash), self.store.artifact(content_hash)
        copy = Path(self.store.files.blob(content_hash).path)
        if artifact.format == "pdf" and copy.exists():  # the pipeline leaves boxes on text pages until they are wanted
            data = copy.read_bytes()
            for field in extraction.fields.values():
                if field.evidence.start is not None and field.evidence.end is not None:
                    field.evidence = located(artifact, field.evidence.start, field.evidence.end, data)
        return Sheet(
            id=content_hash,
            origin="synced",
            name=min(file["name"] for file in look_up(self.store, self.access.objects, "content_hash", [content_hash])),
            content_hash=content_hash,
            extraction=extraction,
            fields=assess(extraction, firm_classes(self.store), verdicts, None),
            pages=len(artifact.pages) if artifact.format in ("pdf", "image") else 0,
            document_id=found[0]["document_id"],
        )


def _acceptance(field: FieldView) -> VerdictKind:
    """Accepting that a field was not found says that the document has none."""
    if field.value is None:
        return "rejected"
    return "corrected" if field.verdict and field.verdict.kind == "corrected" else "accepted"


def _is_hash(id: str) -> bool:
    return len(id) == 64
