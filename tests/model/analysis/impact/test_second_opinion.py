"""Who plays an audit's games, and the check that a change in winning is not just bad play."""

from dataclasses import replace

import pytest
import small_games

from rulewright.generators.audit.findings import Findings
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.audit.audit import full_audit
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.evidence.merge import strongest
from rulewright.model.analysis.impact.players import learned_skill

BUDGET = Budget(games=20, within=10, exact_impact_states=1_000, learning=1_200_000, checks=5)
# The left door wins 8 times in 10 and the right one twice. The other reading gives the doors other odds.
DOORS = """
game = Game(players=[1])

class Seat(Player):
    note = Flag({secrecy})

@game.table
class Table(State[Seat]):
    pass

@game.phase(start=True)
def start(table):
    odds = {other} if reading("doubt", "that") else (8, 2)
    door = choose(table.current, "door", [0, 1])
    return win() if roll("luck", range(10)) < odds[door] else lose()
"""
LEFT = "def decide(table, me, choice):\n    return '0'"
SWAPPED, WORSE = (2, 8), (2, 1)


def audited(folder, other, *, solvable, budget=BUDGET, **files):
    code = DOORS.format(other=other, secrecy="" if solvable else "private=True")
    model = small_games.load(folder, code, **files)
    audit = full_audit(model, budget)
    found = Findings(model.contents, audit, read_looks(model))
    [impact] = audit["questions"][0]["impacts"]
    return impact, " ".join([found.impact(found.entries[0], impact), *found.method()]), audit, found.entries[0]


@pytest.mark.parametrize(("solvable", "policy"), [(True, "best-play"), (False, "learned")])
@pytest.mark.parametrize(
    ("other", "verdict", "said"),
    [(SWAPPED, "depends-on-play", "comes mostly from how the computer played"), (WORSE, "holds", "bears this out")],
)
def test_the_check_tells_a_real_change_from_a_policy_that_misplays(tmp_path, solvable, policy, other, verdict, said):
    impact, words, _, entry = audited(tmp_path, other, solvable=solvable, policy_py=LEFT)
    assert (impact["policy"], impact["win_rate"]["change"]) == ("policy.py", -0.6)
    assert (impact["check"]["policy"], impact["check"]["verdict"]) == (policy, verdict)
    assert said in words
    assert (entry.least_change > 0) == (verdict == "holds")


def test_with_no_policy_a_small_game_is_played_perfectly_under_each_reading(tmp_path):
    impact, words, *_ = audited(tmp_path, (2, 5), solvable=True)
    assert (impact["policy"], impact["win_rate"]["adopted"], impact["win_rate"]["other"]) == ("best-play", 0.8, 0.5)
    assert ("check" not in impact, "best possible choices" in words) == (True, True)


def test_with_no_policy_a_game_with_secrets_is_learned_and_then_checked(tmp_path):
    impact, words, *_ = audited(tmp_path, SWAPPED, solvable=False)
    assert (impact["policy"], impact["check"]["verdict"]) == ("learned", "depends-on-play")
    assert (impact["win_rate"]["adopted"] > 0.7, "exact" in impact, "playing itself" in words) == (True, False, True)


def test_a_check_that_is_too_dear_is_said_to_be_missing_and_a_later_one_is_kept(tmp_path):
    poor = replace(BUDGET, learning=1_000)
    impact, words, unchecked, _ = audited(tmp_path, SWAPPED, solvable=False, budget=poor, policy_py=LEFT)
    assert (impact["check"], "is unchecked" in words) == ({"verdict": "too-long"}, True)
    rough = replace(BUDGET, exact_impact_states=0)
    *_, checked, _ = audited(tmp_path, SWAPPED, solvable=False, budget=rough, policy_py=LEFT)
    for merged in (strongest("audit", checked, unchecked), strongest("audit", unchecked, checked)):
        kept = merged["questions"][0]["impact"]
        assert ("exact" in kept, kept["check"]["verdict"]) == (True, "depends-on-play")


def test_a_player_whom_practice_made_worse_gives_way_to_the_policy(tmp_path, monkeypatch):
    model = small_games.load(tmp_path, DOORS.format(other=SWAPPED, secrecy="private=True"), policy_py=LEFT)
    taught_otherwise = learned_skill(model.reading({"doubt": "that"}), BUDGET)
    monkeypatch.setattr("rulewright.model.analysis.impact.players.prepare", lambda *_, **__: taught_otherwise)
    assert taught_otherwise.learned
    assert learned_skill(model, BUDGET).learned is None
