"""Every shipped game's course, written or generated, teaches every rule that affects play."""

import functools
import re
import shutil

import pytest
from making import DISNEY_GAMES

import rulewright
from rulewright.build.saved_results import ResultFinder
from rulewright.generators.teaching.lesson_data import minutes
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.budget import Budget
from rulewright.model.loading.folder import SHIPPED, read_contents, shipped_games
from rulewright.model.teaching.course import read_course
from rulewright.model.teaching.files import fingerprint, read_written_course


@functools.cache
def course_of(game):
    model = rulewright.load(game)
    return read_course(model, ResultFinder(model, Budget.quick()).examples, pytest.fail, read_looks(model).pace)


@pytest.mark.slow(but="beanstalk")
@pytest.mark.parametrize("game", shipped_games())
def test_no_rule_is_left_out(game):
    assert (course_of(game).untaught, course_of(game).generated) == ([], not (SHIPPED / game / "lessons").is_dir())


@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_a_broken_lesson_would_fail_the_build(game):
    contents = read_contents(game)
    assert read_written_course(contents).components == fingerprint(contents)


def words_of(course):
    steps = [step for lesson in course.lessons for step in lesson.steps]
    responses = [each for step in steps if step.question for each in step.question.responses]
    return [text for step in steps for text in (step.say, step.done)] + [each.why[0].text for each in responses]


def test_beanstalk_is_in_short_sentences():
    sentences = [each for text in words_of(course_of("beanstalk")) for each in re.split("[.!?]", text)]
    assert max(len(each.split()) for each in sentences) <= 18


@pytest.mark.slow(but="beanstalk")
@pytest.mark.parametrize("game", ["beanstalk", "magic-kingdom"])
def test_the_core_takes_ten_minutes_and_every_text_fits_a_short_bar(game):
    assert sum(map(minutes, course_of(game).parts[0].lessons)) <= 10
    assert [text for text in words_of(course_of(game)) if len(text.split()) > 30] == []


def test_animated_has_a_ten_minute_path_and_a_lesson_for_each_film():
    first, *_ = parts = course_of("animated").parts
    assert sum(map(minutes, first.lessons)) <= 10
    assert len(next(part for part in parts if "film" in part.title).lessons) >= 5


@pytest.mark.slow
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_with_no_lessons_and_no_view_each_rule_is_shown_at_work(game, tmp_path):
    bare = shutil.copytree(SHIPPED / game, tmp_path / game, ignore=shutil.ignore_patterns("lessons", "view.yaml"))
    course = course_of(bare)
    steps = [step for lesson in course.lessons for step in lesson.steps if step.rules]
    # A long rule takes several steps, and the last of them shows it.
    steps = list({step.rules[0]: step for step in steps}.values())
    assert sorted(step.rules[0] for step in steps) == sorted(read_contents(game).rulebook.rules)

    def shown(rule, moment):
        prompts = [
            moment.play.prompt,
            *(getattr(event, "prompt", None) for event in moment.play.events[moment.since :]),
        ]
        refused = [by for prompt in prompts if prompt for by in prompt.refusals.values()]
        return any(getattr(event, "rule", "") == rule for event in moment.play.events) or (rule,) in refused

    running = [step for step in steps if step.start.play.model.rules[step.rules[0]].runs]
    assert [step.rules for step in running if not shown(step.rules[0], step.start.own_line()[-1])] == []
