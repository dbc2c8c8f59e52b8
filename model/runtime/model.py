"""A game's code, loaded for one set-up and ready to run."""

import copy
import linecache
import os
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulewright.common.errors import Mistake, Place, suggest
from rulewright.model.authoring.game import LOADING, Game, Loading, place_of
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.rulings import check_reading
from rulewright.model.authoring.state import Cells, Layout, State
from rulewright.model.contents.contents import BadSetting, Contents, Settings
from rulewright.model.loading import dependencies
from rulewright.model.loading.loader import KeepAlive, Load
from rulewright.model.purity.external_state import ExternalState
from rulewright.model.purity.watchdog import start_watchdog

# The models that other processes have sent to this one, the latest last.
_UNPICKLED: dict[tuple[bytes, Path], "Model"] = {}
MOST_UNPICKLED = 64


class OutOfMemory(Mistake, MemoryError):
    """A search that can stop short catches it as a MemoryError."""


class Model:
    """A game that `load` has loaded for one set-up. It runs one phase at a time, so use it from one thread only."""

    def __init__(self, contents: Contents, settings: Settings) -> None:
        self.contents = contents
        # As they were given. `settings` has the player count and every option filled in.
        self.given = settings
        self._set_ups: dict[str, Model] = {}
        self._identity = os.urandom(16)
        self.rules = contents.rulebook.rules
        self.questions = {name: question.readings for name, question in contents.questions.items()}
        if settings.scope is not None and settings.scope not in contents.scopes:
            cause = f"There is no scope '{settings.scope}'."
            place = Place(contents.folder / "components.yaml")
            raise BadSetting(cause, suggest(settings.scope, contents.scopes), place).of("scope")
        self._keep_alive = KeepAlive()
        load = Load(contents.snapshot, self._keep_alive, dependencies.before_running)
        self.game, self.policy = _run_code(load, contents, settings)
        # The name under which its modules are in sys.modules.
        self.package = load.package
        self.options = {name: self.game.option(name, values) for name, values in self.game.options.items()}
        self.settings = replace(settings, players=self.game.players, set={**settings.set, **self.options})
        self._check_settings()
        self.readings = {name: question.adopted for name, question in contents.questions.items()}
        self.readings |= self._checked(settings.readings)
        if self.game.start is None:
            cause = "No phase is the start."
            raise Mistake(cause, "Mark one with @game.phase(start=True).", Place(contents.folder / "game.py", 1))
        # The table on which phases run.
        self.cells: list[Any] = []
        # Kept by views.py: each actor's view of those cells, and a table with its layout that any view may borrow.
        self.policy_views: dict[str, Any] = {}
        self.spare_table: list[Any] = []
        self.external_state = ExternalState(self.game, self.policy, load.package)
        with blaming(contents.folder, Place(contents.folder / "game.py")):
            self.start: Go = self.game.start()
            self.table, self.layout = self.lay_out(self.cells)
        self.starting_cells = tuple(cell.start for cell in self.layout.plan)
        # Whether `start` and `starting_cells` are those at the end of a scope's opening.
        self.opened = False
        start_watchdog()

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process runs the code again, once, since phases and tables cannot be pickled."""
        opening = {"start": self.start, "starting_cells": self.starting_cells, "opened": True} if self.opened else {}
        return _unpickle, (self._identity, self.contents, self.given, opening)

    def lay_out(self, cells: Cells) -> tuple[State[Any], Layout]:
        """A table that reads and writes these cells."""
        layout = Layout(cells, self.game.players, self.game.teams)
        self.external_state.watch(table := self.game.state(layout))
        return table, layout

    def with_own_table(self, cells: list[Any] | None = None) -> "Model":
        """The same game on a second table, whose phases can run while a phase of this one waits for an answer."""
        other = copy.copy(self)
        other.cells, other.policy_views = [] if cells is None else cells, {}
        other.table, other.layout = self.lay_out(other.cells)
        other.set_cells(self.starting_cells)
        return other

    def set_cells(self, cells: Iterable[Any]) -> None:
        """Put a position on the model's table, so that an invariant or a policy can read it."""
        self.cells[:] = cells

    def reading(self, readings: Mapping[str, str]) -> "Model":
        """The same game with some questions read otherwise."""
        other = copy.copy(self)
        other.readings = self.readings | self._checked(readings)
        other.given = self.given | Settings(readings=readings)
        other.settings = self.settings | Settings(readings=readings)
        return other

    def set_up(self, settings: Settings) -> "Model":
        """The same game with these settings in place of its own. Its code is run once for each, readings aside."""
        key = repr(plain := replace(settings, readings={}))
        if key not in self._set_ups:
            self._set_ups[key] = Model(self.contents, plain)
        return self._set_ups[key].reading(settings.readings) if settings.readings else self._set_ups[key]

    def __copy__(self) -> "Model":
        other = object.__new__(Model)
        vars(other).update(vars(self))
        return other

    def _checked(self, readings: Mapping[str, str]) -> dict[str, str]:
        for question, name in readings.items():
            try:
                check_reading(question, name, self.questions)
            except Mistake as mistake:
                known = self.contents.questions.get(question)
                place = Place(self.contents.folder / "questions.yaml", known.line if known else 1)
                raise BadSetting(mistake.cause, mistake.fix, place).of("readings", question) from None
        return dict(readings)

    def _check_settings(self) -> None:
        known = [*self.options, *self.contents.components]
        for name in self.settings.set:
            if name not in known:
                raise BadSetting(f"There is no option or component '{name}'.", suggest(name, known)).of("set", name)
        if file := self.contents.components_file:
            for scope, entry in self.contents.scopes.items():
                for name in entry["set"]:
                    file.check_name(name, known, "option or component", "scopes", scope, "set", name)


def _unpickle(identity: bytes, contents: Contents, given: Settings, opening: dict[str, Any]) -> Model:
    key = identity, contents.folder
    model = _UNPICKLED.pop(key) if key in _UNPICKLED else Model(contents, replace(given, readings={}))
    _UNPICKLED[key] = model
    if len(_UNPICKLED) > MOST_UNPICKLED:
        del _UNPICKLED[next(iter(_UNPICKLED))]
    if given.readings or opening:
        model = model.reading(given.readings)
        vars(model).update(opening)
    return model


def forget_unpickled(inside: Path) -> None:
    """Drop the models and caches that refer to a folder that is about to be removed."""
    for key in [key for key in _UNPICKLED if key[1].is_relative_to(inside)]:
        del _UNPICKLED[key]
    for path in [path for path in sys.path_importer_cache if Path(path).is_relative_to(inside)]:
        del sys.path_importer_cache[path]
    linecache.clearcache()


def blame(error: Exception, folder: Path, otherwise: Place | None = None) -> Mistake:
    """An error raised by a game's code, as a mistake at the innermost line of that code."""
    ours = [
        Place(Path(frame.f_code.co_filename), line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if Path(frame.f_code.co_filename).is_relative_to(folder)
    ]
    place = ours[-1] if ours else otherwise
    if isinstance(error, Mistake):
        return error.at(place)
    if isinstance(error, SyntaxError) and error.filename:
        cause = f"Python cannot read this: {error.msg}."
        return Mistake(cause, "Correct the line.", Place(Path(error.filename), error.lineno))
    if isinstance(error, MemoryError):
        return OutOfMemory("Memory ran out at this line.", "Allow more, or name a smaller --scope.", place)
    cause = f"The game's code raised {type(error).__name__}: {str(error).rstrip('.')}."
    return Mistake(cause, "Mend this line; the rulebook is not at fault.", place)


@contextmanager
def blaming(folder: Path, otherwise: Place | None = None) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise blame(error, folder, otherwise) from error


def _run_code(load: Load, contents: Contents, settings: Settings) -> tuple[Game, Callable[..., str] | None]:
    folder = contents.folder
    if not contents.has_model:
        raise Mistake("This game has no game.py, so it cannot be run.", "Write one, or use `build`.", Place(folder))
    loading = Loading(contents, settings)
    token = LOADING.set(loading)
    try:
        with blaming(folder), load.running():
            dependencies.run(load, "game", load.by_game)
            declared = _declared(loading.game)
            policy = dependencies.run(load, "policy", load.by_policy)
            if _declared(loading.game) != declared:
                load.by_game |= load.by_policy
    finally:
        LOADING.reset(token)
    if loading.game is None:
        raise Mistake("No game is declared here.", "Add game = Game(players=2).", Place(folder / "game.py", 1))
    _check_rulings(loading.game)
    if policy and not callable(getattr(policy, "decide", None)):
        fix = "Add def decide(table, me, choice)."
        raise Mistake("The policy has no `decide`.", fix, Place(folder / "policy.py", 1))
    return loading.game, policy.decide if policy else None


def _check_rulings(game: Game) -> None:
    """If a file of readings were never imported, every reading would play alike, and the audit would say so."""
    for layer in (layer for ruling in game.rulings for layer in ruling.layers() if not layer.alternatives):
        name, question = layer.__name__, layer.question
        fix = f'Mark one with @{name}.reading("{question}", ...), in a file that the game imports.'
        raise Mistake(f"'{name}' is a ruling on '{question}', and has no other reading.", fix, place_of(layer))


def _declared(game: Game | None) -> object:
    """A policy.py that adds to any of these is a part of the rules."""
    others = game and sum(len(ruling.other_functions()) for ruling in game.rulings)
    return game and (
        others,
        len(game.phases),
        len(game.invariants),
        len(game.options),
        len(game.teams),
        game.state,
        game.board,
    )
