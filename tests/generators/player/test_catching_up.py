"""Free play tells a person all that happened since their last move, and makes an offer once."""

import pytest

from rulewright.generators.player.shared_screen import SharedScreen
from rulewright.generators.view.view_file import read_looks

ROUNDS = 'for who in [*table.players, me]:\n    choose(who, "bid", [1, 2])\nreturn finish()'
TWICE = 'offer("block", table.players[1:])\nrule("first")\noffer("cancel", {again})\nreturn finish()'


def told(screen):
    return [line["text"].partition(" bids")[0] for line in screen.frame(screen.since_own_move)["lines"]]


def test_the_computers_moves_stay_until_the_person_goes_on(tiny):
    screen = SharedScreen(read_looks(tiny(ROUNDS, players=3)), 0, (), [1, 2])
    for answer in ("1", None, None):
        screen.answer(answer)
    assert told(screen) == ["Player 1", "Player 2", "Player 3"]
    screen.answer("2")
    assert told(screen) == ["Player 1"]


def test_each_person_is_told_from_their_own_last_move(tiny):
    screen = SharedScreen(read_looks(tiny(ROUNDS.replace("me]", "*table.players]"), players=3)), 0)
    for _ in range(4):
        screen.answer("1")
    assert told(screen) == ["Player 2", "Player 3", "Player 1"]


@pytest.mark.parametrize(
    ("view", "again", "waiting"),
    [
        ("{later: cancel}", "table.players[1:]", "cancel"),
        ("{later: cancel}", "table.players[2:]", "block"),
        ("{}", "table.players[1:]", "block"),
    ],
)
def test_an_offer_is_left_out_only_if_all_get_the_later_one(tiny, view, again, waiting):
    model = tiny(TWICE.format(again=again), players=3, view_yaml=f"prompts: {{block: {view}}}")
    assert SharedScreen(read_looks(model), 0).play.prompt.id == waiting
