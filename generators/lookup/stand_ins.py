"""Finds names of stand-ins in help text. Its readers have the real box, so such names must not appear."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from rulewright.generators.lookup.passages import Chapter
from rulewright.generators.view.view_shape import ViewFile
from rulewright.model.contents.contents import Contents
from rulewright.rulebook.rules import Question


class StandIns:
    """The names that occur in a stand-in and nowhere in the rules or on a printed component."""

    def __init__(self, contents: Contents, chapters: list[Chapter], view: ViewFile) -> None:
        components = contents.components
        passages = (each for chapter in chapters if not chapter.is_glossary for each in chapter.passages)
        real = [f"{each.title}. {each.text}" for each in passages]
        real += [name for each in components.values() if "printed" in each for name in _names(each["value"])]
        known = _normalised(" ".join(real))
        things = view.get("things", {})
        self._invented: dict[str, tuple[str, str]] = {}
        for component, entry in components.items():
            for name in _names(entry["value"]) if "stand-in" in entry else ():
                called = things.get(name, {}).get("label", name)
                is_real = _normalised(called) in known or _normalised(name) in known
                if re.search(r"[^\W\d]{3}", called) and not is_real:
                    self._invented.setdefault(_normalised(called), (called, component))

    def named_in(self, text: str) -> tuple[str, str] | None:
        """An invented name that the text uses, and the component that it comes from."""
        plain = _normalised(text)
        return next((found for words, found in self._invented.items() if words in plain), None)

    def are_behind(self, question: Question, reading: str) -> bool:
        """Whether a ruling is about what the box would show, or is put in invented terms."""
        said = f"{question.ask} {question.readings[reading]}"
        return question.kind == "missing-data" or self.named_in(said) is not None


def _normalised(text: str) -> str:
    """Whole words between spaces, with no article, case or plural, so that `in` finds a name however it is used."""
    words = re.findall(r"[^\W_]+", text.casefold())
    return f" {' '.join(re.sub(r'(?<=...)e?s$|(?<=...)e$', '', word) for word in words if word != 'the')} "


def _names(value: Any) -> Iterator[str]:
    """The text in a component. A key that recurs is the name of a field, and a `kind` is the model's own word."""
    pairs = list(_pairs("", value))
    times = Counter(key for key, _ in pairs)
    for key, inner in pairs:
        if key and times[key] == 1:
            yield key
        if isinstance(inner, str) and key != "kind":
            yield inner


def _pairs(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    yield key, value
    if isinstance(value, Mapping):
        for name, inner in value.items():
            yield from _pairs(str(name), inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _pairs("", inner)
