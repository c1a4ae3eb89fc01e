"""Bytes to Artifact. The format is chosen by content, and its reader is imported when it is first needed."""

from workbench.readers.formats import read, read_bytes

__all__ = ["read", "read_bytes"]
