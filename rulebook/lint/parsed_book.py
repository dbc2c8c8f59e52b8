"""A draft as every check sees it: its sentences, their noun phrases, and its component list."""

from collections import defaultdict

from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.text.book import Book, Sentence
from rulewright.rulebook.lint.text.component_list import ComponentList
from rulewright.rulebook.lint.text.names import NounPhrase, noun_phrases


class ParsedBook(Book):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._by_sentence = {sentence: list(noun_phrases(sentence)) for sentence in self.sentences}
        self.names = [name for names in self._by_sentence.values() for name in names]
        self.box = ComponentList(self.names)
        self.names_by_lemmas: dict[tuple[str, ...], list[NounPhrase]] = defaultdict(list)
        for name in self.names:
            self.names_by_lemmas[name.lemmas].append(name)

    def names_in(self, sentence: Sentence) -> list[NounPhrase]:
        return self._by_sentence.get(sentence, [])

    def name_from(self, sentence: Sentence, at: int, within: int = 4) -> NounPhrase | None:
        """The next thing that a sentence names."""
        return next((name for name in self.names_in(sentence) if at < name.span.end and name.start < at + within), None)
