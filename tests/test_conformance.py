"""What every shipped game must do, at every player count. `make full` plays up to 2,000 games of each."""

from collections import Counter
from random import Random

import pytest

import rulewright
from rulewright import Play, Refused
from rulewright.generators import narration
from rulewright.generators.frames import frame
from rulewright.generators.view_file import read_looks
from rulewright.model.analysis.explore import adventurously, set_ups
from rulewright.model.folder import shipped_games
from rulewright.model.machine import Transitions, read_machine
from rulewright.model.playout import at_random, play_out, sensibly
from rulewright.model.records import Record
from rulewright.model.source import uncited
from rulewright.model.state import seat_name
from rulewright.model.step import check_invariants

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

    return [play_out(model, sensibly(model, Random(seed)), watch=watch) for seed in seeds]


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


@pytest.mark.parametrize("game", shipped_games())
def test_every_rule_is_cited_and_every_transition_has_one(game):
    model = rulewright.load(game)
    assert uncited(model.contents) == {}
    assert [edge for edge in read_machine(model).edges(data="rule") if edge[2] is None] == []


@pytest.mark.parametrize("game", shipped_games())
def test_odd_games_under_any_readings_replay_exactly_and_can_be_shown(game):
    for seed, set_up in enumerate(set_ups(rulewright.load(game))):
        random = Random(seed)
        model = set_up.reading({name: random.choice(list(each)) for name, each in set_up.questions.items()})
        played = play_out(model, adventurously(model, random), most_phases=400)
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


def known_to(viewer, play):
    view = play.view(viewer)
    hint = play.hint() if play.prompt and play.prompt.actor == viewer else None
    return view.fields(), (play.prompt and view.prompt(play.prompt), view.events(play.latest), hint)


def leaks(model, seed):
    """Play on from each secret draw as it went, and as it might have gone. For as long as another seat sees the same
    table in both, it must be asked, told and advised the same. Yields whether that failed, for each pair compared.
    """
    random = Random(seed)
    answers = play_out(model, sensibly(model, random), most_phases=200).answers
    play = Play(model)
    for at, answer in enumerate(answers):
        others = [name for name in play.prompt.options if name != answer.name]
        if play.prompt.verb == "draw" and play.prompt.seen_by is not None and others:
            unaware = [seat for seat in map(seat_name, range(model.game.players)) if seat not in play.prompt.seen_by]
            twins = play.copy().answer(answer.name), play.copy().answer(random.choice(others))
            yield bool(unaware) and differ(random.choice(unaware), twins, answers[at + 1 :])
        play.answer(answer.name)


def differ(viewer, twins, answers):
    for answer in answers:
        (table, told), (other_table, other_told) = (known_to(viewer, play) for play in twins)
        if table != other_table:
            return False
        if told != other_told:
            return True
        try:
            for play in twins:
                play.answer(answer.name)
        except Refused:
            return False
    return False


@pytest.mark.full
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_nothing_hidden_reaches_another_seat(game, players, full):
    if not full and players > 3:
        pytest.skip("Only in `make full`.")
    model = rulewright.load(game, players=players)
    compared = list(leaks(model, seed=players))
    assert not any(compared)
    assert compared or not any(cell.seen_by not in (None, -1) for cell in model.layout.plan)
    play = Play(model)
    while play.prompt.verb == "draw":
        assert play.view().prompt(play.prompt).weights == ()
        play.answer(at_random(play.prompt, Random(0)))


@pytest.mark.parametrize("slip", ['rule("first", hand=me.hand)', 'if "ace" in me.hand:\n    confirm(me, "play")'])
def test_a_leak_is_noticed(tiny, slip):
    assert any(leaks(tiny(f'draw("deal", table.deck, into=me.hand)\n{slip}\nreturn finish()'), seed=0))
