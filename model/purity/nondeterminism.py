"""Refuses a game whose phases or policy could use Python's random numbers or clock, even on a line not yet run."""

import inspect
from collections import ChainMap
from collections.abc import Iterator
from random import Random
from types import FunctionType, ModuleType

from rulewright.common.errors import Mistake, Place
from rulewright.model.purity.call_graph import closure_of, defaults_of, names_in
from rulewright.model.purity.mentions import mentions

RANDOM_FIX = "Use roll() or draw(), whose results are recorded and searched."
CLOCK_FIX = "Keep the time on the table, as a Number that the rules count."
ITERATOR_FIX = "Make it a list, and keep the place in it on the table."
# A policy can neither roll nor change the table, so it has one fix for every fault.
POLICY = "The policy"
POLICY_FIX = (
    "Decide from the table and the choice alone. If it is only a memo, remove it or use functools.cache. "
    "To have every choice made at random, remove policy.py."
)
# Whole modules, and the functions of others.
FIXES = {
    **dict.fromkeys(["random", "secrets", "uuid", "numpy.random"], RANDOM_FIX),
    **{f"{module}.{name}": RANDOM_FIX for module in ("os", "posix", "nt") for name in ("urandom", "getrandom")},
    **dict.fromkeys(["time", "datetime"], CLOCK_FIX),
}
MODULES = tuple({name.partition(".")[0] for name in FIXES})


def refuse_nondeterminism(title: str, function: FunctionType) -> None:
    """`title` is what a message calls the phase, invariant or policy that can call this function."""
    values = ChainMap(closure_of(function), defaults_of(function), function.__globals__)
    for name in sorted(names_in(function)):
        _check(title, function, name, values.get(name))


def impurity(title: str, what: str, fix: str, place: Place) -> Mistake:
    return Mistake(f"{title} {what}.", POLICY_FIX if title == POLICY else fix, place)


def _check(title: str, function: FunctionType, name: str, value: object) -> None:
    origin = "" if value is None else _origin(value)
    if not (name.startswith(MODULES) or origin.startswith(MODULES) or hasattr(type(value), "__next__")):
        return
    for place, _, kind, attributes, *_ in (each for each in mentions(function) if each.name == name):
        if kind == "import":
            paths = [name, *(f"{name}.{each}" for each in sorted(names_in(function)))]
        elif kind == "variable":
            if isinstance(value, Iterator):
                raise impurity(title, f"uses up the iterator '{name}', which is not on the table", ITERATOR_FIX, place)
            paths = [".".join([origin, *attributes])]
        else:
            continue
        for path in paths:
            for source in (source for source in FIXES if f"{path}.".startswith(f"{source}.")):
                raise impurity(title, f"uses `{path}`, so a game could not be replayed", FIXES[source], place)


def _origin(value: object) -> str:
    """The dotted name by which a library has something. A method counts as its owner's."""
    if isinstance(value, ModuleType):
        return value.__name__
    if isinstance(value, Random):
        return "random"
    if not (inspect.isroutine(value) or isinstance(value, type)):
        return str(type(value).__module__) if type(value).__module__.startswith("numpy.random") else ""
    owner = getattr(value, "__self__", None)
    return f"{_origin(owner) if owner is not None else value.__module__}.{getattr(value, '__name__', '')}"
