"""Small games that put each kind of thing on a board."""

import textwrap

from PIL import Image, ImageDraw

RULES = "# Test\n\n## Play\n\n- **Move.** Make a move. {#move}\n"
HEAD = "import networkx as nx\nfrom rulewright import *\ngame = Game(players=[2, 3])\n"

AREAS = """
OUTLINES = {
    "north": ("forest", [(20, 20), (150, 0), (210, 60), (140, 130), (30, 110)]),
    "cape": ("forest", [(150, 0), (300, 30), (330, 120), (230, 150), (210, 60)]),
    "middle": ("hills", [(210, 60), (230, 150), (190, 240), (90, 220), (140, 130)]),
    "bay": ("marsh", [(30, 110), (140, 130), (90, 220), (0, 190)]),
    "isle": ("hills", [(290, 220), (370, 200), (390, 290), (300, 300)]),
}
graph = nx.Graph([("north", "cape"), ("north", "middle"), ("cape", "middle"), ("bay", "middle"), ("middle", "isle")])
graph.add_nodes_from((name, {"kind": kind, "outline": corners}) for name, (kind, corners) in OUTLINES.items())
land = game.board = Board(graph)
AREAS = list(OUTLINES)

class Lord(Player):
    at = Symbol(land)
    towns = Map(AREAS, Maybe(["village", "castle"]))
    spies = Map(AREAS, Number(0, 3), private=True)
    orders = Bag(AREAS, capacity=2, private=True)

@game.table
class Table(State[Lord]):
    ruler = Map(AREAS, Somebody[Lord]())
    goods = Map(AREAS, Bag(["wool", "salt"], capacity=4))
    flooded = Map(AREAS, Flag())
    gold = Number(0, 9)

@game.phase(start=True)
def set_up(table):
    one, two = table.players[:2]
    one.towns["north"], two.towns["cape"], two.at = "village", "castle", "isle"
    one.spies["bay"], two.spies["middle"] = 2, 3
    one.orders.add("isle")
    two.orders.add("north")
    table.ruler["middle"], table.flooded["bay"] = two, True
    for each in ("wool", "wool", "salt"):
        table.goods["cape"].add(each)
    return move()

@game.phase()
def move(table):
    me = table.current
    me.at = choose(me, "move", land, only={"move": lambda area: area in land.neighbours(me.at)})
    table.pass_turn()
    return move()
"""

TILING = """
EDGES = {
    "spring": ["river", "grass", "grass", "river", "grass", "grass"],
    "bend": ["river", "grass", "river", "grass", "forest", "forest"],
    "wood": ["forest", "forest", "forest", "grass", "grass", "grass"],
    "pond": ["lake", "lake", "grass", "river", "grass", "grass"],
}

class Farmer(Player):
    pass

@game.table
class Table(State[Farmer]):
    land = Tiling(list(EDGES), shape="hex", edges=EDGES, start="spring")

@game.phase(start=True)
def lay(table):
    me = table.current
    tile = list(EDGES)[len(table.land) % 4]
    way = choose(me, "lay", table.land.ways(tile), only={"move": table.land.fits})
    table.land.lay(*way)
    if len(table.land) % 3 == 0:
        table.land.put(me, way.place)
    table.pass_turn()
    return lay()
"""
OWN_TILINGS = (
    TILING.replace("    land = Tiling", "    pass\n#")
    .replace(
        "(Player):\n    pass", '(Player):\n    land = Tiling(list(EDGES), shape="hex", edges=EDGES, start="spring")'
    )
    .replace("table.land", "me.land")
)

NOUGHTS = """
@game.table
class Table(State[Player]):
    grid = Grid(3, 3, Maybe(["x", "o"]))

@game.phase(start=True)
def mark(table):
    x, y = choose(table.current, "mark", list(table.grid), only={"move": lambda at: not table.grid[at]})
    table.grid[x, y] = "xo"[table.turn % 2]
    table.pass_turn()
    return mark() if None in table.grid.values() else tie()
"""


def walk_on(graph):
    """The code of a game in which a pawn may go to any space of `graph`, which is Python."""
    return f"""
graph = {graph}
land = game.board = Board(graph)

class Walker(Player):
    at = Symbol(land)

@game.table
class Table(State[Walker]):
    pass

@game.phase(start=True)
def move(table):
    table.current.at = choose(table.current, "move", land)
    table.pass_turn()
    return move()
"""


def board_game(folder, code, view=None):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "rules.md").write_text(RULES, encoding="utf-8")
    (folder / "game.py").write_text(HEAD + code, encoding="utf-8")
    if view is not None:
        (folder / "view.yaml").write_text(textwrap.dedent(view), encoding="utf-8")
    return folder


def paint(path, size=(400, 310), **options):
    """A picture with a mark in its top left corner."""
    path.parent.mkdir(exist_ok=True)
    image = Image.new("RGB", size, "#d9c9a0")
    ImageDraw.Draw(image).ellipse((0, 0, size[0] * 0.6, size[1] * 0.6), fill="#6a9a5a")
    image.save(path, **options)
