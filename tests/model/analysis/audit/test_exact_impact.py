"""Impacts that are worked out from every position, checked against games whose true figures are known."""

import pytest

import rulewright
from rulewright.model.analysis.audit.audit import full_audit
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.evidence.merge import strongest

THAT = 'reading("doubt", "that")'


def audited(model, states=500, within=30):
    return full_audit(model, Budget(games=30, within=within, exact_impact_states=states))


def impact_of(model, states=500):
    return audited(model, states)["questions"][0]["impacts"][0]


@pytest.mark.slow(in_ci=True)
def test_orchards_raven_is_worth_exactly_what_the_odds_say():
    win = impact_of(rulewright.load("orchard"), states=50_000)["win_rate"]
    assert (win["adopted"], win["other"]) == (0.6313573, 0.7684969)
    assert win["low"] == win["change"] == win["high"]


@pytest.mark.parametrize(("policy", "chance"), [(None, 1 / 3), ("def decide(table, me, choice):\n    return 'a'", 1)])
def test_the_players_are_those_of_the_paired_games(tiny, policy, chance):
    start = (
        f'way = choose(me, "way", "abc")\nreturn win() if roll("coin", [0, 1]) or (way == "a" and {THAT}) else lose()'
    )
    found = impact_of(tiny(start, **({"policy_py": policy} if policy else {})))
    assert ("exact" in found, found["win_rate"]["change"]) == (True, pytest.approx(chance / 2, abs=1e-6))


def test_whoever_goes_first_need_not_sit_first_and_a_draw_is_split(tiny):
    start = f"""
        table.pass_turn()
        choose(table.current, "way", "ab")
        if roll("die", range(4)):
            return win(table.current)
        return tie() if {THAT} else win(me)
    """
    found = impact_of(tiny(start, players=2))
    assert (found["win_rate"]["adopted"], found["win_rate"]["other"]) == (0.75, 0.875)
    assert found["seats"][0]["change"] == -0.125


def test_chance_may_pick_who_goes_first_or_end_the_game_before_anybody_does(tiny):
    start = f"""
        if (die := roll("die", range(4))) == 3:
            return win(table.players[1])
        table.turn = int(die > 0)
        choose(table.current, "way", "ab")
        return win(table.players[0] if {THAT} else table.current)
    """
    found = impact_of(tiny(start, players=2))
    assert (found["win_rate"]["adopted"], found["win_rate"]["other"], "exact" in found) == (0.75, 0.25, True)
    assert [(each["adopted"], each["other"]) for each in found["seats"]] == [(0.25, 0.75), (0.75, 0.25)]


@pytest.mark.parametrize(
    "start",
    [
        f'choose(me, "way", "" if roll("coin", [0, 1]) and {THAT} else "ab")\nreturn win(me)',
        f'total = sum(roll("die", range(6)) for _ in range(12))\nreturn win(table.players[total > 0 and {THAT}])',
    ],
    ids=["a gap", "billions of ways through one phase"],
)
def test_it_stays_sampled_where_it_cannot_be_exact(tiny, start):
    assert "exact" not in impact_of(tiny(start, players=2), states=20)


def test_a_saved_exact_impact_outlasts_one_from_more_games(tiny):
    model = tiny(f'return win() if roll("die", range(4)) < 1 + {THAT} else lose()')
    exact, longer = audited(model), audited(model, states=0, within=5)
    for merged in (strongest("audit", exact, longer), strongest("audit", longer, exact)):
        assert merged["questions"][0]["impact"]["win_rate"]["low"] == 0.25
