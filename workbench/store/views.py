"""The joins that nearly every query starts from. They are database views, so that Ibis compiles them only once."""

from __future__ import annotations

from typing import TYPE_CHECKING

import ibis
import ibis.expr.types as ir
from ibis import _

from workbench.schema.documents import Placement
from workbench.schema.matters import MatterAssignment
from workbench.schema.sources import ArtifactRecord, ChildObject, Content, Source, SourceObject

if TYPE_CHECKING:
    from workbench.store.database import Store

UNFILED = "unfiled"


def objects(store: Store) -> ir.Table:
    listed = store[SourceObject].filter(_.deleted_at.isnull()).drop("signature")
    contents = store[Content].rename(id="source_object_id")
    sources = store[Source].select(source_id=_.id, last_seen=_.synced_at)
    seen = listed.join(sources, "source_id")
    roots = seen.left_join(contents, "id").select(
        *seen.columns, "content_hash", parent_id=ibis.null(str), root_id=_.id, depth=ibis.literal(0, "int64")
    )
    child = store[ChildObject]
    children = child.join(seen, child.root_id == seen.id).select(
        *(seen[name] for name in ("source_id", "container", "mtime", "ctime", "author_hint", "acl")),
        *(seen[name] for name in ("first_seen", "last_seen", "deleted_at")),
        *(child[name] for name in ("id", "name", "size_bytes", "content_hash", "parent_id", "root_id", "depth")),
        external_id=seen.external_id + child.inner_path,
        path=seen.path + child.inner_path,
        stamp=child.content_hash,
        mime_type=ibis.null(str),
        source_version_label=ibis.null(str),
    )
    return roots.union(children.select(*roots.columns))


def converted(store: Store) -> ir.Table:
    texts = store[ArtifactRecord].select(
        "content_hash", "format", "characters", "pages", text_key=_.content_hash + "." + _.producer_version
    )
    return store.objects.join(texts, "content_hash")


def filed(store: Store) -> ir.Table:
    assigned = store[MatterAssignment].select("matter_id", id=_.source_object_id, unit=_.matter_id.fill_null(UNFILED))
    return store.converted.join(assigned, "id")


def placed(store: Store) -> ir.Table:
    places = store[Placement].drop("matter_id").rename(id="source_object_id")
    return store.filed.join(places, ["id", "content_hash"])


VIEWS = {"objects": objects, "converted": converted, "filed": filed, "placed": placed}
