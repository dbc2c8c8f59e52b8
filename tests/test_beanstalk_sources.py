"""Mickey and the Beanstalk's model leaves out nothing that was listed from its rulebook.

The lists of rules, findings and cases are kept beside the repository, with the rulebook. The tables here,
which are model-labelled, say what carries each entry.
"""

import ast
import re
from pathlib import Path

import pytest

from rulewright.model.folder import read_contents
from rulewright.model.source import read_citations

ROOT = Path(__file__).resolve().parent.parent
GAME = ROOT / "games" / "beanstalk"
LISTS = ROOT.parent / "shared" / "games" / "beanstalk"

RULES = {
    "BR01": ["build-board"],
    "BR02": ["build-board"],
    "BR03": ["giant-start"],
    "BR04": ["food-piles"],
    "BR05": ["food-piles"],
    "BR06": ["key-pile"],
    "BR07": ["no-courage-yet"],
    "BR08": ["lose"],
    "BR09": ["harp-start"],
    "BR10": ["pick-character"],
    "BR11": ["pick-character"],
    "BR12": ["start-in-valley"],
    "BR13": ["youngest-first"],
    "BR14": ["one-team"],
    "BR15": ["win"],
    "BR16": ["win"],
    "BR17": ["win"],
    "BR18": ["win"],
    "BR19": ["lose"],
    "BR20": ["turn-steps"],
    "BR21": ["spin-plate", "lock-up"],
    "BR22": ["spin-again"],
    "BR23": ["spin-giant"],
    "BR24": ["spin-giant", "giant-sees"],
    "BR25": ["spin-sneak"],
    "BR26": ["spin-sneak"],
    "BR27": ["spin-number"],
    "BR28": ["move-up-to"],
    "BR29": ["stay-put"],
    "BR30": ["climb"],
    "BR31": ["climb"],
    "BR32": ["drawbridges"],
    "BR33": ["drawbridges"],
    "BR34": ["drawbridges"],
    "BR35": ["share-space"],
    "BR36": ["share-space"],
    "BR37": ["turkey-blocks"],
    "BR38": ["pass-giant"],
    "BR39": ["not-before-giant"],
    "BR40": ["sneak-stop"],
    "BR41": ["way-home"],
    "BR42": ["slide-down"],
    "BR43": ["turn-steps"],
    "BR44": ["drawbridges"],
    "BR45": ["take-food"],
    "BR46": ["take-key"],
    "BR47": ["take-food", "take-key"],
    "BR48": ["three-items"],
    "BR49": ["one-key"],
    "BR50": ["three-items"],
    "BR51": ["next-player"],
    "BR52": ["giant-sees"],
    "BR53": ["giant-sees"],
    "BR54": ["giant-locks-harp"],
    "BR55": ["giant-locks-food", "lock-up"],
    "BR56": ["giant-locks-food"],
    "BR57": ["one-item-only"],
    "BR58": ["lucky-escape"],
    "BR59": ["unlock"],
    "BR60": ["unlock"],
    "BR61": ["unlock"],
    "BR62": ["unlock"],
    "BR63": ["unlock"],
    "BR64": ["unneeded-food"],
    "BR65": ["feed-house"],
    "BR66": ["feed-house", "matching-spot", "wild-spot"],
    "BR67": ["drop-off"],
    "BR68": ["matching-spot"],
    "BR69": ["wild-spot"],
    "BR70": ["no-spot"],
    "BR71": ["deliver-harp"],
    "BR72": ["keep-key"],
    "BR73": ["courage-start"],
    "BR74": ["earn-courage"],
    "BR75": ["courage-no-room"],
    "BR76": ["courage-no-room"],
    "BR77": ["spend-courage"],
    "BR78": ["spend-courage"],
    "BR79": ["courage-any-turn"],
    "BR80": ["courage-upstairs"],
}

QUESTIONS = {
    "BF01": "spinner-faces",
    "BF02": "table-map",
    "BF03": "token-counts",
    "BF04": "nearest-edge-tie",
    "BF05": "same-colour",
    "BF06": "seen-in-passing",
    "BF07": "may-lock",
    "BF08": "lock-empty-pile",
    "BF09": "take-empty-pile",
    "BF10": "stay-before-giant",
    "BF11": "zero-move",
    "BF12": "step-back",
    "BF13": "leaf-slide",
    "BF14": "slide-cost",
    "BF15": "harp-alone",
    "BF16": "must-take",
    "BF17": "key-as-item",
    "BF18": "what-matches",
    "BF19": "wild-first",
    "BF20": "stranded-food",
    "BF21": "trading",
    "BF22": "when-to-unlock",
    "BF23": "plate-then-sneak",
    "BF24": "who-must-be-home",
    "BF25": "who-is-next",
    "BF26": "how-many-players",
    "BF27": "courage-and-plates",
    "BF28": "harp-saved",
    "BF29": "flip-or-courage",
    "BF30": "courage-after-second",
    "BF31": "what-is-the-turkey",
    "BF33": "box-or-mat",
    "BF34": "which-castle",
    "BF35": "flipping-keys",
    "BF36": "plate-limit",
}
# This finding is about pictures that the extracted text lacks, and not about the rules.
NOT_QUESTIONS = ["BF32"]

CASES = {
    "BC01": "test_a_first_game_starts_with_only_the_harp_locked_up",
    "BC02": "test_a_plate_that_fills_the_mat_beside_the_harp_loses_at_once",
    "BC03": "test_two_plates_lock_two_foods_and_the_player_still_moves_once",
    "BC04": "test_a_plate_costs_a_food_with_everybody_at_home",
    "BC05": "test_three_steps_from_the_valley_just_reach_the_table",
    "BC06": "test_you_can_walk_past_the_giant_but_not_stop_before_him",
    "BC07": "test_sneak_lets_the_harp_be_carried_right_up_to_the_giant",
    "BC08": "test_a_friend_on_a_food_space_does_not_stop_you_taking_one_token",
    "BC09": "test_a_full_mat_gets_no_key_and_no_swap",
    "BC10": "test_nobody_takes_a_second_key",
    "BC11": "test_the_giant_takes_food_from_the_pile_and_not_from_whoever_he_sees",
    "BC12": "test_the_giant_locks_up_the_harp_and_nothing_else",
    "BC13": "test_being_seen_away_from_food_and_without_the_harp_costs_nothing",
    "BC14": "test_losing_the_harp_can_fill_the_last_spot",
    "BC15": "test_a_key_frees_any_one_item_or_can_be_kept",
    "BC16": "test_food_with_no_spot_returns_to_its_pile_and_the_key_stays",
    "BC17": "test_the_game_is_open_until_the_last_player_is_home",
    "BC18": "test_courage_from_a_drawbridge_saves_the_game_on_a_friends_turn",
    "BC19": "test_courage_is_no_help_from_the_valley",
}


@pytest.fixture(scope="module")
def contents():
    return read_contents(GAME)


@pytest.mark.skipif(not LISTS.is_dir(), reason="The lists made from the rulebook are not here.")
@pytest.mark.parametrize(
    ("file", "ids"),
    [("inventory.md", [*RULES]), ("findings.tsv", [*QUESTIONS, *NOT_QUESTIONS]), ("cases.md", [*CASES])],
)
def test_the_tables_hold_exactly_the_listed_ids(file, ids):
    listed = re.findall(r"^(?:- )?(B[RFC]\d+)\s", (LISTS / file).read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted(ids)


def test_every_rule_named_runs_or_is_marked(contents):
    marked = {rule.id for rule in contents.rulebook.rules.values() if rule.mark}
    carried = marked | set(read_citations(contents).rules)
    assert [entry for entry, rules in RULES.items() if not rules or set(rules) - carried] == []


def test_every_question_named_exists(contents):
    assert set(QUESTIONS.values()) - set(contents.questions) == set()


def test_every_test_named_exists():
    tree = ast.parse((GAME / "tests" / "test_examples.py").read_text(encoding="utf-8"))
    tests = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    assert set(CASES.values()) - tests == set()
