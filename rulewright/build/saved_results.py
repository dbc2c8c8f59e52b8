"""Finds what a site shows of the searches: a saved result where one fits, and otherwise a new one."""

from dataclasses import replace
from operator import call
from typing import Any

from rulewright.generators.audit.pages import SearchResults
from rulewright.generators.site.pages import Remember
from rulewright.model.analysis import evidence
from rulewright.model.analysis.assumptions.propose import find_proposals
from rulewright.model.analysis.audit.audit import full_audit
from rulewright.model.analysis.audit.witnesses import find_witnesses, still_diverges
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.coverage.cases import to_data, witnesses_of
from rulewright.model.analysis.coverage.coverage import cover
from rulewright.model.analysis.evidence.outdated import COMMANDS, outdated
from rulewright.model.analysis.impact.policy_check import policy_warning
from rulewright.model.analysis.set_ups import other_set_ups
from rulewright.model.analysis.verify.all_set_ups import verify_all
from rulewright.model.playtest_results import Playtest
from rulewright.model.results import (
    Audit,
    CoverageData,
    Mutation,
    Obligation,
    Odds,
    Proposals,
    Verification,
    violations,
)
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.records import Record
from rulewright.rulebook.questions import read_dismissed


class _PutOff(Exception):
    """A search was needed, and there is no time for it."""


class ResultFinder:
    """With `afresh`, every search is made again, whatever is saved."""

    def __init__(
        self, model: Model, budget: Budget, afresh: bool = False, save: bool = False, remember: Remember = call
    ) -> None:
        self._model, self._budget, self._afresh, self._save = model, budget, afresh, save
        self._remember = remember
        self._saved = evidence.open_for_saving(model) if save else evidence.Saved(model)
        # The commands whose results had to be searched for, and the messages from saving them.
        self.searched: list[str] = []
        self.remarks: list[str] = []

    def search_results(self, hurried: bool = False) -> SearchResults:
        """If `hurried`, no new search for questions is made. It is the one search that rewording a rule outdates."""
        found = SearchResults(**self._remember(self._of_the_model, self._model))
        dismissed = read_dismissed(self._model.contents.folder)
        try:
            proposed = self._proposals(found.verifications, hurried)["proposed"]
        except _PutOff:
            proposed, found.pending = [], True
        found.proposed = [each for each in proposed if each["id"] not in dismissed]
        found.outdated = self.outdated(self._model.contents.name, "audit", "proposals", "verify", "odds")
        return found

    def _of_the_model(self, model: Model) -> dict[str, Any]:
        """The fields of SearchResults that do not depend on the rules' wording."""
        audited = self._audit()
        found = {"audit": audited, "verifications": self._verifications(), "examples": self.examples()}
        found |= {"odds": self._ordered(self._saved.all_valid("odds")), "caution": policy_warning(model, audited)}
        return found | {"quick": [] if self._afresh else self.searched}

    def examples(self) -> dict[Obligation, Record]:
        """A game for each rule."""
        if not self._afresh and (coverage := self._saved.fresh("coverage")):
            # The site draws the games that show rules. The others are only in the generated tests.
            return {each: game for each, game in witnesses_of(coverage).items() if each.kind in ("applies", "forbids")}
        if not self._afresh and (examples := self._saved.fresh("examples")) is not None:
            return _games_of(examples)
        known = _games_of(self._saved.as_saved("examples") or [])
        known |= witnesses_of(coverage) if (coverage := self._saved.as_saved("coverage")) else {}
        found = cover(self._model, self._budget, transitions=False, known=known).witnessed
        listed = [{"kind": each.kind, "rule": each.subject, "witness": found[each].to_data()} for each in found]
        self._record_search("examples", [(self._model, listed)])
        return _games_of(self._saved.strongest("examples", listed))

    def cases(self) -> CoverageData | None:
        """Saved cases that are out of date are replayed by the present rules, so their file stays on the site."""
        fresh: CoverageData | None = self._saved.fresh("coverage")
        if fresh or not (saved := self._saved.as_saved("coverage")):
            return fresh

        def replayed(model: Model) -> CoverageData:
            return to_data(model, cover(model, self._budget, known=witnesses_of(saved)), self._budget.seed)

        return self._remember(replayed, self._model)

    def test_results(self) -> tuple[CoverageData | None, Mutation | None, list[str]]:
        """Only as saved, since both take minutes. The last is what is out of date."""
        scores = self._remember(self._scores, self._model)
        return self._saved.fresh("coverage"), scores, self.outdated(self._model.contents.name, "coverage", "mutants")

    def _scores(self, _: Model) -> Mutation | None:
        """They are of the tests, each of which picks its own set-up. Finding their mutants' lines is slow."""
        return next(iter(self._saved.all_valid("mutants")), None)

    def playtest(self) -> tuple[Playtest | None, list[str]]:
        """Only as saved, since it takes minutes: of these settings, or else of any. The last is what is out of date."""
        found = self._saved.fresh("playtest") or next(iter(self._saved.all_valid("playtest")), None)
        return found, self.outdated(self._model.contents.name, "playtest")

    def outdated(self, game: str, *kinds: evidence.ResultKind) -> list[str]:
        """The saved results of these kinds, or of all, that no longer hold. `game` is its name in a command."""
        return [each.in_words(game) for each in outdated(self._saved) if not kinds or each.kind in kinds]

    def _audit(self) -> Audit:
        """A saved audit is used only if it was made with these settings, and its witnesses still diverge."""
        for each in () if self._afresh else self._saved.about("audit"):
            saved: Audit | None = each.valid
            if saved and still_diverges(self._model, saved):
                return saved
        known = self._saved.as_saved("audit")
        if not self._afresh:
            self._record_search("audit", [])
            return find_witnesses(self._model, self._budget, known)
        found = full_audit(self._model, self._budget, known=known)
        self._record_search("audit", [(self._model, found)])
        best: Audit = self._saved.strongest("audit", found)
        return best

    def _proposals(self, verified: list[Verification], hurried: bool) -> Proposals:
        fresh: Proposals | None = None if self._afresh else self._saved.fresh("proposals")
        if fresh:
            return fresh

        def search(model: Model, verified: list[Verification]) -> Proposals:
            if hurried:
                raise _PutOff
            games = self._budget.audit_games if self._afresh else self._budget.games
            return find_proposals(model, replace(self._budget, games=games), verified, self._saved.as_saved("coverage"))

        found = self._remember(search, self._model, verified)
        if self._afresh:
            self._record_search("proposals", [(self._model, found)])
        return found

    def _verifications(self) -> list[Verification]:
        """Every one that holds, whatever its settings, with the violations first."""
        found, saved = [], self._saved
        others = other_set_ups(self._model, lambda _: None)
        if self._afresh or not all(saved.fresh("verify", each) for each in [self._model, *others]):
            found = verify_all(self._model, "auto" if self._budget.states else "sampled", self._budget)
            # If the main set-up's result was saved, searching the others does not make this a quick pass.
            if self._afresh or not saved.fresh("verify"):
                self._record_search("verify", found)
        return sorted(self._ordered(self._saved.all_valid("verify", found)), key=lambda each: not violations(each))

    def _ordered(self, results: list[Any]) -> list[Any]:
        """Each names its options in the game's order, so that the set-ups are easy to compare."""
        usual = self._model.options
        named = (one | {"set": {name: None for name in usual if name in one["set"]} | one["set"]} for one in results)
        return sorted(named, key=self._order)

    def _order(self, result: Verification | Odds) -> tuple[object, ...]:
        """The full game first, then the larger scopes; within each, the fewest players and the usual options."""
        usual, scope = self._model.settings.set, result["scope"]
        changes = sum(value != usual.get(name) for name, value in result.get("set", {}).items())
        own = (each.entry["result"] for each in self._saved.results["verify"])
        size = max((each.get("states", 0) for each in own if each.get("scope") == scope), default=0)
        return scope != "full", -size, scope, len(result.get("readings", ())), result["players"], changes

    def _record_search(self, kind: evidence.ResultKind, found: list[tuple[Model, Any]]) -> None:
        self.searched += [COMMANDS[kind]] * (COMMANDS[kind] not in self.searched)
        if self._save and found:
            evidence.save_all(kind, found, self.remarks.append)
            self._saved = evidence.Saved(self._model)


def _games_of(examples: list[dict[str, Any]]) -> dict[Obligation, Record]:
    return {Obligation(each["kind"], each["rule"]): Record.from_data(each["witness"]) for each in examples}
