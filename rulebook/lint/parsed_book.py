"""The one reading of a draft that every check shares: its sentences, the things they name, and the box."""

from collections import defaultdict

from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.text.book import Book, Sentence
from rulewright.rulebook.lint.text.component_list import Box
from rulewright.rulebook.lint.text.names import Name, read_names


class Reading(Book):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._in = {sentence: list(read_names(sentence)) for sentence in self.sentences}
        self.names = [name for names in self._in.values() for name in names]
        self.box = Box(self.names)
        self.called: dict[tuple[str, ...], list[Name]] = defaultdict(list)
        for name in self.names:
            self.called[name.lemmas].append(name)

    def names_in(self, sentence: Sentence) -> list[Name]:
        return self._in.get(sentence, [])

    def name_from(self, sentence: Sentence, at: int, within: int = 4) -> Name | None:
        """The next thing that a sentence names."""
        return next((name for name in self.names_in(sentence) if at < name.span.end and name.start < at + within), None)
