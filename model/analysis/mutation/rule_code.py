"""Finds the code to mutate: the phases and all that they call, except what only supplies a prompt's facts.

The policy, the invariants and the code that reads components are therefore not mutated.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator

from rulewright.model.contents.syntax import decorator_calls
from rulewright.model.source.bindings import rulings_replaced

Definition = ast.FunctionDef | ast.Assign | ast.AnnAssign


def rule_code(trees: Iterable[ast.Module]) -> set[Definition]:
    """The functions, methods and module-level tables that a phase can reach, matched by name alone."""
    named: dict[str, list[Definition]] = defaultdict(list)
    for tree in trees:
        for name, definition in _definitions(tree.body):
            for each in (name, *rulings_replaced(definition)):
                named[each].append(definition)
    phases = [
        definitions for definitions in named.values() if any(decorator_calls(each, "phase") for each in definitions)
    ]
    queue = [each for them in phases for each in them if decorator_calls(each, "phase") or rulings_replaced(each)]
    found = set(queue)
    for definition in queue:
        for name in _uses(definition, running=isinstance(definition, ast.FunctionDef)):
            queue += [each for each in named[name] if each not in found]
            found.update(named[name])
    return found


def is_wording(node: ast.AST) -> bool:
    """Whether this gives a prompt its facts."""
    if isinstance(node, ast.Assign | ast.AnnAssign):
        return _target(node) == "facts"
    return isinstance(node, ast.keyword) and node.arg == "facts"


def is_citation(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and _name(node.func) == "rule"


def _definitions(body: list[ast.stmt]) -> Iterator[tuple[str, Definition]]:
    for node in body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            yield _target(node), node
        elif isinstance(node, ast.ClassDef):
            yield from (each for each in _definitions(node.body) if isinstance(each[1], ast.FunctionDef))
        elif isinstance(node, ast.If):
            yield from _definitions(node.body + node.orelse)


def _uses(node: ast.AST, running: bool) -> Iterator[str]:
    """The names that a node uses. A call outside any function runs at import, so its callee is not followed."""
    if running and is_wording(node):
        return
    if name := _name(node):
        yield name
    loading_call = node.func if isinstance(node, ast.Call) and not running else None
    for child in ast.iter_child_nodes(node):
        if child is not loading_call:
            yield from _uses(child, running or isinstance(node, ast.Lambda))


def _target(node: ast.Assign | ast.AnnAssign) -> str:
    target = node.targets[0] if isinstance(node, ast.Assign) else node.target
    return target.id if isinstance(target, ast.Name) else ""


def _name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""
