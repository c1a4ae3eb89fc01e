"""Commands that say how this installation is set up."""

import importlib
import importlib.util
import pkgutil
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import typer

import workbench
from workbench.cli.common import Folder, Json, located, print_json, print_table

app = typer.Typer()
LITTLE_SPACE = 2**30
INSTALL = {
    "tesseract": {
        "win32": "winget install UB-Mannheim.TesseractOCR (tick German and Arabic)",
        "darwin": "brew install tesseract tesseract-lang",
        "linux": "apt install tesseract-ocr tesseract-ocr-deu tesseract-ocr-ara",
    },
    "libreoffice": {
        "win32": "winget install TheDocumentFoundation.LibreOffice",
        "darwin": "brew install --cask libreoffice",
        "linux": "apt install libreoffice-writer libreoffice-calc libreoffice-impress",
    },
}


class Finding(NamedTuple):
    part: str
    present: bool
    without_it: str
    remedy: str


@app.command(rich_help_panel="Administration")
def doctor(workspace: Folder = None, json: Json = False) -> None:
    """Say what is missing, and how to get it. All of it is optional."""
    findings = list(_findings(located(workspace)))
    if json:
        print_json([finding._asdict() for finding in findings])
    else:
        rows = ((f.part, "ok", "", "") if f.present else (f.part, "missing", f.without_it, f.remedy) for f in findings)
        print_table(("Part", "State", "Without it", "To get it"), rows)


@app.command(rich_help_panel="Administration")
def settings(workspace: Folder = None, json: Json = False) -> None:
    """List every setting of workbench.toml, with its present value."""
    from workbench.settings import Section, Settings

    for module in pkgutil.walk_packages(workbench.__path__, "workbench."):
        if "(Section):" in Path(importlib.util.find_spec(module.name).origin).read_text("utf-8"):  # type: ignore[union-attr,arg-type]
            importlib.import_module(module.name)
    current = Settings(located(workspace))
    rows = [
        (f"{section.section}.{name}", value, section.model_fields[name].description)
        for section in sorted(Section.__subclasses__(), key=lambda section: section.section)
        for name, value in current[section]
    ]
    if json:
        print_json({name: value for name, value, _ in rows})
    else:
        print_table(("Setting", "Value", "Meaning"), rows)


def _findings(folder: Path) -> Iterator[Finding]:
    from workbench.inference.embeddings import EmbeddingSettings, at_hand
    from workbench.inference.model import ModelSettings
    from workbench.readers import libreoffice, ocr_tesseract
    from workbench.settings import Settings

    current = Settings(folder)
    tesseract, office = (how.get(sys.platform, how["linux"]) for how in INSTALL.values())
    packs = ocr_tesseract.languages()
    yield Finding("Tesseract", bool(packs), "Scans are read by the slower built-in OCR", tesseract)
    for pack, language in (("deu", "German"), ("ara", "Arabic")):
        yield Finding(f"Tesseract: {language}", pack in packs, f"{language} scans are read less well", tesseract)
    yield Finding("LibreOffice", bool(libreoffice.program()), "Old Office formats wait until it is there", office)
    embedding = current[EmbeddingSettings]
    fetch = "It is downloaded by the next ingest; or name a folder under [embedding] model"
    yield Finding("Embedding model", embedding.on and at_hand(embedding), "Search goes by keywords alone", fetch)
    named = bool(current[ModelSettings].name)
    yield Finding("Language model", named, "Local rules do all the work", "Set name under [model] in workbench.toml")
    for module, part, extra, loss in (
        ("pillow_heif", "HEIC photos", "heic", "They wait until it is there"),
        ("distributed", "Dask", "dask", "All work runs on this machine"),
    ):
        yield Finding(part, bool(importlib.util.find_spec(module)), loss, f'In the checkout: pip install ".[{extra}]"')
    free = shutil.disk_usage(next(path for path in (folder, *folder.resolve().parents) if path.exists())).free
    yield Finding("Disk space", free > LITTLE_SPACE, "An ingest stops when the disk is full", "Free some, or use -w")
