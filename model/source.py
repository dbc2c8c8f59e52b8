"""Reads a game's code without running it, to find every rule and reading that it cites."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rulewright.model.contents import Contents
from rulewright.model.deciding import unknown_rule
from rulewright.model.model import blaming
from rulewright.model.verbs import check_reading
from rulewright.rulebook.mistakes import Mistake, Place
from rulewright.rulebook.rules import Rule


@dataclass
class Citations:
    """Where the code first names each rule that it applies, each that it guards with, and each question."""

    applied: dict[str, Place] = field(default_factory=dict)
    guards: dict[str, Place] = field(default_factory=dict)
    questions: dict[str, Place] = field(default_factory=dict)

    @property
    def rules(self) -> dict[str, Place]:
        return self.applied | self.guards


def code_files(folder: Path) -> list[Path]:
    """A game's own Python: the files at its top and those of its `game` package."""
    return sorted([*folder.glob("[!.]*.py"), *folder.glob("game/**/[!.]*.py")])


def parse(file: Path) -> ast.Module:
    with blaming(file.parent, Place(file)):
        return ast.parse(file.read_bytes(), str(file))


def read_citations(contents: Contents) -> Citations:
    """Raises a Mistake for an id that the prose or the questions lack, even on a line that no game reaches."""
    citations = Citations()
    rules = contents.rulebook.rules
    readings = {name: question.readings for name, question in contents.questions.items()}
    trees = {file: parse(file) for file in code_files(contents.folder)} if contents.has_model else {}
    guard_names = {name for tree in trees.values() for name in _guard_names(tree)}
    for file, tree in trees.items():
        for cited, found in ((citations.applied, _applied(tree)), (citations.guards, _guarded(tree, guard_names))):
            for rule_id, line in sorted(found, key=lambda each: each[1]):
                if rule_id not in rules:
                    raise unknown_rule(rule_id, rules).at(Place(file, line))
                cited.setdefault(rule_id, Place(file, line))
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and len(names := literals(node, "reading")) == 2:
                try:
                    check_reading(names[0], names[1], readings)
                except Mistake as mistake:
                    raise mistake.at(Place(file, node.lineno)) from None
                citations.questions.setdefault(names[0], Place(file, node.lineno))
    return citations


def uncited(contents: Contents) -> dict[str, Mistake]:
    """A complaint for each rule of the prose that should run, and that the code never names."""

    def complaint(rule: Rule) -> Mistake:
        fix = f'Cite it with rule("{rule.id}"), or mark it {{#{rule.id} .advice}} or {{#{rule.id} .physical}}.'
        return Mistake(f"The model never cites the rule '{rule.id}'.", fix, contents.place_of(rule))

    cited = read_citations(contents).rules
    rules = contents.rulebook.rules.values()
    return {rule.id: complaint(rule) for rule in rules if rule.runs and rule.id not in cited}


def literals(node: ast.AST, verb: str) -> list[str]:
    """The arguments that are written out as text, if this is a call of that verb."""
    if not isinstance(node, ast.Call) or _last_name(node.func) != verb:
        return []
    return [each.value for each in node.args if isinstance(each, ast.Constant) and isinstance(each.value, str)]


def _last_name(node: ast.AST) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "name", ""))


def _guards(tree: ast.Module) -> Iterator[ast.expr]:
    return (node.value for node in ast.walk(tree) if isinstance(node, ast.keyword) and node.arg == "only")


def _sources(guards: ast.expr) -> Iterator[ast.expr]:
    """The dicts, names and calls of which some guards are put together."""
    if isinstance(guards, ast.BinOp | ast.IfExp):
        for part in (guards.left, guards.right) if isinstance(guards, ast.BinOp) else (guards.body, guards.orelse):
            yield from _sources(part)
        return
    yield guards.func if isinstance(guards, ast.Call) else guards
    if isinstance(guards, ast.Dict):
        for key, value in zip(guards.keys, guards.values, strict=True):
            yield from _sources(value) if key is None else ()


def _guard_names(tree: ast.Module) -> set[str]:
    """The variables and functions from which any `only=` gets its guards."""
    return {_last_name(source) for guards in _guards(tree) for source in _sources(guards)} - {""}


def _applied(tree: ast.Module) -> Iterator[tuple[str, int]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and _last_name(node.func) == "rule" and node.args:
            first = node.args[0]
            yield from _texts([first.body, first.orelse] if isinstance(first, ast.IfExp) else [first])


def _guarded(tree: ast.Module, guard_names: set[str]) -> Iterator[tuple[str, int]]:
    guards: list[ast.expr | None] = list(_guards(tree))
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            guards += [node.value] if _last_name(target) in guard_names else []
        elif isinstance(node, ast.FunctionDef) and node.name in guard_names:
            guards += [each.value for each in ast.walk(node) if isinstance(each, ast.Return)]
    for source in (source for each in guards if each for source in _sources(each)):
        yield from _texts(source.keys if isinstance(source, ast.Dict) else [])


def _texts(nodes: list[ast.expr | None]) -> Iterator[tuple[str, int]]:
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value, node.lineno
