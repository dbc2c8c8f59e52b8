"""The five actions, for whoever takes one: from their own tile, a symbol, the Genie, the Cat or a Character."""

from collections.abc import Callable, Mapping

from rulewright import Next, choose, resume, rule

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
    game,
)
from .sounds import sound
from .supplies import draw_cards, drop_paint, gain_magic, give_back, stocked, take_paint
from .table import Animator, Table

CARDS_DRAWN = {1: 1, 2: 1, 3: 2, 4: 2, 5: 3}


def has_magic(table: Table, who: Animator) -> bool:
    return can_pay(table, who, (MAGIC,))


@game.ruling("sound-after-flip")
def can_sound(who: Animator) -> bool:
    """A player keeps their Sound when their Action board is flipped."""
    return True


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
    begin_action(table, who, action, raised, own_tile)
    return carry_out(table, who, action, raised, value)


@game.ruling("dwarfs-on-bonus")
def return_dwarfs(table: Table, who: Animator, action: str, value: int, own_tile: bool) -> int:
    """How many Dwarfs the player returns, on any action."""
    if not who.dwarfs:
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


@game.ruling("which-value", "what-is-copied")
def begin_action(table: Table, who: Animator, action: str, value: int, own_tile: bool) -> None:
    """The Cat copies what the player did with their tile, so that is noted."""
    if own_tile and table.in_play(ALICE):
        table.performed, table.performed_at = action, value


@game.ruling("tile-or-action")
def carry_out(table: Table, who: Animator, action: str, value: int, before_dwarfs: int) -> Next:
    with rule("perform"):
        return sound(who, value, before_dwarfs) if action == SOUND else PLAIN_ACTIONS[action](who, value)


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
@game.ruling("background-value")
def background(table: Table, who: Animator, left: int) -> Next:
    """`left` is how much of the action's value is still to be spent."""
    tile = choose_tile(who, left, lambda tile: SIZE[tile] <= left)
    return lay_tile(who, tile, left - SIZE[tile]) if tile else stop_laying()


def choose_tile(who: Animator, left: int, fits: Callable[[str], bool], *, optional: bool = True) -> str | None:
    tiles = list(who.tiles)
    if not any(map(fits, tiles)):
        return None
    facts = {"left": left, "size": SIZE.get}
    return choose(who, "lay", tiles, optional=optional, facts=facts, only={"tile-budget": fits})


def lay_tile(who: Animator, tile: str, left: int) -> Next:
    rule("tile-worth")
    with rule("background-action", who=who, tile=tile):
        who.tiles.remove(tile)
        more = background(who, left)
        return cover_symbol(who, SYMBOL[tile]).then(more) if tile in SYMBOL else more


def stop_laying() -> Next:
    with rule("tile-budget"):
        return resume()


@game.phase(group="background-action")
def cover_symbol(table: Table, who: Animator, symbol: str) -> Next:
    if symbol == MAGIC:
        friend = choose(who, "magic-to", table.players)
        with rule("magic-symbol", who=friend):
            gain_magic(table, friend)
            return resume()
    value = symbol_value(table, symbol)
    able = [player for player in table.players if value and can_do(table, player, symbol)]
    if not able:
        with rule("move-on"):
            return resume()
    friend = choose(who, "bonus", able, facts={"action": symbol, "value": value})
    with rule("action-symbol", who=friend, action=symbol, value=value):
        return act(friend, symbol, value)


@game.ruling("tile-off-the-track")
def symbol_value(table: Table, symbol: str) -> int:
    """That of the symbol's own tile, even if it is the one that was picked."""
    return table.value(symbol)


@game.phase(group="paint-action")
@game.ruling("paint-value")
def ink_and_paint(table: Table, who: Animator, left: int) -> Next:
    """`left` is how much of the action's value is still to be spent."""
    space = choose_paint(table, who, left, PRICE)
    return buy_paint(table, who, space, left - PRICE[space]) if space else stop_buying(table)


def choose_paint(table: Table, who: Animator, left: int, price: Mapping[str, int]) -> str | None:
    market = stocked(table)
    if not any(price[space] <= left for space in market):
        return None
    facts = {"left": left, "colour": market.get, "cost": price.get}
    return choose(who, "take-paint", market, optional=True, facts=facts, only={
        "paint-action": lambda space: price[space] <= left,
    })  # fmt: skip


def buy_paint(table: Table, who: Animator, space: str, left: int) -> Next:
    with rule("paint-action", who=who, colour=take_paint(table, space, who.paint)):
        return ink_and_paint(who, left)


def stop_buying(table: Table) -> Next:
    drop_paint(table)
    with rule("move-on"):
        return resume()


PLAIN_ACTIONS: dict[str, Callable[[Animator, int], Next]] = {
    ANIMATION: animation,
    BACKGROUND: background,
    PAINT: ink_and_paint,
}
