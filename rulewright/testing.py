"""Helpers for a game's tests, the generated ones included."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from rulewright import Model, Play, Refused
from rulewright.model.analysis.coverage.cases import fingerprint
from rulewright.model.loading.contents import Settings
from rulewright.model.loading.folder import MOST_KEPT, read_contents
from rulewright.model.runtime.tape import Answer

__all__ = ["fingerprint", "given", "refused"]

# Running a game's code takes longer than most of its tests, and a model keeps its other set-ups. The latest is last.
_GAMES: dict[Path, Model] = {}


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
    contents, settings = read_contents(game), Settings(players, scope, set or {}, readings or {})
    model = _GAMES.pop(contents.folder, None)
    if model is None or model.contents is not contents:
        model = Model(contents, settings)
    _GAMES[contents.folder] = model
    if len(_GAMES) > MOST_KEPT:
        del _GAMES[next(iter(_GAMES))]
    return Play(model.set_up(settings)).replay(Answer(*answer) for answer in answers)


def refused(play: Play, answer: str) -> tuple[str, ...]:
    """The ids of the rules that forbid an answer now, which is none if it is legal. The game stays as it is.

    Raises Refused if it is no candidate at all, so that a misspelt answer cannot pass for a forbidden one.
    """
    try:
        play.copy().answer(answer)
    except Refused as refusal:
        if not refusal.rules:
            raise
        return refusal.rules
    return ()
