"""What comes in the box, read from components.yaml and checked against what the rules say of it."""

from itertools import pairwise
from typing import NotRequired, TypedDict

import networkx as nx

from rulewright import Board, Game

game = Game(players=range(2, 5))


class Wedge(TypedDict):
    """A result of the spinner: a plate, the Giant with a colour, or else Sneak."""

    plate: NotRequired[str]
    colour: NotRequired[str]
    steps: NotRequired[int]
    wedges: int


class Space(TypedDict):
    kind: str
    edge: NotRequired[str]
    position: NotRequired[tuple[float, float]]
    post: NotRequired[tuple[float, float]]


HARP, KEY, WILD = "harp", "key", "wild"
WITH_COURAGE = game.option("courage", [False, True])
BOX_SPOTS = game.component("lock-box-spots", int)
MAT_SPOTS = game.component("mat-spots", int)
KEYS = game.component("keys", int)
game.require(BOX_SPOTS >= 2, "lock-box-spots", "It needs a spot for the Harp and at least one more.")
game.require(MAT_SPOTS >= 1, "mat-spots", "A player must be able to carry something.")
game.require(KEYS >= 1, "keys", "Without a Key the Harp can never be freed.")

PILES = game.component("food", dict[str, dict[str, int]])
SHAPE = {food: shape for shape, pile in PILES.items() for food in pile}
COPIES = {food: PILES[shape][food] for food, shape in SHAPE.items()}
game.require(len(SHAPE) == sum(map(len, PILES.values())), "food", "Each Food belongs to one pile.")
game.require(min(COPIES.values(), default=0) >= 1, "food", "Each Food needs at least one copy.")
game.require(not {HARP, KEY, WILD} & set(SHAPE), "food", "No Food can be called harp, key or wild.")

_asked = game.component("houses", list[list[str]])
HOUSES = {f"house-{n}": [f"house-{n}-{m}" for m in range(1, len(asks) + 1)] for n, asks in enumerate(_asked, 1)}
HOUSE_OF = {spot: house for house, spots in HOUSES.items() for spot in spots}
ASKS = dict(zip(HOUSE_OF, (food for asks in _asked for food in asks), strict=True))
for _food in ASKS.values():
    game.require(_food in SHAPE or _food == WILD, "houses", f"'{_food}' is neither wild nor in a pile.")
game.require(sum(COPIES.values()) >= len(ASKS), "food", f"The houses need {len(ASKS)} Foods in all.")
for _food, _copies in COPIES.items():
    game.require(_copies >= list(ASKS.values()).count(_food), "food", f"The houses need more {_food}.")

_spaces = game.component("spaces", dict[str, Space])
_graph: "nx.MultiDiGraph[str]" = nx.MultiDiGraph()
_graph.add_nodes_from((name, dict(space)) for name, space in _spaces.items())


def _the(kind: str) -> str:
    found = [name for name, space in _spaces.items() if space["kind"] == kind]
    game.require(len(found) == 1, "spaces", f"Exactly one space must have the kind '{kind}'.")
    return found[0]


VALLEY, LEAF, LOCK_BOX, KEY_SPACE, TURKEY = map(_the, ["valley", "leaf", "lock-box", "key", "turkey"])
_graph.add_edge(VALLEY, LEAF, kind="climb")
_graph.add_edge(LEAF, VALLEY, kind="slide")
for _path in game.component("paths", list[list[str]]):
    for _space in _path:
        game.require(_space in _spaces and _space != VALLEY, "paths", f"'{_space}' is no space up the Beanstalk.")
    for _ends in [*pairwise(_path), *pairwise(_path[::-1])]:
        # The ways across the turkey are on the board so that a refusal can blame it.
        _graph.add_edge(*_ends, kind="blocked" if TURKEY in _ends else "path")
board = game.board = Board(_graph, stand_in=game.stands_in("spaces") or game.stands_in("paths"))
DRAWBRIDGES = board.spaces("drawbridge")
FOOD_AT = {space: shape for shape in PILES for space in board.spaces(shape)}

for _space in board:
    _known = _space in (VALLEY, LEAF, LOCK_BOX, KEY_SPACE, TURKEY, *DRAWBRIDGES, *FOOD_AT)
    game.require(_known, "spaces", f"The kind of '{_space}' is neither a pile's shape nor one that the rules name.")
    _reached = _space == TURKEY or board.route(VALLEY, _space, avoiding=[TURKEY])
    game.require(_reached, "paths", f"No path leads to '{_space}'.")
_landings = {FOOD_AT.get(space) for bridge in DRAWBRIDGES for space in board.neighbours(bridge)}
game.require("square" in _landings, "paths", "A drawbridge must lead to square Food.")

# The Giant has a board of his own: the table's edges, each named for the space that it faces.
EDGES = {name: space["edge"] for name, space in _spaces.items() if "edge" in space}
game.require(LOCK_BOX in EDGES, "spaces", "The Giant starts facing the Lock Box, so it needs an edge.")
_ring = nx.cycle_graph(list(EDGES), nx.DiGraph)
rim, clockwise = Board(_ring.to_undirected()), Board(_ring)

SPINNER = game.component("spinner", dict[str, Wedge])
for _name, _wedge in SPINNER.items():
    game.require(_wedge["wedges"] >= 1, "spinner", f"'{_name}' needs at least one wedge.")
    if "plate" in _wedge:
        game.require(_wedge["plate"] in PILES, "spinner", f"The plate of '{_name}' must be a pile's shape.")
    else:
        game.require(_wedge.get("steps", 0) >= 1, "spinner", f"'{_name}' needs its number of steps.")
        game.require(_wedge.get("colour") in (None, *EDGES.values()), "spinner", f"No edge is as '{_name}' says.")
    _kind = "plate" if "plate" in _wedge else "giant-wedge" if "colour" in _wedge else "sneak"
    game.things[_name] = {"kind": _kind, **_wedge}
WEDGES = {name: wedge["wedges"] for name, wedge in SPINNER.items()}
