"""Other readings of the Sounds."""

from collections.abc import Callable

from rulewright import Next

from ..pieces import ALADDIN, ALICE, PRICE, TOP_VALUE
from ..sounds import helper_spaces, may_use_fewer, sound, space_for, spots_counted
from ..table import Animator, Table


def raises_genie_or_cat(who: Animator, value: int, before_dwarfs: int) -> bool:
    return who.film in (ALADDIN, ALICE) and value != before_dwarfs


@sound.reading("raised-sound", "ignore-dwarfs", when=raises_genie_or_cat)
def ignore_dwarfs(usual: Callable[..., Next], table: Table, who: Animator, value: int, before_dwarfs: int) -> Next:
    return usual(table, who, before_dwarfs, before_dwarfs)


@spots_counted.reading("dalmatians-value", "row-costs")
def by_row() -> dict[str, int]:
    return PRICE


@space_for.reading("raised-sound", "not-placed", when=lambda value: value > TOP_VALUE)
def stay_put(who: Animator, token: str, now: int | None, value: int) -> int | None:
    return now


@helper_spaces.reading("where-helper-goes", "up-to-value")
def any_space_up_to_value(now: int | None, value: int) -> list[int]:
    return list(range(1, min(value, TOP_VALUE) + 1))


@helper_spaces.reading("where-helper-goes", "may-stay")
def present_space_too(usual: Callable[..., list[int]], now: int | None, value: int) -> list[int]:
    spaces = usual(now, value)
    return [*spaces, now] if now and now not in spaces else spaces


@may_use_fewer.reading("up-to-or-all", "all")
def must_use_all() -> bool:
    return False
