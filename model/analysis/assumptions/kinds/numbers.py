"""A number in a rule that its code does not use, where the code has another that the rule does not give."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rulewright.model.analysis.assumptions.book import NUMBER_WORDS, Book, cues, stems
from rulewright.model.analysis.assumptions.code import Code
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.planting import Span, span_of
from rulewright.model.analysis.assumptions.slices import Part, unclaimed_code
from rulewright.model.contents.syntax import last_name
from rulewright.model.runtime.model import Model

# These give a number without being one that could be wrong.
_IMPLIED = {"a": 1, "an": 1, "twice": 2, "double": 2, "half": 2, "halve": 2, "both": 2, "pair": 2, "triple": 3}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_IMPLIED |= {word: value for value, word in enumerate(_ORDINALS.split(), 1)}
_NUMBER = re.compile(rf"(?<![\w.(])(\d+|{'|'.join(NUMBER_WORDS)})(?![\w)]|\.\d)", re.IGNORECASE)
# Words before or after a number that make it a threshold, and what to add to get the least number on its upper side.
_THRESHOLDS = (
    (r"(?:at least|reach(?:es)?|(?:fewer|less|lower) than|below|under) $", r"(?: \w+){0,2} or (?:more|high|bey)", 0),
    (
        r"(?:at most|up to|(?:more|higher|greater) than|over|above|exceeds?) $",
        r"(?: \w+){0,2} or (?:fewer|less|low)",
        1,
    ),
)
_CAP = re.compile(r"(?:at most|up to|\b(?:no|nor|not|never|cannot|can't)\b[^.]*) $")
_STARTS = cues(r"starts?|starting|begins?|beginning")
# A larger table of numbers is card data, which a rule does not list.
LARGEST_TABLE = 8


class Said(NamedTuple):
    value: int
    # For a threshold: the least number on its upper side.
    cut: int | None
    # Whether it says how much there can be. Code may well test for that before it adds one more.
    is_cap: bool
    # The stems of the words round it.
    nouns: frozenset[str]


@dataclass
class Used:
    value: int
    cut: int | None
    file: str
    node: ast.expr
    # The stems of the names in its statement.
    nouns: frozenset[str]
    # Whether it could be the one that is wrong, and is not just a size or a number in a large table.
    is_suspect: bool
    # Whether it is compared with a field that play changes step by step.
    counts: bool = False
    is_in_table: bool = False
    # How much less it is than what is written.
    less: int = 0


class Mismatch(NamedTuple):
    doubt: Doubt
    span: Span
    # The code's number, and what it would have to be to fit the rule.
    values: tuple[int, int]


def mismatches(book: Book, code: Code, slices: Mapping[str, list[Part]], models: list[Model]) -> Iterator[Mismatch]:
    constants, counts = _Constants(code, models), models[0].game.counts
    declared = constants.used_in(Part(file, node) for file, tree in code.trees.items() for node in _fields(tree))
    known = _values(declared) | set(counts)
    used = {rule: constants.used_in(slices.get(rule, ())) + constants.entry(rule) for rule in book.rules}
    said = {rule: list(_said(book.body(rule))) for rule in book.rules}
    everywhere = {value for rule in book.rules for value in _given(book.body(rule))}
    # Numbers that a rule gives and its own code does not use, and the reverse. One may account for another.
    unused = {rule: [it for it in said[rule] if not _is_used(it, used[rule], counts)] for rule in book.rules}
    unclaimed = [each for each in constants.used_in(unclaimed_code(code)) if not each.is_in_table]
    for rule in (each for each in book.rules if used[each] and not book.is_inferred(each)):
        text = book.body(rule)
        elsewhere = [it for other, numbers in unused.items() if other != rule for it in numbers]
        unsaid = [
            each
            for each in used[rule]
            if each.is_suspect and each.value not in _given(text) - _values(said[rule])
            if not any(
                _is_used(it, [each], counts) for it in said[rule] + [it for it in elsewhere if it.nouns & each.nouns]
            )
        ]
        for number in unused[rule]:
            is_start = _STARTS.search(text) and number.value in known
            alike = [
                each
                for each in unclaimed
                if each.nouns & number.nouns and (number.cut or each.value % number.value == 0)
            ]
            if is_start or _is_used(number, alike, counts):
                continue
            for other in unsaid:
                is_linked = bool(number.nouns & other.nouns) and (other.value > 1 or number.value not in known)
                is_stray = (
                    other.value > 1 and other.value not in everywhere and number.value not in known | _values(unclaimed)
                )
                if is_linked or is_stray or (number.value == other.value + other.less and (number.cut or other.less)):
                    yield _mismatch(book, rule, number, other)
                    break
    yield from _starting(book, declared, used)


def _is_used(said: Said, used: list[Used], counts: list[int]) -> bool:
    """Turns for each player may be counted as turns in all."""
    if said.cut and (compared := [each for each in used if each.cut and each.value == said.value]):
        return any(_fits(said, each) for each in compared)
    # A price is compared before it is paid, and its payment tells more exactly what it is.
    amounts = {each.value for each in used if each.cut is None and each.is_suspect and not said.cut}
    exact = (each for each in used if each.cut is None or each.value not in amounts)
    in_all = {said.value * count for count in counts} if said.nouns & {"turn", "round"} else set()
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
        following = re.match(r"(?: or \w+| more| extra)?((?: [a-z]+){0,2})", after)
        nouns = stems(following[1] if following else "") or stems(" ".join(before.split()[-3:]))
        # "One" is often a pronoun, and code has no 1 for "1 point for each".
        is_idle = found[0].lower() == "one" or (value == 1 and re.match(r"[^.,;]* (?:per|each|every|apiece)\b", after))
        if value and not is_idle:
            yield Said(value, next(cuts, None), bool(_CAP.search(before)), nouns)


def _given(text: str) -> set[int]:
    """Every number that a text gives in any way."""
    words = re.findall(r"[a-z]+|\d+", text.lower())
    stemmed = (each for word in words for each in (word, word.rstrip("sd")))
    return {int(each) if each.isdigit() else (NUMBER_WORDS | _IMPLIED).get(each, 0) for each in stemmed}


def _fields(tree: ast.Module) -> Iterator[ast.stmt]:
    classes = (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    return (each for node in classes for each in node.body if isinstance(each, ast.Assign))


class _Constants:
    """Finds the numbers in some code, with those that its constants hold in any set-up."""

    def __init__(self, code: Code, models: list[Model]) -> None:
        folder, self._globals = code.contents.folder, {name: list[dict[str, Any]]() for name in code.trees}
        assigned = (
            (file, node) for file, tree in code.trees.items() for node in tree.body if isinstance(node, ast.Assign)
        )
        self._constants = [(file, name) for file, node in assigned if isinstance(name := node.targets[0], ast.Name)]
        packages = {model.package for model in models}
        for dotted, module in sys.modules.copy().items():
            if dotted.partition(".")[0] in packages:
                for file in (each for each in code.trees if str(folder / each) == vars(module).get("__file__")):
                    self._globals[file].append(vars(module))

    def used_in(self, parts: Iterable[Part]) -> list[Used]:
        found = ((part, each) for part in parts for each in self._in(part.node, part.file, _names(part.node), None))
        return [
            replace(each, is_suspect=False) if part.is_remote and each.is_in_table else each for part, each in found
        ]

    def entry(self, rule: str) -> list[Used]:
        """The numbers under a rule's id in any table, as where each card has a rule of its own."""
        found = []
        for file, name in self._constants:
            tables = (each[name.id] for each in self._globals[file] if isinstance(each.get(name.id), Mapping))
            for entry in (each[rule] for each in tables if rule in each):
                columns = entry.items() if isinstance(entry, Mapping) else [(name.id, entry)]
                for heading, value in columns:
                    found += [
                        Used(each, None, file, name, stems(str(heading)), each > 0) for each in _numbers_in(value)
                    ]
        return found

    def _in(self, node: ast.AST, file: str, nouns: frozenset[str], step: int | None) -> Iterator[Used]:
        """`step` is what makes a cut of a number that is compared with something."""
        if isinstance(node, ast.expr) and (values := self._values(node, file)) is not None:
            held = [number for value in values for number in _numbers_in(value)]
            is_table = not all(isinstance(each, int) for each in values)
            is_suspect = 0 < len(set(held)) <= LARGEST_TABLE
            for value in filter(None, dict.fromkeys(held)):
                yield Used(
                    value, None if step is None else value + step, file, node, nouns, is_suspect, is_in_table=is_table
                )
            sizes = (len(each) for each in values if isinstance(each, Mapping | list | tuple | range))
            yield from (Used(size, None, file, node, nouns, False) for size in sizes)
        elif isinstance(node, ast.Compare):
            operands = [node.left, *node.comparators]
            called = [
                part
                for it in ast.walk(node)
                if isinstance(it, ast.Call) and last_name(it.func) not in ("len", "count")
                for part in ast.walk(it)
            ]
            for at, operand in enumerate(operands):
                how = type(node.ops[max(at - 1, 0)])
                if how in (ast.In, ast.NotIn) and any(
                    isinstance(it, Mapping) for it in self._values(operand, file) or ()
                ):
                    continue
                steps = {ast.GtE: 0, ast.Lt: 0, ast.Gt: 1, ast.LtE: 1}
                for each in self._in(operand, file, nouns, steps[how] ^ (at == 0) if how in steps else None):
                    yield replace(
                        each, counts=any(isinstance(it, ast.Attribute) and it not in called for it in ast.walk(node))
                    )
        elif isinstance(node, ast.For | ast.comprehension) and (repeats := _repeats(node)):
            # The loop counts from 1, so it goes round once less than its number.
            yield from (replace(each, value=each.value - 1, less=1) for each in self._in(repeats, file, nouns, None))
            yield from (each for part in getattr(node, "body", ()) for each in self._in(part, file, _names(part), None))
        elif isinstance(node, ast.Call) and last_name(node.func) == "range":
            yield from (each for part in node.args for each in self._in(part, file, nouns, 0))
        elif isinstance(node, ast.Subscript):
            yield from self._in(node.value, file, nouns, None)
            yield from self._in(node.slice, file, nouns, None) if isinstance(node.slice, ast.Slice) else ()
        else:
            for child in ast.iter_child_nodes(node):
                inner = nouns | {"start"} if isinstance(child, ast.keyword) and child.arg == "start" else nouns
                yield from self._in(child, file, _names(child) if isinstance(child, ast.stmt) else inner, None)

    def _values(self, node: ast.expr, file: str) -> list[object] | None:
        """For a literal, a constant or an entry of one. None for anything else."""
        match node:
            case ast.Constant(value):
                return [value]
            case ast.Name(name, ast.Load()) if name.isupper():
                return [each[name] for each in self._globals[file] if name in each]
            case ast.Subscript(table, key, ast.Load()) if (tables := self._values(table, file)) is not None:
                if isinstance(key, ast.Constant):
                    return [
                        each[key.value] for each in tables if isinstance(each, Mapping) and key.value in each
                    ] or tables
                return [list(each.values()) if isinstance(each, Mapping) else each for each in tables]
        return None


def _repeats(loop: ast.For | ast.comprehension) -> ast.expr | None:
    match loop.target, loop.iter:
        case ast.Name("_"), ast.Call(ast.Name("range"), [ast.Constant(1), ast.Name() | ast.Constant() as stop]):
            return stop
    return None


def _names(node: ast.AST) -> frozenset[str]:
    return stems(" ".join(map(last_name, ast.walk(node)))) - {"start"}


def _numbers_in(value: object) -> Iterator[int]:
    if type(value) is int:
        yield abs(value)
    elif isinstance(value, str) and value.isdecimal():
        yield int(value)
    elif isinstance(value, Mapping):
        yield from _numbers_in(list(value.items()))
    elif isinstance(value, list | tuple | range | set | frozenset):
        yield from (number for each in value for number in _numbers_in(each))
