"""Positions set by hand, on the stand-in components.

The parts of the map that the tests use. A space in brackets is one step off the space before it.

    Main Street   M1 [entrance, main-street-station] - booth-1 [information-center] - booth-2 [parade] - H1
    West side     H1 - A1 [galleon] - A2 [lagoon] - A3 [safari, tree-fort] - A4 - booth-3 [gold-mine] - F1
                  F1 [frontierland-station] - F2 - F3 - F4
    East side     H1 - T6 - T5 [first-aid] - T4
    The middle    H1 - H2 - H3 - booth-6 - H4 - castle - Y4, and F1 - H5 - H4 - H6 [food-court] - T1

The seats are called Red, Blue, Green, Yellow and Purple here.
Mickey starts on booth-1, Donald on booth-2, and the Monorail at frontierland-station.
"""

from functools import cache
from pathlib import Path

import pytest

import rulewright
from rulewright import Play

FOLDER = Path(__file__).parent.parent
HANDS = {
    "red": ("galleon", "gold-mine", "teacups", "circus", "rockets"),
    "blue": ("lagoon", "rodeo", "maze", "funhouse", "robots"),
    "green": ("safari", "canoes", "carousel", "barnyard", "speedway"),
    "yellow": ("parrots", "ghosts", "swings", "slides", "lasers"),
    "purple": ("rapids", "riverboat", "dragon", "dodgems", "comet"),
}


@cache
def model(players):
    return rulewright.load(FOLDER, players=players)


@pytest.fixture
def new_game():
    """Start a game and deal HANDS, so that the roll for the first turn comes next."""

    def start(readings=None, *, players=2):
        cards = [card for hand in list(HANDS.values())[:players] for card in hand]
        return Play(model(players).reading(readings or {})).answer(*cards)

    return start


@pytest.fixture
def given(new_game):
    """Start Red's turn, as in `given(red=["A1", "fast-pass"], blue=["H2", "mickey"])`.

    A player is given a space, and then passes and Autographs. `left` is what remains of Red's hand, the rest having
    been visited, and `deck` is what remains of the Events, the rest having been discarded.
    """

    def start(readings=None, *, players=2, left=None, deck=None, monorail=None, booths=None, on_foot=True, **families):
        play = new_game(readings, players=players)
        with play.arrange("start_turn") as table:
            for name, (space, *cards) in families.items():
                player = table.players[list(HANDS).index(name)]
                player.at = space
                for card in cards:
                    if card in table.characters:
                        player.autographs.add(table.autographs.remove(card))
                    else:
                        player.passes.add(table.deck.remove(card))
            red = table.players[0]
            red.on_foot = on_foot
            for card in [card for card in red.hand if left is not None and card not in left]:
                red.visited.add(red.hand.remove(card))
            for card in [card for card in table.deck if deck is not None and card not in deck]:
                table.discards.add(table.deck.remove(card))
            for character, booth in (booths or {}).items():
                table.characters[character] = booth
            table.monorail = monorail or table.monorail
        return play

    return start


@pytest.fixture
def waiting():
    """What a game waits for and on whose turn, as in "seat-2 white", or who won. A gap in the rules fails the test."""

    def describe(play):
        assert play.gap is None, play.gap
        return f"{play.ending.outcome} won" if play.ending else f"{play.table.current} {play.prompt.id}"

    return describe
