"""Where a prompt's candidates are found, how its answers are split, and how large its frame is."""

import json

import pytest

from rulewright.generators.player.frames import frame
from rulewright.generators.view.dead_keys import dead_keys
from rulewright.generators.view.view_file import read_looks
from rulewright.model.runtime.play import Play

# The hand and the pile hold the same, so only the code tells them apart.
BOTH = 'for bag in (me.hand, table.pile):\n    bag.add("ace")\n    bag.add("king")\n'


def asked(tiny, start, view="{}"):
    model = tiny(f"{start}\nreturn finish()", players=2, view_yaml=f"prompts: {{pick: {view}}}")
    return frame(read_looks(model), Play(model))["ask"]


def fields(ask):
    return {name: {slot.partition(":")[0] for slot in part.get("slots", [])} for name, part in ask["parts"].items()}


@pytest.mark.parametrize(
    ("candidates", "view", "field"),
    [
        ("me.hand.kinds()", "{}", {"seat-1.hand"}),
        ("table.pile.kinds()", "{}", {"pile"}),
        ("table.pile", "{}", {"pile"}),
        ('["ace", "king"]', "{}", {"seat-1.hand"}),
        ('["ace", "king"]', "{tap: [row, pile]}", {"pile"}),
        ("me.hand.kinds()", "{tap: []}", set()),
    ],
)
def test_candidates_lie_in_the_field_that_they_came_from(tiny, candidates, view, field):
    assert fields(asked(tiny, f'{BOTH}choose(me, "pick", {candidates})', view)) == {"ace": field, "king": field}


def test_cards_from_elsewhere_are_not_found_in_a_hand_that_has_one_like_them(tiny):
    ask = asked(tiny, 'me.hand.add("ace")\nchoose(me, "pick", ["ace", "king"])')
    assert fields(ask) == {"ace": set(), "king": set()}


def test_either_of_two_equal_cards_can_be_tapped(tiny):
    ask = asked(tiny, 'me.hand.add("ace")\nme.hand.add("ace")\nchoose(me, "pick", me.hand.kinds(), optional=True)')
    assert ask["parts"]["ace"]["slots"] == ["seat-1.hand:0", "seat-1.hand:1"]


def test_a_view_can_let_a_field_stand_for_an_answer_and_is_warned_of_no_field(tiny):
    start = 'choose(me, "pick", ["card", "rest"])'
    assert fields(asked(tiny, start, "{places: {card: deck}}")) == {"card": {"deck"}, "rest": set()}
    looks = read_looks(tiny(f"{start}\nreturn finish()", view_yaml="prompts: {pick: {tap: [row, dekc]}}"))
    assert [each.cause for each in dead_keys(looks)] == ["'pick' is tapped in 'dekc', which is no field."]


@pytest.mark.parametrize(
    ("candidates", "how"),
    [
        ("Selection(me.hand, [1, 2])", "several"),
        ('[("x", "y"), ("x", "z"), ("y", "z")]', "several"),
        ('[("x", "y"), ("y", "x")]', None),
        ('[(card, n) for card in ("ace", "king") for n in (1, 2)]', None),
        ("range(50)", "number"),
    ],
)
def test_parts_are_picked_in_any_order_only_where_the_order_means_nothing(tiny, candidates, how):
    assert asked(tiny, f'{BOTH}choose(me, "pick", {candidates})').get("how") == how


@pytest.mark.parametrize(
    ("candidates", "guard"),
    [
        ("range(5000)", "each < 3"),
        ("[(a, b) for a in range(70) for b in range(70)]", "each[0] == 1 and each[1] < 3"),
        ('Selection("abcdefghijkl", range(13))', 'each in [("a",), ("b", "c")]'),
    ],
)
def test_thousands_of_refusals_take_little_room(tiny, candidates, guard):
    ask = asked(tiny, f'choose(me, "pick", {candidates}, only={{"first": lambda each: {guard}}})')
    assert len(json.dumps(ask)) < 12_000
    assert [group["reasons"][0]["rule"] for group in ask["moreRefusals"]] == ["first"]
