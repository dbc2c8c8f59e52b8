"""Which of a game's functions a phase can come to call, judged by the names that their code uses."""

import dis
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import CodeType, FunctionType

from rulewright.rulebook.mistakes import Place


def reached(start: FunctionType, functions: Mapping[str, list[FunctionType]], seen: set[object]) -> list[FunctionType]:
    """The function and those that it leads to, nearest first, but for any that are `seen`. They are added to that."""
    found = [start]
    for function in found:
        for name in sorted(names_in(function) & functions.keys() - seen):
            seen.add(name)
            found += [each for each in functions[name] if each not in seen]
            seen.update(functions[name])
    return found


def names_in(function: FunctionType) -> set[str]:
    """The globals, attributes and modules that it names, the variables that it closes over, and its parameters."""
    code = function.__code__
    own = [*code.co_freevars, *defaults_of(function)]
    return {*own, *(name for each in _codes(code) for name in each.co_names)}


def defaults_of(function: FunctionType) -> dict[str, object]:
    code = function.__code__
    if not (function.__defaults__ or function.__kwdefaults__):
        return {}
    last_first = zip(code.co_varnames[: code.co_argcount][::-1], (function.__defaults__ or ())[::-1], strict=False)
    return dict(last_first) | (function.__kwdefaults__ or {})


def mentions(function: FunctionType, name: str) -> Iterator[tuple[Place, list[dis.Instruction]]]:
    """Each use of a name, with the instructions from there to the end of its line."""
    for code in _codes(function.__code__):
        steps = [step for step in dis.get_instructions(code) if step.positions and step.positions.lineno]
        lines = [step.positions.lineno for step in steps if step.positions]
        for at, step in enumerate(steps):
            named = step.argval if isinstance(step.argval, tuple) else (step.argval,)
            if name in named and "CONST" not in step.opname and step.opname not in ("LOAD_CLOSURE", "KW_NAMES"):
                rest = [later for later, line in zip(steps[at:], lines[at:], strict=True) if line == lines[at]]
                yield Place(Path(code.co_filename), lines[at]), rest


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _codes(inner)
