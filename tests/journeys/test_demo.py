"""The demo firm, as its three users meet it: through the real server, a real browser and real notebooks."""

import re
import shutil
import subprocess
import sys
from importlib.resources import files
from types import SimpleNamespace

import docx
import httpx
import nbclient
import nbformat
import pytest
from ibis import _
from playwright.sync_api import expect
from streamlit.testing.v1 import AppTest
from workbench.dashboards.app import sections

import workbench
from tests.conftest import wait_until, write_files
from tests.serving import serving, settle
from workbench import demo

PAGES = [name for entries in sections().values() for name, *_rest in entries]
RAW = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-|[0-9a-f]{40}|\{['\"]\w+['\"]:|Traceback")
expect.set_options(timeout=120_000)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    with demo.build(tmp_path_factory.mktemp("demo") / "workspace") as ws:
        return ws.store.folder


@pytest.fixture(scope="module")
def firm(built, tmp_path_factory):
    folder = shutil.copytree(built, tmp_path_factory.mktemp("served") / "workspace")
    with workbench.open(folder) as ws, serving(folder) as link:
        yield SimpleNamespace(ws=ws, link=link, url=link.partition("/?")[0])


@pytest.fixture
def page(firm, browser):
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(120_000)
    page.goto(firm.link)
    settle(page)
    return page


def visit(page, name):
    page.get_by_test_id("stSidebarNav").get_by_text(name, exact=True).click()
    page.get_by_role("heading", name=name, exact=True).wait_for()
    settle(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def test_demo_is_understood_and_a_second_build_does_no_work(built):
    with demo.build(built) as ws:
        assert ws.ingest().work == 0 and ws.pipeline.counts()["matters"] == 3
        found = {row["path"].rpartition("/")[2]: row for row in ws.tables.files.to_pyarrow().to_pylist()}
        assert {name for name, row in found.items() if row["state"] != "done"} == {"Salaries.pdf"}
        names = [
            *(f"Heron SPA {v}" for v in ("v1.docx", "v2.docx", "v3.docx", "final.docx", "final.pdf")),
            "Scan0001.pdf",
        ]
        assert [found[name]["ordinal"] for name in names] == [1, 2, 3, 4, 4, 5]
        assert found["Scan0001.pdf"]["status"] == "executed" and found["Lunch menu.docx"]["matter_id"] is None
        assert "Kestrelwood" not in str(
            ws.tables.decisions.select("change_summary", "rationale_text").to_pyarrow().to_pylist()
        )


def test_server_wants_its_token_even_on_loopback(firm):
    assert httpx.get(firm.url).status_code == httpx.get(f"{firm.url}/?token=guess").status_code == 401
    assert httpx.get(firm.link).headers["location"] == "/"


def test_every_page_draws_in_german_with_nothing_raw_and_nothing_fetched(firm, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{firm.url}/?language=de")
    settle(page)
    links = page.get_by_test_id("stSidebarNavLink")
    assert links.count() == len(PAGES)
    for link in links.all():
        link.click()
        text = settle(page)
        assert not RAW.search(text), text
        assert page.get_by_test_id("stAlertContentError").count() == 0, text
    assert [url for url in asked if url.startswith("http") and not url.startswith(firm.url)] == []


def test_every_page_draws_when_empty(ws):
    def script(name, ws):
        from importlib import import_module

        import_module(f"workbench.dashboards.{name}").render(ws)

    for name in PAGES:
        drawn = AppTest.from_function(script, args=(name, ws), default_timeout=120).run()
        assert drawn.header and not drawn.exception and not drawn.error, name


def test_lawyer_publishes_a_decision_and_hands_over_the_playbook(firm, page):
    associate = firm.ws.as_user("associate")
    visit(page, "Decisions")
    page.get_by_test_id("stMain").get_by_text("Review", exact=True).click()
    page.get_by_placeholder("Liability cap").fill("cap at the full price off market")
    page.keyboard.press("Enter")
    expect(page.locator("mark")).to_contain_text("A cap at the full price")  # the evidence, beside the redline
    settle(page)
    assert associate.decisions.search("cap").empty
    press(page, "Approve")
    expect(page.get_by_text("Approved.")).to_be_visible()
    (published,) = associate.tables.decisions.to_pyarrow().to_pylist()
    assert "off market" in published["rationale_text"] and published["matter_id"] is None
    visit(page, "Playbook")
    with page.expect_download() as download:
        page.get_by_role("button", name="Word").first.click()
    text = " ".join(docx.Document(str(download.value.path())).element.itertext())
    assert "off market" in text and "Kestrelwood" not in text


def test_analyst_corrects_and_locks_by_keyboard_and_gets_an_interval(firm, page):
    visit(page, "Review")
    expect(page.get_by_text("but the closing balance is").first).to_be_visible()
    page.keyboard.press("ArrowUp")
    expect(page.get_by_text("As printed: GBP 5,894.50")).to_be_visible()
    settle(page)
    page.keyboard.press("e")
    page.get_by_role("textbox", name="Closing balance").fill("5849.50 GBP")
    page.keyboard.press("Enter")
    expect(page.get_by_role("row", name="Closing balance")).to_contain_text(re.compile("5849.50.*🔒"))
    visit(page, "Quality")
    page.get_by_role("textbox", name="Name").fill("January")
    press(page, "Draw and freeze")
    press(page, "Save and go on")
    expect(page.get_by_test_id("stToast").last).to_be_visible()
    settle(page)
    page.get_by_text("Accuracy", exact=True).click()
    expect(page.get_by_text(re.compile(r"\d+ ?% ?(to|–) ?\d+")).first).to_be_visible()


def test_evaluator_holds_out_a_task_and_scores_two_sets_of_answers(firm, page):
    (task,) = firm.ws.tables.eval_records.filter(_.task_type == "legal_opinion").to_pyarrow().to_pylist()
    answer = "the licence survives"
    assert any(answer in text for text in firm.ws.search(answer).text)
    page.goto(f"{firm.url}/evals?task={task['id']}")
    press(page, "Approve")
    expect(page.get_by_text("Approved.")).to_be_visible()
    page.get_by_role("tab").last.click()
    press(page, "Hold out")
    expect(page.get_by_text("Held out.")).to_be_visible()
    assert not any(answer in text for text in firm.ws.search(answer).text)
    page.get_by_role("tab").last.click()
    press(page, "Check for leaks")
    expect(page.get_by_test_id("stAlertContentSuccess")).to_be_visible()
    visit(page, "Benchmarks")
    page.get_by_role("textbox", name="Name", exact=True).fill("Advice")
    press(page, "Freeze")
    expect(page.get_by_text("Content hash")).to_be_visible()
    reference = firm.ws.documents.text(task["reference_output_ref"])
    for name, text in {"good": reference, "poor": "It depends."}.items():
        firm.ws.evals.run("Advice", name, answers={f"{task['id']}.txt": text.encode()})
    page.reload()
    expect(page.get_by_text(re.compile(r"Difference: \+(1\.00|0\.[5-9])"))).to_be_visible()


def test_lawyer_adds_her_folder_while_a_notebook_and_the_cli_use_the_workspace(firm, page, tmp_path):
    name = "![x](y) <b>=cmd().txt" if sys.platform != "win32" else "![x](y) =cmd().txt"
    share = write_files(tmp_path / "mine", {name: "The **ferryman** <img src=x> shall keep the jetty in repair."})
    kept = firm.ws.tables.files
    page.get_by_role("textbox", name="Add a folder").fill(f'"{share}"')
    press(page, "Add and read")
    command = [sys.executable, "-m", "workbench", "-w", firm.ws.store.folder]
    assert "escrow account" in subprocess.check_output([*command, "search", "escrow"], text=True, encoding="utf-8")
    wait_until(lambda: kept.filter(_.path == name, _.state == "done").count().execute())
    page.goto(f"{firm.url}/search?q=jetty")
    text = settle(page)
    assert name in text and "**ferryman** <img src=x>" in text


@pytest.mark.parametrize("name", ["tour", "curation", "audit", "evaluation"])
def test_notebook_runs_from_top_to_bottom(built, tmp_path, monkeypatch, name):
    notebook = nbformat.reads((files("workbench.notebooks") / f"{name}.ipynb").read_text("utf-8"), 4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    monkeypatch.setenv("WORKBENCH_DEMO", str(built))
    nbclient.execute(notebook, cwd=str(tmp_path), timeout=600)
    shown = [kind for cell in notebook.cells for output in cell.get("outputs", ()) for kind in output.get("data", ())]
    assert any("vegalite" in kind for kind in shown)
