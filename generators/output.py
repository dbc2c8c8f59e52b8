"""Puts a finished site in place of the last one, and never erases a file that no build wrote."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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
def replacing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder to build in, which takes the place of `folder` only if the build succeeds."""
    folder = folder.resolve()
    check_site_folder(folder)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix=f".{folder.name}-", dir=folder.parent))
    except OSError as error:
        raise Mistake(f"It cannot be written: {error.strerror}.", "Choose another folder.", Place(folder)) from None
    new, old = scratch / "new", scratch / "old"
    try:
        yield new
        _carry_over(folder, new)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        shutil.rmtree(scratch)


def _carry_over(folder: Path, new: Path) -> None:
    """Copy what somebody added to the last site, such as a CNAME file."""
    if not (folder / MANIFEST).is_file():
        return
    try:
        ours = {MANIFEST, *json.loads((folder / MANIFEST).read_text("utf-8"))["files"]}
    except (ValueError, KeyError, TypeError):
        cause = "The list of the last site's files is damaged."
        raise Mistake(cause, "Move the folder away, and build again.", Place(folder / MANIFEST)) from None
    for name in (name for name in _files(folder) if name not in ours):
        if (new / name).exists():
            raise Mistake("The site needs this name, but the file is not ours.", "Move it away.", Place(folder / name))
        (new / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(folder / name, new / name, follow_symlinks=False)


def _files(folder: Path) -> list[str]:
    return sorted(
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_symlink() or path.is_file()
    )
