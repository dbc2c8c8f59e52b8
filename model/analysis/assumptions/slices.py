"""The code that belongs to each rule: its block, the tests that lead to it, its guards, and what those call or use."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rulewright.model.analysis.assumptions.code import Code, leaves, walk
from rulewright.model.contents.syntax import last_name, text_of


class Part(NamedTuple):
    file: str
    node: ast.AST
    # Whether it is more than one call away, and so probably serves other rules too.
    is_remote: bool = False


def rule_slices(code: Code) -> dict[str, list[Part]]:
    slices: dict[str, list[Part]] = defaultdict(list)
    for function, file in code.functions.items():
        loose = list(_loose(function.body, code))
        for rule, nodes in [*_cited(function.body, [], code), *_guards(function)]:
            slices[rule] += _with_helpers(_with_definitions(nodes, loose), file, code)
    return dict(slices)


def names_in(parts: list[Part]) -> set[str]:
    """The attributes that they use, and the functions that they call."""
    nodes = list(walk(part.node for part in parts))
    calls = (last_name(node.func) for node in nodes if isinstance(node, ast.Call))
    return {*calls, *(node.attr for node in nodes if isinstance(node, ast.Attribute))}


def unclaimed_code(code: Code) -> list[Part]:
    """What stands in no rule's block."""
    return [Part(file, node) for function, file in code.functions.items() for node in _loose(function.body, code)]


def _cited(block: list[ast.stmt], tests: list[ast.AST], code: Code) -> Iterator[tuple[str, list[ast.AST]]]:
    """`tests` are those that lead into this block."""
    for statement in block:
        for rule in code.opens(statement):
            body = statement.body if isinstance(statement, ast.With) else block
            yield rule, [*tests, *_loose(body, code)]
        if isinstance(statement, ast.If):
            for branch in (statement.body, statement.orelse):
                yield from _cited(branch, [statement.test], code)
            if leaves(statement.body) and not code.cites(statement.body):
                tests = [*tests, statement.test]
        else:
            inner = [
                *getattr(statement, "body", ()),
                *(it for case in getattr(statement, "cases", ()) for it in case.body),
            ]
            yield from _cited(inner, tests, code)


def _loose(block: list[ast.stmt], code: Code) -> Iterator[ast.AST]:
    """The parts of a block that no rule within it claims."""
    for statement in block:
        if code.opens(statement):
            continue
        if not any(map(code.is_citation, ast.walk(statement))):
            yield statement
            continue
        for name, value in ast.iter_fields(statement):
            # A lone citation claims the rest of its branch.
            is_block = name in ("body", "orelse", "finalbody") and not any(map(_is_lone, filter(code.opens, value)))
            if is_block or isinstance(value, ast.expr):
                yield from _loose(value, code) if is_block else [value]


def _is_lone(citation: ast.stmt) -> bool:
    return isinstance(citation, ast.Expr)


def _guards(function: ast.FunctionDef) -> Iterator[tuple[str, list[ast.AST]]]:
    for node in (node for node in ast.walk(function) if isinstance(node, ast.Dict)):
        for key, guard in zip(node.keys, node.values, strict=True):
            if key and (rule := text_of(key)) and isinstance(guard, ast.Lambda | ast.Name):
                yield rule, [guard]


def _with_definitions(nodes: list[ast.AST], loose: list[ast.AST]) -> list[ast.AST]:
    """And the unclaimed assignments to the variables that they read."""
    found = list(nodes)
    assignments = [each for each in walk(loose) if isinstance(each, ast.Assign)]
    for node in found:
        read = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
        names = ((each, {getattr(target, "id", "") for target in each.targets}) for each in assignments)
        found += [each for each, targets in names if targets & read and each not in found]
    return found


def _with_helpers(nodes: list[ast.AST], file: str, code: Code) -> Iterator[Part]:
    yield from (Part(file, node) for node in nodes)
    near = code.called(nodes)
    for helper in code.reached(nodes):
        yield from (Part(code.functions[helper], node, helper not in near) for node in _loose(helper.body, code))
