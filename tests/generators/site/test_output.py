"""What -o may replace, and what a build leaves when it is killed or has company."""

import subprocess
import sys
from pathlib import Path

import pytest
from making import write_game

from rulewright.common.errors import Mistake
from rulewright.generators.site import vendor
from rulewright.generators.site.output import MANIFEST, replacing, write_manifest

# It stops at the first call of a method of Path whose own name matches, so that a test can kill it there.
PAUSING = """
import pathlib, sys, time
from rulewright.cli import main

method, pattern = sys.argv.pop(1), sys.argv.pop(1)
usual = getattr(pathlib.Path, method)

def pausing(path, *more):
    if path.match(pattern):
        print("paused", flush=True)
        time.sleep(600)
    return usual(path, *more)

setattr(pathlib.Path, method, pausing)
main()
"""


def tree(folder):
    paths = (path for path in folder.rglob("*") if "sitemap" not in path.name)
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in paths}


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def replace(folder, text):
    with replacing(folder, print) as new:
        new.mkdir()
        (new / "index.html").write_text(text)
        write_manifest(new)


def kill_at(method, pattern, *arguments):
    command = [sys.executable, "-c", PAUSING, method, pattern, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as build:
        try:
            assert build.stdout.readline() == "paused\n"
        finally:
            build.kill()


@pytest.fixture
def draft(tmp_path):
    (tmp_path / "draft.md").write_text("# Draft\n\nRoll and move.\n")
    return tmp_path / "draft.md"


@pytest.mark.parametrize(
    ("command", "own"),
    [
        (["build", "draft.md"], "index.html"),
        (["diagram", "tiny"], "turn.svg"),
        (["import", "draft.md"], "rules.md"),
        (["lint", "draft.md", "--format", "html"], "report.html"),
    ],
    ids=lambda each: each[0] if isinstance(each, list) else "",
)
@pytest.mark.parametrize("named", ["the folder", "the file", "a link to the folder"])
def test_no_command_overwrites_what_it_did_not_write(run, draft, tmp_path, command, own, named):
    write_game(tmp_path / "tiny", "return finish()")
    (tmp_path / "mine/empty").mkdir(parents=True)
    (tmp_path / "mine" / own).write_text("Mine")
    (tmp_path / "link").symlink_to("mine")
    before = tree(tmp_path)
    output = {"the folder": "mine", "the file": f"mine/{own}", "a link to the folder": "link"}[named]
    assert run(*command, "-o", output).status == 2
    assert tree(tmp_path) == before


def test_the_folder_that_one_works_in_is_not_replaced(run, draft, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    assert "you are working in this one" in run("build", draft, "-o", ".").err


def test_files_that_arrive_during_a_build_are_not_erased(tmp_path):
    (tmp_path / "out").mkdir()
    with pytest.raises(Mistake, match="did not write"), replacing(tmp_path / "out", print) as new:
        new.mkdir()
        (tmp_path / "out/notes.txt").write_text("Mine")
    assert tree(tmp_path) == {"out": False, "out/notes.txt": b"Mine"}


def test_a_repository_in_the_site_keeps_its_empty_folders(tmp_path):
    replace(tmp_path / "out", "First")
    (tmp_path / "out/.git/refs").mkdir(parents=True)
    replace(tmp_path / "out", "Second")
    assert ((tmp_path / "out/.git/refs").is_dir(), (tmp_path / "out/index.html").read_text()) == (True, "Second")


@pytest.mark.parametrize(("manifest", "said"), [("{", "damaged"), ('{"format": 2, "files": []}', "later Rulewright")])
def test_a_site_whose_files_cannot_be_told_from_others_is_left_alone(tmp_path, manifest, said):
    replace(tmp_path / "out", "First")
    (tmp_path / "out" / MANIFEST).write_text(manifest)
    with pytest.raises(Mistake, match=said):
        replace(tmp_path / "out", "Second")
    assert (tmp_path / "out/index.html").read_text() == "First"


@pytest.mark.slow
def test_a_killed_build_leaves_the_last_site_and_the_next_clears_up(run, draft, tmp_path):
    assert run("build", draft, "-o", "out").status == 0
    (tmp_path / "out/CNAME").write_text("Mine")
    before = tree(tmp_path / "out")
    draft.write_text("# Draft\n\nSpin and move.\n")
    kill_at("write_bytes", ".service-worker.js.*", "build", draft, "-o", "out")
    assert tree(tmp_path / "out") == before
    # Between the two renames the last site is whole too, under another name, and even a failed build brings it back.
    kill_at("rename", "*-new", "build", draft, "-o", "out")
    assert tree(tmp_path / ".out.rulewright-old") == before
    assert run("build", "no-such-game", "-o", "out").status == 2
    assert (tree(tmp_path / "out"), names(tmp_path)) == (before, ["draft.md", "out"])


@pytest.mark.slow
def test_a_build_killed_while_it_fills_the_cache_leaves_no_half_file(run, draft, tmp_path, monkeypatch):
    if (shim := vendor.search_shim()) is None:
        pytest.skip("There is no npm to fill the cache.")
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    kill_at("replace", ".index.js.*", "build", draft, "-o", "out")
    assert list(Path("cache").rglob("index.js")) == []
    assert vendor.search_shim() == shim


@pytest.mark.slow
def test_two_builds_at_once_take_turns(draft, tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    (tmp_path / "other.md").write_text("# Other\n\nSpin and move.\n")
    replace(tmp_path / "out", "First")
    (tmp_path / "out/CNAME").write_text("Mine")
    command = [sys.executable, "-m", "rulewright", "build", "-o", "out"]
    # Both are made to wait here, so that they are sure to contend.
    with replacing(tmp_path / "out", print) as new:
        builds = [
            subprocess.Popen([*command, name], cwd=tmp_path, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
            for name in ("draft.md", "other.md")
        ]
        waited = [b"Waiting for another build" in each.stderr.readline() for each in builds]
        new.mkdir()
        write_manifest(new)
    said = [each.communicate()[1] for each in builds]
    assert (waited, [each.returncode for each in builds]) == ([True, True], [0, 0]), said
    site = names(tmp_path / "out")
    assert ("CNAME" in site, "draft" in site) == (True, "other" not in site)
    assert [name for name in names(tmp_path) if name.startswith(".")] == []
