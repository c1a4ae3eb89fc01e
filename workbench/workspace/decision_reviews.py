"""The curator's part of `ws.decisions`: check, edit, approve, reject and merge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, get_args

from ibis import _

from workbench.decisions.anonymize import KnownNames
from workbench.decisions.drafts import plain
from workbench.decisions.leak_gate import Finding
from workbench.decisions.publication import BLOCKING, REVIEW, digest, findings, flags
from workbench.decisions.remarks import NOT_GENERALIZABLE
from workbench.decisions.views import Views
from workbench.errors import InvalidInput, NotFound
from workbench.schema.decisions import ClausePosition, DecisionRecord, MatterNames, Publishable, ReviewStatus
from workbench.schema.taxonomies import RationaleCategory
from workbench.store.database import among
from workbench.workspace.base import Namespace, operation

LONGEST_TEXT = 10_000

Item = dict[str, Any]


@dataclass
class BulkApproval:
    approved: list[str] = field(default_factory=list)
    # Why each of the others needs a look of its own: "flagged", "matter_not_cleared", "revised", or its status.
    held_back: dict[str, str] = field(default_factory=dict)


class DecisionReviews(Namespace):
    """A curator reviews only what she may read the evidence of. An id may be a record's or a playbook wording's."""

    @cached_property
    def views(self) -> Views:
        return Views(self.access)

    @operation("decisions.check", "curator", target="decision")
    def check(self, id: str, **texts: str | None) -> dict[str, tuple[Finding, ...]]:
        """What the leak gate finds in each field of a record, or would find in these texts. Nothing is saved."""
        return self._findings(self._changed(self._item(id), texts))

    @operation("decisions.edit", "curator", target="decision")
    def edit(self, id: str, **fields: str | bool | None) -> dict[str, tuple[Finding, ...]]:
        """Change texts, `rationale_category` or `generalizable`, and get the gate's findings.

        The record is then no longer approved, since an approval is of one exact text.
        """
        item = self._changed(self._item(id), fields)
        self._save([item], "proposed")
        return self._findings(item)

    @operation("decisions.approve", "curator", target="decision")
    def approve(self, id: str, *, accept_findings: bool = False, seen: str | None = None) -> None:
        """Publish one record as it reads now.

        A name or address that the workspace knows never passes. Other findings pass with `accept_findings`.
        `seen` is the `fingerprint` of the text that the curator had before her, in case it has changed since.
        """
        item = self._item(id)
        if seen is not None and seen != fingerprint(item):
            raise InvalidInput("The text has changed since you opened it. Read it again before you approve it.")
        found = [finding for each in self._findings(item).values() for finding in each]
        if blocking := [finding for finding in found if finding.kind in BLOCKING]:
            raise InvalidInput(f"This cannot be published: {' '.join(f.message for f in blocking)} Edit it first.")
        if found and not accept_findings:
            raise InvalidInput(
                f"The leak gate has doubts: {' '.join(f.message for f in found)} Edit it, or accept them."
            )
        self._save([item], "approved")

    @operation("decisions.approve_many", "curator")
    def approve_many(self, ids: Sequence[str]) -> BulkApproval:
        """Publish those that the gate does not flag and whose matter is closed and not restricted."""
        items, result = self._items(ids), BulkApproval()
        cleared = set(self.views.cleared_for_bulk.matter_id.to_list())
        for item in items:
            obstacles = {
                item["status"]: item["status"] != "proposed",
                "flagged": item["flags"] or self._findings(item),
                "matter_not_cleared": item["matter_id"] not in cleared,
                "revised": item["revised"],
            }
            if obstacle := next((name for name, applies in obstacles.items() if applies), None):
                result.held_back[item["id"]] = obstacle
            else:
                result.approved.append(item["id"])
        self._save([item for item in items if item["id"] not in result.held_back], "approved")
        return result

    @operation("decisions.reject", "curator", target="decision")
    def reject(self, id: str, reason: str | None = None) -> None:
        """Keep it out of search, playbook and the firm's sight, also if it was approved."""
        self._save([self._item(id)], "rejected", reason)

    @operation("decisions.reset", "curator", target="decision")
    def reset(self, id: str) -> None:
        """Go back to what the rules propose now, unapproved. This takes up a revision, and undoes an edit or merge."""
        parts = self.views.own(DecisionRecord).filter(_.merged_into == id).id.to_list()
        self._save([item | {"merged_blobs": [], "follows": True} for item in self._items([id, *parts])], "proposed")

    @operation("decisions.merge", "curator", target="decision")
    def merge(self, id: str, others: Sequence[str]) -> None:
        """Make one record of several that are one decision, such as a cap and the definition that it uses."""
        kept, *rest = items = self._items([id, *_listed(others)])
        if not rest or any(_entity(item) is not DecisionRecord or item["status"] == "merged" for item in items):
            raise InvalidInput("Merge a decision record with one or more others that are not merged already.")
        if len({item["matter_id"] or item["document_id"] for item in items}) > 1:
            raise InvalidInput("Records of two matters stay apart: the playbook counts each matter's own.")
        joined = {
            name: separator.join(dict.fromkeys(filter(None, (item[name] for item in items)))) or None
            for name, separator in (("locus", "; "), ("change_summary", " "), ("rationale_text", " "))
        }
        merged = kept | joined
        merged["rationale_category"] = next(filter(None, (item["rationale_category"] for item in items)), None)
        merged["generalizable"] = all(item["generalizable"] for item in items)
        merged["merged_blobs"] = sorted({blob for item in items for blob in item["source_blobs"]})
        with self.store.transaction():
            self._save([merged], "proposed")
            self._save([item | {"into": id} for item in rest], "merged")

    def _items(self, ids: Sequence[str]) -> list[Item]:
        wanted = list(dict.fromkeys(_listed(ids)))
        found: dict[str, Item] = {}
        for entity in (DecisionRecord, ClausePosition):
            if len(found) < len(wanted):
                found |= {
                    row["id"]: row
                    for row in self.views.own(entity).filter(among(_.id, wanted)).to_pyarrow().to_pylist()
                }
        if len(found) < len(wanted):
            raise NotFound("No such decision record.")
        rows = (
            self.store.rows(
                MatterNames,
                self.store[MatterNames].filter(
                    _.document_ids.intersect(sorted({i["document_id"] for i in found.values()})).length() > 0
                ),
            )
            if found
            else []
        )
        names = {document: tuple(row.names) for row in rows for document in row.document_ids}
        return [found[id] | {"names": names[found[id]["document_id"]]} for id in wanted]

    def _item(self, id: str) -> Item:
        return self._items([id])[0]

    def _changed(self, item: Item, fields: Mapping[str, Any]) -> Item:
        allowed = _entity(item).reviewed
        if unknown := sorted(fields.keys() - set(allowed)):
            raise InvalidInput(f"{unknown[0]!r} cannot be edited. Choose from {', '.join(allowed)}.")
        changed = item | dict(fields)
        for name in _entity(item).texts:
            if not isinstance(changed[name], str | None) or len(changed[name] or "") > LONGEST_TEXT:
                raise InvalidInput(f"`{name}` is text of at most {LONGEST_TEXT:,} characters.")
            changed[name] = plain(changed[name] or "") or None
            if not changed[name] and name != "rationale_text":
                raise InvalidInput(f"`{name}` cannot be empty. Reject the record if it says nothing.")
        if _entity(item) is DecisionRecord:
            if changed["rationale_category"] not in (None, *get_args(RationaleCategory)):
                raise InvalidInput(f"Choose a category from {', '.join(get_args(RationaleCategory))}.")
            if not isinstance(changed["generalizable"], bool):
                raise InvalidInput("`generalizable` is True or False.")
            if "generalizable" not in fields and changed["rationale_category"] != item["rationale_category"]:
                changed["generalizable"] = changed["rationale_category"] not in NOT_GENERALIZABLE
            if not changed["rationale_text"]:
                changed["rationale_category"] = None
        return changed

    def _findings(self, item: Item) -> dict[str, tuple[Finding, ...]]:
        return findings({name: item[name] for name in _entity(item).texts}, _known(item["names"]))

    def _save(self, items: Sequence[Item], status: ReviewStatus, reason: str | None = None) -> None:
        """Each review holds the whole text, so that nothing which a later run proposes can change what it says."""
        values = [
            {name: item[name] for name in (*_entity(item).reviewed, "digest", "signature", "merged_blobs")}
            | {"status": status, "flags": flags(self._findings(item)), "merged_into": item.get("into")}
            | {"table": _entity(item).table, "stance": item.get("stance"), "follows": item.get("follows", False)}
            for item in items
        ]
        with self.store.transaction():
            for item, value in zip(items, values, strict=True):
                anchor = {name: item["anchor"][name] for name in ("content_hash", "start", "end")}
                self.store.record_edit(REVIEW, self.access.name, value, target=item["id"], reason=reason, **anchor)


def fingerprint(item: Mapping[str, Any]) -> str:
    return digest({name: str(item[name]) for name in _entity(item).reviewed})


def _entity(item: Mapping[str, Any]) -> type[Publishable]:
    return ClausePosition if "wording" in item else DecisionRecord


def _listed(ids: Sequence[str]) -> list[str]:
    return [ids] if isinstance(ids, str) else list(ids)


@lru_cache(maxsize=8)
def _known(names: tuple[str, ...]) -> KnownNames:
    return KnownNames(names)
