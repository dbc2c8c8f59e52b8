"""Heronmere: lay out a marsh, build hides in it, and spot the birds that suit them."""

from dataclasses import dataclass
from typing import Literal

from rulewright import Bag, Game, Next, Number, Player, Scores, State, Tile, Tiling, choose, draw, reading, rule, win


@dataclass
class Ground:
    edges: list[str]
    copies: int
    habitat: str = ""
    course: str = ""


@dataclass
class Bird:
    likes: str
    where: Literal["under", "next-to", "stream"]
    points: int


game = Game(players=[2, 3, 4])
TILES = game.component("tiles", dict[str, Ground])
BIRDS = game.component("birds", dict[str, Bird])
HIDES, NOTEBOOK, OFFER = (game.component(name, int) for name in ("hides", "notebook", "offer"))
HABITATS = ["reeds", "willows", "meadow"]
STACK = {name: tile.copies for name, tile in TILES.items() if tile.copies}


class Watcher(Player):
    hides = Number(0, HIDES, start=HIDES)
    notebook = Bag(list(BIRDS), capacity=NOTEBOOK)


@game.table
class Table(State[Watcher]):
    marsh = Tiling(TILES, shape="hex", edges={name: tile.edges for name, tile in TILES.items()}, start="mere")
    stack = Bag(STACK, hidden=True)
    deck = Bag(dict.fromkeys(BIRDS, 1), hidden=True)
    tiles = Bag(list(STACK), capacity=OFFER)
    birds = Bag(list(BIRDS), capacity=OFFER)


@game.phase(start=True)
def turn_up(table: Table) -> Next:
    with rule("offer"):
        if not table.tiles.full:
            draw("tile", table.stack, into=table.tiles)
            return turn_up()
        if not table.birds.full:
            draw("bird", table.deck, into=table.birds)
            return turn_up()
        return take()


@game.phase()
def take(table: Table) -> Next:
    me = table.current
    tile = choose(me, "take", table.tiles.kinds())
    with rule("take", who=me, tile=tile):
        return lay(table.tiles.remove(tile))


@game.phase()
def lay(table: Table, tile: str) -> Next:
    me, marsh = table.current, table.marsh

    def water_meets_water(way: Tile) -> bool:
        return all((edge == "water") == (other == "water") for edge, other in marsh.facing(way))

    way = choose(me, "lay", marsh.ways(tile), only={"water": water_meets_water}, facts={"tile": tile})
    with rule("lay", who=me, tile=tile):
        marsh.lay(*way)
        return build_or_spot(way.place)


@game.phase()
def build_or_spot(table: Table, place: str) -> Next:
    me = table.current
    limits = {
        "four-hides": lambda choice: choice != "hide" or me.hides > 0,
        "three-birds": lambda choice: choice == "hide" or not me.notebook.full,
    }
    choice = choose(me, "build-or-spot", ["hide", *table.birds], only=limits, facts={"place": place})
    rule("build-or-spot")
    if choice == "hide":
        with rule("build", who=me):
            me.hides -= 1
            table.marsh.put(me, place)
    else:
        with rule("spot", who=me, bird=choice):
            me.notebook.add(table.birds.remove(choice))
    if all(watcher.hides == 0 and watcher.notebook.full for watcher in table.players):
        with rule("end"):
            return score()
    with rule("next-player"):
        table.pass_turn()
        return turn_up()


@game.phase()
def score(table: Table) -> Next:
    categories = {"patches": patches, "streams": streams, "birds": birds}
    if len(table.players) > 2:
        categories["early-start"] = early_start
    points = {me: {name: count(table, me) for name, count in categories.items()} for me in table.players}
    scores = Scores(points)
    if scores.tied:
        with rule("tie"):
            scores.break_tie(lambda me: points[me]["birds"])
    with rule("win"):
        return win(scores=scores)


def patches(table: Table, me: Watcher) -> int:
    points = 0
    for habitat in HABITATS:
        for patch in table.marsh.groups(among=[tile for tile in table.marsh if TILES[tile.name].habitat == habitat]):
            hides = hides_on(table, patch, me)
            if hides > 1 and reading("two-hides", "once"):
                hides = 1
            points += hides * len(patch)
    with rule("patches", who=me, points=points):
        return points


def streams(table: Table, me: Watcher) -> int:
    points = 0
    for stream in table.marsh.groups(by="water"):
        most = max(hides_on(table, stream, watcher) for watcher in table.players)
        if most > 0 and hides_on(table, stream, me) == most:
            points += len(stream)
    with rule("streams", who=me, points=points):
        return points


def birds(table: Table, me: Watcher) -> int:
    points = 0
    for name in me.notebook:
        bird = BIRDS[name]
        liked = [tile for tile in in_sight(table, me, bird.where) if is_liked(tile.name, bird)]
        with rule("bird-points", who=me, bird=name, points=bird.points * len(liked)):
            points += bird.points * len(liked)
    return points


def early_start(table: Table, me: Watcher) -> int:
    later = table.players[me.seat + 1 :]
    with rule("early-start", who=me, points=len(later)):
        return len(later)


def in_sight(table: Table, me: Watcher, where: str) -> list[Tile]:
    """The tiles that a bird counts, if it likes them."""
    marsh = table.marsh
    if where == "under":
        return marsh.under(me)
    if where == "stream":
        return [tile for stream in marsh.groups(by="water") if hides_on(table, stream, me) for tile in stream]
    seen = [tile for hide in marsh.under(me) for tile in marsh.neighbours(hide.place)]
    return list(set(seen)) if reading("seen-twice", "once") else seen


def is_liked(tile: str, bird: Bird) -> bool:
    return bird.likes in (TILES[tile].habitat, TILES[tile].course)


def hides_on(table: Table, tiles: list[Tile], me: Watcher) -> int:
    return sum(tile in tiles for tile in table.marsh.under(me))


@game.invariant()
def no_hide_is_lost(table: Table) -> bool:
    return all(me.hides + len(table.marsh.under(me)) == HIDES for me in table.players)
