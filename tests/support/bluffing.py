"""Cheat and Goofspiel in small, for the tests in and out of the browser."""

from making import write_game

CHEAT = """
game = Game(players=[3])

class Seat(Player):
    hand = Bag({"jack": 2, "king": 1}, private=True)

@game.table
class Table(State[Seat]):
    due = Symbol(["queen", "king"])

@game.phase(start=True)
def lay(table):
    me = table.current
    cards = choose_many(me, "lay", Selection(me.hand, range(1, 3)), secret=True)
    for card in cards:
        me.hand.remove(card)
    rule("first", laid=len(cards))
    if caller := offer("call", table.others(me)):
        rule("second", who=caller)
    table.pass_turn()
    return lay() if me.hand else win(me)
"""
TAP = 'prompts: {lay: {tap: "{actor}.hand"}}'
BIDS = """
game = Game(players=[2])
CARDS = {"1": 1, "2": 1, "7": 1}

class Bidder(Player):
    hand = Bag(CARDS, private=True)
    laid = Maybe(CARDS, private=True)
    points = Number(0, 10)

@game.table
class Table(State[Bidder]):
    prizes = Bag(CARDS, hidden=True)
    pot = Number(0, 10)

@game.phase(start=True)
def turn_up(table):
    table.pot += int(draw("prize", table.prizes))
    return bid()

@game.phase()
def bid(table):
    me = table.current
    me.laid = me.hand.remove(choose(me, "bid", me.hand.kinds(), secret=True))
    rule("first")
    table.pass_turn()
    if table.turn:
        return bid()
    bids = [who.laid for who in table.players]
    rule("second", bids=bids)
    if bids[0] != bids[1] or reading("doubt", "that"):
        table.players[bids.index(max(bids))].points += table.pot
        table.pot = 0
    return turn_up() if table.prizes else tie()
"""


def write(folder, code, **files):
    return write_game(folder, "", game_py=f"from rulewright import *\n{code}", **files)
