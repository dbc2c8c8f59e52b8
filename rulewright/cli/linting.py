"""The text audit."""

from collections.abc import Callable

COMMANDS: dict[str, Callable[..., None]] = {}
