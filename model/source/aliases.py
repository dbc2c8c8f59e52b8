"""Replaces a game's aliases for the verbs, as in `import rule as cite` or `cite = rule`, in its syntax trees."""

import ast
from collections.abc import Iterator

from rulewright.model.contents.imports import code_files
from rulewright.model.contents.snapshot import Snapshot, per_snapshot
from rulewright.model.contents.syntax import last_name

CHOICES = ("choose", "choose_many", "confirm", "offer")
ASKING = (*CHOICES, "roll", "draw")
VERBS = ("rule", "reading", *ASKING)


@per_snapshot
def unaliased_tree(snapshot: Snapshot, name: str) -> ast.Module:
    """A shared tree, for reading and never for running."""
    aliases = _aliases(snapshot)
    return _renamed(snapshot.parse(name), aliases) if aliases else snapshot.tree(name)


def names_of(snapshot: Snapshot, verb: str) -> set[str]:
    """The verb's own name, and every other that the game gives it."""
    return {verb, *(name for name, each in _aliases(snapshot).items() if each == verb)}


@per_snapshot
def _aliases(snapshot: Snapshot) -> dict[str, str]:
    pairs = [pair for name in code_files(snapshot) for pair in _renamings(snapshot.tree(name))]
    verbs = {verb: verb for verb in VERBS}
    while more := {new: verbs[old] for new, old in pairs if old in verbs and new not in verbs}:
        verbs |= more
    return {name: verb for name, verb in verbs.items() if name != verb}


def _renamings(tree: ast.Module) -> Iterator[tuple[str, str]]:
    for node in ast.walk(tree):
        match node:
            case ast.alias(name, alias):
                yield alias or name, name
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                if isinstance(value, ast.Call) and len(value.args) == 1:
                    value = value.args[0] if last_name(value.func) in ("partial", "staticmethod") else value
                # `card.rule` is no verb, though `rulewright.rule` is.
                is_field = isinstance(value, ast.Attribute) and last_name(value.value) not in _toolkit_names(tree)
                yield from [] if is_field else [(last_name(target), last_name(value))]


def _toolkit_names(tree: ast.Module) -> set[str]:
    imports = (each for node in tree.body if isinstance(node, ast.Import) for each in node.names)
    return {each.asname or each.name for each in imports if each.name == "rulewright"}


def _renamed(tree: ast.Module, aliases: dict[str, str]) -> ast.Module:
    """Another file's alias counts only here if it is imported."""
    own = {new for new, old in _renamings(tree) if old in (*VERBS, *aliases, "*")}
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        name = last_name(call.func)
        if name in aliases and (name in own or "*" in own or isinstance(call.func, ast.Attribute)):
            call.func = ast.copy_location(ast.Name(aliases[name], ast.Load()), call.func)
    return tree
