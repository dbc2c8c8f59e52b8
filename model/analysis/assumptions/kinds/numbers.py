"""A number in a rule that its code does not use, where the code has another that the rule does not give."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rulewright.model.analysis.assumptions.book import NUMBER_WORDS, Book, cues, stems
from rulewright.model.analysis.assumptions.code import Code
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.kinds.code_numbers import Constants, Used
from rulewright.model.analysis.assumptions.planting import Span, span_of
from rulewright.model.analysis.assumptions.slices import Part, unclaimed_code
from rulewright.model.runtime.model import Model

# These give a number without being one that could be wrong.
_IMPLIED = {"a": 1, "an": 1, "twice": 2, "double": 2, "half": 2, "halve": 2, "both": 2, "pair": 2, "triple": 3}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_IMPLIED |= {word: value for value, word in enumerate(_ORDINALS.split(), 1)}
_NUMBER = re.compile(rf"(?<![\w.(])(\d+|{'|'.join(NUMBER_WORDS)})(?![\w)]|\.\d)", re.IGNORECASE)
# Words before or after a number that make it a threshold, and what to add to get the least number on its upper side.
_THRESHOLDS = (
    (r"(?:at least|(?:fewer|less|lower) than|below|under) $", r"(?: \w+){0,2} or (?:more|high|bey)", 0),
    (
        r"(?:at most|up to|(?:more|higher|greater) than|over|above|exceeds?) $",
        r"(?: \w+){0,2} or (?:fewer|less|low)",
        1,
    ),
)
_CAP = re.compile(r"(?:at most|up to|\b(?:no|nobody|nor|not|never|cannot|can't)\b[^.]*) $")
_HANDLING = re.compile(r"\b(?:roll|throw|draw|take|gain|lose|pay|score|move|deal|discard)s? $")
_SETS_UP = cues(r"starts?|starting|begins?|beginning|^put|shuffle")
_STARTS = cues(r"starts?|begins?|(?:starting|beginning)(?! with the| from)")


class Said(NamedTuple):
    value: int
    # For a threshold: the least number on its upper side.
    cut: int | None
    # Whether it says how much there can be. Code may well test for that before it adds one more.
    is_cap: bool
    # Whether it may count turns for each player.
    is_for_each: bool
    # Whether it plainly counts something other than players.
    is_of_things: bool
    # The stems of the words round it.
    nouns: frozenset[str]


class Mismatch(NamedTuple):
    doubt: Doubt
    span: Span
    # The code's number, and what it would have to be to fit the rule.
    values: tuple[int, int]


def mismatches(book: Book, code: Code, slices: Mapping[str, list[Part]], models: list[Model]) -> Iterator[Mismatch]:
    numbers = _Numbers(book, code, slices, models)
    for rule in (each for each in book.rules if not book.is_inferred(each)):
        unsaid = numbers.unsaid(rule)
        for said in numbers.unexplained(rule) if unsaid else ():
            if used := next((each for each in unsaid if numbers.stands_for(each, said)), None):
                yield _mismatch(book, rule, said, used)
    yield from _starting(book, numbers.declared, numbers.used)


class _Numbers:
    """Most rules have numbers that their own code lacks, and the reverse, so both sides are first thinned out."""

    def __init__(self, book: Book, code: Code, slices: Mapping[str, list[Part]], models: list[Model]) -> None:
        constants = Constants(code, models)
        self._book, self._counts = book, models[0].game.counts
        fields = (Part(file, node) for file, tree in code.trees.items() for node in _fields(tree))
        self.declared = constants.used_in(fields)
        self.used = {rule: constants.used_in(slices.get(rule, ())) + constants.entry(rule) for rule in book.rules}
        self._unclaimed = [each for each in constants.used_in(unclaimed_code(code)) if not each.is_in_table]
        self._known = _values(self.declared) | set(self._counts)
        self._at_start = {cell.start for model in models for cell in model.layout.plan} | self._known
        self._said = {rule: list(_said(book.body(rule))) for rule in book.rules}
        self._unused = {
            rule: [each for each in said if not _is_used(each, _left_for(each, said, self.used[rule]), self._counts)]
            for rule, said in self._said.items()
        }
        self._in_the_book = {value for rule in book.rules for value in _given(book.body(rule))}

    def unsaid(self, rule: str) -> list[Used]:
        """Those in a rule's code that neither it gives, nor another rule whose own code has no use for them."""
        implied = _given(self._book.body(rule)) - _values(self._said[rule])
        elsewhere = [each for other, unused in self._unused.items() if other != rule for each in unused]
        found = []
        for used in (each for each in self.used[rule] if each.is_suspect and each.value not in implied):
            said = [*self._said[rule], *(each for each in elsewhere if each.nouns & used.nouns)]
            found += [] if any(_is_used(each, [used], self._counts) for each in said) else [used]
        return found

    def unexplained(self, rule: str) -> Iterator[Said]:
        """Those in a rule that are used neither by its code, nor by set-up, nor by code that is no rule's."""
        for said in self._unused[rule]:
            is_start = _SETS_UP.search(self._book.body(rule)) and said.value in self._at_start
            alike = (each for each in self._unclaimed if each.nouns & said.nouns)
            if not (
                is_start or _is_used(said, [it for it in alike if said.cut or not it.value % said.value], self._counts)
            ):
                yield said

    def stands_for(self, used: Used, said: Said) -> bool:
        """Whether they count the same thing, are out by one, or are each found nowhere on the other side."""
        if said.value == used.value + used.less and (said.cut or used.less):
            return True
        if said.nouns & used.nouns:
            return used.value > 1 or said.value not in self._known
        is_stray = used.value > 1 and used.value not in self._in_the_book
        known = _values(self.declared) if said.is_of_things else self._known
        return is_stray and said.value not in known | _values(self._unclaimed)


def _left_for(number: Said, said: list[Said], used: list[Used]) -> list[Used]:
    """A test for "fewer than 6" is no use of a 5 in a rule that gives the 6 too."""
    others = _values(said) - {number.value}
    return [each for each in used if not (each.cut and each.value in others)]


def _is_used(said: Said, used: list[Used], counts: list[int]) -> bool:
    """Turns for each player may be counted as turns in all."""
    if said.cut and (compared := [each for each in used if each.cut and each.value == said.value]):
        return any(_fits(said, each) for each in compared)
    # A price is compared before it is paid, and its payment tells more exactly what it is.
    amounts = {each.value for each in used if each.cut is None and each.is_suspect and not said.cut}
    exact = (each for each in used if each.cut is None or each.value not in amounts)
    in_all = {said.value * count for count in counts} if said.is_for_each else set()
    return any(_fits(said, each) or each.value in in_all for each in exact)


def _starting(book: Book, declared: list[Used], used: Mapping[str, list[Used]]) -> Iterator[Mismatch]:
    """A field's `start`, against a sentence that says what players start with."""
    for rule, _, text in (each for each in book.sentences if each.rule and _STARTS.search(each.text)):
        for number in (each for each in _said(text) if each.value not in _values(used.get(rule, []))):
            linked = [each for each in declared if "start" in each.nouns and each.nouns & number.nouns - {"start"}]
            if len(linked) == 1 and linked[0].is_suspect and linked[0].value not in _given(book.body(rule)):
                yield _mismatch(book, rule, number, linked[0])


def _mismatch(book: Book, rule: str, said: Said, used: Used) -> Mismatch:
    is_threshold = said.cut is not None and used.cut is not None
    shift = (used.cut or 0) - (said.cut or 0) if is_threshold else used.value - said.value
    played = said.value + shift
    ask = f"{book.name(rule)} says {said.value}, and the game is played with {played}. Which is right?"
    topic = cues(rf"{said.value}|{played}|how (?:many|much|far)")
    texts = f"It is {played}.", f"It is {said.value}, as the rule says."
    doubt = Doubt(f"number-{rule}", "text-mismatch", (rule,), ask, *texts, topic)
    return Mismatch(doubt, span_of(used.file, used.node), (used.value + used.less, used.value + used.less - shift))


def _values(numbers: Iterable[Said | Used]) -> set[int]:
    return {each.value for each in numbers}


def _fits(said: Said, used: Used) -> bool:
    if used.cut is None:
        return said.value == used.value
    is_exact = said.cut and not (said.is_cap and used.counts)
    return said.cut == used.cut if is_exact else said.value in (used.cut, used.cut - 1)


def _said(text: str) -> Iterator[Said]:
    for found in _NUMBER.finditer(text):
        before, after = text[: found.start()].lower(), text[found.end() :].lower()
        value = NUMBER_WORDS[found[0].lower()] if found[0].isalpha() else int(found[0])
        cuts = (value + add for lead, trail, add in _THRESHOLDS if re.search(lead, before) or re.match(trail, after))
        following = re.match(r"(?: or \w+| more| extra)?(?: (?:for|per|an?|each)\b)*((?: [a-z]+){0,2})", after)
        nouns = stems(following[1] if following else "") or stems(" ".join(before.split()[-3:]))
        # "One" is often a pronoun, and code has no 1 for "1 point for each".
        is_idle = found[0].lower() == "one" or (value == 1 and re.match(r"[^.,;]* (?:per|each|every|apiece)\b", after))
        is_for_each = bool(
            nouns & {"turn", "round"} or re.search(r"\b(?:each|every\w+|all|both)\b[^.,]*\bha[ds]\b", before)
        )
        if value and not is_idle:
            is_of_things = bool(_HANDLING.search(before))
            yield Said(value, next(cuts, None), bool(_CAP.search(before)), is_for_each, is_of_things, nouns)


def _given(text: str) -> set[int]:
    """Every number that a text gives in any way."""
    words = re.findall(r"[a-z]+|\d+", text.lower())
    stemmed = (each for word in words for each in (word, word.rstrip("sd")))
    return {int(each) if each.isdigit() else (NUMBER_WORDS | _IMPLIED).get(each, 0) for each in stemmed}


def _fields(tree: ast.Module) -> Iterator[ast.stmt]:
    classes = (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    return (each for node in classes for each in node.body if isinstance(each, ast.Assign))
