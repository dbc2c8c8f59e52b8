"""Checks a game by playing it many times: the weakest verdict, but one that any size of game can earn."""

import marshal
from bisect import bisect_left
from dataclasses import dataclass, field
from hashlib import blake2b
from random import Random

from rulewright.model.analysis.budget import INTERRUPTED, Budget, Stopped
from rulewright.model.analysis.parallel.pool import batches
from rulewright.model.analysis.search.bfs import Loop, Search
from rulewright.model.analysis.search.players import biased_player, following
from rulewright.model.analysis.search.shrink import shrink
from rulewright.model.analysis.verify.conservation import Ledger, Slip, Stock
from rulewright.model.authoring.gaps import CAN_END, Gap
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.tape import CHANCE, Answer, Prompt
from rulewright.model.runtime.executor import Position, check_invariants, onlookers_tape, starting
from rulewright.model.runtime.machine import Transitions
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, Playout, play_out, policy_player

BATCH = 50
# A game that has not ended is a soft-lock only if a search from there says so. It widens through these sizes.
BEYOND = (100, 1_000, 5_000, 20_000)
FRUITLESS_SEARCHES = 1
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
    ledger: Ledger[list[Answer]] = field(default_factory=Ledger)
    # A loop with choices and no luck in it, from a game that went on to end.
    loop: Loop | None = None

    def add_fault(self, game: Playout) -> None:
        if game.gap:
            known = self.faults.get(game.gap.violates, game)
            self.faults[game.gap.violates] = min(known, game, key=lambda each: len(each.answers))

    def add(self, other: "Sample") -> None:
        self.positions |= other.positions
        self.fired |= other.fired
        self.unfinished += other.unfinished
        self.ledger.add(other.ledger)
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
    referee = _Referee(model)
    for slip, gap in referee.stock.faults(whole.ledger):
        whole.add_fault(Playout(_shrunk_slip(referee, slip, whole.ledger.slips[slip]), gap=gap))
    whole.loop = whole.loop and _shrunk_loop(referee, whole.loop)
    return whole


class _Referee:
    """Watches games, one at a time. `last` is where the latest got to."""

    def __init__(self, model: Model) -> None:
        self.model, self.stock, self.last = model, Stock(model), starting(model)
        self._transitions = Transitions(model)
        self._onlooker = onlookers_tape(model)
        self._stuck: set[Position] = set()

    def finds_stuck(self) -> bool:
        """Whether the latest game is. If so, any later one is stopped as soon as it comes that way."""
        stuck = _stuck_from(self.model, self.last)
        self._stuck.update(stuck)
        return bool(stuck)

    def watch(self, decide: Decide) -> tuple[Playout, Sample]:
        """A game, and what it alone shows."""
        model, seen, self.last = self.model, Sample(), starting(self.model)
        answers: list[Answer] = []
        # The positions since luck last had a say, with how many answers had been given at each.
        since_luck = {self.last: 0}

        def answer(prompt: Prompt) -> str:
            answers.append(Answer(prompt.id, prompt.actor, decide(prompt)))
            if prompt.actor == CHANCE and len(prompt.options) > 1:
                since_luck.clear()
            return answers[-1].name

        def step(go: Go, to: Next) -> None:
            self._transitions.check(go, to)
            for slip in self.stock.note(self.last, to, model.cells, seen.ledger):
                seen.ledger.slips.setdefault(slip, list(answers))
            check_invariants(model, self._onlooker)
            self.last = Position(to, tuple(model.cells))
            seen.positions.add(_digest(self.last))
            if (before := since_luck.get(self.last)) == len(answers) or self.last in self._stuck:
                raise Gap(CAN_END, STUCK)
            if before is not None and not seen.loop:
                seen.loop = Loop(answers[:before], answers[before:])
            since_luck[self.last] = len(answers)

        game = play_out(model, answer, watch=step)
        seen.fired = game.fired
        return game, seen


def _play(model: Model, seed: int, numbers: range) -> Sample:
    part, referee = Sample(), _Referee(model)
    for number in numbers:
        player = biased_player if number % 2 else policy_player
        game, seen = referee.watch(player(model, Random(f"{seed}/{number}")))
        seen.loop = seen.loop if game.ending else None
        part.add(seen)
        if not game.ending and not game.gap:
            if part.unfinished < FRUITLESS_SEARCHES and referee.finds_stuck():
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
    search = Search(model, position, 0)
    for most in BEYOND:
        search.extend(most)
        if search.endings or search.gaps:
            return []
    return [search.positions[number] for number in range(len(search.positions))] if search.complete else []


def _shrunk(model: Model, name: str, game: Playout) -> Playout:
    def attempt(decide: Decide) -> Playout | None:
        tried = play_out(model, decide, watch=lambda *_: check_invariants(model))
        return tried if tried.gap and tried.gap.violates == name else None

    return _cut_where_stuck(model, game) if name == CAN_END else shrink(game, attempt)


def _cut_where_stuck(model: Model, game: Playout) -> Playout:
    """A stuck game stays stuck, so halving finds the first of its positions that is known to be."""
    positions = [starting(model)]

    def watch(_: Go, to: Next) -> None:
        positions.append(Position(to, tuple(model.cells)))

    play_out(model, following(game.answers), watch=watch, most_phases=len(game.phases))
    first = bisect_left(positions, True, key=lambda position: bool(_stuck_from(model, position)))
    given = game.phases[first][1] if first < len(game.phases) else len(game.answers)
    return Playout(game.answers[:given], gap=game.gap)


def _shrunk_slip(referee: _Referee, slip: Slip, answers: list[Answer]) -> list[Answer]:
    def attempt(decide: Decide) -> Playout | None:
        slips = referee.watch(decide)[1].ledger.slips
        return Playout(slips[slip]) if slip in slips else None

    return shrink(Playout(answers), attempt).answers


def _shrunk_loop(referee: _Referee, loop: Loop) -> Loop | None:
    def attempt(decide: Decide) -> Playout | None:
        found = referee.watch(decide)[1].loop
        return found and Playout(found.lead_in + found.lap)

    return referee.watch(following(shrink(Playout(loop.lead_in + loop.lap), attempt).answers))[1].loop
