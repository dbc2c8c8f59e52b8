"""Which sentences of a source a game accounts for, and which of its rules an edit of the source puts in doubt."""

import base64
import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from rulewright.common.errors import Mistake, Place, suggest
from rulewright.rulebook.changes.match_passages import COMMON, pair_equal, tokens
from rulewright.rulebook.changes.trace_file import TraceRow
from rulewright.rulebook.draft import Draft, Passage, where
from rulewright.rulebook.grouping import group_by, index_by
from rulewright.rulebook.importing.cleanup import classify, section_names
from rulewright.rulebook.rules import Rule, Rulebook
from rulewright.rulebook.sentences import sentences

SUGGESTIONS = 3
MOST_REPLACED = 20


class SourceSentence(NamedTuple):
    text: str
    line: int | None
    page: int | None
    # Its passage's place in the draft. None if the reader dropped it.
    passage: int | None
    # Why it is probably no rule.
    why_no_rule: str

    @property
    def place(self) -> str:
        return where(self.line, self.page)

    def row(self, rules: tuple[str, ...] = (), excluded: str = "") -> TraceRow:
        return TraceRow(fingerprint(self.text), self.place, rules, excluded)


def fingerprint(text: str) -> str:
    digest = hashlib.sha256(" ".join(tokens(text)).encode()).digest()
    # Hexadecimal can look like a number, which a spreadsheet would round.
    return base64.b32encode(digest).decode().lower()[:12]


def source_sentences(draft: Draft) -> list[SourceSentence]:
    """With those that the reader dropped, since it may have been wrong to."""
    found = []
    for at, (part, passage) in enumerate(section_names.in_parts(draft.passages)):
        is_whole = passage.kind in ("heading", "row") or passage.drawing
        for start, text in [(0, passage.text)] if is_whole else sentences(passage.text):
            found.append(SourceSentence(text, passage.line_at(start), passage.page, at, _why_no_rule(part, passage)))
    for each in (remark for remark in draft.remarks if remark.kind == "dropped"):
        found += [SourceSentence(text, each.line, each.page, None, each.why) for _, text in sentences(each.quote)]
    worded = [each for each in found if any(map(str.isalpha if each.passage is None else str.isalnum, each.text))]
    return sorted(worded, key=lambda each: (each.page or 0, each.line or 0))


def _why_no_rule(part: section_names.Part, passage: Passage) -> str:
    if passage.kind == "heading":
        return "It is a heading."
    if passage.caption:
        return "It belongs to a picture."
    if part == "components" and passage.kind != "paragraph":
        return "It is in the component list."
    return "It is in the credits." if part == "credits" else ""


def as_imported(draft: Draft, named: list[Passage]) -> Iterator[TraceRow]:
    """The trace of a draft into its own rules.md. A list or a table goes with the rule that leads into it."""
    owners, leading = [], ""
    for passage in named:
        owners.append(passage.id or leading * (passage.kind in ("item", "row")))
        leading = passage.id * classify.ends_in_colon(passage.text) if passage.id else owners[-1]
    for sentence in source_sentences(draft):
        if sentence.passage is not None and (owner := owners[sentence.passage]):
            yield sentence.row((owner,))
        elif sentence.passage is not None and named[sentence.passage].damaged:
            yield sentence.row(excluded="Extraction tore it. It is in rules.md, marked so, with no id.")
        else:
            yield sentence.row(excluded=sentence.why_no_rule or "It is in rules.md, with no id.")


@dataclass
class Trace:
    sentences: list[SourceSentence]
    # One for each sentence.
    rows: list[TraceRow]
    # Rows whose sentence the source no longer has.
    gone: list[TraceRow]
    # For a new sentence, by its place in `sentences`, the rules of those that stood there before.
    replaces: dict[int, list[str]]
    rules: dict[str, Rule]

    def count(self) -> dict[str, int]:
        mapped, excluded = sum(bool(self._known(row)) for row in self.rows), sum(bool(r.excluded) for r in self.rows)
        return {"sentences": len(self.rows), "mapped": mapped, "excluded": excluded, "unmapped": len(self.unmapped)}

    @property
    def unmapped(self) -> list[int]:
        return [at for at, row in enumerate(self.rows) if not (row.excluded or self._known(row))]

    @property
    def recheck(self) -> dict[str, list[str]]:
        """Each rule that rests on a sentence that was changed or removed, with where those stood."""
        gone = index_by(self.gone, self._known)
        return {rule: list(dict.fromkeys(row.place for row in rows)) for rule, rows in gone.items()}

    @property
    def unknown(self) -> list[tuple[TraceRow, str]]:
        """Each id that is no rule's, with its row."""
        return [(row, rule) for row in self.rows for rule in row.rules if rule not in self._known(row)]

    @property
    def unsourced(self) -> list[str]:
        """Rules that no sentence leads to, and that are not marked as inferred."""
        cited = {rule for row in (*self.rows, *self.gone) for rule in row.rules}
        return [rule.id for rule in self.rules.values() if rule.id not in cited and rule.mark != "inferred"]

    def _known(self, row: TraceRow) -> list[str]:
        return [rule for rule in row.rules if rule in self.rules]


def trace(draft: Draft, rows: list[TraceRow], rulebook: Rulebook) -> Trace:
    found = source_sentences(draft)
    fresh = [sentence.row() for sentence in found]
    old_of = {new: old for old, new in pair_equal([row.fingerprint for row in rows], [r.fingerprint for r in fresh])}
    kept = set(old_of.values())
    replaces, after = {}, 0
    for at in range(len(found)):
        if at in old_of:
            after = old_of[at] + 1
        else:
            lost = takewhile(lambda old: old not in kept, range(after, min(after + MOST_REPLACED, len(rows))))
            replaces[at] = list(dict.fromkeys(rule for old in lost for rule in rows[old].rules))
    current = [rows[old_of[at]]._replace(place=row.place) if at in old_of else row for at, row in enumerate(fresh)]
    return Trace(found, current, [row for at, row in enumerate(rows) if at not in kept], replaces, rulebook.rules)


def sheet_entries(result: Trace) -> Iterator[tuple[TraceRow, str, str]]:
    """Each row with its sentence and a note. A blank row is filled in only where that is sure to be true."""
    rules_by_word = index_by(result.rules, lambda name: tokens(f"{result.rules[name].title} {result.rules[name].text}"))
    verbatim = defaultdict[str, list[str]](list)
    for rule in result.rules.values():
        for _, text in sentences(rule.text):
            verbatim[fingerprint(text)].append(rule.id)
    for at, (row, sentence) in enumerate(zip(result.rows, result.sentences, strict=True)):
        if row.rules or row.excluded:
            yield row, sentence.text, ""
        elif len(same := verbatim[row.fingerprint]) == 1:
            yield row._replace(rules=tuple(same)), sentence.text, "Filled in: the rule has these very words."
        elif before := result.replaces.get(at):
            yield row, sentence.text, f"Changed. Re-check: {' '.join(before)}"
        elif sentence.why_no_rule:
            yield row._replace(excluded=sentence.why_no_rule), sentence.text, "Filled in: check that it states no rule."
        else:
            yield row, sentence.text, _suggestion(sentence.text, rules_by_word)


def _suggestion(text: str, rules_by_word: dict[str, list[str]]) -> str:
    """The rules that share its rarest words."""
    scores = Counter[str]()
    for word in dict.fromkeys(tokens(text)):
        rules = rules_by_word.get(word, [])
        scores.update(dict.fromkeys(rules, COMMON // len(rules)) if 0 < len(rules) <= COMMON and word.isalnum() else {})
    likely = [rule for rule, score in scores.most_common(SUGGESTIONS) if score]
    return f"Perhaps: {' '.join(likely)}" if likely else ""


def accepted(result: Trace, sheet: list[TraceRow], path: Path) -> list[TraceRow]:
    """The trace's rows with an editor's sheet laid over them. The sheet may have been sorted, or cut down."""
    rules, in_source = result.rules, {row.fingerprint for row in result.rows}
    for row in sheet:
        if row.fingerprint not in in_source:
            cause = "The source does not have this sentence."
            raise Mistake(cause, "Make the sheet again from this source, with --sheet.", Place(path, row.line))
        if unknown := [rule for rule in row.rules if rule not in rules]:
            raise Mistake(f"There is no rule '{unknown[0]}'.", suggest(unknown[0], rules), Place(path, row.line))
    filled = group_by(sheet, lambda row: row.fingerprint)
    rows, copies = [], Counter(row.fingerprint for row in result.rows)
    for row in result.rows:
        left = filled[row.fingerprint]
        here = [each for each in left if each.place == row.place] or left * (len(left) >= copies[row.fingerprint])
        copies[row.fingerprint] -= 1
        if here:
            left.remove(here[0])
        rows.append(here[0]._replace(place=row.place, line=None) if here else row)
    # Until every sentence is accounted for, the rules to re-check are not forgotten.
    return rows if all(row.rules or row.excluded for row in rows) else rows + result.gone
