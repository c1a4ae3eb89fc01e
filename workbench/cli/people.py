"""Commands on users and tokens."""

from typing import Annotated, Any

import typer

from workbench.cli.common import Folder, Json, opened, print_json, print_table, say

users = typer.Typer(help="Add and list users and groups.")
tokens = typer.Typer(help="Create and revoke tokens for REST and MCP.")


@users.command("set")
def set_user(
    name: str,
    email: Annotated[str | None, typer.Option(help="The address that she signs in with.")] = None,
    role: Annotated[list[str] | None, typer.Option(help="admin, curator, analyst, evaluator or overseer.")] = None,
    group: Annotated[list[str] | None, typer.Option(help="A group that she is in.")] = None,
    active: Annotated[bool | None, typer.Option("--enable/--disable")] = None,
    workspace: Folder = None,
) -> None:
    """Add a user, or change what is given."""
    roles: Any = role
    with opened(workspace, create=True) as ws:
        say(f"Saved {ws.admin.set_user(name, email=email, roles=roles, groups=group, active=active).id}.")


@users.command("list")
def list_users(workspace: Folder = None, json: Json = False) -> None:
    """List users and groups."""
    with opened(workspace) as ws:
        rows = ws.admin.principals().to_pyarrow().to_pylist()
    if json:
        print_json(rows)
    else:
        cells = (
            (r["id"], r["kind"], r["email"], ", ".join(r["roles"]), ", ".join(r["groups"] or ()), r["active"])
            for r in rows
        )
        print_table(("Name", "Kind", "Mail", "Roles", "Groups", "Active"), cells)


@tokens.command()
def create(user: str, name: str = "", days: float = 90, workspace: Folder = None) -> None:
    """Print a new token for a user. It cannot be shown again."""
    with opened(workspace) as ws:
        say(ws.admin.create_token(user, name, days=days))


@tokens.command("list")
def list_tokens(workspace: Folder = None, json: Json = False) -> None:
    """List the tokens and sessions that are still good."""
    with opened(workspace) as ws:
        rows = ws.admin.tokens().to_pyarrow().to_pylist()
    if json:
        print_json(rows)
    else:
        print_table(("Id", "User", "Name", "Created", "Expires"), (row.values() for row in rows))


@tokens.command()
def revoke(token_id: str, workspace: Folder = None) -> None:
    """End a token at once."""
    with opened(workspace) as ws:
        ws.admin.revoke_token(token_id)
    say("Revoked.")
