"""Plants a probe at every site of a game's rule code, and loads the game with them."""

import ast
from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

from rulewright.model.analysis.assumptions import idioms
from rulewright.model.analysis.assumptions.code import Code, blocks, leaves, walk
from rulewright.model.analysis.assumptions.pairs import atoms, plant_pairs
from rulewright.model.analysis.assumptions.probes import NAME, Probes
from rulewright.model.analysis.assumptions.sites import Limit, Shape, Site, is_probe, probe
from rulewright.model.contents.syntax import SIGNS, last_name
from rulewright.model.loading.loader import Rewrite, rewriting
from rulewright.model.runtime.model import Model
from rulewright.model.source.rule_code import is_wording

RANKINGS, RANKING_METHODS = ("max", "min", "sorted"), ("sort", "most_common", "nearest", "route")
# A node's file, line and columns.
Span = tuple[str, int, int, int | None]


def span_of(file: str, node: ast.expr) -> Span:
    return file, node.lineno, node.col_offset, node.end_col_offset


class Planted:
    """A game's code with its probes. `numbers` are those to try another value for, each with the two values."""

    def __init__(self, code: Code, numbers: Mapping[Span, tuple[int, int]]) -> None:
        self.code, self.probes = code, Probes()
        self.sites: list[Site] = []
        self.numbers = numbers
        # The site of each of those numbers.
        self.number_sites: dict[Span, int] = {}
        planters = [_Planter(self, function) for function in code.functions]
        for planter in planters:
            plant_pairs(planter.function, code, planter.add_pair)
        for planter in planters:
            planter.function.body = list(map(planter.visit, planter.function.body))
        # Only now, since the planters look for citations in each other's functions.
        for call in (node for node in walk(code.trees.values()) if isinstance(node, ast.Call)):
            if code.is_citation(call):
                call.func, call.args = probe(call, "cite").func, [call.func, *call.args]

    def load(self, model: Model) -> Model:
        """The same set-up, with the probes."""
        with rewriting(Rewrite(self._rewrite, {NAME: self.probes})):
            return Model(model.contents, model.given)

    def _rewrite(self, tree: ast.Module, file: Path) -> ast.Module:
        """Returns a copy, since later rewrites change the tree in place."""
        return deepcopy(self.code.trees.get(self.code.contents.snapshot.name_of(file), tree))


class _Planter(ast.NodeTransformer):
    def __init__(self, planted: Planted, function: ast.FunctionDef) -> None:
        self._planted, self._code, self.function = planted, planted.code, function
        self._file, self._questions = planted.code.functions[function], planted.code.questions[function]
        assignments = [node for node in ast.walk(function) if isinstance(node, ast.Assign)]
        # The variables that hold the result of `max` or `min`.
        self._bests = {last_name(node.targets[0]) for node in assignments if idioms.is_extreme(node.value)}
        self._stored = {
            node.value for node in assignments if isinstance(node.targets[0], ast.Attribute | ast.Subscript)
        }
        self._keyed = {node.generators[0] for node in ast.walk(function) if isinstance(node, ast.DictComp)}
        # The rule of the last lone citation before each node, in its block or an outer one.
        self._under: dict[ast.AST, list[str]] = {}
        for block in blocks(function):
            lone: list[str] = []
            for each in block:
                lone = (self._code.opens(each) if isinstance(each, ast.Expr) else []) or lone
                self._under |= dict.fromkeys(ast.walk(each), lone) if lone else {}
        self._statement: ast.stmt = function
        # For each statement, the rest of its block.
        self._rest: dict[ast.AST, list[ast.stmt]] = {
            each: block[at + 1 :] for block in blocks(function) for at, each in enumerate(block)
        }
        # Tests that are spelt alike share a site, so that forcing one is not undone by the next.
        self._conditions: dict[str, int] = {}
        self._written, self._described = set(ast.walk(function)), set[int]()

    def add_pair(self, node: ast.stmt | ast.expr, cites: list[str], later_cites: list[str], **details: Any) -> int:
        return self._add("pair", node, cites=cites, later_cites=later_cites, **details)

    def visit(self, node: ast.AST) -> Any:
        if is_wording(node) or idioms.is_guard(node) or isinstance(node, ast.Assert | ast.Raise | ast.pattern):
            return self._with_numbers(node) if idioms.is_guard(node) else node
        if isinstance(node, ast.expr) and (planted := self._number(node)):
            return planted
        if not isinstance(node, ast.stmt):
            return super().visit(node)
        outer, self._statement = self._statement, node
        planted = super().visit(node)
        self._statement = outer
        return planted

    def visit_If(self, node: ast.If | ast.IfExp | ast.While) -> ast.AST:
        tests = [] if idioms.is_a_case(node) else filter(idioms.may_be_a_limit, atoms(node.test))
        sites = {atom: self._condition(atom, node) for atom in tests}
        node.test = self._with_conditions(node.test, sites)
        test, node.test = node.test, ast.Constant(True)
        self.generic_visit(node)
        node.test = test
        return node

    visit_IfExp = visit_While = visit_If  # noqa: N815

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        raises = ast.If(probe(node, "condition", self._add("handler", node, is_range=True), False), [ast.Raise()], [])
        node.body.insert(0, ast.copy_location(raises, node))
        return node

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        things, name = node.iter, last_name(getattr(node.iter, "func", node.iter))
        body = node.body if isinstance(node, ast.For) else [self._statement]
        stops = idioms.takes_one(self._statement) if body == [self._statement] else any(map(idioms.is_exit, walk(body)))
        if name in ("range", "sorted", "reversed") or (not isinstance(node, ast.For) and not self._picks(node)):
            return self.generic_visit(node)
        # Of entries with the same key, a dict keeps the last.
        shape: Shape = "together" if name == "together" else "ranking" if node in self._keyed else "loop"
        site = self._add(shape, things, body, stops_early=stops)
        if name == "together" and isinstance(things, ast.Call):
            node.iter = ast.Constant(None)
            self.generic_visit(node)
            node.iter = probe(things, "together", site, things, True)
            return node
        self.generic_visit(node)
        is_constant = last_name(getattr(getattr(things, "func", things), "value", things)).isupper()
        node.iter = probe(
            things, "loop", site, node.iter, is_constant or isinstance(things, ast.Tuple), name == "kinds"
        )
        return node

    visit_comprehension = visit_For

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        left, right = node.left, node.comparators[0]
        sign, is_simple = SIGNS.get(type(node.ops[0])), len(node.ops) == 1
        is_best = any(idioms.is_extreme(each) or last_name(each) in self._bests for each in (left, right))
        is_contest = sign and idioms.are_alike(left, right)
        self.generic_visit(node)
        if is_simple and is_best and isinstance(node.ops[0], ast.Eq):
            return probe(node, "equals_best", self._add("equals-best", node), node)
        if is_simple and is_contest:
            return probe(node, "compare", self._add("comparison", node), node.left, sign, node.comparators[0])
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if self._code.is_citation(node):
            return node
        name, given = last_name(node.func), list(node.args)
        is_best = len(given) == 1 and (idioms.is_extreme(given[0]) or last_name(given[0]) in self._bests)
        limits = self._clamped(node) if idioms.is_clamp(node) else {}
        self.generic_visit(node)
        if idioms.is_clamp(node):
            numbers = idioms.thresholds([each for each in given if isinstance(each, ast.Constant)], self._statement)
            return probe(node, "clamp", self._add("clamp", node, limits=limits, numbers=numbers), node.func, *node.args)
        if wanted := idioms.looked_up(node, self._statement, self.function):
            return probe(node, "found", self._add("look-up", node, limits={1: Limit(wanted, True)}), node)
        if idioms.stays_put(node, self._statement):
            default = node.args.pop()
            found = probe(node, "found", self._add("look-up", node, limits={1: Limit("", True)}), node)
            return probe(node, "either", found, default)
        if name == "together":
            return probe(node, "together", self._add("together", node), node, False)
        if name == "then" and isinstance(node.func, ast.Attribute) and len(given) == 1:
            return probe(node, "then", self._add("hand-over", node), node.func.value, *node.args)
        if name == "win" and not given:
            for scores in (each for each in node.keywords if each.arg == "scores"):
                scores.value = probe(node, "leaders", self._add("ranking", node), scores.value)
        elif isinstance(node.func, ast.Name) and name in RANKINGS:
            node.func, node.args = probe(node, "rank").func, [self._site("ranking", node), node.func, *node.args]
        elif isinstance(node.func, ast.Attribute) and (name in RANKING_METHODS or (name == "index" and is_best)):
            node.args = [self._site("ranking", node), node.func.value, ast.Constant(name), *node.args]
            node.func = probe(node, "method").func
        elif name in ("list", "deque") and len(given) == 1 and last_name(given[0]) == "players":
            node.args = [probe(node, "seats", self._add("loop", node), *node.args)]
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        sliced, end = idioms.sliced_field(node), deepcopy(idioms.runs_to(node))
        self.generic_visit(node)
        if sliced:
            site = self._add("look-up", node, limits={1: Limit(sliced[0], False, is_pile=True)})
            node.value = probe(node, "enough", site, node.value, deepcopy(sliced[1]))
        elif end:
            node.value = probe(node, "enough", self._add("look-up", node, limits={1: Limit("", True)}), node.value, end)
        return node

    def _add(self, shape: Shape, node: Any, within: Iterable[ast.AST] | None = None, **details: Any) -> int:
        if "cites" not in details:
            details["cites"] = self._code.cites([self._statement] if within is None else within)
        is_exit = isinstance(self._statement, ast.If) and leaves(self._statement.body)
        if "later_cites" not in details and (is_exit or isinstance(self._statement, ast.Assign)):
            details["later_cites"] = self._code.cites(self._rest.get(self._statement, ()))[:2]
        helpers = self._code.called([self._statement]) if self._statement is not self.function else []
        questions = [*self._questions, *(each for helper in helpers for each in self._code.questions[helper])]
        self._planted.sites.append(
            Site(shape, self._file, node.lineno, self._under.get(node, []), questions=questions, **details)
        )
        return len(self._planted.sites) - 1

    def _site(self, shape: Shape, node: ast.expr) -> ast.expr:
        return ast.Constant(self._add(shape, node))

    def _number(self, node: ast.expr) -> ast.expr | None:
        if not hasattr(node, "lineno") or (span := span_of(self._file, node)) not in self._planted.numbers:
            return None
        if span not in self._planted.number_sites:
            self._planted.number_sites[span] = self._add("number", node)
        return probe(node, "number", self._planted.number_sites[span], node, *self._planted.numbers[span])

    def _with_numbers(self, node: Any) -> ast.AST:
        """A guard decides nothing but what its rule says, though its number may be wrong."""
        number = self._number

        class Numbers(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> Any:
                return (isinstance(node, ast.expr) and number(node)) or self.generic_visit(node)

        return Numbers().generic_visit(node)

    def _condition(self, atom: ast.expr, node: ast.If | ast.IfExp | ast.While) -> int:
        site = self._add(
            "condition",
            atom,
            limits=idioms.kept_to(node) if isinstance(node, ast.If) and atom is node.test else {},
            stops_early=isinstance(node, ast.While),
            is_whole_test=atom is node.test,
            is_range=isinstance(atom, ast.Compare) and type(atom.ops[0]) in SIGNS and idioms.shields_an_effect(node),
            pile=idioms.tested_pile(atom, node),
            numbers=idioms.thresholds([atom], node),
            names={last_name(each) for each in walk([atom, *self._code.called([atom])])},
            refills="pour_into" in map(last_name, walk([node, *self._code.called([node])])),
        )
        # The site is described by the earliest of them that is not a copy.
        shared, sites = self._conditions.setdefault(ast.dump(atom), site), self._planted.sites
        if atom in self._written and (sites[site].line < sites[shared].line or shared not in self._described):
            sites[shared] = sites[site]
            self._described.add(shared)
        return shared

    def _with_conditions(self, test: ast.expr, sites: Mapping[ast.expr, int]) -> ast.expr:
        if isinstance(test, ast.BoolOp):
            test.values = [self._with_conditions(each, sites) for each in test.values]
            return test
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            test.operand = self._with_conditions(test.operand, sites)
            return test
        planted: ast.expr = test if is_probe(test) else self.visit(test)
        return probe(test, "condition", sites[test], planted) if test in sites else planted

    def _clamped(self, call: ast.Call) -> dict[int, Limit]:
        """As in `me.height = min(me.height + 2, TOP)`."""
        if call not in self._stored or not isinstance(self._statement, ast.Assign):
            return {}
        limit = Limit(idioms.field_name(self._statement.targets[0]), last_name(call.func) == "min")
        return {at: limit for at, each in enumerate(call.args, 1) if idioms.is_constant(each)}

    def _picks(self, loop: ast.comprehension) -> bool:
        """Whether the order of a comprehension can matter. One with no `if` is often read by seat, so it must stay."""
        for node in ast.walk(self._statement):
            if isinstance(node, ast.Call) and node.args and loop in getattr(node.args[0], "generators", ()):
                return bool(loop.ifs) and last_name(node.func) not in ("sum", "any", "all", "len", "set", *RANKINGS)
        return bool(loop.ifs) or loop in self._keyed
