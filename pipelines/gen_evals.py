"""Proposes benchmark tasks from each matter's finished work."""

from workbench.runner.contract import Stage

from .screen import SCREEN

STAGE = Stage("gen_evals", (SCREEN,), after=("extract_metadata",))
