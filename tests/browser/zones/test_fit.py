"""Animated's whole table fits a desktop, and what one decision needs fits a phone."""

from contextlib import closing

import pytest
from boards import SKETCHES, looks_of, open_table, played, show
from browser_harness import HURRY

OUT_OF_VIEW = """selector => {
    const room = document.querySelector(".rw-shelf").getBoundingClientRect();
    const all = [...document.querySelectorAll(selector)];
    const out = all.filter((node) => {
        const { top, bottom, left, right } = node.getBoundingClientRect();
        return top < room.top - 1 || bottom > room.bottom + 1 || left < room.left - 1 || right > room.right + 1;
    });
    return all.length > 0 ? out.map((node) => node.dataset.slot) : ["nothing is drawn"];
}"""


@pytest.fixture
def page(chromium):
    with closing(chromium.new_context(viewport={"width": 390, "height": 720}, reduced_motion="reduce")) as context:
        context.add_init_script(HURRY)
        yield context.new_page()


def test_two_players_of_animated_fit_a_desktop(page, tmp_path):
    looks = looks_of("animated", players=2)
    page.set_viewport_size({"width": 1280, "height": 800})
    open_table(page, tmp_path, looks)
    show(page, looks, played(looks, 90, "step-four"))
    assert page.evaluate(OUT_OF_VIEW, ".rw-shelf [data-slot]") == []


@pytest.mark.parametrize(
    ("game", "prompt", "fields"),
    [("animated", "take-paint", ["market", "{actor}.cels"]), (SKETCHES / "deck", "buy", ["supply", "{actor}.hand"])],
)
def test_what_a_decision_needs_fits_a_phone(page, tmp_path, game, prompt, fields):
    looks = looks_of(game)
    play = played(looks, 40, prompt)
    open_table(page, tmp_path, looks)
    show(page, looks, play)
    for field in fields:
        assert page.evaluate(OUT_OF_VIEW, f"[data-slot^='{field.format(actor=play.prompt.actor)}']") == []
