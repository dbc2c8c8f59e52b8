"""What the checks make of a book as a whole: its pages, its sections, and whether it can be blamed for a gap."""

from dataclasses import replace
from pathlib import Path

import pytest

from rulewright.rulebook.draft import Draft, Figure, Passage, Picture, Remark
from rulewright.rulebook.lint import lint

WALK = "On your turn, sail your boat to an island, turn over its tile and put a token on the card that lies there. "
OPENING = "For 2-4 players, in 20 minutes. The youngest player goes first, and play passes to the left."
ENDING = "The game ends when the bell rings. The player with the most gems wins."


def book(*texts, name="a.pdf", **more):
    """A text that starts with # is a heading. Each text has a page of its own."""
    passages = [
        Passage("heading", text[2:], 2, page) if text[0] == "#" else Passage("paragraph", text, page=page)
        for page, text in enumerate(texts, 1)
    ]
    return Draft(Path(name), "A", [replace(each, position=at) for at, each in enumerate(passages)], **more)


def found(draft, kind):
    return [(each.level, each.key) for each in lint(draft).findings if each.kind == kind]


def numbered(first):
    return {page: (first + page - 1,) for page in range(1, 5)}


@pytest.mark.parametrize(
    ("pointer", "numbers", "levels"),
    [
        ("You may steal (see Night Raids, p. 4).", numbered(1), ["problem"]),
        ("You may steal (page 4: Night Raids).", numbered(1), ["problem"]),
        ("You may steal (see Night Raids, p. 4).", {}, ["hint"]),
        ("You may steal (see Night Raids, p. 2).", numbered(1), []),
        # The number that is printed counts, and not the place in the file.
        ("You may steal (see Night Raids, p. 4).", numbered(3), []),
        ("You may steal (see Night Raids, p. 2).", numbered(3), ["problem"]),
        ("You may steal (see Night Raids, p. 4).", {1: (1, 2), 2: (3, 4)}, []),
        # That page speaks of it too.
        ("You may steal (see Night Raids, p. 3).", numbered(1), []),
        ("You may steal (see Night Raids, page 4 of the other booklet).", numbered(1), []),
    ],
)
def test_a_page_number_must_lead_to_its_title(pointer, numbers, levels):
    draft = book(pointer, "# Night Raids", "In night raids you take a gem.", "Go home.", page_numbers=numbers)
    assert found(draft, "wrong-reference") == [(level, "wrong-reference:night-raids") for level in levels]


def test_page_numbers_that_are_all_out_by_as_much_were_misread():
    draft = book("See Night Raids, p. 4. See Fish Markets, p. 5.", "# Night Raids", "# Fish Markets", "Go home.")
    assert found(draft, "wrong-reference") == []


@pytest.mark.parametrize(("page", "levels"), [(4, []), (19, ["hint"])])
def test_a_page_beyond_the_last(page, levels):
    draft = book(f"Boats can sink (see page {page}).", page_numbers=numbered(1))
    assert [level for level, _ in found(draft, "dangling-reference")] == levels


@pytest.mark.parametrize(
    ("added", "missing"),
    [
        ([], ["components", "setup"]),
        (["# Components", "4 boats"], ["setup"]),
        (["You need a standard deck of cards."], ["setup"]),
        (
            ["# Getting ready", "Lay out the islands in a ring, and put a boat of your colour on any one of them."],
            ["components"],
        ),
        (["Shuffle the tiles."], ["components"]),
    ],
)
def test_missing_sections(added, missing):
    draft = book(OPENING, *added, "# Your turn", WALK * 12, ENDING, name="a.md")
    assert found(draft, "missing-section") == [("hint", f"missing-section:{each}") for each in missing]


def test_a_section_that_is_a_picture_is_not_empty():
    texts = (OPENING, "Sail.", "# The islands", "# Your turn", WALK)
    assert found(book(*texts, name="a.docx"), "empty-section") == [("hint", "empty-section:the-islands")]
    assert found(book(*texts, name="a.docx", figures=[Figure(Picture(bytes), 3)]), "empty-section") == []
    assert found(book(*texts), "empty-section") == []


def test_a_box_gives_the_number_of_players():
    texts = ("Each player takes a boat.", WALK * 2, ENDING)
    assert found(book(*texts, name="a.md"), "no-player-count") == [("problem", "no-player-count")]
    assert found(book(*texts), "no-player-count") == [("hint", "no-player-count")]
    assert found(book(*texts, "All rights reserved."), "no-player-count") == []
    assert found(book(*texts, remarks=[Remark("dropped", "All rights reserved.", "")]), "no-player-count") == []


@pytest.mark.parametrize(
    ("opening", "reason"),
    [
        ("You need the base game to play.", "add to another"),
        ("Th e pl ay ers sh uffl e th e ti les, and the y ea ch ta ke a bo at of th eir co lo ur.", "damaged"),
    ],
)
def test_a_gap_is_not_blamed_on_a_book_that_is_not_all_there(opening, reason):
    assert found(book(OPENING, WALK, ENDING), "tie")
    report = lint(book(opening, OPENING, WALK, ENDING))
    assert report.findings == []
    assert any(reason in each for each in report.not_checked)


def test_a_range_that_lost_its_dash_is_no_impossible_roll():
    text = "Roll a die. On a roll of 13, take a gem."
    assert found(book(text, name="a.md"), "impossible-number")
    assert not found(book(text), "impossible-number")


def test_a_placeholder_that_is_repeated_is_one_finding():
    [finding] = lint(book("# Fish", "Rules to come.", "# Raids", "Rules to come.", name="a.md")).findings
    assert (finding.kind, len(finding.also)) == ("placeholder", 1)
