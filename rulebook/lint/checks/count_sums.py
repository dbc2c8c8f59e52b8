"""A count-mismatch within the component list: an entry whose parts do not add up to its total."""

import math
from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.names import NounPhrase
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import Word

SO_MANY_EACH = Cue("""
    ^ # [_] [_] [_] in|of|for each of [the] #; ^ # [_] each in|of|for [the] #; ^ # sets|suits|colours|colors of #
    ^ # _ [,] [with] # [_] each|per; ^ # _ [,] each with|of #""")
OF_EACH_NAMED = Cue("^ # each of|in")
NOT_A_PLAIN_PRODUCT = Cue("plus|and|value|worth|numbered")
NOT_A_PLAIN_SUM = Cue("including|include|plus|numbered|per|each|spare|x|-|to|suits|colours|colors|types")


def check(book: Book) -> Iterator[Finding]:
    seen: set[Sentence] = set()
    for component in book.box.components:
        name, total = component.name, component.count
        if name.sentence in seen or not total or component.is_part:
            continue
        seen.add(name.sentence)
        parts_total = _total_of(_breakdown(name)) or _total_of_sub_items(book, name.sentence)
        # If the two are far apart, the numbers are probably not parts of the total.
        if parts_total != total and total / 2 <= parts_total <= total * 2:
            message = f"The parts come to {parts_total}, but the total is given as {total}."
            question, fix = f"How many {name.text} should we have?", "Correct the total, or the parts."
            yield Finding("count-mismatch", "problem", f"{name.text} sum", message, question, fix, name.spot())


def _breakdown(name: NounPhrase) -> list[Word]:
    mark, words = name.sentence.low(name.span.end), name.sentence.words[name.span.end + 1 :]
    if mark not in ("(", ":", "-", "—") and not (mark == "," and SO_MANY_EACH(words)):
        return []
    return words[: next((at for at, word in enumerate(words) if word.low == ")"), len(words))]


def _total_of(words: list[Word]) -> int:
    numbers = [word.number for word in words if word.number is not None]
    if len(numbers) == 2 and SO_MANY_EACH(words) and not NOT_A_PLAIN_PRODUCT(words):
        return math.prod(numbers)
    joints = (",", "and", "+")
    starts = [
        word for at, word in enumerate(words) if word.low not in joints and (not at or words[at - 1].low in joints)
    ]
    if len(numbers) == 1 and len(starts) > 2 and OF_EACH_NAMED(words):
        return numbers[0] * len(starts)
    parts = [word.number or 0 for word in starts]
    is_a_list = len(parts) > 1 and all(parts) and words[1].low not in joints
    return sum(parts) if is_a_list and not NOT_A_PLAIN_SUM(words) else 0


def _total_of_sub_items(book: Book, entry: Sentence) -> int:
    """The sum of the items that are indented under an entry."""
    parts = []
    for near in book.around(entry, 0, 30)[1:]:
        if entry.passage.kind != "item" or near.passage.level <= entry.passage.level:
            break
        if near.passage.level == entry.passage.level + 1 and near is book.passage_of(near)[0]:
            parts.append(0 if "each" in near.text or near.low(1) == "per" else near.words[0].number or 0)
    return sum(parts) if len(parts) > 1 and all(parts) else 0
