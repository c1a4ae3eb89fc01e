"""RapidOCR, which copes with photos and cards and needs no system package. It does not know Arabic."""

import os
import re
from collections.abc import Callable
from functools import cache
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from workbench.readers.sheet import LATIN, RIGHT_TO_LEFT, Line, Sheet, Token, arrange

DETECTION_SIDE = 1280
LEAST_CONFIDENCE = 0.5
SECOND_READINGS = 10
SECTION_SIGN = re.compile(r"^[§S] ?(\d{1,3}) ?(?=[A-ZÄÖÜ][a-zäöüß]{3})")  # read as "S", or without its spaces
# The model knows many scripts, and now and then takes a Latin letter for its Greek, Cyrillic or wide twin.
LOOKALIKES = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧАВЕКМНОРСТХ＜（）：，", "ABEZHIKMNOPTYXABEKMHOPCTX<():,")
_ENGINE_IN_USE = Lock()


@cache
def _engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_vertical_padding": False,
            "Det.limit_side_len": 320,
            "Rec.rec_batch_num": 1,  # a batch is padded to its widest line, which costs more than it saves
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
        }
    )


def _pixels(image: Image.Image) -> NDArray[np.uint8]:
    return np.ascontiguousarray(np.asarray(image.convert("RGB"))[:, :, ::-1])


def _recognize(strips: list[NDArray[np.uint8]]) -> list[tuple[str, float]]:
    with _ENGINE_IN_USE:
        found = _engine().recognize_txt(strips)
    texts = (text.translate(LOOKALIKES) if LATIN.search(text) else text for text in found.txts)
    texts = (SECTION_SIGN.sub(r"§ \1 ", text) for text in texts)
    return list(zip(texts, map(float, found.scores), strict=True))


def read_strips(strips: list[Image.Image]) -> list[tuple[str, float]]:
    """The text and confidence of pictures that each hold one upright line."""
    return _recognize([_pixels(strip) for strip in strips])


def _detect(image: Image.Image) -> NDArray[np.float32]:
    """The four corners of each line of text."""
    scale = min(DETECTION_SIDE / max(image.size), 2)
    small = image.resize((max(round(image.width * scale), 32), max(round(image.height * scale), 32)))
    with _ENGINE_IN_USE:
        boxes = getattr(_engine()(_pixels(small), use_det=True, use_cls=False, use_rec=False), "boxes", None)
    corners = np.zeros((0, 4, 2)) if boxes is None else boxes * (image.width / small.width, image.height / small.height)
    return np.asarray(corners, dtype=np.float32)


def _turned(
    corners: NDArray[np.float32], size: tuple[int, int], turn: float
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Where corners lie in the image turned anticlockwise, and that image's size."""
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    rotation = np.array([[cos, -sin], [sin, cos]])
    turned_size = np.abs(rotation) @ size
    return (corners - np.array(size) / 2) @ rotation + turned_size / 2, turned_size


def _strips(image: Image.Image, corners: NDArray[np.float32], turn: float) -> list[NDArray[np.uint8]]:
    """Each line cut out so that it stands upright after the turn."""
    _engine()
    from rapidocr.utils.process_img import get_rotate_crop_image

    pixels, strips = _pixels(image), []
    for box, upright in zip(corners, _turned(corners, image.size, turn)[0], strict=True):
        strips.append(get_rotate_crop_image(pixels, np.roll(box, -int(upright.sum(axis=1).argmin()), axis=0)))
    return strips


def _turn(image: Image.Image, corners: NDArray[np.float32]) -> float:
    """The lines' direction gives the turn up to a half circle; reading a few both ways settles that."""
    sides = np.stack([corners[:, 1] - corners[:, 0], corners[:, 3] - corners[:, 0]])
    lengths = np.linalg.norm(sides, axis=2)
    along = sides[lengths.argmax(axis=0), np.arange(len(corners))]
    angles = (np.degrees(np.arctan2(along[:, 1], along[:, 0])) + 45) % 180 - 45
    order, weights = angles.argsort(), lengths.max(axis=0) - lengths.min(axis=0)
    turn = float(angles[order][np.searchsorted(weights[order].cumsum(), weights.sum() / 2)])
    slender = lengths.max(axis=0) / np.maximum(lengths.min(axis=0), 1)
    sample = corners[np.abs(slender - 9).argsort()[:5]]

    def legibility(tried: float) -> float:
        return float(np.mean([confidence for _, confidence in _recognize(_strips(image, sample, tried))]))

    as_found = legibility(turn)
    return turn + 180 if as_found < 0.97 and legibility(turn + 180) > as_found + 0.03 else turn


def _cell(text: str, confidence: float, box: NDArray[np.float32]) -> Line:
    """The engine gives a box for a line only, so words get their share of it by their length."""
    left, right = float(box[:, 0].min()), float(box[:, 0].max())
    top, bottom = np.sort(box[:, 1]).reshape(2, 2).mean(axis=1).tolist()
    edge, step = (right, left - right) if RIGHT_TO_LEFT.match(text) else (left, right - left)
    tokens = []
    for word in re.finditer(r"\S+", text):
        first, last = sorted(edge + step * offset / len(text) for offset in word.span())
        tokens.append(Token(word[0], first, top, last, bottom, confidence))
    return Line.of(tokens)


def read(image: Image.Image, other_script: Callable[[Image.Image], tuple[str, float] | None] | None = None) -> Sheet:
    """`other_script` is offered the lines that this engine is unsure of, or finds too few letters in."""
    corners = _detect(image)
    if not len(corners):
        return Sheet([], image.width / image.height, ocr=True)
    turn = round(_turn(image, corners), 1)
    found = _recognize(strips := _strips(image, corners, turn))
    whole = "".join(text for text, _ in found)
    if ">>>>" in whole and "<<<<" not in whole:  # a machine-readable zone, upside down
        turn = (turn + 180) % 360
        found = _recognize(strips := _strips(image, corners, turn))
    doubtful = [
        index
        for index, (strip, (text, confidence)) in enumerate(zip(strips, found, strict=True))
        if (slender := strip.shape[1] / strip.shape[0]) > 2 and (confidence < 0.85 or len(text) < 0.8 * slender)
    ]
    for index in sorted(doubtful, key=lambda index: -strips[index].shape[1])[:SECOND_READINGS] if other_script else ():
        found[index] = (other_script and other_script(Image.fromarray(strips[index]).convert("L"))) or found[index]
    upright, size = _turned(corners, image.size, turn)
    cells = [
        _cell(text, confidence, box)
        for box, (text, confidence) in zip(upright / size, found, strict=True)
        if confidence >= LEAST_CONFIDENCE and text.strip()
    ]
    aspect = float(size[0] / size[1])
    return Sheet(arrange(cells, aspect), aspect, ocr=True, turn=turn)
