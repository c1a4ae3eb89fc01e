"""The one door in. The CLI, REST, MCP, dashboards and notebooks all call this."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from workbench.access.policy import Access
from workbench.errors import Forbidden
from workbench.runner.report import RunReport
from workbench.search.searcher import close_search
from workbench.store.database import Store
from workbench.workspace.base import operation
from workbench.workspace.pipeline import OnProgress, Pipeline
from workbench.workspace.sources import Sources
from workbench.workspace.tables import Tables

if TYPE_CHECKING:
    from workbench.workspace.admin import Admin
    from workbench.workspace.decisions import Decisions
    from workbench.workspace.documents import Documents
    from workbench.workspace.evals import Evals
    from workbench.workspace.maintenance import Maintenance
    from workbench.workspace.matters import Matters
    from workbench.workspace.ontology import OntologyEditor
    from workbench.workspace.quality import Quality
    from workbench.workspace.registers import Registers
    from workbench.workspace.search import Search
    from workbench.workspace.uploads import Uploads


class Workspace:
    """A workspace as one caller sees it. Get one from `workbench.open`."""

    def __init__(self, access: Access) -> None:
        self.access = access
        self.store: Store = access.store

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Workspace {self.store.folder} as {self.access.user or 'its owner'}>"

    def close(self) -> None:
        """Free the workspace's files. Using it afterwards opens them again."""
        close_search(self.store)
        self.store.close()

    def as_user(self, user: str, *, via: str | None = None, hide_holdouts: bool = False) -> "Workspace":
        """The same interface, seeing only what `user` may see."""
        self.require_owner()
        return Workspace(Access(self.store, user, via=via or self.access.via, hide_holdouts=hide_holdouts))

    def require_owner(self) -> None:
        if not self.access.unrestricted:
            raise Forbidden("Only the workspace's owner can do this.")

    @operation("ingest", "admin")
    def ingest(
        self,
        folder: str | Path | None = None,
        grant: Sequence[str] | None = None,
        *,
        progress: OnProgress | None = None,
    ) -> RunReport:
        """Add the folder as a source if it is new, sync it, and run all stages. With no folder, sync every source.

        `grant` names the users and groups who may read files that have no permissions of their own.
        """
        source = None if folder is None else self.sources.add_folder(folder, grant)
        if source and not source.synced_at:
            self.pipeline.warm_up()
        synced = self.sources.sync(source.id if source else None)
        report = self.pipeline.catch_up(progress=progress)
        report.warnings += [f"{sync.source}: {sync.warning}" for sync in synced if sync.warning]
        return report

    @operation("run", "admin", target="stage")
    def run(self, stage: str | None = None, where: object = None, *, progress: OnProgress | None = None) -> RunReport:
        """Do the due work of one stage, or of all. `where` is an Ibis filter on `tables.files`.

        >>> ws.run("convert", ibis._.path.startswith("2024/"))  # doctest: +SKIP
        """
        return self.pipeline.catch_up(stage and [stage], where=where, progress=progress)

    @cached_property
    def tables(self) -> Tables:
        return Tables(self)

    @cached_property
    def sources(self) -> Sources:
        return Sources(self)

    @cached_property
    def pipeline(self) -> Pipeline:
        return Pipeline(self)

    @cached_property
    def search(self) -> "Search":
        from workbench.workspace.search import Search

        return Search(self)

    @cached_property
    def documents(self) -> "Documents":
        from workbench.workspace.documents import Documents

        return Documents(self)

    @cached_property
    def decisions(self) -> "Decisions":
        from workbench.workspace.decisions import Decisions

        return Decisions(self)

    @cached_property
    def ontology(self) -> "OntologyEditor":
        from workbench.workspace.ontology import OntologyEditor

        return OntologyEditor(self)

    @cached_property
    def matters(self) -> "Matters":
        from workbench.workspace.matters import Matters

        return Matters(self)

    @cached_property
    def registers(self) -> "Registers":
        from workbench.workspace.registers import Registers

        return Registers(self)

    @cached_property
    def uploads(self) -> "Uploads":
        from workbench.workspace.uploads import Uploads

        return Uploads(self)

    @cached_property
    def quality(self) -> "Quality":
        from workbench.workspace.quality import Quality

        return Quality(self)

    @cached_property
    def evals(self) -> "Evals":
        from workbench.workspace.evals import Evals

        return Evals(self)

    @cached_property
    def maintenance(self) -> "Maintenance":
        from workbench.workspace.maintenance import Maintenance

        return Maintenance(self)

    @cached_property
    def admin(self) -> "Admin":
        from workbench.workspace.admin import Admin

        return Admin(self)
