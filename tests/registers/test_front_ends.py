import asyncio
import json

from fastapi.testclient import TestClient
from streamlit.testing.v1 import AppTest
from typer.testing import CliRunner

from tests.registers.conftest import bill, uploaded
from workbench.cli import app
from workbench.server.caller import Callers
from workbench.server.rest import rest_app


def test_rest_takes_an_upload_and_answers_at_the_paths_of_the_spec(ws, people):
    callers = Callers(ws.store, 0, team=False)
    api = TestClient(rest_app(callers), headers={"Authorization": f"Bearer {callers.owner_token}"})
    row = api.post(f"/registers/{people}/rows", json={"name": "Mira Okafor"}).json()["id"]
    good, bad = (
        api.post("/files", files={"file": file}, data={"row": row}).json()["id"]
        for file in (bill(), ("torn.pdf", b"%PDF-1.4\ntorn"))
    )
    ws.uploads.process()
    quality = api.get(f"/files/{good}/extraction-quality").json()
    assert (quality["usable"], quality["fields"]["amount"]["state"]) == (True, "promoted")
    assert (bad, "FAILED") in [(job["id"], job["state"]) for job in api.get("/extraction/pending").json()["items"]]
    assert api.post(f"/extraction/pending/{bad}/resolve").json()["state"] == "DONE"
    assert api.post(f"/extraction/pending/{good}/retry").status_code == 422

    assert api.patch(f"/rows/{row}", json={"__lock__address": True}).json()["data"]["__lock__address"] is True
    assert api.patch(f"/rows/{row}", json={"address": "x"}).status_code == 403
    updates = {"updates": [{"row_id": row, "values": {"address": "x"}}]}
    assert api.patch("/rows", json=updates).json()["skipped"][0]["reason"] == "locked"
    api.delete(f"/rows/{row}/locks/address")
    assert api.patch("/rows", json=updates).json()["changed"] == 1
    assert api.get(f"/registers/{people}/rows").json()["items"][0]["data"]["bill_amount"] == "84.20"
    assert api.post(f"/rows/{row}/bridge").json()["documents"] == ["UTILITY_BILL"]


def test_an_agent_has_the_tools_of_the_spec_and_none_that_unlocks(ws, people):
    from mcp import Client

    from workbench.server.mcp import WorkbenchServer

    row = ws.registers.add_row(people, {"name": "Al", "__lock__name": True}).id

    async def session():
        async with Client(WorkbenchServer(lambda headers: ws.as_user("ana", via="mcp"))) as client:
            updates = {"updates": [{"row_id": row, "values": {"name": "Bo"}}]}
            return (
                {tool.name for tool in (await client.list_tools()).tools},
                await client.call_tool("patch_row", {"row_id": row, "values": {"name": "Bo"}}),
                await client.call_tool("bulk_update_rows", updates),
            )

    tools, patched, bulk = asyncio.run(session())
    assert {"get_extraction_quality", "bridge_kyc_documents"} <= tools
    assert "unlock_cell" not in tools
    assert patched.is_error
    assert json.loads(bulk.content[0].text)["skipped"][0]["reason"] == "locked"


def test_the_command_line_imports_uploads_and_exports(ws, tmp_path):
    def run(*arguments):
        return CliRunner().invoke(app, [*map(str, arguments), "-w", str(ws.store.folder)], catch_exceptions=False)

    (tmp_path / "list.csv").write_bytes(b"Name\nMira Okafor")
    (tmp_path / "bill.pdf").write_bytes(bill()[1])
    assert "Rows added: 1" in run("registers", "import", "Tenants", tmp_path / "list.csv").output
    assert run("upload", tmp_path / "bill.pdf", "--register", "Tenants", "--row", "mira okafor").exit_code == 0
    run("registers", "export", "Tenants", tmp_path / "out.csv")
    assert "84.20,GBP" in (tmp_path / "out.csv").read_text("utf-8")


def page(ws, name):
    from importlib import import_module

    import_module(f"workbench.dashboards.{name}").render(ws)


def test_the_desk_shows_a_conflict_before_it_replaces_the_value(ws, people):
    row = ws.registers.add_row(people, "Mira Okafor").id
    uploaded(ws, bill(), row=row)
    (file,) = uploaded(ws, bill(amount="90.00"), row=row)
    desk = AppTest.from_function(page, args=(ws, "review"), default_timeout=120)
    desk.query_params["file"] = file
    assert "GBP" in desk.run().warning[0].value
    assert 'class="value-box"' in desk.get("html")[0].proto.body
    desk.button(f"A-{file}-amount").click().run()
    assert (str(ws.registers.row(row).values["bill_amount"]), list(desk.exception)) == ("90.00", [])

    for parameters in ({"register": people}, {"view": "missing"}, {"view": "presence"}, {"row": row}):
        registers = AppTest.from_function(page, args=(ws, "registers"), default_timeout=120)
        registers.query_params.update(parameters)
        assert (list(registers.run().exception), list(registers.error)) == ([], [])
