"""Bytes to Artifact."""
