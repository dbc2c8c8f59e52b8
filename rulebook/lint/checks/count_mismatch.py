"""A count in the rules that the component list does not bear out, or a sum in the list that is wrong."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.component_list import ListedComponent
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.names import NounPhrase
from rulewright.rulebook.lint.text.player_counts import player_counts
from rulewright.rulebook.lint.text.sentence import Sentence, spots_of
from rulewright.rulebook.lint.text.words import COLOURS, Word, vocabulary

ALL_OF_THEM = Cue("shuffle|mix [together] $; shuffle|mix the deck of $")
SOME_OF_THEM = Cue("""
    ^ you|they|that|which|with|of|marked|showing|numbered|bearing|matching|closest|nearest|next|adjacent|drawn|dealt
    ^ left|chosen|not|for|per|each|from|(; ^ in your|their|his|her|each|front|hand|one""")
PARTIAL = vocabulary("top bottom remaining other first last next extra leftover unused chosen same more new starting")
EACH_PLAYER = Cue("each|every player|person; everyone|everybody; per player; players each; deal|give ... each")
BY_PLAYER_COUNT = Cue("# [-] player; two-player|three-player|four-player|five-player|solo; number of players")
HANDS_OUT = Cue("take|get|receive|deal|give [out] [each] [player] $")
# Then one piece may stand for several, as a coin does.
HAS_VALUES = Cue("denomination; value|valued|worth ... #; # s; # x #")
# Then the entry may count the pieces of one player or colour.
FOR_EACH = Cue("each|per|set|sets")
TAKEN_OUT = Cue("remove|aside|except|without|separate|return|sort|add; take out")
# A greater number is more likely the age or the minutes.
MOST_PLAYERS = 10

SO_MANY_EACH = Cue("""
    ^ # [_] [_] [_] in|of|for each of [the] #; ^ # [_] each in|of|for [the] #; ^ # sets|suits|colours|colors of #
    ^ # _ [,] [with] # [_] each|per; ^ # _ [,] each with|of #""")
OF_EACH_NAMED = Cue("^ # each of|in")
AND_MORE = Cue("plus|including|include|spare|extra|replacement|some|few|etc|+|value|worth|numbered|sided|double-sided")
NOT_A_PLAIN_SUM = Cue("per|each|x|-|to|suits|colours|colors|types|sets|pairs|of")


class Mismatch(NamedTuple):
    level: Level
    message: str


def check(book: Book) -> Iterator[Finding]:
    stated = (each.most for each in player_counts(book) if each.sentence.has_any("player", "players", "people"))
    most_players = next((each for each in stated if each <= MOST_PLAYERS), 0)
    reported: set[ListedComponent] = set()
    for name in (each for each in book.names if each.sentence.is_rule and each.sentence.part != "variant"):
        entries = book.box.meant_by(name.lemmas) if name.head != "player" else []
        if len(entries) != 1 or entries[0] in reported or not _is_a_plain_total(name, entry := entries[0]):
            continue
        if mismatch := _total_mismatch(book, name, entry) or _too_few_to_deal(book, name, entry, most_players):
            reported.add(entry)
            message = f"{mismatch.message}, but the component list has {entry.count} {entry.name.text}."
            question = "Is something missing from our box, or is the rule wrong?"
            fix, also = "Make the rule and the list agree.", spots_of([entry.name])
            # In a PDF, a count may have been a picture's label.
            level = mismatch.level if book.is_typed else "hint"
            yield Finding("count-mismatch", level, name.text, message, question, fix, name.spot(), also)
    yield from _wrong_sums(book)


def _is_a_plain_total(name: NounPhrase, entry: ListedComponent) -> bool:
    words = entry.name.sentence.words
    is_the_same = name.lemmas == entry.name.lemmas and not entry.is_part and not entry.name.described
    is_money = name.head != "card" and HAS_VALUES(words)
    return bool(entry.count) and is_the_same and not is_money and entry.name.start == 0


def _total_mismatch(book: Book, name: NounPhrase, entry: ListedComponent) -> Mismatch | None:
    """The rule's own number against the list's."""
    sentence, total, count = name.sentence, entry.count or 0, name.count
    is_listed = count in {word.number for word in entry.name.sentence.words}
    if not count or is_listed or sentence.low(name.start - 1) in ("-", "than", "to", "or") or _is_for_some(book, name):
        return None
    is_shuffled = ALL_OF_THEM(name.before[-4:]) and (name.determiner in ("the", "all") or "deck" in sentence.topic)
    is_whole = not PARTIAL & set(name.described) and not SOME_OF_THEM(name.after) and not EACH_PLAYER(name.before)
    is_in_setup = sentence.part == "setup"
    if count > total and (is_in_setup or name.head == "die") and not FOR_EACH(entry.name.sentence.words):
        is_sure = is_whole and (is_shuffled or name.determiner in ("the", "all") or name.head == "die")
        return Mismatch("problem" if is_sure else "hint", f"This needs {count} {name.text}")
    if is_in_setup and is_shuffled and is_whole and total / 2 < count and not _follows_a_change(book, name):
        return Mismatch("problem", f"This speaks of {count} {name.text} in all")
    return None


def _too_few_to_deal(book: Book, name: NounPhrase, entry: ListedComponent, players: int) -> Mismatch | None:
    sentence, total = name.sentence, entry.count or 0
    is_dealt = sentence.part == "setup" and EACH_PLAYER(sentence.words) and HANDS_OUT(name.before[-4:])
    if not is_dealt or name.determiner == "the" or _is_for_some(book, name) or FOR_EACH(entry.name.sentence.words):
        return None
    needed = players * (name.count or int(name.determiner in ("a", "an")))
    return (
        Mismatch("problem", f"With {players} players this needs {needed} {name.text}") if needed > total > 1 else None
    )


def _is_for_some(book: Book, name: NounPhrase) -> bool:
    """Whether the number holds only for some numbers of players."""
    near = book.around(name.sentence, 1, 1)
    return any(BY_PLAYER_COUNT(each.words) for each in near) or bool(BY_PLAYER_COUNT(name.sentence.heading))


def _follows_a_change(book: Book, name: NounPhrase) -> bool:
    return any(TAKEN_OUT(each.words) for each in book.around(name.sentence, 8, 0))


def _wrong_sums(book: Book) -> Iterator[Finding]:
    """Entries of the component list whose parts do not add up to their total."""
    for component in book.box.components:
        name, total = component.name, component.count
        if not total or name.start or name.sentence.passage.kind == "row":
            continue
        parts_total = _total_of(_breakdown(book, name)) or (
            _total_of_sub_items(book, name.sentence) if book.is_typed else 0
        )
        # If the two are far apart, the numbers are probably not parts of the total.
        if parts_total != total and total / 2 < parts_total < total * 2:
            message = f"The parts come to {parts_total}, but the total is given as {total}."
            question, fix = f"How many {name.text} should we have?", "Correct the total, or the parts."
            yield Finding("count-mismatch", "problem", f"{name.text} sum", message, question, fix, name.spot())


def _breakdown(book: Book, name: NounPhrase) -> list[Word]:
    """What stands in brackets after an entry, or after a colon, if that is the whole of its parts."""
    mark, words = name.sentence.low(name.span.end), name.sentence.words[name.span.end + 1 :]
    end = next((at for at, word in enumerate(words) if word.low == ")"), None)
    is_closed = (
        end is not None if mark == "(" else mark == ":" and end is None and (book.is_typed or _ends_a_list(words))
    )
    return words[:end] if is_closed and not AND_MORE(words) and all(word.low != "(" for word in words[:end]) else []


def _ends_a_list(words: list[Word]) -> bool:
    last = max((at for at, word in enumerate(words) if word.number is not None), default=0)
    return last > 0 and words[last - 1].low == "and"


def _total_of(words: list[Word]) -> int:
    numbers = [word.number for word in words if word.number is not None]
    if len(numbers) == 2 and SO_MANY_EACH(words) and all(word.low != "and" for word in words):
        return math.prod(numbers)
    if len(numbers) == 1 and OF_EACH_NAMED(words):
        named = [word.low for word in words[3:] if word.is_content]
        return numbers[0] * len(named) if len(named) > 2 and COLOURS.issuperset(named) else 0
    joints = (",", "and")
    befores = [",", *(word.low for word in words)]
    parts = [word.number or 0 for at, word in enumerate(words) if word.low not in joints and befores[at] in joints]
    is_a_list = len(parts) > 1 and parts == numbers and words[1].low not in joints
    return sum(parts) if is_a_list and not NOT_A_PLAIN_SUM(words) else 0


def _total_of_sub_items(book: Book, entry: Sentence) -> int:
    """The sum of the items that are indented under an entry."""
    parts = []
    for near in book.around(entry, 0, 30)[1:]:
        if entry.passage.kind != "item" or near.passage.level <= entry.passage.level or AND_MORE(entry.words):
            break
        if near.passage.level == entry.passage.level + 1 and near is book.passage_of(near)[0]:
            parts.append(0 if FOR_EACH(near.words) else near.words[0].number or 0)
    return sum(parts) if len(parts) > 1 and all(parts) else 0
