"""Checks a game by playing it many times: the weakest verdict, but one that any size of game can earn."""

from bisect import bisect_left
from dataclasses import dataclass, field
from hashlib import blake2b
from random import Random

from rulewright.model.analysis.explicit import Search
from rulewright.model.analysis.explore import Progress, adventurously, batches, fan_out, following, quietly, shrink
from rulewright.model.gaps import CAN_END, Gap
from rulewright.model.machine import Transitions
from rulewright.model.model import Model
from rulewright.model.phases import Go, Next
from rulewright.model.playout import Decide, Playout, play_out, sensibly
from rulewright.model.step import Position, check_invariants, starting

BATCH = 50
# A game that has not ended is a soft-lock only if a search from there, of at most this many positions, says so.
MOST_BEYOND = 20_000
SEARCHES_A_BATCH = 1


@dataclass
class Sample:
    # Digests, since Python's own hashes differ from one worker to the next.
    positions: set[bytes] = field(default_factory=set)
    fired: set[str] = field(default_factory=set)
    unfinished: int = 0
    # For each property that fails, the shortest game that shows it.
    faults: dict[str, Playout] = field(default_factory=dict)

    def add_fault(self, game: Playout) -> None:
        if game.gap:
            known = self.faults.get(game.gap.violates, game)
            self.faults[game.gap.violates] = min(known, game, key=lambda each: len(each.answers))


def sample(model: Model, *, games: int, seed: int = 0, jobs: int = 1, progress: Progress = quietly) -> Sample:
    """Half of the games are played by the policy with fair dice, and half adventurously."""
    whole = Sample({_digest(starting(model))})
    tasks = [(model, seed, batch) for batch in batches(range(games), BATCH)]
    for (_, _, batch), part in zip(tasks, fan_out(_play, tasks, jobs), strict=True):
        whole.positions |= part.positions
        whole.fired |= part.fired
        whole.unfinished += part.unfinished
        for game in part.faults.values():
            whole.add_fault(game)
        progress("Playing games", batch.stop, games)
    whole.faults = {name: _shrunk(model, name, game) for name, game in whole.faults.items()}
    return whole


def _play(model: Model, seed: int, numbers: range) -> Sample:
    part, transitions = Sample(), Transitions(model)
    last = starting(model)

    def watch(go: Go, to: Next) -> None:
        nonlocal last
        transitions.check(go, to)
        check_invariants(model)
        last = Position(to, tuple(model.cells))
        part.positions.add(_digest(last))

    for number in numbers:
        player = adventurously if number % 2 else sensibly
        game = play_out(model, player(model, Random(f"{seed}/{number}")), watch=watch)
        part.fired |= game.fired
        if not game.ending and not game.gap:
            part.unfinished += 1
            if part.unfinished <= SEARCHES_A_BATCH and Search(model, last, MOST_BEYOND).stuck() == 0:
                game.gap = Gap(CAN_END, "No ending can be reached from here.")
        part.add_fault(game)
    return part


def _digest(position: Position) -> bytes:
    return blake2b(repr(position).encode(), digest_size=8).digest()


def _shrunk(model: Model, name: str, game: Playout) -> Playout:
    def attempt(decide: Decide) -> Playout | None:
        tried = play_out(model, decide, watch=lambda *_: check_invariants(model))
        return tried if tried.gap and tried.gap.violates == name else None

    return _cut_where_stuck(model, game) if name == CAN_END else shrink(game, attempt)


def _cut_where_stuck(model: Model, game: Playout) -> Playout:
    """A stuck game stays stuck, so halving finds the first of its positions that is known to be."""
    positions = [starting(model)]
    play_out(model, following(game.answers), watch=lambda _, to: positions.append(Position(to, tuple(model.cells))))
    first = bisect_left(positions, True, key=lambda position: Search(model, position, MOST_BEYOND).stuck() == 0)
    given = game.phases[first][1] if first < len(game.phases) else len(game.answers)
    return Playout(game.answers[:given], gap=game.gap)
