"""Text files, read as editors save them and written whole or not at all."""

import codecs
import os
import re
from pathlib import Path

from rulewright.rulebook.mistakes import Mistake, Place


def read_text(path: Path) -> str:
    """A file's text with plain line ends, from UTF-8, UTF-16 or Windows-1252."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise Mistake(f"It cannot be read: {error.strerror}.", "Check the path.", Place(path)) from None
    marked = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "cp1252"):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return _unfenced(text.replace("\r\n", "\n").replace("\r", "\n"))
    line = raw.count(b"\n", 0, max(raw.find(b"\0"), 0)) + 1
    raise Mistake("This is not a text file.", "Save it as UTF-8 text.", Place(path, line))


def _unfenced(text: str) -> str:
    """Without a code fence that was pasted along with the whole of it. Its lines keep their numbers."""
    fenced = re.fullmatch(r"(\s*)```\w* *(\n.*\n)```\s*", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced and "\n```" not in fenced[2] else text


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write a file so that a reader, or a crash, finds either the old one or the new one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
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


def check_ours(path: Path, mark: str) -> None:
    """Refuse to go on if there is a file here that lacks, near its top, the mark that we put in ours."""
    if path.exists() and not (path.is_file() and mark.encode() in path.read_bytes()[:1024]):
        cause = "Rulewright did not write this, and will not overwrite it."
        raise Mistake(cause, "Move it away, or choose another place.", Place(path))


def write_generated(files: dict[Path, str], mark: str) -> None:
    """Write files that each hold `mark`, but none of them if any would replace somebody's own."""
    for path in files:
        check_ours(path, mark)
    for path, text in files.items():
        write_atomically(path, text)
