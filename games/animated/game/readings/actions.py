"""Other readings of the five actions."""

from collections.abc import Callable

from rulewright import Next, confirm

from ..actions import (
    background,
    begin_action,
    buy_paint,
    can_sound,
    carry_out,
    choose_paint,
    choose_tile,
    ink_and_paint,
    lay_tile,
    return_dwarfs,
    stop_buying,
    stop_laying,
    symbol_value,
)
from ..pieces import ALICE, PRICE, SIZE, fullest
from ..table import Animator, Table
from ..turn import match_value


@can_sound.reading("sound-after-flip", "lost", when=lambda who: who.flipped)
def no_sound(who: Animator) -> bool:
    return False


@return_dwarfs.reading("dwarfs-on-bonus", "own-tile", when=lambda who, own_tile: who.dwarfs and not own_tile)
def no_dwarfs(table: Table, who: Animator, action: str, value: int, own_tile: bool) -> int:
    return 0


@begin_action.reading("which-value", "own-action", when=lambda own_tile: own_tile)
@begin_action.reading("which-value", "any-action")
def action_removes_calamity(
    usual: Callable[..., None], table: Table, who: Animator, action: str, value: int, own_tile: bool
) -> None:
    match_value(table, who, value)
    usual(table, who, action, value, own_tile)


@begin_action.reading("what-is-copied", "the-tile", when=lambda table, own_tile: own_tile and table.in_play(ALICE))
def note_nothing(table: Table, who: Animator, action: str, value: int, own_tile: bool) -> None:
    """With nothing noted, the Cat copies the tile."""


def other_tile_has_music(table: Table, action: str) -> bool:
    return table.picked not in (None, action) and action in table.music


@carry_out.reading("tile-or-action", "music-on-any-use", when=other_tile_has_music)
def hold_track_first(
    usual: Callable[..., Next], table: Table, who: Animator, action: str, value: int, before_dwarfs: int
) -> Next:
    if not table.track_held and confirm(who, "hold-track"):
        table.music.remove(action)
        table.spare_music += 1
        table.track_held = True
    return usual(table, who, action, value, before_dwarfs)


@background.reading("background-value", "tiles")
def count_tiles(table: Table, who: Animator, left: int) -> Next:
    tile = choose_tile(who, left, lambda _: left >= 1)
    return lay_tile(who, tile, left - 1) if tile else stop_laying()


@background.reading("background-value", "spend-all")
def cover_as_much_as_possible(table: Table, who: Animator, left: int) -> Next:
    most = fullest((SIZE[tile] for tile in who.tiles), left)

    def fits(tile: str) -> bool:
        rest = (SIZE[other] for other in who.tiles if other != tile)
        return SIZE[tile] <= left and SIZE[tile] + fullest(rest, left - SIZE[tile]) == most

    tile = choose_tile(who, left, fits, optional=False)
    return lay_tile(who, tile, left - SIZE[tile]) if tile else stop_laying()


def is_picked(table: Table, symbol: str) -> bool:
    return symbol == table.picked


@symbol_value.reading("tile-off-the-track", "one", when=is_picked)
def worth_one(table: Table, symbol: str) -> int:
    return 1


@symbol_value.reading("tile-off-the-track", "no-bonus", when=is_picked)
def worth_nothing(table: Table, symbol: str) -> int:
    return 0


@ink_and_paint.reading("paint-value", "tokens")
def count_tokens(table: Table, who: Animator, left: int) -> Next:
    space = choose_paint(table, who, left, dict.fromkeys(PRICE, 1))
    return buy_paint(table, who, space, left - 1) if space else stop_buying(table)


@ink_and_paint.reading("paint-value", "each-token")
def spend_nothing(table: Table, who: Animator, left: int) -> Next:
    space = choose_paint(table, who, left, PRICE)
    return buy_paint(table, who, space, left) if space else stop_buying(table)
