"""The process that runs the tests: once with no mutant, and then in a fork for each mutant.

It reads a pickle of the game's contents, the number of jobs and the mutants' numbers, and prints a line of JSON for
each mutant. Whatever pytest and the tests print goes to standard error.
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
from rulewright.model.analysis.mutation.screening import PhaseScreen
from rulewright.model.contents.contents import Contents
from rulewright.model.loading.folder import PINNED
from rulewright.model.loading.loader import Rewrite, rewriting
from rulewright.model.results import GENERATED, Killer
from rulewright.model.runtime import play

# A child's exit status. Any other means that it crashed.
KILLERS: dict[int, Killer] = {70: None, 71: "examples", 72: "generated"}
SURVIVED, BY_EXAMPLES, BY_GENERATED = KILLERS
# A test counts as an endless loop after this many times its baseline's steps, plus this many.
RUNAWAY_TIMES, RUNAWAY_MORE = 10, 5_000


class UnmutatedRun(NamedTuple):
    """How a test went with no mutant: its baseline."""

    item: pytest.Item
    generated: bool
    steps: int
    # The mutants that infect it. For a generated test, those that do so only within phases are listed with the phases.
    infecting: set[int]
    infecting_in: dict[int, list[int]]


class MutantRunner:
    """A pytest plugin, which takes over once the tests are collected."""

    def __init__(self, mutants: list[int], jobs: int, out: TextIO) -> None:
        self.mutants, self.jobs, self.out = mutants, jobs, out
        self.probes = Probes(self._fail)
        # The caches in the game's code. Each test starts with them empty, or it would skip the code that filled them.
        self.caches: list[Any] = []
        self._screen = PhaseScreen(self.probes, lambda: sum(each.cache_info().misses for each in self.caches))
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
            running[os.fork() or self._run_mutant(mutant, baselines)] = mutant
        while running:
            self._reap(running)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        """Exits before pytest formats the failure, which takes longer than most tests."""
        excused = (pytest.skip.Exception, pytest.xfail.Exception)
        if call.excinfo and not call.excinfo.errisinstance(excused) and not item.get_closest_marker("xfail"):
            self._fail()

    def _baseline(self, item: pytest.Item) -> UnmutatedRun:
        self.probes.infecting = set()
        self._screen.infecting_in.clear()
        with patch.object(play, "run_from", self._screen.run_from) if _is_generated(item) else nullcontext():
            self._run(item)
        infecting_in = {mutant: list(phases) for mutant, phases in self._screen.infecting_in.items()}
        return UnmutatedRun(item, _is_generated(item), self.probes.steps, self.probes.infecting, infecting_in)

    def _run_mutant(self, mutant: int, baselines: list[UnmutatedRun]) -> NoReturn:
        self.probes.active, self.probes.infecting = mutant, set()
        for test in baselines:
            self._test, self.probes.most_steps = test.item, RUNAWAY_TIMES * test.steps + RUNAWAY_MORE
            if mutant in test.infecting or self._screen.changes_any(test.infecting_in.get(mutant, ())):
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
            self._report({"fails": self._test.nodeid})
            os._exit(1)
        os._exit(BY_GENERATED if _is_generated(self._test) else BY_EXAMPLES)

    def _reap(self, running: dict[int, int]) -> None:
        child, status = os.wait()
        if child in running:
            mutant, code = running.pop(child), os.waitstatus_to_exitcode(status)
            if code not in KILLERS:
                pytest.exit(f"a mutant's process ended with status {code}")
            self._report({"mutant": mutant, "killed_by": KILLERS[code], "uses_policy": self.probes.policy_ran})

    def _report(self, message: dict[str, Any]) -> None:
        print(json.dumps(message), file=self.out, flush=True)


def _is_generated(item: pytest.Item) -> bool:
    return item.path.name.startswith(GENERATED)


def _instrumented(policy: ast.Module, probes: Probes) -> ast.Module:
    """The policy, changed to tell the probes when it runs. If `decide` is not a plain function, assume that it does."""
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
    runner = MutantRunner(mutants, jobs, out)
    folder, schemata = contents.folder, plant(contents)
    PINNED[folder] = contents

    def note_caches(module: ModuleType) -> None:
        if Path(str(module.__file__)) in schemata.trees:
            cached = (it for it in vars(module).values() if hasattr(it, "cache_clear") and hasattr(it, "cache_info"))
            runner.caches += [each for each in cached if each.__module__ == module.__name__]

    def rewrite(tree: ast.Module, file: Path) -> ast.Module:
        return _instrumented(tree, runner.probes) if file == folder / "policy.py" else schemata.rewrite(tree, file)

    options = ["-qq", "--capture=no", "--assert=plain", "--import-mode=importlib", "-p", "no:cacheprovider"]
    with rewriting(Rewrite(rewrite, {NAME: runner.probes}, note_caches)):
        return pytest.main([str(folder / "tests"), *options], plugins=[runner])


if __name__ == "__main__":
    sys.exit(main(*pickle.load(sys.stdin.buffer)))
