from rulewright import Game, Map, Maybe, Player, State, choose, tie, win

game = Game(players=[2])
LINES = ["abc", "def", "ghi", "adg", "beh", "cfi", "aei", "ceg"]


@game.table
class Table(State[Player]):
    grid = Map("abcdefghi", Maybe(["seat-1", "seat-2"]))


@game.phase(start=True)
def mark(table):
    me, grid = table.current, table.grid
    place = choose(me, "mark", [each for each in grid if not grid[each]])
    grid[place] = name = str(me)
    if any(grid[a] == grid[b] == grid[c] == name for a, b, c in LINES if place in (a, b, c)):
        return win(me)
    table.pass_turn()
    return tie() if all(grid.values()) else mark()
