"""Helpers for English wording that messages and pages share."""

import json
from collections.abc import Iterable, Mapping


def series(things: Iterable[object], joint: str = "and") -> str:
    """As in "2, 3 or 4". There must be at least one."""
    *most, last = map(str, things)
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(count: int, noun: str) -> str:
    """As in "1 player" and "1,200 games"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def setting_text(value: object) -> str:
    """An option's value as YAML and the command line write it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def set_up_in_words(players: int, values: Mapping[str, object]) -> str:
    """As in "3 players, courage=true", which is how the options are given on the command line."""
    spelt = (f"{name}={setting_text(value)}" for name, value in values.items())
    return ", ".join([counted(players, "player"), *spelt])


def printable(text: str) -> str:
    """With a space for each line end or control character, so that it cannot break out of a comment."""
    return "".join(each if each.isprintable() else " " for each in text)


def quoted(text: str) -> str:
    """On one line and in quotes, for a YAML file that we write."""
    return json.dumps(printable(text), ensure_ascii=False)
