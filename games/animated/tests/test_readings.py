"""Each reading that runs does what questions.yaml says of it. conftest.py has the usual position.

Every table of cases starts with the adopted reading.
"""

import pytest

from rulewright.testing import refused

TESTED = {}


def cases(question, names, *rows):
    """A case for each reading. The test is handed it as `reading`, ready to give to a game."""
    TESTED[question] = [row[0] for row in rows]
    cases = [({question: name}, *rest) for name, *rest in rows]
    return pytest.mark.parametrize(f"reading, {names}", cases, ids=TESTED[question])


def me(play):
    return play.table.players[0]


def friend(play):
    return play.table.players[1]


def test_every_grave_question_about_play_has_all_its_readings_tested(new_game):
    questions = new_game().model.contents.questions.values()
    grave = [each for each in questions if each.severity != "low" and each.kind != "missing-data"]
    for question in (*grave, *(each for each in questions if each.id in TESTED)):
        assert sorted(TESTED.get(question.id, [])) == sorted(question.readings), question.id
        assert TESTED[question.id][0] == question.adopted


# The round


@cases("start-space", "deadline", ("zero", 0), ("one", 1))
def test_where_the_deadline_starts(new_game, reading, deadline):
    assert new_game(reading).table.deadline == deadline


@cases("reaching-deadline", "then", ("last-turns", "chance calamity"), ("lose", "loss"))
def test_the_deadline_reaches_thirteen(given, waiting, reading, then):
    assert waiting(given(reading, at="move_deadline", deadline=12)) == then


@cases("past-the-end", "then", ("stays", "chance calamity"), ("lose", "loss"))
def test_the_deadline_is_pushed_past_thirteen(given, waiting, reading, then):
    assert waiting(given(reading, at="move_deadline", deadline=12, calamities="grit")) == then


@cases("first-player-moves", "then", ("stays", "seat-1 pick"), ("passes-left", "seat-2 pick"))
def test_who_opens_the_next_round(given, waiting, reading, then):
    assert waiting(given(reading, at="move_deadline").answer("calamity-grit")) == then


@cases(
    "which-tiles-slide",
    "track",
    ("close-the-gap", "paint magic sound background animation"),
    ("all-and-wrap", "paint magic sound animation background"),
)
def test_picking_the_middle_tile(given, reading, track):
    assert list(given(reading).answer("paint", "none").table.track) == track.split()


# The actions


@cases(
    "background-value",
    "may_stop, a_three",
    ("budget", True, False),
    ("spend-all", False, False),
    ("tiles", True, True),
)
def test_a_background_of_two(given, reading, may_stop, a_three):
    options = given(reading, values={"background": 2}).answer("background").prompt.options
    assert ("none" in options, "snow-white-tile-3" in options) == (may_stop, a_three)


@cases("paint-value", "rows", ("total-cost", "1"), ("tokens", "1234"), ("each-token", "123"))
def test_what_is_left_of_a_paint_three_after_a_token_at_two(given, reading, rows):
    options = given(reading).answer("paint", "row-2-1").prompt.options
    assert {space[4] for space in options if space != "none"} == set(rows)


@cases("magic-tile-without-token", "allowed", ("may-give-up", True), ("token-needed", False))
def test_giving_up_the_magic_tile_with_no_token(given, reading, allowed):
    assert refused(given(reading), "magic") == ("magic-action",)
    assert ("magic" in given(reading).answer("give-up").prompt.options) == allowed


@cases("magic-runs-out", "magic", ("nothing", 0), ("substitute", 1))
def test_gaining_magic_from_an_empty_supply(given, reading, magic):
    assert me(given(reading, friend="magic " * 12).answer("give-up", "paint")).magic == magic


@cases("no-cards-left", "drawn", ("what-there-is", ["grit"]), ("all-or-nothing", []))
def test_drawing_three_when_one_is_left(given, waiting, reading, drawn):
    play = given(reading, friend="heart focus inspiration teamwork " * 8 + "grit " * 7).answer("animation", *drawn)
    assert (list(me(play).hand), waiting(play)) == (drawn, "seat-2 pick")


@cases("when-to-reshuffle", "deck", ("when-needed", 0), ("at-once", 39))
def test_drawing_the_last_card(given, reading, deck):
    assert len(given(reading, deck="grit", values={"animation": 1}).answer("animation", "grit").table.deck) == deck


@cases("tile-off-the-track", "value", ("its-space", 2), ("one", 1), ("no-bonus", None))
def test_a_wish_covers_the_symbol_of_the_picked_tile(given, reading, value):
    play = given(reading, films="snow aladdin", genie=2).answer("sound", "none", "genie", "background", "prince-tile-2")
    assert play.prompt.facts.get("value") == value


@cases("dwarfs-on-bonus", "then", ("any-action", "seat-2 dwarfs"), ("own-tile", "seat-2 music"))
def test_a_friend_with_a_dwarf_is_given_a_bonus(given, waiting, reading, then):
    assert waiting(given(reading, friend="dwarf").answer("background", "prince-tile-2", "seat-2")) == then


# Sounds and wooden tokens


@cases("sound-after-flip", "allowed", ("still-works", True), ("lost", False))
def test_sound_with_my_board_flipped(given, reading, allowed):
    assert ("sound" in given(reading, me="flipped").prompt.options) == allowed


@cases("dalmatians-value", "allowed", ("tokens", True), ("row-costs", False))
def test_a_dalmatians_sound_of_two_reaches_the_top_row(given, reading, allowed):
    assert ("row-4-1" in given(reading, films="dalmatians snow").answer("sound").prompt.options) == allowed


@cases("when-paint-drops", "colour", ("always", "wild"), ("ink-and-paint-only", None))
def test_the_gap_after_a_dalmatians_sound(given, reading, colour):
    play = given(reading, films="dalmatians snow").answer("sound", "row-1-4", "none", "none")
    assert play.table.market["row-1-4"] == colour


@cases("supply-short", "answers, dwarfs", ("give-what-there-is", [], 0), ("move-others", ["seat-1", "seat-2"], 1))
def test_a_sound_with_every_dwarf_out(given, waiting, reading, answers, dwarfs):
    play = given(reading, friend="dwarf " * 7, values={"sound": 1}).answer("sound", *answers)
    assert (me(play).dwarfs, friend(play).dwarfs) == (dwarfs, 7 - dwarfs)
    assert play.prompt.id in ("pick", "step-four")


@cases("up-to-or-all", "may_stop", ("up-to", True), ("all", False))
def test_handing_out_fewer_than_the_value(given, reading, may_stop):
    for films in ("snow fantasia", "fantasia snow"):
        assert ("none" in given(reading, films=films).answer("sound").prompt.options) == may_stop


@cases("raised-sound", "space", ("capped", 5), ("ignore-dwarfs", 4), ("not-placed", None))
def test_aladdins_sound_raised_from_four_to_six(given, reading, space):
    play = given(reading, films="aladdin snow", me="dwarf dwarf", values={"sound": 4}).answer("sound", "2", "seat-1")
    assert play.table.genie == space


@cases("where-helper-goes", "spaces", ("must-move", "2"), ("may-stay", "25"), ("up-to-value", "12"))
def test_a_sound_of_two_with_the_genie_over_five(given, reading, spaces):
    play = given(reading, films="aladdin snow", genie=5).answer("sound", "seat-1")
    assert (play.prompt.options if play.prompt.id == "helper-space" else (str(play.table.genie),)) == tuple(spaces)


@cases("own-genie", "then", ("one", "seat-2 pick"), ("two", "seat-1 wish"))
def test_aladdin_returns_the_genie(given, waiting, reading, then):
    play = given(reading, films="aladdin snow", genie=3).answer("paint", "none", "genie", "paint", "none")
    assert waiting(play) == then


@cases(
    "bonus-order",
    "answers, asked",
    ("after", "none genie", "take-paint helper wish"),
    ("before", "none none", "helper take-paint pick"),
    ("genie-replaces", "yes background none paint none", "genie-instead wish lay wish take-paint pick"),
)
def test_picking_the_tile_under_the_genie(given, reading, answers, asked):
    play = given(reading, films="snow aladdin", genie=3)
    assert [play.answer(answer).prompt.id for answer in ("paint", *answers.split())] == asked.split()


@cases(
    "who-picks-copier",
    "picker, barred",
    ("alice-not-active", "seat-2", "seat-1"),
    ("active-player", "seat-1", "seat-1"),
    ("alice-not-herself", "seat-2", "seat-2"),
)
def test_returning_the_cat(given, reading, picker, barred):
    prompt = given(reading, films="snow alice aladdin", cat=3).answer("paint", "none", "cat").prompt
    assert (prompt.actor, {"seat-1", "seat-2", "seat-3"} - set(prompt.options)) == (picker, {barred})


@cases("what-is-copied", "action, value", ("as-performed", "paint", 2), ("the-tile", "magic", 1))
def test_the_cat_copies_a_magic_that_a_dwarf_raised(given, reading, action, value):
    play = given(reading, films="snow alice", cat=1, me="magic dwarf", friend="magic")
    assert play.answer("magic", "paint", "1", "none", "cat").prompt.facts == {"action": action, "value": value}


@cases(
    "same-turn-return",
    "at_once, again",
    ("not-this-turn", False, False),
    ("once", True, False),
    ("without-limit", True, True),
)
def test_the_cat_comes_back_over_my_tile(given, reading, at_once, again):
    # When Alice copies my Sound, the Cat comes straight back over my tile.
    play = given(reading, films="snow alice", cat=2).answer("sound", "none", "cat", "seat-2", "grit", "grit")
    assert (play.prompt.id == "helper") == again
    play = given(reading, films="alice snow").answer("sound", "grit", "grit")
    assert (play.prompt.id == "helper") == at_once


@cases(
    "tile-or-action",
    "genie, music, borrowed",
    ("music-needs-action", True, False, False),
    ("picked-tile", True, True, False),
    ("must-perform", False, False, False),
    ("music-on-any-use", True, True, True),
)
def test_tokens_on_an_action_given_up_or_borrowed(given, reading, genie, music, borrowed):
    def asked(*answers, **position):
        return given(reading, films="fantasia aladdin", me="magic", **position).answer(*answers).prompt.id

    assert (asked("give-up", "paint", genie=3) == "helper") == genie
    assert (asked("give-up", "paint", music="paint") == "hold") == music
    assert (asked("magic", "paint", music="paint") == "hold-track") == borrowed


@cases("own-krunchies", "allowed", ("given-only", False), ("supply-too", True))
def test_spending_a_krunchie_from_my_own_supply(given, reading, allowed):
    assert ("magic" in given(reading, films="dalmatians snow").prompt.options) == allowed


# Calamities and step four


@cases("which-value", "left", ("picked-tile", ["2", "5"]), ("any-action", ["4"]), ("own-action", ["2", "4"]))
def test_which_value_removes_a_calamity(given, reading, left):
    # My Background 4 is raised to 5, and hands a friend a Sound 2.
    position = {"films": "snow fantasia dalmatians aladdin", "me": "dwarf", "calamities": "2 4 5"}
    play = given(reading, **position).answer("background", "1", "prince-tile-2", "seat-2")
    assert list(play.table.calamities) == [f"calamity-{value}" for value in left]


@cases("given-up-value", "left", ("stays", 1), ("goes", 0))
def test_giving_up_the_tile_that_a_calamity_shows(given, reading, left):
    assert len(given(reading, calamities="2").answer("give-up", "sound").table.calamities) == left


@cases("value-calamity-when", "at_first, answers", ("at-once", 0, []), ("step-four", 1, ["calamity-2"]))
def test_when_a_value_calamity_goes(given, reading, at_first, answers):
    play = given(reading, calamities="2").answer("sound")
    assert len(play.table.calamities) == at_first
    assert len(play.answer("none", *answers).table.calamities) == 0


@cases("higher-value", "left", ("exact", 1), ("at-least", 0))
def test_a_three_against_a_calamity_of_two(given, reading, left):
    assert len(given(reading, calamities="2").answer("paint").table.calamities) == left


@cases(
    "helping-to-pay",
    "answers, left",
    ("alone", [], 1),
    ("calamities", ["calamity-grit"], 0),
    ("pooled", ["borrow", "calamity-grit"], 0),
)
def test_a_friend_holds_what_a_calamity_wants(given, reading, answers, left):
    play = given(reading, at="step_four", me="magic", friend="grit", calamities="grit")
    assert set(play.prompt.options) == {*answers[:1], "discard", "end-turn"}
    assert len(play.answer(*answers).table.calamities) == len(friend(play).hand) == left


@cases("which-tokens", "allowed", ("any", True), ("paint-and-magic", False))
def test_throwing_a_dwarf_away(given, reading, allowed):
    assert ("dwarf" in given(reading, at="step_four", me="magic dwarf").answer("discard").prompt.options) == allowed


@cases("free-use-declined", "allowed", ("may-pay", True), ("used-up", False))
def test_paying_after_passing_up_the_free_use(given, reading, allowed):
    play = given(reading, at="step_four", me="red blue magic", laid="prince").answer("prince", "row-4-3", "no")
    assert ("prince" in play.prompt.options) == allowed


# Powers


@cases("hare-fee", "magic", ("both", 0), ("copied-only", 1))
def test_what_the_hare_costs(given, reading, magic):
    play = given(reading, films="alice snow", at="step_four", me="march-hare magic magic", friend="snow-white")
    assert me(play.answer("march-hare", "snow-white")).magic == magic


@cases(
    "hare-reach",
    "reach",
    ("any-unused", {"mad-hatter", "prince"}),
    ("even-if-used", {"alice", "mad-hatter", "prince"}),
    ("own-film", {"mad-hatter"}),
)
def test_whom_the_hare_can_copy(given, reading, reach):
    play = given(reading, films="alice snow", at="step_four", me="flipped magic magic magic", friend="prince")
    play.answer("alice", "heart", "heart", "teamwork", "march-hare")
    assert set(play.prompt.options) == {*reach, "none"}


@cases(
    "snow-white-herself",
    "answers, dwarfs",
    ("another-player", [], [1, 1]),
    ("takes-two", ["seat-1"], [2, 0]),
    ("takes-one", ["seat-1"], [1, 0]),
)
def test_snow_white_picks_herself(given, reading, answers, dwarfs):
    play = given(reading, at="step_four", me="snow-white magic").answer("snow-white", *answers)
    assert [player.dwarfs for player in play.table.players] == dwarfs


@cases("who-goes-first", "dwarfs", ("active-first", [1, 6]), ("active-last", [0, 7]))
def test_one_dwarf_is_left_for_two_players(given, reading, dwarfs):
    play = given(reading, at="step_four", me="snow-white magic", friend="dwarf " * 6).answer("snow-white")
    assert [player.dwarfs for player in play.table.players] == dwarfs


@cases("anita-chooser", "then", ("each", "seat-2 anita"), ("active-player", "seat-1 anita"))
def test_who_chooses_my_friends_gift(given, waiting, reading, then):
    play = given(reading, films="dalmatians snow", at="step_four", me="anita magic").answer("anita", "row-1-1")
    assert waiting(play) == then


@cases("pongo-count", "cards", ("black-and-white", 0), ("wild-too", 2), ("at-least-one", 1))
def test_pongo_with_only_wild_to_count(given, reading, cards):
    play = given(reading, films="dalmatians snow", at="step_four", me="pongo magic", friend="black white " * 2)
    play.answer("pongo", *["grit"] * cards)
    assert (len(play.table.deck), play.prompt.id) == (40 - cards, "pick")


@cases("what-swaps", "genie", ("music-only", 1), ("helpers-too", 5))
def test_swapping_the_tile_under_the_genie(given, reading, genie):
    play = given(reading, films="aladdin fantasia", at="step_four", me="abu magic", genie=1, music="magic")
    table = play.answer("abu", "animation,magic").table
    assert (table.genie, list(table.music), table.value("magic")) == (genie, ["magic"], 5)


# The Villains


@cases("failed-effect", "deadline, left", ("discarded", 2, 0), ("stays", 2, 1), ("retried", 13, 1))
def test_nobody_has_cards_for_the_queen(given, reading, deadline, left):
    table = given(reading, at="move_deadline", calamities="grit").table
    assert (table.deadline, len(table.calamities)) == (deadline, left)


@cases("cannot-remove-lingers", "left", ("discarded", 0), ("stays", 1))
def test_a_cannot_remove_after_the_effect(given, reading, left):
    play = given(reading, at="move_deadline", me="grit heart", calamities="cannot-remove").answer("grit", "heart")
    assert len(play.table.calamities) == left


@cases("half-an-effect", "answers, kept", ("keep-it", [], 1), ("pay-what-we-can", ["grit"], 0))
def test_the_team_has_half_of_what_is_wanted(given, reading, answers, kept):
    queen = given(reading, at="move_deadline", me="grit", calamities="grit").answer(*answers)
    cruella = given(reading, films="dalmatians aladdin", at="move_deadline", me="red", calamities="grit")
    assert (len(me(queen).hand), len(me(cruella).paint)) == (kept, kept)
    assert (queen.table.deadline, cruella.table.deadline) == (2, 2)


@cases("jafar-unpaid", "deadline", ("once", 2), ("twice", 3))
def test_nobody_has_magic_for_jafar(given, reading, deadline):
    play = given(reading, films="aladdin snow", at="move_deadline", villain="jafar", calamities="grit")
    assert play.table.deadline == deadline


@cases(
    "chernabog-mix",
    "first, answers, music, deck",
    ("mix-first", "0123", "1 sound grit heart", 2, 38),
    ("one-at-a-time", "01", "0 grit 1 sound 0 heart", 2, 38),
    ("threes", "03", "3 3 grit heart focus", 0, 37),
)
def test_how_chernabog_is_paid(given, reading, first, answers, music, deck):
    play = given(reading, at="move_deadline", villain="chernabog", calamities="grit", music="sound paint magic")
    assert play.prompt.options == tuple(first)
    play.answer(*answers.split())
    assert (len(play.table.music), len(play.table.deck), play.prompt.id) == (music, deck, "calamity")


@cases("chernabog-match", "deadline", ("one-step", 2), ("each-pair", 4), ("whole-phase", 3))
def test_three_alike_and_then_one_more_of_them(given, reading, deadline):
    play = given(reading, at="move_deadline", villain="chernabog", calamities="grit blue")
    assert play.answer("grit", "grit", "grit", "grit", "heart", "focus").table.deadline == deadline


@cases("cruella-count", "kept", ("once-each", 4), ("every-one-showing", 3))
def test_cruella_with_two_calamities(given, reading, kept):
    play = given(reading, films="dalmatians aladdin", at="move_deadline", me="krunchie " * 6, calamities="grit heart")
    assert me(play).krunchies == kept


@cases(
    "queen-hands",
    "options",
    ("named-first", ("seat-1,seat-1", "seat-1,seat-2", "seat-2,seat-2")),
    ("one-hand", ("seat-1,seat-1", "seat-2,seat-2")),
    ("one-at-a-time", ("seat-1", "seat-2")),
)
def test_whose_cards_the_queen_takes(given, reading, options):
    play = given(reading, at="move_deadline", me="grit heart", friend="grit heart", calamities="grit")
    assert play.prompt.options == options


@cases(
    "top-villain-placed",
    "cards, on_top",
    ("next-acts", ["grit"], "jafar"),
    ("nobody-acts", [], "queen-of-hearts"),
    ("next-stays", ["grit"], "queen-of-hearts"),
)
def test_placing_the_villain_who_is_on_top(given, reading, cards, on_top):
    position = {"me": "flipped green purple grit focus", "friend": "dwarf " * 7, "calamities": "cannot-remove"}
    play = given(reading, films="snow alice aladdin", at="step_four", **position).answer("queen", "row-4-1")
    play.answer(*["give-up", "magic", "end-turn"] * 2, *cards)
    assert (play.prompt.id, play.table.villains[0]) == ("calamity", on_top)


# Readings for rare cases


@pytest.mark.parametrize(
    "reading",
    [
        {"reaching-deadline": "lose"},
        {"past-the-end": "lose"},
        {"top-villain-placed": "nobody-acts"},
        {"half-an-effect": "pay-what-we-can"},
        {"tile-or-action": "must-perform"},
        {"tile-or-action": "music-on-any-use"},
        {"bonus-order": "genie-replaces"},
        {"bonus-order": "before"},
        {"no-cards-left": "all-or-nothing"},
        {"when-to-reshuffle": "at-once"},
        {"magic-runs-out": "substitute"},
        {"own-krunchies": "supply-too"},
        {"supply-short": "move-others"},
        {"helping-to-pay": "calamities"},
        {"dwarfs-on-bonus": "own-tile"},
        {"higher-value": "at-least"},
    ],
    ids=str,
)
def test_a_reading_for_a_rare_case_leaves_an_ordinary_round_alone(given, waiting, reading):
    play = given(reading, deck="grit heart focus focus focus", calamities="cannot-remove")

    play.answer("animation", "grit", "heart", "focus")
    play.answer("give-up", "paint", "end-turn")
    play.answer("grit", "heart", "calamity-blue")

    table = play.table
    assert (table.deadline, len(table.deck), list(me(play).hand), friend(play).magic) == (1, 2, ["focus"], 1)
    assert (list(table.villains), table.magic, waiting(play)) == (["chernabog", "queen"], 11, "seat-1 pick")


def test_a_flipped_board_that_has_lost_its_sound_gets_none_by_other_means(given):
    reading = {"sound-after-flip": "lost"}
    assert "sound" in given(reading).prompt.options
    assert refused(given(reading, me="flipped magic").answer("magic"), "sound") == ("flip-board",)
    friends = given(reading, at="step_four", me="flipped magic").answer("forest-friends", "seat-1")
    assert refused(friends, "sound") == ("flip-board",)


def test_substitute_magic_goes_back_before_the_real_tokens(given):
    play = given({"magic-runs-out": "substitute"}, friend="magic " * 12).answer("give-up", "paint", "discard", "magic")
    assert (play.table.magic, play.table.substitutes) == (0, 0)


def test_spending_all_of_a_background_leaves_only_the_tiles_that_add_up(given):
    play = given({"background-value": "spend-all"}, values={"background": 3}, laid="prince snow-white")
    assert "forest-friends-tile-3" not in me(play.answer("background")).tiles


def test_counting_tiles_or_tokens_stops_at_the_value(given):
    tiles = given({"background-value": "tiles"}, values={"background": 2})
    tokens = given({"paint-value": "tokens"}, values={"paint": 2})
    assert tiles.answer("background", "prince-tile-3", "snow-white-tile-2").prompt.id == "pick"
    assert tokens.answer("paint", "row-4-1", "row-4-2").prompt.id == "step-four"


def test_music_that_is_borrowed_holds_the_track_for_that_turn_alone(given):
    play = given({"tile-or-action": "music-on-any-use"}, me="magic", values={"magic": 2}, music="paint")
    before = list(play.table.track)
    assert play.copy().answer("magic", "paint", "no", "none").table.track[0] == "magic"

    play.answer("magic", "paint", "yes", "none")

    assert (list(play.table.track), play.table.spare_music) == (before, 5)
    assert play.answer("paint", "none").table.track[0] == "paint"


def test_half_of_cruellas_charges_are_paid_with_what_there_is(given):
    reading = {"half-an-effect": "pay-what-we-can", "cruella-count": "every-one-showing"}
    play = given(reading, films="dalmatians aladdin", at="move_deadline", me="krunchie", calamities="grit heart")
    assert (me(play).krunchies, play.table.deadline) == (0, 3)


def test_a_raised_sound_of_five_or_less_is_placed_under_every_reading(given):
    play = given({"raised-sound": "not-placed"}, films="aladdin snow", me="dwarf", values={"sound": 4})
    assert play.answer("sound", "1", "seat-1").table.genie == 5
    play = given({"raised-sound": "ignore-dwarfs"}, me="dwarf").answer("sound", "1")
    assert play.prompt.facts["left"] == 3


def test_the_cat_is_swapped_along_too(given):
    play = given({"what-swaps": "helpers-too"}, films="aladdin alice", at="step_four", me="abu magic", cat=5)
    assert play.answer("abu", "animation,magic").table.cat == 1


def test_a_value_that_was_matched_must_be_removed_on_that_turn(given):
    play = given({"value-calamity-when": "step-four"}, friend="magic", calamities="2").answer(
        "sound", "none", "end-turn"
    )
    assert refused(play.answer("paint", "none"), "calamity-2") == ("value-calamity",)


def test_a_friend_can_lend_paint_too(given):
    play = given({"helping-to-pay": "pooled"}, at="step_four", friend="red").answer("borrow")
    assert (list(me(play).paint), list(friend(play).paint)) == (["red"], [])
