"""Helpers for a game's tests, the generated ones included."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from rulewright import Model, Play, Refused
from rulewright.model.analysis.coverage.cases import fingerprint
from rulewright.model.authoring.tape import Answer
from rulewright.model.contents.contents import Settings
from rulewright.model.loading.folder import MOST_KEPT, read_contents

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
    """Return a `Play` of `game` after `answers`. Each answer is `(prompt, actor, answer)`, as in a record.

    `players`, `scope`, `set` and `readings` are as for `load`. The game's code is loaded only once for each set-up.
    """
    contents, settings = read_contents(game), Settings(players, scope, set or {}, readings or {})
    model = _GAMES.pop(contents.folder, None)
    if model is None or model.contents is not contents:
        model = Model(contents, settings)
    _GAMES[contents.folder] = model
    if len(_GAMES) > MOST_KEPT:
        del _GAMES[next(iter(_GAMES))]
    return Play(model.set_up(settings)).replay(Answer(*answer) for answer in answers)


def refused(play: Play, answer: str) -> tuple[str, ...]:
    """Return the ids of the rules that forbid `answer` now, or `()` if it is legal. `play` is not changed.

    It raises `Refused` if the answer is not a candidate, so that a misspelt answer cannot pass for a forbidden one.
    """
    try:
        play.copy().answer(answer)
    except Refused as refusal:
        if not refusal.rules:
            raise
        return refusal.rules
    return ()
