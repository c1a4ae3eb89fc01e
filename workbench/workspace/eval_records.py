"""The part of `ws.evals` that curates tasks and holds them out."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Literal

import ibis
import ibis.expr.types as ir
import pandas as pd
import pyarrow as pa
from ibis import _
from pydantic import ValidationError

from workbench.errors import InvalidInput, NotFound
from workbench.evals import holdout, leaks, views
from workbench.evals.scoring import checked, total
from workbench.evals.wording import share_given
from workbench.schema.decisions import DecisionRecord
from workbench.schema.evals import Criterion, EvalRecord, Hold, Holdout, Paper
from workbench.settings import faults
from workbench.store.database import among
from workbench.workspace.base import Namespace, operation

Status = Literal["proposed", "approved", "rejected"]
MOST_GIVEN = 0.5  # of the reference's words, that an instruction may repeat
_WANTED = ibis.table({"id": "string"}, name="wanted_records")


class Task(EvalRecord):
    """An EvalRecord as its latest review left it."""

    status: Status
    revised: bool  # the rules have proposed something else since that review
    reviewed_by: str | None


class EvalRecords(Namespace):
    @cached_property
    def _records(self) -> ir.Table:
        return views.records(self.access)

    @cached_property
    def _wanted(self) -> ir.Table:
        return self._records.semi_join(_WANTED, "id")

    @operation("evals.table")
    def table(self) -> ir.Table:
        """The records whose reference, drafts and inputs the caller may all read."""
        return self._records

    @operation("evals.get", target="eval_record")
    def get(self, record_id: str) -> Task:
        if rows := self.store.query(self._wanted, wanted_records=pa.table({"id": [str(record_id)]})).to_pylist():
            return Task(**rows[0])
        raise NotFound("No such task.")

    @operation("evals.papers", target="eval_record")
    def papers(self, record_id: str) -> tuple[list[Paper], str]:
        """The inputs as a model gets them, and the text of the reference."""
        return self._papers(self.get(record_id))

    @operation("evals.score", target="eval_record")
    def score(self, record_id: str, answer: str) -> float:
        """What the deterministic checks give a text, from 0 to 1."""
        task = self.get(record_id)
        return total(task.rubric, checked(task.rubric, answer, task.language, task.instruction))

    @operation("evals.coverage")
    def coverage(self) -> pd.DataFrame:
        facets = self._records.group_by("practice_area", "task_type", "language", "status", "holdout")
        return facets.aggregate(tasks=_.count()).to_pandas()

    @operation("evals.edit", "evaluator", target="eval_record")
    def edit(
        self,
        record_id: str,
        *,
        instruction: str | None = None,
        task_type: str | None = None,
        rubric: Sequence[Criterion | Mapping[str, Any]] | None = None,
        without_inputs: Sequence[str] = (),
    ) -> Task:
        """Change a task, which then waits for approval again. `without_inputs` are version ids."""
        task = self.get(record_id)
        inputs = [one for one in task.inputs if one.version_id not in without_inputs]
        changes: dict[str, Any] = {
            "instruction": instruction,
            "task_type": task_type,
            "rubric": rubric,
            "inputs": inputs,
        }
        changes["input_refs"] = [one.version_id for one in inputs]
        try:
            task = Task(**dict(task) | {name: value for name, value in changes.items() if value is not None})
        except ValidationError as error:
            raise InvalidInput(f"The task was not changed. Correct {faults(error)}") from None
        if not task.instruction.strip() or not task.rubric:
            raise InvalidInput("A task needs an instruction and at least one criterion.")
        reference = self.store.artifact(task.reference_blob).text
        if share_given(reference, task.instruction) > MOST_GIVEN:
            raise InvalidInput("The instruction repeats most of the reference. Put it into other words.")
        for one, grade in zip(task.rubric, checked(task.rubric, reference, task.language), strict=True):
            if not one.criterion.strip() or not 0 < one.weight < float("inf"):
                raise InvalidInput(f"The criterion “{one.criterion}” needs a name and a weight above 0.")
            if grade.check == 0:
                raise InvalidInput(f"The reference itself fails the check of “{one.criterion}”. Correct its words.")
        self._review(task, "proposed")
        return self.get(record_id)

    @operation("evals.approve", "evaluator", target="eval_record")
    def approve(self, record_id: str) -> None:
        """Fix the task as it stands. A later run of the rules only marks it as `revised`."""
        self._review(self.get(record_id), "approved")

    @operation("evals.reject", "evaluator", target="eval_record")
    def reject(self, record_id: str) -> None:
        self._review(self.get(record_id), "rejected")

    @operation("evals.reset", "evaluator", target="eval_record")
    def reset(self, record_id: str) -> None:
        """Go back to what the rules now propose."""
        self._record(views.REVIEW, self.get(record_id), {})

    @operation("evals.preview_holdout", "evaluator", target="eval_record")
    def preview_holdout(self, record_id: str) -> pd.DataFrame:
        """The caller's files that a holdout hides, and those that share wording with the answer but stay.

        `attrs["decisions"]` counts the caller's decision records that go with them.
        """
        verdict = holdout.verdicts(self.store, [self._hold(self.get(record_id))])[record_id]
        reasons: dict[str, str] = {**verdict.spared, **verdict.hidden}
        files = self.access.objects.filter(among(_.content_hash, reasons)).select("path", "content_hash").to_pandas()
        blobs = files["content_hash"]
        files = files.assign(
            hidden=blobs.isin(verdict.hidden), reason=blobs.map(reasons), share=blobs.map(verdict.shares)
        )
        files = files.sort_values(["hidden", "path"], ascending=[False, True], ignore_index=True)
        drawn = self.access.derived(self.store[DecisionRecord].select("id", "matter_id", "source_blobs"))
        drawn = drawn.select("id", blob=_.source_blobs.unnest()).filter(among(_.blob, verdict.hidden))
        files.attrs["decisions"] = int(drawn.id.nunique().execute())
        return files

    @operation("evals.hold_out", "evaluator", target="eval_record")
    def hold_out(self, record_id: str, also: Sequence[str] = ()) -> None:
        """Take the answer out of search, playbooks and MCP, from now on. `also` are content hashes to hide with it."""
        task = self.get(record_id)
        hold = self._hold(task)
        for blob in also:
            self.access.check_blob(blob)
        hold.chosen = sorted({*hold.chosen, *also})
        with self.store.transaction():
            self._record(views.HOLDOUT, task, {"held": True})
            holdout.enforce(self.store, [hold])

    @operation("evals.holdouts", "evaluator")
    def holdouts(self) -> pd.DataFrame:
        """The held-out answers, also those whose record is gone."""
        return views.within(self.access, self.store[Hold]).select("id", "title").order_by("title").to_pandas()

    @operation("evals.release", "evaluator", target="eval_record")
    def release(self, record_id: str) -> None:
        """Restore all that this holdout hides, unless another one hides it too."""
        holds = self.store.rows(Hold, views.within(self.access, self.store[Hold]).filter(_.id == record_id))
        if not holds:
            raise NotFound("No such holdout.")
        anchor = {"content_hash": holds[0].content_hash, "target": record_id}
        with self.store.transaction():
            self.store.record_edit(views.HOLDOUT, self.access.name, {"mode": None, "held": False}, **anchor)
            holdout.release(self.store, record_id)

    @operation("evals.leak_check", "evaluator", target="eval_record")
    def leak_check(self, record_id: str) -> pd.DataFrame:
        """Search for the answer with the caller's rights. A row for each file whose hit repeats it.

        `leak` is false for wording that stays on purpose. `attrs` has the number of `searches`, and `passed`.
        """
        task = self.get(record_id)
        hold = self._hold(task)
        verdict = holdout.verdicts(self.store, [hold])[record_id]
        queries = list(leaks.probes(self.store.artifact(task.reference_blob), task.title, task.instruction))
        found: list[tuple[object, ...]] = []
        for query in queries:
            for hit in self.ws.search(query, limit=20, versions="all").to_dict("records"):
                blob, count = hit["content_hash"], leaks.repeated(hold, hit["text"])
                if count or blob in verdict.hidden:
                    reason = verdict.hidden.get(blob) or verdict.spared.get(blob) or "quote"
                    found.append((hit["path"], blob not in verdict.spared, reason, count, hit["text"], blob))
        for record in self.ws.decisions.search(document_id=task.document_id, limit=5).to_dict("records"):
            found.append((record["locus"], True, "decision", 0, record["change_summary"], None))
        report = pd.DataFrame(found, columns=["path", "leak", "reason", "words", "text", "content_hash"])
        report = report.sort_values(["leak", "words"], ascending=False).drop_duplicates("path", ignore_index=True)
        report.attrs = {"searches": len(queries) + 1, "passed": not report["leak"].any()}
        return report

    def _hold(self, task: Task) -> Hold:
        hold = holdout.hold_for(self.store, task)
        if task.holdout:
            chosen = self.store[Holdout].filter(_.eval_record_id == task.id, _.reason == "chosen")
            hold.chosen = chosen.content_hash.to_list()
        return hold

    def _papers(self, task: Task) -> tuple[list[Paper], str]:
        papers = []
        for one in task.inputs:
            artifact, title = self.store.artifact(one.content_hash), f"{one.title}, {one.dated:%Y-%m-%d}"
            if artifact.mail and artifact.mail.sender:
                title += f", from {artifact.mail.sender.name or artifact.mail.sender.email}"
            remarks = [f"[{change.kind}: {change.text}]" for change in artifact.changes if one.to_revise]
            remarks += [f"[comment by {comment.author or '?'}: {comment.text}]" for comment in artifact.comments]
            papers.append(
                Paper(title=title + " (to revise)" * one.to_revise, text="\n".join([artifact.text, *remarks]))
            )
        return papers, self.store.artifact(task.reference_blob).text

    def _review(self, task: Task, status: Status) -> None:
        fixed = task.model_dump(mode="json", include={*views.REVIEWED, "digest"})
        self._record(views.REVIEW, task, {"status": status, "fixed": fixed})

    def _record(self, kind: str, task: Task, value: Mapping[str, object]) -> None:
        anchor = {"content_hash": task.reference_blob, "target": task.id}
        self.store.record_edit(kind, self.access.name, {"mode": task.mode, **value}, **anchor)
