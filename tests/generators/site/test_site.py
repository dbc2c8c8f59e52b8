"""The built site, as files. tests/browser looks at it in Chromium."""

import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag

import pytest
from making import CITES_BOTH, DISNEY_GAMES, ROOT, build, data_in, edit, files_in, write_game

import rulewright
from rulewright.build.saved_results import ResultFinder
from rulewright.model.analysis.budget import Budget
from rulewright.model.loading.folder import read_contents, shipped_games

ASKS = 'rule("first")\nrule("second")\nme.score = int(reading("doubt", "that"))\nreturn finish()'


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.loads, self._texts = [], [], [], []
        self.feed(path.read_text(encoding="utf-8"))
        self.text = "".join(self._texts)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.ids += filter(None, [attributes.get("id")])
        address = attributes.get("href") or attributes.get("xlink:href") or attributes.get("src")
        (self.links if tag == "a" else self.loads).extend(filter(None, [address]))

    def handle_data(self, data):
        self._texts.append(data)


@pytest.fixture(scope="module")
def pages(built_site):
    """Every page of the shipped games' site, parsed once."""
    return {path: Page(path) for path in built_site.rglob("*.html") if path.name != "404.html"}


@pytest.mark.slow
@pytest.mark.full
def test_mkdocs_at_the_root_builds_the_same_site(request, full, tmp_path):
    """Of one game, or under `make full` of them all."""
    config = ROOT / "mkdocs.yml"
    site = request.getfixturevalue("built_site") if full else build(tmp_path / "ours", "orchard")
    if not full:
        config = tmp_path / "mkdocs.yml"
        config.write_text(
            f"INHERIT: {ROOT}/site/mkdocs.yml\ndocs_dir: {ROOT}/site/static\n"
            "plugins: [{rulewright: {games: [orchard]}}, search, offline]"
        )
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-q", "-f", config, "-d", tmp_path / "theirs"]
    subprocess.run(command, cwd=ROOT, check=True)
    ours, theirs = files_in(site), files_in(tmp_path / "theirs")
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


def test_every_link_lands_and_nothing_loads_from_elsewhere(pages):
    assert pages
    for path, page in pages.items():
        assert len(page.ids) == len(set(page.ids)), path
        # The manual may cite another site, but it too loads nothing from one.
        links = [link for link in page.links if not (path.parent.name == "manual" and link.startswith("https://"))]
        for address in links + page.loads:
            file, anchor = urldefrag(address)
            target = (path.parent / unquote(file)).resolve() if file else path
            assert target.exists(), (path, address)
            assert not anchor or anchor in pages[target].ids, (path, address)


@pytest.mark.parametrize("game", shipped_games())
def test_each_question_stands_under_its_rules_and_search_has_each_rule(built_site, game):
    contents = read_contents(game)
    blocks = (built_site / game / "rules.html").read_text(encoding="utf-8").split('<h3 id="')[1:]
    under = {block.split('"')[0]: re.findall(r'audit\.html#([\w-]+)"', block) for block in blocks}
    assert under == {
        rule: [question.id for question in contents.questions.values() if rule in question.rules]
        for rule in contents.rulebook.rules
    }
    indexed = {entry["location"] for entry in json.loads((built_site / "search/search_index.json").read_text())["docs"]}
    assert {f"{game}/rules.html#{rule}" for rule in under} <= indexed


@pytest.mark.parametrize("game", shipped_games())
def test_every_witness_says_what_differs_and_every_page_that_it_is_unofficial(built_site, pages, game):
    witnesses = data_in((built_site / game / "audit-data.js").read_text())["witnesses"]
    assert witnesses or game not in DISNEY_GAMES
    assert [
        key for key, each in witnesses.items() if len({str(side["differences"]) for side in each["sides"]}) < 2
    ] == []
    own = (built_site / game).glob("*.html") if game in DISNEY_GAMES else []
    assert [path.name for path in own if "unofficial" not in pages[path].text] == []
    assert "quick pass" not in pages[built_site / game / "audit.html"].text, (
        "The evidence is stale: run `make evidence`."
    )


@pytest.mark.slow(in_ci=True)
def test_a_failed_build_leaves_the_last_site(run, tiny, tmp_path):
    tiny(ASKS)
    assert run("build", "tiny", "-o", "out").status == 0
    before = files_in(tmp_path / "out")
    edit(tmp_path / "tiny/game.py", 'confirm("team", "finish")', "1 / 0")
    assert run("build", "tiny", "-o", "out").status == 2
    (tmp_path / "mkdocs.yml").write_text(
        f"INHERIT: {ROOT}/site/mkdocs.yml\ndocs_dir: {ROOT}/site/static\nsite_dir: out\n"
        "plugins: [{rulewright: {games: [tiny]}}]"
    )
    direct = subprocess.run([sys.executable, "-m", "mkdocs", "build"], capture_output=True, text=True)
    assert (direct.returncode, "ZeroDivisionError" in direct.stderr) == (1, True)
    assert files_in(tmp_path / "out") == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mkdocs.yml", "out", "tiny"]


@pytest.mark.slow(but="CNAME")
@pytest.mark.parametrize("name", ["CNAME", "tiny/rules.html"])
def test_plain_mkdocs_erases_no_page_that_was_added_or_edited(run, tiny, tmp_path, name):
    tiny(ASKS)
    assert run("build", "tiny", "-o", "out").status == 0
    (tmp_path / "out" / name).write_text("mine")
    (tmp_path / "mkdocs.yml").write_text(
        f"INHERIT: {ROOT}/site/mkdocs.yml\ndocs_dir: {ROOT}/site/static\nsite_dir: out\n"
        "plugins: [{rulewright: {games: [tiny]}}]"
    )
    direct = subprocess.run([sys.executable, "-m", "mkdocs", "build"], capture_output=True, text=True)
    assert (direct.returncode, name in direct.stderr, (tmp_path / "out" / name).read_text()) == (1, True, "mine")


@pytest.mark.slow(in_ci=True)
def test_a_rebuild_drops_our_old_files_and_keeps_anybody_elses(run, tiny, tmp_path):
    tiny(ASKS)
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


@pytest.mark.slow
def test_saved_evidence_is_shown_until_the_game_changes(run, tiny, tmp_path):
    def quick():
        assert run("build", "tiny").status == 0
        return "This is a quick pass" in Page(tmp_path / "build/site/tiny/audit.html").text

    tiny(ASKS)
    assert quick()
    assert [run(command, "tiny", "--save").status for command in ("audit", "verify", "tests")] == [0, 0, 0]
    edit(tmp_path / "tiny/rules.md", "The first rule.", "Reworded.")
    assert not quick()
    edit(tmp_path / "tiny/game.py", "Number(0, 3)", "Number(0, 4)")
    assert quick()


def test_with_no_npm_the_page_loads_pyodide_from_its_cdn_and_the_build_says_so(run, tiny, tmp_path, monkeypatch):
    tiny(ASKS)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    assert "load it from Pyodide's own CDN" in run("build", "tiny").err
    assert data_in((tmp_path / "build/site/tiny/play-data.js").read_text())["pyodide"].startswith("https://")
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
    data = data_in((tmp_path / "build/site/tiny/walkthrough-data.js").read_text())
    board = data_in((tmp_path / "build/site/tiny/stage-data.js").read_text())["board"]
    assert len({(space["x"], space["y"]) for space in board["spaces"]}) == 4
    first, *_ = moments = data["steps"][-1]["moments"]
    assert first["frame"]["ask"]["refusals"][0]["reasons"] == [{"text": "The first rule.", "rule": "first"}]
    assert [piece["space"] for piece in moments[dict(first["next"])["b"]]["frame"]["pieces"]] == ["b"]


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(
    ("saved", "built", "searched", "shown"),
    [
        (None, None, [], [1, 2, 3]),
        (3, 3, [], [3]),
        (1, None, ["audit", "tests"], [1, 2, 3]),
        (None, 1, ["audit", "tests"], [1, 2, 3]),
        (3, None, ["audit", "verify", "tests"], [1, 2, 3]),
        (3, 2, ["audit", "verify", "tests"], [2, 3]),
    ],
)
def test_a_saved_result_serves_only_the_player_counts_that_it_covers(run, tmp_path, saved, built, searched, shown):
    write_game(tmp_path / "tiny", CITES_BOTH)
    for command in ("verify", "audit", "tests"):
        assert run(command, "tiny", "--save", *(["--players", saved] if saved else [])).status == 0
    found = ResultFinder(rulewright.load("tiny", players=built), Budget.quick()).search_results()
    assert found.quick == searched
    assert sorted(each["players"] for each in found.verifications) == shown
