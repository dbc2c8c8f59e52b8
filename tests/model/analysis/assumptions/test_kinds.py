"""Each way of deciding something in silence gets its question, and loses it once the rules settle the point."""

from typing import NamedTuple

import pytest
from assuming import proposed, write_fair
from published import PUBLISHED, needs_published

from benchmarks.assumptions import scores


class Case(NamedTuple):
    expected: str
    rules: dict
    turn: str
    # The rules that the twin has in place of those, or besides.
    mended: dict
    more: str = ""


RICHEST = {"prize": "The richest player gains 1 point."}
RICHEST_MENDED = {"prize": "The richest player gains 1 point. On a tie, the first seat does."}
NIGHT = {"grow": "At the end of your turn, double your points.", "gift": "At the end of your turn, gain 1 point."}
NIGHT_MENDED = {"gift": "At the end of your turn, after your points have doubled, gain 1 point."}
MEETING = {"luck": "If you roll a 3, you gain 5 points.", "greed": "If you have 6 coins or more, you gain no points."}
MEETING_MENDED = {"luck": "If you roll a 3, you gain 5 points, even if you are greedy."}
CLIMB = {"climb": "Move your kite up that many spaces."}
CLIMB_MENDED = {"climb": "Move your kite up that many spaces. It never goes above 4."}
PICK = {"pick": "Draw a fruit from the orchard, eat it and gain 1 point."}
PICK_MENDED = {"bare": "If the orchard is empty, nobody draws from it."}
WATER = {"water": "The well gets 1 water, and every player takes 1 water from it and scores it."}
WATER_MENDED = {"water": WATER["water"] + " They go in seat order, and whoever finds none goes without."}
WATER["water"] += " Whoever finds none goes without."
PHASES = """
    @game.phase()
    def grow(table):
        with rule("grow"):
            table.current.points *= 2
        return gift()

    @game.phase()
    def gift(table):
        with rule("gift"):
            table.current.points += 1
        return onward()
"""


def tie(code):
    return Case("tie-prize", RICHEST, f'with rule("prize"):\n    {code}', RICHEST_MENDED)


CASES = {
    "max": tie("max(table.players, key=lambda each: each.coins).points += 1"),
    "sorted": tie("sorted(table.players, key=lambda each: -each.coins)[0].points += 1"),
    "seat in the key": tie("table.players[max((each.coins, each.seat) for each in table.players)[1]].points += 1"),
    "comparison": tie("(me if me.coins > table.others(me)[0].coins else table.others(me)[0]).points += 1"),
    "index": tie("coins = [each.coins for each in table.players]; table.players[coins.index(max(coins))].points += 1"),
    "counter": tie("Counter({each: each.coins for each in table.players}).most_common(1)[0][0].points += 1"),
    "dict": tie("by = {each.coins: each for each in table.players}; by[max(by)].points += 1"),
    "first equal": tie(
        "most = max(each.coins for each in table.players)\n"
        "    next(each for each in table.players if each.coins == most).points += 1"
    ),
    "score sheet": Case(
        "tie-prize",
        {"prize": "If the second turn's roll is a 2, the richest player wins."},
        """
        if table.turns == 1 and pips == 2:
            with rule("prize"):
                return win(scores=Scores({each: each.coins for each in table.players}))
        """,
        {"prize": "If the second turn's roll is a 2, the richest player wins. On a tie, both win."},
    ),
    "route": Case(
        "tie-walk",
        {"walk": "The guard takes a step along the shortest way to the room that many ahead of him."},
        """
        with rule("walk"):
            table.guard = ring.route(table.guard, str((int(table.guard) + pips) % 6))[1]
        me.points += int(table.guard)
        """,
        {"way": "Where two ways are equally short, the guard walks clockwise."},
    ),
    "statements": Case(
        "order-grow-gift",
        NIGHT,
        'with rule("grow"):\n    me.points *= 2\nwith rule("gift"):\n    me.points += 1',
        NIGHT_MENDED,
    ),
    "list of effects": Case(
        "order-grow-gift",
        NIGHT,
        "for name, effect in EFFECTS.items():\n    with rule(name):\n        me.points = effect(me.points)",
        NIGHT_MENDED,
        'EFFECTS = {"grow": lambda points: 2 * points, "gift": lambda points: points + 1}',
    ),
    "each with its own rule": Case(
        "order-night",
        {"night": "Every charm acts.", "grow": "This charm doubles your points.", "gift": "This charm adds a point."},
        """
        with rule("night"):
            for name, effect in EFFECTS.items():
                with rule(name):
                    me.points = effect(me.points)
        """,
        {"night": "Every charm acts, from left to right."},
        'EFFECTS = {"grow": lambda points: 2 * points, "gift": lambda points: points + 1}',
    ),
    "phases": Case("order-grow-gift", NIGHT, "return grow()", NIGHT_MENDED, PHASES),
    "short supply": Case(
        "order-water",
        WATER,
        """
        with rule("water"):
            table.well += 1
            for each in table.players:
                if table.well:
                    table.well -= 1
                    each.points += 1
        """,
        WATER_MENDED,
    ),
    "empty bag": Case(
        "empty-orchard-pick",
        PICK,
        'with rule("pick"):\n    if table.orchard:\n        draw("fruit", table.orchard)\n        me.points += 1',
        PICK_MENDED,
    ),
    "caught gap": Case(
        "empty-orchard-pick",
        PICK,
        'with rule("pick"):\n    try:\n        draw("fruit", table.orchard)\n    except Gap:\n        pass',
        PICK_MENDED,
    ),
    "full bag": Case(
        "full-basket-pack",
        {"pack": "Put an apple in your basket."},
        'with rule("pack"):\n    if not me.basket.full:\n        me.basket.add("apple")',
        {"pack": "Put an apple in your basket, if it has room."},
    ),
    "min": Case(
        "full-height-climb", CLIMB, 'with rule("climb"):\n    me.height = min(me.height + pips, 4)', CLIMB_MENDED
    ),
    "slice": Case(
        "empty-orchard-pick",
        {"pick": "Take 2 fruit from the orchard, and eat them."},
        'with rule("pick"):\n    for fruit in list(table.orchard)[:2]:\n        table.orchard.remove(fruit)',
        {"pick": "Take 2 fruit from the orchard, or as many as there are, and eat them."},
    ),
    "slice of a track": Case(
        "full-climb",
        CLIMB,
        'with rule("climb"):\n    me.height = SKY[me.height : me.height + pips + 1][-1]',
        CLIMB_MENDED,
        "SKY = [0, 1, 2, 3, 4]",
    ),
    "nothing to pick": Case(
        "empty-orchard-pick",
        {"pick": "Choose a fruit from the orchard, and eat it."},
        'with rule("pick"):\n    if table.orchard:\n        table.orchard.remove(choose(me, "eat", table.orchard))',
        PICK_MENDED,
    ),
    "default": Case(
        "full-walk",
        {"walk": "The guard walks one room on."},
        'with rule("walk"):\n    table.guard = {"0": "1", "1": "2"}.get(table.guard, table.guard)',
        {"walk": "The guard walks one room on, unless he is in the last."},
    ),
    "match": Case(
        "clash-luck-greed",
        MEETING,
        """
        match pips == 3, me.coins >= 6:
            case True, _:
                rule("luck")
                me.points += 5
            case _, True:
                rule("greed")
        """,
        MEETING_MENDED,
    ),
    "opening words": Case(
        "order-grow-gift",
        {"grow": "On market day each player's points double.", "gift": "On market day each player gains 1 point."},
        'with rule("grow"):\n    me.points *= 2\nwith rule("gift"):\n    me.points += 1',
        {"day": "[Points double](#grow), and only then is [the point](#gift) gained."},
    ),
    "elif": Case(
        "clash-luck-greed",
        MEETING,
        'if pips == 3:\n    with rule("luck"):\n        me.points += 5\nelif me.coins >= 6:\n    rule("greed")',
        MEETING_MENDED,
    ),
    "flags": Case(
        "clash-luck-greed",
        MEETING,
        """
        lucky = pips == 3
        greedy = me.coins >= 6
        if lucky or greedy:
            rule("luck" if lucky else "greed")
            me.points += 5 if lucky else 0
        """,
        MEETING_MENDED,
    ),
    "two endings": Case(
        "clash-luck-greed",
        {"luck": "If you roll a 3, you win.", "greed": "If you have 7 coins or more, your rival wins."},
        """
        if pips == 3:
            with rule("luck"):
                return win(me)
        if me.coins >= 7:
            with rule("greed"):
                return win(*table.others(me))
        """,
        {"greed": "If you have 7 coins or more, your rival wins, unless you rolled a 3."},
    ),
    "amount": Case(
        "number-wage",
        {"wage": "Gain 4 points."},
        'with rule("wage"):\n    me.points += WAGE',
        {"wage": "Gain 5 points."},
        "WAGE = 5",
    ),
    "options": Case(
        "number-wage",
        {"wage": "Gain from 1 to 5 points, as you choose."},
        'with rule("wage"):\n    me.points += choose(me, "wage", range(1, 5))',
        {"wage": "Gain from 1 to 4 points, as you choose."},
    ),
    "repeats": Case(
        "number-wage",
        {"wage": "Roll seven coins, and gain 4 points for each head."},
        'with rule("wage"):\n    me.points += 4 * sum([roll("coin", [0, 1]) for _ in range(5)])',
        {"wage": "Roll five coins, and gain 4 points for each head."},
    ),
    "threshold": Case(
        "number-wage",
        {"wage": "If you have five or more coins, gain a point."},
        'if me.coins > 5:\n    with rule("wage"):\n        me.points += 1',
        {"wage": "If you have more than five coins, gain a point."},
    ),
    "start": Case(
        "number-purse",
        {"purse": "Everybody starts with 6 coins."},
        'rule("purse")',
        {"purse": "Everybody starts with 2 coins."},
    ),
    "steps": Case(
        "steps-gift-grow",
        {"gift": "Step 1. Gain 1 point.", "grow": "Step 2. Double your points."},
        "return grow()",
        {"gift": "Step 2. Gain 1 point.", "grow": "Step 1. Double your points."},
        PHASES,
    ),
    "steps in one rule": Case(
        "steps-night",
        {"night": "Do these in order: (1) gift, (2) grow."},
        'with rule("night"):\n    grow(me)\n    gift(me)',
        {"night": "Do these in order: (1) grow, (2) gift."},
        "def grow(me):\n    me.points += me.points\n\ndef gift(me):\n    me.points += 1",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_silent_decision_is_asked_about_until_the_rules_settle_it(tmp_path, name):
    expected, rules, turn, mended, more = CASES[name]
    assert list(proposed(write_fair(tmp_path / "open", rules, turn, more))) == [expected]
    assert not proposed(write_fair(tmp_path / "mended", rules | mended, turn, more))


@pytest.mark.parametrize(("coins", "expected"), [(20, ["ending-hoard"]), (12, [])])
def test_an_ending_that_no_game_reaches(tmp_path, coins, expected):
    rules = {"hoard": f"If you have {coins} coins or more, you win."}
    turn = f'if me.coins >= {coins}:\n    with rule("hoard"):\n        return win(me)'
    assert list(proposed(write_fair(tmp_path, rules, turn))) == expected


@pytest.mark.parametrize(("steps", "expected"), [(("Gift", "Grow"), ["steps-night"]), (("Grow", "Gift"), [])])
def test_steps_in_a_list_under_one_id(tmp_path, steps, expected):
    _, _, turn, _, more = CASES["steps in one rule"]
    listed = "Do these:\n\n  1. {}: see the card.\n  2. {}: see the card.".format(*steps)
    assert list(proposed(write_fair(tmp_path, {"night": listed}, turn, more))) == expected


def test_a_book_that_numbers_every_rule_gives_no_steps(tmp_path):
    folder = write_fair(tmp_path, {"gift": "Gain 1 point.", "grow": "Double your points."}, "return grow()", PHASES)
    head, *rules = (folder / "rules.md").read_text("utf-8").split("\n- ")
    (folder / "rules.md").write_text(head + "".join(f"\n{at}. {each}" for at, each in enumerate(rules, 1)), "utf-8")
    assert not proposed(folder)


@pytest.mark.parametrize(("when", "expected"), [("", ["order-gift-grow"]), (" at once", [])])
def test_a_hand_over_that_the_text_gives_no_time(tmp_path, when, expected):
    turn = 'with rule("gift"):\n    return (grow().then(gift()) if pips == 3 else gift()).then(onward())'
    more = PHASES.replace("return gift()", "return resume()").replace("return onward()", "return resume()")
    rules = write_fair(tmp_path, {"gift": "Gain 1 point."}, turn, more) / "rules.md"
    luck = f"\n## Luck\n\n- **Grow.** Whoever rolls a 3 doubles their points{when}. {{#grow}}\n"
    rules.write_text(rules.read_text("utf-8") + luck, "utf-8")
    assert list(proposed(tmp_path)) == expected


def test_a_gap_is_asked_about_at_its_rule_and_line(tmp_path):
    [gap] = proposed(write_fair(tmp_path, PICK, 'with rule("pick"):\n    draw("fruit", table.orchard)')).values()
    assert (gap["kind"], gap["rules"], gap["code"]) == ("gap", ["pick"], 'draw("fruit", table.orchard)')


def test_rivals_who_can_both_step_in(tmp_path):
    turn = 'if who := offer("grab", table.players):\n    with rule("grab"):\n        who.points += 1'
    assert list(proposed(write_fair(tmp_path / "open", {"grab": "Anybody may grab the point."}, turn))) == [
        "order-grab"
    ]
    mended = {"grab": "Anybody may grab the point. If several want to, the quickest does."}
    assert not proposed(write_fair(tmp_path / "mended", mended, turn))


@pytest.mark.parametrize(
    ("afterwards", "said", "expected"),
    [("claim", "", ["second-try-claim"]), ("claim", " They may then claim again.", []), ("onward", "", [])],
)
def test_a_second_try_after_a_move_is_cancelled(tmp_path, afterwards, said, expected):
    more = f"""
        @game.phase()
        def claim(table):
            me = table.current
            with rule("claim"):
                points = choose(me, "claim", [1, 2])
            if who := offer("veto", [each for each in table.others(me) if each.coins > 3]):
                with rule("veto"):
                    who.coins -= 4
                    return {afterwards}()
            me.points += points
            return onward()
    """
    rules = {"claim": "Claim 1 or 2 points.", "veto": f"A rival with enough coins may pay 4 to cancel a claim.{said}"}
    assert list(proposed(write_fair(tmp_path, rules, "return claim()", more))) == expected


def test_the_next_rule_can_give_the_order_without_that_word(tmp_path):
    queue = {"queue": "Players step up to the well one by one, beginning with the first seat."}
    assert not proposed(write_fair(tmp_path, WATER | queue, CASES["short supply"].turn))


@pytest.mark.parametrize(
    ("name", "mended"),
    [
        ("max", {"prize": RICHEST["prize"] + " If purses weigh as one, only the one who sits earliest does."}),
        ("statements", {"gift": "At the end of your turn, wait for your points to double. You then gain 1 point."}),
        ("elif", {"luck": MEETING["luck"] + " Greed has no hold on you."}),
    ],
)
def test_a_point_can_be_settled_in_unusual_words(tmp_path, name, mended):
    _, rules, turn, _, more = CASES[name]
    assert not proposed(write_fair(tmp_path, rules | mended, turn, more))


@pytest.mark.parametrize(
    ("name", "reworded"),
    [
        ("max", {"call": "You may not claim the same prize twice."}),
        ("statements", {"grow": "At the end of your turn, if you have points, double them. Otherwise, do nothing."}),
        ("full bag", {"pack": "Put an apple in your basket, which has room for two."}),
        ("empty bag", {"size": "The orchard can hold any fruit, and a basket starts with none."}),
    ],
)
def test_words_that_only_sound_as_if_they_settled_it(tmp_path, name, reworded):
    expected, rules, turn, _, more = CASES[name]
    assert list(proposed(write_fair(tmp_path, rules | reworded, turn, more))) == [expected]


def test_effects_that_commute_are_not_asked_about(tmp_path):
    turn = 'with rule("grow"):\n    me.points += 2\nwith rule("gift"):\n    me.points += 1'
    assert not proposed(write_fair(tmp_path, NIGHT | {"grow": "At the end of your turn, gain 2 points."}, turn))


def test_plain_steps_are_taken_in_the_order_in_which_they_are_written(tmp_path):
    rules = {"grow": "Double your points.", "gift": "Gain 1 point."}
    assert not proposed(write_fair(tmp_path, rules, CASES["statements"].turn))


def test_a_rule_that_is_only_inferred_settles_nothing(tmp_path):
    folder = write_fair(tmp_path, PICK | PICK_MENDED, CASES["empty bag"].turn)
    (folder / "rules.md").write_text((folder / "rules.md").read_text("utf-8").replace("#bare", "#bare .inferred"))
    assert list(proposed(folder)) == ["empty-orchard-pick"]


def test_words_that_are_only_inferred_settle_nothing(tmp_path):
    rules = {"pick": PICK["pick"] + " *If it is empty, you go without.*"}
    assert not proposed(write_fair(tmp_path / "printed", rules, CASES["empty bag"].turn))
    rules["pick"] += "{.inferred}"
    assert list(proposed(write_fair(tmp_path / "inferred", rules, CASES["empty bag"].turn))) == ["empty-orchard-pick"]


@pytest.mark.parametrize(
    "text", ["Draw a fruit, *if any is left*{.inferred}.", "*Draw a fruit, if you can.*{.inferred}"]
)
def test_nor_do_they_in_a_rule_with_no_title(tmp_path, text):
    rules = write_fair(tmp_path, {"pick": text}, CASES["empty bag"].turn) / "rules.md"
    rules.write_text(rules.read_text("utf-8").replace("**Pick.** ", ""), "utf-8")
    assert list(proposed(tmp_path)) == ["empty-orchard-pick"]


def test_a_test_before_two_rules_names_both(tmp_path):
    more = """
        def pick(table, pips):
            if not table.orchard:
                return
            draw("fruit", table.orchard)
            if pips == 1:
                rule("pick")
            else:
                rule("shake")
    """
    rules = {"pick": "On a 1, eat a fruit from the orchard.", "shake": "On a 2 or 3, shake one from the orchard."}
    assert proposed(write_fair(tmp_path, rules, "pick(table, pips)", more))["empty-orchard-pick"]["rules"] == [*rules]


def test_the_ending_can_say_that_a_move_may_pass_the_finish(tmp_path):
    turn = CASES["min"].turn + '\nif me.height == 4:\n    with rule("top"):\n        return win(me)'
    for name, top in {"open": "Be first at 4, and you win.", "mended": "Get to 4 or beyond, and you win."}.items():
        found = proposed(write_fair(tmp_path / name, CLIMB | {"top": top}, turn))
        assert ("full-height-climb" in found) == (name == "open")


def test_a_phase_that_deals_out_a_whole_pile_skips_nothing(tmp_path):
    more = """
        @game.phase()
        def share(table):
            with rule("share"):
                draw("fruit", table.orchard)
            return share() if table.orchard else onward()
    """
    turn = "if not table.turns:\n    return share()"
    assert not proposed(write_fair(tmp_path, {"share": "Eat the orchard's fruit."}, turn, more))


def test_a_pile_that_is_still_empty_after_its_reshuffle(tmp_path):
    turn = """
        with rule("pick"):
            if len(table.orchard) + len(me.basket):
                if not table.orchard:
                    with rule("again"):
                        me.basket.pour_into(table.orchard)
                draw("fruit", table.orchard)
    """
    rules = PICK | {"again": "If the orchard is empty, shuffle your basket into it."}
    assert list(proposed(write_fair(tmp_path, rules, turn))) == ["empty-orchard-pick"]


@pytest.mark.parametrize(("last", "expected"), [("* 2", ["order-night"]), ("+ 2", [])])
def test_things_that_happen_together_are_tried_in_every_order(tmp_path, last, expected):
    """The reverse of this order plays the same, so it takes one of the others to show the difference."""
    turn = 'with rule("night"):\n    for effect in together([ONE, OTHER, ONE]):\n        me.points = effect(me.points)'
    more = f"ONE = lambda points: points + 1\nOTHER = lambda points: points {last}"
    found = proposed(write_fair(tmp_path, {"night": "Your charms act."}, turn, more))
    assert [each for each in found if not each.startswith("number")] == expected


@needs_published
def test_the_example_games_get_their_questions_and_their_twins_do_not():
    results = scores(PUBLISHED / "assumptions", games=60)
    assert len(results) >= 5
    for each in results:
        assert ([it["kind"] for it in each.found], each.others, each.accusing) == ([each.kind], [], [])
