"""Notices an attribute that is kept on a player, part, bag or row and is no field, as by `vars(self)[name] = ...`."""

import weakref
from collections.abc import Collection, Iterator
from copy import copy
from typing import Any

from rulewright.model.authoring.state import Fixed, Part


class StrayAttributes:
    """`mentioned` has the names and strings that appear in the game's code."""

    def __init__(self, table: Part, mentioned: Collection[str]) -> None:
        self.table, self._mentioned = weakref.ref(table), mentioned
        owners = list(_owners(table))
        self._live = [vars(each) for each in owners]
        self._sizes = list(map(len, self._live))
        # The toolkit itself may add to a bag, but never to a part.
        self._known = [(isinstance(each, Part), dict(vars(each))) for each in owners]
        # What a part's own __init__ has put there.
        self._own = [
            (vars(part), name, copy(value) if isinstance(value, list | dict | set) else value)
            for part in owners
            if isinstance(part, Part)
            for name, value in vars(part).items()
            if name in mentioned and name not in part._fields
        ]
        self.size = len(owners)

    def changes(self) -> Iterator[str]:
        yield from (name for attributes, name, was in self._own if [attributes.get(name)] != [was])
        if list(map(len, self._live)) != self._sizes:
            for live, (is_part, known) in zip(self._live, self._known, strict=True):
                yield from (name for name in live if name not in known and (is_part or name in self._mentioned))


def _owners(thing: Any) -> Iterator[object]:
    """A part or container, and each one within it."""
    if isinstance(thing, tuple):
        inner = list(thing)
    else:
        yield thing
        inner = [each.thing for each in getattr(thing, "_holders", {}).values() if isinstance(each, Fixed)]
    for each in inner:
        yield from _owners(each)
