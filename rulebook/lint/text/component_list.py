"""What the component list says is in the box."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

from rulewright.rulebook.grouping import index_by
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.names import NounPhrase
from rulewright.rulebook.lint.text.words import COLOURS, PIECES

# Then the number printed is not the number in the box.
NOT_A_TOTAL = Cue("""
    per player|team|colour|color|person; for each|every player; sets|set of; about|approximately|around #""")
ONE_KIND = Cue("^ in|of|for|per each|every; ^ each $; ^ per")
# A name before one of these can stand alone. A "Storm" is no "Storm track".
COUNTERS = PIECES - {"board", "track", "deck", "bag"}
COUNT_AFTER = Cue("^ (|:|-|—|x [x] # [x] )|$; ^ (|:|-|—|x [x] # $; ^ ( # )")


@dataclass(frozen=True, eq=False)
class ListedComponent:
    name: NounPhrase
    count: int | None
    # It is one of the sorts that make up another entry, as in "17 tiles (6 red, 11 blue)".
    is_part: bool


class ComponentList:
    def __init__(self, names: Iterable[NounPhrase]) -> None:
        listed = (name for name in names if name.sentence.part == "components")
        listed = (name for name in listed if name.sentence.passage.kind != "heading" and not _is_a_brand(name))
        self.components = [ListedComponent(name, _count(name), _is_part(name)) for name in listed]
        self._by_word = index_by(self.components, lambda each: each.name.lemmas)
        self.meant_by = functools.cache(self._meant_by)

    def with_word(self, lemma: str) -> list[ListedComponent]:
        return self._by_word.get(lemma, [])[:50]

    def lists(self, lemmas: tuple[str, ...]) -> bool:
        return any(set(lemmas) <= set(each.name.lemmas) for each in self.with_word(lemmas[-1]))

    def _meant_by(self, lemmas: tuple[str, ...]) -> list[ListedComponent]:
        """The entries that a name may mean: "coins" for "coin tokens", "cards" for any sort of card."""
        head = lemmas[-1]
        found = [each for each in self.with_word(head) if set(lemmas) <= set(each.name.lemmas)]
        is_any_sort = len(lemmas) == 1 and head in PIECES
        exact = [each for each in found if each.name.lemmas == lemmas and not is_any_sort]
        whole = [each for each in found if each.name.head == head]
        short = [each for each in found if each.name.head in COUNTERS and each.name.lemmas[-2:-1] == (head,)]
        found = exact or whole or (short if head not in COLOURS else [])
        return [each for each in found if not each.is_part] or found


def _is_a_brand(name: NounPhrase) -> bool:
    """As in "1 Knights of Play leaflet", where one of a plural cannot be what is counted."""
    last = name.sentence.words[name.span.end - 1]
    return name.count == 1 and last.is_plural and last.is_capital and name.sentence.low(name.span.end) == "of"


def _count(name: NounPhrase) -> int | None:
    sentence = name.sentence
    if NOT_A_TOTAL(name.before) or ONE_KIND(name.after) or name.determiner == "each":
        return None
    if name.count is not None:
        return name.count
    if name.start == 0 and (cells := sentence.passage.cells):
        return next((int(cell) for cell in cells if cell.strip().isdecimal() and len(cell) < 9), None)
    if name.start == 0 and COUNT_AFTER(name.after):
        return next(word.number for word in name.after if word.number is not None)
    # "17 ........ Policy tiles", "40 | Coins"
    opening = sentence.words[: name.start] if name.start < 40 else []
    if opening and not any(word.low.isalnum() for word in opening[1:]):
        return opening[0].number
    return 1 if name.determiner in ("a", "an") and not name.start else None


def _is_part(name: NounPhrase) -> bool:
    marks = [word.low for word in name.before]
    after_a_total = ":" in marks and any(word.number for word in name.before[: marks.index(":")])
    return marks.count("(") > marks.count(")") or after_a_total
