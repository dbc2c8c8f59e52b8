"""What the toolkit's tests and the games' own share."""

import gc
import os

import pytest


@pytest.fixture(scope="session")
def full():
    """Whether long runs are made at their whole size."""
    return bool(os.environ.get("RULEWRIGHT_FULL"))


def pytest_collection_modifyitems(config, items):
    """Leaves out the tests that are marked `slow`. pyproject.toml describes the marker."""

    def is_left_out(item):
        mark = item.get_closest_marker("slow")
        if not mark or (mark.kwargs.get("in_ci") and os.environ.get("CI")):
            return False
        return not ("but" in mark.kwargs and mark.kwargs["but"] in item.callspec.id)

    if not os.environ.get("RULEWRIGHT_FULL"):
        config.hook.pytest_deselected(items=[item for item in items if is_left_out(item)])
        items[:] = [item for item in items if not is_left_out(item)]
    # So that no garbage collection walks through thousands of collected tests.
    gc.freeze()
