"""A site is a place in a game's code at which it may decide something that no rule says."""

import ast
from dataclasses import dataclass, field
from typing import Literal

from rulewright.model.analysis.assumptions.probes import NAME

Shape = Literal[
    # `max`, `sorted` and the like; `a.coins > b.coins`; `coins == most`.
    "ranking",
    "comparison",
    "equals-best",
    # A test that may keep an effect from failing; an `except`; `min(height, TOP)`.
    "condition",
    "handler",
    "clamp",
    # A slice, or a look-up with a default, that can come up short.
    "look-up",
    # What a loop goes through; the same, where the author has said that the order is open.
    "loop",
    "together",
    # Two statements, either of which could come first; a number that differs from its rule's.
    "pair",
    "number",
    # `first().then(second())`.
    "hand-over",
]


@dataclass(frozen=True)
class Limit:
    """A field that play would take too low, or `over` its top."""

    name: str
    over: bool
    # For a number, where it is known.
    bound: int | None = None
    # Whether it belongs to no one player.
    is_shared: bool = False
    # Whether it is a bag or a row.
    is_pile: bool = False


@dataclass
class Site:
    shape: Shape
    file: str
    line: int
    # The rule that a lone citation before it has named, if any.
    under: list[str]
    # The rules that its statement can cite, and those of a pair's second statement, or of what follows an exit
    # or an assignment.
    cites: list[str] = field(default_factory=list)
    later_cites: list[str] = field(default_factory=list)
    # The questions that its function already consults.
    questions: list[str] = field(default_factory=list)
    # Whether a loop can stop before its end, or a condition is that of a `while`.
    stops_early: bool = False
    # For a condition: whether it is all of its test, and whether it keeps an effect within a range.
    is_whole_test: bool = False
    is_range: bool = False
    # For a condition: the names that it uses, itself or in a function that it calls.
    names: set[str] = field(default_factory=set)
    # For a condition that is only a field, and shields an effect: that field's name.
    pile: str = ""
    # For a condition or a clamp: the constants that it tests for.
    numbers: list[object] = field(default_factory=list)
    # For a pair: whether the second statement has no test of its own, and runs just when the first does not.
    is_exception: bool = False
    # For a pair: whether each statement has a test of the table, so that both can be set off at once.
    are_tested: bool = True
    # Whether its statement pours one bag into another.
    refills: bool = False
    # By variant, the limits that the code plainly keeps to, even where going past them would be no gap.
    limits: dict[int, Limit] = field(default_factory=dict)


def probe(at: ast.AST, method: str, *arguments: ast.expr | int | str | None) -> ast.Call:
    """A call of one of the methods of `Probes`."""
    given = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.copy_location(ast.Call(ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load()), given, []), at)


def is_probe(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Attribute(ast.Name(name))):
            return name == NAME
    return False
