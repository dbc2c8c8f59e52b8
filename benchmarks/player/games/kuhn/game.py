from rulewright import Bag, Game, Player, State, confirm, draw, roll, win

game = Game(players=[2])
CARDS = ["jack", "queen", "king"]


class Seat(Player):
    hand = Bag(CARDS, capacity=1, private=True)


@game.table
class Table(State[Seat]):
    deck = Bag(dict.fromkeys(CARDS, 1), hidden=True)


@game.phase(start=True)
def hand(table):
    first, second = table.players
    cards = [draw("deal", table.deck, into=each.hand) for each in table.players]
    higher = first if CARDS.index(cards[0]) > CARDS.index(cards[1]) else second
    for bettor, other, bet, call in ((first, second, "open", "call"), (second, first, "raise", "see")):
        if confirm(bettor, bet):
            return pay(higher, 2) if confirm(other, call) else pay(bettor, 1)
    return pay(higher, 1)


@game.phase()
def pay(table, who, chips):
    return win(who if chips == 2 or roll("pay", {True: 3, False: 1}) else table.others(who)[0])
