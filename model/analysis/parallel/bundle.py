"""Takes a game's folder, and work on it, to a machine that has neither, and brings back the result."""

import hashlib
import io
import os
import pickle
import threading
from collections.abc import Iterator, Mapping
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from rulewright.common.errors import Mistake, Place
from rulewright.model.runtime.model import forget_unpickled

MOST_MEGABYTES = 50
# No search reads these. Hidden files are left out too, since they may hold secrets.
EXCLUDED = {"__pycache__", "build", "evidence.json", "node_modules"}
# A game's code is written for one thread, and a worker may have several.
_ONE_AT_A_TIME = threading.Lock()
# The folders that this worker has unpacked, the latest used last.
_COPIES: dict[tuple[str, str], TemporaryDirectory[str]] = {}
MOST_COPIES = 2


class Bundle(NamedTuple):
    version: str
    name: str
    files: dict[str, bytes]
    digest: str


def bundle_folder(folder: Path, read: Mapping[str, bytes | None] | None = None) -> Bundle:
    """What has been `read` already goes as it was then, even from a place that is otherwise left out."""
    files, size = {}, 0
    for file in _files(folder):
        try:
            if (size := size + file.stat().st_size) > MOST_MEGABYTES * 1e6:
                cause = f"This folder holds over {MOST_MEGABYTES} MB, which is too much to send to a cluster."
                raise Mistake(cause, "Move out what the game's code and tests do not read.", Place(folder))
            files[file.relative_to(folder).as_posix()] = file.read_bytes()
        except OSError as error:
            cause = f"It cannot be sent to the cluster: {error.strerror}."
            raise Mistake(cause, "Make it readable, or move it out of the game's folder.", Place(file)) from None
    sent = {name: content for name, content in sorted({**files, **(read or {})}.items()) if content is not None}
    digest = hashlib.sha256(repr((folder.name, sent)).encode()).hexdigest()
    return Bundle(version("rulewright"), folder.name, sent, digest)


def pack(thing: object, folder: Path) -> bytes:
    """A pickle in which each path inside the folder is relative, so that models and mistakes follow the folder."""

    class Packer(pickle.Pickler):
        def persistent_id(self, each: object) -> str | None:
            inside = isinstance(each, Path) and each.is_relative_to(folder) and each.relative_to(folder)
            return inside.as_posix() if inside else None

    Packer(packed := io.BytesIO()).dump(thing)
    return packed.getvalue()


def unpack(packed: bytes, folder: Path) -> Any:
    class Unpacker(pickle.Unpickler):
        def persistent_load(self, inside: str) -> Path:
            return folder / inside

    return Unpacker(io.BytesIO(packed)).load()


def run_task(bundle: Bundle, packed: bytes, scratch: str) -> bytes:
    """Do a packed task in a copy of the folder, and pack its result or its Mistake."""
    with _ONE_AT_A_TIME:
        folder = _extracted(bundle, scratch)
        try:
            if (here := version("rulewright")) != bundle.version:
                cause = f"A worker has Rulewright {here}, and this is {bundle.version}."
                raise Mistake(cause, "Install the same version on every machine of the cluster.")
            work, task = unpack(packed, folder)
            return pack(work(*task), folder)
        except Mistake as mistake:
            return pack(mistake, folder)


def _extracted(bundle: Bundle, scratch: str) -> Path:
    """One folder serves all of a bundle's tasks, since the models that are kept between tasks belong to a folder."""
    key = scratch, bundle.digest
    if (copy := _COPIES.pop(key, None)) is None:
        copy = TemporaryDirectory(dir=scratch)
        for name, content in bundle.files.items():
            (file := Path(copy.name, bundle.name, name)).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
    _COPIES[key] = copy
    if len(_COPIES) > MOST_COPIES:
        oldest = _COPIES.pop(next(iter(_COPIES)))
        forget_unpickled(Path(oldest.name).resolve())
        oldest.cleanup()
    return Path(copy.name).resolve() / bundle.name


def _files(folder: Path) -> Iterator[Path]:
    def wanted(path: Path) -> bool:
        return not (path.name.startswith(".") or path.name in EXCLUDED or os.path.lexists(path / "pyvenv.cfg"))

    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if wanted(Path(parent, name))]
        yield from (file for name in names if wanted(file := Path(parent, name)) and file.is_file())
