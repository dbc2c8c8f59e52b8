"""Scores the text audit on a folder of rulebooks whose faults are known.

    python -m benchmarks.lint FOLDER                    # the patterns alone
    python -m benchmarks.lint FOLDER --requests ASKED   # writes ASKED/NAME.txt for each book
    python -m benchmarks.lint FOLDER --replies ANSWERS  # with a reader's reply to each, in ANSWERS/NAME.txt

FOLDER holds the books and a faults.tsv, whose first line names its columns. There are two layouts:

- file, kind, anchor, what. `anchor` is a few of the book's words, or empty for the whole book. A fault is paired with
  one finding at most, as a dismissal is: by place, kind and wording. That is an estimate, so read the pairs.
- file, line, kind, quote, question. A fault is found if a finding of its kind is in its passage or names its place.
"""

import argparse
import csv
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulewright.common.errors import Mistake
from rulewright.common.files import read_text, write_generated
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.importing import read_draft
from rulewright.rulebook.lint import lint
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.reader.checking import with_replies
from rulewright.rulebook.lint.reader.labels import kind_of
from rulewright.rulebook.lint.reader.quotations import BookIndex
from rulewright.rulebook.lint.reader.recognising import recognised
from rulewright.rulebook.lint.reader.reply import read_reply
from rulewright.rulebook.lint.reader.request import MARK, request

BOOKS = (".md", ".txt", ".html", ".docx", ".odt", ".pdf")
Fault = dict[str, str]


@dataclass
class Score:
    found: list[tuple[Fault, Finding]] = field(default_factory=list)
    missed: list[Fault] = field(default_factory=list)
    # How many findings there were of each level and finder, and those that match no known fault.
    raised: Counter[tuple[str, str]] = field(default_factory=Counter)
    unlisted: list[tuple[str, Finding]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def books(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in BOOKS and path.stem.lower() != "readme")


def score(folder: Path, replies: Path | None = None) -> Score:
    faults = list(csv.DictReader(read_text(folder / "faults.tsv").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))
    if absent := {each["file"] for each in faults if not any(path.match(each["file"]) for path in books(folder))}:
        raise Mistake(f"faults.tsv names books that are not there: {', '.join(sorted(absent))}.")
    result = Score()
    for path in books(folder):
        own = [fault for fault in faults if path.match(fault["file"])]
        answers = sorted(each for each in replies.iterdir() if each.name.startswith(f"{path.stem}.")) if replies else []
        if replies and not answers:
            result.remarks.append(f"{path.name} has no reply, and is not scored.")
            continue
        draft = read_draft(path)
        report = with_replies(lint(draft), draft, list(map(read_reply, answers))) if answers else lint(draft)
        if reader := report.reader:
            counts = f"{reader.proposed} proposed, {reader.dropped} dropped, {len(report.rejected)} rejected."
            result.remarks.append(" ".join([f"{path.name}: {counts}", *reader.notes]))
        index = BookIndex(draft)
        lost = [fault["anchor"] for fault in own if fault.get("anchor") and not index.find(fault["anchor"])]
        result.remarks += [f"{path.name} does not have the anchor '{each}'." for each in lost]
        paired = _pairs(own, report.findings, draft)
        result.found += [(fault, each[0]) for fault, each in zip(own, paired, strict=True) if each]
        result.missed += [fault for fault, each in zip(own, paired, strict=True) if not each]
        result.raised.update((each.level, each.by) for each in report.findings)
        result.unlisted += [(path.name, each) for each in report.findings if not any(each in its for its in paired)]
    return result


def _pairs(faults: list[Fault], findings: list[Finding], draft: Draft) -> list[list[Finding]]:
    """For each fault, the findings that are taken for it."""
    if faults and "anchor" not in faults[0]:
        return [[each for each in findings if _is_on_line(each, fault, draft)] for fault in faults]
    listed = {at: (kind_of(each["kind"]), each["anchor"], each["what"]) for at, each in enumerate(faults)}
    # `what` is a statement, so it is compared with the finding's message too.
    worded = {replace(each, question=f"{each.message} {each.question}"): each for each in findings}
    paired = recognised(listed, list(worded), draft)
    return [[worded[paired[at]]] if at in paired else [] for at in listed]


def _is_on_line(finding: Finding, fault: Fault, draft: Draft) -> bool:
    if finding.kind != fault["kind"]:
        return False
    if not fault["line"].isdecimal() or not int(fault["line"]) or not finding.spot:
        return True
    return any(line == int(fault["line"]) for spot in finding.spots for _, line in draft.passages[spot.passage].lines)


def show(result: Score) -> None:
    def words(fault: Fault) -> str:
        return f"{fault['file']}  {fault['kind']}  {fault.get('what') or fault.get('quote')}"

    for fault, finding in result.found:
        print(f"found     {words(fault)}\n      as  {finding.level}  {finding.kind}  {finding.question}")
    for fault in result.missed:
        print(f"missed    {words(fault)}")
    for name, finding in result.unlisted:
        if finding.level == "problem":
            print(f"unlisted  {name}, {finding.where}  {finding.kind}  {finding.message}  {finding.quote}")
    print("\n" + "\n".join(result.remarks))
    found = Counter(fault["kind"] for fault, _ in result.found)
    listed = found + Counter(fault["kind"] for fault in result.missed)
    print("\n" + "\n".join(f"{kind:20}{found[kind]:3} of {count}" for kind, count in sorted(listed.items())))
    print(f"\nrecall: {found.total()} of {listed.total()}, {found.total() / max(listed.total(), 1):.0%}")
    unlisted = Counter((finding.level, finding.by) for _, finding in result.unlisted)
    for (level, by), count in sorted(result.raised.items()):
        print(f"{level}s by {by}: {count}, of which {count - unlisted[level, by]} listed")
    print("An unlisted problem may still be real: read each.")


def write_requests(folder: Path, out: Path) -> None:
    for path in books(folder):
        draft = read_draft(path)
        write_generated({out / f"{path.stem}.txt": request(draft, lint(draft).findings)}, MARK)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--requests", type=Path)
    parser.add_argument("--replies", type=Path)
    given = parser.parse_args()
    try:
        if given.requests:
            write_requests(given.folder, given.requests)
        else:
            show(score(given.folder, given.replies))
    except Mistake as mistake:
        raise SystemExit(str(mistake)) from None
