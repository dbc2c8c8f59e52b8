"""Adds results to evidence.json, and loses none that is there."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rulewright.common.errors import Mistake, Place
from rulewright.model.analysis.evidence import storage
from rulewright.model.analysis.evidence.keys import Parts
from rulewright.model.analysis.evidence.merge import strongest
from rulewright.model.analysis.evidence.saved import Result, Saved, as_json, settings_for
from rulewright.model.analysis.evidence.storage import Entry, Kind
from rulewright.model.analysis.evidence.versions import engines_of, is_played
from rulewright.model.analysis.set_ups import set_ups
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.loading.folder import read_contents
from rulewright.model.loading.inputs import inputs_of
from rulewright.model.runtime.model import Model

Tell = Callable[[str], object]


def check(model: Model) -> Saved:
    """Call before long work whose result will be saved. Raises a Mistake if saving would."""
    storage.check_writable(model.contents.folder)
    return Saved(model)


def save(model: Model, kind: Kind, result: Any, tell: Tell = lambda _: None) -> Path:
    """Keep a result beside the others. `tell` hears where it went, and of anything stronger that was kept."""
    return save_all(kind, [(model, result)], tell)


def save_all(kind: Kind, results: Iterable[tuple[Model, Any]], tell: Tell = lambda _: None) -> Path:
    """Several set-ups of one game, in one write."""
    made = [(model, as_json(result)) for model, result in results]
    first = made[0][0]
    folder, parts = first.contents.folder, Parts(first.contents)
    if kind == "mutants":
        _load_every_set_up(first)
    files = inputs_of(first.contents, policy=False), inputs_of(first.contents, policy=True)
    said: list[str] = []
    with storage.locked(folder):
        saved = Saved(first, _today(first.contents))
        for model, result in made:
            said += _add(saved, model, Result(kind, _entry(kind, model, result, parts, files), saved), parts, files)
        storage.write_entries(folder, {each: [it.entry for it in saved.results[each]] for each in storage.KINDS})
    for line in [*dict.fromkeys(said), f"Saved in {Place(storage.path_of(folder))}"]:
        tell(line)
    return storage.path_of(folder)


def _add(saved: Saved, model: Model, new: Result, parts: Parts, files: tuple[dict[str, str], ...]) -> list[str]:
    kind, result, said = new.kind, new.entry["result"], []
    olds = saved.about(kind, model, result)
    if not new.is_fresh:
        if any(each.is_fresh for each in olds):
            return ["The game changed while this ran, so the result that is saved for the new version was kept."]
        said.append("The game changed while this ran, so the result is out of date already.")
        for each in olds:
            # What counts is whether the saved one holds for the game that was loaded.
            if not each.old_engines and each.entry["inputs"] == new.entry["inputs"]:
                each.changed = []
                each.changed_policy = [
                    name for name, digest in each.entry["policy"].items() if files[1].get(name) != digest
                ]
    best = result
    engines: dict[str, int] = {}
    inputs: dict[str, str] = {}
    for each in (each for each in olds if each.holding is not None):
        if (both := strongest(kind, best, each.holding)) != best:
            best, inputs = both, inputs | ({} if each.changed else each.entry["inputs"])
            engines |= each.entry["engines"] if not each.old_engines else {}
    entry = _entry(kind, model, best, parts, files)
    entry["inputs"] = inputs | entry["inputs"]
    if all(best != each.holding for each in olds):
        entry["engines"] |= engines | new.entry["engines"]
    if best != result:
        said.append(_kept_in_words(kind, best, result))
    _replace(saved.results[kind], olds, Result(kind, entry, saved))
    if kind == "coverage":
        # Its cases are the examples from now on.
        saved.results["examples"] = [each for each in saved.results["examples"] if not each.is_about(model)]
    return said


def _replace(results: list[Result], olds: list[Result], new: Result) -> None:
    """In the old one's place, so that the file changes little."""
    at = results.index(olds[0]) if olds else len(results)
    results[at:] = [new, *(each for each in results[at:] if each not in olds)]


def _entry(kind: Kind, model: Model, result: Any, parts: Parts, files: tuple[dict[str, str], ...]) -> Entry:
    settings, (own, with_policy) = settings_for(kind, model), files
    policy = {name: digest for name, digest in with_policy.items() if name not in own}
    return {
        "settings": settings,
        "engines": engines_of(kind, result),
        "inputs": own | parts.needed(kind, settings, result),
        "policy": policy if is_played(kind, result) else {},
        # Lines and columns move with every comment, so survivors are found again by their numbers.
        "result": result | {"survivors": []} if kind == "mutants" else result,
    }


def _kept_in_words(kind: Kind, best: Any, new: Any) -> str:
    kept = "Kept the stronger result that was saved before"
    if kind == "verify":
        missed = {each["name"] for each in new["properties"] if each["verdict"] != "violated"}
        faults = [
            each["name"] for each in best["properties"] if each["verdict"] == "violated" and each["name"] in missed
        ]
        if faults:
            return f"{kept}: {', '.join(faults)} is violated, though this search did not find it."
        return f"{kept}: {'a finished search' if best['complete'] else 'a longer search'}."
    return f"{kept}, where it says more than this one."


def _today(contents: Contents) -> Contents:
    """Another command may have saved a result for a later version of the game than this one loaded."""
    with suppress(Mistake):
        return read_contents(contents.folder)
    return contents


def _load_every_set_up(model: Model) -> None:
    """The tests ran in another process, where any set-up may have read files of its own."""
    for scope in (None, *model.contents.scopes):
        with suppress(Mistake):
            set_ups(model.set_up(Settings(scope=scope)))
