"""What reading the rulebooks gave cause to suspect, settled by games from a legal set-up on the stand-in components."""

import json
from random import Random

import pytest

import rulewright
from rulewright import Model, Play
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.search.players import biased_player, following
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.authoring.tape import Waiting
from rulewright.model.runtime.executor import Position
from rulewright.model.runtime.play import Mismatch
from rulewright.model.runtime.playout import play_out, policy_player
from rulewright.model.runtime.records import Record


def until(model, decide, reached, after=()):
    """A game that goes on from some answers, up to the first prompt at which `reached` holds. None if there is none."""
    before, found = iter(after), []

    def watchful(prompt):
        if answer := next(before, None):
            return answer.name
        if reached(prompt):
            found.append(prompt)
            raise Waiting(prompt)
        return decide(prompt)

    answers = play_out(model, watchful).answers
    return answers if found else None


def first_game(model, reached, after=(), player=policy_player):
    return next(filter(None, (until(model, player(model, Random(seed)), reached, after) for seed in range(200))))


def from_its_record(model, answers):
    """The game as anybody would get it who was sent its file."""
    record = Record.from_data(json.loads(Record.of(model, answers, ()).to_json()))
    return Play(Model(model.contents, record.settings)).replay(record.answers)


def search_after(model, answers, most):
    """From the start of the phase that is waiting."""
    positions = []
    play_out(model, following(answers), watch=lambda _, to: positions.append(Position(to, tuple(model.cells))))
    return ExplicitSearch(model, positions[-1], most)


# One bread and one cheese, for a house that asks for bread and has a Wild spot.
SCARCE = {
    "food": {"square": {"bread": 1, "cheese": 1}},
    "mat-spots": 1,
    "spinner": {"sneak": {"steps": 5, "wedges": 1}, "plate": {"plate": "square", "wedges": 1}},
}


def test_food_stranded_on_a_wild_spot_soft_locks_beanstalk():
    model = rulewright.load("beanstalk", scope="toy", set=SCARCE)
    answers = first_game(model, lambda _: model.table.spots["house-1-2"] == "bread", player=biased_player)
    assert from_its_record(model, answers).table.spots["house-1-1"] is None
    search = search_after(model, answers, 50_000)
    assert (search.complete, search.endings, search.gaps) == (True, {}, {})


@pytest.mark.full
@pytest.mark.parametrize(("reading", "fails"), [("fixed", ["can-always-end"]), ("movable", []), ("lost", [])])
@pytest.mark.usefixtures("only_full")
def test_either_other_reading_of_stranded_food_mends_that(reading, fails):
    model = rulewright.load("beanstalk", scope="toy", set=SCARCE, readings={"stranded-food": reading})
    result = verify(model, "explicit", Budget(states=100_000))
    assert [each["name"] for each in result["properties"] if each["verdict"] != "proved"] == fails


def test_a_rival_can_block_an_attraction_but_cannot_stay_there():
    model = rulewright.load("magic-kingdom", players=4, readings={"attraction-taken": "wait"})
    table = model.table

    def blocked(prompt):
        me = table.current
        taken = [rival.at for rival in table.others(me) if me.needs(rival.at)] if prompt.id == "walk" else []
        return any(model.game.board.distance(me.at, space, by="path") <= prompt.facts["pips"] for space in taken)

    answers = first_game(model, blocked)
    play = from_its_record(model, answers)
    [space] = [name for name, rules in play.prompt.refusals.items() if rules == ("share-attraction",)]
    rival = next(player for player in table.players if player.at == space)

    def must_leave(play):
        """On every way on from here, before the turn is over."""
        if any(name == space and "at-least-one" in rules for name, *rules in play.forbidden):
            return True
        ways = (play.copy().answer(name) for name in play.prompt.options)
        return play.table.turn == rival.seat and all(map(must_leave, ways))

    rolling = first_game(model, lambda ask: (ask.id, table.current, rival.at) == ("white", rival, space), answers)
    assert must_leave(play.copy().replay(rolling[len(answers) :]))
    assert first_game(model, lambda _: space in table.players[play.table.turn].visited, answers)


def cat_lover(prompt):
    """Alice sits first. Both players always take Sound, and the other returns the Cat whenever it is there."""
    liked = ["alice-film", "aladdin-film", "sound", "seat-1", "end-turn", "cat" if prompt.actor == "seat-2" else "none"]
    return next((name for name in liked if name in prompt.options), prompt.options[0])


def test_the_cheshire_cat_can_be_returned_for_ever_unless_the_rules_limit_it():
    model = rulewright.load("animated", players=2, readings={"same-turn-return": "without-limit"})
    # Each lap draws Alice two cards, so a position comes round again only once she has them all.
    answers = until(model, cat_lover, lambda ask: ask.id == "helper" and not (model.table.deck or model.table.discards))
    loop = search_after(model, answers, 200).stalling()
    play = from_its_record(model, answers + loop.lead_in)
    assert "cat" in [answer.name for answer in loop.lap]
    assert play.copy().replay(loop.lap * 20).cells == play.cells
    for limit in ("once", "not-this-turn"):
        with pytest.raises(Mismatch):
            Play(model.reading({"same-turn-return": limit})).replay(answers)


@pytest.mark.full
@pytest.mark.parametrize("reading", ["lost", "still-works"])
@pytest.mark.usefixtures("only_full")
def test_once_aladdin_has_flipped_the_genie_gets_to_jafar_only_if_sound_still_works(reading):
    model = rulewright.load("animated", players=2, readings={"sound-after-flip": reading})
    table = model.table

    def flipped_too_soon(prompt):
        me = table.current
        return prompt.id == "pick" and me.film == "aladdin-film" and me.flipped and not me.villain and table.genie != 5

    def with_aladdin(model, random):
        usual = policy_player(model, random)
        return lambda prompt: "aladdin-film" if "aladdin-film" in prompt.options else usual(prompt)

    def genie_is_there(_):
        return table.genie == 5

    answers = first_game(model, flipped_too_soon, player=with_aladdin)
    refusals = from_its_record(model, answers).prompt.refusals
    seeds = range(300)
    games = (until(model, biased_player(model, Random(seed)), genie_is_there, answers) for seed in seeds)
    assert (refusals.get("sound"), any(games)) == ((("flip-board",), False) if reading == "lost" else (None, True))
