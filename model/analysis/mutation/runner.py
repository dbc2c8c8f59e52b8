"""The process that tries mutants. It runs a game's tests once as they are, and then forks for each mutant.

It reads a pickle of the game's contents, the number of jobs and the mutants' numbers.
It prints a line of JSON for each. Whatever pytest and the tests print goes to standard error.
"""

import ast
import copy
import gc
import json
import os
import pickle
import sys
from contextlib import nullcontext
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, NoReturn, TextIO
from unittest.mock import patch

import pytest

from rulewright.model.analysis.mutation.mutants import plant
from rulewright.model.analysis.mutation.probes import NAME, Probes
from rulewright.model.analysis.mutation.screening import Screen
from rulewright.model.contents.contents import Contents
from rulewright.model.loading.folder import PINNED
from rulewright.model.loading.loader import Rewrite, rewriting
from rulewright.model.results import GENERATED, Killer
from rulewright.model.runtime import play

# A child's exit status. Any other means that it crashed.
KILLERS: dict[int, Killer] = {70: None, 71: "examples", 72: "generated"}
SURVIVED, BY_EXAMPLES, BY_GENERATED = KILLERS
# A test has run away when it takes this many times the steps that it took with no mutant, and this many more.
RUNAWAY_TIMES, RUNAWAY_MORE = 10, 5_000


class Baseline(NamedTuple):
    """How a test went with no mutant."""

    item: pytest.Item
    generated: bool
    steps: int
    # The mutants that may change what it sees, and for a generated test those that may only through certain phases.
    felt: set[int]
    felt_in: dict[int, list[int]]


class Trials:
    """A pytest plugin, which takes over once the tests are collected."""

    def __init__(self, mutants: list[int], jobs: int, out: TextIO) -> None:
        self.mutants, self.jobs, self.out = mutants, jobs, out
        self.probes = Probes(self._fail)
        # A cache in the game's code would hide from a test what an earlier one had put there.
        self.caches: list[Any] = []
        self._screen = Screen(self.probes, lambda: sum(each.cache_info().misses for each in self.caches))
        self._test: pytest.Item | None = None

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            return True
        baselines = sorted(map(self._baseline, session.items), key=lambda each: (each.generated, each.steps))
        # Otherwise each child's collector would touch, and so copy, every page of the parent.
        gc.freeze()
        running: dict[int, int] = {}
        for mutant in self.mutants:
            if len(running) == self.jobs:
                self._reap(running)
            running[os.fork() or self._try(mutant, baselines)] = mutant
        while running:
            self._reap(running)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        """Stop before pytest words the failure, which takes longer than most tests."""
        excused = (pytest.skip.Exception, pytest.xfail.Exception)
        if call.excinfo and not call.excinfo.errisinstance(excused) and not item.get_closest_marker("xfail"):
            self._fail()

    def _baseline(self, item: pytest.Item) -> Baseline:
        self.probes.felt = set()
        self._screen.felt_in.clear()
        with patch.object(play, "run_from", self._screen.run_from) if _is_generated(item) else nullcontext():
            self._run(item)
        felt_in = {mutant: list(phases) for mutant, phases in self._screen.felt_in.items()}
        return Baseline(item, _is_generated(item), self.probes.steps, self.probes.felt, felt_in)

    def _try(self, mutant: int, baselines: list[Baseline]) -> NoReturn:
        self.probes.active, self.probes.felt = mutant, set()
        for test in baselines:
            self._test, self.probes.most_steps = test.item, RUNAWAY_TIMES * test.steps + RUNAWAY_MORE
            if mutant in test.felt or (mutant in test.felt_in and self._screen.changes_any(test.felt_in[mutant])):
                self._run(test.item)
        os._exit(SURVIVED)

    def _run(self, item: pytest.Item) -> None:
        for cached in self.caches:
            cached.cache_clear()
        self._test, self.probes.steps = item, 0
        # With no next item every fixture is torn down, so that each test stands alone.
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)

    def _fail(self) -> NoReturn:
        assert self._test
        if self.probes.active is None:
            self._tell({"fails": self._test.nodeid})
            os._exit(1)
        os._exit(BY_GENERATED if _is_generated(self._test) else BY_EXAMPLES)

    def _reap(self, running: dict[int, int]) -> None:
        child, status = os.wait()
        if child in running:
            mutant, code = running.pop(child), os.waitstatus_to_exitcode(status)
            if code not in KILLERS:
                pytest.exit(f"a mutant's process ended with status {code}")
            self._tell({"mutant": mutant, "killed_by": KILLERS[code], "uses_policy": self.probes.policy_ran})

    def _tell(self, news: dict[str, Any]) -> None:
        print(json.dumps(news), file=self.out, flush=True)


def _is_generated(item: pytest.Item) -> bool:
    return item.path.name.startswith(GENERATED)


def _watched(policy: ast.Module, probes: Probes) -> ast.Module:
    """The policy, made to tell the probes when it runs. If `decide` is no plain function, it is taken to."""
    policy = copy.deepcopy(policy)
    functions = [node for node in ast.walk(policy) if isinstance(node, ast.FunctionDef)]
    probes.policy_ran |= not any(each.name == "decide" and each in policy.body for each in functions)
    for function in functions:
        note = ast.parse(f"{NAME}.note_policy()").body[0]
        function.body.insert(0, ast.increment_lineno(note, function.lineno - 1))
    return policy


def main(contents: Contents, jobs: int, mutants: list[int]) -> int:
    out = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    trials = Trials(mutants, jobs, out)
    folder, planted = contents.folder, plant(contents)
    PINNED[folder] = contents

    def note_caches(module: ModuleType) -> None:
        if Path(str(module.__file__)) in planted.trees:
            cached = (
                each for each in vars(module).values() if hasattr(each, "cache_clear") and hasattr(each, "cache_info")
            )
            trials.caches += [each for each in cached if each.__module__ == module.__name__]

    def rewrite(tree: ast.Module, file: Path) -> ast.Module:
        return _watched(tree, trials.probes) if file == folder / "policy.py" else planted.rewrite(tree, file)

    options = ["-qq", "--capture=no", "--assert=plain", "--import-mode=importlib", "-p", "no:cacheprovider"]
    with rewriting(Rewrite(rewrite, {NAME: trials.probes}, note_caches)):
        return pytest.main([str(folder / "tests"), *options], plugins=[trials])


if __name__ == "__main__":
    sys.exit(main(*pickle.load(sys.stdin.buffer)))
