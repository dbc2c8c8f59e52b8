"""Reads questions.yaml: each unclear point of the rules, and the ways to read it."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

from rulewright.rulebook.documents import Document, read_yaml
from rulewright.rulebook.mistakes import Mistake
from rulewright.rulebook.prose import ID
from rulewright.rulebook.rules import Question

FORMAT = 1


class _Entry(TypedDict):
    ask: str
    kind: Literal["ambiguity", "contradiction", "dangling-reference", "gap", "missing-data", "terminology"]
    severity: NotRequired[Literal["high", "medium", "low"]]
    rules: list[str]
    readings: dict[str, str]
    adopted: str
    why: NotRequired[str]
    wording: NotRequired[str]


class _File(TypedDict, total=False):
    format: int
    questions: dict[str, _Entry]


def read_questions(path: Path, rules: Collection[str]) -> dict[str, Question]:
    document = read_yaml(path)
    document.check_format(FORMAT)
    entries = document.read(_File).get("questions", {})
    return {name: _question(name, entry, document, rules) for name, entry in entries.items()}


def _question(name: str, entry: _Entry, document: Document, rules: Collection[str]) -> Question:
    keys = ("questions", name)
    for word, at in [(name, keys), *((each, (*keys, "readings", each)) for each in entry["readings"])]:
        if not ID.fullmatch(word):
            raise Mistake(f"'{word}' cannot be an id.", "Use small letters, digits and hyphens.", document.place(*at))
    for index, rule in enumerate(entry["rules"]):
        document.check_name(rule, rules, "rule", *keys, "rules", index)
    if len(entry["readings"]) < 2:
        cause = f"The question '{name}' has fewer than two readings."
        raise Mistake(cause, "Add the other way to read it.", document.place(*keys, "readings"))
    document.check_name(entry["adopted"], entry["readings"], "reading", *keys, "adopted")
    return Question(
        id=name,
        ask=entry["ask"],
        kind=entry["kind"],
        severity=entry.get("severity", "medium"),
        rules=entry["rules"],
        readings=entry["readings"],
        adopted=entry["adopted"],
        why=entry.get("why", ""),
        wording=entry.get("wording", ""),
        line=document.place(*keys).line or 1,
    )
