"""What a piece of text looks like: a finished sentence, a heading, a list item."""

import re
from dataclasses import replace

from rulewright.rulebook.draft import Passage
from rulewright.rulebook.importing.text_runs import UNSPACED_LETTER, ZERO_WIDTH, cut

# A heading that nothing marks ranks below every marked one. outline.py turns ranks into levels.
CAPITALS_RANK, BOLD_RANK, UNDERLINED_RANK, GUESSED_RANK = 10_000, 10_001, 10_003, 10_004

BULLETS = "•◦▪▫■□●○‣\u2043∙·►▶▸➢➤➔→✓✔❖◆◇★☆✦♦・\ue000-\uf8ff"
LABEL = r"\(?(?:\d{1,2}\.?|[a-h]|[ivx]{2,4}|i)\)|(?:\d{1,2}|[a-h])\."
MARKER = re.compile(
    rf"(?:[{BULLETS}]{ZERO_WIDTH}?\s*|[-*+\u2013\u2014]\s+|-(?=[A-Z][A-Za-z])|(?P<label>{LABEL})\s+)(?=\S)"
)
COUNT = re.compile(r"(\d{1,4}|[x\xd7]\s?\d{1,4})\s?[x\xd7]?\s")
FIGURE = re.compile(
    r"(?i:fig(ure|ura)?|abb(ildung)?|diagram|illustration|image|photo|picture)\.? ?#?(\d+[a-z]?|[A-Z])\b"
)
PAGE_NUMBER = re.compile(r"(?i)(page|seite|p\.)? ?-? ?\d{1,4} ?-?( ?(of|/|von) ?\d{1,4})?")
# Words that no English, German, French or Spanish sentence or heading ends on.
_NEVER_LAST = re.compile(
    r"(?:\b(?:the|a|an|of|and|or|to|with|from|for|if|unless|that|than|your|their|its|any|each|as|at|into|by|is|are"
    r"|be|must|may|can|der|die|das|den|dem|und|oder|eine[nmrs]?|le|la|les|des|du|et|une|el|los|las|y|de)|[,;(])$"
)
_UNGRAMMATICAL_JOIN = re.compile(
    r"\b(the|an|any|your|their|every|another)\n(?i:you|he|she|they|it|we|the|an?|your|if|when|and|of|to|is|may|must)\b"
    r"|\b(of|to|with|from|into|at)\n(?i:(you|it) (may|must|can)|he|she|they|we|if|is|are|may|must|of|to)\b"
    r"|\n(The|If|When|You|Each|This|Then|After|On|In|To|An?) [a-z]"
)
_STOP = re.compile(r"[.!?…。\uff01\uff1f।؟][\s\"'”\u2019»«“)\]」』\uff09*]*$")
_SENTENCE_WITHIN = re.compile(r"[^\W\dA-Z]{3}[.!?] +\w|。.")
_FINITE_VERB = re.compile(r"\b(must|may|cannot|can|will|should|is|are|has|gets|takes|wins|goes|do not|never)\b")


def length(text: str) -> int:
    """In words, or as many as it would be in a language with spaces."""
    return len(text.split()) + len(UNSPACED_LETTER.findall(text)) // 2


def is_finished(text: str) -> bool:
    return bool(_STOP.search(text[-8:]))


def ends_in_colon(text: str) -> bool:
    return text.endswith((":", "\uff1a"))


def is_open(text: str) -> bool:
    """Whether more of its sentence could follow."""
    return not (is_finished(text) or ends_in_colon(text))


def must_continue(text: str) -> bool:
    """Whether more of its sentence must follow."""
    return bool(_NEVER_LAST.search(text[-12:])) and not re.search(r"(?i)\b(the|a|one) die$", text[-12:])


def starts_lower(text: str) -> bool:
    """Whether it starts as the middle of a sentence does. An address or a name such as eBay does not."""
    return text[:1].islower() and not re.match(r"https?:|www\.|\w+[.@]\w\w|[a-z][A-Z]|[a-z]\d|[a-z][.)] |[a-z]/", text)


def can_follow(first: str, second: str) -> bool:
    """False where English grammar forbids the join, as in "move to any / you may"."""
    return not _UNGRAMMATICAL_JOIN.search(f"{first[-24:]}\n{second[:24]}")


def quote_join(first: str, second: str) -> str:
    """The words on either side of a join, to quote."""
    return f"{' '.join(first.split()[-5:])[-60:]} / {' '.join(second.split()[:5])[:60]}"


def is_capitals(text: str) -> bool:
    return text.isupper() and sum(map(str.isupper, text)) > 2 and not UNSPACED_LETTER.search(text)


def is_statement(text: str) -> bool:
    """Whether it is a sentence, with or without a full stop. "What you can do on your turn" is not."""
    is_question = re.match(r"(?i)(what|how|when|why|where|who|which)\b", text) or text.endswith(("?", ":"))
    return length(text) > 5 and not is_question and bool(_FINITE_VERB.search(text.lower()))


def without_aside(text: str) -> str:
    """Less a remark in brackets at its end."""
    return re.sub(r" \([^()]*\)$", "", text)


def could_be_heading(text: str, most: int = 12) -> bool:
    """Whether it could be a heading, if something set it off."""
    if length(without_aside(text)) > most or len(text) > 120 or not any(map(str.isalpha, text)) or must_continue(text):
        return False
    ends_as_sentence = text.rstrip("\"'”)").endswith((".", "。")) and not text.endswith("...")
    return not (
        ends_as_sentence or _SENTENCE_WITHIN.search(text) or re.search(r"https?:|www\.| \| |\w@\w|: [-+]\d", text)
    )


def reads_as_heading(text: str) -> bool:
    """Whether it could be a heading with nothing to set it off."""
    starts_with_a_word = text.lstrip("¿¡\"“'")[:1].isalnum() and not COUNT.match(text)
    if not could_be_heading(text, 10) or starts_lower(text) or not starts_with_a_word:
        return False
    if text.lower() in ("or", "and", "then", "oder", "und", "ou", "et") or is_statement(text):
        return False
    # Figures, as in "For 2 to 5 Players" or "Genres: Family, Party", are facts.
    if re.search(r": .*[\d,\u25a3\]]|\d ?(-|\u2013|to) ?\d|[a-z] \d+ [A-Z]\w+ [A-Z]\w+s$", text):
        return False
    long_words = re.findall(r"[^\W\d]{4,}", text)
    if sum(word[0].isupper() for word in long_words) > 0.7 * len(long_words) > 0.7:
        return is_open(text) or length(text) <= 5
    return is_open(text) and length(text) <= 7 and not _FINITE_VERB.search(text)


def is_caption(text: str) -> bool:
    """Whether it starts as "Figure 2: The board" does, and not as "Figure 2 shows" does."""
    figure = FIGURE.match(text)
    return bool(figure and re.match(r"(\.\d+)*(\.?$|[:.]? ?[-\u2013\u2014]? [A-Z])", text[figure.end() :]))


def is_marker(text: str) -> bool:
    """Whether it is a bullet or an item's number, and nothing more."""
    marker = MARKER.match(f"{text} x")
    return marker is not None and marker.end() > len(text)


def may_be_wrapped_text(marker: re.Match[str]) -> bool:
    """Whether a marker may be no marker: a wrapped sentence can leave its last word, "6.", or a dash on a new line."""
    return marker["label"] not in (None, "1.", "1)", "a)") or marker.string[0] in "\u2013\u2014"


def as_item(passage: Passage, level: int = 1) -> Passage | None:
    """The list item that a paragraph is, if it starts with a bullet or a number that somebody typed."""
    if marker := MARKER.match(passage.text):
        return replace(
            cut(passage, marker.end()), kind="item", level=level, label=(marker["label"] or "").replace(".)", ")")
        )
    return None


def as_heading(passage: Passage, rank: int) -> Passage:
    label = f"{passage.label} " if passage.label else ""
    lines = tuple((start and start + len(label), line) for start, line in passage.lines)
    shift = len(label)
    icons = tuple(span._replace(start=span.start + shift, end=span.end + shift) for span in passage.spans if span.icon)
    return replace(passage, kind="heading", text=label + passage.text, level=rank, lines=lines, label="", spans=icons)
