"""The quick way to show that a game can always end never overlooks a trap."""

import pytest
from making import write_game

import rulewright
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.symbolic.envelope import Envelope
from rulewright.model.analysis.symbolic.liveness import _all_reach_by_emptying_hands, stuck
from rulewright.model.runtime.executor import starting

# It ends when the deck is all on the heap. Cards go there through the hands, or straight.
CARDS = """
from rulewright import *

game = Game(players=2)
KINDS = ["red", "blue", "green"]

class Holder(Player):
    hand = Bag(KINDS, capacity=2)

@game.table
class Table(State[Holder]):
    deck = Bag({{"red": 2, "blue": 1, "green": 1}})
    heap = Bag(KINDS, capacity=4)

@game.phase(start=True)
def act(table):
    me = table.current
    if not ({trap}):
        deed = choose(me, "deed", ["pass", "take", "put back", "burn"])
        if deed == "take" and table.deck and not me.hand.full:
            me.hand.add(draw("take", table.deck))
        elif deed == "put back" and me.hand:
            table.deck.add(me.hand.remove(choose(me, "card", me.hand)))
        elif deed == "burn" and table.deck:
            table.heap.add(draw("burn", table.deck))
    table.pass_turn()
    return win() if table.heap.full else act()
"""
TRAPS = {
    "none": "False",
    "two cards in one hand": '"red" in me.hand and "green" in me.hand',
    "a hand and the heap": 'me.hand.count("red") == 1 and "red" in table.heap and len(table.heap) == 3',
    "both hands": '"blue" in table.players[0].hand and "green" in table.players[1].hand',
    "empty hands": 'table.heap.count("red") == 2 and len(table.heap) == 2 and len(table.deck) == 2',
}


@pytest.mark.parametrize("widened", [False, True], ids=["exact", "in an envelope"])
@pytest.mark.parametrize("trap", TRAPS)
def test_it_succeeds_only_where_the_explicit_search_finds_nobody_stuck(tmp_path, monkeypatch, trap, widened):
    if widened:
        monkeypatch.setattr("rulewright.model.analysis.symbolic.envelope.MOST_EXACT_NODES", 0)
        monkeypatch.setattr("rulewright.model.analysis.symbolic.envelope.POSITIONS_PER_NODE", 0)
    model = rulewright.load(write_game(tmp_path / "cards", "pass", game_py=CARDS.format(trap=TRAPS[trap])))
    search = ExplicitSearch(model, starting(model), 10_000)
    (space := Envelope(model, Budget())).explore()
    assert search.complete and space.widened == widened
    assert all(space.encoding.includes(space.reached, each) for each in search.positions)
    assert _all_reach_by_emptying_hands(space, space.encoding.ended()) == (search.stuck() is None) == (trap == "none")
    assert trap == "none" or space.encoding.includes(stuck(space), search.positions[search.stuck()])
