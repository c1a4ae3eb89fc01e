"""Passages, the Qdrant index and ranking."""
