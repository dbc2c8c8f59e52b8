"""Positions set by hand, on the stand-in components.

Unless a test says otherwise, the track is Magic 1, Sound 2, Ink & Paint 3, Background 4, Animation 5, nobody holds
anything, no Calamity is face up, and the market is:

    row-4   black   wild    blue     purple
    row-3   green   red     white    yellow
    row-2   blue    black   purple   wild
    row-1   red     green   yellow   white

A row costs its number. Paint that a test hands out is taken from as high up as it can be, and the rest drops.
"""

from functools import cache
from pathlib import Path

import pytest

import rulewright
from rulewright import Play

FOLDER = Path(__file__).parent.parent
MARKET = "red green yellow white blue black purple wild green red white yellow black wild blue purple"
TRACK = "magic sound paint background animation"
CARDS = ("heart", "focus", "inspiration", "grit", "teamwork")
SHORT = {"snow": "snow-white-film", "alice": "alice-film", "aladdin": "aladdin-film"}
VILLAINS = {"snow-white-film": "queen", "fantasia": "chernabog"}


@cache
def model(players, difficulty):
    return rulewright.load(FOLDER, players=players, set={"films": "picked", "difficulty": difficulty})


def pick_films(readings, films, difficulty="novice"):
    chosen = [SHORT.get(film, film) for film in films.split()]
    return Play(model(len(chosen), difficulty).reading(readings or {})).answer(*chosen)


@pytest.fixture
def new_game():
    """Set a game up with these films, seat by seat, as far as the first pick."""

    def start(readings=None, films="snow fantasia", difficulty="novice"):
        play = pick_films(readings, films, difficulty)
        while play.prompt.weights:
            play.answer(play.prompt.options[0])
        return play

    return start


@pytest.fixture
def given():
    """Start the first seat's turn, as in `given(films="alice aladdin", me="heart red alice", values={"sound": 5})`.

    `me`, `friend` and `third` list cards, tokens and placed Characters; "flipped" places all three, and "done" the
    Villain too. `laid` are sections of mine that are finished, and `deck` is all that is not held or discarded.
    `at` can be "step_four" or "move_deadline". Any other keyword sets that field of the table.
    """

    def start(readings=None, *, films="snow fantasia", at="take_turn", me="", friend="", third="", **position):
        play = pick_films(readings, films)
        phases = play.model.game.phases
        with play.arrange(phases[at]().then(phases["pass_turn"]()) if at == "step_four" else at) as table:
            table.turn, table.first_player = 0, table.players[0]
            for space, colour in zip(sorted(table.market), MARKET.split(), strict=True):
                table.market[space] = table.loose_paint.remove(colour)
            for tile in TRACK.split():
                table.track.append(table.loose_actions.remove(tile))
            for player in table.players:
                table.magic, player.magic = table.magic + player.magic, 0
            for player, things in zip(table.players, (me, friend, third), strict=False):
                for thing in things.split():
                    hand_over(table, player, thing)
            lay_out(table, **position)
        assert play.gap is None, play.gap
        return play

    return start


def lay_out(table, values=None, laid="", calamities="", music="", villain=None, deck=None, **fields):
    for tile, value in (values or {}).items():
        table.track.swap(table.track.index(tile), value - 1)
    for character in laid.split():
        lay_section(table.players[0], character)
    for face in calamities.split():
        table.calamities.add(table.calamity_deck.remove(f"calamity-{face}"))
    for tile in music.split():
        table.spare_music -= 1
        table.music.add(tile)
    if villain:
        table.villains.insert(0, table.villains.remove(villain))
    if deck is not None:
        table.deck.pour_into(table.discards)
        for card in deck.split():
            table.deck.add(table.discards.remove(card))
    for name, value in fields.items():
        setattr(table, name, value)


def hand_over(table, player, thing):
    if thing in CARDS:
        player.hand.add(table.deck.remove(thing))
    elif thing in MARKET.split():
        row, column = max(space.split("-")[1:] for space, colour in table.market.items() if colour == thing)
        for above in range(int(row), 5):
            table.market[f"row-{above}-{column}"] = table.market[f"row-{above + 1}-{column}"] if above < 4 else None
        player.paint.add(thing)
    elif field := {"magic": "magic", "dwarf": "dwarfs", "krunchie": "krunchies"}.get(thing):
        setattr(table, field, getattr(table, field) - 1)
        setattr(player, field, getattr(player, field) + 1)
    else:
        for character in list(player.cels) if thing in ("flipped", "done") else [thing]:
            lay_section(player, character)
            player.characters.add(player.cels.remove(character))
        if thing == "done":
            player.villain = table.villains.remove(VILLAINS[player.film])


def lay_section(player, character):
    for tile in list(player.tiles):
        if tile.startswith(f"{character}-tile"):
            player.tiles.remove(tile)


@pytest.fixture
def waiting():
    """Who must answer what, as in "seat-2 pick", or the outcome. A gap in the rules fails the test."""

    def describe(play):
        assert play.gap is None, play.gap
        return play.ending.outcome if play.ending else f"{play.prompt.actor} {play.prompt.id}"

    return describe
