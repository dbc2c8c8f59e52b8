"""Seeded games of Magic Kingdom, from set-up to the end. `make full` plays more of them."""

from functools import cache
from random import Random

import pytest

import rulewright
from rulewright import Play


@cache
def model(players):
    return rulewright.load("magic-kingdom", players=players)


def play_on(play, random, sensible, answers=5_000):
    """The `sensible` seats follow the policy, and the others pick blindly."""
    for _ in range(answers):
        if not (prompt := play.prompt):
            break
        if prompt.verb == "offer":
            play.answer(step_in(play, random, sensible))
        elif prompt.actor in sensible:
            play.answer(play.hint())
        else:
            play.answer(random.choices(prompt.options, prompt.weights or None)[0])
    assert play.gap is None
    return play


def step_in(play, random, sensible):
    """An offer is put to the whole table, but each seat answers only for itself."""
    willing = (
        seat
        for seat in play.prompt.options[:-1]
        if (play.hint() == seat if seat in sensible else random.random() < 0.5)
    )
    return next(willing, "none")


@pytest.mark.slow(in_ci=True)
@pytest.mark.full
@pytest.mark.parametrize("seat", ["seat-1", "seat-2"])
def test_the_policy_beats_random_play_in_four_games_of_five(seat, full):
    games = [play_on(Play(model(2)), Random(seed), [seat]) for seed in range(200 if full else 5)]

    wins = sum(play.ending.outcome == seat for play in games)
    print(f"The policy wins {wins} of {len(games)} games from {seat}.")
    assert wins >= 0.8 * len(games)


@pytest.mark.full
def test_five_random_players_are_slow_but_never_stuck(full):
    """Wherever their wandering has led, the policy can finish the game."""
    for seed in range(40 if full else 1):
        random = Random(seed)
        play = play_on(Play(model(5)), random, [], answers=random.randrange(2_000 if full else 600))

        assert play_on(play, random, [f"seat-{number}" for number in range(1, 6)]).ending
