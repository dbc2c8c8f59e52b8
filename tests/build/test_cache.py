"""A build that reuses earlier work gives exactly the site that a build from nothing gives."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from making import RACE, RULES, edit, write_game

from rulewright.build import saved_results
from rulewright.build import site as building
from rulewright.build import store as storing
from rulewright.build.catching_up import CatchingUp
from rulewright.build.site import SiteRequest, gather
from rulewright.build.store import Store
from rulewright.common.errors import Mistake
from rulewright.common.files import write_atomically
from rulewright.generators.teaching import drawn_course
from rulewright.model.analysis.budget import Budget
from rulewright.model.contents.contents import Settings

ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
LESSON = """\
title: Adding
players: 1
start: {table: {seat-1.score: 1}}
steps:
  - {say: Add to your score., rules: [first, second], goal: {applied: [first]}}
"""
PARTS = "parts:\n  - {title: One, lessons: [again]}\n  - {title: Two, lessons: [adding]}\n"
COMPONENTS = "components:\n  most: {value: 3, printed: The box.}\n"
MORE = """
from pathlib import Path
MOST = game.component("most", int)
STEPS = [int(each) for each in (Path(__file__).parent / "lessons/steps.txt").read_text().split()]
"""
# Each is a file, some of its text, and what replaces that. With no text, the file is written or removed.
EDITS = {
    "a lesson": ("lessons/adding.yaml", "Add to", "Now add to"),
    "a new lesson": ("lessons/again.yaml", None, LESSON),
    "a lesson's title, which the one before names": ("lessons/again.yaml", "Adding", "Again"),
    "a lesson's position": ("lessons/again.yaml", "score: 1", "score: 0"),
    "the order of the lessons": ("lessons/course.yaml", None, PARTS),
    "a rule that a lesson quotes": ("rules.md", "The second rule.", "Never pass three."),
    "a rule's title": ("rules.md", "**First.**", "**Scoring.**"),
    "a new rule": ("rules.md", "- **Third", "- **Manners.** Be kind. {#manners .advice}\n- **Third"),
    "the prose": ("rules.md", "## Play", "A short race.\n\n## Play"),
    "a question": ("questions.yaml", "That way.", "The other way."),
    "the view": ("view.yaml", None, "seats: [{label: Robin}]\nevents: {first: Somebody scores.}\n"),
    "an icon": ("icons/disc.svg", None, ICON),
    "a picture": ("cover.svg", 'r="4"', 'r="3"'),
    "a component": ("components.yaml", "value: 3", "value: 2"),
    "a file that the code reads": ("lessons/steps.txt", "1 2", "2 1"),
    "the code": ("game.py", '"add"', '"gain"'),
    "a new policy": ("policy.py", None, "def decide(table, me, choice):\n    return choice.options[-1]\n"),
    "no parts": ("lessons/course.yaml", None, None),
    "a lesson fewer": ("lessons/again.yaml", None, None),
    "no lessons": ("lessons/adding.yaml", None, None),
    "a rule that a generated lesson quotes": ("rules.md", "Never pass three.", "Stop at three."),
}
SLOW_STEPS = {
    "searches": (saved_results, "find_witnesses"),
    "lesson": (drawn_course, "_lesson"),
    "quiz": (drawn_course, "_quiz"),
    "any": (building, "_game_pages"),
}


@pytest.fixture
def game(tmp_path):
    start = RACE.replace("[1, 2]", "STEPS").replace("else 3", "else MOST")
    rules = RULES + "- **Third.** Smile. {#third .advice}\n- **Unused.** Never cited. {#unused}\n\n![Box](cover.svg)\n"
    folder = write_game(tmp_path / "tiny", start, MORE, rules_md=rules, components_yaml=COMPONENTS, cover_svg=ICON)
    edit(folder / "game.py", "players=[1, 2, 3]", "players=1")
    for name, text in {"lessons/adding.yaml": LESSON, "lessons/steps.txt": "1 2 3"}.items():
        write(folder / name, text)
    return folder


@pytest.fixture
def asked(game, tmp_path, monkeypatch):
    # Learning the game for its opponent would take most of each build.
    monkeypatch.setattr(building, "learned_for_free_play", lambda _: None)
    return SiteRequest([str(game)], budget=Budget(games=2), store=Store(tmp_path / "builds"))


@pytest.fixture
def ran(monkeypatch):
    """Which of the slow steps have been run. A lesson goes by its id."""
    names = set()
    for name, (module, function) in SLOW_STEPS.items():

        def noted(*arguments, name=name, usual=getattr(module, function)):  # noqa: B008
            names.add(arguments[1] if name == "lesson" else name)
            return usual(*arguments)

        noted.__qualname__ = function
        monkeypatch.setattr(module, function, noted)
    return names


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")


def built(request):
    site = gather(request)
    return site.files, site.nav, list(map(str, site.warnings)), site.remarks


def afresh(request):
    return built(replace(request, store=None))


@pytest.mark.slow(in_ci=True)
def test_each_kind_of_edit_gives_the_site_that_a_new_build_would(game, asked):
    last = built(asked)
    for kind, (name, old, new) in EDITS.items():
        if old:
            edit(game / name, old, new)
        else:
            write(game / name, new) if new else (game / name).unlink()
        before, last = last, built(asked)
        assert last != before, kind
        assert last == afresh(asked), kind


def test_with_nothing_changed_no_step_runs_and_the_warnings_are_repeated(game, asked, ran):
    first = built(asked)
    ran.clear()
    write(game / ".rules.md.swp", "An editor's own.")
    write(game / "public/.rulewright-site.json", "{}")
    assert built(asked) == first
    assert not ran
    assert any("never cites the rule 'unused'" in each for each in first[2])


def test_only_the_steps_that_read_the_edit_run_again(game, asked, ran):
    write(game / "lessons/again.yaml", "title: Again\nsteps:\n  - {say: That is all., rules: [third]}\n")
    built(asked)
    for name, old, new, expected in (
        ("rules.md", "Smile.", "Grin.", set()),
        ("rules.md", "The first rule.", "Score.", {"adding", "quiz"}),
        ("lessons/again.yaml", "That is", "This is", {"again"}),
        ("lessons/adding.yaml", "Add to", "Raise", {"adding"}),
        ("lessons/adding.yaml", "score: 1", "score: 0", {"adding", "quiz"}),
        ("lessons/adding.yaml", "second]", "second, unused]", {"adding", "quiz"}),
    ):
        ran.clear()
        edit(game / name, old, new)
        last = built(asked)
        assert ran - {"any"} == expected, new
    assert last == afresh(asked)


def test_a_lesson_that_was_not_edited_fails_once_no_earlier_one_teaches_what_it_needs(game, asked):
    write(game / "lessons/0-rules.yaml", "title: Rules\nsteps:\n  - {say: Here they are., rules: [first, second]}\n")
    edit(game / "lessons/adding.yaml", "rules: [first, second], ", "")
    # A generated quiz would play the lesson again, and so find the fault anyway.
    write(game / "lessons/quiz-1.yaml", "title: Quiz\nsteps:\n  - {say: There are no questions.}\n")
    built(asked)
    edit(game / "lessons/0-rules.yaml", "first, second", "second")
    with pytest.raises(Mistake, match="not been taught yet: first"):
        gather(asked)


def test_other_settings_and_another_toolkit_get_their_own_pages(asked, ran):
    built(asked)
    other = replace(asked, settings=Settings(readings={"doubt": "that"}))
    assert built(other) == afresh(other) != built(asked)
    for part, expected in (("drawing", {"any", "adding", "quiz"}), ("playing", {"any", "adding", "quiz", "searches"})):
        ran.clear()
        asked.store.toolkit = asked.store.toolkit._replace(**{"drawing": f"for {part}", part: "edited"})
        built(asked)
        assert ran == expected


def test_an_edit_to_the_toolkit_changes_its_digest_and_ends_a_running_process_s_use_of_the_cache(tmp_path, monkeypatch):
    monkeypatch.delenv("RULEWRIGHT_NO_CACHE")
    assert Store.usual()
    monkeypatch.setattr(storing, "TOOLKIT", tmp_path)
    monkeypatch.setattr(storing, "_PACKAGE", tmp_path)
    assert Store.usual() is None
    for name, plays in {
        "model/a.py": True,
        "build/a.py": True,
        "generators/a.py": False,
        "site/templates/a.jinja": False,
    }.items():
        before = storing.toolkit_on_disk()
        (tmp_path / name).parent.mkdir(parents=True)
        write(tmp_path / name, "new")
        after = storing.toolkit_on_disk()
        assert (after.playing != before.playing, after.drawing != before.drawing) == (plays, True)


def test_a_build_during_which_the_game_is_edited_keeps_nothing(game, asked, monkeypatch):
    usual = building.read_looks
    with monkeypatch.context() as patch:
        patch.setattr(
            building, "read_looks", lambda model: edit(game / EDITS["a lesson"][0], "Add", "Xadd") and usual(model)
        )
        built(asked)
    edit(game / EDITS["a lesson"][0], "Xadd", "Add")
    assert built(asked) == afresh(asked)


def test_a_broken_lesson_fails_every_time_and_the_searches_are_kept(game, asked, ran):
    edit(game / "lessons/adding.yaml", "applied: [first]", "applied: [frist]")
    for expected in ({"any", "adding", "searches"}, {"any", "adding"}):
        ran.clear()
        with pytest.raises(Mistake, match="frist"):
            gather(asked)
        assert ran == expected


def test_damaged_entries_and_a_cache_that_cannot_be_written_change_nothing(asked):
    first = built(asked)
    files = sorted(asked.store.folder.iterdir())
    for file, other in zip(files[::2], files[1::2], strict=False):
        file.write_bytes(other.read_bytes())
        other.write_bytes(other.read_bytes()[:-9])
    assert built(asked) == first
    shutil.rmtree(asked.store.folder)
    asked.store.folder.write_text("A file is in the way.")
    assert built(asked) == first


@pytest.mark.slow
def test_builds_that_share_the_cache_at_once_give_the_site_of_one_that_has_none(game, tmp_path):
    def start(name, **more):
        # With no PATH, nothing is fetched.
        env = os.environ | {"PATH": "", "RULEWRIGHT_CACHE": str(tmp_path / "cache"), "RULEWRIGHT_NO_CACHE": ""} | more
        command = [sys.executable, "-m", "rulewright", "build", game, "-o", tmp_path / name, "--jobs", "1"]
        return subprocess.Popen(command, env=env)

    def site(name):
        files = (each for each in (tmp_path / name).rglob("*") if each.is_file())
        return {each.relative_to(tmp_path / name): each.read_bytes() for each in files}

    together = [start("first"), start("second"), start("alone", RULEWRIGHT_NO_CACHE="1")]
    assert [each.wait() for each in together] == [0, 0, 0]
    assert start("later").wait() == 0
    assert site("first") == site("second") == site("later") == site("alone")
    assert {each.name.startswith(".") for each in (tmp_path / "cache/builds").iterdir()} == {False}


def test_a_writer_in_another_container_can_have_the_same_process_id(tmp_path, monkeypatch):
    usual = Path.replace

    def overtaken(draft, path):
        monkeypatch.setattr(Path, "replace", usual)
        write_atomically(path, "second")
        return usual(draft, path)

    monkeypatch.setattr(Path, "replace", overtaken)
    write_atomically(tmp_path / "package", "first")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["first"]


def test_the_entries_that_were_used_longest_ago_are_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(storing, "MOST_BYTES", 3_500)
    store = Store(tmp_path)
    for age, key in enumerate("abc"):
        store.put({key: storing.pickle.dumps(os.urandom(1_000))})
        os.utime(tmp_path / key, (age, age))
    assert store.get("a")
    store.put({"d": storing.pickle.dumps(os.urandom(1_000))})
    assert sorted(each.name for each in tmp_path.iterdir()) == ["a", "c", "d"]


@pytest.mark.slow(in_ci=True)
def test_a_hurried_build_says_what_it_put_off_and_another_process_finishes_it(game, tmp_path, monkeypatch):
    monkeypatch.delenv("RULEWRIGHT_NO_CACHE")
    # So that nothing is fetched.
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(storing, "running_toolkit", storing.toolkit_on_disk)
    hurried = SiteRequest([str(game)], store=Store.usual(), hurried=True)
    for _ in range(2):
        site = gather(hurried)
        assert site.pending
        assert "still looking for questions" in site.files["tiny/audit.md"]
    later = CatchingUp(tmp_path / "signal")
    later.start(hurried)
    assert not later.stop()
    later.start(hurried)
    later._process.wait()
    assert later.stop()
    site = gather(hurried)
    assert not site.pending
    assert "still looking" not in site.files["tiny/audit.md"]
