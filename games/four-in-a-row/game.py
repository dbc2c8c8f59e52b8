"""Four in a Row. One phase is one move, so the positions that `verify` counts are those of the grid."""

from collections.abc import Iterator

from rulewright import Map, Maybe, Next, Player, Somebody, State, choose, reading, rule, tie, win

from .grid import COLUMNS, FOURS, PLACES, SIDES, game

COLOURS = ("red", "yellow")


@game.table
class Table(State[Player]):
    grid = Map(PLACES.values(), Maybe(COLOURS))
    winner = Somebody[Player]()

    def landings(self) -> Iterator[str]:
        """Where a disc would come to rest in each column, or the top of one that is full."""
        grid = self.grid
        for column in COLUMNS:
            for place in column:
                if not grid[place]:
                    break
            yield place

    def lines(self, place: str, colour: str) -> Iterator[int]:
        """How long a line a disc here would be part of, in each direction."""
        grid = self.grid
        for sides in SIDES[place]:
            length = 1
            for side in sides:
                for other in side:
                    if grid[other] != colour:
                        break
                    length += 1
            yield length


@game.phase(start=True)
def drop(table: Table) -> Next:
    me, colour, grid = table.current, COLOURS[table.turn], table.grid
    place = choose(me, "drop", table.landings(), only={"full-column": lambda place: not grid[place]})
    with rule("drop", who=me):
        grid[place] = colour
    if any(length == 4 or (length > 4 and reading("longer-line", "wins")) for length in table.lines(place, colour)):
        table.winner = me
    if table.winner:
        with rule("win", who=me):
            return win(table.winner)
    if all(grid[column[-1]] for column in COLUMNS):
        with rule("draw"):
            return tie()
    with rule("take-turns"):
        table.pass_turn()
        return drop()


@game.invariant()
def the_winner_is_whoever_has_a_line(table: Table) -> bool:
    """It looks at every line on the grid, and so checks `lines`, which looks only around the last disc."""
    discs: dict[str | None, set[str]] = {None: set(), "red": set(), "yellow": set()}
    for place, colour in table.grid.items():
        discs[colour].add(place)
    lined_up = {seat for seat, colour in enumerate(COLOURS) if any(map(discs[colour].issuperset, FOURS))}
    winners = {table.winner.seat} if table.winner else set()
    return winners == lined_up or (winners < lined_up and reading("longer-line", "exactly-four"))
