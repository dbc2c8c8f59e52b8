"""The turn machine, as it is read from the code."""

import pytest

from rulewright import Mistake
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.runtime.machine import read_machine


def leaving(model, phase="start"):
    edges = read_machine(model).out_edges(phase, data=True)
    return {(there, edge["kind"], edge["rule"]) for _, there, edge in edges}


def test_each_transition_has_the_last_rule_cited_on_its_way(tiny):
    model = tiny("""
        if me.score:
            with rule("second"):
                return lose()
        if table.token:
            return tie()
        rule("first")
        return finish() if table.pile else win(me)
    """)
    assert leaving(model) == {
        ("end-loss", "go", "second"),
        ("end-draw", "go", None),
        ("finish", "go", "first"),
        ("end-win", "go", "first"),
    }


@pytest.mark.parametrize(
    ("start", "more"),
    [
        ("return bonus(me).then(finish())", ""),
        ("plan = finish()\nplan = bonus(me).then(plan)\nreturn plan", ""),
        ("return reward(me, finish())", "def reward(who, later):\n    return bonus(who).then(later)"),
        ('return ACTIONS["a"](me).then(finish())', 'ACTIONS = {"a": bonus}'),
        ("match me.score:\n    case _:\n        return bonus(me).then(finish())", ""),
    ],
)
def test_hand_overs_are_found_however_they_are_written(tiny, start, more):
    model = tiny(start, more)
    assert leaving(model) >= {("bonus", "hand-over", None), ("finish", "afterwards", None)}
    assert leaving(model, "bonus") == {("go-back", "resume", None)}


def test_only_what_the_readings_in_force_can_reach_is_drawn(tiny):
    model = tiny('if me.score == 0 and reading("doubt", "that"):\n    return finish()\nreturn lose()')
    assert set(read_machine(model)) == {"start", "end-loss"}
    assert set(read_machine(model.reading({"doubt": "that"}))) == {"start", "end-loss", "finish", "end-win"}


def test_a_return_that_cannot_be_read_is_a_mistake(tiny):
    with pytest.raises(Mistake, match=r"game.py:\d+: The turn diagram cannot tell where `globals\(\)` leads"):
        read_machine(tiny('return globals()["finish"]()'))


def test_a_hand_over_that_never_resumes_is_a_mistake_and_not_a_gap(tiny):
    with pytest.raises(Mistake, match="'start' hands over to 'away', which never resumes"):
        read_machine(tiny("return away().then(finish())", "@game.phase()\ndef away(table):\n    return start()"))


@pytest.mark.parametrize("engine", ["explicit", "sampled"])
def test_a_transition_that_the_diagram_lacks_is_caught(tiny, engine):
    model = tiny("for where in [lose]:\n    return where()", "where = finish")
    with pytest.raises(Mistake, match="Play went from 'start' to 'end-loss', which its `return` lines do not show"):
        verify(model, engine, Budget(states=100, games=2))
