"""Rewrites a module's syntax tree, so that its sets are sorted and `win(*[])` can be told from `win()`."""

import ast
from collections.abc import Callable
from pathlib import Path

from rulewright.model.authoring.phases import spread_into
from rulewright.model.purity.sorted_sets import sorted_set

# What the rewritten code calls.
HELPERS: dict[str, Callable[..., object]] = {
    f"_rulewright_{helper.__name__}": helper for helper in (sorted_set, spread_into)
}
_SET_OPERATORS = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.Sub)


def make_repeatable(tree: ast.Module, _file: Path) -> ast.Module:
    return _mark_spread_calls(sort_sets(tree))


def sort_sets(tree: ast.Module) -> ast.Module:
    _SetSorter().visit(tree)
    return tree


def _mark_spread_calls(tree: ast.Module) -> ast.Module:
    """Any `f(*things)` may be a call of `win`, under whatever name."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and is_spread(node):
            node.func = _call(spread_into, node.func)
    return tree


def is_spread(call: ast.Call) -> bool:
    """Whether a call has arguments, and may yet come to have none."""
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
    return ast.copy_location(ast.Call(ast.Name(f"_rulewright_{helper.__name__}", ast.Load()), [node], []), node)


def _unwrapped(node: ast.expr) -> ast.expr:
    """For an operand whose order cannot show, which is then quicker."""
    match node:
        case ast.Call(ast.Name(name), [inner]) if HELPERS.get(name) is sorted_set:
            return inner
    return node
