"""Other readings of the Characters' powers."""

from collections.abc import Callable

from ..pieces import WILD
from ..powers import anita_chooser, cards_for_pongo, dwarf_takers, hare_may_use, hare_reaches, may_be_partner, swap
from ..table import Animator, Table


@anita_chooser.reading("anita-chooser", "active-player", when=lambda table, who: who != table.current)
def active_player_chooses(table: Table, who: Animator) -> Animator:
    return table.current


@cards_for_pongo.reading("pongo-count", "wild-too", when=lambda colours: WILD in colours)
def count_wild_too(usual: Callable[..., int], colours: list[str]) -> int:
    return usual(colours) + colours.count(WILD)


@cards_for_pongo.reading("pongo-count", "at-least-one", when=lambda colours: not {"black", "white"} & set(colours))
def one_card_anyway(colours: list[str]) -> int:
    return 1


def helper_above(table: Table, one: int, other: int) -> bool:
    return table.genie in (one, other) or table.cat in (one, other)


@swap.reading("what-swaps", "helpers-too", when=helper_above)
def swap_helpers_too(usual: Callable[..., None], table: Table, one: int, other: int) -> None:
    usual(table, one, other)
    across: dict[int | None, int] = {one: other, other: one}
    table.genie, table.cat = across.get(table.genie, table.genie), across.get(table.cat, table.cat)


@hare_reaches.reading("hare-reach", "own-film", when=lambda me, character: character not in me.characters)
def no_other_board(me: Animator, character: str) -> bool:
    return False


@hare_may_use.reading("hare-reach", "even-if-used", when=lambda table, character: character in table.used)
def use_again(table: Table, character: str) -> bool:
    return True


@may_be_partner.reading("snow-white-herself", "takes-one", when=lambda me, who: who == me)
@may_be_partner.reading("snow-white-herself", "takes-two", when=lambda me, who: who == me)
def own_partner(me: Animator, who: Animator) -> bool:
    return True


@dwarf_takers.reading("snow-white-herself", "takes-two", when=lambda me, friend: friend == me)
def take_both(table: Table, me: Animator, friend: Animator) -> tuple[Animator, ...]:
    return me, me
