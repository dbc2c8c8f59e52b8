"""Traces a value in a game's code back to where it is written, through variables, containers, calls and attributes.

It ignores the order of lines and which call is which, so it finds every expression that a value may come from.
"""

import ast
from collections.abc import Iterator
from typing import cast

from rulewright.model.contents.syntax import last_name, text_of
from rulewright.model.source.bindings import CALL, ITEM, KEY, VALUE, AccessPath, Bindings, Selector, Source

LONGEST_PATH = 6
# These give what their arguments, or their owner, hold.
_COPIERS = {"list", "tuple", "set", "frozenset", "sorted", "reversed", "iter", "copy", "deepcopy", "chain", "partial"}
_MAPPINGS = {"dict", "OrderedDict", "ChainMap", "MappingProxyType"}


def origins(bindings: Bindings, start: ast.AST, *steps: Selector) -> Iterator[ast.AST]:
    """Where a part of a value, such as its KEY, is written. Where tracing fails, the node that it stopped at."""
    queue: list[Source] = [(start, steps)]
    seen = set(queue)
    for node, path in queue:
        if (sources := _sources(bindings, node, path)) is None:
            yield node
        for source in sources or ():
            if source not in seen and len(source[1]) <= LONGEST_PATH:
                seen.add(source)
                queue.append(source)


def _sources(bindings: Bindings, node: ast.AST, path: AccessPath) -> list[Source] | None:
    match node:
        case ast.Name() | ast.Attribute():
            return [(value, (*steps, *path)) for value, steps in bindings.of(node)] or None
        case ast.IfExp(_, left, right) | ast.BinOp(left, _, right) if path or isinstance(node, ast.IfExp):
            return [(left, path), (right, path)]
        case ast.BoolOp(_, values):
            return [(each, path) for each in values]
        case ast.NamedExpr(_, value):
            return [(value, path)]
        case ast.Subscript(owner, ast.Slice()):
            return [(owner, path)]
        case ast.Subscript(owner, index):
            return [(owner, (_selector(index), *path))]
        case ast.Call():
            return _result(node, path)
    return _parts(node, path[0], path[1:]) if path else None


def _result(call: ast.Call, path: AccessPath) -> list[Source] | None:
    name, given = last_name(call.func), call.args
    owner = [call.func.value] if isinstance(call.func, ast.Attribute) else []
    first, rest = path[0] if path else None, path[1:]
    if name in _MAPPINGS and first is not None:
        # A keyword stands for its own name.
        keys = [cast(ast.expr, each) if each.arg else None for each in call.keywords]
        written = ast.Dict(keys, [each.value for each in call.keywords])
        half = 0 if first in (KEY, ITEM) else 1
        pairs = [(each, (ITEM, half, *rest)) for each in given]
        return [*(_parts(written, first, rest) or ()), *pairs, *((each, path) for each in given if first != ITEM)]
    if name in _COPIERS:
        return [(each, path) for each in given or owner]
    if name in ("get", "pop", "setdefault") and owner and given:
        return [(owner[0], (_selector(given[0]), *path)), *((each, path) for each in given[1:])]
    if name in ("keys", "values", "items") and owner and not given:
        part = {"keys": (KEY, *rest), "values": (VALUE, *rest)}.get(name)
        part = part or (rest and (KEY if rest[0] == 0 else VALUE, *rest[1:]))
        return [(owner[0], part)] if first == ITEM and part else []
    if name == "fromkeys" and given:
        return [(given[0], (ITEM, *rest))] if first in (KEY, ITEM) else [(each, rest) for each in given[1:]]
    if name in ("zip", "enumerate"):
        columns = dict(enumerate(given, start=name == "enumerate"))
        wanted = [each for at, each in columns.items() if first == ITEM and rest[:1] == (at,)]
        return [(each, (ITEM, *rest[1:])) for each in wanted]
    return [(call.func, (CALL, *path))]


def _selector(index: ast.expr) -> Selector:
    value = index.value if isinstance(index, ast.Constant) else None
    return value if isinstance(value, str) or (type(value) is int and value >= 0) else VALUE


def _parts(node: ast.AST, step: Selector, rest: AccessPath) -> list[Source] | None:
    """One step into a literal, a comprehension or a function."""
    match node:
        case ast.Dict(keys, values):
            entries = list(zip(keys, values, strict=True))
            merged: list[Source] = [(value, (step, *rest)) for key, value in entries if key is None]
            return merged + [each for key, value in entries if key for each in _entry(key, value, step, rest)]
        case ast.DictComp(key, value):
            return _entry(key, value, step, rest)
        case ast.Tuple(items) | ast.List(items) | ast.Set(items) if step not in (KEY, CALL):
            if isinstance(step, int) and isinstance(node, ast.Tuple) and ast.Starred not in map(type, items):
                items = items[step : step + 1]
            return [(each.value, (ITEM, *rest)) if isinstance(each, ast.Starred) else (each, rest) for each in items]
        case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item) if step not in (KEY, CALL):
            return [(item, rest)]
        case ast.Lambda(_, body) if step == CALL:
            return [(body, rest)]
        case ast.FunctionDef() if step == CALL:
            return list(_results(node, rest))
        case ast.ClassDef():
            return None
    return []


def _entry(key: ast.AST, value: ast.expr, step: Selector, rest: AccessPath) -> list[Source]:
    if step in (KEY, ITEM):
        return [(key, rest)] if step == ITEM or not isinstance(value, ast.Constant) else []
    name = key.arg if isinstance(key, ast.keyword) else text_of(key)
    is_another = isinstance(step, str) and name not in (None, step)
    return [] if step == CALL or is_another else [(value, rest)]


def _results(node: ast.AST, path: AccessPath) -> Iterator[Source]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return | ast.YieldFrom) and child.value:
            yield child.value, path
        elif isinstance(child, ast.Yield) and child.value and path[:1] == (ITEM,):
            yield child.value, path[1:]
        elif not isinstance(child, ast.FunctionDef | ast.Lambda | ast.ClassDef):
            yield from _results(child, path)
