"""Slips of the keyboard: a word that is typed twice, and a sentence that is left unfinished."""

from collections.abc import Iterator
from itertools import pairwise

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.text.cues import Span
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import is_english, vocabulary

# English never doubles these, as it may "that that", "had had" and "look at at any time".
NEVER_TWICE = vocabulary("""
    the a an and or of to than if when they we he she their its your each must may will not are be been card cards tile
    tiles token tokens player players""")
# After one of these, a preposition can end a clause: "the space that you moved to to mark it".
ENDS_A_CLAUSE = vocabulary("move go travel connect belong refer point agree want wish like adjacent next think dispose")
# No sentence ends with one of these.
NEVER_LAST = vocabulary("a an the your their and or but if unless because whether than whose")
# One that ends with one of these is whole only with a full stop.
NEEDS_MORE = NEVER_LAST | vocabulary("then must may who which with from into onto")


def check(book: Book) -> Iterator[Finding]:
    for sentence in (each for each in book.sentences if each.passage.kind != "row" and not each.passage.drawing):
        if span := _doubled(book, sentence):
            word = sentence.low(span.start)
            subject = sentence.quote(Span(span.start, min(span.end + 2, len(sentence.words))))
            message, question = f'"{word}" stands twice in a row.', "Is another word meant here?"
            fix = "Take one out, or put the word that was meant."
            yield Finding("doubled-word", "problem", subject, message, question, fix, sentence.spot(span))
        if book.is_typed and _breaks_off(book, sentence):
            size = len(sentence.words)
            text, spot = sentence.quote(Span(size - 4, size)), sentence.spot(Span(size - 1, size))
            message, fix = f'The sentence breaks off at "{text}".', "Finish the sentence, or take it out."
            yield Finding("cut-off", "problem", text, message, "How does this rule end?", fix, spot)


def _doubled(book: Book, sentence: Sentence) -> Span | None:
    for at, (one, other) in enumerate(pairwise(sentence.words)):
        is_same = one.low == other.text and (not one.is_capital or (at == 0 and one.low in ("the", "if", "when")))
        # A PDF may have had an icon between the two, as in "wood or [icon] or stone".
        is_a_slip = one.low in NEVER_TWICE and (book.is_typed or one.low not in ("and", "or"))
        is_stranded = one.low in ("to", "of") and sentence.words[at - 1].lemma in ENDS_A_CLAUSE
        if is_same and is_a_slip and not is_stranded and other.start == one.end + 1 and _is_prose(sentence, at):
            return Span(at, at + 2)
    return None


def _is_prose(sentence: Sentence, at: int) -> bool:
    """Whether whole words stand on both sides, and not the scattered letters or labels of a picture."""
    around = [word for word in sentence.before(at, 2) + sentence.after(at + 2, 2) if word.low[0].isalpha()]
    is_whole = all(word.is_capital or (is_english(word.low) and word.low != sentence.low(at)) for word in around)
    letters = sum(len(word.low) == 1 and word.low.isalpha() for word in sentence.words)
    return len(sentence.words) > 5 and len(around) > 1 and is_whole and 3 * letters < len(sentence.words)


def _breaks_off(book: Book, sentence: Sentence) -> bool:
    """It ends on a word that needs more, and what follows does not go on from there."""
    words, passage = sentence.words, sentence.passage
    if not sentence.is_rule or len(words) < 5 or sentence.text.endswith("..."):
        return False
    if words[-1].low == ".":
        return words[-2].text in NEVER_LAST and words[-2].end == words[-1].start and words[-3].low != '"'
    if words[-1].text not in NEEDS_MORE:
        return False
    following = book.draft.passages[sentence.at + 1 : sentence.at + 2]
    if passage.kind == "item" and words[-1].low in ("and", "or", "but", "then"):
        return False
    leads_to_a_list = any(
        each.kind in ("item", "row") and each.level >= passage.level + (passage.kind == "item") for each in following
    )
    goes_on = any(each.kind != "heading" and not each.text[:1].isupper() for each in following)
    return not (leads_to_a_list or goes_on or book.has_figure_after(sentence.at))
