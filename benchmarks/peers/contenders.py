"""How each contender is given its work, and how its answer is read."""

import json
import re
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.measuring import Measured, measure

PAN_FLAGS = ("-O2", "-DSAFETY", "-DNOREDUCE", "-DNOFAIR", "-DNOBOUNDCHECK", "-DMEMLIM=8192")


class Absent(Exception):
    """A peer that is not installed, and how to get it."""


class Failed(Exception):
    """A contender gave no answer that can be compared."""


class Result(NamedTuple):
    # States, or games.
    count: int
    seconds: float
    peak_bytes: int
    note: str = ""


def rulewright(game: str, overrides: dict[str, Any], engine: str) -> Result:
    ran, found = _verify(game, overrides, "--engine", engine, *(["--states", 10**8] if engine == "explicit" else []))
    if not found["complete"]:
        raise Failed("The search did not finish.")
    return Result(found["states"], ran.cpu, ran.peak_bytes)


def sampling(game: str, games: int, jobs: int) -> Result:
    ran, found = _verify(game, {}, "--engine", "sampled", "--games", games, "--jobs", jobs)
    return Result(found["states"], ran.wall, ran.peak_bytes)


def spin(model: str, hash_bits: int, depth: int) -> Result:
    """The time is that of the search alone."""
    if not (shutil.which("spin") and shutil.which("gcc")):
        raise Absent("apt-get install spin gcc")
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "model.pml").write_text(model)
        steps = [("spin", "-a", "model.pml"), ("gcc", *PAN_FLAGS, "-o", "pan", "pan.c")]
        compiling = sum(_ran(*step, folder=folder).cpu for step in steps)
        ran = _ran(folder / "pan", "-n", f"-w{hash_bits}", f"-m{depth}", folder=folder)
    if "errors: 0" not in ran.out or re.search("too small|not completed", ran.out):
        raise Failed(ran.out.strip().splitlines()[0])
    [states] = re.findall(r"(\d+) states, stored", ran.out)
    return Result(int(states), ran.cpu, ran.peak_bytes, f"and {compiling:.1f} s to compile")


def storm(model: str, engine: str) -> Result:
    _need("stormpy", "stormpy")
    with TemporaryDirectory() as folder:
        (file := Path(folder, "model.nm")).write_text(model)
        return _script("with_storm", file, engine)


def open_spiel(*work: object) -> Result:
    _need("pyspiel", "open_spiel")
    return _script("with_open_spiel", *work)


def random_games(games: int) -> Result:
    return _script("with_play_out", games)


def _need(module: str, package: str) -> None:
    if not find_spec(module):
        raise Absent(f".venv/bin/pip install {package}")


def _script(name: str, *arguments: object) -> Result:
    """A script that times its own loop tells the seconds. Otherwise they are those of its whole process."""
    ran = _ran(sys.executable, "-P", Path(__file__).with_name(f"{name}.py"), *arguments)
    told = json.loads(ran.out.splitlines()[-1])
    return Result(told["count"], told.get("seconds", ran.cpu), ran.peak_bytes, told.get("note", ""))


def _verify(game: str, overrides: dict[str, Any], *flags: object) -> tuple[Measured, dict[str, Any]]:
    settings = [f"--set={name}={json.dumps(value)}" for name, value in overrides.items()]
    # Status 1 is a verdict on the game, and the search was made all the same.
    ran = _ran(sys.executable, "-m", "rulewright", "verify", game, *settings, *flags, "--format=json", fine=(0, 1))
    return ran, json.loads(ran.out)


def _ran(*command: object, folder: Path | None = None, fine: tuple[int, ...] = (0,)) -> Measured:
    ran = measure(*command, folder=folder)
    if ran.status not in fine or "Traceback" in ran.err:
        raise Failed("".join((ran.err or ran.out).strip().splitlines()[-1:]) or f"It ended with status {ran.status}.")
    return ran
