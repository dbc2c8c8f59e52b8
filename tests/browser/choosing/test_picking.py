"""Answers of several parts on the real table: picking, taking back, refusals, hints, numbers and the list."""

import pytest
from boards import SKETCHES, at_rest, looks_of, open_table, played, show
from browser_harness import HURRY, button, serious_faults
from playwright.sync_api import expect
from tapping import give

from rulewright.generators.view.view_file import read_looks
from rulewright.model.runtime.play import Play

HAND = 'me.hand.add("ace")\nme.hand.add("ace")\ntable.pile.add("king")\n'
TILING = """
from rulewright import *

game = Game(players=[1])

@game.table
class Table(State[Player]):
    hand = Bag({"bend": 1, "line": 1})
    land = Tiling(["bend", "line"], shape="square", start="line", edges={
        "bend": ["road", "road", "grass", "grass"], "line": ["road", "grass", "road", "grass"]})

@game.phase(start=True)
def lay(table):
    ways = [way for tile in table.hand for way in table.land.ways(tile)]
    table.land.lay(*choose(table.current, "lay", ways, only={"first": table.land.fits}))
    return win()
"""


@pytest.fixture(scope="module")
def phone(chromium):
    page = chromium.new_page(viewport={"width": 390, "height": 720}, reduced_motion="reduce")
    page.set_default_timeout(10_000)
    page.add_init_script(HURRY)
    yield page
    page.close()


@pytest.fixture
def asking(phone, tiny, tmp_path):
    def ask(start, **options):
        looks = read_looks(tiny(f"{start}\nreturn finish()"))
        open_table(phone, tmp_path, looks)
        show(phone, looks, Play(looks.model), **options)
        return phone

    return ask


def follow_hint(page, answer):
    page.evaluate("answer => table.suggest(answer)", answer)
    while not page.evaluate("answers.length"):
        at_rest(page)
        page.locator("[data-suggested]").click()
    return page.evaluate("answers")


def test_cards_are_picked_put_back_and_confirmed(asking):
    page = asking(f'{HAND}choose_many(me, "lay", Selection(me.hand, 2), secret=True)')
    cards, confirm = page.locator("[data-slot^='seat-1.hand']"), page.locator(".rw-chooser [data-confirm]")
    cards.nth(1).click()
    expect(confirm).to_be_disabled()
    cards.nth(0).click()
    cards.nth(1).click()
    assert [each.get_attribute("aria-pressed") for each in cards.all()] == ["true", "false"]
    button(page, "Take back").click()
    expect(confirm).to_have_count(0)
    assert follow_hint(page, "ace,ace") == ["ace,ace"]


def test_a_first_tap_that_leads_nowhere_gets_its_rule_and_meets_a_lessons_goal(asking):
    ways = '[(card, n) for card in ("ace", "king") for n in range(1, 30)]'
    guards = '{"first": lambda way: way[0] == "ace", "second": lambda way: way[1] < 20}'
    page = asking(f'{HAND}choose(me, "stake", {ways}, only={guards})', featured=["king,7"])
    page.evaluate("table.onRefusal = ({ answer }) => { window.tried = answer; }; null")
    page.locator("[data-slot^='pile']").click()
    expect(page.locator(".rw-refusal")).to_contain_text("Not allowed: King. The first rule.")
    assert page.evaluate("tried") == "king,7"
    give(page, "ace,25")
    expect(page.locator(".rw-refusal")).to_contain_text("The second rule.")
    assert follow_hint(page, "ace,12") == ["ace,12"]


def test_many_words_go_in_the_tray_and_what_is_forbidden_comes_last(asking):
    page = asking('choose(me, "say", "abcdefg", only={"first": lambda word: word != "a"}, optional=True)')
    expect(page.locator(".rw-chooser .rw-button")).to_have_text(["Pass"])
    assert [each.get_attribute("data-part") for each in page.locator(".rw-tray > *").all()] == list("bcdefga")


@pytest.mark.parametrize(
    ("choice", "refused"),
    [
        ('range(900), only={"second": lambda n: n < 9}', "700"),
        ('Selection("abcdefghij", range(1, 11)), only={"second": lambda way: len(way) < 3}', "a,b,j"),
    ],
)
def test_a_refusal_that_the_frame_does_not_name_still_gets_its_rule(asking, choice, refused):
    page = asking(f'choose(me, "pick", {choice})')
    if refused.isdigit():
        give(page, refused)
    for part in [] if refused.isdigit() else refused.split(","):
        page.locator(f".rw-tray [data-part={part}]").click()
    expect(page.locator(".rw-refusal")).to_contain_text("The second rule.")


def test_the_number_picker_knows_the_range_and_says_why_the_rest_is_refused(phone, tmp_path, axe):
    looks = looks_of(SKETCHES / "auction")
    open_table(phone, tmp_path, looks)
    show(phone, looks, Play(looks.model).answer("20").answer("40"))
    expect(phone.locator(".rw-range")).to_have_text("From 41 to 100.")
    button(phone, "Less").click()
    expect(phone.locator(".rw-range")).to_contain_text("A bid must be higher")
    assert serious_faults(phone, axe) == []
    phone.locator("[data-number]").fill("55")
    phone.keyboard.press("Enter")
    assert phone.evaluate("answers") == ["55"]


def test_a_tile_is_picked_placed_turned_and_laid(phone, tiny, tmp_path):
    tiny("return finish()")
    (tmp_path / "tiny/game.py").write_text(TILING)
    looks = looks_of(tmp_path / "tiny")
    open_table(phone, tmp_path, looks)
    show(phone, looks, play := Play(looks.model))
    give(phone, next(name for name in play.prompt.refusals if name.startswith("bend")))
    expect(phone.locator(".rw-refusal")).to_contain_text("The first rule.")
    expect(button(phone, "Turn it")).to_be_visible()
    wanted = [name for name in play.prompt.options if name.startswith("bend")][-1]
    assert follow_hint(phone, wanted) == [wanted]


def test_a_whole_answer_is_given_from_the_list_by_keyboard(phone, tmp_path):
    looks = looks_of(SKETCHES / "tiles")
    open_table(phone, tmp_path, looks)
    show(phone, looks, play := played(looks, 0, "place"))
    phone.locator("[data-tool=list]").press("Enter")
    phone.locator(".rw-over [data-pick]").first.press("Enter")
    expect(phone.locator(".rw-over :focus")).to_have_count(1)
    phone.locator(".rw-over [data-confirm]").press("Enter")
    assert phone.evaluate("answers")[0] in play.prompt.options
