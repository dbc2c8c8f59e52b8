"""Orchard: pick all the fruit before the raven arrives."""

import networkx as nx

from rulewright import Bag, Board, Game, Map, Next, Player, State, Symbol, choose, lose, reading, roll, rule, win

game = Game(players=range(1, 5))
FRUIT, STONES, PICKS = (game.component(name, int) for name in ("fruit", "raven", "basket"))
game.require(FRUIT >= 1, "fruit", "Each tree needs some fruit.")
game.require(STONES >= 1, "raven", "The path needs at least one stone.")
game.require(PICKS >= 0, "basket", "The basket cannot put fruit back.")

TREES = {"cherry-tree": "cherry", "apple-tree": "apple", "pear-tree": "pear", "plum-tree": "plum"}
COLOURS = dict(zip(["red", "green", "yellow", "blue"], TREES, strict=True))
PATH = ["field", *(f"stone-{number}" for number in range(1, STONES + 1)), "gate"]

_map = nx.path_graph(PATH)
for _step, _space in enumerate(PATH[:-1]):
    _position = (-170 + 340 * _step / STONES, 132 - 16 * (_step % 2))
    _map.add_node(_space, kind="stone", number=_step, position=_position)
_map.add_node("gate", position=(170, 36))
for _place, _tree in enumerate(TREES):
    _map.add_node(_tree, kind="tree", position=(-158 + 84 * _place, 24 - 36 * (_place % 2)))
board = game.board = Board(_map)


@game.table
class Table(State[Player]):
    trees = Map(TREES, lambda tree: Bag({TREES[tree]: FRUIT}))
    basket = Bag(TREES.values(), capacity=FRUIT * len(TREES))
    raven = Symbol(PATH)


@game.phase(start=True)
def roll_die(table: Table) -> Next:
    me = table.current
    with rule("roll"):
        face = roll("die", [*COLOURS, "basket", "raven"], facts={"who": me})
    if face == "raven":
        with rule("raven"):
            table.raven = PATH[PATH.index(table.raven) + 1]
        if table.raven == "gate" or (table.raven == PATH[-2] and reading("end-of-the-path", "last-stone")):
            with rule("lose"):
                return lose()
    elif face == "basket":
        return fill_basket()
    elif table.trees[tree := COLOURS[face]]:
        with rule("colour", who=me, fruit=TREES[tree]):
            pick(table, tree)
    else:
        rule("bare-tree", tree=tree)
    return end_turn(table)


@game.phase()
def fill_basket(table: Table) -> Next:
    me = table.current
    for _ in range(min(PICKS, table.basket.capacity - len(table.basket))):
        tree = choose(me, "pick", TREES, only={"bare-tree": lambda tree: table.trees[tree]})
        with rule("basket", who=me, fruit=TREES[tree]):
            pick(table, tree)
    return end_turn(table)


def pick(table: Table, tree: str) -> None:
    table.basket.add(table.trees[tree].remove(TREES[tree]))


def end_turn(table: Table) -> Next:
    if table.basket.full:
        with rule("win"):
            return win()
    with rule("next-player"):
        table.pass_turn()
        return roll_die()


@game.invariant(each=TREES)
def no_fruit_is_lost(table: Table, tree: str) -> bool:
    return len(table.trees[tree]) + table.basket.count(TREES[tree]) == FRUIT
