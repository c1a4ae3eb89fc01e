import json
import socket
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import workbench
from tests.quality.conftest import certificate
from workbench.cli import app
from workbench.errors import Forbidden, InvalidInput
from workbench.extraction import Check, extract_artifact, score
from workbench.readers import read_bytes

PAPER = extract_artifact(read_bytes(certificate("Alder", "01234567").encode(), "a.txt"))


def with_field(name, **changes):
    return PAPER.model_copy(update={"fields": PAPER.fields | {name: PAPER.fields[name].model_copy(update=changes)}})


def promoted(ws, extraction):
    return {name for name, field in ws.quality.gate({"a": extraction})["a"].fields.items() if field.promoted}


def write_suite(ws, name, table, *expectations):
    (folder := ws.store.folder / "expectations").mkdir(exist_ok=True)
    suite = {"name": name, "meta": {"table": table}, "expectations": expectations}
    (folder / f"{name}.json").write_text(json.dumps(suite), encoding="utf-8-sig")


def rule(kind, **kwargs):
    return {"type": f"expect_column_values_to_{kind}", "kwargs": kwargs}


def test_the_shipped_suites_decide_as_extraction_outside_a_workspace_does(ws):
    suites = ws.quality.suites()
    assert suites["promotion_documents"].expectations[0].thresholds == {"min_value": score.USABLE_SCORE}
    assert suites["promotion_values"].expectations[0].thresholds == {"min_value": score.PROMOTED_CONFIDENCE}
    assert ws.quality.gate({"a": PAPER}) == {"a": PAPER}


def test_each_document_of_a_batch_is_judged_by_itself(ws):
    vetoed = PAPER.model_copy(update={"checks": [Check(name="sum", passed=False, detail="No sum.")]})
    batch = {"low": PAPER.model_copy(update={"score": 0.69}), "good": PAPER, "vetoed": vetoed}
    gated = ws.quality.gate(batch)
    assert [key for key, one in gated.items() if one.usable] == ["good"]
    assert "high enough (≥ 0.7)" in gated["low"].explanation
    assert not any(field.promoted for field in gated["vetoed"].fields.values())


def test_a_threshold_changes_promotion_in_both_directions(ws):
    unsure = ws.quality.gate({"a": with_field("companyName", confidence=0.8)})["a"]
    assert promoted(ws, unsure) == PAPER.fields.keys() - {"companyName"}
    ws.quality.edit("promotion_values", {0: {"min_value": 0.75}})
    assert promoted(ws, unsure) == PAPER.fields.keys()
    assert "companyName" not in promoted(ws, with_field("companyName", doubt="Smudged.", doubted=True))
    ws.quality.edit("promotion_documents", {0: {"min_value": 1}})
    assert promoted(ws, PAPER) == set()


def test_a_firm_adds_a_rule_for_one_field(ws):
    only = {"type": "comparison", "column": {"name": "field"}, "operator": "==", "parameter": "companyNumber"}
    write_suite(ws, "scots", "promotion_values", rule("match_regex", column="text", regex="^SC", row_condition=only))
    assert promoted(ws, PAPER) == PAPER.fields.keys() - {"companyNumber"}


@pytest.mark.parametrize(
    "broken",
    [
        [],
        [rule("be_between", column="confidence", minimum=0.9)],
        [rule("be_between", column="confidense", min_value=0.9)],
        [rule("be_between", column="text", min_value=0.9)],
        [rule("be_between", column="confidence", min_value=0.9, mostly=0.5)],
        [rule("be_unique", column="text")],
        [rule("be_splendid", column="text")],
    ],
)
def test_a_broken_suite_promotes_nothing_and_quotes_no_value(ws, broken):
    write_suite(ws, "promotion_values", "promotion_values", *broken)
    with pytest.raises(InvalidInput, match=r"promotion_values\.json") as refusal:
        ws.quality.gate({"a": PAPER})
    assert "Alder" not in str(refusal.value)


def test_an_upload_is_promoted_only_if_the_suites_allow_it(ws):
    def upload(name):
        file = ws.uploads.add((f"{name}.txt", certificate(name, "04440002").encode()))
        ws.uploads.process()
        return ws.uploads.get(file.id).extraction

    assert upload("Damson").usable
    ws.quality.edit("promotion_documents", {0: {"min_value": 1}})
    assert not upload("Elder").usable
    (stale, _) = ws.quality.check("promotion_documents").results
    assert (stale.outcome, "Damson.txt" in stale.failing, "Elder.txt" in stale.failing) == ("failed", True, False)


def test_the_command_fails_when_a_suite_does_and_history_keeps_counts_only(ws, monkeypatch):
    monkeypatch.setenv("GX_CLOUD_ACCESS_TOKEN", "unused")
    calls = []
    monkeypatch.setattr(socket.socket, "connect", lambda *address: calls.append(address))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: calls.append(address))

    def check(*arguments):
        return CliRunner().invoke(app, ["check", *arguments, "-w", str(ws.store.folder)], catch_exceptions=False)

    assert check().exit_code == 0
    write_suite(ws, "house", "files", rule("not_match_regex", column="path", regex="^.ecret"))
    failed = check("house", "--json")
    assert (failed.exit_code, json.loads(failed.stdout)["results"][0]["unexpected"]) == (1, 1)
    assert "secret.txt" not in failed.stdout
    assert "secret.txt" in check("house", "--names").stdout
    assert "secret" not in ws.quality.results().to_pandas().to_csv()
    assert ws.quality.history().to_pandas().iloc[0][["suite", "outcome"]].tolist() == ["house", "failed"]
    assert calls == []


def test_a_check_and_its_history_stay_within_grants(ws):
    anna = ws.as_user("anna")
    assert ws.quality.check("files").results[0].rows == 6
    assert anna.quality.check("files").results[0].rows == 5
    assert anna.quality.history().rows.to_list() == [5]
    with pytest.raises(Forbidden):
        anna.quality.edit("files")
    with pytest.raises(Forbidden):
        ws.as_user("guest").quality.check()


def test_nothing_passes_on_an_empty_table(tmp_path):
    with workbench.open(tmp_path / "empty") as ws:
        assert {one.outcome for one in ws.quality.check().results} == {"failed", "empty"}
        assert not ws.quality.check("documents").passed


def test_reading_suites_does_not_import_great_expectations(tmp_path):
    code = (
        "import sys, pathlib, workbench.workspace.quality as q; q.suites.load_suites(pathlib.Path());"
        "sys.exit('great_expectations' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode == 0
