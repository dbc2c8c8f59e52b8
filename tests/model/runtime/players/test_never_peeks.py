"""Changing what a seat cannot see changes none of its decisions, and what it can see is never dealt again."""

from random import Random

import pytest
import small_games
from hypothesis import given, settings
from hypothesis import strategies as st

import rulewright
from benchmarks.player.matches import DECK, GAMES
from rulewright import Play
from rulewright.model.analysis.learning.preparing import prepare
from rulewright.model.runtime.players import computer, features
from rulewright.model.runtime.players.computer import Computer
from rulewright.model.runtime.players.memory import answers_known_to
from rulewright.model.runtime.players.simulator import Simulator
from rulewright.model.runtime.players.worlds import Dealer
from rulewright.model.runtime.playout import at_random
from rulewright.model.runtime.views import View

WORK = 12_000


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """Each with what a little learning gave, so that both networks are tried too."""
    codes = {"guess": small_games.GUESS, "tricks": small_games.TRICKS}
    models = {name: small_games.load(tmp_path_factory.mktemp(name), code) for name, code in codes.items()}
    models |= {"kuhn": rulewright.load(GAMES / "kuhn"), "deck": rulewright.load(DECK)}
    return {name: (model, prepare(model, work=60_000, games=60)) for name, model in models.items()}


def seen(play, viewer):
    """By the pages' own account of what a seat is shown, which the player does not use."""
    view = play.view(viewer)
    return view.fields(), view.events(play.events), play.prompt and view.prompt(play.prompt)


def at_a_choice(model, rng):
    """A random game, stopped at a choice by somebody who has missed something."""
    play, stops = Play(model), []
    while play.prompt and len(play.answers) < 45:
        prompt = play.prompt
        if not prompt.weights and len(prompt.options) > 1 and None in answers_known_to(prompt.actor, play):
            stops.append(play.copy())
        play.answer(at_random(prompt, rng))
    return rng.choice(stops) if stops else at_a_choice(model, rng)


def twin_of(play, rng):
    """A game with other unseen answers, which looks the same to whoever must choose at every step."""
    viewer = play.prompt.actor
    known, names = answers_known_to(viewer, play), [each.name for each in play.answers]
    unseen = [at for at, name in enumerate(known) if name is None][-9:]
    for _ in range(12):
        one, other, changed = rng.choice(unseen), rng.choice(unseen), list(names)
        changed[one], changed[other] = names[other], names[one]
        real, twin = Play(play.model), Play(play.model)
        for at, name in enumerate(changed):
            if known[at] is None and (at == one == other or name not in twin.prompt.options):
                name = rng.choice(twin.prompt.options)
            if name not in twin.prompt.options:
                break
            real.answer(names[at]), twin.answer(name)
            if at >= min(one, other) and seen(twin, viewer) != seen(real, viewer):
                break
        else:
            if twin.point != real.point:
                return twin
    return None


def decisions(play, skill, seed):
    """What is left of the random numbers shows any difference in the thinking, even if the answer is the same."""
    for each, work in ((None, WORK), (skill, WORK), (skill, 0)):
        rng = Random(seed)
        yield Computer(play.model, work, each).choose(play, play.prompt, rng), rng.random()


def peeks(model, skill, seed):
    """None if no twin was found."""
    rng = Random(seed)
    twin = twin_of(play := at_a_choice(model, rng), rng)
    return twin and list(decisions(play, skill, seed)) != list(decisions(twin, skill, seed))


@pytest.mark.parametrize("name", ["guess", "kuhn", "tricks", "deck"])
def test_what_a_seat_cannot_see_changes_none_of_its_decisions(games, name, full):
    twins = []

    @settings(max_examples=60 if full else 6)
    @given(st.integers())
    def check(seed):
        twins.append(peeks(*games[name], seed))
        assert not twins[-1]

    check()
    assert twins.count(False) >= 2


def test_a_search_of_the_real_table_is_caught(games, monkeypatch):
    monkeypatch.setattr(computer, "answers_known_to", lambda *_: [])
    assert any(peeks(*games["guess"], seed) for seed in range(8))


def test_a_network_that_reads_hidden_cells_is_caught(games, monkeypatch):
    monkeypatch.setattr(features, "visible_to", lambda model, _: list(range(len(model.starting_cells))))
    model, _ = games["kuhn"]
    skill = prepare(model, games=600)
    assert any(peeks(model, skill, seed) for seed in range(30))


@pytest.mark.parametrize("name", ["tricks", "deck"])
def test_every_world_looks_to_the_seat_just_as_the_real_game_does(games, name):
    model, skill = games[name]
    found = 0
    for seed in range(4):
        play, simulator = at_a_choice(model, Random(seed)), Simulator(model, skill.costs.phase)
        dealer, viewer = Dealer(simulator, play.prompt.actor), play.prompt.actor
        assert dealer.first_world(play, 300_000, Random(seed))
        for world in set(dealer.worlds(20_000, None)):
            assert simulator.step(world).options == play.prompt.options
            assert View(model, simulator.model.cells, viewer).fields() == (play.view(viewer).fields())
            found += 1
    assert found > 8


@pytest.mark.parametrize("secret", "xyz")
def test_it_remembers_what_it_was_shown_in_private(games, secret):
    play = Play(games["guess"][0]).answer("x", secret, "x", "x", "peek")
    assert Computer(play.model, 30_000).choose(play, play.prompt, Random(0)) == secret


def test_a_player_who_did_not_follow_suit_is_dealt_none_of_it(games):
    model, skill = games["tricks"]
    hands = [["a1", "a2", "b1"], ["b2", "b3", "b4"], ["a3", "a4", "b5"], ["a5", "a6", "b6"]]
    play = Play(model).answer(*(hand[at] for at in range(3) for hand in hands), "a1", "b2")
    dealer = Dealer(Simulator(model, skill.costs.phase), "seat-3")
    dealer.first_world(play, 300_000, Random(0))
    tables = [model.lay_out(list(each.position.cells))[0] for each in dealer.worlds(100_000, None)]
    dealt = {tuple(each.players[1].hand) for each in tables}
    assert {card for hand in dealt for card in hand} == {"b1", "b3", "b4", "b6"}
