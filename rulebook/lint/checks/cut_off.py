"""A sentence that the author did not finish."""

import re
from collections import Counter
from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import AUXILIARIES, CONJUNCTIONS, PREPOSITIONS, VERBS, Word, vocabulary

# No sentence ends with a word of NEVER_LAST. One that ends with a word of NEEDS_MORE is whole only with a full stop.
NEVER_LAST = vocabulary("""
    a an the your their its and or but if unless because whether than whose every when nor into onto""")
NEEDS_MORE = NEVER_LAST | vocabulary("to of with from at by for must may , then is are who which that until")
SELDOM_LAST = NEEDS_MORE | PREPOSITIONS | CONJUNCTIONS | AUXILIARIES | vocabulary("- ( each any this immediately")
TAKES_AN_OBJECT = vocabulary("take collect receive gain get place put give return pay add choose reveal become")
MODAL_WITHOUT_VERB = Cue(", you|they|player must|may $; each player must|may $")
ABLE = Cue("if _ can; able|possible|wish|want|like")
LEADS_TO_A_LIST = vocabulary("if either may must can to by when are is of")
STOPS = frozenset(".!?:…;")
CLOSERS = frozenset("\"')]*")
NOT_PROSE = re.compile(r"http|\||and so on$")
SALUTATIONS = Cue("""
    ^ [my] dear|dearest|hello|hi|greetings|ahoy|welcome|esteemed|yours|sincerely|faithfully|cordially|signed|cheers
    ^ [with] [_] regards|wishes|love|thanks|respect|gratitude; ^ good luck|hunting|morning|evening; ^ to whom""")
RUNS_ON = Cue("a|an|the|your|their|and|or|to|of|with|from the|if|when|then|you|each|after|once|this _")


def check(book: Book) -> Iterator[Finding]:
    prose = [each for each in book.rules if each.passage.kind != "row" and not each.passage.damaged]
    lasts = [each for each in prose if each is book.passage_of(each)[-1]]
    stopped = Counter((_punctuation_group(each), _has_stop(each)) for each in lasts)
    for sentence in (each for each in prose if not _is_a_salutation(book, each)):
        group = _punctuation_group(sentence)
        stops_are_usual = stopped[group, True] >= max(4 * (stopped[group, False] - 1), 2)
        tail = Span(max(len(sentence.words) - 4, 0), len(sentence.words))
        if _has_stop(sentence):
            level = _level_with_stop(book, sentence)
        else:
            level = None if _is_continued(book, sentence) else _level_without_stop(book, sentence, stops_are_usual)
        if not level and (joint := _runs_into_the_next(sentence)):
            level, tail = "problem", joint
        if level:
            text, spot = sentence.quote(tail), sentence.spot(Span(tail.end - 1, tail.end))
            message, fix = f'The sentence breaks off at "{text}".', "Finish the sentence, or take it out."
            yield Finding("cut-off", level, text, message, "How does this rule end?", fix, spot)


def _is_a_salutation(book: Book, sentence: Sentence) -> bool:
    """The lines that open and close a letter end with a comma. The second has a name under it."""
    if sentence.words[-1].low != "," or len(sentence.words) > 9:
        return False
    below = [word for each in book.around(sentence, 0, 1)[1:] for word in each.words if word.is_content]
    is_signed = below and all(word.is_capital for word in below) and not any(map(_is_verb, below))
    return bool(SALUTATIONS(sentence.words) or (is_signed and len(book.passage_of(sentence)) == 1))


def _punctuation_group(sentence: Sentence) -> int:
    """Whether full stops are usual is judged for each section's list items, and for all paragraphs together."""
    return sentence.section if sentence.passage.kind == "item" else -1


def _has_stop(sentence: Sentence) -> bool:
    marks = [word.low for word in sentence.words[-4:] if word.low not in CLOSERS]
    marks = [mark for mark in marks if mark.isascii() or mark in STOPS or mark.isalpha()]
    return not marks or marks[-1] in STOPS or sentence.words[-1].low == "]"


def _without_stops(sentence: Sentence) -> list[Word]:
    return [word for word in sentence.words if word.low not in STOPS]


def _is_verb(word: Word) -> bool:
    return word.lemma in VERBS or (word.low in AUXILIARIES and word.low not in ("not", "'s"))


def _level_with_stop(book: Book, sentence: Sentence) -> Level | None:
    words = _without_stops(sentence)
    if len(words) < 3 or sentence.is_question or sentence.words[-1].low in (":", ";"):
        return None
    last = "" if words[-1].is_capital else words[-1].low
    if sentence.text.endswith(("...", "…")):
        is_a_lead_in = _is_continued(book, sentence) or book.is_preamble(sentence)
        return None if is_a_lead_in else "problem" if last in SELDOM_LAST else "hint"
    # "If you can, you must" is whole.
    is_half = MODAL_WITHOUT_VERB(words[-4:]) and not (ABLE(words) and "not" not in {word.low for word in words})
    if last in NEVER_LAST or last == "," or is_half:
        return "problem"
    is_unclosed = sentence.text.count("(") > sum(each.text.count(")") for each in book.around(sentence, 0, 4))
    return "hint" if is_unclosed or _is_only_a_condition(sentence) else None


def _is_continued(book: Book, sentence: Sentence) -> bool:
    """Whether a list completes it, or the next paragraph does, which is a fault of the layout."""
    if sentence.index + 1 == len(book.all_sentences):
        return False
    following, last = book.all_sentences[sentence.index + 1], (_without_stops(sentence) or sentence.words)[-1].low
    if following.at == sentence.at or (following.words[0].text.islower() and following.passage.kind != "heading"):
        return True
    is_a_list = following.passage.kind in ("item", "row") and following.passage.level > sentence.passage.level
    are_items = following.passage.kind == sentence.passage.kind == "item"
    is_in_a_list = are_items and sentence.low(len(sentence.words) - 2) in (",", ";")
    return (is_a_list and last in LEADS_TO_A_LIST) or (is_in_a_list and last in ("and", "or"))


def _level_without_stop(book: Book, sentence: Sentence, stops_are_usual: bool) -> Level | None:
    words = _without_stops(sentence)
    if len(words) < 3 or NOT_PROSE.search(sentence.text):
        return None
    last = "" if words[-1].is_capital else words[-1].low
    if last in NEVER_LAST or (last in NEEDS_MORE and (stops_are_usual or sentence.passage.kind != "item")):
        return "problem"
    is_prose = len(words) > 4 and sum(word.is_capital for word in words) < len(words) / 2 and any(map(_is_verb, words))
    if not is_prose or book.is_preamble(sentence) or not (stops_are_usual or len(book.passage_of(sentence)) > 1):
        return None
    hangs = last in SELDOM_LAST or (words[-1].lemma in TAKES_AN_OBJECT and not last.endswith("ed"))
    return "problem" if stops_are_usual and (hangs or _is_only_a_condition(sentence)) else "hint"


def _is_only_a_condition(sentence: Sentence) -> bool:
    """As in "If the bag is empty"."""
    is_an_entry = sentence.passage.kind == "item" and len(sentence.passage.text) == len(sentence.text)
    starts_with_if = sentence.low(0) in ("if", "when", "whenever", "once", "unless")
    if not starts_with_if or sentence.part == "glossary" or is_an_entry:
        return False
    has_a_break = sentence.has_any(",", ":", "—", "-", "then", "per")
    return not has_a_break and sum(map(_is_verb, sentence.words)) <= 1 and 4 < len(sentence.words) < 12


def _runs_into_the_next(sentence: Sentence) -> Span | None:
    """As in "Move your pawn to the Then draw a card"."""
    for at in range(2, len(sentence.words) - 2):
        hanging, opening, then = sentence.after(at, 3)
        if opening.text.istitle() and hanging.text.islower() and then.text.islower() and RUNS_ON.at(sentence.words, at):
            return Span(at - 1, at + 3)
    return None
