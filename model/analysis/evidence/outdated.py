"""Says which saved results no longer hold, why, and how to make them again."""

import json
import shlex
from typing import Any, NamedTuple

from rulewright.common.wording import series
from rulewright.model.analysis.evidence.saved import OF_ONE_SET_UP, Saved, SavedResult
from rulewright.model.analysis.evidence.storage import ResultKind
from rulewright.model.analysis.verify.strategy import SMALL_GAME
from rulewright.model.loading.inputs import LIBRARY, LISTING

# For each kind of result: the command that makes it, and what a message calls it.
_MADE_BY: dict[ResultKind, tuple[str, str]] = {
    "audit": ("audit", "audit"),
    "proposals": ("audit", "search for questions"),
    "verify": ("verify", "search for faults"),
    "odds": ("odds", "calculation of the odds"),
    "playtest": ("playtest", "playtest"),
    "examples": ("tests", "search for examples"),
    "coverage": ("tests", "search for test cases"),
    "mutants": ("tests", "score of the tests"),
}
COMMANDS = {kind: command for kind, (command, _) in _MADE_BY.items()}


class Outdated(NamedTuple):
    kind: ResultKind
    sentence: str
    # What follows the game's name in each command that makes it again.
    flags: list[str]

    def in_words(self, game: str) -> str:
        start = f"rulewright {COMMANDS[self.kind]} {shlex.quote(game)}"
        commands = (f"`{' '.join(filter(None, [start, each, '--save']))}`" for each in self.flags)
        return f"{self.sentence} To make it again, run {series(commands)}."


def outdated(saved: Saved) -> list[Outdated]:
    """One for each kind and cause. A result for settings that the game no longer has cannot be made again."""
    found: dict[tuple[ResultKind, str], dict[str, None]] = {}
    for kind, results in saved.results.items():
        for each in (each for each in results if not each.is_fresh and each.model):
            if kind != "examples" or not saved.about("coverage", each.model):
                found.setdefault((kind, _sentence(each)), {})[_flags(each)] = None
    return [Outdated(kind, sentence, list(flags)) for (kind, sentence), flags in found.items()]


def _sentence(result: SavedResult) -> str:
    files = list(dict.fromkeys(map(_file, result.changed or result.changed_policy)))
    if files:
        why = f"{series(files, 'and')} {'have' if len(files) > 1 else 'has'} changed"
    else:
        why = "it was made by another version of Rulewright"
    if result.kind == "audit" and result.valid:
        return f"The saved audit's figures on winning and length are out of date: {why}."
    return f"The saved {_MADE_BY[result.kind][1]} is out of date: {why}."


def _file(name: str) -> str:
    return name.partition("#")[0].removeprefix(LISTING).removeprefix(LIBRARY)


def _flags(result: SavedResult) -> str:
    settings, model, words = result.settings, result.model, []
    assert model
    values, players = dict(settings.set), settings.players
    found = result.entry["result"]
    if result.kind == "verify" and not (found.get("complete") and found.get("states", 0) > SMALL_GAME):
        # With nothing pinned, verify tries every set-up. Only a long proof needs a run of its own.
        values, players = {name: each for name, each in values.items() if name not in model.options}, None
    elif result.kind in OF_ONE_SET_UP:
        defaults = () if settings.scope else [(name, options[0]) for name, options in model.game.options.items()]
        values = {name: each for name, each in values.items() if (name, each) not in defaults}
        players = None if players == model.game.counts[0] else players
    words += ["--scope", settings.scope] if settings.scope else []
    words += ["--players", str(players)] if players else []
    words += _assignments("--set", values)
    if result.kind == "playtest":
        seats = found["played_by"] if len(set(found["played_by"])) > 1 else found["played_by"][:1]
        words += ["--games", str(found["games"]), "--seats", ",".join(seats)]
        words += _assignments("--versus", found.get("versus", {}).get("changed", {}))
    for question, reading in settings.readings.items():
        words += ["--reading", f"{question}={reading}"]
    words += ["--policy"] if result.kind == "odds" and found["playing"] == "policy" else []
    words += ["--proposed"] if result.kind == "proposals" else []
    words += ["--mutate"] if result.kind == "mutants" else []
    return shlex.join(words)


def _assignments(flag: str, values: dict[str, Any]) -> list[str]:
    pairs = (f"{name}={value if isinstance(value, str) else json.dumps(value)}" for name, value in values.items())
    return [word for pair in pairs for word in (flag, pair)]
