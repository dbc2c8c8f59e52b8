"""Which sections are the goal, the set-up, the turn and the ending."""

import json
from pathlib import Path

import pytest

from rulewright.rulebook.roles import block_roles
from rulewright.rulebook.rules_file import parse_rulebook

TEXT = "Some words stand here, and they are enough to make a section of it."


def roles(*headings):
    """By its heading, the roles of each section's text."""
    rulebook = parse_rulebook("# Ferry\n\n" + "".join(f"{each}\n\n{TEXT}\n\n" for each in headings), Path("rules.md"))
    found = (
        zip(each.blocks, own, strict=True) for each, own in zip(rulebook.sections, block_roles(rulebook), strict=True)
    )
    return [" ".join(own) for section in found for block, own in section if TEXT in block]


@pytest.mark.parametrize(
    "expected",
    [
        {
            "## Turn marker": "",
            "## Aim": "goal",
            "## 2. SET UP": "set-up",
            "## Your turn": "turn",
            "## Game End": "ending",
        },
        {"## Spielziel": "goal", "## Vorbereitung": "set-up", "## Spielablauf": "turn", "## Spielende": "ending"},
        {"## How to play": "turn", "### Setup": "set-up", "### Taking a turn": "turn", "### Winning": "ending"},
        {
            "## A round": "turn",
            "## 1. Sail": "turn",
            "## Storm phase": "turn",
            "## Cards": "",
            "## 2. Rest": "turn",
            "## Scoring": "ending",
        },
        {
            "## Solo variant": "",
            "### Setup": "",
            "## Board setup": "set-up",
            "## Boats": "",
            "## Player setup": "set-up",
        }
        | {"## Gameplay": "turn"},
        {"## How it works": "goal", "## Setup": "set-up", "## Ebb": "turn", "## Flood": "turn", "## Game end": "ending"}
        | {"## Boats": ""},
        {"## Voyage gameplay": "turn", "### End of a round": "turn", "### End of a voyage": "ending"}
        | {"## Campaign": "", "### Winning a voyage": ""},
    ],
    ids=[
        "usual",
        "German",
        "within one section",
        "steps as high as the turn",
        "a variant and a long set-up",
        "by its place",
        "a campaign",
    ],
)
def test_with_no_marks_they_are_guessed(expected):
    assert dict(zip(expected, roles(*expected), strict=True)) == expected


def test_one_mark_ends_all_guessing_and_covers_what_is_under_it():
    assert roles("## Setup", "## Dawn {.setup .goal}", "### Noon", "### Dusk {.ending}", "### Night", "## Turn") == [
        *("", "goal set-up", "goal set-up", "ending", "goal set-up", ""),
    ]


def test_a_mark_is_no_part_of_the_title_and_other_braces_are():
    rulebook = parse_rulebook("## Dawn {.turn}\n\n### *Noon* {.goal}\n\n## Dusk {.late}\n", Path("rules.md"))
    assert [each.title for each in rulebook.sections] == ["Dawn", "Dusk {.late}"]
    assert rulebook.sections[0].blocks == ["<h3><em>Noon</em></h3>"]


@pytest.mark.parametrize(("mark", "title"), [("", "Gameplay"), (" {.turn}", "Dawn")])
def test_import_says_what_it_guessed_and_keeps_the_authors_marks(run, tmp_path, mark, title):
    (tmp_path / "a.md").write_text(f"# Ferry\n\n## Dawn{mark}\n\n{TEXT}\n\n## Gameplay\n\n{TEXT}\n")
    assert ("turn    Gameplay" in run("import", "a.md", "-o", "game").out) == (not mark)
    [section] = json.loads((tmp_path / "game/import.json").read_text())["sections"]
    assert (section["role"], section["title"], section["guessed"]) == ("turn", title, not mark)
    assert f"## {title} {{.turn}}\n" in (tmp_path / "game/rules.md").read_text()
