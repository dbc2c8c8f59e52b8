"""Gives networkx sorted sets too. Many of its algorithms break ties by a set's order, which no caller can undo.

The change is to this process's networkx, and is made to each function when a game first asks for it.
"""

import ast
import inspect
import sys
from functools import cache
from types import FunctionType, ModuleType
from typing import Any

from rulewright.model.purity.call_graph import code_names, codes_in
from rulewright.model.purity.rewrites import HELPERS, sort_sets
from rulewright.model.purity.sorted_sets import SortedFrozenSet, SortedSet

_PREPARED: set[str] = set()
_REWRITTEN: set[object] = set()


def prepare_networkx() -> None:
    """Give each module the sorted `set` and `frozenset`."""
    for name in [name for name in list(sys.modules) if _is_networkx(name) and name not in _PREPARED]:
        _PREPARED.add(name)
        # A package's own names are what `from networkx import *` gives.
        if not hasattr(module := sys.modules[name], "__path__"):
            vars(module).update(HELPERS, set=SortedSet, frozenset=SortedFrozenSet)


def rewrite_algorithm(algorithm: Any) -> None:
    """Sort the set literals of a function or class, and of all that it names."""
    left = [algorithm]
    while left:
        thing = inspect.unwrap(left.pop())
        if isinstance(thing, FunctionType | type) and _is_networkx(thing.__module__) and thing not in _REWRITTEN:
            _REWRITTEN.add(thing)
            module, functions = sys.modules[thing.__module__], _functions(thing)
            _recompile(module, thing.__qualname__, functions)
            names = {name for function in functions for name in code_names(function.__code__)}
            left += _named(names, module) + list(getattr(thing, "__bases__", ()))


def _functions(thing: FunctionType | type) -> list[FunctionType]:
    members = [thing] if isinstance(thing, FunctionType) else [each for each in vars(thing).values() if callable(each)]
    return [each for each in map(inspect.unwrap, members) if isinstance(each, FunctionType)]


def _named(names: set[str], module: ModuleType) -> list[object]:
    """What these names are in a module, in networkx, or in any of its modules that they name in turn."""
    owners, found = [module, sys.modules["networkx"]], []
    for owner in owners:
        for value in (vars(owner)[name] for name in names & vars(owner).keys()):
            if isinstance(value, ModuleType):
                owners += [value] if _is_networkx(value.__name__) and value not in owners else []
            elif isinstance(value, dict):
                found += [each for each in value.values() if callable(each)]
            elif callable(value):
                found.append(value)
    return found


def _recompile(module: ModuleType, name: str, functions: list[FunctionType]) -> None:
    if not any(function.__globals__ is vars(module) for function in functions) or _is_graph_class(module, name):
        return
    if (definition := _definitions(module).get(name)) is None:
        return
    vars(module).update(HELPERS)
    tree = ast.fix_missing_locations(sort_sets(ast.Module([definition], [])))
    codes = codes_in(compile(tree, str(module.__file__), "exec", dont_inherit=True))
    by_place = {(code.co_qualname, code.co_firstlineno): code for code in codes}
    for function in functions:
        old = function.__code__
        function.__code__ = by_place.get((old.co_qualname, old.co_firstlineno), old)


def _is_graph_class(module: ModuleType, name: str) -> bool:
    """These have no set literals, and are long to parse."""
    return module.__name__.startswith("networkx.classes.") and name.endswith("Graph")


@cache
def _definitions(module: ModuleType) -> dict[str, ast.stmt]:
    body = ast.parse(inspect.getsource(module)).body
    return {node.name: node for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)}


def _is_networkx(module: str) -> bool:
    return module.partition(".")[0] == "networkx"
