"""What a sync leaves for an admin to decide."""

from workbench.schema.rows import Row


class HeldDeletion(Row):
    """So many of a source's files were missing at once that they are kept until somebody confirms it."""

    table = "held_deletions"
    key = ("source_id",)
    source_id: str
    files: int
