"""One rule told twice, with a different number each time."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.cues import Cue, Span
from rulewright.rulebook.lint.essentials import player_counts
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.names import Name, is_verb
from rulewright.rulebook.lint.reading import Reading
from rulewright.rulebook.lint.words import DESCRIPTIVE, ORDINALS, PIECES, content, stem, vocabulary

_SPANS = "round|day|season|year|age|era|week|night|hand"
# Rules that a game has only one of. Each is looked for in the words just before a number, or else around it.
LIMIT = Cue("""
    limit|maximum|max|capacity|cap|size [of|is|:] $; discard|down .. to $; hold|have|carry|keep|own|store .. more than $
    hold|have|carry|keep|own|store [at] [a] most|maximum|up|only [of|to] $; limited to $; hold|have|carry|keep|own|store no more than $""")
REFILL = Cue("draw|refill|replenish .. to $; draw ... until .. have|hold $")
START = Cue("start|begin [the] [game|play] with [a] [hand] [of] $; starting|opening|initial _ [of|is|:] $; be dealt $")
STARTED = Cue("^ .. start|began|begin|started with; ^ ... at|during|in [the] start|setup|set-up|beginning $|of|,")
HANDED_OUT = Cue("each|every player; everyone; players each; deal ... each")
TARGET = Cue(
    "win|winner|victory ... $; game .. end|over; end .. game; first .. to; first player|team who; trigger .. end; win"
)
LENGTH = Cue(
    f"game|match|play ... last|over|consist|end|played|has|take; after ... game|win|winner|final; over # {_SPANS}; play # {_SPANS}"
)
PER_TURN = Cue(
    "on|during|each|per|a|every [your|their|each] turn; turn .. consist|have; you|player .. have|get|take|perform"
)

OTHER_CASE = Cue("""
    instead|additional|extra|bonus|another|further|except|otherwise|rather|variant|shorter|longer|more|fewer|less
    # [-] player|players; two-player|three-player|four-player|five-player|solo; first|last|final round|turn|game""")
REMINDER = Cue(
    "remember|reminder|recall|usual|normal|summary|reference|recap|overview|faq|glance|questions|example|glossary"
)
VERB_GROUPS = {
    "gain": "gain take get receive collect earn score worth award give grant yield produce",
    "pay": "pay cost spend price fee",
    "move": "move advance go travel",
    "lose": "lose subtract deduct penalty",
}
SAME_VERB = {verb: group for group, verbs in VERB_GROUPS.items() for verb in verbs.split()}
SAME_UNIT = {"vp": "point", "square": "space", "step": "space"}
VAGUE = vocabulary("player game remember note reminder usual normal always time total number example") | set(SAME_VERB)
MOST_COMPARED = 30


@dataclass(frozen=True, eq=False)
class Figure:
    sentence: Sentence
    span: Span
    value: int
    unit: str
    # Words that narrow the unit, as "Storm" does "cards".
    sort: frozenset[str]
    verb: str
    # One of the rules that a game has only one of, or nothing.
    rule: str
    topic: frozenset[str]

    @property
    def text(self) -> str:
        return self.sentence.quote(self.span)


def check(book: Reading) -> Iterator[Finding]:
    figures = [each for sentence in book.sentences for each in _figures(book, sentence)]
    index: dict[tuple[str, str], list[Figure]] = defaultdict(list)
    for figure in figures:
        for word in {figure.rule, figure.verb, *figure.topic} - {""}:
            index[figure.unit, word].append(figure)
    reported: set[Figure] = set()
    for figure in figures:
        others = {
            each: None
            for word in sorted({figure.rule, figure.verb, *figure.topic})
            for each in index.get((figure.unit, word), [])[:MOST_COMPARED]
        }
        rated = [
            (_sameness(book, figure, other), other)
            for other in others
            if other.sentence.at != figure.sentence.at or figure.rule and other.sentence is not figure.sentence
        ]
        # A rule that is told again with the same number has found its twin.
        agreed = max((score for score, other in rated if other.value == figure.value and not figure.rule), default=0)
        score, other = max(
            (
                pair
                for pair in rated
                if pair[1].value != figure.value and pair[1].sentence.index < figure.sentence.index
            ),
            key=lambda pair: pair[0],
            default=(0, figure),
        )
        if (
            score >= 0.5
            and score > agreed
            and not {figure, other} & reported
            and not _either_has_both(book, figure, other)
        ):
            twins = [each for rating, each in rated if rating >= score and each.value == other.value]
            reported |= {figure, *twins}
            yield _finding(
                figure, [other, *(each for each in twins if each is not other)], "problem" if score >= 1 else "hint"
            )
    yield from _player_counts(book)


def _figures(book: Reading, sentence: Sentence) -> Iterator[Figure]:
    if (
        sentence.part in ("components", "variant", "aside")
        or sentence.is_question
        and sentence.passage.kind != "heading"
    ):
        return
    counted = [
        name
        for name in book.names_in(sentence)
        if name.count is not None and name.head not in ("player", "minute", "time")
    ]
    for name in counted[:12]:
        at = name.start + bool(name.determiner)
        if sentence.low(at - 1) not in ("-", "or") and not {
            "additional",
            "extra",
            "more",
            "fewer",
            "other",
            "remaining",
        } & set(name.described):
            yield _figure(
                sentence,
                Span(at, name.span.end),
                name.count or 0,
                name.words[0].lemma if name.head in ("token", "cube") else name.head,
                set(name.lemmas[:-1]),
                name,
            )
    taken = {at for name in counted for at in range(name.start, name.span.end)}
    for at, word in enumerate(sentence.words[:80]):
        before, after = sentence.words[at - 1].lemma if at else "", sentence.low(at + 1)
        place = ORDINALS.get(word.low) or (
            int(word.low[:-2]) if word.low[-2:] in ("th", "rd", "nd") and word.low[:-2].isdecimal() else 0
        )
        if place > 2 and after in (*_SPANS.split("|"), "space"):
            yield _figure(sentence, Span(at, at + 2), place, after, set())
        elif word.number is None or at in taken:
            continue
        elif before in ("round", "day", "space", "square"):
            yield _figure(sentence, Span(at - 1, at + 1), word.number, before, set())
        elif after == "or" and sentence.low(at + 2) in ("more", "higher", "fewer", "less", "lower", "better"):
            name = book.name_from(sentence, at + 3, 1)
            yield _figure(
                sentence,
                Span(at, name.span.end if name else at + 3),
                word.number,
                name.head if name else sentence.low(at + 2) in ("fewer", "less", "lower") and "at most" or "at least",
                set(),
            )
        elif "hand" in sentence.topic and (
            LIMIT(sentence.words[max(at - 6, 0) : at])
            or START(sentence.words[max(at - 6, 0) : at])
            or REFILL(sentence.words[max(at - 6, 0) : at])
        ):
            yield _figure(sentence, Span(at, at + 1), word.number, "card", set())
        elif before in ("$", "£", "€"):
            yield _figure(sentence, Span(at - 1, at + 1), word.number, before, set())


def _figure(sentence: Sentence, span: Span, value: int, unit: str, sort: set[str], name: Name | None = None) -> Figure:
    unit = SAME_UNIT.get(unit, unit)
    verbs = [
        sentence.words[at].lemma
        for at in range(max(span.start - 8, 0), span.start)
        if is_verb(sentence, at) or sentence.words[at].lemma in ("worth", "cost")
    ]
    verb = SAME_VERB.get(verbs[-1], verbs[-1]) if verbs else ""
    # In a sentence with several numbers, each has its own clause.
    clause = sentence.clause(span.start)
    crowded = (
        sum(
            word.number is not None and sentence.low(at + 1) == sentence.low(span.end - 1)
            for at, word in enumerate(sentence.words)
        )
        > 1
    )
    words = sentence.words[clause.start : clause.end] if crowded else sentence.words
    topic = {stem(lemma) for lemma in (content(words) | content(sentence.label)) - VAGUE - {unit, *sort, *verbs[-1:]}}
    topic |= {
        f"#{word.number}"
        for at, word in enumerate(sentence.words)
        if word.number and sentence.low(at - 1) in ("a", "an") and at != span.start
    }
    if len(topic) < 2:
        topic |= {stem(lemma) for lemma in content(sentence.heading) - VAGUE - {unit}}
    return Figure(
        sentence,
        span,
        value,
        unit,
        frozenset(sort - {unit, "victory"}),
        verb,
        _rule(sentence, span, unit, verb),
        frozenset(topic),
    )


def _rule(sentence: Sentence, span: Span, unit: str, verb: str) -> str:
    before, after = sentence.words[max(span.start - 8, 0) : span.start], sentence.words[span.end : span.end + 8]
    if sentence.part == "example":
        return ""
    if REFILL(before):
        return "refill"
    if LIMIT(before) or (sentence.low(span.end) in ("limit", "maximum", "max")):
        return "limit"
    if (
        START(before)
        or STARTED(after)
        or sentence.low(span.start + 1) == "starting"
        or (sentence.part == "setup" and HANDED_OUT(sentence.words) and verb in ("gain", "deal", "draw", ""))
    ):
        return "start"
    if unit in _SPANS.split("|"):
        return "length" if LENGTH(sentence.words) or sentence.part in ("goal", "ending") else ""
    if unit == "action" and (PER_TURN(sentence.words) or verb in ("gain", "perform")) and verb != "pay":
        return "actions"
    reaches = (
        verb in ("reach", "")
        or sentence.low(span.start - 1) in ("has", "have", "with", "least", "to")
        or Cue_first(sentence)
    )
    per_thing = sentence.low(span.end) in ("for", "per", "each")
    return (
        "target"
        if TARGET(sentence.words) and reaches and not per_thing and verb != "pay" and "worth" not in sentence.topic
        else ""
    )


def Cue_first(sentence: Sentence) -> bool:
    return any(word.low in ("first", "when", "soon", "once") for word in sentence.words)


def _sameness(book: Reading, one: Figure, other: Figure) -> float:
    """How surely two figures belong to one rule: 0.5 is worth a hint, and 1 a problem."""
    if one.sort and other.sort and not one.sort & other.sort:
        return 0
    excepted = any(_is_another_case(each) for each in (one, other))
    shared = set(one.topic & other.topic)
    small, large = sorted((book.weight(one.topic), book.weight(other.topic)))
    within, overall = book.weight(shared) / (small or 1), book.weight(shared) / (large or 1)
    if one.rule and one.rule == other.rule:
        if excepted:
            return 0
        named_apart = _proper(one) - other.topic or _proper(other) - one.topic
        in_hand = one.unit == "card" and all({"hand", "hold", "discard"} & each.sentence.topic for each in (one, other))
        sure = (one.rule != "limit" or in_hand or within > 0.4) and not (
            named_apart and one.rule in ("limit", "actions", "start")
        )
        if one.rule == "target" and ("lose" in one.sentence.topic) != ("lose" in other.sentence.topic):
            return 0
        return (1 if sure and one.sentence.at != other.sentence.at else 0.6) + overall / 10
    if one.rule and other.rule or excepted or (one.verb and other.verb and one.verb != other.verb):
        return 0
    if one.sentence.section == other.sentence.section and one.sentence.index - other.sentence.index < 8:
        return 0
    if not shared or any(each.startswith("#") for each in one.topic ^ other.topic):
        return 0
    retold = any(REMINDER(each.sentence.heading) or REMINDER(each.sentence.words[:3]) for each in (one, other))
    if any(each.sentence.part == "example" for each in (one, other)):
        return (
            0.5 + overall / 10
            if within > 0.6 and one.verb == other.verb and one.sentence.part != other.sentence.part
            else 0
        )
    if within > 0.75 and (overall > 0.6 or retold and overall > 0.3) and one.value > 0 < other.value:
        return 1 + overall / 10
    return 0.5 + overall / 4 if within > (0.35 if retold else 0.5) and overall > 0.2 else 0


def _proper(figure: Figure) -> set[str]:
    words = [*figure.sentence.words[1:], *(figure.sentence.label if len(figure.sentence.label) < 3 else ())]
    return {stem(word.lemma) for word in words if word.is_capital and word.is_content} & figure.topic - {
        "hand",
        "limit",
        "start",
        "action",
        "turn",
    }


def _is_another_case(figure: Figure) -> bool:
    words = figure.sentence.words
    return any(
        figure.sentence.low(span.end) != "than"
        and figure.sentence.low(span.start - 1) != "or"
        or figure.sentence.low(span.start) == "rather"
        for span in OTHER_CASE.all(words)
    )


def _either_has_both(book: Reading, one: Figure, other: Figure) -> bool:
    return any(
        name.count == b.value and name.head == a.unit
        for a, b in ((one, other), (other, one))
        for name in book.names_in(a.sentence)
    )


def _finding(figure: Figure, others: list[Figure], level: Level) -> Finding:
    other = others[0]
    subject = figure.rule or " ".join(sorted(figure.topic & other.topic)[:2])
    return Finding(
        "two-numbers",
        level,
        f"{subject} {figure.unit}",
        f'This says "{figure.text}", but what seems to be the same rule at {other.sentence.spot(other.span).where} says "{other.text}".',
        f"Is it {other.value} or {figure.value}?",
        "Use one number in both places, or say what makes the two cases differ.",
        figure.sentence.spot(figure.span),
        tuple(each.sentence.spot(each.span) for each in others[:4]),
    )


def _player_counts(book: Reading) -> Iterator[Finding]:
    ranges = []
    for sentence, span in player_counts(book):
        numbers = [word.number for word in sentence.words[span.start : span.end] if word.number]
        if (
            len(numbers) == 2
            and not {"best", "recommend", "team"} & {word.low for word in sentence.words}
            | ({"recommend", "team"} & sentence.topic)
            and sentence.low(span.end) not in (",", ":")
        ):
            ranges.append(
                Figure(sentence, span, numbers[1], "player", frozenset(map(str, numbers)), "", "players", frozenset())
            )
    for later in ranges[1:]:
        if (
            later.sort != ranges[0].sort
            and later.value >= ranges[0].value - 1
            and later.sentence.at != ranges[0].sentence.at
        ):
            yield _finding(later, ranges[:1], "problem" if later.value > ranges[0].value else "hint")
            return
