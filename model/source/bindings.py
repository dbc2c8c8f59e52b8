"""Every expression that a game's code assigns or passes to each variable, parameter and attribute."""

import ast
from collections import defaultdict
from collections.abc import Iterable
from enum import Enum

from rulewright.model.authoring.rulings import USUAL
from rulewright.model.contents.syntax import Function, decorator_calls, decorator_names, last_name


class Access(Enum):
    KEY = "a key of a dict"
    VALUE = "what any subscript gives"
    ITEM = "what a loop gives"
    CALL = "what a call gives"


KEY, VALUE, ITEM, CALL = Access
# One step into a value. A number or a string stands for that subscript.
Selector = Access | int | str
AccessPath = tuple[Selector, ...]
# An expression, and the path from it to the part that is meant.
Source = tuple[ast.AST, AccessPath]
# A function and one of its variables. Globals and attributes have no function, and are told apart by name alone.
Variable = tuple[ast.AST | None, str]


def rulings_replaced(node: ast.AST) -> list[str]:
    """The names of the functions in whose place this one runs under some reading."""
    called = (each.func for each in decorator_calls(node, "reading"))
    return [last_name(each.value) for each in called if isinstance(each, ast.Attribute)]


class Bindings:
    def __init__(self, trees: Iterable[ast.Module]) -> None:
        self._given: dict[Variable, list[Source]] = defaultdict(list)
        # What is put into a container, which a function's caller sees too.
        self._added: dict[Variable, list[Source]] = defaultdict(list)
        self._variables: dict[ast.AST, Variable] = {}
        self._methods: set[ast.AST] = set()
        self._phases: set[str] = set()
        nodes = [each for tree in trees for each in self._scoped(tree, {})]
        for node in nodes:
            self._note(node)
        # Twice, since a function may itself have been passed as an argument.
        for node in nodes * 2:
            if isinstance(node, ast.Call):
                self._note_arguments(node)

    def of(self, node: ast.AST) -> list[Source]:
        variable = self._variable(node)
        return [*self._given[variable], *self._added[variable]]

    def _variable(self, node: ast.AST) -> Variable:
        return self._variables.get(node) or (None, last_name(node))

    def _scoped(self, node: ast.AST, owners: dict[str, ast.AST]) -> Iterable[ast.AST]:
        """Each node, noting whose variable it is. `owners` has the function of each local variable."""
        yield node
        if isinstance(node, ast.Name) and node.id in owners:
            self._variables[node] = owners[node.id], node.id
        elif isinstance(node, ast.ClassDef):
            self._methods.update(node.body)
        elif isinstance(node, Function):
            inner = list(ast.walk(node))
            names = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
            names |= {each.id for each in inner if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
            names -= {name for each in inner if isinstance(each, ast.Global | ast.Nonlocal) for name in each.names}
            owners = owners | dict.fromkeys(names, node)
        for child in ast.iter_child_nodes(node):
            yield from self._scoped(child, owners)

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._bind(target, value, ())
            case ast.AnnAssign(target, _, ast.expr() as value) | ast.NamedExpr(target, value):
                self._bind(target, value, ())
            case ast.AugAssign(target, _, value) | ast.Call(ast.Attribute(target, "extend"), [value]):
                self._add(target, value)
            case ast.For(target, items) | ast.comprehension(target, items):
                self._bind(target, items, (ITEM,))
            case ast.Call(ast.Attribute(target, "update"), given, keywords):
                self._add(target, ast.Call(ast.Name("dict"), given, keywords))
            case ast.Call(ast.Attribute(target, "setdefault"), [key, value]):
                self._add(target, ast.Dict([key], [value]))
            case ast.Call(ast.Attribute(target, "append" | "add" | "insert"), [*_, value]):
                self._add(target, ast.List([value]))
            case ast.alias(name, str(alias)):
                self._given[None, alias].append((ast.Name(name), ()))
            case ast.FunctionDef(name) | ast.ClassDef(name):
                is_property = any(each.endswith("property") for each in decorator_names(node))
                self._given[None, name].append((node, (CALL,) if is_property else ()))
                self._phases.update(name for _ in decorator_calls(node, "phase"))
                for ruling in rulings_replaced(node):
                    self._given[None, ruling].append((node, ()))
        if isinstance(node, Function):
            named = [*node.args.posonlyargs, *node.args.args][::-1]
            defaults = [*zip(named, node.args.defaults[::-1], strict=False)]
            for parameter, default in [*defaults, *zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True)]:
                self._given[node, parameter.arg] += [(default, ())] if default else []

    def _bind(self, target: ast.AST, value: ast.expr, path: AccessPath) -> None:
        if isinstance(target, ast.Tuple | ast.List):
            is_starred = ast.Starred in map(type, target.elts)
            for at, each in enumerate(target.elts):
                self._bind(each, value, (*path, ITEM if is_starred else at))
        elif isinstance(target, ast.Subscript):
            self._add(target.value, ast.Dict([target.slice], [value]))
        else:
            self._given[self._variable(target)].append((value, path))

    def _add(self, target: ast.AST, more: ast.expr) -> None:
        if isinstance(target, ast.Subscript):
            self._add(target.value, ast.Dict([target.slice], [more]))
        else:
            self._added[self._variable(target)].append((more, ()))

    def _note_arguments(self, call: ast.Call) -> None:
        if last_name(call.func) == "partial" and call.args:
            call = ast.Call(call.args[0], call.args[1:], call.keywords)
        for callee in self._callees(call.func, set()):
            if isinstance(callee, ast.ClassDef):
                fields = [last_name(each.target) for each in callee.body if isinstance(each, ast.AnnAssign)]
                self._pass(call, None, fields, fields)
            else:
                decorators = decorator_names(callee)
                names = [each.arg for each in (*callee.args.posonlyargs, *callee.args.args)]
                names = names["reading" in decorators and names[:1] == [USUAL] :]
                # A method is called without its `self`, and a phase without its table.
                is_phase = "phase" in decorators or not self._phases.isdisjoint(rulings_replaced(callee))
                ordered = names[is_phase or (callee in self._methods and "staticmethod" not in decorators) :]
                self._pass(call, callee, ordered, [*ordered, *(each.arg for each in callee.args.kwonlyargs)])

    def _callees(self, node: ast.AST, seen: set[ast.AST]) -> Iterable[Function | ast.ClassDef]:
        if isinstance(node, Function | ast.ClassDef):
            yield node
        if isinstance(node, ast.ClassDef):
            yield from (each for each in node.body if isinstance(each, ast.FunctionDef) and each.name == "__init__")
        elif isinstance(node, ast.Name | ast.Attribute) and node not in seen:
            seen.add(node)
            yield from [each for value, path in self.of(node) if not path for each in self._callees(value, seen)]

    def _pass(self, call: ast.Call, callee: Function | None, ordered: list[str], named: list[str]) -> None:
        pairs = [*zip(ordered, call.args, strict=False), *((each.arg, each.value) for each in call.keywords)]
        for name, value in pairs:
            if isinstance(value, ast.Starred):
                for each in ordered:
                    self._given[callee, each].append((value.value, (ITEM,)))
            elif name is None:
                for each in named:
                    self._given[callee, each].append((value, (each,)))
            elif name in named:
                self._given[callee, name].append((value, ()))
                if callee and isinstance(value, ast.Name | ast.Attribute):
                    added = self._added[self._variable(value)]
                    added += [each for each in self._added[callee, name] if each not in added]
        if callee and callee.args.vararg:
            self._given[callee, callee.args.vararg.arg].append((ast.List(call.args[len(ordered) :]), ()))
        if callee and callee.args.kwarg:
            others = [each for each in call.keywords if each.arg not in named]
            self._given[callee, callee.args.kwarg.arg].append((ast.Call(ast.Name("dict"), [], others), ()))
