"""Small games with no policy.py, for the built-in player's tests."""

from making import write_game

import rulewright

# Partners, who must follow suit.
TRICKS = """
game = Game(players=[4])
CARDS = [f"{suit}{rank}" for suit in "ab" for rank in range(1, 7)]
game.team("odd", seats=[0, 2])
game.team("even", seats=[1, 3])

class Seat(Player):
    hand = Bag(CARDS, capacity=3, private=True)
    tricks = Number(0, 3)

@game.table
class Table(State[Seat]):
    deck = Bag(dict.fromkeys(CARDS, 1), hidden=True)
    trick = Row(CARDS, capacity=4)

@game.phase(start=True)
def deal(table):
    for player in table.players * 3:
        player.hand.add(draw("deal", table.deck))
    return lay()

@game.phase()
def lay(table):
    me, led = table.current, table.trick[0][0] if table.trick else ""
    following = [card for card in me.hand if card[0] == led]
    table.trick.append(me.hand.remove(choose(me, "lay", following or me.hand.kinds())))
    table.pass_turn()
    if not table.trick.full:
        return lay()
    table.turn = (table.turn + table.trick.index(max(card for card in table.trick if card[0] == led))) % 4
    table.current.tricks += 1
    table.trick.clear()
    return lay() if me.hand else win("odd" if table.players[0].tricks + table.players[2].tricks > 1 else "even")
"""
# Each secret is kept in another way: in a variable, in an argument, in a hidden field, and from its owner alone.
# The second player wins by guessing the one that the first player names.
GUESS = """
game = Game(players=[2])
NAMES = ["x", "y", "z"]

class Seat(Player):
    brow = Maybe(NAMES, seen_by="others")

@game.table
class Table(State[Seat]):
    box = Maybe(NAMES, hidden=True)

@game.phase(start=True)
def hide(table):
    first, second = table.players
    second.brow = roll("brow", NAMES, seen_by=first)
    table.box = roll("box", NAMES, seen_by=())
    return guess(choose(first, "argument", NAMES, secret=True))

@game.phase()
def guess(table, argument):
    first, second = table.players
    secrets = {"argument": argument, "box": table.box, "brow": second.brow}
    secrets["variable"] = choose(first, "variable", NAMES, secret=True)
    if (which := choose(first, "which", [*secrets, "peek"])) == "peek":
        rule("first", seen_by=second, box=table.box)
    return win(second if choose(second, "guess", NAMES) == secrets.get(which, table.box) else first)
"""


def load(folder, code, **files):
    return rulewright.load(write_game(folder, "", game_py=f"from rulewright import *\n{code}", **files))
