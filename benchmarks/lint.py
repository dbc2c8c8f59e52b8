"""Scores the text audit on a folder of rulebooks whose faults are known.

    python -m benchmarks.lint FOLDER

FOLDER holds the books and a faults.tsv with the columns file, line, kind, quote and question. A fault is found if a
finding of its kind is in its passage or names its place; for a fault of the whole document, anywhere in the book.
"""

import argparse
import csv
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from rulewright.rulebook.draft import Draft
from rulewright.rulebook.importing import read_draft
from rulewright.rulebook.lint import lint
from rulewright.rulebook.lint.findings import Finding

BOOKS = (".md", ".txt", ".html", ".docx", ".pdf")
COLUMNS = ("file", "line", "kind", "quote", "question")
Fault = dict[str, str]


@dataclass
class Score:
    found: list[Fault] = field(default_factory=list)
    missed: list[Fault] = field(default_factory=list)
    # How many findings there were of each level, and those that match no known fault.
    raised: Counter[str] = field(default_factory=Counter)
    unplanted: list[tuple[str, Finding]] = field(default_factory=list)


def books(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.suffix in BOOKS and path.stem.lower() != "readme")


def score(folder: Path) -> Score:
    with (folder / "faults.tsv").open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, COLUMNS, delimiter="\t", quoting=csv.QUOTE_NONE)
        faults = [row for row in rows if row["file"] != "file"]
    if absent := {fault["file"] for fault in faults} - {path.name for path in books(folder)}:
        raise SystemExit(f"faults.tsv names books that are not there: {', '.join(sorted(absent))}")
    result = Score()
    for path in books(folder):
        draft = read_draft(path)
        findings = lint(draft).findings
        own = [fault for fault in faults if fault["file"] == path.name]
        for fault in own:
            (result.found if any(matches(each, fault, draft) for each in findings) else result.missed).append(fault)
        result.raised.update(each.level for each in findings)
        result.unplanted += [(path.name, each) for each in findings if not any(matches(each, f, draft) for f in own)]
    return result


def matches(finding: Finding, fault: Fault, draft: Draft) -> bool:
    if finding.kind != fault["kind"]:
        return False
    if not fault["line"].isdecimal() or not int(fault["line"]) or not finding.spot:
        return True
    passages = [draft.passages[spot.passage] for spot in (finding.spot, *finding.also)]
    return any(line == int(fault["line"]) for passage in passages for _, line in passage.lines)


def show(result: Score) -> None:
    for fault in result.missed:
        print(f"missed     {fault['file']}:{fault['line']}  {fault['kind']}  {fault['quote']}")
    for name, finding in result.unplanted:
        if finding.level == "problem":
            print(f"unplanted  {name}:{finding.line or '-'}  {finding.kind}  {finding.message}  {finding.quote}")
    found = Counter(fault["kind"] for fault in result.found)
    planted = found + Counter(fault["kind"] for fault in result.missed)
    print("\n" + "\n".join(f"{kind:20}{found[kind]:3} of {count}" for kind, count in sorted(planted.items())))
    print(f"\nrecall: {found.total()} of {planted.total()}, {found.total() / max(planted.total(), 1):.0%}")
    for level in ("problem", "hint"):
        unplanted = sum(finding.level == level for _, finding in result.unplanted)
        print(f"{level}s: {result.raised[level]}, of which {result.raised[level] - unplanted} planted")
    print("An unplanted problem may still be real: read each.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    show(score(parser.parse_args().folder))
