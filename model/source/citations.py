"""Reads a game's code without running it, to find every rule and reading that it cites.

A computed id, as in `rule(why)`, is taken to be any id that is written elsewhere in the code or the components.
"""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path

from rulewright.common.errors import Mistake, Place
from rulewright.model.authoring.errors import unknown_rule
from rulewright.model.authoring.rulings import check_reading
from rulewright.model.contents.contents import Contents
from rulewright.model.contents.imports import code_files
from rulewright.model.contents.snapshot import Snapshot, per_snapshot
from rulewright.model.contents.syntax import last_name, text_of
from rulewright.model.source import data_flow
from rulewright.model.source.aliases import VERBS, unaliased_tree
from rulewright.model.source.bindings import KEY, Bindings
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


def code_trees(contents: Contents) -> dict[Path, ast.Module]:
    """The syntax tree of each file that the game or its policy can import. They are shared, so change none."""
    names = code_files(contents.snapshot) if contents.has_model else []
    return {contents.folder / name: unaliased_tree(contents.snapshot, name) for name in names}


def read_citations(contents: Contents) -> Citations:
    """Raises a Mistake for an id that the prose or the questions lack, even on a line that no game reaches."""
    rules, snapshot = contents.rulebook.rules, contents.snapshot
    trees = code_trees(contents)
    origins = _guard_origins(snapshot, *trees.values())
    citations = Citations()
    computed: list[tuple[dict[str, Place], ast.expr, Place]] = []
    for file, tree in trees.items():
        _check_readings(file, tree, contents)
        for cited, ids in (
            (citations.applied, sorted(_first_arguments(snapshot, tree, "rule"), key=attrgetter("lineno"))),
            (citations.guards, sorted(_guard_ids(snapshot, tree, origins, frozenset(rules)), key=attrgetter("lineno"))),
            (citations.questions, _first_arguments(snapshot, tree, "reading")),
        ):
            for node in ids:
                place = Place(file, node.lineno)
                if (name := text_of(node)) is None:
                    computed.append((cited, node, place))
                elif cited is citations.questions or name in rules:
                    cited.setdefault(name, place)
                else:
                    raise unknown_rule(name, rules).at(place)
    left = [rule.id for rule in rules.values() if rule.runs and rule.id not in citations.rules] if computed else []
    strings = _strings_in_game(trees.values(), contents) if computed else set()
    for cited, node, place in computed:
        for name in _possible_ids(node, contents.questions if cited is citations.questions else left, strings):
            cited.setdefault(name, place)
    return citations


def uncited(contents: Contents) -> dict[str, Mistake]:
    """An error for each rule of the prose that should run, and that the code never names."""

    def error(rule: Rule) -> Mistake:
        fix = f'Cite it with rule("{rule.id}"), or mark it {{#{rule.id} .advice}} or {{#{rule.id} .physical}}.'
        return Mistake(f"The model never cites the rule '{rule.id}'.", fix, contents.place_of(rule))

    cited = read_citations(contents).rules
    rules = contents.rulebook.rules.values()
    return {rule.id: error(rule) for rule in rules if rule.runs and rule.id not in cited}


def calls_of(contents: Contents, *names: str) -> list[ast.Call]:
    """Every call in a game's code of a function or a method with one of these names."""
    return [call for tree in code_trees(contents).values() for call in _calls(contents.snapshot, tree, *names)]


def can_share_a_win(contents: Contents) -> bool:
    """Whether the code has an ending with several winners, or a draw."""
    return any(
        last_name(call.func) == "tie"
        or len(call.args) > 1
        or any(isinstance(it, ast.Starred) for it in call.args)
        or (call.keywords and not call.args)
        for call in calls_of(contents, "win", "tie")
    )


def picks_winners(contents: Contents) -> bool:
    """Whether the code has a win that names its winners, or leaves them to a score sheet."""
    return any(call.args or call.keywords for call in calls_of(contents, "win"))


def literals(node: ast.AST, verb: str) -> list[str]:
    """The arguments that are written out as text, if this is a call of that verb."""
    if not isinstance(node, ast.Call) or last_name(node.func) != verb:
        return []
    return [text for text in map(text_of, node.args) if text is not None]


def _check_readings(file: Path, tree: ast.Module, contents: Contents) -> None:
    readings = {name: question.readings for name, question in contents.questions.items()}
    for call in _calls(contents.snapshot, tree, "reading"):
        question, name, *_ = [*map(text_of, call.args), None, None]
        try:
            if question is not None:
                # A computed reading can only be checked in play.
                check_reading(question, next(iter(readings.get(question, ())), "") if name is None else name, readings)
        except Mistake as mistake:
            raise mistake.at(Place(file, call.lineno)) from None


def _calls(snapshot: Snapshot, tree: ast.Module, *verbs: str) -> Iterator[ast.Call]:
    return (call for name, call in _named_calls(snapshot, tree) if name in verbs)


@per_snapshot
def _named_calls(_snapshot: Snapshot, tree: ast.Module) -> list[tuple[str, ast.Call]]:
    return [(last_name(node.func), node) for node in ast.walk(tree) if isinstance(node, ast.Call)]


def _first_arguments(snapshot: Snapshot, tree: ast.Module, verb: str) -> Iterator[ast.expr]:
    for first in (call.args[0] for call in _calls(snapshot, tree, verb) if call.args):
        yield from [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]


@per_snapshot
def _guard_origins(_snapshot: Snapshot, *trees: ast.Module) -> frozenset[ast.AST]:
    """The nodes at which the keys of every `only=` are written."""
    given = [guards for tree in trees for guards in _only_arguments(tree)]
    bindings = Bindings(trees if given else ())
    return frozenset(node for guards in given for node in data_flow.origins(bindings, guards, KEY))


def _only_arguments(tree: ast.Module) -> Iterator[ast.expr]:
    """What is given as `only`, directly or in a dict of arguments."""
    for node in ast.walk(tree):
        match node:
            case ast.keyword("only", value) | ast.Assign([ast.Subscript(_, ast.Constant("only"))], value):
                yield value
            case ast.Dict(keys, values):
                yield from (value for key, value in zip(keys, values, strict=True) if key and text_of(key) == "only")


@per_snapshot
def _guard_ids(_: Snapshot, tree: ast.Module, origins: frozenset[ast.AST], rules: frozenset[str]) -> list[ast.expr]:
    """Tracing can stray into another dict, so text that is no rule's id counts only where it plainly names a guard."""
    direct = set(_only_arguments(tree))
    dicts = (node for node in ast.walk(tree) if isinstance(node, ast.Dict))
    entries = ((node, key, value) for node in dicts for key, value in zip(node.keys, node.values, strict=True))
    plainly = {key for node, key, value in entries if node in direct or isinstance(value, ast.Lambda)}
    found = []
    for node in filter(origins.__contains__, ast.walk(tree)):
        each = ast.copy_location(ast.Constant(node.arg), node) if isinstance(node, ast.keyword) else node
        is_stray = isinstance(each, ast.Constant) and each.value not in rules and each not in plainly
        if isinstance(each, ast.expr) and not is_stray:
            found.append(each)
    return found


def _strings_in_game(trees: Iterable[ast.Module], contents: Contents) -> set[str]:
    """Every string in the code or the components that a computed id could be."""
    strings = set(_strings_in([each["value"] for each in contents.components.values()]))
    for tree in trees:
        # Text that is passed straight to a verb is an id in its own right.
        verb_arguments = {argument for call in _calls(contents.snapshot, tree, *VERBS) for argument in call.args}
        strings.update(filter(None, (text_of(node) for node in ast.walk(tree) if node not in verb_arguments)))
    return strings


def _strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            yield from _strings_in(each)


def _possible_ids(node: ast.expr, ids: Collection[str], strings: set[str]) -> list[str]:
    """The ids that an expression may come to. An f-string may be any that fits it."""
    if isinstance(node, ast.JoinedStr) and any(map(text_of, node.values)):
        pattern = "".join(re.escape(text_of(part) or "") or ".+" for part in node.values)
        return [each for each in ids if re.fullmatch(pattern, each)]
    return [each for each in ids if each in strings]
