"""Plays on from any point of a game, on a table of its own, and counts the work."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from rulewright.model.authoring.game import Game
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.phases import Ending, Go, Next
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import TEAM, Prompt, Waiting
from rulewright.model.runtime.executor import Position, new_tape, run_phase, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide

# What a game is worth to each seat, from 0 to 1.
Payoffs = tuple[float, ...]
MIDDLING_SCORE = 30
STUCK = Ending("loss")


class Point(NamedTuple):
    """Where a game waits: the position at which its phase began, and the answers that the phase has had."""

    position: Position
    answers: tuple[str, ...] = ()

    def after(self, name: str) -> "Point":
        return Point(self.position, (*self.answers, name))


def payoffs_of(ending: Ending | None, game: Game) -> Payoffs:
    """Each seat's share of a win. A game that is stuck or goes on for ever is worth nothing."""
    players = game.players
    if ending is None or ending.outcome == "loss":
        return (0.0,) * players
    if ending.outcome == "win":
        # Where all win together and there is a score, a better one is worth more.
        score = sum(ending.totals.values()) * (-1 if ending.lowest else 1)
        return (0.5 + 0.5 * score / (abs(score) + MIDDLING_SCORE) if ending.sheet else 1.0,) * players
    if ending.outcome == "draw":
        return (1 / max(len(game.sides), 2),) * players
    share = 1 / len(ending.outcome.split("+"))
    return tuple(share * (seat in ending.winners) for seat in range(players))


def seat_numbers(players: int) -> dict[str, int | None]:
    return {TEAM: None} | {seat_name(seat): seat for seat in range(players)}


def worth_to(seat: int | None, payoffs: Payoffs) -> float:
    """The team, which is None, wants the most for all."""
    return sum(payoffs) / len(payoffs) if seat is None else payoffs[seat]


def offer_to(seat: str, offer: Prompt) -> Prompt:
    """One player's part in an offer. It does not tell them who else could step in."""
    return replace(offer, actor=seat, options=(seat, NONE), refusals={}, about={})


def in_turn(prompt: Prompt, choose: Decide) -> str:
    """Put a choice to its actor, and an offer to each eligible player until one steps in."""
    if prompt.verb != "offer":
        return choose(prompt) if len(prompt.options) > 1 else prompt.options[0]
    return next((seat for seat in prompt.options[:-1] if choose(offer_to(seat, prompt)) != NONE), NONE)


class Simulator:
    """`phase_work` is what one run of a phase adds to `spent`."""

    def __init__(self, model: Model, phase_work: float) -> None:
        self.model = model.with_own_table()
        self.players = model.game.players
        self.seats = seat_numbers(self.players)
        self.start = Point(starting(model))
        self.phase_work, self.spent = phase_work, 0.0
        # The phase that is running, and the answers that it has had.
        self.go: Next = model.start
        self.answered: list[tuple[Prompt, str]] = []
        self._given: tuple[str, ...] = ()
        self._decide: Decide = _wait
        self._tape = new_tape(self.model, self._answer)

    def play_on(
        self, point: Point, decide: Decide, phases: int, between: Callable[[], object] | None = None
    ) -> Ending | None:
        """None after a gap, or after so many phases. `decide`, or `between` two phases, may raise Waiting to stop."""
        model, tape, answered = self.model, self._tape, self.answered
        self.go, model.cells[:] = point.position
        self._given, self._decide = point.answers, decide
        answered.clear()
        try:
            for _ in range(phases):
                if not isinstance(self.go, Go):
                    break
                self.spent += self.phase_work
                self.go = run_phase(model, self.go, tape)
                self._given = ()
                answered.clear()
                if between:
                    between()
        except Gap:
            self.go = STUCK
        return self.go if isinstance(self.go, Ending) and self.go is not STUCK else None

    def step(self, point: Point) -> Prompt | Point | Payoffs:
        """Run one phase, as far as the point's answers go."""
        try:
            ending = self.play_on(point, _wait, 1)
        except Waiting as waiting:
            return waiting.prompt
        if isinstance(self.go, Go):
            return Point(Position(self.go, tuple(self.model.cells)))
        return payoffs_of(ending, self.model.game)

    def _answer(self, prompt: Prompt) -> str:
        done = len(self.answered)
        name = self._given[done] if done < len(self._given) else self._decide(prompt)
        self.answered.append((prompt, name))
        return name


def _wait(prompt: Prompt) -> str:
    raise Waiting(prompt)
