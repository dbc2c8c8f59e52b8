"""Writes an import's files into a folder, over nothing but what an earlier import wrote and nobody has touched."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rulewright.rulebook.draft import Draft, Passage
from rulewright.rulebook.files import check_ours, write_atomically
from rulewright.rulebook.importing import read_draft
from rulewright.rulebook.importing.writing import as_markdown, named
from rulewright.rulebook.mistakes import Mistake, Place
from rulewright.rulebook.prose import read_rulebook
from rulewright.rulebook.trace import as_imported
from rulewright.rulebook.trace_file import TRACE_FILE, format_trace

FORMAT = 1
RECORD = "import.json"
MARK = "Written by rulewright import"


class Import:
    """A draft on its way into a folder. Making one writes nothing, and fails if writing would cost somebody's work."""

    def __init__(self, draft: Draft, folder: Path) -> None:
        self.draft, self.folder = draft, folder
        self._written = _checksums(folder / RECORD)
        rules = folder / "rules.md"
        if rules.exists() and rules.samefile(draft.path):
            raise Mistake("Importing here would overwrite the rulebook itself.", "Choose another folder.", Place(rules))
        if draft.has_ids:
            # Its ids are kept, so one that is repeated or misspelt must be named at the source's line.
            read_rulebook(draft.path)
        self.passages: list[Passage] = named(draft, read_draft(rules).passages if self._is_untouched(rules) else [])
        self.files = {
            "rules.md": as_markdown(draft.title, self.passages),
            TRACE_FILE: format_trace(as_imported(draft, self.passages)),
        }
        for name, text in self.files.items():
            path = folder / name
            if path.exists() and not self._is_untouched(path) and _checksum_of(path) != _checksum(text.encode()):
                fix = "Import into another folder. `rulewright diff` then shows what changed."
                raise Mistake("Somebody has written or edited this, and it will not be overwritten.", fix, Place(path))

    def record(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "about": MARK,
            "source": self.draft.path.name,
            "title": self.draft.title,
            "checksums": {name: _checksum(text.encode()) for name, text in self.files.items()},
            "passages": [
                {"kind": each.kind, "id": each.id or None, "line": each.line_at(), "page": each.page}
                | {"damaged": each.damaged, "text": each.text}
                for each in self.passages
            ],
            "remarks": [asdict(remark) for remark in self.draft.remarks],
        }

    def save(self, reports: dict[str, str]) -> list[Path]:
        """`reports` are further files by name, each with MARK near its top."""
        for name in reports:
            check_ours(self.folder / name, MARK)
        files = self.files | reports | {RECORD: json.dumps(self.record(), indent=1, ensure_ascii=False) + "\n"}
        for name, text in files.items():
            write_atomically(self.folder / name, text)
        return [self.folder / name for name in files]

    def _is_untouched(self, path: Path) -> bool:
        return path.is_file() and self._written.get(path.name) == _checksum_of(path)


def _checksums(record: Path) -> dict[str, str]:
    check_ours(record, MARK)
    try:
        data = json.loads(record.read_bytes())
        if data["format"] > FORMAT:
            raise Mistake("A later Rulewright wrote this.", "Upgrade, or import into another folder.", Place(record))
        return dict(data["checksums"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _checksum_of(path: Path) -> str:
    try:
        return _checksum(path.read_bytes())
    except OSError:
        return ""


def _checksum(content: bytes) -> str:
    # Version control may change the line ends, which is no edit.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()
