"""Sees each file that a game's code opens, with an audit hook. It is recorded as an input, or else refused."""

import glob
import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from traceback import walk_stack
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from rulewright.common.errors import Mistake, Place
from rulewright.model.authoring import phases
from rulewright.model.contents.snapshot import Used, read_file
from rulewright.model.loading import loader
from rulewright.model.loading.loader import Load, load_of
from rulewright.model.purity import caches, libraries, rewrites

PATH_EXAMPLE = 'Path(__file__).parent / "{}"'
IMPORT_FIX = 'Import it from the game\'s folder: `from . import NAME`, or import_module(".NAME", __package__).'
# These open the source of a traceback or a warning.
_SOURCE_READERS = ("linecache", "tokenize", "traceback")
# The toolkit's modules that only pass on a game's call.
_WRAPPERS = {module.__name__ for module in (caches, libraries, loader, phases, rewrites)}


class Caller(NamedTuple):
    """The game's innermost frame, and the modules and functions between it and the event."""

    load: Load
    frame: FrameType
    between: list[tuple[str, str]]

    @property
    def is_importing(self) -> bool:
        return any("importlib._bootstrap" in module and name != "get_data" for module, name in self.between)

    @property
    def is_globbing(self) -> bool:
        return any(module == "glob" or "glob" in name or "select" in name for module, name in self.between)

    def refuse(self, cause: str, fix: str) -> NoReturn:
        mistake = Mistake(cause, fix, Place(Path(self.frame.f_code.co_filename), self.frame.f_lineno))
        # The game's own `except` may swallow it.
        self.load.refusal = self.load.refusal or mistake
        raise mistake


@cache
def watch() -> None:
    """Install the hook. It cannot be removed and slows every call of id(), so only a game that may read gets it."""
    # Its first call imports modules and opens files, which must not happen inside the hook.
    _library_folders()
    sys.addaudithook(_hook)


def is_installed(path: Path, folder: Path | None = None) -> bool:
    """Whether a file is Python's or an installed package's. A game may lie among those, or hold its own environment."""
    parents = [path, *path.parents]
    nearer = parents[: parents.index(folder)] if folder in parents else parents
    return any(each in _library_folders() or each.name in ("site-packages", "dist-packages") for each in nearer)


@cache
def _library_folders() -> set[Path]:
    from importlib.util import find_spec

    specs = filter(None, map(find_spec, ("rulewright", "networkx")))
    folders = [Path(each) for spec in specs for each in spec.submodule_search_locations or ()]
    return {Path(os.__file__).parent, *folders, *map(Path, sys.modules["rulewright"].__path__)}


def _hook(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _HANDLERS and (caller := _caller(sys._getframe().f_back)):
        _HANDLERS[event](caller, *arguments)


def _caller(frame: FrameType | None) -> Caller | None:
    """None if the toolkit caused the event, even while a game was calling it."""
    between: list[tuple[str, str]] = []
    while frame:
        module, name = str(frame.f_globals.get("__name__")), frame.f_code.co_name
        if load := load_of(module):
            return Caller(load, frame, between)
        if module in _SOURCE_READERS or (module.startswith("rulewright.") and module not in _WRAPPERS):
            return None
        between.append((module.replace("_frozen_importlib", "importlib._bootstrap"), name))
        frame = frame.f_back
    return None


def _on_open(caller: Caller, path: Any, _mode: object = None, flags: int = 0) -> None:
    if isinstance(path, int) or flags & os.O_WRONLY or flags & os.O_TRUNC:
        return
    snapshot, file = caller.load.snapshot, Path(os.fsdecode(path))
    if caller.is_importing:
        if file.suffix in (".py", ".pyc") and not is_installed(file.absolute(), snapshot.folder):
            caller.refuse(f"This runs '{file.name.partition('.')[0]}.py' apart from the game's code.", IMPORT_FIX)
    elif (name := _name_in_folder(caller, file)) is not None and not file.is_dir():
        if file.suffix == ".py" and name not in caller.load.used.modules:
            caller.refuse(f"This runs '{name}' apart from the game's code.", IMPORT_FIX)
        _record_use(caller, name, lambda used: used.data)
        if snapshot.read(name) != read_file(file):
            caller.refuse(f"'{name}' has changed since this run first read it.", "Run it again.")


def _on_listdir(caller: Caller, path: Any) -> None:
    if not (isinstance(path, int) or caller.is_importing or caller.is_globbing):
        _on_match(caller, Path(os.fsdecode(path or ".")), "*")


def _on_glob(caller: Caller, pattern: Any, recursive: bool, root: Any = None, _descriptor: object = None) -> None:
    whole = Path(os.fsdecode(root or ""), os.fsdecode(pattern))
    folder = caller.load.snapshot.folder
    if whole.is_relative_to(folder):
        _on_match(caller, folder, whole.relative_to(folder).as_posix().replace("**", "**" if recursive else "*"))
    else:
        _name_in_folder(caller, whole)


def _on_match(caller: Caller, folder: Path, pattern: Any) -> None:
    if caller.is_importing or (name := _name_in_folder(caller, folder)) is None:
        return
    snapshot, whole = caller.load.snapshot, os.path.normpath(Path(glob.escape(name), str(pattern))).replace(os.sep, "/")
    if whole.startswith(".."):
        _name_in_folder(caller, folder / str(pattern))
    _record_use(caller, whole, lambda used: used.listings)
    if not snapshot.still_matches(whole):
        caller.refuse(f"The files '{whole}' have changed since this run first listed them.", "Run it again.")


def _name_in_folder(caller: Caller, path: Path) -> str | None:
    """Its path in the game's folder, or None if it is a library's own."""
    snapshot, whole = caller.load.snapshot, Path(os.path.normpath(path))
    if not whole.is_absolute():
        cause = f"This reads '{path}' from whichever folder the command is run in."
        caller.refuse(cause, f"Write {PATH_EXAMPLE.format(path.as_posix())}.")
    if is_installed(whole, snapshot.folder) or whole == Path(os.devnull):
        return None
    if not whole.is_relative_to(snapshot.folder):
        cause = f"This reads '{whole}', which is outside the game's folder, so no result could be tied to it."
        caller.refuse(cause, f"Move it into the folder, and write {PATH_EXAMPLE.format(whole.name)}.")
    return snapshot.name_of(whole)


def _record_use(caller: Caller, name: str, kind: Callable[[Used], set[str]]) -> None:
    load = caller.load
    if load.using is not None:
        # A helper of the game's may keep what it reads for a phase, even if the policy called it.
        is_games = caller.frame.f_code.co_filename in map(load.path_of, load.by_game.modules)
        kind(load.by_game if is_games else load.using).add(name)
    elif name not in kind(load.by_game) and not (name in kind(load.by_policy) and _is_policy(caller)):
        cause = f"This first reads '{name}' during play, too late for saved results and free play to know of it."
        caller.refuse(cause, "Read it as the game loads, outside any function, and keep what it holds.")


def _is_policy(caller: Caller) -> bool:
    files = set(map(caller.load.path_of, caller.load.by_policy.modules))
    return any(frame.f_code.co_filename in files for frame, _ in walk_stack(caller.frame))


def _on_database(caller: Caller, database: Any) -> None:
    if (path := os.fsdecode(database).removeprefix("file:").partition("?")[0]) not in ("", ":memory:"):
        _on_open(caller, path)


def _forbidden(what: str) -> Callable[..., None]:
    def refuse(caller: Caller, *_: object) -> None:
        if not caller.is_importing:
            fix = "Keep what the game needs in a file in its folder, or make it an option with game.option()."
            caller.refuse(f"This {what}, so the game would not be the same everywhere.", fix)

    return refuse


_HANDLERS: dict[str, Callable[..., None]] = {
    "open": _on_open,
    "sqlite3.connect": _on_database,
    "os.listdir": _on_listdir,
    "os.scandir": _on_listdir,
    "glob.glob/2": _on_glob,
    "pathlib.Path.glob": _on_match,
    "pathlib.Path.rglob": lambda caller, folder, pattern: _on_match(caller, folder, f"**/{pattern}"),
    "os.chdir": _forbidden("changes the working folder"),
    "builtins.input": _forbidden("reads the keyboard"),
    **dict.fromkeys(["subprocess.Popen", "os.system"], _forbidden("runs another program")),
    **dict.fromkeys(["socket.connect", "socket.getaddrinfo"], _forbidden("uses the network")),
}
