"""Sides: those who win or lose as one. A side is a team, or a player who is in no team."""

import re
from collections.abc import Collection, Iterable, Mapping

from rulewright.common.errors import Mistake
from rulewright.model.authoring.state import seat_name

# Each team's or side's seats, by its name.
Sides = Mapping[str, tuple[int, ...]]
# Outcomes, actors and audiences that a team's name would be mistaken for.
_TAKEN = ("win", "loss", "draw", "team", "chance", "none", "never-ends", "partners", "others")


def checked_team(name: str, seats: Iterable[int], teams: Sides, players: int) -> tuple[int, ...]:
    """The seats of a team that is being added to `teams`."""
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w -]*", name) or re.fullmatch(r"seat-\d+", name):
        raise Mistake(f"A team cannot be called {name!r}.", 'Use letters, digits and hyphens, as in "north-south".')
    if name in _TAKEN or name in teams:
        raise Mistake(f"'{name}' already has a meaning, so it cannot name a team.", "Rename it.")
    listed = list(seats) if isinstance(seats, Iterable) else []
    if not listed or not all(type(seat) is int and 0 <= seat < players for seat in listed):
        cause = f"The team '{name}' needs a list of seats from 0 to {players - 1}, and not {seats!r}."
        raise Mistake(cause, "Seats count from 0. For every other seat, write range(0, game.players, 2).")
    for other, seat in ((other, seat) for other in teams for seat in listed if seat in teams[other]):
        raise Mistake(f"Seat {seat} is in both '{other}' and '{name}'.", "Put each player in one team at most.")
    return tuple(sorted(set(listed)))


def sides_of(seats: Iterable[int], teams: Sides) -> dict[str, tuple[int, ...]]:
    """The sides to which these seats belong, in the order of their first seats."""
    team_of = {seat: name for name in teams for seat in teams[name]}
    sides = {(name := team_of.get(seat, seat_name(seat))): teams.get(name, (seat,)) for seat in seats}
    return dict(sorted(sides.items(), key=lambda side: side[1]))


def winning_seats(outcome: str, sides: Sides) -> list[int]:
    return sorted(seat for name in sides if outcome == "win" or name in outcome.split("+") for seat in sides[name])


def share_of_win(seat: int, winners: Collection[int], is_a_draw: bool, sides: Sides) -> float:
    """Sides split a shared win or a draw, and each partner has the whole of their side's share."""
    if is_a_draw:
        return 1 / len(sides)
    return 1 / sum(seats[0] in winners for seats in sides.values()) if seat in winners else 0.0
