"""The numbers in a book's rules, each with what it counts and what its rule is about."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.names import NounPhrase, is_verb
from rulewright.rulebook.lint.text.sentence import Phrase, Sentence
from rulewright.rulebook.lint.text.words import ORDINALS, content, split_words, stem, vocabulary

PERIODS = ("round", "day", "season", "year", "age", "era", "week", "night", "lap")
_HOLD = "hold|have|carry|keep|own|store|fit|contain"
# Rules that a game has only one of for each thing counted. Those with $ are looked for just before the number.
LIMIT = Cue(f"""
    limit|maximum|max|capacity|cap|size [of|is|:] $; discard|down .. to $; {_HOLD} .. more than $; limited to $
    {_HOLD} [at] [a] most|maximum|up|only [of|to] $; holding more than $; room for $; limit|capacity .. be $
    never|not exceed $""")
LIMITED = Cue("^ [hand] limit|maximum|max|cap; ^ at most; ^ at a|one time")
REFILL = Cue("draw|refill|replenish ... to $; draw ... until .. have|hold $")
START = Cue("start|begin [the] [game|play] with [a] [hand] [of] $; starting|opening|initial _ [of|is|:] $; be dealt $")
STARTED = Cue("""
    ^ .. start|begin [the] [game|out|off] with; ^ .. were dealt; ^ starting|opening
    ^ ... at|during|in [the] start|setup|set-up|beginning of|$|, [the] game|$""")
SET_TO = Cue("set ... to|at $; start|begin at|on $; starting _ of|is|: $")
HANDED_OUT = Cue("each|every player; everyone|everybody; players each; deal|give ... each; ^ each _ take|draw|get")
TARGET = Cue("""
    win|winner|victory $|,|the|by|if|when|as|immediately; game .. end|over; end .. game; first .. to; lose
    game|match to #""")
REACHES = Cue("reach|have|with|least|to|first|when|soon|once|until|need|if")
LENGTH = Cue("game|match|play ... last|over|consist|end|played|has|take; after ... game|win|winner|final; over #")
EACH_TURN = Cue("on|of|each|every [your|their|each] turn")
LASTS = Cue("game .. last|over|of $")
PER_TURN = Cue("on|during|each|per|a|every [your|their|each] turn; turn .. consist|have|of; you .. have|get|take")
ALLOWANCE = Cue("your|their|all|up [to|of] [usual|normal] $")
# These take a number for granted, so it must have been given somewhere else.
IN_PASSING = Cue("""
    the|your|their|its|those|these|all $; usual|normal|standard|regular|customary [_] [of] $
    the|your|their|its [_] _ of $""")
ALL_OF = Cue("all # of your|their|its|the")
PICKS_OUT = Cue("top|bottom|first|last|next")
ANOTHER_CASE = Cue("""
    instead|additional|extra|bonus|except|otherwise|variant|shorter|longer|beginners; rather than; another #
    # [-] player; two-player|three-player|four-player|five-player|solo; first|last|final round|turn|game ,
    second|third|last|start|starting|first player take|get|receive|draw|start|begin""")
# Where a rule is stated for the second time.
RESTATEMENT = Cue("""
    remember|reminder|recall|usual|normal|summary|reference|recap|overview|faq|glance|questions|ask|glossary|aid|nutshell
    short|brief|forget|forgotten|notes|clarifications; final scoring""")

SAME_VERB = {
    **dict.fromkeys(vocabulary("gain take get receive collect earn score worth give regain restore"), "gain"),
    **dict.fromkeys(vocabulary("pay cost spend"), "pay"),
    **dict.fromkeys(vocabulary("move advance go travel"), "move"),
}
SAME_UNIT = {"vp": "point", "square": "space", "step": "space"}
VAGUE = set(SAME_VERB) | vocabulary("""
    player game remember note reminder usual normal time total number example need succeed add hand turn supply bank
    deck pile new top own other matching remaining current""")
NO_UNIT = vocabulary("limit maximum max capacity cap size marker token dial track slider player game value total")
NOT_THE_RULE = vocabulary("additional extra more fewer other remaining")


@dataclass(frozen=True, eq=False)
class Quantity(Phrase):
    value: int
    unit: str
    # Words that narrow the unit, as "Storm" does "cards".
    modifiers: set[str]
    verb: str
    # One of the rules that a game has only one of, or nothing.
    rule: str
    # The lemmas that its own words are about, their stems, and those together with its heading and the sentence before.
    about: frozenset[str]
    topic: frozenset[str]
    context: frozenset[str]

    @functools.cached_property
    def is_for_another_case(self) -> bool:
        return bool(ANOTHER_CASE(self.sentence.words))

    @functools.cached_property
    def is_restated(self) -> bool:
        return bool(RESTATEMENT(self.sentence.heading) or RESTATEMENT(self.sentence.words[:3]))

    @functools.cached_property
    def is_in_passing(self) -> bool:
        # "The third round" and "the top 3 cards" recall nothing.
        picks_out = _ordinal(self.sentence, self.span.start) or PICKS_OUT.at(self.sentence.words, self.span.start)
        return self.value > 1 and not picks_out and bool(IN_PASSING(self.sentence.before(self.span.start, 4)))


def quantities_in(book: Book, sentence: Sentence) -> Iterator[Quantity]:
    if sentence.part == "variant" or sentence.is_question or (sentence.is_title and not sentence.passage.label):
        return
    if sentence.part == "components":
        # Pieces are counted elsewhere, but "a 45-second timer" gives a rule.
        measures = filter(None, (_hyphenated(sentence, at) for at in range(min(len(sentence.words), 60))))
        yield from (_quantity(book, sentence, *each, set()) for each in measures if each[2] in ("second", "minute"))
        return
    counted = [name for name in book.names_in(sentence) if name.count is not None and not _is_hyphenated(name)]
    for name in counted[:12]:
        at = name.start + bool(name.determiner)
        in_a_range = sentence.low(at - 1) == "or" or (sentence.low(at - 1) == "-" and sentence.low(at - 2).isdecimal())
        is_a_change = sentence.low(name.span.end) in ("more", "less", "fewer")
        if name.head != "player" and not is_a_change and not in_a_range and not NOT_THE_RULE & set(name.described):
            is_named_first = name.head in ("token", "cube") or name.lemmas == ("action", "point")
            unit = name.lemmas[0] if is_named_first else name.head
            yield _quantity(book, sentence, Span(at, name.span.end), name.count or 0, unit, set(name.lemmas[:-1]))
    taken = {at for name in counted for at in range(name.start, name.span.end)}
    for at in (at for at in range(min(len(sentence.words), 60)) if at not in taken):
        if found := _ordinal(sentence, at) or _hyphenated(sentence, at) or _unitless(book, sentence, at):
            yield _quantity(book, sentence, *found, set())


def _is_hyphenated(name: NounPhrase) -> bool:
    return name.sentence.low(name.span.start - 1) == "-" and bool(_hyphenated(name.sentence, name.span.start - 2))


def _hyphenated(sentence: Sentence, at: int) -> tuple[Span, int, str] | None:
    """As in "the ten-card limit" and "the 3-coin fee"."""
    span = Span(at, min(at + (3 if sentence.low(at).isdecimal() else 1), len(sentence.words)))
    number, _, unit = sentence.quote(span).rpartition("-")
    words = split_words(f"{number} {unit}") if number and unit.isalpha() and " " not in number else []
    if len(words) == 2 and words[0].number and words[1].is_content and words[1].low not in ("player", "sided"):
        return span, words[0].number, words[1].lemma
    return None


def _ordinal(sentence: Sentence, at: int) -> tuple[Span, int, str] | None:
    """As in "the sixth round" and "round 6"."""
    word = sentence.words[at]
    digits = word.low[:-2] if word.low[-2:] in ("th", "rd") else ""
    place = ORDINALS.get(word.low) or (int(digits) if digits.isdecimal() and len(digits) < 9 else 0)
    if place > 2 and (counted := sentence.after(at + 1, 1)) and counted[0].is_content:
        return Span(at, at + 2), place, counted[0].lemma
    if word.number is not None and sentence.low(at - 1) in (*PERIODS, "space", "square", "level", "$", "£", "€"):
        return Span(at - 1, at + 1), word.number, sentence.low(at - 1)
    return None


def _unitless(book: Book, sentence: Sentence, at: int) -> tuple[Span, int, str] | None:
    """A number whose unit stands elsewhere: "4 or more", "down to 7", or a table's cell."""
    value, before = sentence.words[at].number, sentence.before(at, 6)
    if value is None:
        return None
    if sentence.low(at + 1) == "or" and sentence.low(at + 2) in ("more", "higher", "better"):
        name = book.name_from(sentence, at + 3, 1)
        return (Span(at, name.span.end), value, name.head) if name else (Span(at, at + 3), value, "roll")
    if sentence.low(at + 1) == "+":
        return Span(at, at + 2), value, "roll"
    if "hand" in sentence.topic | sentence.title_topic and (LIMIT(before) or START(before) or REFILL(before)):
        return Span(at, at + 1), value, "card"
    if ALL_OF.at(sentence.words, at - 1):
        name = book.name_from(sentence, at + 2, 1)
        return (Span(at, name.span.end), value, name.head) if name else None
    if unit := _tracked_unit(book, sentence, at):
        return Span(at, at + 1), value, unit
    cells = [cell.strip() for cell in sentence.passage.cells]
    if sentence.low(at) in cells[1:] and (column := _column_unit(book, sentence, cells.index(sentence.low(at), 1))):
        return Span(at, at + 1), value, column
    return None


def _tracked_unit(book: Book, sentence: Sentence, at: int) -> str:
    """What is counted in "set your health to 10" and "you hold too many gems if you pass the limit of 3"."""
    before = sentence.before(at, 8)
    if not (SET_TO(before) or LIMIT(before)) or sentence.low(at + 1) in ("of", "-", "or"):
        return ""
    named = (word for name in book.names_in(sentence) if name.span.end <= at for word in name.words)
    return next((word.lemma for word in reversed(list(named)) if word.lemma not in NO_UNIT), "")


def _column_unit(book: Book, row: Sentence, column: int) -> str:
    rows_above = takewhile(lambda each: each.passage.kind == "row", reversed(book.around(row, 30, 0)))
    head = [row, *rows_above][-1]
    named = [word for word in split_words("".join(head.passage.cells[column : column + 1])) if word.is_content]
    return named[-1].lemma if named else ""


def _quantity(book: Book, sentence: Sentence, span: Span, value: int, unit: str, modifiers: set[str]) -> Quantity:
    unit = SAME_UNIT.get(unit, unit)
    places = range(max(span.start - 6, 0), span.start)
    words = sentence.words
    verbs = [words[at].lemma for at in places if is_verb(sentence, at) or words[at].lemma in ("worth", "cost")]
    verb = SAME_VERB.get(verbs[-1], verbs[-1]) if verbs and verbs[-1] not in ("need", "succeed") else ""
    # To "roll three times" is to have three rolls.
    unit = verb if unit == "time" and verb else unit
    row_label = sentence.label if sentence.passage.cells else []
    topic = content(sentence.within(_own_words(sentence, span)) + row_label)
    last = book.all_sentences[sentence.index - 1]
    context = sentence.topic | sentence.title_topic | (last.topic if last.at == sentence.at else set())
    topic -= VAGUE | content(sentence.within(span)) | {unit, *verbs[-1:]}
    # "On a 6" and "on a 1" are different rules.
    after_a = (word for at, word in enumerate(words) if sentence.low(at - 1) in ("a", "an") and at != span.start)
    faces = {f"#{word.number}" for word in after_a if word.number}
    lemmas = frozenset(topic or content(sentence.label) - VAGUE) | faces
    rule = "" if sentence.part == "example" else _rule(sentence, span, unit, verb)
    stems, context_stems = frozenset(map(stem, lemmas)), frozenset(map(stem, lemmas | context))
    modifiers = modifiers - {unit, "victory"}
    return Quantity(sentence, span, value, unit, modifiers, verb, rule, lemmas, stems, context_stems)


def _own_words(sentence: Sentence, span: Span) -> Span:
    """In a sentence that counts one thing several times, each number has its own clause."""
    unit = sentence.words[span.end - 1].lemma
    counts = [at for at, word in enumerate(sentence.words[:-1]) if word.number and sentence.words[at + 1].lemma == unit]
    if len(counts) < 2:
        return Span(0, len(sentence.words))
    breaks = [at for at, word in enumerate(sentence.words) if word.low in (",", ";", "and", "or")]
    start = max((at for at in breaks if at < span.start), default=0)
    return Span(start, min((at for at in breaks if at >= span.end), default=len(sentence.words)))


def _rule(sentence: Sentence, span: Span, unit: str, verb: str) -> str:
    words, before, after = sentence.words, sentence.before(span.start, 8), sentence.after(span.end, 8)
    if REFILL(before):
        return "refill"
    if LIMIT(before) or LIMITED(after):
        return "limit"
    handed_out = sentence.part == "setup" and HANDED_OUT(words) and verb in ("gain", "deal", "draw", "")
    is_set = SET_TO(before) and (sentence.part == "setup" or not sentence.topic & {"set"})
    is_starting = {"starting", "initial", "original"} & {sentence.low(span.start + each) for each in (-1, 0, 1)}
    if START(before) or STARTED(after) or is_starting or handed_out or is_set:
        return "start"
    if unit == "turn" and LASTS(before):
        return "length"
    if unit in PERIODS:
        return "length" if LENGTH(words) or sentence.part in ("goal", "ending") else ""
    if unit == "action" and (ALLOWANCE(before) or (verb != "pay" and (PER_TURN(words) or verb in ("gain", "perform")))):
        return "actions"
    if verb in ("draw", "roll") and EACH_TURN(words) and sentence.low(0) not in ("if", "when"):
        return f"{verb} each turn"
    if unit == "second":
        return "time"
    is_a_rate = sentence.low(span.end) in ("for", "per", "each") or verb in ("pay", "lose")
    is_a_value = "worth" in sentence.topic and "first" not in sentence.text
    return "target" if TARGET(words) and REACHES(words[: span.start]) and not is_a_rate and not is_a_value else ""
