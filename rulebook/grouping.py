"""Sorts things into lists by key, keeping their order."""

from collections import defaultdict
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
