"""The ways to pay a cost, with wild Paint, Krunchies and three cards for one."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product

from rulewright import choose, rule

from .pieces import CARDS, FEE, KRUNCHIE, MAGIC, WILD
from .supplies import give_back, krunchies_of
from .table import Animator, Table

# Each need is a colour, a type of card, Magic, or a Character, which stands for the fee to use its power.
Cost = tuple[str, ...]
Payment = tuple[str, ...]


def _meeting(need: str) -> list[Payment]:
    if need in FEE:
        return [*_meeting(FEE[need]), *_meeting(MAGIC)]
    if need in CARDS:
        return [(need,), *((card,) * 3 for card in CARDS if card != need)]
    return [(MAGIC,), (KRUNCHIE,)] if need == MAGIC else [(need,), (WILD,), (KRUNCHIE,)]


@cache
def _every_way(cost: Cost) -> dict[Payment, Counter[str]]:
    ways = (tuple(sorted(sum(parts, ()))) for parts in product(*map(_meeting, cost)))
    return {way: Counter(way) for way in ways}


def _affordable(table: Table, who: Animator, cost: Cost) -> Iterator[Payment]:
    def held(thing: str) -> int:
        if thing in (MAGIC, KRUNCHIE):
            return who.magic if thing == MAGIC else krunchies_of(table, who)
        return (who.hand if thing in CARDS else who.paint).count(thing)

    return (way for way, counts in _every_way(cost).items() if all(held(each) >= n for each, n in counts.items()))


def fee_name(character: str) -> str:
    return f"{FEE[character]}-or-magic"


def can_pay(table: Table, who: Animator, cost: Cost) -> bool:
    return next(_affordable(table, who, cost), None) is not None


def pay(table: Table, who: Animator, cost: Cost, what: str) -> Payment:
    paid = choose(who, "pay", _affordable(table, who, cost), facts={"what": what})
    if WILD in paid:
        rule("wild-paint", who=who)
    if KRUNCHIE in paid:
        rule("spend-krunchie", who=who)
    if any(paid.count(card) >= 3 for card in CARDS):
        rule("three-for-one", who=who)
    for thing in paid:
        give_back(table, who, thing)
    return paid
