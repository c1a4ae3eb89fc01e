"""Classes, field finders, the machine-readable zone and the structure score."""

from workbench.extraction.definitions import ClassDefinition, load_classes
from workbench.extraction.extractor import extract, extract_artifact
from workbench.extraction.finding import Period
from workbench.extraction.result import Check, Evidence, ExtractedField, Extraction

__all__ = [
    "Check",
    "ClassDefinition",
    "Evidence",
    "ExtractedField",
    "Extraction",
    "Period",
    "extract",
    "extract_artifact",
    "load_classes",
]
