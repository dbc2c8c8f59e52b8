import re

import pytest
from browser_harness import DESKTOP, PHONE, serious_faults, settle, sideways_scroll, space
from making import DISNEY_GAMES
from playwright.sync_api import expect

KINDS = ["index", "lessons", "help", "reference", "rules", "walkthrough", "play", "diagrams", "audit", "components"]
KINDS += ["faq", "report", "coverage"]


def open_witness(page):
    witness = page.locator(".rw-witness").first
    witness.evaluate("element => { element.closest('details')?.toggleAttribute('open', true); }")
    witness.scroll_into_view_if_needed()
    expect(witness.locator(".rw-board")).to_have_count(2)
    return witness


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("width", [PHONE, DESKTOP])
@pytest.mark.parametrize("game", DISNEY_GAMES)
@pytest.mark.full
def test_no_page_scrolls_sideways(page, width, game, full):
    if not full and (width, game) not in [(PHONE, "animated"), (DESKTOP, "beanstalk")]:
        pytest.skip("Only in `make full`.")
    for name in ["index", *(f"{game}/{kind}" for kind in KINDS)]:
        page.goto(f"{name}.html")
        page.evaluate("for (const each of document.querySelectorAll('article details')) each.open = true")
        assert sideways_scroll(page) == 0, name


@pytest.mark.slow(in_ci=True)
def test_the_site_search_lands_on_a_rule(page):
    page.goto("beanstalk/index.html")
    page.get_by_role("textbox", name="Search").press_sequentially("turkey")
    page.locator(".md-search-result a[href*='rules.html'][href*='#turkey']:visible").first.click()
    expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator(".rw-rule:is(:target, :has(:target))")).to_contain_text("turkey")


@pytest.mark.slow(but="390")
@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_a_witness_shows_both_readings_and_the_way_there(page, width):
    page.goto("beanstalk/audit.html")
    witness = open_witness(page)
    assert page.locator(".rw-witness:empty").count() > 0, "the other witnesses wait until they are seen"
    first, second = (board.bounding_box() for board in witness.locator(".rw-board").all())
    assert first["x" if width == PHONE else "y"] == second["x" if width == PHONE else "y"]
    expect(witness.locator(".rw-differences li").first).to_be_visible()
    expect(witness.locator("[data-answer]")).to_have_count(0)
    assert sideways_scroll(page) == 0

    witness.get_by_role("button", name="Start").click()
    expect(witness.get_by_role("status")).to_have_text(re.compile("Step 1 of"))
    expect(witness.locator(".rw-board")).to_have_count(1)
    witness.get_by_role("button", name="End").click()
    expect(witness.locator(".rw-board")).to_have_count(2)


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(
    ("scheme", "width"), [("light", DESKTOP), ("dark", DESKTOP), ("light", PHONE), ("dark", PHONE)]
)
@pytest.mark.full
def test_axe_finds_nothing_serious(page, axe, scheme, width, full):
    if not full and (scheme, width) != ("dark", PHONE):
        pytest.skip("Only in `make full`.")
    page.emulate_media(color_scheme=scheme)
    every = [f"{game}/{kind}" for game in (DISNEY_GAMES if full else ["beanstalk"]) for kind in KINDS]
    for name in dict.fromkeys(["index", *every, "beanstalk/lesson-quiz-1", "animated/walkthrough"]):
        page.goto(f"{name}.html")
        if name == "beanstalk/audit":
            open_witness(page)
        if name == "beanstalk/walkthrough":
            while not page.locator("[data-refused]").count():
                page.locator(".rw-primary").click()
                settle(page)
            space(page, "triangle-2").click()
        assert serious_faults(page, axe) == [], name


def test_axe_would_notice_a_fault(page, axe):
    page.goto("index.html")
    page.evaluate("document.querySelector('.rw-lead').style.color = '#eee'")
    assert serious_faults(page, axe) == ["color-contrast: .rw-lead"]
