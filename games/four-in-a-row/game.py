"""Four in a Row. One phase is one move, so the positions that `verify` counts are those of the grid."""

from collections.abc import Iterator

from rulewright import Map, Maybe, Next, Player, Somebody, State, Symbol, choose, reading, rule, tie, win

from .grid import ABOVE, COLUMNS, FOURS, PLACES, SIDES, game

COLOURS = ("red", "yellow")


@game.table
class Table(State[Player]):
    grid = Map(PLACES.values(), Maybe(COLOURS))
    # Where a disc would come to rest in each column, or the top of one that is full.
    landing = Map(COLUMNS, lambda column: Symbol(COLUMNS[column]))
    winner = Somebody[Player]()

    def lines(self, place: str, colour: str) -> Iterator[int]:
        """The length of each line of four or more that a disc here would be part of."""
        grid = self.grid
        for sides in SIDES[place]:
            length = 1
            for side in sides:
                for other in side:
                    if grid[other] != colour:
                        break
                    length += 1
            if length >= 4:
                yield length


@game.phase(start=True)
def drop(table: Table) -> Next:
    me, grid, landing = table.current, table.grid, table.landing
    colour = COLOURS[me.seat]
    place = choose(me, "drop", landing.values(), only={"full-column": lambda place: not grid[place]})
    with rule("drop", who=me):
        grid[place] = colour
        landing[place[0]] = ABOVE.get(place, place)
    for length in table.lines(place, colour):
        if length == 4 or reading("longer-line", "wins"):
            with rule("win", who=me):
                table.winner = me
                return win(me)
    if place not in ABOVE and all(grid[top] for top in landing.values()):
        with rule("draw"):
            return tie()
    with rule("take-turns"):
        table.pass_turn()
        return drop()


@game.invariant()
def the_winner_is_whoever_has_a_line(table: Table) -> bool:
    """It looks at every line on the grid, and so checks `lines`, which looks only around the last disc."""
    grid, winner = table.grid, table.winner
    lined_up = {disc for a, b, c, d in FOURS if (disc := grid[a]) and disc == grid[b] == grid[c] == grid[d]}
    winners = {COLOURS[winner.seat]} if winner else set()
    return winners == lined_up or (winners < lined_up and reading("longer-line", "exactly-four"))
