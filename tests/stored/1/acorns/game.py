"""The rules, as they run. Each id in rule(...) and only={...} is a paragraph of rules.md."""

import networkx as nx

from rulewright import Board, Game, Maybe, Next, Number, Player, State, Symbol, choose, reading, roll, rule, win

# Make this [2, 3], and `rulewright verify --players 3` finds a squirrel with nowhere to run.
game = Game(players=2)
TREES = game.component("trees", list[str])
DIE = game.component("die", list[int])
GOAL = game.component("goal", int)
ring = game.board = Board(nx.cycle_graph(TREES))


class Squirrel(Player):
    at = Symbol(ring)
    acorns = Number(0, GOAL)


@game.table
class Table(State[Squirrel]):
    acorn = Maybe(ring)


# A phase does one step of the game, and returns the phase that comes next.
@game.phase(start=True)
def set_up(table: Table) -> Next:
    with rule("places"):
        for squirrel in table.players:
            squirrel.at = TREES[squirrel.seat * len(TREES) // game.players]
        return acorn_falls()


@game.phase()
def acorn_falls(table: Table) -> Next:
    taken = [] if reading("falling-on-you", "any-tree") else [squirrel.at for squirrel in table.players]
    table.acorn = roll("tree", [tree for tree in TREES if tree not in taken])
    with rule("fall", tree=table.acorn):
        return roll_die()


@game.phase()
def roll_die(table: Table) -> Next:
    with rule("roll"):
        return run(roll("die", DIE, facts={"who": table.current}))


@game.phase()
def run(table: Table, steps: int) -> Next:
    me = table.current
    # Each test belongs to a rule, so a player who taps the wrong tree is told which rule forbids it.
    guards = {
        "run": lambda tree: 1 <= ring.distance(me.at, tree) <= steps,
        "one-squirrel": lambda tree: all(other.at != tree for other in table.others(me)),
    }
    me.at = choose(me, "run", ring, only=guards, facts={"steps": steps})
    if me.at != table.acorn:
        with rule("run", who=me, tree=me.at):
            table.pass_turn()
            return roll_die()
    with rule("gather", who=me):
        table.acorn = None
        me.acorns += 1
        if me.acorns < GOAL:
            table.pass_turn()
            return acorn_falls()
    with rule("win"):
        return win(me)
