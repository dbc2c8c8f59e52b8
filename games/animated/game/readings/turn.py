"""Other readings of the first three steps of a turn."""

from collections.abc import Callable

from rulewright import Go, Next, confirm, rule

from ..actions import act, has_magic
from ..pieces import FANTASIA, MAGIC
from ..table import Animator, Table
from ..turn import (
    GENIE,
    above,
    act_and_call_helpers,
    after_giving_up,
    call_helpers,
    genie,
    grant_wishes,
    in_time,
    may_give_up,
    meets,
    perform,
    pick_removes_calamity,
    picker_and_barred,
    remove_value_calamity,
    slide,
    slide_tiles,
    wish,
)


def is_magic_without_token(table: Table, tile: str) -> bool:
    return tile == MAGIC and not has_magic(table, table.current)


@may_give_up.reading("magic-tile-without-token", "token-needed", when=is_magic_without_token)
def cannot_be_picked(table: Table, tile: str) -> bool:
    return False


@pick_removes_calamity.reading("given-up-value", "goes", when=lambda given_up: given_up)
def even_if_given_up(given_up: bool) -> bool:
    return True


@pick_removes_calamity.reading("which-value", "own-action", when=lambda given_up: not given_up)
@pick_removes_calamity.reading("which-value", "any-action", when=lambda given_up: not given_up)
def left_to_the_action(given_up: bool) -> bool:
    return False


@meets.reading("higher-value", "at-least", when=lambda value, shown: value > shown)
def higher_will_do(value: int, shown: int) -> bool:
    return True


@remove_value_calamity.reading("value-calamity-when", "step-four")
def wait_for_step_four(table: Table, calamity: str, value: int) -> None:
    table.matched.add(calamity)


@perform.reading("bonus-order", "genie-replaces", when=lambda table, tile: GENIE in above(table, tile))
def genie_or_action(table: Table, tile: str) -> Next:
    waiting = tuple(name for name in above(table, tile) if name != GENIE)
    if confirm(table.current, "genie-instead"):
        with rule("return-tokens"):
            return genie().then(call_helpers(tile, waiting, (GENIE,))).then(slide(tile, True))
    with rule("perform"):
        return act_and_call_helpers(table, tile, waiting).then(slide(tile, True))


@act_and_call_helpers.reading("bonus-order", "before", when=lambda waiting: waiting)
def helpers_first(table: Table, tile: str, waiting: tuple[str, ...]) -> Go:
    return call_helpers(tile, waiting).then(act(table.current, tile, table.value(tile), True))


def has_fantasia(table: Table) -> bool:
    return table.in_play(FANTASIA)


@after_giving_up.reading("tile-or-action", "music-on-any-use", when=has_fantasia)
@after_giving_up.reading("tile-or-action", "picked-tile", when=has_fantasia)
def music_works_too(table: Table, tile: str, waiting: tuple[str, ...]) -> Next:
    return call_helpers(tile, waiting).then(slide(tile, True))


@after_giving_up.reading("tile-or-action", "must-perform", when=lambda table, waiting: waiting or has_fantasia(table))
def no_token_works(table: Table, tile: str, waiting: tuple[str, ...]) -> Next:
    return slide(tile, False) if waiting or tile in table.music else music_works_too(table, tile, waiting)


def is_late(helper: str, waiting: tuple[str, ...], returned: tuple[str, ...]) -> bool:
    return helper not in waiting or helper in returned


@in_time.reading("same-turn-return", "once", when=is_late)
def once_a_turn(helper: str, waiting: tuple[str, ...], returned: tuple[str, ...]) -> bool:
    return helper not in returned


@in_time.reading("same-turn-return", "without-limit", when=is_late)
def at_any_time(helper: str, waiting: tuple[str, ...], returned: tuple[str, ...]) -> bool:
    return True


@grant_wishes.reading("own-genie", "two", when=lambda me, aladdin: me == aladdin)
def both_wishes(table: Table, me: Animator, aladdin: Animator) -> Next:
    return wish(me).then(wish(me))


@picker_and_barred.reading("who-picks-copier", "active-player")
def active_player_picks(me: Animator, alice: Animator) -> tuple[Animator, Animator]:
    return me, me


@picker_and_barred.reading("who-picks-copier", "alice-not-herself")
def alice_is_barred(me: Animator, alice: Animator) -> tuple[Animator, Animator]:
    return alice, alice


@slide_tiles.reading("which-tiles-slide", "all-and-wrap", when=lambda table, tile: table.track[-1] != tile)
def last_tile_fills_gap(usual: Callable[..., None], table: Table, tile: str) -> None:
    table.track.swap(table.track.index(tile), -1)
    usual(table, tile)
