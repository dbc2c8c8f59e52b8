"""Four games of modern kinds are played on a phone by real taps, with their views and with none."""

from random import Random

import pytest
from boards import SKETCHES, at_rest, open_table, show
from browser_harness import HURRY
from tapping import give, taps

import rulewright
from rulewright.generators.view.looks import Looks
from rulewright.generators.view.view_file import read_looks
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.playout import at_random

TARGET_PX = 40


@pytest.fixture
def phone(chromium):
    page = chromium.new_page(viewport={"width": 390, "height": 720}, reduced_motion="reduce")
    page.set_default_timeout(10_000)
    page.add_init_script(HURRY)
    yield page
    page.close()


@pytest.mark.slow(in_ci=True)
@pytest.mark.full
@pytest.mark.parametrize("with_view", [True, False])
@pytest.mark.parametrize("game", ["auction", "deck", "hexes", "tiles"])
def test_a_sketch_is_played_by_taps(phone, tmp_path, game, with_view, full):
    model = rulewright.load(SKETCHES / game)
    looks, play, random = read_looks(model) if with_view else Looks(model, {}), Play(model), Random(1)
    open_table(phone, tmp_path, looks)
    given = []
    while (prompt := play.prompt) and len(given) < (24 if full else 4):
        answer = at_random(prompt, random)
        if not prompt.weights:
            show(phone, looks, play)
            if prompt.refusals:
                refused = random.choice(list(prompt.refusals))
                give(phone, refused)
                assert phone.locator(".rw-refusal").inner_text().startswith("Not allowed"), refused
            for target in taps(phone, answer):
                box = target.bounding_box()
                assert min(box["width"], box["height"]) >= TARGET_PX - 0.5, (prompt.id, answer)
                assert phone.locator(".rw-panel .rw-button:not(.rw-step)").count() <= 6
                target.click()
            given.append(answer)
            at_rest(phone)
            assert phone.evaluate("answers") == given
        play.answer(answer)
    assert phone.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_the_tile_to_be_laid_is_shown_until_a_place_is_tapped(phone, tmp_path):
    looks = read_looks(rulewright.load("heronmere"))
    play = Play(looks.model).answer("reed-reach", "willow-bend", "meadow-pool", "warbler", "owl", "swan", "willow-bend")
    open_table(phone, tmp_path, looks)
    show(phone, looks, play)
    # Its stream runs through its own ground, so it has the willows' colour and not that of the reeds.
    face = phone.locator(".rw-in-hand img").get_attribute("src")
    assert "5fa377" in face and "e6cf7e" not in face
    next(taps(phone, "willow-bend,1/0,1")).click()
    assert phone.locator(".rw-in-hand").count() == 0


def test_the_auction_has_a_short_view():
    assert len((SKETCHES / "auction/view.yaml").read_text().splitlines()) <= 40
