"""Reads help.yaml, which says what cannot be worked out from the rules and the model, and checks every name in it."""

from collections.abc import Iterator
from typing import Required, TypedDict

from rulewright.generators.looks import Looks
from rulewright.model.contents import Contents
from rulewright.rulebook.documents import Document, Keys, read_yaml
from rulewright.rulebook.mistakes import Mistake

FORMAT = 1

Entry = TypedDict(
    "Entry", {"rule": Required[str], "say": str, "for": dict[str, str | int | bool], "ruling": str}, total=False
)
StepEntry = TypedDict(
    "StepEntry", {"title": Required[str], "from": list[str], "when": str, "lines": list[Entry]}, total=False
)


class AnswerEntry(TypedDict, total=False):
    ask: Required[str]
    rule: Required[str]
    say: str
    ruling: str


class ValueEntry(TypedDict, total=False):
    label: str
    lines: list[Entry]
    rules: list[str]


ChoiceEntry = TypedDict("ChoiceEntry", {"label": str, "one-each": bool, "values": dict[str, ValueEntry]}, total=False)


class OtherWords(TypedDict, total=False):
    terms: dict[str, list[str]]
    rules: dict[str, list[str]]


HelpFile = TypedDict(
    "HelpFile",
    {
        "format": int,
        "choices": dict[str, ChoiceEntry],
        "goal": list[Entry],
        "set-up": list[Entry],
        "turn": list[StepEntry],
        "what-if": list[AnswerEntry],
        "exceptions": dict[str, list[str]],
        "words": OtherWords,
    },
    total=False,
)


def read_help(contents: Contents, looks: Looks | None) -> tuple[HelpFile, Document]:
    path = contents.folder / "help.yaml"
    file = read_yaml(path) if contents.is_folder and path.exists() else Document(path, {})
    file.check_format(FORMAT)
    written = file.read(HelpFile)
    for rule, keys in _rules_named(written):
        file.check_name(rule, contents.rulebook.rules, "rule", *keys)
    _check_steps(written.get("turn", []), file, looks)
    return written, file


def _rules_named(written: HelpFile) -> Iterator[tuple[str, Keys]]:
    """Those outside the lines, which are checked as they are worded."""
    for rule in written.get("words", {}).get("rules", {}):
        yield rule, ("words", "rules", rule)
    for rule, exceptions in written.get("exceptions", {}).items():
        yield from ((each, ("exceptions", rule)) for each in (rule, *exceptions))
    for name, choice in written.get("choices", {}).items():
        for value, entry in choice.get("values", {}).items():
            for index, rule in enumerate(entry.get("rules", [])):
                yield rule, ("choices", name, "values", value, "rules", index)


def _check_steps(steps: list[StepEntry], file: Document, looks: Looks | None) -> None:
    taken: set[str] = set()
    for index, step in enumerate(steps):
        place = file.place("turn", index, "from")
        if looks and not step.get("from"):
            raise Mistake("This step begins at no phase.", "Add `from:`, with a list of phases.", place)
        for phase in step.get("from", []):
            file.check_name(phase, looks.model.game.phases if looks else (), "phase", "turn", index, "from")
            if phase in taken:
                raise Mistake(f"A step already begins at '{phase}'.", "Keep the phase in one step.", place)
            taken.add(phase)
