import json

import pytest
from browser.harness import PHONE, button, settle, sideways_scroll
from playwright.sync_api import expect

from rulewright.model.folder import shipped_games

PLAY = "beanstalk/play.html"
KEY = "rulewright:beanstalk:game"
LOADING_MS = 90_000
# The page takes its seed from Math.random. Any seed passes; this one makes a short game.
FIX_SEED = "Math.random = () => 16 / 2 ** 31"


def start(page, game="beanstalk"):
    page.add_init_script(FIX_SEED)
    page.goto(f"{game}/play.html")
    button(page, "Start the game").click()
    page.wait_for_selector(".rw-table", timeout=LOADING_MS)


def step(page):
    """Spin, or do as the hint says."""
    if page.locator("[data-roll]").count():
        page.locator("[data-roll]").click()
    else:
        button(page, "Hint").click()
        page.locator(".rw-suggested:visible").first.click()
    settle(page)


def table_of(page):
    """Where everything is, and what is asked."""
    things = page.locator(".rw-piece, .rw-slot").evaluate_all("all => all.map(each => each.ariaLabel)")
    return sorted(things), page.locator(".rw-prompt").inner_text()


@pytest.mark.usefixtures("pyodide")
@pytest.mark.parametrize("width", [PHONE])
@pytest.mark.parametrize("game", shipped_games())
def test_a_game_is_played_to_its_end(page, width, game):
    start(page, game)
    for _ in range(1_000):
        if page.locator(".rw-ending").count():
            break
        step(page)
    assert page.locator(".rw-ending").get_attribute("data-outcome") in {"win", "loss"}
    assert sideways_scroll(page) == 0
    button(page, "Play again").click()
    expect(button(page, "Start the game")).to_be_visible()


@pytest.mark.usefixtures("pyodide")
def test_refusal_undo_save_and_reload(page):
    start(page)
    expect(button(page, "Undo")).to_be_disabled()
    while not page.locator(".rw-space[data-answer]").count():
        step(page)
    page.locator(".rw-space[data-refused]").first.click()
    expect(page.locator(".rw-refusal a").first).to_contain_text("Rule")

    before = table_of(page)
    step(page)
    assert table_of(page) != before
    button(page, "Undo").click()
    settle(page)
    assert table_of(page) == before

    with page.expect_download() as download:
        button(page, "Save game").click()
    kept = json.loads(page.evaluate("key => localStorage[key]", KEY))
    assert json.loads(download.value.path().read_text(encoding="utf-8")) == kept["record"]

    page.reload()
    page.wait_for_selector(".rw-table", timeout=LOADING_MS)
    assert table_of(page) == before


@pytest.mark.usefixtures("pyodide")
@pytest.mark.parametrize(
    "kept",
    ["{", '{"format": 2, "record": {}, "seed": 1}', '{"format": 1, "record": {"answers": 7}, "seed": 1}'],
    ids=["not-json", "other-format", "does-not-replay"],
)
def test_a_damaged_game_gives_a_message_and_the_set_up_form(page, kept):
    page.goto(PLAY)
    page.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [KEY, kept])
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not be picked up", timeout=LOADING_MS)
    expect(button(page, "Start the game")).to_be_visible()
    assert page.evaluate("key => localStorage.getItem(key)", KEY) is None


@pytest.mark.usefixtures("pyodide")
def test_python_failing_to_load_is_explained(page, context):
    broken = "export function loadPyodide() { throw new Error('Out of memory'); }"
    context.route("**/pyodide.mjs", lambda route: route.fulfill(body=broken, content_type="text/javascript"))
    page.goto(PLAY)
    button(page, "Start the game").click()
    expect(page.get_by_role("alert")).to_contain_text("Out of memory")
    expect(button(page, "Try again")).to_be_visible()


def test_python_is_not_fetched_until_a_game_starts(page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(PLAY)
    expect(button(page, "Start the game")).to_be_visible()
    assert [url for url in requested if "pyodide" in url or url.endswith(".zip")] == []


def test_from_disk_it_says_how_to_serve_the_site(page, site):
    page.goto((site / PLAY).as_uri())
    expect(page.get_by_role("alert")).to_contain_text("rulewright serve")
