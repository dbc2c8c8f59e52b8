"""A search that gives up the exact set of positions for a wider one still gives the exact search's verdicts."""

import pytest
from making import write_game
from random_games import random_game

import rulewright
from rulewright.generators.audit.verdicts import search_in_words
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.conservation.inventory import Inventory
from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.symbolic.proof import Proof
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.runtime.executor import starting

# The colours are only ever drawn in pairs, which an envelope forgets.
PAIRS = """
from rulewright import *

game = Game(players=1)

@game.table
class Table(State[Player]):
    deck = Bag({{"red": 3, "blue": 3}})
    heap = Bag(["red", "blue"], capacity=6)

@game.phase(start=True)
def shift(table):
    {deed}
    if confirm(table.current, "stop"):
        return win()
    here, there = (table.deck, table.heap) if roll("way", [0, 1]) else (table.heap, table.deck)
    if "red" in here and "blue" in here:
        there.add(here.remove("red"))
        there.add(here.remove("blue"))
    return shift()

@game.phase()
def wait(table):
    return wait()
"""
ODD = 'table.heap.count("red") != table.heap.count("blue")'
FULL = "len(table.heap) == 6"


@pytest.fixture(autouse=True)
def always_widened(monkeypatch):
    monkeypatch.setattr("rulewright.model.analysis.symbolic.envelope.MOST_EXACT_NODES", 0)
    monkeypatch.setattr("rulewright.model.analysis.symbolic.envelope.POSITIONS_PER_NODE", 0)


def verdicts(result):
    return {each["name"]: each["verdict"] for each in result["properties"]}


def pairs(tmp_path, deed):
    model = rulewright.load(write_game(tmp_path / "pairs", "pass", game_py=PAIRS.format(deed=deed)))
    return verify(model, "symbolic", Budget()), verify(model, "explicit", Budget(states=1_000))


def test_it_says_that_it_checked_more_than_play_can_reach(tmp_path):
    widened, exact = pairs(tmp_path, "pass")
    assert widened["reached"] <= exact["states"] == 8 < widened["states"]
    assert set(verdicts(widened).values()) == {"proved"}
    assert "all that play can reach, and maybe more" in search_in_words(widened)


@pytest.mark.parametrize(
    "fault",
    ["return wait()", 'choose(table.current, "what", [])', "table.deck.remove('red'); table.deck.remove('red')"],
)
@pytest.mark.parametrize(("where", "real"), [(ODD, False), (FULL, True)], ids=["where no game goes", "deep in play"])
def test_a_fault_counts_only_if_a_game_gets_there(tmp_path, fault, where, real):
    symbolic, explicit = pairs(tmp_path, f"if {where}:\n        {fault}")
    assert verdicts(symbolic) == verdicts(explicit)
    assert ("violated" in verdicts(symbolic).values()) == real
    assert symbolic["states"] == explicit["states"] and "reached" not in symbolic


def test_code_that_fails_only_where_no_game_goes_is_no_mistake(tmp_path):
    symbolic, explicit = pairs(tmp_path, f"assert not {ODD}")
    assert (symbolic["states"], verdicts(symbolic)) == (explicit["states"], verdicts(explicit))


@pytest.mark.slow(in_ci=True)
@pytest.mark.full
def test_it_takes_in_every_position_of_games_made_up_at_random_and_gives_their_verdicts(tmp_path, full):
    wider = 0
    for seed in range(300 if full else 13):
        model = rulewright.load(write_game(tmp_path / str(seed), "pass", game_py=random_game(seed)))
        explicit = verify(model, "explicit", Budget(states=10**6))
        proof = Proof(model, Inventory(model), Budget())
        # Secrets have a search of their own, whatever the engine.
        violated = {each["name"] for each in explicit["properties"] if each["witness"]} - {"keeps-secrets"}
        assert set(proof.faults) == violated, seed
        positions = ExplicitSearch(model, starting(model), 10**6).positions
        assert all(proof.space.encoding.includes(proof.space.reached, each) for each in positions), seed
        assert proof.reached <= len(positions) <= proof.states
        wider += proof.states > len(positions)
    assert wider >= (20 if full else 1), "Some should be settled by an envelope that is really wider."
