"""Hand-overs, payments, bumping and interrupts, played on the cut-down games in trials/."""

import shutil
from functools import cache
from pathlib import Path
from random import Random

import pytest

import rulewright
from rulewright import Mistake, Play
from rulewright.model.authoring.phases import transition
from rulewright.model.runtime.executor import check_invariants
from rulewright.model.runtime.machine import read_machine
from rulewright.model.runtime.playout import at_random, play_out
from rulewright.model.source.citations import uncited
from rulewright.testing import refused

TRIALS = Path(__file__).parent / "trials"
ALICE, SNOW_WHITE, ALADDIN = "seat-1", "seat-2", "seat-3"
TICKETS = ("boats", "rocket", "cups", "swings", "mine", "train")


@cache
def load(trial, players=3, cat="already-there"):
    readings = {"cat-timing": cat} if trial == "studio" else {}
    return rulewright.load(TRIALS / trial, players=players, readings=readings)


def studio(model=None, *, track=None, hand=None, paint=(), **fields):
    """Alice's first turn. Each hand is one card of each type, and the track is as the game lays it."""
    play = Play(model or load("studio"))
    play.answer(*["focus", "grit", "heart"] * play.model.game.players)
    with play.arrange() as table:
        for name, value in fields.items():
            setattr(table, name, value)
        for place, tile in enumerate(track or ()):
            table.track[place] = tile
        if hand is not None:
            move(table.current.hand, table.deck)
            move(table.deck, table.current.hand, hand)
        move(table.paint, table.current.paint, paint)
    return play


def park(*spaces, autographs=None):
    """The first roll, with the pawns on these spaces and the Tickets dealt in order."""
    play = Play(load("park")).answer(*TICKETS)
    with play.arrange() as table:
        for player, space in zip(table.players, spaces, strict=False):
            player.at = space
        for booth, seat in (autographs or {}).items():
            table.autographs[booth] = seat
    return play


def move(source, target, things=None):
    for thing in list(source if things is None else things):
        target.add(source.remove(thing))


def asked(play):
    return play.prompt.actor, play.prompt.id


def pawns(play):
    return [player.at for player in play.table.players]


def seen(play, viewer):
    view = play.view(viewer)
    return view.fields(), view.prompt(play.prompt), view.events(play.events)


# The action track


@pytest.mark.parametrize(
    ("tile", "track"),
    [
        ("background", ["background", "sound", "magic", "paint", "animation"]),
        ("paint", ["paint", "sound", "magic", "animation", "background"]),
        ("sound", ["sound", "magic", "paint", "animation", "background"]),
    ],
)
def test_a_tile_that_is_given_up_earns_magic_and_slides_those_below_it(tile, track):
    play = studio().answer(tile, "give-up")
    assert list(play.table.track) == track
    assert play.table.current.magic == 2


@pytest.mark.parametrize(("value", "dwarfs", "cards"), [(2, 0, 1), (4, 0, 2), (5, 0, 3), (2, 1, 2), (5, 2, 3)])
def test_animation_draws_by_its_value_and_never_more_than_three(value, dwarfs, cards):
    track = ["sound", "magic", "paint", "background"]
    track.insert(value - 1, "animation")
    play = studio(track=track, dwarfs=4 - dwarfs)
    with play.arrange() as table:
        table.current.dwarfs = dwarfs
    play.answer("animation", "act", *([str(dwarfs)] if dwarfs else []))
    while play.prompt.id == "card":
        play.answer(play.prompt.options[0])
    assert len(play.table.current.hand) == 3 + cards


def test_an_empty_deck_is_rebuilt_from_the_discards_in_the_middle_of_a_draw():
    play = studio()
    with play.arrange() as table:
        move(table.deck, table.discards, ["focus", "focus", "grit", "grit", "heart"])
    play.answer("animation", "act", "heart")
    assert "reshuffle" in play.applied
    assert (play.prompt.options, play.prompt.weights) == (("focus", "grit", "heart"), (2, 2, 1))
    assert not play.table.discards


# Hand-overs


def test_an_icon_hands_sound_to_another_player_and_then_laying_goes_on():
    play = studio(track=["magic", "sound", "paint", "animation", "background"])
    play.answer("background", "act", "tree", SNOW_WHITE)
    assert asked(play) == (SNOW_WHITE, "give-dwarf")
    play.answer(SNOW_WHITE, ALADDIN)
    assert [player.dwarfs for player in play.table.players] == [0, 1, 1]  # Sound's value, not Background's.
    assert asked(play) == (ALICE, "lay")
    assert play.table.track.index("sound") == 1
    play.answer("sky", "none")
    assert list(play.table.track) == ["background", "magic", "sound", "paint", "animation"]


def test_the_value_that_is_left_outlasts_a_hand_over():
    play = studio(track=["sound", "magic", "background", "paint", "animation"])
    play.answer("background", "act", "tree", ALADDIN)
    assert play.table.genie == 1
    assert refused(play, "house") == ("background",)
    assert play.prompt.options == ("sky", "none")


def test_the_cat_stays_above_his_space_as_the_tiles_slide():
    play = studio().answer("sound", "act", "focus", "grit")
    assert len(play.table.current.hand) == 5
    play.answer("none", "paint", "give-up")
    assert (play.table.cat, play.table.track[0]) == (1, "paint")


def test_the_cat_has_another_player_copy_the_action_at_its_value():
    play = studio(cat=4).answer("animation", "act", "focus", "focus")
    assert refused(play, ALICE) == ("cat",)
    play.answer(ALADDIN, "grit", "grit")
    assert [len(player.hand) for player in play.table.players] == [5, 3, 5]
    assert play.table.cat is None
    assert asked(play) == (ALICE, "remove")


def test_a_copy_of_magic_needs_the_copiers_own_token():
    play = studio(cat=2)
    with play.arrange() as table:
        table.players[1].magic = 0
    play.answer("magic", "act", "paint", "red", "none")
    assert refused(play, SNOW_WHITE) == ("magic",)
    play.answer(ALADDIN, "paint", "blue", "blue")
    assert [player.magic for player in play.table.players] == [0, 0, 0]
    assert list(play.table.players[2].paint) == ["blue", "blue"]


def test_hand_overs_nested_in_the_cats_copy_unwind_in_order():
    play = studio(cat=5).answer("background", "act", "tree", ALADDIN, "none")
    assert asked(play) == (ALICE, "copier")
    play.answer(SNOW_WHITE, "house", ALADDIN, "tree", ALICE, "focus", "grit")
    assert play.table.cat == 1  # Alice's Sound put him out again, within his own copy.
    unwinding = []
    while play.prompt.id == "lay":
        unwinding.append(play.prompt.actor)
        play.answer("none")
    assert unwinding == [ALADDIN, SNOW_WHITE]
    assert asked(play) == (ALICE, "remove")
    assert play.table.track[0] == "background"


def test_the_genie_gives_two_players_an_action_each_after_the_cats_copy():
    play = studio(cat=3, genie=3).answer("paint", "act", "none", SNOW_WHITE, "none", "yes")
    assert asked(play) == (ALICE, "wish")
    play.answer("animation", "focus", "grit")
    assert asked(play) == (ALADDIN, "wish")
    play.answer("paint", "red", "wild")
    assert asked(play) == (ALICE, "remove")
    assert list(play.table.players[2].paint) == ["red", "wild"]


def test_a_cat_that_works_without_limit_loops_and_never_fills_the_stack():
    play = studio(load("studio", cat="without-limit"), turn=2, cat=1).answer("sound", "act")
    for _ in range(3 * play.model.game.depth):
        assert asked(play) == (ALADDIN, "copier")
        play.answer(ALICE)
        while play.prompt.id == "card":
            play.answer(play.prompt.options[0])
    assert not play.table.deck


def test_more_hand_overs_than_the_depth_are_a_gap(tmp_path):
    file = shutil.copytree(TRIALS / "studio", tmp_path / "studio") / "game.py"
    file.write_text(file.read_text("utf-8").replace("Game(players=[2, 3])", "Game(players=3, depth=4)"), "utf-8")
    model = rulewright.load(file.parent)
    play = studio(model).answer("background", "act", "house", SNOW_WHITE, "house")
    assert play.gap is None
    play.answer(ALADDIN)
    assert play.gap.kind == "too-deep"
    assert str(play.gap) == "More than 4 hand-overs are waiting to resume: background, background, cat, genie, slide."


# Payments


def paying(hand, paint=()):
    return studio(hand=hand, paint=paint).answer("sound", "give-up")


def test_three_cards_of_one_type_remove_one_calamity():
    play = paying(["grit"] * 3).answer("blot")
    assert play.prompt.options == ("grit,grit,grit",)
    play.answer("grit,grit,grit")
    assert list(play.table.discards) == ["grit"] * 3
    assert refused(play, "smudge") == ("pay",)


def test_three_cards_of_mixed_types_pay_for_nothing():
    assert paying(["grit", "grit", "heart"]).prompt.options == ("none",)


def test_every_exact_way_to_pay_with_wilds_is_offered_and_no_other():
    play = paying(["grit"] * 3 + ["heart"], ["red", "blue", "wild"]).answer("flood")
    assert set(play.prompt.options) == {
        "blue,heart,red",
        "blue,heart,wild",
        "heart,red,wild",
        "blue,grit,grit,grit,red",
        "blue,grit,grit,grit,wild",
        "grit,grit,grit,red,wild",
    }
    assert refused(play, "blue,red,wild") == ("pay",)
    play.answer("grit,grit,grit,red,wild")
    assert [*play.table.current.hand, *play.table.current.paint] == ["heart", "blue"]


def test_one_wild_is_not_two_colours():
    assert refused(paying(["heart"], ["wild"]), "flood") == ("pay",)


# The walk


def test_a_roll_is_a_maximum_and_nobody_stays_put():
    play = park("s1").answer("3")
    assert {"s2", "s3", "s4", "s6", "s9"} <= set(play.prompt.options)
    assert refused(play, "s5") == ("up-to",)
    assert refused(play, "s1") == ("no-doubling-back",)


def test_taken_stones_are_crossed_and_counted():
    play = park("gate", "s1", "s2").answer("3")
    assert refused(play, "s4") == ("up-to",)
    assert pawns(play.answer("s3")) == ["s3", "s1", "s2"]


def test_a_bump_carries_on_over_every_taken_stone_without_asking():
    play = park("s2", "s5", "s6").answer("3", "s5")
    assert pawns(play) == ["s7", "s5", "s6"]
    assert asked(play) == ("chance", "die")


def test_a_bump_asks_at_a_fork_and_never_goes_back():
    play = park("gate", "s3").answer("3", "s3")
    assert (play.prompt.id, play.prompt.options) == ("bump", ("s4", "s9"))


def test_the_route_is_not_asked_where_it_changes_nothing():
    assert len([way for way in load("park").game.board.walks("s1", 6) if way[-1] == "s5"]) > 1
    assert pawns(park("s1").answer("6", "s5"))[0] == "s5"


@pytest.mark.parametrize(("route", "stone"), [("s1,s2,s3,s4,s5", "s6"), ("s1,s8,s7,s6,s5", "s4")])
def test_the_route_is_asked_where_it_decides_the_bump(route, stone):
    play = park("s1", "s5").answer("4", "s5")
    assert (play.prompt.id, len(play.prompt.options)) == ("route", 2)
    assert pawns(play.answer(route))[0] == stone


def test_a_ride_needs_its_ticket_and_one_more_step():
    play = park("s1").answer("4")
    assert refused(play, "cups") == ("need-ticket",)
    assert refused(play, "rocket") == ("up-to",)
    assert not play.copy().answer("s2").table.players[0].visited
    assert list(play.answer("boats").table.players[0].visited) == ["boats"]
    assert play.table.turn == 1


def test_only_a_player_with_every_ticket_laid_wins_at_the_gate():
    play = park("s1")
    assert play.copy().answer("3", "gate").ending is None
    with play.arrange() as table:
        move(table.current.tickets, table.current.visited)
    assert play.answer("1", "gate").ending.winners == (0,)


# Events and the interrupt


def test_another_player_is_never_oneself_and_any_player_may_be():
    play = park("s1").answer("2", "s2", "detour")
    assert refused(play, "seat-1") == ("detour",)
    assert pawns(park("s1").answer("2", "s2", "lost", "seat-1"))[0] == "gate"


def test_a_detour_may_share_a_ride_and_lays_no_ticket_that_is_not_held():
    play = park("s1", "s3", "mine").answer("1", "s2", "detour", "seat-2", "mine")
    assert pawns(play) == ["s2", "mine", "mine"]
    assert not play.table.players[1].visited


def test_an_autograph_is_taken_from_whoever_has_it():
    play = park("s1", autographs={"mickey": 1}).answer("3", "mickey")
    assert play.table.autographs["mickey"] == 0


def test_an_autograph_cancels_out_of_turn_and_cannot_be_cancelled():
    play = park("s1", "s5", autographs={"mickey": 0, "donald": 1}).answer("1", "s2", "lost", "seat-2")
    assert (play.prompt.verb, play.prompt.options) == ("offer", ("seat-1", "seat-2", "none"))
    assert refused(play, "seat-3") == ("cancel",)
    assert pawns(play.copy().answer("none"))[1] == "gate"
    play.answer("seat-2")
    assert pawns(play)[1] == "s5"
    assert dict(play.table.autographs) == {"mickey": 0, "donald": None}
    assert asked(play) == ("chance", "die")


# The machine


def edges(machine, kind):
    return {(here, there) for here, there, each in machine.edges(data="kind") if each == kind}


def test_the_machine_draws_hand_overs_with_their_rules():
    machine = read_machine(load("studio"))
    assert {edge for edge in machine.edges(keys=True) if edge[2][0] == "hand-over"} == {
        ("deal", "draw_cards", ("hand-over", "deal")),
        ("pick", "act", ("hand-over", "pick")),
        ("background", "act", ("hand-over", "icon")),
        ("genie", "wish", ("hand-over", "genie")),
    }


def test_the_machine_draws_where_a_hand_over_ends_and_where_play_goes_on():
    machine = read_machine(load("park"))
    assert edges(machine, "resume") == {("arrive", "go-back")}
    assert {there for _, there in edges(machine, "afterwards")} == {"event", "end_turn"}
    assert ("background", "background") in edges(read_machine(load("studio")), "afterwards")


def test_the_machine_follows_the_reading_in_force():
    assert ("cat", "act") in edges(read_machine(load("studio")), "go")
    assert ("cat", "act") in edges(read_machine(load("studio", cat="without-limit")), "hand-over")


@pytest.mark.parametrize(
    "setting", [("studio", 2), ("studio", 3), ("studio", 3, "without-limit"), ("park", 2), ("park", 3)], ids=str
)
def test_seeded_games_end_and_take_only_transitions_that_are_drawn(setting):
    model, random, taken = load(*setting), Random(1), set()
    for _ in range(20):
        game = play_out(
            model, lambda prompt: at_random(prompt, random), watch=lambda *step: taken.add(transition(*step))
        )
        assert game.ending, game.gap
        check_invariants(model)
    machine = read_machine(model)
    assert taken <= set(machine.edges())
    assert taken & edges(machine, "resume")


@pytest.mark.parametrize("trial", ["studio", "park"])
def test_every_rule_of_a_trial_is_cited(trial):
    assert uncited(load(trial).contents) == {}


# What a seat sees


def test_a_seat_sees_its_own_hand_and_only_the_size_of_the_others_and_the_deck():
    view = studio().view(SNOW_WHITE)
    fields = view.fields()
    assert fields["seat-2.hand"] == ["focus", "grit", "heart"]
    assert (fields["seat-1.hand"], fields["deck"]) == ([None] * 3, [None] * 6)
    with pytest.raises(Mistake, match=r"'seat-1\.hand\.focus' cannot be seen from here"):
        view.table.players[0].hand.count("focus")


def assert_only_the_first_seat_can_tell(one, other, answers):
    """Give two games a pair of answers at a time, and compare every view after each."""
    for pair in answers:
        for play, name in zip((one, other), pair, strict=True):
            play.answer(name)
        for viewer in [*map(str, one.table.players[1:]), "team"]:
            assert seen(one, viewer) == seen(other, viewer)
    assert seen(one, "seat-1") != seen(other, "seat-1")


def twice(*names):
    return [(name, name) for name in names]


def test_other_cards_in_a_hand_and_the_deck_change_no_other_view():
    # The first hand can pay for a Calamity, and the second cannot.
    answers = [("focus", "grit"), ("focus", "heart"), ("focus", "heart"), *twice(*["focus", "grit", "heart"] * 2)]
    answers += twice("sound", "give-up", "none", "animation", "act", "grit", "grit")
    assert_only_the_first_seat_can_tell(Play(load("studio")), Play(load("studio")), answers)


def test_a_payment_does_not_tell_whether_there_was_another_way_to_pay():
    answers = [*twice("focus"), ("focus", "grit"), ("focus", "grit"), *twice(*["focus", "grit", "heart"] * 2)]
    answers += twice("sound", "give-up", "blot", "focus", "none")
    assert_only_the_first_seat_can_tell(Play(load("studio")), Play(load("studio")), answers)


def test_other_tickets_change_no_other_view_of_a_walk():
    answers = [("boats", "mine"), ("rocket", "train"), *twice("cups", "swings")]
    one, other = Play(load("park", players=2)), Play(load("park", players=2))
    assert_only_the_first_seat_can_tell(one, other, [*answers, *twice("6", "s3", "4")])
