"""Every screen of every lesson can be read and played, on a phone and on a desktop. walker.js has the checks."""

import random
import shutil

import pytest
from browser_harness import HURRY
from making import DISNEY_GAMES, build
from playwright.sync_api import expect
from walker import SIZES, faults_of, lessons_of, viewport, walk

from rulewright.model.loading.folder import SHIPPED, shipped_games


def take(page, site, game, lessons, size):
    """From disk, so that this shows too that they need no server."""
    page.set_viewport_size(viewport(size))
    page.add_init_script(HURRY)
    faults = []
    for name in lessons:
        page.goto((site / game / f"{name}.html").as_uri())
        faults += [f"{name}, {fault}" for fault in faults_of(list(walk(page)))]
    assert faults == []
    page.goto((site / game / "lessons.html").as_uri())
    expect(page.locator(".rw-done")).to_have_count(len(set(lessons) - {"walkthrough"}))


@pytest.mark.slow(in_ci=True)
@pytest.mark.full
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", shipped_games())
def test_every_screen_of_every_lesson(page, site, game, size, full):
    """Unless under `make full`, one lesson of each game on a phone, and of each Disney game on a desktop."""
    lessons = lessons_of(site, game)
    if not full and size != SIZES[0] and game not in DISNEY_GAMES:
        pytest.skip("Only in `make full`.")
    take(page, site, game, lessons if full else [random.Random(game + size).choice(lessons)], size)


@pytest.mark.full
@pytest.mark.parametrize("game", DISNEY_GAMES)
@pytest.mark.usefixtures("only_full")
def test_with_no_lessons_and_no_view_the_course_is_finished_with_its_phases_marked(page, game, tmp_path):
    gone = shutil.ignore_patterns("lessons", "view.yaml", "tests")
    site = build(tmp_path / "site", shutil.copytree(SHIPPED / game, tmp_path / game, ignore=gone))
    page.set_viewport_size(viewport(SIZES[0]))
    page.add_init_script(HURRY)
    for name in lessons_of(site, game):
        page.goto((site / game / f"{name}.html").as_uri())
        assert list(walk(page))[-1].last
    page.goto((site / game / "lessons.html").as_uri())
    page.locator("[data-lesson]").nth(2).click()
    page.get_by_role("button", name="Where we are").click()
    expect(page.locator(".rw-here")).to_be_in_viewport()
