"""Adds to questions.yaml as text, so that its owner's comments and layout stay."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from rulewright.common.errors import Mistake, Place
from rulewright.common.files import lock_file, read_bytes, read_text, write_atomically
from rulewright.common.wording import printable, quoted
from rulewright.formats.documents import parse_yaml
from rulewright.rulebook.questions import FORMAT
from rulewright.rulebook.rules_file import ID


def add_entries(path: Path, key: str, entries: Mapping[str, Any]) -> None:
    """Put these at the end of the mapping under a top-level key, in place of nothing that is there."""
    with lock_file(path.with_name(f".{path.name}.lock")):
        text = (read_text(path) if path.exists() else "").rstrip("\n") + "\n"
        before = parse_yaml(text, path).data or {}
        new = {name: each for name, each in entries.items() if name not in (before.get(key) or {})}
        longer = _with(text if before else f"{text.lstrip()}format: {FORMAT}\n", key, new)
        wanted = (before or {"format": FORMAT}) | {key: (before.get(key) or {}) | _as_written(new)}
        with suppress(Mistake):
            if parse_yaml(longer, path).data == wanted:
                is_windows = path.exists() and b"\r" in read_bytes(path)
                return write_atomically(path, longer.replace("\n", "\r\n") if is_windows else longer)
    fix = f"Add this under `{key}:` yourself:\n" + "\n".join(_lines(new, "  "))
    raise Mistake("Nothing can be added to this file without changing its layout.", fix, Place(path))


def _with(text: str, key: str, entries: Mapping[str, Any]) -> str:
    # The key, and every line after it down to the last one that is indented.
    block = re.search(
        rf"^{key}: *(?:\{{ *\}}|~|null)?( *#.*)?\n((?:(?:#.*)?\n)*(?:(?:(?:#.*)?\n)*[ \t].*\n)*)", text, re.M
    )
    if not block:
        return f"{text}\n{key}:\n" + "".join(f"{line}\n" for line in _lines(entries, "  "))
    first = re.search(r"^( +)[^\s#]", block[2], re.MULTILINE)
    kept = block[2] if first else ""
    gap = "\n" * bool(first and any(isinstance(each, Mapping) for each in entries.values()))
    added = "".join(f"{line}\n" for line in _lines(entries, first[1] if first else "  "))
    return f"{text[: block.start()]}{key}:{block[1] or ''}\n{kept}{gap}{added}{text[block.start(2) + len(kept) :]}"


def _lines(entries: Mapping[str, Any], step: str, depth: int = 1) -> Iterator[str]:
    for name, value in entries.items():
        if isinstance(value, Mapping):
            yield f"{step * depth}{name}:"
            yield from _lines(value, step, depth + 1)
        else:
            listed = f"[{', '.join(map(_scalar, value))}]" if isinstance(value, list) else _scalar(value)
            yield f"{step * depth}{name}: {listed}"


def _scalar(text: str) -> str:
    """An id goes bare, unless YAML would take it for something else."""
    return text if ID.fullmatch(text) and parse_yaml(text, Path()).data == text else quoted(text)


def _as_written(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: _as_written(each) for name, each in value.items()}
    return printable(value) if isinstance(value, str) else value
