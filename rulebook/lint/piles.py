"""A pile that play draws from, with no rule for when it is empty."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.cues import Cue, Span
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.names import Name, is_verb
from rulewright.rulebook.lint.reading import Reading
from rulewright.rulebook.lint.words import DESCRIPTIVE, content, vocabulary

# Nobody can make do when one of the first sort is empty. People often assume that the second sort never is.
PILES = vocabulary("deck pile stack bag pouch sack pack stock boneyard library")
SUPPLIES = vocabulary("supply pool bank reserve stockpile")
TAKES = Cue(
    "draw|take|reveal|flip|deal|refill|replenish|replace|pull|gain|collect|add|pick|grab|receive|get|fill; turn over|up"
)
DRAWS = Cue("draw|redraw; reveal|flip .. top|next; turn [over|up] the top|next; reveal|flip [over] a|one new")
FROM = Cue("from|off [the] [top] [of] $; top [#] [_] [_] of $; out of $")
RUNS_OUT = Cue("""
    run out|dry|low|short; empty|empties|emptied|exhaust|exhausted|deplete|depleted; used up; reshuffle|re-shuffle|reshuffled
    no|none|nothing ... left|remain|remaining; no more; not .. enough; too few; insufficient; be|are|is [all] gone; out of cards|tiles
    last|final .. be|is|has .. draw|take|reveal|deal|flip|play|place; draw|take|reveal|deal|flip the last|final
    fewer|less than ... left|remain|remaining|in; not|unable [to] [be] draw|refill|replenish|fill|deal; unlimited|limitless|infinite
    not [meant] [to] [be] limited; be limited; shuffle ... discard|discards|discarded ... new|form|make|back|into; has|have|hold|contain no
    if [there] [be] any; if able|possible|available; as many as ... can|possible|remain; while .. last; substitute|substitutes""")
ANY_PILE = Cue(
    "a|any|either|each|every|all [draw] deck|pile|stack|supply|bag; decks|piles|stacks|supplies|components|pieces; anything"
)
GOES_BACK = Cue("return|put|place|shuffle|go|slide|drop|mix ... back|bottom|under|underneath; return ... to|into")
FIXED_LENGTH = Cue(
    "last|lasts|over|after|play|played|of [exactly|the] # rounds|turns|days|hands|seasons; after|of round # ; after|of the _ round ... game"
)
NOT_A_SORT = DESCRIPTIVE | vocabulary("draw face card token tile player game")


@dataclass(frozen=True, eq=False)
class Draw:
    sentence: Sentence
    span: Span
    # What the pile is called here, if anything, and what is taken from it.
    pile: Name | None
    taken: Name | None

    @property
    def sort(self) -> frozenset[str]:
        """The words that tell it from other piles: "storm" for "the Storm deck" and for "draw a Storm card"."""
        own = set(self.pile.lemmas[:-1]) - NOT_A_SORT if self.pile else set()
        return frozenset(own or (set(self.taken.lemmas) - NOT_A_SORT if self.taken else ()))

    @property
    def holder(self) -> str:
        return self.pile.head if self.pile else "deck"


def check(book: Reading) -> Iterator[Finding]:
    piles = _by_pile(
        [draw for each in book.rules if each.part not in ("setup", "glossary") for draw in _draws(book, each)]
    )
    sorts = {word for draws in piles for draw in draws for word in draw.sort}
    rulings = [each for each in book.sentences if each.part != "example" and _is_ruling(book, each)]
    fixed = bool(book.says(FIXED_LENGTH))
    for draws in piles:
        if not any(_covers(book, ruling, draws, sorts) for ruling in rulings[:200]):
            yield _finding(book, draws, fixed)


def _draws(book: Reading, sentence: Sentence) -> Iterator[Draw]:
    names = book.names_in(sentence)
    verbs = [span for span in TAKES.all(sentence.words) if is_verb(sentence, span.start)]
    if not verbs or sentence.is_question:
        return
    sources = [
        name
        for name in names
        if name.head in PILES | SUPPLIES and FROM(name.before[-6:]) and name.start > verbs[0].start
    ]
    for pile in sources:
        verb = [span for span in verbs if span.start < pile.start][-1]
        taken = next((name for name in names if verb.end <= name.span.start < pile.start), None)
        if "discard" not in pile.lemmas and not (
            pile.determiner == "'s" or (pile.determiner in ("your", "their") and pile.head in SUPPLIES)
        ):
            yield Draw(sentence, pile.span, pile, taken)
    if not sources and (span := DRAWS(sentence.words)) and is_verb(sentence, span.start):
        taken = book.name_from(sentence, span.start + 1, 5)
        elsewhere = taken and taken.after[:1] and taken.after[0].low in ("from", "of")
        if (
            taken
            and taken.head in ("card", "tile", "token")
            and not elsewhere
            and sentence.low(span.start - 1) != "not"
        ):
            yield Draw(sentence, span, None, taken)
        elif taken and taken.capitals and taken.determiner in ("a", "an") and book.box.lists(taken.lemmas):
            yield Draw(sentence, span, None, taken)


def _by_pile(draws: list[Draw]) -> list[list[Draw]]:
    """Draws that name no sort of pile are from the first pile of that shape."""
    piles: dict[tuple[bool, frozenset[str]], list[Draw]] = {}
    for draw in draws:
        piles.setdefault((draw.holder in SUPPLIES, draw.sort), []).append(draw)
    plain = piles.get((False, frozenset()), [])
    named = [key for key in piles if key[1] and not key[0]]
    # "Draw a card" beside one "Storm deck" is one pile, unless the book has "the deck" or "the draw pile" as well.
    if (
        plain
        and len(named) == 1
        and not any(draw.pile and draw.pile.determiner == "the" and not draw.pile.described for draw in plain)
    ):
        piles[named[0]] = sorted(
            piles[named[0]] + piles.pop((False, frozenset())), key=lambda draw: draw.sentence.index
        )
    return list(piles.values())


def _is_ruling(book: Reading, sentence: Sentence) -> bool:
    """An empty space or an empty hand is no empty pile."""
    for span in RUNS_OUT.all(sentence.words):
        following = book.name_from(sentence, span.end, 1)
        if sentence.low(span.start) != "empty" or not following or following.head in PILES | SUPPLIES:
            clause = sentence.clause(span.start)
            if "hand" not in content(sentence.words[clause.start : clause.end]):
                return True
    return False


def _covers(book: Reading, ruling: Sentence, draws: list[Draw], sorts: set[str]) -> bool:
    own = {word for draw in draws for word in draw.sort}
    holders = {draw.holder for draw in draws}
    is_supply = holders <= SUPPLIES
    family = SUPPLIES if is_supply else PILES
    span = RUNS_OUT(ruling.words) or Span(0, 1)
    said = content(ruling.words[: ruling.clause(span.end - 1).end])
    named = [name for name in book.names_in(ruling) if name.head in PILES | SUPPLIES and "discard" not in name.lemmas]
    close = any(
        0 <= ruling.index - draw.sentence.index <= 2 and ruling.section == draw.sentence.section for draw in draws[:50]
    )
    about = {word for name in named for word in name.lemmas[:-1]} - NOT_A_SORT
    if own & about or (
        own & said and (named or not {"you", "player"} & {word.lemma for word in ruling.words[: span.start]})
    ):
        return True
    if (
        ANY_PILE(ruling.words[: span.end + 2])
        and (not named or any(name.head in family for name in named))
        and not about & sorts
    ):
        return True
    if about & sorts - own:
        return not own and not any(draw.pile for draw in draws)
    if not named:
        taken = {draw.taken.head for draw in draws if draw.taken}
        is_about_it = bool(
            taken & said
            and not said & sorts - own
            and not {"you", "player"} & {word.lemma for word in ruling.words[: span.start]}
        )
        return (
            is_about_it
            or (
                not is_supply
                and bool({"reshuffle", "draw", "shuffle"} & ruling.topic)
                and (close or not said & sorts - own)
            )
            or (close and "it" in ruling.text.split())
        )
    if not any(name.head in family for name in named):
        return False
    # "The deck" is the one last spoken of.
    nearby = {word for each in book.around(ruling, 2, 0) for word in each.topic | content(each.heading)} & sorts
    same_word = any(name.head in holders for name in named) or not any(draw.pile for draw in draws)
    is_bag = bool({name.head for name in named} & {"bag", "pouch", "sack"}) != bool(holders & {"bag", "pouch", "sack"})
    if is_bag and any(draw.pile for draw in draws):
        return False
    has_own_name = any(draw.pile and len(draw.pile.lemmas) > 1 and set(draw.pile.lemmas) & own for draw in draws)
    plain_too = any(
        name.lemmas in book.called and len(book.called[name.lemmas]) > 1 for name in named if "draw" in name.lemmas
    )
    if has_own_name and (plain_too or (nearby and not nearby & own)):
        return close
    return close or same_word or not has_own_name or len(sorts) == len(own)


def _finding(book: Reading, draws: list[Draw], fixed: bool) -> Finding:
    first = next((draw for draw in draws if draw.pile), draws[0])
    sort = " ".join(word.text for word in first.taken.words if word.lemma in first.sort) if first.taken else ""
    if first.pile and (len(first.pile.words) > 1 or not sort):
        name = first.pile.text
    else:
        name = (
            f"{first.holder} of {first.taken.text}"
            if first.taken and first.taken.words[-1].is_plural
            else f"{sort} {first.holder}".strip()
        )
    returns = any(
        GOES_BACK(each.words) and each.is_rule and each.part != "setup" for each in book.mentioning(first.holder)[:100]
    )
    sure = first.holder in PILES and not fixed and not returns and any(draw.sentence.part == "play" for draw in draws)
    return Finding(
        "empty-pile",
        "problem" if sure else "hint",
        " ".join([*sorted(first.sort), first.holder]),
        f"Play takes from the {name}, and no rule says what happens when it runs out.",
        f"The {name} is empty. What do I do?",
        "Say whether it is made up again, the step is skipped or the game ends; or say that it cannot run out.",
        first.sentence.spot(first.span),
        tuple(draw.sentence.spot(draw.span) for draw in draws if draw.sentence is not first.sentence),
    )
