"""A thing that the book introduces by one name, and a rule calls by another: "Storm token" and "Storm marker"."""

from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.text.names import NounPhrase
from rulewright.rulebook.lint.text.sentence import spots_of
from rulewright.rulebook.lint.text.words import COLOURS, DESCRIPTIVE, vocabulary

# Words in one group can name one piece. A "Storm card" and a "Storm token" are likely to be two.
ALIKE = [
    vocabulary("token marker counter chip chit disc disk cube pawn meeple figure standee"),
    vocabulary("token tile chit"),
    vocabulary("board mat"),
    vocabulary("phase step stage"),
]
EVERYDAY = DESCRIPTIVE | COLOURS | vocabulary("player game opponent colour color")


def check(book: Book) -> Iterator[Finding]:
    for lemmas, names in book.uses_of.items():
        *modifiers, head = lemmas
        heads = sorted({each for group in ALIKE if head in group for each in group} - {head})
        if not heads or set(modifiers) <= EVERYDAY or not all(each.sentence.is_rule for each in names):
            continue
        others = [uses for other in heads if (uses := book.uses_of.get((*modifiers, other)))]
        usual = next(filter(_introduces, others[0]), None) if len(others) == 1 else None
        if not usual or any(map(_introduces, names)) or _are_named_together(book, names, usual):
            continue
        # The list may have both, as in "12 Storm and Sun markers".
        is_listed = any({*lemmas} <= each.name.sentence.topic for each in book.box.with_word(modifiers[-1]))
        is_a_name = usual.sentence.part == "components" or (names[0].capitals and len(others[0]) >= len(names))
        # A Trap tile may be where trap tokens go.
        is_a_place = "tile" in (head, usual.head) and not (names[0].capitals and usual.capitals)
        if is_a_name and not is_listed and not is_a_place:
            yield _finding(names, usual)


def _introduces(name: NounPhrase) -> bool:
    return name.sentence.part in ("components", "setup") or name.sentence.is_title


def _are_named_together(book: Book, uses: list[NounPhrase], usual: NounPhrase) -> bool:
    """A sentence with both names either means two things, or says that they are one."""
    return not {each.sentence for each in uses}.isdisjoint(each.sentence for each in book.uses_of[usual.lemmas])


def _finding(uses: list[NounPhrase], usual: NounPhrase) -> Finding:
    first = uses[0]
    subject = " ".join(sorted([" ".join(first.lemmas), " ".join(usual.lemmas)]))
    message = f'"{first.text}" seems to be another name for "{usual.text}" ({usual.spot().where}).'
    question = f'Are "{first.text}" and "{usual.text}" the same thing?'
    fix = "Use one name throughout. If they are two things, introduce both."
    also = spots_of(each for each in [usual, *uses[:8]] if each.sentence is not first.sentence)
    return Finding("two-names", "hint", subject, message, question, fix, first.spot(), also)
