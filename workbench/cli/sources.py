"""Commands on the systems that a workspace reads."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli.common import Folder, Json, opened, print_json, print_table, say
from workbench.errors import InvalidInput

if TYPE_CHECKING:
    from workbench import Workspace

app = typer.Typer(help="Add, test, pause, sync and remove sources.")

Name = Annotated[str, typer.Argument(help="The source's name or id.")]
Pairs = Annotated[
    list[str] | None, typer.Argument(help="Settings as NAME=VALUE. `workbench sources kinds` lists them.")
]
Title = Annotated[str | None, typer.Option("--name", help="What to call it.")]
Grant = Annotated[list[str] | None, typer.Option(help="Who may read the files that have no permissions of their own.")]
POLICY = {
    "poll_seconds": "Between two syncs",
    "full_scan_seconds": "Between two syncs that list everything and read all grants again",
    "webhook": "Watch the folder, or take change notifications",
    "include": "Read only what fits one of these patterns, separated by ;",
    "exclude": "Skip what fits one of these patterns, separated by ;",
    "keep_originals": "With false, a file's bytes are dropped once read, and fetched again for a download",
}


@app.command("list")
def list_sources(workspace: Folder = None, json: Json = False) -> None:
    """List the sources, and how their last sync went."""
    with opened(workspace) as ws:
        sources, counts = ws.sources.all(), ws.sources.counts()
    if json:
        print_json([source.model_dump(exclude={"cursor"}) | counts[source.id].model_dump() for source in sources])
        return
    rows = (
        (
            *(s.display_name, s.kind, s.status, counts[s.id].files, ", ".join(s.default_grant)),
            *(s.synced_at and f"{s.synced_at.astimezone():%Y-%m-%d %H:%M}", s.status_message),
        )
        for s in sources
    )
    print_table(("Name", "Kind", "Status", "Files", "Granted to", "Synced", "Note"), rows)


@app.command()
def kinds(kind: Annotated[str | None, typer.Argument(help="Show this kind's settings.")] = None) -> None:
    """List the kinds of source, or the settings of one."""
    from workbench.sources.connector import installed, setting_schemas

    if kind is None:
        say("\n".join(sorted(installed().names)))
        return
    rows = [
        (name, "required" if field["required"] else field.get("default"), _meaning(field))
        for name, field in setting_schemas(kind).items()
    ]
    print_table(("Setting", "Default", "Meaning"), [*rows, *((name, "", text) for name, text in POLICY.items())])


@app.command()
def add(
    kind: Annotated[str, typer.Argument(help="`workbench sources kinds` lists them.")],
    settings: Pairs = None,
    name: Title = None,
    grant: Grant = None,
    test: Annotated[bool, typer.Option(help="Add it only if it answers.")] = True,
    workspace: Folder = None,
) -> None:
    """Add a source. `workbench ingest` or the server then reads it."""
    with opened(workspace, create=True) as ws:
        config, policy = _parsed(ws, kind, settings)
        say(f"Added {ws.sources.add(kind, config, name=name, grant=grant, test=test, **policy).display_name}.")


@app.command("set")
def set_source(
    source: Name, settings: Pairs = None, name: Title = None, grant: Grant = None, workspace: Folder = None
) -> None:
    """Change a source's settings, name or grant."""
    with opened(workspace) as ws:
        found = ws.sources.get(source)
        config, policy = _parsed(ws, found.kind, settings)
        say(f"Saved {ws.sources.update(found.id, name=name, grant=grant, config=config, **policy).display_name}.")


@app.command()
def secret(name: str, workspace: Folder = None) -> None:
    """Ask for a secret, and put it into the system's keyring."""
    with opened(workspace, create=True) as ws:
        say(f"Refer to it as {ws.sources.keep_secret(typer.prompt('Secret', hide_input=True), name)}")


@app.command()
def test(source: Name, workspace: Folder = None) -> None:
    """Sign in to a source, and change nothing."""
    with opened(workspace) as ws:
        ws.sources.test(ws.sources.get(source).id)
    say("The source answers.")


@app.command()
def sync(
    source: Annotated[str | None, typer.Argument(help="With none, all that are not paused.")] = None,
    full: Annotated[bool, typer.Option("--full", help="List everything, and read all grants again.")] = False,
    confirm_deletions: Annotated[bool, typer.Option("--confirm-deletions", help="The missing files are gone.")] = False,
    workspace: Folder = None,
    json: Json = False,
) -> None:
    """Take up new, changed and deleted files and their permissions. `workbench run` then reads the files."""
    if confirm_deletions and source is None:
        raise InvalidInput("Name the source whose deletions you confirm.")
    with opened(workspace) as ws:
        reports = ws.sources.sync(source and ws.sources.get(source).id, full=full, confirm_deletions=confirm_deletions)
    if json:
        print_json(reports)
    else:
        rows = ((r.source, r.listed, r.changed, r.removed, r.warning) for r in reports)
        print_table(("Source", "Listed", "Changed", "Removed", "Note"), rows)
    raise typer.Exit(4 if any(r.failed for r in reports) else 1 if any(r.warning for r in reports) else 0)


@app.command()
def pause(source: Name, workspace: Folder = None) -> None:
    """Leave a source alone. Its files stay searchable."""
    with opened(workspace) as ws:
        ws.sources.pause(ws.sources.get(source).id)
    say("Paused.")


@app.command()
def resume(source: Name, workspace: Folder = None) -> None:
    """Sync a paused source again."""
    with opened(workspace) as ws:
        ws.sources.resume(ws.sources.get(source).id)
    say("Resumed.")


@app.command()
def remove(
    source: Name, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False, workspace: Folder = None
) -> None:
    """Take a source and its files out of the workspace. The source itself is not touched."""
    with opened(workspace) as ws:
        found = ws.sources.get(source)
        if not yes:
            typer.confirm(f"Remove the source with its {ws.sources.counts()[found.id].files:,} files?", abort=True)
        ws.sources.remove(found.id)
    say("Removed.")


@app.command()
def accounts(source: Name, workspace: Folder = None, json: Json = False) -> None:
    """List the accounts and groups in a source's permissions that are mapped to nobody."""
    with opened(workspace) as ws:
        rows = ws.sources.unmapped_accounts(ws.sources.get(source).id).to_pyarrow().to_pylist()
    if json:
        print_json(rows)
    else:
        print_table(("Account", "Admitted to", "Shut out of", "As the source writes it"), (r.values() for r in rows))


@app.command("map")
def map_account(
    name: Annotated[str, typer.Argument(help="A user or group of the workspace, or another account.")],
    account: Annotated[str, typer.Argument(help="As `workbench sources accounts` lists it.")],
    undo: Annotated[bool, typer.Option("--undo", help="Take the rights back.")] = False,
    workspace: Folder = None,
) -> None:
    """Give a user or group the rights of an account or group in a source."""
    with opened(workspace) as ws:
        ws.admin.map(name, account, mapped=not undo)
    say("Saved.")


def _meaning(field: dict[str, Any]) -> str:
    secret = "env:NAME or keyring:NAME" if field.get("format") == "password" else None
    return ". ".join(filter(None, (field.get("description"), " or ".join(field.get("enum", ())), secret)))


def _parsed(ws: "Workspace", kind: str, pairs: list[str] | None) -> tuple[dict[str, Any], dict[str, Any]]:
    lists = {"include", "exclude", *(n for n, f in ws.sources.settings(kind).items() if f.get("type") == "array")}
    given: dict[str, Any] = {}
    for position, pair in enumerate(pairs or (), 1):
        name, equals, value = pair.partition("=")
        if not equals:
            raise InvalidInput(f"Setting {position} is not written as NAME=VALUE.")  # it could be a password
        name = name.replace("-", "_")
        given[name] = list(filter(None, value.split(";"))) if name in lists else value or None
    return {n: v for n, v in given.items() if n not in POLICY}, {n: v for n, v in given.items() if n in POLICY}
