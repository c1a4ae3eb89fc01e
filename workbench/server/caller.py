"""Who is behind a request."""

import os
from collections.abc import Mapping
from functools import cache

import workbench
from workbench.workspace.core import Workspace


@cache
def dashboard_owner() -> Workspace:
    return workbench.open(os.environ["WORKBENCH_WORKSPACE"], via="dashboard")


def dashboard_workspace(headers: Mapping[str, str]) -> Workspace:
    return dashboard_owner()
