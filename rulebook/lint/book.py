"""The one reading of a draft that every check shares: its sentences, and what part of the book each is in."""

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from rulewright.rulebook.draft import Draft, Passage
from rulewright.rulebook.lint.cues import Cue, Span
from rulewright.rulebook.lint.findings import Spot
from rulewright.rulebook.lint.words import FUNCTION_WORDS, Word, content, is_english, split_words, stem
from rulewright.rulebook.sentences import sentences

Part = Literal["components", "setup", "goal", "play", "ending", "glossary", "variant", "example", "aside"]

# The first that fits a heading names the part under it.
PARTS: dict[Part, Cue] = {
    "example": Cue("example|examples; sample turn|round|game|play"),
    "aside": Cue("""
        credits|acknowledgements|acknowledgments|thanks|licence|license|copyright|strategy|tips|hints|tactics|advice
        thank you; designer|author ['s] note|notes; design notes; ^ story|lore $; ^ the story; table of contents
        changelog; version|revision history; further reading; additional resources"""),
    "variant": Cue("""
        variant|variation|solo|solitaire|expansion|handicap; advanced|optional|expert|team|family rule|game|mode|play
        short|shorter|long|longer|quick|beginner game; # [-] player rule|game|mode; two-player|three-player
        with|for # [or] [#] players; younger players|children"""),
    "setup": Cue("setup|set-up|preparation|assembly; set up; get ready|started; before .. play|begin|start|game"),
    "components": Cue("""
        components|contents|equipment|materials|inventory; component|parts list; in|inside the box
        what you [will] need|get; you will need; ^ pieces $; game|playing pieces $; what 's|is included|inside"""),
    "ending": Cue("""
        end [of] [the] game; game end|over; ^ winning|ending|victory|endgame; final scoring|score; who wins
        how to win; ^ the end|winner $; how the game ends"""),
    "goal": Cue("goal|object|objective|aim|overview|introduction|idea"),
    "glossary": Cue("glossary|definitions|terminology|keywords|terms"),
}
LISTS_COMPONENTS = Cue(
    "^ components|contents|equipment|materials :; ^ you [will] need :|#|a; ^ in the box :; ^ the box contain|hold"
)
EXAMPLE = Cue("^ example; ^ for example|instance; ^ e . g; ^ ( example|e; ^ _ [_] example :; ^ suppose|imagine")
ADVICE = Cue("^ tip|hint|strategy :|-; ^ _ tip :; ^ designer ['s] note")
# Short words that other languages share with English say nothing about which one a passage is in.
_ENGLISH = FUNCTION_WORDS - {
    "a",
    "i",
    "in",
    "an",
    "no",
    "so",
    "was",
    "will",
    "also",
    "me",
    "on",
    "as",
    "do",
    "per",
    "am",
}


@dataclass(eq=False)
class Sentence:
    words: list[Word]
    passage: Passage
    # Its passage's place in the draft, its own among the book's sentences, and its section's among the sections.
    at: int
    index: int
    section: int
    # The nearest heading above it.
    heading: list[Word]
    part: Part

    @property
    def text(self) -> str:
        return self.quote(Span(0, len(self.words)))

    @property
    def is_rule(self) -> bool:
        return self.passage.kind != "heading" and self.part not in ("example", "aside", "components")

    @property
    def is_question(self) -> bool:
        return self.words[-1].low == "?"

    @functools.cached_property
    def topic(self) -> set[str]:
        return content(self.words)

    @functools.cached_property
    def label(self) -> list[Word]:
        """The name that its passage starts with, in bold or before a colon or a dash."""
        words = split_words(self.passage.lead or self.passage.text[:60])
        if self.passage.lead or self.passage.kind == "heading":
            return words
        if self.passage.cells:
            return split_words(self.passage.cells[0])
        ends = (at for at, word in enumerate(words[:7]) if word.low in (":", "—") or self._is_dash(word))
        return words[: next(ends, 0)]

    def _is_dash(self, word: Word) -> bool:
        return word.low == "-" and self.passage.text[word.end : word.end + 1] == " "

    def quote(self, span: Span) -> str:
        return self.passage.text[self.words[span.start].start : self.words[span.end - 1].end]

    def spot(self, span: Span | None = None) -> Spot:
        """The whole sentence, on the line of the words that matter."""
        start, end = self.words[0].start, self.words[-1].end
        line = self.passage.line_at(self.words[span.start].start if span else start)
        return Spot(self.at, start, end, self.text, line, self.passage.page)

    def low(self, at: int) -> str:
        """The word at this place, or nothing beyond either end."""
        return self.words[at].low if 0 <= at < len(self.words) else ""

    def clause(self, at: int) -> Span:
        """The words between the punctuation on either side of this one."""
        breaks = [index for index, word in enumerate(self.words) if word.low in ",;:()—"]
        start = max((index + 1 for index in breaks if index < at), default=0)
        return Span(start, min((index for index in breaks if index > at), default=len(self.words)))


class Book:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.everything = list(_read(draft))
        self.foreign = _foreign(self.everything)
        self.sentences = [each for each in self.everything if each.at not in self.foreign]
        self.rules = [each for each in self.sentences if each.is_rule]
        self.headings = [each for each in self.sentences if each.passage.kind == "heading"]
        self.size = sum(word.low[0].isalnum() for each in self.sentences for word in each.words)
        self._by_passage: dict[int, list[Sentence]] = defaultdict(list)
        self._by_lemma: dict[str, list[Sentence]] = defaultdict(list)
        for sentence in self.sentences:
            self._by_passage[sentence.at].append(sentence)
            for lemma in {form for word in sentence.words for form in (word.lemma, stem(word.lemma))}:
                self._by_lemma[lemma].append(sentence)

    def mentioning(self, lemma: str) -> list[Sentence]:
        return self._by_lemma.get(lemma, [])

    def passage_of(self, sentence: Sentence) -> list[Sentence]:
        return self._by_passage[sentence.at]

    def around(self, sentence: Sentence, before: int, after: int) -> list[Sentence]:
        """A sentence and its neighbours in the same section."""
        near = self.everything[max(sentence.index - before, 0) : sentence.index + after + 1]
        return [each for each in near if each.section == sentence.section]

    def says(self, cue: Cue) -> Sentence | None:
        """The first sentence, outside examples, that has one of these phrases."""
        return next((each for each in self.sentences if each.part != "example" and cue(each.words)), None)

    def weight(self, lemmas: Iterable[str]) -> float:
        """How much it means that two sentences share these words: the rarer in this book, the more."""
        return sum(math.log(1 + len(self.sentences) / (1 + len(self.mentioning(lemma)))) for lemma in sorted(lemmas))

    def likeness(self, one: set[str], other: set[str]) -> float:
        """From 0 to 1, how much of the smaller of two topics is in the larger."""
        return self.weight(one & other) / (min(self.weight(one), self.weight(other)) or 1)


def _read(draft: Draft) -> Iterator[Sentence]:
    above: list[tuple[int, Part | None]] = []
    heading: list[Word] = []
    index = section = 0
    for at, passage in enumerate(draft.passages):
        if passage.kind == "heading":
            heading, section = split_words(passage.text), section + 1
            above = [each for each in above if each[0] < passage.level]
            above.append((passage.level, _part_named(heading) if at else None))
        part = next((part for _, part in reversed(above) if part), "play")
        if any(outer in ("variant", "example", "aside") for _, outer in above):
            part = next(outer for _, outer in above if outer in ("variant", "example", "aside"))
        if passage.kind != "heading" and LISTS_COMPONENTS(split_words(passage.text[:40])):
            part = "components"
        if passage.caption or passage.mark in ("advice", "example"):
            part = "aside" if passage.mark == "advice" else "example"
        for offset, text in [(0, passage.text)] if passage.kind in ("heading", "row") else sentences(passage.text):
            if words := split_words(text, offset):
                part = "example" if EXAMPLE(words[:5]) else "aside" if ADVICE(words[:4]) else part
                yield Sentence(words, passage, at, index, section, heading, part)
                index += 1


def _part_named(heading: list[Word]) -> Part | None:
    words = heading[next((at for at, word in enumerate(heading) if word.low[0].isalpha()), 0) :]
    return next((part for part, cue in PARTS.items() if cue(words) or (part == "variant" and cue(heading))), None)


def _foreign(everything: list[Sentence]) -> set[int]:
    """The passages that are not in English. A short one is taken to be in the language of the last long one."""
    letters: Counter[int] = Counter()
    english: Counter[int] = Counter()
    grammar: Counter[int] = Counter()
    for sentence in everything:
        for word in (word for word in sentence.words if word.low[0].isalpha()):
            letters[sentence.at] += len(word.low)
            english[sentence.at] += len(word.low) * is_english(word.low)
            grammar[sentence.at] += word.low in _ENGLISH
    judged = {
        at: english[at] < (0.35 if grammar[at] else 0.6) * size and grammar[at] < size / 40
        for at, size in letters.items()
        if size >= 40
    }
    if not judged:
        return set() if english.total() >= 0.6 * letters.total() else {each.at for each in everything}
    foreign, is_foreign = set(), next(iter(judged.values()))
    for at in dict.fromkeys(each.at for each in everything):
        if is_foreign := judged.get(at, is_foreign):
            foreign.add(at)
    return foreign
