"""A filter that looks at the table only as far as it is asked to."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Those(Generic[T]):
    """Those of some things that pass a test, as the table stands whenever it is asked.

    A list looks at every thing when it is made. This looks at one for `in`, and so does a proof of a `choose` from it.
    """

    def __init__(self, things: Iterable[T], test: Callable[[T], object]) -> None:
        self.things, self.test = tuple(things), test

    def __iter__(self) -> Iterator[T]:
        return filter(self.test, self.things)

    def __contains__(self, thing: T) -> bool:
        return thing in self.things and bool(self.test(thing))

    def __bool__(self) -> bool:
        return any(map(self.test, self.things))
