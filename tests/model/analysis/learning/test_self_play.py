"""Small seeded versions of the benchmarks in benchmarks/player/. `make full` runs larger ones."""

import pytest

import rulewright
from benchmarks.player import kuhn
from benchmarks.player.best_pig import chances, loss_in_pig
from benchmarks.player.matches import DECK, GAMES, average, loss_to_best_play, wins, without_policy
from rulewright.model.analysis.learning.preparing import prepare, prepare_opponent
from rulewright.model.runtime.players.guide import Learned


def test_in_kuhns_poker_it_learns_to_bluff_some_of_the_time():
    model = rulewright.load(GAMES / "kuhn")
    strategy = kuhn.strategy_of(model, prepare(model, games=8_000))
    assert 0.1 < strategy["open", "jack"] + strategy["raise", "jack"] < 0.9 < 0.95 < strategy["call", "king"]
    assert kuhn.chips_lost(strategy) < 0.15 < 0.45 < kuhn.chips_lost(dict.fromkeys(strategy, 0.5))


def test_the_search_beats_random_play_at_four_in_a_row(tmp_path):
    assert wins(without_policy("four-in-a-row", tmp_path), None, "random", range(4), 400_000).mean == 100


def test_only_a_game_with_luck_and_no_policy_is_learned_for_an_opponent(tmp_path):
    assert (
        prepare_opponent(rulewright.load("pig")) is prepare_opponent(without_policy("four-in-a-row", tmp_path)) is None
    )
    learned = prepare_opponent(rulewright.load(GAMES / "kuhn")).learned
    assert Learned.from_data(learned.to_data()) == learned


@pytest.mark.full
@pytest.mark.usefixtures("only_full")
class TestWithNoPolicyAndNoSolver:
    def test_it_beats_random_play_in_the_deckbuilder(self):
        model = rulewright.load(DECK)
        assert wins(model, prepare_opponent(model), "random", range(100)).mean >= 85

    def test_it_is_near_the_best_play_in_orchard(self, tmp_path):
        model = without_policy("orchard", tmp_path)
        skill = prepare(model, work=6e6, solves=False)
        assert loss_to_best_play(model, skill, prepare(model).solution, range(400)).high < 3

    def test_it_is_near_the_best_play_in_pig(self, tmp_path):
        assert chances(100)[0, 0, 0][0] == pytest.approx(0.5305927)
        model = without_policy("pig", tmp_path, set={"goal": 50})
        skill = prepare(model, work=6e6, solves=False)
        assert average([loss_in_pig(model, 50, skill, seed, 0) for seed in range(100)]).high < 3
