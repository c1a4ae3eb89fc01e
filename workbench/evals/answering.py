"""Gets one answer to one task, and has it graded."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from workbench.errors import InvalidInput
from workbench.evals.export import inputs_text
from workbench.evals.scoring import checked
from workbench.inference.gateway import Gateway
from workbench.inference.model import Model, ModelSettings, Prompt, Request
from workbench.schema.evals import Answer, BenchmarkTask
from workbench.schema.pipeline import ModelCall
from workbench.schema.vocabulary import vocabulary
from workbench.search.words import words
from workbench.settings import Section, faults

CERTAIN = ("party", "figure", "authority", "formality")  # a judge adds nothing to the checks of these
CRITERIA_PER_CALL = 6


class EvalSettings(Section):
    section = "evals"
    judge: str | None = Field(None, description="The model that grades answers. None: deterministic checks only")
    models: dict[str, ModelSettings] = Field({}, description="Models that evaluators may run, each with [model]'s keys")


class Graded(BaseModel):
    number: int
    grade: int = Field(ge=1, le=5)
    quote: str = ""


class Judgement(BaseModel):
    grades: list[Graded]


def model_settings(given: Mapping[str, Any]) -> ModelSettings:
    try:
        settings = ModelSettings.model_validate(given)
    except ValidationError as error:
        raise InvalidInput(f"Check the model's settings: {faults(error)}") from None
    if not settings.name:
        raise InvalidInput("Name a litellm model, such as ollama_chat/qwen3:32b.")
    return settings


def generate(task: BenchmarkTask, gateway: Gateway, answer: Answer) -> None:
    """A task that does not fit the model's context, or a reply that is cut off, is an error and scores nothing."""
    requests: list[Request] = []
    try:
        Model(gateway.settings, requests.append).write(
            Prompt("answer", "1", task.instruction), inputs_text(task), sources=task.source_blobs
        )
        if len(requests) > 1:
            raise InvalidInput("The inputs do not fit the model's context. Raise its context_tokens.")
        call = gateway.answer(requests[0])
    except InvalidInput as error:
        answer.error = str(error)
    else:
        answer.text, answer.cost, answer.tokens = call.reply, call.cost, call.input_tokens + call.output_tokens


def grade(task: BenchmarkTask, judge: Gateway | None, answer: Answer) -> None:
    answer.grades = checked(task.rubric, answer.text, task.language, task.instruction)
    if judge is None or not answer.text.strip():
        return
    calls: list[ModelCall] = []

    def reply(request: Request) -> str:
        calls.append(judge.answer(request))
        return calls[-1].reply

    said = " ".join(words(answer.text))
    open_ = (number for number, one in enumerate(task.rubric) if not one.check or one.family not in CERTAIN)
    while batch := list(islice(open_, CRITERIA_PER_CALL)):
        listed = (f"{number}. {task.rubric[number].criterion}. {task.rubric[number].description}" for number in batch)
        prompt = Prompt("judge", "1", "\n".join([vocabulary(__package__, "prompts")["judge"], *listed]))
        judgements = Model(judge.settings, reply).ask(prompt, answer.text, Judgement, sources=task.source_blobs)
        for one in (one for judgement in judgements for one in judgement.grades if one.number in batch):
            quote, target = " ".join(words(one.quote)), answer.grades[one.number]
            value = float(one.grade >= 4) if task.rubric[one.number].kind == "binary" else (one.grade - 1) / 4
            # Credit that the judge cannot show in the answer is not given. A long answer gets that of its best part.
            if (not value or (quote and quote in said)) and value >= (target.judge or 0):
                target.judge, target.quote = value, one.quote if value else target.quote
    costs = [call.cost for call in calls if call.cost is not None]
    answer.judge_cost = sum(costs) if costs else None
