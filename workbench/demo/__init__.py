"""A small fictional firm."""
