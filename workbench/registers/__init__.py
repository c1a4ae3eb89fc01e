"""Registers, dynamic columns, locks, extraction jobs and the CSP bridge."""
