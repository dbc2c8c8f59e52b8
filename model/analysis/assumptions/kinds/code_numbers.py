"""The numbers that some code uses: its literals, and what its constants hold."""

import ast
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulewright.model.analysis.assumptions.book import stems
from rulewright.model.analysis.assumptions.code import Code, walk
from rulewright.model.analysis.assumptions.slices import Part
from rulewright.model.contents.syntax import last_name, text_of
from rulewright.model.runtime.model import Model

# A larger table of numbers is card data, which a rule does not list.
LARGEST_TABLE = 8
# What to add to the number on the right of each sign, to get the least number on the upper side of the test.
_STEPS: dict[type[ast.cmpop], int] = {ast.GtE: 0, ast.Lt: 0, ast.Gt: 1, ast.LtE: 1}


@dataclass
class Used:
    value: int
    # Where it is compared with something: the least number on the upper side of that test.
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


class Constants:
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
            if isinstance(node, ast.Subscript):
                yield from self._by_key(node, file)
        elif isinstance(node, ast.Compare):
            yield from self._compared(node, file, nouns)
        elif isinstance(node, ast.For | ast.comprehension) and (repeats := _repeats(node)):
            yield from self._highest(*repeats, file, nouns)
            yield from (each for part in getattr(node, "body", ()) for each in self._in(part, file, _names(part), None))
        elif stop := _options_stop(node):
            yield from self._highest(stop, 1, file, nouns)
        elif isinstance(node, ast.Call) and last_name(node.func) == "range":
            yield from (each for part in node.args for each in self._in(part, file, nouns, 0))
        elif isinstance(node, ast.Subscript):
            yield from self._in(node.value, file, nouns, None)
            yield from self._in(node.slice, file, nouns, None) if isinstance(node.slice, ast.Slice) else ()
        else:
            for child in ast.iter_child_nodes(node):
                inner = nouns | {"start"} if isinstance(child, ast.keyword) and child.arg == "start" else nouns
                yield from self._in(child, file, _names(child) if isinstance(child, ast.stmt) else inner, None)

    def _highest(self, stop: ast.expr, less: int, file: str, nouns: frozenset[str]) -> Iterator[Used]:
        """A range from 1 ends one short of its number."""
        return (replace(each, value=each.value - less, less=less) for each in self._in(stop, file, nouns, None))

    def _by_key(self, node: ast.Subscript, file: str) -> Iterator[Used]:
        """In a table of prices or the like, each number goes by its key."""
        for table in (each for each in self._values(node.value, file) or () if isinstance(each, Mapping)):
            for key, value in table.items() if len(table) <= LARGEST_TABLE and not text_of(node.slice) else ():
                if type(value) is int and value > 0:
                    yield Used(value, None, file, node, stems(str(key)), True, is_in_table=True)

    def _compared(self, node: ast.Compare, file: str, nouns: frozenset[str]) -> Iterator[Used]:
        calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
        worked_out = set(walk(each for each in calls if last_name(each.func) not in ("len", "count")))
        counts = any(isinstance(each, ast.Attribute) and each not in worked_out for each in ast.walk(node))
        for at, operand in enumerate([node.left, *node.comparators]):
            how = type(node.ops[max(at - 1, 0)])
            is_table = any(isinstance(each, Mapping) for each in self._values(operand, file) or ())
            # A test for a key does not use a table's numbers.
            if not (is_table and how in (ast.In, ast.NotIn)):
                step = _STEPS[how] ^ (at == 0) if how in _STEPS else None
                yield from (replace(each, counts=counts) for each in self._in(operand, file, nouns, step))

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


def _repeats(loop: ast.For | ast.comprehension) -> tuple[ast.expr, int] | None:
    """For a loop that only counts: where its range stops, and where it starts."""
    match loop.target, loop.iter:
        case ast.Name(name), ast.Call(ast.Name("range"), [ast.Constant(1), stop] | [stop] as given):
            is_unused = name == "_" or (isinstance(loop, ast.For) and name not in map(last_name, walk(loop.body)))
            return (stop, len(given) - 1) if is_unused and isinstance(stop, ast.Name | ast.Constant) else None
    return None


def _options_stop(node: ast.AST) -> ast.expr | None:
    """The 4 in `choose(me, "leap", range(1, 4))`."""
    match node:
        case ast.Call(ast.Name("choose"), [_, _, ast.Call(ast.Name("range"), [ast.Constant(1), stop])], []):
            return stop if isinstance(stop, ast.Name | ast.Constant) else None
    return None


def _names(node: ast.AST) -> frozenset[str]:
    return stems(" ".join(last_name(each) or text_of(each) or "" for each in ast.walk(node))) - {"start"}


def _numbers_in(value: object) -> Iterator[int]:
    if type(value) is int:
        yield abs(value)
    elif isinstance(value, str) and value.isdecimal():
        yield int(value)
    elif isinstance(value, Mapping):
        yield from _numbers_in(list(value.items()))
    elif isinstance(value, list | tuple | range | set | frozenset):
        yield from (number for each in value for number in _numbers_in(each))
