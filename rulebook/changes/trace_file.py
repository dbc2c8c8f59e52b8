"""Reads and writes trace.tsv, and the sheet in which an editor fills it in. Only the sheet holds the sentences."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from rulewright.common.errors import Mistake, Place
from rulewright.common.files import read_text
from rulewright.formats.csv import CsvRow, read_lines
from rulewright.formats.csv_values import not_a_formula

FORMAT = 1
TRACE_FILE = "trace.tsv"
MARK = "# Rulewright trace, format"
COLUMNS = ("fingerprint", "place", "rules", "excluded")
SHEET_COLUMNS = ("place", "sentence", "rules", "excluded", "note", f"fingerprint (format {FORMAT})")
FINGERPRINT = re.compile(r"[a-z2-7]{12}")
# A cell that a spreadsheet has quoted, with any tabs and line ends in it, and the rest of its row.
_QUOTED_CELL = re.compile(rf'(?<=\t)("(?:[^"\n]|""|\n(?!{FINGERPRINT.pattern}\t))*+")(\t.*|$)', re.MULTILINE)


class TraceRow(NamedTuple):
    """What a game does with one sentence of its source. With neither rules nor a reason, nothing yet."""

    fingerprint: str
    place: str
    rules: tuple[str, ...] = ()
    excluded: str = ""
    # In the file that it was read from.
    line: int | None = None


def format_trace(rows: Iterable[TraceRow]) -> str:
    cells = ((row.fingerprint, row.place, " ".join(row.rules), " ".join(row.excluded.split())) for row in rows)
    return f"{MARK} {FORMAT}\n" + "".join("\t".join(line).rstrip() + "\n" for line in (COLUMNS, *cells))


def read_trace(path: Path) -> list[TraceRow]:
    text = read_text(path)
    if not (version := re.match(rf'\s*"?{MARK} (\d{{1,4}})\b', text)):
        raise Mistake("This is not a trace.", f"Its first line must be '{MARK} {FORMAT}'.", Place(path, 1))
    _check_format(int(version[1]), path)
    if "\t".join(COLUMNS) not in text:
        return list(_rows(read_lines(path), path))
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[1].split()) + cell[2] + "\n" * cell[1].count("\n"), text)
    # As we write it there is no quoting, so that a quotation mark in a reason is only that.
    lines = (CsvRow(number, list(map(_unquoted, line.split("\t")))) for number, line in enumerate(text.split("\n"), 1))
    return list(_rows(lines, path))


def has_notes(path: Path) -> bool:
    """Whether somebody has added a comment or a column, which writing the trace again would drop."""
    lines = [line.split("\t") for line in read_text(path).strip().split("\n")[1:]]
    return any(cells[0].lstrip('"').startswith("#") or "".join(cells[len(COLUMNS) :]).strip() for cells in lines)


def _unquoted(cell: str) -> str:
    """A spreadsheet that saves with tabs still quotes a cell that holds a comma or a quotation mark."""
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', cell)
    return quoted[1].replace('""', '"') if quoted and re.search('[",]', quoted[1]) else cell


def format_sheet(entries: Iterable[tuple[TraceRow, str, str]]) -> str:
    """From each row, its sentence and a note. The byte-order mark tells Excel the encoding."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(SHEET_COLUMNS)
    for row, sentence, note in entries:
        writer.writerow(map(_as_text, (row.place, sentence, " ".join(row.rules), row.excluded, note, row.fingerprint)))
    return f"\ufeff{sheet.getvalue()}"


def read_sheet(path: Path) -> list[TraceRow]:
    return list(_rows((CsvRow(at, [cell.removeprefix("'") for cell in cells]) for at, cells in read_lines(path)), path))


def _as_text(cell: str) -> str:
    """Reading takes one apostrophe off, so a cell that starts with its own needs another."""
    return f"'{cell}" if cell.startswith("'") else not_a_formula(cell)


def _check_format(version: int, path: Path) -> None:
    if version > FORMAT:
        raise Mistake(f"It has format {version}, and this Rulewright reads {FORMAT}.", "Upgrade it.", Place(path, 1))


def _rows(lines: Iterable[CsvRow], path: Path) -> Iterator[TraceRow]:
    filled = [line for line in lines if "".join(line.cells).strip() and not line.cells[0].startswith("#")]
    # Titles may stand above the row of column names.
    top = next((at for at, line in enumerate(filled) if "fingerprint" in "".join(line.cells).lower()), 0)
    number, header = filled[top] if filled else (1, [])
    if version := re.search(r"format (\d{1,4})", " ".join(header)):
        _check_format(int(version[1]), path)
    names = [re.split("[(\uff08]", name)[0].strip().lower() for name in header]
    if missing := [name for name in COLUMNS if name not in names]:
        raise Mistake(f"There is no column '{missing[0]}'.", "Keep the row of column names.", Place(path, number))
    for number, cells in filled[top + 1 :]:
        given = {name: " ".join(text.split()) for name, text in zip(names, cells, strict=False)}
        cell = dict.fromkeys(names, "") | given
        if not FINGERPRINT.fullmatch(cell["fingerprint"]):
            cause = f"'{cell['fingerprint'][:40]}' is not a fingerprint."
            raise Mistake(cause, "Change only the columns 'rules' and 'excluded'.", Place(path, number))
        rules = tuple(dict.fromkeys(re.findall(r"[^\s,;#]+", cell["rules"])))
        if rules and cell["excluded"]:
            raise Mistake("This sentence is both mapped and excluded.", "Empty one of the two.", Place(path, number))
        yield TraceRow(cell["fingerprint"], cell["place"], rules, cell["excluded"], number)
