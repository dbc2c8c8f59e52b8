"""Whether a book can be blamed for what it does not say: some of that may be in another book, on a box, or lost."""

import re

from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import is_english

MARKED_UP = (".md", ".markdown", ".docx", ".odt", ".html", ".htm")
EXPANSION = Cue("expansion|supplement|add-on|errata|mini-expansion|scenario")
NEEDS_ANOTHER = Cue("""
    require|need ... base|core|original game; expansion|supplement|add-on|mini-expansion for|to
    this expansion|supplement|scenario; rules of the base|core|original game; standard|normal|usual _ rules .. apply""")
# What only the book of a manufactured game has.
PUBLISHER = re.compile(r"[®™]|\b(?:GmbH|Inc|Ltd|LLC|Verlag|(?i:all rights reserved|published by|made in|choking))\b")


def adds_to_another(sentences: list[Sentence]) -> bool:
    return any(EXPANSION(each.words) for each in sentences[:1]) or any(
        NEEDS_ANOTHER(each.words) for each in sentences[:12]
    )


def is_garbled(sentences: list[Sentence], least_whole: float) -> bool:
    """Whether extraction tore many of its passages, or broke many of its words."""
    words = [word.low for each in sentences for word in each.words if word.text.islower() and word.low.isalpha()]
    whole = sum(is_english(word) and (len(word) > 1 or word == "a") for word in words)
    return whole < least_whole * len(words) or 3 * sum(each.passage.damaged for each in sentences) > len(sentences)


def comes_in_a_box(draft: Draft) -> bool:
    # Import drops the small print, and notes what it dropped.
    texts = [*(each.text for each in draft.passages), *(each.quote for each in draft.remarks)]
    return any(map(PUBLISHER.search, texts))


def is_typed(draft: Draft) -> bool:
    """Whether its paragraphs and headings are the author's own, and not guessed from a printed page."""
    if any(each.damaged for each in draft.passages):
        return False
    if draft.path.suffix.lower() in MARKED_UP:
        return True
    # Plain text is often copied from a PDF, and then has that page's line ends.
    is_wrapped = 5 * sum(len(each.lines) > 1 for each in draft.passages) > len(draft.passages)
    return bool(draft.source) and not is_wrapped and not comes_in_a_box(draft)
