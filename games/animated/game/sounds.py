"""The Sound action, which is different for each film."""

from collections.abc import Callable

from rulewright import Next, choose, resume, rule

from .pieces import ALADDIN, ALICE, DALMATIANS, DWARF, FANTASIA, KRUNCHIE, PRICE, SNOW_WHITE, TOP_VALUE, WILD, game
from .supplies import draw_cards, finish_taking_paint, gain_magic, give_wooden, stocked, take_paint, takers
from .table import Animator, Table


@game.phase(group="sound-action")
@game.ruling("raised-sound")
def sound(table: Table, who: Animator, value: int, before_dwarfs: int) -> Next:
    assert who.film
    with rule("sound-action"):
        return SOUNDS[who.film](who, value)


@game.phase(group="sound-action")
def fetch_krunchies(table: Table, who: Animator, left: int) -> Next:
    market, counts_as = stocked(table), spots_counted()

    def allowed(space: str) -> bool:
        return market[space] in ("black", "white", WILD) and counts_as[space] <= left

    space = None
    if any(map(allowed, market)):
        facts = {"left": left, "colour": market.get, "cost": PRICE.get}
        space = choose(who, "take-spots", market, optional=True, facts=facts, only={"dalmatians-sound": allowed})
    if space is None:
        finish_taking_paint(table)
        with rule("sound-action"):
            return resume()
    with rule("dalmatians-sound", who=who, colour=take_paint(table, space, who.paint)):
        if friend := choose(who, "krunchie-to", takers(table, KRUNCHIE), optional=True):
            give_wooden(table, who, KRUNCHIE, friend)
        return fetch_krunchies(who, left - counts_as[space])


@game.ruling("dalmatians-value")
def spots_counted() -> dict[str, int]:
    """How much of the value each Paint uses up: one, whatever its row."""
    return dict.fromkeys(PRICE, 1)


@game.phase(group="sound-action")
def place_genie(table: Table, who: Animator, value: int) -> Next:
    friend = choose(who, "magic-to", table.players)
    gain_magic(table, friend)
    table.genie = space_for(who, "genie", table.genie, value)
    with rule("aladdin-sound", who=friend, space=table.genie):
        return resume()


@game.phase(group="sound-action")
def place_cat(table: Table, who: Animator, value: int) -> Next:
    # The Cat's space does not depend on the cards, so it is settled first.
    table.cat = space_for(who, "cat", table.cat, value)
    with rule("alice-sound", who=who, space=table.cat):
        return draw_cards(who, 2)


@game.ruling("raised-sound")
def space_for(who: Animator, token: str, now: int | None, value: int) -> int | None:
    """Where a Sound of this value leaves the Genie or the Cat."""
    return choose(who, "helper-space", helper_spaces(now, value), facts={"token": token})


@game.ruling("where-helper-goes")
def helper_spaces(now: int | None, value: int) -> list[int]:
    return [min(value, TOP_VALUE)]


@game.ruling("up-to-or-all")
def may_use_fewer() -> bool:
    """The value is the most tokens that a player may use."""
    return True


@game.phase(group="sound-action")
def play_music(table: Table, who: Animator, left: int) -> Next:
    tile = None
    if not table.music.full:
        facts = {"left": left, "value": table.value}
        tile = choose(who, "music", table.track, optional=may_use_fewer(), facts=facts, only={
            "one-music": lambda tile: tile not in table.music,
        })  # fmt: skip
    if tile is None:
        with rule("sound-action"):
            return resume()
    if tile == table.picked:
        rule("music-at-once", tile=tile)
    with rule("fantasia-sound", who=who, tile=tile):
        table.spare_music -= 1
        table.music.add(tile)
        return play_music(who, left - 1) if left > 1 else resume()


@game.phase(group="sound-action")
def send_dwarfs(table: Table, who: Animator, left: int) -> Next:
    players = takers(table, DWARF)
    friend = choose(who, "dwarf-to", players, optional=not table.dwarfs or may_use_fewer(), facts={"left": left})
    if friend is None:
        with rule("sound-action"):
            return resume()
    with rule("snow-white-sound"):
        give_wooden(table, who, DWARF, friend)
        return send_dwarfs(who, left - 1) if left > 1 else resume()


SOUNDS: dict[str, Callable[[Animator, int], Next]] = {
    DALMATIANS: fetch_krunchies,
    ALADDIN: place_genie,
    ALICE: place_cat,
    FANTASIA: play_music,
    SNOW_WHITE: send_dwarfs,
}
