"""A pile that play draws from, with no rule for when it is empty."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import multimode

from rulewright.rulebook.grouping import group_by
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue, Span, any_of
from rulewright.rulebook.lint.text.names import NounPhrase, is_verb
from rulewright.rulebook.lint.text.sentence import Phrase, Sentence, spots_of
from rulewright.rulebook.lint.text.words import DESCRIPTIVE, VERBS, content, vocabulary

# An empty deck or bag stops play. Players often assume that a supply is unlimited, so that is only a hint.
PILE_KINDS = {
    **dict.fromkeys(["deck", "pile", "stack", "pack", "stock", "boneyard"], "deck"),
    **dict.fromkeys(["bag", "pouch", "sack"], "bag"),
    **dict.fromkeys(["supply", "pool", "bank", "reserve", "stockpile", "heap"], "supply"),
}
_TAKES = "draw drawing take reveal flip deal refill replenish replace pull gain collect add pick grab get fill turn"
TAKES = Cue(any_of(_TAKES))
DRAWS = Cue("draw|drawing|redraw; reveal|flip .. top|next|new; turn [over|up] the top|next; turn over|up a|one new")
GETS_ONE = Cue("take|grab|get|gain|collect|pull|reveal|flip|turn|pick|deal [over|up] a|an|another|#")
FROM = Cue("from|off [the] [top] [of] $; top [#] [_] [_] of $; out of $; reach into $")
# This describes making the game from a pack of cards, and is not a draw.
A_NEW_PACK = Cue("out of a [standard|normal|regular] deck|pack")
RUNS_OUT = Cue("""
    run out|dry|low|short; empty|exhaust|deplete; used up; reshuffle|re-shuffle; no|none|nothing ... left|remain
    no more; not .. enough; too few; insufficient; be [all] gone; out of cards|tiles; unlimited|limitless|infinite
    last|final .. be|has .. draw|take|reveal|deal|flip|play|place; draw|take|reveal|deal|flip the last|final
    fewer|less than ... left|remain|in; not|unable [to] [be] draw|refill|replenish|fill|deal; have|hold|contain no
    not [meant] [to] [be] limited; be limited; shuffle ... discard ... new|form|make|back|into; if [there] [be] any $|,
    if able|possible|available; as many as ... can|possible|remain; while .. last; substitute
    all|every .. have|has been drawn|taken|used|played|revealed; shuffle [all] .. back|together ... round
    be [always] enough; there be none; new|fresh deck|pile ... discard
    more than enough; more than .. can|will [ever] use|need""")
A_LIMIT = Cue("no more than")
ANY_PILE = Cue("""
    a|any|either|each|every|all [draw] deck|pile|stack|supply|bag; decks|piles|stacks|supplies|components|anything""")
OWNS = Cue("you|player|they|nobody .. have|hold|run; hand")
HAS_NONE = Cue("have|hold|contain no")
GOES_BACK = Cue("return|put|place|shuffle|go|slide|drop|mix ... back|bottom|under|underneath; return ... to|into")
STRAIGHT_BACK = Cue("shuffle|put|return|tuck|mix it back|under; return it to the bottom|bag")
A_LAST_CARD = Cue("card|tile .. reveal|draw|appear|turn; reveal|draw .. card|tile")
FIXED_LENGTH = Cue("""
    # rounds|days|hands|seasons|years|weeks|nights; last|after # turns; after|of round #
    after|of the third|fourth|fifth|sixth|seventh|eighth|ninth|tenth round|day
    end ... everyone|everybody|each ... times|twice""")
DRAWN = vocabulary("card tile")
OF_CARDS = DRAWN | vocabulary("draw shuffle reshuffle")
NOT_A_MODIFIER = DESCRIPTIVE | vocabulary("draw face card token tile player game")
MOST_EMPTY_RULES = 200


@dataclass(frozen=True, eq=False)
class Draw(Phrase):
    # What the pile is called here, if anything, and what is taken from it.
    pile: NounPhrase | None
    taken: NounPhrase | None

    @property
    def modifiers(self) -> frozenset[str]:
        """The words that tell it from other piles: "storm" for "the Storm deck" and for "draw a Storm card"."""
        return _modifiers(self.pile) or frozenset(self.taken.lemmas if self.taken else ()) - NOT_A_MODIFIER

    @property
    def kind(self) -> str:
        return PILE_KINDS[self.pile.head] if self.pile else "deck"


@dataclass(frozen=True, eq=False)
class Pile:
    kind: str
    modifiers: frozenset[str]
    draws: list[Draw]

    @property
    def is_only_implied(self) -> bool:
        return not any(draw.pile for draw in self.draws[:50])

    @property
    def gives(self) -> set[str]:
        """Cards or tiles, where the rules say which."""
        return {draw.taken.head for draw in self.draws[:50] if draw.taken} & DRAWN

    def last_before(self, sentence: Sentence) -> int:
        """How late the last draw from it comes shortly before a sentence, or 0."""
        near = (draw.sentence for draw in self.draws[:50] if draw.sentence.section == sentence.section)
        return max((each.index + 1 for each in near if 0 <= sentence.index - each.index <= 12), default=0)


def check(book: Book) -> Iterator[Finding]:
    draws = [draw for each in book.rules if each.part not in ("setup", "glossary") for draw in _draws(book, each)]
    piles = _piles(draws)
    sentences = (each for each in book.sentences if each.part != "example")
    empty_rules = [(each, span) for each in sentences if (span := _runs_out(book, each))][:MOST_EMPTY_RULES]
    covered = {pile for each, span in empty_rules for pile in _piles_covered(book, each, span, piles)}
    is_short = bool(piles and book.first_rule_with(FIXED_LENGTH))
    for pile in piles:
        if pile not in covered and not all(_goes_straight_back(book, draw) for draw in pile.draws[:20]):
            yield _finding(book, pile, is_short)


def _goes_straight_back(book: Book, draw: Draw) -> bool:
    return any(STRAIGHT_BACK(each.words) for each in book.around(draw.sentence, 0, 1))


def _modifiers(pile: NounPhrase | None) -> frozenset[str]:
    return frozenset(pile.lemmas[:-1] if pile else ()) - NOT_A_MODIFIER


def _draws(book: Book, sentence: Sentence) -> Iterator[Draw]:
    names = book.names_in(sentence)
    verbs = [span.start for span in TAKES.all(sentence.words) if is_verb(sentence, span.start)]
    sources = [name for name in names if name.head in PILE_KINDS and FROM(name.before[-6:])]
    sources = [name for name in sources if not A_NEW_PACK.at(sentence.words, name.start - 2)]
    for pile in sources:
        verb = max((at for at in verbs if at < pile.start), default=None)
        is_own = pile.determiner == "'s" or (pile.determiner in ("your", "their") and pile.head != "deck")
        is_taken_from = verb is not None or (PILE_KINDS[pile.head] != "supply" and not GOES_BACK(sentence.words))
        if is_taken_from and "discard" not in pile.lemmas and not is_own and not sentence.is_question:
            between = (each for each in names if verb is not None and verb < each.span.start < pile.start)
            yield Draw(sentence, pile.span, pile, next(between, None))
    span = None if sources or sentence.is_question else DRAWS(sentence.words) or _implied_draw(book, sentence)
    if span and (is_verb(sentence, span.start) or sentence.words[span.start].lemma not in VERBS):
        taken = book.name_from(sentence, span.start + 1, 6)
        is_listed = taken and taken.capitals and book.box.lists(taken.lemmas)
        is_drawable = is_listed or (taken and taken.head in ("card", "tile", "token"))
        if taken and is_drawable and sentence.low(taken.span.end) not in ("from", "of"):
            yield Draw(sentence, span, None, taken)


def _implied_draw(book: Book, sentence: Sentence) -> Span | None:
    """Whatever is done to "the top card" draws it. So does taking a Storm card, if those are shuffled and not dealt."""
    for name in book.names_in(sentence):
        if "top" in name.described and name.start and name.determiner == "the" and "discard" not in name.lemmas:
            verb = sentence.words[name.start - 1]
            return Span(name.start - 1, name.span.end) if verb.is_content or verb.low in ("out", "up") else None
    span = GETS_ONE(sentence.words)
    shown = book.name_from(sentence, span.start + 1, 3) if span else None
    if not shown or "hand" in sentence.topic:
        return None
    mentions = (each for word in _card_types(book, shown.lemmas) for each in book.mentioning(word)[:20])
    done = {word for each in mentions if each.part == "setup" for word in each.topic}
    return span if done & {"shuffle", "mix"} and not done & {"deal", "give", "lay"} else None


def _piles(draws: list[Draw]) -> list[Pile]:
    grouped = group_by(draws, lambda draw: (draw.kind, draw.modifiers))
    for kind, modifiers in list(grouped):
        others = [key for key in list(grouped)[:50] if key != (kind, modifiers) and key[0] != "supply"]
        # "Draw a card" is from the one pile that the book names, and "draw a gem" from the bag of gems.
        same = [key for key in others if key[1] == modifiers] or ([] if modifiers else others)
        if len(same) == 1 and not any(draw.pile for draw in grouped[kind, modifiers]):
            merged = grouped[same[0]] + grouped.pop((kind, modifiers))
            grouped[same[0]] = sorted(merged, key=lambda each: each.sentence.index)
    return [Pile(kind, modifiers, each) for (kind, modifiers), each in grouped.items()][:100]


def _runs_out(book: Book, sentence: Sentence) -> Span | None:
    return next((span for span in RUNS_OUT.all(sentence.words) if not _is_about_no_pile(book, sentence, span)), None)


def _is_about_no_pile(book: Book, sentence: Sentence, span: Span) -> bool:
    """An empty hand, an exhausted scout or a field that has no fence."""
    if A_LIMIT.at(sentence.words, span.start):
        return True
    clause = sentence.clause(span.start)
    about = content(sentence.within(clause))
    if OWNS(sentence.within(clause)) and not about & {"draw", *PILE_KINDS}:
        return True
    if HAS_NONE(sentence.within(span)):
        lacking = content(sentence.words[span.end : clause.end])
        return not (about & {*PILE_KINDS, *OF_CARDS} or _card_types(book, lacking))
    described = book.name_from(sentence, span.end, 1) if sentence.low(span.start) in ("empty", "exhausted") else None
    return bool(described and described.head not in PILE_KINDS)


def _piles_covered(book: Book, rule: Sentence, span: Span, piles: list[Pile]) -> list[Pile]:
    """The piles that a rule about running out is about."""
    condition = rule.words[: rule.clause(span.end - 1).end]
    holders = [name for name in book.names_in(rule) if name.head in PILE_KINDS and "discard" not in name.lemmas]
    of_cards = OF_CARDS & content(rule.words[rule.clause(span.start).start :])
    kinds = {PILE_KINDS[name.head] for name in holders} or ({"deck", "bag"} if of_cards else set())
    # "When the last Storm card is gone" says nothing of the other cards in the box.
    if not ANY_PILE(condition) and _card_types(book, content(condition)):
        piles = [pile for pile in piles if pile.modifiers & rule.topic or not _card_types(book, pile.modifiers)]
    if not holders and (gone := content(condition) & DRAWN):
        piles = [pile for pile in piles if not pile.gives or pile.gives & gone]
    alike = [pile for pile in piles if pile.kind in kinds]
    all_modifiers = content(condition).union(*map(_modifiers, holders))
    by_name = [pile for pile in piles if pile.modifiers & all_modifiers]
    if by_name or any(map(_modifiers, holders)):
        unnamed = (pile for pile in alike if not pile.modifiers)
        return by_name + [pile for pile in unnamed if not by_name or pile.last_before(rule) or pile.is_only_implied]
    if ANY_PILE(condition):
        return alike or [pile for pile in piles if pile.kind == "supply"]
    if not holders and _is_about_something_else(book, rule, span, piles):
        return []
    # "The deck" is the one just spoken of, and any that has no name of its own. Failing those, it is any.
    plain = [pile for pile in alike if pile.kind == "supply" or not _has_a_name(book, pile)]
    if beside := [pile for pile in alike or ([] if holders else piles) if pile.last_before(rule)]:
        last = max(beside, key=lambda pile: pile.last_before(rule))
        return [last, *(pile for pile in plain if not (pile.gives and last.gives) or pile.gives & last.gives)]
    return plain if any(not pile.modifiers for pile in alike) else alike


def _is_about_something_else(book: Book, rule: Sentence, span: Span, piles: list[Pile]) -> bool:
    """It is the sand that runs out, or a basket that is empty, and no pile holds those."""
    clause = rule.clause(span.start)
    subjects = [name for name in book.names_in(rule) if clause.start < name.span.end <= span.start]
    taken = {word for pile in piles for draw in pile.draws[:20] if draw.taken for word in draw.taken.lemmas}
    is_definite = subjects and subjects[-1].determiner in ("the", "your", "their")
    return bool(is_definite and not rule.topic & (taken | OF_CARDS))


def _card_types(book: Book, lemmas: Iterable[str]) -> set[str]:
    """Those of some words that name a sort of card or tile in the box."""
    return {word for word in lemmas if any(book.box.lists((word, each)) for each in ("card", "tile"))} - NOT_A_MODIFIER


def _has_a_name(book: Book, pile: Pile) -> bool:
    return any((word, holder) in book.uses_of for word in pile.modifiers for holder in PILE_KINDS)


def _name(book: Book, pile: Pile, draw: Draw) -> str:
    holder = draw.pile.head if draw.pile else pile.kind
    if draw.pile and len(draw.pile.words) > 1:
        return draw.pile.text
    if draw.taken and pile.modifiers:
        own = (word for word in draw.taken.words if word.lemma in pile.modifiers)
        return " ".join([*(word.lemma if word.is_plural else word.text for word in own), holder])
    is_one_of_many = draw.pile and {"matching", "corresponding"} & set(draw.pile.described)
    return f"{_what_is_piled(book, pile, holder)} {holder}".strip() if is_one_of_many else holder


def _what_is_piled(book: Book, pile: Pile, holder: str) -> str:
    """Whatever the set-up puts in piles, and the rules for drawing speak of most."""
    made = (each for each in book.mentioning(holder)[:20] if each.part == "setup")
    piled = {word for each in made for near in book.passage_of(each)[:20] for word in near.topic}
    mentions = (near for draw in pile.draws[:20] for near in book.passage_of(draw.sentence)[:20])
    names = (name for each in mentions for name in book.names_in(each))
    return next(iter(multimode(name.text for name in names if name.capitals and name.head in piled)), "")


def _may_have_a_rule(book: Book, pile: Pile, holder: str) -> bool:
    """Whether things go back into it, or the book says something else about it that may be its rule."""
    drawing = {draw.sentence for draw in pile.draws}
    for sentence in (each for each in book.mentioning(holder)[:100] if each.is_rule and each.part != "setup"):
        is_a_draw = sentence in drawing or TAKES(sentence.words[:1])
        says_more = not is_a_draw and not _is_about_another_pile(book, sentence, pile, holder)
        goes_back = GOES_BACK(sentence.words)
        if (goes_back and sentence.low(0) != "if") or (says_more and not goes_back):
            return True
    return any(A_LAST_CARD(each.words) for each in book.mentioning("end")[:100] if "game" in each.topic)


def _is_about_another_pile(book: Book, sentence: Sentence, pile: Pile, holder: str) -> bool:
    all_modifiers = [_modifiers(name) for name in book.names_in(sentence) if name.head == holder]
    return all(modifiers and not modifiers & pile.modifiers for modifiers in all_modifiers)


def _finding(book: Book, pile: Pile, is_short: bool) -> Finding:
    first = next((draw for draw in pile.draws if draw.pile), pile.draws[0])
    name, holder = _name(book, pile, first), first.pile.head if first.pile else pile.kind
    # A card that is only said to be revealed may come from somewhere else.
    sure = (draw.sentence for draw in pile.draws if draw.pile or DRAWS(draw.sentence.words))
    in_play = any(each.part == "play" and not book.is_preamble(each) for each in sure)
    stops_play = pile.kind != "supply" and in_play and not is_short
    others = (each for each in pile.draws[:12] if each.sentence is not first.sentence)
    level: Level = "problem" if stops_play and not _may_have_a_rule(book, pile, holder) else "hint"
    subject = " ".join([*sorted(pile.modifiers), pile.kind])
    message = f"Play takes from the {name}, and no rule says what happens when it runs out."
    question = f"The {name} is empty. What do I do?"
    fix = "Say whether it is made up again, the step is skipped or the game ends; or say that it cannot run out."
    return Finding("empty-pile", level, subject, message, question, fix, first.spot(), spots_of(others))
