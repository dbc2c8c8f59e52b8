"""The course and the quizzes that a game gets with no lessons of its own."""

import functools
import shutil

import pytest
from making import ROOT

import rulewright
from rulewright.build.saved_results import ResultFinder
from rulewright.generators.teaching.course import whole_course
from rulewright.generators.teaching.lesson_data import LessonData
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.budget import Budget
from rulewright.model.loading.folder import shipped_games

BISCUITS = """\
from rulewright import *

game = Game(players=[2])

class Guest(Player):
    biscuits = Number(0, 9)

@game.table
class Table(State[Guest]):
    plate = Number(0, 9, start=9)

@game.phase(start=True)
def take(table):
    me = table.current
    count = choose(me, "take", [1, 2, 3], only={"enough": lambda count: count <= table.plate})
    with rule("take"):
        table.plate -= count
        me.biscuits += count
    if not table.plate:
        with rule("last"):
            return win(*table.others(me))
    table.pass_turn()
    return take()
"""
BISCUIT_RULES = """\
# Biscuits

## Play

- **Take.** Take one, two or three biscuits from the plate. {#take}
- **Enough.** You cannot take more than there are. {#enough}
- **The last one.** Whoever takes it is sent home. {#last}
"""


@functools.cache
def course_of(game):
    looks = read_looks(rulewright.load(game))
    examples = ResultFinder(looks.model, Budget.quick()).examples if game in shipped_games() else dict
    return looks, whole_course(looks, examples, pytest.fail)


def taught(game):
    """By rule, the step that teaches it and that step's data."""
    looks, course = course_of(game)
    lessons = [each for each in course.lessons if not each.id.startswith("quiz-")]
    steps = [pair for each in lessons for pair in zip(each.steps, LessonData(looks, each).steps, strict=True)]
    return {step.rules[0]: (step, data) for step, data in steps if step.rules}


def questions(game):
    return [step for lesson in course_of(game)[1].lessons for step in lesson.steps if step.question]


def sketch(name):
    return ROOT / "tests/sketches" / name


@pytest.fixture(scope="module")
def biscuits(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games") / "biscuits"
    folder.mkdir()
    (folder / "game.py").write_text(BISCUITS)
    (folder / "rules.md").write_text(BISCUIT_RULES)
    return folder


def test_the_goal_comes_first_then_the_set_up_a_turn_and_the_commonest_exception():
    order = list(taught("goose"))
    assert order[:5] == ["win", "start", "move", "next-player", "goose"]
    assert order.index("held") < order.index("rescue")
    assert order[-1] == "first-nine"


def test_each_section_keeps_its_lessons_address():
    ids = {lesson.id for lesson in course_of("goose")[1].lessons}
    assert ids >= {"setting-up", "a-turn", "special-squares", "the-end"}


def test_a_step_has_its_rules_condition_and_marks_what_it_names():
    steps = {rule: data for rule, (_, data) in taught("goose").items()}
    assert steps["held"]["say"].startswith("The well, 31, and the prison, 52.")
    assert {"square-31", "square-52"} <= set(steps["held"]["show"])
    # The 3 and the 6 are dice.
    assert [it for it in steps["first-nine"]["show"] if "square" in it] == ["square-0", "square-26", "square-53"]
    assert "see “Rescue”" in steps["taken"]["say"]
    assert taught("pig")["twenty"][1]["say"].startswith("Hold at about 20.")


def test_cards_that_a_rule_names_are_marked():
    assert "supply:cottage" in taught(sketch("deck"))["setup"][1]["show"]


def test_cells_of_a_growing_map_are_marked(tmp_path):
    ignored = shutil.ignore_patterns("lessons", "__pycache__")
    steps = taught(shutil.copytree(ROOT / "games/heronmere", tmp_path / "marsh", ignore=ignored))
    cells = {rule: [it for it in data["show"] if it.startswith("marsh.")] for rule, (_, data) in steps.items()}
    assert cells["mere"] == ["marsh.0.0"]
    assert cells["build"] == ["marsh." + steps["build"][0].start.play.prompt.facts["place"].replace("/", ".")]
    [refused] = cells["water"]
    assert any(f",{'/'.join(refused.split('.')[1:])}," in it for it in steps["water"][0].start.play.prompt.refusals)
    assert len(cells["patches"]) == 4


def test_there_is_a_task_only_where_there_is_something_to_decide():
    assert [rule for rule, (step, _) in taught("goose").items() if step.start.onward] == []
    assert {rule: list(step.start.onward) for rule, (step, _) in taught("pig").items() if step.start.onward} == {
        "hold": ["no"]
    }


def test_an_example_is_told_under_the_name_of_whoever_made_the_move():
    for step, data in taught("goose").values():
        [moment] = data["moments"]
        assert not step.example or moment["say"].startswith(f"For example: {moment['frame']['turn']['label']} is on")


def test_nobody_is_asked_to_lose(biscuits):
    step, _ = taught(biscuits)["last"]
    assert (step.start.onward, step.done, bool(step.start.play.ending)) == ({}, "", True)


@pytest.mark.slow(but="goose")
@pytest.mark.parametrize("game", ["goose", "pig", "orchard", "four-in-a-row", "beanstalk", "magic-kingdom"])
def test_a_quiz_covers_different_rules_and_explains_every_answer(game):
    quizzes = [lesson for lesson in course_of(game)[1].lessons if lesson.id.startswith("quiz-")]
    assert sum(len(quiz.steps) for quiz in quizzes) >= 2
    for quiz in quizzes:
        assert len({step.rules[0] for step in quiz.steps}) == len(quiz.steps)
        for step, data in zip(quiz.steps, LessonData(course_of(game)[0], quiz).steps, strict=True):
            responses = step.question.responses
            assert [each.right for each in responses].count(True) == 1 < len({it.label for it in responses})
            assert all(each.why and each.why[0].text for each in responses)
            assert data["show"], step.say


def test_where_a_throw_leads_is_where_the_game_then_has_the_piece():
    asked = [step for step in questions("goose") if "when that move is over" in step.say]
    assert len(asked) >= 2
    for step in asked:
        play = step.start.play
        square = play.copy().answer(step.example.name).table.players[play.turn].square
        assert [each.label for each in step.question.responses if each.right] == [str(square)]


def test_numbers_that_are_allowed_and_what_they_come_to_are_as_the_rules_have_them(biscuits):
    by_rule = {step.rules[0]: step for step in questions(biscuits)}
    plate = by_rule["enough"].start.play.table.plate
    is_allowed = "is allowed" in by_rule["enough"].say
    assert all(it.right == ((int(it.label) <= plate) == is_allowed) for it in by_rule["enough"].question.responses)
    step = by_rule["take"]
    total = step.start.play.table.current.biscuits + int(step.example.name)
    assert [each.label for each in step.question.responses if each.right] == [str(total)]


def test_a_cost_is_asked_but_not_a_winner_who_depends_on_hidden_cash():
    asked = {step.rules[0]: step for step in questions(sketch("auction"))}
    assert any(tap.after.ending for tap in course_of(sketch("auction"))[1].taps)
    assert "end" not in asked
    sold, payer = asked["sold"], int(asked["sold"].seat[-1]) - 1
    paid = sold.start.play.table.players[payer].cash - sold.end.play.table.players[payer].cash
    assert "cost" in sold.say
    assert [each.label for each in sold.question.responses if each.right] == [str(paid)]
