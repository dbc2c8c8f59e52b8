"""`rulewright serve`, as a designer meets it: with the game's files open in an editor."""

import socket
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from browser_harness import PHONE, serious_faults, sideways_scroll
from making import edit, line_of, write_game
from playwright.sync_api import expect

REBUILD_MS = 90_000
BROKEN = "me.score = 1 / 0  # <b>not bold</b>"


@contextmanager
def serving(game):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "rulewright", "serve", game.name, "--port", str(port)]
    with subprocess.Popen(command, cwd=game.parent, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


@pytest.mark.slow
def test_a_mistake_is_shown_at_its_line_and_the_page_comes_back_when_it_is_mended(chromium, axe, tmp_path, monkeypatch):
    monkeypatch.delenv("RULEWRIGHT_NO_CACHE")
    game = write_game(tmp_path / "tiny", f'rule("first")\nrule("second")\n{BROKEN}\nreturn finish()')
    with serving(game) as url, closing(chromium.new_context(viewport={"width": PHONE, "height": 800})) as context:
        page = context.new_page()
        page.goto(f"{url}tiny/rules.html")
        expect(page.get_by_role("alert")).to_contain_text(f"game.py:{line_of(game / 'game.py', BROKEN)}")
        expect(page.get_by_role("alert")).to_contain_text("ZeroDivisionError")
        expect(page.locator("mark")).to_have_text(BROKEN)
        assert (sideways_scroll(page), serious_faults(page, axe)) == (0, [])

        edit(game / "game.py", "1 / 0", "1")
        expect(page.locator("article")).to_contain_text("The first rule.", timeout=REBUILD_MS)

        line = edit(game / "questions.yaml", "adopted: this", "adopted: thus")
        expect(page.get_by_role("alert")).to_contain_text(f"questions.yaml:{line}", timeout=REBUILD_MS)
        expect(page.locator("mark")).to_have_text("adopted: thus")

        edit(game / "rules.md", "The first rule.", "A new wording.")
        edit(game / "questions.yaml", "thus", "that")
        expect(page.locator("article")).to_contain_text("A new wording.", timeout=REBUILD_MS)
        assert page.url == f"{url}tiny/rules.html"
        assert page.request.get(f"{url}tiny/nothing.html").status == 404

        # The search for questions was put off, and the page reloads by itself when it is over.
        page.goto(f"{url}tiny/audit.html")
        expect(page.get_by_text("still looking for questions")).to_have_count(0, timeout=REBUILD_MS)

        page.goto(url)
        page.get_by_role("link", name="Check a rulebook").click()
        expect(page.get_by_text("Drop a draft here")).to_be_visible()
