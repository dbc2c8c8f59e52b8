"""What a game's code needs besides the modules that it imports at once: files, lazy imports and libraries."""

import ast
import importlib.util
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from rulewright.common.errors import Mistake, Place
from rulewright.model.contents.imports import PROVIDED, imported, imported_names, last_name, live_nodes, root_of
from rulewright.model.contents.snapshot import Snapshot, Used
from rulewright.model.loading import file_reads
from rulewright.model.loading.late_reads import PROBER, READER, Code, Reach, calls, file_patterns, pattern_of
from rulewright.model.loading.loader import Load

# Code that imports only these, and calls no reader, cannot get at a file.
HARMLESS = {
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


def admit(snapshot: Snapshot, name: str) -> None:
    """Called before one of a game's files is run."""
    if may_read(snapshot, name):
        file_reads.watch()


def may_read(snapshot: Snapshot, name: str) -> bool:
    """Whether a file could read another, or import one during play. Few do, and the others are spared all the rest."""
    if (key := ("may read", name)) not in snapshot.known:
        nodes = list(live_nodes(snapshot.tree(name)))
        _refuse_environment(nodes, snapshot.folder / name)
        functions = (node for node in nodes if isinstance(node, ast.FunctionDef))
        snapshot.known[key] = (
            bool(_packages(nodes) - HARMLESS)
            or any(last_name(node).startswith("read_") for node in nodes)
            or any(isinstance(node, ast.Name) and node.id in ("open", "__file__", "__import__") for node in nodes)
            or any(isinstance(node, ast.Import | ast.ImportFrom) for each in functions for node in ast.walk(each))
        )
    return bool(snapshot.known[key])


def run(load: Load, stem: str, using: Used) -> ModuleType | None:
    """Import game.py or policy.py, and then note all that it may want later."""
    module = load.run(stem, using)
    if any(may_read(load.snapshot, name) for name in _present(load.snapshot, load.used)):
        _foresee(load, using)
    return module


def _foresee(load: Load, using: Used) -> None:
    snapshot, before = load.snapshot, None
    while before != (files := _present(snapshot, load.used)):
        before, own = files, _present(snapshot, using)
        if (key := ("reach", *files, "from", *own)) not in snapshot.known:
            snapshot.known[key] = _reach(snapshot, files, own)
        in_play, probed, opened = snapshot.known[key]
        for each in in_play:
            for stem in _lazy_modules(load, each):
                # The line itself will raise it, or has a way round it.
                with suppress(ImportError):
                    load.run(stem, using)
    using.listings |= probed | {each for each in opened if "*" in each}
    for pattern in opened:
        found = snapshot.matching(pattern)
        using.data.update(name for name in found if not name.endswith(("/", ".py")))
        using.data.update([] if found or "*" in pattern else [pattern])
    for name in using.data:
        snapshot.read(name)
    for pattern in using.listings:
        snapshot.matching(pattern)
    _note_libraries(load, using, {each.node for each in in_play})


def _reach(snapshot: Snapshot, files: list[str], own: list[str]) -> tuple[list[Code], set[str], set[str]]:
    """The imports that play can come to, the files whose presence is tested, and those that play may open."""
    reach = Reach({name: snapshot.tree(name) for name in files})
    in_play = reach.in_play(own)
    running = [each for each in in_play if each.running]
    everything = (Code(name, node, False) for name in own for node in live_nodes(snapshot.tree(name)))
    # Python tells of no test for a file, so the function or line that makes one is searched for names.
    probes = [(each.file, _statement(snapshot.tree(each.file), each.node)) for each in calls(everything, PROBER)]
    probed = file_patterns(snapshot, reach.starting_at(probes)) if probes else set()
    opened = file_patterns(snapshot, in_play) if calls(running, READER) else set()
    imports = [each for each in running if isinstance(each.node, ast.Import | ast.ImportFrom | ast.Call)]
    return imports, probed, opened


def _statement(tree: ast.Module, node: ast.AST) -> ast.AST:
    """The statement at the top of a file that holds a node, with those that call it if it is a function."""
    top = next(each for each in tree.body if node in ast.walk(each))
    users = [each for each in tree.body if last_name(top) and last_name(top) in map(last_name, ast.walk(each))]
    return ast.Module(users or [top], [])


def _lazy_modules(load: Load, code: Code) -> Iterator[str]:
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
        functions = (node for node in live_nodes(tree) if isinstance(node, ast.FunctionDef))
        idle = {node for function in functions for node in ast.walk(function)} - in_play
        for node in live_nodes(tree):
            for top in _packages([node]) - (PROVIDED - NOT_IN_PYODIDE):
                if top.isidentifier() and root_of(snapshot, name, top, load.roots) is None and node not in idle:
                    _refuse_loose(top, snapshot.folder, Place(snapshot.folder / name, getattr(node, "lineno", None)))
                    using.libraries.add(top)
                    # The game's own file would come first.
                    using.modules.add(f"{top}.py")


def _refuse_loose(module: str, folder: Path, place: Place) -> None:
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


def _present(snapshot: Snapshot, used: Used) -> list[str]:
    return sorted(name for name in used.modules if snapshot.read(name) is not None)
