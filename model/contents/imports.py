"""Finds the files of a game's code by reading its import statements."""

import ast
import posixpath
import sys
from collections.abc import Iterable, Iterator
from itertools import accumulate, takewhile

from rulewright.common.errors import Mistake
from rulewright.model.contents.snapshot import Snapshot, per_snapshot
from rulewright.model.contents.syntax import last_name, live_nodes

# What the browser has. A game's own file of such a name is only ever imported by a relative name.
PROVIDED = sys.stdlib_module_names | {"rulewright", "networkx"}


def code_files(snapshot: Snapshot, starts: Iterable[str] = ("game", "policy")) -> list[str]:
    """The files that these modules can import in any set-up. If a name is worked out, that is all but the tests."""
    return list(_code_files(snapshot, *starts))


@per_snapshot
def _code_files(snapshot: Snapshot, *starts: str) -> list[str]:
    found = list(filter(None, map(snapshot.module_file, starts)))
    for name in found:
        tree = snapshot.tree(name)
        nodes = list(live_nodes(tree))
        stems = (stem for node in nodes for stem in imported(snapshot, name, node))
        files = [*filter(None, map(snapshot.module_file, stems))]
        if any(map(_hides_imports, nodes)):
            files += [each for each in snapshot.matching("**/*.py") if _could_be_imported(snapshot, each)]
        found += [each for each in dict.fromkeys(files) if each not in found]
    return sorted(found, key=lambda name: name.split("/"))


def imported(snapshot: Snapshot, importer: str, node: ast.AST, roots: Iterable[str] = ()) -> Iterator[str]:
    """The game's own modules that a node imports, as paths such as `helpers/sizes`, each after its packages."""
    for level, dotted in imported_names(node):
        parts = dotted.split(".") if dotted else []
        if level:
            root = None if level > importer.count("/") + 1 else "/".join(importer.split("/")[:-level])
        else:
            root = root_of(snapshot, importer, parts[0], roots) if parts else None
        if root is not None:
            path = [*filter(None, root.split("/")), *parts]
            for stem in takewhile(snapshot.has_module, accumulate(path, posixpath.join)):
                yield stem
                if snapshot.module_file(stem) == f"{stem}.py":
                    break


def root_of(snapshot: Snapshot, importer: str, top: str, roots: Iterable[str]) -> str | None:
    """The folder in which an absolute import finds one of the game's own modules, if it does."""
    folders = () if top in PROVIDED else (*roots, "", posixpath.dirname(importer))
    return next((root for root in folders if snapshot.has_module(posixpath.join(root, top))), None)


def imported_names(node: ast.AST) -> Iterator[tuple[int, str]]:
    """Each name that may be a module's, with the number of dots before it."""
    match node:
        case ast.Import(names):
            yield from ((0, each.name) for each in names)
        case ast.ImportFrom(module, names, level):
            yield from ((level, ".".join(filter(None, (module, each.name.strip("*"))))) for each in names)
        case ast.Call(function, [ast.Constant(str(name)), *_]) if last_name(function) == "import_module":
            yield len(name) - len(name.lstrip(".")), name.lstrip(".")


def _hides_imports(node: ast.AST) -> bool:
    match node:
        case ast.Call(function, [first, *_]) if last_name(function) in ("import_module", "__import__"):
            return not isinstance(first, ast.Constant) or last_name(function) == "__import__"
        case ast.Attribute(ast.Name("sys"), "path"):
            return True
    return False


def _could_be_imported(snapshot: Snapshot, name: str) -> bool:
    if name.startswith(("tests/", "build/")) or name.endswith("/"):
        return False
    try:
        snapshot.tree(name)
    except Mistake:
        return False
    return name != "conftest.py"
