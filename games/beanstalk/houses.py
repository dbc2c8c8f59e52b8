"""Which Food can go on which spot of the houses."""

from rulewright import Those

from .pieces import ASKS, COPIES, SHAPE, WILD, game
from .table import Table


@game.ruling("what-matches")
def matches(food: str, spot: str) -> bool:
    """A spot asks for the Food in its picture."""
    return ASKS[spot] == food


def fits(food: str, spot: str) -> bool:
    return ASKS[spot] == WILD or matches(food, spot)


def is_needed(table: Table, food: str) -> bool:
    return any(fits(food, spot) and not table.spots[spot] for spot in ASKS)


def matching_spots(table: Table, food: str) -> Those[str]:
    return Those(ASKS, lambda spot: matches(food, spot) and not table.spots[spot])


def stranded(table: Table, dropped: str) -> str | None:
    """A Food on a Wild spot that a house needs, now that all that would do in place of the dropped one is placed."""
    for spot in matching_spots(table, dropped):
        would_do = [food for food in SHAPE if matches(food, spot)]
        for food in would_do:
            on_wild = any(ASKS[wild] == WILD and table.spots[wild] == food for wild in ASKS)
            if on_wild and all(table.placed(each) == COPIES[each] for each in would_do):
                return food
    return None
