"""Reads where a phase can lead from its `return` lines, following local variables, helpers and dicts of phases."""

import ast
import inspect
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple

from rulewright.common.errors import Mistake, Place
from rulewright.model.authoring import phases
from rulewright.model.authoring.game import place_of
from rulewright.model.authoring.phases import DRAW, GO_BACK, LOSS, WIN, Phase
from rulewright.model.authoring.rulings import USUAL, Ruling
from rulewright.model.contents.snapshot import Snapshot, snapshot_of
from rulewright.model.contents.syntax import functions_at
from rulewright.model.purity.caches import uncached
from rulewright.model.source.aliases import unaliased_tree
from rulewright.model.source.citations import literals

_BUILT_IN_EXITS: dict[Any, str] = {phases.win: WIN, phases.lose: LOSS, phases.tie: DRAW, phases.resume: GO_BACK}


class Exit(NamedTuple):
    """One `return`: a phase and then those that resume after it, with the rule that it happens under."""

    chain: tuple[str, ...]
    rule: str | None


# What a helper's parameter stands for: an expression, and the function in which that is written.
Passed = dict[str, tuple["_Function", ast.expr]]


class ExitReader:
    def __init__(self, readings: Mapping[str, str]) -> None:
        self.readings = readings
        self._in_progress: list[Callable[..., Any]] = []

    def exits(self, function: Callable[..., Any], rule: str | None, passed: Passed) -> Iterator[Exit]:
        """The exits of a phase, or of a helper whose result a phase returns."""
        for each, usual in self.in_force(function):
            if each not in self._in_progress:
                self._in_progress.append(each)
                yield from _Function(self, each, passed, usual).exits(rule)
                self._in_progress.pop()

    def in_force(self, function: Callable[..., Any]) -> Iterator[tuple[Callable[..., Any], Callable[..., Any] | None]]:
        """The functions that a call can run under the readings in force, each with what its `usual` stands for."""
        if not isinstance(function, Ruling):
            yield function, None
            return
        for each in function.alternatives:
            if (holds := self.holds(function.question, each.name)) is not False:
                yield each.function, function.usual
                if holds and not each.when:
                    return
        yield from self.in_force(function.usual)

    def holds(self, question: str, name: str) -> bool | None:
        """Whether a reading is in force, or None if it may or may not be."""
        return self.readings.get(question) == name

    def definition(self, function: Callable[..., Any]) -> ast.FunctionDef:
        place = place_of(function)
        file, line = place.file, place.line or 0
        loaded = snapshot_of(function.__globals__)
        snapshot = loaded if loaded and loaded.folder in file.parents else Snapshot(file.parent)
        for node in functions_at(unaliased_tree(snapshot, snapshot.name_of(file)), line):
            if isinstance(node, ast.FunctionDef):
                return node
        raise Mistake("The turn diagram cannot be read from a lambda.", "Write it with def.", place)

    def truth(self, test: ast.expr) -> bool | None:
        """A condition's value where the readings in force settle it, and otherwise None."""
        if len(names := literals(test, "reading")) == 2:
            return self.holds(*names)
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
    def __init__(
        self, reader: ExitReader, function: Callable[..., Any], passed: Passed, usual: Callable[..., Any] | None
    ) -> None:
        self.reader, self.passed, self.file = reader, passed, place_of(function).file
        self.tree = reader.definition(function)
        self.names = ChainMap(dict(inspect.getclosurevars(function).nonlocals), function.__globals__)
        if usual:
            self.names = self.names.new_child({USUAL: usual})
        self.found: list[Exit] = []
        self.following: list[ast.expr] = []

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
                rule = cited_by(statement.value) or rule
            elif isinstance(statement, ast.With):
                for item in statement.items:
                    rule = cited_by(item.context_expr) or rule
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
            if isinstance(each, ast.Name) and each.id in self.passed:
                caller, argument = self.passed[each.id]
                yield from caller.follow(argument, rule)
            elif isinstance(each, ast.Call):
                # `plan = step().then(plan)` refers to itself, and twice round shows all its edges.
                if self.following.count(each) < 2:
                    self.following.append(each)
                    exits = list(self.call(each, rule))
                    self.following.pop()
                    yield from exits
            elif not (isinstance(each, ast.Constant) and each.value is None):
                raise self.unreadable(each)

    def call(self, call: ast.Call, rule: str | None) -> Iterator[Exit]:
        if isinstance(call.func, ast.Attribute) and call.func.attr == "then" and call.args:
            firsts, laters = list(self.follow(call.func.value, rule)), list(self.follow(call.args[0], rule))
            for first, later in product(firsts, laters):
                yield first if later.chain == (GO_BACK,) else Exit(first.chain + later.chain, first.rule)
            return
        for callee in map(uncached, self.values(call.func)):
            if isinstance(callee, Phase):
                yield Exit((callee.name,), rule)
            elif not (inspect.isfunction(callee) or isinstance(callee, Ruling)):
                raise self.unreadable(call)
            elif callee in _BUILT_IN_EXITS:
                yield Exit((_BUILT_IN_EXITS[callee],), rule)
            else:
                given = [*zip(inspect.signature(callee).parameters, call.args, strict=False)]
                given += [(keyword.arg, keyword.value) for keyword in call.keywords if keyword.arg]
                yield from self.reader.exits(callee, rule, {name: (self, value) for name, value in given})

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


def cited_by(node: ast.expr) -> str | None:
    return next(iter(literals(node, "rule")), None)
