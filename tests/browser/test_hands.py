"""A card game with no view of its own: picking several cards, and whose things come first."""

import pytest
from bluffing import CHEAT, TAP, write
from browser_harness import PHONE, Guard, button, serve
from making import build, write_game
from playwright.sync_api import expect

LESSON = """\
title: Lay
seat: 2
start: {play: [king, none]}
steps: [{say: Lay both Jacks., rules: [first, second], goal: {table: {seat-2.hand: [king]}}, solution: ["jack,jack"]}]
"""


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("width", [PHONE])
def test_cards_are_picked_from_the_learners_hand_which_is_above_the_question(context, tmp_path):
    game = write(tmp_path / "cheat", CHEAT, view_yaml=TAP)
    (game / "lessons").mkdir()
    (game / "lessons/lay.yaml").write_text(LESSON)
    with serve(build(tmp_path / "site", game)) as server:
        guard, page = Guard(context, server.url), context.new_page()
        page.goto(f"{server.url}cheat/lesson-lay.html")
        lead, confirm = page.locator(".rw-lead-zones"), page.locator("[data-picked]")
        expect(lead.locator(".rw-group-title")).to_have_text(["Table", "Player 2"])
        expect(lead.locator("[data-slot=due]")).to_have_text("Queen")
        expect(confirm).to_be_hidden()
        cards = lead.locator("[aria-pressed]")
        for card, offered in enumerate(["Choose Jack", "Choose Jack and jack", "Pick more, or fewer"]):
            cards.nth(card).click()
            expect(confirm).to_have_text(offered)
        expect(confirm).to_be_disabled()
        cards.nth(2).click()
        button(page, "Choose Jack and jack").click()
        expect(page.locator(".rw-lines")).to_contain_text("laid 2")
        guard.check()


@pytest.mark.slow
@pytest.mark.parametrize("width", [PHONE])
def test_a_forbidden_option_comes_last_also_where_a_lesson_asks_for_it(context, tmp_path):
    start = 'rule("first")\nchoose(me, "add", [1, 2, 3], only={"second": lambda n: n > 1})\nreturn finish()'
    game = write_game(tmp_path / "tiny", start)
    (game / "lessons").mkdir()
    step = "{say: Try 1., rules: [first, second], goal: {refused: second}}"
    (game / "lessons/try.yaml").write_text(f"title: Try\nsteps: [{step}]")
    page = context.new_page()
    page.goto((build(tmp_path / "site", game) / "tiny/lesson-try.html").as_uri())
    expect(page.locator(".rw-actions :is([data-answer], [data-refused])")).to_have_text(["2", "3", "1"])
