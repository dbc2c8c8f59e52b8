"""A division that may not come out even, with no word on which way to round."""

from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.names import is_proper
from rulewright.rulebook.lint.text.sentence import Sentence

FRACTION = Cue("""
    half|halve|halved|halves|halving|half-price|one-half|one-third|two-thirds|one-quarter|three-quarters
    1/2|1/3|1/4|2/3|3/4|½|¼|⅓|÷; a|one|two|three third|quarter|fifth|tenth of|the|your|their|as; # %|percent
    # per cent; divide ... by #|the|your|their; the|their average; 1.5|2.5|0.5 times|x; by 1.5|2.5|0.5""")
SHARING = Cue("""
    split|divide|share|distribute ... equally|evenly; equally|evenly split|divide|share|distribute; equal shares
    split|divide ... between|among|amongst; pot|prize|reward|points|coins|money|loot be shared|split|divided
    split|divide|share the|those|these|its [_] points|coins|reward|pot|bonus|prize|money|gold""")
RATE = Cue("for every|each # _; per # _")
NOT_ARITHMETIC = Cue("""
    first|second|top|bottom|upper|lower|left|right|other|each|either|this|that|your|their|own|two|both half|halves
    half [of] an hour; and a half; half [of] the|a|each board|table|map|track|game|box|sheet|field|pitch|fun|battle|time
    than|least|over|under half|two-thirds; half or more; in half; 100 %; half way; # % [of] [the] time|chance|recycled
    roughly|about|approximately half|equal|equally|evenly; as evenly|equally as; share ... win|victory
    divide|split ... teams|piles|decks|stacks|groups|phases; a quarter of a turn; divide|split ... as you|they""")
ARITHMETIC = Cue("""
    lose|pay|discard|score|gain|take|sell|cost|move|receive|get|give|return|worth|deal|steal|collect|earn|keep|hand
    halve|halved|divide|split|share|refund|reduce|remove|count|spend|heal|recover|suffer|damage|price|value""")
OF_AN_AMOUNT = Cue("point|coin|reward|pot|bonus|prize|money|gold|loot|price|value|total|token|among|amongst|players")
MAY_DIVIDE = Cue("even; larger|smaller|bigger half|share; half a|an; half the deck")
ROUNDS = Cue("""
    rounded|rounding .. up|down|upward|upwards|downward|downwards|in|to|toward|towards|off
    round [it|this|that|them|the|any|all|your] [result|total|number|halves] up|down; round .. to the nearest
    remainder|leftover|left-over|fraction|fractional|decimal|odd|uneven|unevenly; left over; not .. evenly|equally
    any extra|excess|spare; an even number; always even; half points""")
NOT_ROUNDING = Cue("each|every|per|a|next round; round up to #; remainder of the game|round|turn")
GENERAL = Cue("always|whenever|all|any|every|throughout|unless|fractions|halves; ^ round; in this game")
WHOLE = Cue("full|complete|whole|set|pair|exchange|trade")
BY_A_FRACTION = Cue("reduce|decrease|lower|cut|lessen ... by half|third|1/2 ... round|rounded|rounding up|down [)] $")
TO_NEAREST = Cue("half|halve|halved ... nearest; half|halve|halved ... rounded $|)")


def check(book: Book) -> Iterator[Finding]:
    rules = list(filter(_rounds, book.sentences))
    is_general = any(map(_is_general, rules))
    for sentence in book.rules:
        if span := BY_A_FRACTION(sentence.words):
            yield _finding(sentence, span, "problem", "It is not clear which is rounded: the part taken, or the rest.")
        elif span := TO_NEAREST(sentence.words):
            yield _finding(sentence, span, "hint", "A half is as near to the number above as to the one below.")
        elif not is_general and (found := _division(book, sentence)) and not _has_a_rule(book, sentence, rules):
            message = f'"{sentence.quote(found[0])}" may not come out even, and no rule says how to round.'
            yield _finding(sentence, *found, message)


def _rounds(sentence: Sentence) -> bool:
    first_words = (Span(start, start + 1) for start, _ in ROUNDS.all(sentence.words))
    return any(NOT_ROUNDING.outside(sentence.words, first_words))


def _division(book: Book, sentence: Sentence) -> tuple[Span, Level] | None:
    if sentence.is_question or book.is_preamble(sentence):
        return None
    for span in NOT_ARITHMETIC.outside(sentence.words, (*FRACTION.all(sentence.words), *SHARING.all(sentence.words))):
        if not is_proper(sentence, span.start):
            # In the set-up the numbers are known, and the designer may have seen that they divide.
            sure = ARITHMETIC(sentence.words) and sentence.part != "setup" and not MAY_DIVIDE(sentence.words)
            return span, "problem" if sure and (FRACTION(sentence.words) or OF_AN_AMOUNT(sentence.words)) else "hint"
    rate = RATE(sentence.words)
    if rate and (sentence.words[rate.end - 2].number or 0) > 1 and not WHOLE(sentence.words):
        return rate, "hint"
    return None


def _is_general(rule: Sentence) -> bool:
    if not {"round", "fraction", "rounding"} & rule.topic:
        return False
    if {"rounding", "fraction", "half"} & rule.title_topic or rule.has_any("always", "whenever"):
        return True
    return bool(GENERAL(rule.words)) and not any(cue(rule.words) for cue in (FRACTION, SHARING, RATE))


def _has_a_rule(book: Book, sentence: Sentence, rules: list[Sentence]) -> bool:
    """By its own words, by a neighbour that divides nothing else, or by another telling of the same rule."""
    for near in book.around(sentence, 1, 2):
        if _rounds(near) and (near is sentence or near.part == "example" or not FRACTION(near.words)):
            return True
    return any(book.similarity(sentence.topic - {"half"}, each.topic - {"half"}) > 0.7 for each in rules[:50])


def _finding(sentence: Sentence, span: Span, level: Level, message: str) -> Finding:
    subject = " ".join(word.low for word in sentence.after(span.start, 4))
    question = "It does not divide evenly. Which way do I round?"
    fix = 'Say what the result is, with "rounded up" or "rounded down", or where the remainder goes.'
    return Finding("rounding", level, subject, message, question, fix, sentence.spot(span))
