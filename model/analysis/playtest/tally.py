"""Plays games, and counts what happened in them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from rulewright.model.analysis.turns import TurnEffect, count_turns, turn_counter
from rulewright.model.authoring.phases import Ending, Go, Next
from rulewright.model.authoring.tape import CHANCE, Answered, Applied, Event, Prompt
from rulewright.model.playtest_results import STUCK
from rulewright.model.results import NEVER_ENDS
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.guide import Skill
from rulewright.model.runtime.players.seating import seated
from rulewright.model.runtime.playout import Decide, play_out


@dataclass
class Tally:
    """Counters only, so that tallies add up to the same whichever worker played which game."""

    outcomes: Counter[str] = field(default_factory=Counter)
    # By seat.
    wins: Counter[int] = field(default_factory=Counter)
    turns: Counter[float] = field(default_factory=Counter)
    # By side and total, and by category and points.
    totals: Counter[tuple[str, float]] = field(default_factory=Counter)
    points: Counter[tuple[str, float]] = field(default_factory=Counter)
    rule_games: Counter[str] = field(default_factory=Counter)
    rule_times: Counter[str] = field(default_factory=Counter)
    # By prompt and answer. An answer of several parts counts for each part.
    chosen: Counter[tuple[str, str]] = field(default_factory=Counter)
    # The key goes on with how many of the options held it, and how many options there were.
    offered: Counter[tuple[str, str, int, int]] = field(default_factory=Counter)
    # The key goes on with the rule. It counts games.
    refused: Counter[tuple[str, str, str]] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.outcomes.total()

    def add(self, other: "Tally") -> None:
        for each in fields(self):
            getattr(self, each.name).update(getattr(other, each.name))

    def count_ending(self, ending: Ending, players: int, turns: int) -> None:
        self.outcomes[ending.outcome] += 1
        self.wins.update(range(players) if ending.outcome == "win" else set(ending.winners))
        self.turns[turns] += 1
        self.totals.update(ending.totals.items())
        self.points.update(each for own in ending.scores.values() for each in own.items())

    def count_events(self, events: Sequence[Event]) -> None:
        rules = Counter(event.rule for event in events if isinstance(event, Applied))
        refused = set()
        for prompt, name, _ in (each for each in events if isinstance(each, Answered) and each.prompt.actor != CHANCE):
            rules.update({rule: 1 for forbidding in prompt.refusals.values() for rule in forbidding})
            refused |= {(prompt.id, part, why[0]) for each, why in prompt.refusals.items() for part in _parts(each)}
            holding = Counter(part for option in prompt.options for part in _parts(option))
            self.offered.update((prompt.id, part, count, len(prompt.options)) for part, count in holding.items())
            self.chosen.update((prompt.id, part) for part in _parts(name))
        self.refused.update(sorted(refused))
        self.rule_times.update(rules)
        self.rule_games.update(rules.keys())


def _parts(answer: str) -> list[str]:
    return list(dict.fromkeys(answer.split(",")))


class _GoesRoundError(Exception):
    """The game came back to a position with nothing asked or rolled since, so it never ends."""


def play_games(model: Model, players: Sequence[str], skill: Skill | None, seeds: Sequence[str]) -> Tally:
    tally = Tally()
    for seed in seeds:
        _play(model, seated(model, players, seed, skill), tally)
    return tally


def _play(model: Model, decide: Decide, tally: Tally) -> None:
    counter, log = turn_counter(model), model.layout.log
    events: list[Event] = []
    effects: list[TurnEffect] = []
    unasked: set[tuple[Next, tuple[Any, ...]]] = set()
    before = model.starting_cells

    def answer(prompt: Prompt) -> str:
        unasked.clear()
        return decide(prompt)

    def watch(go: Go, following: Next) -> None:
        nonlocal before
        after = tuple(model.cells)
        effects.append(counter.effect(go, log, following, before, after))
        before = after
        if (following, after) in unasked:
            raise _GoesRoundError
        unasked.add((following, after))

    try:
        game = play_out(model, answer, events=events, watch=watch)
    except _GoesRoundError:
        game = None
    tally.count_events(events)
    if game and game.ending:
        tally.count_ending(game.ending, model.game.players, count_turns(effects))
    else:
        tally.outcomes[STUCK if game and game.gap else NEVER_ENDS] += 1
