"""Why clauses changed, with no client recognisable."""
