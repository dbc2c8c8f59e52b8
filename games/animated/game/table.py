"""What lies on the table during a game, and what must be true of it."""

from collections import Counter

from rulewright import Bag, Flag, Map, Maybe, Number, Player, Row, Somebody, State

from .pieces import (
    ACTIONS,
    BOX,
    CALAMITIES,
    CALAMITIES_OF,
    CARDS,
    CAST,
    DALMATIANS,
    FANTASIA,
    FILM_OF,
    FILMS,
    LAST_SPACE,
    PAINTS,
    ROWS,
    SECTION,
    SIZE,
    SNOW_WHITE,
    TILES,
    TOP_VALUE,
    VALUE_SHOWN,
    VALUES,
    VILLAIN,
    game,
)

ALL_CALAMITIES = BOX["calamities-a-film"] * game.players
# More than any game can hand out, for the reading in which Magic never runs short.
MOST_SUBSTITUTES = 999


class Animator(Player):
    film = Maybe(FILMS)
    hand = Bag(list(CARDS), capacity=BOX["animation-cards"])  # Played open, as the rules allow.
    paint = Bag(list(PAINTS), capacity=BOX["paint-tokens"])
    magic = Number(0, BOX["magic-tokens"] + MOST_SUBSTITUTES)
    dwarfs = Number(0, BOX["dwarfs"])
    krunchies = Number(0, BOX["krunchies"])
    tiles = Row(SIZE, capacity=BOX["tiles-a-film"])  # Those not yet laid.
    cels = Bag(list(FILM_OF), capacity=3)  # Those not yet placed.
    characters = Bag(list(FILM_OF), capacity=3)
    villain = Maybe(VILLAIN.values())  # Once placed.

    @property
    def flipped(self) -> bool:
        """A Character needs its whole section, so three of them mean that the background is done too."""
        return self.characters.full

    def section_done(self, character: str) -> bool:
        return set(SECTION[character]).isdisjoint(self.tiles)


@game.table
class Table(State[Animator]):
    # Set-up empties the last two of these bags.
    boxed_films = Bag(dict.fromkeys(FILMS, 1))
    loose_paint = Bag(PAINTS)
    loose_actions = Bag(dict.fromkeys(ACTIONS, 1))

    first_player = Somebody[Animator]()
    deadline = Number(0, LAST_SPACE)
    villains = Row(VILLAIN.values())  # From the top.
    track = Row(ACTIONS)  # From value 1.
    picked = Maybe(ACTIONS)  # It keeps its place in `track` until the slide, which marks the gap.
    used = Bag(list(FILM_OF), capacity=len(FILM_OF))  # Characters, on this turn.
    market = Map((space for row in reversed(ROWS) for space in row), Maybe(PAINTS))

    deck = Bag(CARDS, hidden=True)
    discards = Bag(list(CARDS), capacity=BOX["animation-cards"])
    calamity_deck = Bag(CALAMITIES, capacity=ALL_CALAMITIES, hidden=True)
    calamities = Bag(CALAMITIES, capacity=ALL_CALAMITIES)
    calamity_discards = Bag(CALAMITIES, capacity=ALL_CALAMITIES)

    # The supplies, and the wooden tokens that are out on the track.
    magic = Number(0, BOX["magic-tokens"], start=BOX["magic-tokens"])
    dwarfs = Number(0, BOX["dwarfs"])
    krunchies = Number(0, BOX["krunchies"])
    spare_music = Number(0, BOX["music-tokens"])
    music = Bag(ACTIONS, capacity=len(ACTIONS))  # The tiles that carry a token.
    genie = Maybe(VALUES)
    cat = Maybe(VALUES)

    # What the player has done with their tile, for the Cat to copy.
    performed = Maybe(ACTIONS)
    performed_at = Number(0, TOP_VALUE + BOX["dwarfs"])

    # What the players would have to remember, kept only under another reading of the question that is named.
    overran = Flag()  # past-the-end
    substitutes = Number(0, MOST_SUBSTITUTES)  # magic-runs-out
    track_held = Flag()  # tile-or-action
    matched = Bag(list(VALUE_SHOWN), capacity=ALL_CALAMITIES)  # value-calamity-when
    types_turned = Bag(list(CARDS), capacity=len(CARDS))  # chernabog-match
    top_villain_placed = Flag()  # top-villain-placed

    def value(self, action: str) -> int:
        return list(self.track).index(action) + 1

    def maker_of(self, film: str) -> Animator:
        return next(player for player in self.players if player.film == film)

    def in_play(self, film: str) -> bool:
        return film not in self.boxed_films

    def from_current(self) -> tuple[Animator, ...]:
        return (self.current, *self.others(self.current))

    # These look after the fields that only other readings use.

    def has_unmatched(self, calamity: str) -> bool:
        return self.calamities.count(calamity) > self.matched.count(calamity)

    def forget_spare_match(self, calamity: str) -> None:
        if calamity in self.matched.kinds() and self.matched.count(calamity) > self.calamities.count(calamity):
            self.matched.remove(calamity)

    def forget_villain_phase(self) -> None:
        self.top_villain_placed = False
        for card in self.types_turned:
            self.types_turned.remove(card)


@game.invariant(each=CARDS)
def no_card_is_lost(table: Table, card: str) -> bool:
    held = sum(player.hand.count(card) for player in table.players)
    return held + table.deck.count(card) + table.discards.count(card) == CARDS[card]


@game.invariant()
def no_paint_is_lost(table: Table) -> bool:
    held = [colour for player in table.players for colour in player.paint]
    return Counter([*held, *table.loose_paint, *filter(None, table.market.values())]) == PAINTS


@game.invariant()
def no_magic_is_lost(table: Table) -> bool:
    return table.magic + sum(player.magic for player in table.players) == BOX["magic-tokens"] + table.substitutes


@game.invariant()
def no_wooden_token_is_lost(table: Table) -> bool:
    dwarfs = table.dwarfs + sum(player.dwarfs for player in table.players)
    krunchies = table.krunchies + sum(player.krunchies for player in table.players)
    return (
        dwarfs == BOX["dwarfs"] * table.in_play(SNOW_WHITE)
        and krunchies == BOX["krunchies"] * table.in_play(DALMATIANS)
        and table.spare_music + len(table.music.kinds()) == BOX["music-tokens"] * table.in_play(FANTASIA)
    )


@game.invariant()
def no_action_tile_is_lost(table: Table) -> bool:
    return sorted([*table.track, *table.loose_actions]) == sorted(ACTIONS)


@game.invariant()
def no_calamity_is_lost(table: Table) -> bool:
    brought = [card for player in table.players if player.film for card in CALAMITIES_OF[player.film]]
    return sorted([*table.calamity_deck, *table.calamities, *table.calamity_discards]) == sorted(brought)


@game.invariant()
def every_film_is_made_in_order(table: Table) -> bool:
    """Each has its own tiles, Cels and Villain, and nothing is placed before what it rests on."""
    stack = list(table.villains)
    return all(
        set(player.tiles) <= set(TILES[film])
        and sorted([*player.cels, *player.characters]) == sorted(CAST[film])
        and all(map(player.section_done, player.characters))
        and stack.count(VILLAIN[film]) + (player.villain == VILLAIN[film]) == 1
        and (player.flipped or not player.villain)
        for player in table.players
        if (film := player.film)
    )
