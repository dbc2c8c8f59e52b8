"""The explicit search packs its positions and spares runs of phases. Neither may change what it finds."""

from collections import Counter

import numpy as np
import pytest

import rulewright
from rulewright.model.analysis.search import graph, phase_cache
from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.search.positions import Positions
from rulewright.model.authoring.phases import Go, lose
from rulewright.model.runtime.executor import Position, starting

GAMES = {
    "four-in-a-row": {"set": {"width": 4, "height": 2}},
    "pig": {"set": {"goal": 10}},
    "goose": {},
    "beanstalk": {"scope": "toy"},
    "animated": {},
}


def findings(model):
    search = ExplicitSearch(model, starting(model), 600)
    edges = [getattr(search.graph, name).tolist() for name in ("actors", "sources", "targets", "chances", "passes")]
    return list(search.positions), edges, search.fired, list(search.prompts), search.gaps.keys()


@pytest.fixture
def runs(monkeypatch):
    """How often each phase really runs."""
    counts, run_phase = Counter(), phase_cache.run_phase

    def counted(model, go, tape):
        counts[go.phase] += 1
        return run_phase(model, go, tape)

    monkeypatch.setattr(phase_cache, "run_phase", counted)
    return counts


def with_and_without_memo(model, monkeypatch, runs):
    monkeypatch.setattr(phase_cache, "RUNS_PER_RECORDING", 10**9)
    plain, all_runs = findings(model), runs.total()
    runs.clear()
    monkeypatch.setattr(phase_cache, "RUNS_PER_RECORDING", 0)
    monkeypatch.setattr(phase_cache, "MOST_NODES", 1_000)
    assert findings(model) == plain
    return runs.total(), all_runs


@pytest.mark.parametrize("name", GAMES)
def test_the_memo_spares_runs_and_changes_nothing(name, monkeypatch, runs):
    fewer, all_runs = with_and_without_memo(rulewright.load(name, **GAMES[name]), monkeypatch, runs)
    assert fewer < all_runs


def test_the_memo_is_not_misled_by_a_cache_that_holds_a_player(tiny, monkeypatch, runs):
    start = """
        same(me).score = (same(me).score + roll("die", [0, 1])) % 4
        table.pass_turn()
        return start()
    """
    with_and_without_memo(tiny(start, "import functools\nsame = functools.cache(lambda who: who)"), monkeypatch, runs)


@pytest.mark.parametrize("most", [3, 300, 10**9])
def test_positions_come_back_as_they_went_in(tiny, most):
    model = tiny("return finish()", f"@game.table\nclass Wide(State):\n    on = Flag()\n    n = Number(-1, {most})")
    nexts, numbers = (Go("start"), lose()), [*range(-1, min(most, 40)), most]
    given = [Position(go, (1, on, n)) for go in nexts for on in (True, False) for n in numbers]
    positions = Positions(model)
    for number, position in enumerate(given):
        assert positions.find(packed := positions.pack(*position)) is None
        assert positions.add(packed) == number
    assert [positions.find(positions.pack(*each)) for each in given] == list(range(len(given)))
    assert repr(list(positions)) == repr(given)


def test_a_table_of_one_cell_is_searched(tiny):
    model = tiny("table.pass_turn()\nreturn start()", "@game.table\nclass Bare(State):\n    pass")
    assert len(ExplicitSearch(model, starting(model), 10).positions) == 2


def test_distances_do_not_hang_on_the_size_of_a_lot(monkeypatch):
    model = rulewright.load("pig", set={"goal": 10})
    whole = ExplicitSearch(model, starting(model), 10_000).graph

    def distances():
        return [whole.distances(whole.degrees == 0, unwilling) for unwilling in (None, whole.choices)]

    at_once = distances()
    monkeypatch.setattr(graph, "SMALLEST_CHUNK", 1)
    monkeypatch.setattr(graph, "CHUNKS", whole.size)
    assert np.array_equal(distances(), at_once)
