"""Finds, from a game's syntax trees, what it may import or open during play, so that workers and browsers have it."""

import ast
import glob
import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rulewright.model.contents.snapshot import Snapshot
from rulewright.model.contents.syntax import decorator_names, last_name, live_nodes, nodes_in_functions, text_of

# The names of functions that read a file or a folder, and of those that ask whether one is there.
FILE_READERS = re.compile(r"open|read_\w+|get_data|load(txt)?|parse|connect|r?i?glob|iterdir|listdir|scandir")
EXISTENCE_TESTS = re.compile(r"l?exists|is_?(file|dir)")
_FILE_NAME = re.compile(r"[^\n\0]{0,200}\.[A-Za-z]\w{0,9}")
_PLAIN_DECORATORS = {"cache", "lru_cache", "cached_property", "property", "staticmethod", "classmethod", "setter"}


class FileNode(NamedTuple):
    """A node of a file's syntax tree. It is `running` if it is in a function that play can call."""

    file: str
    node: ast.AST
    running: bool


class NameIndex:
    """Finds the code that some code can lead to, going by names alone."""

    def __init__(self, trees: Mapping[str, ast.Module]) -> None:
        self._trees = trees
        self._named: dict[str, list[tuple[str, ast.AST]]] = defaultdict(list)
        for file, tree in trees.items():
            for name, node in _definitions(tree):
                self._named[name].append((file, node))

    def in_play(self, files: Iterable[str]) -> list[FileNode]:
        """The code that play can run, starting from the entry points in these files."""
        return self.starting_at((file, node) for file in files for node in _entry_points(file, self._trees[file]))

    def starting_at(self, starts: Iterable[tuple[str, ast.AST]]) -> list[FileNode]:
        found: list[FileNode] = []
        queue, seen = list(starts), set[str]()
        for file, start in queue:
            running = nodes_in_functions(start)
            # Outside any function, a call is made as the game loads.
            called = {node.func for node in live_nodes(start) if isinstance(node, ast.Call) and node not in running}
            for node in live_nodes(start):
                found.append(FileNode(file, node, node in running))
                if node not in called and (name := last_name(node)) not in seen:
                    seen.add(name)
                    queue += self._named.get(name, ())
        return found


def calls(code: Iterable[FileNode], names: re.Pattern[str]) -> list[FileNode]:
    return [each for each in code if isinstance(each.node, ast.Call) and names.fullmatch(last_name(each.node.func))]


def file_patterns(snapshot: Snapshot, code: list[FileNode]) -> set[str]:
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
