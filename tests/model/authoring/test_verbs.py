"""The verbs, the tape and a game in progress."""

import pickle
from fractions import Fraction

import pytest
from making import line_of

from rulewright import Mistake, Play, Refused
from rulewright.model.runtime.playout import play_out


def best_chance(play):
    if play.ending:
        return Fraction(play.ending.outcome == "win")
    values = [best_chance(play.copy().answer(name)) for name in play.prompt.options]
    if not play.prompt.weights:
        return max(values)
    return sum(value * weight for value, weight in zip(values, play.prompt.weights, strict=True)) / sum(
        play.prompt.weights
    )


GUESS, FLIP = 'guess = choose(me, "guess", ["heads", "tails"])\n', 'coin = roll("flip", ["heads", "tails"])\n'


@pytest.mark.parametrize(("order", "worth"), [(GUESS + FLIP, Fraction(1, 2)), (FLIP + GUESS, 1)])
def test_a_node_is_one_decision_or_one_chance_event(tiny, order, worth):
    assert best_chance(Play(tiny(order + "return win() if guess == coin else lose()"))) == worth


def test_chance_has_exact_weights(tiny):
    play = Play(tiny('roll("die", [1, 1, 2])\ndraw("card", table.deck)\nreturn win()'))
    assert (play.prompt.options, play.prompt.weights) == (("1", "2"), (2, 1))
    assert (play.answer("2").prompt.options, play.prompt.weights) == (("ace", "king"), (2, 1))


GUARDED = """
me.score = choose(me, "pick", range(4), only={"first": lambda n: n != 3, "second": lambda n: n < 2})
return finish()
"""


def test_a_refusal_names_every_rule_and_changes_nothing(tiny):
    play = Play(tiny(GUARDED))
    assert play.forbidden == [("2", "second"), ("3", "first", "second")]
    with pytest.raises(Refused, match=r"'3' is forbidden by rule 1.1 \(first\) and rule 1.2 \(second\)") as refusal:
        play.answer("3")
    assert refusal.value.rules == ("first", "second")
    with pytest.raises(Refused):
        play.answer("1", "maybe")
    assert (play.answers, play.table.current.score) == ((), 0)


def test_a_lone_option_answers_itself_and_stays_out_of_the_record(tiny):
    play = Play(tiny('me.score = choose(me, "pick", [1, 2], only={"first": lambda n: n > 1})\nreturn finish()'))
    assert (play.prompt.id, play.table.current.score, play.answers) == ("finish", 2, ())
    assert play.forbidden == [("1", "first")]


def test_a_guard_may_rely_on_those_before_it(tiny):
    guards = '{"first": lambda c: c in table.row, "second": lambda c: table.row.index(c) < 2}'
    play = Play(tiny(f'choose(me, "pick", "xyz", only={guards})\nreturn win()'))
    assert (play.prompt.options, play.prompt.refusals) == (("x", "y"), {"z": ("first",)})


def test_listening_does_not_change_what_is_consulted(tiny):
    guards = '{"first": lambda c: c != "z", "second": lambda c: c != "z" or reading("doubt", "this")}'
    model = tiny(f'choose(me, "pick", "xyz", only={guards})\nreturn win()')
    assert play_out(model, lambda prompt: "x").consulted == set(Play(model).record().settings.readings) == set()


def test_a_waiting_phase_shows_the_table_as_it_stands_and_is_not_run_twice_over(tiny):
    play = Play(tiny('me.score += 1\nconfirm(me, "one")\nme.score += 1\nconfirm(me, "two")\nreturn win()'))
    assert [play.table.current.score, play.answer("yes").table.current.score] == [1, 2]
    assert play.changes == {"seat-1.score": 2}


def test_a_selection_is_judged_whole_and_named_in_any_order(tiny):
    play = Play(
        tiny("""
        assert not Selection("ab", 3)
        choose_many(me, "pay", Selection("baab", 2, only={"first": lambda way: "b" in way}))
        return win()
        """)
    )
    assert play.prompt.options == ("a,b", "b,b")
    assert play.answer("b,a").answers[0].name == "a,b"


def test_a_games_own_except_does_not_swallow_a_question(tiny):
    assert Play(tiny('try:\n    confirm(me, "sure")\nexcept Exception:\n    pass\nreturn win()')).prompt.id == "sure"


def test_a_position_names_players_by_seat_and_belongs_to_no_table(tiny):
    model = tiny("return bonus(table.players[1]).then(finish())")
    go, _ = play_out(model, lambda prompt: "yes").phases[1]
    assert pickle.loads(pickle.dumps(go)) == go
    play = Play(model)
    with play.arrange(go):
        pass
    assert play.table.players[1].score == 2


def test_a_position_set_by_hand_has_no_record(tiny):
    play = Play(tiny("return finish()"))
    with pytest.raises(Mistake, match="cannot be changed"):
        play.table.token = 1
    with play.arrange() as table:
        table.token = 1
    assert play.table.token == 1
    with pytest.raises(Mistake, match="set by hand"):
        play.record()


def test_two_set_ups_of_one_game_are_open_at_once(tiny):
    two, three = (Play(tiny("return finish()", players=count)) for count in (2, 3))
    assert [len(play.table.players) for play in (two, three)] == [2, 3]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 / 0", "The game's code raised ZeroDivisionError: division by zero."),
        ('rule("fir" + "t")', "rules.md has no rule 'firt'."),
        ('reading("doubt", "th" + "is!")', "The question 'doubt' has no reading 'this!'."),
        ('choose(me, "pick", [1, "1"])', "Two candidates of 'pick' are both called '1'."),
        ('choose(0, "pick", "ab")', "0 cannot answer 'pick'."),
        ('roll("die", {"a": 0.5})', "The roll 'die' needs faces with whole, positive weights."),
        ("bonus(table.deck)", "The phase 'bonus' was given Tokens, which a position cannot hold."),
        ("resume().then(finish())", "`then` joins one phase to another."),
    ],
)
def test_a_mistake_in_a_phase_is_blamed_on_its_line(tiny, tmp_path, line, cause):
    with pytest.raises(Mistake) as raised:
        Play(tiny(f"{line}\nreturn win()"))
    file = tmp_path / "tiny/game.py"
    assert (raised.value.cause, raised.value.place) == (cause, (file, line_of(file, line)))


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("pass", "The phase 'start' returned nothing."),
        ("return finish", "The phase 'start' returned Phase."),
        ("return resume()", "The phase 'start' resumes, but nothing handed over to it."),
    ],
)
def test_a_phase_must_say_where_play_goes(tiny, start, cause):
    with pytest.raises(Mistake) as raised:
        Play(tiny(start))
    assert (raised.value.cause, raised.value.place.file.name) == (cause, "game.py")


def test_phases_that_go_round_with_no_question_do_not_hang(tiny):
    assert Play(tiny("return start()")).gap.kind == "can-always-end"


def test_a_model_that_is_sent_again_is_not_loaded_again(tiny):
    model = tiny("return finish()")
    first, again, other = (
        pickle.loads(pickle.dumps(each)) for each in (model, model, model.reading({"doubt": "that"}))
    )
    assert again is first is not model
    assert other.game is first.game
    assert (first.readings, other.readings) == ({"doubt": "this"}, {"doubt": "that"})
