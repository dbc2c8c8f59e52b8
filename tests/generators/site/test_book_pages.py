"""The pages of a rulebook that has no model: its pictures, its damage and its short path."""

import re
from pathlib import Path

import pytest
from sample_books import WHOLE, picture

from rulewright.build.site import SiteRequest, gather
from rulewright.generators.teaching.short_path import short_path
from rulewright.rulebook.rules_file import parse_rulebook

RULES = """\
# Ferry

## Dawn {.set-up}

Pay 2 ![coins](coin.png) to cross. {#pay}

Lay it out so: ![The river](river.png) {#lay}

![Secret](../private.png)

> *Torn in extraction:* If you roll a six, move to any

3. Roll.
5. Move.
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game").mkdir()
    for name, size in {"game/coin.png": (20, 20), "game/river.png": (900, 600), "private.png": (9, 9)}.items():
        (tmp_path / name).write_bytes(picture(size=size))
    return tmp_path / "game"


@pytest.mark.parametrize("name", ["rules.md", "draft.md"])
def test_pictures_are_shown_and_what_is_wrong_is_said_with_its_line(game, name):
    (game / name).write_text(RULES if name == "rules.md" else re.sub(r" \{#\w+\}", "", RULES))
    site = gather(SiteRequest([str(game / name)]))
    folder = "game" if name == "rules.md" else "draft"
    for page in (site.files[f"{folder}/{each}.md"] for each in ("rules", "lessons", "help")):
        shown = re.findall(r'<img class="([\w-]+)" src="([^"]+)"', page)
        assert [kind for kind, _ in shown] == ["rw-icon-in-text", "rw-figure"]
        assert [site.files[f"{folder}/{path}"] for _, path in shown] == [
            picture(size=(20, 20)),
            picture(size=(900, 600)),
        ]
    assert sum("/pictures/" in path for path in site.files) == 2
    rules = site.files[f"{folder}/rules.md"]
    assert ("Picture not shown: Secret" in rules, "move to any" in rules) == (True, True)
    assert not any("Torn in" in each or "{.set" in each for each in site.files.values() if isinstance(each, str))
    warnings = {each.place.line: each.cause for each in site.warnings}
    assert (len(warnings), "outside" in warnings[9], "torn in extraction" in warnings[11]) == (2, True, True)


def test_a_list_keeps_a_number_that_it_skips_to():
    assert '<li value="5">Move.' in parse_rulebook(RULES, Path("rules.md")).sections[0].blocks[-1]


def test_building_a_file_warns_of_a_number_that_was_lost(game):
    (game / "draft.md").write_text("# Ferry\n\n| Players | Cards |\n|---|---|\n| 2 | 5 | 7 |\n")
    [warning] = gather(SiteRequest([str(game / "draft.md")])).warnings
    assert (warning.place.line, warning.cause[:3]) == (5, "“7”")


def long_book(*headings):
    text = "".join(f"{heading}\n\n" + f"{WHOLE[1]}\n\n" * 30 for heading in headings)
    return parse_rulebook(f"# Ferry\n\n{text}", Path("rules.md"))


def test_a_long_book_is_taught_in_ten_minutes_and_the_rest_can_be_reached():
    phases = [f"### Phase {number}" for number in range(4)]
    path = short_path(
        long_book("## Components", "## Game end", "## Setup", "## A turn", *phases, "## Cards", "## Goal")
    )
    assert list(dict.fromkeys(card.part for card in path.cards)) == ["The goal", "Setting up", "A turn", "The end"]
    assert {f"Phase {number}" for number in range(4)} <= {card.title for card in path.cards}
    assert len(path.cards) <= 16
    assert 1000 < sum(len(block.text.split()) for card in path.cards for block in card.blocks) < 1600
    assert sum(len(card.blocks + card.more) for card in path.cards) == 8 * 30
    assert [section.title for section in path.others] == ["Components", "Cards"]


def test_each_of_many_actions_is_begun():
    path = short_path(long_book("## A turn", *(f"### Action {number}" for number in range(16))))
    shown = {block.text for card in path.cards for block in card.blocks}
    assert {f"Action {number}" for number in range(16)} <= shown


def test_help_shows_the_table_that_a_rule_leads_into(game):
    (game / "rules.md").write_text("## Setup\n\nDeal these: {#deal}\n\n| Players | Cards |\n|---|---|\n| 2 | 17 |\n")
    assert "<td>17</td>" in gather(SiteRequest([str(game)])).files["game/help.md"]


def test_a_book_whose_headings_say_nothing_is_taught_from_its_start():
    path = short_path(long_book("## Components", "## Dawn", "## Dusk"))
    assert [*dict.fromkeys((card.part, card.title) for card in path.cards)][-1][1] == "Dusk"
    assert [section.title for section in path.others] == ["Components"]
