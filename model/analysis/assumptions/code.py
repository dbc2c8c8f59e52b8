"""What the rule code's syntax says: which rules a statement can cite, and which questions it consults."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from operator import attrgetter

from rulewright.model.contents.contents import Contents
from rulewright.model.contents.syntax import decorator_calls, decorator_names, last_name, text_of
from rulewright.model.source.aliases import names_of
from rulewright.model.source.bindings import rulings_replaced
from rulewright.model.source.citations import literals
from rulewright.model.source.rule_code import rule_code, rule_files

# Stands for a rule whose id is computed.
ANY_RULE = "?"
EVERYWHERE = 4


class Code:
    """A game's own syntax trees, which `planting` goes on to change."""

    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self.trees = {name: contents.snapshot.parse(name) for name in rule_files(contents)}
        self._citing = names_of(contents.snapshot, "rule")
        running = rule_code(self.trees.values())
        # Each with its file. Another reading is a decision that somebody has noticed, and a cache would keep a trial's.
        self.functions = {
            node: name
            for name, tree in self.trees.items()
            for node in ast.walk(tree)
            if isinstance(node, ast.FunctionDef) and node in running and not rulings_replaced(node)
            if not decorator_names(node) & {"cache", "lru_cache", "cached_property"}
        }
        self._helpers: dict[str, list[ast.FunctionDef]] = defaultdict(list)
        for function in (each for each in self.functions if not decorator_calls(each, "phase")):
            self._helpers[function.name].append(function)
        self._cited = {each: self._cited_directly([each]) for each in self.functions}
        # Those on which each is a ruling, or whose readings it asks for.
        self.questions = {each: _questions_of(each) for each in self.functions}
        self._calls = {each: self.called([each]) for each in self.functions}
        # A rule that is cited all over the code, such as the order of a turn, explains no one line of it.
        counts = Counter(rule for cited in self._cited.values() for rule in cited)
        self.general_rules = {rule for rule, count in counts.items() if count >= EVERYWHERE}
        self.computes_ids = any(ANY_RULE in each for each in self._cited.values())

    def is_citation(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Call) and bool(node.args) and last_name(node.func) in self._citing

    def opens(self, statement: ast.AST) -> list[str]:
        """The rules that a `with` or a lone call cites."""
        if isinstance(statement, ast.With):
            calls = [each.context_expr for each in statement.items]
        else:
            calls = [statement.value] if isinstance(statement, ast.Expr) else []
        return self._cited_directly(filter(self.is_citation, calls))

    def cites(self, nodes: Iterable[ast.AST]) -> list[str]:
        """The rules that these can cite, themselves or through the functions that they call. Phases do not count."""
        nodes = list(nodes)
        found = self._cited_directly(nodes)
        for function in self.reached(nodes):
            found += self._cited[function]
        return list(dict.fromkeys(found))

    def called(self, nodes: Iterable[ast.AST]) -> list[ast.FunctionDef]:
        """The functions that these name, phases aside."""
        names = (last_name(each) for each in walk(nodes) if isinstance(each, ast.Name | ast.Attribute))
        return [function for name in dict.fromkeys(names) for function in self._helpers.get(name, ())]

    def reached(self, nodes: Iterable[ast.AST]) -> list[ast.FunctionDef]:
        found = self.called(nodes)
        for function in found:
            found += [each for each in self._calls[function] if each not in found]
        return found

    def line(self, file: str, number: int) -> str:
        return (self.contents.snapshot.read(file) or b"").splitlines()[number - 1].decode(errors="replace").strip()

    def _cited_directly(self, nodes: Iterable[ast.AST]) -> list[str]:
        calls = (each for each in walk(nodes) if isinstance(each, ast.Call) and self.is_citation(each))
        return [text_of(call.args[0]) or ANY_RULE for call in sorted(calls, key=attrgetter("lineno"))]


def walk(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    return (each for node in nodes for each in ast.walk(node))


def _questions_of(function: ast.FunctionDef) -> list[str]:
    rulings = [name for call in decorator_calls(function, "ruling") for name in literals(call, "ruling")]
    return rulings + [name for node in ast.walk(function) for name in literals(node, "reading")[:1]]


def blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """Every list of statements under a node, the outer ones first."""
    for each in ast.walk(node):
        for name in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(each, name, None), list) and block:
                yield block


def leaves(statements: list[ast.stmt]) -> bool:
    """Whether the last of them goes elsewhere, so that what follows is passed over."""
    last = statements[-1]
    return leaves(last.body) if isinstance(last, ast.With) else isinstance(last, ast.Return | ast.Continue | ast.Break)
