"""A phase's arguments are drawn, unless a secret could have reached them."""

import pytest
from card_game import frame_after, looks_of, slots_of
from making import ROOT

import rulewright
from rulewright import Mistake
from rulewright.generators.view.view_file import read_looks

HELPERS = """
def greed(who):
    return who.wish

def twice(number):
    return 2 * number

def note(seen, who):
    seen.append(who.wish)

@game.phase()
def relay(table, number):
    return offer_up("mill", number)

@game.phase()
def modest(table):
    return offer_up("mill", 1)
"""


def handed(shown):
    slots = ((path, slot) for path, slot in slots_of(shown).items() if path.startswith("handed."))
    return {path.removeprefix("handed."): slot.get("count", slot.get("thing")) for path, slot in slots}


def after(tmp_path, body, *answers):
    shown = frame_after(looks_of(tmp_path, body=body, more=HELPERS), *answers, viewer="seat-2")
    assert shown["phase"] == "offer_up"
    return handed(shown)


@pytest.mark.parametrize(
    ("body", "answers", "high"),
    [
        ('return offer_up("mill", twice(table.year))', [], 6),
        ('return offer_up("mill", len(me.hand) if table.deck else 0)', [], 3),
        ('return relay(choose(me, "bid", [0, 1, 2], only={"first": lambda n: n >= me.wish}))', ["2"], 2),
        ('return offer_up("mill", len(draw("lot", table.deck)))', ["fort"], 4),
    ],
)
def test_what_is_public_is_shown(tmp_path, body, answers, high):
    assert after(tmp_path, body, *answers) == {"lot": "mill", "high": high}


@pytest.mark.parametrize(
    ("body", "answers"),
    [
        ('return offer_up("mill", me.wish)', []),
        ('return offer_up("mill", high=me.wish)', []),
        ('return offer_up(*("mill", me.wish))', []),
        ('return offer_up("mill", table.deck.count("hut"))', []),
        ('return offer_up("mill", twice(greed(me)))', []),
        ('return offer_up("mill", getattr(me, "wish"))', []),
        ("return relay(me.wish)", []),
        ('go = offer_up\nreturn go("mill", me.wish)', []),
        ('seen = []\nnote(seen, me)\nreturn offer_up("mill", seen[0])', []),
        ('high = 0\nfor card in me.hand:\n    high += card == "hut"\nreturn offer_up("mill", high)', []),
        ('if me.wish:\n    return offer_up("mill", 1)\nreturn offer_up("mill", 2)', []),
        ("return relay(2) if me.wish else modest()", []),
        ('return relay(choose(me, "bid", [1, 2], secret=True))', ["2"]),
        ('return relay(roll("cup", [1, 2], seen_by=me))', ["2"]),
        ('return relay(len(draw("deal", table.deck, into=me.hand)))', ["fort"]),
        ('card = draw("deal", table.deck)\nme.hand.add(card)\nreturn relay(len(card))', ["fort"]),
    ],
)
def test_what_a_secret_could_reach_is_not(tmp_path, body, answers):
    assert "high" not in after(tmp_path, body, *answers)


def test_a_view_shows_only_what_it_names(tmp_path):
    view = "zones: [{title: Bid, fields: [{path: handed.high}]}]"
    looks = looks_of(tmp_path / "open", view, 'confirm(me, "begin")\nreturn offer_up("mill", 4)')
    assert (frame_after(looks)["zones"], handed(frame_after(looks, "yes"))) == ([], {"high": 4})
    with pytest.raises(Mistake, match=r"view.yaml:1: 'handed.high' may come from something that is hidden"):
        looks_of(tmp_path / "secret", view, 'return offer_up("mill", me.wish)')


def test_an_auction_shows_its_lot_its_high_bid_and_its_leader():
    looks = read_looks(rulewright.load(ROOT / "tests/sketches/auction"))
    assert handed(frame_after(looks, "40", "7")) == {"item": "40", "high": 7, "leader": "seat-1"}
