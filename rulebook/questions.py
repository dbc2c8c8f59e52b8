"""Reads questions.yaml: each unclear point of the rules, and the ways to read it."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from rulewright.common.errors import Mistake
from rulewright.formats.documents import Document, read_yaml
from rulewright.rulebook.rules import Question
from rulewright.rulebook.rules_file import ID

FORMAT = 1


_InTheBox = TypedDict(
    "_InTheBox",
    {"in-the-box": Annotated[bool, "True if the game's components settle it, and only your copy lacks them."]},
    total=False,
)


class QuestionEntry(_InTheBox):
    ask: Annotated[str, "The question, as a player would put it."]
    kind: Annotated[
        Literal["ambiguity", "contradiction", "dangling-reference", "gap", "missing-data", "terminology"],
        "What is wrong with the text.",
    ]
    severity: NotRequired[Annotated[Literal["high", "medium", "low"], "How much it matters. Medium unless told."]]
    rules: Annotated[list[str], "The ids of the rules that it stands under."]
    readings: Annotated[dict[str, str], "Two or more ways to read it, each as an id and a sentence."]
    adopted: Annotated[str, "The id of the reading that is played by."]
    why: NotRequired[Annotated[str, "The reason for the ruling."]]
    wording: NotRequired[Annotated[str, "A sentence for the rulebook that would settle it."]]
    likelihood: NotRequired[
        Annotated[
            dict[str, Literal["likely", "stretch", "house-rule"]],
            "By reading, how likely a fair reader is to hold it. Likely unless told.",
        ]
    ]
    where: NotRequired[Annotated[str, "The place in the printed rulebook, such as a page or a heading."]]
    says: NotRequired[Annotated[str, "What the printed rulebook says there."]]


class QuestionsFile(TypedDict, total=False):
    """Each unclear point of the rules, and the ways to read it."""

    format: int
    questions: Annotated[dict[str, QuestionEntry], "By id, in small letters, digits and hyphens."]
    dismissed: Annotated[dict[str, str], "Questions that the audit proposed, by id, each with why it is not one."]


def read_questions(path: Path, rules: Collection[str]) -> dict[str, Question]:
    document = read_yaml(path)
    document.check_format(FORMAT)
    entries = document.read(QuestionsFile).get("questions", {})
    return {name: _question(name, entry, document, rules) for name, entry in entries.items()}


def read_dismissed(folder: Path) -> dict[str, str]:
    """The reason for each proposed question that a game's author has set aside."""
    if not (path := folder / "questions.yaml").exists():
        return {}
    document = read_yaml(path)
    dismissed = document.read(QuestionsFile).get("dismissed", {})
    for name in (name for name, reason in dismissed.items() if not reason.strip()):
        raise Mistake("This dismissal has no reason.", "Say why it is no question.", document.place("dismissed", name))
    return dismissed


def _question(name: str, entry: QuestionEntry, document: Document, rules: Collection[str]) -> Question:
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
    for reading in entry.get("likelihood", {}):
        document.check_name(reading, entry["readings"], "reading", *keys, "likelihood", reading)
    fields: dict[str, Any] = {"severity": "medium", "why": "", "wording": "", **entry}
    fields["in_the_box"] = fields.pop("in-the-box", False)
    return Question(id=name, line=document.place(*keys).line or 1, **fields)
