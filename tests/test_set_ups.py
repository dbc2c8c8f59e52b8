"""Every combination of player count and options is listed once."""

import pytest
from making import write_game

import rulewright
from rulewright.model.analysis.explore import all_set_ups
from rulewright.rulebook.mistakes import Mistake

OPTIONS = """
LONG = game.option("long", [False, True])
SIDE = game.option("side", ["a", "b"]) if game.players == 3 else None
EXTRA = LONG and game.option("extra", [0, 1])
"""


def listed(folder, refused=None, **pinned):
    return [
        (each.game.players, *each.options.values()) for each in all_set_ups(rulewright.load(folder, **pinned), refused)
    ]


def test_options_that_exist_only_under_other_settings_are_combined_too(tmp_path):
    found = listed(write_game(tmp_path / "tiny", "return win()", OPTIONS))
    assert found[:3] == [(1, False), (2, False), (3, False, "a")]
    assert sorted(found)[3:] == [
        (2, False),
        (2, True, 0),
        (2, True, 1),
        *((3, False, side) for side in "ab"),
        *((3, True, side, extra) for side in "ab" for extra in (0, 1)),
    ]


def test_what_is_pinned_stays(tmp_path):
    folder = write_game(tmp_path / "tiny", "return win()", OPTIONS)
    assert listed(folder, players=2, set={"long": True}) == [(2, True, 0), (2, True, 1)]


def test_a_combination_that_does_not_load_is_raised_or_handed_over(tmp_path):
    folder = write_game(tmp_path / "tiny", "return win()", OPTIONS + "assert not EXTRA")
    with pytest.raises(Mistake, match="AssertionError"):
        listed(folder)
    refused = []
    assert listed(folder, lambda settings, _: refused.append(settings.set), players=2) == [(2, False), (2, True, 0)]
    assert refused == [{"long": True, "extra": 1}]
