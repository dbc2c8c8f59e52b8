"""A generated question has one true answer, says what was asked, and marks what its answer hangs on."""

import re

import pytest

import rulewright
from rulewright.build.site import SiteRequest, gather
from rulewright.generators.teaching.course import whole_course
from rulewright.generators.teaching.quiz.allowed import what_is_allowed
from rulewright.generators.teaching.quiz.asking import Asking
from rulewright.generators.teaching.quiz.outcomes import what_happens
from rulewright.generators.view.view_file import read_looks
from rulewright.model.teaching.generated.sample import sample

# It rains after every move, but at an odd depth only once the next player has found shelter.
MINE = """\
from rulewright import *

game = Game(players=[2])

@game.table
class Table(State[Player]):
    depth = Number(0, 12)
    oil = Number(0, 3, start=3)
    carts = Number(0, 1)

@game.phase(start=True)
def work(table):
    lit = {"lamp": lambda job: job != "dig" or table.oil > 0, "cart": lambda job: job != "haul" or table.carts > 0}
    job = choose(table.current, "job", ["dig", "haul", "rest", "blast"], only=lit)
    if job == "dig":
        with rule("deeper"):
            table.depth, table.oil, table.carts = table.depth + 1, table.oil - 1, 1
    elif job == "haul":
        with rule("empty"):
            table.carts = 0
    elif job == "rest":
        with rule("fill"):
            table.oil = 3 if table.depth % 4 == 3 else table.oil
    else:
        with rule("boom"):
            table.depth += 1
    if table.depth == 12:
        with rule("end"):
            return win(table.current)
    table.pass_turn()
    return weather()

@game.phase()
def weather(table):
    if table.depth % 2:
        choose(table.current, "shelter", ["hut", "cave"])
    rule("rain")
    if table.depth == 2:
        rule("bats")
    if table.depth == 4:
        rule("damp")
    if table.depth == 6:
        rule("owl")
    return work()
"""
SENTENCES = {
    "deeper": "The shaft grows.",
    "empty": "The cart tips over.",
    "fill": "Everybody yawns.",
    "boom": "The hill shakes.",
    "rain": "Down comes the rain.",
    "bats": "Bats fly out.",
    "damp": "The mine is damp.",
    "owl": "An owl hoots.",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games") / "mine"
    folder.mkdir()
    (folder / "game.py").write_text(MINE)
    rules = "".join(f"- Mind the {rule}. {{#{rule}}}\n" for rule in [*SENTENCES, "lamp", "cart", "end"])
    (folder / "rules.md").write_text(f"# Mine\n\n## Play\n\n{rules}")
    events = "".join(f"  {rule}: {sentence}\n" for rule, sentence in SENTENCES.items())
    (folder / "view.yaml").write_text(f'prompts:\n  job: {{text: "{{actor}}, what now?"}}\nevents:\n{events}')
    return folder


def every_question(folder, kind, rules_of):
    looks = read_looks(rulewright.load(folder))
    taps = sample(looks.model, looks.pace, 150)
    asked = (kind(Asking(looks, tap, rule, looks.model.rules, taps)) for tap in taps for rule in rules_of(tap))
    return list(filter(None, asked))


@pytest.fixture(scope="module")
def outcomes(folder):
    return every_question(folder, what_happens, lambda tap: tap.applied[:1] * (tap.prompt.id == "job"))


@pytest.fixture(scope="module")
def choices(folder):
    return every_question(folder, what_is_allowed, lambda tap: sorted(tap.refusing))


def wrong(step):
    return {each.label for each in step.question.responses if not each.right}


def test_no_wrong_answer_comes_true_a_moment_later(outcomes):
    assert any(step.end.play.prompt.id == "shelter" for step in outcomes if step.end.play.prompt)
    for step in (step for step in outcomes if step.end.play.prompt):
        after = step.end.play
        rules = [*after.applied, *(it for name in after.prompt.options for it in after.copy().answer(name).applied)]
        assert wrong(step).isdisjoint(map(SENTENCES.get, rules)), step.say


def test_no_wrong_answer_says_how_things_stand(outcomes):
    offered = set().union(*map(wrong, outcomes))
    assert "An owl hoots." in offered
    assert "The mine is damp." not in offered


def test_a_question_quotes_what_was_asked(outcomes, choices):
    for step in (*outcomes, *choices):
        assert step.say.startswith(f"Player {step.seat[-1]} is asked: “What now?” ")


def test_an_answer_that_no_rule_can_forbid_is_not_offered(choices):
    assert {each.label for step in choices for each in step.question.responses} == {"Dig", "Haul"}


def test_what_the_guards_read_is_marked(choices):
    assert {(step.rules[0], *step.show) for step in choices} == {("lamp", "oil"), ("cart", "carts")}


def test_a_later_part_is_asked_about_its_own_positions(beanstalk):
    for written in (beanstalk / "lessons").glob("quiz-*.yaml"):
        written.unlink()
    course = beanstalk / "lessons/course.yaml"
    course.write_text(re.sub(r", quiz-\d", "", course.read_text()))
    looks = read_looks(rulewright.load(beanstalk))
    first, second, _ = (part.lessons[-1] for part in whole_course(looks, dict, pytest.fail).parts)
    assert (first.id, second.id) == ("quiz-1", "quiz-2")
    assert set(first.rules).isdisjoint(second.rules)


def test_the_address_of_a_quiz_works_though_there_is_nothing_to_ask(tmp_path):
    (folder := tmp_path / "nod").mkdir()
    code = "game = Game(players=[2])\n@game.table\nclass Table(State[Player]):\n    nods = Number(0, 1)\n"
    phase = '@game.phase(start=True)\ndef nod(table):\n    confirm(table.current, "nod")\n    rule("nod")\n'
    (folder / "game.py").write_text(f"from rulewright import *\n{code}{phase}    return tie()\n")
    (folder / "rules.md").write_text("# Nod\n\n## Play\n\n- Nod, or do not. {#nod}\n")
    assert "has no quiz" in gather(SiteRequest([str(folder)])).files["nod/lesson-quiz-1.md"]
