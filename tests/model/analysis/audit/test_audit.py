"""Readings part only when play differs."""

from random import Random

import pytest

import rulewright
from rulewright.model.analysis.audit.witnesses import find_witnesses, still_diverges
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.compare.divergence import Baseline, alternatives
from rulewright.model.analysis.parallel.pool import Pool
from rulewright.model.analysis.search.players import biased_player, following
from rulewright.model.runtime.executor import starting
from rulewright.model.runtime.play import Play, forked
from rulewright.model.runtime.playout import Midway

THAT = 'reading("doubt", "that")'


def finding(model):
    [found] = find_witnesses(model, Budget(games=30))["questions"]
    return found


@pytest.mark.parametrize(
    "differs",
    [
        f'choose(me, "pick", "abc" if {THAT} else "ab")',
        f'roll("die", [1, 2, 2] if {THAT} else [1, 2])',
        f"me.score = int({THAT})",
        f"if {THAT}:\n    return lose()",
        f'confirm(table.others(me)[0] if {THAT} else me, "sure")',
    ],
    ids=["options", "odds", "table", "ending", "actor"],
)
def test_readings_diverge_and_the_witness_is_shrunk_to_the_point(tiny, differs):
    start = f'if roll("spin", range(6)) != 5:\n    return start()\n{differs}\nreturn finish()'
    found = finding(tiny(start, players=2))
    assert (found["verdict"], found["witness"]["answers"]) == ("diverges", [("spin", "chance", "5")])


@pytest.mark.parametrize(
    "same",
    [
        THAT,
        f'rule("first" if {THAT} else "second")',
        f'choose(me, "pick", "ba" if {THAT} else "ab")',
        f'roll("die", [1, 1, 2, 2] if {THAT} else [1, 2])',
    ],
    ids=["identical", "narration", "order", "scale"],
)
def test_readings_that_play_alike_never_diverge(tiny, same):
    found = finding(tiny(f"{same}\nreturn finish()"))
    assert (found["verdict"], found["witness"], found["consulted"]) == ("harmless", None, 30)


def test_going_round_for_ever_with_nobody_asked_differs_from_ending(tiny):
    start = 'return win() if roll("die", [0, 1]) else idle()'
    idle = "@game.phase()\ndef idle(table):\n    return tie() if {} else idle()"
    model = tiny(start, idle.format(THAT))
    result = find_witnesses(model, Budget(games=4))
    assert result["questions"][0]["witness"]["answers"] == [("die", "chance", "0")]
    assert still_diverges(model, result)
    assert (
        find_witnesses(tiny(start, idle.format(f"{THAT} and False")), Budget(games=4))["questions"][0]["verdict"]
        == "harmless"
    )


def test_readings_diverge_if_only_the_other_one_goes_round_for_ever(tiny):
    idle = f"@game.phase()\ndef idle(table):\n    return idle() if {THAT} else tie()"
    model = tiny('return win() if roll("die", [0, 1]) else idle()', idle)
    result = find_witnesses(model, Budget(games=4))
    assert result["questions"][0]["witness"]["answers"] == [("die", "chance", "0")]
    assert still_diverges(model, result)


def test_readings_that_go_by_different_phases_to_the_same_table_are_harmless(tiny):
    start = f"if {THAT}:\n    return bonus(me).then(finish())\nme.score += 1\nreturn finish()"
    found = finding(tiny(start))
    assert (found["verdict"], found["states"]) == ("harmless", 6)


# A lock of eight digits, which no sampled game opens.
LOCK = """
@game.phase()
def dial(table, right):
    if right == 8:
        {opened}
    return dial(right + 1) if roll("digit", range(10)) == right else lose()
"""


@pytest.mark.parametrize(
    ("opened", "verdict", "length"),
    [(f"return win() if {THAT} else lose()", "diverges", 8), (f"return win() if {THAT} else win()", "harmless", 0)],
)
def test_a_small_game_is_searched_for_what_sampling_missed(tiny, opened, verdict, length):
    found = finding(tiny("return dial(0)", LOCK.format(opened=opened)))
    assert (found["verdict"], found["consulted"]) == (verdict, 0)
    assert sum(len(each["witness"]["answers"]) for each in found["partings"]) == length


def test_harmless_needs_a_finished_search_of_every_set_up(tiny):
    start = f'{THAT}\nfor _ in table.players:\n    roll("die", range(30))\nreturn win()'
    pinned = finding(tiny(start, players=2))
    assert (pinned["verdict"], pinned["agrees_at"], pinned["settings"]["players"]) == ("no-difference-seen", 32, [2])
    assert finding(tiny(start, players=None))["verdict"] == "no-difference-seen"


def test_a_question_is_told_apart_by_whether_the_code_reaches_it_or_names_it(tiny):
    assert finding(tiny(f"if me.score and {THAT}:\n    return lose()\nreturn win()"))["verdict"] == "never-reached"
    assert finding(tiny("return win()"))["verdict"] == "text-only"


def test_a_saved_witness_is_caught_when_it_no_longer_parts(tiny):
    model = tiny(f"me.score = int({THAT})\nreturn finish()")
    result = find_witnesses(model, Budget(games=5))
    assert still_diverges(model, result)
    assert not still_diverges(tiny(f"{THAT}\nreturn finish()"), result)


def test_the_number_of_jobs_changes_nothing():
    model = rulewright.load("orchard")
    assert find_witnesses(model, Budget(games=60, pool=Pool(1))) == find_witnesses(
        model, Budget(games=60, pool=Pool(2))
    )


def test_an_earlier_witness_is_kept_only_while_it_parts(tiny):
    start = f'if roll("spin", range(6)) != 5:\n    return start()\nreturn win() if {THAT} else {{}}()'
    known = find_witnesses(tiny(start.format("lose")), Budget(games=30))
    longer = [("spin", "chance", "0"), ("spin", "chance", "5")]
    known["questions"][0]["partings"][0]["witness"]["answers"] = longer
    assert (
        find_witnesses(tiny(start.format("tie")), Budget(games=30), known=known)["questions"][0]["witness"]["answers"]
        == longer
    )
    assert find_witnesses(tiny(start.format("win")), Budget(games=30), known=known)["questions"][0]["witness"] is None


def test_running_only_the_phases_that_consult_a_question_finds_what_a_whole_replay_does(monkeypatch):
    model = rulewright.load("beanstalk", set={"courage": True})
    games = [Baseline(model, biased_player(model, Random(seed))) for seed in range(2)]
    cases = [
        (game, each.applied_to(model), most) for game in games for each in alternatives(model) for most in (None, 9)
    ]
    found = [game.divergence(other, with_secrets=False, most=most) for game, other, most in cases]
    partings = [game._parting(other, most) for game, other, most in cases]
    assert None in partings
    assert any(each and each.answers for each in partings)
    assert any(found)
    monkeypatch.setattr(Baseline, "_parting", lambda _, other, most: Midway(starting(other)))
    assert found == [game.divergence(other, with_secrets=False, most=most) for game, other, most in cases]


def test_a_game_that_is_replayed_from_where_it_leaves_another_is_as_one_from_the_start():
    model = rulewright.load("beanstalk", set={"courage": True})
    game = Baseline(model, biased_player(model, Random(0)))
    answers, others = game.game.answers, [each.applied_to(model) for each in alternatives(model)]
    for start in range(0, len(answers) + 1, 5):
        fewer = answers[:start] + answers[start + 3 :]
        resumed, whole = game.replayed(fewer), Baseline(model, following(fewer))
        assert (resumed.game.answers, resumed.game.phases) == (whole.game.answers, whole.game.phases)
        for other in others:
            assert resumed.divergence(other, with_secrets=False) == whole.divergence(other, with_secrets=False)


def test_no_fork_is_made_in_the_middle_of_a_deal_where_it_would_misjudge_who_sees_a_card(tiny):
    model = tiny("""
    me.hand.add("ace")
    draw("first", table.deck)
    roll("second", [1, 2], seen_by=me)
    if reading("doubt", "that"):
        me.hand.remove("ace")
        me.hand.add("king")
    return finish()
    """)
    other, play, fork = model.reading({"doubt": "that"}), Play(model), None
    for name in ("ace", "1"):
        fork = forked(play, "doubt", other) or fork
        play.answer(name)
    fork.replay(play.answers[len(fork.answers) :])
    assert fork.face_down == Play(other).replay(play.answers).face_down == frozenset()
