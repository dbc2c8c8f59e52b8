"""The server is really stopped, since Chromium's offline switch does not reach a service worker."""

import pytest
from browser.harness import button, serve
from making import CITES_BOTH, build, edit, write_game
from playwright.sync_api import expect

STORED = """async (ending) => {
    const cache = await caches.open("rulewright:/club/games/");
    return (await cache.keys()).map(({ url }) => url).filter((url) => new URL(url).pathname.endsWith(ending));
}"""


def until(page, script, *arguments, holds=bool):
    for _ in range(600):
        if holds(found := page.evaluate(script, *arguments)):
            return found
        page.wait_for_timeout(100)
    pytest.fail(f"Never held: {script}")


@pytest.mark.usefixtures("pyodide")
def test_under_a_sub_path_it_works_offline_after_one_visit_and_picks_up_a_new_build(chromium, tmp_path):
    game, site = write_game(tmp_path / "tiny", CITES_BOTH), tmp_path / "www/club/games"
    build(site, game)
    with chromium.new_context() as context:
        page = context.new_page()
        with serve(tmp_path / "www") as server:
            home, port = f"{server.url}club/games/", server.port
            page.goto(home)
            until(page, "navigator.serviceWorker.controller !== null")
            assert [path for path in server.requested if "pyodide" in path] == []
        page.goto(f"{home}tiny/")
        page.locator(".rw-card-lessons").click()
        page.locator("[data-lesson]").first.click()
        expect(page.locator(".rw-say")).to_contain_text("The first rule.")
        [old] = page.evaluate(STORED, "tiny/rules.html")

        edit(game / "rules.md", "The first rule.", "A new wording.")
        build(site, game)
        with serve(tmp_path / "www", port):
            page.goto(f"{home}tiny/rules.html")
            expect(page.locator(".rw-rule").first).to_contain_text("A new wording.")
            until(page, STORED, "tiny/rules.html", holds=lambda found: old not in found)
            page.goto(f"{home}tiny/play.html")
            button(page, "Start the game").click()
            page.wait_for_selector(".rw-table", timeout=90_000)
            python = [*site.glob("assets/pyodide/*"), *site.rglob("*.zip")]
            for path in python:
                until(page, STORED, path.name)
        page.reload()
        page.wait_for_selector(".rw-table", timeout=90_000)
        page.goto(f"{home}tiny/lesson-play.html")
        expect(page.locator(".rw-say")).to_contain_text("A new wording.")
