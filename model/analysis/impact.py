"""Weighs each reading against the adopted one: how often they part, and what that does to winning and to length."""

import math
from dataclasses import astuple, dataclass
from functools import partial
from typing import Any

from rulewright.model.analysis.explore import Progress, batches, has_stand_ins
from rulewright.model.analysis.notebook import Notebook
from rulewright.model.analysis.pairs import Pair, Result
from rulewright.model.analysis.results import Change, Impact
from rulewright.model.analysis.spreading import fan_out
from rulewright.model.model import Model

BATCH = 25
ROUND = 4 * BATCH
# Of a normal distribution, for a 95% interval.
Z = 1.96
# A policy that nearly always wins, or loses, under both readings says nothing about either.
LOPSIDED = 0.05
# If fewer pairs than this end under both readings, no more are played and no win rate is given.
FEW_END = 0.25

# A question, and one of its readings.
Rival = tuple[str, str]


@dataclass
class Tally:
    """Sums over pairs of games. A `change` is the rival's less the adopted reading's.

    Scores and turns leave out a pair with a game that did not end, which would pass for a loss, and a short one.
    """

    games: int = 0
    parted: int = 0
    contests: int = 0
    unfinished: int = 0
    score: float = 0
    score_change: float = 0
    score_squares: float = 0
    turns: int = 0
    turns_change: int = 0
    turns_squares: int = 0
    own_unended: int = 0
    twin_unended: int = 0

    @classmethod
    def of(cls, pair: Pair, parted: bool, twin: Result) -> "Tally":
        own = pair.result
        score, turns = twin.score - own.score, twin.turns - own.turns
        if not (own.ended and twin.ended):
            return cls(
                1, parted, pair.is_a_contest, 1, own_unended=int(not own.ended), twin_unended=int(not twin.ended)
            )
        return cls(1, parted, pair.is_a_contest, 0, own.score, score, score**2, own.turns, turns, turns**2)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))

    @property
    def finished(self) -> int:
        return self.games - self.unfinished

    @property
    def few_end(self) -> bool:
        return self.finished < FEW_END * self.games

    @property
    def win_interval(self) -> tuple[float, float]:
        """Agresti and Min's, which adds half a pair of each kind, so that no change yet is not taken for certainty."""
        return _interval(self.finished + 2, self.score_change, self.score_squares + 1)

    def is_within(self, points: float) -> bool:
        low, high = self.win_interval
        change = self.score_change / max(self.finished, 1)
        return max(high - change, change - low) <= points / 100


def weigh(
    model: Model, rivals: list[Rival], *, within: float, seed: int, jobs: int, progress: Progress, notebook: Notebook
) -> dict[Rival, Impact]:
    """Play rounds of pairs until each change in win rate is known to `within` so many points, either way."""
    tallies = {rival: Tally() for rival in rivals}
    played = 0
    while sought := [rival for rival in rivals if not (tallies[rival].is_within(within) or tallies[rival].few_end)]:
        progress(f"Weighing readings, {played:,} games in", len(rivals) - len(sought), len(rivals))
        play = partial(_play_round, model, sought, seed, range(played, played + ROUND), jobs)
        for rival, sums in zip(sought, notebook.recall(f"{model.settings}/{played}", play), strict=True):
            tallies[rival] += Tally(*sums)
        played += ROUND
    return {rival: _impact(model, rival[1], tally) for rival, tally in tallies.items()}


def _play_round(model: Model, rivals: list[Rival], seed: int, numbers: range, jobs: int) -> list[tuple[Any, ...]]:
    """Spare jobs share out the rivals. Smaller batches would add up the scores in another order."""
    shares = batches(numbers, BATCH)
    groups = batches(range(len(rivals)), math.ceil(len(rivals) / max(jobs // len(shares), 1)))
    tasks = [(model, rivals[group.start : group.stop], seed, batch) for batch in shares for group in groups]
    tallies = [tally for part in fan_out(_play, tasks, jobs) for tally in part]
    return [astuple(sum(tallies[at :: len(rivals)], Tally())) for at in range(len(rivals))]


def _play(model: Model, rivals: list[Rival], seed: int, numbers: range) -> list[Tally]:
    others = [model.reading(dict([rival])) for rival in rivals]
    tallies = [Tally() for _ in rivals]
    for number in numbers:
        pair = Pair(model, f"{seed}/{number}")
        for at, (question, _) in enumerate(rivals):
            tallies[at] += Tally.of(pair, *pair.twin(others[at], question))
    return tallies


def _impact(model: Model, reading: str, tally: Tally) -> Impact:
    games = max(tally.finished, 1)
    win = _change(games, tally.score, tally.score_change, tally.win_interval)
    rates = win["adopted"], win["other"]
    withheld = tally.few_end or max(rates) < LOPSIDED or min(rates) > 1 - LOPSIDED
    turns = _change(games, tally.turns, tally.turns_change, _interval(games, tally.turns_change, tally.turns_squares))
    impact: Impact = {
        "reading": reading,
        "policy": "policy.py" if model.policy else "random",
        "scope": model.settings.scope or "full",
        "players": model.game.players,
        "set": dict(model.settings.set),
        "stand_ins": has_stand_ins(model),
        "games": tally.games,
        "unfinished": tally.unfinished,
        "arises": round(tally.parted / tally.games, 4),
        "winner": "first-player" if tally.contests else "team",
        "win_rate": None if withheld else win,
        "turns": turns,
    }
    if tally.unfinished:
        impact["unended"] = {"adopted": tally.own_unended, "other": tally.twin_unended}
    return impact


def _change(games: int, total: float, change: float, interval: tuple[float, float]) -> Change:
    adopted, other, by, low, high = (
        round(each, 4) for each in (total / games, (total + change) / games, change / games, *interval)
    )
    return {"adopted": adopted, "other": other, "change": by, "low": low, "high": high}


def _interval(count: int, total: float, squares: float) -> tuple[float, float]:
    error = Z * math.sqrt(max(squares - total**2 / count, 0)) / count
    return total / count - error, total / count + error
