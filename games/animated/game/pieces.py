"""What comes in the box, read from components.yaml and checked against what the rules say of it."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NotRequired, TypedDict

import networkx as nx

from rulewright import Board, Game

game = Game(players=range(2, 5))
DIFFICULTY = game.option("difficulty", ["novice", "standard", "expert"])
# Dealing is one way to choose, and lets a game or the walkthrough open straight on the first turn.
FILMS_ARE_DEALT = game.option("films", ["dealt", "picked"]) == "dealt"


class Price(TypedDict):
    paint: list[str]
    card: str


class Tile(TypedDict):
    size: int
    symbol: NotRequired[str]


ACTIONS = ANIMATION, BACKGROUND, PAINT, SOUND, MAGIC = "animation", "background", "paint", "sound", "magic"
VALUES = range(1, len(ACTIONS) + 1)
TOP_VALUE = VALUES[-1]
WILD, KRUNCHIE, DWARF, CANNOT_REMOVE = "wild", "krunchie", "dwarf", "cannot-remove"
STARTING_HAND, HAND_LIMIT = 3, 7

# Three films share a name with one of their Characters.
SNOW_WHITE, FANTASIA, ALICE = "snow-white-film", "fantasia", "alice-film"
DALMATIANS, ALADDIN = "dalmatians", "aladdin-film"
CAST = {
    SNOW_WHITE: ("prince", "snow-white", "forest-friends"),
    FANTASIA: ("broom-1", "mickey", "broom-2"),
    ALICE: ("march-hare", "alice", "mad-hatter"),
    DALMATIANS: ("roger", "pongo", "anita"),
    ALADDIN: ("abu", "aladdin", "jasmine"),
}
FILM_OF = {character: film for film, cast in CAST.items() for character in cast}
VILLAIN = {
    SNOW_WHITE: "queen",
    FANTASIA: "chernabog",
    ALICE: "queen-of-hearts",
    DALMATIANS: "cruella",
    ALADDIN: "jafar",
}

BOX = game.component("box", dict[str, int])
# Chernabog must find three cards to turn, even when four hands are full.
_least = {"animation-cards": 4 * HAND_LIMIT + 3, "paint-tokens": 4, "magic-tokens": 4, "dwarfs": 1, "krunchies": 4}
for _piece, _fewest in {**_least, "music-tokens": len(ACTIONS), "tiles-a-film": 3, "calamities-a-film": 1}.items():
    game.require(BOX.get(_piece, 0) >= _fewest, "box", f"The rules need '{_piece}' to be at least {_fewest}.")
LAST_SPACE = game.component("last-space", int)
game.require(LAST_SPACE >= 2, "last-space", "The Deadline track needs at least two spaces.")
_chart = game.component("calamities-a-round", dict[str, list[int]]).get(DIFFICULTY, [])
game.require(len(_chart) == 3, "calamities-a-round", f"'{DIFFICULTY}' needs a number for each player count.")
CALAMITIES_A_ROUND = _chart[game.players - 2]

YEARS = game.component("release-years", dict[str, int])
game.require(set(YEARS) == set(CAST), "release-years", f"Give a year for each of: {', '.join(CAST)}.")
game.require(len(set(YEARS.values())) == len(YEARS), "release-years", "No rule settles a tie between two years.")
FILMS = sorted(CAST, key=YEARS.__getitem__)


def _counted(component: str, piece: str, named: str) -> dict[str, int]:
    counts = game.component(component, dict[str, int])
    total = sum(counts.values())
    game.require(total == BOX[piece], component, f"The box has {BOX[piece]} {piece.replace('-', ' ')}, not {total}.")
    game.require(min(counts.values()) >= 1, component, "Each kind needs at least one.")
    for kind in named.split():
        game.require(kind in counts, component, f"The rules name '{kind}', so there must be some.")
    for kind in {*counts} & {*ACTIONS, *FILM_OF, KRUNCHIE, DWARF, CANNOT_REMOVE}:
        game.require(False, component, f"'{kind}' is already the name of another piece.")
    return counts


CARDS = _counted("cards", "animation-cards", "heart focus inspiration grit teamwork")
PAINTS = _counted("paint", "paint-tokens", "red blue green yellow purple black white wild")
game.require(not set(CARDS) & set(PAINTS), "paint", "A colour cannot share its name with a type of card.")
COLOURS = [colour for colour in PAINTS if colour != WILD]

_prices = {"prince": game.component("prince", Price), **game.component("characters", dict[str, Price])}
game.require(set(_prices) == set(FILM_OF), "characters", f"Give a price for each of: {', '.join([*FILM_OF][1:])}.")
for _name, _price in _prices.items():
    _where = "prince" if _name == "prince" else "characters"
    _two = len(_price["paint"]) == 2 and set(_price["paint"]) <= set(COLOURS)
    game.require(_two, _where, f"'{_name}' needs two Paints out of: {', '.join(COLOURS)}.")
    game.require(_price["card"] in CARDS, _where, f"The card of '{_name}' must be one of: {', '.join(CARDS)}.")
_villains = game.component("villain-costs", dict[str, list[str]])
for _name in VILLAIN.values():
    _known = _name in _villains and set(_villains[_name]) <= {*COLOURS, *CARDS}
    game.require(_known, "villain-costs", f"'{_name}' needs a cost made of colours and types of card.")
# What places each Character and Villain, and the card that uses each Character.
COST = {name: tuple(price["paint"]) for name, price in _prices.items()} | {v: tuple(c) for v, c in _villains.items()}
FEE = {name: price["card"] for name, price in _prices.items()}
game.things |= {f"{card}-or-magic": {"kind": "fee", "card": card} for card in CARDS}

_backgrounds = game.component("backgrounds", dict[str, list[Tile]])
game.require(set(_backgrounds) == set(FILM_OF), "backgrounds", f"Give a section for each of: {', '.join(FILM_OF)}.")
SECTION = {name: [f"{name}-tile-{n}" for n in range(1, len(tiles) + 1)] for name, tiles in _backgrounds.items()}
SIZE: dict[str, int] = {}
SYMBOL: dict[str, str] = {}
for _name, _tiles in _backgrounds.items():
    game.require(_tiles, "backgrounds", f"The section of '{_name}' needs a tile.")
    for _id, _tile in zip(SECTION[_name], _tiles, strict=True):
        game.require(_tile["size"] in VALUES, "backgrounds", f"A tile of '{_name}' must cover 1 to 5 squares.")
        SIZE[_id] = _tile["size"]
        if "symbol" in _tile:
            _known = _tile["symbol"] in (MAGIC, ANIMATION, PAINT, SOUND)
            game.require(_known, "backgrounds", f"A symbol of '{_name}' must be magic, animation, paint or sound.")
            SYMBOL[_id] = _tile["symbol"]
        game.things[_id] = {"kind": "symbol-tile" if "symbol" in _tile else "tile", "character": _name, **_tile}
TILES = {film: [tile for character in cast for tile in SECTION[character]] for film, cast in CAST.items()}
for _film, _ids in TILES.items():
    _count = BOX["tiles-a-film"]
    game.require(len(_ids) == _count, "backgrounds", f"A film has {_count} tiles, and '{_film}' has {len(_ids)}.")


def fullest(sizes: Iterable[int], budget: int) -> int:
    """The most squares that some of these tiles can cover within a budget."""
    totals = {0}
    for size in sizes:
        totals |= {total + size for total in totals if total + size <= budget}
    return max(totals)


# Calamities that show the same thing play alike, so each is named for its face.
NEEDS = {f"calamity-{need}": need for need in (*COLOURS, *CARDS)}
VALUE_SHOWN = {f"calamity-{value}": value for value in VALUES}
STUCK = f"calamity-{CANNOT_REMOVE}"
CALAMITIES = [*NEEDS, *VALUE_SHOWN, STUCK]
_faces = game.component("calamities", dict[str, list[str | int]])
CALAMITIES_OF = {film: [f"calamity-{face}" for face in _faces.get(film, [])] for film in CAST}
for _film, _ids in CALAMITIES_OF.items():
    _count = BOX["calamities-a-film"]
    game.require(len(_ids) == _count, "calamities", f"A film has {_count} Calamities, and '{_film}' has {len(_ids)}.")
    _kinds = f"Each of '{_film}' must show a colour, a type of card, a value from 1 to 5, or {CANNOT_REMOVE}."
    game.require(set(_ids) <= set(CALAMITIES), "calamities", _kinds)
game.things |= {name: {"kind": "paid-calamity", "need": need} for name, need in NEEDS.items()}
game.things |= {name: {"kind": "value-calamity", "value": value} for name, value in VALUE_SHOWN.items()}

_costs = game.component("paint-rows", list[int])
_fits = len(_costs) >= 3 and BOX["paint-tokens"] % len(_costs) == 0
game.require(_fits, "paint-rows", f"{BOX['paint-tokens']} tokens must fill three or more rows of one length.")
game.require(min(_costs) == 1, "paint-rows", "The cheapest row costs 1, as Anita's power shows.")
_across = range(1, BOX["paint-tokens"] // len(_costs) + 1)
# The market's spaces. Rows and columns both run from the bottom up.
ROWS = [[f"row-{row}-{column}" for column in _across] for row in range(1, len(_costs) + 1)]
COLUMNS = [list(column) for column in zip(*ROWS, strict=True)]
PRICE = {space: cost for row, cost in zip(ROWS, _costs, strict=True) for space in row}
game.things |= {f"row-{row}": {"kind": "paint-row", "cost": cost} for row, cost in enumerate(_costs, 1)}

_market: "nx.DiGraph[str]" = nx.DiGraph()
for _x, _column in enumerate(COLUMNS):
    for _y, _space in enumerate(_column):
        _market.add_node(_space, label=f"Costs {PRICE[_space]}", position=(80 * _x, -65 * _y))
    _market.add_edges_from(pairwise(reversed(_column)), kind="drop")
_track: "nx.DiGraph[str]" = nx.DiGraph()
_track.add_nodes_from((f"space-{n}", {"label": f"Value {n}", "position": (90 * n, 0)}) for n in VALUES)
_track.add_edges_from(pairwise(list(_track)), kind="slide")
_track.add_node("off-the-track", label="Picked tile", position=(270, 100))
_track.add_edges_from(((f"space-{n}", "off-the-track") for n in VALUES), kind="pick")
_track.add_edge("off-the-track", "space-1", kind="put-back")
game.side_boards = {
    "action-track": Board(_track),
    "paint-market": Board(_market, stand_in=game.stands_in("paint-rows")),
}
