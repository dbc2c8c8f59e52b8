"""Finds, from a game's syntax trees, what it may import or open during play, so that workers and browsers have it."""

import ast
import glob
import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulewright.model.contents.snapshot import Snapshot, per_snapshot
from rulewright.model.contents.syntax import decorator_names, last_name, live_nodes, nodes_in_functions, text_of

# The names of functions that read a file or a folder, and of those that ask whether one is there.
_FILE_READERS = re.compile(r"open|read_\w+|get_data|load(txt)?|parse|connect|r?i?glob|iterdir|listdir|scandir")
_EXISTENCE_TESTS = re.compile(r"l?exists|is_?(file|dir)")
_FILE_NAME = re.compile(r"[^\n\0]{0,200}\.[A-Za-z]\w{0,9}")
_PLAIN_DECORATORS = {"cache", "lru_cache", "cached_property", "property", "staticmethod", "classmethod", "setter"}
# By name: each node that defines it, with its file.
Definitions = dict[str, list[tuple[str, ast.AST]]]


class FileNode(NamedTuple):
    """A node of a file's syntax tree. It is `running` if it is in a function that play can call."""

    file: str
    node: ast.AST
    running: bool


@per_snapshot
def late_uses(
    snapshot: Snapshot, files: tuple[str, ...], own: tuple[str, ...]
) -> tuple[list[FileNode], set[str], set[str]]:
    """The imports that play can come to, the files whose presence is tested, and those that play may open."""
    named: Definitions = defaultdict(list)
    for file in files:
        for name, node in _definitions(snapshot.tree(file)):
            named[name].append((file, node))
    in_play = _reached(named, [(file, node) for file in own for node in _entry_points(file, snapshot.tree(file))])
    running = [each for each in in_play if each.running]
    everything = (FileNode(name, node, False) for name in own for node in live_nodes(snapshot.tree(name)))
    # Python has no audit event for testing that a file exists, so the code round each test is searched for names.
    tests = [(file, _statement(snapshot.tree(file), node)) for file, node, _ in _calls(everything, _EXISTENCE_TESTS)]
    tested = _file_patterns(snapshot, _reached(named, tests)) if tests else set()
    opened = _file_patterns(snapshot, in_play) if _calls(running, _FILE_READERS) else set()
    imports = [each for each in running if isinstance(each.node, ast.Import | ast.ImportFrom | ast.Call)]
    return imports, tested, opened


def _statement(tree: ast.Module, node: ast.AST) -> ast.AST:
    """The statement at the top of a file that holds a node, with those that call it if it is a function."""
    top = next(each for each in tree.body if node in ast.walk(each))
    users = [each for each in tree.body if last_name(top) and last_name(top) in map(last_name, ast.walk(each))]
    return ast.Module(users or [top], [])


def _reached(named: Definitions, queue: list[tuple[str, ast.AST]]) -> list[FileNode]:
    """The code in the queue and all that it can lead to, going by names alone."""
    found: list[FileNode] = []
    seen: set[str] = set()
    for file, start in queue:
        running = nodes_in_functions(start)
        # Outside any function, a call is made as the game loads.
        called = {node.func for node in live_nodes(start) if isinstance(node, ast.Call) and node not in running}
        for node in live_nodes(start):
            found.append(FileNode(file, node, node in running))
            if node not in called and (name := last_name(node)) not in seen:
                seen.add(name)
                queue += named.get(name, ())
    return found


def _calls(code: Iterable[FileNode], names: re.Pattern[str]) -> list[FileNode]:
    return [each for each in code if isinstance(each.node, ast.Call) and names.fullmatch(last_name(each.node.func))]


def _file_patterns(snapshot: Snapshot, code: list[FileNode]) -> set[str]:
    """Glob patterns for the files that this code names, in the folders that it names.

    A computed name, as in f"{deck}.json", needs a folder or a first letter: the top folder has much else.
    """
    parts = {part for each in code if isinstance(each.node, ast.JoinedStr) for part in each.node.values}
    texts = {text for each in code if each.node not in parts and (text := pattern_of(each.node))}
    texts = {posixpath.normpath(text.replace("\\", "/")).lstrip("/") for text in texts if len(text) < 200}
    texts = {text for text in texts if text.isprintable() and text != "." and ".." not in text and "**" not in text}
    folders = list({"", *(posixpath.dirname(each.file) for each in code)})
    for folder in folders:
        inner = (posixpath.join(folder, text) for text in texts if text and text.count("/") + folder.count("/") < 8)
        folders += [each for each in inner if each not in folders and snapshot.is_folder(each)]
    paths = {
        posixpath.join(glob.escape(folder), f"*{text}" if re.fullmatch(r"\.\w+", text) else text)
        for text in texts
        for folder in folders
        if text and (_FILE_NAME.fullmatch(text) or os.path.lexists(snapshot.folder / folder / text))
    }
    return {pattern for pattern in paths if not pattern.startswith("*")}


def pattern_of(node: ast.AST) -> str | None:
    """Some text as a glob pattern, with a star for whatever is filled in."""
    if isinstance(node, ast.JoinedStr):
        text: str | None = "".join(text_of(part) or "*" for part in node.values)
    else:
        text = text_of(node)
    return text and re.sub(r"(\{\w*\}|%[sd]|\*)+", "*", text.replace("[", "[[]"))


def _definitions(tree: ast.Module) -> Iterator[tuple[str, ast.AST]]:
    for node in _outside_functions(tree):
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.ClassDef):
            yield from ((node.name, each) for each in node.body if last_name(each).startswith("__"))
        elif isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                yield from ((last_name(each), node) for each in ast.walk(target) if last_name(each))
        elif isinstance(node, ast.alias) and node.asname:
            yield node.asname, node


def _entry_points(file: str, tree: ast.Module) -> Iterator[ast.AST]:
    """The code that may register a function to be called in play: decorated functions, and top-level calls."""
    functions = (node for node in live_nodes(tree) if isinstance(node, ast.FunctionDef))
    yield from (node for node in functions if decorator_names(node) - _PLAIN_DECORATORS)
    yield from (node for node in _outside_functions(tree) if isinstance(node, ast.Expr))
    if file.startswith("policy"):
        yield ast.Name("decide")


def _outside_functions(tree: ast.Module) -> Iterator[ast.AST]:
    inside = nodes_in_functions(tree)
    return (node for node in live_nodes(tree) if node not in inside)
