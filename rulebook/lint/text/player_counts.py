"""Where a book says how many can play."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.sentence import Phrase, Sentence

_PEOPLE = "players|people|persons|participants|friends|kids|children|adults|teams"
# These can mean nothing else, wherever they stand.
CERTAIN = Cue(f"""
    players :|= #; players ( #; ^ players [-] #; ^ who can play
    player count|number [:|is] #; number of players [:|is] #
    any number of players can|may play; game|duel|race|contest [is] for [up] [to] [exactly] #
    # [-|to|or|and] [#] of you; # [_] [_] [_] can play; played|designed|suitable by|with|for [up] [to] # .. {_PEOPLE}
    be a # [-] player; be a two-player|three-player|four-player|solo|solitaire""")
# These do if they stand on their own, or near the top.
COUNT = Cue(f"""
    # -|to|or|— # [or] [more] player|{_PEOPLE}; # , # [,] or # {_PEOPLE}; # [+] {_PEOPLE}; # or more {_PEOPLE}
    between # and # {_PEOPLE}; # - player; ^ [for] # player $|,|·; # - # p; for # -|to|or #; for # or more
    two-player|three-player|four-player|one-player|single-player|two-person; solo|solitaire .. game
    for|by # .. players|rivals|opponents; ^ # _ [_] face|compete|race|duel|battle; any number of players
    # -|to|or # _""")
# These say what changes with a number of players, or count some of them.
A_CASE = Cue("^ in|with; if|when|whenever|should|unless|between|tie|remove|until|other; age [:] $")
NOT_PEOPLE = Cue("# minute|min|mins|hour|year|point|card|round|space|coin|die|m; # - year-olds")
NAMED = {"two-player": 2, "two-person": 2, "three-player": 3, "four-player": 4, "one-player": 1, "single-player": 1}


@dataclass(frozen=True, eq=False)
class PlayerCount(Phrase):
    # Both 0 where no number is given, and `most` where there is no upper bound.
    fewest: int
    most: int


def player_counts(book: Book) -> Iterator[PlayerCount]:
    for sentence in book.sentences:
        if sentence.part not in ("example", "variant") and (span := CERTAIN(sentence.words) or _stated(book, sentence)):
            yield PlayerCount(sentence, span, *_range(sentence, span))
        elif "players" in map(str.lower, sentence.passage.cells) and sentence.section <= 2:
            yield PlayerCount(sentence, Span(0, len(sentence.words)), 0, 0)


def _stated(book: Book, sentence: Sentence) -> Span | None:
    for span in COUNT.all(sentence.words):
        if A_CASE(sentence.words[: span.start]) or NOT_PEOPLE(sentence.words[span.start : span.end + 1]):
            continue
        alone = len(sentence.words) <= span.end - span.start + 3 and sentence.low(span.end) != ":"
        is_a_range = sum(word.number is not None for word in sentence.within(span)) > 1
        of_people = sentence.low(span.end - 1) in _PEOPLE.split("|")
        at_the_top = book.is_preamble(sentence) or sentence.at < 3 or (of_people and sentence.part == "components")
        if at_the_top or (of_people and (alone or (is_a_range and sentence.low(span.end) not in (",", ":")))):
            return span
    return None


def _range(sentence: Sentence, span: Span) -> tuple[int, int]:
    at = next((at for at in range(*span) if sentence.words[at].number is not None), None)
    if at is None:
        named = max(NAMED.get(word.low, word.low in ("solo", "solitaire")) for word in sentence.within(span))
        return int(named), int(named)
    numbers = [sentence.words[at].number or 0]
    for following in sentence.words[at + 2 :: 2]:
        if sentence.low(at + 1) not in ("-", "—", "to", "or", "and", ",") or following.number is None:
            break
        numbers.append(following.number)
        at += 2
    open_ended = sentence.low(at + 1) == "+" or sentence.low(at + 2) == "more"
    return numbers[0], 0 if open_ended else numbers[-1]
