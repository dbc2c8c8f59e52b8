"""Rules of the toolkit's structure that import-linter cannot state."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
REPLACING = {"clear", "extend", "append", "insert", "pop", "__setitem__"}
MODULE_NAME = re.compile(r"rulewright\.(model|generators|rulebook|build|cli|common|formats)\.[\w.]*")


def sources():
    files = [file for folder in ("model", "generators", "rulewright") for file in (ROOT / folder).rglob("*.py")]
    return {file.resolve().relative_to(ROOT): file.read_text("utf-8") for file in files}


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
    found = {file: replacements_of_cells(text) for file, text in sources().items() if ".cells" in text}
    assert found[Path("model/runtime/executor.py")]
    assert not {file: lines for file, lines in found.items() if lines and not file.is_relative_to("model/runtime")}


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


def missing_modules(source):
    """The strings that look like the name of a module of the toolkit, and are not."""
    texts = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    names = (text.rstrip(".") for text in texts if isinstance(text, str) and MODULE_NAME.fullmatch(text))
    paths = {name: ROOT.joinpath(*name.split(".")) for name in names}
    return [name for name, path in paths.items() if not (path.with_suffix(".py").is_file() or path.is_dir())]


def test_each_module_that_is_named_in_a_string_exists():
    assert not {file: names for file, text in sources().items() if (names := missing_modules(text))}


def test_a_renamed_module_is_seen():
    source = 'NAMES = "rulewright.model.authoring.board", "rulewright.model.", "rulewright.model.board"'
    assert missing_modules(source) == ["rulewright.model.board"]
