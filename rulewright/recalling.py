"""Finds what a site shows of the searches: a saved result where one fits, and otherwise a new one."""

from collections.abc import Iterable
from typing import Any, TypeVar

from rulewright.effort import QUICK, Effort
from rulewright.generators.findings import Findings
from rulewright.model.analysis import evidence
from rulewright.model.analysis.audit import audit, still_parts
from rulewright.model.analysis.coverage import cover
from rulewright.model.analysis.mutation import hash_of_tests
from rulewright.model.analysis.results import Audit, CoverageData, Mutation, Obligation, Verification
from rulewright.model.analysis.sameness import sameness
from rulewright.model.analysis.verify import verify
from rulewright.model.analysis.weighing import weighed_audit
from rulewright.model.model import Model
from rulewright.model.records import Record

Found = TypeVar("Found", Audit, Verification, list[evidence.Example])
# The command that saves each kind of result.
COMMANDS: dict[evidence.Kind, str] = {"audit": "audit", "verify": "verify", "examples": "tests"}


class Recall:
    """With an `effort`, every search is made afresh. `search` is the arguments that they all take."""

    def __init__(self, model: Model, effort: Effort | None, save: bool, search: dict[str, Any]) -> None:
        self._model, self._effort, self._save, self._search = model, effort, save, search
        self._settings = evidence.settings_of(model)
        self._saved = evidence.read_fresh(model.contents)
        # The commands whose results had to be searched for.
        self.searched: list[str] = []

    def findings(self) -> Findings:
        audited = self._audit()
        odds = [each["result"] for each in self._saved["odds"] if self._has_same(each, "set", "readings")]
        found = Findings(audited, self._verifications(), odds, self.examples(), [] if self._effort else self.searched)
        found.caution = sameness(self._model, audited)
        return found

    def examples(self) -> dict[Obligation, Record]:
        """A game for each rule."""
        for saved in self._reusable(self._saved["examples"]):
            return evidence.games_of(saved)
        found = cover(self._model, transitions=False, **self._search)
        return evidence.games_of(self._new("examples", evidence.examples_of(found)))

    def test_results(self) -> tuple[CoverageData | None, Mutation | None]:
        """Only as saved, since both take minutes. Scores hold only for the tests that earned them."""
        tests = hash_of_tests(self._model.contents.folder)
        scores = (each["result"] for each in self._saved["mutants"] if each["result"]["tests_hash"] == tests)
        return next(iter(self._fitting(self._saved["coverage"])), None), next(scores, None)

    def _audit(self) -> Audit:
        audits: list[Audit] = self._reusable(self._saved["audit"])
        for saved in audits:
            if still_parts(self._model, saved):
                return saved
        if self._effort:
            return self._new("audit", weighed_audit(self._model, within=self._effort.within, **self._search))
        return self._new("audit", audit(self._model, **self._search))

    def _verifications(self) -> list[Verification]:
        """Those for other scopes and player counts are shown too, but not those for other rules."""
        shown = [each for each in self._saved["verify"] if self._has_same(each, "set", "readings")]
        shown.sort(
            key=lambda each: (bool(each["settings"]["scope"]), each["result"]["players"], -each["result"]["states"])
        )
        saved = self._reusable(shown)
        if any(each["players"] == self._model.game.players for each in saved):
            return [each["result"] for each in shown]
        effort = self._effort or QUICK
        limits: dict[str, Any] = {"states": effort.states, "proving": effort.proving, **self._search}
        found = verify(self._model, "auto" if effort.states else "sampled", **limits)
        # Beside a result for another player count, this is an extra, and nothing was missing.
        first = found if saved else self._new("verify", found)
        return [first, *(each["result"] for each in shown if each["settings"] != self._settings)]

    def _new(self, kind: evidence.Kind, found: Found) -> Found:
        self.searched.append(COMMANDS[kind])
        if self._save:
            evidence.save(self._model, kind, found)
        return found

    def _reusable(self, entries: Iterable[Any]) -> list[Any]:
        return [] if self._effort else self._fitting(entries)

    def _fitting(self, entries: Iterable[Any]) -> list[Any]:
        """The results for these very settings, and then those that differ only in that one side pins the players."""
        wanted = self._settings["players"]

        def fits(entry: Any) -> bool:
            # Of the searches that were not pinned, only a verification is of one player count.
            players = entry["result"]["players"] if "players" in entry["result"] else entry["settings"]["players"]
            return wanted in (None, players) and self._has_same(entry, "scope", "set", "readings")

        fitting = sorted(filter(fits, entries), key=lambda each: each["settings"] != self._settings)
        return [each["result"] for each in fitting]

    def _has_same(self, entry: Any, *settings: str) -> bool:
        return all(entry["settings"][name] == self._settings[name] for name in settings)
