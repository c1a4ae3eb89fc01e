import json
import subprocess
import sys

import pytest

from tests import make
from tests.conftest import write_files
from workbench import cli


@pytest.fixture
def run(capsys, monkeypatch):
    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["workbench", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code or 0, *capsys.readouterr()

    return command


def test_folder_goes_in_and_can_be_searched_and_exported(run, tmp_path):
    files = {
        "lease [red].txt": "The tenant shall repair the roof.\x1b[2J",
        "locked.pdf": make.pdf("Hidden", encrypt="password"),
        "Thumbs.db": b"x",
    }
    share, workspace = write_files(tmp_path / "share", files), ("-w", tmp_path / "workspace")
    code, out, _ = run("ingest", share, "--grant", "anna", *workspace)
    assert code == 0 and "3 files: 1 done, 1 quarantined, 1 skipped." in out and "password" in out
    assert json.loads(run(*workspace, "ingest", share, "--json")[1])["work"] == 0
    assert json.loads(run("status", "--json", *workspace)[1])["stages"]["convert"] == {
        "done": 1,
        "quarantined": 1,
        "skipped": 1,
    }
    _, out, _ = run("search", "roof", "--as", "anna", *workspace)
    assert "lease [red].txt" in out and "\x1b" not in out
    assert json.loads(run("search", "roof", "--as", "ben", "--json", *workspace)[1]) == []
    assert run("export", "files", tmp_path / "files.jsonl", *workspace)[0] == 0
    assert len((tmp_path / "files.jsonl").read_text("utf-8").splitlines()) == 3
    assert run("export", "files", tmp_path / "files.doc", *workspace)[0] == 2
    assert run("tokens", "revoke", "unknown", *workspace)[0] == 3


def test_mistakes_get_a_sentence_and_create_nothing(run, tmp_path):
    code, _, error = run("search", "roof", "-w", tmp_path / "typo")
    assert code == 2 and "There is no workspace" in error and not (tmp_path / "typo").exists()
    code, _, error = run("read", tmp_path / "missing.docx")
    assert code != 0 and "missing.docx" in error


def test_read_and_extract_need_no_workspace(run, tmp_path):
    (file := tmp_path / "a.docx").write_bytes(make.docx(make.para("Cap: ", make.deleted("ten"), make.inserted("nine"))))
    assert run("read", file)[1].strip() == "Cap: nine"
    assert run("read", file, "--reject-changes")[1].strip() == "Cap: ten"
    code, out, _ = run("extract", file, "--json")
    assert (code, json.loads(out)["fields"]) == (1, {})


def test_doctor_and_settings_describe_the_installation(run, tmp_path):
    findings = {finding["part"]: finding for finding in json.loads(run("doctor", "--json", "-w", tmp_path)[1])}
    assert not findings["Language model"]["present"] and "[model]" in findings["Language model"]["remedy"]
    assert json.loads(run("settings", "--json", "-w", tmp_path)[1])["pipeline.max_attempts"] == 3


def test_lab_opens_copies_and_keeps_edited_ones(run, tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(subprocess, "call", lambda command, env: started.append(command) or 0)
    write_files(tmp_path / "mine", {"tour.ipynb": "edited"})
    assert run("lab", "--folder", tmp_path / "mine", "-w", tmp_path / "workspace")[0] == 0
    assert (tmp_path / "mine/tour.ipynb").read_text() == "edited" and (tmp_path / "mine/audit.ipynb").exists()
    assert "--LabApp.news_url=None" in started[0]


@pytest.mark.parametrize("command", ["--help", "status"])
def test_quick_commands_load_no_heavy_library(ws, command):
    arguments = [sys.executable, "-X", "importtime", "-m", "workbench", "-w", ws.store.folder, command]
    loaded = {
        line.split("|")[-1].strip()
        for line in subprocess.run(arguments, capture_output=True, text=True, check=True).stderr.splitlines()
    }
    assert not loaded & {"ibis", "pandas", "numpy", "pyarrow", "streamlit", "litellm", "onnxruntime"}
