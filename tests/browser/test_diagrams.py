from contextlib import closing

import pytest
from browser_harness import DESKTOP, PHONE, serious_faults, sideways_scroll
from playwright.sync_api import expect

PARK = "magic-kingdom/diagrams.html"
SIZES = "all => all.map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)"


def smallest_label(page):
    return min(page.locator(".rw-diagram text").evaluate_all(SIZES))


class Map:
    """The park's map, with its buttons at the top of the window."""

    def __init__(self, page):
        page.goto(PARK)
        self.frame = page.locator(".rw-zoom").first
        self.box, self.picture = self.frame.locator(".rw-diagram"), self.frame.locator("svg")
        self.frame.evaluate("frame => scrollBy(0, frame.getBoundingClientRect().top - 60)")

    def press(self, name):
        self.frame.get_by_role("button", name=name).click()

    def place(self, part="width"):
        return self.picture.bounding_box()[part]

    def part_at(self, x, y):
        """Which part of the picture is at a point of the window, as shares of its width and height."""
        place = self.picture.bounding_box()
        return pytest.approx(((x - place["x"]) / place["width"], (y - place["y"]) / place["height"]), abs=0.01)


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_no_label_is_under_11_px_as_first_shown(page, width):
    for game in ("animated", "magic-kingdom"):
        page.goto(f"{game}/diagrams.html")
        assert smallest_label(page) >= 11, game
        assert sideways_scroll(page) == 0, game


def test_from_disk_with_no_javascript_labels_are_readable_and_fit_their_spaces(chromium, site):
    with closing(chromium.new_context(java_script_enabled=False, viewport={"width": PHONE, "height": 800})) as context:
        page = context.new_page()
        page.goto((site / PARK).as_uri())
        assert smallest_label(page) >= 11
        assert sideways_scroll(page) == page.locator("article button").count() == 0
        board = page.locator(".rw-diagram").first
        assert board.evaluate("box => { box.scrollLeft = 100; return box.scrollLeft }") == 100
        spare = "all => all.map(text => text.parentNode.firstChild.getBBox().width - text.getBBox().width)"
        assert min(board.locator("text").evaluate_all(spare)) > 4


@pytest.mark.parametrize("width", [PHONE])
def test_buttons_and_keys_zoom_and_pan(page, axe, width):
    park = Map(page)
    first, left = park.place(), park.place("x")
    park.press("Pan right")
    assert park.place("x") < left
    park.press("Zoom in")
    assert park.place() == pytest.approx(first * 1.4, abs=1)
    page.keyboard.press("-")
    assert park.place() == pytest.approx(first, abs=1)

    park.press("See it all")
    expect(park.picture).to_be_in_viewport(ratio=0.99)
    tapped = park.part_at(200, 400)
    page.mouse.click(200, 400)
    assert (park.place(), park.part_at(200, 400).expected) == (pytest.approx(first, abs=1), tapped)
    assert serious_faults(page, axe) == []

    page.keyboard.press("+")
    page.emulate_media(media="print")
    expect(park.frame.get_by_role("button")).to_have_count(0)
    assert park.place() <= width


def test_the_wheel_scrolls_the_page_unless_ctrl_is_held_and_a_drag_pans(page):
    park = Map(page)
    first, top = park.place(), page.evaluate("scrollY")
    page.mouse.move(600, 400)
    page.mouse.wheel(0, 200)
    page.wait_for_function("top => scrollY === top + 200", arg=top)
    assert park.place() == first

    pointed = park.part_at(600, 400)
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    page.wait_for_function("first => document.querySelector('.rw-diagram svg').clientWidth > first + 9", arg=first)
    assert park.part_at(600, 400).expected == pointed
    page.mouse.down()
    page.mouse.move(550, 300, steps=3)
    page.mouse.up()
    assert park.part_at(550, 300).expected == pointed


@pytest.mark.parametrize("width", [PHONE])
def test_two_fingers_zoom_the_picture_and_one_scrolls_the_page(page, context, width):
    device = context.new_cdp_session(page)
    device.send("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 2})
    park = Map(page)

    def touch(*moments):
        for at, fingers in enumerate(moments):
            points = [{"x": x, "y": y} for x, y in fingers]
            device.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if at else "touchStart", "touchPoints": points}
            )
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    first = park.place()
    touch(*([(200 - reach, 400), (200 + reach, 400)] for reach in (50, 75, 100)))
    assert (park.place(), page.evaluate("visualViewport.scale")) == (pytest.approx(first * 2, rel=0.05), 1)
    top = page.evaluate("scrollY")
    touch(*([(200, y)] for y in (600, 500, 400)))
    page.wait_for_function("top => scrollY > top + 100", arg=top)
