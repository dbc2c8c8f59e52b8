"""A game's files as they were when first read, so that an edit during a long run changes nothing in it."""

import ast
import fnmatch
import importlib.util
import os
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar, cast

from rulewright.common.errors import Mistake, Place

Cached = TypeVar("Cached", bound=Callable[..., Any])
# Listings leave out these, and hidden files, since tools make and remove them.
IGNORED_FILES = {"__pycache__", "evidence.json", "node_modules", "Thumbs.db", "desktop.ini"}
# The loader sets this global in each of a game's modules.
SNAPSHOT_GLOBAL = "__snapshot__"


@dataclass
class Used:
    """The files and libraries that a game depends on. Paths are relative to it, with forward slashes."""

    modules: set[str] = field(default_factory=set)
    data: set[str] = field(default_factory=set)
    # Glob patterns: the game knows which files match them.
    listings: set[str] = field(default_factory=set)
    # Installed packages that the browser lacks.
    libraries: set[str] = field(default_factory=set)

    def __or__(self, other: "Used") -> "Used":
        return Used(**{kind: names | getattr(other, kind) for kind, names in vars(self).items()})


def per_snapshot(function: Cached) -> Cached:
    """Caches a function's results in the Snapshot that is its first argument, so that they are freed with it."""

    def cached(snapshot: "Snapshot", *arguments: Hashable) -> Any:
        if (key := (function, *arguments)) not in snapshot.cache:
            snapshot.cache[key] = function(snapshot, *arguments)
        return snapshot.cache[key]

    return cast(Cached, cached)


class Snapshot:
    """Each file is read from disk once. It is pickled with its `Contents`, so workers run the same code."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # None for a file that was looked for and is not there.
        self.files: dict[str, bytes | None] = {}
        self.listings: dict[str, tuple[str, ...]] = {}
        # What all loads so far have used, and what policy.py has used besides.
        self.by_game, self.by_policy = Used(), Used()
        # The results of the functions that are marked `per_snapshot`.
        self.cache: dict[Hashable, Any] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"cache": {}}

    def unused_copy(self) -> "Snapshot":
        """The same files and what was worked out from them alone, as yet used by no load."""
        other = Snapshot(self.folder)
        other.files, other.listings = dict(self.files), dict(self.listings)
        other.cache = {key: each for key, each in self.cache.items() if isinstance(key, tuple) and callable(key[0])}
        return other

    def read(self, name: str) -> bytes | None:
        if name not in self.files:
            self.files[name] = read_file(self.folder / name)
        return self.files[name]

    def matching(self, pattern: str) -> tuple[str, ...]:
        """The paths that match a glob pattern. A folder's ends in a slash."""
        if pattern not in self.listings:
            self.listings[pattern] = list_files(self.folder, pattern)
        return self.listings[pattern]

    def still_matches(self, pattern: str) -> bool:
        return self.matching(pattern) == list_files(self.folder, pattern)

    def is_folder(self, name: str) -> bool:
        return os.path.isdir(self.folder / name)  # noqa: PTH112  It takes names of any length.

    def is_current(self) -> bool:
        """Whether the folder still has all that has been read from it."""
        same = all(read_file(self.folder / name) == content for name, content in self.files.copy().items())
        return same and all(map(self.still_matches, self.listings.copy()))

    def name_of(self, file: Path) -> str:
        return file.relative_to(self.folder).as_posix()

    def module_file(self, stem: str) -> str | None:
        """The file of the module at a path such as `helpers/sizes`. As in Python, a package comes first."""
        return next((name for name in (f"{stem}/__init__.py", f"{stem}.py") if self.read(name) is not None), None)

    def has_module(self, stem: str) -> bool:
        """A folder of Python files is a package even without an __init__.py."""
        return bool(self.module_file(stem) or (self.is_folder(stem) and self.matching(f"{stem}/**/*.py")))

    def parse(self, name: str) -> ast.Module:
        """A new syntax tree, which the caller may change."""
        code, file = self.read(name) or b"", self.folder / name
        try:
            importlib.util.decode_source(code)
        except (SyntaxError, UnicodeDecodeError) as error:
            place = Place(file, code.count(b"\n", 0, getattr(error, "start", 0)) + 1)
            raise Mistake("Python cannot read this file's encoding.", "Save it as UTF-8.", place) from None
        try:
            return ast.parse(code, str(file))
        except (SyntaxError, ValueError, RecursionError) as error:
            cause = f"Python cannot read this: {getattr(error, 'msg', error)}."
            raise Mistake(cause, "Correct the line.", Place(file, getattr(error, "lineno", None))) from None

    @per_snapshot
    def tree(self, name: str) -> ast.Module:
        """A shared syntax tree, which nobody may change."""
        return self.parse(name)


def snapshot_of(module_globals: Mapping[str, Any]) -> Snapshot | None:
    """The snapshot that a function's or a frame's module was loaded from. None unless it is a game's code."""
    return module_globals.get(SNAPSHOT_GLOBAL)


def read_file(file: Path) -> bytes | None:
    try:
        return file.read_bytes() if os.path.isfile(file) else None  # noqa: PTH113  It takes names of any length.
    except OSError as error:
        raise Mistake(f"It cannot be read: {error.strerror}.", "Make it readable.", Place(file)) from None


def list_files(folder: Path, pattern: str) -> tuple[str, ...]:
    return tuple(sorted(set(_matches(folder, PurePosixPath(pattern).parts, ""))))


def _matches(folder: Path, parts: tuple[str, ...], found: str) -> Iterator[str]:
    """Path.glob differs between versions of Python, and would go through a virtual environment."""
    if not parts:
        yield from [found] if found else []
        return
    first, rest = parts[0], parts[1:]
    if first == "**":
        yield from _matches(folder, rest or ("*",), found)
    for entry in _entries(folder / found, first):
        if entry.is_dir() and not (first == "**" and entry.is_symlink()):
            yield from _matches(folder, parts if first == "**" else rest, f"{found}{entry.name}/")
        elif first != "**" and not rest:
            yield f"{found}{entry.name}"


def _entries(folder: Path, pattern: str) -> Iterator[Path]:
    names = os.listdir(folder) if os.access(folder, os.R_OK) and folder.is_dir() else []  # noqa: PTH208
    for name in fnmatch.filter(names, pattern):
        is_ignored = name.startswith(".") or name in IGNORED_FILES or os.path.lexists(folder / name / "pyvenv.cfg")
        if name == pattern or not is_ignored:
            yield folder / name
