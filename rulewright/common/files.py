"""Reads text files in the usual encodings, and writes files atomically without overwriting a user's edits."""

import itertools
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from rulewright.common import digests
from rulewright.common.errors import Mistake, Place

# Words that each of our files of one kind has near its start or its end. Of several, any one will do.
Mark = str | tuple[str, ...]
MARK_WITHIN = 2048
# A game's files are often too short for one code page to be told from another, so they may use only the commonest.
USUAL_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252")


class ChangedFileError(Mistake):
    """Files that Rulewright wrote have been edited since."""

    @classmethod
    def of(cls, paths: Sequence[Path]) -> "ChangedFileError":
        first, *rest = map(Place, paths)
        cause = "This has changed since Rulewright wrote it, so Rulewright will not overwrite it."
        if rest:
            more = f" and {len(rest) - 5} more" if len(rest) > 5 else ""
            cause += f" Also changed: {', '.join(map(str, rest[:5]))}{more}."
        return cls(cause, "Move it away to keep the changes, or add --overwrite to discard them.", first)


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Mistake(f"It cannot be read: {error.strerror}.", "Check the path.", Place(path)) from None


def decode(raw: bytes, encodings: Sequence[str]) -> tuple[str, str]:
    """The text, and which of the encodings it is in. Raises UnicodeError if the bytes are not text in any of them."""
    import chardet  # Free play loads this module, and has no chardet.

    found = chardet.detect(raw, include_encodings=encodings, max_bytes=len(raw) + 1, compat_names=False)["encoding"]
    if not found:
        raise UnicodeError
    return raw.decode(found), found


def read_text(path: Path) -> str:
    """A file's text with plain line ends, from UTF-8, UTF-16 or Windows-1252."""
    raw = read_bytes(path)
    with suppress(UnicodeError):
        if "\0" not in (text := decode(raw, USUAL_ENCODINGS)[0]):
            return _unfenced(text.replace("\r\n", "\n").replace("\r", "\n"))
    control = re.search(rb"[\0-\x08\x0e-\x1f]", raw)
    line = raw.count(b"\n", 0, control.start() if control else 0) + 1
    raise Mistake("This is not a text file.", "Save it as UTF-8 text, with no control characters.", Place(path, line))


def _unfenced(text: str) -> str:
    """Without a code fence that was pasted along with the whole of it. Its lines keep their numbers."""
    fenced = re.fullmatch(r"(\s*)```\w* *(\n.*\n)```\s*", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced and "\n```" not in fenced[2] else text


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write a file so that a reader, or a crash, finds either the old one or the new one."""
    # Not the process's id, which is the same in two threads, and often in two containers that share a folder.
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        cause = f"It cannot be written: {error.strerror}."
        raise Mistake(cause, "Choose a place that you can write to.", Place(path)) from None


@contextmanager
def lock_file(path: Path, waiting: Callable[[], object] = lambda: None) -> Iterator[None]:
    """Keeps out other writers, and calls `waiting` if one is there. The system frees the lock of one that dies."""
    from filelock import FileLock, Timeout  # Slow to import.

    lock = FileLock(path)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        waiting()
        lock.acquire()
    try:
        yield
    finally:
        # A process that has locked a deleted file tries again. Windows refuses to delete it, but its release does.
        with suppress(OSError):
            path.unlink()
        lock.release()


def check_ours(paths: Iterable[Path], mark: Mark, *, overwrite: bool = False) -> None:
    """Refuse to go on if a file at one of these paths is not one of ours of this kind, or has changed since."""
    changed = []
    for path in (path for path in paths if path.exists() and not (overwrite and path.is_file())):
        content = read_bytes(path) if path.is_file() else b""
        if digests.has_stamp(content) and not digests.matches_stamp(content):
            changed.append(path)
        elif not _has_mark(content, mark):
            cause = "Rulewright did not write this, or not as it is now, and will not overwrite it."
            raise Mistake(cause, "Move it away, or choose another place.", Place(path))
    # All are named, since --overwrite would replace them all.
    if changed:
        raise ChangedFileError.of(changed)


def write_generated(files: Mapping[Path, str | bytes], mark: Mark, *, overwrite: bool = False) -> None:
    """Write files that each hold `mark`, adding their digests. Write none if any would replace somebody's work."""
    check_ours(files, mark, overwrite=overwrite)
    contents = {path: each.encode() if isinstance(each, str) else each for path, each in files.items()}
    maybe_edited = [path for path, content in contents.items() if not overwrite and _may_hold_edits(path, content)]
    for path in maybe_edited:
        keep_copy(path, "It has no digest to show whether it was edited")
    for path, content in contents.items():
        write_atomically(path, digests.stamped(content))


def is_up_to_date(path: Path, content: str | bytes) -> bool:
    """Whether the file holds this content, with its digest or without."""
    new = content.encode() if isinstance(content, str) else content
    return path.is_file() and digests.checksum(read_bytes(path)) in map(digests.checksum, (new, digests.stamped(new)))


def keep_copy(path: Path, reason: str) -> None:
    """Copy a file that is about to be replaced, and say so."""
    copy = backup_path(path)
    write_atomically(copy, read_bytes(path))
    print(f"{Place(path)}: {reason}, so the old file is kept as {copy.name}.", file=sys.stderr)


def backup_path(path: Path) -> Path:
    """A free name beside the path. Its suffix keeps pytest and editors from taking it for the original."""
    names = (f"{path.name}{f'.{number}' if number > 1 else ''}.bak" for number in itertools.count(1))
    return next(each for each in map(path.with_name, names) if not os.path.lexists(each))


def _has_mark(content: bytes, mark: Mark) -> bool:
    whole = digests.unpacked(content)
    ends = (whole[:MARK_WITHIN] + whole[-MARK_WITHIN:]).replace(b"\r", b"")
    return any(each.encode() in ends for each in ((mark,) if isinstance(mark, str) else mark))


def _may_hold_edits(path: Path, new: bytes) -> bool:
    """Whether the file has no digest, and differs from what would replace it. A column of notes is a certain edit."""
    if not path.exists() or digests.has_stamp(old := read_bytes(path)) or is_up_to_date(path, new):
        return False
    if (ours := digests.columns(new)) and (theirs := digests.columns(old)):
        # Later releases add columns at the end. A user's column may have the name of one of those, but not its place.
        if (named := [each for each in theirs if each != digests.KEY]) != ours[: len(named)]:
            raise ChangedFileError.of([path])
        # A table with no rows has no cell for a digest, and nothing to lose.
        return b"\n" in old.strip()
    return True
