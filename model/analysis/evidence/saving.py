"""Adds results to evidence.json, losing none that is there, and opens the checkpoint of an unfinished audit."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rulewright.common.errors import Mistake, Place
from rulewright.model.analysis.checkpoint import Checkpoint, as_json
from rulewright.model.analysis.evidence import storage
from rulewright.model.analysis.evidence.keys import InputParts
from rulewright.model.analysis.evidence.merge import strongest
from rulewright.model.analysis.evidence.packing import digest
from rulewright.model.analysis.evidence.saved import Saved, SavedResult, settings_for
from rulewright.model.analysis.evidence.storage import ResultEntry, ResultKind
from rulewright.model.analysis.evidence.versions import VERSIONS, engines_of, uses_policy
from rulewright.model.analysis.set_ups import set_ups
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.loading.folder import read_contents
from rulewright.model.loading.inputs import inputs_of
from rulewright.model.runtime.model import Model

Tell = Callable[[str], object]


class _Loaded:
    """The digests of the game as this command loaded it, which may no longer be the game on disk."""

    def __init__(self, contents: Contents) -> None:
        self.parts = InputParts(contents)
        self.own, self.all = inputs_of(contents, policy=False), inputs_of(contents, policy=True)

    def entry(self, kind: ResultKind, model: Model, result: Any) -> ResultEntry:
        settings = settings_for(kind, model)
        policy = {name: digest for name, digest in self.all.items() if name not in self.own}
        return {
            "settings": settings,
            "engines": engines_of(kind, result),
            "inputs": self.own | self.parts.needed(kind, settings, result),
            "policy": policy if uses_policy(kind, result) else {},
            # Lines and columns move with every comment, so survivors are found again by their numbers.
            "result": result | {"survivors": []} if kind == "mutants" else result,
        }


def open_for_saving(model: Model) -> Saved:
    """Call this before a long search, so that a file which cannot be saved is reported at once."""
    storage.check_writable(model.contents.folder)
    return Saved(model)


def save(model: Model, kind: ResultKind, result: Any, tell: Tell = lambda _: None) -> None:
    """Adds a result. `tell` is told where it went, and of any stronger result that was kept."""
    save_all(kind, [(model, result)], tell)


def save_all(kind: ResultKind, results: Iterable[tuple[Model, Any]], tell: Tell = lambda _: None) -> None:
    """Several set-ups of one game, in one write."""
    made = [(model, as_json(result)) for model, result in results]
    first = made[0][0]
    folder = first.contents.folder
    if kind == "mutants":
        _load_every_set_up(first)
    loaded = _Loaded(first.contents)
    said: list[str] = []
    with storage.locked(folder):
        saved = Saved(first, _on_disk(first.contents))
        for model, result in made:
            said += _add(saved, loaded, kind, model, result)
        storage.write_entries(folder, {each: [it.entry for it in saved.results[each]] for each in storage.KINDS})
    for line in [*dict.fromkeys(said), f"Saved in {Place(storage.path_of(folder))}"]:
        tell(line)


def _add(saved: Saved, loaded: _Loaded, kind: ResultKind, model: Model, result: Any) -> list[str]:
    """Merges a result with the valid ones for its set-up, and returns what the user should be told."""
    new, olds, said = SavedResult(kind, loaded.entry(kind, model, result), saved), saved.about(kind, model, result), []
    if not new.is_fresh:
        if any(each.is_fresh for each in olds):
            return ["The game changed while this ran, so the result that is saved for the new version was kept."]
        said.append("The game changed while this ran, so the result is out of date already.")
        for each in olds:
            # Judge the saved one against the version of the game that this command loaded.
            if not each.old_engines and each.entry["inputs"] == new.entry["inputs"]:
                each.changed = []
                each.changed_policy = [name for name, it in each.entry["policy"].items() if loaded.all.get(name) != it]
    best = result
    engines: dict[str, int] = {}
    inputs: dict[str, str] = {}
    for each in (each for each in olds if each.valid is not None):
        if (both := strongest(kind, best, each.valid)) != best:
            best, inputs = both, inputs | ({} if each.changed else each.entry["inputs"])
            engines |= each.entry["engines"] if not each.old_engines else {}
    entry = loaded.entry(kind, model, best)
    entry["inputs"] = inputs | entry["inputs"]
    if all(best != each.valid for each in olds):
        entry["engines"] |= engines | new.entry["engines"]
    if best != result:
        said.append(_kept_in_words(kind, best, result))
    # It takes the old one's place, so that the file changes little.
    results = saved.results[kind]
    at = results.index(olds[0]) if olds else len(results)
    results[at:] = [SavedResult(kind, entry, saved), *(each for each in results[at:] if each not in olds)]
    if kind == "coverage":
        # Its cases are the examples from now on.
        saved.results["examples"] = [each for each in saved.results["examples"] if not each.is_about(model)]
    return said


def _kept_in_words(kind: ResultKind, best: Any, new: Any) -> str:
    kept = "Kept the stronger result that was saved before"
    if kind == "verify":
        missed = {each["name"] for each in new["properties"] if each["verdict"] != "violated"}
        violated = (each["name"] for each in best["properties"] if each["verdict"] == "violated")
        if faults := [name for name in violated if name in missed]:
            return f"{kept}: {', '.join(faults)} is violated, though this search did not find it."
        return f"{kept}: {'a finished search' if best['complete'] else 'a longer search'}."
    return f"{kept}, where it says more than this one."


def _on_disk(contents: Contents) -> Contents:
    """Another command may have saved a result for a later version of the game than this one loaded."""
    with suppress(Mistake):
        return read_contents(contents.folder)
    return contents


def _load_every_set_up(model: Model) -> None:
    """The tests ran in another process, where any set-up may have read files of its own."""
    for scope in (None, *model.contents.scopes):
        with suppress(Mistake):
            set_ups(model.set_up(Settings(scope=scope)))


def open_checkpoint(model: Model, cache: Path, asked: object) -> Checkpoint:
    """It is keyed as the saved result would be. `asked` is the rest of the audit's arguments, as plain data."""
    # A resumed run may never load the other set-ups, but its result still depends on their files.
    set_ups(model)
    settings = settings_for("audit", model)
    engines = [VERSIONS[name] for name in ("executor", "symbolic", "audit", "impact")]
    # The checkpoint holds a finding for every question, even one that the code never consults.
    questions = [
        (each.id, each.kind, each.rules, list(each.readings), each.adopted)
        for each in model.contents.questions.values()
    ]
    inputs = InputParts(model.contents).digests("audit", settings)
    key = [str(model.contents.folder), engines, settings, inputs, questions, asked]
    return Checkpoint(cache / f"audit-{digest(key)}.json", model)
