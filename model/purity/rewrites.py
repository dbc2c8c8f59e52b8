"""Rewrites a module's syntax tree to sort its sets and file listings, and to tell `win(*[])` from `win()`."""

import ast
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath
from typing import Any

from rulewright.model.authoring.phases import spread_into
from rulewright.model.contents.syntax import last_name
from rulewright.model.purity.sorted_sets import sorted_set

_LISTERS = {"glob", "iglob", "rglob", "iterdir", "listdir"}
_SET_OPERATORS = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.Sub)


def call_sorted(lister: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """Sorts what a call lists from a folder, since each file system has an order of its own."""
    found = lister(*arguments, **keywords)
    if getattr(lister, "__name__", "") == "walk":
        return _walk_in_order(found)
    if not isinstance(found, list | Iterator):
        return found
    paths = list(found)
    if all(isinstance(each, str | PurePath) for each in paths):
        paths.sort(key=lambda each: PurePath(each).parts)
    return paths if isinstance(found, list) else iter(paths)


def _walk_in_order(walk: Iterator[tuple[str, list[str], list[str]]]) -> Iterator[tuple[str, list[str], list[str]]]:
    for parent, folders, files in walk:
        folders.sort()
        yield parent, folders, sorted(files)


# What the rewritten code calls.
HELPERS: dict[str, Callable[..., object]] = {
    f"_rulewright_{helper.__name__}": helper for helper in (call_sorted, sorted_set, spread_into)
}


def make_repeatable(tree: ast.Module, _file: Path) -> ast.Module:
    for call in [node for node in ast.walk(sort_sets(tree)) if isinstance(node, ast.Call)]:
        if _lists_files(call.func):
            call.func, call.args = _helper(call_sorted, call), [call.func, *call.args]
        elif _is_spread(call):
            # Any `f(*things)` may be a call of `win`, under whatever name.
            call.func = _call(spread_into, call.func)
    return tree


def sort_sets(tree: ast.Module) -> ast.Module:
    _SetSorter().visit(tree)
    return tree


def _lists_files(function: ast.expr) -> bool:
    is_walk = isinstance(function, ast.Attribute) and (last_name(function.value), function.attr) == ("os", "walk")
    return is_walk or last_name(function) in _LISTERS


def _is_spread(call: ast.Call) -> bool:
    """Whether all of a call's arguments are starred, so that it may get none."""
    return bool(call.args) and not call.keywords and all(isinstance(each, ast.Starred) for each in call.args)


class _SetSorter(ast.NodeTransformer):
    """Wraps each expression that could make one of Python's own sets."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        # An annotation may be kept as text, and a pattern can hold no call.
        untouched = {name: getattr(node, name) for name in ("annotation", "returns", "pattern") if hasattr(node, name)}
        vars(node).update(dict.fromkeys(untouched))
        super().generic_visit(node)
        vars(node).update(untouched)
        match node:
            case ast.Set() | ast.SetComp():
                return _call(sorted_set, node)
            case ast.BinOp(left, how, right) if isinstance(how, _SET_OPERATORS) and _may_be_sets(left, right):
                node.right = _unwrapped(right)
                return _call(sorted_set, node)
            case ast.Compare(left, _, others):
                node.left, node.comparators = _unwrapped(left), [_unwrapped(each) for each in others]
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        """`keys -= taken` makes a set of a dict's view."""
        self.generic_visit(node)
        if isinstance(node.target, ast.Name) and isinstance(node.op, _SET_OPERATORS) and _may_be_sets(node.value):
            value = _call(sorted_set, ast.copy_location(ast.Name(node.target.id, ast.Load()), node))
            return [node, ast.copy_location(ast.Assign([ast.Name(node.target.id, ast.Store())], value), node)]
        return [node]


def _may_be_sets(*operands: ast.expr) -> bool:
    return not any(isinstance(each, ast.Constant) and not isinstance(each.value, str) for each in operands)


def _call(helper: Callable[..., object], node: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(_helper(helper, node), [node], []), node)


def _helper(helper: Callable[..., object], at: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Name(f"_rulewright_{helper.__name__}", ast.Load()), at)


def _unwrapped(node: ast.expr) -> ast.expr:
    """An operand's order cannot affect the result, so it need not be sorted."""
    match node:
        case ast.Call(ast.Name(name), [inner]) if HELPERS.get(name) is sorted_set:
            return inner
    return node
