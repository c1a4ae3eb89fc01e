"""How product code asks a language model, whether or not the firm has named one."""

import base64
import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from workbench.errors import InvalidInput
from workbench.schema.vocabulary import vocabulary
from workbench.settings import Section

A = TypeVar("A", bound=BaseModel)

# Figures and Arabic cost far more tokens than English prose, and a prompt that is too long may be cut unseen.
BYTES_PER_TOKEN = 2.5
TOKENS_PER_IMAGE = 1_600


class ModelSettings(Section):
    section = "model"
    name: str | None = Field(
        default=None, description="A litellm model, such as ollama_chat/qwen3:32b. None: local rules only"
    )
    api_base: str | None = Field(default=None, description="The server's address, where it is not the provider's own")
    api_key_env: str | None = Field(default=None, description="The environment variable that holds the key")
    vision: bool = Field(default=False, description="Send page images too")
    context_tokens: int = Field(default=16_384, ge=512, description="Longer documents are sent in parts")
    output_tokens: int = Field(default=4_096, ge=16, description="The longest reply")
    timeout_seconds: float = Field(default=120, gt=0, description="For one call")
    concurrency: int = Field(default=4, ge=1, description="Calls at a time")
    budget_dollars: float = Field(default=25, ge=0, description="No further call once the workspace has spent this")
    budget_tokens: int = Field(
        default=50_000_000, ge=0, description="The same in tokens, for models with no known price"
    )


@dataclass(frozen=True)
class Prompt:
    name: str
    version: str
    instructions: str
    entity: str = ""  # what the answer is written to, for the Extraction audit record


class Request(BaseModel):
    model: str
    prompt: Prompt
    document: str
    answer_schema: dict[str, Any] | None  # None asks for plain text
    images: list[str] = []  # PNG, base64
    source_blobs: list[str] = []

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(self.model_dump_json(exclude={"source_blobs"}).encode()).hexdigest()

    def messages(self) -> list[dict[str, Any]]:
        """The document goes in a message of its own, between marks that it cannot contain."""
        mark = self.id[:16]
        frame = vocabulary("workbench.inference", "prompts")
        system = [self.prompt.instructions, frame["document"].format(mark=mark)]
        if self.answer_schema:
            system.append(frame["json"].format(schema=json.dumps(self.answer_schema)))
        text = f"<document-{mark}>\n{self.document}\n</document-{mark}>"
        images = [{"type": "image_url", "image_url": {"url": f"data:image/png;base64,{i}"}} for i in self.images]
        content = [{"type": "text", "text": text}, *images] if images else text
        return [{"role": "system", "content": "\n\n".join(system)}, {"role": "user", "content": content}]


class Model:
    """False where the firm has named none, so write `if model: ...`.

    In the pipeline a worker has no key and no database. Its first pass gets no answers and only collects the
    questions; the runner answers them from the cache or the server, and runs the work again. So ask the same
    questions each time, and always have a local result to fall back on. Answers are claims: ground them.
    """

    def __init__(self, settings: ModelSettings | None = None, reply: Callable[[Request], str | None] | None = None):
        self.settings = settings or ModelSettings()
        self._reply = reply

    def __bool__(self) -> bool:
        return bool(self.settings.name and self._reply)

    @property
    def vision(self) -> bool:
        return bool(self) and self.settings.vision

    def credit(self, prompt: Prompt) -> str:
        """The `extracted_by` of a field that this model settled."""
        return f"{self.settings.name}/{prompt.name}-{prompt.version}"

    def ask(
        self,
        prompt: Prompt,
        document: str,
        answer: type[A],
        *,
        sources: Iterable[str] = (),
        images: Sequence[bytes] = (),
    ) -> list[A]:
        """The valid answers, one for each part of a document that is too long for one call.

        `sources` are the blobs that the document was taken from, and `images` are PNG pages.
        """
        answers = []
        for reply in self._replies(prompt, document, answer.model_json_schema(), sources, images):
            try:
                answers.append(answer.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1]))
            except ValidationError:
                continue  # the local result stands; the reply is kept in model_calls
        return answers

    def write(self, prompt: Prompt, document: str, *, sources: Iterable[str] = ()) -> list[str]:
        """Like `ask`, for plain text."""
        return list(self._replies(prompt, document, None, sources, ()))

    def _replies(
        self,
        prompt: Prompt,
        document: str,
        schema: dict[str, Any] | None,
        sources: Iterable[str],
        images: Sequence[bytes],
    ) -> Iterator[str]:
        if not (self.settings.name and self._reply):
            return
        encoded = [base64.b64encode(image).decode() for image in images] if self.vision else []
        blank = Request(
            model=self.settings.name,
            prompt=prompt,
            document="",
            answer_schema=schema,
            source_blobs=sorted(set(sources)),
        )
        tokens = self.settings.context_tokens - self.settings.output_tokens - TOKENS_PER_IMAGE * len(encoded)
        room = int(tokens * BYTES_PER_TOKEN) - len(json.dumps(blank.messages(), ensure_ascii=False).encode())
        if room < 200:
            raise InvalidInput(f"The prompt {prompt.name} leaves no room for a document. Raise model.context_tokens.")
        for part in _parts(document, room):
            if (
                reply := self._reply(Request.model_validate(dict(blank) | {"document": part, "images": encoded}))
            ) is not None:
                yield reply


def _parts(text: str, room: int) -> Iterator[str]:
    """The whole text in pieces of at most `room` bytes, cut at line ends or spaces where there are any."""
    start = 0
    while True:
        part = text[start : start + room].encode()[:room].decode(errors="ignore")
        if start + len(part) >= len(text):
            yield part
            return
        cut = part.rfind("\n", len(part) // 2) + 1 or part.rfind(" ", len(part) // 2) + 1 or len(part)
        yield part[:cut]
        start += cut
