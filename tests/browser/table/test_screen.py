"""The one screen, on a small card game: what a tap does, what opens over the game, and that the walker can fail."""

import pytest
from browser_harness import HURRY, button, serious_faults, serve, settle
from making import build, write_game
from playwright.sync_api import expect
from walker import SIZES, faults_of, viewport, walk

START = """
with rule("first"):
    card = choose(me, "lay", ["ace", "king", "queen"], only={"second": lambda card: card != "queen"})
    table.laid.add(me.cards.remove(card))
    roll("die", [1, 2, 3, 4, 5, 6])
table.pass_turn()
return start() if len(table.laid) < 2 else finish()
"""
VIEW = """
things:
  king: {label: King, text: Beats a Queen., rule: second}
  ace: {label: Ace}
  queen: {label: Queen}
  seven: {label: Seven, text: Brings luck.}
prompts:
  lay: {text: Lay a card., tap: "{actor}.cards"}
zones:
  - {title: Laid, widget: hand, fields: [{path: laid}]}
  - {title: Charms, widget: hand, fields: [{path: charms}]}
  - {title: Cards, each: "*.cards", widget: hand, fields: [{path: "{each}.cards"}]}
"""
LESSON = """\
title: Lay
players: 2
steps:
  - {say: "שלום, Tiny!", rules: [first, second], show: [Charms]}
  - {say: Try the Queen., goal: {refused: second}, done: Never the Queen.}
  - {say: Lay the Ace., chance: {die: [4]}, goal: {table: {laid: [ace], turn: 1}}, hint: It is first., done: A four.}
  - {say: That is all.}
"""
BAR, SAY = ".rw-panel", ".rw-say"


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    game = write_game(tmp_path_factory.mktemp("screen") / "tiny", START, view_yaml=VIEW)
    code = (game / "game.py").read_text()
    code = code.replace("(Player):\n", '(Player):\n    cards = Bag({"ace": 1, "king": 1, "queen": 1})\n')
    fields = '    laid = Bag(["ace", "king", "queen"], capacity=2)\n    charms = Bag({"seven": 1})\n'
    (game / "game.py").write_text(code.replace("(State[Pawn]):\n", f"(State[Pawn]):\n{fields}"))
    (game / "lessons").mkdir()
    (game / "lessons/lay.yaml").write_text(LESSON, encoding="utf-8")
    return build(game.parent / "site", game)


@pytest.fixture(scope="module")
def server(site):
    with serve(site) as server:
        yield server


@pytest.fixture
def lesson(page):
    page.set_viewport_size(viewport(SIZES[0]))
    page.set_default_timeout(8_000)
    page.goto("tiny/lesson-lay.html")
    return page


def card(page, name):
    return page.locator(f"[data-seat=seat-1] [data-thing={name.lower()}]")


def tap(page, *targets):
    for target in targets:
        (button(page, target) if isinstance(target, str) else target).click()
        settle(page)


def to_the_task(page):
    tap(page, "Next", card(page, "Queen"), "Next")
    expect(page.locator(SAY)).to_have_text("Lay the Ace.")


def test_a_reply_replaces_the_last_one_and_never_the_instruction(lesson):
    to_the_task(lesson)
    tap(lesson, card(lesson, "King"))
    expect(lesson.locator(BAR)).to_contain_text("That is allowed, but try something else. It is first.")
    tap(lesson, card(lesson, "Queen"))
    expect(lesson.get_by_role("alert")).to_contain_text("Not allowed: Queen")
    expect(lesson.locator(BAR)).not_to_contain_text("That is allowed")
    expect(lesson.get_by_text("Lay the Ace.")).to_be_in_viewport(ratio=1)
    tap(lesson, lesson.locator("[data-slot^=charms]"))
    expect(lesson.locator(".rw-pop-up")).to_contain_text("Brings luck.That is not one of the choices now.")


def test_back_after_a_refusal_asks_the_same_step_again(lesson):
    tap(lesson, "Next", card(lesson, "Queen"))
    expect(lesson.locator(SAY)).to_have_text("Never the Queen.")
    tap(lesson, "Back")
    expect(lesson.locator(SAY)).to_have_text("Try the Queen.")


def test_a_real_double_tap_skips_neither_a_step_nor_a_rolls_result(lesson):
    button(lesson, "Next").dblclick()
    expect(lesson.locator(SAY)).to_have_text("Try the Queen.")
    settle(lesson)
    tap(lesson, card(lesson, "Queen"), "Next", card(lesson, "Ace"))
    lesson.locator("[data-roll]").dblclick()
    settle(lesson)
    expect(lesson.locator(SAY)).to_have_text("A four.")
    expect(lesson.locator(".rw-turn")).not_to_contain_text("Player")


def test_a_target_tells_what_it_does_without_being_played(lesson):
    to_the_task(lesson)
    king, told = card(lesson, "King"), lesson.locator(".rw-pop-up")
    king.hover()
    lesson.mouse.down()
    expect(told).to_contain_text("Beats a Queen.")
    lesson.mouse.up()
    expect(lesson.locator(".rw-hint")).to_have_count(0)
    lesson.keyboard.press("Escape")
    expect(told).to_be_empty()
    king.press("?")
    told.get_by_role("link").click()
    expect(lesson.get_by_role("dialog")).to_contain_text("The second rule.")


def test_rules_and_the_things_on_the_table_open_over_the_game(lesson, axe):
    expect(lesson.locator(BAR)).not_to_contain_text("1.1")
    tap(lesson, "Rule")
    expect(lesson.get_by_role("dialog").locator("p")).to_have_text(["The first rule.", "The second rule."])
    assert serious_faults(lesson, axe) == []
    lesson.keyboard.press("Escape")
    expect(button(lesson, "Rule")).to_be_focused()
    tap(lesson, "Menu", "What is on the table")
    expect(lesson.get_by_role("dialog")).to_contain_text("Brings luck.")
    assert lesson.url.endswith("lesson-lay.html")


def test_a_button_under_the_mouse_does_not_look_chosen(lesson):
    lesson.evaluate("document.querySelector('.rw-actions').append(...answerButtons(['A', 'B'], () => {}))")
    under, other = lesson.locator("[data-quiz]").all()
    under.hover()
    expect(under).to_have_css("border-color", other.evaluate("node => getComputedStyle(node).borderColor"))


def test_the_last_lesson_ends_the_course_and_the_way_on_is_where_next_was(lesson):
    box = button(lesson, "Next").bounding_box()
    lesson.goto("tiny/lessons.html")
    lesson.locator("[data-lesson]").last.click()
    expect(lesson.locator(SAY)).to_be_visible()
    lesson.evaluate(f"{HURRY}; 0")
    list(walk(lesson))
    expect(lesson.locator(BAR)).to_contain_text("That is the end of the course!")
    expect(lesson.locator("[data-onward]")).to_have_text(["Play a whole game", "All lessons"])
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert lesson.evaluate("at => document.elementFromPoint(...at).textContent", middle) == "Play a whole game"


def test_right_to_left_text_is_laid_out_so(lesson):
    expect(lesson.locator(SAY)).to_have_css("direction", "rtl")


def test_the_choice_of_dark_is_shared_with_the_other_pages(lesson):
    tap(lesson, "Menu", "Switch to dark")
    for name in ("rules", "lesson-lay"):
        lesson.goto(f"tiny/{name}.html")
        expect(lesson.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


@pytest.mark.parametrize(("motion", "flights"), [("reduce", []), ("no-preference", ["laid"])])
def test_a_card_flies_to_where_it_went_unless_motion_is_reduced(lesson, motion, flights):
    to_the_task(lesson)
    lesson.emulate_media(reduced_motion=motion)
    flown = card(lesson, "Ace").evaluate("""(ace) => {
        ace.click();
        const flying = document.getAnimations().filter(({ id }) => id === "flight");
        return flying.map(({ effect }) => effect.target.closest("[data-slot]").dataset.slot.split(":")[0]);
    }""")
    assert [zone for zone in flown if zone != "seat-1.cards"] == flights


def test_a_line_that_repeats_the_sentence_under_it_is_left_out(lesson):
    pairs = [["Mickey takes the Bread.", "Yum! Mickey takes the Bread home."], ["You roll a 3.", "You roll a die."]]
    assert lesson.evaluate("pairs => pairs.map((pair) => repeats(...pair))", pairs) == [True, False]


def test_another_players_things_are_a_tap_away_and_a_pinch_shows_more(lesson):
    lesson.set_viewport_size(viewport("300x440"))
    to_the_task(lesson)
    theirs = lesson.locator("[data-seat=seat-2]")
    expect(theirs).not_to_be_in_viewport(ratio=0.9)
    tap(lesson, "Player 2's things")
    expect(theirs).to_be_in_viewport(ratio=0.9)
    lesson.locator(".rw-shelf").evaluate("shelf => shelf.scrollTo(0, 0)")
    expect(theirs).not_to_be_in_viewport(ratio=0.9)
    touch = lesson.context.new_cdp_session(lesson)
    for kind, reach in [("touchStart", 120), ("touchMove", 80), ("touchMove", 40)]:
        fingers = [{"x": 150 - reach, "y": 120}, {"x": 150 + reach, "y": 120}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(theirs).to_be_in_viewport(ratio=0.9)


PLANTED = {
    "": "",
    "page scrolls": "html body.rw-screen { position: static; height: 900px }",
    "instruction covered": ".rw-table::after { content: ''; position: fixed; inset: 75% 0 70px }",
    "instruction gone": ".rw-panel:has(.rw-refusal:not(:empty)) .rw-say { display: none }",
    "mark out of view": "[data-group=Charms] { translate: 300px }",
    "mark covered": ".rw-surface::after { content: ''; position: absolute; inset: 0; z-index: 9 }",
    "answer out of view": "[data-seat=seat-1] { translate: 0 -900px }",
    "table too large": ".rw-plane { min-height: 900px }",
    "small text": ".rw-say { scale: 0.6 }",
    "small target": ".rw-strip .rw-tool { scale: 0.8 }",
    "many buttons": "document.querySelector('.rw-actions').append(...answerButtons([...'abcdef'], () => {}).map("
    "(each) => setAttributes(each, {'data-quiz': false})))",
    "double tap skips": "TableView.prototype.debounce = () => {}",
}


@pytest.mark.slow(but="double tap")
@pytest.mark.parametrize("fault", PLANTED, ids=lambda fault: fault or "none")
def test_the_walker_finds_a_planted_fault(lesson, fault):
    lesson.set_viewport_size(viewport(SIZES[fault == "table too large"]))
    lesson.evaluate(f"{HURRY}; 0")
    if plant := PLANTED[fault]:
        lesson.add_style_tag(content=plant) if plant.endswith(" }") else lesson.evaluate(f"{plant}; 0")
    found = faults_of(list(walk(lesson)))
    assert any(f": {fault}" in each for each in found) if fault else found == []
