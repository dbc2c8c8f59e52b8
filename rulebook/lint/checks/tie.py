"""A "most", "highest" or "closest" that two can share, with no rule for when they do."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.rulebook.grouping import group_by
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.sentence import Phrase, Sentence
from rulewright.rulebook.lint.text.superlatives import DISTANCES, FIRST_TURN, VICTORY, Superlative, measures
from rulewright.rulebook.lint.text.words import PIECES, Word, content, vocabulary

_IF = "if|when|should|where|whenever"
_MEASURE = "number|total|score|amount|value|roll|bid|distance|rank|count|length|strength|size|height|result|card"
TIE_RULE = Cue(f"""
    tie|tiebreak|tiebreaker|tie-break|tie-breaker|tie-breaking|equidistant|deadlock|stalemate; equally _
    be [still|also|exactly] equal|level; scores|totals|votes|bids be even|drawn
    be|'s|in|of|on a draw $|,|and|the; equal {_MEASURE}; {_MEASURE} match
    {_IF} ... same {_MEASURE}|$|,; share|split|joint .. win|victory|lead|first|prize|place; victory|win .. shared
    who share; joint winners; {_IF} several|multiple|both|two|2 ... share|qualify|bid|roll|reach
    {_IF} several|multiple|both|two|2 ... have the|as|equal|it|one|that|this|#|most|a; ^ equal|identical _
    {_IF} .. be|'s even [too] $|,; victory|win be joint; ^ same {_MEASURE}
    equal _ share|split|cancel; {_IF} .. more than one; {_IF} there be several|two|2 [or] [more] $|,|)
    nobody|no have .. majority; {_IF} ... side by side; {_IF} .. level $|,
    re-roll|reroll .. matching|duplicates; all .. win together; both win
    sole|single|outright|strictly .. most|highest|more; players|teams|those|sides with|having|on equal|level|identical
    players|teams|those|sides with|having|on the same {_MEASURE}""")
# Near a superlative, one of these may be its rule for a tie in other words.
WEAK_SIGNS = Cue(f"""
    {_IF} ... several|multiple|both|same|all|neither|nobody; same|level|jointly|joint; split vote; dead heat
    be|'s equal|even $|,; usually|often|probably; or players; ( s )""")
ALIKE = Cue("be equal|even|level|identical $|,; the same $|,; equal|identical _ be")
NO_TIE = Cue("tie the|a|your|it|up|down; split|share|divide|distribute ... equally; equal to")
EVERY_TIE = Cue("""
    all|every [other] tie; any tie .. game; any other tie; whenever|anytime ... tie; any time ... tie; ties .. always
    tie ... any kind|sort|reason|time|point; tie ... anything|anywhere|throughout""")
LAST_RESORT = Cue("""
    still|remain|persist|again|further|also|too|share|both|all|then|random|youngest|oldest|order|clockwise|failing
    upstream|left|right|start|starting|first|dealer|active""")
NEVER_EQUAL = Cue("""
    no two .. same|equal|alike|share; never|not .. tie; no ties; ties .. impossible; unique|distinct number|value|rank
    each|every .. different number|value|rank; number|value|rank .. unique|different
    only one .. per|on|in .. space; not share .. space; cards|tiles [,|(] numbered|ranked [from] 1""")
BIDS_RISE = Cue("bid ... higher|more than; raise|outbid; must ... higher|exceed|beat ... bid")

PICKS_SOMEONE = Cue("""
    player|team|side|one|person|opponent|anyone|owner ... with|who|whose|that|holding|having|controlling|owning
    whoever|whichever|whose; win|winner|lose|loser; bidder|scorer|roller; player|team furthest|farthest
    who|that be|have .. the""")
GOES_THERE = Cue(
    "move|go|walk|drift|attack|target|chase|fly|run|step|travel|hit|strike|head|slide|advance|send|sail|fire|score|win"
)
PICKS_SOMETHING = Cue("_ with the [_] $")
FREE_CHOICE = Cue("your|their choice; you choose; any of")
ONES_OWN = Cue("your|their|his|her|its [own] [single] $; each player ... $")
# Whoever lives nearest the sea goes first, and nobody wants a rule for a tie.
OF_THE_GAME = vocabulary("roll card bid total die tile value rank point coin draw result spin cut throw")
NEAR = 4


@dataclass(frozen=True, eq=False)
class TieRule(Phrase):
    @property
    def condition(self) -> list[Word]:
        """The words that say which tie is meant, and not how it is broken."""
        return self.sentence.words[: self.sentence.clause(self.span.end - 1).end]

    @property
    def about(self) -> set[str]:
        return measures(content(self.condition) | content(self.sentence.label))


def check(book: Book) -> Iterator[Finding]:
    tie_rules = {each: TieRule(each, span) for each in book.rules if (span := _tie_rule(each))}
    if any(map(_settles_all, tie_rules.values())):
        return
    found = [superlative for each in book.rules if (superlative := Superlative.find(book, each))]
    tie_breaks = {each for each in found if each.sentence in tie_rules and tie_rules[each.sentence].span < each.span}
    superlatives = [each for each in found if each not in tie_breaks]
    settled, unattached = _settled(book, superlatives, list(tie_rules.values()))
    unsettled = (each for each in superlatives if each.identity not in settled and not _cannot_tie(book, each))
    for same in group_by(unsettled, lambda each: each.identity).values():
        yield _finding(book, same, unattached)
    for superlative in found:
        if superlative in tie_breaks and _has_no_last_resort(book, superlative, tie_rules[superlative.sentence]):
            message = f'The tie-break, "{superlative.phrase}", can itself be tied.'
            fix = 'Add a last resort, such as "If they are still tied, they share it".'
            question = "We are still level. What now?"
            yield Finding("tie", "hint", f"still {superlative.phrase}", message, question, fix, superlative.spot())


def _tie_rule(sentence: Sentence) -> Span | None:
    return next(NO_TIE.outside(sentence.words, TIE_RULE.all(sentence.words)), None)


def _settles_all(rule: TieRule) -> bool:
    sentence = rule.sentence
    has_own_heading = "tie" in sentence.title_topic or {"general", "golden"} & sentence.title_topic
    names_nothing = sentence.low(0) == "ties" and sentence.low(1) in ("are", "go", "favour", "favor")
    return bool(EVERY_TIE(sentence.words) or (has_own_heading and names_nothing)) and "roll" not in rule.about


def _settled(
    book: Book, superlatives: list[Superlative], tie_rules: list[TieRule]
) -> tuple[set[tuple[str, ...]], set[str]]:
    """The superlatives that have a rule for a tie, and the words of those rules that follow no superlative."""
    at = {superlative.sentence: superlative for superlative in superlatives}
    settled: list[Superlative] = []
    named, unattached = set[str](), set[str]()
    for rule in tie_rules:
        near = [at[each] for each in book.around(rule.sentence, 12, 0) if each in at]
        settled += _settled_nearby(rule, near) if near else []
        if not near:
            settled += [at[each] for each in book.around(rule.sentence, 0, 2) if each in at]
            unattached |= measures(rule.sentence.topic | rule.sentence.title_topic) | {"tie"}
            named |= _named_by_distant_rule(book, rule)
        elif not rule.about <= measures(near[-1].sentence.topic):
            named |= rule.about - PIECES - measures(near[-1].sentence.topic)
    # A word that many headings have, such as "Article", names none of their superlatives.
    in_headings = Counter(lemma for each in book.headings for lemma in each.topic)
    named -= {lemma for lemma, count in in_headings.items() if count > 3} - {"victory"}
    settled += [one for one in superlatives if named & {one.stake, *one.measure, *measures(one.sentence.title_topic)}]
    return {each.identity for each in settled}, unattached


def _settled_nearby(rule: TieRule, near: list[Superlative]) -> list[Superlative]:
    """A rule for a tie belongs to the superlative just before it, and to any other there that it names."""
    last, sentence = near[-1], rule.sentence
    named = [each for each in near if rule.about & each.measure]
    if named or last.stake:
        return named or [last]
    # Under a list of superlatives, a rule that names none of them is for them all.
    if last.sentence.at != sentence.at:
        return near
    return [last, *(each for each in near if each.sentence.at == sentence.at and not each.stake)]


def _named_by_distant_rule(book: Book, rule: TieRule) -> set[str]:
    sentence = rule.sentence
    asked = {lemma for each in book.around(sentence, 1, 0) if each.is_question for lemma in each.topic}
    named = (rule.about | measures(asked | content(sentence.heading))) - PIECES - {"rule", "end", "round"}
    for_the_game = VICTORY(sentence.words) and not rule.about - {"point", "end", "final", "total"}
    names_the_end = {"victory", "end"} & sentence.topic or "share the win" in sentence.text
    if sentence.part == "ending" or for_the_game or names_the_end:
        named.add("victory")
    if FIRST_TURN(rule.condition) or (sentence.part == "setup" and "roll" in measures(sentence.topic)):
        named.add("first-turn")
    return named


def _cannot_tie(book: Book, superlative: Superlative) -> bool:
    """Or it does not matter if it does."""
    sentence, stake = superlative.sentence, superlative.stake
    if stake == "first-turn" and not measures(content(sentence.words[: superlative.span.end + 1])) & OF_THE_GAME:
        return True
    if stake == "victory":
        return False
    if book.is_preamble(sentence) and not _picks_one(superlative):
        return True
    is_own = ONES_OWN(sentence.before(superlative.span.start, 2)) and superlative.word not in DISTANCES
    if is_own or FREE_CHOICE(sentence.words) or {"suit", "trump"} & sentence.topic:
        return True
    near = book.around(sentence, NEAR, NEAR)
    if "bid" in superlative.measure:
        of_bids = [each.words for each in near if "bid" in measures(each.topic)]
        return any(NEVER_EQUAL(words) or BIDS_RISE(words) for words in of_bids)
    ranks_things = superlative.word in ("highest", "lowest", "furthest", "farthest")
    mentions = book.mentioning_any(superlative.measure) if ranks_things else []
    return any(NEVER_EQUAL(each.words) and "bid" not in each.topic for each in mentions + near)


def _picks_one(superlative: Superlative) -> bool:
    sentence = superlative.sentence
    return bool(PICKS_SOMEONE(sentence.words) or PICKS_SOMETHING(sentence.before(superlative.span.start, 4)))


def _has_no_last_resort(book: Book, superlative: Superlative, rule: TieRule) -> bool:
    sentence = superlative.sentence
    if len(rule.condition) > superlative.span.start and sentence.low(0) in ("if", "when"):
        return False
    later = [sentence.words[superlative.span.end :], *(each.words for each in book.around(sentence, 0, 3)[1:])]
    return not (LAST_RESORT(sentence.words) or any(TIE_RULE(words) or LAST_RESORT(words[:6]) for words in later))


def _is_sure(book: Book, superlative: Superlative, unattached: set[str]) -> bool:
    sentence = superlative.sentence
    if book.is_preamble(sentence) and not (superlative.stake and VICTORY(sentence.words)):
        return False
    # A rule for ties that stands apart may be meant for this one.
    if unattached & measures(sentence.topic) or superlative.word in ("best", "worst", "majority", "in"):
        return False
    following = (each.words for each in book.around(sentence, 0, 1)[1:])
    if WEAK_SIGNS(sentence.words[superlative.span.end :]) or any(map(WEAK_SIGNS, following)):
        return False
    # So may a later sentence that speaks of the same measure being alike.
    mentions = (each for each in book.mentioning_any(superlative.measure) if each.is_rule)
    if any(each.index > sentence.index and ALIKE(each.words) and not _tie_rule(each) for each in mentions):
        return False
    if superlative.word in DISTANCES:
        return bool(GOES_THERE(sentence.words)) and sentence.part == "play"
    return bool(superlative.stake or _picks_one(superlative)) and sentence.part not in ("glossary", "variant")


def _finding(book: Book, same: list[Superlative], unattached: set[str]) -> Finding:
    superlative = max(same, key=lambda each: (each.sentence.part == "ending", not book.is_preamble(each.sentence)))
    phrase, is_near = superlative.phrase, superlative.word in DISTANCES
    level: Level = "problem" if _is_sure(book, superlative, unattached) else "hint"
    message = f'Two can be level for "{phrase}", and no rule says what happens then.'
    question = "Two are equally near. Which one counts?" if is_near else f'It is a tie for "{phrase}". What now?'
    fix = 'Add "If there is a tie, ...": share it, try again, or name who decides.'
    also = tuple(each.spot() for each in same[:10] if each is not superlative)
    return Finding("tie", level, superlative.stake or phrase, message, question, fix, superlative.spot(), also)
