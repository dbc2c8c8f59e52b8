"""What every shipped game must do, at every player count. `make full` plays up to 2,000 games of each."""

from collections import Counter
from random import Random

import pytest

import rulewright
from rulewright import Play
from rulewright.generators.player import narration
from rulewright.generators.player.frames import frame
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.search.players import biased_player
from rulewright.model.analysis.set_ups import set_ups
from rulewright.model.loading.folder import shipped_games
from rulewright.model.runtime.executor import check_invariants
from rulewright.model.runtime.machine import Transitions, read_machine
from rulewright.model.runtime.playout import at_random, play_out, policy_player
from rulewright.model.runtime.records import Record
from rulewright.model.source.citations import uncited

TABLES = [(game, count) for game in shipped_games() for count in rulewright.load(game).game.counts]
# Where the policy must win between 20% and 90% of games, so that a change to the rules can show in either direction.
FAIR = [("beanstalk", 2), ("beanstalk", 3), ("beanstalk", 4), ("animated", 2)]
# One goose in the well and the other in prison, as its published odds have it.
CAN_GET_STUCK = ("goose", 2)


def checked_games(model, seeds):
    """The policy's games, with every invariant and every transition checked as it is taken."""
    transitions = Transitions(model)

    def watch(go, following):
        transitions.check(go, following)
        check_invariants(model)

    return [play_out(model, policy_player(model, Random(seed)), watch=watch) for seed in seeds]


@pytest.mark.slow(but="beanstalk")
@pytest.mark.full
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_games_end_keep_their_components_and_follow_the_diagram(game, players, full):
    model = rulewright.load(game, players=players)
    assert model.game.invariants
    fair = (game, players) in FAIR
    games = checked_games(model, range((2_000 if fair else 200) if full else 40 if fair else 10))
    assert [each.gap for each in games if each.gap] == []
    outcomes = Counter(each.ending.outcome if each.ending else "never-ends" for each in games)
    assert "never-ends" not in outcomes or (game, players) == CAN_GET_STUCK
    print(f"{game}, {players} players: {dict(sorted(outcomes.items()))}")
    assert not fair or 0.2 <= outcomes["win"] / len(games) <= 0.9


def test_a_lost_token_is_noticed(beanstalk):
    code = beanstalk / "game.py"
    code.write_text(code.read_text().replace("table.keys.add(me.mat.remove(KEY))", "me.mat.remove(KEY)"))
    assert {each.gap.kind for each in checked_games(rulewright.load(beanstalk), range(3))} == {"no-key-is-lost"}


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("game", shipped_games())
def test_every_rule_is_cited_and_every_transition_has_one(game):
    model = rulewright.load(game)
    assert uncited(model.contents) == {}
    assert [edge for edge in read_machine(model).edges(data="rule") if edge[2] is None] == []


@pytest.mark.slow(but="beanstalk")
@pytest.mark.parametrize("game", shipped_games())
def test_odd_games_under_any_readings_replay_exactly_and_can_be_shown(game):
    for seed, set_up in enumerate(set_ups(rulewright.load(game))):
        random = Random(seed)
        model = set_up.reading({name: random.choice(list(each)) for name, each in set_up.questions.items()})
        played = play_out(model, biased_player(model, random), most_phases=400)
        cells = tuple(model.cells)
        looks, play = read_looks(model), Play(model)
        for answer in played.answers:
            # A sentence with a blank that nothing fills raises a Mistake.
            assert frame(looks, play, len(play.events))["ask"]["text"]
            play.replay([answer])
        assert narration.lines(looks, play.events)
        assert Record.from_data(play.record().to_data()).answers == tuple(played.answers)
        if played.ending:
            assert (play.ending, play.cells) == (played.ending, cells)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_what_is_left_in_a_bag_is_not_shown_as_it_is_dealt(game, players):
    play = Play(rulewright.load(game, players=players))
    while play.prompt.verb == "draw":
        assert play.view().prompt(play.prompt).weights == ()
        play.answer(at_random(play.prompt, Random(0)))
