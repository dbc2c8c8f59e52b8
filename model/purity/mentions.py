"""Where a game's function uses a name and what it does with it, read from the syntax tree that was loaded."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from types import FunctionType
from typing import Any, Literal, NamedTuple

from rulewright.common.errors import Place
from rulewright.model.contents.snapshot import snapshot_of
from rulewright.model.contents.syntax import Function, functions_at
from rulewright.model.purity.call_graph import defaults_of
from rulewright.model.purity.state_copies import PLAIN

_MUTATING_METHODS = {
    *("append", "appendleft", "extend", "insert", "pop", "popleft", "popitem", "remove", "discard", "clear", "add"),
    *("update", "setdefault", "subtract", "sort", "reverse", "rotate", "difference_update", "intersection_update"),
    *("add_edge", "add_node", "remove_edge", "remove_node"),
}
_SCOPES = Function | ast.AsyncFunctionDef | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Mention(NamedTuple):
    place: Place
    name: str
    # A variable is a global, one that is closed over, or a parameter whose default can change.
    kind: Literal["variable", "attribute", "import", "text"]
    # The attributes that follow it at once, as in `random.choice`, and how many subscripts do.
    attributes: tuple[str, ...] = ()
    subscripts: int = 0
    # Whether this assigns to it or to something within it, or calls a method such as `append` on one.
    writes: bool = False
    # Whether that is something within the result of calling it.
    called: bool = False


def mentions(function: FunctionType) -> list[Mention]:
    """Empty for a function that has no source, such as a dataclass's __init__."""
    snapshot, file = snapshot_of(function.__globals__), Path(function.__code__.co_filename)
    if snapshot is None or not file.is_relative_to(snapshot.folder):
        return []
    tree = snapshot.tree(snapshot.name_of(file))
    defaults = (name for name, value in defaults_of(function).items() if type(value) not in (*PLAIN, tuple))
    return _mentions_at(tree, file, function.__code__.co_firstlineno, frozenset(defaults))


@lru_cache(maxsize=2048)
def _mentions_at(tree: ast.Module, file: Path, line: int, defaults: frozenset[str]) -> list[Mention]:
    return [each for node in functions_at(tree, line) for each in _MentionFinder(file, node, defaults).mentions()]


class _MentionFinder:
    def __init__(self, file: Path, function: ast.AST, defaults: frozenset[str]) -> None:
        self._file = file
        self._parents = {child: node for node in ast.walk(function) for child in ast.iter_child_nodes(node)}
        body = getattr(function, "body", [])
        local = _locals(function) - defaults
        self._nodes = [each for node in (body if isinstance(body, list) else [body]) for each in _walk(node, local)]

    def mentions(self) -> Iterator[Mention]:
        for node, local in self._nodes:
            match node:
                case ast.Name(name) if name not in local:
                    yield from self._uses(node, name, "variable")
                case ast.Attribute(_, name):
                    yield from self._uses(node, name, "attribute")
                case ast.Constant(str(text)):
                    yield Mention(Place(self._file, node.lineno), text, "text")
                case ast.Import(aliases):
                    yield from (Mention(Place(self._file, node.lineno), each.name, "import") for each in aliases)
                case ast.ImportFrom(str(module), _, 0):
                    yield Mention(Place(self._file, node.lineno), module, "import")

    def _uses(self, node: ast.expr, name: str, kind: Literal["variable", "attribute"]) -> Iterator[Mention]:
        """The mention itself, and each change that is made through a local variable that it is put in."""
        chain = self._chain(node)
        called = isinstance(call := self._parents[node], ast.Call) and call.func is node
        attributes = tuple(each.attr for each in _leading(chain[1:], ast.Attribute))
        subscripts = len(_leading(chain[1:], ast.Subscript))
        chain = self._chain(call) if called else chain
        mention = Mention(Place(self._file, node.lineno), name, kind, attributes, subscripts, called=called)
        yield mention._replace(writes=self._writes(chain))
        match self._parents[chain[-1]]:
            case ast.Assign([ast.Name(alias)]) | ast.AnnAssign(ast.Name(alias)) | ast.NamedExpr(ast.Name(alias)):
                for use, _ in self._nodes:
                    if isinstance(use, ast.Name) and use.id == alias and self._writes_within(use):
                        yield mention._replace(place=Place(self._file, use.lineno), writes=True)

    def _chain(self, node: ast.AST) -> list[ast.AST]:
        """For `a` in `a.b[c]`: `a`, `a.b` and `a.b[c]`."""
        parent = self._parents[node]
        is_owner = isinstance(parent, ast.Attribute | ast.Subscript) and parent.value is node
        return [node, *self._chain(parent)] if is_owner else [node]

    def _writes(self, chain: list[ast.AST]) -> bool:
        last = chain[-1]
        mutates = len(chain) > 1 and isinstance(last, ast.Attribute) and last.attr in _MUTATING_METHODS
        return mutates or isinstance(getattr(last, "ctx", None), ast.Store | ast.Del)

    def _writes_within(self, variable: ast.Name) -> bool:
        return len(chain := self._chain(variable)) > 1 and self._writes(chain)


def _leading(nodes: list[ast.AST], kind: type) -> list[Any]:
    return list(takewhile(lambda node: isinstance(node, kind), nodes))


def _walk(node: ast.AST, local: set[str]) -> Iterator[tuple[ast.AST, set[str]]]:
    """Each node in the order of the source, with the local variables there. Annotations are never run."""
    local = local | _locals(node) if isinstance(node, _SCOPES) else local
    yield node, local
    annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from _walk(child, local)


def _locals(scope: ast.AST) -> set[str]:
    bound: set[str] = set()
    shared: set[str] = set()
    left = list(ast.iter_child_nodes(scope))
    for node in left:
        match node:
            case ast.Global(names) | ast.Nonlocal(names):
                shared.update(names)
            case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name) | ast.NamedExpr(ast.Name(name)):
                bound.add(name)
            case ast.alias(name, alias):
                bound.add(alias or name.partition(".")[0])
            case _ if isinstance(named := getattr(node, "name", None), str):
                bound.add(named)
        left += () if isinstance(node, _SCOPES) else ast.iter_child_nodes(node)
    return bound - shared
