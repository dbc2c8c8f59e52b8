import pickle
import textwrap
from random import Random

import pytest
import small_games
from making import RACE

import rulewright
from benchmarks.player.matches import GAMES, endings_against_all_play
from rulewright import Mistake, Play
from rulewright.generators.player.shared_screen import SharedScreen
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.learning.preparing import prepare
from rulewright.model.analysis.odds.odds import odds
from rulewright.model.runtime.players.computer import Computer, point_of
from rulewright.model.runtime.players.guide import Guide
from rulewright.model.runtime.players.opponents import Opponents
from rulewright.model.runtime.players.seating import seated
from rulewright.model.runtime.players.simulator import Simulator
from rulewright.model.runtime.players.tree_search import TreeSearch
from rulewright.model.runtime.playout import play_out


@pytest.fixture(scope="module")
def noughts():
    model = rulewright.load(GAMES / "noughts")
    return model, prepare(model)


def chosen(play, work=20_000, **more):
    return Computer(play.model, work, **more).choose(play, play.prompt, Random(0))


def bare(folder, start):
    """A game for two with nothing on the table, and so no secret."""
    head = "game = Game(players=[2])\n@game.table\nclass Table(State[Player]): pass\n@game.phase(start=True)\n"
    return small_games.load(folder, f"{head}def start(table):\n{textwrap.indent(start, '    ')}")


def test_it_never_loses_at_noughts_and_crosses_whatever_the_other_does(noughts):
    assert endings_against_all_play(*noughts, 0) == {"draw", "seat-1"}
    assert endings_against_all_play(*noughts, 1) == {"draw", "seat-2"}


@pytest.mark.parametrize("solves", [True, False])
def test_unprepared_it_sees_a_fork_coming(noughts, solves):
    play = Play(noughts[0]).answer("a", "e", "i")
    assert chosen(play, 150_000, solves=solves) in "bdfh"


def test_the_solver_finds_the_odds_of_a_game_with_loops_and_luck():
    model = rulewright.load("orchard", set={"fruit": 2, "raven": 3})
    play, skill = Play(model).answer("basket"), prepare(model)
    # Whatever is picked first, it is as if that colour had been rolled.
    after_a_fruit = max(skill.solution[point_of(play), "seat-1"].values())
    after_the_raven = odds(rulewright.load("orchard", set={"fruit": 2, "raven": 2}), Budget(states=9_999))
    whole = odds(model, Budget(states=9_999))["outcomes"]["win"]
    assert (5 * after_a_fruit + after_the_raven["outcomes"]["win"]) / 6 == pytest.approx(whole, abs=0.002)


def test_one_move_from_a_win_it_is_the_hint_even_against_the_policy(tiny):
    start = 'return win(me) if choose(me, "way", range(40)) == 27 else finish()'
    model = tiny(start, policy_py="def decide(table, me, choice):\n    return '3'")
    assert (Play(model).hint(), SharedScreen(read_looks(model), 0).hint()) == ("3", "27")


def test_in_four_in_a_row_it_wins_if_it_can_and_otherwise_blocks():
    play = Play(rulewright.load("four-in-a-row")).answer("a1", "b1", "a2", "b2", "a3")
    assert (chosen(play), chosen(play.answer("b3"))) == ("a4", "a4")


def test_a_win_that_the_search_has_proved_beats_a_move_that_has_only_been_lucky(noughts):
    model, skill = noughts
    play, simulator = Play(model).answer("a", "d", "e", "f"), Simulator(model, 1)
    for seed in range(12):
        search = TreeSearch(
            simulator, Guide(simulator.model, skill.costs, None), skill.costs, play.prompt, Random(seed)
        )
        search.run([point_of(play)], 10_000)
        assert search.best("b") == "i"


@pytest.mark.parametrize("solves", [True, False])
@pytest.mark.parametrize(("winner", "answer"), [("hero", "seat-1"), ("table.others(hero)[0]", "none")])
def test_it_steps_in_at_an_offer_only_if_that_pays(tmp_path, winner, answer, solves):
    start = f'hero = offer("dare", table.players)\nreturn win({winner}) if hero and roll("luck", range(9)) else tie()'
    model = bare(tmp_path, start)
    game = play_out(model, seated(model, ["search", "search"], 0, work=800_000, solves=solves))
    assert game.answers[0].name == answer


def test_it_plays_for_its_partner(tmp_path):
    code = small_games.TRICKS.split("@game.phase")[0] + (
        '@game.phase(start=True)\ndef start(table):\n    who = choose(table.current, "who", table.players[1:])\n'
        '    return win(who) if roll("luck", range(9)) else tie()'
    )
    assert chosen(Play(small_games.load(tmp_path, code))) == "seat-3"


@pytest.mark.parametrize("solves", [True, False])
def test_the_team_heads_for_a_win_in_a_game_that_need_never_end(tmp_path, solves):
    start = 'if confirm("team", "wait"):\n    return start()\nreturn win() if roll("luck", range(3)) == 0 else lose()'
    model = bare(tmp_path, start)
    seatings = (seated(model, ["search"] * 2, seed, work=400_000, solves=solves) for seed in range(5))
    games = [play_out(model, decide, most_phases=30) for decide in seatings]
    assert all(game.ending for game in games)


def test_a_fault_in_a_game_that_is_only_imagined_does_not_stop_the_real_one(tiny):
    play = Play(tiny('if confirm(me, "safe"):\n    return finish()\nreturn 1 / 0'))
    assert chosen(play) in ("yes", "no")


def test_a_seed_gives_one_game_also_from_a_skill_that_was_sent_to_a_worker(tmp_path):
    model = small_games.load(tmp_path, small_games.TRICKS)
    skill = prepare(model, 3, games=60)
    assert skill == prepare(model, 3, games=60) != prepare(model, 4, games=60)
    players, sent = ["search", "random", "search", "random"], pickle.loads(pickle.dumps((model, skill)))
    games = [
        play_out(each, seated(each, players, seed, known, work=60_000)).answers
        for each, known, seed in [(model, skill, 1), (*sent, 1), (model, skill, 2)]
    ]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize(
    ("players", "said"),
    [(["serch", "random"], "search"), (["search"], "has 2 seats"), (["policy", "random"], "no policy.py")],
)
def test_players_that_cannot_be_seated_are_refused(tiny, players, said):
    with pytest.raises(Mistake, match=said):
        seated(tiny(RACE), players, 0)


def test_an_easy_opponent_slips_and_a_strong_one_does_not(tiny):
    model = tiny('return win(me) if choose(me, "way", range(9)) == 4 else lose()')
    play = Play(model)
    answers = {
        strength: {Opponents(model, strength).answer(play, play.prompt, Random(seed)) for seed in range(12)}
        for strength in ("easy", "strong")
    }
    assert answers["strong"] == {"4"} < answers["easy"]
    with pytest.raises(Mistake, match="no strength 'hard'"):
        Opponents(model, "hard")
