import gzip
import json

import pytest
from browser_harness import HURRY, PHONE, button, settle, space
from playwright.sync_api import expect
from walker import lessons_of

from rulewright.model.loading.folder import shipped_games

FIRST_TURN = "beanstalk/lesson-first-turn.html"
RIGHT_ANSWER = "rulewrightData.steps[history.state.trail.at(-1)[0]].quiz.answers.findIndex((each) => each.right)"
WAY_TO = """(selector) => {
    const here = document.activeElement;
    if (here.matches(selector)) return "";
    const behind = here.compareDocumentPosition(document.querySelector(selector)) & Node.DOCUMENT_POSITION_PRECEDING;
    return behind ? "Shift+Tab" : "Tab";
}"""


@pytest.mark.slow
def test_a_course_is_finished_by_keyboard_alone(page):
    def tab_to(selector):
        """Forwards or backwards, as somebody who can see the page would."""
        for _ in range(120):
            if not (key := page.evaluate(WAY_TO, selector)):
                return
            page.keyboard.press(key)
        pytest.fail(f"Tab never reaches {selector}")

    page.add_init_script(HURRY)
    page.goto("beanstalk/lessons.html")
    count = page.locator("[data-lesson]").count()
    while "play.html" not in page.url:
        wanted = ".rw-primary"
        if page.locator("[data-quiz]").count():
            wanted = f"[data-quiz]:nth-child({page.evaluate(RIGHT_ANSWER) + 1})"
        elif page.locator("[data-tool=hint]:enabled").count():
            tab_to("[data-tool=hint]")
            page.keyboard.press("Enter")
            wanted = "#rw-app [data-suggested]"
        tab_to(wanted)
        if page.locator("a:focus").count():
            with page.expect_navigation():
                page.keyboard.press("Enter")
        else:
            page.keyboard.press("Enter")
            page.wait_for_selector(".rw-table:not([data-busy])")
    page.goto("beanstalk/lessons.html")
    expect(page.locator(".rw-done")).to_have_count(count)


def to_the_move(page):
    page.goto(FIRST_TURN)
    for name in ("Spin", "Next", "Next"):
        button(page, name).click()
        settle(page)


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("width", [PHONE])
def test_an_illegal_move_is_explained_a_miss_gets_the_hint_and_either_right_move_is_taken(page, width):
    to_the_move(page)
    space(page, "key-space").click()
    expect(page.locator(".rw-telling[aria-live]")).to_contain_text("That is 4 spaces away, and you can move only 3.")
    button(page, "Next").click()
    settle(page)
    space(page, "key-space").click()
    expect(page.get_by_role("alert").get_by_role("link")).to_have_attribute("href", "rules.html#move-up-to")
    space(page, "leaf").click()
    expect(page.locator("[aria-live] .rw-hint")).to_contain_text("Count three steps")
    for square, side in (("square-1", "right"), ("square-2", "left")):
        settle(page)
        space(page, square).click()
        expect(page.locator(".rw-telling[aria-live]")).to_contain_text(f"Mickey moves 3 spaces, to {side} square Food.")
        expect(page.locator("[data-onward]").first).to_be_visible()
        button(page, "Back").click()
        expect(page.get_by_role("img", name="Mickey, on Happy Valley")).to_be_visible()


@pytest.mark.slow
def test_progress_survives_a_reload_and_another_day(page):
    to_the_move(page)
    page.reload()
    expect(page.locator(".rw-say")).to_contain_text("Can you reach the Key?")
    page.goto("beanstalk/lessons.html")
    page.locator("[data-lesson=first-turn]").click()
    expect(page.locator(".rw-say")).to_contain_text("Can you reach the Key?")
    kept = json.loads(page.evaluate("localStorage['rulewright:beanstalk:lessons']"))
    assert kept == {"format": 1, "lessons": {"first-turn": {"step": 2, "done": False}}}


@pytest.mark.slow(but="null")
@pytest.mark.parametrize("kept", ["{", "null", '{"format": 1, "lessons": {"first-turn": {"step": "x"}}}'])
def test_damaged_progress_starts_the_lesson_afresh(page, kept):
    page.goto("index.html")
    page.evaluate("kept => { localStorage['rulewright:beanstalk:lessons'] = kept }", kept)
    page.goto(FIRST_TURN)
    expect(button(page, "Spin")).to_be_visible()


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_moves_animate_unless_motion_is_reduced(page, motion, moves):
    page.emulate_media(reduced_motion=motion)
    page.goto("beanstalk/lesson-plates.html")
    spin = "() => { document.querySelector('[data-roll]').click(); return document.querySelector('.rw-table')"
    assert page.evaluate(spin + ".getAnimations({ subtree: true }).length > 0 }") == moves


@pytest.mark.slow(but="beanstalk")
@pytest.mark.parametrize("game", shipped_games())
def test_every_lesson_loads_under_400_kb_and_no_python(page, site, server, game):
    """As it is sent, compressed. A lesson loads what all of them share, and its own page and data."""

    def packed(paths):
        return sum(len(gzip.compress(path.read_bytes())) for path in paths)

    own = {name: {site / game / f"{name}.html", site / game / f"{name}-data.js"} for name in lessons_of(site, game)}
    largest = max(own, key=lambda name: packed(own[name]))
    server.requested.clear()
    page.goto(f"{game}/{largest}.html", wait_until="networkidle")
    loaded = {site / path.lstrip("/") for path in server.requested}
    print(f"{game}/{largest}: {packed(loaded):,} bytes, or {sum(path.stat().st_size for path in loaded):,} unpacked")
    assert own[largest] < loaded and packed(loaded) < 400_000
    assert [path for path in loaded if "pyodide" in path.parts or path.suffix == ".zip"] == []
