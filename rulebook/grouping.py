"""Sorts things into lists, by key or by their neighbours, keeping their order."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")
K = TypeVar("K")


def index_by(items: Iterable[T], keys: Callable[[T], Iterable[K]]) -> defaultdict[K, list[T]]:
    """Each item is listed once under each of its keys."""
    index = defaultdict[K, list[T]](list)
    for item in items:
        for key in dict.fromkeys(keys(item)):
            index[key].append(item)
    return index


def group_by(items: Iterable[T], key: Callable[[T], K]) -> defaultdict[K, list[T]]:
    return index_by(items, lambda item: [key(item)])


def stretches(items: Iterable[T], carries_on: Callable[[list[T], T], object]) -> list[list[T]]:
    """Each item joins the stretch before it if it carries that on, and otherwise starts a new one."""
    found: list[list[T]] = []
    for item in items:
        if found and carries_on(found[-1], item):
            found[-1].append(item)
        else:
            found.append([item])
    return found


def heaviest(weighted: Iterable[tuple[K, int]]) -> K:
    """The key whose weights add up to the most, or the first of several."""
    totals = Counter[K]()
    for key, weight in weighted:
        totals[key] += weight
    return totals.most_common(1)[0][0]
