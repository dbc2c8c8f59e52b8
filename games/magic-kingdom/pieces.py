"""The cards, dice and figures, read from components.yaml and checked against what the rules say of them."""

from typing import NotRequired, TypedDict

from .park import BOOTHS, SPACES, STATIONS, game


class Event(TypedDict):
    """An Event card. Unless it is a pass, it says who goes and where to."""

    label: str
    copies: int
    who: NotRequired[str]
    to: NotRequired[str]


CHARACTERS = ("mickey", "donald")
CHARACTER_STARTS = game.component("character-starts", dict[str, str])
game.require(set(CHARACTER_STARTS) == set(CHARACTERS), "character-starts", "It must place mickey and donald.")
game.require(len({*CHARACTER_STARTS.values()} & {*BOOTHS}) == 2, "character-starts", "Each needs a booth of his own.")
MONORAIL_START = game.component("monorail-start", str)
game.require(MONORAIL_START in STATIONS, "monorail-start", f"It must be one of: {', '.join(STATIONS)}.")

# An Attraction card has the name of its space.
COLOUR = {name: space["colour"] for name, space in SPACES.items() if "colour" in space}
CARDS = list(COLOUR)
PILES = {colour: [card for card in CARDS if COLOUR[card] == colour] for colour in COLOUR.values()}
_cards, _colours = game.component("attraction-cards", int), game.component("card-colours", int)
game.require(len(CARDS) == _cards, "spaces", f"{_cards} Attractions have a card, not {len(CARDS)}.")
game.require(len(PILES) == _colours, "spaces", f"The cards come in {_colours} colours, not {len(PILES)}.")
for _colour, _pile in PILES.items():
    game.require(len(_pile) >= max(game.counts), "spaces", f"There are too few {_colour} cards for five players.")

PASSES = FAST_PASS, RAILROAD_PASS = "fast-pass", "railroad-pass"
ANY_ATTRACTION, ANY_STATION = "any-attraction", "any-station"
EVENTS = game.component("events", dict[str, Event])
COPIES = {name: card["copies"] for name, card in EVENTS.items()}
_events, _listed = game.component("event-cards", int), sum(COPIES.values())
game.require(_listed == _events, "events", f"The box has {_events} Event cards, not {_listed}.")
game.require(set(PASSES) <= set(EVENTS), "events", "The deck has both a fast-pass and a railroad-pass.")
for _name, _card in EVENTS.items():
    game.require(_card["copies"] >= 1, "events", f"'{_name}' needs at least one copy.")
    game.require(_name not in (*SPACES, *CHARACTERS), "events", f"'{_name}' already names a space or a character.")
    if _name not in PASSES:
        _says_who = _card.get("who") in ("self", "any", "another")
        game.require(_says_who, "events", f"'{_name}' must say who goes: self, any or another.")
        _says_where = _card.get("to") in (*SPACES, *CHARACTERS, ANY_ATTRACTION, ANY_STATION)
        game.require(_says_where, "events", f"'{_name}' must lead to a space, a character or a choice of spaces.")
    game.things[_name] = {"kind": "event", **_card}

WHITE_DIE = game.component("white-die", list[int])
STARRED = game.component("starred-faces", list[int])
MONORAIL_FACE = 6
game.require({*STARRED, MONORAIL_FACE} <= set(WHITE_DIE), "white-die", "It has the starred faces and a 6.")
game.require(min(WHITE_DIE) >= 1, "white-die", "Every face must allow a step.")
for _pips in WHITE_DIE:
    game.things[str(_pips)] = {"kind": "starred-face" if _pips in STARRED else "plain-face", "pips": _pips}

RR, EMPTY_TRACKS = "rr", "empty-tracks"
RED_DIE = game.component("red-die", dict[str, int])
_both = set(RED_DIE) == {RR, EMPTY_TRACKS} and min(RED_DIE.values()) >= 1
game.require(_both, "red-die", "It shows rr and empty-tracks, each at least once, and nothing else.")
