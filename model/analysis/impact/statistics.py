"""Adds up pairs of games: win rates, changes of winner and lengths, with their 95% intervals."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from rulewright.model.analysis.impact.paired_games import GameResult
from rulewright.model.authoring.sides import Sides, share_of_win
from rulewright.model.results import Change, Unended

# Of a normal distribution, for a 95% interval.
Z = 1.96
# If fewer pairs than this end under both readings, no more are played and no win rate is given.
FEW_END = 0.25
# A pair as plain data: whether the readings diverged, and each game's GameResult, or None if it did not end.
Row = Sequence[Any]


class Tally:
    """Winning and length leave out a pair with a game that did not end, which would pass for a short loss."""

    def __init__(self, sides: Sides) -> None:
        self._sides, self._players = sides, sum(map(len, sides.values()))
        self.games = self.diverged = 0
        self.unended: Unended = {"adopted": 0, "other": 0}
        self.finished: list[tuple[GameResult, GameResult]] = []
        # Whether some players were seen to win without the others.
        self.is_a_contest = False

    def add(self, rows: Iterable[Row]) -> None:
        for diverged, own, other in rows:
            self.games += 1
            self.diverged += diverged
            self.unended["adopted"] += own is None
            self.unended["other"] += other is None
            outcomes = [GameResult(*each) for each in (own, other) if each is not None]
            self.is_a_contest |= any(0 < len(each.winners) < self._players for each in outcomes)
            if len(outcomes) == 2:
                self.finished.append((outcomes[0], outcomes[1]))

    @property
    def too_few_end(self) -> bool:
        return len(self.finished) < FEW_END * self.games

    @property
    def other_winner(self) -> float:
        return sum(own.winners != other.winners for own, other in self.finished) / max(len(self.finished), 1)

    def win_rate(self) -> Change:
        """The team's, or that of whoever makes the first decision."""
        shares = [(self._share(own, own.first), self._share(other, other.first)) for own, other in self.finished]
        return rate_change(shares)

    def seats(self) -> list[Change]:
        return [
            rate_change([(self._share(own, seat), self._share(other, seat)) for own, other in self.finished])
            for seat in range(self._players)
        ]

    def turns(self) -> Change:
        return _change([(own.turns, other.turns) for own, other in self.finished], padding=0)

    def is_within(self, points: float) -> bool:
        rates = [self.win_rate(), *self.seats()]
        return all(max(each["high"] - each["change"], each["change"] - each["low"]) <= points / 100 for each in rates)

    def _share(self, game: GameResult, seat: int) -> float:
        """Opponents split a shared win or a draw. For a team, or somebody alone, a draw is no win."""
        if not self.is_a_contest:
            return float(bool(game.winners))
        return share_of_win(seat, game.winners, game.is_a_draw, self._sides)


def rate_change(pairs: Sequence[tuple[float, float]]) -> Change:
    """With Agresti and Min's interval. It adds half a pair of each kind, so that its width is never zero."""
    change = _change(pairs, padding=2)
    return {**change, "low": max(change["low"], -1.0), "high": min(change["high"], 1.0)}


def _change(pairs: Sequence[tuple[float, float]], padding: int) -> Change:
    games, count = max(len(pairs), 1), max(len(pairs) + padding, 1)
    adopted = math.fsum(own for own, _ in pairs)
    total = math.fsum(other - own for own, other in pairs)
    squares = math.fsum((other - own) ** 2 for own, other in pairs) + padding / 2
    error = Z * math.sqrt(max(squares - total**2 / count, 0)) / count
    return {
        "adopted": round(adopted / games, 4),
        "other": round((adopted + total) / games, 4),
        "change": round(total / games, 4),
        "low": round(total / count - error, 4),
        "high": round(total / count + error, 4),
    }
