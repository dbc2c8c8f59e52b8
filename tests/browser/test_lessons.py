import gzip
import json
import shutil

import pytest
from browser_harness import DESKTOP, HURRY, PHONE, button, settle, space
from making import DISNEY_GAMES, build
from playwright.sync_api import expect

from rulewright.model.loading.folder import SHIPPED, shipped_games

FIRST_TURN = "beanstalk/lesson-first-turn.html"
# Takes a lesson as a learner who asks for every hint, and gives what was wrong on the way. It runs in the page,
# since there are some two thousand taps, but checks that each would land on its target.
TAKE_LESSON = """async () => {
    const faults = [];
    const find = (selector) => [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
    const tap = async (target) => {
        const hit = () => {
            const { x, y, width, height } = target.getBoundingClientRect();
            return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        };
        for (const block of ["center", "start"]) if (!hit()) target.scrollIntoView({ block });
        if (!hit()) faults.push(`covered: ${target.ariaLabel ?? target.textContent}`);
        target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        do await new Promise((resolve) => setTimeout(resolve));
        while (document.querySelector("[data-busy]"));
    };
    for (let taps = 0; taps < 500; taps++) {
        const said = document.querySelector(".rw-words").textContent;
        if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push(`wide: ${said}`);
        const asking = find(".rw-table :is([data-roll], [data-answer])");
        if (asking && document.querySelector(".rw-where") && !find(".rw-here")) faults.push(`no phase: ${said}`);
        if (find("[data-onward]")) return faults;
        const plain = find(".rw-panel :is(.rw-primary, [data-quiz])");
        if (!plain) await tap([...document.querySelectorAll(".rw-bar button")].at(-1));
        for (const list of document.querySelectorAll(".rw-list details")) list.open = !find(".rw-suggested");
        await tap(plain ?? find(".rw-panel .rw-suggested") ?? find(".rw-suggested"));
    }
    return [...faults, "never finished"];
}"""
WAY_TO = """(selector) => {
    const here = document.activeElement;
    if (here.matches(selector)) return "";
    const behind = here.compareDocumentPosition(document.querySelector(selector)) & Node.DOCUMENT_POSITION_PRECEDING;
    return behind ? "Shift+Tab" : "Tab";
}"""


def take_course(page, course, every=1):
    page.add_init_script(HURRY)
    page.goto(course)
    lessons = page.locator("[data-lesson]").evaluate_all("all => all.map(each => each.href)")[::every]
    assert lessons
    for address in [*lessons, lessons[0].rpartition("/")[0] + "/walkthrough.html"]:
        page.goto(address)
        assert page.evaluate(TAKE_LESSON) == [], address
    page.goto(course)
    expect(page.locator(".rw-done")).to_have_count(len(lessons))


@pytest.mark.slow(but="orchard-1280")
@pytest.mark.full
@pytest.mark.parametrize("width", [PHONE, DESKTOP])
@pytest.mark.parametrize("game", shipped_games())
def test_every_lesson_is_finished(page, width, game, full):
    """Of the two longest courses, every third lesson unless under `make full`."""
    if not full and width != (PHONE if game in DISNEY_GAMES else DESKTOP if game == "orchard" else None):
        pytest.skip("Only in `make full`.")
    take_course(page, f"{game}/lessons.html", every=3 if game in ("magic-kingdom", "animated") and not full else 1)


@pytest.mark.full
@pytest.mark.parametrize("width", [PHONE])
@pytest.mark.parametrize("game", DISNEY_GAMES)
@pytest.mark.usefixtures("only_full")
def test_with_no_lessons_and_no_view_the_course_is_finished_from_disk_with_its_phases_marked(
    page, width, game, tmp_path
):
    gone = shutil.ignore_patterns("lessons", "view.yaml", "tests")
    site = build(tmp_path / "site", shutil.copytree(SHIPPED / game, tmp_path / game, ignore=gone))
    take_course(page, (site / game / "lessons.html").as_uri())
    page.locator("[data-lesson]").nth(2).click()
    expect(page.locator(".rw-here")).to_be_visible()


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(
    ("plant", "fault"),
    [
        ("document.querySelector('.rw-table').style.width = '900px'", "wide"),
        ("document.body.insertAdjacentHTML('beforeend', '<p style=\"position:fixed;inset:0;z-index:9\">')", "covered"),
    ],
)
@pytest.mark.parametrize("width", [PHONE])
def test_taking_a_lesson_notices_a_planted_fault(page, width, plant, fault):
    page.goto("beanstalk/lesson-sneak.html")
    page.evaluate(plant)
    assert any(each.startswith(fault) for each in page.evaluate(TAKE_LESSON))


@pytest.mark.slow
@pytest.mark.full
def test_a_course_is_finished_by_keyboard_alone(page, full):
    def tab_to(selector):
        """Forwards or backwards, as somebody who can see the page would."""
        for _ in range(120):
            if not (key := page.evaluate(WAY_TO, selector)):
                return
            page.keyboard.press(key)
        pytest.fail(f"Tab never reaches {selector}")

    page.add_init_script(HURRY)
    page.goto("beanstalk/lessons.html")
    count, last = (page.locator("[data-lesson]").count(), "play.html") if full else (3, "lesson-plates.html")
    while last not in page.url:
        if not page.locator(".rw-primary, [data-quiz]").count():
            tab_to(".rw-bar button:last-child")
            page.keyboard.press("Enter")
        tab_to(".rw-primary, [data-quiz], .rw-suggested")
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


def test_the_quiz_marks_answers(page):
    page.goto("beanstalk/lesson-quiz-1.html")
    truths = page.evaluate("rulewrightData.steps.map(step => step.quiz.allowed)")
    for number, allowed in enumerate(truths):
        settle(page)
        button(page, "Yes").click()
        expect(page.locator(".rw-say")).to_contain_text("Right!" if allowed else "Not quite.")
        expect(page.locator(".rw-line .rw-cite")).to_have_count(0 if allowed else 1)
        if number < len(truths) - 1:
            button(page, "Next").click()
    expect(page.locator(".rw-say")).to_contain_text(f"You got {sum(truths)} of {len(truths)}.")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_moves_animate_unless_motion_is_reduced(page, motion, moves):
    page.emulate_media(reduced_motion=motion)
    page.goto("beanstalk/lesson-plates.html")
    spin = "() => { document.querySelector('[data-roll]').click(); return document.querySelector('.rw-table')"
    assert page.evaluate(spin + ".getAnimations({ subtree: true }).length > 0 }") == moves


@pytest.mark.slow(but="beanstalk")
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_the_largest_lesson_loads_under_400_kb_and_no_python(page, site, server, game):
    def packed(path):
        return len(gzip.compress(path.read_bytes()))

    scripts = [*(site / game).glob("lesson-*-data.js"), site / game / "walkthrough-data.js"]
    server.requested.clear()
    page.goto(f"{game}/{max(scripts, key=packed).name.replace('-data.js', '.html')}", wait_until="networkidle")
    loaded = [site / path.lstrip("/") for path in set(server.requested)]
    print(f"{game}: {sum(map(packed, loaded)):,} bytes")
    assert 0 < sum(map(packed, loaded)) < 400_000
    assert [path for path in loaded if "pyodide" in path.parts or path.suffix == ".zip"] == []
