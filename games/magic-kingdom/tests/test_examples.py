"""Worked situations, played under the adopted readings. conftest.py has the map."""

import pytest

from rulewright import Refused
from rulewright.testing import refused

STATIONS = {"main-street-station", "frontierland-station", "toontown-station"}


def test_four_players_each_start_with_five_secret_cards_of_five_colours(new_game):
    play = new_game(players=4)

    table, board = play.table, play.model.game.board
    assert [len({board[card]["colour"] for card in player.hand}) for player in table.players] == [5] * 4
    assert len({card for player in table.players for card in player.hand}) == 20
    assert len(table.out_of_play) == 10
    assert play.view("seat-2").fields()["seat-1.hand"] == [None] * 5
    assert table.monorail == "frontierland-station"
    assert dict(table.characters) == {"mickey": "booth-1", "donald": "booth-2"}


def test_the_lowest_roll_starts_and_play_goes_left(new_game, waiting):
    play = new_game(players=3).answer("5", "2", "4")

    assert waiting(play) == "seat-2 white"
    assert waiting(play.answer("3", "M1")) == "seat-3 white"


def test_a_four_allows_one_to_four_steps(given):
    play = given(red=["H1"]).answer("4")

    assert {"A1", "A2", "A3", "A4"} <= set(play.prompt.options)
    assert refused(play, "booth-3") == ("up-to-the-roll",)
    assert "at-least-one" in refused(play, "H1")


def test_a_two_draws_an_event_after_even_one_step(given, waiting):
    play = given(red=["H1"]).answer("2")
    assert waiting(play) == "seat-1 walk"

    play.answer("H2")

    assert play.table.players[0].at == "H2"
    assert waiting(play) == "seat-1 event"


def test_ending_on_a_rival_carries_you_past_the_next_one_too(given, waiting):
    play = given(players=3, red=["booth-2"], blue=["H3"], green=["booth-6"])

    play.answer("3", "H3")

    assert [player.at for player in play.table.players] == ["H4", "H3", "booth-6"]
    assert waiting(play) == "seat-2 white"


def test_you_cannot_step_back_and_forth(given):
    play = given(red=["H2"], blue=["H1"]).answer("4")

    # A walk is named by its end, so going to and fro can only show as ending where it began, or being pushed back.
    assert refused(play, "H2") == ("at-least-one",)
    assert refused(play.answer("H1"), "H2") == ("no-doubling-back",)


def test_a_visit_lays_the_card_and_loses_the_rest_of_the_roll(given, waiting):
    play = given(red=["H1"]).answer("5", "galleon")

    assert list(play.table.players[0].visited) == ["galleon"]
    assert play.table.players[0].at == "galleon"
    assert waiting(play) == "seat-2 white"


def test_the_stone_beside_an_attraction_is_no_visit(given):
    play = given(red=["booth-1"]).answer("3")

    assert refused(play, "galleon") == ("up-to-the-roll",)
    assert not play.answer("A1").table.players[0].visited


def test_an_event_can_send_you_to_a_rivals_attraction_while_they_are_on_it(given, waiting):
    play = given(red=["A1"]).answer("1", "galleon", "detour", "galleon")

    assert [player.at for player in play.table.players] == ["galleon", "galleon"]
    assert not play.table.players[1].visited
    assert {"sent-without-card", "share-attraction"} <= set(play.applied)
    assert waiting(play) == "seat-2 white"


def test_another_player_is_never_you_but_any_player_can_be(given):
    play = given(players=3, red=["H1"]).answer("1", "H2")

    assert refused(play.copy().answer("detour"), "seat-1") == ("another-player",)
    assert play.answer("guided-tour", "seat-1", "teacups").table.players[0].at == "teacups"


def test_another_player_can_be_sent_to_the_parade_but_to_no_unnumbered_space(given):
    play = given(red=["H1"]).answer("1", "H2", "detour")

    for space in (*STATIONS, "information-center", "first-aid", "food-court", "entrance"):
        assert refused(play, space) == ("numbered-only",)
    assert play.answer("parade").table.players[1].at == "parade"


def test_a_station_is_shared_and_reaching_it_ends_the_turn(given, waiting):
    play = given(red=["entrance"], blue=["main-street-station"]).answer("4", "main-street-station")

    assert [player.at for player in play.table.players] == ["main-street-station"] * 2
    assert waiting(play) == "seat-2 travel"


def test_rr_takes_you_to_either_other_station_and_no_further(given, waiting):
    play = given(red=["main-street-station"]).answer("red-die", "rr")
    assert set(play.prompt.options) == STATIONS - {"main-street-station"}

    play.answer("toontown-station")

    assert play.table.players[0].at == "toontown-station"
    assert len(play.table.deck) == 34
    assert waiting(play) == "seat-2 white"


def test_a_six_moves_the_monorail_however_far_away_you_are(given, waiting):
    play = given(red=["H3"]).answer("6")
    assert refused(play, "frontierland-station") == ("six-moves-monorail",)

    play.answer("toontown-station", "H2")

    assert play.table.monorail == "toontown-station"
    assert waiting(play) == "seat-2 white"


def test_the_monorail_takes_you_to_an_attraction_and_must_then_move(given, waiting):
    play = given(red=["F3"], left=["circus", "rockets"]).answer("3", "frontierland-station")
    assert play.prompt.options == ("circus", "rockets", "none")

    play.answer("rockets")
    assert refused(play, "frontierland-station") == ("send-monorail-on",)
    play.answer("toontown-station")

    red = play.table.players[0]
    assert (red.at, list(red.hand), play.table.monorail) == ("rockets", ["circus"], "toontown-station")
    assert waiting(play) == "seat-2 white"


def test_only_stopping_on_mickey_takes_his_autograph_from_a_rival(given):
    play = given(red=["M1"], blue=["T4", "mickey"], booths={"donald": "booth-5"}).answer("3")
    for elsewhere in ("booth-2", "H1"):
        assert not play.copy().answer(elsewhere).table.players[0].autographs

    play.answer("booth-1", "yes")
    assert refused(play, "booth-1") == ("move-character",)
    play.answer("booth-4")

    assert [list(player.autographs) for player in play.table.players] == [["mickey"], []]
    assert play.table.characters["mickey"] == "booth-4"


def test_an_autograph_cancels_an_event_and_cannot_be_cancelled_back(given, waiting):
    play = given(red=["H1", "mickey"], blue=["T4", "donald"]).answer("1", "H2", "hungry", "seat-2")

    assert play.table.players[1].at == "T4"
    assert list(play.table.autographs) == ["donald"]
    assert list(play.table.players[0].autographs) == ["mickey"]
    assert list(play.table.discards) == ["hungry"]
    assert waiting(play) == "seat-2 white"


def test_it_is_too_late_to_cancel_once_the_next_player_has_rolled(given, waiting):
    play = given(red=["H1", "mickey"]).answer("1", "H2", "gold-rush", "none")
    assert play.copy().answer("seat-1").table.players[0].at == "H2"

    play.answer("none", "3")

    assert waiting(play) == "seat-2 walk"
    with pytest.raises(Refused, match="no answer to 'walk'"):
        play.answer("seat-1")
    assert play.table.players[0].at == "gold-mine"


def test_you_win_at_the_entrance_and_only_with_all_five_visited(given, waiting):
    fifth = given(red=["H1"], left=["galleon"]).answer("3", "galleon")
    four_done = given(red=["booth-2"], left=["galleon"]).answer("3", "entrance")
    five_done = given(red=["booth-2"], left=[]).answer("3", "entrance")

    assert not fifth.table.players[0].hand
    assert [waiting(play) for play in (fifth, four_done, five_done)] == ["seat-2 white", "seat-2 white", "seat-1 won"]


def test_the_way_you_came_decides_where_you_can_be_pushed(given):
    play = given(red=["H3"], blue=["H1"]).answer("3", "H1")

    assert (play.prompt.id, set(play.prompt.options)) == ("push", {"A1", "T6", "booth-2"})


@pytest.mark.parametrize("to", ["A4", "booth-3", "F1", "H5", "H4", "booth-6"])
def test_the_route_to_a_free_space_is_never_asked(given, waiting, to):
    # F1 is six steps from H1 by either side of a loop.
    play = given(red=["H1"], blue=["A2"]).answer("6", "toontown-station", to)

    assert (play.table.players[0].at, waiting(play)) == (to, "seat-2 white")


def test_two_routes_to_a_taken_space_offer_the_open_spaces_beyond_both(given):
    by_both = given(red=["H1"], blue=["F1"]).answer("6", "toontown-station", "F1")
    by_one = given(red=["A1"], blue=["F1"]).answer("5", "F1")

    assert set(by_both.prompt.options) == {"F2", "frontierland-station", "H5", "booth-3"}
    assert set(by_one.prompt.options) == {"F2", "frontierland-station", "H5"}


def test_one_way_on_is_asked_about_only_where_silence_would_show_the_hand(given, waiting):
    plain = given(red=["H1"], blue=["H2"]).answer("3", "H2")
    past_an_attraction = given(red=["H1"], blue=["A2"]).answer("3", "A2")

    assert (plain.table.players[0].at, waiting(plain)) == ("H3", "seat-2 white")
    assert past_an_attraction.prompt.options == ("A3",)


@pytest.mark.parametrize("moves", [["main-street-station"], ["booth-1", "booth-4"]], ids=["station", "character"])
def test_a_star_need_not_bring_an_event_at_a_station_or_a_character(given, waiting, moves):
    play = given().answer("2", *moves)

    assert waiting(play.copy().answer("yes")) == "seat-1 event"
    assert waiting(play.answer("no")).startswith("seat-2")


def test_a_star_on_an_empty_booth_must_bring_an_event(given, waiting):
    assert waiting(given(red=["H3"]).answer("1", "booth-6")) == "seat-1 event"


def test_an_autograph_is_offered_once_where_an_event_only_moves_a_pawn(given, waiting):
    play = given(red=["H1"], blue=["T4", "mickey"]).answer("1", "H2", "hungry", "none")

    assert (play.table.players[1].at, waiting(play)) == ("food-court", "seat-2 white")


def test_an_autograph_undoes_a_monorail_ride_that_an_event_brought(given, waiting):
    play = given(red=["H1"], blue=["T4", "mickey"]).answer("1", "H2", "all-aboard", "seat-1", "frontierland-station")
    play.answer("none", "circus", "toontown-station")
    assert play.hint() == "seat-2"

    play.answer("seat-2")

    red = play.table.players[0]
    assert (red.at, len(red.hand), play.table.monorail) == ("H2", 5, "frontierland-station")
    assert "undo-event" in play.applied
    assert waiting(play) == "seat-2 white"


def test_a_rivals_event_gives_no_chance_to_play_a_fast_pass(given, waiting):
    play = given(red=["H1"], blue=["T4", "fast-pass"]).answer("1", "H2", "detour", "maze")

    assert (list(play.table.players[1].visited), waiting(play)) == (["maze"], "seat-2 white")


def test_a_character_stays_when_no_booth_is_open(given, waiting):
    others = {"blue": ["booth-3"], "green": ["booth-4"], "yellow": ["booth-5"], "purple": ["booth-6"]}
    play = given(players=5, **others).answer("3", "booth-1")

    assert play.table.characters["mickey"] == "booth-1"
    assert waiting(play) == "seat-2 white"


def test_whoever_sends_a_player_for_an_autograph_moves_the_character(given):
    play = given(red=["H1"]).answer("1", "H2", "meet-donald", "seat-2")

    assert list(play.table.players[1].autographs) == ["donald"]
    assert (play.prompt.id, play.prompt.actor) == ("booth", "seat-1")


def test_a_player_sent_to_a_taken_booth_goes_to_the_nearest_open_space(given):
    play = given(red=["H1"], blue=["booth-3"], booths={"mickey": "booth-3"})

    play.answer("1", "H2", "meet-mickey", "seat-1")

    assert (play.prompt.id, set(play.prompt.options)) == ("push", {"A4", "F1", "gold-mine"})


def test_a_rival_learns_nothing_of_your_hand_from_your_walk(given):
    play = given(red=["H1"]).answer("4")

    seen = play.view("seat-2").prompt(play.prompt)
    assert "galleon" in play.prompt.options
    assert (seen.options, seen.refusals) == ((), {})


def test_everybody_starts_at_the_entrance_with_the_autographs_on_the_board(new_game):
    table = new_game(players=3).table

    assert [player.at for player in table.players] == ["entrance"] * 3
    assert (sorted(table.autographs), len(table.deck)) == (["donald", "mickey"], 34)


@pytest.mark.parametrize(
    ("start", "pips", "to", "rules"),
    [
        ("H1", "3", "booth-6", ""),
        ("H1", "4", "H3", ""),
        ("H1", "3", "T4", "count-taken-spaces"),
        ("T4", "3", "T5", ""),
        ("T4", "3", "T6", ""),
        ("H1", "4", "galleon", "step-inside no-exact-count"),
        ("booth-2", "3", "galleon", "step-inside"),
        ("H1", "3", "parade", "step-inside"),
        ("H1", "3", "booth-1", "no-exact-count"),
        ("entrance", "4", "main-street-station", "no-exact-count reach-station"),
    ],
)
def test_the_rules_that_a_walk_leans_on(given, start, pips, to, rules):
    play = given(red=[start], blue=["T6"]).answer(pips, to)

    walking = {"count-taken-spaces", "step-inside", "no-exact-count", "reach-station"}
    assert walking & set(play.applied) == set(rules.split())


def test_a_walk_cannot_end_on_an_attraction_without_its_card(given):
    play = given(red=["A1"]).answer("3")

    assert (refused(play, "lagoon"), refused(play, "galleon")) == (("need-card",), ())
    assert refused(play, "gold-mine") == ("up-to-the-roll",)


@pytest.mark.parametrize(
    ("to", "blue", "rules"),
    [
        ("main-street-station", "main-street-station", {"share-station"}),
        ("main-street-station", "T4", set()),
        ("information-center", "information-center", set()),
        ("galleon", "T4", set()),
    ],
)
def test_sharing_is_told_only_where_two_pawns_meet(given, to, blue, rules):
    play = given(red=["booth-2"], blue=[blue]).answer("4", to)

    assert play.table.players[0].at == to
    assert {"share-station", "share-attraction", "sent-without-card"} & set(play.applied) == rules


def test_the_card_is_laid_before_a_starred_roll_draws(given, waiting):
    play = given(red=["A1"]).answer("1", "galleon")

    assert (list(play.table.players[0].visited), waiting(play)) == (["galleon"], "seat-1 event")
    assert "card-before-event" in play.applied
    assert "card-before-event" not in given(red=["A1"]).answer("1", "A2").applied


def test_a_fast_pass_needs_a_visit_and_can_be_kept(given, waiting):
    assert waiting(given(red=["H1", "fast-pass"]).answer("3", "A1")) == "seat-2 white"

    play = given(red=["H1", "fast-pass"]).answer("3", "galleon", "no")
    assert (list(play.table.players[0].passes), waiting(play)) == (["fast-pass"], "seat-2 white")


def test_one_of_two_fast_passes_is_enough_for_another_turn(given, waiting):
    play = given(red=["H1", "fast-pass", "fast-pass"], left=["galleon"]).answer("3", "galleon", "yes")

    assert (list(play.table.players[0].passes), waiting(play)) == (["fast-pass"], "seat-1 white")


def test_a_pass_is_kept_and_any_other_event_is_discarded(given):
    kept = given(red=["H1"]).answer("1", "H2", "railroad-pass").table
    obeyed = given(red=["H1"]).answer("1", "H2", "hungry").table

    assert (list(kept.players[0].passes), list(kept.discards), kept.event) == (["railroad-pass"], [], None)
    assert (list(obeyed.players[0].passes), list(obeyed.discards), obeyed.event) == ([], ["hungry"], None)


def test_the_discards_wait_until_the_deck_is_empty(given):
    assert given(red=["H1"], deck=["ahoy"]).answer("1", "H2").prompt.options == ("ahoy",)


def test_empty_tracks_leave_you_where_you_are_and_you_may_walk_instead(given, waiting):
    play = given(red=["main-street-station"])
    assert play.prompt.options == ("white-die", "red-die")
    assert waiting(play.copy().answer("white-die")) == "seat-1 white"

    play.answer("red-die", "empty-tracks")

    assert (play.table.players[0].at, waiting(play)) == ("main-street-station", "seat-2 white")


def test_the_monorail_need_not_be_ridden_and_then_stays(given, waiting):
    play = given(red=["F1"]).answer("3", "frontierland-station", "none")

    assert (play.table.monorail, waiting(play)) == ("frontierland-station", "seat-2 white")


def test_a_character_cannot_join_the_other_and_a_rivals_card_may_be_left(given):
    play = given(red=["M1"], blue=["T4", "mickey"]).answer("3", "booth-1", "no")

    assert refused(play, "booth-2") == ("move-character",)
    assert [list(player.autographs) for player in play.table.players] == [[], ["mickey"]]
    assert "sent-for-autograph" not in play.applied


def test_an_event_says_which_kind_of_card_it_is(given):
    play = given(red=["H1"]).answer("1", "H2")

    assert "another-player" in play.copy().answer("hungry").applied
    assert "sent-for-autograph" in play.copy().answer("meet-mickey", "seat-1").applied
    assert "any-player" in play.copy().answer("meet-mickey", "seat-1").applied
    assert "parade-counts" in play.copy().answer("detour", "parade").applied
    assert "parade-counts" not in play.answer("detour", "galleon").applied


def test_the_other_autograph_is_told_that_it_cannot_cancel_back(given):
    for red, told in [(["H1", "mickey"], True), (["H1"], False)]:
        play = given(red=red, blue=["T4", "donald"]).answer("1", "H2", "hungry", "seat-2")
        assert ("no-counter-cancel" in play.applied) == told


def test_undoing_an_event_leaves_earlier_visits_alone(given):
    play = given(red=["H1"], blue=["T4", "mickey"], left=["galleon", "circus"])

    play.answer("1", "H2", "ahoy", "none", "seat-2")

    assert (play.table.players[0].at, sorted(play.table.players[0].hand)) == ("H2", ["circus", "galleon"])


def test_a_roll_off_is_only_for_a_tie(new_game):
    assert "roll-off" in new_game().answer("3", "3").applied
    assert "roll-off" not in new_game().answer("3", "4").applied
