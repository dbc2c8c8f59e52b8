"""Puts a finished site in place of the last one, and never erases a file that somebody added or edited."""

import hashlib
import json
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rulewright.common.digests import DIGITS, checksum
from rulewright.common.errors import Mistake, Place
from rulewright.common.files import ChangedFileError, backup_path, lock_file, read_bytes, write_atomically
from rulewright.generators.site.offline import WORKER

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
    digests = {name: checksum(read_bytes(folder / name))[:DIGITS] for name in written}
    write_atomically(folder / MANIFEST, json.dumps({"format": FORMAT, "files": written, "digests": digests}, indent=0))


def check_erasable(folder: Path) -> None:
    """For `mkdocs build`, which empties the folder of all that is not hidden."""
    _check_unedited(folder)
    ours = _manifest_digests(folder)
    for name in (name for name in _files(folder) if name not in ours and not name.startswith(".")):
        fix = "Move it away, or use `rulewright build`, which keeps it."
        raise Mistake("Rulewright did not write this, and MkDocs would erase it.", fix, Place(folder / name))


def _check_unedited(folder: Path) -> None:
    changed = [
        folder / name
        for name, digest in _manifest_digests(folder).items()
        if digest and (folder / name).is_file() and not _has_digest(read_bytes(folder / name), digest)
    ]
    if changed:
        raise ChangedFileError.of(changed)


@contextmanager
def replacing(folder: Path, tell: Callable[[str], object], *, overwrite: bool = False) -> Iterator[Path]:
    """Gives an empty folder to build in, which takes the place of `folder` only if the build succeeds."""
    folder = folder.resolve()
    if Path.cwd().is_relative_to(folder):
        cause = "A site takes the place of its folder, and you are working in this one."
        raise Mistake(cause, "Name a folder inside it, as in -o site.", Place(folder))
    # Their names are fixed, so that the next build finds what a killed one left.
    lock, new, old = (folder.with_name(f".{folder.name}.rulewright-{each}") for each in ("lock", "new", "old"))
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with lock_file(lock, lambda: tell(f"Waiting for another build of {Place(folder)} to finish.")):
            _recover_and_clean(folder, new, old)
            _check(folder, overwrite)
            try:
                yield new
                # Again, since a build is long enough for somebody to have put files there, or edited some.
                _check(folder, overwrite)
                if folder.exists():
                    _carry_over(folder, new)
                    if not overwrite:
                        _back_up_unchecked(folder, new, tell)
                    folder.rename(old)
                new.rename(folder)
            finally:
                _recover_and_clean(folder, new, old)
    except OSError as error:
        cause = f"The site cannot be written: {error.strerror or error}."
        raise Mistake(cause, "Choose a folder that can be made and renamed.", Place(folder)) from None


def _check(folder: Path, overwrite: bool) -> None:
    check_site_folder(folder)
    # This refuses a manifest that cannot be read.
    _manifest_digests(folder)
    if not overwrite:
        _check_unedited(folder)


def _recover_and_clean(folder: Path, new: Path, old: Path) -> None:
    """Both exist only if a build stopped between its two renames. Then `old` is the last site, and is put back."""
    if old.exists() and new.exists():
        if folder.exists():
            cause = f"A build was stopped, and left the last site here in place of {folder.name}."
            raise Mistake(cause, "Keep one of the two, and move the other away.", Place(old))
        old.rename(folder)
    for each in (old, new):
        if each.exists():
            shutil.rmtree(each)


def _manifest_digests(folder: Path) -> dict[str, str]:
    """The files that the last build wrote, each with its digest if that is known."""
    if not (manifest := folder / MANIFEST).is_file():
        return {}
    try:
        data = json.loads(manifest.read_text("utf-8"))
        if data["format"] > FORMAT:
            raise Mistake("A later Rulewright built this site.", "Upgrade, or choose another folder.", Place(manifest))
        digests = data.get("digests") or _digests_in_worker(folder)
        return {name: str(digests.get(name, "")) for name in data["files"]}
    except (ValueError, KeyError, TypeError, AttributeError):
        cause = "The list of the last site's files is damaged."
        raise Mistake(cause, "Move the folder away, and build again.", Place(manifest)) from None


def _digests_in_worker(folder: Path) -> dict[str, str]:
    """Where a manifest has no digests, the service worker's list gives those of the pages."""
    script = (folder / WORKER).read_text("utf-8", "replace") if (folder / WORKER).is_file() else ""
    listed = re.search(r'\{"pages": \{.*\}\}', script)
    groups = json.loads(listed[0]).values() if listed else ()
    return {name: digest for files in groups for name, digest in files.items()}


def _has_digest(content: bytes, digest: str) -> bool:
    """The service worker's digests are of the raw bytes, while ours ignore line ends."""
    return checksum(content).startswith(digest) or hashlib.sha256(content).hexdigest().startswith(digest)


def _back_up_unchecked(folder: Path, new: Path, tell: Callable[[str], object]) -> None:
    """Copy out each file that has no digest and differs from the new one. In the site, a copy would be published."""
    kept, present = backup_path(folder), set(_files(folder))
    for name in (name for name, digest in _manifest_digests(folder).items() if not digest and name in present):
        content = read_bytes(folder / name)
        if not ((new / name).is_file() and checksum(read_bytes(new / name)) == checksum(content)):
            write_atomically(kept / name, content)
    if kept.exists():
        tell(f"Some old files had no digest to show whether they were edited, so they are kept in {Place(kept)}.")


def _carry_over(folder: Path, new: Path) -> None:
    """Copy what somebody added to the last site, such as a CNAME file, or a .git folder with its empty ones."""
    ours = {MANIFEST, *_manifest_digests(folder)}
    empty = [path for path in folder.rglob("*") if path.is_dir() and not path.is_symlink() and not any(path.iterdir())]
    for path in empty:
        (new / path.relative_to(folder)).mkdir(parents=True, exist_ok=True)
    for name in (name for name in _files(folder) if name not in ours):
        if (new / name).exists():
            raise Mistake("The site needs this name, but the file is not ours.", "Move it away.", Place(folder / name))
        (new / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(folder / name, new / name, follow_symlinks=False)


def _files(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in paths)
