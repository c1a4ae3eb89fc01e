"""Typed fields from documents."""
