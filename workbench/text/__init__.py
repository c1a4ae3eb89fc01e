"""Dates, amounts, names and languages as legal text writes them."""
