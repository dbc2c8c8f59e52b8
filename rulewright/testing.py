"""Helpers for a game's tests, the generated ones included."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from rulewright import Play, load
from rulewright.model.tape import Answer

__all__ = ["given"]


def given(
    game: str | Path,
    answers: Iterable[tuple[str, str, str]] = (),
    *,
    players: int | None = None,
    scope: str | None = None,
    set: Mapping[str, Any] | None = None,
    readings: Mapping[str, str] | None = None,
) -> Play:
    """A game after some answers, each as in a record: (prompt, actor, answer)."""
    model = load(game, players=players, scope=scope, set=set, readings=readings)
    return Play(model).replay(Answer(*answer) for answer in answers)
