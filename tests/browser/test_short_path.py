"""A rulebook with no model, opened from disk."""

import pytest
from browser_harness import PHONE, in_sight, serious_faults, sideways_scroll
from making import build
from playwright.sync_api import expect
from sample_books import picture

RULES = """\
# Draft

## Winning {.ending}

Get home. {#home}

## Dawn {.set-up}

Pay 2 ![coins](big.png) and roll. {#roll}

![The river](big.png)

## Noon {.turn}

Then move, as [rolled](#roll). {#move}
"""


@pytest.mark.slow
@pytest.mark.parametrize("width", [PHONE])
def test_the_short_path_fits_a_phone_and_keeps_its_place(page, width, tmp_path, axe):
    (tmp_path / "draft.md").write_text(RULES)
    (tmp_path / "big.png").write_bytes(picture(size=(1500, 1500)))
    page.goto((build(tmp_path / "site", tmp_path / "draft.md") / "draft/index.html").as_uri())
    page.locator(".rw-card-lessons").click()
    card, next_card = page.locator(".rw-passage:visible"), page.get_by_role("button", name="Next")
    expect(card).to_contain_text("Pay 2")
    icon, figure = (card.get_by_alt_text(name).bounding_box() for name in ("coins", "The river"))
    assert (icon["height"] < 30, 200 < figure["width"] < PHONE, sideways_scroll(page)) == (True, True, 0)
    assert in_sight(next_card)
    assert serious_faults(page, axe) == []
    next_card.click()
    page.reload()
    expect(card.get_by_role("link", name="rolled")).to_have_attribute("href", "rules.html#roll")
    page.get_by_role("button", name="The end").click()
    expect(card).to_contain_text("Get home.")

    # The first release stored how many of the book's blocks had been read.
    page.evaluate("localStorage.clear(); new Progress('draft').reach('read-through', 3)")
    page.reload()
    expect(card).to_contain_text("Then move")
