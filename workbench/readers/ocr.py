import os
from functools import cache
from itertools import groupby

from workbench.readers.layout import Line, Sheet, Token


@cache
def _rapid():
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "error", "EngineConfig.onnxruntime.intra_op_num_threads": 1})


def recognize(image, photo=False):
    w, h = image.size
    rows = []
    if photo:
        out = _rapid()(image.convert("RGB"))
        for box, text, score in zip(out.boxes, out.txts, out.scores) if out.txts else []:
            (l, t), (r, b) = box.min(0).tolist(), box.max(0).tolist()
            rows.append([Token(x, l / w, t / h, r / w, b / h, score) for x in text.split()])
    else:
        import pytesseract

        os.environ["OMP_THREAD_LIMIT"] = "1"
        data = [r.split("\t") for r in pytesseract.image_to_data(image.convert("L"), lang="deu").splitlines()[1:]]
        for _, group in groupby((r for r in data if len(r) > 11 and r[11].strip()), lambda r: r[2:5]):
            rows.append([Token(r[11], int(r[6]) / w, int(r[7]) / h, (int(r[6]) + int(r[8])) / w, (int(r[7]) + int(r[9])) / h, float(r[10]) / 100) for r in group])
    lines = [Line(" ".join(t.text for t in r), r[0].left, min(t.top for t in r), r[-1].right, max(t.bottom for t in r), r) for r in rows if r]
    return Sheet(lines, w / h, ocr=True)
