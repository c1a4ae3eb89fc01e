"""The script that Streamlit runs."""

from importlib import import_module

import_module("workbench.dashboards.app").show()
