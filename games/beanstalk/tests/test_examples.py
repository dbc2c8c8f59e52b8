"""Worked situations, played under the adopted readings. conftest.py has the map."""

from pathlib import Path

import pytest

import rulewright
from rulewright import Play
from rulewright.testing import refused

FOLDER = Path(__file__).parent.parent
# With these spots filled, an Apple has nowhere to go.
NO_ROOM_FOR_APPLE = {"house-1-2": "apple", "house-1-3": "pie", "house-2-3": "pie", "house-3-3": "cheese"}
WALKING = {"stay-put", "move-up-to", "climb", "drawbridges", "square-first", "share-space", "pass-giant", "sneak-stop"}


def test_a_first_game_starts_with_only_the_harp_locked_up(waiting):
    play = Play(rulewright.load(FOLDER, players=4))

    table = play.table
    assert list(table.box) == ["harp"]
    assert [(player.at, player.courage) for player in table.players] == [("valley", 0)] * 4
    assert not any(table.courage.values())
    assert table.giant == "lock-box"
    assert "youngest-first" in play.applied
    assert waiting(play) == "seat-1 spin"


def test_a_plate_that_fills_the_mat_beside_the_harp_loses_at_once(given, waiting):
    play = given(locked=6)

    play.answer("plate-round", "apple")

    assert len(play.table.box) == 8
    assert "harp" in play.table.box
    assert "spin-again" not in play.applied
    assert waiting(play) == "loss"


def test_two_plates_lock_two_foods_and_the_player_still_moves_once(given, waiting):
    play = given()

    play.answer("plate-round", "apple", "plate-square", "bread", "giant-green")
    assert waiting(play) == "seat-1 move"
    play.answer("left-drawbridge")

    assert sorted(play.table.box) == ["apple", "bread", "harp"]
    assert play.table.players[0].at == "left-drawbridge"
    assert waiting(play) == "seat-2 spin"


def test_a_plate_costs_a_food_with_everybody_at_home(given):
    play = given(mickey=["valley"], minnie=["valley"])

    play.answer("plate-triangle", "pizza")

    assert sorted(play.table.box) == ["harp", "pizza"]
    assert len(play.table.piles["triangle"]) == 7


def test_three_steps_from_the_valley_just_reach_the_table(given):
    play = given().answer("giant-green")

    on_the_way = {"valley", "leaf", "left-drawbridge", "right-drawbridge"}
    assert set(play.prompt.options) - on_the_way == {"square-1", "square-2"}
    assert refused(play, "key-space") == ("move-up-to",)
    for landing in ("square-1", "square-2"):
        assert play.copy().answer(landing, "bread").table.players[0].at == landing


def test_you_can_walk_past_the_giant_but_not_stop_before_him(given):
    play = given(mickey=["triangle-1"]).answer("giant-green")

    assert refused(play, "round-1") == ("not-before-giant",)
    play.answer("lock-box")

    assert "pass-giant" in play.applied
    assert play.table.players[0].at == "lock-box"
    assert list(play.table.box) == ["harp"]


def test_sneak_lets_the_harp_be_carried_right_up_to_the_giant(given, waiting):
    play = given(giant="lock-box", mickey=["triangle-1", "harp"])

    play.answer("sneak-4", "lock-box")

    assert play.table.players[0].at == play.table.giant == "lock-box"
    assert list(play.table.players[0].mat) == ["harp"]
    assert waiting(play) == "seat-2 spin"


def test_a_friend_on_a_food_space_does_not_stop_you_taking_one_token(given, waiting):
    play = given(minnie=["square-1"])

    play.answer("giant-green", "square-1", "cheese")

    assert [player.at for player in play.table.players] == ["square-1", "square-1"]
    assert [list(player.mat) for player in play.table.players] == [["cheese"], []]
    assert waiting(play) == "seat-2 spin"


def test_a_full_mat_gets_no_key_and_no_swap(given, waiting):
    play = given(mickey=["square-1", "apple", "bread", "pie"])

    play.answer("giant-green", "key-space")

    assert sorted(play.table.players[0].mat) == ["apple", "bread", "pie"]
    assert "three-items" in play.applied
    assert waiting(play) == "seat-2 spin"


def test_nobody_takes_a_second_key(given, waiting):
    play = given(mickey=["square-1", "key"])

    play.answer("giant-green", "key-space")

    assert list(play.table.players[0].mat) == ["key"]
    assert "one-key" in play.applied
    assert waiting(play) == "seat-2 spin"


def test_the_giant_takes_food_from_the_pile_and_not_from_whoever_he_sees(given, waiting):
    play = given(players=3, donald=["round-1", "bread", "pie"]).answer("sneak-4", "valley")
    assert waiting(play) == "seat-2 spin"

    play.answer("giant-green")
    assert set(play.prompt.options) == {"apple", "pie"}
    play.answer("apple")

    assert sorted(play.table.box) == ["apple", "harp"]
    assert play.table.piles["round"].count("apple") == 3
    assert sorted(play.table.players[2].mat) == ["bread", "pie"]


def test_the_giant_locks_up_the_harp_and_nothing_else(given, waiting):
    play = given(mickey=["round-1"], minnie=["round-1", "harp"])

    play.answer("giant-green")

    assert list(play.table.box) == ["harp"]
    assert not play.table.players[1].mat
    assert waiting(play) == "seat-1 move"


def test_being_seen_away_from_food_and_without_the_harp_costs_nothing(given, waiting):
    for start, space in [("lock-box", "key-space"), ("key-space", "lock-box")]:
        play = given(giant=start, minnie=[space, "bread", "key"])

        play.answer("giant-red")

        assert play.table.giant == space
        assert list(play.table.box) == ["harp"]
        assert sorted(play.table.players[1].mat) == ["bread", "key"]
        assert waiting(play) == "seat-1 move"


def test_losing_the_harp_can_fill_the_last_spot(given, waiting):
    play = given(locked=7, minnie=["round-1", "harp"])

    play.answer("giant-green")

    assert len(play.table.box) == 8
    assert "harp" in play.table.box
    assert waiting(play) == "loss"


def test_a_key_frees_any_one_item_or_can_be_kept(given, waiting):
    at_the_box = given(mickey=["triangle-2", "key"], locked=["apple"], placed=NO_ROOM_FOR_APPLE)
    at_the_box.answer("giant-green", "lock-box")

    for answer, carried, left in [
        ("harp", ["harp"], ["apple"]),
        ("apple", ["apple"], ["harp"]),
        ("none", ["key"], ["apple", "harp"]),
    ]:
        play = at_the_box.copy().answer(answer)

        assert list(play.table.players[0].mat) == carried
        assert sorted(play.table.box) == left
        assert ("unneeded-food" in play.applied) == (answer == "apple")
        assert waiting(play) == "seat-2 spin"


def test_food_with_no_spot_returns_to_its_pile_and_the_key_stays(given):
    play = given(mickey=["square-1", "apple", "key"], placed=NO_ROOM_FOR_APPLE)
    apples = play.table.piles["round"].count("apple")

    play.answer("giant-green", "leaf")

    assert play.table.players[0].at == "valley"
    assert play.table.piles["round"].count("apple") == apples + 1
    assert list(play.table.box) == ["harp"]
    assert list(play.table.players[0].mat) == ["key"]


def test_the_game_is_open_until_the_last_player_is_home(given, waiting):
    play = given(fed=True, harp_home=True, locked=7, mickey=["square-1"], minnie=["square-2"])

    play.answer("giant-green", "leaf")

    assert waiting(play) == "seat-2 spin"
    assert waiting(play.copy().answer("plate-round", "apple")) == "loss"
    assert waiting(play.answer("sneak-4", "leaf")) == "win"


def test_courage_from_a_drawbridge_saves_the_game_on_a_friends_turn(given, waiting):
    play = given(players=4, courage=True, locked=6, minnie=["round-1"], goofy=["left-drawbridge", "courage"])

    play.answer("giant-green", "seat-4")

    assert len(play.table.box) == 7
    assert [player.courage for player in play.table.players] == [0, 0, 0, 0]
    assert sum(play.table.courage.values()) == 3
    assert waiting(play) == "seat-1 move"


def test_courage_is_no_help_from_the_valley(given, waiting):
    play = given(players=4, courage=True, locked=6, minnie=["round-1"], goofy=["valley", "courage"])

    play.answer("giant-green")
    assert waiting(play) == "seat-1 lock"
    play.answer("apple")

    assert play.table.players[3].courage == 1
    assert waiting(play) == "loss"


def test_with_courage_each_house_starts_with_a_token(given):
    assert list(given(courage=True).table.courage.values()) == [True] * 4


def test_the_turkey_can_be_neither_crossed_nor_stopped_on(given):
    # The Key space is two steps from the Lock Box over the turkey, and four round it.
    three, four = (given(mickey=["lock-box"]).answer(spin) for spin in ("giant-green", "sneak-4"))

    assert refused(four, "turkey") == refused(three, "key-space") == ("turkey-blocks",)
    assert refused(four, "key-space") == ()
    assert refused(given(mickey=["left-drawbridge"]).answer("giant-green"), "triangle-1") == ("turkey-blocks",)


def test_the_only_way_home_is_by_the_leaf(given):
    assert refused(given(mickey=["left-drawbridge"]).answer("sneak-4"), "valley") == ("way-home",)
    assert refused(given(mickey=["valley"]).answer("sneak-4"), "valley") == ()


@pytest.mark.parametrize(
    ("start", "friend", "to", "rules"),
    [
        ("valley", "valley", "valley", "stay-put"),
        ("valley", "valley", "leaf", "move-up-to climb"),
        ("valley", "leaf", "left-drawbridge", "move-up-to climb drawbridges share-space"),
        ("valley", "valley", "square-1", "move-up-to climb drawbridges square-first"),
        ("right-drawbridge", "valley", "square-1", "move-up-to square-first"),
        ("right-drawbridge", "valley", "leaf", "move-up-to"),
        ("square-1", "valley", "right-drawbridge", "move-up-to drawbridges"),
        ("square-1", "square-1", "key-space", "move-up-to"),
        ("key-space", "valley", "square-1", "move-up-to"),
        ("round-1", "valley", "lock-box", "move-up-to sneak-stop"),
        ("round-1", "valley", "triangle-2", "move-up-to pass-giant"),
        ("lock-box", "round-1", "round-1", "move-up-to share-space"),
    ],
)
def test_the_rules_that_a_move_leans_on(given, start, friend, to, rules):
    play = given(mickey=[start], minnie=[friend]).answer("sneak-4", to)

    assert WALKING & set(play.applied) == set(rules.split())


def test_a_key_comes_off_its_pile_and_goes_back_when_it_is_used(given):
    keys = len(given().table.keys)
    taken = given(mickey=["square-1"]).answer("sneak-4", "key-space")
    used = given(mickey=["round-1", "key"]).answer("sneak-4", "lock-box", "harp")

    assert (list(taken.table.players[0].mat), len(taken.table.keys)) == (["key"], keys - 1)
    assert (list(used.table.players[0].mat), len(used.table.keys)) == (["harp"], keys)


def test_a_full_mat_can_still_use_its_key_since_that_frees_a_spot(given):
    play = given(mickey=["round-1", "key", "apple", "bread"], locked=["pie"]).answer("sneak-4", "lock-box", "pie")

    assert sorted(play.table.players[0].mat) == ["apple", "bread", "pie"]
    assert "unneeded-food" not in play.applied


def test_without_a_key_the_lock_box_does_nothing(given, waiting):
    play = given(mickey=["round-1"]).answer("sneak-4", "lock-box")

    assert ("key-needed" in play.applied, waiting(play)) == (True, "seat-2 spin")


def test_a_key_on_the_mat_does_not_stop_you_taking_food(given):
    play = given(mickey=["key-space", "key"]).answer("sneak-4", "square-1", "bread")

    assert sorted(play.table.players[0].mat) == ["bread", "key"]


def test_two_figures_in_sight_cost_one_food(given, waiting):
    both = given(mickey=["round-1"], minnie=["round-1"]).answer("giant-green")
    one = given(minnie=["round-1"]).answer("giant-green")

    assert ("one-item-only" in both.applied, "one-item-only" in one.applied) == (True, False)
    assert (waiting(both.answer("pie")), sorted(both.table.box)) == ("seat-1 move", ["harp", "pie"])


def test_it_is_a_lucky_escape_only_when_somebody_is_seen(given):
    assert "lucky-escape" in given(minnie=["key-space"]).answer("giant-red").applied
    assert "lucky-escape" not in given().answer("giant-red").applied


def test_all_my_food_comes_off_at_a_drop_off_and_the_key_stays(given, waiting):
    play = given(mickey=["square-1", "apple", "bread", "key"]).answer("sneak-4", "leaf")
    assert "keep-key" in play.applied

    play.answer("apple")
    assert refused(play, "house-1-1") == ("matching-spot",)
    assert "matching-spot" in play.answer("house-1-2").applied
    assert "wild-spot" in play.answer("house-2-3").applied

    assert (play.table.spots["house-1-2"], play.table.spots["house-2-3"]) == ("apple", "bread")
    assert (list(play.table.players[0].mat), waiting(play)) == (["key"], "seat-2 spin")


@pytest.mark.parametrize("courage", [False, True])
def test_the_third_food_feeds_a_house_and_earns_its_courage(given, courage):
    position = {"courage": courage, "mickey": ["square-1", "bread"]}
    second = given(placed={"house-1-2": "apple"}, **position).answer("sneak-4", "leaf", "house-1-1")
    third = given(placed={"house-1-2": "apple", "house-1-3": "pie"}, **position).answer("sneak-4", "leaf", "house-1-1")

    assert ("feed-house" in second.applied, second.table.players[0].courage) == (False, 0)
    assert ("feed-house" in third.applied, third.table.players[0].courage) == (True, int(courage))
    assert not third.table.courage["house-1"]


def test_there_is_no_win_without_the_harp_or_with_a_house_unfed(given, waiting):
    assert waiting(given(fed=True, mickey=["square-1"]).answer("sneak-4", "leaf")) == "seat-2 spin"
    assert waiting(given(harp_home=True, mickey=["square-1"]).answer("sneak-4", "leaf")) == "seat-2 spin"


@pytest.mark.parametrize(("who", "seat"), [("mickey", "seat-1"), ("minnie", "seat-2")])
def test_courage_keeps_the_harp_on_anybodys_turn(given, who, seat):
    play = given(courage=True, **{who: ["key-space", "harp", "courage"]}).answer("giant-red", seat)

    assert not play.table.box
    assert ("courage-any-turn" in play.applied) == (who == "minnie")
