"""A component that takes another name is not lost, and one that is lost still is."""

import pytest

from rulewright.common.errors import Mistake
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.conservation.inventory import DUPLICATED, LOST
from rulewright.model.analysis.verify.verify import verify

TILES = """
from rulewright import *

game = Game(players=1)
TILES = {{"ab": 2, "cd": 1, "dc": 1}}
TURNED = ["ab", "ba", "cd", "dc"]
{declared}

@game.table
class Table(State[Player]):
    bag = Bag(TILES, hidden=True)
    spare = Bag(TILES.keys(), capacity=4)
    land = Map(range(4), Maybe(TURNED))
    line = Row(TURNED, capacity=4)
    by_suffix = Map(range(4), Maybe([f"{{tile}}-up" for tile in TILES]))
    by_pair = Map(range(4), Maybe([(tile, 90) for tile in TILES]))
    by_other_name = Bag(["x", "y", "z"], capacity=4)
    laid = Map(TILES, Number(0, 2))
    purse = Bag(["coin"], capacity=4)
    mood = Symbol(["glad", "sad", "cross"])

@game.phase(start=True)
def turn_up(table):
    return place(draw("tile", table.bag)) if table.bag else win()

@game.phase()
def place(table, tile):
    at = len(table.bag)
    if confirm("team", "keep"):
        table.spare.add(tile)
    else:
        {placed}
    return turn_up()
"""
DECLARED = "for tile in TILES:\n    game.same_thing(tile, tile[::-1])"
TURNS = "table.land[at] = tile[::-1]"
RENAMED = {
    "turned": TURNS,
    "turned in a row": "table.line.append(tile[::-1])",
    "with a suffix": 'table.by_suffix[at] = f"{tile}-up"',
    "in a pair": "table.by_pair[at] = tile, 90",
    "by another name": 'table.by_other_name.add(dict(zip(TILES, "xyz"))[tile])',
    "as a key": "table.laid[tile] += 1",
}
ENGINES = ["explicit", "symbolic", "sampled"]


def counted(tiny, engine, placed, declared=""):
    model = tiny("pass", players=1, game_py=TILES.format(placed=placed, declared=declared))
    result = verify(model, engine, Budget(states=9_999, games=60, symbolic_seconds=60))
    return {each["name"]: each for each in result["properties"] if each["name"] in (LOST, DUPLICATED)}


def violated(found):
    return [name for name, each in found.items() if each["verdict"] == "violated"]


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("placed", RENAMED.values(), ids=RENAMED)
def test_a_guess_about_names_is_no_violation_and_says_how_to_settle_it(tiny, engine, placed):
    found = counted(tiny, engine, placed)
    assert violated(found) == []
    assert "game.same_thing(" in found[LOST]["detail"]


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("placed", [TURNS, RENAMED["turned in a row"]])
def test_declared_names_are_counted_with_nothing_left_out(tiny, engine, placed):
    found = counted(tiny, engine, placed, DECLARED)
    assert (violated(found), found[LOST]["detail"], found[DUPLICATED]["detail"]) == ([], "", "")


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("placed", "declared", "fault"),
    [
        ("pass", "", LOST),
        ('table.purse.add("coin")', "", LOST),
        ('table.mood = "sad"', "", LOST),
        ("table.land[at] = tile[::-1] if at else None", "", LOST),
        ("table.land[0] = tile[::-1]", DECLARED, LOST),
        ("table.line.append(tile[::-1]), at or table.spare.add(tile)", DECLARED, DUPLICATED),
    ],
    ids=["dropped", "sold", "beside a symbol", "dropped once", "covered", "kept under both names"],
)
def test_a_tile_that_is_really_lost_or_doubled_is_still_found(tiny, engine, placed, declared, fault):
    assert violated(counted(tiny, engine, placed, declared)) == [fault]


def test_names_given_as_one_list_are_refused_at_their_line(tiny):
    with pytest.raises(Mistake, match="one by one") as raised:
        counted(tiny, "explicit", TURNS, "game.same_thing(TURNED)")
    assert raised.value.place.line == 7
