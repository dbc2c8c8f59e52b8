"""Every widget, drawn on a phone: legible, large enough to tap, inside its width, and clean for axe."""

import shutil

import pytest
from browser_harness import PHONE, serious_faults, serve, sideways_scroll
from card_game import frame_after, looks_of
from making import ROOT
from playwright.sync_api import expect

import rulewright
from rulewright.generators.player.stage import stage
from rulewright.generators.view.view_file import read_looks

VIEW = """
things:
  wood: {icon: log}
  fort: {art: log, text: "חומה גבוהה!"}
  hut: {backdrop: log, colour: "#000"}
  attic: {span: wide}
zones:
  - {title: Supply, widget: piles, fields: [{path: supply}, {path: deck}]}
  - {title: Market, widget: row, prices: [1, 2, 3, 4], fields: [{path: market}, {path: taxed, badge: true}]}
  - {title: Stalls, widget: grid, prices: rents, fields: [{path: seat-1.hand, slots: 4}]}
  - {title: Year, widget: track, fields: [{path: year}]}
  - {title: Offices, fields: [{path: reeve}, {path: handed.lot}, {path: seat-2.hand, backs: true}]}
  - {title: Scores, widget: sheet, fields: [{path: "*.score.*"}, {path: "*.wish"}]}
  - each: "*.plans"
    title: "{each}'s house"
    widget: board
    fields: [{path: "{each}.plans", places: missing, under: of}, {path: "{each}.sites"}]
"""
SCRIPTS = ["dom", "board/tiles", "zones/faces", "zones/slots", "zones/zones", "zones/rolls"]
PAGE = f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>Widgets</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="assets/site.css"><link rel="stylesheet" href="assets/player/player.css">
<body class="md-typeset" style="margin: 12px; --spinner-size: 84px"><main class="rw-zones"></main>
{"".join(f'<script src="assets/player/{name}.js"></script>' for name in SCRIPTS)}"""
DRAW = """([stage, { zones, roll }, tappable]) => {
    const target = ({ id }) => [id, { candidate: { label: id, answer: id }, legal: true, tap() {} }];
    const slots = new Map(tappable ? zones.flatMap((zone) => zone.slots).map(target) : []);
    const spinner = new SpinnerView(stage);
    spinner.show(roll, false);
    fill(document.querySelector("main"), ...drawZones(stage, zones, { slots }), roll && spinner.element);
}"""
TOO_SMALL = """() => [...document.querySelectorAll("main *:not(svg *)")].flatMap((node) => {
    const { width, height } = node.getBoundingClientRect();
    const hasText = [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE);
    const small = hasText && parseFloat(getComputedStyle(node).fontSize) < 11;
    return small || (node.matches("button") && Math.min(width, height) < 40) ? node.outerHTML : [];
})"""


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("widgets")
    shutil.copytree(ROOT / "site/static/assets", folder / "assets")
    (folder / "index.html").write_text(PAGE, encoding="utf-8")
    with serve(folder) as server:
        yield server


@pytest.fixture
def draw(page):
    page.set_viewport_size({"width": PHONE, "height": 720})
    page.goto("index.html")
    return lambda looks, *answers, tappable=False: page.evaluate(
        DRAW, [stage(looks), frame_after(looks, *answers), tappable]
    )


@pytest.mark.parametrize("view", [VIEW, ""], ids=["every widget", "no view"])
def test_they_are_legible_and_can_be_tapped(page, draw, axe, tmp_path, view):
    for tappable in (False, True):
        draw(looks_of(tmp_path, view), tappable=tappable)
        assert (page.evaluate(TOO_SMALL), sideways_scroll(page), serious_faults(page, axe)) == ([], 0, [])
    assert page.locator("button").count() > 20


def test_what_the_widgets_show(page, draw, tmp_path):
    draw(looks_of(tmp_path, VIEW))
    mill, fort = (page.locator(f"[data-slot='supply:{name}']") for name in ("mill", "fort"))
    expect(mill).to_have_accessible_name("mill: 3. Costs 2 wood, 1 stone. works, quick. Take 2 gold and a wood.")
    assert (mill.locator(".rw-face-text img").count(), fort.locator(".rw-face-art").count()) == (1, 1)
    expect(fort.locator(".rw-face-text")).to_have_css("direction", "rtl")
    expect(page.locator("[data-zone='market/'] .rw-price")).to_have_text(["1", "2", "3", "4"])
    expect(page.locator("[data-slot='market:1'] [data-slot='taxed:0']")).to_be_visible()
    expect(page.locator("[data-slot=reeve]")).to_contain_text("Reeve")
    expect(page.locator("tfoot td")).to_have_text(["4", "?"])
    attic, cellar = (page.locator(f"[data-slot='seat-1.plans:{name}']") for name in ("attic", "cellar"))
    assert attic.bounding_box()["width"] > cellar.bounding_box()["width"]
    expect(cellar).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(attic).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_two_dice_have_their_pips(page, draw):
    draw(read_looks(rulewright.load("goose")), "4+5")
    assert [die.locator("circle").count() for die in page.locator(".rw-die").all()] == [4, 5]
    expect(page.locator(".rw-wedge")).to_have_count(0)
