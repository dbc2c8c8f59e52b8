"""Nothing that a browser has kept is lost to a link, a new game, another tab or a full store."""

import base64
import json
import zlib

import pytest
from browser_harness import PHONE, button, serious_faults, sideways_scroll
from free_play import LOADING_MS, from_menu, step, story
from making import SAMPLES
from playwright.sync_api import expect

PLAY = "orchard/play.html"
KEY = "rulewright:orchard:game"
FILL_STORAGE = """() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
        try { localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size); } catch {}
    }
}"""


def saved(*faces, seed=7):
    """A game of Orchard in format 1, with no id."""
    record = {"format": 1, "game": "orchard", "players": 1, "answers": [["die", "chance", face] for face in faces]}
    return json.dumps({"format": 1, "seed": seed, "computers": [], "explain": True, "record": record})


def link_to(game):
    return f"{PLAY}#game={base64.urlsafe_b64encode(zlib.compress(game.encode())).decode().rstrip('=')}"


def store(page, text):
    page.goto("orchard/rules.html")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


def stored(page):
    return page.evaluate(
        "key => Object.fromEntries(Object.entries(localStorage).filter(([k]) => k.startsWith(key)))", KEY
    )


def move(page):
    step(page)
    return story(page)


def open_other(page):
    page.locator("[data-tool=menu]").click()
    page.locator("details:not([open]) > summary", has_text="Other saved games").evaluate_all(
        "folds => folds.forEach((fold) => fold.click())"
    )
    button(page, "Open").click()
    return story(page)


@pytest.mark.slow
@pytest.mark.usefixtures("pyodide")
@pytest.mark.parametrize("width", [PHONE])
@pytest.mark.parametrize("source", ["friend", "audit"])
def test_a_linked_game_is_kept_beside_ones_own(page, width, source, axe):
    store(page, mine := saved("raven"))
    if source == "friend":
        # The same seed, as when one's own link comes back.
        page.goto(link_to(saved("raven", "raven")))
    else:
        page.goto("orchard/audit.html")
        page.locator(".rw-witness").scroll_into_view_if_needed()
        page.get_by_role("link", name="Play on this way").click()
    linked = story(page)
    assert stored(page) == {KEY: mine}
    played_on = move(page)
    assert (played_on != linked, stored(page)[KEY], len(stored(page))) == (True, mine, 2)
    if source == "friend":
        page.reload()
        assert story(page) == played_on
        assert (sideways_scroll(page), serious_faults(page, axe)) == (0, [])
    button(page, "Back to your own game").click()
    assert len(story(page)) < len(linked)
    assert page.url.endswith(PLAY)
    assert open_other(page) == played_on


@pytest.mark.slow
@pytest.mark.usefixtures("pyodide")
def test_a_bad_link_leaves_the_way_back(page):
    store(page, saved("raven"))
    for address in (link_to(saved())[:-9], f"{PLAY}#saved=elsewhere", link_to(saved("no-such-face"))):
        page.goto("orchard/rules.html")
        page.goto(address)
        expect(page.get_by_role("alert")).to_be_visible(timeout=LOADING_MS)
        expect(button(page, "Back to your own game")).to_be_visible()
    button(page, "Back to your own game").click()
    assert "raven" in story(page)[0].lower()


@pytest.mark.slow
@pytest.mark.usefixtures("pyodide")
def test_a_stale_tab_catches_up_and_overwrites_nothing(page, context):
    store(page, saved("raven"))
    stale = context.new_page()
    for tab in (page, stale):
        tab.goto(PLAY)
        story(tab)
    for tap in ("[data-roll], [data-answer]", "[data-tool=undo]"):
        move(page)
        newer, kept = move(page), stored(page)
        stale.locator(tap).first.click()
        expect(stale.locator(".rw-say")).to_contain_text("another tab")
        assert (story(stale), stored(stale)) == (newer, kept)

    # A new game in one tab leaves the other playing the old one.
    from_menu(stale, "New game")
    button(stale, "Start the game").click()
    assert story(stale) != newer
    started = stored(stale)
    assert sorted(started.values()) == sorted([started[KEY], kept[KEY]])
    latest = move(page)
    assert (latest[: len(newer)], stored(page)[KEY], len(stored(page))) == (newer, started[KEY], 2)
    assert open_other(stale) == latest


@pytest.mark.slow
@pytest.mark.usefixtures("pyodide")
def test_a_game_that_no_longer_loads_outlasts_a_new_one_until_it_is_deleted(page):
    store(page, old := saved("a-face-of-the-last-build"))
    page.goto(PLAY)
    expect(page.get_by_role("alert")).to_contain_text("could not be picked up", timeout=LOADING_MS)
    button(page, "Start the game").click()
    story(page)
    assert [key == KEY for key, text in stored(page).items() if text == old] == [False]
    page.locator("[data-tool=menu]").click()
    page.get_by_text("Other saved games").click()
    for agree, left in ((False, 2), (True, 1)):
        page.once("dialog", lambda dialog, agree=agree: dialog.accept() if agree else dialog.dismiss())
        button(page, "Delete").click()
        assert len(stored(page)) == left
    assert list(stored(page)) == [KEY]


@pytest.mark.slow
@pytest.mark.usefixtures("pyodide")
def test_full_storage_is_told_of_and_costs_no_saved_game(page):
    store(page, mine := saved("raven"))
    page.evaluate(FILL_STORAGE)
    page.goto(PLAY)
    story(page)
    from_menu(page, "New game")
    button(page, "Start the game").click()
    expect(page.locator(".rw-say")).to_contain_text("no room")
    assert stored(page) == {KEY: mine}
    page.evaluate("localStorage.removeItem('ballast')")
    move(page)
    expect(page.locator(".rw-say")).to_have_count(0)
    assert (stored(page)[KEY], len(stored(page))) == (mine, 2)


@pytest.mark.parametrize(
    "last",
    ["{", '{"format": 2}', json.loads((SAMPLES / "browser-storage.json").read_text("utf-8"))["rulewright:acorns:game"]],
    ids=["damaged", "later-format", "format-1"],
)
def test_wherever_room_runs_out_a_new_game_never_costs_the_last_one(page, last):
    page.goto(PLAY)
    outcomes = page.evaluate(
        """([key, last]) => {
            const { setItem } = Storage.prototype;
            return [0, 1, 2, 3].map((writesLeft) => {
                localStorage.clear();
                setItem.call(localStorage, key, last);
                Storage.prototype.setItem = function (...item) {
                    if (writesLeft-- <= 0) throw new DOMException("Full", "QuotaExceededError");
                    setItem.apply(this, item);
                };
                const games = new SavedGames("orchard"), added = games.saveAsMain({ seed: 1, record: {} });
                const others = games.all().map(({ text }) => text).filter((text) => text !== added?.text);
                return [others, added ? (games.find(added.id).key === key ? "main" : "beside") : "unsaved"];
            });
        }""",
        [KEY, last],
    )
    assert outcomes == [[[last], where] for where in ("unsaved", "beside", "beside", "main")]


@pytest.mark.slow(in_ci=True)
def test_a_stale_tab_does_not_set_a_lesson_back(page, context):
    stale = context.new_page()
    for tab in (stale, page):
        tab.goto("beanstalk/lesson-first-turn.html")
    page.evaluate("new Progress('beanstalk').reach('first-turn', 2)")
    stale.reload()
    expect(stale.locator(".rw-meter")).to_have_attribute("value", "0")
    assert stale.evaluate("new Progress('beanstalk').of('first-turn').step") == 2


def test_progress_from_a_later_version_is_left_alone(page):
    page.goto("beanstalk/rules.html")
    page.evaluate("""localStorage['rulewright:beanstalk:lessons'] = '{"format": 2}'""")
    page.goto("beanstalk/lesson-first-turn.html")
    expect(page.locator(".rw-table")).to_be_visible()
    assert page.evaluate("localStorage['rulewright:beanstalk:lessons']") == '{"format": 2}'


@pytest.mark.slow
def test_ticks_and_choices_from_two_tabs_add_up(page, context):
    other = context.new_page()
    for tab in (page, other):
        tab.goto("beanstalk/help.html")
    page.get_by_label("3", exact=True).check()
    page.locator("#rw-checklist input:visible").nth(0).check()
    other.locator("#rw-checklist input:visible").nth(1).check()
    page.reload()
    expect(page.locator("#rw-checklist input:checked")).to_have_count(2)
    expect(page.get_by_label("3", exact=True)).to_be_checked()
