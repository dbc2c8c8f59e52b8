"""Runs the model round a tap, to learn what may yet follow from it, and what its guards look at."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from rulewright.model.authoring.guards import forbids, named_candidates
from rulewright.model.authoring.state import Cell
from rulewright.model.authoring.tape import Answered, Prompt, Waiting
from rulewright.model.runtime.executor import new_tape, run_from
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.play import Play
from rulewright.model.teaching.generated.sample import Tap

# How many answers are played to see all that may follow from one tap.
MOST_AHEAD = 250


def never_following(tap: Tap, pace: Pace, rules: Iterable[str]) -> set[str]:
    """Those of the rules that apply on no way of playing on, up to the end of the next turn's first tap.

    It is empty where there are too many ways to try them all. In solo play, each tap is a turn.
    """
    left, budget = set(rules) - {*tap.applied, *tap.sure.applied}, MOST_AHEAD
    is_solo = tap.before.model.game.players == 1
    # Each with whether the last tap has been made, after which only its draws are left.
    level, seen = [(tap.sure, False)], set()
    while level and left:
        asking = [(play, play.prompt, is_last) for play, is_last in level if play.prompt]
        asking = [(play, prompt, is_last) for play, prompt, is_last in asking if not (is_last and pace.waits(prompt))]
        if (budget := budget - sum(len(prompt.options) for _, prompt, _ in asking)) < 0:
            return set()
        level = []
        for play, prompt, was_last in asking:
            is_last = was_last or (pace.waits(prompt) and (is_solo or play.turn != tap.before.turn))
            for later in (play.copy().answer(name) for name in prompt.options):
                left -= set(later.applied)
                if (later.point, is_last) not in seen:
                    seen.add((later.point, is_last))
                    level.append((later, is_last))
    return left


def read_by_guards(play: Play, rules: Iterable[str], names: Iterable[str]) -> list[Cell]:
    """The cells that these rules' guards read, to judge these candidates of the waiting choice.

    A guard that reads none goes by what its phase worked out, and so by what that has read since its last answer.
    """
    cells = _NotingCells()
    model = play.model.with_own_table(cells)
    entry, given, _ = play.point
    unread = list(reversed(given))
    answered = [event for event in play.in_phase if isinstance(event, Answered)]
    last_given = max((at for at, event in enumerate(answered) if not event.forced), default=-1)
    probe = _Probe(play, cells, [event.name for event in answered[last_given + 1 :]], list(rules), list(names))

    def decide(_: Prompt) -> str:
        name = unread.pop()
        tape.picker = None if unread else probe
        cells.read.clear()
        return name

    tape = new_tape(model, decide)
    tape.picker = None if unread else probe
    cells.read.clear()
    run_from(model, entry, tape)
    return [model.layout.plan[index] for index in probe.read]


class _NotingCells(list[Any]):
    def __init__(self) -> None:
        self.read: list[int] = []

    def __getitem__(self, index: Any) -> Any:
        self.read += range(len(self))[index] if isinstance(index, slice) else [index]
        return super().__getitem__(index)


class _Probe:
    """Takes over after the last answer that was given. `forced` has those that then gave themselves."""

    def __init__(self, play: Play, cells: _NotingCells, forced: list[str], rules: list[str], names: list[str]) -> None:
        self._play, self._cells, self._rules, self._names = play, cells, rules, names
        self._forced: Iterator[str] = iter(forced)
        self.read: dict[int, None] = {}

    def choose(
        self, prompt: str, candidates: Iterable[Any], only: Mapping[str, Callable[[Any], object]], optional: bool
    ) -> Any:
        by_phase = list(self._cells.read)
        named = named_candidates(prompt, candidates)
        if (name := next(self._forced, None)) is not None:
            return named.get(name)
        for rule in self._rules:
            self._cells.read.clear()
            for name in self._names:
                forbids(only[rule], named[name])
            self.read |= dict.fromkeys(self._cells.read or by_phase)
        assert self._play.prompt
        raise Waiting(self._play.prompt)

    def draw(self, bag: object) -> None:
        """Any draw but one from an empty bag was among the answers."""
