"""Which of a game's functions a phase can come to call, judged by the names that their code uses."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from types import CodeType, FunctionType


def reached(
    starts: Mapping[str, FunctionType], functions: Mapping[str, list[FunctionType]], skip: Iterable[FunctionType] = ()
) -> Iterator[tuple[str, FunctionType]]:
    """Each start and the functions that it can call, nearest first, under the title of the first start that can."""
    seen: set[object] = {*starts.values(), *skip}
    for title, start in starts.items():
        found = [start]
        for function in found:
            yield title, function
            for name in sorted((functions.keys() & names_in(function)) - seen):
                seen.add(name)
                found += [each for each in functions[name] if each not in seen]
                seen.update(functions[name])


def names_in(function: FunctionType) -> set[str]:
    """The globals, attributes and modules that it names, the variables that it closes over, and its parameters."""
    return {*function.__code__.co_freevars, *defaults_of(function), *code_names(function.__code__)}


def code_names(code: CodeType) -> set[str]:
    return {name for each in codes_in(code) for name in each.co_names}


def defaults_of(function: FunctionType) -> dict[str, object]:
    code = function.__code__
    if not (function.__defaults__ or function.__kwdefaults__):
        return {}
    last_first = zip(code.co_varnames[: code.co_argcount][::-1], (function.__defaults__ or ())[::-1], strict=False)
    return dict(last_first) | (function.__kwdefaults__ or {})


def closure_of(function: FunctionType) -> dict[str, object]:
    """The variables that it closes over, less any that have no value yet."""
    values = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):
            values[name] = cell.cell_contents
    return values


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """The code itself, and that of each function, class and comprehension within it."""
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from codes_in(inner)
