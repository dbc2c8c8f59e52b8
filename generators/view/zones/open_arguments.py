"""Finds the arguments of phases that no secret can reach, by reading a game's code. Where in doubt, one can.

A secret is a concealed field, or the answer to a prompt that somebody does not see. It reaches whatever is worked out
from it, and all that a function does once it has steered the function. A public answer is open, whatever it came from.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator

from rulewright.common.caching import per_object
from rulewright.model.contents.imports import code_files
from rulewright.model.contents.syntax import last_name, text_of
from rulewright.model.runtime.model import Model
from rulewright.model.source.aliases import ASKING, unaliased_tree

_BRANCHES = ast.IfExp | ast.BoolOp | ast.GeneratorExp | ast.ListComp | ast.SetComp | ast.DictComp
# What can be changed in place is not followed through its aliases, and counts as secret.
_CHANGEABLE = ast.List | ast.Set | ast.Dict | ast.ListComp | ast.SetComp | ast.DictComp
_MAKE_CHANGEABLE = ("list", "set", "dict", "sorted", "Counter", "defaultdict", "deque", "copy", "split")
_READ_ANYTHING = ("getattr", "vars", "attrgetter", "methodcaller", "eval")


def parameters(model: Model) -> dict[str, list[str]]:
    """By phase, the names of what it takes after the table."""
    return {name: list(phase.signature.parameters) for name, phase in model.game.phases.items()}


@per_object
def open_parameters(model: Model, secret_prompts: frozenset[str] = frozenset()) -> dict[str, list[str]]:
    """As `parameters`, with an empty name for each that a secret may reach."""
    flow = _Flow(model, secret_prompts)
    flow.spread()
    return {
        phase: ["" if (phase, at) in flow.arguments else name for at, name in enumerate(names)]
        for phase, names in parameters(model).items()
    }


class _Flow:
    def __init__(self, model: Model, secret_prompts: frozenset[str]) -> None:
        snapshot, layout = model.contents.snapshot, model.layout
        trees = [unaliased_tree(snapshot, name) for name in code_files(snapshot, ["game"])]
        self._nodes = [node for tree in trees for node in ast.walk(tree)]
        self._phases, self._secret_prompts = parameters(model), secret_prompts
        concealed = {cell.place for cell in layout.plan if cell.seen_by is not None}
        self._fields = {part for place in concealed for part in place.split(".")}
        # Everybody sees how many things a bag or a row holds.
        counted = {place for place in concealed if hasattr(layout.shown.get(place), "thing")}
        self._counted = self._fields - {part for place in concealed - counted for part in place.split(".")}
        self._functions: dict[str, list[ast.FunctionDef]] = defaultdict(list)
        for node in self._nodes:
            if isinstance(node, ast.FunctionDef):
                rulings = filter(None, map(_ruling_of, node.decorator_list))
                for name in {node.name, *map(last_name, rulings)}:
                    self._functions[name].append(node)
        # What a secret may reach: arguments by function and position, variables, results, and whole functions.
        self.arguments: set[tuple[str, int]] = set()
        self._variables: set[tuple[ast.FunctionDef, str]] = set()
        self._results = {*_READ_ANYTHING, *(node.name for node in self._nodes if isinstance(node, ast.ClassDef))}
        self._steered: set[str] = set()

    def spread(self) -> None:
        if not (self._fields or any(map(self._asks_in_secret, self._nodes))):
            return
        for name in self._used_indirectly():
            self._reach_all(name)
            self._steered.add(name)
        before = None
        while before != (now := len(self.arguments) + len(self._variables) + len(self._results) + len(self._steered)):
            before = now
            for name, functions in self._functions.items():
                for function in functions:
                    self._follow(name, function)

    def _used_indirectly(self) -> set[str]:
        """The functions that are passed about or called from outside any function, whose calls cannot be followed."""
        inside = {node for each in self._functions.values() for function in each for node in ast.walk(function)}
        direct = {node.func for node in inside if isinstance(node, ast.Call)}
        direct |= {*filter(None, map(_ruling_of, inside))}
        used = (node for node in self._nodes if isinstance(node, ast.Name | ast.Attribute) and node not in direct)
        renamed = {each.asname: each.name for each in self._nodes if isinstance(each, ast.alias) and each.asname}
        names = {last_name(node) for node in used if isinstance(node.ctx, ast.Load)} | {*renamed.values()}
        self._results |= {alias for alias, name in renamed.items() if name in self._functions}
        return names & self._functions.keys()

    def _reach_all(self, name: str) -> None:
        self.arguments |= {(name, at) for each in self._functions[name] for at in range(len(_parameters(each)))}

    def _follow(self, name: str, function: ast.FunctionDef) -> None:
        taken = _parameters(function)[name in self._phases :]
        self._variables |= {(function, each) for at, each in enumerate(taken) if (name, at) in self.arguments}
        nodes = [node for statement in function.body for node in ast.walk(statement)]
        steered = name in self._steered or any(self._steers(node, function) for node in nodes)
        for node in nodes:
            for value, targets in _bindings(node):
                if steered or _is_changeable(value) or self._is_secret(value, function):
                    names = (each for target in targets for each in ast.walk(target) if isinstance(each, ast.Name))
                    self._variables |= {(function, each.id) for each in names if isinstance(each.ctx, ast.Store)}
            if isinstance(node, ast.Return | ast.Yield | ast.YieldFrom) and node.value and name not in self._phases:
                if steered or _is_changeable(node.value) or self._is_secret(node.value, function):
                    self._results.add(name)
            elif isinstance(node, ast.Call) and last_name(node.func) in self._functions:
                self._follow_call(node, function, steered)

    def _follow_call(self, call: ast.Call, function: ast.FunctionDef, steered: bool) -> None:
        callee = last_name(call.func)
        # A phase that asks something shows by its prompt that it was reached.
        asks = all(any(map(_is_asking, ast.walk(each))) for each in self._functions[callee])
        if steered and not (asks and callee in self._phases):
            self._steered.add(callee)
        given = [*call.args, *(each.value for each in call.keywords)]
        reached = [at for at, each in enumerate(given) if self._is_secret(each, function)]
        in_order = callee in self._phases and not call.keywords and ast.Starred not in map(type, call.args)
        if steered or (reached and not in_order):
            self._reach_all(callee)
        else:
            self.arguments |= {(callee, at) for at in reached}

    def _steers(self, node: ast.AST, function: ast.FunctionDef) -> bool:
        if isinstance(node, ast.If | ast.While):
            return self._is_secret(node.test, function, tested=True)
        if isinstance(node, ast.For):
            return self._is_secret(node.iter, function)
        if isinstance(node, _BRANCHES):
            calls = (last_name(each.func) for each in ast.walk(node) if isinstance(each, ast.Call))
            acts = ast.NamedExpr in map(type, ast.walk(node)) or not self._phases.keys().isdisjoint(calls)
            return acts and self._is_secret(node, function)
        return isinstance(node, ast.Try | ast.Match | ast.Nonlocal)

    def _is_secret(self, node: ast.AST, function: ast.FunctionDef, *, tested: bool = False) -> bool:
        """With `tested`, only its truth is used."""
        match node:
            case ast.Call() if _is_asking(node):
                return self._asks_in_secret(node)
            case ast.Call(ast.Name("len"), [ast.Attribute() as inner]) | ast.UnaryOp(ast.Not(), inner):
                return self._is_secret(inner, function, tested=True)
            case ast.BoolOp(_, values) if tested:
                return any(self._is_secret(each, function, tested=True) for each in values)
            case ast.IfExp(test, one, other):
                branches = (self._is_secret(each, function) for each in (one, other))
                return self._is_secret(test, function, tested=True) or any(branches)
            case ast.Attribute(owner, name):
                concealed = name in self._fields and not (tested and name in self._counted)
                return concealed or name in self._results or self._is_secret(owner, function)
            case ast.Name(name):
                return (function, name) in self._variables or name in self._results
        return any(self._is_secret(child, function) for child in ast.iter_child_nodes(node))

    def _asks_in_secret(self, node: ast.AST) -> bool:
        if not (isinstance(node, ast.Call) and _is_asking(node)):
            return False
        ids = {text for each in node.args[:2] if (text := text_of(each)) not in (None, "team")}
        if ids & self._secret_prompts or (self._secret_prompts and not ids):
            return True
        return any(self._may_conceal(each) for each in node.keywords)

    def _may_conceal(self, keyword: ast.keyword) -> bool:
        if keyword.arg == "into":
            return not isinstance(keyword.value, ast.Attribute) or keyword.value.attr in self._fields
        off = isinstance(keyword.value, ast.Constant) and not keyword.value.value
        return keyword.arg in ("secret", "seen_by", None) and not off


def _parameters(function: ast.FunctionDef) -> list[str]:
    given = function.args
    return [
        each.arg for each in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg) if each
    ]


def _is_asking(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and last_name(node.func) in ASKING


def _ruling_of(node: ast.AST) -> ast.expr | None:
    """In `@move.reading(...)`, the function that another stands in for."""
    match node:
        case ast.Call(ast.Attribute(ruling, "reading")):
            return ruling
    return None


def _is_changeable(node: ast.AST) -> bool:
    return isinstance(node, _CHANGEABLE) or (isinstance(node, ast.Call) and last_name(node.func) in _MAKE_CHANGEABLE)


def _bindings(node: ast.AST) -> Iterator[tuple[ast.AST, list[ast.expr]]]:
    """Each value that the node gives to variables, with its targets."""
    if isinstance(node, ast.Assign):
        yield node.value, node.targets
    elif isinstance(node, ast.AugAssign | ast.AnnAssign | ast.NamedExpr) and node.value:
        yield node.value, [node.target]
    elif isinstance(node, ast.For | ast.comprehension):
        yield node.iter, [node.target]
    elif isinstance(node, ast.withitem) and node.optional_vars:
        yield node.context_expr, [node.optional_vars]
