"""Which rules and questions a game's code is taken to cite, and the warning about one that it never asks."""

import pytest
from making import CITES_BOTH, write_game

from rulewright.gathering import Order, gather
from rulewright.generators.caveats import caveats
from rulewright.model.contents import Settings
from rulewright.model.folder import read_contents
from rulewright.model.source import read_citations, uncited


@pytest.mark.parametrize(
    ("start", "more", "idle"),
    [
        ("why = 'first'\nrule(why)", "", ["second"]),
        ("say('first')\nsay('second')", "def say(why):\n    rule(why)", []),
        ("rule(WHY[me.seat])", "WHY = {0: 'second'}", ["first"]),
        ("rule(f'sec{me.seat}')", "", ["first"]),
        ("rule(game.component('why', str))", "", ["first"]),
        ("choose(me, 'x', 'ab', only={why: bool for why in ['first']})", "", ["second"]),
        ("guards = {}\nguards['first'] = bool\nchoose(me, 'x', 'ab', only=guards)", "", ["second"]),
        ("why = 'first'\nrule(why)\nconfirm(me, 'second')", "", ["second"]),
        ("why = 'first'", "", ["first", "second"]),
    ],
)
def test_an_id_that_is_worked_out_counts_as_cited(tmp_path, start, more, idle):
    parts = {"components_yaml": "components: {why: {printed: A card, value: second}}"} if "component" in start else {}
    assert list(uncited(read_contents(write_game(tmp_path, start, more, **parts)))) == idle


@pytest.mark.parametrize("asks", ["reading('doubt', str(me))", "which = 'doubt'\nreading(which, 'that')"])
def test_so_does_a_question(tmp_path, asks):
    contents = read_contents(write_game(tmp_path, f"{asks}\n{CITES_BOTH}"))
    assert list(read_citations(contents).questions) == ["doubt"]
    assert list(caveats(contents, {"doubt": "that"})) == []


@pytest.mark.parametrize("has_model", [True, False])
def test_a_reading_that_changes_nothing_is_warned_of(run, tmp_path, has_model):
    folder = write_game(tmp_path / "tiny", CITES_BOTH)
    if not has_model:
        (folder / "game.py").unlink()
    [warning] = gather(Order(["tiny"], Settings(readings={"doubt": "that"}))).warnings
    assert "never asks about 'doubt'" in warning.cause
    assert f"warning: {warning}" in run("audit", "tiny", "--games", 1, "--reading", "doubt=that").err
    assert run("audit", "tiny", "--reading", "doubt=thus").status == 2
