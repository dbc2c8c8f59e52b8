"""The mutation score of a game's tests: how many of the mutants they kill."""

import json
import os
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryFile

from rulewright.common.errors import Mistake, Place
from rulewright.common.progress import Progress, quietly
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.mutation.mutants import plant
from rulewright.model.analysis.parallel.dask import Cluster
from rulewright.model.contents.contents import Contents
from rulewright.model.contents.snapshot import Snapshot
from rulewright.model.loading.inputs import digest_of_files
from rulewright.model.results import Killer, Mutant, Mutation

# What killed each mutant, by its number, and whether any test ran the policy.
Kills = tuple[dict[int, Killer], bool]


def mutate(contents: Contents, budget: Budget, *, sample: int | None = None) -> Mutation:
    """Try every mutant, or a seeded `sample` of them."""
    count, folder = len(plant(contents).mutants), contents.folder
    numbers = sorted(Random(budget.seed).sample(range(count), min(sample or count, count)))
    tests = hash_of_tests(folder)
    has_tests = any(name.endswith(".py") for name in _test_files(Snapshot(folder)))
    killers, uses_policy = _killers(contents, numbers, budget) if numbers and has_tests else ({}, False)
    # pytest reads the tests from disk, so after an edit the score would mix two versions of them.
    if hash_of_tests(folder) != tests:
        raise Mistake("The tests changed while the mutants were tried.", "Run it again.", Place(folder))
    survivors = [(number, killers.get(number)) for number in numbers if killers.get(number) != "examples"]
    scores: Mutation = {
        "total": len(numbers),
        "killed_by_examples": len(numbers) - len(survivors),
        "killed_by_all": sum(killer is not None for killer in killers.values()),
        "of": count,
        "seed": budget.seed,
        "tests_hash": tests,
        "survivors": [],
        "numbers": survivors,
        "uses_policy": uses_policy,
    }
    return with_survivors(contents, scores)


def with_survivors(contents: Contents, scores: Mutation) -> Mutation:
    """The scores, with each surviving mutant at its current line and column."""
    mutants = plant(contents).mutants
    survivors: list[Mutant] = [{**mutants[number], "killed_by": killer} for number, killer in scores["numbers"]]
    return scores | {"survivors": sorted(survivors, key=lambda each: (each["file"], each["line"]))}


def hash_of_tests(folder: Path) -> str:
    """A digest of the tests and the files beside them, ignoring comments and layout."""
    snapshot = Snapshot(folder)
    return digest_of_files(snapshot, _test_files(snapshot))


def _test_files(snapshot: Snapshot) -> list[str]:
    names = [*snapshot.matching("conftest.py"), *snapshot.matching("tests/**/*")]
    return [name for name in names if not name.endswith(("/", ".bak", "~"))]


def _killers(contents: Contents, numbers: list[int], budget: Budget) -> Kills:
    pool, progress = budget.pool, budget.progress
    if not isinstance(pool, Cluster):
        return _run_mutants(contents, numbers, pool.size, progress)
    # One share a worker, since each share begins by running every test with no mutant.
    shares = [(contents, numbers[share :: pool.size], 1, quietly) for share in range(min(pool.size, len(numbers)))]
    killers: dict[int, Killer] = {}
    uses_policy = False
    progress("Trying mutants", 0, len(numbers))
    for found, ran_policy in pool.run(_run_mutants, shares):
        killers |= found
        uses_policy |= ran_policy
        progress("Trying mutants", len(killers), len(numbers))
    return killers, uses_policy


def _run_mutants(contents: Contents, numbers: list[int], jobs: int, progress: Progress) -> Kills:
    """Starts the runner in its own process, since it runs pytest and changes how the game's code is imported."""
    if not hasattr(os, "fork"):
        raise Mistake("Mutants are run in forked processes, which this system lacks.", "Use Linux, macOS or WSL.")
    folder, command = contents.folder, [sys.executable, "-B", "-P", "-m", f"{__package__}.runner"]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    env["PYTHONHASHSEED"] = "0"
    killers: dict[int, Killer] = {}
    uses_policy = False
    progress("Running the tests as they are", 0, len(numbers))
    with TemporaryFile() as log, TemporaryFile() as task:
        pickle.dump((contents, jobs, numbers), task)
        task.seek(0)
        with subprocess.Popen(command, stdin=task, stdout=subprocess.PIPE, stderr=log, env=env) as runner:
            for line in runner.stdout or ():
                message = json.loads(line)
                if "fails" in message:
                    cause = f"{message['fails']} fails with no fault planted."
                    raise Mistake(cause, "Mend it, or write the generated tests again.", Place(folder / "tests"))
                killers[message["mutant"]] = message["killed_by"]
                uses_policy = message["uses_policy"]
                progress("Trying mutants", len(killers), len(numbers))
        if len(killers) < len(numbers):
            log.seek(0)
            last = log.read().decode(errors="replace").strip().splitlines()[-1:]
            cause = f"pytest stopped before every mutant was tried: {''.join(last).strip('= ')}"
            raise Mistake(cause, "Check that pytest passes in this folder.", Place(folder / "tests"))
    return killers, uses_policy
