"""Commands that read a rulebook and run nothing."""

from collections.abc import Callable

COMMANDS: dict[str, Callable[..., None]] = {}
