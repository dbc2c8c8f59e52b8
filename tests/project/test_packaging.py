"""The package as somebody else gets it."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from functools import partial
from pathlib import Path

import pytest
from making import CITES_BOTH, ROOT, write_game

INSIDE = ("games", "generators", "model", "rulebook", "site")


def not_source(folder, names):
    built = ["build"] if Path(folder) == ROOT else []
    return shutil.ignore_patterns(".*", "__pycache__", "node_modules", *built)(folder, names)


def call(folder, *command, env=None):
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return shutil.copytree(ROOT, tmp_path_factory.mktemp("packaging") / "checkout", symlinks=True, ignore=not_source)


@pytest.fixture(scope="module")
def wheel(checkout):
    """It is built from the source archive, so that both are shown to be whole."""
    call(checkout.parent, sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", checkout)
    return next(checkout.parent.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def git_url(checkout):
    author = ("-c", "user.name=Rulewright", "-c", "user.email=", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], [*author, "commit", "--message", "Everything"]):
        call(checkout, "git", *command)
    return f"git+{checkout.as_uri()}"


@pytest.fixture(scope="module")
def programs(full, tmp_path_factory):
    """Those of a new environment. The two installs share it, so that the dependencies are fetched once."""
    if not (full or os.environ.get("CI")):
        pytest.skip("It fetches every dependency, so only CI and `make full` run it.")
    folder = tmp_path_factory.mktemp("environment")
    call(folder, sys.executable, "-m", "venv", "--without-pip", ".")
    return folder / "bin"


def install(programs, source):
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--python", programs / "python")
    if (programs / "rulewright").exists():
        call(programs, *pip, "uninstall", "--yes", "rulewright")
    call(programs, *pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", source)


def call_clean(programs, folder, program, *arguments):
    return call(folder, programs / program, *arguments, env={"PATH": str(programs), "HOME": str(programs.parent)})


def test_the_wheel_holds_every_file_and_one_package(checkout, wheel):
    def files(folder):
        return {path.relative_to(checkout).as_posix() for path in (checkout / folder).rglob("*") if path.is_file()}

    expected = files("rulewright") | {f"rulewright/{name}" for folder in INSIDE for name in files(folder)}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


@pytest.mark.full
def test_a_new_game_works_from_the_wheel_in_a_clean_environment_with_no_dot(programs, wheel, tmp_path):
    install(programs, wheel)
    clean = partial(call_clean, programs, tmp_path)
    assert clean("python", "-c", "import rulewright.model as m; print(m.__file__)").startswith(str(programs.parent))
    said = {name: clean("rulewright", name, "mine") for name in ("new", "build", "verify", "audit", "tests", "lint")}
    assert "proved    can-always-end" in said["verify"]
    assert "By this reading:" in said["audit"]
    assert " 0 open" in said["tests"]
    assert "No problems and no hints" in said["lint"]
    site = tmp_path / "build/site/mine"
    assert {path.stem for path in site.glob("*.html")} >= {"index", "lesson-first-game", "play", "rules", "audit"}
    assert 'href="rules.html#gather"' in (site / "turn.svg").read_text("utf-8")
    tested = call_clean(programs, tmp_path / "mine", "pytest")
    assert "test_examples.py" in tested and "test_generated_rules.py" in tested


@pytest.mark.full
def test_a_git_url_installs_just_what_the_wheel_does(programs, git_url, wheel, tmp_path):
    install(programs, git_url)
    [packages] = programs.parent.glob("lib/python*/site-packages")
    paths = (path for path in packages.glob("rulewright*/**/*") if path.is_file() and path.suffix != ".pyc")
    installed = {path.relative_to(packages).as_posix(): path.read_bytes() for path in paths}
    with zipfile.ZipFile(wheel) as archive:
        built = {name: archive.read(name) for name in archive.namelist()}
    # The rest of the .dist-info folder says who built and installed it.
    compared = (name for name in installed | built if re.search(r"^rulewright/|/(METADATA|entry_points.txt)$", name))
    assert [name for name in compared if installed.get(name) != built.get(name)] == []
    call_clean(programs, tmp_path, "rulewright", "new", "mine")
    assert "proved    can-always-end" in call_clean(programs, tmp_path, "rulewright", "verify", "mine")


def test_a_checkout_without_symlinks_still_imports(tmp_path):
    for folder in ("rulewright", "model", "rulebook"):
        shutil.copytree(ROOT / folder, tmp_path / folder, symlinks=True)
    for link in [path for path in (tmp_path / "rulewright").iterdir() if path.is_symlink()]:
        target = str(link.readlink())
        link.unlink()
        link.write_text(target)
    code = "import rulewright.model.authoring.board as board; print(board.__file__)"
    found = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert Path(found.strip()) == tmp_path / "model/authoring/board.py"


def test_one_run_of_pytest_takes_two_games(tmp_path):
    for name in ("one", "two"):
        (write_game(tmp_path / name, CITES_BOTH) / "tests").mkdir()
        (tmp_path / name / "tests/test_examples.py").write_text(f"def test_{name}():\n    pass", "utf-8")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    [plugin] = project["entry-points"]["pytest11"].values()
    command = [sys.executable, "-m", "pytest", "-v", "--disable-plugin-autoload", "-p", plugin, "one", "two"]
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "::test_one PASSED" in out and "::test_two PASSED" in out
