"""The score sheet of a game that is ending: points in categories, and who leads."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from rulewright.common.errors import Mistake
from rulewright.model.authoring.state import Player

Side = TypeVar("Side", bound=Player | str)
# As an ending holds it: each side's name, with its points in each category.
Sheet = tuple[tuple[str, tuple[tuple[str, int], ...]], ...]
ONE_CATEGORY = "points"
EXAMPLE = 'Write Scores({me: {"birds": 3, "ponds": 5} for me in table.players}).'


class Scores(Generic[Side]):
    """A score sheet, to give to `win`, `tie` or `lose`. The players are shown it when the game ends.

    `points` gives each player, or each team by its name, a dict of points by category, or just a number. Where
    everybody scores together, use the one key "team". The highest total leads, or with `lowest=True` the lowest.

    `scores.totals` has each one's total, and `scores.leaders` lists those who lead.

        scores = Scores({me: {"birds": len(me.birds), "coins": me.coins // 3} for me in table.players})
        if scores.tied:
            with rule("tie-break"):
                scores.break_tie(lambda me: me.coins)
        return win(scores=scores)
    """

    def __init__(self, points: Mapping[Side, Mapping[str, int] | int], *, lowest: bool = False) -> None:
        if not isinstance(points, Mapping) or not points:
            raise Mistake("A score sheet needs a dict of each player's or team's points.", EXAMPLE)
        rows = {side: _row(side, each) for side, each in points.items()}
        categories = dict.fromkeys(category for row in rows.values() for category in row)
        self.sheet: Sheet = tuple(
            (str(side), tuple((each, row.get(each, 0)) for each in categories)) for side, row in rows.items()
        )
        self.totals = {side: sum(row.values()) for side, row in rows.items()}
        self.lowest, self.leaders = lowest, list(rows)
        self.break_tie(self.totals.__getitem__, lowest=lowest)

    @property
    def tied(self) -> bool:
        """Whether several lead. If they still do when the game ends, they share the win."""
        return len(self.leaders) > 1

    def break_tie(self, measure: Callable[[Side], Any], *, lowest: bool = False) -> None:
        """Keep as leaders only those for whom `measure` is highest, or with `lowest=True` lowest."""
        measured = {side: measure(side) for side in self.leaders}
        best = (min if lowest else max)(measured.values())
        self.leaders = [side for side in measured if measured[side] == best]


def _row(side: object, points: Mapping[str, int] | int) -> dict[str, int]:
    if not isinstance(side, Player | str):
        raise Mistake(f"A score belongs to a player or a team, and not to {side!r}.", EXAMPLE)
    row = points if isinstance(points, Mapping) else {ONE_CATEGORY: points}
    for category, value in row.items():
        if not isinstance(category, str):
            raise Mistake(f"A category of points is named by text, and not by {category!r}.", EXAMPLE)
        if not isinstance(value, int):
            fix = "Give a whole number. To divide and round down, use //."
            raise Mistake(f"{side} cannot score {value!r} for '{category}'.", fix)
    return {category: int(value) for category, value in row.items()}
