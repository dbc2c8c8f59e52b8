"""Counts turns, in one way for exact odds and for impact.

The turn is handed on by `pass_turn()`, or by setting `table.turn`, even to the same seat. What lies between two such
points is a turn if something is played in it, so set-up, a skipped player and the final scoring are not.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import networkx as nx

from rulewright.common.errors import Mistake
from rulewright.model.analysis.set_ups import once_a_set_up
from rulewright.model.authoring.game import Game
from rulewright.model.authoring.phases import Ending, Go, Next
from rulewright.model.authoring.state import PASSES_TURN, SETS_TURN, TURN_CELL
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.moves import differing
from rulewright.model.source.transitions import ExitReader

HANDS_ON = (PASSES_TURN, SETS_TURN)
CHANCE_VERBS = ("roll", "draw")
SET_UP_GROUPS = ("set-up", "setup", "set_up", "set up")


# Where a game stands: nothing has been played yet; between two turns; in one; or after only rolls and draws, which
# may turn out to be set-up or the first turn.
STAGES = OPENING, BETWEEN, UNDER_WAY, ONLY_CHANCE = range(4)
# Stands in the log for a turn in which nothing is asked.
SILENT = "silent"
NO_TURNS = tuple((0, stage) for stage in STAGES)


class TurnEffect(NamedTuple):
    """What one run of a phase adds to the count."""

    hands_on: bool = False
    # For each stage that the game may be in: how many turns the phase begins, and the stage after it.
    after: tuple[tuple[int, int], ...] = NO_TURNS


class TurnCounter:
    def __init__(self, model: Model) -> None:
        game = model.game
        onward = _phase_graph(game)
        self._set_up = {name for name, phase in game.phases.items() if phase.group.lower() in SET_UP_GROUPS}
        self._repeating = set(nx.nodes_with_selfloops(onward))
        # The phases that come once, before any loop. Their rolls and draws deal the cards and pick who starts.
        looping = self._repeating.union(*(each for each in nx.strongly_connected_components(onward) if len(each) > 1))
        self._opening = set(onward) - looping.union(*(nx.descendants(onward, each) for each in looping))
        self._starts = tuple(cell.start for cell in model.layout.plan)
        # The usual effect of a run, and the one that it has if it may be a silent turn and changes the table.
        self._effects: dict[tuple[Any, ...], tuple[TurnEffect, TurnEffect | None]] = {}

    def effect(self, go: Go, log: Sequence[str], to: Next, before: Sequence[Any], after: Sequence[Any]) -> TurnEffect:
        """`log` is the layout's, of a phase that has just been run, and the last two are the cells around it."""
        ends = isinstance(to, Ending)
        if (effects := self._effects.get(key := (go.phase, ends, *log))) is None:
            asks = any(each not in HANDS_ON for each in log)
            may_be_silent = not asks and self._may_be_a_silent_turn(go.phase, log, ends)
            silent = self._effect_of(go.phase, [SILENT, *log], ends) if may_be_silent else None
            effects = self._effects[key] = self._effect_of(go.phase, log, ends), silent
        usual, silent = effects
        return silent if silent and self._changes_table(before, after) else usual

    def _effect_of(self, phase: str, log: Sequence[str], ends: bool) -> TurnEffect:
        hands_on = not ends and any(each in HANDS_ON for each in log)
        if phase in self._set_up:
            later = (0, BETWEEN if hands_on else UNDER_WAY)
            return TurnEffect(hands_on, ((int(ends), OPENING), (0, BETWEEN), later, (int(ends), OPENING)))
        if not ends and PASSES_TURN not in log and self._only_deals(phase, log):
            log = [each for each in log if each not in CHANCE_VERBS]
        return TurnEffect(hands_on, tuple(_advance(stage, log, ends) for stage in STAGES))

    def _only_deals(self, phase: str, log: Sequence[str]) -> bool:
        """Whether its rolls and draws set up the game or a round."""
        deals_a_round = phase not in self._repeating and SETS_TURN in log and list(log[:2]) == ["draw", "draw"]
        return deals_a_round or phase in self._opening

    def _may_be_a_silent_turn(self, phase: str, log: Sequence[str], ends: bool) -> bool:
        """Whether a phase that asks nothing can be a whole turn, and not the scoring of a trick or of the game."""
        is_last_step = PASSES_TURN in log or (phase in self._repeating and (ends or SETS_TURN in log))
        return is_last_step and phase not in self._set_up

    def _changes_table(self, before: Sequence[Any], after: Sequence[Any]) -> bool:
        """Using up a marker for a missed turn only puts the table back towards how it began."""
        changed = (at for at in differing(before, after) if at != TURN_CELL)
        return not all(_is_nearer(self._starts[at], before[at], after[at]) for at in changed)


turn_counter = once_a_set_up(TurnCounter)


def count_turns(effects: Iterable[TurnEffect]) -> int:
    """The length of a game whose phases had these effects."""
    turns, stage = 0, OPENING
    for effect in effects:
        begun, stage = effect.after[stage]
        turns += begun
    return turns


def _advance(stage: int, log: Sequence[str], ends: bool) -> tuple[int, int]:
    """Rolls and draws before the first player is set are set-up, unless the phase that sets the turn made them."""
    begun = 0
    if stage == OPENING and list(log[:1]) == [PASSES_TURN]:
        stage = BETWEEN
    elif stage in (OPENING, ONLY_CHANCE):
        plays = [each for each in log if each != SETS_TURN and (SETS_TURN in log or each not in CHANCE_VERBS)]
        if not (plays or ends):
            return 0, BETWEEN if SETS_TURN in log else ONLY_CHANCE if log else stage
        begun, stage = (0, BETWEEN) if log and log[0] == SETS_TURN and plays else (1, UNDER_WAY)
    for entry in log:
        begun += stage == BETWEEN and entry not in HANDS_ON
        stage = BETWEEN if entry in HANDS_ON else UNDER_WAY
    return begun, stage


def _is_nearer(start: Any, old: Any, new: Any) -> bool:
    return new == start or (all(type(each) is int for each in (start, old, new)) and start <= new < old)


class _EveryReading(ExitReader):
    def holds(self, question: str, name: str) -> None:
        return None


def _phase_graph(game: Game) -> "nx.DiGraph[str]":
    """Which phase can lead to which, under any readings. Empty if the code's returns cannot be followed."""
    reader = _EveryReading({})
    with suppress(Mistake):
        exits = {name: reader.exits(phase.function, None, {}) for name, phase in game.phases.items()}
        return nx.DiGraph([(name, there) for name in exits for chain, _ in exits[name] for there in chain])
    return nx.DiGraph()
