"""Worked situations, played under the adopted readings. conftest.py has the usual position."""

import pytest

from rulewright import Play
from rulewright.testing import refused


def me(play):
    return play.table.players[0]


def friend(play):
    return play.table.players[1]


def draw_all(play):
    """Turn cards for as long as the game asks for them, and say how many that was."""
    count = 0
    while play.prompt.id == "card":
        play.answer(play.prompt.options[0])
        count += 1
    return count


def test_three_players_on_standard_start_with_four_calamities(new_game):
    table = new_game(films="aladdin alice fantasia", difficulty="standard").table

    assert (len(table.calamities), len(table.calamity_deck)) == (4, 11)
    assert [(len(player.hand), player.magic) for player in table.players] == [(3, 1)] * 3
    assert (table.magic, len(table.deck)) == (9, 31)
    assert table.current.film == "fantasia"
    assert list(table.villains) == ["chernabog", "queen-of-hearts", "jafar"]


def test_animation_draws_one_two_or_three_and_dwarfs_add_no_fourth(given):
    drawn = [draw_all(given(values={"animation": value}).answer("animation")) for value in range(1, 6)]
    assert drawn == [1, 1, 2, 2, 3]

    play = given(me="dwarf dwarf", values={"animation": 4}).answer("animation")
    assert refused(play, "2") == ("past-five",)
    assert draw_all(play.answer("1")) == 3


def test_giving_up_gains_one_magic_and_the_tile_still_goes_to_space_one(given):
    play = given(values={"sound": 1, "background": 5})
    assert list(play.table.track) == ["sound", "magic", "paint", "animation", "background"]

    play.answer("give-up", "background")

    assert (me(play).magic, len(me(play).tiles)) == (1, 9)
    assert list(play.table.track) == ["background", "sound", "magic", "paint", "animation"]


def test_a_symbol_gives_a_friend_the_action_at_its_own_tiles_value(given):
    play = given(values={"background": 5, "animation": 3}).answer("background", "snow-white-tile-3", "seat-2")

    assert draw_all(play) == len(friend(play).hand) == 2
    assert play.table.value("animation") == 3
    assert play.answer("none").table.value("animation") == 4


def test_paint_drops_only_after_all_my_picks(given):
    play = given(values={"paint": 2}).answer("paint", "row-1-1")

    assert (play.table.market["row-1-1"], play.table.market["row-2-1"]) == (None, "blue")
    assert refused(play, "row-2-1") == ("paint-action",)
    assert play.answer("none").table.market["row-1-1"] == "blue"


def test_music_on_the_sound_tile_holds_the_track_at_once(given):
    play = given(films="fantasia snow", values={"sound": 4})
    before = list(play.table.track)

    play.answer("sound", "sound", "none", "yes")

    assert (list(play.table.track), play.table.value("sound")) == (before, 4)
    assert play.table.spare_music == 5


def test_the_cat_stays_over_its_space_as_the_tiles_slide(given):
    play = given(films="alice snow", values={"sound": 1}).answer("sound")
    assert draw_all(play) == 2
    assert play.table.cat == 1

    play.answer("give-up", "paint")

    assert (play.table.cat, play.table.track[0]) == (1, "paint")


def test_returning_the_genie_gives_two_players_a_wish_each(given, waiting):
    play = given(films="snow aladdin", genie=3).answer("paint", "none")
    declined = play.copy().answer("none")
    assert (waiting(declined), declined.table.genie) == ("seat-2 pick", 3)

    assert draw_all(play.answer("genie", "animation")) == 2
    assert waiting(play) == "seat-2 wish"
    assert play.prompt.options == ("animation", "background", "paint")
    assert [play.copy().answer(wish).prompt.facts["left"] for wish in ("background", "paint")] == [2, 2]
    assert play.table.genie is None


def test_a_character_needs_its_own_section_and_no_other(given):
    play = given(me="red blue").answer("background", "prince-tile-1", "seat-2", "prince-tile-3", "none")
    assert refused(play, "prince") == ("section-first",)

    play = given(at="step_four", me="red blue", laid="prince").answer("prince")
    while play.prompt.id == "return-paint":
        play.answer(play.prompt.options[0])
    assert (list(me(play).characters), len(me(play).tiles), len(me(play).paint)) == (["prince"], 6, 0)


def test_the_free_use_is_the_turns_one_use(given):
    play = given(at="step_four", me="red wild inspiration magic", laid="prince", calamities="grit")

    play.answer("prince", "yes")

    assert (len(me(play).paint), len(play.table.calamities)) == (0, 0)
    assert refused(play, "prince") == ("once-a-turn",)
    play.answer("end-turn", "give-up", "magic", "end-turn", "calamity-blue", "give-up", "magic", "prince")
    assert play.prompt.options == ("inspiration", "magic")


def test_the_prince_cannot_remove_a_cannot_remove(given):
    play = given(at="step_four", me="prince magic", calamities="cannot-remove", villain="chernabog").answer("prince")
    assert list(play.table.calamities) == ["calamity-cannot-remove"]

    play.answer("give-up", "magic", "end-turn")

    assert draw_all(play) == 3
    assert play.applied.count("chernabog-effect") == 1
    assert play.prompt.id == "calamity"


def test_three_alike_pay_for_one_calamity_and_three_mixed_for_none(given):
    # The stand-ins have one Focus Calamity, but two of Inspiration.
    position = {"films": "snow dalmatians", "at": "step_four", "calamities": "inspiration inspiration"}
    play = given(me="grit grit grit", **position).answer("calamity-inspiration")
    assert (list(play.table.calamities), len(me(play).hand)) == (["calamity-inspiration"], 0)

    assert refused(given(me="grit grit heart magic", **position), "calamity-inspiration") == ("paid-calamity",)


def test_aladdin_can_fetch_the_card_that_paid_for_him_but_only_once(given):
    play = given(films="aladdin snow", at="step_four", me="aladdin focus red").answer("aladdin", "seat-1")

    assert (list(me(play).hand), len(play.table.discards)) == (["focus"], 0)
    assert refused(play, "aladdin") == ("once-a-turn",)


def test_a_villain_phase_with_no_calamity_still_does_all_the_rest(given):
    play = given(at="move_deadline", me="heart " * 5 + "grit " * 4).answer("heart", "grit")

    assert "no-calamities" in play.applied
    assert (play.table.deadline, len(me(play).hand)) == (1, 7)
    assert list(play.table.villains) == ["chernabog", "queen"]
    assert list(play.answer("calamity-blue").table.calamities) == ["calamity-blue"]


def test_cruella_takes_a_paint_from_each_and_cannot_be_refused(given):
    position = {"films": "dalmatians aladdin", "at": "move_deadline", "calamities": "grit"}
    play = given(me="red", friend="blue", **position)
    assert play.prompt.options == ("seat-1,red", "seat-2,blue")

    play.answer("seat-1,red", "row-4-2")

    assert (len(me(play).paint), len(friend(play).paint), play.table.deadline) == (0, 0, 1)


def test_three_music_tokens_spare_us_chernabogs_cards(given):
    play = given(at="move_deadline", villain="chernabog", calamities="grit", music="sound paint magic").answer("3")

    assert (len(play.table.deck), len(play.table.music), play.table.deadline) == (40, 0, 1)


def test_the_queen_of_hearts_needs_ten_cards_before_paying(given):
    nine = "flipped red yellow heart teamwork grit grit focus focus inspiration inspiration heart"
    position = {"films": "alice aladdin", "at": "step_four"}
    assert refused(given(me=nine, **position), "queen-of-hearts") == ("hearts-condition",)

    play = given(me=f"{nine} teamwork", **position).answer("queen-of-hearts", "row-4-2")

    assert (me(play).villain, len(me(play).hand)) == ("queen-of-hearts", 8)


def test_a_finished_player_plays_on_and_the_other_villain_acts_every_round(given, waiting):
    play = given(me="done", calamities="grit")
    for _ in range(2):
        for seat in ("seat-1", "seat-2"):
            assert waiting(play) == f"{seat} pick"
            play.answer("give-up", "magic", "end-turn")
        play.answer("heart", "grit", "focus")
        assert {"chernabog-effect", "lone-villain"} <= set(play.applied)
        play.answer(play.prompt.options[-1])


def test_at_thirteen_everybody_has_one_more_turn(given, waiting):
    every_tile = "animation background paint sound magic"
    ready = "flipped blue purple teamwork inspiration"
    play = given(at="move_deadline", deadline=12, me="done", friend=ready, music=every_tile).answer("calamity-blue")
    assert (play.table.deadline, waiting(play)) == (13, "seat-1 pick")

    play.answer("give-up", "magic", "end-turn", "give-up", "magic")

    assert waiting(play.copy().answer("end-turn")) == "loss"
    assert waiting(play.answer("chernabog", "row-4-3")) == "win"


@pytest.mark.parametrize(
    ("films", "villain", "cost", "met", "unmet"),
    [
        ("snow fantasia", "queen", "green purple grit focus", {"friend": "dwarf " * 7}, {"friend": "dwarf " * 6}),
        ("aladdin snow", "jafar", "red black heart grit", {"genie": 5}, {"genie": 4}),
        ("dalmatians snow", "cruella", "black white inspiration focus krunchie", {"friend": "krunchie"}, {}),
        (
            "fantasia snow",
            "chernabog",
            "blue purple teamwork inspiration",
            {"music": "animation background paint sound magic"},
            {"music": "animation background paint sound"},
        ),
    ],
)
def test_a_villain_needs_the_cast_the_condition_and_the_cost(given, films, villain, cost, met, unmet):
    def holding(things, position):
        return given(films=films, at="step_four", me=things, **position)

    assert villain in holding(f"flipped {cost}", met).prompt.options
    assert refused(holding(cost, met), villain) == ("villain-last",)
    assert refused(holding(f"flipped {cost}", unmet), villain) == (f"{villain}-condition",)
    short = " ".join(cost.split()[:3] + cost.split()[4:])
    assert refused(holding(f"flipped {short}", met), villain) == ("place-villain",)


def test_a_wild_or_a_krunchie_can_be_spent_while_i_hold_the_colour(given):
    play = given(films="snow dalmatians", at="step_four", me="green wild krunchie", calamities="green")

    assert play.answer("calamity-green").prompt.options == ("green", "wild", "krunchie")


def test_returned_paint_goes_in_the_lowest_row_with_a_gap(given):
    play = given(at="step_four", me="black green blue purple purple blue").answer("discard", "black")
    assert play.table.market["row-2-1"] == "black"

    play.answer("green")

    assert play.prompt.options == ("row-3-1", "row-3-3")
    assert refused(play, "row-4-1") == ("paint-returns",)


def test_jafar_must_be_paid_in_magic_but_need_not_be_in_krunchies(given):
    position = {"films": "aladdin dalmatians", "at": "move_deadline", "villain": "jafar", "calamities": "grit"}

    assert given(me="magic krunchie", **position).prompt.options == ("seat-1,magic", "seat-1,krunchie")
    assert given(me="krunchie", **position).answer("none").table.deadline == 2


@pytest.mark.parametrize(("card", "deadline"), [("heart", 2), ("grit", 1)])
def test_the_queen_of_hearts_moves_the_deadline_on_a_heart(given, card, deadline):
    play = given(films="alice aladdin", at="move_deadline", calamities="grit").answer(card)

    assert (play.table.deadline, list(play.table.discards)) == (deadline, [card])


@pytest.mark.parametrize(("hand", "deadline"), [("grit grit", 2), ("grit heart", 1)])
def test_the_queen_moves_the_deadline_on_a_match(given, hand, deadline):
    play = given(at="move_deadline", me=hand, calamities="blue").answer(*hand.split())

    assert (play.table.deadline, len(me(play).hand)) == (deadline, 0)


def test_the_cat_need_not_be_copied(given, waiting):
    play = given(films="snow alice", cat=3).answer("paint", "none", "cat", "none")

    assert (waiting(play), play.table.cat) == ("seat-2 pick", None)


@pytest.mark.parametrize(
    ("film", "character", "answers", "changed"),
    [
        ("dalmatians", "anita", "row-1-1 card grit", {"seat-1.paint": ["red"], "seat-2.hand": ["grit"]}),
        ("dalmatians", "pongo", "grit grit heart focus heart", {"seat-1.hand": ["heart"]}),
        ("dalmatians", "roger", "seat-2", {"seat-2.krunchies": 1}),
        ("aladdin", "abu", "animation,magic", {"track": ["animation", "sound", "paint", "background", "magic"]}),
        ("aladdin", "jasmine", "grit heart focus focus grit", {"seat-1.hand": ["heart"], "seat-2.hand": ["focus"]}),
        ("alice", "alice", "grit grit grit", {"seat-1.hand": ["grit"] * 3}),
        (
            "fantasia",
            "broom-2",
            "",
            {"music": ["magic"], "track": ["animation", "sound", "paint", "background", "magic"]},
        ),
        ("snow", "snow-white", "", {"seat-1.dwarfs": 1, "seat-2.dwarfs": 1}),
        ("snow", "forest-friends", "seat-2 paint row-1-2", {"seat-2.paint": ["green"]}),
    ],
)
def test_a_power_bought_with_magic(given, film, character, answers, changed):
    other = "fantasia" if film == "snow" else "snow"
    play = given(films=f"{film} {other}", at="step_four", me=f"{character} magic").answer(character, *answers.split())

    assert changed.items() <= play.view().fields().items()
    assert me(play).magic == 0


@pytest.mark.parametrize(
    ("film", "character", "answers", "hand", "magic"),
    [
        ("alice", "mad-hatter", "yes focus", ["focus"], 1),
        ("fantasia", "broom-1", "yes focus focus", ["heart", "focus", "focus"], 0),
        ("fantasia", "mickey", "heart", [], 2),
    ],
)
def test_a_power_that_each_player_may_take_up(given, film, character, answers, hand, magic):
    play = given(films=f"{film} snow", at="step_four", me=f"{character} magic", friend="heart magic")

    play.answer(character, *answers.split())

    assert (list(friend(play).hand), friend(play).magic) == (hand, magic)


def test_the_box_is_shared_out_at_set_up(new_game):
    table = new_game(films="dalmatians snow fantasia").table

    assert (table.dwarfs, table.krunchies, table.spare_music) == (7, 6, 5)
    assert [(len(player.tiles), len(player.cels)) for player in table.players] == [(9, 3)] * 3
    assert (all(table.market.values()), len(table.track)) == (True, 5)
    assert (str(table.first_player), str(table.current)) == ("seat-2", "seat-2")


def test_no_two_players_take_one_film(new_game):
    assert refused(Play(new_game().model).answer("fantasia"), "fantasia") == ("pick-film",)


def test_turns_go_clockwise_and_then_the_deadline_moves(given, waiting):
    play = given(films="snow fantasia alice")
    for seat in ("seat-1", "seat-2", "seat-3"):
        assert (waiting(play), play.table.deadline) == (f"{seat} pick", 0)
        assert not {"keep-helping", "last-turns"} & set(play.applied)
        play.answer("paint", "none")

    assert play.table.deadline == 1
    assert waiting(play.answer("calamity-blue", "calamity-red", "calamity-grit")) == "seat-1 pick"


def test_the_last_turns_and_a_finished_film_are_announced(given):
    play = given(at="move_deadline", deadline=12, me="done").answer("calamity-blue")

    assert {"last-turns", "keep-helping"} <= set(play.applied)


def test_a_background_of_four_lays_four_squares_and_no_more(given, waiting):
    play = given().answer("background", "prince-tile-3")

    assert refused(play, "snow-white-tile-3") == ("tile-budget",)
    assert waiting(play.answer("snow-white-tile-2")) == "seat-2 pick"
    assert len(me(play).tiles) == 7


def test_a_magic_symbol_gives_magic_to_whoever_i_name(given):
    play = given().answer("background", "prince-tile-1", "seat-2")

    assert (me(play).magic, friend(play).magic, play.table.magic) == (0, 1, 11)


def test_magic_performs_another_action_at_its_own_value(given):
    play = given(me="magic", values={"magic": 3}).answer("magic")
    assert play.prompt.options == ("animation", "background", "paint", "sound")

    assert draw_all(play.answer("animation")) == 2
    assert (me(play).magic, play.table.magic, play.table.track[0]) == (0, 12, "magic")


def test_a_krunchie_counts_as_magic_and_goes_back_to_its_supply(given):
    play = given(films="snow dalmatians", me="krunchie").answer("magic", "paint")

    assert (me(play).krunchies, play.table.krunchies) == (0, 6)
    assert {"spend-krunchie", "wild-paint", "three-for-one"} & set(play.applied) == {"spend-krunchie"}


def test_dwarfs_take_any_other_action_past_five_and_go_back(given):
    play = given(me="dwarf dwarf dwarf", values={"paint": 5}).answer("paint")
    assert play.prompt.options == ("0", "1", "2", "3")
    assert "dwarfs-raise" not in play.copy().answer("0").applied

    play.answer("2")

    assert (play.prompt.facts["left"], me(play).dwarfs, play.table.dwarfs) == (7, 1, 6)


def test_snow_white_hands_out_as_many_dwarfs_as_the_value(given, waiting):
    play = given(values={"sound": 3}).answer("sound", "seat-2", "seat-2", "seat-2")

    assert (friend(play).dwarfs, play.table.dwarfs, waiting(play)) == (3, 4, "seat-2 pick")


def test_fantasia_lays_as_much_music_as_the_value_and_one_to_a_tile(given, waiting):
    play = given(films="fantasia snow", values={"sound": 3}).answer("sound", "paint")
    assert refused(play, "paint") == ("one-music",)
    assert "music-at-once" in play.copy().answer("sound").applied
    assert "music-at-once" not in play.answer("magic").applied

    play.answer("animation")

    assert (len(play.table.music), play.table.spare_music, waiting(play)) == (3, 2, "seat-2 pick")


def test_music_that_is_kept_lets_the_tiles_slide(given):
    play = given(music="paint").answer("paint", "none", "no")

    assert (play.table.track[0], list(play.table.music)) == ("paint", ["paint"])


def test_the_dalmatians_take_spots_from_any_row_with_a_krunchie_for_each(given, waiting):
    play = given(films="dalmatians snow").answer("sound")
    assert refused(play, "row-1-1") == ("dalmatians-sound",)

    play.answer("row-4-1", "seat-2", "row-4-2", "none")

    assert (sorted(me(play).paint), friend(play).krunchies, play.table.krunchies) == (["black", "wild"], 1, 5)
    assert waiting(play) == "seat-1 step-four"


def test_aladdins_sound_gives_magic_and_places_the_genie(given):
    play = given(films="aladdin snow", values={"sound": 5}).answer("sound", "seat-2")

    assert (friend(play).magic, play.table.genie) == (1, 5)


def test_the_cat_copies_my_action_for_a_friend_at_its_value(given, waiting):
    play = given(films="snow alice", cat=5).answer("animation", "grit", "grit", "grit", "cat", "seat-2")

    assert draw_all(play) == len(friend(play).hand) == 3
    assert (play.table.picked, play.table.performed, waiting(play)) == (None, None, "seat-2 pick")


def test_the_cat_over_a_tile_that_i_give_up_copies_the_tile(given):
    play = given(films="snow alice", cat=3).answer("give-up", "paint", "cat", "seat-2")

    assert (play.prompt.actor, play.prompt.facts["left"]) == ("seat-2", 3)


def test_the_deck_is_reshuffled_only_when_a_card_is_needed(given):
    play = given(deck="grit", values={"animation": 3}).answer("animation")
    assert play.prompt.options == ("grit",)

    assert "reshuffle" in play.answer("grit").applied
    assert (len(play.table.deck), len(play.table.discards)) == (39, 0)


def test_the_calamity_deck_is_reshuffled_when_it_runs_out(given):
    play = given(at="move_deadline")
    with play.arrange("next_villain") as table:
        table.calamity_deck.pour_into(table.calamity_discards)

    assert (len(play.table.calamity_deck), len(play.table.calamity_discards)) == (10, 0)
    assert "reshuffle-calamities" not in given(at="move_deadline").applied


def test_one_payment_removes_one_of_two_calamities_and_says_so(given):
    position = {"films": "snow dalmatians", "at": "step_four", "me": "inspiration"}
    two = given(calamities="inspiration inspiration", **position).answer("calamity-inspiration")
    one = given(calamities="inspiration", **position).answer("calamity-inspiration")

    assert ("one-at-a-time" in two.applied, "one-at-a-time" in one.applied) == (True, False)
    assert (list(one.table.calamity_discards), list(one.table.discards)) == (["calamity-inspiration"], ["inspiration"])


def test_step_four_removes_neither_a_cannot_remove_nor_a_value(given):
    play = given(at="step_four", me="magic", calamities="cannot-remove 2")

    assert refused(play, "calamity-cannot-remove") == ("cannot-remove",)
    assert refused(play, "calamity-2") == ("value-calamity",)


def test_a_character_and_its_power_must_be_paid_for(given):
    play = given(at="step_four", me="red snow-white", laid="prince")

    assert refused(play, "prince") == ("place-character",)
    assert refused(play, "snow-white") == ("power-fee",)


@pytest.mark.parametrize(
    ("held", "calamity", "rules"),
    [("wild", "green", {"wild-paint"}), ("green", "green", set()), ("grit grit grit", "heart", {"three-for-one"})],
)
def test_a_payment_names_the_rule_that_allows_it(given, held, calamity, rules):
    play = given(at="step_four", me=held, calamities=calamity).answer(f"calamity-{calamity}")

    assert {"spend-krunchie", "wild-paint", "three-for-one"} & set(play.applied) == rules


def test_the_third_character_flips_my_board(given):
    for placed, flips in [("snow-white forest-friends", True), ("snow-white", False)]:
        play = given(at="step_four", me=f"red wild {placed}", laid="prince").answer("prince")
        assert ("flip-board" in play.applied) == flips


def test_tokens_that_i_throw_away_go_back(given, waiting):
    play = given(at="step_four", me="magic dwarf").answer("discard", "magic")
    assert waiting(play.copy().answer("none")) == "seat-2 pick"

    play.answer("dwarf")

    assert (play.table.magic, play.table.dwarfs, waiting(play)) == (12, 7, "seat-2 pick")


def test_anita_offers_only_paint_that_costs_one(given):
    play = given(films="dalmatians snow", at="step_four", me="anita magic").answer("anita")

    assert play.prompt.options == ("card", "row-1-1", "row-1-2", "row-1-3", "row-1-4")
    assert play.answer("row-1-1").table.market["row-1-1"] == "blue"


def test_the_hare_needs_the_other_fee_too(given):
    play = given(films="alice snow", at="step_four", me="march-hare alice magic").answer("march-hare")

    assert ("alice", "power-fee") in play.forbidden


def test_forest_friends_give_an_action_of_one_and_magic_still_needs_a_token(given):
    play = given(at="step_four", me="forest-friends magic").answer("forest-friends", "seat-2")

    assert refused(play, "magic") == ("magic-action",)
    assert play.answer("paint").prompt.facts["left"] == 1


def test_the_prince_picks_among_the_calamities_that_can_go(given):
    play = given(at="step_four", me="prince magic", calamities="cannot-remove grit 2").answer("prince")

    assert set(play.prompt.options) == {"calamity-grit", "calamity-2"}
    assert sorted(play.answer("calamity-2").table.calamities) == ["calamity-cannot-remove", "calamity-grit"]


def test_the_second_broom_adds_no_second_music(given):
    play = given(films="fantasia snow", at="step_four", me="broom-2 magic", music="magic").answer("broom-2")

    assert (list(play.table.music), play.table.spare_music) == (["magic"], 4)


@pytest.mark.parametrize(("film", "character"), [("alice", "mad-hatter"), ("fantasia", "broom-1")])
def test_a_power_that_each_player_may_turn_down(given, waiting, film, character):
    play = given(films=f"{film} snow", at="step_four", me=f"{character} magic", friend="heart magic")

    play.answer(character, "no")

    assert (list(friend(play).hand), friend(play).magic, waiting(play)) == (["heart"], 1, "seat-2 pick")


def test_seven_cards_are_kept_and_an_eighth_is_not(given, waiting):
    assert waiting(given(at="move_deadline", me="heart " * 4 + "grit " * 3)) == "chance calamity"
    assert waiting(given(at="move_deadline", friend="heart " * 4 + "grit " * 4)) == "seat-2 hand-limit"


@pytest.mark.parametrize(("cards", "deadline"), [("grit heart focus", 1), ("grit heart grit", 2)])
def test_chernabog_discards_three_cards_and_a_pair_moves_the_deadline(given, cards, deadline):
    play = given(at="move_deadline", villain="chernabog", calamities="grit").answer(*cards.split())

    assert (play.table.deadline, sorted(play.table.discards)) == (deadline, sorted(cards.split()))


def test_chernabog_takes_no_more_music_than_there_is(given):
    play = given(at="move_deadline", villain="chernabog", calamities="grit", music="sound")

    assert refused(play, "2") == ("chernabog-effect",)
    assert play.answer("1").table.spare_music == 5


@pytest.mark.parametrize(
    ("held", "paint", "deadline"), [("red krunchie", 1, 1), ("red", 1, 2), ("", 0, 2)], ids=["krunchie", "half", "none"]
)
def test_cruella_takes_a_krunchie_and_never_one_paint_alone(given, held, paint, deadline):
    play = given(films="dalmatians aladdin", at="move_deadline", calamities="grit", me=held)

    assert (len(me(play).paint), me(play).krunchies, play.table.deadline) == (paint, 0, deadline)
    assert not play.table.calamities


def test_jafar_takes_a_magic_token(given):
    position = {"films": "aladdin dalmatians", "at": "move_deadline", "villain": "jafar", "calamities": "grit"}
    magic, krunchie = given(friend="magic", **position), given(me="krunchie", **position)

    assert (friend(magic).magic, magic.table.deadline) == (0, 1)
    told = [{"must-suffer", "krunchie-for-jafar"} & set(play.applied) for play in (magic, krunchie)]
    assert told == [{"must-suffer"}, {"krunchie-for-jafar"}]


def test_the_queen_takes_one_card_from_each_of_two_hands(given):
    play = given(at="move_deadline", me="grit", friend="heart", calamities="grit").answer("grit", "heart")

    assert (sorted(play.table.discards), play.table.deadline) == (["grit", "heart"], 1)
