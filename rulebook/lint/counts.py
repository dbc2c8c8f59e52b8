"""A count in the rules that the component list does not bear out."""

import math
from collections.abc import Iterator

from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.box import Component
from rulewright.rulebook.lint.cues import Cue
from rulewright.rulebook.lint.essentials import player_range
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.names import Name
from rulewright.rulebook.lint.reading import Reading
from rulewright.rulebook.lint.words import Word, vocabulary

ALL_OF_THEM = Cue(
    "there be [only|exactly] $; shuffle [together] $; deck|bag|pile|stack|supply|total|set of $; game|box|deck|bag has|contains|includes|holds $"
)
SOME_OF_THEM = Cue("""
    ^ you|they|that|which|with|of|marked|showing|numbered|bearing|matching|closest|nearest|next|adjacent|drawn|dealt|left|chosen|not
    ^ in|from your|their|his|her|each|front|hand; ^ for|per; ^ each; ^ on|in|at the .. be""")
PART_WORDS = vocabulary(
    "top bottom remaining other first last next extra leftover unused chosen same additional more new starting matching"
)
EACH_PLAYER = Cue(
    "each|every player|person; everyone|everybody; per player; players each; deal|give ... each $|,|and|face; all players"
)
FOR_SOME_COUNTS = Cue(
    "# [-] player|players; two-player|three-player|four-player|five-player|solo; player count; number of players"
)
HANDS_OUT = Cue("take|get|receive|deal|give|choose|pick|draw|start|begin|place|put|select|claim")
ON_EACH = Cue("^ ... on|in|onto|into|to|beside|at each of the #")
THE_REST = Cue("remaining|rest|leftover|unused|other|others|extra|spare|supply|aside|box")
TAKEN_OUT = Cue("remove|aside|except|without|separate; take out")
EACH_OF = Cue("""
    # [_] [_] [_] in|of|for each of [the] #; # [_] each in|of|for [the] #; # [_] of #; # [_] x #; # _ [,] [with] # [_] each|per
    # _ [,] each with|of #""")
LEAVES_SOME_OUT = Cue(
    "including|include|plus|numbered|worth|value|valued|per|each|spare|showing|sided|with|x|-|to|points|for|up"
)


def check(book: Reading) -> Iterator[Finding]:
    players = player_range(book)
    yield from _sums(book)
    reported: set[tuple[Component, str]] = set()
    for name in book.names:
        if not name.sentence.is_rule or name.head == "player":
            continue
        meant = book.box.meant_by(name)
        if meant and all(each.count for each in meant) and (found := _disagrees(book, name, meant, players)):
            level, says = found
            if (meant[0], says) not in reported:
                reported.add((meant[0], says))
                listed = " and ".join(f"{each.count} {each.name.text}" for each in meant[:4])
                yield Finding(
                    "count-mismatch",
                    level,
                    name.text,
                    f"{says}, but the component list has {listed}.",
                    "Is something missing from our box, or is the rule wrong?",
                    "Make the rule and the list agree.",
                    name.spot(),
                    tuple(dict.fromkeys(each.name.spot() for each in meant[:4])),
                )


def _disagrees(
    book: Reading, name: Name, meant: list[Component], players: tuple[int, int] | None
) -> tuple[Level, str] | None:
    sentence = name.sentence
    counts = [each.count or 0 for each in meant]
    total = sum(counts)
    count = 2 if name.determiner == "both" and name.head == "die" else name.count
    is_money = any(each.has_values for each in meant)
    in_setup = sentence.part == "setup"
    if count is None:
        count = 1 if name.determiner in ("a", "an") and in_setup else 0
    elif count not in (*counts, total) and sentence.low(name.start - 1) not in ("-", "to", "or", "than"):
        if _claims_all(name) and count > 1 and not _is_explained(book, name, meant):
            sure = in_setup or name.determiner in ("all", "both") and name.head == "die" or count > total or count > 5
            if sure or name.head == "die" or name.determiner == "all":
                return "problem" if sure and (
                    len(meant) == 1 or count > total
                ) else "hint", f"This speaks of {count} {name.text} in all"
        if count > total and not is_money and (name.head == meant[0].name.head or in_setup):
            return "problem" if in_setup or name.head == "die" else "hint", f"This needs {count} {name.text}"
    if not in_setup or is_money or not count:
        return None
    if (each := ON_EACH(name.after)) and (needed := count * (name.after[each.end - 1].number or 0)) > total:
        return "problem", f"This needs {needed} {name.text}"
    if (
        EACH_PLAYER(sentence.words)
        and HANDS_OUT(sentence.words)
        and name.determiner not in ("the", "all")
        and sentence.low(name.start - 1) not in ("on", "in", "from", "into", "onto", "of", "to")
    ):
        most = None if FOR_SOME_COUNTS(sentence.words) or not players else players[1]
        if (
            most
            and count * most > total
            and total > 1
            and not any(FOR_SOME_COUNTS(near.words) for near in book.around(sentence, 0, 1))
        ):
            return "problem", f"With {most} players this needs {count * most} {name.text}"
    elif (
        name.count
        and total / 2 < count < total
        and count not in counts
        and not name.described
        and not any(THE_REST(near.words) or FOR_SOME_COUNTS(near.words) for near in book.around(sentence, 1, 2))
    ):
        return "hint", f"The set-up uses {count} {name.text} and says nothing of any others"
    return None


def _claims_all(name: Name) -> bool:
    if PART_WORDS & set(name.described) or SOME_OF_THEM(name.after) or (name.sentence.part == "variant"):
        return False
    if name.determiner in ("all", "both") or ALL_OF_THEM(name.before[-4:]):
        return not EACH_PLAYER(name.sentence.words) or name.sentence.low(name.start - 1) == "shuffle"
    if name.after[:1] and name.after[0].lemma == "deck":
        return True
    return name.determiner == "the" and not FOR_SOME_COUNTS(name.sentence.words)


def _is_explained(book: Reading, name: Name, meant: list[Component]) -> bool:
    """Whether the number is that of a part of the entry, of what was just handed out, or of what is then left."""
    total = sum(each.count or 0 for each in meant)
    in_the_entry = {word.number for each in meant for word in each.name.sentence.words}
    earlier = [
        other
        for near in book.around(name.sentence, 6, 0)
        for other in book.names_in(near)
        if (near.index, other.start) < (name.sentence.index, name.start)
    ]
    same = [
        other.count or 1
        for other in earlier
        if other.head == name.head and (other.count or TAKEN_OUT(other.sentence.words))
    ]
    taken_out = [other.count or 1 for other in earlier if TAKEN_OUT(other.sentence.words)]
    left = {total - each for each in [*taken_out, sum(taken_out)]} | {total + each for each in same}
    return name.count in in_the_entry | left | set(same)


def _sums(book: Reading) -> Iterator[Finding]:
    """An entry whose parts do not add up to its total."""
    seen: set[Sentence] = set()
    for component in book.box.components:
        name, sentence = component.name, component.name.sentence
        if sentence in seen or not component.count or component.is_part:
            continue
        seen.add(sentence)
        made = _made_of(_breakdown(name)) or _nested(book, sentence)
        if made and made != component.count and component.count > 1:
            yield Finding(
                "count-mismatch",
                "problem",
                f"{name.text} sum",
                f"The parts come to {made}, but the total is given as {component.count}.",
                f"How many {name.text} should we have?",
                "Correct the total, or the parts.",
                name.spot(),
            )


def _breakdown(name: Name) -> list[Word]:
    words = name.sentence.words[name.span.end :]
    if not words or words[0].low not in ("(", ":", "-", "—", ",") or (words[0].low == "," and not EACH_OF(words)):
        return []
    close = next((at for at, word in enumerate(words) if word.low == ")"), len(words))
    return words[1:close]


def _made_of(words: list[Word]) -> int:
    numbers = [word.number for word in words if word.number is not None]
    if (
        len(numbers) == 2
        and EACH_OF(words)
        and not any(word.low in ("plus", "and", "value", "worth") for word in words)
    ):
        return math.prod(numbers)
    sorts = sum(word.low in (",", "and") for at, word in enumerate(words) if at and words[at - 1].low != ",") + 1
    if len(numbers) == 1 and sorts > 2 and [word.low for word in words[1:3]] in (["each", "of"], ["each", "in"]):
        return numbers[0] * sorts
    starts = [
        word.number
        for at, word in enumerate(words[:-1])
        if word.number and words[at + 1].is_content and (not at or words[at - 1].low in (",", "and", ";", "+"))
    ]
    return (
        sum(numbers)
        if len(numbers) > 1 and starts == numbers and len(numbers) == sorts and not LEAVES_SOME_OUT(words)
        else 0
    )


def _nested(book: Reading, sentence: Sentence) -> int:
    """The sum of the items that are indented under an entry."""
    parts = []
    for near in book.around(sentence, 0, 30)[1:]:
        if sentence.passage.kind != "item" or near.passage.level <= sentence.passage.level:
            break
        if near.passage.level == sentence.passage.level + 1 and near is book.passage_of(near)[0]:
            parts.append(0 if near.low(1) in ("each", "of", "per") else near.words[0].number or 0)
    return sum(parts) if len(parts) > 1 and all(parts) else 0
