"""The server is really stopped, since Chromium's offline switch does not reach a service worker."""

import shutil

import pytest
from browser_harness import button, serve
from making import CITES_BOTH, ROOT, build, edit, write_game
from playwright.sync_api import expect

from rulewright.generators.site import vendor
from rulewright.generators.site.offline import write_service_worker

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


@pytest.mark.slow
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
            expect(page.locator(".rw-offline")).to_have_attribute("data-offline", "ready", timeout=60_000)
            python = [*site.glob("assets/pyodide/*"), *site.rglob("*.zip")]
            for path in python:
                until(page, STORED, path.name)
        page.reload()
        page.wait_for_selector(".rw-table", timeout=90_000)
        page.goto(f"{home}tiny/lesson-play.html")
        expect(page.locator(".rw-say")).to_contain_text("A new wording.")


@pytest.mark.slow(in_ci=True)
@pytest.mark.usefixtures("pyodide")
def test_one_tap_makes_free_play_ready_and_without_it_the_page_says_what_to_do(chromium, tmp_path):
    site = build(tmp_path / "www", write_game(tmp_path / "tiny", CITES_BOTH))
    with chromium.new_context() as context:
        page = context.new_page()
        status, get_ready = page.locator(".rw-offline > p"), button(page, "Get ready to play offline")
        with serve(site) as server:
            page.goto(f"{server.url}tiny/play.html")
            until(page, "navigator.serviceWorker.controller !== null")
        page.reload()
        expect(status).to_contain_text("Not ready")
        get_ready.click()
        expect(status).to_contain_text("Check the connection")
        button(page, "Start the game").click()
        expect(page.get_by_role("alert")).to_contain_text("Connect to the internet and try again")
        with serve(site, server.port):
            page.reload()
            get_ready.click()
            expect(status).to_contain_text("Ready to play offline", timeout=60_000)
        page.reload()
        expect(status).to_contain_text("Ready to play offline")
        button(page, "Start the game").click()
        page.wait_for_selector(".rw-table", timeout=90_000)


@pytest.mark.slow
@pytest.mark.usefixtures("pyodide")
def test_pyodide_from_a_cdn_is_stored_too(chromium, tmp_path, site, run, monkeypatch):
    game = write_game(tmp_path / "tiny", CITES_BOTH)
    with chromium.new_context() as context:
        page = context.new_page()
        with serve(site / "assets") as cdn, serve(tmp_path / "www") as server:
            monkeypatch.setattr(vendor, "pyodide", lambda: None)
            monkeypatch.setattr(vendor, "PYODIDE_CDN", f"{cdn.url}pyodide/")
            assert run("build", game, "-o", "www/club/games").status == 0
            page.goto(f"{server.url}club/games/tiny/play.html")
            until(page, "navigator.serviceWorker.controller !== null")
            assert cdn.requested == []
            button(page, "Start the game").click()
            page.wait_for_selector(".rw-table", timeout=90_000)
            for name in (*vendor.PYODIDE_FILES, "engine.zip", "game.zip"):
                until(page, STORED, name)
        page.reload()
        page.wait_for_selector(".rw-table", timeout=90_000)


def publish(folder, version):
    """A small site, each of whose files says which build it is from."""
    scripts = '<script src="app.js"></script><script src="assets/site.js"></script>'
    page = f"<!doctype html><html><body><h1>{version}</h1>{scripts}</body></html>"
    files = {"index.html": page, "other.html": page, "app.js": f"window.app = '{version}'", "game.zip": version}
    files["worker.js"] = "fetch('game.zip').then(async (got) => postMessage(got.ok ? await got.text() : got.status))"
    (folder / "assets").mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    for name in ("service-worker.js", "assets/site.js"):
        shutil.copy(ROOT / "site/static" / name, folder / name)
    write_service_worker(folder)
    return folder


def versions(page):
    return {page.locator("h1").inner_text(), page.evaluate("window.app")}


GAME_ZIP = "new Promise((resolve) => { new Worker('worker.js').onmessage = ({ data }) => resolve(data); })"
# Resolves once the browser has installed the host's worker, or given it up.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const next = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(next.state)) {
        await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
    }
    return next.state;
}"""


@pytest.fixture
def visited(chromium, tmp_path):
    """A page, and a server whose build "old" the browser has stored."""
    with serve(publish(tmp_path / "www", "old")) as server, chromium.new_context(base_url=server.url) as context:
        page = context.new_page()
        page.goto("index.html")
        until(page, "navigator.serviceWorker.controller?.state === 'activated'")
        yield page, server


@pytest.mark.parametrize("version", ["old", "new"])
@pytest.mark.parametrize("failing", [{"*": 503}, {"/other.html": 500}, {"/app.js": 502}, {"/service-worker.js": 504}])
def test_a_hosts_error_is_never_shown_in_place_of_a_stored_file(visited, tmp_path, failing, version):
    page, server = visited
    server.failing = failing
    publish(tmp_path / "www", version)
    assert (page.goto("other.html").status, versions(page)) == (200, {"old"})


@pytest.mark.slow(but="service-worker.js")
@pytest.mark.parametrize("late", ["other.html", "app.js", "service-worker.js"])
def test_a_build_that_is_half_uploaded_is_neither_shown_nor_stored(visited, tmp_path, late):
    page, server = visited
    old = (tmp_path / "www" / late).read_bytes()
    (publish(tmp_path / "www", "new") / late).write_bytes(old)
    page.goto("other.html")
    assert versions(page) == {"old"}
    page.evaluate(UPDATE)
    server.failing = {"*": 503}
    for name in ("index.html", "other.html"):
        page.goto(name)
        assert versions(page) == {"old"}

    publish(tmp_path / "www", "new")
    server.failing = {}
    page.reload()
    assert (versions(page), page.evaluate(UPDATE)) == ({"new"}, "activated")
    server.failing = {"*": 503}
    page.goto("index.html")
    assert versions(page) == {"new"}


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(("played", "gets"), [(True, "old"), (False, 409)])
def test_a_page_that_stays_open_never_gets_a_later_builds_file(visited, tmp_path, played, gets):
    page, _ = visited
    page.reload()
    if played:
        assert page.evaluate(GAME_ZIP) == "old"
    publish(tmp_path / "www", "new")
    other = page.context.new_page()
    other.goto("other.html")
    assert (versions(other), other.evaluate(UPDATE), other.evaluate(GAME_ZIP)) == ({"new"}, "activated", "new")
    # As the browser does to a worker that is idle.
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    assert page.evaluate(GAME_ZIP) == gets
    assert "old" in page.evaluate("fetch('app.js').then((got) => got.text())")


def test_a_file_that_an_earlier_worker_stored_unchecked_is_fetched_again(visited, tmp_path):
    page, _ = visited
    spoil = """async () => {
        const cache = await caches.open("rulewright:/");
        await cache.put((await cache.keys("worker.js", { ignoreSearch: true }))[0], new Response("postMessage(0)"));
    }"""
    page.evaluate(spoil)
    publish(tmp_path / "www", "new")
    assert page.evaluate(UPDATE) == "activated"
    page.reload()
    assert page.evaluate(GAME_ZIP) == "new"


def test_a_script_that_the_host_adds_to_a_page_does_not_stop_it_being_stored(visited, tmp_path):
    page, server = visited
    edit(publish(tmp_path / "www", "new") / "other.html", "</body>", "<script>window.added = 1</script></body>")
    assert page.evaluate(UPDATE) == "activated"
    server.failing = {"*": 503}
    page.goto("other.html")
    assert versions(page) == {"new"}


@pytest.mark.parametrize("altered", ["other.html", "app.js"])
def test_a_build_that_the_host_alters_is_shown_though_it_cannot_be_stored(visited, tmp_path, altered):
    page, server = visited
    path = publish(tmp_path / "www", "new") / altered
    path.write_text(" " + path.read_text())
    page.goto("other.html")
    assert versions(page) == {"new"}
    page.evaluate(UPDATE)
    server.failing = {"*": 503}
    page.reload()
    assert versions(page) == {"old"}


def test_a_page_that_the_new_build_lacks_is_gone(visited, tmp_path):
    page, _ = visited
    (tmp_path / "www/other.html").unlink()
    shutil.copy(ROOT / "site/static/service-worker.js", tmp_path / "www")
    write_service_worker(tmp_path / "www")
    assert page.goto("other.html").status == 404
