"""The one kind of error that users see: where it is, what is wrong and how to mend it."""

import difflib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self


class Place(NamedTuple):
    """A file and, where one can be named, a line of it."""

    file: Path
    line: int | None = None

    def __str__(self) -> str:
        here = Path.cwd()
        file = self.file.relative_to(here) if self.file.is_relative_to(here) and self.file != here else self.file
        return f"{file}:{self.line}" if self.line else str(file)


class Mistake(Exception):
    """A file, a setting or a game's code is wrong. Its message gives the place, the cause and the fix."""

    def __init__(self, cause: str, fix: str = "", place: Place | None = None) -> None:
        super().__init__(cause, fix, place)
        self.cause = cause
        self.fix = fix
        self.place = place

    def at(self, place: Place | None) -> Self:
        """A copy, placed unless it already is. One raised from itself would be its own cause, and never pickle."""
        placed = type(self).__new__(type(self), self.cause, self.fix, self.place or place)
        vars(placed).update(vars(self), place=self.place or place)
        return placed

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.cause} {self.fix}".rstrip()


def suggest(name: object, known: Iterable[object], otherwise: str = "") -> str:
    """The likely fix for a name that is not among the known ones."""
    names = [str(each) for each in known]
    but_for_case = [each for each in names if each.casefold() == str(name).casefold()]
    if close := but_for_case or difflib.get_close_matches(str(name), names, n=1):
        return f"Did you mean '{close[0]}'?"
    if otherwise or not names:
        return otherwise or "There are none to choose from."
    return f"Use one of: {', '.join(names[:12])}{', ...' if len(names) > 12 else '.'}"
