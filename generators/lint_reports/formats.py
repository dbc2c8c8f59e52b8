"""Each form of report by its name, and saving one without overwriting anybody's work."""

from collections.abc import Callable
from pathlib import Path

from rulewright.generators.lint_reports import listing
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.files import write_atomically
from rulewright.rulebook.lint.findings import Report
from rulewright.rulebook.mistakes import Mistake, Place

_CSV_HEAD = '"' + '","'.join(listing.COLUMNS)


def report_as(form: str, report: Report, draft: Draft) -> bytes:
    # These two load Jinja and python-docx, which the usual run does without.
    if form == "docx":
        from rulewright.generators.lint_reports.comments import as_docx

        return as_docx(report, draft)
    if form == "html":
        from rulewright.generators.lint_reports.margins import as_html

        return as_html(report, draft).encode(errors="replace")
    writers: dict[str, Callable[[Report, Draft], str]] = {
        "text": listing.as_text,
        "json": listing.as_json,
        "sarif": listing.as_sarif,
        "csv": listing.as_csv,
    }
    return writers[form](report, draft).encode(errors="replace")


def save(content: bytes, path: Path, draft: Draft) -> None:
    if path.exists() and (path.samefile(draft.path) or not _is_a_report(path)):
        cause = "This is not a report as Rulewright left it, and it will not overwrite it."
        raise Mistake(cause, "Move it away, or choose another name.", Place(path))
    write_atomically(path, content)


def _is_a_report(path: Path) -> bool:
    try:
        content = path.read_bytes() if path.is_file() else b""
    except OSError:
        return False
    if content.startswith(b"PK"):
        from rulewright.generators.lint_reports.comments import is_ours

        return is_ours(path)
    head, tail = content[:400].decode(errors="ignore"), content[-200:].decode(errors="ignore")
    return f'"{listing.MARK}"' in head or _CSV_HEAD in head or f"\n{listing.MARK}: " in tail
