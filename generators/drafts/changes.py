"""A trace and a comparison, as JSON and as lines for the terminal."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from rulewright.rulebook.changes.diff import Comparison
from rulewright.rulebook.changes.trace import Trace
from rulewright.rulebook.draft import Passage, where
from rulewright.rulebook.lint.findings import Finding

Json = dict[str, Any]
MOST_LISTED = 30
# Of a long rule, the terminal shows this many words on each side of a change.
CONTEXT = 8
LAST_ANSWERS = 8


def trace_data(result: Trace) -> Json:
    unmapped = [(result.sentences[at], result.replaces.get(at, [])) for at in result.unmapped]
    return {
        **result.count(),
        "unmapped_sentences": [
            {"line": each.line, "page": each.page, "quote": each.text, "replaces": rules} for each, rules in unmapped
        ],
        "recheck": list(result.recheck),
        "unknown_rules": list(dict.fromkeys(rule for _, rule in result.unknown)),
        "rules_without_source": result.unsourced,
    }


def trace_lines(result: Trace) -> Iterator[str]:
    yield "{sentences} sentences: {mapped} mapped, {excluded} excluded, {unmapped} unmapped.".format(**result.count())
    if result.unknown:
        yield "note      trace.tsv names ids that rules.md lacks. If you renamed a rule, rename it in trace.tsv too."
    for at in result.unmapped[:MOST_LISTED]:
        yield f"unmapped  {result.sentences[at].place}: {result.sentences[at].text}"
    if len(result.unmapped) > MOST_LISTED:
        yield f"unmapped  and {len(result.unmapped) - MOST_LISTED} more"
    for rule, places in result.recheck.items():
        yield f"re-check  {rule}: what stood at {', '.join(places)} has changed or gone"
    for row, rule in result.unknown:
        yield f"unknown   {row.place} is mapped to '{rule}', which is no rule"
    if result.unsourced and not result.unmapped:
        yield f"note      No sentence leads to these rules, and none is marked .inferred: {', '.join(result.unsourced)}"


def diff_data(words: Comparison, fixed: list[Finding], new: list[Finding], play: Json | None) -> Json:
    return {
        "added": list(map(_passage, words.added)),
        "dropped": list(map(_passage, words.dropped)),
        "reworded": [{"old": _passage(each.old), "new": _passage(each.new)} for each in words.reworded],
        "moved": [{"old": _passage(each.old), "new": _passage(each.new)} for each in words.moved],
        "findings": {"fixed": list(map(_finding, fixed)), "new": list(map(_finding, new))},
        "play": play,
    }


def _passage(passage: Passage) -> Json:
    place = {"line": passage.line_at(), "page": passage.page}
    return {"id": passage.id or None, "kind": passage.kind, **place, "text": passage.text}


def _finding(finding: Finding) -> Json:
    return {key: getattr(finding, key) for key in ("kind", "level", "line", "page", "quote", "message")}


def diff_lines(words: Comparison, fixed: list[Finding], new: list[Finding], play: Json | None) -> Iterator[str]:
    counts = ", ".join(f"{len(changes)} {name}" for name, changes in vars(words).items())
    yield f"Rules: {counts}. Findings: {len(fixed)} fixed, {len(new)} new."
    yield from (f"added     {_named(each)}: {each.text}" for each in words.added)
    yield from (f"dropped   {_named(each)}: {each.text}" for each in words.dropped)
    for old, now in words.reworded:
        yield f"reworded  {_named(now)}: {' '.join(_marked(_with_mark(old), _with_mark(now)))}"
    for old, now in words.moved:
        yield f"moved     {_named(now)}, from {where(old.line_at(), old.page)}: {now.text}"
    yield from (f"fixed     {each.level} at {each.where} of the old: {each.message}" for each in fixed)
    yield from (f"new       {each.level} at {each.where}: {each.message}" for each in new)
    yield from _play(play) if play else ()


def _named(passage: Passage) -> str:
    what = passage.id or ("heading" if passage.kind == "heading" else "")
    return ", ".join(filter(None, [what, where(passage.line_at(), passage.page)]))


def _with_mark(passage: Passage) -> list[str]:
    return passage.text.split() + [f"({passage.mark})"] * bool(passage.mark)


def _marked(old: list[str], new: list[str]) -> Iterator[str]:
    """As `git diff --word-diff` shows it."""
    for tag, old_start, old_end, start, end in SequenceMatcher(None, old, new, autojunk=len(new) > 1000).get_opcodes():
        if tag == "equal":
            same = new[start:end]
            yield from [*same[:CONTEXT], "…", *same[-CONTEXT:]] if len(same) > 2 * CONTEXT + 2 else same
        else:
            gone, come = " ".join(old[old_start:old_end]), " ".join(new[start:end])
            yield f"[-{gone}-]" * bool(gone) + f"{{+{come}+}}" * bool(come)


def _play(play: Json) -> Iterator[str]:
    if record := play["witness"]:
        names = [name for _, _, name in record["answers"]]
        shown = " ".join(["..."] * (len(names) > LAST_ANSWERS) + names[-LAST_ANSWERS:])
        yield f"Play diverges, with {record['players']} players, after {len(names)} answers: {shown}".rstrip(": ")
    elif play["differences"]:
        yield f"Play: no difference in {play['games']} games of the set-ups that both have, but the set-ups differ."
    else:
        yield f"Play: no difference in {play['games']} games."
    for each in play["differences"]:
        yield f"  {each['what']}: old {json.dumps(each['old'])}, new {json.dumps(each['new'])}"
