"""Each check against the many ways in which designers word a fault, and sound rules that look like one.

A line of phrasings/KIND.txt is set into a sound rulebook. It starts with what must come of it:

    !  a problem        +  a problem or a hint        ~  at most a hint        -  nothing

In its text ` // ` starts a paragraph, ` / ` a line, and `## Title //` a section.
"""

from pathlib import Path

import pytest

from rulewright.rulebook.importing import read_draft
from rulewright.rulebook.lint import lint

PHRASINGS = Path(__file__).parent / "phrasings"
BOOK = """\
# Island Run

{no-player-count} {no-playing-time}

## Components

- 40 Order cards
- 30 coins
- 20 gems
- 9 Island tiles
- 4 pawns
- 2 dice
- 1 Storm token

## Setup

Put the board on the table, with the Order cards, the Island tiles, the dice and the Storm token. {no-first-player}

## On your turn

On your turn, look over the islands and say aloud where you are going. Keep your things in plain sight. {no-turn-order}

{case}

## Afterwards

Put everything away, and thank the others. {no-ending}
"""
ESSENTIALS = {
    "no-player-count": "For 2-4 players.",
    "no-playing-time": "It takes 20 minutes.",
    "no-first-player": "The youngest player goes first.",
    "no-turn-order": "Play passes to the left.",
    "no-ending": "The game ends when the bell rings.",
}
ALLOWED = {"!": {"problem"}, "+": {"problem", "hint"}, "~": {"hint", None}, "-": {None}}


def cases():
    for file in sorted(PHRASINGS.glob("*.txt")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            yield pytest.param(file.stem, line[0], line[2:], id=f"{file.stem}:{number}")


def book(kind, text):
    text = text.replace(" ## ", "\n\n## ").replace(" // ", "\n\n").replace(" / ", "\n")
    if kind in ("no-player-count", "no-playing-time") and not text.startswith("##"):
        return BOOK.format_map(ESSENTIALS | {kind: text, "case": ""})
    return BOOK.format_map(ESSENTIALS | {kind: "", "case": text})


def findings(text, folder):
    (folder / "draft.md").write_text(text, encoding="utf-8")
    return lint(read_draft(folder / "draft.md")).findings


@pytest.mark.parametrize(("kind", "sign", "text"), list(cases()))
def test_phrasing(kind, sign, text, tmp_path):
    found = [each for each in findings(book(kind, text), tmp_path) if each.kind == kind]
    assert max((each.level for each in found), default=None) in ALLOWED[sign], (text, found)
    assert all(each.message and each.question.endswith("?") and each.fix for each in found)


def test_the_book_that_they_are_set_into_is_sound(tmp_path):
    assert findings(book("", ""), tmp_path) == []


@pytest.mark.parametrize("kind", [file.stem for file in sorted(PHRASINGS.glob("*.txt"))])
def test_every_kind_is_tried_on_faulty_and_sound_text(kind):
    signs = {each.values[1] for each in cases() if each.values[0] == kind}
    assert "-" in signs
    assert signs & {"!", "+"}
