"""The turn structure as a networkx graph, read from the `return` lines of the phases."""

import ast
import inspect
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import networkx as nx

from rulewright.model import phases
from rulewright.model.game import place_of
from rulewright.model.model import Model
from rulewright.model.phases import Ending, Next, Phase
from rulewright.model.source import literals, parse
from rulewright.rulebook.mistakes import Mistake, Place

Machine: TypeAlias = "nx.MultiDiGraph[str]"

# No phase can have one of these names, since they are not Python names.
WIN, LOSS, DRAW, RESUME = "end-win", "end-loss", "end-draw", "go-back"
ENDINGS = (WIN, LOSS, DRAW)
_SPECIAL: dict[Any, str] = {phases.win: WIN, phases.lose: LOSS, phases.tie: DRAW, phases.resume: RESUME}


class Exit(NamedTuple):
    """One `return`: a phase and then those that resume after it, with the rule that it happens under."""

    chain: tuple[str, ...]
    rule: str | None


def node_of(following: Next) -> str:
    """The machine's node for what a phase returned."""
    if isinstance(following, Ending):
        return {"loss": LOSS, "draw": DRAW}.get(following.outcome, WIN)
    return following.phase


def read_machine(model: Model) -> Machine:
    """The phases that the readings in force can reach.

    A node has a `group`. An edge has a `kind` ("go", "hand-over" or "resume") and a `rule`: the last one cited on
    the way to its `return`, or None.
    """
    reader = _Reader(model.readings)
    exits = {name: list(reader.exits(phase.function, None)) for name, phase in model.game.phases.items()}
    machine: Machine = nx.MultiDiGraph()
    machine.add_nodes_from((name, {"group": phase.group}) for name, phase in model.game.phases.items())
    machine.add_nodes_from(ENDINGS, group="")

    def link(here: str, there: str, kind: str, rule: str | None) -> None:
        machine.add_edge(here, there, key=(kind, rule), kind=kind, rule=rule)

    # Where each phase leads once everything that it hands over to has come back.
    onward = nx.DiGraph((name, chain[-1]) for name in exits for chain, _ in exits[name])
    for name in exits:
        for chain, rule in exits[name]:
            if chain != (RESUME,):
                link(name, chain[0], "hand-over" if chain[1:] else "go", rule)
            for called, later in pairwise(chain):
                for last in filter(({called} | nx.descendants(onward, called)).__contains__, exits):
                    for back in (each for each in exits[last] if each.chain == (RESUME,)):
                        link(last, later, "resume", back.rule or rule)
    reached = {model.start.phase} | nx.descendants(machine, model.start.phase)
    machine.remove_nodes_from([name for name in machine if name not in reached])
    return machine


class _Reader:
    def __init__(self, readings: Mapping[str, str]) -> None:
        self.readings = readings
        self.files: dict[Path, ast.Module] = {}
        self.reading_now: list[Callable[..., Any]] = []

    def exits(self, function: Callable[..., Any], rule: str | None) -> Iterator[Exit]:
        """The exits of a phase, or of a helper whose result a phase returns."""
        if function not in self.reading_now:
            self.reading_now.append(function)
            yield from _Function(self, function).exits(rule)
            self.reading_now.pop()

    def definition(self, function: Callable[..., Any]) -> ast.FunctionDef:
        file, line = place = place_of(function)
        if file not in self.files:
            self.files[file] = parse(file)
        for node in ast.walk(self.files[file]):
            if isinstance(node, ast.FunctionDef) and (node.decorator_list or [node])[0].lineno == line:
                return node
        raise Mistake("The turn diagram cannot be read from a lambda.", "Write it with def.", place)

    def truth(self, test: ast.expr) -> bool | None:
        """A condition's value where the readings in force settle it, and otherwise None."""
        if len(names := literals(test, "reading")) == 2:
            return self.readings.get(names[0]) == names[1]
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            return None if (inner := self.truth(test.operand)) is None else not inner
        if isinstance(test, ast.BoolOp):
            decisive = isinstance(test.op, ast.Or)
            parts = [self.truth(part) for part in test.values]
            return decisive if decisive in parts else None if None in parts else not decisive
        return None

    def arms(self, branch: ast.If | ast.IfExp) -> list[Any]:
        truth = self.truth(branch.test)
        return [arm for arm, when in ((branch.body, True), (branch.orelse, False)) if truth in (when, None)]


class _Function:
    def __init__(self, reader: _Reader, function: Callable[..., Any]) -> None:
        self.reader, self.file = reader, place_of(function).file
        self.tree = reader.definition(function)
        self.names = function.__globals__ | dict(inspect.getclosurevars(function).nonlocals)
        self.found: list[Exit] = []

    def exits(self, rule: str | None) -> list[Exit]:
        self.block(self.tree.body, rule)
        return self.found

    def block(self, statements: list[ast.stmt], rule: str | None) -> bool:
        """Note a block's exits, and say whether it is sure to take one."""
        for statement in statements:
            if isinstance(statement, ast.Return):
                self.found += self.follow(statement.value, rule) if statement.value else []
                return True
            if isinstance(statement, ast.Expr):
                rule = _cited(statement.value) or rule
            elif isinstance(statement, ast.With):
                for item in statement.items:
                    rule = _cited(item.context_expr) or rule
                if self.block(statement.body, rule):
                    return True
            elif isinstance(statement, ast.If):
                leaves = [self.block(arm, rule) for arm in self.reader.arms(statement)]
                if all(leaves):
                    return True
            elif not isinstance(statement, ast.FunctionDef):
                for owner in (statement, *getattr(statement, "cases", ()), *getattr(statement, "handlers", ())):
                    for part in ("body", "orelse", "finalbody"):
                        self.block(getattr(owner, part, []), rule)
        return False

    def follow(self, returned: ast.expr, rule: str | None) -> Iterator[Exit]:
        for each in self.alternatives(returned):
            if isinstance(each, ast.Constant) and each.value is None:
                continue
            if not isinstance(each, ast.Call):
                raise self.unreadable(each)
            if isinstance(each.func, ast.Attribute) and each.func.attr == "then" and each.args:
                firsts, laters = list(self.follow(each.func.value, rule)), list(self.follow(each.args[0], rule))
                yield from (Exit(first.chain + later.chain, first.rule) for first in firsts for later in laters)
                continue
            for callee in self.values(each.func):
                if isinstance(callee, Phase):
                    yield Exit((callee.name,), rule)
                elif not inspect.isfunction(callee):
                    raise self.unreadable(each)
                elif callee in _SPECIAL:
                    yield Exit((_SPECIAL[callee],), rule)
                else:
                    yield from self.reader.exits(callee, rule)

    def alternatives(self, node: ast.expr, seen: frozenset[str] = frozenset()) -> Iterator[ast.expr]:
        """The expressions that this one can stand for, looking through `if`, `or` and local variables."""
        options: list[ast.expr] = []
        if isinstance(node, ast.IfExp):
            options = self.reader.arms(node)
        elif isinstance(node, ast.BoolOp):
            options = node.values
        elif isinstance(node, ast.Name) and node.id not in seen:
            options, seen = list(self.assigned(node.id)), seen | {node.id}
        for option in options:
            yield from self.alternatives(option, seen)
        if not options:
            yield node

    def assigned(self, name: str) -> Iterator[ast.expr]:
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr) and node.value:
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                if isinstance(target, ast.Name) and target.id == name:
                    yield node.value

    def values(self, callee: ast.expr) -> Iterator[Any]:
        """The objects that the thing being called can be."""
        for node in self.alternatives(callee):
            if isinstance(node, ast.Name) and node.id in self.names:
                yield self.names[node.id]
            elif isinstance(node, ast.Attribute):
                yield from (getattr(owner, node.attr, None) for owner in self.values(node.value))
            elif isinstance(node, ast.Dict):
                yield [value for each in node.values for value in self.values(each)]
            elif isinstance(node, ast.Subscript):
                for table in self.values(node.value):
                    yield from table.values() if isinstance(table, Mapping) else table
            else:
                raise self.unreadable(node)

    def unreadable(self, node: ast.expr) -> Mistake:
        cause = f"The turn diagram cannot tell where `{ast.unparse(node)}` leads."
        fix = "Return a call of a phase, such as move(), or of an entry in a dict of phases."
        return Mistake(cause, fix, Place(self.file, node.lineno))


def _cited(node: ast.expr) -> str | None:
    return next(iter(literals(node, "rule")), None)
