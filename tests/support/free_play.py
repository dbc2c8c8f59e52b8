"""Ways to work the page of free play."""

from browser_harness import button, settle

LOADING_MS = 90_000


def from_menu(page, name):
    page.locator("[data-tool=menu]").click()
    button(page, name).click()


def story(page):
    """The story so far, once there is a table."""
    page.wait_for_selector(".rw-table", timeout=LOADING_MS)
    settle(page)
    page.locator("[data-tool=story]").click()
    lines = page.locator(".rw-log .rw-line").all_text_contents()
    button(page, "Close").click()
    return lines


def step(page):
    """Roll, or do as the hint says."""
    settle(page)
    if page.locator("[data-roll]").count():
        page.locator("[data-roll]").click()
    else:
        button(page, "Hint").click()
        page.locator("[data-suggested]:visible").first.wait_for()
        while (suggested := page.locator("[data-suggested]:visible").first).get_attribute("data-answer") is None:
            suggested.click()
        suggested.click()
    settle(page)
