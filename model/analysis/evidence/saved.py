"""A game's saved results, and whether each is still valid for the game as it is now."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from functools import cached_property
from typing import Any, cast

from rulewright.common.errors import Mistake
from rulewright.model.analysis.checkpoint import as_json
from rulewright.model.analysis.evidence import salvage
from rulewright.model.analysis.evidence.keys import InputParts, is_part
from rulewright.model.analysis.evidence.merge import strongest
from rulewright.model.analysis.evidence.storage import KINDS, ResultEntry, ResultKind, SettingsData, read_entries
from rulewright.model.analysis.evidence.versions import VERSIONS
from rulewright.model.analysis.mutation.score import hash_of_tests
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.loading.inputs import changed_inputs
from rulewright.model.runtime.model import Model

# A result of these kinds is for one set-up. The others cover every set-up, apart from the settings that were given.
OF_ONE_SET_UP = ("verify", "odds")


def settings_for(kind: ResultKind, model: Model) -> SettingsData:
    return cast(SettingsData, as_json(asdict(model.settings if kind in OF_ONE_SET_UP else model.given)))


class SavedResult:
    """One entry of evidence.json."""

    def __init__(self, kind: ResultKind, entry: ResultEntry, saved: "Saved") -> None:
        self.kind, self.entry, self._saved = kind, entry, saved
        self.settings = Settings(**entry["settings"])

    @cached_property
    def old_engines(self) -> list[str]:
        """The engines whose version has changed. Format 1 names none, so there the executor counts as changed."""
        engines = {"executor": 0} | self.entry["engines"]
        return [name for name, version in engines.items() if VERSIONS.get(name) != version]

    @cached_property
    def changed(self) -> list[str]:
        """The inputs that have changed, apart from those that only the policy uses."""
        if not (inputs := self.entry["inputs"]):
            return []
        saved, now = self._saved, self._saved.parts.digests(self.kind, self.entry["settings"])
        files = saved.changed_files({name: digest for name, digest in inputs.items() if not is_part(name)})
        changed = files + [name for name, digest in inputs.items() if is_part(name) and now.get(name) != digest]
        if self.kind == "mutants" and self.entry["result"]["tests_hash"] != hash_of_tests(saved.model.contents.folder):
            changed.append("tests/")
        return changed

    @cached_property
    def changed_policy(self) -> list[str]:
        return self._saved.changed_files(self.entry["policy"])

    @property
    def is_fresh(self) -> bool:
        return not (self.old_engines or self.changed or self.changed_policy)

    @cached_property
    def model(self) -> Model | None:
        """The game with these settings, or None if it no longer has them."""
        with suppress(Mistake):
            return self._saved.model.set_up(self.settings)
        return None

    @cached_property
    def valid(self) -> Any:
        """All of the result if it is fresh, and otherwise whatever part of it is still true, or None."""
        if set(self.old_engines) <= {"impact"} and not self.changed:
            result = salvage.refreshed(self.kind, self.entry, self._saved.parts)
            return result if self.is_fresh else salvage.without_policy(self.kind, result)
        if self.kind == "verify" and any(each["witness"] for each in self.entry["result"]["properties"]) and self.model:
            return as_json(salvage.replayed_faults(self.model, self.entry["result"]))
        return None

    def is_about(self, model: Model, *, by_policy: bool = False) -> bool:
        """Whether it is of this model's settings. A policy's odds are kept beside those of the best play."""
        if _is_by_policy(self.kind, self.entry["result"]) != by_policy:
            return False
        ours, theirs = self.entry["settings"], settings_for(self.kind, model)
        return _normalised(self.kind, ours, model) == _normalised(self.kind, theirs, model)


class Saved:
    """Reads evidence.json once, and raises a Mistake if it is damaged. `contents` is the game to judge it by."""

    def __init__(self, model: Model, contents: Contents | None = None) -> None:
        self.model, self.parts = model, InputParts(contents or model.contents)
        entries = read_entries(model.contents.folder)
        self.results = {kind: [SavedResult(kind, each, self) for each in entries[kind]] for kind in KINDS}
        self._changed_files: dict[str, list[str]] = {}

    def about(self, kind: ResultKind, model: Model | None = None, like: Any = None) -> list[SavedResult]:
        """The entries for one set-up, fresh or not. There can be two once another reading has been adopted."""
        by_policy = like is not None and _is_by_policy(kind, like)
        return [each for each in self.results[kind] if each.is_about(model or self.model, by_policy=by_policy)]

    def fresh(self, kind: ResultKind, model: Model | None = None) -> Any:
        """The result for these very settings if it is wholly fresh, or None."""
        return next((each.valid for each in self.about(kind, model) if each.is_fresh), None)

    def all_valid(self, kind: ResultKind, new: Iterable[tuple[Model, Any]] = ()) -> list[Any]:
        """The strongest valid result for each set-up, from those that are saved and some new ones."""
        found = [(settings_for(kind, model), as_json(result)) for model, result in new]
        found += [(each.entry["settings"], each.valid) for each in self.results[kind] if each.valid is not None]
        best: dict[str, Any] = {}
        for settings, result in found:
            subject = json.dumps([_normalised(kind, settings, self.model), _is_by_policy(kind, result)], sort_keys=True)
            best[subject] = strongest(kind, best[subject], result) if subject in best else result
        return list(best.values())

    def as_saved(self, kind: ResultKind) -> Any:
        """The result as it was saved, however old, or None. It is for witnesses to replay, and never for claims."""
        return next((each.entry["result"] for each in self.about(kind)), None)

    def strongest(self, kind: ResultKind, result: Any, model: Model | None = None) -> Any:
        """A new result, merged with the valid saved ones for its set-up."""
        result = as_json(result)
        for each in self.about(kind, model, result):
            if each.valid is not None:
                result = strongest(kind, result, each.valid)
        return result

    def changed_files(self, inputs: dict[str, str]) -> list[str]:
        if (key := json.dumps(inputs)) not in self._changed_files:
            self._changed_files[key] = changed_inputs(self.model.contents, inputs)
        return self._changed_files[key]


def _is_by_policy(kind: ResultKind, result: Any) -> bool:
    return kind == "odds" and result["playing"] == "policy"


def _normalised(kind: ResultKind, settings: SettingsData, model: Model) -> object:
    """Settings without their defaults, so that they compare equal even after the game gains an option."""
    if kind not in OF_ONE_SET_UP:
        return settings
    questions, scope = model.contents.questions, model.contents.scopes.get(settings["scope"] or "")
    defaults = {name: values[0] for name, values in model.game.options.items()} | (scope["set"] if scope else {})
    values = {
        name: str(value).lower() if name in model.options else value
        for name, value in settings["set"].items()
        if name not in model.options or str(value).lower() != str(defaults[name]).lower()
    }
    readings = settings["readings"].items()
    others = {name: each for name, each in readings if name not in questions or each != questions[name].adopted}
    return settings["players"], settings["scope"], values, others
