"""Plants the sites at which two statements can change places: a copy of the second runs first, behind a switch."""

import ast
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import combinations, takewhile

from rulewright.model.analysis.assumptions.code import Code, blocks, leaves, walk
from rulewright.model.analysis.assumptions.sites import probe
from rulewright.model.contents.syntax import last_name
from rulewright.model.source.aliases import ASKING

# A statement is moved up past at most so many others that cite a rule.
FARTHEST = 4
TESTS = ast.MatchValue | ast.MatchSingleton
# Gets the first statement, its rules, those of the second and any details. Returns the number of a new site.
AddPair = Callable[..., int]


def plant_pairs(function: ast.FunctionDef, code: Code, add: AddPair) -> None:
    """The inner blocks go first, so that their statements are still in their own lists."""
    tests = [node.test for node in ast.walk(function) if isinstance(node, ast.If | ast.IfExp)]
    flags = {each.id for test in tests for each in atoms(test) if isinstance(each, ast.Name)}
    plain = {id(each): deepcopy(each) for block in blocks(function) for each in block}
    planter = _Planter(code, add, plain)
    for block in reversed(list(blocks(function))):
        planter.plant(block, flags)
    for either in [node for node in ast.walk(function) if isinstance(node, ast.BoolOp)]:
        planter.plant_either(either)


def atoms(test: ast.expr) -> Iterator[ast.expr]:
    """The parts of a test, without its `and`, `or` and `not`."""
    if isinstance(test, ast.BoolOp):
        yield from (each for part in test.values for each in atoms(part))
    elif isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        yield from atoms(test.operand)
    else:
        yield test


class _Planter:
    def __init__(self, code: Code, add: AddPair, plain: dict[int, ast.stmt]) -> None:
        # `plain` has each statement as it was written. Copying planted ones would double the code at every depth.
        self._code, self._add, self._plain = code, add, plain

    def plant(self, block: list[ast.stmt], flags: set[str]) -> None:
        written = [self._plain[id(each)] for each in block]
        before: list[list[ast.stmt]] = [[] for _ in block]
        moved: list[list[int]] = [[] for _ in block]
        steps = list(self._steps(written))
        for (one, first), (other, second) in combinations(enumerate(steps), 2):
            can_rise = self._can_rise(written, first.start, second.start)
            if other - one <= (FARTHEST if can_rise else 1) and (copy := _movable([written[at] for at in second])):
                cites = (self._code.cites(written[at] for at in step) for step in (first, second))
                are_tested = all(self._is_tested(written[step.start]) for step in (first, second))
                site = self._add(written[first.start], *cites, is_exception=not can_rise, are_tested=are_tested)
                needed = [each for each in written[first.stop : second.start] if self._is_local(each)]
                before[first.start].append(_when(probe(copy[0], "switched", site), [*deepcopy(needed), *copy]))
                for at in second:
                    moved[at].append(site)
        planted: list[ast.stmt] = []
        for at, statement in enumerate(block):
            planted += [*before[at], _staying(self._with_arms(statement, written[at]), moved[at])]
            planted += self._overruled(written[: at + 1], flags)
        block[:] = planted

    def plant_either(self, node: ast.BoolOp) -> None:
        """As in `won(table) or lost(table)`."""
        cites = [self._code.cites([each]) for each in node.values]
        if isinstance(node.op, ast.Or) and cites[0] and cites[1]:
            tried = [probe(node, "switched", self._add(node, cites[0], cites[1])), deepcopy(node.values[1])]
            node.values.insert(0, ast.copy_location(ast.BoolOp(ast.And(), tried), node))

    def _steps(self, written: list[ast.stmt]) -> Iterator[range]:
        """Each statement that can cite a rule. A lone citation takes in the plain statements after it."""
        for at, statement in enumerate(written):
            if isinstance(statement, ast.Expr) and self._code.opens(statement):
                rest = takewhile(lambda each: not (self._code.cites([each]) or _moves_on(each)), written[at + 1 :])
                yield range(at, at + 1 + len(list(rest)))
            elif self._code.cites([statement]) or (isinstance(statement, ast.If) and self._code.computes_ids):
                yield range(at, at + 1)

    def _can_rise(self, written: list[ast.stmt], to: int, start: int) -> bool:
        """An earlier `if` that returns may be a statement's condition, unless each has its own test and rule."""
        exits = [each for each in written[to:start] if isinstance(each, ast.If) and leaves(each.body)]
        helpers = self._code.called([written[start]])
        tests = (each for each in walk([written[start], *helpers]) if isinstance(each, ast.If))
        has_test = any(self._code.computes_ids or self._code.cites([each]) for each in tests)
        return not exits or (has_test and all(self._code.computes_ids or self._code.cites(each.body) for each in exits))

    def _is_tested(self, statement: ast.stmt) -> bool:
        """Whether it opens with an `if` that asks nobody anything, or calls a function that does."""
        while isinstance(statement, ast.With | ast.For) and len(statement.body) == 1:
            statement = statement.body[0]
        if isinstance(statement, ast.If):
            return not any(last_name(each) in ASKING for each in ast.walk(statement.test))
        openings = (each for helper in self._code.called([statement]) for each in helper.body[:2])
        return any(isinstance(each, ast.If) for each in openings)

    def _is_local(self, statement: ast.stmt) -> bool:
        """Whether it only works out a value, which the statement that is moved may need."""
        if not isinstance(statement, ast.Assign) or self._code.cites([statement]):
            return False
        asks = any(last_name(each) in ASKING for each in ast.walk(statement))
        return not asks and not any(isinstance(each, ast.Attribute | ast.Subscript) for each in statement.targets)

    def _with_arms(self, statement: ast.stmt, written: ast.stmt) -> ast.stmt:
        """Each `elif` of an `if` can be tried before it."""
        if isinstance(statement, ast.Match) and isinstance(written, ast.Match):
            self._plant_cases(statement, written.cases)
        if not isinstance(written, ast.If):
            return statement
        cites, arm = self._code.cites(written.body), written
        while len(arm.orelse) == 1 and isinstance(arm.orelse[0], ast.If):
            arm = arm.orelse[0]
            later = self._code.cites(arm.body)
            if ((cites and later) or self._code.computes_ids) and not _are_exclusive(written.test, arm.test):
                tried = [probe(written, "switched", self._add(written, cites, later)), deepcopy(arm.test)]
                test = ast.copy_location(ast.BoolOp(ast.And(), tried), written)
                statement = ast.copy_location(ast.If(test, deepcopy(arm.body), [statement]), written)
        if cites and arm is written and written.orelse and (later := self._code.cites(written.orelse)):
            switch = probe(written, "switched", self._add(written, cites, later, is_exception=True))
            statement = ast.copy_location(ast.If(switch, deepcopy(written.orelse), [statement]), written)
        return statement

    def _plant_cases(self, statement: ast.Match, cases: list[ast.match_case]) -> None:
        """Each case of a `match` can be tried before an earlier one. One that takes anything is an `else`."""
        for (at, first), (_, second) in reversed(list(combinations(enumerate(cases), 2))):
            cites = [self._code.cites(each.body) for each in (first, second)]
            are_values = all(isinstance(each.pattern, ast.MatchValue) and not each.guard for each in (first, second))
            has_test = second.guard or any(isinstance(each, TESTS) for each in ast.walk(second.pattern))
            if (all(cites) or self._code.computes_ids) and has_test and not are_values:
                copy = deepcopy(second)
                switch = probe(first.pattern, "switched", self._add(first.body[0], *cites))
                copy.guard = (
                    ast.copy_location(ast.BoolOp(ast.And(), [copy.guard, switch]), switch) if copy.guard else switch
                )
                statement.cases.insert(at, copy)

    def _overruled(self, written: list[ast.stmt], flags: set[str]) -> Iterator[ast.stmt]:
        """Where two flags are worked out before either is acted on, and both hold, each in turn can give way."""
        names = [_flag_set_by(each, flags) for each in written[-2:]]
        if len(names) == 2 and all(names):
            for name in names:
                test = ast.parse(" and ".join(names), mode="eval").body
                assert isinstance(test, ast.BoolOp)
                test.values.append(probe(written[-1], "switched", self._add(written[-1], [], [])))
                yield _placed(ast.If(test, ast.parse(f"{name} = False").body, []), written[-1])


def _flag_set_by(statement: ast.stmt, flags: set[str]) -> str:
    match statement:
        case ast.Assign([ast.Name(name)], ast.Compare() | ast.BoolOp() | ast.Call() | ast.UnaryOp() as value):
            return name if name in flags and not any(last_name(each) in ASKING for each in walk([value])) else ""
    return ""


def _are_exclusive(one: ast.expr, other: ast.expr) -> bool:
    """Whether both compare the same thing with a constant. Those are cases or grades of one rule, and do not meet."""
    match one, other:
        case ast.Compare(left, _, [first]), ast.Compare(again, _, [second]) if ast.dump(left) == ast.dump(again):
            return all(isinstance(each, ast.Constant) or last_name(each).isupper() for each in (first, second))
    return False


def _moves_on(statement: ast.stmt) -> bool:
    passes = isinstance(statement, ast.Expr) and last_name(getattr(statement.value, "func", statement)) == "pass_turn"
    return passes or leaves([statement])


def _movable(statements: list[ast.stmt]) -> list[ast.stmt]:
    """A copy, without what hands the turn on. Empty if nothing else is done."""
    copy = deepcopy(statements)
    if isinstance(last := copy[-1], ast.With):
        last.body = list(takewhile(lambda each: not _moves_on(each), last.body))
        return copy if last.body else []
    return [] if _moves_on(last) else copy


def _staying(statement: ast.stmt, sites: list[int]) -> ast.stmt:
    """The statement, to be passed over if its copy has run. What hands the turn on still runs here."""
    if not sites:
        return statement
    stays = probe(statement, "stays", *sites)
    if not isinstance(statement, ast.With) or not any(map(_moves_on, statement.body)):
        return _when(stays, [statement])
    moved = list(takewhile(lambda each: not _moves_on(each), statement.body))
    statement.body[: len(moved)] = [_when(stays, moved)]
    return statement


def _when(test: ast.expr, body: list[ast.stmt]) -> ast.stmt:
    return ast.copy_location(ast.If(test, body, []), test)


def _placed(statement: ast.stmt, at: ast.stmt) -> ast.stmt:
    for node in ast.walk(statement):
        ast.copy_location(node, at)
    return statement
