"""Prints the comparison as a Markdown table. It exits with 1 if a contender fails, or two counts differ."""

import argparse
import re
import sys

from benchmarks.peers.contenders import Absent, Failed, Result
from benchmarks.peers.rows import Row, rows

HEAD = """\
| Work | Who | Count | Seconds | Against the first | Peak MB | Bytes a state | Note |
|---|---|--:|--:|---|--:|--:|---|"""


def compare(name: str, row: Row, only: str = "") -> bool:
    """Print a line for each contender as it finishes, and say whether all is well."""
    first, well = None, True
    for who, contend in row.contenders.items():
        if not re.search(only, who, re.IGNORECASE):
            continue
        try:
            result = contend()
        except Absent as absent:
            cells = [*[""] * 5, f"Skipped. To get it: `{absent}`"]
        except Failed as failed:
            cells, well = [*[""] * 5, f"FAILED: {failed}"], False
        else:
            cells = _cells(row, result, first)
            first = first or result
            if result.count != first.count:
                cells[-1], well = "FAILED: the counts differ", False
        print(f"| {' | '.join([name, who, *cells])} |", flush=True)
    return well


def _cells(row: Row, result: Result, first: Result | None) -> list[str]:
    rate = f"{result.count / result.seconds:,.0f} games a second, " if row.kind == "games" else ""
    return [
        f"{result.count:,}",
        f"{result.seconds:.2f}",
        _against(result.seconds / first.seconds) if first else "",
        f"{result.peak_bytes / 1e6:,.0f}" if row.kind == "states" else "",
        f"{result.peak_bytes / result.count:,.0f}" if row.kind == "states" else "",
        "on the clock" if row.kind == "sample" else rate + result.note,
    ]


def _against(ratio: float) -> str:
    return f"{ratio:,.2f} times slower" if ratio > 1 else f"{1 / ratio:,.2f} times faster"


def main() -> int:
    known = rows()
    parser = argparse.ArgumentParser("python -m benchmarks.peers", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"all, unless some are named: {', '.join(known)}")
    parser.add_argument("--only", default="", metavar="PATTERN", help="the contenders to run, as in 'spin|symbolic'")
    asked = parser.parse_args()
    if unknown := [name for name in asked.rows if name not in known]:
        parser.error(f"There is no row '{unknown[0]}'. Use one of: {', '.join(known)}.")
    print(HEAD, flush=True)
    verdicts = [compare(name, known[name], asked.only) for name in asked.rows or known]
    return not all(verdicts)


if __name__ == "__main__":
    sys.exit(main())
