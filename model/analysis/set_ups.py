"""The set-ups of a game: each combination of player count and options."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar
from weakref import WeakKeyDictionary

from rulewright.common.errors import Mistake
from rulewright.common.wording import set_up_in_words
from rulewright.model.authoring.game import Game, RequirementError
from rulewright.model.contents.contents import BadSetting, Settings
from rulewright.model.runtime.model import Model

# Each set-up is a model to load and keep.
MOST_SET_UPS = 256
T = TypeVar("T")


def set_ups(model: Model, most: int = MOST_SET_UPS) -> list[Model]:
    """The first `most` of `all_set_ups`, with those that change at most one option first, by player count.

    Options that the game's code refuses to load together are no set-up.
    """

    def refused(settings: Settings, mistake: Mistake) -> None:
        if options_changed(model, settings) <= 1:
            raise not_loading(settings, mistake) from mistake

    found = islice(all_set_ups(model, refused, kept=True), most)
    return sorted(found, key=lambda each: (options_changed(model, each.given) > 1, each.game.players))


def not_loading(settings: Settings, mistake: Mistake) -> Mistake:
    """The mistake, with the set-up in which it was met."""
    cause = f"With {set_up_in_words(settings.players or 0, settings.set)}: {mistake.cause}"
    advice = " If that is no way to play, declare the option under an `if`, only where it applies."
    return Mistake(cause, (mistake.fix + advice * bool(settings.set)).strip(), mistake.place)


def options_changed(model: Model, settings: Settings) -> int:
    return len(settings.set) - len(model.given.set)


def all_set_ups(
    model: Model, refused: Callable[[Settings, Mistake], object] | None = None, *, kept: bool = False
) -> Iterator[Model]:
    """Every combination of player count and options that is not pinned, each loaded when it is asked for.

    The defaults come first at each count, from the fewest players up; then one option changed, then two, and so on.
    A combination whose code does not load raises its Mistake, unless there is a `refused` to pass it to.
    If `kept`, each stays with the model, and is not loaded again.
    """
    given, pinned = model.given, pinned_names(model)
    counts = model.game.counts if given.players is None else [given.players]
    # Each with the last option that was changed. Only later ones are changed next, so no combination comes twice.
    queue: deque[tuple[Settings, str | None]] = deque((replace(given, players=count), None) for count in counts)
    while queue:
        settings, changed = queue.popleft()
        try:
            loaded = model.set_up(settings) if kept else Model(model.contents, settings)
        except Mistake as mistake:
            if isinstance(mistake, BadSetting) and mistake.keys[:1] == ("set",) and mistake.keys[1] in given.set:
                continue  # The pinned option, or its value, does not exist in this combination.
            if refused is None:
                raise
            refused(settings, mistake)
            continue
        yield loaded
        # Which options there are, and their values, can depend on the count and on the options declared earlier.
        names = list(loaded.options)
        for name in names[names.index(changed) + 1 :] if changed else names:
            values = () if name in pinned else dict.fromkeys(loaded.game.options[name])
            queue += [(settings | Settings(set={name: each}), name) for each in values if each != loaded.options[name]]


def other_set_ups(model: Model, skipped: Callable[[str], object]) -> list[Model]:
    """Those that `verify` tries after this one.

    One that does not load is a fault, unless a scope, a value or `require` on two options rules it out.
    """
    given = model.given
    if given.scope and model.contents.scopes[given.scope].get("opening"):
        # Its answers are those of one set-up.
        return []

    def refused(settings: Settings, mistake: Mistake) -> None:
        excluded = isinstance(mistake, RequirementError) and len(settings.set) > 1
        if not (given.scope or given.set or excluded):
            raise not_loading(settings, mistake) from mistake
        named = set_up_in_words(settings.players or 0, settings.set)
        skipped(f"With {named} the game does not load, so that was not tried. {mistake}")

    return [each for each in all_set_ups(model, refused, kept=True) if each.settings != model.settings]


def once_a_set_up(function: Callable[[Model], T]) -> Callable[[Model], T]:
    """Caches a function that reads the game's code. Models that differ only in their readings share its result."""
    results: WeakKeyDictionary[Game, T] = WeakKeyDictionary()

    def cached(model: Model) -> T:
        if model.game not in results:
            results[model.game] = function(model)
        return results[model.game]

    return cached


def pinned_names(model: Model) -> set[str]:
    """The options and components that were given a value, directly or by the scope."""
    scope = model.given.scope
    return {*model.given.set, *(model.contents.scopes[scope]["set"] if scope else ())}


def has_stand_ins(model: Model) -> bool:
    return any(model.game.stands_in(name) for name in model.contents.components)
