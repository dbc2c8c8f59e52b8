"""Findings as a list: for the terminal, for scripts, for code hosts and for spreadsheets."""

import csv
import io
import json
import textwrap
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rulewright.common.errors import Place
from rulewright.common.wording import counted
from rulewright.formats.csv_values import not_a_formula
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.findings import KINDS, Finding, Report, Spot

MARK = "rulewright lint"
AUTHOR = "Rulewright"
COLUMNS = ["level", "kind", "line", "page", "quote", "message", "question", "fix", "also", "key", "dismissed"]
# These came later. A report is known by the columns above, so that an earlier release's is too.
MORE_COLUMNS = ["by", "readings", "notes"]
WIDTH = 100


def summary(report: Report) -> str:
    counts = [(report.count("problem"), "problem"), (report.count("hint"), "hint")]
    said = " and ".join(f"{count or 'no'} {word}{'s' * (count != 1)}" for count, word in counts)
    if report.reader and not report.reader.complete:
        said = f"only partly read: {said}"
    elif not report.reader and not report.is_english:
        said = f"not in English, so hardly checked: {said}"
    aside = "".join(f"; {len(findings)} {how}" for how, findings in report.set_aside.items())
    return f"{said[0].upper()}{said[1:]}{aside}."


def notes(report: Report) -> list[str]:
    """What every report says besides its findings: what became of the reader's, and what was not checked."""
    return [*reader_notes(report), *(f"Not checked: {each}" for each in report.not_checked)]


def reader_notes(report: Report) -> list[str]:
    if not (reader := report.reader):
        return []
    dropped = f"Dropped, because the quotation is not in the book: {reader.dropped}." if reader.dropped else ""
    return [f"The reader proposed {counted(reader.proposed, 'finding')}. {dropped}".strip(), *reader.notes]


def rejections(report: Report, *, hints: bool = True) -> list[str]:
    return [
        f"Set aside, as the reader rejects it: {KINDS[finding.kind]}, {finding.where}. {reason}"
        for finding, reason in report.rejected
        if hints or finding.level == "problem"
    ]


def comment_lines(finding: Finding, quoted: bool) -> list[str]:
    """A comment in a Word file or a PDF. Its last line tells it again in a later run."""
    return [
        f"{finding.level.capitalize()}: {KINDS[finding.kind]}",
        *([f'"{finding.quote}"'] if quoted else []),
        finding.message,
        f"A player would ask: {finding.question}",
        *(f"One reading: {each}" for each in finding.readings),
        f"Fix: {finding.fix}",
        *(f'See also: "{spot.quote}"' for spot in finding.also[:3]),
        f"Found by {finding.found_by}.",
        f"Key: {finding.key}",
    ]


def as_text(report: Report, draft: Draft, *, hints: bool = True) -> str:
    """Problems come last, so that they are on screen when the command ends."""
    lines = []
    shown = [finding for finding in report.findings if hints or finding.level == "problem"]
    for finding in sorted(shown, key=lambda finding: finding.level == "problem"):
        page = f", page {finding.page}" if finding.page else ""
        lines.append(f"{Place(draft.path, finding.line)}{page}: {finding.level}: {KINDS[finding.kind]}")
        # A pattern may point to dozens of places, and a reader to the few whose words matter.
        quoted = [f"{spot.where}: {spot.quote}" for spot in finding.also]
        details = [
            ("Text", finding.quote),
            *(("Also", each) for each in (quoted if finding.by == "reader" else [other_places(finding)])),
            ("Why", finding.message),
            ("Asks", finding.question),
            *(("Or" if at else "Way", each) for at, each in enumerate(finding.readings)),
            ("Fix", finding.fix),
            ("By", finding.found_by),
            ("Key", finding.key),
        ]
        for name, text in details:
            lines += textwrap.wrap(
                text, WIDTH, initial_indent=f"  {name:6}", subsequent_indent=" " * 8, break_on_hyphens=False
            )
        lines.append("")
    for note in [*rejections(report, hints=hints), *notes(report)]:
        lines += textwrap.wrap(note, WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    lines += [f"{MARK}: {summary(report)}"]
    if len(shown) < len(report.findings):
        lines.append("To see the hints, add --hints.")
    if shown:
        lines.append('To set a finding aside, add: --dismiss KEY --reason "why"')
    # A draft's control characters must not reach the terminal.
    return "".join("".join(filter(str.isprintable, line)) + "\n" for line in lines)


def other_places(finding: Finding) -> str:
    return ", ".join(dict.fromkeys(spot.where for spot in finding.also))


def as_json(report: Report, draft: Draft) -> str:
    data = {
        "generator": MARK,
        "findings": [_data(finding) for finding in report.findings],
        "dismissed": [_data(finding) | {"reason": reason} for finding, reason in report.dismissed],
        "rejected": [_data(finding) | {"reason": reason} for finding, reason in report.rejected],
        "switched_off": [_data(finding) | {"reason": reason} for finding, reason in report.switched_off],
        "reader": report.reader and asdict(report.reader),
        "not_checked": report.not_checked,
    }
    return json.dumps(data, indent=1) + "\n"


def _data(finding: Finding) -> dict[str, Any]:
    names = [
        "kind",
        "level",
        "line",
        "page",
        "quote",
        "message",
        "question",
        "fix",
        "key",
        "by",
        "confirmed",
        "readings",
    ]
    also = [{"line": spot.line, "page": spot.page, "quote": spot.quote} for spot in finding.also]
    return {name: getattr(finding, name) for name in names} | {"also": also}


def as_csv(report: Report, draft: Draft) -> str:
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerow(columns := [*COLUMNS, *MORE_COLUMNS])
    rows = [
        _data(finding) | {"also": other_places(finding), "dismissed": reason, "readings": "\n".join(finding.readings)}
        for finding, reason in _with_reasons(report)
    ] or [{}]
    # In a column of the first row, so that each row is still a finding.
    rows[0]["notes"] = " ".join([summary(report), *notes(report)])
    writer.writerows([not_a_formula(str(row.get(name) or "")) for name in columns] for row in rows)
    # Excel takes a file for UTF-8 only if it starts with a byte order mark.
    return "\ufeff" + out.getvalue()


def _with_reasons(report: Report) -> list[tuple[Finding, str]]:
    aside = [
        (finding, reason if how == "dismissed" else f"{how.capitalize()}: {reason}")
        for how, findings in report.set_aside.items()
        for finding, reason in findings
    ]
    return [*((finding, "") for finding in report.findings), *aside]


def as_sarif(report: Report, draft: Draft) -> str:
    file = Path(str(Place(draft.path)))
    uri = file.as_uri() if file.is_absolute() else quote(file.as_posix())
    rules = [{"id": kind, "shortDescription": _message(title)} for kind, title in KINDS.items()]
    said = [{"level": "note", "message": _message(each)} for each in notes(report)]
    is_whole = not report.reader or report.reader.complete
    run = {
        "tool": {"driver": {"name": MARK, "version": version("rulewright"), "rules": rules}},
        "invocations": [{"executionSuccessful": is_whole, "toolExecutionNotifications": said}],
        "results": [_result(finding, reason, uri) for finding, reason in _with_reasons(report)],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _result(finding: Finding, reason: str, uri: str) -> dict[str, Any]:
    page = f"Page {finding.page}: " if finding.page else ""
    text = f"{page}{finding.message} A player would ask: {finding.question} {finding.fix}"
    return {
        "ruleId": finding.kind,
        "level": "warning" if finding.level == "problem" else "note",
        "message": _message(text),
        "locations": [_location(finding.spot, uri)],
        "relatedLocations": [{"id": at} | _location(spot, uri) for at, spot in enumerate(finding.also)],
        "partialFingerprints": {"key/v1": finding.key},
        "properties": {"by": finding.by, "confirmed": finding.confirmed, "readings": finding.readings},
        "suppressions": [{"kind": "external", "justification": reason}] if reason else [],
    }


def _message(text: str) -> dict[str, str]:
    """Braces would start a placeholder (section 3.11.5 of the standard), and square brackets a link (3.11.6)."""
    return {"text": text.translate(str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]", "\\": "\\\\"}))}


def _location(spot: Spot | None, uri: str) -> dict[str, Any]:
    """Code hosts show only results that have a line, so line 1 is used where there is none."""
    region = {"startLine": (spot and spot.line) or 1} | ({"snippet": {"text": spot.quote}} if spot else {})
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
