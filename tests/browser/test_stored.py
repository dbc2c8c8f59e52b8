"""What an earlier version left in a browser is still read. tests/project/test_stored_formats.py plays the games on."""

import json
from contextlib import closing

import pytest
from making import SAMPLES, build
from playwright.sync_api import expect


@pytest.mark.slow(in_ci=True)
def test_ticks_progress_a_game_and_a_link_are_read(chromium, tmp_path):
    site = build(tmp_path / "site", SAMPLES / "acorns") / "acorns"
    stored = json.loads((SAMPLES / "browser-storage.json").read_text("utf-8"))
    fragment = (SAMPLES / "link.txt").read_text("utf-8").strip().removeprefix("play.html")
    with closing(chromium.new_page()) as page:
        page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
        page.goto((site / "help.html").as_uri())
        expect(page.locator("#rw-checklist input:checked")).to_have_count(1)
        page.goto((site / "lessons.html").as_uri())
        expect(page.locator("[data-lesson='first-game']")).to_contain_text("done")
        page.goto((site / "play.html").as_uri())
        games = page.evaluate("async link => [await gameFromLink(link), new SavedGames('acorns').main.game]", fragment)
    assert games == [json.loads(stored["rulewright:acorns:game"])] * 2
