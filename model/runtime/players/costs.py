"""What a game costs to simulate, and what kind of game it is, from a few random games.

Work is counted and never timed, so that a seed gives one result. A unit is very roughly a microsecond of CPython.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from types import FrameType
from typing import Any, NamedTuple

from rulewright.common.errors import Mistake
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.tape import CHANCE, Prompt, Waiting, leaves_out
from rulewright.model.runtime.executor import Position
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.simulator import Point, Simulator
from rulewright.model.runtime.playout import at_random, play_out
from rulewright.model.runtime.views import Advisor

# The sample has whole games until it has so many phases. One is cut off after so many phases, or reads of cells.
SAMPLE_PHASES, MOST_PHASES, MOST_READS = 400, 2_500, 250_000
# So many of its phases are run again to count their lines, and the policy is asked at so many of its choices.
TRACED_PHASES, TRACED_CHOICES = 60, 20
# The work of a phase, an answer, a call of the policy, a line of the game's code, and reading a cell.
PHASE, ANSWER, CALL, LINE, READ, POLICY_READ = 3.0, 4.0, 5.0, 0.2, 0.12, 0.3


class Costs(NamedTuple):
    # The work of one run of a phase, and of one answer by policy.py.
    phase: float
    policy: float
    # In one game. `choices` counts those with several options.
    phases: float
    choices: float
    # Whether there is a roll or a draw after the first choice, and whether anything may be kept from a player.
    has_luck: bool
    has_secrets: bool


class _CountedCells(list[Any]):
    reads = 0

    def __getitem__(self, index: Any) -> Any:
        self.reads += 1
        return super().__getitem__(index)


def measure_costs(model: Model) -> Costs:
    cells, rng = _CountedCells(), Random(0)
    model = model.with_own_table(cells)
    points, names = list[Point](), list[str]()
    choices: list[tuple[Prompt, tuple[Any, ...]]] = []
    before = model.starting_cells
    games, chosen_before, has_luck, has_secrets = 0, 0, False, _conceals(model)

    def decide(prompt: Prompt) -> str:
        nonlocal has_luck, has_secrets
        if cells.reads > MOST_READS:
            raise Waiting(prompt)
        if len(prompt.options) > 1:
            has_secrets |= leaves_out(prompt.seen_by, model.game.players)
            has_luck |= prompt.actor == CHANCE and len(choices) > chosen_before
            choices.extend([(prompt, tuple(cells))] * (prompt.actor != CHANCE))
        names.append(at_random(prompt, rng))
        return names[-1]

    def note(go: Go, _: Next) -> None:
        nonlocal before
        points.append(Point(Position(go, before), tuple(names)))
        before = tuple(cells)
        names.clear()

    while len(points) < SAMPLE_PHASES > games and cells.reads <= MOST_READS:
        games, chosen_before, before = games + 1, len(choices), model.starting_cells
        names.clear()
        try:
            play_out(model, decide, watch=note, most_phases=MOST_PHASES)
        except Mistake:
            # A fault in the game's code is reported when a real game meets it.
            break
    simulator, advisor, count = Simulator(model, 0), Advisor(model), max(len(points), 1)
    traced = rng.sample(points, min(len(points), TRACED_PHASES))
    lines = sum(_lines_run(model, partial(simulator.step, point)) for point in traced) / max(len(traced), 1)
    phase = PHASE + LINE * lines + (ANSWER * sum(len(each.answers) for each in points) + READ * cells.reads) / count
    asked, policy = rng.sample(choices, min(len(choices), TRACED_CHOICES)) if model.policy else [], 0.0
    for prompt, table in asked:
        model.set_cells(table)
        with suppress(Mistake):
            advisor.advise(prompt)
            cells.reads = 0
            lines = _lines_run(model, partial(advisor.advise, prompt))
            policy += (CALL + LINE * lines + POLICY_READ * cells.reads) / len(asked)
    return Costs(phase, policy, count / games, len(choices) / games, has_luck, has_secrets)


def _conceals(model: Model) -> bool:
    """A face-down pile is no secret by itself, since anybody can count what is drawn from it."""
    return any(cell.seen_by or (cell.seen_by is not None and cell.counts is None) for cell in model.layout.plan)


def _lines_run(model: Model, work: Callable[[], object]) -> int:
    """Of the game's own code. The work has been done once already, so no cache of the game's changes the count."""
    lines, before = 0, sys.gettrace()

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal lines
        lines += 1
        return count

    sys.settrace(lambda frame, *_: count if str(frame.f_globals.get("__name__")).startswith(model.package) else None)
    try:
        work()
    finally:
        sys.settrace(before)
    return lines
