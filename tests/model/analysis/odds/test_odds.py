"""Exact odds, against published figures, small games worked by hand, and a solver that tries every strategy."""

import json
from itertools import product
from random import Random

import numpy as np
import pytest
from making import edit, read_fresh, write_game

import rulewright
from rulewright import Mistake, Play
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.odds.odds import odds
from rulewright.model.analysis.search import size_estimate
from rulewright.model.purity.external_state import ExternalState
from rulewright.model.runtime.playout import play_out, policy_player
from rulewright.model.runtime.records import Record

FLIP, GUESS = 'coin = roll("coin", "ht")', 'guess = choose(me, "guess", "ht")'
CALLED = "return win() if guess == coin else lose()"


def solved(model, **more):
    return odds(model, Budget(states=5_000), **more)


def printed(run, *arguments):
    return json.loads(run(*arguments, "--format", "json").out)


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(
    ("arguments", "published"),
    [
        ("goose", {"seat-1": 0.3936251, "seat-2": 0.3799853, "draw": 0, "never-ends": 0.2263896}),
        ("orchard", {"win": 0.6313573}),
        ("orchard --set raven=6", {"win": 0.7684969}),
        pytest.param("orchard --reading end-of-the-path=in-the-orchard", {"win": 0.7684969}, marks=pytest.mark.full),
        pytest.param("orchard --players 3 --policy", {"win": 0.6313573}, marks=pytest.mark.full),
        pytest.param("pig", {"seat-1": 0.5305927}, marks=pytest.mark.full),
    ],
)
def test_published_odds(run, request, full, arguments, published):
    if request.node.get_closest_marker("full") and not full:
        pytest.skip("Only in `make full`.")
    result = printed(run, "odds", *arguments.split())
    assert {name: result["outcomes"][name] for name in published} == pytest.approx(published, abs=1e-7)
    assert result["error_bound"] <= 1e-8


def test_the_saved_odds_of_pig_are_fresh_and_as_published():
    saved = read_fresh(rulewright.load("pig").contents)["odds"]
    [best] = [each["result"] for each in saved if each["result"]["playing"] == "zero-sum"]
    assert best["outcomes"]["seat-1"] == pytest.approx(0.5305927, abs=1e-7)


@pytest.mark.full
@pytest.mark.parametrize(("width", "height", "positions"), [(4, 3, 12_031), (4, 4, 161_029), (5, 4, 3_945_711)])
def test_published_counts_of_four_in_a_row(run, full, width, height, positions):
    if positions > 20_000 and not full:
        pytest.skip("Only in `make full`.")
    result = printed(
        run, "verify", "four-in-a-row", "--engine=explicit", f"--set=width={width}", f"--set=height={height}"
    )
    assert (result["states"], result["complete"]) == (positions, True)
    assert {each["verdict"] for each in result["properties"]} == {"proved"}


@pytest.mark.slow
def test_verify_finds_the_well_and_the_prison_unprompted(run):
    ran = run("verify", "goose", "--format", "json")
    [found] = [each for each in json.loads(ran.out)["properties"] if each["verdict"] != "proved"]
    play = Play(rulewright.load("goose")).replay(Record.from_data(found["witness"]).answers)
    assert (ran.status, found["name"]) == (1, "can-always-end")
    assert sorted((player.square, player.held) for player in play.table.players) == [(31, True), (52, True)]


def test_a_short_game_of_pig_agrees_with_its_equations():
    goal = 10
    wins = {(mine, theirs, turn): 0.0 for mine, theirs in product(range(goal), repeat=2) for turn in range(goal - mine)}
    for _ in range(60):
        for mine, theirs, turn in reversed(wins):
            rolls = [1 - wins[theirs, mine, 0], *(wins.get((mine, theirs, turn + pips), 1) for pips in range(2, 7))]
            wins[mine, theirs, turn] = max(sum(rolls) / 6, 1 - wins[theirs, mine + turn, 0] if turn else 0)
    result = solved(rulewright.load("pig", set={"goal": goal}))
    assert result["outcomes"]["seat-1"] == pytest.approx(wins[0, 0, 0], abs=result["error_bound"])


@pytest.mark.parametrize(("order", "chance"), [((GUESS, FLIP), 0.5), ((FLIP, GUESS), 1)])
def test_a_guess_knows_only_what_came_before_it(tiny, order, chance):
    result = solved(tiny("\n".join([*order, CALLED])))
    assert (result["playing"], result["outcomes"]) == (
        "co-operative",
        {"win": chance, "loss": 1 - chance, "never-ends": 0},
    )


@pytest.mark.parametrize("players", [1, 2, 3])
def test_the_length_counts_turns_and_not_rolls(tiny, players):
    start = 'roll("idle", "ab")\nif roll("die", range(6)) == 0:\n    return win(me)\ntable.pass_turn()\nreturn start()'
    result = solved(tiny(start, players=players))
    assert result["playing"] == "chance-only"
    assert abs(result["expected_turns"] - 6) <= result["turns_error_bound"] < 1e-6
    assert abs(result["outcomes"]["seat-1"] - 1 / 6 / (1 - (5 / 6) ** players)) <= result["error_bound"] < 1e-8


def test_a_slow_game_is_followed_until_its_bounds_meet(tiny):
    start = 'face = roll("die", {"on": 997, "win": 1, "lose": 2})\ntable.pass_turn()\n'
    result = solved(tiny(start + 'return start() if face == "on" else win() if face == "win" else lose()'))
    assert abs(result["outcomes"]["win"] - 1 / 3) <= result["error_bound"] < 1e-8
    assert abs(result["expected_turns"] - 1000 / 3) <= result["turns_error_bound"] < 1e-4


def test_a_game_that_no_ending_can_stop_has_no_length(tiny):
    result = solved(tiny('roll("die", "ab")\nreturn start()'))
    assert (result["outcomes"]["never-ends"], result["expected_turns"]) == (1, None)


@pytest.mark.parametrize(("wins", "outcome"), [("win(me)", "seat-1"), ("win(*table.others(me))", "never-ends")])
def test_a_player_who_can_stall_does_so_only_to_avoid_a_loss(tiny, wins, outcome):
    assert solved(tiny(f'return start() if confirm(me, "wait") else {wins}'))["outcomes"][outcome] == 1


def test_a_face_down_deck_is_open_information_if_every_card_is_drawn_face_up(tiny):
    start = 'draw("card", table.deck)\nguess = choose(me, "guess", ["ace", "king"])\ncoin = draw("card", table.deck)\n'
    assert solved(tiny(start + CALLED))["outcomes"]["win"] == pytest.approx(2 / 3)


def test_a_card_that_goes_to_a_hand_is_noticed_even_if_no_sampled_game_shows_it(tiny, run, monkeypatch):
    monkeypatch.setattr("rulewright.model.analysis.odds.odds.check_secrets", lambda *_: None)
    model = tiny('me.hand.add(draw("deal", table.deck))\nconfirm(me, "go")\nreturn finish()')
    assert "may end up face down" in run("odds", model.contents.folder, "--players", 2).err


def test_an_offer_to_one_rival_is_that_rivals_choice(tiny):
    start = 'return win(offer("grab", table.others(me)) or me)'
    assert solved(tiny(start))["outcomes"]["seat-2"] == 1


@pytest.mark.parametrize(
    ("start", "players", "why"),
    [
        ('draw("deal", table.deck, into=me.hand)\nreturn finish()', 2, "the answer to 'deal' is hidden"),
        ('me.hand.add(draw("deal", table.deck))\nconfirm(me, "go")\nreturn finish()', 2, "may end up face down"),
        ('me.hand.add(c := draw("d", table.deck))\nconfirm(me, "x")\nme.hand.remove(c)\nreturn win()', 2, "face down"),
        ('confirm(me, "bluff", secret=True)\nreturn finish()', 2, "the answer to 'bluff' is hidden"),
        ('return win(choose(me, "crown", table.others(me)))', 3, "With 3 rivals"),
        ('return win(me) if confirm(me, "dare") else lose()', 2, "neither co-operative nor zero-sum"),
        ('return win(offer("grab", table.players) or me)', 2, "Rivals answer 'grab' together"),
        ('me.score += 2\nreturn start() if roll("die", [0, 1]) else win()', 2, "its rules give out"),
    ],
)
def test_other_games_are_refused_with_the_reason(tiny, run, start, players, why):
    ran = run("odds", tiny(start, players=players).contents.folder, "--players", players)
    assert (ran.status, ran.out) == (2, "")
    assert why in ran.err


def test_bounds_that_creep_give_no_figure(tiny, monkeypatch):
    monkeypatch.setattr("rulewright.model.analysis.odds.markov_chain.MOST_SWEEPS", 100)
    with pytest.raises(Mistake, match="close too slowly"):
        solved(tiny('return start() if roll("die", {1: 999, 0: 1}) else win()'))


def test_a_game_that_is_too_large_is_refused_without_searching_it_all(run, monkeypatch):
    assert "more than 50 positions" in run("odds", "orchard", "--states", 50).err
    monkeypatch.setattr("rulewright.model.analysis.odds.odds.FIRST_LOOK", 100)
    monkeypatch.setattr("rulewright.model.analysis.search.size_estimate.PHASES", 6_000)
    assert "a quick look points to far more than 50,000" in run("odds", "four-in-a-row", "--states", 50_000).err
    assert run("odds", "pig", "--set", "goal=12", "--states", 2_500).status == 0


def test_the_size_for_more_players_is_worked_out_from_the_fewest(tiny):
    start = 'me.score = roll("die", range(4))\ntable.pass_turn()\nreturn start()'
    model = tiny(start, players=3)
    assert size_estimate._extrapolated(model, False) == 3 * 4**3
    assert size_estimate._extrapolated(tiny('table.token = roll("die", [1, 2])\nreturn start()', players=3), False) <= 9


@pytest.mark.full
@pytest.mark.usefixtures("only_full")
def test_goose_for_four_is_refused_at_once(run):
    assert "a quick look points to far more" in run("odds", "goose", "--players", 4).err


def test_a_policy_is_followed_even_where_cards_are_hidden_and_is_saved_apart(tiny, run):
    policy = "def decide(table, me, choice):\n    return 'h'"
    folder = tiny(f"{FLIP}\n{GUESS}\n{CALLED}", policy_py=policy).contents.folder
    for flags in ([], ["--policy"], []):
        assert run("odds", folder, "--save", *flags).status == 0
    saved = read_fresh(rulewright.load(folder).contents)["odds"]
    assert {each["result"]["playing"]: each["result"]["outcomes"]["win"] for each in saved} == {
        "policy": 0.5,
        "co-operative": 1,
    }
    edit(folder / "game.py", GUESS, GUESS.replace('"ht"', '"ht", secret=True'))
    assert "50.00000%  Everybody wins" in run("odds", folder, "--players", 2, "--policy").out
    (folder / "policy.py").unlink()
    assert "no policy to answer 'guess'" in run("odds", folder, "--policy").err
    assert "Write policy.py, and odds --policy" in run("odds", folder, "--players", 2).err


@pytest.mark.full
def test_sampled_games_of_beanstalk_agree_with_its_policys_exact_odds(full):
    model, games = rulewright.load("beanstalk", scope="toy"), 10_000 if full else 200
    exact = odds(model, Budget(states=100_000), by_policy=True)["outcomes"]["win"]
    won = (
        sum(play_out(model, policy_player(model, Random(seed))).ending.outcome == "win" for seed in range(games))
        / games
    )
    print(f"exact {exact:.4f}, sampled {won:.4f}")
    assert abs(won - exact) <= 1.96 * (exact * (1 - exact) / games) ** 0.5


@pytest.mark.full
@pytest.mark.usefixtures("only_full")
def test_the_best_play_of_beanstalks_toy_scope_is_as_the_manual_says(run):
    best, policy = (printed(run, "odds", "beanstalk", "--scope=toy", *flags) for flags in ([], ["--policy"]))
    assert (best["outcomes"]["win"], policy["outcomes"]["win"]) == pytest.approx((0.726, 0.710), abs=5e-4)


# Any graph as a game. A node is who answers there (0, 1, or 2 for luck) and where its answers lead.
MAZE = """
from rulewright import *

game = Game(players=2)
NODES, RIVALS = [], True

@game.phase(start=True)
def step(table, at=0):
    if at < 0:
        return tie() if at == -3 else win(table.players[~at]) if RIVALS else win() if at == -1 else lose()
    who, onward = NODES[at]
    table.turn = at % 2
    return step(roll("luck", onward) if who == 2 else choose(table.players[who], "way", onward))
"""


def random_maze(random):
    size = random.randint(3, 7)
    places = [*range(size), *range(size), -1, -2, -3]
    return [(random.choice([0, 1, 2, 2]), random.choices(places, k=random.randint(2, 3))) for _ in range(size)]


def worth_of(nodes, strategy, payoffs, endless):
    """Of the start, with `strategy` giving the answer at each choice, after 2 ** 30 steps."""
    moves = np.eye(len(nodes) + 3)
    for at, (who, onward) in enumerate(nodes):
        taken = onward if who == 2 else [strategy[at]]
        moves[at] = np.bincount(np.array(taken) % len(moves), minlength=len(moves)) / len(taken)
    for _ in range(30):
        moves = moves @ moves
        moves /= moves.sum(axis=1, keepdims=True)
    return moves[0] @ [*[endless] * len(nodes), *payoffs]


def strategies(nodes, seat):
    own = {at: set(onward) for at, (who, onward) in enumerate(nodes) if who == seat}
    return [dict(zip(own, answers, strict=True)) for answers in product(*own.values())]


@pytest.mark.full
@pytest.mark.parametrize("rivals", [True, False], ids=["zero-sum", "co-operative"])
def test_random_games_with_loops_agree_with_trying_every_strategy(tmp_path, full, rivals):
    model = rulewright.load(write_game(tmp_path / "maze", "pass", game_py=MAZE))
    code = model.game.phases["step"].function.__globals__
    payoffs, endless, reply = ([0.5, 0, 1], 0.5, min) if rivals else ([0, 0, 1], 0, max)
    for seed in range(1_000 if full else 50):
        nodes = random_maze(Random(seed))
        code.update(NODES=nodes, RIVALS=rivals)
        # Otherwise the phase would be blamed for that change.
        model.external_state = ExternalState(model.game, model.policy, code["__package__"])
        result = solved(model)
        best = max(
            reply(worth_of(nodes, first | second, payoffs, endless) for second in strategies(nodes, 1))
            for first in strategies(nodes, 0)
        )
        chances = result["outcomes"]
        undecided = chances.get("draw", 0) + chances["never-ends"]
        found = chances.get("seat-1", 0) + chances.get("win", 0) + endless * undecided
        assert abs(found - best) <= result["error_bound"] <= 1e-8, seed
        assert sum(chances.values()) == pytest.approx(1, abs=1e-8)
