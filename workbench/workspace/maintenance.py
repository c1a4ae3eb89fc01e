"""`ws.maintenance`: backup, verify and purge. `restore` makes a workspace, so it is a function."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

import ibis.expr.types as ir
from ibis import _
from pydantic import BaseModel

import workbench
from workbench.access import ledger
from workbench.errors import InvalidInput, NotFound
from workbench.runner.contract import Context
from workbench.schema.access import AuditEvent
from workbench.schema.rows import new_id
from workbench.store import backup
from workbench.store.backup import Manifest
from workbench.store.database import among
from workbench.workspace import purge_plan, purging, uploads, verification
from workbench.workspace.base import Namespace, operation
from workbench.workspace.core import Workspace
from workbench.workspace.pipeline import OnProgress
from workbench.workspace.purge_plan import PurgePlan
from workbench.workspace.purge_subjects import Person
from workbench.workspace.verification import Verification


class PurgeResult(BaseModel):
    id: str
    remains: dict[str, int]  # by table, the rows that still name the person, such as a user's


class Maintenance(Namespace):
    @operation("maintenance.backup", "admin")
    def backup(self, folder: str | Path, *, progress: OnProgress | None = None) -> Manifest:
        """Copy the workspace into a new folder. Ingests and people may go on working."""
        self.ws.require_owner()  # the folder is on the server's disk, and holds every file
        with self._turn(progress):
            if purging.unfinished(self.store):
                raise InvalidInput("A purge was interrupted. Finish it first, with `workbench verify --heal`.")
            return backup.back_up(self.store, Path(folder))

    @operation("maintenance.verify", "admin")
    def verify(
        self, *, heal: bool = False, backup: str | Path | None = None, progress: OnProgress | None = None
    ) -> Verification:
        """Check the database, every blob and artifact, the index and the ledger.

        `heal` gets back what the `backup`, the sources or the stages can supply, and finishes an interrupted purge.
        """
        if backup is not None:
            self.ws.require_owner()
        show = progress or (lambda at: None)
        with self._turn(progress):
            first = found = verification.faults(self.store, show)
            if found and (heal or backup is not None):
                self._heal(found, None if backup is None else Path(backup), progress)
                found = verification.faults(self.store, show)
        left = {(fault.kind, fault.stored_at) for fault in found}
        return Verification(faults=found, healed=[f for f in first if (f.kind, f.stored_at) not in left])

    @operation("maintenance.plan_purge", "admin")
    def plan_purge(
        self, *, matter: str | None = None, person: str | None = None, also: Sequence[str] = ()
    ) -> PurgePlan:
        """What a purge of a matter or a person would take. `also` are the person's other names and mail addresses."""
        return purge_plan.plan(self.store, matter, person, [also] if isinstance(also, str) else also)

    @operation("maintenance.purge", "admin")
    def purge(self, plan: PurgePlan, reason: str, *, progress: OnProgress | None = None) -> PurgeResult:
        """Destroy what the plan shows, for good. The `reason` goes into the ledger, which is never purged."""
        if not reason.strip():
            raise InvalidInput("Give a reason for the ledger, such as the number of the request.")
        if plan.person and Person([plan.person, *plan.also])(reason):
            raise InvalidInput("The reason stays in the ledger, so it must not name the person.")
        with self._turn(progress):
            if interrupted := purging.unfinished(self.store):
                self._carry_out(interrupted, progress)
            with self.ws.pipeline.context(progress):
                fresh = self.plan_purge(matter=plan.matter, person=plan.person, also=plan.also)
                if fresh.digest != plan.digest:
                    raise InvalidInput("What this purge would take has changed since its plan. Look at a new plan.")
                journal = purging.Journal(id=new_id(), targets=fresh.targets)
                details = {
                    "of": "person" if plan.person else "matter",
                    **ledger.fingerprint(self.store, plan.person or plan.matter or ""),
                    "reason": reason,
                    "files": len(fresh.files) + len(fresh.uploads),
                    "rows": fresh.rows,
                }
                ledger.record(self.access, "purge", "allowed", "purge", journal.id, details)
                purging.begin(self.store, journal)
            return self._carry_out(journal, progress)

    @operation("maintenance.purges", "admin")
    def purges(self) -> ir.Table:
        """The ledger's record of each purge, and whether it still keeps its files out."""
        events = self.store[AuditEvent].filter(_.action == "purge").order_by("sequence")
        barring = among(_.target_id, (path.stem for path in self.store.files.purges.glob("*.txt")))
        reason = _.details.cast("json")["reason"].unwrap_as("string")
        return events.select("created_at", id=_.target_id, by=_.actor_principals[0], reason=reason, barring=barring)

    @operation("maintenance.readmit", "admin", target="purge")
    def readmit(self, purge_id: str) -> None:
        """Let a purge's files be synced and uploaded again. What people had made of them does not come back."""
        lists = {path.stem: path for path in self.store.files.purges.glob("*.txt")}
        if purge_id not in lists:
            raise NotFound("No purge with this id keeps files out.")
        lists[purge_id].unlink()
        self.ws.pipeline.retry(self.ws.pipeline.problems().filter(_.status == "skipped").source_object_id.to_list())

    def _turn(self, progress: OnProgress | None) -> AbstractContextManager[Context]:
        """A backup or a check in the middle of a purge would find rows without their files."""
        return self.ws.pipeline.context(progress, lane="maintenance")

    def _carry_out(self, journal: purging.Journal, progress: OnProgress | None) -> PurgeResult:
        with self.ws.pipeline.context(progress) as context, self.ws.pipeline.context(progress, lane=uploads.LANE):
            purging.destroy(context, journal)
        self.ws.search.reindex(progress=progress)
        return PurgeResult(id=journal.id, remains=purging.finish(self.store, journal))

    def _heal(self, faults: list[verification.Fault], backup: Path | None, progress: OnProgress | None) -> None:
        lost = [fault for fault in faults if fault.stored_at]
        affected = self.store.objects.filter(among(_.content_hash, [fault.content_hash or "" for fault in lost]))
        before = None
        # An attachment can be had again only once its mail is back, and its text only after that. The later stages
        # wait for the end, as they would set aside a file whose text is still missing.
        while lost and lost != before:
            with self.ws.pipeline.context(progress):
                verification.recover(self.store, lost, backup)
            self.ws.pipeline.catch_up(["convert"], progress=progress)
            before, lost = lost, verification.still_lost(self.store, lost)
        if interrupted := purging.unfinished(self.store):
            self._carry_out(interrupted, progress)
        if before:
            self.ws.pipeline.retry(affected.id.to_list())
            self.ws.pipeline.catch_up(progress=progress)
        if any(fault.kind == "index" for fault in faults):
            self.ws.search.reindex(progress=progress)


def restore(saved: str | Path, folder: str | Path, *, progress: OnProgress | None = None) -> Workspace:
    """Make a workspace in a new folder from a backup, and build its index."""
    manifest = backup.restore(Path(saved).expanduser(), Path(folder))
    ws = workbench.open(folder)
    ledger.record(ws.access, "maintenance.restore", "allowed", details={"backed_up_at": manifest.created_at})
    ws.search.reindex(progress=progress)
    return ws
