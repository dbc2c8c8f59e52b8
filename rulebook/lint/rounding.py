"""A division that may not come out even, with no word on which way to round."""

from collections.abc import Iterator

from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.cues import Cue, Span
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.reading import Reading

FRACTION = Cue("""
    half|halve|halved|halves|halving|half-price|one-half|one-third|two-thirds|one-quarter|three-quarters|1/2|1/3|1/4|2/3|3/4|½|¼|⅓
    a|one|two|three third|thirds|quarter|quarters|fifth|tenth of|the|your|their|as; # %|percent; # per cent
    divide ... by; ÷; average|mean of; the|their average; 1.5|2.5|0.5 times|x; by 1.5|2.5|0.5""")
SHARING = Cue("""
    split|divide|share|distribute ... equally|evenly; equally|evenly split|divide|share|distribute; equal share|shares|parts
    split|divide ... between|among|amongst; split|divide|share the|those|these|its [_] points|coins|reward|pot|bonus|prize|money|gold""")
RATE = Cue("for every|each # _; per # _")
NO_SUM = Cue("""
    first|second|top|bottom|upper|lower|left|right|other|each|either|one|this|that|your|their|own|two|both|front|back half|halves
    half [of] an hour; and a half; half of the|a|each board|table|map|card|tile|track|game|box|sheet|field|pitch|mat|screen|fun|battle
    than|least|over|under half|two-thirds; half or more; in half; half the fun|battle|time; on average; 100 %; half way
    # % [of] [the] time|chance|recycled; a quarter turn; roughly|about|approximately half|equal|equally|evenly; as evenly|equally as
    share ... win|victory; divide|split ... teams|piles|decks|stacks|groups|phases; quarter of a turn""")
ROUNDS = Cue("""
    round|rounded|rounding [_] [_] [_] up|down|upward|upwards|downward|downwards; rounded|rounding in|to|toward|towards|off
    round ... to the nearest; remainder|remainders|leftover|leftovers|left-over|fraction|fractions|fractional|decimal|decimals
    left over; odd; not .. evenly|equally; uneven|unevenly; any extra|excess|spare; an even number; always even; half points|point""")
GENERAL = Cue("always|whenever|all|any|every|throughout; ^ round; unless; in this game; fractions|halves|divisions")
WHOLE = Cue("full|complete|whole|set|pair|exchange|trade")
BY_A_FRACTION = Cue("reduce|decrease|lower|cut|lessen ... by half|third|1/2 ... round|rounded|rounding up|down")
TO_NEAREST = Cue("half ... nearest; half|halve|halved ... rounded $|)")


def check(book: Reading) -> Iterator[Finding]:
    rulings = [each for each in book.sentences if ROUNDS(each.words)]
    general = any(_is_general(each) for each in rulings)
    for sentence in book.rules:
        if span := BY_A_FRACTION(sentence.words):
            if not any(word.number for word in sentence.words[span.end :]):
                message = "It is not clear whether the part taken off is rounded, or the part that is left."
                yield _finding(
                    sentence,
                    span,
                    "problem",
                    message,
                    "Does 5 become 2 or 3?",
                    'Say what is left, as in "it becomes half, rounded up".',
                )
        elif span := TO_NEAREST(sentence.words):
            yield _finding(sentence, span, "hint", "A half is as near to the number above as to the one below.")
        elif (
            not general
            and not sentence.is_question
            and (found := _division(sentence))
            and not _is_ruled(book, sentence, rulings)
        ):
            span, level = found
            yield _finding(
                sentence, span, level, f'"{sentence.quote(span)}" may not come out even, and no rule says how to round.'
            )


def _division(sentence: Sentence) -> tuple[Span, Level] | None:
    idle = {at for span in NO_SUM.all(sentence.words) for at in range(*span)}
    for span in FRACTION.all(sentence.words):
        if (
            not idle & set(range(*span))
            and not sentence.words[span.start].is_capital
            or (span.start == 0 and 0 not in idle and sentence.low(1) in ("of", "the", "your", "their"))
        ):
            return span, "hint" if sentence.part == "setup" or sentence.section <= 1 < sentence.at < 3 else "problem"
    if (shared := SHARING(sentence.words)) and not idle & set(range(*shared)):
        return shared, "hint" if sentence.part == "setup" else "problem"
    if (rate := RATE(sentence.words)) and not WHOLE(sentence.words):
        divisor = sentence.words[rate.end - 2].number or 0
        return (rate, "hint") if divisor > 1 else None
    return None


def _is_general(ruling: Sentence) -> bool:
    says_which_way = {"round", "fraction", "rounding"} & ruling.topic
    own_division = FRACTION(ruling.words) or SHARING(ruling.words)
    has_a_heading = {"round", "rounding"} & {word.low for word in ruling.label} or "rounding" in {
        word.low for word in ruling.heading
    }
    sweeping = (
        GENERAL(ruling.words)
        if not own_division
        else ruling.low(0) in ("whenever", "always") or "always" in ruling.text
    )
    return bool(says_which_way and (sweeping or has_a_heading))


def _is_ruled(book: Reading, sentence: Sentence, rulings: list[Sentence]) -> bool:
    """By its own words, by a neighbour that divides nothing else, or by another telling of the same rule."""
    for near in book.around(sentence, 1, 2):
        if ROUNDS(near.words) and (near is sentence or near.part == "example" or not FRACTION(near.words)):
            return True
    return any(book.likeness(sentence.topic - {"half"}, each.topic - {"half"}) > 0.6 for each in rulings[:50])


def _finding(
    sentence: Sentence,
    span: Span,
    level: Level,
    message: str,
    question: str = "It does not divide evenly. Do I round up or down?",
    fix: str = 'Add "rounded up" or "rounded down", or say where the remainder goes.',
) -> Finding:
    subject = sentence.quote(Span(span.start, min(span.start + 4, len(sentence.words))))
    return Finding("rounding", level, subject, message, question, fix, sentence.spot(span))
