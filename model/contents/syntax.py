"""Questions about Python syntax trees, for everything that reads a game's code."""

import ast
from collections.abc import Iterator

Function = ast.FunctionDef | ast.Lambda
SIGNS: dict[type[ast.cmpop], str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}


def last_name(node: ast.AST) -> str:
    """The name of a variable or a definition, or the last part of `a.b.c`. Empty for any other node."""
    return str(getattr(node, "id", None) or getattr(node, "attr", None) or getattr(node, "name", ""))


def text_of(node: ast.AST) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def live_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Like ast.walk, without what runs only in a script or a type checker, and without docstrings."""
    left = [node]
    for each in left:
        yield each
        if isinstance(each, ast.If) and _never_holds(each.test):
            left += each.orelse
        elif not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant)):
            left += ast.iter_child_nodes(each)


def _never_holds(test: ast.expr) -> bool:
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
    return last_name(test) == "TYPE_CHECKING"


def nodes_in_functions(node: ast.AST) -> set[ast.AST]:
    """The live nodes under `node` that run only when some function or lambda is called."""
    functions = (each for each in live_nodes(node) if isinstance(each, Function))
    return {inner for function in functions for inner in live_nodes(function) if inner is not function}


def functions_at(node: ast.AST, line: int) -> Iterator[ast.AST]:
    """The functions and lambdas that begin on this line, counting decorators as `co_firstlineno` does."""
    for child in ast.iter_child_nodes(node):
        first = min(getattr(each, "lineno", 0) for each in (child, *getattr(child, "decorator_list", ())))
        if isinstance(child, Function | ast.AsyncFunctionDef) and first == line:
            yield child
        if first <= line <= (getattr(child, "end_lineno", None) or line):
            yield from functions_at(child, line)


def decorator_names(node: ast.AST) -> set[str]:
    return {last_name(getattr(each, "func", each)) for each in getattr(node, "decorator_list", ())}


def decorator_calls(node: ast.AST, name: str) -> list[ast.Call]:
    """The decorators of a function that call something of this name."""
    decorators = getattr(node, "decorator_list", ())
    return [each for each in decorators if isinstance(each, ast.Call) and last_name(each.func) == name]
