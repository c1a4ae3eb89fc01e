"""Entities, taxonomies and the ontology."""
