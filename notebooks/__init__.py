"""Worked notebooks."""
