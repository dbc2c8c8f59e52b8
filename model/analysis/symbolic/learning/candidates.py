"""Answers a phase's prompts for a symbolic search: it picks a candidate first, and then tests that one alone."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.learning.branching import Runs
from rulewright.model.analysis.symbolic.learning.recording import Recorder
from rulewright.model.authoring.containers import Tokens
from rulewright.model.authoring.guards import forbids, named_candidates, unknown_rule
from rulewright.model.authoring.tape import Prompt, running
from rulewright.model.authoring.those import Those

Guards = Mapping[str, Callable[[Any], object]]


class Picker:
    """`stumped` is told of the positions in which a choice has no option, and `mark` of each rule that refuses.

    For the rules in `singled_out`, it is also told when one "forbids" what no other does.
    """

    def __init__(
        self, runs: Runs, recorder: Recorder, stumped: Callable[[Set], None], mark: Callable[[str, str], None]
    ) -> None:
        self._runs, self._recorder, self._stumped, self._mark = runs, recorder, stumped, mark
        self.singled_out: Collection[str] = ()
        # This run's answers: whether luck gave each, and which it was.
        self.answers: list[tuple[bool, int]] = []

    def roll(self, prompt: Prompt) -> str:
        self.answers.append((True, way := self._runs.pick(len(prompt.options))))
        return prompt.options[way]

    def draw(self, bag: Tokens) -> str | None:
        kinds = bag.possible
        return kinds[self._pick(len(kinds), lambda way: kinds[way] in bag, by_luck=True)] if bag else None

    def choose(self, prompt: str, candidates: Iterable[Any], only: Guards, optional: bool) -> Any:
        is_there: Callable[[Any], object] | None = None
        if isinstance(candidates, Tokens):
            is_there, candidates = candidates.__contains__, candidates.possible
        elif isinstance(candidates, Those):
            is_there, candidates = candidates.test, candidates.things
        things = list(dict.fromkeys(candidates)) if self._runs.repeating else _checked(prompt, candidates, only)

        def is_legal(way: int) -> bool:
            return way == len(things) or (
                (not is_there or bool(is_there(things[way]))) and self._allow(things[way], only)
            )

        way = self._pick(len(things) + optional, is_legal, by_luck=False)
        return things[way] if way < len(things) else None

    def _allow(self, candidate: Any, only: Guards) -> bool:
        guards = iter(only.items())
        for rule_id, guard in guards:
            if not guard(candidate):
                self._mark("refuses", rule_id)
                if rule_id in self.singled_out and not any(forbids(later, candidate) for _, later in guards):
                    self._mark("forbids", rule_id)
                return False
        return True

    def _pick(self, count: int, is_legal: Callable[[int], bool], by_luck: bool) -> int:
        runs, recorder = self._runs, self._recorder
        depth, notes = runs.depth, recorder.notes
        while True:
            recorder.notes = notes.copy()
            way = runs.pick(count, None if by_luck else self._stumped)
            if is_legal(way):
                runs.accept(depth)
                self.answers.append((by_luck, way))
                return way
            runs.refuse(depth)


def _checked(prompt: str, candidates: Iterable[Any], only: Guards) -> list[Any]:
    rules = running().rules
    for rule_id in only:
        if rule_id not in rules:
            raise unknown_rule(rule_id, rules)
    return list(named_candidates(prompt, candidates).values())
