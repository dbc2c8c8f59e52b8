"""Remembers the slow steps of building one game, each for as long as all that it depends on stays the same."""

import hashlib
import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from rulewright.build import traced_rules
from rulewright.build.store import Store, digest
from rulewright.common.errors import Place
from rulewright.generators.site.output import MANIFEST
from rulewright.generators.site.pages import Membership
from rulewright.generators.view.looks import Looks
from rulewright.model.contents.contents import Contents
from rulewright.model.contents.snapshot import Snapshot
from rulewright.model.loading.folder import read_contents

T = TypeVar("T")
# What tools and editors leave in a folder. A game's code that reads one of these is still tied to it, by its snapshot.
LITTER = (
    *(".git", ".hg", ".svn", ".idea", ".vscode", "node_modules", "__pycache__", ".*_cache", ".hypothesis"),
    *(".DS_Store", "*~", ".*.sw?", ".#*", "#*#", ".*.tmp", ".*.rulewright-*"),
)
# A folder with more than this holds much besides a game, and reading it all would cost more than it saved.
MOST_FILES, MOST_BYTES = 5_000, 500_000_000
RULES, LESSONS = "rules.md", "lessons"
# Searching a game never reads these.
FOR_PAGES = ("view.yaml", "help.yaml", "icons")


class _Entry(NamedTuple):
    result: Any
    # Digests of the rules' words that the step read, and of the files and listings that the game's code had by then.
    wording: dict[traced_rules.Passage, str]
    files: dict[str, str]
    listings: dict[str, tuple[str, ...]]
    # What each Membership among its arguments was asked, and answered.
    answers: list[dict[object, bool]]


class GameCache:
    """Each method calls a function, unless its result is stored. With no store, it always calls.

    The function's first argument is the game, as `contents` or as a model or looks made from that. It may use nothing
    else but its other arguments, which are plain data, and it returns plain data.
    """

    def __init__(self, contents: Contents, store: Store | None, settings: object) -> None:
        self._files = _files_in(contents.folder) if store and contents.has_model else None
        self._store = store if self._files else None
        self._new: dict[str, bytes] = {}
        if self._store:
            # Read after the digests were made, so that `saving` notices any edit in between.
            contents = read_contents(contents.folder)
            self._wording = {key: digest(text) for key, text in traced_rules.wording(contents.rulebook).items()}
            outline = traced_rules.outline(contents.rulebook)
            # Warnings name the folder, and remarks name it from the working folder.
            where = contents.folder, str(Place(contents.folder))
            self._common = digest(where, settings, outline, contents.components, contents.scopes)
            contents = replace(contents, rulebook=traced_rules.traced(contents.rulebook))
        self.contents = contents

    @contextmanager
    def saving(self) -> Iterator[None]:
        """The steps that were finished are kept even if a later one fails, but not if the game was edited meanwhile."""
        try:
            yield
        finally:
            if self._store and self._new and self._files == _files_in(self.contents.folder):
                self._store.put(self._new)

    def search(self, function: Callable[..., T], /, *arguments: Any) -> T:
        """For a step that uses no generator and no view."""
        return self._call(function, arguments, (RULES, LESSONS, *FOR_PAGES), draws=False)

    def drawing(self, function: Callable[..., T], /, *arguments: Any) -> T:
        """For a step that reads no lesson but those that it is given."""
        return self._call(function, arguments, (RULES, LESSONS))

    def whole(self, function: Callable[..., T], /, *arguments: Any, keep: Callable[[T], bool]) -> T:
        """For the step that holds the others."""
        return self._call(function, arguments, (), keep=keep)

    def _call(
        self,
        function: Callable[..., T],
        arguments: tuple[Any, ...],
        unread: tuple[str, ...],
        draws: bool = True,
        keep: Callable[[T], bool] = lambda _: True,
    ) -> T:
        if not (self._store and self._files):
            return function(*arguments)
        game, *data = arguments
        files = [each for each in self._files.items() if each[0].partition("/")[0] not in unread]
        toolkit = self._store.toolkit.drawing if draws else self._store.toolkit.playing
        key = digest(toolkit, self._common, files, function.__module__, function.__qualname__, data)
        sets = [each for each in data if isinstance(each, Membership)]
        if (stored := self._store.get(key)) and self._holds(stored, sets):
            return cast(T, stored.result)
        # Looks keep what they have worked out, and words that are not read again would not be noted.
        game = Looks(game.model, game.view, game.file) if isinstance(game, Looks) else game
        with traced_rules.noting_reads() as read:
            result = function(game, *data)
        if keep(result):
            snapshot, words = self.contents.snapshot, {each: self._wording[each] for each in read}
            code = {name: _hash(content) for name, content in snapshot.files.items()}
            answers = [each.answers for each in sets]
            self._new[key] = pickle.dumps(_Entry(result, words, code, snapshot.listings, answers))
        return result

    def _holds(self, entry: _Entry, sets: list[Membership]) -> bool:
        today = Snapshot(self.contents.folder)
        return (
            entry.wording.items() <= self._wording.items()
            and all(map(Membership.agrees, sets, entry.answers))
            and all(_hash(today.read(name)) == was for name, was in entry.files.items())
            and all(today.matching(pattern) == was for pattern, was in entry.listings.items())
        )


def _files_in(folder: Path) -> dict[str, str] | None:
    """A digest of each file but litter, built sites and virtual environments. None if there are too many to read."""
    found, size, seen = dict[str, str](), 0, 0
    try:
        for inside, folders, names in os.walk(folder, followlinks=True):
            here = Path(inside)
            if here != folder and (MANIFEST in names or "pyvenv.cfg" in names):
                folders.clear()
                continue
            folders[:] = _unlittered(folders)
            files = [here / name for name in _unlittered(names) if (here / name).is_file()]
            size, seen = size + sum(each.stat().st_size for each in files), seen + 1 + len(files)
            if seen > MOST_FILES or size > MOST_BYTES:
                return None
            found |= {each.relative_to(folder).as_posix(): _hash(each.read_bytes()) for each in files}
    except OSError:
        return None
    return found


def _unlittered(names: list[str]) -> list[str]:
    return sorted(name for name in names if not any(fnmatchcase(name, pattern) for pattern in LITTER))


def _hash(content: bytes | None) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()
