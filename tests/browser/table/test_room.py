"""A board and a shelf on one phone: which gives way, and what one step leaves to the next."""

from contextlib import closing

import pytest
from board_games import board_game, walk_on
from boards import at_rest, looks_of, open_table, played, show
from browser_harness import space
from playwright.sync_api import expect
from walker import SCRIPT, SIZES, new_page

CODE = (
    walk_on("nx.cycle_graph('abcd')")
    .replace('"move", land)', '"move", land, only={"move": lambda to: to != "d"})')
    .replace("    pass\n", "    chest = Bag({f'coin-{n}': 1 for n in range(24)})\n")
)
VIEW = """
zones: [{title: Chest, fields: [{path: chest}]}]
"""


@pytest.fixture(scope="module")
def looks(tmp_path_factory):
    return looks_of(board_game(tmp_path_factory.mktemp("room"), CODE, VIEW))


@pytest.fixture
def page(chromium, looks, tmp_path):
    with closing(new_page(chromium, SIZES[0])) as page:
        open_table(page, tmp_path, looks)
        yield page


def test_a_marked_board_keeps_a_useful_height_under_a_long_instruction(page, looks):
    show(page, looks, played(looks, 0, None), say={"text": "Look at this. " * 24}, marked=["a", "chest:0"])
    assert page.locator(".rw-board").bounding_box()["height"] >= 195
    expect(page.locator("[data-slot='chest:0']")).to_be_in_viewport(ratio=0.9)


def test_the_walker_calls_a_thumbnail_a_fault(page, looks):
    show(page, looks, played(looks, 0, None), say={"text": "Look."})
    page.evaluate("history.replaceState({trail: [[0, 1]]}, '')")
    page.evaluate(SCRIPT)
    assert "board too small" not in str(page.evaluate("walker.look()"))
    page.add_style_tag(content=".rw-board { max-height: 90px }")
    assert "board too small: 90 px" in page.evaluate("walker.look()")["faults"]


def test_a_refusals_cross_is_gone_at_the_next_step(page, looks):
    show(page, looks, played(looks, 0, None))
    space(page, "d").click()
    expect(page.locator(".rw-denied")).to_have_count(1)
    at_rest(page)
    show(page, looks, played(looks, 1, None))
    expect(page.locator(".rw-denied")).to_have_count(0)
