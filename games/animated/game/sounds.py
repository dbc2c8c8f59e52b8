"""The Sound action, which is different for each film."""

from collections.abc import Callable

from rulewright import Next, choose, reading, resume, rule

from .pieces import ALADDIN, ALICE, DALMATIANS, DWARF, FANTASIA, KRUNCHIE, PRICE, SNOW_WHITE, TOP_VALUE, WILD, game
from .supplies import draw_cards, drop_paint, gain_magic, give_wooden, stocked, take_paint
from .table import Animator, Table


@game.phase(group="sound-action")
def sound(table: Table, who: Animator, value: int, before_dwarfs: int) -> Next:
    assert who.film
    if who.film in (ALADDIN, ALICE) and value != before_dwarfs and reading("raised-sound", "ignore-dwarfs"):
        value = before_dwarfs
    with rule("sound-action"):
        return SOUNDS[who.film](who, value)


@game.phase(group="sound-action")
def fetch_krunchies(table: Table, who: Animator, left: int) -> Next:
    market = stocked(table)
    by_row = reading("dalmatians-value", "row-costs")

    def price(space: str) -> int:
        return PRICE[space] if by_row else 1

    def allowed(space: str) -> bool:
        return market[space] in ("black", "white", WILD) and price(space) <= left

    space = None
    if any(map(allowed, market)):
        facts = {"left": left, "colour": market.get, "cost": PRICE.get}
        space = choose(who, "take-spots", market, optional=True, facts=facts, only={"dalmatians-sound": allowed})
    if space is None:
        if reading("when-paint-drops", "always"):
            drop_paint(table)
        with rule("sound-action"):
            return resume()
    with rule("dalmatians-sound", who=who, colour=take_paint(table, space, who.paint)):
        takers = table.players if table.krunchies or reading("supply-short", "move-others") else ()
        if friend := choose(who, "krunchie-to", takers, optional=True):
            give_wooden(table, who, KRUNCHIE, friend)
        return fetch_krunchies(who, left - price(space))


@game.phase(group="sound-action")
def place_genie(table: Table, who: Animator, value: int) -> Next:
    friend = choose(who, "magic-to", table.players)
    gain_magic(table, friend)
    table.genie = space_for(who, "genie", table.genie, value)
    with rule("aladdin-sound", who=friend, space=table.genie):
        return resume()


@game.phase(group="sound-action")
def place_cat(table: Table, who: Animator, value: int) -> Next:
    # The Cat's space does not hang on the cards, so it is settled first.
    table.cat = space_for(who, "cat", table.cat, value)
    with rule("alice-sound", who=who, space=table.cat):
        return draw_cards(who, 2)


def space_for(who: Animator, token: str, now: int | None, value: int) -> int | None:
    """Where a Sound of this value leaves the Genie or the Cat."""
    if value > TOP_VALUE and reading("raised-sound", "not-placed"):
        return now
    spaces = [min(value, TOP_VALUE)]
    if reading("where-helper-goes", "up-to-value"):
        spaces = list(range(1, spaces[0] + 1))
    elif now and now not in spaces and reading("where-helper-goes", "may-stay"):
        spaces.append(now)
    return choose(who, "helper-space", spaces, facts={"token": token})


@game.phase(group="sound-action")
def play_music(table: Table, who: Animator, left: int) -> Next:
    tile = None
    if not table.music.full:
        facts = {"left": left, "value": table.value}
        tile = choose(who, "music", table.track, optional=reading("up-to-or-all", "up-to"), facts=facts, only={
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
    takers = table.players if table.dwarfs or reading("supply-short", "move-others") else ()
    must = bool(table.dwarfs) and reading("up-to-or-all", "all")
    friend = choose(who, "dwarf-to", takers, optional=not must, facts={"left": left})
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
