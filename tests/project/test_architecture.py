"""Rules of the toolkit's structure that import-linter cannot state."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
REPLACING = {"clear", "extend", "append", "insert", "pop", "__setitem__"}


def replacements_of_cells(source):
    """The lines that replace a model's cells wholesale, directly or through a variable that holds them."""
    tree = ast.parse(source)
    aliases = {
        ast.unparse(target)
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign)
        for target, value in assigned_pairs(node)
        if is_a_models_cells(value) and isinstance(target, ast.Name)
    }

    def is_cells(node):
        return is_a_models_cells(node) or ast.unparse(node) in aliases

    def replaces(node):
        match node:
            case ast.Subscript(value=owner, slice=ast.Slice(), ctx=ast.Store() | ast.Del()):
                return is_cells(owner)
            case ast.Attribute(ctx=ast.Store()):
                return is_a_models_cells(node)
            case ast.Call(func=ast.Attribute(value=owner, attr=method)):
                return method in REPLACING and is_cells(owner)
        return False

    return sorted({node.lineno for node in ast.walk(tree) if replaces(node)})


def is_a_models_cells(node):
    return isinstance(node, ast.Attribute) and ast.unparse(node).endswith("model.cells")


def assigned_pairs(assignment):
    for target in assignment.targets:
        if isinstance(target, ast.Tuple) and isinstance(assignment.value, ast.Tuple):
            yield from zip(target.elts, assignment.value.elts, strict=False)
        else:
            yield target, assignment.value


def test_only_the_runtime_replaces_a_models_cells():
    files = [file for folder in ("model", "generators", "rulewright") for file in (ROOT / folder).rglob("*.py")]
    texts = {file.resolve().relative_to(ROOT): file.read_text() for file in files}
    found = {file: replacements_of_cells(text) for file, text in texts.items() if ".cells" in text}
    assert found[Path("model/runtime/executor.py")]
    assert not {file: lines for file, lines in found.items() if lines and file.parent != Path("model/runtime")}


@pytest.mark.parametrize(
    "fault",
    [
        "model.cells[:] = before",
        "self._model.cells[0:] = cells = before",
        "run.model.cells = list(before)",
        "model.cells.clear()",
        "table, other = model.cells, 1; table[:] = before",
    ],
)
def test_each_way_of_replacing_the_cells_is_seen(fault):
    assert replacements_of_cells(f"model.cells[3] = model.cells[:][0]\n{fault}") == [2]
