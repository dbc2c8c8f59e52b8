"""The places where rules single out the most, the highest or the closest of something."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import Literal, Self

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.text.cues import Cue, Span, any_of
from rulewright.rulebook.lint.text.sentence import Phrase, Sentence
from rulewright.rulebook.lint.text.words import content, vocabulary

_MOST = any_of("""
    most fewest least highest lowest closest nearest farthest furthest longest shortest largest biggest smallest
    greatest strongest weakest richest poorest cheapest best worst majority plurality hindmost rearmost foremost
    highest-scoring lowest-scoring highest-valued lowest-valued highest-value lowest-value highest-ranked""")
_MORE = any_of("""
    higher lower greater larger bigger smaller stronger weaker longer shorter closer nearer faster slower
    heavier lighter taller richer poorer deeper wider farther""")
_END = "highest|lowest|most|fewest|least|largest|smallest|best|worst|strongest|weakest"
EXTREME = Cue(f"""
    {_MOST}; high|low|top roll|score|bid|total|bidder|scorer|roller; high|low card win|go|deal; in last|first place
    in the lead; the|whose {_MORE}; ^ {_MORE} _ win|go|take|start; is|be|roll|bid|score {_MORE} win|go|take|start
    player|team|side|one with more|fewer|less; who|whoever|whichever .. more|fewer|less""")
PICKS_NOTHING = Cue(f"""
    at [the] [very] most|least|best|worst; the most of it; not least; your|their best; for [the] best
    most recently|recent|of|important|importantly|often|likely|common|cases|games|fun|people|players|turns|especially
    best of|way|with|played|to|suited|for|friend|when|if|strategy|guess; nearest whole|integer|number|multiple|#
    shortest|longest route|path|way to|between|from; from [the] {_END} ... to [the] {_END}; {_END} to {_END}
    ( {_END} ); is|are [the] highest|lowest $|,|and|); closest|nearest [to] you|them|yourself
    vast|simple|a majority; with the majority; majority of [the] time; with more|fewer players
    [the] more|fewer|less|{_MORE} [_] [_] than; who|whoever .. more|fewer|less [_] than; the {_MORE} the|you|your|a
    lowest|highest|nearest|closest row|numbered|free|empty|open|unoccupied space|spot|slot|place|row|$; or more|fewer
    the higher|lower result|die|number|value $|,|of; a|any|each|every _ who .. more|fewer|less
    anyone|anybody|everyone|those who .. more|fewer|less""")
# "It is the hardest job in town" picks nobody out.
A_REMARK = Cue("it|this|that|these|here be|'s [_] the $; one|some of the $")
NOT_SUPERLATIVES = vocabulary("""
    youngest oldest eldest latest earliest newest forest harvest interest request contest protest honest modest suggest
    invest arrest digest manifest conquest priest tempest northwest southwest""")
OWNS_THE = Cue("with|have|own|build|make|hold|be|to|toward|towards|for the $; ^ the $; : the $; whose _ be $")
DISTANCES = vocabulary("closest nearest")
# Along one line, only one thing can be the nearest.
ONE_WAY = Cue("""
    ahead|behind|above|below|clockwise|forward|forwards|backward|backwards|downstream|upstream; in front
    to the|your left|right; that direction""")

VICTORY = Cue("""
    win [the] [game] $|,|(|and; win the game|match; be [declared|crowned] the winner|champion|victor; winner be
    victory $; to win""")
FIRST_TURN = Cue("""
    go|play|move|start|roll|spin first; first|start|starting player; first turn; starts|begins [the] [game] $|,|and|(
    deal first; start|begin the game""")
# Words that any superlative, or any rule for a tie, may have.
GENERIC = vocabulary("""
    player tie case event game win winner number high low many much break take get go turn equal share""")
SAME_MEASURE = {
    **dict.fromkeys(["score", "scorer", "vp"], "point"),
    **dict.fromkeys(["bidder", "auction"], "bid"),
    **dict.fromkeys(["roller", "reroll", "re-roll"], "roll"),
    **dict.fromkeys(["near", "nearest", "closest", "equidistant", "distance"], "close"),
}

Stake = Literal["victory", "first-turn", ""]


@dataclass(frozen=True, eq=False)
class Superlative(Phrase):
    # The word and what it measures, as in "highest roll".
    phrase: str
    measure: set[str]
    stake: Stake

    @classmethod
    def find(cls, book: Book, sentence: Sentence) -> Self | None:
        if sentence.is_question or not (span := next(_extremes(sentence), None)):
            return None
        name = book.name_from(sentence, span.end, 2)
        whole = Span(span.start, name.span.end if name else span.end)
        measure = measures(content(sentence.within(whole))) or measures(sentence.topic)
        return cls(sentence, span, sentence.quote(whole), measure, _stake(book, sentence))

    @property
    def word(self) -> str:
        return self.sentence.low(self.span.start)

    @property
    def identity(self) -> tuple[str, ...]:
        """Equal for two mentions of one comparison, such as the winner's in the overview and in the last section."""
        if self.stake == "victory":
            return self.stake, "variant" * (self.sentence.part == "variant")
        return self.stake, self.word, *sorted(self.measure)


def measures(lemmas: Set[str]) -> set[str]:
    return {SAME_MEASURE.get(lemma, lemma) for lemma in lemmas} - GENERIC


def _extremes(sentence: Sentence) -> Iterator[Span]:
    spans = list(EXTREME.all(sentence.words))
    spans += [Span(at, at + 1) for at in range(len(sentence.words)) if _is_superlative(sentence, at)]
    for span in PICKS_NOTHING.outside(sentence.words, sorted(spans)):
        word = sentence.low(span.start)
        means_many = word == "most" and sentence.low(span.start - 1) in ("", ",", "in") and not VICTORY(sentence.words)
        one_way = word in DISTANCES and ONE_WAY(sentence.after(span.end, 7))
        is_a_remark = A_REMARK(sentence.before(span.start, 4)) and not _decides(sentence, span)
        if not (means_many or one_way or is_a_remark):
            yield span


def _decides(sentence: Sentence, span: Span) -> bool:
    """As in "If it is the highest, ...", "the pile that is the tallest" and "It is the highest roll that wins"."""
    is_relative = sentence.low(span.start - 3) == "that" and sentence.clause(span.start).start < span.start - 3
    return sentence.in_condition(span.start) or is_relative or bool(VICTORY(sentence.words))


def _is_superlative(sentence: Sentence, at: int) -> bool:
    word = sentence.words[at]
    looks_it = len(word.low) > 6 and word.text.endswith("est") and word.text.islower()
    return looks_it and word.low not in NOT_SUPERLATIVES and bool(OWNS_THE(sentence.words[:at]))


def _stake(book: Book, sentence: Sentence) -> Stake:
    if book.is_preamble(sentence):
        return "victory" if VICTORY(sentence.words) or sentence.part == "goal" or "point" in sentence.topic else ""
    if FIRST_TURN(sentence.words) and sentence.part != "ending":
        return "first-turn" if sentence.part == "setup" or "round" not in sentence.topic else ""
    names_the_end = {"game", "final"} & sentence.topic or {"end", "scoring"} & sentence.title_topic
    at_the_end = sentence.part == "ending" or names_the_end
    return "victory" if at_the_end and VICTORY(sentence.words) and "round" not in sentence.title_topic else ""
