"""The five actions, for whoever takes one: from their own tile, a symbol, the Genie, the Cat or a Character."""

from collections.abc import Callable, Iterable

from rulewright import Next, choose, confirm, reading, resume, rule

from .paying import can_pay, pay
from .pieces import (
    ACTIONS,
    ALICE,
    ANIMATION,
    BACKGROUND,
    DWARF,
    MAGIC,
    PAINT,
    PRICE,
    SIZE,
    SOUND,
    SYMBOL,
    TOP_VALUE,
    VALUE_SHOWN,
    game,
)
from .sounds import sound
from .supplies import discard_calamity, draw_cards, drop_paint, gain_magic, give_back, stocked, take_paint
from .table import Animator, Table

CARDS_DRAWN = {1: 1, 2: 1, 3: 2, 4: 2, 5: 3}


def has_magic(table: Table, who: Animator) -> bool:
    return can_pay(table, who, (MAGIC,))


def can_sound(who: Animator) -> bool:
    return not who.flipped or reading("sound-after-flip", "still-works")


def can_do(table: Table, who: Animator, action: str) -> bool:
    return has_magic(table, who) if action == MAGIC else action != SOUND or can_sound(who)


@game.phase(group="action")
def act(table: Table, who: Animator, action: str, value: int, own_tile: bool = False) -> Next:
    """`own_tile` tells the action of the tile that was picked from a bonus action."""
    if not can_do(table, who, action):
        with rule("move-on"):
            return resume()
    if action == MAGIC:
        with rule("perform"):
            return magic(who, value, own_tile)
    raised = value + return_dwarfs(table, who, action, value, own_tile)
    if reading("which-value", "any-action") or (own_tile and reading("which-value", "own-action")):
        match_value(table, who, raised)
    if own_tile and table.in_play(ALICE) and reading("what-is-copied", "as-performed"):
        table.performed, table.performed_at = action, raised
    if table.picked not in (None, action) and action in table.music:
        borrow_music(table, who, action)
    with rule("perform"):
        return sound(who, raised, value) if action == SOUND else PLAIN_ACTIONS[action](who, raised)


def return_dwarfs(table: Table, who: Animator, action: str, value: int, own_tile: bool) -> int:
    if not who.dwarfs or not (own_tile or reading("dwarfs-on-bonus", "any-action")):
        return 0
    facts = {"action": action, "value": value, "raised": lambda extra: value + extra}
    extra = choose(who, "dwarfs", range(who.dwarfs + 1), facts=facts, only={
        "past-five": lambda extra: action != ANIMATION or value + extra <= TOP_VALUE,
    })  # fmt: skip
    if extra:
        with rule("dwarfs-raise", who=who, count=extra, value=value + extra):
            for _ in range(extra):
                give_back(table, who, DWARF)
    return extra


def borrow_music(table: Table, who: Animator, action: str) -> None:
    if reading("tile-or-action", "music-on-any-use") and not table.track_held and confirm(who, "hold-track"):
        table.music.remove(action)
        table.spare_music += 1
        table.track_held = True


def match_value(table: Table, who: Animator, value: int) -> None:
    """An action removes one Calamity that shows its value."""
    met = [
        calamity
        for calamity, shown in VALUE_SHOWN.items()
        if table.calamities.count(calamity) > table.matched.count(calamity)
        and (shown == value or (shown < value and reading("higher-value", "at-least")))
    ]
    if not met:
        return
    calamity = choose(who, "match", met)
    if reading("value-calamity-when", "step-four"):
        table.matched.add(calamity)
        return
    if table.calamities.count(calamity) > 1:
        rule("one-at-a-time")
    with rule("value-calamity", value=value):
        discard_calamity(table, calamity)


@game.phase(group="action")
def magic(table: Table, who: Animator, value: int, own_tile: bool) -> Next:
    others = [action for action in ACTIONS if action != MAGIC]
    action = choose(who, "magic", others, facts={"value": value}, only={
        "flip-board": lambda action: can_do(table, who, action),
    })  # fmt: skip
    pay(table, who, (MAGIC,), MAGIC)
    with rule("magic-action", who=who, action=action, value=value):
        return act(who, action, value, own_tile)


@game.phase(group="animation-action")
def animation(table: Table, who: Animator, value: int) -> Next:
    with rule("animation-action"):
        return draw_cards(who, CARDS_DRAWN[value])


@game.phase(group="background-action")
def background(table: Table, who: Animator, left: int) -> Next:
    tiles = list(who.tiles)
    by_count = bool(tiles) and reading("background-value", "tiles")
    must_spend = fullest((SIZE[tile] for tile in tiles), left) if reading("background-value", "spend-all") else 0

    def price(tile: str) -> int:
        return 1 if by_count else SIZE[tile]

    def fits(tile: str) -> bool:
        rest = (SIZE[other] for other in tiles if other != tile)
        return price(tile) <= left and (not must_spend or SIZE[tile] + fullest(rest, left - SIZE[tile]) == must_spend)

    facts = {"left": left, "size": SIZE.get}
    tile = None
    if any(map(fits, tiles)):
        tile = choose(who, "lay", tiles, optional=not must_spend, facts=facts, only={"tile-budget": fits})
    if tile is None:
        with rule("tile-budget"):
            return resume()
    rule("tile-worth")
    with rule("background-action", who=who, tile=tile):
        who.tiles.remove(tile)
        more = background(who, left - price(tile))
        return cover_symbol(who, SYMBOL[tile]).then(more) if tile in SYMBOL else more


def fullest(sizes: Iterable[int], budget: int) -> int:
    """The most squares that some of these tiles can cover within a budget."""
    totals = {0}
    for size in sizes:
        totals |= {total + size for total in totals if total + size <= budget}
    return max(totals)


@game.phase(group="background-action")
def cover_symbol(table: Table, who: Animator, symbol: str) -> Next:
    if symbol == MAGIC:
        friend = choose(who, "magic-to", table.players)
        with rule("magic-symbol", who=friend):
            gain_magic(table, friend)
            return resume()
    value = table.value(symbol)
    if symbol == table.picked and not reading("tile-off-the-track", "its-space"):
        value = 1 if reading("tile-off-the-track", "one") else 0
    able = [player for player in table.players if value and can_do(table, player, symbol)]
    if not able:
        with rule("move-on"):
            return resume()
    friend = choose(who, "bonus", able, facts={"action": symbol, "value": value})
    with rule("action-symbol", who=friend, action=symbol, value=value):
        return act(friend, symbol, value)


@game.phase(group="paint-action")
def ink_and_paint(table: Table, who: Animator, left: int) -> Next:
    market = stocked(table)
    by_count, each = reading("paint-value", "tokens"), reading("paint-value", "each-token")

    def price(space: str) -> int:
        return 1 if by_count else PRICE[space]

    space = None
    if any(price(space) <= left for space in market):
        facts = {"left": left, "colour": market.get, "cost": price}
        space = choose(who, "take-paint", market, optional=True, facts=facts, only={
            "paint-action": lambda space: price(space) <= left,
        })  # fmt: skip
    if space is None:
        drop_paint(table)
        with rule("move-on"):
            return resume()
    with rule("paint-action", who=who, colour=take_paint(table, space, who.paint)):
        return ink_and_paint(who, left if each else left - price(space))


PLAIN_ACTIONS: dict[str, Callable[[Animator, int], Next]] = {
    ANIMATION: animation,
    BACKGROUND: background,
    PAINT: ink_and_paint,
}
