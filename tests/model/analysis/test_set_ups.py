"""Every combination of player count and options is listed once."""

import pytest
from making import QUESTIONS, write_game

import rulewright
from rulewright.common.errors import Mistake
from rulewright.generators.audit.findings import Findings
from rulewright.model.analysis.audit.witnesses import find_witnesses
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.compare.versions import compare_versions
from rulewright.model.analysis.coverage.coverage import cover
from rulewright.model.analysis.set_ups import all_set_ups
from rulewright.model.results import Obligation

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


THAT = 'reading("doubt", "that")'
TWO = 'A = game.option("a", [False, True])\nB = game.option("b", [False, True])'
ONLY_WITH_THREE = 'A = game.option("a", [False, True])\nB = game.players == 3 and game.option("b", [False, True])'
BOTH_ON = f"return lose() if {THAT} and A and B else win()"


def audited(folder, **pinned):
    result = find_witnesses(model := rulewright.load(folder, **pinned), Budget(games=30))
    [found] = result["questions"]
    return found, Findings(model.contents, result).verdict(found)


@pytest.mark.parametrize("options", [TWO, ONLY_WITH_THREE])
def test_a_reading_that_parts_only_with_two_options_on_diverges(tmp_path, options):
    found, _ = audited(write_game(tmp_path / "tiny", BOTH_ON, options))
    assert (found["verdict"], found["witness"]["set"]) == ("diverges", {"a": True, "b": True})


def test_it_is_found_among_more_combinations_than_there_are_games(tmp_path):
    options = "ON = [game.option(name, [False, True]) for name in 'abcde']"
    found, _ = audited(write_game(tmp_path / "tiny", f"return lose() if {THAT} and all(ON) else win()", options))
    assert found["witness"]["set"] == dict.fromkeys("abcde", True)


@pytest.mark.slow(in_ci=True)
def test_nothing_is_harmless_where_there_are_too_many_combinations_to_search(tmp_path):
    options = "ON = [game.option(name, [False, True]) for name in 'abcdefg']"
    found, _ = audited(write_game(tmp_path / "tiny", f"return lose() if {THAT} and all(ON) else win()", options))
    assert found["verdict"] == "no-difference-seen"


@pytest.mark.parametrize(
    ("pinned", "agrees", "differs"),
    [
        ({"players": 2}, "2 players, with or without A", "3 players, with A, with B"),
        ({"set": {"a": False}}, "1 to 3 players, without A, with or without B", "3 players, with A, with B"),
    ],
)
def test_readings_that_agree_only_as_pinned_are_not_harmless(tmp_path, pinned, agrees, differs):
    found, said = audited(write_game(tmp_path / "tiny", BOTH_ON, ONLY_WITH_THREE), **pinned)
    assert found["verdict"] == "no-difference-seen"
    assert said.endswith(f"in every possible game with {agrees}. They differ with {differs}.")


def test_harmless_names_all_that_it_holds_for_though_less_was_asked(tmp_path):
    questions = QUESTIONS + "  other: {ask: Or., kind: gap, rules: [first], readings: {x: X, y: Y}, adopted: x}\n"
    files = {"questions_yaml": questions, "components_yaml": "components: {size: {printed: Box., value: 1}}"}
    folder = write_game(tmp_path / "tiny", f"{THAT}\nreturn win()", TWO, **files)
    model = rulewright.load(folder, players=2, set={"a": True, "size": 4}, readings={"other": "y"})
    result = find_witnesses(model, Budget(games=30))
    assert Findings(model.contents, result).verdict(result["questions"][0]) == (
        "It comes up, and never changes play: the readings agree in every possible game with 1 to 3 players, "
        "with or without A, with or without B, Size set to “4”, answering “Or.” with “Y”."
    )


@pytest.mark.parametrize("options", [TWO, ONLY_WITH_THREE])
def test_a_rule_that_needs_two_options_is_witnessed_and_one_that_never_applies_is_unreachable(tmp_path, options):
    start = 'if A and B:\n    rule("first")\nif A and not A:\n    rule("second")\nreturn win()'
    found = cover(rulewright.load(write_game(tmp_path / "tiny", start, options)), Budget(games=48))
    assert found.witnessed[Obligation("applies", "first")].settings.set == {"a": True, "b": True}
    assert Obligation("applies", "second") in found.unreachable


def test_two_versions_are_compared_with_both_options_on(tmp_path):
    starts = ("return win()", "return lose() if A and B else win()")
    old, new = (rulewright.load(write_game(tmp_path / str(n), each, TWO)) for n, each in enumerate(starts))
    assert compare_versions(old, new, Budget(games=20))["witness"]["set"] == {"a": True, "b": True}
