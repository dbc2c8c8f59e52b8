"""Plays one tile game on a Tiling and on Grids of several sizes, and compares what each costs."""

import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from sys import getsizeof
from tempfile import TemporaryDirectory

import rulewright
from rulewright.model.runtime.playout import play_out, policy_player
from rulewright.model.runtime.views import View

RULES = "# Tiles\n\n## Play\n\n- **Match.** Lay a tile next to the map, so that its edges match. {#match}\n"
GAME = """
from rulewright import *

game = Game(players=2)
TILES = dict.fromkeys(["crfr", "ffrr", "frfr", "cfff", "ccff", "cfcf", "cccf", "frrr", "ccrr", "crrf"], COPIES)
SIDES = [(0, -1), (1, 0), (0, 1), (-1, 0)]

def turned(tile):
    return sorted({tile[turn:] + tile[:turn] for turn in range(4)})

@game.table
class Table(State[Player]):
    bag = Bag(TILES, hidden=True)
    if WIDTH:
        land = Grid(WIDTH, WIDTH, Maybe(sorted({each for tile in TILES for each in turned(tile)})))
    else:
        land = Tiling(TILES, shape="square", edges={tile: tile for tile in TILES}, start="crfr")

@game.phase(start=True)
def first(table):
    if WIDTH:
        table.land[WIDTH // 2, WIDTH // 2] = "crfr"
    return lay()

@game.phase()
def lay(table):
    (on_grid if WIDTH else on_tiling)(table.current, table.land, draw("tile", table.bag))
    table.pass_turn()
    return lay() if table.bag else tie()

def on_tiling(me, land, tile):
    land.lay(*choose(me, "lay", land.ways(tile), only={"match": land.fits}))

def on_grid(me, land, tile):
    laid = {place: each for place, each in land.items() if each}
    free = sorted({(x + right, y + down) for x, y in laid for right, down in SIDES} - set(laid))

    def fits(way):
        x, y, edges = way
        around = (laid.get((x + right, y + down)) for right, down in SIDES)
        return all(other is None or other[side - 2] == edges[side] for side, other in enumerate(around))

    ways = [(x, y, edges) for x, y in free if (x, y) in land for edges in turned(tile)]
    x, y, edges = choose(me, "lay", ways, only={"match": fits})
    land[x, y] = edges
"""
GAMES = 10


def costs(folder: Path, width: int, copies: int) -> tuple[float, float, float]:
    """Seconds for a game and for a seat's view, and the bytes of one position when all of a game's are kept."""
    folder.mkdir()
    (folder / "rules.md").write_text(RULES, "utf-8")
    (folder / "game.py").write_text(f"WIDTH, COPIES = {width}, {copies}\n{GAME}", "utf-8")
    model = rulewright.load(folder)
    start = time.process_time()
    for seed in range(GAMES):
        assert play_out(model, policy_player(model, Random(seed))).ending
    played = time.process_time()
    for _ in range(GAMES):
        View(model, model.cells).fields()
    viewed = time.process_time()
    positions: list[tuple[object, ...]] = []
    play_out(model, policy_player(model, Random(0)), watch=lambda *_: positions.append(tuple(model.cells)))
    distinct = {id(each): each for position in positions for each in _tuples_in(position)}
    return (played - start) / GAMES, (viewed - played) / GAMES, sum(map(getsizeof, distinct.values())) / len(positions)


def _tuples_in(value: object) -> Iterator[object]:
    """Names and numbers are left out, since every position shares them."""
    if isinstance(value, tuple):
        yield value
        for each in value:
            yield from _tuples_in(each)


def main() -> None:
    print("| Tiles | Map | A game | A seat's view | A position |\n|--:|---|--:|--:|--:|")
    with TemporaryDirectory() as temporary:
        for copies in (2, 7):
            # The last width is the least that no game can outgrow.
            for width in (0, 21, 20 * copies + 1):
                game, view, size = costs(Path(temporary) / f"tiles-{copies}-{width}", width, copies)
                name = f"`Grid`, {width} by {width}" if width else "`Tiling`"
                print(f"| {10 * copies} | {name} | {1e3 * game:.0f} ms | {1e3 * view:.1f} ms | {size / 1e3:.1f} kB |")


if __name__ == "__main__":
    main()
