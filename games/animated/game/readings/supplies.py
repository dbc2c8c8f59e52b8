"""Other readings of how cards and tokens leave the supplies."""

from collections.abc import Callable

from rulewright import Next, choose

from ..pieces import DALMATIANS, DWARF
from ..supplies import (
    acting_order,
    after_drawing,
    cards_left,
    draw_cards,
    finish_taking_paint,
    gain_magic,
    give_back,
    give_wooden,
    in_supply,
    krunchies_of,
    reshuffle,
    takers,
)
from ..table import Animator, Table


@draw_cards.reading("no-cards-left", "all-or-nothing", when=lambda table, count: count > cards_left(table))
def draw_none(usual: Callable[..., Next], table: Table, who: Animator, count: int) -> Next:
    return usual(table, who, 0)


@acting_order.reading("who-goes-first", "active-last")
def active_player_last(table: Table) -> tuple[Animator, ...]:
    return (*table.others(table.current), table.current)


@after_drawing.reading("when-to-reshuffle", "at-once", when=lambda table: not table.deck and table.discards)
def reshuffle_at_once(table: Table) -> None:
    reshuffle(table)


@gain_magic.reading("magic-runs-out", "substitute", when=lambda table: not table.magic)
def gain_substitute(table: Table, who: Animator) -> None:
    table.substitutes += 1
    who.magic += 1


def has_run_out(table: Table, token: str) -> bool:
    return not in_supply(table, token)


@takers.reading("supply-short", "move-others", when=has_run_out)
def anybody(table: Table, token: str) -> tuple[Animator, ...]:
    return table.players


@give_wooden.reading("supply-short", "move-others", when=has_run_out)
def take_from_a_player(usual: Callable[..., None], table: Table, giver: Animator, token: str, to: Animator) -> None:
    holders = [each for each in table.others(to) if (each.dwarfs if token == DWARF else each.krunchies)]
    if holder := choose(giver, "take-from", holders, optional=True, facts={"token": token, "to": to}):
        give_back(table, holder, token)
        usual(table, giver, token, to)


@krunchies_of.reading("own-krunchies", "supply-too", when=lambda table, who: who.film == DALMATIANS and table.krunchies)
def count_supply_too(table: Table, who: Animator) -> int:
    return who.krunchies + table.krunchies


@finish_taking_paint.reading("when-paint-drops", "ink-and-paint-only")
def leave_gaps(table: Table) -> None:
    pass
