"""Writes an import's files into a folder, over nothing but what an earlier import wrote and nobody has touched."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rulewright.common.digests import checksum
from rulewright.common.errors import Mistake, Place
from rulewright.common.files import check_ours, read_bytes, write_atomically, write_generated
from rulewright.rulebook.changes.trace import as_imported
from rulewright.rulebook.changes.trace_file import TRACE_FILE, format_trace
from rulewright.rulebook.draft import Draft, Passage
from rulewright.rulebook.importing import read_draft
from rulewright.rulebook.importing.checking import check_import
from rulewright.rulebook.importing.saving_pictures import ImportedPictures
from rulewright.rulebook.importing.to_markdown import as_markdown, named
from rulewright.rulebook.rules_file import read_rulebook

FORMAT = 1
RECORD = "import.json"
MARK = "Written by rulewright import"


class Import:
    """A draft on its way into a folder. Making one writes nothing, and fails if writing would cost somebody's work."""

    def __init__(self, draft: Draft, folder: Path, *, overwrite: bool = False) -> None:
        """`overwrite` is for the reports alone. rules.md and trace.tsv are the user's once they are edited."""
        self.draft, self.folder, self._overwrite = draft, folder, overwrite
        check_ours([folder / RECORD], MARK, overwrite=overwrite)
        self._written = _checksums(folder / RECORD)
        rules = folder / "rules.md"
        if rules.exists() and rules.samefile(draft.path):
            raise Mistake("Importing here would overwrite the rulebook itself.", "Choose another folder.", Place(rules))
        if draft.has_ids:
            # Its ids are kept, so one that is repeated or misspelt must be named at the source's line.
            read_rulebook(draft.path)
        self.passages: list[Passage] = named(draft, read_draft(rules).passages if self._is_untouched(rules) else [])
        self.pictures = ImportedPictures(draft, folder, self._written)
        draft.remarks.sort(key=lambda remark: (remark.page or 0, remark.line or 0))
        self.files = {
            "rules.md": as_markdown(draft, self.passages, self.pictures.addresses),
            TRACE_FILE: format_trace(as_imported(draft, self.passages)),
        }
        for name, text in self.files.items():
            path = folder / name
            if path.exists() and not self._is_untouched(path) and _checksum_of(path) != checksum(text.encode()):
                fix = "Import into another folder. `rulewright diff` then shows what changed."
                raise Mistake("Somebody has written or edited this, and it will not be overwritten.", fix, Place(path))
        self.unaccounted = check_import(draft, self.files["rules.md"], self.pictures.pages_that_lack_one)

    @property
    def marked(self) -> list[Passage]:
        """The headings that are marked as the goal, the set-up, the turn or the ending."""
        return [passage for passage in self.passages if passage.roles]

    @property
    def are_marks_guessed(self) -> bool:
        return not self.draft.has_ids and not any(passage.roles for passage in self.draft.passages)

    def record(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "about": MARK,
            "source": self.draft.path.name,
            "title": self.draft.title,
            "checksums": {name: checksum(text.encode()) for name, text in self.files.items()} | self.pictures.checksums,
            "passages": [
                {"kind": each.kind, "id": each.id or None, "line": each.line_at(), "page": each.page}
                | {"damaged": each.damaged, "text": each.text}
                for each in self.passages
            ],
            "remarks": [
                {key: value for key, value in asdict(remark).items() if key != "marked_up"}
                for remark in self.draft.remarks
            ],
            "unaccounted": [asdict(each) for each in self.unaccounted],
            "pictures": [
                {"file": self.pictures.addresses.get(picture), "description": picture.description}
                | {"line": line, "page": page}
                for picture, _, line, page in self.draft.pictures
            ],
            "sections": [
                {"role": role, "title": each.text, "line": each.line_at(), "page": each.page}
                | {"guessed": self.are_marks_guessed}
                for each in self.marked
                for role in each.roles
            ],
        }

    def save(self, reports: dict[str, str]) -> list[Path]:
        """`reports` are further files by name, each with MARK near its top."""
        reports = reports | {RECORD: json.dumps(self.record(), indent=1, ensure_ascii=False) + "\n"}
        generated = {self.folder / name: text for name, text in reports.items()}
        check_ours(generated, MARK, overwrite=self._overwrite)
        pictures = self.pictures.save()
        for name, text in self.files.items():
            write_atomically(self.folder / name, text)
        write_generated(generated, MARK, overwrite=self._overwrite)
        return [*(self.folder / name for name in self.files | reports), *pictures]

    def _is_untouched(self, path: Path) -> bool:
        return path.is_file() and self._written.get(path.name) == _checksum_of(path)


def _checksums(record: Path) -> dict[str, str]:
    try:
        data = json.loads(record.read_bytes())
        if data["format"] > FORMAT:
            raise Mistake("A later Rulewright wrote this.", "Upgrade, or import into another folder.", Place(record))
        return dict(data["checksums"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _checksum_of(path: Path) -> str:
    return checksum(read_bytes(path)) if path.is_file() else ""
