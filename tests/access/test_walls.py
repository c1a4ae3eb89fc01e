import csv
import json

import anyio
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from ibis import _
from mcp import Client
from starlette.testclient import TestClient

import workbench
from tests import make
from tests.access.world import may_read, set_acls, set_default_grant
from tests.conftest import write_files
from workbench.access import ledger
from workbench.errors import Forbidden, NotFound, StorageError
from workbench.server.caller import Callers, view
from workbench.server.mcp import WorkbenchServer
from workbench.server.rest import rest_app

TERMS = "\n".join(f"{n}. The supplier shall deliver batch {n} of the goods to the depot by road." for n in range(1, 9))
FILES = {
    "M-2024-01/alpha.txt": "Our ref: M-2024-01\nA secret note on the aardvark dispute.",
    "M-2024-01/beta.txt": "Our ref: M-2024-01\nA secret memo about the buffalo warranty.",
    "Desktop/beta copy.txt": "Our ref: M-2024-01\nA secret memo about the buffalo warranty.",
    "M-2024-02/gamma.eml": make.eml(
        "Ref M-2024-02", "The secret cheetah terms.", attachments={"d.txt": b"A secret dingo."}
    ),
    "M-2024-02/deal.docx": make.docx(
        "Secret Supply Agreement", *TERMS.split("\n"), make.para(make.commented("Signed", "Bluffing here"))
    ),
    "M-2024-02/deal.pdf": make.pdf(f"Secret Supply Agreement\n{TERMS}\nSigned"),
}
NAMES = ["anna", "ben", "team", "office", "everyone"]
NO_ACLS = dict.fromkeys(FILES)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("walls")
    with workbench.open(folder / "workspace") as ws:
        ws.ingest(write_files(folder / "share", FILES), grant=["Anna"])
        yield ws


@pytest.fixture
def firm(shared):
    set_acls(shared, NO_ACLS)
    set_default_grant(shared, ["anna"])
    shared.admin.restrict_matters(False)
    shared.admin.set_user("anna", groups=[], roles=[], active=True)
    return shared


def paths(ws):
    return set(ws.tables.files.path.to_list())


def id_of(ws, path, column="id"):
    return ws.tables.files.filter(_.path == path)[column].to_list()[0]


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture], phases=["generate"])
@given(
    acls=st.fixed_dictionaries(
        {
            path: st.none()
            | st.lists(st.builds(str.__add__, st.sampled_from("+++-"), st.sampled_from(NAMES)), max_size=3)
            for path in FILES
        }
    ),
    default=st.lists(st.sampled_from(NAMES), max_size=2),
    memberships=st.sets(st.tuples(st.sampled_from(["anna", "team", "office"]), st.sampled_from(["team", "office"]))),
)
def test_every_interface_shows_exactly_what_the_policy_allows(firm, tmp_path, acls, default, memberships):
    set_acls(firm, acls)
    set_default_grant(firm, default)
    for name in ("team", "office", "anna"):
        setter = firm.admin.set_user if name == "anna" else firm.admin.set_group
        setter(name, groups=[group for member, group in memberships if member == name])
    allowed = may_read("anna", FILES, acls, default, memberships)
    allowed |= {f"{path}!d.txt" for path in allowed if path.endswith(".eml")}
    everything = firm.tables.files.select("path", "version_id", "document_id").to_pyarrow().to_pylist()
    documents = {row["document_id"] for row in everything if row["path"] in allowed}

    def exact(hits):
        return {hit["path"] for hit in hits} <= allowed and {hit["document_id"] for hit in hits} == documents

    anna = firm.as_user("anna")
    assert anna.pipeline.counts()["files"] == len(allowed)
    anna.tables.export("files", tmp_path / "files.csv")
    with (tmp_path / "files.csv").open(encoding="utf-8-sig") as exported:
        assert {row["path"] for row in csv.DictReader(exported)} == allowed
    assert exact(anna.search("secret", limit=50, versions="all").to_dict("records"))

    rest = TestClient(rest_app(Callers(firm.store, 0, team=True)))
    rest.headers["authorization"] = f"Bearer {firm.admin.create_token('anna')}"
    assert exact(rest.get("/search", params={"query": "secret", "limit": 50}).json()["items"])
    for version in {row["version_id"] for row in everything}:
        mine = {
            FILES.get(row["path"], b"A secret dingo.")
            for row in everything
            if row["version_id"] == version and row["path"] in allowed
        }
        reply = rest.get(f"/versions/{version}/file")
        assert (
            reply.content in {m.encode() if isinstance(m, str) else m for m in mine}
            if mine
            else reply.status_code == 404
        )
    preview = rest.get(f"/versions/{id_of(firm, 'M-2024-02/deal.pdf', 'version_id')}/preview")
    assert (preview.status_code == 200) == ("M-2024-02/deal.pdf" in allowed)

    async def ask_agent():
        async with Client(WorkbenchServer(lambda headers: view(firm.store, "anna", "mcp"))) as agent:
            return await agent.call_tool("search", {"query": "secret", "limit": 50})

    assert exact(json.loads(anyio.run(ask_agent).content[0].text)["items"])


def test_every_table_is_empty_for_a_stranger_and_whole_for_an_insider(firm):
    names = [name for name, member in vars(type(firm.tables)).items() if isinstance(member, property)]
    counts = {
        user: {name: getattr(ws.tables, name).count().execute() for name in names}
        for user, ws in {"owner": firm, "anna": firm.as_user("anna"), "dora": firm.as_user("dora")}.items()
    }
    assert counts["anna"] == counts["owner"] and counts["owner"]["blobs"] == len(FILES)
    assert set(counts["dora"].values()) == {0}


def test_kept_table_follows_a_revocation(firm):
    kept = firm.as_user("ANNA").tables.files
    assert kept.count().execute() == len(FILES) + 1
    firm.admin.set_user("anna", active=False)
    assert kept.count().execute() == 0


def test_open_pdf_does_not_expose_its_walled_twin(firm):
    set_acls(firm, NO_ACLS | {"M-2024-02/deal.docx": ["+ben"]})
    anna, version = firm.as_user("anna"), id_of(firm, "M-2024-02/deal.pdf", "version_id")
    assert version == id_of(firm, "M-2024-02/deal.docx", "version_id")
    assert firm.as_user("ben").documents.read(version).comments and not anna.documents.read(version).comments
    assert not any("Bluffing" in text for text in anna.search("Bluffing").text)
    holes = firm.admin.open_copies().to_pyarrow().to_pylist()
    assert {"walled": "M-2024-02/deal.docx", "copy": "M-2024-02/deal.pdf", "open_to": ["anna"]} in holes


def test_restricted_matter_needs_membership_and_the_answer_says_why(firm):
    file, matter = (id_of(firm, "M-2024-01/alpha.txt", column) for column in ("id", "matter_id"))
    firm.admin.restrict_matters()
    firm.admin.set_members(matter, ["ben"])
    assert "M-2024-01/alpha.txt" not in paths(firm.as_user("anna")) | paths(firm.as_user("ben"))
    answer = firm.admin.explain(file, "anna")
    assert (answer.allowed, [rule.kind for rule in answer.rules]) == (False, ["default_grant", "no_member"])
    firm.admin.set_members(matter, ["anna"])
    assert firm.admin.explain(file, "anna").allowed


def test_roles_govern_actions_and_open_no_file(firm, tmp_path):
    ben = firm.as_user("ben")
    with pytest.raises(Forbidden, match="Administrator"):
        ben.ingest(tmp_path)
    with pytest.raises(Forbidden):
        ben.as_user("anna")
    firm.admin.set_group("it", roles=["admin"])
    firm.admin.set_user("ben", groups=["it"])
    assert ben.sources.all() and not paths(ben)


def test_ledger_has_every_outcome_and_no_query_text(firm):
    carl = firm.as_user("carl")
    carl.search("aardvark")
    with pytest.raises(NotFound):
        carl.documents.get(id_of(firm, "M-2024-01/alpha.txt", "document_id"))
    with pytest.raises(ValueError, match="limit"):
        carl.search("aardvark", limit=0)
    events = firm.admin.activity().filter(_.actor_principals.contains("carl")).to_pyarrow().to_pylist()
    assert [event["outcome"] for event in events] == ["failed", "denied", "allowed"]
    assert "aardvark" not in str(events) and json.loads(events[-1]["details"])["characters"] == 8


def test_no_result_leaves_if_the_ledger_cannot_be_written(firm, monkeypatch):
    def full(*arguments):
        raise StorageError("disk full")

    monkeypatch.setattr(ledger, "write_atomically", full)
    with pytest.raises(StorageError):
        firm.search("secret")


@pytest.mark.parametrize(
    ("tampering", "at"),
    [
        ("UPDATE audit_events SET action = 'x' WHERE sequence = 2", 2),
        ("DELETE FROM audit_events WHERE sequence > 2", 3),
    ],
)
def test_tampering_with_the_ledger_shows(ws, tampering, at):
    assert [ws.admin.verify_ledger() for _call in range(4)] == [None] * 4
    with ws.store.transaction() as db:
        db.execute(tampering)
    assert [ws.admin.verify_ledger() for _call in range(2)] == [at, at]
