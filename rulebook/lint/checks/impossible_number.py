"""A result that the dice cannot roll: "Roll a die. On a 7, ..."."""

import re
from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.sentence import Sentence

ROLLS = Cue("roll|throw a|#|the|both [#] [six-sided|standard] die|dice")
# As in "2d6".
NOTATION = re.compile(r"\b(\d?)[dD](\d{1,3})\b")
SIDES = re.compile(r"\b(\w+)[- ](?:sided|faced)\b", re.IGNORECASE)
# The last word of each is the result.
RESULT = Cue("""
    on [a] [roll|result|total] [of] a|an|of #; roll|throw|show a|an #; roll|result|total|sum be|of [a|an] #
    on a|an # or|to|- #; roll|throw a|an # or|to|- [a|an] #""")
ENDS_A_RESULT = Cue("^ ,|:|or|you|then|to|the|+|-|—; ^ .|) $")
# With one of these near, the result may be more than the dice show.
CHANGES_A_ROLL = Cue("""
    modifier|modify|modified|bonus|plus|subtract|minus|double|multiply|times|again|re-roll|reroll|adjust|increase|extra
    add ... to; add your|their|the|its|#|any; + #|_; each|every|per|both player; for each|every; additional""")
OWN_FACES = Cue("die|dice .. numbered|marked|labelled|labeled; special|custom [_] die|dice; doubling cube")
# A result is read this many sentences after its roll.
NEAR = 4


def check(book: Book) -> Iterator[Finding]:
    sides = _sides(book)
    for sentence in book.rules if sides else ():
        if dice := _dice_rolled(book, sentence):
            yield from _impossible(book, sentence, dice, sides)


def _sides(book: Book) -> int:
    """How many sides the game's dice have, or 0 if they may differ or bear other numbers."""
    text = "\n".join(each.text for each in book.draft.passages)
    named = {found[1].lower() for found in SIDES.finditer(text)} - {"double", "single", "two", "2", "one"}
    sizes = {found[2] for found in NOTATION.finditer(text)} | {"6" if each == "six" else each for each in named}
    if len(sizes) > 1 or any(OWN_FACES(each.words) for each in book.sentences):
        return 0
    size = next(iter(sizes), "6")
    return int(size) if size.isdecimal() and len(size) < 4 else 0


def _dice_rolled(book: Book, sentence: Sentence) -> int:
    """How many dice this sentence rolls, or 0."""
    if "roll" in sentence.topic and (found := NOTATION.search(sentence.text)):
        return int(found[1] or 1)
    if not (span := ROLLS(sentence.words)):
        return 0
    words = sentence.within(span)
    counted = next((word.number for word in words if word.number), 2 if words[1].low == "both" else 0)
    if counted or words[-1].low == "die" or words[1].low == "a":
        return counted or 1
    return sum(each.count or 99 for each in book.box.meant_by(("die",)))


def _impossible(book: Book, roll: Sentence, dice: int, sides: int) -> Iterator[Finding]:
    if any(CHANGES_A_ROLL(each.words) for each in book.around(roll, NEAR, 2 * NEAR)):
        return
    for sentence in book.around(roll, 0, NEAR):
        if sentence is not roll and ROLLS(sentence.words):
            return
        for span in RESULT.all(sentence.words):
            number = sentence.words[span.end - 1].number or 0
            after = sentence.after(span.end, 2)
            lowest = dice if {"total", "sum"} & {word.low for word in sentence.within(span)} else 0
            is_reached_by_less = sentence.low(span.end + 1) in ("less", "lower", "fewer", "under", "below")
            # Extraction may have lost the dash of "1-3".
            if not book.is_typed and number > 11 and number // 10 < number % 10 <= dice * sides:
                continue
            if not lowest <= number <= dice * sides and not is_reached_by_less and (not after or ENDS_A_RESULT(after)):
                yield _finding(roll, sentence, span, f"{dice} to {dice * sides}")


def _finding(roll: Sentence, sentence: Sentence, span: Span, reach: str) -> Finding:
    text = sentence.quote(span)
    message = f'This speaks of "{text}", but the roll can only give {reach}.'
    question, fix = "How can I roll that?", "Correct the number, or say what else is rolled or added."
    also = () if roll is sentence else (roll.spot(),)
    return Finding("impossible-number", "problem", text, message, question, fix, sentence.spot(span), also)
