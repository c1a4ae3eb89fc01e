"""The CSP side of `ws.registers`: entries, presence, identity across workspaces, and the two reports."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import pandas as pd
from ibis import _
from pydantic import BaseModel

from workbench.errors import InvalidInput, NotFound
from workbench.registers import bridge, exchange
from workbench.registers.cells import columns_of
from workbench.registers.names import NAME, WORDS
from workbench.registers.promotion import promote
from workbench.registers.records import having, one, remove
from workbench.schema.registers import FileLink, Register, RegisterEntry, RegisterRow, WorkspaceLink
from workbench.schema.rows import new_id, stable_id
from workbench.workspace.base import operation
from workbench.workspace.document_views import look_up
from workbench.workspace.register_base import RegisterNamespace


class Match(BaseModel):
    """The same person or company, in another row here or in a linked workspace."""

    workspace: str | None = None  # None: this one
    row_id: str | None = None
    name: str | None = None
    documents: list[str]


class Bridged(BaseModel):
    documents: list[str]
    entries: list[RegisterEntry]
    matches: list[Match]


class RegisterReports(RegisterNamespace):
    @operation("registers.expiring")
    def expiring(self, days: int = 90, today: date | None = None) -> pd.DataFrame:
        """What has run out, or will within so many days, earliest first."""
        if not 0 <= days <= 36_500:
            raise InvalidInput("`days` is from 0 to 36500.")
        today, registers = today or date.today(), {register.id: register for register in self._registers()}
        columns = {
            (id, column.id): column.name
            for id in registers
            for column in columns_of(self.store, id)
            if column.type == "DATE" and any(word in column.id for word in WORDS["expiry_words"])
        }
        cells = look_up(self.store, self.visible.cells, "column_id", {column for _id, column in columns})
        due = [cell for cell in cells if cell["value"] and cell["value"] <= str(today + timedelta(days))]
        rows = {row.id: row.register_id for row in having(self.store, RegisterRow, "id", *{c["row_id"] for c in due})}
        names = self._names(rows)
        found = [
            (registers[rows[row]].name, names.get(row), what, day, (day - today).days, row)
            for cell in due
            if (what := columns.get((rows[row := cell["row_id"]], cell["column_id"])))
            for day in [date.fromisoformat(cell["value"])]
        ]
        heads = ["register", "name", "what", "expires", "days_left", "row_id"]
        return pd.DataFrame(sorted(found, key=lambda line: line[3]), columns=heads)

    @operation("registers.missing")
    def missing(self) -> pd.DataFrame:
        """The documents that rows of the CSP system tables should have and do not."""
        registers = {register.id: register for register in self._registers() if register.kind != "custom"}
        rows = sorted(look_up(self.store, self.visible.rows, "register_id", registers), key=lambda r: r["position"])
        present, names = self._documents([row["id"] for row in rows]), self._names([row["id"] for row in rows])
        found = [
            (register.name, names.get(row["id"]), wanted, row["id"])
            for row in rows
            for register in [registers[row["register_id"]]]
            for wanted, classes in bridge.WORDS["required"][register.kind].items()
            if not present[row["id"]].intersection(classes)
        ]
        return pd.DataFrame(found, columns=["register", "name", "missing", "row_id"])

    @operation("registers.entries", target="row")
    def entries(self, row_id: str) -> list[RegisterEntry]:
        """The appointments of directors and allotments of shares that the row's documents record."""
        self._rows(row_id)
        entries = look_up(self.store, self.visible.on_rows(self.store[RegisterEntry]), "row_id", [row_id])
        return sorted((RegisterEntry(**e) for e in entries), key=lambda e: (str(e.resolved_on), e.kind, e.person))

    @operation("registers.presence", "overseer", query="identifier")
    def presence(self, identifier: str | None = None) -> pd.DataFrame:
        """Which classes of document exist, here and in linked workspaces: for all, or for one passport, ID or company
        number. A subject is a pseudonym, and has a `name` only for a caller who may read its row.
        """
        wanted = dict.fromkeys(exchange.IDENTIFIERS, identifier)
        records = self.store.query(self.visible.presence).to_pylist()
        rows = {r.id for r in having(self.store, RegisterRow, "id", *{r["row_id"] for r in records}) if not r.removed}
        if identifier is not None:
            sought, known = exchange.identity(b"", wanted), exchange.unwalled_values(self.store)
            rows = {id for id in rows if exchange.same_subject(sought, exchange.identity(b"", known.get(id, {})))}
        names = self._names(rows)
        found = {
            ("", stable_id(self.store.key, record["row_id"])[:8], names.get(record["row_id"], ""), record["doc_class"])
            for record in records
            if record["row_id"] in rows
        }
        for link in self._links():
            sought = exchange.identity(link.secret, wanted)
            found |= {
                (other.label, min(subject.identity)[:8], "", doc_class)
                for other in exchange.others(link)
                for subject in other.subjects
                if identifier is None or exchange.same_subject(sought, subject.identity)
                for doc_class in subject.documents
            }
        return pd.DataFrame(sorted(found), columns=["workspace", "subject", "name", "doc_class"])

    @operation("registers.matches", "analyst", "overseer", target="row")
    def matches(self, row_id: str) -> list[Match]:
        """Where else the row's passport, ID or company number is known."""
        self._rows(row_id)
        columns = [*exchange.IDENTIFIERS, *exchange.IDENTIFIERS.values()]
        values = exchange.by_row(look_up(self.store, self.visible.cells, "column_id", columns))
        own = values.pop(row_id, {})
        local = exchange.identity(b"", own)
        twins = [id for id, other in values.items() if exchange.same_subject(local, exchange.identity(b"", other))]
        names, documents = self._names(twins), self._documents(twins)
        found = [Match(row_id=id, name=names.get(id), documents=sorted(documents[id])) for id in twins]
        for link in self._links():
            sought = exchange.identity(link.secret, own)
            found += [
                Match(workspace=other.label, documents=subject.documents)
                for other in exchange.others(link)
                for subject in other.subjects
                if exchange.same_subject(sought, subject.identity)
            ]
        return found

    @operation("registers.bridge", "analyst", target="row")
    def bridge(self, row_id: str) -> Bridged:
        """Carry the row's documents across the CSP bridge again, and say what stands."""
        (row,) = self._rows(row_id)
        if one(self.store, Register, row.register_id).kind == "custom":
            raise InvalidInput("The bridge serves the rows of Individuals, Companies and Stakeholders only.")
        for file_id in self._readable([link.file_id for link in having(self.store, FileLink, "entity_id", row_id)]):
            promote(self.store, self._file(file_id))
        exchange.publish(self.store)
        documents = sorted(self._documents([row_id])[row_id])
        return Bridged(documents=documents, entries=self.entries(row_id), matches=self.matches(row_id))

    @operation("registers.link_workspaces", "admin")
    def link_workspaces(self, folder: str | Path, key: str, label: str) -> str:
        """Join the workspaces whose admins have named the same folder and key. `label` is this one's name there."""
        path = Path(folder).expanduser().resolve()
        if not str(folder).strip() or not path.is_dir() or not label.strip():
            raise InvalidInput("Name a folder that all the workspaces can reach, and a label for this one.")
        id = next((link.id for link in self._links() if link.folder == str(path)), new_id())
        link = WorkspaceLink(id=id, folder=str(path), label=label.strip(), secret=exchange.secret_from(key))
        self.store.upsert(WorkspaceLink, [link])
        exchange.publish(self.store)
        return id

    @operation("registers.workspace_links", "admin")
    def workspace_links(self) -> list[dict[str, Any]]:
        return [link.model_dump(exclude={"secret"}) for link in self._links()]

    @operation("registers.unlink_workspaces", "admin", target="workspace_link")
    def unlink_workspaces(self, link_id: str) -> None:
        if not (links := having(self.store, WorkspaceLink, "id", link_id)):
            raise NotFound("No such link.")
        remove(self.store, WorkspaceLink, id=link_id)
        exchange.own_file(links[0]).unlink(missing_ok=True)

    def _links(self) -> list[WorkspaceLink]:
        return [WorkspaceLink(**link) for link in self.store.query(self.store[WorkspaceLink]).to_pylist()]

    def _names(self, row_ids: Collection[str]) -> dict[str, str]:
        named = self.visible.cells.filter(_.column_id == NAME, _.value.notnull())
        return {cell["row_id"]: cell["value"] for cell in look_up(self.store, named, "row_id", row_ids)}

    def _documents(self, row_ids: Collection[str]) -> dict[str, set[str]]:
        present: dict[str, set[str]] = defaultdict(set)
        for record in look_up(self.store, self.visible.presence, "row_id", row_ids):
            present[record["row_id"]].add(record["doc_class"])
        return present
