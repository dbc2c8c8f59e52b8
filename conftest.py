"""What the toolkit's tests and the games' own share."""

import os

import pytest


@pytest.fixture(scope="session")
def full():
    """Whether long runs are made at their whole size."""
    return bool(os.environ.get("RULEWRIGHT_FULL"))
