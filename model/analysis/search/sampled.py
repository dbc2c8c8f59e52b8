"""Checks a game by playing it many times. That gives the weakest verdict, but works at any size."""

import marshal
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2b
from random import Random

from rulewright.model.analysis.budget import INTERRUPTED, Budget, Stopped
from rulewright.model.analysis.conservation.inventory import Inventory, Miscount, Movements
from rulewright.model.analysis.parallel.pool import batches
from rulewright.model.analysis.search.explicit import ExplicitSearch, Loop
from rulewright.model.analysis.search.players import biased_player, following, visited
from rulewright.model.analysis.search.shrink import shrink
from rulewright.model.authoring.gaps import CAN_END, Gap
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.tape import CHANCE, Answer, Prompt
from rulewright.model.runtime.executor import Position, check_invariants, read_only_tape, starting
from rulewright.model.runtime.machine import Transitions
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, Playout, play_out, policy_player

BATCH = 50
# A game that has not ended is a soft-lock only if a search from there says so. That search grows through these sizes.
STUCK_SEARCH_SIZES = (100, 1_000, 5_000, 20_000)
MOST_STUCK_SEARCHES = 1
STUCK = "No ending can be reached from here."


@dataclass
class Sample:
    # Digests, since Python's own hashes differ from one worker to the next.
    positions: set[bytes] = field(default_factory=set)
    fired: set[str] = field(default_factory=set)
    games: int = 0
    unfinished: int = 0
    # Why, if fewer games were played than were asked for.
    stopped: str = ""
    # For each property that fails, the shortest game that shows it.
    faults: dict[str, Playout] = field(default_factory=dict)
    movements: Movements[list[Answer]] = field(default_factory=Movements)
    # A loop with choices and no chance in it, from a game that went on to end.
    loop: Loop | None = None

    def add_fault(self, game: Playout) -> None:
        if game.gap:
            known = self.faults.get(game.gap.violates, game)
            self.faults[game.gap.violates] = min(known, game, key=lambda each: len(each.answers))

    def add(self, other: "Sample") -> None:
        self.positions |= other.positions
        self.fired |= other.fired
        self.unfinished += other.unfinished
        self.movements.add(other.movements)
        self.loop = self.loop or other.loop
        for game in other.faults.values():
            self.add_fault(game)


def sample(model: Model, budget: Budget) -> Sample:
    """Half of the games are played by the policy with fair dice, and half by a biased player."""
    whole = Sample({_digest(starting(model))})
    tasks = [(model, budget.seed, batch) for batch in batches(range(budget.games), BATCH)]
    try:
        for (_, _, batch), part in zip(tasks, budget.pool.run(_play, tasks), strict=True):
            whole.add(part)
            whole.games = batch.stop
            budget.progress("Playing games", batch.stop, budget.games)
    except Stopped as stop:
        whole.stopped = str(stop)
    except KeyboardInterrupt:
        # Ctrl-C reaches the workers too, and comes back from them as this.
        whole.stopped = INTERRUPTED
    whole.faults = {name: _shrunk(model, name, game) for name, game in whole.faults.items()}
    checker = _Checker(model)
    for miscount, gap in checker.inventory.faults(whole.movements):
        answers = shrink(whole.movements.miscounts[miscount], partial(checker.answers_to, miscount))
        whole.add_fault(Playout(answers, gap=gap))
    whole.loop = whole.loop and _shrunk_loop(checker, whole.loop)
    return whole


class _Checker:
    """Checks the properties in one game at a time. `last` is the latest game's last position."""

    def __init__(self, model: Model) -> None:
        self.model, self.inventory, self.last = model, Inventory(model), starting(model)
        self._transitions = Transitions(model)
        self._onlooker = read_only_tape(model)
        self._stuck: set[Position] = set()

    def finds_stuck(self) -> bool:
        """Whether the latest game is stuck. If so, a later game is stopped at any of the same positions."""
        stuck = _stuck_from(self.model, self.last)
        self._stuck.update(stuck)
        return bool(stuck)

    def answers_to(self, miscount: Miscount, decide: Decide) -> list[Answer] | None:
        return self.watch(decide)[1].movements.miscounts.get(miscount)

    def watch(self, decide: Decide) -> tuple[Playout, Sample]:
        """Play a game. Returns it with a Sample of that game alone."""
        model, seen, self.last = self.model, Sample(), starting(self.model)
        answers: list[Answer] = []
        # The positions since the last real chance event, with how many answers had been given at each.
        since_chance = {self.last: 0}

        def answer(prompt: Prompt) -> str:
            answers.append(Answer(prompt.id, prompt.actor, decide(prompt)))
            if prompt.actor == CHANCE and len(prompt.options) > 1:
                since_chance.clear()
            return answers[-1].name

        def step(go: Go, to: Next) -> None:
            self._transitions.check(go, to)
            for miscount in self.inventory.record(self.last, to, model.cells, seen.movements):
                seen.movements.miscounts.setdefault(miscount, list(answers))
            check_invariants(model, self._onlooker)
            self.last = Position(to, tuple(model.cells))
            seen.positions.add(_digest(self.last))
            if (before := since_chance.get(self.last)) == len(answers) or self.last in self._stuck:
                raise Gap(CAN_END, STUCK)
            if before is not None and not seen.loop:
                seen.loop = Loop(answers[:before], answers[before:])
            since_chance[self.last] = len(answers)

        game = play_out(model, answer, watch=step)
        seen.fired = game.fired
        return game, seen


def _play(model: Model, seed: int, numbers: range) -> Sample:
    part, checker = Sample(), _Checker(model)
    for number in numbers:
        player = biased_player if number % 2 else policy_player
        game, seen = checker.watch(player(model, Random(f"{seed}/{number}")))
        seen.loop = seen.loop if game.ending else None
        part.add(seen)
        if not game.ending and not game.gap:
            if part.unfinished < MOST_STUCK_SEARCHES and checker.finds_stuck():
                game.gap = Gap(CAN_END, STUCK)
            else:
                part.unfinished += 1
        part.add_fault(game)
    model.external_state.check()
    return part


def _digest(position: Position) -> bytes:
    try:
        # Far quicker than repr. Later versions of the format would tell equal strings apart.
        cells = marshal.dumps(position.cells, 2)
    except ValueError:
        cells = repr(position.cells).encode()
    return blake2b(cells + repr(position.next).encode(), digest_size=8).digest()


def _stuck_from(model: Model, position: Position) -> list[Position]:
    """Every position that can follow this one, if a search shows that none is an ending."""
    search = ExplicitSearch(model, position, 0)
    for most in STUCK_SEARCH_SIZES:
        search.extend(most)
        if search.endings or search.gaps:
            return []
    return list(search.positions) if search.complete else []


def _shrunk(model: Model, name: str, game: Playout) -> Playout:
    def checked(decide: Decide) -> Playout:
        return play_out(model, decide, watch=lambda *_: check_invariants(model))

    def attempt(decide: Decide) -> list[Answer] | None:
        tried = checked(decide)
        return tried.answers if tried.gap and tried.gap.violates == name else None

    if name == CAN_END:
        return _cut_where_stuck(model, game)
    answers = shrink(game.answers, attempt)
    return game if answers == game.answers else checked(following(answers))


def _cut_where_stuck(model: Model, game: Playout) -> Playout:
    """A stuck game stays stuck, so bisection finds the first of its positions that is known to be."""
    positions = [starting(model), *visited(model, following(game.answers), len(game.phases))]
    first = bisect_left(positions, True, key=lambda position: bool(_stuck_from(model, position)))
    given = game.phases[first][1] if first < len(game.phases) else len(game.answers)
    return Playout(game.answers[:given], gap=game.gap)


def _shrunk_loop(checker: _Checker, loop: Loop) -> Loop | None:
    def attempt(decide: Decide) -> list[Answer] | None:
        found = checker.watch(decide)[1].loop
        return found and found.lead_in + found.lap

    return checker.watch(following(shrink(loop.lead_in + loop.lap, attempt)))[1].loop
