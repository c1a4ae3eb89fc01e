"""The only door to a language model: cached, recorded, costed and capped."""

import json
import os
import threading
import time
from contextlib import suppress
from typing import Any

from ibis import _

from workbench.errors import InvalidInput, Unavailable
from workbench.inference.model import Model, ModelSettings, Request
from workbench.schema.pipeline import Extraction, ModelCall
from workbench.schema.rows import now
from workbench.store.database import Store

TRIES = 3
LONGEST_WAIT_SECONDS = 60


class Gateway:
    """With no store, as in `workbench.extract`, nothing is cached or recorded."""

    def __init__(self, settings: ModelSettings, store: Store | None = None) -> None:
        self.settings, self.store = settings, store
        self.calls = 0
        self._slots = threading.Semaphore(settings.concurrency)

    @property
    def model(self) -> Model:
        """A model that calls the server at once, for use outside the workers."""
        return Model(self.settings, lambda request: self.answer(request).reply)

    def answer(self, request: Request) -> ModelCall:
        if self.store is None:
            return self._call(request)
        if cached := self.store.rows(ModelCall, self.store[ModelCall].filter(_.id == request.id)):
            call = cached[0]
            if not set(request.source_blobs) <= set(call.source_blobs):  # purge finds a reply by its sources
                call.source_blobs = sorted({*call.source_blobs, *request.source_blobs})
                self.store.upsert(ModelCall, [call])
            return call
        with self._slots:
            self._check_budget(self.store)
            call = self._call(request)
            with self.store.transaction():
                self.store.upsert(ModelCall, [call])
                if request.prompt.entity:
                    self.store.upsert(Extraction, [_audit_record(request, call)])
        return call

    def _check_budget(self, store: Store) -> None:
        spent = store[ModelCall].aggregate(
            dollars=_.cost.sum().fill_null(0), tokens=(_.input_tokens + _.output_tokens).sum().fill_null(0)
        )
        (used,) = spent.to_pyarrow().to_pylist()
        if used["dollars"] >= self.settings.budget_dollars or used["tokens"] >= self.settings.budget_tokens:
            raise Unavailable(
                f"The model budget is used up (${used['dollars']:.2f}, {used['tokens']:,} tokens). "
                "Raise budget_dollars or budget_tokens under [model] in workbench.toml."
            )

    def _call(self, request: Request) -> ModelCall:
        response = self._complete(request)
        self.calls += 1
        choice = response.choices[0]
        if choice.finish_reason == "length" and request.answer_schema is None:
            raise InvalidInput(f"The reply of {request.model} was cut off. Raise model.output_tokens.")
        return ModelCall(
            id=request.id,
            model=request.model,
            prompt=f"{request.prompt.name}-{request.prompt.version}",
            reply=choice.message.content or "",  # JSON that was cut off fails validation, and is not used
            input_tokens=response.usage.prompt_tokens,
            output_tokens=response.usage.completion_tokens,
            cost=response._hidden_params.get("response_cost"),
            source_blobs=request.source_blobs,
            created_at=now(),
        )

    def _complete(self, request: Request) -> Any:
        import litellm
        import openai

        litellm.suppress_debug_info = True
        litellm.disable_hf_tokenizer_download = True
        settings = self.settings
        options: dict[str, Any] = {}
        if request.answer_schema:
            schema = {"name": "answer", "schema": request.answer_schema}
            options["response_format"] = {"type": "json_schema", "json_schema": schema}
        if request.model.startswith("ollama"):
            options["num_ctx"] = settings.context_tokens  # Ollama silently cuts a prompt down to its own default
        if settings.api_key_env:
            if settings.api_key_env not in os.environ:
                raise Unavailable(
                    f"Set the environment variable {settings.api_key_env} to the key for {request.model}."
                )
            options["api_key"] = os.environ[settings.api_key_env]
        attempt = 0
        while True:
            attempt += 1
            try:
                return litellm.completion(
                    model=request.model,
                    messages=request.messages(),
                    api_base=settings.api_base,
                    timeout=settings.timeout_seconds,
                    max_tokens=settings.output_tokens,
                    temperature=0,
                    max_retries=0,
                    drop_params=True,
                    **options,
                )
            except openai.OpenAIError as error:
                status = getattr(error, "status_code", 500)
                if attempt == TRIES or (status < 500 and status not in (408, 429)):
                    # The provider's own message may quote the prompt or the key.
                    message = f"{request.model} did not answer: {type(error).__name__} (HTTP {status})."
                    raise Unavailable(f"{message} Check the server and [model] in workbench.toml.") from None
                asked = str((getattr(error, "litellm_response_headers", None) or {}).get("retry-after", ""))
                time.sleep(min(LONGEST_WAIT_SECONDS, int(asked) if asked.isdigit() else 0.25 * 2**attempt))


def _audit_record(request: Request, call: ModelCall) -> Extraction:
    confidence = None
    with suppress(ValueError, TypeError, KeyError):
        confidence = float(json.loads(call.reply)["confidence"])
    return Extraction(
        id=call.id,
        target_entity=request.prompt.entity,
        target_fields=list((request.answer_schema or {}).get("properties", ())),
        model=call.model,
        prompt_version=call.prompt,
        input_artifact_refs=request.source_blobs,
        raw_output_ref=call.id,
        confidence=confidence,
        created_at=call.created_at,
    )
