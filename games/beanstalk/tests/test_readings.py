"""Each reading that runs does what questions.yaml says of it. conftest.py has the map.

Every table of cases starts with the adopted reading.
"""

import pytest

# In the scope "scarce", locking these up empties the square pile.
SQUARE_PILE = ["bread", "bread", "cheese", "cheese"]


def cases(names, *rows):
    return pytest.mark.parametrize(f"reading, {names}", rows, ids=[row[0] for row in rows])


@cases(
    "faces, seen",
    ("other-edge", "key-space", False),
    ("looks-again", "lock-box", True),
    ("sees-nobody", "lock-box", False),
)
def test_spinning_the_colour_that_the_giant_stands_at(given, reading, faces, seen):
    play = given({"same-colour": reading}, giant="lock-box", minnie=["lock-box", "harp"])
    play.answer("giant-red")
    assert play.table.giant == faces
    assert ("harp" in play.table.box) == seen


@cases("seen", ("where-he-stops", False), ("all-the-way", True))
def test_the_giant_walks_past_the_harp(given, reading, seen):
    play = given({"seen-in-passing": reading}, minnie=["triangle-2", "harp"])
    play.answer("giant-blue", "square-2")
    assert ("harp" in play.table.box) == seen


@cases("locks", ("where-he-stops", []), ("all-the-way", ["apple"]))
def test_with_two_equal_ways_the_giant_passes_clockwise_and_locks_one_item(given, waiting, reading, locks):
    friends = {"mickey": ["triangle-2", "harp"], "minnie": ["round-1"], "donald": ["square-1"]}
    play = given({"seen-in-passing": reading}, players=3, **friends)
    play.answer("giant-red", *locks)
    assert list(play.table.box) == locks
    assert waiting(play) == "seat-1 move"


@pytest.mark.parametrize(("spin", "then"), [("plate-square", "spin"), ("giant-yellow", "move")])
@cases(
    "answers, locked, lost",
    ("nothing", [], 5, False),
    ("another-pile", ["round", "pie"], 6, False),
    ("lose", [], 5, True),
)
def test_the_giant_reaches_for_an_empty_pile(given, waiting, spin, then, reading, answers, locked, lost):
    position = {"scope": "scarce", "locked": SQUARE_PILE, "giant": "key-space", "minnie": ["square-1"]}
    play = given({"lock-empty-pile": reading}, **position)
    play.answer(spin, *answers)
    assert len(play.table.box) == locked
    assert waiting(play) == ("loss" if lost else f"seat-1 {then}")


@pytest.mark.parametrize(("space", "prompt"), [("square-1", "flip"), ("lock-box", "unlock")], ids=["food", "lock-box"])
@cases("stops", ("counts", True), ("must-arrive", False))
def test_staying_put_where_there_is_something_to_take(given, waiting, space, prompt, reading, stops):
    play = given({"zero-move": reading, "step-back": "forbidden"}, mickey=[space, "key"])
    play.answer("giant-green", space)
    assert waiting(play) == (f"seat-1 {prompt}" if stops else "seat-2 spin")


@cases("answers, carried", ("allowed", ["yes", "bread"], ["bread"]), ("forbidden", [], []))
def test_stepping_off_and_back_when_a_stop_needs_an_arrival(given, waiting, reading, answers, carried):
    play = given({"step-back": reading, "zero-move": "must-arrive"}, mickey=["square-1"])
    play.answer("giant-green", "square-1", *answers)
    assert list(play.table.players[0].mat) == carried
    assert waiting(play) == "seat-2 spin"


@cases("home", ("delivered", True), ("needs-food", False))
def test_sliding_down_with_the_harp(given, reading, home):
    alone = given({"harp-alone": reading}, mickey=["square-1", "harp"]).answer("sneak-4", "leaf")
    with_food = given({"harp-alone": reading}, mickey=["square-1", "harp", "pie"]).answer("sneak-4", "leaf")
    assert alone.table.harp_home == home
    assert ("harp" in alone.table.players[0].mat) != home
    assert with_food.table.harp_home


@cases("spots", ("picture", {"house-2-1"}), ("shape", {"house-1-1", "house-2-1", "house-4-1"}))
def test_which_spots_match_a_cheese(given, reading, spots):
    play = given({"what-matches": reading}, mickey=["square-1", "cheese"])
    play.answer("sneak-4", "leaf")
    assert set(play.prompt.options) == spots | {"house-1-3", "house-2-3", "house-3-3"}


@cases(
    "answers, own_spot, wild_spot, then",
    ("fixed", [], None, "apple", "seat-2 spin"),
    ("movable", ["house-2-3"], "apple", None, "seat-2 spin"),
    ("lost", [], None, "apple", "loss"),
)
def test_the_last_apple_goes_on_a_wild_spot(given, waiting, reading, answers, own_spot, wild_spot, then):
    position = {"scope": "scarce", "placed": {"house-2-3": "apple"}, "mickey": ["square-1", "apple"]}
    play = given({"stranded-food": reading}, **position)
    play.answer("sneak-4", "leaf", "house-3-3", *answers)
    assert (play.table.spots["house-1-2"], play.table.spots["house-2-3"]) == (own_spot, wild_spot)
    assert waiting(play) == then


@cases(
    "answer, locked, courage, then",
    ("stops-lock", "seat-2", 1, 0, "seat-1 spin"),
    ("sightings-only", "apple", 2, 1, "seat-1 spin"),
    ("stops-both", "seat-2", 1, 0, "seat-2 spin"),
)
def test_courage_against_a_plate(given, waiting, reading, answer, locked, courage, then):
    play = given({"courage-and-plates": reading}, courage=True, minnie=["round-1", "courage"])
    assert waiting(play.copy().answer("giant-green")) == "seat-1 courage"
    play.answer("plate-round", answer)
    assert (len(play.table.box), play.table.players[1].courage) == (locked, courage)
    assert waiting(play) == then


@cases("answers, faces", ("spinner-picks", ["square-2"], "square-2"), ("clockwise", [], "triangle-1"))
def test_two_edges_are_equally_near(given, waiting, reading, answers, faces):
    play = given({"nearest-edge-tie": reading}, giant="lock-box")
    play.answer("giant-blue", *answers)
    assert play.table.giant == faces
    assert waiting(play) == "seat-1 move"


@cases("answers, locked", ("must", [], ["harp"]), ("may-decline", ["no"], []))
def test_letting_the_giant_off(given, waiting, reading, answers, locked):
    play = given({"may-lock": reading}, minnie=["round-1", "harp"])
    play.answer("giant-green", *answers)
    assert list(play.table.box) == locked
    assert waiting(play) == "seat-1 move"


@pytest.mark.parametrize("space", ["square-1", "key-space"])
@cases("answers, carried", ("nothing", [], []), ("another-pile", ["round", "pie"], ["pie"]))
def test_stopping_where_the_pile_is_empty(given, waiting, space, reading, answers, carried):
    position = {"scope": "scarce", "locked": SQUARE_PILE, "mickey": ["round-2"], "minnie": ["valley", "key"]}
    play = given({"take-empty-pile": reading}, components={"keys": 1}, **position)
    play.answer("sneak-4", space, *answers)
    assert list(play.table.players[0].mat) == carried
    assert waiting(play) == "seat-2 spin"


@cases("refused_by", ("must-move", ("not-before-giant",)), ("allowed", None))
def test_staying_where_the_giant_has_come_to_look(given, reading, refused_by):
    staying = given({"stay-before-giant": reading}, mickey=["key-space"]).answer("giant-red")
    arriving = given({"stay-before-giant": reading}, mickey=["square-1"]).answer("giant-red")
    assert staying.prompt.refusals.get("key-space") == refused_by
    assert arriving.prompt.refusals["key-space"] == ("not-before-giant",)


@cases(
    "answers, climber, returner",
    ("not-when-climbing", [], "leaf", "valley"),
    ("my-choice", ["no"], "leaf", "leaf"),
    ("my-choice", ["yes"], "valley", "valley"),
    ("always", [], "valley", "valley"),
)
def test_ending_a_move_on_the_leaf(given, reading, answers, climber, returner):
    play = given({"leaf-slide": reading}, mickey=["valley"], minnie=["square-1"])
    play.answer("sneak-4", "leaf", *answers, "sneak-4", "leaf", *answers)
    assert [player.at for player in play.table.players] == [climber, returner]


@cases(
    "answers, carried",
    ("must", ["bread"], ["bread"]),
    ("optional", ["no"], []),
    ("optional", ["yes", "bread"], ["bread"]),
)
def test_declining_a_token(given, waiting, reading, answers, carried):
    play = given({"must-take": reading})
    play.answer("sneak-4", "square-1", *answers)
    assert list(play.table.players[0].mat) == carried
    assert waiting(play) == "seat-2 spin"


@cases("carried", ("counts", 3), ("extra", 4))
def test_a_key_on_top_of_three_foods(given, reading, carried):
    play = given({"key-as-item": reading}, mickey=["square-1", "apple", "bread", "pie"])
    play.answer("sneak-4", "key-space")
    assert len(play.table.players[0].mat) == carried


@cases("then", ("counts", "seat-2 spin"), ("extra", "seat-1 flip"))
def test_a_third_food_on_top_of_a_key(given, waiting, reading, then):
    play = given({"key-as-item": reading}, mickey=["key-space", "apple", "bread", "key"])
    assert waiting(play.answer("sneak-4", "square-1")) == then


@cases("refused_by", ("free-choice", None), ("matching-first", ("wild-spot",)))
def test_a_wild_spot_before_and_after_the_matching_spots_fill(given, reading, refused_by):
    play = given({"wild-first": reading}, mickey=["square-1", "bread"])
    assert play.answer("sneak-4", "leaf").prompt.refusals.get("house-1-3") == refused_by

    full = {"house-1-1": "bread", "house-4-1": "bread"}
    play = given({"wild-first": reading}, mickey=["square-1", "bread"], placed=full)
    assert play.answer("sneak-4", "leaf", "house-1-3").table.spots["house-1-3"] == "bread"


@cases("with_three", ("those-playing", "win"), ("all-four", "seat-2 spin"))
def test_the_last_player_comes_home(given, waiting, reading, with_three):
    for players, then in [(3, with_three), (4, "win")]:
        play = given({"who-must-be-home": reading}, players=players, fed=True, mickey=["square-1", "harp"])
        assert waiting(play.answer("sneak-4", "leaf")) == then


@cases(
    "answers, locked, courage",
    ("all-stopped", [], [], 1),
    ("food-instead", ["none", "apple"], ["apple"], 1),
    ("food-instead", ["seat-2"], [], 0),
)
def test_courage_saves_the_harp_on_a_food_space(given, waiting, reading, answers, locked, courage):
    play = given({"harp-saved": reading}, courage=True, minnie=["round-1", "harp", "courage", "courage"])
    play.answer("giant-green", "seat-2", *answers)
    assert (list(play.table.box), play.table.players[1].courage) == (locked, courage)
    assert waiting(play) == "seat-1 move"


@cases("at", ("free-and-ends", "valley"), ("one-step", "leaf"), ("free-and-go-on", "valley"))
def test_reaching_the_leaf_with_no_step_left(given, waiting, reading, at):
    play = given({"slide-cost": reading}, mickey=["key-space"])
    play.answer("giant-green", "leaf")
    assert play.table.players[0].at == at
    assert waiting(play) == "seat-2 spin"


@cases("steps", ("free-and-ends", None), ("one-step", None), ("free-and-go-on", 3))
def test_reaching_the_leaf_with_three_steps_left(given, waiting, reading, steps):
    play = given({"slide-cost": reading}, mickey=["square-1", "bread"])
    play.answer("sneak-5", "leaf", "house-1-1")
    assert play.table.players[0].at == "valley"
    assert play.prompt.facts.get("steps") == steps
    assert waiting(play) == ("seat-1 move" if steps else "seat-2 spin")


@cases("answers, mats", ("neither", [], [2, 0]), ("hand-over", ["pie,seat-2"], [1, 1]))
def test_ending_a_turn_beside_a_friend(given, waiting, reading, answers, mats):
    play = given({"trading": reading}, mickey=["square-1", "apple", "pie"], minnie=["right-drawbridge"])
    play.answer("sneak-4", "right-drawbridge", *answers)
    assert [len(player.mat) for player in play.table.players] == mats
    assert waiting(play) == "seat-2 spin"


@cases("answers, carried", ("after-moving", [], ["key"]), ("before-spinning-too", ["harp"], ["harp"]))
def test_starting_a_turn_on_the_lock_box_with_a_key(given, waiting, reading, answers, carried):
    play = given({"when-to-unlock": reading}, minnie=["lock-box", "key"])
    play.answer("sneak-4", "valley", *answers)
    assert list(play.table.players[1].mat) == carried
    assert waiting(play) == "seat-2 spin"


@cases("locked", ("stays-locked", ["apple", "bread", "harp", "pie"]), ("saved", ["harp", "pie"]))
def test_two_plates_and_then_sneak(given, reading, locked):
    play = given({"plate-then-sneak": reading}, locked=["pie"])
    play.answer("plate-round", "apple", "plate-square", "bread", "sneak-4")
    assert sorted(play.table.box) == locked


@cases("answers, told", ("decide-first", [], "food"), ("flip-first", ["apple"], "apple"))
def test_what_is_known_when_courage_is_offered(given, reading, answers, told):
    play = given({"flip-or-courage": reading}, courage=True, minnie=["round-1", "courage"])
    play.answer("giant-green", *answers)
    assert (play.prompt.id, play.prompt.facts["item"]) == ("courage", told)
    play.answer("seat-2")
    assert list(play.table.box) == ["harp"]
    assert len(play.table.piles["round"]) == 8


@cases("answers, locked", ("no-limit", ["bread"], 3), ("one", [], 2))
def test_a_second_plate_in_one_turn(given, waiting, reading, answers, locked):
    play = given({"plate-limit": reading})
    play.answer("plate-round", "apple", "plate-square", *answers)
    assert len(play.table.box) == locked
    assert waiting(play) == "seat-1 spin"
    assert waiting(play.answer("sneak-4", "valley", "plate-round")) == "seat-2 lock"


@cases("courage", ("last-spot", 1), ("all-three", 0))
def test_who_earns_a_house_that_a_friend_began(given, reading, courage):
    def earned(*holding, placed):
        play = given({"who-earns-courage": reading}, courage=True, mickey=["square-1", *holding], placed=placed)
        return play.answer("sneak-4", "leaf")

    finished = earned("bread", placed={"house-1-2": "apple", "house-1-3": "pie"}).answer("house-1-1")
    alone = earned("bread", "apple", "pie", placed={}).answer("bread", "house-1-1", "apple", "house-1-2", "house-1-3")
    assert [play.table.players[0].courage for play in (finished, alone)] == [courage, 1]


def test_a_gift_needs_room_and_is_never_a_second_key(given):
    def giving(*mine):
        play = given({"trading": "hand-over"}, mickey=["left-drawbridge", *mine], minnie=["leaf", "apple", "key"])
        return play.answer("sneak-4", "left-drawbridge", "sneak-4", "left-drawbridge")

    assert giving("key").prompt.options == ("apple,seat-1", "none")
    assert ("apple,seat-1", "three-items") in giving("pie", "pie", "bread").forbidden
    assert giving("pie").prompt.options == ("apple,seat-1", "key,seat-1", "none")


def test_nothing_is_handed_over_in_the_valley_or_from_afar(given, waiting):
    for mickey, minnie in [("valley", "valley"), ("left-drawbridge", "right-drawbridge")]:
        play = given({"trading": "hand-over"}, mickey=[mickey, "key"], minnie=[minnie])
        assert waiting(play.answer("sneak-4", mickey)) == "seat-2 spin"


def test_unlocking_before_the_spin_needs_both_the_lock_box_and_a_key(given, waiting):
    for minnie in (["lock-box"], ["round-1", "key"]):
        play = given({"when-to-unlock": "before-spinning-too"}, minnie=minnie)
        assert waiting(play.answer("sneak-4", "valley")) == "seat-2 spin"


@pytest.mark.parametrize(
    "reading",
    [
        {"lock-empty-pile": "lose"},
        {"lock-empty-pile": "another-pile"},
        {"take-empty-pile": "another-pile"},
        {"courage-and-plates": "stops-both"},
        {"stranded-food": "lost"},
        {"same-colour": "sees-nobody"},
        {"flip-or-courage": "flip-first"},
    ],
    ids=str,
)
def test_a_reading_for_a_rare_case_leaves_an_ordinary_round_alone(given, waiting, reading):
    play = given(reading, mickey=["round-1"], minnie=["square-1", "bread"])
    play.answer("plate-round", "apple", "giant-green", "pie", "square-1", "cheese", "sneak-4", "leaf", "house-1-1")
    assert (sorted(play.table.box), waiting(play)) == (["apple", "harp", "pie"], "seat-1 spin")


def test_a_key_needs_no_spot_but_makes_no_room_for_a_fourth_food(given, waiting):
    for mat in (["apple", "bread", "pie"], ["apple", "bread", "pie", "key"]):
        play = given({"key-as-item": "extra"}, mickey=["key-space", *mat])
        assert waiting(play.answer("sneak-4", "square-1")) == "seat-2 spin"

    play = given({"key-as-item": "extra"}, mickey=["round-1", "apple", "bread", "pie", "key"])
    assert ("harp", "three-items") in play.answer("sneak-4", "lock-box").forbidden


def test_the_giant_is_let_off_only_if_the_team_says_so(given):
    play = given({"may-lock": "may-decline"}, minnie=["round-1", "harp"]).answer("giant-green", "yes")
    assert list(play.table.box) == ["harp"]


def test_a_stop_needs_an_arrival_or_a_step_back_that_i_choose_to_take(given, waiting):
    reading = {"zero-move": "must-arrive", "step-back": "allowed"}
    assert waiting(given(reading).answer("giant-green", "square-1")) == "seat-1 flip"
    assert waiting(given(reading, mickey=["square-1"]).answer("giant-green", "square-1", "no")) == "seat-2 spin"


def test_a_limit_of_one_plate_neither_frees_food_on_sneak_nor_counts_a_plate_that_was_stopped(given, waiting):
    assert "apple" in given({"plate-limit": "one"}).answer("plate-round", "apple", "sneak-4").table.box

    brave = given({"plate-limit": "one"}, courage=True, minnie=["round-1", "courage"])
    assert waiting(brave.answer("plate-round", "seat-2", "plate-square")) == "seat-1 lock"


def test_saving_the_harp_away_from_food_leaves_nothing_to_lock_instead(given, waiting):
    play = given({"harp-saved": "food-instead"}, courage=True, minnie=["key-space", "harp", "courage"])
    assert (waiting(play.answer("giant-red", "seat-2")), list(play.table.box)) == ("seat-1 move", [])


def test_a_full_mat_takes_nothing_from_another_pile_in_place_of_a_key(given, waiting):
    reading = {"take-empty-pile": "another-pile", "key-as-item": "extra"}
    play = given(
        reading, components={"keys": 1}, mickey=["square-1", "apple", "pie", "bread"], minnie=["valley", "key"]
    )
    assert waiting(play.answer("sneak-4", "key-space")) == "seat-2 spin"


def test_food_on_a_wild_spot_is_not_stranded_while_another_copy_is_loose(given, waiting):
    play = given({"stranded-food": "lost"}, mickey=["square-1", "apple"])
    assert waiting(play.answer("sneak-4", "leaf", "house-3-3")) == "seat-2 spin"


def test_a_friend_with_a_full_mat_can_be_handed_a_key_that_takes_no_spot(given):
    friends = {"mickey": ["left-drawbridge", "key", "pie"], "minnie": ["left-drawbridge", "apple", "bread", "cheese"]}
    play = given({"trading": "hand-over", "key-as-item": "extra"}, **friends).answer("giant-green", "left-drawbridge")
    assert set(play.prompt.options) == {"key,seat-2", "none"}
