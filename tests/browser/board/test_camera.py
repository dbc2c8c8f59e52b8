"""The board on a phone: where its camera goes, how large things are, and what gestures do."""

from contextlib import closing
from itertools import combinations
from math import dist

import pytest
from board_games import AREAS, TILING, board_game, walk_on
from boards import SKETCHES, at_rest, looks_of, open_table, played, show
from browser_harness import HURRY, Guard, serious_faults, space

from rulewright.generators.player.frames import frame

MEASURE = """() => {
    const box = document.querySelector(".rw-board-window").getBoundingClientRect();
    const rect = (node) => node.getBoundingClientRect();
    const inside = ({ left, top, right, bottom }) =>
        left >= box.left - 1 && top >= box.top - 1 && right <= box.right + 1 && bottom <= box.bottom + 1;
    const all = (selector) => [...document.querySelectorAll(`.rw-board :is(${selector})`)];
    return {
        texts: all("text").filter((node) => rect(node).width).map((node) =>
            parseFloat(getComputedStyle(node).fontSize) * node.getScreenCTM().a),
        labels: all(".rw-labels text").map((node) => node.textContent),
        targets: all("[data-answer], [data-pick], [data-refused]").map((node) => {
            const { x, y, width, height } = rect(node);
            const { e, f } = node.getScreenCTM();
            const seen = inside(rect(node)) && node.contains(document.elementFromPoint(e, f));
            return { open: node.dataset.lit === "open", size: Math.min(width, height), at: [e, f], seen };
        }),
    };
}"""


def phone(chromium, motion):
    context = chromium.new_context(viewport={"width": 390, "height": 720}, reduced_motion=motion, has_touch=True)
    with closing(context):
        guard, page = Guard(context, "file:"), context.new_page()
        page.add_init_script(HURRY)
        yield page
        guard.check()


@pytest.fixture(scope="module")
def page(chromium):
    yield from phone(chromium, "reduce")


@pytest.fixture
def moving_page(chromium):
    yield from phone(chromium, "no-preference")


@pytest.fixture(scope="module")
def wide(tmp_path_factory):
    """Every one of 400 squares may be picked."""
    return looks_of(board_game(tmp_path_factory.mktemp("wide"), walk_on("nx.grid_2d_graph(20, 20)")))


def open_at(page, folder, looks, answers=0, until=None, **options):
    open_table(page, folder, looks)
    show(page, looks, played(looks, answers, until), **options)


def view(page):
    return [float(each) for each in page.locator(".rw-board-window > svg").get_attribute("viewBox").split()]


def in_view(page, selector):
    box, part = (page.locator(each).bounding_box() for each in (".rw-board-window", f".rw-board {selector}"))
    return all(
        box[at] < part[at] + part[size] / 2 < box[at] + box[size] for at, size in [("x", "width"), ("y", "height")]
    )


@pytest.mark.parametrize(
    ("game", "answers", "until"),
    [
        ("magic-kingdom", 30, "walk"),
        (SKETCHES / "hexes", 6, "recruit"),
        (SKETCHES / "tiles", 16, "place"),
        (AREAS, 0, None),
    ],
    ids=["magic-kingdom", "hexes", "tiles", "areas"],
)
def test_words_are_legible_and_targets_are_large_apart_and_in_view(page, tmp_path, game, answers, until):
    open_at(page, tmp_path, looks_of(board_game(tmp_path / "game", game) if game is AREAS else game), answers, until)
    found = page.evaluate(MEASURE)
    offered = [each for each in found["targets"] if each["open"]]
    assert len(offered) == page.locator("[data-lit=open]").count() > 1
    assert all(each["seen"] for each in offered)
    assert min(each["size"] for each in found["targets"]) >= 40
    assert min(dist(a["at"], b["at"]) for a, b in combinations(found["targets"], 2)) >= 40
    assert min(found["texts"], default=11) >= 11


def test_from_afar_my_own_attractions_are_flagged_and_numbered_and_other_names_give_way(page, tmp_path):
    looks = looks_of("magic-kingdom")
    play = played(looks, 30, "walk")
    open_table(page, tmp_path, looks)
    show(page, looks, play)
    page.get_by_role("button", name="See it all").click()
    found, hand = page.evaluate(MEASURE), play.view(play.prompt.actor).me.hand
    assert set(page.locator("[data-flagged]").evaluate_all("all => all.map((each) => each.dataset.space)")) == set(hand)
    assert {looks.of(card)["short"] for card in hand} | {"31", "32"} <= set(found["labels"])
    assert min(found["texts"]) >= 11
    assert len(found["labels"]) < len(list(looks.model.game.board))


COVERED = """() => {
    const all = (selector) => [...document.querySelectorAll(`.rw-board :is(${selector})`)];
    const names = all(".rw-labels .rw-label:not(.rw-within)");
    return all(".rw-space:is([data-lit=open], .rw-marked)").flatMap((space) => {
        const { x, y, width, height } = space.querySelector(".rw-ground").getBoundingClientRect();
        const { label, short } = stage.board.spaces.find(({ id }) => id === space.dataset.space);
        const own = (text) => `${label} ${short}`.toLowerCase().includes(text.toLowerCase());
        const over = (name) => {
            const box = name.getBoundingClientRect();
            const across = Math.max(0, box.left - x - width / 2, x + width / 2 - box.right);
            const down = Math.max(0, box.top - y - height / 2, y + height / 2 - box.bottom);
            return Math.hypot(across, down) < Math.min(width, height) / 2 - 2;
        };
        return names.filter((name) => !own(name.textContent) && over(name)).map((name) => name.textContent);
    });
}"""


def test_no_name_lies_over_another_space_that_is_open_or_marked(page, tmp_path):
    looks = looks_of("magic-kingdom")
    open_at(page, tmp_path, looks, 30, "walk", marked=list(looks.model.game.board)[::3])
    assert page.locator(".rw-labels .rw-label").count() > 3
    assert page.evaluate(COVERED) == []


def test_a_marked_stone_under_a_pawn_is_named_beside_it(page, tmp_path):
    looks = looks_of("magic-kingdom")
    open_table(page, tmp_path, looks)
    pawn = {"id": "pawn", "label": "Pawn", "space": "H4"}
    scene = frame(looks, played(looks, 0), 0) | {"pieces": [pawn]}
    page.evaluate("(scene) => void table.show(scene, { marked: ['H4'] })", scene)
    at_rest(page)
    assert page.locator(".rw-label:not(.rw-within)", has_text="H4").count() == 1


def test_no_space_is_drawn_under_the_buttons_or_the_badge(page, tmp_path):
    open_at(page, tmp_path, looks_of("magic-kingdom"), 30, "walk", marked=["H4"])
    page.get_by_role("button", name="Zoom in").click()
    under = """(all) => all.map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return document.elementsFromPoint(x + width / 2, y + height / 2)
            .some((each) => each.matches(".rw-board-window > svg"));
    })"""
    assert page.locator(".rw-camera-button, .rw-board .rw-stand-in").evaluate_all(under) == [False] * 4


@pytest.mark.parametrize("own", [True, False], ids=["the player's", "asked about"])
def test_a_pawn_that_matters_is_in_view_with_a_mark_if_that_is_not_too_far(page, tmp_path, wide, own):
    open_table(page, tmp_path, wide)
    pawn = {"id": "pawn", "label": "Pawn", "space": "2-2", "active": own}
    ask = {"kind": "roll", "text": "Roll.", "button": "Roll", "options": [], "refusals": [], "pieces": ["pawn"]}
    scene = frame(wide, played(wide, 0), 0) | {"pieces": [pawn], "ask": None if own else ask}
    for mark, expected in [("19-19", False), ("7-7", True)]:
        page.evaluate("([scene, mark]) => void table.show(scene, { marked: [mark] })", [scene, mark])
        at_rest(page)
        assert (in_view(page, ".rw-marked"), in_view(page, "[data-piece]")) == (True, expected)


def test_among_too_many_targets_the_first_tap_zooms_and_a_double_tap_picks_nothing(page, tmp_path, wide):
    open_at(page, tmp_path, wide)
    assert (page.locator("[data-far]").count(), page.evaluate(MEASURE)["targets"]) == (400, [])
    space(page, "12-7").dblclick()
    at_rest(page)
    assert page.evaluate("answers") == []
    assert min(each["size"] for each in page.evaluate(MEASURE)["targets"]) >= 40
    space(page, "12-7").click()
    assert page.evaluate("answers") == ["12-7"]


def test_a_drag_pans_and_is_no_tap(page, tmp_path, wide):
    open_at(page, tmp_path, wide, marked=["10-10"])
    before, box = view(page), space(page, "10-10").bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 80, box["y"] + 20, steps=3)
    page.mouse.up()
    at_rest(page)
    assert space(page, "10-10").bounding_box()["x"] == pytest.approx(box["x"] + 60, abs=1)
    assert (view(page)[2], page.evaluate("answers")) == (before[2], [])
    space(page, "10-10").click()
    assert page.evaluate("answers") == ["10-10"]


def test_a_pinch_the_wheel_and_the_keys_zoom(page, tmp_path, wide):
    open_at(page, tmp_path, wide)
    whole = view(page)
    touches = page.context.new_cdp_session(page)
    for kind, span in [("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)]:
        points = [{"x": 190 + side * span, "y": 250} for side in (-1, 1) if span]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    at_rest(page)
    assert view(page)[2] == pytest.approx(whole[2] / 2)
    page.mouse.move(190, 250)
    page.mouse.wheel(0, -100)
    page.wait_for_function(
        f"document.querySelector('.rw-board-window > svg').viewBox.baseVal.width < {whole[2] * 0.45}"
    )
    page.get_by_role("button", name="Zoom in").focus()
    left = view(page)[0]
    page.keyboard.press("ArrowRight")
    assert view(page)[0] > left
    page.keyboard.press("0")
    assert view(page) == pytest.approx(whole)


def test_the_camera_glides_to_a_mark_and_says_so_until_it_is_there(moving_page, tmp_path, wide):
    open_at(moving_page, tmp_path, wide, marked=["2-2"])
    shown = """() => {
        const board = new BoardView(stage, stage.board);
        fill(document.body, html("div", { style: "width: 300px; height: 300px" }, board.element));
        board.show([], { marked: new Set(["2-2"]) });
        board.show([], { marked: new Set(["17-17"]) });
        const { x } = board.element.querySelector(".rw-marked").getBoundingClientRect();
        return [document.querySelector("[data-moving]") !== null, x];
    }"""
    moving, x = moving_page.evaluate(shown)
    assert moving and x > 300
    at_rest(moving_page)
    assert 0 < space(moving_page, "17-17").bounding_box()["x"] < 300


def test_a_growing_map_shows_what_is_laid_where_to_go_and_a_ghost(page, tmp_path, axe):
    looks = looks_of(board_game(tmp_path / "game", TILING))
    open_at(page, tmp_path, looks, 5)
    places = {answer.split(",")[1] for answer in played(looks, 5).prompt.options}
    assert page.locator("[data-cell=laid]").count() == 6
    assert page.locator("[data-cell=growing][data-lit=open]").count() == len(places)
    page.locator("[data-space][data-pick]").first.click()
    assert page.locator("[data-ghost=fits] image").count() == 1
    assert serious_faults(page, axe) == []
