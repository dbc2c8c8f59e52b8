import io
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import manual
import pytest
from hypothesis import settings
from making import build, write_game

import rulewright
from rulewright.cli import main
from rulewright.model.loading.folder import SHIPPED

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# A test that patches the toolkit, or compares two builds, must not meet what another build left.
os.environ["RULEWRIGHT_NO_CACHE"] = "1"


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The site of every shipped game. RULEWRIGHT_SITE can name one that has just been built."""
    if built := os.environ.get("RULEWRIGHT_SITE"):
        return Path(built).resolve()
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base
    # Parallel workers share one build. SQLite is the standard library's only portable file lock.
    with closing(sqlite3.connect(shared / "site.lock", timeout=600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        return shared / "site" if (shared / "site").exists() else build(shared / "site")


@pytest.fixture
def tiny(tmp_path):
    """Writes a tiny game, in tmp_path/tiny, and loads it."""

    def load(start, more="", players=2, **files):
        return rulewright.load(write_game(tmp_path / "tiny", start, more, **files), players=players)

    return load


@pytest.fixture
def recipe(tmp_path):
    """Writes a game of the manual's, with each `old` of its code replaced by the `new` after it."""

    def changed(name, *edits):
        for example in manual.examples("modelling.md"):
            if isinstance(example, manual.File) and example.path.startswith(f"{name}/"):
                manual.write(example, tmp_path)
        code = (tmp_path / name / "game.py").read_text("utf-8")
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in code
            code = code.replace(old, new, 1)
        (tmp_path / name / "game.py").write_text(code, "utf-8")
        return tmp_path / name

    return changed


@pytest.fixture
def beanstalk(tmp_path):
    """A copy of Beanstalk's folder to spoil."""
    return shutil.copytree(SHIPPED / "beanstalk", tmp_path / "beanstalk", ignore=shutil.ignore_patterns("tests"))


@pytest.fixture
def time_for_notes(monkeypatch):
    """So that what a symbolic search finds does not hang on the clock."""
    monkeypatch.setattr("rulewright.model.analysis.symbolic.proof.NOTES_SECONDS", 600)


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs the command line in tmp_path. A traceback would fail the test."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["rulewright", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        with pytest.raises(SystemExit) as stop:
            main()
        return Ran(int(stop.value.code or 0), *capsys.readouterr())

    return run


@pytest.fixture
def only_full(full):
    """For a long run that has no smaller size."""
    if not full:
        pytest.skip("Only in `make full`.")
