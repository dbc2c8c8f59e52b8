"""Steps that the text numbers in one order, and the code runs in another."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from rulewright.model.analysis.assumptions.book import Book, cues, stems
from rulewright.model.analysis.assumptions.code import Code
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.contents.syntax import last_name

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_NUMBERED = re.compile(r"<p>(?:<span[^>]*>)?\((\d+)\)|(?:step|phase|stage)[ -](\d+)\b|\(?(\d+)[.):] ", re.IGNORECASE)
_MARKER = re.compile(r"\((?:\d|[a-e])\)|\b\d[.)] |\bstep \d\b|\b(?:first|second|third),", re.IGNORECASE)
_LISTED = re.compile(r"\border\b[^:.]*:([^.]*)", re.IGNORECASE)
TOPIC = cues(r"order|first|before|after|steps?")


@lru_cache(maxsize=4096)
def step_order(book: Book, one: str, other: str) -> bool | None:
    """Whether the text lists the one step before the other. None if they are not steps of one list."""
    numbers = [_number(book, each) for each in (one, other)]
    # A book that numbers all its rules in one list gives no steps by that.
    is_a_list = book.section_of[one] is book.section_of[other] and not all(_number(book, it) for it in book.rules)
    if numbers[0] and numbers[1] and numbers[0] != numbers[1] and is_a_list:
        return numbers[0] < numbers[1]
    for rule in book.rules:
        steps = _listed(book.body(rule))
        places = [[at for at, step in enumerate(steps) if book.refers_to(step, each)] for each in (one, other)]
        if rule not in (one, other) and all(len(each) == 1 for each in places) and places[0] != places[1]:
            return places[0] < places[1]
    return None


def misordered(book: Book, first: str, second: str) -> Doubt:
    """The code runs `first` first, and the text has it second."""
    return _doubt(book.in_order([first, second]), book.name(first), book.name(second))


def within_rules(book: Book, code: Code) -> Iterator[tuple[Doubt, str, int]]:
    """Where one rule lists its own steps, and the names in its code tell which is which. Each with its place."""
    for function, file in code.functions.items():
        for block in (node for node in ast.walk(function) if isinstance(node, ast.With)):
            for rule in filter(book.rules.__contains__, code.opens(block)):
                steps = _listed(book.with_its_steps(rule))
                found = [(at, each) for each in block.body if (at := _step_of(each, steps)) is not None]
                for (one, statement), (other, _) in combinations(found, 2):
                    if one > other:
                        yield _doubt([rule], f"“{steps[one]}”", f"“{steps[other]}”"), file, statement.lineno


def _doubt(rules: list[str], first: str, second: str) -> Doubt:
    ask = f"The rules put {second} before {first}, and the game is played the other way round. Which is right?"
    played, other = f"{first} comes first.", f"{second} comes first, as the rules say."
    return Doubt("-".join(["steps", *rules]), "text-mismatch", tuple(rules), ask, played, other, TOPIC)


def _number(book: Book, rule: str) -> int | None:
    own = book.rules[rule]
    for text in (own.html, own.title, own.text):
        if found := _NUMBERED.match(text):
            return int(found[1] or found[2] or found[3])
    opening = re.match(r"(\w+?)(?:ly)?[,:]", own.text.lower())
    return _ORDINALS.index(opening[1]) + 1 if opening and opening[1] in _ORDINALS else None


@lru_cache(maxsize=1024)
def _listed(text: str) -> list[str]:
    """The steps that one sentence or rule lists."""
    if len(steps := _MARKER.split(text)[1:]) < 2:
        found = _LISTED.search(text)
        steps = re.split(r"[,;]| and | then ", found[1]) if found else []
    trimmed = (
        re.sub(r"^(?:and|then) |\W*(?:and|then)?\W*$", "", re.split(r"\. |:", each.strip())[0]) for each in steps
    )
    return list(filter(None, trimmed))


def _step_of(statement: ast.stmt, steps: list[str]) -> int | None:
    """The one step that has words of its own among this statement's names."""
    named = stems(" ".join(map(last_name, ast.walk(statement))))
    words = [stems(step) for step in steps]
    own = [each.difference(*words[:at], *words[at + 1 :]) for at, each in enumerate(words)]
    matching = [at for at, each in enumerate(own) if each & named]
    return matching[0] if len(matching) == 1 else None
