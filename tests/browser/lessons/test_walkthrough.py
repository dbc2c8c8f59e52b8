import re

import pytest
from browser_harness import DESKTOP, PHONE, button, in_sight, settle, sideways_scroll, space
from playwright.sync_api import expect

WALKTHROUGH = "beanstalk/walkthrough.html"
BEFORE_GIANT = "triangle-2"
FINISH = "#rw-app a[href='play.html']"


def skip_intro(page):
    while button(page, "Next").count():
        assert sideways_scroll(page) == 0
        button(page, "Next").click()
        settle(page)


def spin_until_the_move(page):
    while page.locator("[data-roll]").count():
        settle(page)
        page.locator("[data-roll]").click()
    settle(page)


def finish(page):
    while not page.locator(FINISH).count():
        settle(page)
        page.locator(".rw-table :is([data-roll], [data-answer]):visible").first.click()
    expect(page.locator(".rw-actions a[href='lessons.html']")).to_be_visible()


@pytest.mark.slow(but="1280")
@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_a_stop_before_the_giant_is_refused_and_the_turn_can_be_finished(page, width):
    page.goto(WALKTHROUGH)
    skip_intro(page)
    spin_until_the_move(page)
    expect(page.get_by_role("img", name=re.compile("Giant, facing .*triangle"))).to_be_visible()

    space(page, BEFORE_GIANT).click()
    citation = page.locator(".rw-refusal a[href='rules.html#not-before-giant']")
    expect(citation).to_have_accessible_name(re.compile(r"Rule \d+\.\d+: \w"))
    together = [
        page.locator(".rw-words"),
        page.locator(".rw-refusal"),
        *page.locator("[data-space][data-answer]").all(),
    ]
    assert [each for each in together if not in_sight(each)] == []
    assert sideways_scroll(page) == 0

    citation.click()
    page.locator("dialog [data-rule=not-before-giant] a").click()
    page.wait_for_url("**/rules.html#not-before-giant")
    expect(page.locator(":target")).to_have_id("not-before-giant")
    expect(page.locator(":target")).to_be_in_viewport()

    page.go_back()
    expect(space(page, BEFORE_GIANT)).to_have_attribute("data-refused", BEFORE_GIANT)
    finish(page)
    assert sideways_scroll(page) == 0


@pytest.mark.slow(in_ci=True)
def test_it_works_from_disk(page, site):
    page.goto((site / WALKTHROUGH).as_uri())
    skip_intro(page)
    finish(page)


@pytest.mark.slow
def test_it_works_by_keyboard_alone(page):
    def tab_to(selector):
        for _ in range(80):
            if page.locator(f"{selector}:focus").count():
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    def press_until(selector):
        while not page.locator(selector).count():
            expect(page.locator(".rw-table :focus")).to_have_count(1)
            settle(page)
            page.keyboard.press("Enter")
        settle(page)

    page.goto(WALKTHROUGH)
    tab_to(".rw-primary")
    press_until(".rw-space[data-answer]")
    tab_to("[data-tool=list]")
    page.keyboard.press("Enter")
    tab_to(f"dialog [data-refused='{BEFORE_GIANT}']")
    page.keyboard.press("Space")
    expect(page.get_by_role("alert")).to_contain_text("Giant")
    tab_to(".rw-space[data-answer]")
    press_until(FINISH)
    expect(page.locator(FINISH)).to_be_focused()


def test_a_double_tap_answers_once_and_back_undoes_it(page):
    page.goto(WALKTHROUGH)
    skip_intro(page)
    before = page.locator(".rw-telling").inner_text()
    settle(page)
    # Two taps in one task, so that a slow machine cannot turn them into two single taps.
    page.evaluate("for (const _ of [1, 2]) document.querySelector('[data-roll]').click()")
    expect(page.locator(".rw-telling")).not_to_have_text(before, use_inner_text=True)
    button(page, "Back").click()
    expect(page.locator(".rw-telling")).to_have_text(before, use_inner_text=True)
