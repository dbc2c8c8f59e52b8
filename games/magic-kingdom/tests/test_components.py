"""An owner of the box can edit components.yaml alone, and is told where it contradicts the rules."""

import shutil
from pathlib import Path

import pytest

import rulewright
from rulewright import Mistake, Play

FOLDER = Path(__file__).parent.parent


def edited(tmp_path, old, new):
    folder = shutil.copytree(FOLDER, tmp_path / FOLDER.name, ignore=shutil.ignore_patterns("tests"))
    file = folder / "components.yaml"
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")
    return file


@pytest.mark.parametrize(
    ("old", "new", "component", "complaint"),
    [
        ("Fast Pass, copies: 4", "Fast Pass, copies: 5", "events", "The box has 34 Event cards, not 35."),
        ("to: food-court", "to: diner", "events", "'hungry' must lead to a space, a character or a choice of spaces."),
        (", beside: A1}", "}", "paths", "No path leads to 'galleon'."),
        ("number: 2,", "number: 1,", "spaces", "No two spaces have the same number."),
        ("number: 1, colour: green", "number: 1, colour: pink", "spaces", "The cards come in 5 colours, not 6."),
        ("kind: service, label: First", "kind: station, label: First", "spaces", "The park has 3 stations, not 4."),
        ("donald: booth-2", "donald: M1", "character-starts", "Each needs a booth of his own."),
        ("[1, 2, 3, 4, 5, 6]", "[1, 2, 3, 4, 5]", "white-die", "It has the starred faces and a 6."),
    ],
)
def test_a_contradiction_is_refused_with_its_file_and_line(tmp_path, old, new, component, complaint):
    file = edited(tmp_path, old, new)

    with pytest.raises(Mistake) as refusal:
        rulewright.load(file.parent)

    lines = file.read_text(encoding="utf-8").splitlines()
    entry = lines.index(f"  {component}:")
    value = next(number for number, line in enumerate(lines, 1) if number > entry and line.startswith("    value:"))
    assert refusal.value.fix == complaint
    assert refusal.value.place == (file, value)


def test_another_red_die_is_played_with(tmp_path):
    file = edited(tmp_path, "{rr: 4, empty-tracks: 2}", "{rr: 5, empty-tracks: 1}")
    play = Play(rulewright.load(file.parent))

    with play.arrange("roll_red"):
        pass

    assert dict(zip(play.prompt.options, play.prompt.weights, strict=True)) == {"rr": 5, "empty-tracks": 1}
