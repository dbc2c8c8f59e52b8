"""Answers prompts during symbolic execution. It picks a candidate first, so that a path tests only that one."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from rulewright.model.analysis.symbolic.learning.branching import NoOption
from rulewright.model.analysis.symbolic.learning.runner import SymbolicRunner
from rulewright.model.authoring.containers import Tokens
from rulewright.model.authoring.guards import forbids, named_candidates, unknown_rule
from rulewright.model.authoring.tape import Prompt, running
from rulewright.model.authoring.those import Those

Guards = Mapping[str, Callable[[Any], object]]
AddMark = Callable[[str, str], None]


class SymbolicPicker:
    """`no_option` gets the positions in which a choice has no option, and `mark` each rule that refuses.

    A rule in `isolated` is also marked "forbids" where it is the only rule to refuse a candidate.
    """

    def __init__(self, runner: SymbolicRunner, no_option: NoOption, mark: AddMark, isolated: Collection[str]) -> None:
        self._paths, self._recorder = runner.paths, runner.recorder
        self._no_option, self._mark, self._isolated = no_option, mark, isolated
        # This run's answers: whether chance gave each, and the option's number.
        self.answers: list[tuple[bool, int]] = []

    def roll(self, prompt: Prompt) -> str:
        self.answers.append((True, option := self._paths.pick(len(prompt.options))))
        return prompt.options[option]

    def draw(self, bag: Tokens) -> str | None:
        kinds = bag.possible
        return kinds[self._pick(len(kinds), lambda option: kinds[option] in bag, by_chance=True)] if bag else None

    def choose(self, prompt: str, candidates: Iterable[Any], only: Guards, optional: bool) -> Any:
        is_there: Callable[[Any], object] | None = None
        if isinstance(candidates, Tokens):
            is_there, candidates = candidates.__contains__, candidates.possible
        elif isinstance(candidates, Those):
            is_there, candidates = candidates.test, candidates.things
        things = list(dict.fromkeys(candidates)) if self._paths.replaying else _checked(prompt, candidates, only)

        def is_legal(option: int) -> bool:
            if option == len(things):
                return True
            return (not is_there or bool(is_there(things[option]))) and self._allow(things[option], only)

        option = self._pick(len(things) + optional, is_legal, by_chance=False)
        return things[option] if option < len(things) else None

    def _allow(self, candidate: Any, only: Guards) -> bool:
        guards = iter(only.items())
        for rule_id, guard in guards:
            if not guard(candidate):
                self._mark("refuses", rule_id)
                if rule_id in self._isolated and not any(forbids(later, candidate) for _, later in guards):
                    self._mark("forbids", rule_id)
                return False
        return True

    def _pick(self, count: int, is_legal: Callable[[int], bool], by_chance: bool) -> int:
        paths, recorder = self._paths, self._recorder
        depth, state = paths.depth, recorder.state
        while True:
            recorder.state = state.copy()
            option = paths.pick(count, None if by_chance else self._no_option)
            if is_legal(option):
                paths.accept(depth)
                self.answers.append((by_chance, option))
                return option
            paths.refuse(depth)


def _checked(prompt: str, candidates: Iterable[Any], only: Guards) -> list[Any]:
    rules = running().rules
    for rule_id in only:
        if rule_id not in rules:
            raise unknown_rule(rule_id, rules)
    return list(named_candidates(prompt, candidates).values())
