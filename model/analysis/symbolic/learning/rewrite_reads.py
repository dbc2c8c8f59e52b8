"""Rewrites a game's code so that `pawn.at == "well"` forks two ways, and not once for each space.

A field that is only compared, or only tested for truth, need not be read in full. That cannot be detected at run time,
so such expressions are rewritten as the code loads. CPython still evaluates each one, on a real value that represents
its equivalence class, so no symbolic value ever reaches the game's own code.
"""

import ast
import operator
import weakref
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from rulewright.model.analysis.symbolic.learning.recording import RecordedTokens, Recorder, Unread
from rulewright.model.authoring.containers import Entries
from rulewright.model.authoring.state import Part
from rulewright.model.loading.loader import Rewrite, rewriting
from rulewright.model.purity.caches import CELL_FREE_MODULES

# A game's calls of these helpers do not stop a cache from keeping a result.
CELL_FREE_MODULES.add(__name__)

NAME = "_rulewright_reads"
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
    "Is": operator.is_,
    "IsNot": operator.is_not,
    "In": lambda thing, things: thing in things,
    "NotIn": lambda thing, things: thing not in things,
}
# Comparing with one of these types runs none of the game's code, and consumes no iterator.
PLAIN_TYPES = {str, int, bool, float, type(None), tuple, list, set, frozenset, dict, range}


class LazyReads:
    """What the rewritten code calls in place of a read or a comparison."""

    def __init__(self, recorder: Recorder) -> None:
        # The game's modules outlive its model until the next load, and must not keep the BDDs alive.
        self.recorder: Recorder = weakref.proxy(recorder)
        # The cell of each field that holds one value, by the identity of its holder.
        self.cells: dict[int, int] = {}

    def field(self, owner: Any, name: str) -> Any:
        if isinstance(owner, Part) and (cell := self.cells.get(id(owner._holders.get(name)))) is not None:
            return self.recorder.read_lazily(cell)
        return getattr(owner, name)

    def entry(self, owner: Any, key: Any) -> Any:
        if isinstance(owner, Entries) and (cell := self.cells.get(id(owner._holders.get(key)))) is not None:
            return self.recorder.read_lazily(cell)
        return owner[key]

    def size(self, function: Callable[[Any], Any], owner: Any) -> Any:
        if function is len and type(owner) is RecordedTokens:
            return self.recorder.read_lazily(owner.cell_of(None))
        return function(owner)

    def count(self, owner: Any, kind: Any) -> Any:
        if type(owner) is RecordedTokens and kind is not None:
            return self.recorder.read_lazily(owner.cell_of(kind))
        return owner.count(kind)

    def truth(self, value: Any) -> Any:
        return value.representative(bool) if type(value) is Unread else value

    def compare(self, how: str, left: Any, right: Any) -> Any:
        compare = COMPARISONS[how]
        if type(right) is Unread:
            known = type(left) in PLAIN_TYPES
            right = right.representative((lambda value: compare(left, value)) if known else None)
        if type(left) is Unread:
            left = left.representative((lambda value: compare(value, right)) if type(right) in PLAIN_TYPES else None)
        return compare(left, right)


class _Rewriter(ast.NodeTransformer):
    def __init__(self, module: ast.Module) -> None:
        stored = {node.id for node in ast.walk(module) if isinstance(node, ast.Name) and type(node.ctx) is ast.Store}
        named = {getattr(node, key, None) for node in ast.walk(module) for key in ("name", "asname", "arg")}
        self._any_and_all = {"any", "all"} - stored - named

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        match node:
            case ast.If() | ast.While() | ast.IfExp() | ast.Assert():
                node.test = _as_test(node.test)
            case ast.comprehension():
                node.ifs = [_as_test(each) for each in node.ifs]
            case ast.UnaryOp(ast.Not()):
                node.operand = _as_test(node.operand)
            case ast.Call(ast.Name(name), [ast.GeneratorExp() as each]) if name in self._any_and_all:
                each.elt = _as_test(each.elt)
            case ast.Call(ast.Attribute(_, "reading"), _, [ast.keyword("when", ast.Lambda() as when)]):
                when.body = _as_test(when.body)
            case ast.Compare(left, [how], [right]) if _lazy(left) or _lazy(right):
                sides = (_lazy(side) or side for side in (left, right))
                return _call("compare", node, ast.Constant(type(how).__name__), *sides)
        return node


def _as_test(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.BoolOp):
        node.values = [_as_test(each) for each in node.values]
    return _call("truth", node, lazy) if (lazy := _lazy(node)) else node


def _lazy(node: ast.expr) -> ast.expr | None:
    """An equivalent expression that gives an Unread if it turns out to name a cell, or None if it cannot name one."""
    match node:
        case ast.Attribute(owner, name) if not name.startswith("__"):
            return _call("field", node, owner, ast.Constant(name))
        case ast.Subscript(owner, key) if not any(isinstance(each, ast.Slice) for each in ast.walk(key)):
            return _call("entry", node, owner, key)
        case ast.Call(ast.Name("len") as function, [owner], []) if not isinstance(owner, ast.Starred):
            return _call("size", node, function, owner)
        case ast.Call(ast.Attribute(owner, "count"), [kind], []) if not isinstance(kind, ast.Starred):
            return None if isinstance(owner, ast.Name) and owner.id == NAME else _call("count", node, owner, kind)
    return None


def _call(method: str, place: ast.expr, *arguments: ast.expr) -> ast.expr:
    function = ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load())
    return ast.copy_location(ast.Call(function, list(arguments), []), place)


def rewriting_reads(reads: LazyReads) -> AbstractContextManager[None]:
    """While this is active, a game's code is rewritten as it is imported."""
    return rewriting(Rewrite(lambda module, _: _Rewriter(module).visit(module), {NAME: reads}))
