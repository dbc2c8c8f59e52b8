"""An owner of the box can edit components.yaml alone, and is told where it contradicts the rules."""

import shutil
from pathlib import Path

import pytest

import rulewright
from rulewright import Mistake, Play

FOLDER = Path(__file__).parent.parent


def edited(tmp_path, old, new):
    folder = shutil.copytree(FOLDER, tmp_path / FOLDER.name, ignore=shutil.ignore_patterns("tests", "icons"))
    file = folder / "components.yaml"
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
    return file


@pytest.mark.parametrize(
    ("old", "new", "component", "complaint"),
    [
        ("heart: 8", "heart: 9", "cards", "The box has 40 animation cards, not 41."),
        ("heart: 8", "humour: 8", "cards", "The rules name 'heart', so there must be some."),
        ("wild: 2", "wild: 3", "paint", "The box has 16 paint tokens, not 17."),
        ("[1, 2, 3, 4]", "[1, 2, 3]", "paint-rows", "16 tokens must fill three or more rows of one length."),
        ("[1, 2, 3, 4]", "[2, 2, 3, 4]", "paint-rows", "The cheapest row costs 1, as Anita's power shows."),
        ("[yellow, black]", "[yellow]", "characters", "'snow-white' needs two Paints out of: red, blue,"),
        ("card: heart", "card: joker", "characters", "The card of 'snow-white' must be one of: heart,"),
        ("[{size: 1}, ", "[", "backgrounds", "A film has 9 tiles, and 'snow-white-film' has 8."),
        ("{size: 1}", "{size: 6}", "backgrounds", "A tile of 'snow-white' must cover 1 to 5 squares."),
        ("symbol: sound", "symbol: background", "backgrounds", "A symbol of 'prince' must be magic, animation,"),
        ("grit, 2, ", "grit, ", "calamities", "A film has 5 Calamities, and 'fantasia' has 4."),
        ("grit, 2, ", "grit, 6, ", "calamities", "Each of 'fantasia' must show a colour, a type of card,"),
        ("fantasia: 1940", "fantasia: 1937", "release-years", "No rule settles a tie between two years."),
    ],
)
def test_a_contradiction_is_refused_with_its_file_and_line(tmp_path, old, new, component, complaint):
    file = edited(tmp_path, old, new)

    with pytest.raises(Mistake) as refusal:
        rulewright.load(file.parent)

    lines = file.read_text(encoding="utf-8").splitlines()
    entry = lines.index(f"  {component}:")
    value = next(number for number, line in enumerate(lines, 1) if number > entry and line.startswith("    value:"))
    assert refusal.value.fix.startswith(complaint)
    assert refusal.value.place == (file, value)


def test_another_market_is_played_with(tmp_path):
    play = Play(rulewright.load(edited(tmp_path, "[1, 2, 3, 4]", "[1, 1, 2, 3]").parent))
    while play.prompt.weights:
        play.answer(play.prompt.options[0])

    play.answer("paint")

    assert play.prompt.facts["left"] == 3
    assert "row-4-1" in play.prompt.options
