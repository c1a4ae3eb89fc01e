"""A team server, as two people and their programs use it."""

import json
import sys
from types import SimpleNamespace

import anyio
import httpx
import httpx2
import pytest
from ibis import _
from joserfc.jwk import RSAKey
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

import workbench
from tests import make
from tests.conftest import free_port, write_files
from tests.server.provider import provider
from tests.serving import serving, settle
from workbench.errors import InvalidInput
from workbench.server.host import serve
from workbench.server.settings import ServerSettings

CLAUSES = [f"{n}. The carrier shall insure consignment number {n} against loss in transit." for n in range(2, 9)]
HEAD = [
    "Carriage Agreement",
    "Our ref: M-2024-07",
    'between Zorvath Freight Limited (the "Carrier") and Quillon Toys Limited',
]
FILES = {
    "M-2024-07/v1.docx": make.docx(*HEAD, "1. Liability is capped at the walrus tariff.", *CLAUSES),
    "M-2024-07/v2.docx": make.docx(
        *HEAD, make.para("1. Liability is capped at ", make.inserted("twice "), "the walrus tariff."), *CLAUSES
    ),
}


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("team"), free_port()
    with workbench.open(folder / "workspace") as ws, provider() as identity:
        ws.ingest(write_files(folder / "share", FILES), grant=["anna"])
        for name in ("anna", "ben"):
            ws.admin.set_user(name, email=f"{name}@firm.example")
        url = f"http://127.0.0.1:{port}"
        ws.store.settings.update(
            ServerSettings, public_url=url, oidc_issuer=identity.issuer, oidc_client_id="workbench"
        )
        with serving(ws.store.folder, "--port", str(port), "--no-worker") as link:
            assert link == url  # a team server has no owner's token
            yield SimpleNamespace(ws=ws, url=url, identity=identity)


def bearer(team, user):
    return {"authorization": f"Bearer {team.ws.admin.create_token(user)}"}


def test_two_people_in_a_browser_see_what_each_may(team, browser):
    seen = {}
    for name in ("anna", "ben"):
        team.identity.claims = {"email": f"{name.title()}@firm.example"}
        with browser.new_context() as session:
            page = session.new_page()
            page.goto(f"{team.url}/search?q=tariff")
            seen[name] = settle(page)
            assert "People and access" not in page.locator("[data-testid=stSidebar]").inner_text()
            cookie = {"cookie": "; ".join(f"{c['name']}={c['value']}" for c in session.cookies())}
            page.get_by_text("Sign out").click()
            page.get_by_text("You are signed out").wait_for()
            assert httpx.get(f"{team.url}/api/taxonomies", headers=cookie).status_code == 401
    assert "walrus" in seen["anna"] and "walrus" not in seen["ben"]


@pytest.mark.parametrize(
    "claims",
    [
        {"email": "eve@firm.example"},
        {"email_verified": False},
        {"aud": "another app"},
        {"nonce": "replayed"},
        {"exp": 1},
        {},
    ],
)
def test_sign_in_is_refused(team, monkeypatch, claims):
    team.identity.claims = {"email": "anna@firm.example"} | claims
    if not claims:
        monkeypatch.setattr(team.identity, "signer", RSAKey.generate_key(2048))
    assert httpx.get(team.url, follow_redirects=True).status_code == 403


def test_rest_needs_a_good_token_from_this_site(team):
    search, anna = f"{team.url}/api/search?query=tariff", bearer(team, "anna")
    assert httpx.get(search).status_code == 401
    assert httpx.get(search, headers=anna | {"host": "elsewhere.example"}).status_code == 421
    assert httpx.get(search, headers=anna | {"origin": "http://elsewhere.example"}).status_code == 403
    assert "walrus" in httpx.get(search, headers=anna).text
    assert httpx.get(search + "&user=anna", headers=bearer(team, "ben")).json()["items"] == []
    assert httpx.get(search + "&limit=many", headers=anna).status_code == 422
    assert "/extraction/pending" in httpx.get(f"{team.url}/api/openapi.json", headers=anna).json()["paths"]
    for token in team.ws.admin.tokens().id.to_list():
        team.ws.admin.revoke_token(token)
    assert httpx.get(search, headers=anna).status_code == 401
    assert anna["authorization"][7:] not in str(team.ws.tables.history("tokens").to_pyarrow())


def test_websocket_needs_sign_in(team):
    upgrade = {
        "connection": "upgrade",
        "upgrade": "websocket",
        "sec-websocket-version": "13",
        "sec-websocket-key": "A" * 22 + "==",
    }
    assert httpx.get(f"{team.url}/_stcore/stream", headers=upgrade).status_code == 403


def test_forbidden_looks_like_unknown(team):
    document, ben = team.ws.tables.files.document_id.to_list()[0], bearer(team, "ben")
    forbidden, unknown = (httpx.get(f"{team.url}/api/documents/{id}", headers=ben) for id in (document, "none"))
    assert (forbidden.status_code, forbidden.text) == (404, unknown.text)


def test_agent_works_through_the_tools_over_http(team):
    async def work():
        http = httpx2.AsyncClient(headers=bearer(team, "anna"), timeout=120)
        async with http, Client(streamable_http_client(f"{team.url}/mcp", http_client=http)) as agent:

            async def call(name, /, **arguments):
                result = await agent.call_tool(name, arguments)
                assert not result.is_error, result
                return json.loads(result.content[0].text)

            names = {tool.name for tool in (await agent.list_tools()).tools}
            assert {"get_extraction_quality", "bridge_kyc_documents", "patch_row", "bulk_update_rows"} < names
            found = await call("search", query="carrier insure", limit=1)
            document = found["items"][0]["document_id"]
            assert "twice the walrus" in (await call("get_document", document_id=document))["text"]
            assert (await call("list_versions", document_id=document, limit=1))["next_offset"] == 1
            old, new = (version["id"] for version in (await call("list_versions", document_id=document))["items"])
            (change,) = (await call("compare_versions", old_version_id=old, new_version_id=new))["items"]
            assert change["new"].strip() == "twice"
            assert (await call("related_documents", document_id=document))["items"] == []
            (listed,) = (await call("filter_documents"))["items"]
            assert len((await call("list_matters"))["items"]) == 1
            assert "M-2024-07" in (await call("get_matter", matter_id=listed["matter_id"]))["reference_numbers"]
            assert "Zorvath" in str(await call("resolve_entity", name="Zorvat Freight"))
            assert "twice" in str(await call("search_decisions"))
            assert (await call("list_taxonomies", language="de"))["party_roles"]["court"] == "Gericht"
            assert (await agent.call_tool("search", {})).is_error

    anyio.run(work)
    last = team.ws.admin.activity().filter(_.details.contains("mcp")).limit(1).to_pyarrow().to_pylist()[0]
    assert (last["actor_principals"], last["action"], last["outcome"]) == (["anna"], "search", "failed")


def test_desktop_client_connects_over_stdio(team):
    async def ask():
        arguments = ["-m", "workbench", "mcp", "-w", str(team.ws.store.folder), "--as", "anna"]
        async with Client(StdioServerParameters(command=sys.executable, args=arguments)) as agent:
            return await agent.call_tool("search", {"query": "tariff"})

    assert "walrus" in anyio.run(ask).content[0].text


def test_other_address_needs_sign_in_configured(ws):
    with pytest.raises(InvalidInput, match="needs sign-in"):
        serve(ws, "0.0.0.0", 0)
