"""Lessons, on Beanstalk: what is accepted, what fails the build, and the terminal."""

import json
import re
import shutil

import pytest
from making import edit, line_of

import rulewright
from rulewright import Mistake
from rulewright.generators.teaching.lesson_data import LessonData
from rulewright.generators.view.view_file import read_looks
from rulewright.model.teaching.course import read_course
from rulewright.model.teaching.solving import ways

MOVING = "[move-up-to, climb, drawbridges, square-first, take-food, turn-steps, next-player, stay-put]"
LESSON = f"""\
title: Try it
start:
  phase: [move, 3, false]
steps:
  - say: Get some Food.
    rules: {MOVING}
    show: [seat-1.mat]
    chance: {{flip: [cheese]}}
    goal: {{applied: [take-food]}}
    hint: Go to a square.
"""


@pytest.fixture
def lesson(beanstalk):
    shutil.rmtree(beanstalk / "lessons")
    (beanstalk / "lessons").mkdir()
    path = beanstalk / "lessons/01-try.yaml"
    path.write_text(LESSON)
    return path


def course_of(folder, warnings=None, **settings):
    model = rulewright.load(folder, **settings)
    course = read_course(model, dict, [].append if warnings is None else warnings.append, read_looks(model).pace)
    for each in course.lessons:
        LessonData(read_looks(model), each)
    return course


def steps_of(lesson):
    return course_of(lesson.parent.parent).lessons[0].steps


def test_every_move_that_meets_the_goal_is_accepted_and_no_other(lesson):
    [step] = steps_of(lesson)
    assert sorted(step.start.onward) == ["square-1", "square-2"]
    assert [list(way[-1][1].play.table.players[0].mat) for way in ways(step.start)] == [["cheese"]] * 2


def test_the_next_step_goes_on_from_the_solution(lesson):
    lesson.write_text(LESSON + "    solution: [square-2]\n  - say: There.\n")
    assert steps_of(lesson)[1].start.play.table.players[0].at == "square-2"
    data = LessonData(read_looks(rulewright.load(lesson.parent.parent)), course_of(lesson.parent.parent).lessons[0])
    first, *later = data.steps[0]["moments"]
    assert [answer for answer, _ in first["next"]] == ["square-2", "square-1"]
    assert [each["otherWay"] for each in later] == [False, True]


def test_what_is_set_out_comes_from_its_pile_and_goes_back_there(lesson):
    lesson.write_text(
        "title: T\nsteps:\n  - {say: A, table: {seat-2.mat: [pie, key], spots.house-1-1: bread}}\n"
        "  - {say: B, table: {seat-2.mat: []}}"
    )
    tables = [step.start.play.table for step in steps_of(lesson)]
    counts = [(it.piles["round"].count("pie"), len(it.keys), it.piles["square"].count("bread")) for it in tables]
    assert counts == [(3, 3, 3), (4, 4, 3)]


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(
    ("old", "new", "at", "said"),
    [
        ("[take-food]}", "[take-key]}", "goal:", "cannot be finished within 3 decisions"),
        ("climb, ", "", "goal:", "have not been taught yet: climb."),
        ("climb, ", "clim, ", "rules:", "Did you mean 'climb'?"),
        ("[take-food]}", "[take-fod]}", "goal:", "Did you mean 'take-food'?"),
        ("{applied: [take-food]}", "{}", "goal:", "asks for nothing"),
        ("{applied: [take-food]}", "{table: {seat-1.att: leaf}}", "goal:", "Did you mean 'seat-1.at'?"),
        ("    goal: {applied: [take-food]}\n", "", "say:", "has a `hint` but no goal"),
        ("[cheese]", "[pizza]", "chance:", "'flip' never gives 'pizza' here"),
        ("[seat-1.mat]", "[seat-1.mt]", "show:", "Did you mean 'seat-1.mat'?"),
        ("    hint:", "    solution: [leaf]\n    hint:", "solution:", "no way to the goal 'leaf'"),
        ("    hint:", "    play: [turkey]\n    hint:", "play:", "'turkey' is forbidden by rule"),
        ("    hint:", "    decisions: 4\n    hint:", "decisions:", "no number of decisions '4'"),
        ("    hint:", "    table: {seat-1.mat: [harp]}\n    hint:", "table:", "'there-is-one-harp' fails"),
        ("    hint:", "    table: {box: harp}\n    hint:", "table:", "Give a list"),
        ("    hint:", "    table: {giant: {a: b}}\n    hint:", "table:", "Give one value"),
        ("    hint:", "    table: {gaint: leaf}\n    hint:", "table:", "Did you mean 'giant'?"),
        ("    hint:", "    hnt: x\n    hint:", "hnt:", "Did you mean 'hint'?"),
        ("[move, 3, false]", "[move, 3]", "phase:", "Write phase: [move, steps, sneak]."),
        ("[move, 3, false]", "mvoe", "phase:", "Did you mean 'move'?"),
        ("start:", "players: 9\nstart:", "players:", "not 9"),
        ("start:", "format: 2\nstart:", "format:", "reads up to 1"),
    ],
)
def test_a_faulty_lesson_is_named_with_its_line(lesson, old, new, at, said):
    edit(lesson, old, new)
    with pytest.raises(Mistake, match=re.escape(said)) as raised:
        steps_of(lesson)
    assert raised.value.place == (lesson, line_of(lesson, at))


@pytest.mark.slow(in_ci=True)
def test_a_lesson_moved_before_the_one_that_it_needs_fails_the_build(run, beanstalk, tmp_path):
    edit(beanstalk / "lessons/course.yaml", "first-turn, plates, walking", "walking, first-turn, plates")
    ran = run("build", beanstalk)
    assert (ran.status, (tmp_path / "build/site").exists()) == (2, False)
    assert re.search(r"walking\.yaml:\d+: This step relies on rules that have not been taught yet", ran.err)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("plates, ", "", "'plates' is in no part"), ("plates", "story", "listed twice"), ("plates", "plate", "'plates'?")],
)
def test_a_course_lists_each_lesson_once(beanstalk, old, new, said):
    edit(beanstalk / "lessons/course.yaml", old, new)
    with pytest.raises(Mistake, match=re.escape(said)):
        course_of(beanstalk)


def test_the_owner_of_a_box_is_only_warned_and_gets_a_generated_course(beanstalk):
    edit(beanstalk / "components.yaml", "giant-green: {colour", "giant-lime: {colour")
    warnings = []
    assert course_of(beanstalk, warnings).generated
    [fingerprint] = re.findall(r"components: (\w+)", str(*warnings))
    path = beanstalk / "lessons/course.yaml"
    path.write_text(re.sub(r"components: \w+", f"components: {fingerprint}", path.read_text()))
    with pytest.raises(Mistake, match="never gives 'giant-green'"):
        course_of(beanstalk)


def test_a_build_of_another_scope_gets_a_generated_course(beanstalk):
    warnings = []
    assert course_of(beanstalk, warnings, scope="toy").generated
    assert "not written for these settings" in str(*warnings)


def test_the_terminal_explains_hints_undoes_and_reports_what_is_never_taught(run, lesson):
    ran = run("teach", lesson.parent.parent, "--lesson", "try", typed="key-space\nleaf\nhint\nundo\nsquare-2\n")
    said = [
        "4 spaces away, and you can move only 3. (rule 5.1)",
        "not what we are after. Go to a square.",
        "Try square",
    ]
    assert re.search(
        ".*".join(map(re.escape, [*said, "Cheese", "Well done!", "never teaches: one-team"])), ran.out, re.S
    )


def test_the_terminal_says_where_to_go_on(run):
    ran = run("teach", "beanstalk", "--format", "json", typed="\n" * 7)
    assert json.loads(ran.out)["finished"] == ["story"]
    assert run("teach", "beanstalk", typed="\n" * 7).out.endswith("--lesson set-up\n")


def test_a_lone_rulebook_is_read_through(run, tmp_path):
    (tmp_path / "draft.md").write_text("# Draft\n\nRoll & *move*.\n\nThen rest.\n")
    assert "0.1 Roll & move.\n0.2 Then rest." in run("teach", "draft.md", "--auto").out


def test_a_course_that_names_the_wrong_components_is_told_the_right_ones(run, beanstalk):
    edit(beanstalk / "lessons/course.yaml", "components: c180c6d0d", "components: unknown")
    ran = run("teach", beanstalk, "--auto")
    assert (ran.status, "Write `components: c180c6d0d`" in ran.err) == (0, True)
