"""Reads a game's code without running it, to find every rule and reading that it cites.

An id that is worked out, as in `rule(why)`, is taken to be any that the code or the components spell elsewhere.
"""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path

from rulewright.model import imports
from rulewright.model.contents import Contents
from rulewright.model.deciding import unknown_rule
from rulewright.model.imports import last_name as last_name
from rulewright.model.snapshot import Snapshot
from rulewright.model.verbs import check_reading
from rulewright.rulebook.mistakes import Mistake, Place
from rulewright.rulebook.rules import Rule

CHOICES = ("choose", "choose_many", "confirm", "offer")
ASKING = (*CHOICES, "roll", "draw")
# Text that is handed straight to one of these is an id of its own, so it is no clue to one that is worked out.
_VERBS = ("rule", "reading", *ASKING)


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
    """The files of the code that is in this folder now. For those that a model has loaded, see `code_trees`."""
    return [folder / name for name in imports.code_files(Snapshot(folder))]


def code_trees(contents: Contents) -> dict[Path, ast.Module]:
    """The syntax tree of each file that the game or its policy can import. They are shared, so change none."""
    names = imports.code_files(contents.snapshot) if contents.has_model else []
    return {contents.folder / name: contents.snapshot.tree(name) for name in names}


def read_citations(contents: Contents) -> Citations:
    """Raises a Mistake for an id that the prose or the questions lack, even on a line that no game reaches."""
    rules = contents.rulebook.rules
    trees = code_trees(contents)
    guard_names = {name for tree in trees.values() for name in _guard_names(tree)}
    citations = Citations()
    worked_out: list[tuple[dict[str, Place], ast.expr, Place]] = []
    for file, tree in trees.items():
        _check_readings(file, tree, contents)
        for cited, ids in (
            (citations.applied, sorted(_first_arguments(tree, "rule"), key=attrgetter("lineno"))),
            (citations.guards, sorted(_guard_keys(tree, guard_names), key=attrgetter("lineno"))),
            (citations.questions, _first_arguments(tree, "reading")),
        ):
            for node in ids:
                place = Place(file, node.lineno)
                if (name := _text(node)) is None:
                    worked_out.append((cited, node, place))
                elif cited is citations.questions or name in rules:
                    cited.setdefault(name, place)
                else:
                    raise unknown_rule(name, rules).at(place)
    left = [rule.id for rule in rules.values() if rule.runs and rule.id not in citations.rules] if worked_out else []
    spelt = _spelt(trees.values(), contents) if worked_out else set()
    for cited, node, place in worked_out:
        for name in _meant(node, contents.questions if cited is citations.questions else left, spelt):
            cited.setdefault(name, place)
    return citations


def uncited(contents: Contents) -> dict[str, Mistake]:
    """A complaint for each rule of the prose that should run, and that the code never names."""

    def complaint(rule: Rule) -> Mistake:
        fix = f'Cite it with rule("{rule.id}"), or mark it {{#{rule.id} .advice}} or {{#{rule.id} .physical}}.'
        return Mistake(f"The model never cites the rule '{rule.id}'.", fix, contents.place_of(rule))

    cited = read_citations(contents).rules
    rules = contents.rulebook.rules.values()
    return {rule.id: complaint(rule) for rule in rules if rule.runs and rule.id not in cited}


def calls_of(contents: Contents, *names: str) -> list[ast.Call]:
    """Every call in a game's code of a function or a method with one of these names."""
    return [call for tree in code_trees(contents).values() for call in _calls(tree, *names)]


def can_share_a_win(contents: Contents) -> bool:
    """Whether the code has an ending with several winners, or a draw."""
    return any(
        last_name(call.func) == "tie" or len(call.args) > 1 or any(isinstance(it, ast.Starred) for it in call.args)
        for call in calls_of(contents, "win", "tie")
    )


def literals(node: ast.AST, verb: str) -> list[str]:
    """The arguments that are written out as text, if this is a call of that verb."""
    if not isinstance(node, ast.Call) or last_name(node.func) != verb:
        return []
    return [text for text in map(_text, node.args) if text is not None]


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
    return {last_name(source) for guards in _guards(tree) for source in _sources(guards)} - {""}


def _check_readings(file: Path, tree: ast.Module, contents: Contents) -> None:
    readings = {name: question.readings for name, question in contents.questions.items()}
    for call in _calls(tree, "reading"):
        question, name, *_ = [*map(_text, call.args), None, None]
        try:
            if question is not None:
                # A reading that is worked out can only be checked in play.
                check_reading(question, next(iter(readings.get(question, ())), "") if name is None else name, readings)
        except Mistake as mistake:
            raise mistake.at(Place(file, call.lineno)) from None


def _calls(tree: ast.Module, *verbs: str) -> Iterator[ast.Call]:
    return (node for node in ast.walk(tree) if isinstance(node, ast.Call) and last_name(node.func) in verbs)


def _first_arguments(tree: ast.Module, verb: str) -> Iterator[ast.expr]:
    for first in (call.args[0] for call in _calls(tree, verb) if call.args):
        yield from [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]


def _guard_keys(tree: ast.Module, guard_names: set[str]) -> Iterator[ast.expr]:
    guards: list[ast.expr | None] = list(_guards(tree))
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            guards += [node.value] if last_name(target) in guard_names else []
            if isinstance(target, ast.Subscript) and last_name(target.value) in guard_names:
                yield target.slice
        elif isinstance(node, ast.FunctionDef) and node.name in guard_names:
            guards += [each.value for each in ast.walk(node) if isinstance(each, ast.Return)]
    for source in (source for each in guards if each for source in _sources(each)):
        if isinstance(source, ast.Dict | ast.DictComp):
            yield from filter(None, source.keys) if isinstance(source, ast.Dict) else [source.key]


def _text(node: ast.AST) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _spelt(trees: Iterable[ast.Module], contents: Contents) -> set[str]:
    """All the text from which an id could be had."""
    spelt = set(_words([each["value"] for each in contents.components.values()]))
    for tree in trees:
        spoken_for = {argument for call in _calls(tree, *_VERBS) for argument in call.args}
        spelt.update(filter(None, (_text(node) for node in ast.walk(tree) if node not in spoken_for)))
    return spelt


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            yield from _words(each)


def _meant(node: ast.expr, ids: Collection[str], spelt: set[str]) -> list[str]:
    """The ids that an expression may come to. An f-string may be any that fits it."""
    if isinstance(node, ast.JoinedStr) and any(map(_text, node.values)):
        pattern = "".join(re.escape(_text(part) or "") or ".+" for part in node.values)
        return [each for each in ids if re.fullmatch(pattern, each)]
    return [each for each in ids if each in spelt]
