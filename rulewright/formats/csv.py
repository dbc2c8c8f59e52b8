"""CSV files, as people type them and as spreadsheets in any language save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rulewright.common.errors import Mistake, Place
from rulewright.common.files import read_text
from rulewright.formats.csv_values import ambiguous_number, heading
from rulewright.formats.documents import Document

DELIMITERS = "\t;,|"


class CsvRow(NamedTuple):
    """A row that has something in it, and the line of the file on which it starts."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def read_table(path: Path) -> Document:
    """A list of rows, each with the text of its cells by the heading of their column."""
    lines = read_lines(path)
    if len(lines) < 2:
        raise Mistake("This sheet has no rows.", "Write a row of column names, and rows under it.", Place(path, 1))
    (first, header), *rows = lines
    names = [heading(cell) for cell in header]
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        raise Mistake(f"There are two columns called '{twice}'.", "Rename one.", Place(path, first))
    table = Document(path, [], {(): first})
    for number, cells in rows:
        if [heading(cell) for cell in cells] == names:
            continue  # Two sheets were pasted together.
        if stray := next((cell for at, cell in enumerate(cells) if cell and not "".join(names[at : at + 1])), None):
            fix = f"Name its column on line {first}, or put a cell that holds a comma in quotes."
            raise Mistake(f"'{stray[:40]}' is in a column with no name.", fix, Place(path, number))
        table.lines[(len(table.data),)] = number
        table.data.append({name: "".join(cells[at : at + 1]) for at, name in enumerate(names) if name})
    if re.fullmatch(r"(grand )?(totals?|sum):?", next(filter(None, rows[-1].cells)), re.IGNORECASE):
        fix = "Remove it: every row counts as an entry."
        raise Mistake("This looks like a row of totals.", fix, Place(path, rows[-1].number))
    _check_decimal_points(table)
    return table


def _check_decimal_points(table: Document) -> None:
    """In a sheet with decimal commas, the point in 1.250 is more likely to mark thousands."""
    cells = [(at, cell) for at, row in enumerate(table.data) for cell in row.values()]
    if any(re.fullmatch(r"-?[0-9. ]+,[0-9]{1,2}", cell) for _, cell in cells):
        for at, cell in cells:
            if re.fullmatch(r"-?[1-9][0-9]{0,2}\.[0-9]{3}", cell):
                raise ambiguous_number(cell).at(table.place(at))


def read_lines(path: Path) -> list[CsvRow]:
    """From the row of column names on. A title above it, empty rows and # comments are left out."""
    text = read_text(path)
    if declared := re.match(r'"?sep=(.)"?$', text, re.MULTILINE):
        text = text[declared.end() :]
    delimiter = declared[1] if declared else max(DELIMITERS, key=lambda each: _agreement(text, each))
    lines = [line for line in _lines(text, delimiter, path) if line.filled and not _is_comment(line)]
    titles = next((at for at, line in enumerate(lines) if line.filled > 1), 0)
    # In a list of one column, a lone row with two cells is a slip, and not the header.
    return lines[titles:] if sum(line.filled > 1 for line in lines) > 1 else lines


def _is_comment(line: CsvRow) -> bool:
    """A cell such as `#1` or `#` is none."""
    return re.match(r"# \S", line.cells[0]) is not None


def _agreement(text: str, delimiter: str) -> tuple[int, int]:
    """How many of the first rows this cuts as it does the header. On a tie the comma loses, as cells often hold one."""
    bare = re.sub(r'"[^"]*"', "_", text[:20_000])
    counts = [line.count(delimiter) for line in bare.split("\n") if line.strip() and not line.startswith("# ")]
    header = next((count for count in counts[:4] if count), 0)
    return (counts.count(header), 0) if header else (0, delimiter == ",")


def _lines(text: str, delimiter: str, path: Path) -> Iterator[CsvRow]:
    # Spaces after a quoted cell would fail the strict reading, which is what finds a quote left open.
    mark = re.escape(delimiter)
    text = re.sub(rf'(?<![^{mark}\n]) *+("(?:[^"]|"")*+")[ \xa0]*', r"\1", text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)
    number = 1
    try:
        for cells in reader:
            yield CsvRow(number, [_tidy(cell) for cell in cells])
            number = reader.line_num + 1
    except csv.Error:
        fix = 'Close it, and write a quotation mark inside a quoted cell twice: "a ""big"" one".'
        raise Mistake("A quoted cell in this row does not end properly.", fix, Place(path, number)) from None


def _tidy(cell: str) -> str:
    """Names that look alike must be alike, wherever they were pasted from."""
    cell = re.sub("[\ufeff\u200b]", "", cell).replace("\xa0", " ")
    return unicodedata.normalize("NFC", cell).strip()
