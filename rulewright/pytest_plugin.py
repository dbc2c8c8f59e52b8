"""Lets one run of pytest take several games, whose test files have the same names. pytest loads it by itself."""

import sys

import pytest


def pytest_collectstart(collector: pytest.Collector) -> None:
    """pytest imports a file by its bare name, so another game's file of that name must be forgotten first."""
    file = collector.path
    if isinstance(collector, pytest.Module) and any((folder / "rules.md").is_file() for folder in file.parents):
        earlier = getattr(sys.modules.get(file.stem), "__file__", None)
        if earlier and earlier != str(file):
            del sys.modules[file.stem]
