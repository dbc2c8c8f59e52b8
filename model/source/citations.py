"""Reads a game's code without running it, to find every rule and reading that it cites.

An id that is worked out, as in `rule(why)`, is taken to be any that the code or the components spell elsewhere.
"""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path

from rulewright.common.errors import Mistake, Place
from rulewright.model.authoring.guards import unknown_rule
from rulewright.model.authoring.rulings import check_reading
from rulewright.model.contents.contents import Contents
from rulewright.model.contents.imports import code_files, text_of
from rulewright.model.contents.imports import last_name as last_name
from rulewright.model.source.aliases import plain_tree
from rulewright.model.source.bindings import KEY
from rulewright.model.source.data_flow import Flow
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


def code_trees(contents: Contents) -> dict[Path, ast.Module]:
    """The syntax tree of each file that the game or its policy can import. They are shared, so change none."""
    names = code_files(contents.snapshot) if contents.has_model else []
    return {contents.folder / name: plain_tree(contents.snapshot, name) for name in names}


def read_citations(contents: Contents) -> Citations:
    """Raises a Mistake for an id that the prose or the questions lack, even on a line that no game reaches."""
    rules = contents.rulebook.rules
    trees = code_trees(contents)
    guards = _guard_ids(contents, trees)
    citations = Citations()
    worked_out: list[tuple[dict[str, Place], ast.expr, Place]] = []
    for file, tree in trees.items():
        _check_readings(file, tree, contents)
        for cited, ids in (
            (citations.applied, sorted(_first_arguments(tree, "rule"), key=attrgetter("lineno"))),
            (citations.guards, sorted(guards[file], key=attrgetter("lineno"))),
            (citations.questions, _first_arguments(tree, "reading")),
        ):
            for node in ids:
                place = Place(file, node.lineno)
                if (name := text_of(node)) is None:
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
    return [text for text in map(text_of, node.args) if text is not None]


def _check_readings(file: Path, tree: ast.Module, contents: Contents) -> None:
    readings = {name: question.readings for name, question in contents.questions.items()}
    for call in _calls(tree, "reading"):
        question, name, *_ = [*map(text_of, call.args), None, None]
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


def _guard_ids(contents: Contents, trees: dict[Path, ast.Module]) -> dict[Path, list[ast.expr]]:
    """Where the keys of every `only=` are written, by file."""
    if (key := ("guard ids",)) not in contents.snapshot.known:
        given = [guards for tree in trees.values() for guards in _only(tree)]
        flow = Flow(trees.values() if given else ())
        contents.snapshot.known[key] = {node for guards in given for node in flow.origins(guards, KEY)}
    origins = contents.snapshot.known[key]
    return {file: list(_among(tree, origins, contents.rulebook.rules)) for file, tree in trees.items()}


def _only(tree: ast.Module) -> Iterator[ast.expr]:
    """What is given as `only`, directly or in a dict of arguments."""
    for node in ast.walk(tree):
        match node:
            case ast.keyword("only", value) | ast.Assign([ast.Subscript(_, ast.Constant("only"))], value):
                yield value
            case ast.Dict(keys, values):
                yield from (value for key, value in zip(keys, values, strict=True) if key and text_of(key) == "only")


def _among(tree: ast.Module, origins: Collection[ast.AST], rules: Collection[str]) -> Iterator[ast.expr]:
    """Tracing can stray into another dict, so text that is no rule's id counts only where it plainly names a guard."""
    direct = set(_only(tree))
    plainly = {
        key
        for node in ast.walk(tree)
        if isinstance(node, ast.Dict)
        for key, value in zip(node.keys, node.values, strict=True)
        if node in direct or isinstance(value, ast.Lambda)
    }
    for node in filter(origins.__contains__, ast.walk(tree)):
        each = ast.copy_location(ast.Constant(node.arg), node) if isinstance(node, ast.keyword) else node
        if isinstance(each, ast.expr) and (
            not isinstance(each, ast.Constant) or each.value in rules or each in plainly
        ):
            yield each


def _spelt(trees: Iterable[ast.Module], contents: Contents) -> set[str]:
    """All the text from which an id could be had."""
    spelt = set(_words([each["value"] for each in contents.components.values()]))
    for tree in trees:
        spoken_for = {argument for call in _calls(tree, *_VERBS) for argument in call.args}
        spelt.update(filter(None, (text_of(node) for node in ast.walk(tree) if node not in spoken_for)))
    return spelt


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            yield from _words(each)


def _meant(node: ast.expr, ids: Collection[str], spelt: set[str]) -> list[str]:
    """The ids that an expression may come to. An f-string may be any that fits it."""
    if isinstance(node, ast.JoinedStr) and any(map(text_of, node.values)):
        pattern = "".join(re.escape(text_of(part) or "") or ".+" for part in node.values)
        return [each for each in ids if re.fullmatch(pattern, each)]
    return [each for each in ids if each in spelt]
