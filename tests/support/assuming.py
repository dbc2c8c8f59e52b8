"""A small game whose turn, and the rules for it, each test fills in."""

import textwrap

import rulewright
from rulewright.model.analysis.assumptions.propose import find_proposals
from rulewright.model.analysis.budget import Budget

RULES = """\
# Fair

- **Turns.** Take turns in seat order. {{#turns}}
- **Roll.** Begin your turn by rolling 1, 2 or 3, and take that many coins. {{#roll}}
{rules}
- **End.** After 8 turns in all, the most points wins. Tied players share the win. {{#end}}
"""
CODE = """\
from collections import Counter

import networkx as nx

from rulewright import *

game = Game(players=2)
ring = Board(nx.cycle_graph(6))


class Guest(Player):
    coins = Number(0, 999, start=2)
    points = Number(0, 9999)
    height = Number(0, 4)
    basket = Bag(["apple", "pear"], capacity=2, private=False)


@game.table
class Table(State[Guest]):
    orchard = Bag({{"apple": 2, "pear": 1}})
    well = Number(0, 3)
    guard = Symbol(ring)
    turns = Number(0, 8)


@game.phase(start=True)
def turn(table):
    me = table.current
    with rule("roll"):
        pips = roll("die", [1, 2, 3])
        me.coins += pips
{turn}
    return onward()


@game.phase()
def onward(table):
    table.turns += 1
    if table.turns == 8:
        with rule("end"):
            most = max(each.points for each in table.players)
            return win(*(each for each in table.players if each.points == most))
    with rule("turns"):
        table.pass_turn()
        return turn()

{more}
"""


def write_fair(folder, rules, turn, more=""):
    """`rules` has each rule's text by its id. `turn` is code that runs after the roll, with `me` and `pips`."""
    folder.mkdir(parents=True, exist_ok=True)
    listed = "\n".join(f"- **{name.capitalize()}.** {text} {{#{name}}}" for name, text in rules.items())
    (folder / "rules.md").write_text(RULES.format(rules=listed), encoding="utf-8")
    body = textwrap.indent(textwrap.dedent(turn).strip("\n"), "    ")
    (folder / "game.py").write_text(CODE.format(turn=body, more=textwrap.dedent(more)), encoding="utf-8")
    return folder


def proposed(folder, games=24):
    return {each["id"]: each for each in find_proposals(rulewright.load(folder), Budget(games=games))["proposed"]}
