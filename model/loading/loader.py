"""Imports a game's code from its snapshot, as a package with a name of its own, so that many games can be open."""

import ast
import builtins
import importlib
import itertools
import os
import sys
import threading
import typing
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from rulewright.common.errors import Mistake
from rulewright.formats.typed_data import fields_of, written_as
from rulewright.model.contents.imports import PROVIDED, root_of
from rulewright.model.contents.snapshot import SNAPSHOT_GLOBAL, Snapshot, Used, per_snapshot
from rulewright.model.purity.libraries import BUILT_INS, Libraries
from rulewright.model.purity.rewrites import HELPERS, make_repeatable

# Each load of a game is a package with this name and a number.
PACKAGE = "rulewright_game_"


@dataclass(frozen=True)
class Rewrite:
    """A change to each of a game's modules as it is imported. The files stay as they are."""

    # Gets a module's syntax tree, which it may change, and its file. The result is compiled once for a snapshot.
    tree: Callable[[ast.Module, Path], ast.Module]
    # Globals that each module has before its code runs.
    names: Mapping[str, object] = field(default_factory=dict)
    # Gets each module once its code has run.
    loaded: Callable[[ModuleType], None] | None = None


# Applied in order to every load, here and in the browser, after any that `rewriting` adds.
REWRITES: tuple[Rewrite, ...] = (Rewrite(make_repeatable, HELPERS),)

_EXTRA_REWRITES: ContextVar[tuple[Rewrite, ...]] = ContextVar("rewrites", default=())
_NUMBERS = itertools.count()
# The loads whose modules are in sys.modules, by package.
LOADS: dict[str, "Load"] = {}
# A load changes sys.path for a while.
_LOADING_LOCK = threading.RLock()


@contextmanager
def rewriting(rewrite: Rewrite) -> Iterator[None]:
    """A model that is made meanwhile has this rewrite too."""
    token = _EXTRA_REWRITES.set((*_EXTRA_REWRITES.get(), rewrite))
    try:
        yield
    finally:
        _EXTRA_REWRITES.reset(token)


class KeepAlive:
    """A load's modules stay in sys.modules for as long as this object lives. A model and its copies share one."""


class Load:
    """One run of a game's code. `before_running` is called before each file is run."""

    def __init__(
        self, snapshot: Snapshot, keep_alive: KeepAlive, before_running: Callable[[Snapshot, str], None]
    ) -> None:
        self.before_running = before_running
        self.snapshot, self.keep_alive = snapshot, weakref.ref(keep_alive)
        self.package = f"{PACKAGE}{next(_NUMBERS)}"
        self.rewrites = (*_EXTRA_REWRITES.get(), *REWRITES)
        self._libraries = Libraries()
        self.builtins = vars(builtins) | BUILT_INS | {"__import__": self._import}
        self.by_game, self.by_policy = Used(), Used()
        # Which of those is being added to. None once the game has loaded.
        self.using: Used | None = None
        # The game's own folders that it has put on sys.path.
        self.roots: list[str] = []
        self._path_before: list[str] = []
        self.refusal: Mistake | None = None

    @property
    def used(self) -> Used:
        return self.by_game | self.by_policy

    def path_of(self, name: str) -> str:
        return str(self.snapshot.folder / name)

    @contextmanager
    def running(self) -> Iterator[None]:
        with _LOADING_LOCK:
            _forget_unused()
            if _Finder not in sys.meta_path:
                sys.meta_path.insert(0, _Finder)
            LOADS[self.package] = self
            sys.modules[self.package] = module_from_spec(self._spec(self.package, "__init__.py", runs=False))
            self._path_before = sys.path.copy()
            try:
                yield
                if self.refusal:
                    raise self.refusal
            finally:
                self._note_roots()
                self.using, sys.path[:] = None, self._path_before
                self.snapshot.by_game |= self.by_game
                self.snapshot.by_policy |= self.by_policy

    def run(self, stem: str, using: Used) -> ModuleType | None:
        """Import the module at a path such as `policy` or `helpers/sizes`, if it is there."""
        self.using = using
        if self.snapshot.module_file(stem) is None:
            using.modules.add(f"{stem}.py")
            return None
        return importlib.import_module(f"{self.package}.{stem.replace('/', '.')}")

    def find(self, module: str) -> ModuleSpec:
        stem = module.partition(".")[2].replace(".", "/")
        file = self.snapshot.module_file(stem)
        if self.using is not None:
            self.using.modules.add(file or f"{stem}.py")
        elif file and file not in self.used.modules:
            cause = f"This first imports '{file}' during play, too late for saved results and free play to know of it."
            raise Mistake(cause, "Import it as the game loads, outside any function.")
        if file:
            return self._spec(module, file, runs=True)
        if self.snapshot.is_folder(stem):
            return self._spec(module, f"{stem}/__init__.py", runs=False)
        # Left to Python's own finders, a file that has been made since would be found.
        raise ModuleNotFoundError(f"No module named '{module.removeprefix(self.package)}'", name=module)

    def _spec(self, module: str, name: str, runs: bool) -> ModuleSpec:
        file = self.snapshot.folder / name
        inside = [str(file.parent)] if file.name == "__init__.py" else None
        loader = _Loader(module, str(file), self if runs else None)
        spec = spec_from_file_location(module, file, loader=loader, submodule_search_locations=inside)
        assert spec
        return spec

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
    ) -> ModuleType:
        """As __import__, except that `import helpers` finds the game's own file, afresh for each load."""
        top = name.partition(".")[0]
        if level == 0 and top not in PROVIDED and top != self.package:
            self._note_roots()
            file = Path(sys._getframe(1).f_code.co_filename)
            importer = self.snapshot.name_of(file) if file.is_relative_to(self.snapshot.folder) else ""
            if (root := root_of(self.snapshot, importer, top, self.roots)) is not None:
                parent = ".".join(filter(None, [self.package, *root.split("/")]))
                module = __import__(f"{parent}.{name}", fromlist=fromlist)
                return module if fromlist else sys.modules[f"{parent}.{top}"]
        return self._libraries.patched(__import__(name, globals, locals, fromlist, level))

    def _note_roots(self) -> None:
        if self.using is not None:
            added = (Path(os.path.normpath(each)) for each in sys.path if each not in self._path_before)
            inside = (each for each in added if self.snapshot.folder in each.parents)
            self.roots = list(dict.fromkeys([*map(self.snapshot.name_of, inside), *self.roots]))


class _Loader(SourceFileLoader):
    """With no load it makes an empty package. Its base class serves pkgutil and importlib.resources."""

    def __init__(self, module: str, file: str, load: Load | None) -> None:
        super().__init__(module, file)
        self.load = load

    def exec_module(self, module: ModuleType) -> None:
        if load := self.load:
            vars(module).update({"__builtins__": load.builtins, SNAPSHOT_GLOBAL: load.snapshot})
            for rewrite in load.rewrites:
                vars(module).update(rewrite.names)
            load.before_running(load.snapshot, name := load.snapshot.name_of(Path(self.path)))
            exec(_compiled(load.snapshot, name, *(each.tree for each in load.rewrites)), vars(module))
            for rewrite in load.rewrites:
                if rewrite.loaded:
                    rewrite.loaded(module)


@per_snapshot
def _compiled(snapshot: Snapshot, name: str, *rewrites: Callable[[ast.Module, Path], ast.Module]) -> CodeType:
    file, tree = snapshot.folder / name, snapshot.parse(name)
    for rewrite in rewrites:
        tree = ast.fix_missing_locations(rewrite(tree, file))
    return compile(tree, str(file), "exec", dont_inherit=True)


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        load = load_of(name)
        return load.find(name) if load else None


def load_of(module: str) -> Load | None:
    return LOADS.get(module.partition(".")[0])


def _forget_unused() -> None:
    """Not left to a finalizer, which could change sys.modules while somebody loops over it."""
    if unused := {package for package, load in LOADS.items() if load.keep_alive() is None}:
        for name in sys.modules.copy():
            if name.partition(".")[0] in unused:
                del sys.modules[name]
        for package in unused:
            del LOADS[package]
        # These caches hold a game's classes, as in State[Pawn], and through them all of its code.
        for clear in (*getattr(typing, "_cleanups", ()), fields_of.cache_clear, written_as.cache_clear):
            clear()
