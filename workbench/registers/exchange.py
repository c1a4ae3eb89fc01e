"""Identity across workspaces. Each puts keyed digests into a shared folder; none ever opens another's database."""

import hashlib
import hmac
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import ibis.expr.types as ir
from ibis import _
from pydantic import BaseModel, ValidationError

from workbench.errors import InvalidInput, Unavailable
from workbench.registers.bridge import WORDS
from workbench.registers.grants import walled
from workbench.schema.registers import Cell, DocumentPresence, Register, RegisterRow, WorkspaceLink
from workbench.store.database import Store
from workbench.store.files import write_atomically
from workbench.text.names import fold

IDENTIFIERS: dict[str, str] = WORDS["identifiers"]
SHORTEST_KEY = 20
SUFFIX = ".presence"

Identity = dict[str, str]  # the digest of each identifier, and of the date that goes with it ("" if it is unknown)


class Subject(BaseModel):
    identity: Identity
    documents: list[str]


class Advertisement(BaseModel):
    label: str
    subjects: list[Subject]


def secret_from(key: str) -> bytes:
    """Stretched, since a passport number is easy to guess for anyone who guesses the key."""
    if len(key) < SHORTEST_KEY:
        raise InvalidInput(f"The shared key needs at least {SHORTEST_KEY} characters.")
    return hashlib.scrypt(key.encode(), salt=b"legal-workbench presence", n=2**14, r=8, p=1, dklen=32)


def identity(secret: bytes, values: Mapping[str, str | None]) -> Identity:
    found = {}
    for column, dated in IDENTIFIERS.items():
        if (number := fold(values.get(column) or "").replace(" ", "")) and any(map(str.isdigit, number)):
            day = values.get(dated)
            found[_digest(secret, f"{column}:{number}")] = _digest(secret, f"{number}:{day}") if day else ""
    return found


def same_subject(first: Identity, second: Identity) -> bool:
    """One number in common, and no two dates that tell its bearers apart: countries number independently."""
    return any(len({day, second[number]} - {""}) < 2 for number, day in first.items() if number in second)


def by_row(cells: Iterable[Mapping[str, str]]) -> dict[str, dict[str, str]]:
    rows: dict[str, dict[str, str]] = defaultdict(dict)
    for cell in cells:
        rows[cell["row_id"]][cell["column_id"]] = cell["value"]
    return rows


def own_file(link: WorkspaceLink) -> Path:
    return Path(link.folder) / f"{link.id}{SUFFIX}"


def _unwalled(store: Store, entity: type[Cell | DocumentPresence]) -> ir.Table:
    """Nothing that came from a walled file is advertised."""
    system = store[Register].filter(_.kind != "custom").id
    rows = store[RegisterRow].filter(~_.removed, _.register_id.isin(system)).id
    return store[entity].filter(_.row_id.isin(rows), _.file_id.isnull() | ~_.file_id.isin(walled(store)))


def unwalled_values(store: Store) -> dict[str, dict[str, str]]:
    cells = _unwalled(store, Cell).filter(_.column_id.isin([*IDENTIFIERS, *IDENTIFIERS.values()]))
    return by_row(store.query(cells).to_pylist())


def publish(store: Store) -> None:
    if not (links := store.query(store[WorkspaceLink]).to_pylist()):
        return
    documents, values = defaultdict(set), unwalled_values(store)
    for record in store.query(_unwalled(store, DocumentPresence)).to_pylist():
        documents[record["row_id"]].add(record["doc_class"])
    for link in map(WorkspaceLink.model_validate, links):
        subjects = [
            Subject(identity=known, documents=sorted(documents[row_id]))
            for row_id in sorted(values)
            if (known := identity(link.secret, values[row_id]))
        ]
        body = Advertisement(label=link.label, subjects=subjects).model_dump_json()
        _reachable(link)
        write_atomically(own_file(link), f"{_digest(link.secret, body)}\n{body}".encode())


def others(link: WorkspaceLink) -> Iterator[Advertisement]:
    """A file that was not sealed with the shared key is passed over."""
    for path in sorted(set(_reachable(link).glob(f"*{SUFFIX}")) - {own_file(link)}):
        seal, _newline, body = path.read_text("utf-8", "replace").partition("\n")
        if hmac.compare_digest(seal.encode(), _digest(link.secret, body).encode()):
            try:
                yield Advertisement.model_validate_json(body)
            except ValidationError as error:
                raise Unavailable(f"{path} was written by another version of Legal Workbench.") from error


def _reachable(link: WorkspaceLink) -> Path:
    if not (folder := Path(link.folder)).is_dir():
        raise Unavailable(f"The folder {folder}, which links this workspace to others, cannot be reached.")
    return folder


def _digest(secret: bytes, text: str) -> str:
    return hmac.new(secret, text.encode(), "sha256").hexdigest()
