"""Plays on from where two readings part, with the same luck and choices, until the difference can be seen."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from rulewright.common.errors import Mistake
from rulewright.model.authoring.tape import Prompt
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.play import Play

# How many steps each game is played on, at first and after another first choice; and how many such choices are tried.
MOST_STEPS, MOST_STEPS_AGAIN, MOST_CHOICES = 24, 8, 4
# A deal that is longer than this is shown half done.
MOST_DRAWS = 200
Pair = tuple[Play, Play]


def run_on(pair: Pair, pace: Pace, can_be_seen: Callable[[Play, Play], bool]) -> Pair:
    """The two games at the first comparable moment at which they look unlike, or else as they were given."""
    if (same_question(*pair) or not (pair[0].prompt and pair[1].prompt)) and can_be_seen(*pair):
        return pair
    for opening, most in _openings(pair):
        answers: dict[tuple[str, str, int], str] = {}
        games = [_Continuation(play, first, pace, answers) for play, first in zip(pair, opening, strict=True)]
        for this, that in _meetings(games[0], games[1], most):
            if can_be_seen(this, that):
                return this, that
    return pair


def same_question(this: Play, that: Play) -> bool:
    return bool(this.prompt and that.prompt and _key(this.prompt) == _key(that.prompt))


def _key(prompt: Prompt) -> tuple[str, str]:
    return prompt.id, prompt.actor


def _openings(pair: Pair) -> Iterator[tuple[tuple[str | None, str | None], int]]:
    """Each game's first answer, with None for the usual one. A choice that only one game has may be declined."""
    yield (None, None), MOST_STEPS
    this, that = (play.prompt.options[:MOST_CHOICES] if play.prompt else () for play in pair)
    if same_question(*pair):
        yield from (((name, name), MOST_STEPS_AGAIN) for name in this)
    else:
        yield from ((each, MOST_STEPS_AGAIN) for each in (*product(this, [None]), *product([None], that)))


class _Continuation:
    """One game, at each step that waits for a player. `answers` is shared, so that both games answer alike."""

    def __init__(self, play: Play, first: str | None, pace: Pace, answers: dict[tuple[str, str, int], str]) -> None:
        self._pace, self._answers, self._first = pace, answers, first
        self._asked: Counter[tuple[str, str]] = Counter()
        self._steps = [self._settled(play.copy())]

    def at(self, step: int) -> Play | None:
        """None past the end of the game."""
        while len(self._steps) <= step and (last := self._steps[-1]) and last.prompt:
            self._steps.append(self._settled(last.copy(), answering=True))
        return self._steps[step] if step < len(self._steps) else None

    def _settled(self, play: Play, answering: bool = False) -> Play | None:
        try:
            for _ in range(MOST_DRAWS):
                if not play.prompt or (self._pace.waits(play.prompt) and not answering):
                    break
                play.answer(self._answer(play, play.prompt))
                answering = False
        except Mistake:
            # A fault under another reading is for verify to report. The example just stops short of it.
            return None
        return play

    def _answer(self, play: Play, prompt: Prompt) -> str:
        self._asked[_key(prompt)] += 1
        key = (*_key(prompt), self._asked[_key(prompt)])
        name, self._first = self._first or self._answers.get(key), None
        if name is None or name not in prompt.options:
            name = play.hint() or Random(repr(key)).choices(prompt.options, prompt.weights or None)[0]
        self._answers.setdefault(key, name)
        return name


def _meetings(this: _Continuation, that: _Continuation, most: int) -> Iterator[Pair]:
    """Each time that both are asked the same, or one is over. In between, one may only be a step ahead."""
    # The steps of each game that are not yet paired off begin here.
    here = there = 0
    for total in range(most + 1):
        for own in range(here, total - there + 1):
            one, other = this.at(own), that.at(total - own)
            if one and other and (same_question(one, other) or not (one.prompt and other.prompt)):
                yield one, other
                if total and (one.point, one.cells) == (other.point, other.cells):
                    return
                here, there = own + 1, total - own + 1
                break
