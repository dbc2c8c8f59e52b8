"""A contest between players that two can share, in a book that has no rule for when they do."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rulewright.rulebook.grouping import group_by
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.sentence import Phrase, Sentence, spots_of

_MOST = "most|fewest|least|highest|lowest|greatest|largest|longest|biggest|richest|higher|lower|more|fewer"
_WHO = "player|team|side|person|one|whoever"
# The last word of each is the superlative.
PICKS_A_PLAYER = Cue(f"""
    {_WHO} [_] with|holding|having|controlling|owning [the] {_MOST}; the richest
    {_WHO} [who|that|whose] .. _ the {_MOST}; whoever _ {_MOST}
    the _ that|who .. the most|fewest; whichever _ .. the most|fewest""")
# These are contests only where the game or the first turn is at stake.
PICKS_ANYTHING = Cue(f"""
    ,|and [the] most|fewest|highest|lowest|high|low; ^ [the] most|fewest|highest|lowest|high|low; with the {_MOST}""")
NO_CONTEST = Cue(f"""
    most important|recently|recent|of|experience|experienced|likely; at least|most; {_MOST} .. than; or more|fewer
    one of the _; a|any|each|every _ with|who .. more|fewer""")
IN_ORDER = Cue("turn|play|act|move|go .. in [_] order [,] from [the] highest|lowest")
GOES_TO_THE_NEAREST = Cue("""
    move|go|walk|fly|run|travel|head .. to|toward|towards the closest|nearest; attack the closest|nearest""")
# Along one track, only one thing can be the nearest.
ON_A_TRACK = Cue("ahead|behind|clockwise|forward|forwards|backward|backwards|advance|track|choice|choose; in front")
# Players can be level on these. Cards, bids and ranks are often all different.
CAN_BE_LEVEL = Cue("most|fewest|longest|largest; highest|lowest [_] roll|die|dice")
# The wording allows for several.
SEVERAL = Cue("or players; ( s ); not ... the winner")

VICTORY = Cue("""
    win [the] [game] $|,|(|and; win the game|match; be [declared|crowned] the winner|champion|victor; winner be
    victory $; to win""")
FIRST_TURN = Cue("""
    go|play|move|start|roll|spin first; first|start|starting player; first turn; starts|begins [the] [game] $|,|and|(
    deal first; first deal; start|begin the game""")
BY_LUCK = Cue("roll|die|dice|spin|throw|cut; highest|lowest card")

_IF = "if|when|should|where|whenever"
_MEASURE = "number|total|score|amount|value|roll|bid|distance|rank|count|length|strength|size|result|card|point"
TIE_RULE = Cue(f"""
    tie|tied|tying|tiebreak|tiebreaker|tie-break|tie-breaker|tie-breaking|equidistant|deadlock|stalemate
    equally near|close|far|high|low|long|many|rich|good
    be [still|also|exactly] equal|level|even $|,|and; be|'s|in|of|on a draw $|,|and|the|:; equal {_MEASURE}
    be the same $|,; {_IF} ... same|identical {_MEASURE}|$|,; share|split|joint .. win|victory|lead|first|prize|place
    victory|win .. shared; {_IF} .. several|multiple|both|two|2 [or] [more] players|teams|people
    {_IF} .. more than one; {_IF} several|multiple; both|all [_] win; re-roll|reroll .. matching|duplicates
    ^ equal|identical|same _
    players|teams|those with|having|on [the] equal|same|identical; no two; strictly
    equal|identical|level _ share|split|cancel""")
NO_TIE = Cue("equal to; split|share|divide|distribute|deal ... equally")
EVERY_TIE = Cue("all|every|any [other] tie; whenever|anytime ... tie; ties .. always; ^ ties")
# A rule for a tie may stand this many sentences from its contest.
NEAR = 12

Stake = Literal["victory", "first-turn", ""]


@dataclass(frozen=True, eq=False)
class Contest(Phrase):
    """The superlative and what it measures, as in "highest roll"."""

    stake: Stake


def check(book: Book) -> Iterator[Finding]:
    if book.why_partial:
        return
    tie_rules = [each for each in book.sentences if any(NO_TIE.outside(each.words, TIE_RULE.all(each.words)))][:200]
    contests = filter(None, (_contest(book, each) for each in book.rules if each.part != "variant"))
    by_subject = group_by(contests, lambda each: each.stake or each.lemmas)
    for same in by_subject.values():
        contest = max(same, key=lambda each: (each.sentence.part == "ending", not book.is_preamble(each.sentence)))
        # An overview often tells the final contest in other words.
        is_retold = not contest.stake and "victory" in by_subject and VICTORY(contest.sentence.words)
        if not is_retold and not any(_may_settle(rule, each) for each in same[:20] for rule in tie_rules):
            yield _finding(contest, same, is_sure=_is_sure(book, contest, tie_rules))


def _is_sure(book: Book, contest: Contest, tie_rules: list[Sentence]) -> bool:
    """Whether the game, or the order of play, hangs on it."""
    sentence = contest.sentence
    if contest.stake == "victory":
        return sentence.part == "ending" or not (tie_rules or book.is_preamble(sentence))
    at_the_end = any({"game", "end"} <= each.topic for each in book.around(sentence, 1, 0))
    return bool((at_the_end and VICTORY(sentence.words)) or FIRST_TURN(sentence.words) or IN_ORDER(sentence.words))


def _contest(book: Book, sentence: Sentence) -> Contest | None:
    words, stake = sentence.words, _stake(book, sentence)
    ranked = IN_ORDER(words) or (None if ON_A_TRACK(words) else GOES_TO_THE_NEAREST(words))
    found = ranked or PICKS_A_PLAYER(words) or (PICKS_ANYTHING(words) if stake else None)
    if not found or sentence.is_question or SEVERAL(words) or sentence.low(found.start) in ("players", "teams"):
        return None
    at = found.end - 1
    if not any(NO_CONTEST.outside(words, [Span(at, at + 1)])):
        return None
    # Nobody wants a rule for a tie where whoever has the longest hair goes first.
    if stake == "first-turn" and not BY_LUCK(words):
        return None
    name = book.name_from(sentence, at + 1, 2)
    # "The most gems" and "the most gold" can be counted, and "the most useful gem" cannot.
    measure = sentence.after(at + 1, 1)
    is_mass = name and len(name.words) == 1 and sentence.low(at + 2) != "one"
    is_counted = (
        sentence.low(at) != "most"
        or is_mass
        or any(word.is_plural for word in [*measure, *(name.words if name else ())])
    )
    if not (ranked or is_counted or PICKS_A_PLAYER(words)):
        return None
    if not (stake or ranked or (is_counted and CAN_BE_LEVEL.at(words, at) and not book.is_preamble(sentence))):
        return None
    start = at - (sentence.low(at) in ("higher", "lower") and sentence.low(at - 1) == "the")
    return Contest(sentence, Span(start, name.span.end if name else at + 1), stake)


def _stake(book: Book, sentence: Sentence) -> Stake:
    if book.is_preamble(sentence):
        return "victory" if VICTORY(sentence.words) else ""
    if FIRST_TURN(sentence.words) and sentence.part != "ending":
        return "first-turn" if sentence.part == "setup" or "round" not in sentence.topic else ""
    names_the_end = {"game", "final"} & sentence.topic or {"end", "scoring"} & sentence.title_topic
    at_the_end = sentence.part == "ending" or names_the_end
    return "victory" if at_the_end and VICTORY(sentence.words) and "round" not in sentence.title_topic else ""


def _may_settle(rule: Sentence, contest: Contest) -> bool:
    sentence = contest.sentence
    if -3 <= rule.index - sentence.index <= NEAR or rule.section == sentence.section or EVERY_TIE(rule.words):
        return True
    about = rule.topic | rule.title_topic
    if contest.stake == "victory" or VICTORY(sentence.words):
        return rule.part == "ending" or bool(about & {"win", "winner", "victory", "end", "final", "score", "scoring"})
    if contest.stake == "first-turn":
        return rule.part == "setup" or bool(FIRST_TURN(rule.words))
    return rule.part != "ending" or not about.isdisjoint(contest.lemmas[1:])


def _finding(contest: Contest, same: list[Contest], *, is_sure: bool) -> Finding:
    phrase, is_near = contest.text, contest.words[0].low in ("closest", "nearest")
    message = f'Two can be level for "{phrase}", and no rule says what happens then.'
    question = "Two are equally near. Which one counts?" if is_near else f'It is a tie for "{phrase}". What now?'
    fix = 'Add "If there is a tie, ...": share it, try again, or name who decides.'
    also = spots_of(each for each in same[:10] if each is not contest)
    level: Level = "problem" if is_sure else "hint"
    return Finding("tie", level, contest.stake or phrase, message, question, fix, contest.spot(), also)
