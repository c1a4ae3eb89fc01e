"""Connectors, and the sync that they share."""
