"""People's changes to matters, the imported list, and who "we" are. Each outlives every re-run."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath
from posixpath import commonpath
from typing import Any, get_args

import pandas as pd
from ibis import _

from workbench.access.barred import admitted
from workbench.errors import InvalidInput, NotFound
from workbench.knowledge import matter_edits as kinds
from workbench.knowledge.matter_edits import Anchor, MatterEdit
from workbench.knowledge.matter_list import MatterList, read_list
from workbench.readers import read_bytes
from workbench.runner import stages
from workbench.schema.matters import Firm, ListedMatter, MatterAssignment, MatterBasis
from workbench.schema.ontology import load_ontology
from workbench.schema.pipeline import Edit
from workbench.schema.taxonomies import MatterKind, MatterStatus, PartyRole
from workbench.store.database import among
from workbench.text.references import reference_key
from workbench.workspace.base import Namespace, operation
from workbench.workspace.matter_views import MatterView, matter_view

LONGEST_TEXT = 300
LARGEST_LIST = 50_000_000  # bytes
ANCHOR_FILES = 40
LIST = "practice-management list"


class MatterEdits(Namespace):
    @operation("matters.assign", "curator")
    def assign(self, file_ids: Sequence[str], matter_id: str | None, reason: str | None = None) -> None:
        """Put files in a matter, or in none. Naming the matter that they are in confirms it."""
        files = [row["id"] for row in self._files(file_ids)]
        anchor = None if matter_id is None else self._anchor(matter_id)
        self._record(kinds.MOVE, MatterEdit(matter=anchor, files=files), reason)

    @operation("matters.merge", "curator", target="matter")
    def merge(self, matter_id: str, other_id: str, reason: str | None = None) -> MatterView:
        """Make one matter of two. It keeps the title and reference of the first."""
        kept, other = self._anchor(matter_id), self._anchor(other_id)
        if matter_id == other_id:
            raise InvalidInput("Choose two different matters to merge.")
        self._record(kinds.MERGE, MatterEdit(matter=kept, other=other), reason)
        left = self.store[MatterBasis].filter(_.matter_id.isin([matter_id, other_id])).matter_id.to_list()
        return matter_view(self.access, next(iter(left), matter_id))

    @operation("matters.split", "curator", target="matter")
    def split(self, matter_id: str | None, file_ids: Sequence[str], title: str, reason: str | None = None) -> str:
        """Make files of a matter, or of none, a new matter, and return its id. A folder that they fill goes along."""
        anchor = None if matter_id is None else self._anchor(matter_id)
        title, files = _text(title, "A title"), self._files(file_ids)
        if any(row["matter_id"] != matter_id for row in files):
            raise NotFound("No such file in this matter.")
        ids = [row["id"] for row in files]
        rest = self.store.filed.filter(~among(_.id, ids), ~among(_.root_id, ids))
        if anchor and not rest.filter(_.matter_id == matter_id).count().execute():
            raise InvalidInput("Leave at least one file in the matter. To rename it, correct its title.")
        folder = commonpath([str(PurePosixPath(row["path"]).parent) for row in files]).strip(".") or None
        if folder and rest.filter(_.path.startswith(f"{folder}/")).count().execute():
            folder = None
        self._record(kinds.SPLIT, MatterEdit(matter=anchor, files=ids, folder=folder, value=title), reason)
        return str(self.store[MatterAssignment].filter(_.source_object_id == ids[0]).matter_id.to_list()[0])

    @operation("matters.correct", "curator", target="matter")
    def correct(self, matter_id: str, reason: str | None = None, **values: str | Sequence[str]) -> MatterView:
        """Set `title`, `practice_area`, `matter_kind`, `status`, `reference_numbers` or `responsible`."""
        anchor = self._anchor(matter_id)
        changes = [MatterEdit(matter=anchor, field=name, value=self._checked(name, v)) for name, v in values.items()]
        self._record(kinds.CORRECT, changes, reason)
        return matter_view(self.access, matter_id)

    @operation("matters.correct_party", "curator", target="matter")
    def correct_party(self, matter_id: str, name: str, role: str | None, reason: str | None = None) -> MatterView:
        """Give a party a role in the matter, adding it if need be. With no role it is taken off."""
        value = [_text(name, "A name"), role and _one_of(role, get_args(PartyRole), "role")]
        self._record(kinds.CORRECT, MatterEdit(matter=self._anchor(matter_id), field="party", value=value), reason)
        return matter_view(self.access, matter_id)

    @operation("matters.edits", "curator", target="matter")
    def edits(self, matter_id: str | None = None) -> pd.DataFrame:
        """The standing edits, newest first: all that the caller may see, or those that touch one matter."""
        edits = [
            e for e in kinds.standing(self.store.rows(Edit, self.store.edits(kinds.EDITS))) if e.kind != kinds.FIRM
        ]
        changes = [MatterEdit.model_validate_json(edit.value) for edit in edits]
        touched = [
            {*c.files, *(id_ for anchor in (c.matter, c.other) if anchor for id_ in anchor.files)} for c in changes
        ]
        live = self.store.filed.filter(among(_.id, set[str]().union(*touched)))
        where = dict(zip(*live.select("id", "matter_id").to_pyarrow().to_pydict().values(), strict=True))
        closed = where.keys() - set(self.access.at_objects(live, "id").id.to_list())
        bases = self.store[MatterBasis].filter(_.matter_id == (matter_id or ""))
        references = set(bases.reference.to_list()) - {None}
        rows = [
            (
                edit.id,
                edit.kind.removeprefix(kinds.EDITS),
                change.field,
                change.value,
                len(change.files),
                edit.author,
                edit.reason,
                edit.created_at,
            )
            for edit, change, files in zip(edits, changes, touched, strict=True)
            if (closed.isdisjoint(files) if files & where.keys() else "admin" in self.access.roles)
            and (
                matter_id is None
                or matter_id in map(where.get, files)
                or (change.matter and change.matter.reference in references)
            )
        ]
        return pd.DataFrame(
            rows[::-1], columns=["id", "kind", "field", "value", "files", "author", "reason", "created_at"]
        )

    @operation("matters.undo", "curator", target="edit")
    def undo(self, edit_id: str) -> None:
        """Take an edit back. It stays on record."""
        if edit_id not in set(self.edits()["id"]):
            raise NotFound("No such edit.")
        self.store.record_edit(kinds.UNDO, self.access.name, target=edit_id)
        self._apply()

    @operation("matters.firm")
    def firm(self) -> Firm:
        """Who "we" are, as inferred or confirmed."""
        return next(iter(self.store.rows(Firm, self.store[Firm])), Firm())

    @operation("matters.confirm_firm", "admin")
    def confirm_firm(self, names: Sequence[str], domains: Sequence[str]) -> Firm:
        """Say what the firm is called and which mail domains are its own."""
        hosts = [domain.lower().rpartition("@")[2] for domain in _texts(domains, "A domain")]
        if wrong := [host for host in hosts if not re.fullmatch(r"[\w-]+(\.[\w-]+)+", host)]:
            raise InvalidInput(f"{wrong[0]!r} is not a mail domain. Give the part after the @, such as firm.example.")
        if not (names := _texts(names, "A name")):
            raise InvalidInput("Give at least one name of the firm.")
        firm = Firm(names=list(names), domains=sorted(set(hosts)))
        self.store.record_edit(kinds.FIRM, self.access.name, firm.model_dump())
        self._apply()
        return self.firm()

    @operation("matters.import_list", "admin")
    def import_list(self, file: str | Path | bytes, name: str = "matters.csv", *, origin: str = LIST) -> MatterList:
        """Import a CSV or workbook, in place of the last one of this `origin`. For bytes, `name` is the file's."""
        if not isinstance(file, bytes):
            self.ws.require_owner()  # a path is on the server's disk
            try:
                with Path(file).open("rb") as stream:
                    name, file = Path(file).name, stream.read(LARGEST_LIST + 1)
            except OSError as error:
                raise InvalidInput(f"{Path(str(file)).name} cannot be opened: {error.strerror}.") from error
        if len(file) > LARGEST_LIST:
            raise InvalidInput(f"{name} is larger than {LARGEST_LIST // 10**6} MB. Export fewer columns.")
        found = read_list(read_bytes(file, re.sub(r"(?i)\.txt$", ".csv", name)).tables, name)
        self.register(found.matters, origin)
        return found

    @operation("matters.register", "admin")
    def register(self, matters: Iterable[ListedMatter], origin: str = LIST) -> None:
        """Make these the matters that `origin` lists. They overrule what is inferred. An empty list withdraws it."""
        rows = [matter.model_copy(update={"origin": origin}) for matter in matters]
        keys = pd.Series([reference_key(row.reference) for row in rows], dtype=str)
        for position in keys.index[keys.duplicated() | (keys == "")]:
            raise InvalidInput(f"Each matter needs a reference of its own, and {rows[position].reference!r} is none.")
        self.store.replace(ListedMatter, {origin: admitted(self.store, rows)})
        self._apply()

    def _files(self, file_ids: Sequence[str]) -> list[dict[str, Any]]:
        if isinstance(file_ids, str) or not len(file_ids):
            raise InvalidInput("Give a list of one or more file ids.")
        chosen = self.access.at_objects(self.store.filed, "id").filter(among(_.id, file_ids))
        rows: list[dict[str, Any]] = chosen.select("id", "path", "matter_id").order_by("id").to_pyarrow().to_pylist()
        if len(rows) < len(set(file_ids)):
            raise NotFound("No such file.")
        return rows

    def _anchor(self, matter_id: str) -> Anchor:
        matter_view(self.access, matter_id)
        files = self.access.at_objects(self.store[MatterAssignment]).filter(_.matter_id == matter_id)
        # A file that a person moved here would take the anchor along if that edit were undone.
        surest = files.order_by(_.evidence[0].note == kinds.BY_PERSON, _.confidence.desc(), "source_object_id")
        (basis,) = self.store.rows(MatterBasis, self.store[MatterBasis].filter(_.matter_id == matter_id))
        return Anchor(files=surest.limit(ANCHOR_FILES).source_object_id.to_list(), reference=basis.reference)

    def _checked(self, name: str, value: str | Sequence[str]) -> object:
        areas = [area.id for area in load_ontology(self.store.folder).in_scope("practice_areas")]
        choices = {"practice_area": areas, "matter_kind": get_args(MatterKind), "status": get_args(MatterStatus)}
        _one_of(name, ["title", *choices, "reference_numbers", "responsible"], "field")
        if name in choices:
            return _one_of(value, choices[name], name.replace("_", " "))
        return _text(value, "A title") if name == "title" else _texts(value, "An entry")

    def _record(self, kind: str, changes: MatterEdit | list[MatterEdit], reason: str | None) -> None:
        with self.store.transaction():
            for change in changes if isinstance(changes, list) else [changes]:
                first = next(iter(change.files or (change.matter.files if change.matter else ())), None)
                self.store.record_edit(
                    kind, self.access.name, change.model_dump(), source_object_id=first, reason=reason
                )
        self._apply()

    def _apply(self) -> None:
        self.ws.pipeline.catch_up(
            [stage.name for stage in stages.installed() if stage.name not in ("fetch", "convert")]
        )


def _text(value: object, what: str) -> str:
    if not isinstance(value, str) or not 0 < len(text := " ".join(value.split())) <= LONGEST_TEXT:
        raise InvalidInput(f"{what} is a text of 1 to {LONGEST_TEXT} characters.")
    return text


def _texts(values: str | Sequence[str], what: str) -> list[str]:
    given = [values] if isinstance(values, str) else values
    return list(dict.fromkeys(_text(value, what) for value in given if str(value).strip()))


def _one_of(value: object, choices: Sequence[str], what: str) -> str:
    if value not in choices:
        raise InvalidInput(f"There is no {what} {value!r}. Choose from {', '.join(choices)}.")
    return str(value)
