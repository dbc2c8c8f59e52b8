import re

import pytest
from browser.harness import DESKTOP, PAGES, PHONE, settle, sideways_scroll, space
from playwright.sync_api import expect

RUN_AXE = """async () => {
    const { violations } = await axe.run(".md-content", { resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""


def open_witness(page):
    witness = page.locator(".rw-witness").first
    witness.evaluate("element => { element.closest('details')?.toggleAttribute('open', true); }")
    witness.scroll_into_view_if_needed()
    expect(witness.locator(".rw-board")).to_have_count(2)
    return witness


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_no_page_scrolls_sideways(page, width):
    for name in PAGES:
        page.goto(f"{name}.html")
        page.evaluate("for (const each of document.querySelectorAll('article details')) each.open = true")
        assert sideways_scroll(page) == 0, name


def test_the_site_search_lands_on_a_rule(page):
    page.goto("beanstalk/index.html")
    page.get_by_role("textbox", name="Search").press_sequentially("turkey")
    page.locator(".md-search-result a[href*='rules.html'][href*='#turkey']:visible").first.click()
    expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator(".rw-rule:is(:target, :has(:target))")).to_contain_text("turkey")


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


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(page, axe, scheme):
    page.emulate_media(color_scheme=scheme)
    for name in PAGES:
        page.goto(f"{name}.html")
        if name.endswith("audit"):
            open_witness(page)
        if name.endswith("walkthrough"):
            while not page.locator("[data-refused]").count():
                page.locator(".rw-primary").click()
                settle(page)
            space(page, "triangle-2").click()
        page.evaluate(axe)
        assert page.evaluate(RUN_AXE) == [], name
