"""Recognises the ways in which Python is written to pick the best, keep to a limit or stop at the first."""

import ast

from rulewright.model.analysis.assumptions.code import leaves, walk
from rulewright.model.analysis.assumptions.probes import WAS_FALSE, WAS_TRUE
from rulewright.model.analysis.assumptions.sites import Limit, is_probe
from rulewright.model.contents.syntax import SIGNS, last_name
from rulewright.model.source.aliases import VERBS


def is_exit(node: ast.AST) -> bool:
    return isinstance(node, ast.Return | ast.Break)


def takes_one(statement: ast.stmt) -> bool:
    """Whether a comprehension's first result may be all that is used. That of one which is passed on is not."""
    return not isinstance(statement, ast.Return) or any(
        isinstance(each, ast.Subscript) or last_name(each) == "next" for each in ast.walk(statement)
    )


def is_guard(node: ast.AST) -> bool:
    is_given = isinstance(node, ast.keyword) and node.arg == "only"
    return is_given or (isinstance(node, ast.Dict) and any(isinstance(each, ast.Lambda) for each in node.values))


def is_constant(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) or (isinstance(node, ast.Name) and node.id.isupper())


def is_clamp(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("max" | "min"), [first, second], []):
            return not any(isinstance(each, ast.Starred | ast.Tuple) for each in (first, second))
    return False


def is_extreme(node: ast.expr) -> bool:
    """Whether it gives the greatest or the least of several values."""
    match node:
        case ast.Call(ast.Name("max" | "min"), given):
            return not any(map(is_constant, given))
    return False


def are_alike(left: ast.expr, right: ast.expr) -> bool:
    """Whether two values may be rivals', and are not a value and a limit."""
    return not any(is_constant(each) or is_constant(getattr(each, "value", each)) for each in (left, right))


def may_be_a_limit(atom: ast.expr) -> bool:
    if is_probe(atom) or any(last_name(each) in VERBS for each in ast.walk(atom)):
        return False
    match atom:
        case ast.Compare(_, [ast.Is() | ast.IsNot()]) | ast.Compare(_, _, [ast.Constant(str())]) | ast.Constant():
            return False
    return True


def is_a_case(node: ast.If | ast.IfExp | ast.While) -> bool:
    """As in `if thing == COIN: ... elif ...`, which tells kinds of things apart."""
    match node:
        case ast.If(ast.Compare(ast.Name(), [ast.Eq()], [ast.Name(name)]), _, [ast.If()]):
            return name.isupper()
    return False


def shields_an_effect(node: ast.If | ast.IfExp | ast.While) -> bool:
    """Whether it has no other branch, and either changes the table or only goes elsewhere."""
    if not isinstance(node, ast.If) or node.orelse:
        return False
    stores = (each for each in walk(node.body) if isinstance(getattr(each, "ctx", None), ast.Store))
    return (len(node.body) == 1 and leaves(node.body)) or any(
        isinstance(each, ast.Attribute | ast.Subscript) for each in stores
    )


def tested_pile(atom: ast.expr, node: ast.If | ast.IfExp | ast.While) -> str:
    """The field in `if me.hand:`, where there is no other branch. Otherwise empty."""
    name = atom.attr if isinstance(atom, ast.Attribute) and atom.attr != "full" else ""
    return name if isinstance(node, ast.If) and not node.orelse else ""


def thresholds(tests: list[ast.expr], statement: ast.AST) -> list[object]:
    """The constants in these that are not also an amount that the statement adds or takes away."""
    sums = (each for each in ast.walk(statement) if isinstance(each, ast.BinOp | ast.AugAssign))
    amounts = [getattr(each.right if isinstance(each, ast.BinOp) else each.value, "value", None) for each in sums]
    return [each.value for each in walk(tests) if isinstance(each, ast.Constant) and each.value not in amounts]


def kept_to(node: ast.If) -> dict[int, Limit]:
    """As in `if me.height > TOP: me.height = TOP`, or `if me.height < TOP: me.height += 1`."""
    match node.test:
        case ast.Compare(ast.Attribute() | ast.Subscript() as field, [how], [bound]) if is_constant(bound):
            name, is_above = field_name(field), isinstance(how, ast.Gt | ast.GtE)
        case _:
            return {}
    changes = [each for each in walk(node.body) if isinstance(each, ast.Assign | ast.AugAssign)]
    if type(how) not in SIGNS or node.orelse or leaves(node.body) or len(changes) != 1:
        return {}
    match changes[0]:
        case ast.Assign([target], value) if ast.unparse(target) == ast.unparse(field):
            return {WAS_TRUE: Limit(name, is_above)} if ast.dump(value) == ast.dump(bound) else {}
        case ast.AugAssign(target, step, ast.Constant(1)) if ast.unparse(target) == ast.unparse(field):
            return {WAS_FALSE: Limit(name, not is_above)} if isinstance(step, ast.Sub) == is_above else {}
    return {}


def field_name(target: ast.expr) -> str:
    return last_name(target.value if isinstance(target, ast.Subscript) else target)


def looked_up(call: ast.Call, statement: ast.stmt, function: ast.FunctionDef) -> str:
    """The variable in `room = next(free, None)`, if only an `if` with no `else` tests it. Otherwise empty."""
    match call, statement:
        case ast.Call(ast.Name("next"), [_, ast.Constant(None)]), ast.Assign([ast.Name(variable)]):
            tests = (each for each in ast.walk(function) if isinstance(each, ast.If))
            using = [each for each in tests if variable in map(last_name, ast.walk(each.test))]
            return variable if len(using) == 1 and not using[0].orelse else ""
    return ""


def stays_put(call: ast.Call, statement: ast.stmt) -> bool:
    """As in `me.at = AHEAD.get(me.at, me.at)`."""
    match call, statement:
        case ast.Call(ast.Attribute(_, "get"), [_, ast.Attribute() as default]), ast.Assign([target]):
            return ast.unparse(target) == ast.unparse(default)
    return False


def runs_to(node: ast.Subscript) -> ast.expr | None:
    """The end in `TRACK[here : here + steps]`, where it is free of calls, since it is worked out twice."""
    match node:
        case ast.Subscript(ast.Name(name), ast.Slice(ast.expr(), ast.BinOp(_, ast.Add()) as end, None), ast.Load()):
            return end if name.isupper() and not any(isinstance(it, ast.Call) for it in ast.walk(end)) else None
    return None


def sliced_field(node: ast.Subscript) -> tuple[str, ast.expr] | None:
    """The field and the count in `list(me.beads)[:2]`."""
    names = (last_name(each) for each in ast.walk(node.value) if isinstance(each, ast.Attribute | ast.Name))
    fields = [each for each in names if each not in ("list", "tuple", "sorted", "kinds") and not each.isupper()]
    match node.slice:
        case ast.Slice(None, ast.expr() as count, None) | ast.Slice(ast.UnaryOp() as count, None, None) if fields:
            # The count is worked out twice, so it must be free of calls.
            is_plain = isinstance(node.ctx, ast.Load) and not any(isinstance(it, ast.Call) for it in ast.walk(count))
            return (fields[0], count) if is_plain else None
    return None
