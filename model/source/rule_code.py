"""The part of a game's code that carries out its rules."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator

from rulewright.model.contents.contents import Contents
from rulewright.model.contents.imports import code_files
from rulewright.model.contents.syntax import decorator_calls, last_name
from rulewright.model.source.bindings import rulings_replaced

Definition = ast.FunctionDef | ast.Assign | ast.AnnAssign


def rule_files(contents: Contents) -> list[str]:
    """The files that game.py can import, apart from the policy."""
    return [name for name in code_files(contents.snapshot, ["game"]) if name != "policy.py"]


def rule_code(trees: Iterable[ast.Module]) -> set[Definition]:
    """The functions, methods and module-level tables that a phase can reach, matched by name alone.

    What only supplies a prompt's facts is left out, and so are the policy, invariants and code that reads components.
    """
    named: dict[str, list[Definition]] = defaultdict(list)
    for tree in trees:
        for name, definition in _definitions(tree.body):
            for each in (name, *rulings_replaced(definition)):
                named[each].append(definition)
    phases = [them for them in named.values() if any(decorator_calls(each, "phase") for each in them)]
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
    if isinstance(node, ast.Name | ast.Attribute):
        yield last_name(node)
    loading_call = node.func if isinstance(node, ast.Call) and not running else None
    for child in ast.iter_child_nodes(node):
        if child is not loading_call:
            yield from _uses(child, running or isinstance(node, ast.Lambda))


def _target(node: ast.Assign | ast.AnnAssign) -> str:
    target = node.targets[0] if isinstance(node, ast.Assign) else node.target
    return target.id if isinstance(target, ast.Name) else ""
