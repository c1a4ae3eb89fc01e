"""Holdout benchmarks from finished work."""
