"""Random games of dice and cards, each as a game.py and as a brute force that shares no code with the toolkit."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random
from typing import NamedTuple

SUITS = ["hearts", "clubs", "spades"]
SETTINGS = [{"players": n, "long": long, "bonus": bonus} for n, long, bonus in product([1, 2], [False, True], [0, 1])]
READINGS = ["this", "that"]
# How the game.py gets the points on a die, and the suit that is trumps. Each list's spellings mean the same.
POINTS = ["points(me)", "me.points", "points_at(table)", "worth(me.die)"]
TRUMPS = [
    "max(set(cards), key=cards.count)",
    "max({card for card in cards}, key=cards.count)",
    "max(Counter(cards).keys() & SUITS, key=cards.count)",
    "commonest(tuple(cards))",
]
CODE = """\
from collections import Counter
from functools import cache, cached_property, lru_cache
from rulewright import *

game = Game(players=[1, 2])
LONG, BONUS = game.option("long", [False, True]), game.option("bonus", [0, 1])
SUITS = {suits}

class Pawn(Player):
    die = Number(0, 2)
    score = Number(0, {top})
    hand = Bag(SUITS, capacity=3, private=True)

    @cached_property
    def points(self):
        return worth(self.die)

@game.table
class Table(State[Pawn]):
    deck = Bag({deck}, hidden=True)

@cache
def worth(die):
    return die + BONUS

points = cache(lambda who: worth(who.die))
points_at = lru_cache(lambda table: worth(table.current.die))
commonest = cache(lambda cards: max(frozenset(cards), key=cards.count))

@cache
def goal():
    raised = reading("doubt", "that")
    return {goal} + (raised and game.players >= {doubt_players} and LONG >= {doubt_long} and BONUS >= {doubt_bonus})

@game.phase(start=True)
def throw(table):
    table.current.die = roll("die", [1, 2])
    return take()

@game.phase()
def take(table):
    me = table.current
    with rule("first"):
        me.score += {points}
    for _ in range({cards} + LONG):
        draw("card", table.deck, into=me.hand)
    table.pass_turn()
    return throw() if table.turn else settle()

def qualifies(who):
    cards = list(who.hand)
    return who.score + ({trumps} == "{suit}") >= goal()

@game.phase()
def settle(table):
    rule("second")
    winners = [who for who in table.players if qualifies(who)]
    return {ending}
"""


class Design(NamedTuple):
    """Each player rolls for points and draws a hand. Whoever reaches the goal, with a point for a suit, wins."""

    deck: dict
    cards: int
    top: int
    goal: int
    suit: str
    # The other reading raises the goal, but only with at least these settings.
    doubt_players: int
    doubt_long: bool
    doubt_bonus: int
    has_loss: bool
    points: str
    trumps: str

    def code(self):
        ending = "win(*winners) if winners else lose()" if self.has_loss else "win(*winners)"
        return CODE.format(**self._asdict(), suits=SUITS, ending=ending)


def random_design(seed):
    random = Random(seed)
    pick = random.choice
    return Design(
        {suit: random.randint(1, 2) for suit in SUITS},
        *(pick([1, 1, 2]), pick([2, 3, 3]), random.randint(0, 4), pick(SUITS)),
        *(pick([1, 2, 2, 3]), pick([False, True]), pick([0, 1])),
        *(random.random() < 0.7, pick(POINTS), pick(TRUMPS)),
    )


def games(design, reading, players, long, bonus):
    """Every game, in one order for both readings: its chance, and its outcome or the property that it violates."""
    raised = reading == "that" and players >= design.doubt_players
    goal = design.goal + (raised and long >= design.doubt_long and bonus >= design.doubt_bonus)

    def turns(chance, deck, totals):
        if len(totals) == players:
            winners = "+".join(f"seat-{seat}" for seat, total in enumerate(totals, 1) if total >= goal)
            yield chance, winners or ("loss" if design.has_loss else "every-win-has-a-winner")
            return
        for die in (1, 2):
            if die + bonus > design.top:
                yield chance / 2, "numbers-stay-in-range"
            elif deck.total() < design.cards + long:
                yield chance / 2, "never-draws-from-empty"
            else:
                for share, hand in hands(deck, design.cards + long):
                    trumps = min(hand, key=lambda suit: (-hand[suit], suit))
                    yield from turns(chance / 2 * share, deck - hand, [*totals, die + bonus + (trumps == design.suit)])

    return list(turns(Fraction(1), Counter(design.deck), []))


def hands(deck, size):
    if not size:
        yield Fraction(1), Counter()
    for suit in deck if size else ():
        for share, rest in hands(deck - Counter([suit]), size - 1):
            yield share * deck[suit] / deck.total(), rest + Counter([suit])


def violations(design, settings):
    return {end for _, end in games(design, "this", **settings) if end != "loss" and not end.startswith("seat-")}


def chances(design, settings):
    found = Counter()
    for chance, end in games(design, "this", **settings):
        found[end] += chance
    return found


def diverges(design):
    return any(games(design, "this", **each) != games(design, "that", **each) for each in SETTINGS)
