"""Matters, parties, versions, threads, relations and clauses."""
