"""No hand is anywhere in the page while somebody else must act. test_hot_seat.py tries many more games."""

import re

import pytest
from browser_harness import DOUBLE_TAP_MS, HURRY, PHONE, button, serious_faults, serve, settle
from making import build, write_game
from playwright.sync_api import expect

# Plays by the hints. After every change to the page, it notes each hand that is in it or was put in it.
PLAY_AND_WATCH = """async (taps) => {
    const find = (selector) => document.querySelector(selector);
    const seen = { leaks: [], hands: new Set(), rollers: new Set(), passes: 0, computerMoves: 0 };
    const deals = JSON.parse(localStorage["rulewright:magic-kingdom:game"]).record.answers.slice(0, 15);
    const labels = new Map(rulewrightData.stage.board.spaces.map(({ id, label }) => [id, label]));
    const dealt = (seat) => deals.slice(seat * 5 - 5, seat * 5).map(([, , card]) => labels.get(card));
    let holder = null;
    const handsIn = (node) => [1, 2, 3].filter((seat) => {
        const slots = [...node.querySelectorAll(`[data-slot^="seat-${seat}.hand"]`)].map((slot) => slot.outerHTML);
        const lines = [...node.querySelectorAll(".rw-line")].map((line) => line.textContent);
        const told = [...slots, ...lines.filter((line) => line.includes("in private"))].join();
        return dealt(seat).some((card) => told.includes(card));
    });
    new MutationObserver((changes) => {
        const prompt = find(".rw-prompt")?.textContent ?? "";
        const asked = /^Player (\\d),/.exec(prompt)?.[1] ?? /Player (\\d)/.exec(find(".rw-turn")?.textContent)?.[1];
        if (!find(".rw-prompt")) holder = null;
        if (prompt.includes("who starts")) seen.rollers.add(asked);
        if (find(".rw-aside")) seen.computerMoves++;
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node instanceof Element);
        for (const seat of [document, ...added].flatMap(handsIn)) {
            seen.hands.add(seat);
            if (`${seat}` !== asked || asked !== holder) seen.leaks.push(`${seat}, held by ${holder}: ${prompt}`);
        }
    }).observe(document, { subtree: true, childList: true });
    while (taps > 0 && !find(".rw-ending")) {
        const next = find("[data-pass], [data-roll], [data-suggested]") ?? find("[data-tool=hint]:enabled");
        if (next && !find("[data-busy]")) {
            if (next.matches("[data-pass]")) [holder, seen.passes] = [next.textContent.at(-1), seen.passes + 1];
            (taps % 11 || next.matches("[data-pass]") ? next : find("[data-tool=undo]")).dispatchEvent(
                new MouseEvent("click", { bubbles: true }),
            );
            taps--;
        }
        await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return { ...seen, hands: [...seen.hands].sort(), rollers: [...seen.rollers].sort() };
}"""


@pytest.mark.slow(in_ci=True)
@pytest.mark.usefixtures("pyodide")
@pytest.mark.parametrize("width", [PHONE])
@pytest.mark.parametrize(("computer", "people"), [(None, [1, 2, 3]), ("seat-1", [1, 3])])
def test_a_hand_is_in_the_page_only_while_its_owner_has_taken_the_phone_to_act(page, width, computer, people, axe):
    page.add_init_script(HURRY)
    page.add_init_script("Math.random = () => 16 / 2 ** 31")
    page.goto("magic-kingdom/play.html")
    page.get_by_label("3", exact=True).dispatch_event("click")
    if computer:
        page.locator(f"input[name={computer}][value='1']").dispatch_event("click")
    button(page, "Start the game").click()
    page.wait_for_selector("[data-pass]", timeout=90_000)
    seen = page.evaluate(PLAY_AND_WATCH, 70)
    assert seen["leaks"] == []
    assert (seen["hands"], seen["rollers"]) == (people, list(map(str, people)))
    assert (seen["passes"] > 6, seen["computerMoves"] > 0) == (True, bool(computer))
    assert serious_faults(page, axe) == []


@pytest.mark.slow
@pytest.mark.usefixtures("pyodide")
def test_a_hand_does_not_come_back_by_itself_after_the_table_was_shown_to_all(context, tmp_path):
    start = """
    draw("deal", table.deck, into=me.hand)
    confirm(me, "attack")
    roll("defend", [1, 2])
    confirm(me, "again")
    return finish()
    """
    with serve(build(tmp_path / "site", write_game(tmp_path / "tiny", start))) as server:
        page = context.new_page()
        page.goto(f"{server.url}tiny/play.html")
        page.get_by_label("2", exact=True).dispatch_event("click")
        button(page, "Start the game").click()
        page.locator("[data-pass]").click(timeout=90_000)
        hand = page.locator("[data-slot^='seat-1.hand']", has_text=re.compile("ace|king", re.IGNORECASE))
        expect(hand).to_have_count(1)
        button(page, "Yes").click()
        expect(button(page, "Roll")).to_be_visible()
        expect(hand).to_have_count(0)
        button(page, "Roll").click()
        expect(page.locator("[data-pass]")).to_have_text("I am Player 1")
        expect(hand).to_have_count(0)


@pytest.mark.slow
@pytest.mark.usefixtures("pyodide")
def test_undo_on_the_pass_screen_shows_no_hand_until_its_owner_has_the_phone_again(page):
    page.add_init_script(HURRY)
    page.goto("magic-kingdom/play.html")
    button(page, "Start the game").click()
    page.locator("[data-pass]").click(timeout=90_000)
    settle(page)
    page.locator("[data-roll]").click()
    expect(page.locator("[data-pass]")).to_have_text("I am Player 2")
    settle(page)
    button(page, "Undo").click()
    expect(page.locator("[data-pass]")).to_have_text("I am Player 1")
    expect(page.locator("[data-slot]")).to_have_count(0)
    page.clock.fast_forward(DOUBLE_TAP_MS)
    button(page, "New game").click()
    expect(button(page, "Start the game")).to_be_visible()
