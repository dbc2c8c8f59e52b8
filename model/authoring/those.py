"""A filter that looks at the table only as far as it is asked to."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Those(Generic[T]):
    """A filtered list: the `things` that pass `test`. It is worked out anew each time that it is used.

    Use it in place of a filtered list of candidates. A list tests every thing when it is made, but a proof of a
    `choose` from `Those` tests only the one that is picked, which keeps the proof small.

        pad = choose(me, "hop", Those(PADS, lambda pad: not table.sunk[pad]))
    """

    def __init__(self, things: Iterable[T], test: Callable[[T], object]) -> None:
        self.things, self.test = tuple(things), test

    def __iter__(self) -> Iterator[T]:
        return filter(self.test, self.things)

    def __contains__(self, thing: T) -> bool:
        return thing in self.things and bool(self.test(thing))

    def __bool__(self) -> bool:
        return any(map(self.test, self.things))
