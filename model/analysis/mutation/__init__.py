"""Scores a game's tests: plants small faults in its rule code, one at a time, and counts those that a test catches."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryFile

from rulewright.model.analysis.cluster import Cluster
from rulewright.model.analysis.explore import Progress, quietly
from rulewright.model.analysis.mutation.planting import plant
from rulewright.model.analysis.results import Killer, Mutant, Mutation
from rulewright.model.contents import Contents
from rulewright.rulebook.files import read_text
from rulewright.rulebook.mistakes import Mistake, Place


def mutate(
    contents: Contents, *, sample: int | None = None, seed: int = 0, jobs: int = 1, progress: Progress = quietly
) -> Mutation:
    """Try every mutant, or a seeded `sample` of them."""
    mutants = plant(contents).mutants
    numbers = sorted(Random(seed).sample(range(len(mutants)), min(sample or len(mutants), len(mutants))))
    killers = _killers(contents.folder, numbers, jobs, progress) if numbers and _test_files(contents.folder) else {}
    tried: list[Mutant] = [{**mutants[number], "killed_by": killers.get(number)} for number in numbers]
    survivors = [each for each in tried if each["killed_by"] != "examples"]
    return {
        "total": len(tried),
        "killed_by_examples": len(tried) - len(survivors),
        "killed_by_all": sum(each["killed_by"] is not None for each in tried),
        "of": len(mutants),
        "seed": seed,
        "tests_hash": hash_of_tests(contents.folder),
        "survivors": sorted(survivors, key=lambda each: (each["file"], each["line"])),
    }


def hash_of_tests(folder: Path) -> str:
    return hashlib.sha256(json.dumps([read_text(file) for file in _test_files(folder)]).encode()).hexdigest()[:16]


def _test_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("tests/**/[!.]*.py"))


def _killers(folder: Path, numbers: list[int], jobs: int, progress: Progress) -> dict[int, Killer]:
    if not isinstance(jobs, Cluster):
        return _trials(folder, numbers, jobs, progress)
    # One share a worker, since each share begins by running every test with no mutant.
    shares = [(folder, numbers[share::jobs], 1, quietly) for share in range(min(jobs, len(numbers)))]
    killers: dict[int, Killer] = {}
    progress("Trying mutants", 0, len(numbers))
    for found in jobs.run(_trials, shares):
        killers |= found
        progress("Trying mutants", len(killers), len(numbers))
    return killers


def _trials(folder: Path, numbers: list[int], jobs: int, progress: Progress) -> dict[int, Killer]:
    """In a process of its own, since it runs pytest and changes how the game's code is imported."""
    if not hasattr(os, "fork"):
        raise Mistake("Mutants are run in forked processes, which this system lacks.", "Use Linux, macOS or WSL.")
    command = [sys.executable, "-B", "-P", "-m", f"{__name__}.trials", str(folder), str(jobs), *map(str, numbers)]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    env["PYTHONHASHSEED"] = "0"
    killers: dict[int, Killer] = {}
    progress("Running the tests as they are", 0, len(numbers))
    with TemporaryFile() as log:
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log, env=env) as trials:
            for line in trials.stdout or ():
                told = json.loads(line)
                if "fails" in told:
                    cause = f"{told['fails']} fails with no fault planted."
                    raise Mistake(cause, "Mend it, or write the generated tests again.", Place(folder / "tests"))
                killers[told["mutant"]] = told["killed_by"]
                progress("Trying mutants", len(killers), len(numbers))
        if len(killers) < len(numbers):
            log.seek(0)
            last = log.read().decode(errors="replace").strip().splitlines()[-1:]
            cause = f"pytest stopped before every mutant was tried: {''.join(last).strip('= ')}"
            raise Mistake(cause, "Check that pytest passes in this folder.", Place(folder / "tests"))
    return killers
