"""Users' text stays text: in pages, diagrams, generated tests and CSV."""

import base64
import csv
import json
import re
import subprocess
import sys
import zlib
from urllib.parse import quote
from xml.etree import ElementTree

import networkx as nx
import pytest
from browser_harness import HURRY, serve
from making import build
from odd_game import FOLDER, ODD, TEXTS, name, write_odd_game
from playwright.sync_api import expect

# Where a text is not shown whole, it is cut short or put in other letters on purpose.
NOT_WHOLE = ".md-header, .md-sidebar, .rw-print-it ~ .rw-notice, script, style"
SHAPES = ("path", "polygon", "polyline", "ellipse", "rect")
THEMES_OWN = re.compile(r'<script>(__md_|var )|<script id="__config"')
READ = """(skipped) => {
    const body = document.body.cloneNode(true);
    for (const each of body.querySelectorAll(skipped)) each.remove();
    for (const each of body.querySelectorAll("text, tspan")) each.append(" ");
    const labels = [...body.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
    const live = document.querySelectorAll("[onerror], [onclick], img[src=x], a[href=b], script:not([src]), pre");
    return [[body.textContent, ...labels].join(" "), [...live].map((each) => each.outerHTML)];
}"""
TAP = """() => {
    const find = (selector) => document.querySelector(`#rw-app ${selector}`);
    const next = find("[data-roll]") ?? find("[data-answer]") ?? find("button.rw-primary");
    if (find(".rw-ending") || !next) return false;
    return next.dispatchEvent(new MouseEvent("click", { bubbles: true })) || true;
}"""


def squeezed(text):
    return "".join(text.split())


def whole_texts(shown):
    """The tags of the texts that are there letter for letter. Fails on any that is there in another form."""
    shown = squeezed(shown)
    found = {(tag[1], shown[tag.start() : tag.start() + 250]) for tag in re.finditer(r"=([a-z]+)(?==)", shown)}
    assert [text for tag, text in found if tag in TEXTS and not text.startswith(squeezed(TEXTS[tag]))] == []
    return {tag for tag, _ in found}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = write_odd_game(tmp_path_factory.mktemp("odd"))
    subprocess.run([sys.executable, "-m", "rulewright", "tests", folder, "--save"], check=True, capture_output=True)
    return folder


@pytest.fixture(scope="module")
def site(game):
    return build(game.parent / "site", game)


@pytest.fixture(scope="module")
def server(site):
    with serve(site) as server:
        yield server


def link_that_names_code():
    record = {"format": 1, "game": FOLDER, "players": 2, "set": {name("setting"): "game.py"}, "answers": []}
    packed = zlib.compress(json.dumps({"format": 1, "seed": 0, "record": record}).encode())
    return "#game=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


@pytest.mark.slow(in_ci=True)
@pytest.mark.usefixtures("pyodide")
def test_pages_show_each_text_as_it_was_written(page, site):
    seen, dialogs = set(), []
    page.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))
    page.add_init_script(HURRY)

    def look():
        text, live = page.evaluate(READ, NOT_WHOLE)
        assert [each for each in live if not THEMES_OWN.match(each)] == []
        seen.update(whole_texts(text))

    for path in [site / "index.html", *sorted((site / FOLDER).glob("*.html"))]:
        page.goto(quote(path.relative_to(site).as_posix()) + link_that_names_code() * (path.stem == "play"))
        if path.stem == "play":
            expect(page.get_by_role("alert")).to_contain_text("There is no option or component", timeout=90_000)
        for closed in page.locator("article details:not([open])").element_handles():
            closed.evaluate("details => { details.open = true; details.scrollIntoView(); }")
        look()
        while path.stem.startswith(("lesson-", "walkthrough", "play")) and page.evaluate(TAP):
            page.wait_for_selector(".rw-table:not([data-busy])", timeout=90_000)
            for selector in ("[data-tool=hint]:enabled", "[data-refused]", "[data-tool=rule]"):
                look()
                for each in page.locator(selector).all()[:1]:
                    each.dispatch_event("click")
            look()
    assert dialogs == []
    # The theme's search puts these into the page as HTML.
    indexed = json.loads((site / "search/search_index.json").read_text(encoding="utf-8"))["docs"]
    assert [each for each in indexed if "<img" in each["title"] + each["text"]] == []
    # These are only keys, words to search by, or the title of a diagram that so small a game does not get.
    assert TEXTS.keys() - seen == {"choice", "colour", "group", "pick", "spacekind", "word"}


def test_diagrams_show_each_text_as_it_was_written(site):
    seen = set()
    for path in (site / FOLDER).glob("*.svg"):
        root = ElementTree.parse(path).getroot()
        assert {node.tag.partition("}")[2] for node in root.iter()} <= {"svg", "g", "a", "text", *SHAPES}
        seen |= whole_texts("".join(root.itertext()))
    assert seen >= {"space", "shut", "spacelabel", "link", "sidespace", "phase", "ruletitle"}
    board = nx.read_graphml(site / FOLDER / "board.graphml")
    assert (list(board), board.nodes["far"]["label"]) == ([TEXTS["space"], "far", TEXTS["shut"]], TEXTS["spacelabel"])
    assert nx.read_graphml(site / FOLDER / "turn.graphml").nodes["start"]["group"] == TEXTS["group"]
    # The pictures are drawn from these, so their text is right. Nothing in it may have added a statement.
    statements = re.sub(r'"(\\.|[^"\\])*"', "", (site / FOLDER / "board.dot").read_text(encoding="utf-8"))
    assert (statements.count("->"), "alert" in statements) == (2, False)


def test_no_cell_of_the_csv_is_a_formula(site):
    with (site / FOLDER / "audit.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    shown = {"question": "ask", "our ruling": "reading", "proposed wording": "wording"}
    assert {column: row[column] for column in shown} == {column: f"'{TEXTS[tag]}" for column, tag in shown.items()}


@pytest.mark.slow(in_ci=True)
def test_the_generated_tests_pass(game):
    assert ascii(ODD)[1:-1] in (game / "tests/test_generated_rules.py").read_text(encoding="utf-8")
    ran = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=game, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout
