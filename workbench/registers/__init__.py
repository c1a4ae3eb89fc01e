"""Registers that extractions fill."""
