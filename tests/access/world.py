"""A source whose files and ACLs a test sets directly, and an independent model of who may read them."""

from workbench.schema.sources import AccessGrant, Source, SourceObject


def set_acls(ws, acls):
    """`acls` maps a path to None, for no ACL, or to entries such as "+anna" and "-ben"."""
    changed = {}
    for item in ws.store.rows(SourceObject, ws.store[SourceObject]):
        entries = acls[item.path]
        acl = entries and [AccessGrant(principal=e[1:], access="allow" if e[0] == "+" else "deny") for e in entries]
        changed[item.id] = [item.model_copy(update={"acl": acl})]
    ws.store.replace(SourceObject, changed)


def set_default_grant(ws, names):
    ws.store.upsert(Source, [source.model_copy(update={"default_grant": names}) for source in ws.sources.all()])


def may_read(user, contents, acls, default, memberships):
    """The paths that the user may read. `contents` maps each path to its bytes; all are in one source."""
    held = {user, "everyone"}
    while more := {group for member, group in memberships if member in held} - held:
        held |= more
    denied = {contents[path] for path, acl in acls.items() if any(f"-{name}" in (acl or ()) for name in held)}
    granted = {
        path
        for path, acl in acls.items()
        if (held & set(default) if acl is None else any(f"+{name}" in acl for name in held))
    }
    return {path for path in granted if contents[path] not in denied}
