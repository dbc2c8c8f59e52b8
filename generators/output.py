"""Puts a finished site in place of the last one, and never erases a file that no build wrote."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from rulewright.rulebook.files import write_atomically
from rulewright.rulebook.mistakes import Mistake, Place

MANIFEST = ".rulewright-site.json"
FORMAT = 1


def check_site_folder(folder: Path) -> None:
    """A site can go where there is nothing, or an earlier site."""
    if folder.exists() and not (folder.is_dir() and ((folder / MANIFEST).is_file() or not any(folder.iterdir()))):
        cause = "There are files here that Rulewright did not write, and it will not overwrite them."
        raise Mistake(cause, "Choose a new or empty folder.", Place(folder))


def write_manifest(folder: Path) -> None:
    # MkDocs leaves what is hidden, such as a .git folder, so that is not ours.
    written = [name for name in _files(folder) if not name.startswith(".")]
    write_atomically(folder / MANIFEST, json.dumps({"format": FORMAT, "files": written}, indent=0))


@contextmanager
def replacing(folder: Path, tell: Callable[[str], object]) -> Iterator[Path]:
    """Gives an empty folder to build in, which takes the place of `folder` only if the build succeeds."""
    folder = folder.resolve()
    if Path.cwd().is_relative_to(folder):
        cause = "A site takes the place of its folder, and you are working in this one."
        raise Mistake(cause, "Name a folder inside it, as in -o site.", Place(folder))
    # Their names are fixed, so that the next build finds what a killed one left.
    lock, new, old = (folder.with_name(f".{folder.name}.rulewright-{each}") for each in ("lock", "new", "old"))
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with _alone(lock, lambda: tell(f"Waiting for another build of {Place(folder)} to finish.")):
            _tidy(folder, new, old)
            check_site_folder(folder)
            _ours(folder)
            try:
                yield new
                # Again, since a build is long enough for somebody to have put files there.
                check_site_folder(folder)
                if folder.exists():
                    _carry_over(folder, new)
                    folder.rename(old)
                new.rename(folder)
            finally:
                _tidy(folder, new, old)
    except OSError as error:
        cause = f"The site cannot be written: {error.strerror or error}."
        raise Mistake(cause, "Choose a folder that can be made and renamed.", Place(folder)) from None


@contextmanager
def _alone(path: Path, waiting: Callable[[], object]) -> Iterator[None]:
    """The system frees the lock of a process that dies."""
    lock = FileLock(path)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        waiting()
        lock.acquire()
    try:
        yield
    finally:
        # Whoever locks a file that is gone tries again. Windows refuses, and there releasing removes it.
        with suppress(OSError):
            path.unlink()
        lock.release()


def _tidy(folder: Path, new: Path, old: Path) -> None:
    """Both are there only between the two renames, and then `old` is the last site, with all that was added to it."""
    if old.exists() and new.exists():
        if folder.exists():
            cause = f"A build was stopped, and left the last site here in place of {folder.name}."
            raise Mistake(cause, "Keep one of the two, and move the other away.", Place(old))
        old.rename(folder)
    for each in (old, new):
        if each.exists():
            shutil.rmtree(each)


def _ours(folder: Path) -> set[str]:
    """The files that the last build wrote."""
    if not (manifest := folder / MANIFEST).is_file():
        return set()
    try:
        data = json.loads(manifest.read_text("utf-8"))
        if data["format"] > FORMAT:
            raise Mistake("A later Rulewright built this site.", "Upgrade, or choose another folder.", Place(manifest))
        return {MANIFEST, *data["files"]}
    except (ValueError, KeyError, TypeError):
        cause = "The list of the last site's files is damaged."
        raise Mistake(cause, "Move the folder away, and build again.", Place(manifest)) from None


def _carry_over(folder: Path, new: Path) -> None:
    """Copy what somebody added to the last site, such as a CNAME file, or a .git folder with its empty ones."""
    ours = _ours(folder)
    empty = [path for path in folder.rglob("*") if path.is_dir() and not path.is_symlink() and not any(path.iterdir())]
    for path in empty:
        (new / path.relative_to(folder)).mkdir(parents=True, exist_ok=True)
    for name in (name for name in _files(folder) if name not in ours):
        if (new / name).exists():
            raise Mistake("The site needs this name, but the file is not ours.", "Move it away.", Place(folder / name))
        (new / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(folder / name, new / name, follow_symlinks=False)


def _files(folder: Path) -> list[str]:
    return sorted(
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_symlink() or path.is_file()
    )
