"""Positions set by hand, on the stand-in components.

The table's spaces, clockwise, with the colour of the edge that faces each:

    lock-box   red    round-1  green    triangle-1  blue    square-1    yellow
    key-space  red    round-2  green    square-2    blue    triangle-2  yellow

The turkey lies in the middle. The right drawbridge leads to square-1, and the left to square-2.
From the Lock Box, where the Giant starts, green takes him to
round-1, yellow to triangle-2 and red to the Key space. Green and blue allow three steps, red and yellow four.
"""

from pathlib import Path

import pytest

from rulewright import testing

FOLDER = Path(__file__).parent.parent
CHARACTERS = ("mickey", "minnie", "donald", "goofy")
# What feeds each house, spot by spot. The third spot of houses 1 to 3 is Wild.
MEALS = {
    "house-1": ("bread", "apple", "cheese"),
    "house-2": ("cheese", "carrot", "apple"),
    "house-3": ("pie", "pizza", "pizza"),
    "house-4": ("bread", "pie", "carrot"),
}
# A number of locked Foods is made up from the start of these.
SPARE_FOOD = ("pizza", "carrot", "cheese", "pizza", "carrot", "cheese", "pie")


def fetch(table, item):
    """Take an item from where set-up left it."""
    sources = (table.keys, *table.piles.values(), table.box)
    return next(source for source in sources if item in source.kinds()).remove(item)


def equip(table, player, space, *items):
    player.at = space
    for item in items:
        if item == "courage":
            table.courage[next(house for house in table.courage if table.courage[house])] = False
            player.courage += 1
        else:
            player.mat.add(fetch(table, item))


@pytest.fixture
def given():
    """Start a game with Mickey about to spin, as in `given(minnie=["round-1", "harp"], locked=7)`.

    A character is given a space and then what they hold. `locked` is the Food added to the Lock Box mat, by
    name or as a number; `placed` maps house spots to Food, and `fed` fills them all. Every token is moved
    from where set-up left it.
    """

    def start(
        readings=None,
        *,
        players=2,
        scope=None,
        components=None,
        courage=False,
        giant="lock-box",
        locked=(),
        placed=None,
        fed=False,
        harp_home=False,
        **characters,
    ):
        values = {"courage": courage, **(components or {})}
        play = testing.given(FOLDER, players=players, scope=scope, set=values, readings=readings)
        meals = {f"{house}-{n}": food for house in MEALS for n, food in enumerate(MEALS[house], 1)}
        with play.arrange() as table:
            table.giant = giant
            for name, holding in characters.items():
                equip(table, table.players[CHARACTERS.index(name)], *holding)
            for food in SPARE_FOOD[:locked] if isinstance(locked, int) else locked:
                table.box.add(fetch(table, food))
            for spot, food in (meals if fed else placed or {}).items():
                table.spots[spot] = fetch(table, food)
            if harp_home:
                table.box.remove("harp")
                table.harp_home = True
        return play

    return start


@pytest.fixture
def waiting():
    """What a game waits for, as in "seat-2 spin", or else its outcome. A gap in the rules fails the test."""

    def describe(play):
        assert play.gap is None, play.gap
        return play.ending.outcome if play.ending else f"{play.table.current} {play.prompt.id}"

    return describe
