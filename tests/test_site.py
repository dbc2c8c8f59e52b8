"""The built site, as files. tests/browser looks at it in Chromium."""

import json
import re
import socket
import subprocess
import sys
import time
import urllib.request
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urldefrag

import pytest
from making import DISNEY_GAMES, QUESTIONS, RULES, edit

from rulewright.model.folder import read_contents, shipped_games

ROOT = Path(__file__).resolve().parent.parent
BOTH = 'rule("first")\nrule("second")\nme.score = int(reading("doubt", "that"))\nreturn finish()'


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.loads, self.tags, self.text = [], [], [], set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.add(tag)
        self.ids += filter(None, [attributes.get("id")])
        address = attributes.get("href") or attributes.get("xlink:href") or attributes.get("src")
        (self.links if tag == "a" else self.loads).extend(filter(None, [address]))

    def handle_data(self, data):
        self.text += data


def files(folder):
    # The sitemap is dated, and two builds may fall either side of midnight.
    paths = (path for path in folder.rglob("*") if path.is_file() and "sitemap" not in path.name)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def page_data(script):
    return json.loads(json.loads(re.search(r"parse\((.*)\);", script.read_text())[1]))


@pytest.fixture
def site(built_site):
    return built_site


def test_mkdocs_at_the_root_builds_the_same_site(site, tmp_path):
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict", "-q", "-d", tmp_path], cwd=ROOT, check=True)
    ours, theirs = files(site), files(tmp_path)
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


def test_every_link_lands_and_nothing_loads_from_elsewhere(site):
    pages = {path: Page(path) for path in site.rglob("*.html") if path.name != "404.html"}
    for path, page in pages.items():
        assert len(page.ids) == len(set(page.ids)), path
        for address in page.links + page.loads:
            file, anchor = urldefrag(address)
            target = (path.parent / unquote(file)).resolve() if file else path
            assert target.exists(), (path, address)
            assert not anchor or anchor in pages[target].ids, (path, address)


@pytest.mark.parametrize("game", shipped_games())
def test_each_question_stands_under_its_rules_and_search_has_each_rule(site, game):
    contents = read_contents(game)
    blocks = (site / game / "rules.html").read_text(encoding="utf-8").split('<h3 id="')[1:]
    under = {block.split('"')[0]: re.findall(r'audit\.html#([\w-]+)"', block) for block in blocks}
    assert under == {
        rule: [question.id for question in contents.questions.values() if rule in question.rules]
        for rule in contents.rulebook.rules
    }
    indexed = {entry["location"] for entry in json.loads((site / "search/search_index.json").read_text())["docs"]}
    assert {f"{game}/rules.html#{rule}" for rule in under} <= indexed


@pytest.mark.parametrize("game", shipped_games())
def test_every_witness_says_what_differs_and_every_page_that_it_is_unofficial(site, game):
    witnesses = page_data(site / game / "audit-data.js")["witnesses"]
    assert witnesses or game not in DISNEY_GAMES
    assert [
        key for key, each in witnesses.items() if len({str(side["differences"]) for side in each["sides"]}) < 2
    ] == []
    pages = (site / game).glob("*.html") if game in DISNEY_GAMES else []
    assert [path.name for path in pages if "unofficial" not in Page(path).text] == []
    assert "quick pass" not in Page(site / game / "audit.html").text, "The evidence is stale: run `make evidence`."


def test_a_failed_build_leaves_the_last_site(run, tiny, tmp_path):
    tiny(BOTH)
    assert run("build", "tiny", "-o", "out").status == 0
    before = files(tmp_path / "out")
    edit(tmp_path / "tiny/game.py", 'confirm("team", "finish")', "1 / 0")
    assert run("build", "tiny", "-o", "out").status == 2
    (tmp_path / "mkdocs.yml").write_text(
        f"INHERIT: {ROOT}/site/mkdocs.yml\ndocs_dir: {ROOT}/site/static\nsite_dir: out\n"
        "plugins: [{rulewright: {games: [tiny]}}]"
    )
    direct = subprocess.run([sys.executable, "-m", "mkdocs", "build"], capture_output=True, text=True)
    assert (direct.returncode, "ZeroDivisionError" in direct.stderr) == (1, True)
    assert files(tmp_path / "out") == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mkdocs.yml", "out", "tiny"]


def test_a_rebuild_drops_our_old_files_and_keeps_anybody_elses(run, tiny, tmp_path):
    tiny(BOTH)
    run("build", "tiny", "-o", "out")
    (tmp_path / "out/CNAME").write_text("mine")
    (tmp_path / "tiny/game.py").unlink()
    for _ in range(2):
        assert run("build", "tiny", "-o", "out").status == 0
    assert (tmp_path / "out/CNAME").read_text() == "mine"
    assert [(tmp_path / "out/tiny" / name).exists() for name in ("rules.html", "play.html")] == [True, False]


def test_a_lone_rulebook_builds_and_runs_no_code_beside_it(run, tmp_path):
    (tmp_path / "my draft.md").write_text("# Draft\n\nRoll and move.\n")
    (tmp_path / "game.py").write_text("1 / 0")
    assert run("build", "my draft.md").status == 0
    assert "Roll and move." in Page(tmp_path / "build/site/my draft/rules.html").text


def test_saved_evidence_is_shown_until_the_game_changes(run, tiny, tmp_path):
    def quick():
        assert run("build", "tiny").status == 0
        return "This is a quick pass" in Page(tmp_path / "build/site/tiny/audit.html").text

    tiny(BOTH)
    assert quick()
    assert [run(command, "tiny", "--save").status for command in ("audit", "verify", "tests")] == [0, 0, 0]
    edit(tmp_path / "tiny/rules.md", "The first rule.", "Reworded.")
    assert not quick()
    edit(tmp_path / "tiny/game.py", "Number(0, 3)", "Number(0, 4)")
    assert quick()


def test_with_no_npm_the_page_loads_pyodide_from_its_cdn_and_the_build_says_so(run, tiny, tmp_path, monkeypatch):
    tiny(BOTH)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    assert "load it from Pyodide's own CDN" in run("build", "tiny").err
    assert page_data(tmp_path / "build/site/tiny/play-data.js")["pyodide"].startswith("https://")
    assert [each for each in Page(tmp_path / "build/site/tiny/rules.html").loads if "//" in each] == []


def test_a_game_with_no_view_and_no_positions_gets_a_board_with_its_pawns(run, tiny, tmp_path):
    more = """
        board = game.board = Board(nx.cycle_graph("abcd"))
        class Walker(Player):
            at = Symbol(board)
        @game.table
        class Walkers(State[Walker]):
            pass
    """
    start = 'me.at = choose(me, "go", board, only={"first": lambda to: to != "c"})\ntable.pass_turn()\nreturn finish()'
    tiny(start, more)
    assert run("build", "tiny").status == 0
    data = page_data(tmp_path / "build/site/tiny/walkthrough-data.js")
    assert len({(space["x"], space["y"]) for space in data["stage"]["board"]["spaces"]}) == 4
    first, *_ = moments = data["steps"][-1]["moments"]
    assert first["frame"]["ask"]["refusals"][0]["reasons"] == [{"text": "The first rule.", "rule": "first"}]
    assert [piece["space"] for piece in moments[dict(first["next"])["b"]]["frame"]["pieces"]] == ["b"]


ODD = """<blink onclick=x> </title></script> {{ 7*7 }} \\N &amp; ''' \""" é 🎲 שלום"""


def test_users_text_stays_text(run, tiny, tmp_path):
    quoted = json.dumps(ODD, ensure_ascii=False)
    in_markdown = re.sub(r"[\\&*]", r"\\\g<0>", ODD)
    rules = RULES.replace("Tiny", in_markdown).replace("Play", in_markdown).replace("The first rule.", in_markdown)
    tiny(
        f'rule("second")\nwith rule("first"):\n    choose(me, "pick", [{ODD!r}, "b"])\n    return finish()',
        rules_md=rules.replace("First.", "<blink> A."),
        questions_yaml=QUESTIONS.replace("Which way?", quoted).replace("This way.", quoted),
        components_yaml=f"components: {{part: {{stand-in: {quoted}, value: [{quoted}]}}}}",
        view_yaml=f"about: {quoted}\nnotice: {quoted}\nphases: {{start: {quoted}}}",
    )
    (tmp_path / "tiny/lessons").mkdir()
    (tmp_path / "tiny/lessons/odd.yaml").write_text(f"title: {quoted}\nsteps: [{{say: {quoted}}}]", encoding="utf-8")
    assert run("build", "tiny").status == 0
    for path in (tmp_path / "build/site").rglob("*.html"):
        assert "blink" not in Page(path).tags, path
    for name in ("index", "rules", "audit", "components", "diagrams", "lessons", "lesson-odd"):
        assert ODD in Page(tmp_path / f"build/site/tiny/{name}.html").text
    assert "\\N &amp;" in " ".join(Page(tmp_path / "build/site/tiny/turn.svg").text.split())
    assert "<blink" not in (tmp_path / "build/site/search/search_index.json").read_text()
    assert run("tests", "tiny").status == 0
    subprocess.run([sys.executable, "-m", "pytest", "-q", "tiny"], check=True, capture_output=True)


def test_serve_rebuilds_on_change(tiny, tmp_path):
    tiny(BOTH)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def comes_to_say(words):
        for _ in range(300):
            try:
                if words in opener.open(f"http://127.0.0.1:{port}/tiny/rules.html", timeout=60).read().decode():
                    return True
            except OSError:
                assert server.poll() is None
            time.sleep(0.2)
        return False

    command = [sys.executable, "-m", "rulewright", "serve", tmp_path / "tiny", "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            assert comes_to_say("The first rule.")
            edit(tmp_path / "tiny/rules.md", "The first rule.", "A new wording.")
            assert comes_to_say("A new wording.")
        finally:
            server.terminate()
