import base64
import json
import zlib

import pytest
from browser_harness import HURRY, PHONE, button, in_sight, settle, sideways_scroll
from free_play import LOADING_MS, from_menu, step, story
from making import DISNEY_GAMES
from playwright.sync_api import expect
from tapping import give

PLAY = "beanstalk/play.html"
KEY = "rulewright:beanstalk:game"
# The page takes its seed from Math.random. Any seed passes; this one makes a short game.
FIX_SEED = "Math.random = () => 16 / 2 ** 31"
# In the page, since a long game has a thousand taps.
FOLLOW_HINTS = """async () => {
    const find = (selector) => document.querySelector(selector);
    for (let tries = 0; !find(".rw-ending"); tries++) {
        if (tries > 40_000) return "never ended";
        const next = find("[data-pass], [data-roll], [data-suggested]") ?? find("[data-tool=hint]");
        if (!find("[data-busy], [data-moving]")) next.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve, 5));
        if (find(".rw-refusal:not(:empty)")) return find(".rw-refusal").textContent;
    }
    return find(".rw-ending").dataset.outcome;
}"""


def start(page, game="beanstalk", *, tick=()):
    page.add_init_script(FIX_SEED)
    page.goto(f"{game}/play.html")
    for label in tick:
        page.get_by_label(label).first.dispatch_event("click")
    button(page, "Start the game").click()
    page.wait_for_selector(".rw-table, [data-pass]", timeout=LOADING_MS)


def table_of(page):
    """Where everything is, and what is asked."""
    things = page.locator(".rw-piece, .rw-slot").evaluate_all("all => all.map(each => each.ariaLabel)")
    return sorted(things), page.locator(".rw-prompt").inner_text()


@pytest.mark.slow
@pytest.mark.full
@pytest.mark.usefixtures("pyodide")
@pytest.mark.parametrize("width", [PHONE])
@pytest.mark.parametrize("game", DISNEY_GAMES)
def test_a_game_is_played_to_its_end(page, width, game, full):
    # test_passing_the_phone.py plays its first turns.
    if not full and game == "magic-kingdom":
        pytest.skip("Only in `make full`.")
    page.add_init_script(HURRY)
    start(page, game)
    assert page.evaluate(FOLLOW_HINTS) in {"win", "loss"}
    assert sideways_scroll(page) == 0
    button(page, "Play again").click()
    expect(button(page, "Start the game")).to_be_visible()


@pytest.mark.usefixtures("pyodide")
def test_refusal_undo_save_and_reload(page):
    start(page)
    expect(button(page, "Undo")).to_be_disabled()
    while "move up to" not in page.locator(".rw-prompt").inner_text():
        step(page)
    before = table_of(page)
    give(page, "key-space")
    page.locator(".rw-refusal [data-rules]").click()
    expect(page.get_by_role("dialog")).to_contain_text("The rule")
    button(page, "Close").click()
    assert (page.url.endswith(PLAY), table_of(page)) == (True, before)

    step(page)
    assert table_of(page) != before
    button(page, "Undo").click()
    settle(page)
    assert table_of(page) == before

    with page.expect_download() as download:
        from_menu(page, "Save game")
    kept = json.loads(page.evaluate("key => localStorage[key]", KEY))
    assert json.loads(download.value.path().read_text(encoding="utf-8")) == kept["record"]

    page.reload()
    page.wait_for_selector(".rw-table", timeout=LOADING_MS)
    assert table_of(page) == before

    step(page)
    page.locator("[type=file]").set_input_files(download.value.path())
    button(page, "Go on with this game").click()
    page.wait_for_selector(".rw-table", timeout=LOADING_MS)
    assert table_of(page) == before
    # The game that was on the table is kept too.
    assert page.evaluate("new SavedGames('beanstalk').all().length") == 2


RECORD = '{"format": 1, "game": "beanstalk", "players": 2, "answers": []}'


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (RECORD.encode("utf-8-sig"), "Who plays on"),
        (RECORD.encode("utf-16"), "Who plays on"),
        (RECORD[:-9].encode(), "It is damaged"),
        (RECORD.replace("beanstalk", "pig").encode(), "It is a game of “pig”"),
        (RECORD.replace("2", "90").encode(), "number of players"),
    ],
    ids=["marked", "utf-16", "cut-short", "other-game", "too-many"],
)
def test_a_file_opens_or_is_said_to_be_wrong(page, content, said):
    page.goto(PLAY)
    page.locator("[type=file]").set_input_files({"name": "game.json", "mimeType": "text/plain", "buffer": content})
    expect(page.locator("#rw-app form")).to_contain_text(said)


@pytest.mark.parametrize("game", ["beanstalk", "magic-kingdom"])
def test_the_fullest_set_up_can_be_started_without_scrolling(page, game):
    page.set_viewport_size({"width": PHONE, "height": 720})
    page.goto(f"{game}/play.html")
    page.locator("[name=players]").last.check()
    page.get_by_label("Computer").last.check()
    page.locator("#rw-app").evaluate("app => app.scrollTo(0, 0)")
    assert (in_sight(button(page, "Start the game")), sideways_scroll(page)) == (True, 0)


@pytest.mark.slow(but="other-format")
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
    assert page.evaluate("key => localStorage.getItem(key)", KEY) == kept


@pytest.mark.slow
@pytest.mark.usefixtures("pyodide")
def test_a_computer_plays_by_the_chosen_reading_and_a_link_restores_the_game(page):
    start(page, tick=["Computer", "I must slide, even if I have just climbed up"])
    step(page)
    expect(button(page, "New rule")).to_be_visible()
    while not page.get_by_text("The computer is playing").count():
        step(page)
    expect(page.locator(".rw-turn")).to_contain_text("Minnie")
    expect(page.locator(".rw-prompt")).to_contain_text("Mickey, spin!")
    # Her whole turn is still told, and so is the end of his.
    lines = page.locator(".rw-lines .rw-line").all_text_contents()
    assert lines == story(page)[-len(lines) :]
    assert {"Mickey", "Minnie"} <= {line.split()[0] for line in lines}
    before = table_of(page)
    kept = json.loads(page.evaluate("key => localStorage[key]", KEY))
    assert (kept["computers"], kept["record"]["readings"]["leaf-slide"]) == ([1], "always")

    from_menu(page, "Link to this game")
    link = page.get_by_role("link", name="This link").get_attribute("href")
    page.goto("beanstalk/lessons.html")
    page.evaluate("key => { localStorage[key] = 'another game' }", KEY)
    page.goto(link)
    page.wait_for_selector(".rw-table", timeout=LOADING_MS)
    assert (table_of(page), page.evaluate("key => localStorage[key]", KEY)) == (before, "another game")


@pytest.mark.slow(but="wrong-type")
@pytest.mark.parametrize(
    "packed",
    [
        b"not deflate",
        zlib.compress(b'{"format": 1, "seed": 1, "record": {}}')[:-6],
        zlib.compress(b"null"),
        zlib.compress(b'{"format": 2}'),
        zlib.compress(b'{"format": 1, "seed": "1"}'),
        zlib.compress(b" " * 20_000_000 + b'{"format": 1, "seed": 1}'),
    ],
    ids=["damaged", "cut-short", "no-game", "other-format", "wrong-type", "bomb"],
)
def test_a_bad_link_gives_a_message_and_starts_no_python(page, server, packed):
    server.requested.clear()
    page.goto(f"{PLAY}#game={base64.urlsafe_b64encode(packed).decode().rstrip('=')}")
    expect(page.get_by_role("alert")).to_contain_text("link could not be opened")
    assert [path for path in server.requested if "pyodide" in path] == []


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


@pytest.mark.slow
@pytest.mark.usefixtures("pyodide")
def test_a_witness_is_played_on_by_the_other_reading(page):
    page.goto("orchard/audit.html")
    page.locator(".rw-witness").scroll_into_view_if_needed()
    page.get_by_role("link", name="Play on this way").click()
    page.wait_for_selector("[data-roll]", timeout=LOADING_MS)
    expect(page.locator(".rw-from-audit")).to_contain_text("In this game: He must still hop into the orchard.")
    expect(page.locator(".rw-from-audit")).to_be_in_viewport()
    step(page)
    record = json.loads(page.evaluate("localStorage['rulewright:orchard:game']"))["record"]
    assert (record["readings"], len(record["answers"])) == ({"end-of-the-path": "in-the-orchard"}, 6)
    page.get_by_role("link", name="Back to the audit").click()
    expect(page.locator("#end-of-the-path")).to_be_in_viewport()
