import pytest

import rulewright
from rulewright.generators.diagrams.outline import outline
from rulewright.model.runtime.machine import read_machine

PHASES = """
@game.phase(group="round")
def each_turn(table):
    return act().then(next_player())

@game.phase(group="round")
def next_player(table):
    return finish() if table.token else each_turn()

@game.phase(group="acting")
def act(table):
    if table.token:
        rule("{0}")
        return tidy()
    rule("{1}")
    return tidy()

@game.phase(group="tidying")
def tidy(table):
    rule("second")
    return resume()
"""


def arrows(model):
    edges = outline(model, read_machine(model)).edges(data=True)
    return {(a.removeprefix("group "), b.removeprefix("group "), edge["kind"], edge["rule"]) for a, b, edge in edges}


@pytest.mark.parametrize("cited", [("first", "second"), ("second", "first")])
def test_the_rule_that_comes_first_in_the_book_is_named_however_the_code_is_ordered(tiny, cited):
    found = arrows(tiny("return each_turn()", PHASES.format(*cited)))
    assert {each for each in found if each[0] == "acting"} == {("acting", "tidying", "go", "first")}


@pytest.mark.parametrize("start", ["each_turn()", "act().then(each_turn())", "whole_game().then(finish())"])
def test_the_end_of_a_turn_leads_back_to_the_next(tiny, start):
    wrapper = "\n@game.phase()\ndef whole_game(table):\n    return resume() if table.token else each_turn()\n"
    found = arrows(tiny(f"return {start}", PHASES.format("first", "first") + wrapper))
    assert {each for each in found if each[0] == "tidying"} == {("tidying", "round", "back", "second")}


def test_animateds_outline_follows_an_ordinary_turn():
    model = rulewright.load("animated")
    found = {(a, b, kind, rule and model.rules[rule].title) for a, b, kind, rule in arrows(model)}
    assert {each for each in found if each[:2] == ("turn", "step-four")} == {("turn", "step-four", "go", "Slide")}
    assert ("step-four", "powers", "hand-over", "Using a power") in found
    assert {each for each in found if each[2] == "back"} == {
        ("step-four", "round", "back", "One turn each"),
        ("effects", "villain-phase", "back", "After an effect"),
    }
