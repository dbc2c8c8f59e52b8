"""Gives any answer to the prompt on a page by real taps, as many as it takes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Locator, Page

# Far more than any answer needs, with every tap taken back first.
MOST_TAPS = 60
NEXT_TAP = "answer => document.querySelector('.rw-chooser').chooser.tapFor(answer)"
OUT_OF_VIEW = """target => {
    const board = target.closest(".rw-board-window");
    const { x, y, width, height } = target.getBoundingClientRect();
    const found = document.elementFromPoint(x + width / 2, y + height / 2);
    return Boolean(board) && !board.querySelector("svg").contains(found);
}"""


def taps(page: Page, answer: str) -> Iterator[Locator]:
    """Each thing to tap for a legal or refused answer, or for "" to roll. The caller taps it before taking the next."""
    if answer == "":
        yield page.locator("[data-roll]")
        return
    for _ in range(MOST_TAPS):
        tap = page.evaluate(NEXT_TAP, answer)
        assert tap, f"no tap leads to '{answer}'"
        if "type" in tap:
            page.locator("[data-number]").fill(tap["type"])
        target = page.locator(tap["selector"])
        page.wait_for_function("!document.querySelector('[data-moving]')")
        if target.evaluate(OUT_OF_VIEW):
            # An earlier tap has zoomed in on another part of the board.
            page.get_by_role("button", name="See it all").click()
            page.wait_for_function("!document.querySelector('[data-moving]')")
        if target.get_attribute("data-far") is not None:
            # It is too small to hit, so the first tap only zooms in.
            target.click()
            page.wait_for_function("!document.querySelector('[data-moving]')")
        yield target
        if tap["last"]:
            return
    raise AssertionError(f"{MOST_TAPS} taps did not give '{answer}'")


def give(page: Page, answer: str) -> None:
    for target in taps(page, answer):
        target.click()
