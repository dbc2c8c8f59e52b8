"""Keeps the results of a build's steps in the user's cache folder. Anything there may be lost at any time."""

import functools
import hashlib
import os
import pickle
import shutil
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from rulewright.build.archives import TOOLKIT
from rulewright.common.errors import Mistake
from rulewright.common.files import write_atomically
from rulewright.generators.site.vendor import cache_folder

T = TypeVar("T")
MOST_BYTES = 200_000_000
CHECKSUM_BYTES = 32
# In a wheel all of the toolkit is under TOOLKIT. A checkout has much else there, and the rest in rulewright/.
_SOURCE_FOLDERS = ("model", "rulebook")
_PACKAGE = Path(__file__).resolve().parents[1]
_DRAWING = ("generators/**/*.py", "site/templates/**/*.*")


class Toolkit(NamedTuple):
    """Digests of the program that does the work."""

    # Of Python, the installed packages, and all the source that loading and searching a game can use.
    playing: str
    # Of the generators and the templates too.
    drawing: str


def digest(*parts: object) -> str:
    """Of plain data, whose `repr` says all that there is to know."""
    return hashlib.sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()


def toolkit_on_disk() -> Toolkit:
    own = [
        *_PACKAGE.glob("*.py"),
        *(each for name in ("build", "common", "formats") for each in _python_in(_PACKAGE / name)),
    ]
    own += [each for name in _SOURCE_FOLDERS for each in _python_in(TOOLKIT / name)]
    installed = sorted(each.name for folder in sys.path for each in Path(folder).glob("*-info"))
    playing = digest(sys.version, installed, _digests(own))
    graphviz = (dot := shutil.which("dot")) and (dot, Path(dot).stat().st_mtime_ns)
    return Toolkit(
        playing, digest(playing, graphviz, _digests(each for kind in _DRAWING for each in TOOLKIT.glob(kind)))
    )


# A process keeps the code that it began with, whatever is edited meanwhile.
running_toolkit = functools.cache(toolkit_on_disk)


def _python_in(folder: Path) -> Iterable[Path]:
    return folder.rglob("*.py")


def _digests(files: Iterable[Path]) -> list[tuple[str, str]]:
    found = []
    for file in sorted(files):
        # An editor's lock is a link that leads nowhere.
        with suppress(OSError):
            found.append((file.relative_to(TOOLKIT).as_posix(), hashlib.sha256(file.read_bytes()).hexdigest()))
    return found


class Store:
    """One file for each key. A file is replaced whole and carries a checksum, so builds can share it with no lock."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.toolkit = folder, running_toolkit()

    @classmethod
    def usual(cls) -> "Store | None":
        """None if it is switched off, or if the toolkit has been edited since this process began."""
        if os.environ.get("RULEWRIGHT_NO_CACHE") or running_toolkit() != toolkit_on_disk():
            return None
        return cls(cache_folder() / "builds")

    def get(self, key: str) -> Any:
        """None if it is missing or damaged."""
        try:
            content = (self.folder / key).read_bytes()
        except OSError:
            return None
        checksum, packed = content[:CHECKSUM_BYTES], content[CHECKSUM_BYTES:]
        if checksum != _checksum(key, packed):
            return None
        with suppress(OSError):
            os.utime(self.folder / key)
        return pickle.loads(zlib.decompress(packed))

    def put(self, entries: dict[str, bytes]) -> None:
        """Each entry is a pickle. A build goes on without a cache that cannot be written."""
        if entries and self.toolkit == toolkit_on_disk():
            with suppress(Mistake, OSError):
                for key, pickled in entries.items():
                    packed = zlib.compress(pickled, 1)
                    write_atomically(self.folder / key, _checksum(key, packed) + packed)
                self._drop_oldest()

    def call(self, function: Callable[[], T]) -> T:
        """For a function of the toolkit alone."""
        if (result := self.get(key := digest(self.toolkit.drawing, function.__qualname__))) is None:
            self.put({key: pickle.dumps(result := function())})
        return cast(T, result)

    def _drop_oldest(self) -> None:
        files = []
        for file in self.folder.iterdir():
            # Another build may drop it first.
            with suppress(FileNotFoundError):
                files.append((file.stat(), file))
        size = 0
        for status, file in sorted(files, key=lambda each: -each[0].st_mtime_ns):
            if (size := size + status.st_size) > MOST_BYTES:
                file.unlink(missing_ok=True)


def _checksum(key: str, packed: bytes) -> bytes:
    return hashlib.sha256(key.encode() + packed).digest()
