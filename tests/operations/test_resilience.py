"""The short form of benchmarks/resilience.py."""

import pytest

resilience = pytest.importorskip("benchmarks.resilience", reason="needs POSIX signals and limits")


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    return resilience.Trials(resilience.one_matter(), tmp_path_factory.mktemp("trials"), seed=7)


@pytest.mark.parametrize("fault", ["kill", "full_disk", "deleted_index"])
def test_next_run_ends_as_an_undisturbed_one(trials, fault):
    assert getattr(trials, fault)() == {}
