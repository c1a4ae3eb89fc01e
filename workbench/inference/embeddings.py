"""Turns passages into vectors, with a local ONNX model or a litellm one."""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from workbench.errors import InvalidInput, Unavailable
from workbench.settings import Section

Vectors = NDArray[np.float32]

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
LITELLM = "litellm:"
MAX_TOKENS = 256
WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
POOLING = "1_Pooling/config.json"


class EmbeddingSettings(Section):
    section = "embedding"
    model: str = Field(
        DEFAULT_MODEL, description="A Hugging Face repository or a folder with ONNX weights, `litellm:NAME`, or `none`"
    )
    api_base: str | None = Field(None, description="Where a litellm model is served")
    english_only: bool | None = Field(
        None, description="Leave German passages to keywords. None: for the default model"
    )
    query_prefix: str = Field("", description='Put before each query, for a model that wants it: "query: "')
    passage_prefix: str = Field("", description="Likewise, before each passage")

    @property
    def on(self) -> bool:
        return self.model.strip().lower() not in ("none", "")

    @property
    def languages(self) -> tuple[str, ...]:
        english_only = self.model == DEFAULT_MODEL if self.english_only is None else self.english_only
        return ("en",) if english_only else ("en", "de")

    @property
    def space(self) -> str:
        """Vectors can be compared only within one space."""
        return f"{self.model} {self.passage_prefix}".strip()


class Embedder(Protocol):
    def embed(self, texts: Sequence[str], *, together: bool = False) -> Vectors:
        """One vector of unit length for each text. `together` is faster for single words, and slightly less exact."""


class OnnxEmbedder:
    """One single-threaded session: a worker a core is faster than one session with many threads."""

    def __init__(self, weights: Path, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        pooling = json.loads((folder / POOLING).read_text("utf-8")) if (folder / POOLING).exists() else {}
        self._first_token = bool(pooling.get("pooling_mode_cls_token"))

    def embed(self, texts: Sequence[str], *, together: bool = False) -> Vectors:
        # Never padded. Alone, a quantized model's vector does not depend on the other texts.
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        batches: dict[int, list[int]] = defaultdict(list)
        for position, ids in enumerate(tokens):
            batches[len(ids) if together else position].append(position)
        vectors: dict[int, Vectors] = {}
        for batch in batches.values():
            vectors.update(zip(batch, self._run(np.array([tokens[each] for each in batch], np.int64)), strict=True))
        return unit(np.array([vectors[position] for position in range(len(texts))], np.float32))

    def _run(self, ids: NDArray[np.int64]) -> Vectors:
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
        return np.asarray(states if states.ndim == 2 else states[:, 0] if self._first_token else states.mean(axis=1))


class LitellmEmbedder:
    def __init__(self, model: str, api_base: str | None) -> None:
        self._model, self._api_base = model, api_base

    def embed(self, texts: Sequence[str], *, together: bool = False) -> Vectors:
        import litellm

        litellm.suppress_debug_info = litellm.disable_hf_tokenizer_download = True

        try:
            reply = litellm.embedding(self._model, list(texts), api_base=self._api_base, timeout=120)
        except Exception as error:  # each provider has its own exceptions, with no common base
            raise Unavailable(f"The embedding model {self._model} did not answer: {error}") from error
        if len(reply.data) != len(texts):
            raise Unavailable(
                f"The embedding model {self._model} gave {len(reply.data)} vectors for {len(texts)} texts."
            )
        return unit(np.array([row["embedding"] for row in sorted(reply.data, key=lambda r: r["index"])], np.float32))


def unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12), np.float32)


@cache
def embedder(settings: EmbeddingSettings) -> Embedder:
    if settings.model.startswith(LITELLM):
        return LitellmEmbedder(settings.model.removeprefix(LITELLM), settings.api_base)
    folder = _on_disk(settings.model) or _download(settings.model)
    if (weights := _weights(folder)) is None:
        raise InvalidInput(
            f"The embedding model {settings.model} needs tokenizer.json and one of {', '.join(WEIGHTS)}."
        )
    return OnnxEmbedder(weights, folder)


def at_hand(settings: EmbeddingSettings) -> bool:
    """Whether a model is named and needs no download."""
    return settings.on and (settings.model.startswith(LITELLM) or _on_disk(settings.model) is not None)


def fetch(settings: EmbeddingSettings) -> None:
    if settings.on and not at_hand(settings):
        _download(settings.model)


def _weights(folder: Path) -> Path | None:
    found = (folder / name for name in WEIGHTS if (folder / name).exists())
    return next(found, None) if (folder / "tokenizer.json").exists() else None


def _on_disk(model: str) -> Path | None:
    """Looks on disk only, since the hub client would otherwise ask for a newer revision at every start."""
    if Path(model).is_dir():
        return Path(model)
    from huggingface_hub import try_to_load_from_cache

    try:
        tokenizer = try_to_load_from_cache(model, "tokenizer.json")
    except ValueError as error:
        raise InvalidInput(f"The embedding model {model} is neither a folder nor a repository name.") from error
    return Path(tokenizer).parent if isinstance(tokenizer, str) and _weights(Path(tokenizer).parent) else None


def _download(repository: str) -> Path:
    from huggingface_hub import hf_hub_download, list_repo_files

    try:
        offered = list_repo_files(repository)
        for name in [*[name for name in WEIGHTS if name in offered][:1], *{POOLING}.intersection(offered)]:
            hf_hub_download(repository, name)
        return Path(hf_hub_download(repository, "tokenizer.json")).parent
    except Exception as error:  # the client lets its transport's errors through
        raise Unavailable(
            f"The embedding model {repository} could not be downloaded ({type(error).__name__}). "
            "Connect once, or set `model` under [embedding] to a folder that holds it."
        ) from error
