"""Principals, roles, grants and the audit ledger."""
