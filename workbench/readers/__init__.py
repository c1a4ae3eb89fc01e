"""Bytes to Artifact. The format is chosen by content, and its reader is imported when it is first needed."""

from workbench.readers.formats import page_count, read, read_bytes, sniff
from workbench.readers.locate import boxes, page_image

__all__ = ["boxes", "page_count", "page_image", "read", "read_bytes", "sniff"]
