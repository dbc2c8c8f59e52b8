"""An entry in the component list whose parts do not add up to its total."""

import math
from collections.abc import Iterator

from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.parsed_book import Reading
from rulewright.rulebook.lint.text.book import Sentence
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.names import Name
from rulewright.rulebook.lint.text.words import Word

SO_MANY_EACH = Cue("""
    ^ # [_] [_] [_] in|of|for each of [the] #; ^ # [_] each in|of|for [the] #; ^ # sets|suits|colours|colors of #
    ^ # _ [,] [with] # [_] each|per; ^ # _ [,] each with|of #""")
OF_EACH_NAMED = Cue("^ # each of|in")
MORE_THAN_A_PRODUCT = Cue("plus|and|value|worth|numbered")
MORE_THAN_A_SUM = Cue("including|include|plus|numbered|per|each|spare|x|-|to|suits|colours|colors|types")


def check(book: Reading) -> Iterator[Finding]:
    seen: set[Sentence] = set()
    for component in book.box.components:
        name, total = component.name, component.count
        if name.sentence in seen or not total or component.is_part:
            continue
        seen.add(name.sentence)
        made = _made_of(_breakdown(name)) or _nested(book, name.sentence)
        # Far off, the numbers are more likely to mean something else.
        if made != total and total / 2 <= made <= total * 2:
            message = f"The parts come to {made}, but the total is given as {total}."
            question, fix = f"How many {name.text} should we have?", "Correct the total, or the parts."
            yield Finding("count-mismatch", "problem", f"{name.text} sum", message, question, fix, name.spot())


def _breakdown(name: Name) -> list[Word]:
    mark, words = name.sentence.low(name.span.end), name.sentence.words[name.span.end + 1 :]
    if mark not in ("(", ":", "-", "—") and not (mark == "," and SO_MANY_EACH(words)):
        return []
    return words[: next((at for at, word in enumerate(words) if word.low == ")"), len(words))]


def _made_of(words: list[Word]) -> int:
    numbers = [word.number for word in words if word.number is not None]
    if len(numbers) == 2 and SO_MANY_EACH(words) and not MORE_THAN_A_PRODUCT(words):
        return math.prod(numbers)
    joints = (",", "and", "+")
    starts = [
        word for at, word in enumerate(words) if word.low not in joints and (not at or words[at - 1].low in joints)
    ]
    if len(numbers) == 1 and len(starts) > 2 and OF_EACH_NAMED(words):
        return numbers[0] * len(starts)
    parts = [word.number or 0 for word in starts]
    is_a_list = len(parts) > 1 and all(parts) and words[1].low not in joints
    return sum(parts) if is_a_list and not MORE_THAN_A_SUM(words) else 0


def _nested(book: Reading, entry: Sentence) -> int:
    """The sum of the items that are indented under an entry."""
    parts = []
    for near in book.around(entry, 0, 30)[1:]:
        if entry.passage.kind != "item" or near.passage.level <= entry.passage.level:
            break
        if near.passage.level == entry.passage.level + 1 and near is book.passage_of(near)[0]:
            parts.append(0 if "each" in near.text or near.low(1) == "per" else near.words[0].number or 0)
    return sum(parts) if len(parts) > 1 and all(parts) else 0
