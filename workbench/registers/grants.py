"""Who may read a register, an upload and a cell. An upload's blob is no source object, so `Access` does not know it."""

from functools import cached_property

import ibis.expr.types as ir
from ibis import _

from workbench.access.policy import Access
from workbench.schema.access import MatterMember
from workbench.schema.matters import MatterAssignment
from workbench.schema.registers import Cell, DocumentPresence, FileLink, FileRecord, Register, RegisterRow
from workbench.store.database import Store


class Visible:
    """The rows that one caller may see. Like those of `Access`, these tables are joins and follow a revocation."""

    def __init__(self, access: Access) -> None:
        self.access, self.store = access, access.store

    @cached_property
    def registers(self) -> ir.Table:
        registers = self.store[Register]
        if self.access.user is None:
            return registers
        grants = registers.select("id", principal=_.grant.unnest())
        return registers.filter(_.id.isin(grants.filter(self.access.holds(grants.principal)).id))

    @cached_property
    def rows(self) -> ir.Table:
        return self.store[RegisterRow].filter(~_.removed, _.register_id.isin(self.registers.id))

    @cached_property
    def files(self) -> ir.Table:
        """A file on both a row and a matter takes the right to both. One on neither is its uploader's alone."""
        files, links = self.store[FileRecord], self.store[FileLink]
        if self.access.user is not None:
            barred = links.filter(
                (_.entity_type == "row") & ~_.entity_id.isin(self.rows.id)
                | (_.entity_type == "matter") & ~self._opens_matter(links)
            )
            governed = links.filter(_.entity_type != "submission")
            files = files.filter(
                ~_.id.isin(barred.file_id),
                _.id.isin(governed.file_id) | self.access.holds(files.uploaded_by),
                ~_.synced | _.content_hash.isin(self.access.blobs.content_hash),
            )
        return self.access.without_holdouts(files) if self.access.hide_holdouts else files

    @cached_property
    def cells(self) -> ir.Table:
        return self.on_rows(self.store[Cell])

    @cached_property
    def presence(self) -> ir.Table:
        """That a document exists is told to those who may not read it too, unless it lies behind a wall."""
        return self.store[DocumentPresence].filter(~_.file_id.isin(walled(self.store)) | _.file_id.isin(self.files.id))

    def on_rows(self, table: ir.Table) -> ir.Table:
        """What stands on a readable row, and came from no file or from a readable one."""
        return table.filter(_.row_id.isin(self.rows.id), _.file_id.isnull() | _.file_id.isin(self.files.id))

    def _opens_matter(self, links: ir.Table) -> ir.BooleanValue:
        """One stray file that is open to all must not open a matter's uploads, so it takes more than reading one."""
        access, members = self.access, self.store[MatterMember]
        contents = self.store.objects.select("content_hash", source_object_id=_.id)
        filed = self.store[MatterAssignment].filter(_.matter_id.notnull()).join(contents, "source_object_id")
        partly_closed = filed.filter(~_.content_hash.isin(access.blobs.content_hash)).matter_id
        return links.entity_id.isin(access.matter_ids.matter_id) & (
            access.holds(links.created_by)
            | links.entity_id.isin(members.filter(access.holds(members.principal)).matter_id)
            | ~links.entity_id.isin(partly_closed)
        )


def walled(store: Store) -> ir.Column:
    """The ids of the files that a matter's or a source's grants bind."""
    in_matters = store[FileLink].filter(_.entity_type == "matter").file_id
    return store[FileRecord].filter(_.synced | _.id.isin(in_matters)).id
