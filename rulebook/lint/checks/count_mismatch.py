"""A count in the rules that the component list does not bear out, or a sum in the list that is wrong."""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.text.component_list import ListedComponent
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.names import NounPhrase
from rulewright.rulebook.lint.text.player_counts import player_counts
from rulewright.rulebook.lint.text.sentence import Sentence, spots_of
from rulewright.rulebook.lint.text.words import Word, vocabulary

ALL_OF_THEM = Cue("""
    there be [only|exactly] $; shuffle [together] $; deck|bag|supply|total of $
    game|box|deck|bag has|contains|includes|holds $""")
SOME_OF_THEM = Cue("""
    ^ you|they|that|which|with|of|marked|showing|numbered|bearing|matching|closest|nearest|next|adjacent|drawn|dealt
    ^ left|chosen|not|for|per|each; ^ in|from your|their|his|her|each|front|hand|one; ^ on|in|at the .. be""")
OF_ONE_COLOUR = Cue("^ of|in [the] their|your|one|a|that|his|her [chosen|own] colour|color")
PARTIAL = vocabulary("top bottom remaining other first last next extra leftover unused chosen same more new starting")
EACH_PLAYER = Cue("each|every player|person; everyone|everybody; per player; players each; deal|give ... each")
BY_PLAYER_COUNT = Cue("# [-] player; two-player|three-player|four-player|five-player|solo; number of players")
HANDS_OUT = Cue("take|get|receive|deal|give|choose|pick|draw|select|claim|hand|with|and|, [out] [_] [_] $")
NOT_HANDED_OUT = Cue("on|in|from|into|onto|of|to|roll|beside|near $")
ON_EACH = Cue("^ ... on|in|onto|into|to|beside|at each of the #")
GRID = Cue("^ ... # x|by # grid|square; ^ ... # rows of #")
SHARED_OUT = Cue("# .. per|each")
THE_REST = Cue("remaining|rest|leftover|unused|other|others|extra|spare|supply|aside|box|left")
HAS_VALUES = Cue("denomination; value|valued|worth ... #; # s; # x #")
GAUGES = vocabulary("dial track slider meter gauge wheel")
TAKEN_OUT = Cue("remove|aside|except|without|separate; take out")

SO_MANY_EACH = Cue("""
    ^ # [_] [_] [_] in|of|for each of [the] #; ^ # [_] each in|of|for [the] #; ^ # sets|suits|colours|colors of #
    ^ # _ [,] [with] # [_] each|per; ^ # _ [,] each with|of #""")
OF_EACH_NAMED = Cue("^ # each of|in")
NOT_A_PLAIN_PRODUCT = Cue("plus|and|value|worth|numbered")
NOT_A_PLAIN_SUM = Cue("including|include|plus|numbered|per|each|spare|x|-|to|suits|colours|colors|types")


class Mismatch(NamedTuple):
    level: Level
    message: str


def check(book: Book) -> Iterator[Finding]:
    most_players = next((each.most for each in player_counts(book)), 0)
    reported: set[tuple[ListedComponent, Mismatch]] = set()
    for name in book.names:
        entries = book.box.meant_by(name.lemmas) if name.sentence.is_rule and name.head != "player" else []
        if not entries or not all(each.count for each in entries) or _is_only_tracked_by(name, entries):
            continue
        mismatch = _total_mismatch(book, name, entries) or _setup_mismatch(book, name, entries, most_players)
        if mismatch and (entries[0], mismatch) not in reported:
            reported.add((entries[0], mismatch))
            listed = " and ".join(f"{each.count} {each.name.text}" for each in entries[:4])
            level = "hint" if name.sentence.part == "variant" else mismatch.level
            message = f"{mismatch.message}, but the component list has {listed}."
            question = "Is something missing from our box, or is the rule wrong?"
            fix = "Make the rule and the list agree."
            also = spots_of(each.name for each in entries[:4])
            yield Finding("count-mismatch", level, name.text, message, question, fix, name.spot(), also)
    yield from _wrong_sums(book)


def _is_only_tracked_by(name: NounPhrase, entries: list[ListedComponent]) -> bool:
    """One round marker serves for any number of rounds, and a health dial for any amount of health."""
    return all(each.name.head != name.head and (each.count == 1 or each.name.head in GAUGES) for each in entries)


def _total(entries: list[ListedComponent]) -> int:
    return sum(each.count or 0 for each in entries)


def _total_mismatch(book: Book, name: NounPhrase, entries: list[ListedComponent]) -> Mismatch | None:
    """The rule's own number against the list's."""
    sentence, total, is_dice = name.sentence, _total(entries), name.head == "die"
    count = 2 if name.determiner == "both" and is_dice else name.count
    is_listed = count in (total, *(each.count for each in entries))
    if not count or is_listed or sentence.low(name.start - 1) in ("-", "than"):
        return None
    in_setup = sentence.part == "setup"
    if count > 1 and _claims_all(name) and not _is_explained(book, name, entries):
        sure = count > total or (len(entries) == 1 and (in_setup or (is_dice and name.determiner != "the")))
        if sure or in_setup or is_dice or (count > total / 2 and (count > 5 or name.determiner == "all")):
            return Mismatch("problem" if sure else "hint", f"This speaks of {count} {name.text} in all")
    if len(entries) == 1 and count < total and not _is_money(entries) and _is_uneven_part(book, name, entries[0]):
        return Mismatch("hint", f"This speaks of {count} {name.text}")
    if count > total and not _is_money(entries) and (name.head == entries[0].name.head or in_setup):
        return Mismatch("problem" if in_setup or is_dice else "hint", f"This needs {count} {name.text}")
    return None


def _setup_mismatch(book: Book, name: NounPhrase, entries: list[ListedComponent], players: int) -> Mismatch | None:
    """What the set-up uses up, against what there is."""
    sentence, total = name.sentence, _total(entries)
    if sentence.part != "setup" or _is_money(entries):
        return None
    is_definite = name.determiner in ("the", "all")
    if (grid := GRID(name.after)) and name.head in ("tile", "card") and is_definite and not name.described:
        rows, columns = [word.number for word in name.after[: grid.end] if word.number is not None][-2:]
        return Mismatch("hint", f"The grid takes {rows * columns} {name.text}") if rows * columns > total else None
    count = name.count or int(name.determiner in ("a", "an"))
    each = ON_EACH(name.after)
    is_about_it = each and not any(word.low in (",", "and") for word in name.after[: each.end])
    if each and is_about_it and (needed := count * (name.after[each.end - 1].number or 0)) > total:
        return Mismatch("problem", f"This needs {needed} {name.text}")
    if any(BY_PLAYER_COUNT(near.words) for near in book.around(sentence, 0, 1)):
        return None
    if EACH_PLAYER(sentence.words) or OF_ONE_COLOUR(name.after):
        is_dealt = HANDS_OUT(name.before[-5:]) and not NOT_HANDED_OUT(name.before[-1:]) and not is_definite
        if (is_dealt or OF_ONE_COLOUR(name.after)) and count * players > total > 1:
            return Mismatch("problem", f"With {players} players this needs {count * players} {name.text}")
        return None
    names_the_rest = any(THE_REST(near.words) for near in book.around(sentence, 1, 2))
    if total / 2 < count < total and len(entries) == 1 and not name.described and not names_the_rest:
        return Mismatch("hint", f"The set-up uses {count} {name.text} and says nothing of any others")
    return None


def _is_uneven_part(book: Book, name: NounPhrase, entry: ListedComponent) -> bool:
    """Whether "its ten shares" is no equal part of the entry, or "the remaining 14" is not what is left of it."""
    count, total = name.count or 1, entry.count or 0
    in_setup, listed = name.sentence.part == "setup", entry.name.sentence.words
    if name.determiner in ("its", "their", "your") and (in_setup or SHARED_OUT(listed)):
        return total % count > 0 and all(word.number != count for word in listed)
    if not in_setup or not {"remaining", "other"} & set(name.described):
        return False
    stated = (word.number for each in book.passage_of(name.sentence) for word in each.words)
    numbers = [each for each in stated if each and each != count][-12:]
    used = {*numbers, sum(numbers), *(one * other for one, other in combinations(numbers, 2))}
    return bool(numbers) and total - count not in used | {one + other for one, other in combinations(numbers, 2)}


def _is_money(entries: list[ListedComponent]) -> bool:
    """One piece may stand for several, as a coin does."""
    return any(each.name.head != "card" and HAS_VALUES(each.name.sentence.words) for each in entries)


def _claims_all(name: NounPhrase) -> bool:
    words = name.sentence.words
    if PARTIAL & set(name.described) or SOME_OF_THEM(name.after) or BY_PLAYER_COUNT(words):
        return False
    if name.sentence.low(name.span.end) == "deck" or ALL_OF_THEM(name.before[-4:]):
        return True
    return name.determiner in ("the", "all", "both") and not EACH_PLAYER(name.before)


def _is_explained(book: Book, name: NounPhrase, entries: list[ListedComponent]) -> bool:
    """Whether the number is that of a part of the entry, of what was just handed out, or of what is then left."""
    total, place = _total(entries), (name.sentence.index, name.start)
    near = (other for each in book.around(name.sentence, 6, 0) for other in book.names_in(each))
    earlier = [other for other in near if (other.sentence.index, other.start) < place]
    same = {other.count or 0 for other in earlier if other.head == name.head}
    taken_out = [other.count or 1 for other in earlier if TAKEN_OUT(other.sentence.words)]
    in_the_entry = {word.number for each in entries for word in each.name.sentence.words}
    left = {total - each for each in [*taken_out, sum(taken_out)]}
    return name.count in in_the_entry | left | same | {total + each for each in same}


def _wrong_sums(book: Book) -> Iterator[Finding]:
    """Entries of the component list whose parts do not add up to their total."""
    seen: set[Sentence] = set()
    for component in book.box.components:
        name, total = component.name, component.count
        if name.sentence in seen or not total or component.is_part:
            continue
        seen.add(name.sentence)
        parts_total = _total_of(_breakdown(name)) or _total_of_sub_items(book, name.sentence)
        # If the two are far apart, the numbers are probably not parts of the total.
        if parts_total != total and total / 2 <= parts_total <= total * 2:
            message = f"The parts come to {parts_total}, but the total is given as {total}."
            question, fix = f"How many {name.text} should we have?", "Correct the total, or the parts."
            yield Finding("count-mismatch", "problem", f"{name.text} sum", message, question, fix, name.spot())


def _breakdown(name: NounPhrase) -> list[Word]:
    mark, words = name.sentence.low(name.span.end), name.sentence.words[name.span.end + 1 :]
    if mark not in ("(", ":", "-", "—") and not (mark == "," and SO_MANY_EACH(words)):
        return []
    return words[: next((at for at, word in enumerate(words) if word.low == ")"), len(words))]


def _total_of(words: list[Word]) -> int:
    numbers = [word.number for word in words if word.number is not None]
    if len(numbers) == 2 and SO_MANY_EACH(words) and not NOT_A_PLAIN_PRODUCT(words):
        return math.prod(numbers)
    joints = (",", "and", "+")
    befores = [",", *(word.low for word in words)]
    starts = [word for at, word in enumerate(words) if word.low not in joints and befores[at] in joints]
    if len(numbers) == 1 and len(starts) > 2 and OF_EACH_NAMED(words):
        return numbers[0] * len(starts)
    parts = [word.number or 0 for word in starts]
    is_a_list = len(parts) > 1 and all(parts) and words[1].low not in joints
    return sum(parts) if is_a_list and not NOT_A_PLAIN_SUM(words) else 0


def _total_of_sub_items(book: Book, entry: Sentence) -> int:
    """The sum of the items that are indented under an entry."""
    parts = []
    for near in book.around(entry, 0, 30)[1:]:
        if entry.passage.kind != "item" or near.passage.level <= entry.passage.level:
            break
        if near.passage.level == entry.passage.level + 1 and near is book.passage_of(near)[0]:
            parts.append(0 if "each" in near.text or near.low(1) == "per" else near.words[0].number or 0)
    return sum(parts) if len(parts) > 1 and all(parts) else 0
