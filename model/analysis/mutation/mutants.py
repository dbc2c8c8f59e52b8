"""Mutant schemata: plants all mutants in the rule code, each behind a switch, so that it is compiled only once."""

import ast
import copy
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.model.analysis.mutation.probes import NAME, SHIFTED
from rulewright.model.contents.contents import Contents
from rulewright.model.contents.syntax import SIGNS, decorator_calls, last_name
from rulewright.model.results import Mutant
from rulewright.model.source.citations import read_citations
from rulewright.model.source.rule_code import is_wording, rule_code, rule_files

LONGEST_QUOTE = 90
NO_ARGUMENTS = ast.arguments(posonlyargs=[], args=[], kwonlyargs=[], kw_defaults=[], defaults=[])


class Schemata(NamedTuple):
    """The rewritten modules. A mutant's number is its index in `mutants`."""

    mutants: list[Mutant]
    trees: dict[Path, ast.Module]

    def rewrite(self, tree: ast.Module, file: Path) -> ast.Module:
        """Returns a copy, since later rewrites change the tree in place."""
        return copy.deepcopy(self.trees[file]) if file in self.trees else tree


def plant(contents: Contents) -> Schemata:
    trees = {contents.folder / name: contents.snapshot.parse(name) for name in rule_files(contents)}
    chosen, guards = rule_code(trees.values()), set(read_citations(contents).guards)
    schemata = Schemata([], {})
    for file, tree in trees.items():
        mutator = _Mutator(file.relative_to(contents.folder).as_posix(), schemata.mutants, guards)
        before = len(schemata.mutants)
        for definition in [node for node in ast.walk(tree) if node in chosen]:
            mutator.plant_in(definition)
        if len(schemata.mutants) > before:
            schemata.trees[file] = tree
    return schemata


class _Mutator(ast.NodeTransformer):
    """Each method describes its mutants before it visits the node's children, which are then still unchanged."""

    def __init__(self, file: str, mutants: list[Mutant], guards: set[str]) -> None:
        self.file, self.mutants, self.guards = file, mutants, guards
        self.conditions: set[ast.AST] = set()

    def plant_in(self, node: ast.AST) -> None:
        """Skips code that runs at import, since that has run before any mutant is active."""
        if isinstance(node, ast.FunctionDef | ast.Lambda) or (isinstance(node, ast.Dict) and self._holds_guards(node)):
            self.visit(node)
        else:
            for child in ast.iter_child_nodes(node):
                self.plant_in(child)

    def visit(self, node: ast.AST) -> Any:
        if is_wording(node) or _is_citation(node) or isinstance(node, ast.Assert | ast.Raise | ast.pattern):
            return node
        if isinstance(node, ast.If | ast.While | ast.IfExp):
            self.conditions.add(node.test)
        elif isinstance(node, ast.comprehension):
            self.conditions.update(node.ifs)
        if isinstance(node, ast.expr) and (node in self.conditions or _is_equality(node)):
            flip = self._add(node, "flip-condition", f"`{_quoted(node)}` is flipped")
            return _probe(node, "flip", flip, super().visit(node))
        if isinstance(node, ast.stmt) and _is_effect(node):
            drop = _probe(node, "infects", self._add(node, "drop-effect", f"`{_quoted(node)}` is dropped"))
            return ast.copy_location(ast.If(drop, [ast.Pass()], [super().visit(node)]), node)
        return super().visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        for when in (keyword.value for mark in decorator_calls(node, "reading") for keyword in mark.keywords):
            self.plant_in(when)
        node.body = [ast.copy_location(ast.Expr(_probe(node, "step")), node), *map(self.visit, node.body)]
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        node.body = self.visit(node.body)
        return node

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        if not self._holds_guards(node):
            return self.generic_visit(node)
        for at, (key, guard) in enumerate(zip(node.keys, node.values, strict=True)):
            if isinstance(key, ast.Constant):
                drop = self._add(key, "drop-guard", f"the guard for {key.value!r} allows everything")
                node.values[at] = _probe(guard, "guard", drop, self.visit(guard))
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        neutral = isinstance(node.op, ast.And)
        for at, clause in enumerate(node.values):
            drop = self._add(clause, "drop-clause", f"`{_quoted(clause)}` is {'always' if neutral else 'never'} true")
            node.values[at] = _probe(clause, "force", drop, self.visit(clause), ast.Constant(neutral))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        signs = [SIGNS.get(type(each), "") for each in node.ops]
        # The later operands go into lambdas, from which := could not bind its name.
        binds = any(isinstance(part, ast.NamedExpr) for each in node.comparators for part in ast.walk(each))
        if binds or not all(signs):
            return self.generic_visit(node)
        quoted = _quoted(node)
        shifts = [self._add(node, "shift-bound", f"`{sign}` is `{SHIFTED[sign]}` in `{quoted}`") for sign in signs]
        links = [
            ast.Tuple([shift, ast.Constant(sign), ast.Lambda(NO_ARGUMENTS, self.visit(right))], ast.Load())
            for shift, sign, right in zip(shifts, signs, node.comparators, strict=True)
        ]
        return _probe(node, "compare", self.visit(node.left), *links)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        """A constant index selects a thing and is not a bound, so it is not mutated."""
        node.value = self.visit(node.value)
        index = node.slice.operand if isinstance(node.slice, ast.UnaryOp) else node.slice
        node.slice = node.slice if isinstance(index, ast.Constant) else self.visit(node.slice)
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if type(value := node.value) is not int:
            return node
        change = f"{value} is {value + 1}, at column {node.col_offset + 1}"
        return _probe(node, "number", self._add(node, "shift-bound", change), node)

    def _holds_guards(self, node: ast.Dict) -> bool:
        keys = [key for key in node.keys if key]
        callable_values = all(not isinstance(each, ast.Constant) for each in node.values)
        return bool(keys) and callable_values and all(getattr(key, "value", None) in self.guards for key in keys)

    def _add(self, node: ast.expr | ast.stmt, operator: str, change: str) -> ast.expr:
        self.mutants.append(Mutant(file=self.file, line=node.lineno, operator=operator, change=change, killed_by=None))
        return ast.Constant(len(self.mutants) - 1)


def _is_equality(node: ast.expr) -> bool:
    """Includes `in` and `is`: any comparison that has no bound to shift."""
    return isinstance(node, ast.Compare) and not all(type(each) in SIGNS for each in node.ops)


def _is_effect(node: ast.stmt) -> bool:
    if isinstance(node, ast.Assign):
        targets = [part for each in node.targets for part in getattr(each, "elts", [each])]
        return all(isinstance(each, ast.Attribute | ast.Subscript) for each in targets)
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Call) and not _is_citation(node.value)
    return isinstance(node, ast.AugAssign | ast.Delete)


def _probe(at: ast.AST, method: str, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load()), list(arguments), [])
    return ast.copy_location(call, at)


def _quoted(node: ast.AST) -> str:
    text = ast.unparse(node)
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"


def _is_citation(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and last_name(node.func) == "rule"
