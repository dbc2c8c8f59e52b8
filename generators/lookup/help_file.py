"""Reads help.yaml, which says what cannot be worked out from the rules and the model, and checks every name in it."""

from collections.abc import Iterator
from typing import Annotated, Required, TypedDict

from rulewright.common.errors import Mistake
from rulewright.formats.documents import Document, Keys, read_yaml
from rulewright.generators.view.looks import Looks
from rulewright.model.contents.contents import Contents

FORMAT = 1

RuleId = Annotated[str, "The id of the rule that it rests on, and links to."]
Say = Annotated[str, "Its words, in Markdown. Without it, the rule's own."]
QuestionId = Annotated[str, "The open question that it depends on. It is then marked as unofficial."]
LineEntry = TypedDict(
    "LineEntry",
    {
        "rule": Required[RuleId],
        "say": Say,
        "for": Annotated[dict[str, str | int | bool], "A choice that it needs, as in {difficulty: expert}."],
        "ruling": QuestionId,
    },
    total=False,
)
StepEntry = TypedDict(
    "StepEntry",
    {
        "title": Required[Annotated[str, "The step's heading."]],
        "from": Annotated[list[str], "The phases at which it begins."],
        "when": Annotated[str, "When it happens, if not in every turn."],
        "lines": Annotated[list[LineEntry], "What is done in it."],
    },
    total=False,
)


class WhatIfEntry(TypedDict, total=False):
    ask: Required[Annotated[str, "The question, as it goes on from 'What happens if'."]]
    rule: Required[RuleId]
    say: Say
    ruling: QuestionId


class ValueEntry(TypedDict, total=False):
    label: Annotated[str, "What the value is called."]
    lines: Annotated[list[LineEntry], "A card of its own."]
    rules: Annotated[list[str], "The ids of further rules that are hidden unless it is picked."]


ChoiceEntry = TypedDict(
    "ChoiceEntry",
    {
        "label": Annotated[str, "What the choice is called."],
        "one-each": Annotated[bool, "Whether each player picks a value."],
        "values": Annotated[dict[str, ValueEntry], "What can be picked, by name."],
    },
    total=False,
)


class OtherWords(TypedDict, total=False):
    terms: Annotated[dict[str, list[str]], "By a word of the rules, what players call it."]
    rules: Annotated[dict[str, list[str]], "By rule id, how players ask about it."]


HelpFile = TypedDict(
    "HelpFile",
    {
        "format": int,
        "choices": Annotated[dict[str, ChoiceEntry], "What the table picks, besides the player count and options."],
        "goal": Annotated[list[LineEntry], "How the game is won."],
        "set-up": Annotated[list[LineEntry], "The checklist before play."],
        "turn": Annotated[list[StepEntry], "The steps of a turn."],
        "what-if": Annotated[list[WhatIfEntry], "Questions that come up in play."],
        "exceptions": Annotated[dict[str, list[str]], "By rule id, the rules that override it."],
        "words": Annotated[OtherWords, "Other words, for search."],
    },
    total=False,
)
HelpFile.__doc__ = "Help at the table. Every key is optional, and replaces what would be worked out."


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
    """The rule ids outside the lines. LineWriter checks those in lines."""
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
