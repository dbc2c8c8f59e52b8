"""A deck or bag that play draws from, in a book that has no rule for when it is empty."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.rulebook.grouping import group_by
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.names import NounPhrase, is_verb
from rulewright.rulebook.lint.text.sentence import Phrase, Sentence, spots_of
from rulewright.rulebook.lint.text.words import DESCRIPTIVE, vocabulary

# Players take a supply or a bank to be unlimited, so those are not here.
PILE_KINDS = {
    **dict.fromkeys(["deck", "pile", "stack", "pack", "boneyard"], "deck"),
    **dict.fromkeys(["bag", "pouch", "sack"], "bag"),
}
TAKES = Cue("draw|drawing|take|reveal|flip|deal|refill|replenish|select|turn")
DRAWS = Cue("draw|drawing; reveal|flip .. top|next; turn [over|up] the top|next")
FROM = Cue("from|off [the] [top] [of] $; top [#] [_] [_] of $")
RUNS_OUT = Cue("""
    run out|dry|low|short; exhaust|deplete; be|become|get [ever|now] empty; empty deck|pile|bag|stack; used up
    reshuffle|re-shuffle|reshuffled|re-shuffled|recycle; no _ [_] [be] left|remain
    no ... in the .. deck|pile|bag|stack; if there be any $|,
    none|nothing .. left|remain; no more card|tile
    not .. enough card|tile; too few; be [all] gone; out of cards|tiles; unlimited|limitless|infinite
    last|final .. be|has .. draw|take|reveal|deal|flip|play|place; draw|take|reveal|deal|flip|play the last|final
    fewer|less than ... left|remain; not|unable [to] [be] draw|refill|replenish; if able|possible
    shuffle|turn|flip ... discard|discarded|discards|used ... new|form|make|back|into|deck; shuffle .. discard|discards
    all|every .. be|have [been] drawn|taken|used|played|revealed; new|fresh [draw] deck|pile; last card|tile
    enough cards|tiles; get|go through the [whole|entire] deck|pile; deck|pile|bag|stack can no longer
    deck|pile|bag|stack have gone
    deck|pile|bag|stack have|hold|contain no; game end ... card|tile .. draw|reveal|appear; turn the discards over
    more than enough; while .. last; until the .. deck|pile|bag""")
# Then the pile is filled as it is drawn from.
GOES_BACK = Cue("""
    bottom of .. deck|pile|stack|pack; under|underneath|beneath the .. deck|pile|stack; shuffle; put it|them back
    return|put|place|drop|go ... to|into|in the .. bag; return ... to|into .. deck|stack""")
# Then it is a player who has run out.
OF_A_HAND = Cue("you|player|they|one|nobody have|hold|run .. no|any|out")
# Then the designer can count the draws.
FIXED_LENGTH = Cue("""
    # [game] rounds|days|hands|seasons|years|weeks|nights|ages|eras|epochs; last|after # turns; after|of round #
    the third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|twelfth round|day|age""")
OF_A_TURN = Cue("your|their|his|her|each|every|a|'s turn")
NOT_A_MODIFIER = DESCRIPTIVE | vocabulary("draw face card token tile player game")
# The first piles of a book with many are enough to raise the question.
MOST_REPORTED = 3


@dataclass(frozen=True, eq=False)
class Draw(Phrase):
    # What the pile is called here, if anything, and what is taken from it.
    pile: NounPhrase | None
    taken: NounPhrase | None

    @property
    def modifiers(self) -> frozenset[str]:
        """The words that tell it from other piles: "storm" for "the Storm deck" and for "draw a Storm card"."""
        own = frozenset(self.pile.lemmas[:-1] if self.pile else ()) - NOT_A_MODIFIER
        return own or frozenset(self.taken.lemmas if self.taken else ()) - NOT_A_MODIFIER

    @property
    def kind(self) -> str:
        return PILE_KINDS[self.pile.head] if self.pile else "deck"


def check(book: Book) -> Iterator[Finding]:
    in_play = [each for each in book.rules if each.part == "play" and not each.is_question and not each.has_any("not")]
    piles = _piles([draw for each in in_play for draw in _draws(book, each) if not each.in_condition(draw.span.start)])
    # A publisher has counted the cards, and puts enough in the box.
    if not piles or book.why_partial or book.is_boxed or book.first_rule_with(FIXED_LENGTH):
        return
    refills = [each for each in book.sentences if RUNS_OUT(each.words) and not OF_A_HAND(each.words)]
    refills += [each for each in in_play if GOES_BACK(each.words)]
    named = frozenset().union(*(modifiers for _, modifiers in piles))
    open_piles = [
        (" ".join([*sorted(modifiers), kind]), draws)
        for (kind, modifiers), draws in piles.items()
        if not any(_may_refill(each, modifiers, named, draws) for each in refills[:200])
    ]
    open_piles.sort(key=lambda each: (not _is_every_turn(each[1]), -len(each[1])))
    is_unsure = any(map(_is_about_piles, refills))
    for subject, draws in open_piles[:MOST_REPORTED]:
        if _is_every_turn(draws):
            yield _finding(subject, draws, "hint" if is_unsure else "problem")
        elif len(draws) > 1 or (len(piles) == 1 and not is_unsure):
            yield _finding(subject, draws, "hint")


def _draws(book: Book, sentence: Sentence) -> Iterator[Draw]:
    names = book.names_in(sentence)
    verbs = [span.start for span in TAKES.all(sentence.words) if is_verb(sentence, span.start)]
    sources = [name for name in names if name.head in PILE_KINDS and FROM(name.before[-6:])]
    for pile in sources:
        verb = max((at for at in verbs if at < pile.start), default=None)
        is_own = pile.determiner == "'s" or (pile.determiner in ("your", "their") and pile.head != "deck")
        if verb is not None and "discard" not in pile.lemmas and not is_own:
            between = (each for each in names if verb < each.span.start < pile.start)
            yield Draw(sentence, pile.span, pile, next(between, None))
    if not sources and (span := DRAWS(sentence.words)) and is_verb(sentence, span.start):
        taken = book.name_from(sentence, span.start + 1, 6)
        if taken and taken.head in ("card", "tile") and sentence.low(taken.span.end) not in ("from", "of"):
            yield Draw(sentence, span, None, taken)


def _piles(draws: list[Draw]) -> dict[tuple[str, frozenset[str]], list[Draw]]:
    piles = dict(list(group_by(draws, lambda draw: (draw.kind, draw.modifiers)).items())[:50])
    for kind, modifiers in list(piles):
        others = [key for key in piles if key != (kind, modifiers)]
        # "Draw a card" is from a pile that the book names elsewhere, and "draw a gem" from the bag of gems.
        same = [key for key in others if key[1] == modifiers] or ([] if modifiers else others)
        if same and not any(draw.pile for draw in piles[kind, modifiers]):
            unnamed = piles.pop((kind, modifiers))
            if len(same) == 1:
                piles[same[0]] = sorted(piles[same[0]] + unnamed, key=lambda each: each.sentence.index)
    return piles


def _may_refill(rule: Sentence, modifiers: frozenset[str], named: frozenset[str], draws: list[Draw]) -> bool:
    """Whether a sentence about running out, or putting back, may be meant for this pile."""
    if modifiers & (rule.topic | rule.title_topic):
        return True
    if any(0 <= rule.index - draw.sentence.index <= 3 for draw in draws[:50]):
        return True
    is_about_another = modifiers and rule.topic & named
    return not is_about_another and _is_about_piles(rule)


def _is_about_piles(sentence: Sentence) -> bool:
    return not sentence.topic.isdisjoint({*PILE_KINDS, "card", "tile", "draw", "reshuffle"})


def _is_every_turn(draws: list[Draw]) -> bool:
    """Whether some draw is a step of the turn, with no condition or choice."""
    plain = (draw.sentence for draw in draws[:50] if not draw.sentence.has_any("if", "may", "when", "can", "or"))
    return any("turn" in each.title_topic or OF_A_TURN(each.words) for each in plain)


def _finding(subject: str, draws: list[Draw], level: Level) -> Finding:
    first = next((draw for draw in draws if draw.pile), draws[0])
    own = (word.text for word in (first.taken.words if first.taken else ()) if word.lemma in first.modifiers)
    holder = first.pile.text if first.pile else first.kind
    name = holder if " " in holder else " ".join([*own, holder])
    message = f"Play takes from the {name}, and no rule says what happens when it runs out."
    question = f"The {name} is empty. What do I do?"
    fix = "Say whether it is made up again, the step is skipped or the game ends; or say that it cannot run out."
    others = spots_of(each for each in draws[:12] if each.sentence is not first.sentence)
    return Finding("empty-pile", level, subject, message, question, fix, first.spot(), others)
