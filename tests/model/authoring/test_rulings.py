"""A function marked with game.ruling, and the other readings that are declared apart from it."""

import pytest
from making import QUESTIONS, edit, line_of, write_game

import rulewright
from rulewright import Mistake, Play
from rulewright.generators.lookup.turn import TurnOutline
from rulewright.model.analysis.mutation.mutants import plant
from rulewright.model.runtime.machine import read_machine
from rulewright.model.source.citations import read_citations

TWO_QUESTIONS = f"""{QUESTIONS}\
  size:
    ask: How much?
    kind: gap
    rules: [second]
    readings: {{plain: As it is., more: One more., none: Nothing.}}
    adopted: plain
"""
START = """
with rule("first"):
    me.score = worth(choose(me, "pips", [0, 1]))
    return wrap_up()
"""
RULES = """
@game.ruling("doubt", "size")
def worth(pips, extra=0):
    return pips + extra

@game.phase()
@game.ruling("size")
def wrap_up(table):
    return finish()
"""
READINGS = """
from rulewright import *
from .game import bonus, wrap_up, worth

@worth.reading("size", "more")
def one_more(usual, pips, extra):
    return usual(pips, extra) + 1

@worth.reading("doubt", "that", when=lambda pips: pips > 0)
def taken_from_three(usual, pips, extra):
    return 3 - usual(pips, extra)

@wrap_up.reading("size", "more")
def bonus_first(usual, table):
    with rule("second"):
        return bonus(table.current).then(usual(table))

@wrap_up.reading("size", "none")
def lost(table):
    return lose()
"""


@pytest.fixture
def folder(tmp_path):
    folder = write_game(tmp_path / "tiny", START, RULES, questions_yaml=TWO_QUESTIONS, readings_py=READINGS)
    with (folder / "game.py").open("a") as code:
        code.write("\nfrom . import readings\n")
    return folder


def played(folder, pips, **readings):
    play = Play(rulewright.load(folder, readings=readings))
    play.answer(pips)
    return play


@pytest.mark.parametrize(
    "readings, score",
    [({}, 1), ({"doubt": "that"}, 2), ({"size": "more"}, 2 + 1), ({"doubt": "that", "size": "more"}, 3 - 2 + 1)],
)
def test_a_reading_of_the_first_question_wraps_one_of_the_second(folder, readings, score):
    assert played(folder, "1", **readings).table.current.score == score


def test_a_question_comes_up_only_where_its_when_holds(folder):
    assert set(played(folder, "1").record().settings.readings) == {"doubt", "size"}
    assert set(played(folder, "0").record().settings.readings) == {"size"}
    assert played(folder, "0", doubt="that").table.current.score == 0


def test_adopting_another_reading_needs_no_change_to_the_code(folder):
    edit(folder / "questions.yaml", "adopted: plain", "adopted: none")
    assert played(folder, "1").ending.outcome == "loss"
    assert played(folder, "1", size="plain").prompt.id == "finish"


def test_arguments_can_be_given_by_name(folder):
    edit(folder / "game.py", 'worth(choose(me, "pips", [0, 1]))', 'worth(extra=2, pips=choose(me, "pips", [0, 1]))')
    assert [played(folder, pips, doubt="that").table.current.score for pips in "01"] == [2, 0]


@pytest.mark.parametrize(
    "size, leads_to, rules",
    [("plain", {"finish"}, []), ("more", {"bonus", "finish"}, ["second"]), ("none", {"end-loss"}, [])],
)
def test_the_turn_diagram_follows_the_reading_in_force(folder, size, leads_to, rules):
    model = rulewright.load(folder, readings={"size": size})
    assert set(read_machine(model)["wrap_up"]) == leads_to
    assert [rule.id for rule in TurnOutline(model).rules(["wrap_up"])] == rules


def test_the_turn_diagram_has_both_ways_where_a_reading_has_a_when(folder):
    edit(folder / "readings.py", '"none")', '"none", when=lambda table: table.current.score > 0)')
    assert set(read_machine(rulewright.load(folder, readings={"size": "none"}))["wrap_up"]) == {"end-loss", "finish"}


def test_questions_and_guards_are_cited_from_a_reading(tiny):
    more = """
    @game.ruling("doubt")
    def limits(most):
        return {"first": lambda n: n <= most}

    @limits.reading("doubt", "that")
    def other_limits(most):
        return {"second": lambda n: n < most}
    """
    cited = read_citations(tiny('choose(me, "n", [0, 1], only=limits(1))\nreturn finish()', more).contents)
    assert (set(cited.guards), set(cited.questions)) == ({"first", "second"}, {"doubt"})


def test_mutants_are_planted_in_readings_and_their_conditions(folder):
    lines = {each["line"] for each in plant(rulewright.load(folder).contents).mutants if each["file"] == "readings.py"}
    assert lines == {line_of(folder / "readings.py", text) for text in ("+ 1", "when=", "3 - usual")}


@pytest.mark.parametrize(
    "file, old, new, told",
    [
        ("game.py", '"doubt", "size"', '"doubt", "sise"', "There is no question 'sise'"),
        ("game.py", '@game.ruling("size")', "@game.ruling", "takes the ids of its questions"),
        ("game.py", '@game.phase()\n@game.ruling("size")', '@game.ruling("size")\n@game.phase()', "a plain function"),
        ("readings.py", '"size", "none"', '"size", "nome"', "has no reading 'nome'"),
        ("readings.py", '"size", "none"', '"doubt", "that"', "'wrap_up' is not marked as a ruling on 'doubt'"),
        ("readings.py", '@wrap_up.reading("size", "none"', '@bonus.reading("size", "none"', "'bonus' is not marked"),
        ("readings.py", '"size", "none"', '"size", "more"', "already has a function for the reading 'more'"),
        ("readings.py", '"none")\ndef lost(table', '"none")\ndef lost(me', "must take the same parameters"),
        ("readings.py", "lambda pips: pips", "lambda pip: pip", "`when` takes 'pip'"),
        ("readings.py", "lambda pips: pips > 0", "True", "`when` takes a function"),
        ("readings.py", "return lose()", "import random; return lose()", "The reading 'none' of 'size'"),
        ("readings.py", "pips > 0)", "pips.nothing)", "AttributeError"),
    ],
)
def test_misuse_is_told_at_its_line(folder, file, old, new, told):
    line = edit(folder / file, old, new)
    with pytest.raises(Mistake, match=told) as caught:
        played(folder, "1")
    assert (caught.value.place.file.name, caught.value.place.line) == (file, line)
    assert caught.value.fix


def test_a_reading_that_keeps_state_off_the_table_is_refused(folder):
    edit(folder / "readings.py", "@worth.reading", "SEEN = []\n@worth.reading")
    edit(folder / "readings.py", "return lose()", "SEEN.append(1); return lose()")
    with pytest.raises(Mistake, match="changes 'SEEN'") as caught:
        played(folder, "1", size="none")
    assert caught.value.place.line == line_of(folder / "readings.py", "SEEN.append")


def test_readings_that_are_never_imported_are_missed(folder):
    edit(folder / "game.py", "from . import readings", "")
    with pytest.raises(Mistake, match="'worth' is a ruling on 'doubt', and has no other reading") as caught:
        rulewright.load(folder)
    assert caught.value.place.line == line_of(folder / "game.py", '"doubt", "size"')
