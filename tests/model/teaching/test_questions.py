"""A question in a written lesson: what the build checks by playing it, and how the terminal asks it."""

import re
import shutil

import pytest
from making import edit, line_of

import rulewright
from rulewright import Mistake
from rulewright.generators.view.view_file import read_looks
from rulewright.model.loading.folder import SHIPPED
from rulewright.model.teaching.course import read_course

LESSON = """\
title: Ask
steps:
  - say: Red rolls a 5. Where is the pig?
    rules: [roll, add, hold]
    then: [die-5]
    answers:  # of the first
      - {say: 4, why: Count again., check: {table: {pig: 4}}}
      - {say: 5, right: true, why: It runs as far as the roll., check: {table: {pig: 5}}}
  - say: May Red stop now?
    answers:
      - {say: Of course, right: true, why: One roll is enough., check: {allowed: "no"}}
      - {say: Never, why: Red may hold.}
"""


@pytest.fixture
def lesson(tmp_path):
    pig = shutil.copytree(SHIPPED / "pig", tmp_path / "pig", ignore=shutil.ignore_patterns("tests"))
    (pig / "lessons").mkdir()
    (pig / "lessons/ask.yaml").write_text(LESSON)
    return pig / "lessons/ask.yaml"


def steps_of(lesson):
    model = rulewright.load(lesson.parent.parent)
    return read_course(model, dict, pytest.fail, read_looks(model).pace).lessons[0].steps


def test_the_next_step_goes_on_from_what_was_played_after_the_answer(lesson):
    first, second = steps_of(lesson)
    assert (first.start.play.table.pig, second.start.play.table.pig) == (None, "5")


@pytest.mark.parametrize(
    ("old", "new", "at", "said"),
    [
        ("[die-5]", "[die-6]", "say: 5", "'5' is given as right, but in play 'pig' is '6', not 5"),
        ("[die-5]", "[die-4]", "say: 4", "'4' is given as wrong, but in play its check holds"),
        ("[die-5]", "[die-7]", "then:", "'die-7' is no answer"),
        ("roll, add,", "roll,", "then:", "not been taught yet: add"),
        ("{pig: 4}", "{pgi: 4}", "say: 4", "Did you mean 'pig'?"),
        ('allowed: "no"', "allowed: nope", "Of course", "'nope' is no candidate of 'again'"),
        ("say: 4,", "say: 4, right: true,", "of the first", "has 2 right answers"),
        ("say: 4,", "say: 5,", "of the first", "all different"),
        ("    then:", "    goal: {applied: [roll]}\n    then:", "Red rolls", "both a goal and a question's keys"),
    ],
)
def test_a_faulty_question_is_named_with_its_line(lesson, old, new, at, said):
    edit(lesson, old, new)
    with pytest.raises(Mistake, match=re.escape(said)) as raised:
        steps_of(lesson)
    assert raised.value.place == (lesson, line_of(lesson, at))


def test_the_terminal_explains_a_wrong_answer_asks_again_and_counts_first_tries(run, lesson):
    ran = run("teach", lesson.parent.parent, "--lesson", "ask", typed="z\na\nof course\nb\n")
    said = ["Type a letter", "Count again.", "The answer is: 5", "Right!", "Once more", "Right!", "You got 1 of 2"]
    assert re.search(".*".join(map(re.escape, said)), ran.out, re.S)
