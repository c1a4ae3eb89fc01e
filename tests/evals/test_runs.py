import json

import pytest
from streamlit.testing.v1 import AppTest

from tests.conftest import write_files
from tests.evals import share
from tests.scripted_model import scripted_model
from workbench.errors import Forbidden, InvalidInput, NotFound, Unavailable
from workbench.evals.rewrite import rewritten
from workbench.evals.sampling import splits
from workbench.evals.statistics import agreement, estimate, sign_flip_p
from workbench.inference.model import Model, ModelSettings


def test_a_benchmark_is_frozen_and_exported_within_grants(firm, ids, benchmark):
    digest = firm.evals.benchmarks().set_index("name").loc[benchmark, "digest"]
    firm.evals.edit(ids["Fennel", "draft"], instruction="Something else.")
    export = firm.as_user("eva").evals.export(benchmark)
    firm.evals.reset(ids["Fennel", "draft"])
    assert export.content_hash == digest and "client documents" in export.notice
    assert all(share.SECRET not in json.loads(line)["prompt"] for line in export.data.splitlines())
    with pytest.raises(NotFound):
        firm.as_user("outsider").evals.export(benchmark)
    with pytest.raises(InvalidInput, match="taken"):
        firm.evals.freeze(benchmark)


def test_answers_made_elsewhere_are_ranked_compared_and_overridden(firm, benchmark, tmp_path):
    tasks = firm.evals.tasks(benchmark)
    firm.evals.run(benchmark, "gold", answers=write_files(tmp_path, {f"{one.id}.txt": one.reference for one in tasks}))
    poor = firm.evals.run(benchmark, "poor", answers={f"{tasks[0].id}.md": b"No."})
    assert poor["error"].notna().sum() == 2
    board = firm.evals.leaderboard(benchmark).set_index("run")
    assert board.loc["gold", "score"] > 0.95 and board.loc["poor", "score"] == 0
    paired = firm.evals.compare("gold", "poor")
    assert paired.difference > 0.95 and paired.better is None  # two matters prove nothing
    firm.evals.override("poor", tasks[0].id, 0, 1, "It is there")
    assert firm.evals.scores("poor")["score"][0] > 0
    assert firm.evals.agreement("poor").iloc[0].tolist()[:3] == ["check", 1, 0]


def test_a_stopped_run_resumes_and_a_judge_must_quote(firm, benchmark):
    def reply(request):
        if "response_format" in request:
            return {
                "grades": [{"number": n, "grade": 5, "quote": "We agree" if n % 2 else "invented"} for n in range(40)]
            }
        asked.append(request)
        return 400 if len(asked) > 1 and down else "We agree on everything."

    asked, down = [], True
    with scripted_model(reply) as server:
        model = server.settings | {"concurrency": 1}
        with pytest.raises(Forbidden):
            firm.as_user("eva").evals.run(benchmark, "scripted", model=model)
        with pytest.raises(Unavailable):
            firm.evals.run(benchmark, "scripted", model=model, judge=model)
        assert len(firm.evals.scores("scripted")) == 1
        down, calls = False, len(asked)
        assert len(firm.evals.run(benchmark, "scripted", model=model, judge=model)) == 3
    assert len(asked) == calls + 2
    judged = {
        n % 2 for one in firm.evals.answers("scripted") for n, grade in enumerate(one.answer.grades) if grade.judge
    }
    assert judged == {1}


def test_a_models_rubric_is_kept_only_where_it_is_grounded(firm, ids):
    task, reference = firm.evals.get(ids["Boreal", "draft"]), firm.evals.papers(ids["Boreal", "draft"])[1]
    criteria = [
        {"criterion": quote, "description": "", "quote": quote} for quote in (share.SECRET, "Words that it never had.")
    ]
    model = Model(ModelSettings(name="m"), lambda request: json.dumps({"opening": share.SECRET, "criteria": criteria}))
    record = rewritten(task.model_copy(deep=True), reference, model)
    assert record.instruction == task.instruction
    assert [one.quote for one in record.rubric[len(task.rubric) :]] == [share.SECRET]


def test_a_run_against_the_real_model_server(firm, ids, model_server):
    id = ids["Fennel", "draft"]
    # So small a model would draft on until it is cut off.
    firm.evals.edit(id, instruction="Say hello in one short sentence.", task_type="other")
    firm.evals.approve(id)
    firm.evals.freeze("short", task_types=["other"])
    firm.evals.reset(id)
    firm.evals.run("short", "small", model=model_server)
    (scored,) = firm.evals.answers("small")
    assert scored.answer.error is None and scored.answer.text and scored.score < 0.5
    assert firm.evals.leaderboard("short")["tokens"][0] > 0


def test_inspect_ai_runs_the_export(firm, benchmark, tmp_path, monkeypatch):
    from inspect_ai import eval
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    tasks = firm.evals.tasks(benchmark)
    firm.evals.export(benchmark, tmp_path / "task", format="inspect")

    def answer(messages, *rest):
        output = ModelOutput.from_content(
            "mock", next(t.reference for t in tasks if messages[0].text.startswith(t.instruction))
        )
        output.usage = ModelUsage()  # or Inspect would fetch a tokenizer
        return output

    monkeypatch.chdir(tmp_path / "task")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (log,) = eval("task.py", model=get_model("mockllm/model", custom_outputs=answer), display="none")
    assert log.status == "success" and log.results.completed_samples == 3
    assert log.results.scores[0].metrics["mean"].value == 1


def test_statistics_count_matters_not_tasks():
    values = [0.2, 0.4, 0.5, 0.6, 0.7, 0.9]
    matters = list("abcdef")
    assert estimate(values * 20, matters * 20) == pytest.approx(estimate(values, matters))
    assert estimate(values, ["a"] * 6).low is None
    assert sign_flip_p(values * 20, matters * 20) == 2 / 64
    assert agreement([(1, 1), (0, 0), (1, 0), (0, 1)]) == (0.5, 0)
    assert sorted(splits(matters * 2, 0.34, 0).values()) == ["dev"] * 2 + ["test"] * 4


def page(ws, name):
    from importlib import import_module

    import_module(f"workbench.dashboards.{name}").render(ws)


def test_the_pages_show_tasks_and_runs_and_save_a_rubric(firm, ids, benchmark):
    for name in ("benchmarks", "evals"):
        app = AppTest.from_function(page, args=(firm, name), default_timeout=120).run()
        assert not app.exception and not app.error
    assert len(app.dataframe[0].value) == 3
    before = firm.evals.get(ids["Boreal", "revise"])
    app.query_params["task"] = before.id
    next(button for button in app.run().button if button.label == "Save").click().run()
    assert not app.exception and not app.error
    after = firm.evals.get(before.id)
    assert after.rubric == before.rubric and after.status == "proposed"
