"""From the box to the first turn."""

from rulewright import Next, choose, draw, rule

from .pieces import (
    BOX,
    CALAMITIES_A_ROUND,
    CALAMITIES_OF,
    CAST,
    DALMATIANS,
    FANTASIA,
    FILMS,
    FILMS_ARE_DEALT,
    PRICE,
    SNOW_WHITE,
    STARTING_HAND,
    TILES,
    VILLAIN,
    game,
)
from .rounds import reveal_calamities, start_round
from .supplies import gain_magic
from .table import Animator, Table


@game.phase(group="set-up", start=True)
def take_film(table: Table, seat: int = 0) -> Next:
    me = table.players[seat]
    if FILMS_ARE_DEALT:
        film = draw("deal-film", table.boxed_films)
    else:
        film = table.boxed_films.remove(choose(me, "film", FILMS, only={"pick-film": table.boxed_films.count}))
    with rule("pick-film", who=me, film=film):
        unpack(table, me, film)
        return take_film(seat + 1) if seat + 1 < len(table.players) else lay_paint()


def unpack(table: Table, me: Animator, film: str) -> None:
    with rule("film-pieces"):
        me.film = film
        for tile in TILES[film]:
            me.tiles.append(tile)
        for character in CAST[film]:
            me.cels.add(character)
    with rule("wooden-supply"):
        table.dwarfs += BOX["dwarfs"] if film == SNOW_WHITE else 0
        table.krunchies += BOX["krunchies"] if film == DALMATIANS else 0
        table.spare_music += BOX["music-tokens"] if film == FANTASIA else 0
    with rule("starting-magic"):
        gain_magic(table, me)
    with rule("stack-villains"):
        older = [each for each in FILMS[: FILMS.index(film)] if table.in_play(each)]
        table.villains.insert(len(older), VILLAIN[film])
    with rule("calamity-deck"):
        for calamity in CALAMITIES_OF[film]:
            table.calamity_deck.add(calamity)


@game.phase(group="set-up")
def lay_paint(table: Table) -> Next:
    with rule("lay-paint"):
        space = next(space for space in PRICE if not table.market[space])
        table.market[space] = draw("lay-paint", table.loose_paint)
        return lay_paint() if table.loose_paint else lay_actions()


@game.phase(group="set-up")
def lay_actions(table: Table) -> Next:
    with rule("lay-actions"):
        table.track.append(draw("lay-action", table.loose_actions))
        return lay_actions() if table.loose_actions else deal()


@game.phase(group="set-up")
def deal(table: Table) -> Next:
    with rule("starting-hand"):
        who = next(player for player in table.players if len(player.hand) < STARTING_HAND)
        draw("deal", table.deck, into=who.hand)
        return deal() if len(table.players[-1].hand) < STARTING_HAND else open_studio()


@game.ruling("start-space")
def deadline_start() -> int:
    """Start is one step below space 1."""
    return 0


@game.phase(group="set-up")
def open_studio(table: Table) -> Next:
    oldest = table.maker_of(next(film for film in FILMS if table.in_play(film)))
    with rule("first-player", who=oldest):
        table.first_player = oldest
    with rule("deadline-start"):
        table.deadline = deadline_start()
    with rule("difficulty", count=CALAMITIES_A_ROUND):
        return reveal_calamities(CALAMITIES_A_ROUND).then(start_round())
