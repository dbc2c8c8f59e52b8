"""What a game's code needs besides the modules that it imports at once: files, lazy imports and libraries."""

import ast
import importlib.util
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from rulewright.common.errors import Mistake, Place
from rulewright.model.contents.imports import PROVIDED, imported, imported_names, root_of
from rulewright.model.contents.snapshot import Snapshot, Used, per_snapshot
from rulewright.model.contents.syntax import last_name, live_nodes, nodes_in_functions
from rulewright.model.loading import file_reads
from rulewright.model.loading.late_reads import FileNode, late_uses, pattern_of
from rulewright.model.loading.loader import Load

# Code that imports only these, and calls no reader, cannot get at a file.
NO_FILE_ACCESS = {
    *("__future__", "abc", "bisect", "collections", "contextlib", "copy", "dataclasses", "enum", "fractions"),
    *("functools", "heapq", "itertools", "math", "networkx", "operator", "re", "rulewright", "statistics", "string"),
    *("textwrap", "types", "typing"),
}
# The parts of the standard library that Pyodide leaves out, or that its newer Python has dropped.
NOT_IN_PYODIDE = {
    *("aifc", "asynchat", "asyncore", "audioop", "cgi", "cgitb", "chunk", "crypt", "curses", "dbm", "distutils"),
    *("ensurepip", "fcntl", "grp", "idlelib", "imghdr", "imp", "lib2to3", "mailcap", "msvcrt", "nntplib", "pipes"),
    *("pwd", "readline", "resource", "smtpd", "sndhdr", "sunau", "syslog", "telnetlib", "termios", "tkinter"),
    *("turtle", "uu", "venv", "winreg", "winsound", "xdrlib"),
}
_ENVIRONMENT = {"environ", "environb", "getenv", "getenvb", "expandvars"}


def before_running(snapshot: Snapshot, name: str) -> None:
    """Called before one of a game's files is run."""
    if may_read(snapshot, name):
        file_reads.watch()


@per_snapshot
def may_read(snapshot: Snapshot, name: str) -> bool:
    """Whether a file could read another, or import one during play. Few can, and the others skip this analysis."""
    nodes = list(live_nodes(snapshot.tree(name)))
    _refuse_environment(nodes, snapshot.folder / name)
    return (
        bool(_packages(nodes) - NO_FILE_ACCESS)
        or any(last_name(node).startswith("read_") for node in nodes)
        or any(isinstance(node, ast.Name) and node.id in ("open", "__file__", "__import__") for node in nodes)
        or any(isinstance(node, ast.Import | ast.ImportFrom) for node in nodes_in_functions(snapshot.tree(name)))
    )


def run(load: Load, stem: str, using: Used) -> ModuleType | None:
    """Import game.py or policy.py, and then record what it may import or open during play."""
    module = load.run(stem, using)
    if any(may_read(load.snapshot, name) for name in _present(load.snapshot, load.used)):
        _record_late_uses(load, using)
    return module


def _record_late_uses(load: Load, using: Used) -> None:
    snapshot, before = load.snapshot, None
    while before != (files := _present(snapshot, load.used)):
        before = files
        in_play, tested, opened = late_uses(snapshot, files, _present(snapshot, using))
        for each in in_play:
            for stem in _lazy_modules(load, each):
                # In play, the import will raise this again, or the game catches it.
                with suppress(ImportError):
                    load.run(stem, using)
    using.listings |= tested | {each for each in opened if "*" in each}
    for pattern in opened:
        found = snapshot.matching(pattern)
        using.data.update(name for name in found if not name.endswith(("/", ".py")))
        using.data.update([] if found or "*" in pattern else [pattern])
    for name in using.data:
        snapshot.read(name)
    for pattern in using.listings:
        snapshot.matching(pattern)
    _note_libraries(load, using, {each.node for each in in_play})


def _lazy_modules(load: Load, code: FileNode) -> Iterator[str]:
    yield from imported(load.snapshot, code.file, code.node, load.roots)
    match code.node:
        case ast.Call(function, [ast.JoinedStr() as name, *_]) if last_name(function) == "import_module":
            dotted = str(pattern_of(name)).removeprefix("*")
            if dotted.startswith(".") and not dotted.startswith(("..", ".*")):
                pattern = posixpath.join(posixpath.dirname(code.file), dotted[1:].replace(".", "/") + ".py")
                (load.using or load.by_game).listings.add(pattern)
                found = (each.removesuffix(".py") for each in load.snapshot.matching(pattern))
                yield from (stem for stem in found if not stem.endswith("__init__"))


def _note_libraries(load: Load, using: Used, in_play: set[ast.AST]) -> None:
    snapshot = load.snapshot
    for name in _present(snapshot, using):
        tree = snapshot.tree(name)
        idle = nodes_in_functions(tree) - in_play
        for node in live_nodes(tree):
            for top in _packages([node]) - (PROVIDED - NOT_IN_PYODIDE):
                if top.isidentifier() and root_of(snapshot, name, top, load.roots) is None and node not in idle:
                    place = Place(snapshot.folder / name, getattr(node, "lineno", None))
                    _refuse_uninstalled(top, snapshot.folder, place)
                    using.libraries.add(top)
                    # The game's own file would come first.
                    using.modules.add(f"{top}.py")


def _refuse_uninstalled(module: str, folder: Path, place: Place) -> None:
    with suppress(ValueError, ImportError):
        spec = importlib.util.find_spec(module)
        where = spec and (spec.origin or next(iter(spec.submodule_search_locations or ()), None))
        if where and module not in PROVIDED and not file_reads.is_installed(Path(where).absolute(), folder):
            cause = f"'{module}' is outside the game's folder, and is not an installed package."
            raise Mistake(cause, f"Move it into the folder, and write `from . import {module}`.", place)


def _refuse_environment(nodes: list[ast.AST], file: Path) -> None:
    if "os" in _packages(nodes):
        for node in nodes:
            if isinstance(node, ast.Attribute | ast.alias | ast.Name) and last_name(node) in _ENVIRONMENT:
                cause = "This reads an environment variable, which records, saved results and free play do not have."
                raise Mistake(cause, "Make it an option, with game.option(), or a component.", Place(file, node.lineno))


def _packages(nodes: list[ast.AST]) -> set[str]:
    """Those that these nodes import by an absolute name."""
    return {dotted.partition(".")[0] for node in nodes for level, dotted in imported_names(node) if not level}


def _present(snapshot: Snapshot, used: Used) -> tuple[str, ...]:
    return tuple(sorted(name for name in used.modules if snapshot.read(name) is not None))
