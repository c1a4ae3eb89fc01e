"""Measures the readers' speed against peers, their OCR against plain pytesseract, and their growth with size.

    python benchmarks/reading.py speed FOLDER [FOLDER ...] [--peers PYTHON] [--sample 10]
    python benchmarks/reading.py ocr FOLDER [--pages 6] [--language eng]
    python benchmarks/reading.py growth

Times are CPU seconds, child processes included, on one core where the system allows to choose it. `--peers` is a
Python that has kreuzberg and markitdown[pdf,docx] installed.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path


def cpu() -> float:
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def tool(name: str) -> Callable[[str], str]:
    if name == "kreuzberg":
        from kreuzberg import ExtractionConfig, extract_file_sync

        config = ExtractionConfig(use_cache=False)
        return lambda path: str(extract_file_sync(path, config=config).content)
    if name == "markitdown":
        from markitdown import MarkItDown

        converter = MarkItDown()
        return lambda path: str(converter.convert(path).text_content)
    from workbench.readers import read

    return lambda path: read(path).text


def time_files(name: str, paths: list[str], rounds: int) -> dict[str, float]:
    """Each file's best time. One file of each kind is read beforehand, so that imports do not count."""
    read = tool(name)
    for path in {Path(path).suffix: path for path in paths}.values():
        read(path)
    times = dict.fromkeys(paths, float("inf"))
    for path in paths * rounds:
        start = cpu()
        read(path)
        times[path] = min(times[path], cpu() - start)
    return times


def speed(folders: list[Path], peers: str, sample: int) -> None:
    paths = sorted(str(p) for folder in folders for p in folder.rglob("*") if p.suffix.lower() in (".pdf", ".docx"))
    from workbench.readers import read

    scanned = {path for path in paths if any(page.ocr for page in read(path).pages)}  # the peers skip such pages
    ours = time_files("workbench", paths, 2)
    for name, chosen, rounds in (("kreuzberg", paths, 2), ("markitdown", paths[::sample], 1)):
        job = json.dumps([name, chosen, rounds])
        run = subprocess.run([peers, __file__, "peer"], input=job, stdout=subprocess.PIPE, text=True, check=True)
        theirs = json.loads(run.stdout.splitlines()[-1])
        groups = {
            kind: [p for p in chosen if p.lower().endswith(kind) and p not in scanned] for kind in (".pdf", ".docx")
        }
        groups |= {"both": groups[".pdf"] + groups[".docx"], "with OCR": chosen}
        for kind, files in groups.items():
            if files:
                we, they = sum(map(ours.__getitem__, files)), sum(map(theirs.__getitem__, files))
                print(f"{len(files):3} {kind:8} workbench {we:.2f} s, {name} {they:.2f} s: {they / we:.2f}x")


def ocr(folder: Path, pages: int, language: str) -> None:
    """Prints pages of digital PDFs as slanted, blurred, noisy scans, whose true words are the PDF's own."""
    import numpy as np
    import pypdfium2
    import pytesseract
    from PIL import Image, ImageFilter
    from rapidfuzz.distance import Levenshtein

    from workbench.readers import read_bytes

    os.environ["OMP_THREAD_LIMIT"] = "1"
    random, truth, scans = np.random.default_rng(0), [], []
    for path in sorted(folder.rglob("*.[pP][dD][fF]"), reverse=True):
        document = pypdfium2.PdfDocument(path)
        page = document[len(document) // 2]
        if len(scans) < pages and len(words := page.get_textpage().get_text_range().split()) > 200:
            scan = page.render(scale=200 / 72).to_pil().convert("L")
            scan = scan.rotate(random.uniform(-2, 2), Image.Resampling.BICUBIC, fillcolor=255)
            noisy = np.asarray(scan.filter(ImageFilter.GaussianBlur(0.7))) + random.normal(0, 8, scan.size[::-1])
            scans.append(Image.fromarray(noisy.clip(0, 255).astype("uint8")))
            truth.append(words)
    scans[0].save(file := io.BytesIO(), "PDF", save_all=True, append_images=scans[1:], resolution=200)

    def plain() -> list[str]:
        pictures = (page.render(scale=200 / 72).to_pil() for page in pypdfium2.PdfDocument(file.getvalue()))
        return [pytesseract.image_to_string(picture, lang=language) for picture in pictures]

    def ours() -> list[str]:
        artifact = read_bytes(file.getvalue(), "scan.pdf")
        return [artifact.text[page.start : page.end] for page in artifact.pages]

    for name, read in (("pytesseract", plain), ("workbench", ours)):
        start, texts = cpu(), read()
        seconds = (cpu() - start) / len(scans)
        wrong = sum(Levenshtein.distance(text.split(), words) for text, words in zip(texts, truth, strict=True))
        print(f"{name:12} {seconds:.2f} s a page, {wrong} of {sum(map(len, truth))} words wrong, {len(scans)} pages")


def growth() -> None:
    sys.path.insert(0, str(Path(__file__).parents[1]))
    from tests import make
    from workbench.readers import read_bytes

    clause = "The Supplier shall deliver the goods in good time and bear the risk until they arrive. " * 3

    def redline(size: int) -> bytes:
        change = (make.deleted("ten"), make.inserted("twenty"))
        return make.docx(*(make.para(make.commented(clause, "Why?"), *change, number=n % 3) for n in range(size)))

    inputs: list[tuple[str, str, int, Callable[[int], bytes]]] = [
        ("a.pdf", "pages", 200, lambda size: make.pdf(*[f"1.1 {clause}\n" * 9] * size, header="Agreement")),
        ("a.docx", "changed clauses", 1000, redline),
        ("a.csv", "rows", 10_000, lambda size: b"007;Adler;1.200,50\n" * size),
        ("a.eml", "lines", 2000, lambda size: make.eml("Draft", "Please see the draft.\n\n" * size)),
    ]
    for name, unit, usual, build in inputs:
        read_bytes(build(1), name)
        for size in (usual, usual * 10):
            data = build(size)
            start = cpu()
            read_bytes(data, name)
            seconds = cpu() - start
            tracemalloc.start()
            read_bytes(data, name)
            peak = tracemalloc.get_traced_memory()[1] / 2**20
            tracemalloc.stop()
            print(f"{name:7} {size:7,} {unit:16} {seconds:.2f} s, {peak:.0f} MB of Python heap")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["speed", "ocr", "growth", "peer"])
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--peers", default=sys.executable)
    parser.add_argument("--sample", type=int, default=10, help="markitdown reads one file in so many")
    parser.add_argument("--pages", type=int, default=6)
    parser.add_argument("--language", default="eng", help="told to pytesseract only")
    options = parser.parse_args()
    if options.measure in ("speed", "ocr") and not options.folders:
        parser.error("name a data folder")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    if options.measure == "peer":
        print(json.dumps(time_files(*json.load(sys.stdin))))
    elif options.measure == "speed":
        speed(options.folders, options.peers, options.sample)
    elif options.measure == "ocr":
        ocr(options.folders[0], options.pages, options.language)
    else:
        growth()


if __name__ == "__main__":
    main()
