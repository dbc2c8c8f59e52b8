"""Each reading that runs does what questions.yaml says of it. conftest.py has the map.

Every table of cases starts with the adopted reading.
"""

import re
from pathlib import Path

import pytest

MAIN, FRONTIER, TOONTOWN = "main-street-station", "frontierland-station", "toontown-station"


def cases(names, *rows):
    return pytest.mark.parametrize(f"reading, {names}", rows, ids=[row[0] for row in rows])


def red(play):
    return play.table.players[0]


def test_every_reading_of_high_or_medium_severity_has_a_case_here(new_game):
    named = set(re.findall(r'"([\w-]+)"', Path(__file__).read_text(encoding="utf-8")))
    weighty = {name: each for name, each in new_game().model.contents.questions.items() if each.severity != "low"}
    assert weighty
    assert [name for name, question in weighty.items() if not {name, *question.readings} <= named] == []


@cases(
    "answers, at, then", ("extra-turn", [], "galleon", "seat-1 white"), ("jump", ["circus"], "circus", "seat-2 white")
)
def test_playing_a_fast_pass(given, waiting, reading, answers, at, then):
    play = given({"fast-pass": reading}, red=["H1", "fast-pass"]).answer("3", "galleon", "yes", *answers)
    assert (red(play).at, waiting(play), list(play.table.discards)) == (at, then, ["fast-pass"])
    assert at in red(play).visited


@cases("then", ("optional-there", "draw"), ("always", "event"))
def test_a_star_at_a_station(given, reading, then):
    assert given({"must-draw": reading}).answer("2", MAIN).prompt.id == then
    assert given({"must-draw": reading}).answer("2", "M1").prompt.id == "event"


@cases("cards, then", ("reshuffle", 34, "seat-1 event"), ("no-more", 0, "seat-2 white"))
def test_a_star_with_the_deck_empty(given, waiting, reading, cards, then):
    play = given({"empty-deck": reading}, deck=[]).answer("2", "M1")
    assert (len(play.table.deck), waiting(play)) == (cards, then)


@cases(
    "answers, at",
    ("anywhere", ["A1", "galleon"], "galleon"),
    ("stones-only", ["A1"], "A2"),
    ("stop-short", ["H1"], "H1"),
)
def test_ending_on_a_rival_beside_my_attraction(given, reading, answers, at):
    play = given({"pushed-on": reading}, red=["booth-1"], blue=["A1"]).answer("3")
    assert ("A1" in play.prompt.options) == (reading != "stop-short")
    assert red(play.answer(*answers)).at == at


def test_a_player_who_cannot_stop_short_is_pushed_on(given):
    play = given({"pushed-on": "stop-short"}, red=["galleon"], blue=["A1"]).answer("1")
    assert set(play.prompt.options) == {"A2", "H1"}


@cases("walk, ride", ("share", "galleon", True), ("wait", None, False), ("pushed", "A1", False))
def test_a_rival_stands_on_my_attraction(given, reading, walk, ride):
    play = given({"attraction-taken": reading}, red=["H1"], blue=["galleon"]).answer("3")
    if walk:
        play.answer("galleon")
        assert red(play.answer(*play.prompt.options) if play.prompt.id == "push" else play).at == walk
    else:
        assert play.prompt.refusals["galleon"] == ("share-attraction",)
    riding = given({"attraction-taken": reading}, red=["F1"], blue=["galleon"]).answer("3", FRONTIER)
    assert ("galleon" in riding.prompt.options) == ride


@cases("visited", ("visited", ["maze"]), ("own-move", []))
def test_being_sent_to_my_own_attraction(given, reading, visited):
    play = given({"sent-to-my-attraction": reading}).answer("2", "M1", "detour", "maze")
    assert list(play.table.players[1].visited) == visited


@cases("answers, at", ("roller-picks", [MAIN], MAIN), ("circuit", [], TOONTOWN))
def test_where_a_six_takes_the_monorail(given, waiting, reading, answers, at):
    play = given({"monorail-where": reading}).answer("6", *answers)
    assert (play.table.monorail, waiting(play)) == (at, "seat-1 walk")


@cases(
    "answers, at",
    ("monorail-first", [TOONTOWN, "M1"], "M1"),
    ("walk-first", ["M1", TOONTOWN], "M1"),
    ("monorail-only", [TOONTOWN], "entrance"),
)
def test_the_order_of_a_six(given, waiting, reading, answers, at):
    play = given({"six-order": reading}).answer("6", *answers)
    assert (red(play).at, play.table.monorail, waiting(play)) == (at, TOONTOWN, "seat-2 white")


@cases("then", ("any-arrival", "seat-1 ride"), ("on-foot", "seat-2 white"))
def test_reaching_the_monorail_by_train(given, waiting, reading, then):
    assert waiting(given({"monorail-by-train": reading}, red=[MAIN]).answer("red-die", "rr", FRONTIER)) == then


@cases("answers, at, laid", ("afterwards-too", ["seat-1"], "entrance", 0), ("before", [], "maze", 1))
def test_cancelling_once_the_event_has_brought_a_visit(given, waiting, reading, answers, at, laid):
    play = given({"cancel-when": reading}, red=["H1", "mickey"]).answer("1", "H2", "detour", "maze", "none", *answers)
    blue = play.table.players[1]
    assert (blue.at, len(blue.visited), len(blue.hand), waiting(play)) == (at, laid, 5 - laid, "seat-2 white")


def test_undoing_an_event_gives_back_the_autograph_that_it_stole(given):
    play = given(red=["H1"], blue=["T4", "mickey", "donald"])
    play.answer("1", "H2", "meet-mickey", "seat-1", "none", "yes", "booth-4", "seat-2")
    assert (red(play).at, play.table.characters["mickey"]) == ("H2", "booth-1")
    assert [list(player.autographs) for player in play.table.players] == [[], ["mickey"]]


@cases("stays, leaves", ("at-once", [], []), ("event-first", ["fast-pass"], ["ahoy"]))
def test_reaching_the_entrance_on_a_star(given, waiting, reading, stays, leaves):
    play = given({"win-on-a-star": reading}, red=["M1"], left=[]).answer("1", "entrance")
    assert waiting(play.copy().answer(*stays)) == "seat-1 won"
    assert waiting(play.answer(*leaves)) == ("seat-2 white" if leaves else "seat-1 won")


@cases(
    "answers, then",
    ("unless-cancelled", ["none"], "seat-1 won"),
    ("no-reply", [], "seat-1 won"),
    ("walk-in", ["none"], "seat-1 white"),
)
def test_being_sent_home_with_every_visit_made(given, waiting, reading, answers, then):
    play = given({"sent-home": reading}, red=["H1"], blue=["T4", "mickey"], left=[]).answer("3", "H2")
    assert waiting(play.answer("1", "T5", "forgotten-bag", *answers)) == then


@cases("asked", ("those-tied", "seat-2"), ("everybody", "seat-1"))
def test_a_tie_for_the_first_turn(new_game, reading, asked):
    assert new_game({"tied-roll": reading}, players=3).answer("5", "2", "2").prompt.facts["who"] == asked


@cases(
    "answers, then",
    ("event-first", ["hungry", "yes"], "seat-1 white"),
    ("pass-first", ["yes", "hungry"], "seat-1 white"),
    ("event-ends-turn", ["hungry"], "seat-2 white"),
)
def test_a_starred_visit_with_a_fast_pass(given, waiting, reading, answers, then):
    play = given({"fast-pass-order": reading}, red=["A1", "fast-pass"]).answer("1", "galleon", *answers)
    assert (play.table.players[1].at, waiting(play)) == ("food-court", then)


@cases("options", ("onward", {"A1", "T6", "booth-2"}), ("nearest", {"A1", "T6", "booth-2", "H2"}))
def test_the_next_open_space_at_a_fork(given, reading, options):
    play = given({"next-open-space": reading}, red=["H3"], blue=["H1"]).answer("3", "H1")
    assert set(play.prompt.options) == options


@cases("at", ("off-the-path", "first-aid"), ("stations-only", "T5"))
def test_walking_into_a_taken_service_space(given, reading, at):
    play = given({"sharing": reading}, red=["T6"], blue=["first-aid"]).answer("3", "first-aid")
    assert red(play.answer(*play.prompt.options) if play.prompt.id == "push" else play).at == at


@cases("allowed", ("steps-only", False), ("destinations-too", True))
def test_a_service_space_as_any_attraction(given, reading, allowed):
    assert ("first-aid" in given({"services": reading}).answer("2", "M1", "detour").prompt.options) == allowed


@cases(
    "reached",
    ("cross-only", {"Y4", "food-court"}),
    ("stop-for-nothing", {"castle", "Y4", "food-court"}),
    ("keep-out", set()),
)
def test_places_for_which_i_have_no_card(given, reading, reached):
    play = given({"no-card": reading}, red=["H4"]).answer("3")
    assert set(play.prompt.options) & {"castle", "Y4", "food-court"} == reached


@cases(
    "answers, drawn, then",
    ("as-any-visit", ["circus", MAIN, "yes", "hungry"], 1, "seat-1 fast-pass"),
    ("neither", ["circus", MAIN], 0, "seat-2 white"),
    ("event-first", ["yes", "hungry", "circus", MAIN], 1, "seat-1 fast-pass"),
    ("event-first", ["no", "circus", MAIN], 0, "seat-1 fast-pass"),
)
def test_catching_the_monorail_on_a_star(given, waiting, reading, answers, drawn, then):
    play = given({"monorail-and-star": reading}, red=["F1", "fast-pass"]).answer("1", FRONTIER, *answers)
    assert (red(play).at, len(play.table.discards), waiting(play)) == ("circus", drawn, then)


@cases(
    "answers, at",
    ("must-land", ["H2"], TOONTOWN),
    ("next-turn", ["H2", "monorail", "maze", MAIN], "maze"),
    ("at-once", ["seat-2", "maze", MAIN, "H2"], "maze"),
)
def test_the_monorail_comes_to_a_waiting_player(given, reading, answers, at):
    play = given({"monorail-comes-to-me": reading}, red=["H1"], blue=[TOONTOWN]).answer("6", TOONTOWN, *answers)
    assert play.table.players[1].at == at
    assert "monorail" not in play.prompt.options


def test_a_roller_who_rides_the_monorail_that_they_called_walks_no_further(given, waiting):
    play = given({"monorail-comes-to-me": "at-once"}, red=[MAIN]).answer("white-die", "6", MAIN)
    assert waiting(play.copy().answer("none")) == "seat-1 walk"
    assert waiting(play.answer("seat-1", "circus", TOONTOWN)) == "seat-2 white"


def test_undoing_an_event_brings_back_a_rival_who_hopped_on(given):
    play = given({"monorail-comes-to-me": "at-once"}, red=["H1"], blue=[TOONTOWN, "mickey"])
    play.answer("1", "H2", "all-aboard", "seat-1", FRONTIER, "none", "circus", TOONTOWN)
    play.answer("seat-2", "maze", MAIN, "seat-2")
    assert [(player.at, len(player.hand)) for player in play.table.players] == [("H2", 5), (TOONTOWN, 5)]


@cases("then", ("standing-is-enough", "travel"), ("on-foot-only", "white"))
def test_a_station_that_i_did_not_walk_to(given, reading, then):
    assert given({"red-die-again": reading}, red=[MAIN], on_foot=False).prompt.id == then


@cases(
    "kept, on_arrival",
    ("in-place-of-roll", 0, "seat-2 white"),
    ("on-arrival-too", 0, "seat-1 pass-now"),
    ("reusable", 1, "seat-2 white"),
)
def test_using_a_railroad_pass(given, waiting, reading, kept, on_arrival):
    play = given({"railroad-pass-use": reading}, red=[MAIN, "railroad-pass"]).answer("railroad-pass", TOONTOWN)
    assert (red(play).at, len(red(play).passes), waiting(play)) == (TOONTOWN, kept, "seat-2 white")
    arriving = given({"railroad-pass-use": reading}, red=["M1", "railroad-pass"]).answer("3", MAIN)
    assert waiting(arriving) == on_arrival


@cases(
    "answers, then",
    ("when-played", ["yes", "seat-2"], "seat-2 white"),
    ("when-drawn", ["seat-2"], "seat-2 white"),
    ("never", ["yes"], "seat-1 white"),
)
def test_cancelling_a_pass(given, waiting, reading, answers, then):
    play = given({"cancel-pass": reading}, red=["A1"], blue=["T4", "mickey"])
    play.answer("1", "galleon", "fast-pass", *answers)
    assert (list(play.table.discards), waiting(play)) == (["fast-pass"], then)


@cases("then", ("roll-instead", "seat-1 travel"), ("turn-lost", "seat-2 white"))
def test_my_railroad_pass_is_cancelled(given, waiting, reading, then):
    play = given({"railroad-pass-cancelled": reading}, red=[MAIN, "railroad-pass"], blue=["T4", "mickey"])
    assert waiting(play.answer("railroad-pass", "seat-2")) == then


@cases("then", ("always-moves", "seat-1 booth"), ("only-with-card", "seat-2 white"))
def test_meeting_a_character_whose_card_i_hold(given, waiting, reading, then):
    assert waiting(given({"character-stays": reading}, red=["M1", "mickey"]).answer("3", "booth-1")) == then


@cases("holder", ("empty", None), ("no-character", "seat-1"), ("player-collects", "seat-2"))
def test_moving_a_character_to_a_rivals_booth(given, reading, holder):
    play = given({"open-booth": reading}, blue=["booth-4"]).answer("3", "booth-1")
    assert ("booth-4" in play.prompt.options) == bool(holder)
    if holder:
        play.answer("booth-4", *(["yes"] if reading == "player-collects" else []))
        assert str(play.table.holder("mickey")) == holder


@cases(
    "answers, at, holder",
    ("as-usual", ["yes", "booth-4"], "booth-1", "seat-2"),
    ("board-only", ["booth-4", "none"], "booth-1", "seat-1"),
    ("cancel-at-once", ["yes", "booth-4", "seat-2"], "T4", "None"),
)
def test_being_sent_to_a_character_whose_card_a_rival_holds(given, waiting, reading, answers, at, holder):
    play = given({"sent-to-character": reading}, red=["H1", "mickey"], blue=["T4"])
    play.answer("1", "H2", "meet-mickey", "seat-2", "none", *answers)
    assert (play.table.players[1].at, str(play.table.holder("mickey")), waiting(play)) == (at, holder, "seat-2 white")


@cases("first, then", ("separate", "white", "seat-2 white"), ("one-place", "travel", "seat-1 won"))
def test_the_entrance_and_its_station(given, waiting, reading, first, then):
    assert given({"entrance-station": reading}).prompt.id == first
    assert waiting(given({"entrance-station": reading}, red=[TOONTOWN], left=[]).answer("red-die", "rr", MAIN)) == then


@cases("at", ("allowed", "galleon"), ("needs-card", "M1"))
def test_my_own_event_names_an_attraction_that_i_do_not_need(given, reading, at):
    play = given({"send-myself": reading}, left=["circus"]).answer("2", "M1")
    assert ("maze" in play.copy().answer("guided-tour", "seat-1").prompt.options) == (reading == "allowed")
    assert red(play.answer("ahoy")).at == at


@cases("turns", ("sends-and-passes", ["seat-2", "seat-1"]), ("other-effects", ["seat-1", "seat-2"]))
def test_what_else_an_event_does(given, reading, turns):
    play = given({"event-texts": reading}, red=["H1"]).answer("1", "H2", "hungry")
    assert [str(play.table.current), str(play.answer("3", "H4").table.current)] == turns


@cases("reached", ("side-paths", {"A1", "galleon", "A2", "A3"}), ("on-the-path", {"A1", "galleon", "A2"}))
def test_where_the_attractions_lie(given, reading, reached):
    play = given({"park-map": reading}, red=["H1"]).answer("3")
    assert set(play.prompt.options) & {"A1", "galleon", "A2", "lagoon", "A3"} == reached


def test_attractions_on_the_path_never_leave_a_player_without_a_move(given):
    play = given({"park-map": "on-the-path"}, players=3, red=["A3"], blue=["lagoon"], green=["safari"]).answer("1")
    assert set(play.prompt.options) == {"lagoon", "safari"}
    assert play.answer("safari").prompt.options == ("tree-fort",)


@cases("weights", ("as-listed", (4, 2)), ("even", (3, 3)))
def test_the_faces_of_the_red_die(given, reading, weights):
    assert given({"dice-faces": reading}, red=[MAIN]).answer("red-die").prompt.weights == weights


@cases("then", ("try-again", "seat-1 fast-pass"), ("one-a-visit", "seat-2 white"))
def test_my_fast_pass_is_cancelled_and_i_hold_another(given, waiting, reading, then):
    play = given({"second-fast-pass": reading}, red=["H1", "fast-pass", "fast-pass"], blue=["T4", "mickey"])
    assert waiting(play.answer("3", "galleon", "yes", "seat-2")) == then


@cases("allowed", ("one-card", False), ("every-card", True))
def test_the_parade_for_the_card_that_sends_any_player(given, reading, allowed):
    play = given({"parade": reading}).answer("2", "M1", "guided-tour", "seat-2")
    assert ("parade" in play.prompt.options) == allowed


@cases(
    "answers, monorail, then",
    ("nothing", [], FRONTIER, "seat-2 white"),
    ("still-moves", [MAIN], MAIN, "seat-2 white"),
    ("ride-home", ["entrance"], FRONTIER, "seat-1 won"),
)
def test_reaching_the_monorail_with_an_empty_hand(given, waiting, reading, answers, monorail, then):
    play = given({"no-ride": reading}, red=["F1"], left=[]).answer("3", FRONTIER, *answers)
    assert (play.table.monorail, waiting(play)) == (monorail, then)


@cases("answers, then", ("next-turn", [], "seat-2 white"), ("same-turn", ["yes"], "seat-1 white"))
def test_after_empty_tracks(given, waiting, reading, answers, then):
    assert waiting(given({"change-of-mind": reading}, red=[MAIN]).answer("red-die", "empty-tracks", *answers)) == then


@cases("asked", ("first-to-speak", ("seat-2", "seat-1", "none")), ("turn-order", ("seat-2", "none")))
def test_two_players_could_cancel(given, reading, asked):
    play = given({"two-cancel": reading}, red=["H1", "mickey"], blue=["T4", "donald"]).answer("1", "H2", "hungry")
    assert play.prompt.options == asked


@cases("then", ("no-redraw", "seat-2 white"), ("redraw", "seat-1 event"))
def test_after_an_event_is_cancelled(given, waiting, reading, then):
    play = given({"cancelled-event": reading}, blue=["T4", "donald"]).answer("2", "M1", "hungry", "seat-2")
    assert waiting(play) == then


@cases("then", ("allowed", "seat-1 cancel"), ("rivals-only", "seat-2 white"))
def test_cancelling_my_own_event(given, waiting, reading, then):
    assert waiting(given({"own-event": reading}, red=["H1", "mickey"]).answer("1", "H2", "ahoy")) == then


@cases("then", ("nothing", "seat-2 travel"), ("lands-again", "seat-1 ride"))
def test_being_sent_to_where_i_stand(given, waiting, reading, then):
    play = given({"already-there": reading}, blue=[FRONTIER]).answer("2", "M1", "all-aboard", "seat-2", FRONTIER)
    assert waiting(play) == then


@cases("allowed", ("any-count", True), ("exact", False))
def test_a_roll_too_big_for_the_entrance(given, reading, allowed):
    play = given({"exact-entrance": reading}, red=["booth-2"], left=[])
    assert "entrance" in play.copy().answer("3").prompt.options
    assert ("entrance" in play.answer("4").prompt.options) == allowed


@cases("then", ("stays", "first"), ("moves", "monorail"))
def test_a_six_in_the_roll_for_the_first_turn(new_game, reading, then):
    assert new_game({"opening-six": reading}).answer("6").prompt.id == then


@cases("held", ("any-number", 2), ("one-of-each", 1))
def test_drawing_a_second_fast_pass(given, reading, held):
    play = given({"pass-limit": reading}, red=["H1", "fast-pass"]).answer("1", "H2", "fast-pass")
    assert len(red(play).passes) == held


@pytest.mark.parametrize(
    "reading",
    [
        {"opening-six": "moves"},
        {"six-order": "walk-first"},
        {"six-order": "monorail-only"},
        {"monorail-comes-to-me": "next-turn"},
        {"monorail-comes-to-me": "at-once"},
        {"monorail-and-star": "neither"},
        {"monorail-and-star": "event-first"},
        {"monorail-by-train": "on-foot"},
        {"win-on-a-star": "event-first"},
        {"exact-entrance": "exact"},
        {"sent-home": "no-reply"},
        {"sent-home": "walk-in"},
        {"sent-to-my-attraction": "own-move"},
        {"fast-pass-order": "pass-first"},
        {"fast-pass-order": "event-ends-turn"},
        {"railroad-pass-use": "on-arrival-too"},
        {"red-die-again": "on-foot-only"},
        {"cancelled-event": "redraw"},
        {"pass-limit": "one-of-each"},
        {"send-myself": "needs-card"},
        {"pushed-on": "stop-short"},
        {"attraction-taken": "wait"},
        {"character-stays": "only-with-card"},
        {"sent-to-character": "board-only"},
        {"sent-to-character": "cancel-at-once"},
        {"no-card": "keep-out"},
    ],
    ids=str,
)
def test_a_reading_for_a_rare_case_leaves_ordinary_turns_alone(given, new_game, waiting, reading):
    assert waiting(new_game(reading).answer("3", "4")) == "seat-1 white"
    play = given(reading, red=["A1"], blue=["M1"])

    play.answer("1", "galleon", "railroad-pass")
    play.answer("3", "booth-1", "booth-4")
    play.answer("2", "H1", "sore-feet", "none")
    play.answer("3", "T4")
    play.answer("4", "entrance")

    assert [(player.at, len(player.hand)) for player in play.table.players] == [("entrance", 4), ("T4", 5)]
    assert (list(red(play).passes), waiting(play)) == (["railroad-pass"], "seat-2 white")


def test_a_pass_on_arrival_needs_a_pass_a_station_and_a_walk(given, waiting):
    reading = {"railroad-pass-use": "on-arrival-too"}
    assert waiting(given(reading, red=["M1"]).answer("3", MAIN)) == "seat-2 white"
    assert waiting(given(reading, red=[MAIN, "railroad-pass"]).answer("red-die", "rr", TOONTOWN)) == "seat-2 white"

    play = given(reading, red=["M1", "railroad-pass"]).answer("3", MAIN)
    assert waiting(play.copy().answer("no")) == "seat-2 white"
    assert (red(play.answer("yes", TOONTOWN)).at, list(red(play).passes)) == (TOONTOWN, [])


def test_only_a_walk_to_the_station_earns_the_red_die(given, waiting):
    reading = {"red-die-again": "on-foot-only"}
    walked = given(reading, red=["M1"], blue=["H1"]).answer("3", MAIN, "3", "H2")
    rode = given(reading, red=[MAIN], blue=["H1"]).answer("red-die", "rr", TOONTOWN, "3", "H2")
    assert (waiting(walked), waiting(rode)) == ("seat-1 travel", "seat-1 white")


def test_the_monorail_waits_for_next_turn_only_at_its_own_station_and_for_a_card(given):
    def ways(station, **hand):
        return given({"monorail-comes-to-me": "next-turn"}, red=[station], **hand).prompt.options

    assert ["monorail" in each for each in (ways(FRONTIER), ways(MAIN), ways(FRONTIER, left=[]))] == [
        True,
        False,
        False,
    ]


def test_a_lost_turn_is_lost_only_once(given, waiting):
    play = given({"event-texts": "other-effects"}, red=["H1"]).answer("1", "H2", "hungry", "3", "H4")
    assert (waiting(play), play.table.players[1].delayed) == ("seat-2 white", False)
    assert waiting(given({"event-texts": "other-effects"}).answer("2", "M1", "parade-time")) == "seat-2 white"


def test_needing_the_card_binds_only_where_i_send_myself(given, waiting):
    play = given({"send-myself": "needs-card"}, left=["circus"]).answer("2", "M1", "guided-tour")
    assert "galleon" in play.copy().answer("seat-2").prompt.options
    assert red(play.answer("seat-1", "circus")).at == "circus"

    done = given({"send-myself": "needs-card"}, left=[]).answer("2", "M1", "guided-tour")
    assert waiting(done.copy().answer("seat-2")) == "seat-1 attraction"
    assert waiting(done.answer("seat-1")) == "seat-2 white"


def test_walking_after_empty_tracks_is_up_to_me(given, waiting):
    play = given({"change-of-mind": "same-turn"}, red=[MAIN]).answer("red-die", "empty-tracks", "no")
    assert (red(play).at, waiting(play)) == (MAIN, "seat-2 white")


def test_a_reusable_railroad_pass_is_lost_when_it_is_cancelled(given):
    play = given({"railroad-pass-use": "reusable"}, red=[MAIN, "railroad-pass"], blue=["T4", "mickey"])
    play.answer("railroad-pass", "seat-2")
    assert (list(red(play).passes), list(play.table.discards)) == ([], ["railroad-pass"])


def test_asked_in_turn_the_first_rival_to_say_yes_spends_the_autograph(given):
    rivals = {"blue": ["T4", "mickey"], "green": ["T6", "donald"]}
    play = given({"two-cancel": "turn-order"}, players=3, red=[MAIN, "railroad-pass"], **rivals)
    play.answer("railroad-pass", "none", "seat-3")
    assert [list(player.autographs) for player in play.table.players[1:]] == [["mickey"], []]


def test_a_player_beside_the_monorail_may_still_walk(given):
    play = given({"monorail-comes-to-me": "next-turn"}, red=[FRONTIER]).answer("white-die")
    assert play.prompt.id == "white"
