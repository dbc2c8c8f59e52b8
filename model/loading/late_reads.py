"""Reads from a game's code what it may import or open once play has begun, when a worker or a browser is running it."""

import ast
import glob
import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rulewright.model.contents.imports import last_name, live_nodes, text_of
from rulewright.model.contents.snapshot import Snapshot

# The names of functions that read a file or a folder, and of those that ask whether one is there.
READER = re.compile(r"open|read_\w+|get_data|load(txt)?|parse|connect|r?i?glob|iterdir|listdir|scandir")
PROBER = re.compile(r"l?exists|is_?(file|dir)")
_FILE_NAME = re.compile(r"[^\n\0]{0,200}\.[A-Za-z]\w{0,9}")
_PLAIN_DECORATORS = {"cache", "lru_cache", "cached_property", "property", "staticmethod", "classmethod", "setter"}


class Code(NamedTuple):
    """A node of a file's syntax tree. It is `running` if it is in a function that play can call."""

    file: str
    node: ast.AST
    running: bool


class Reach:
    """What some code can come to, going by names alone."""

    def __init__(self, trees: Mapping[str, ast.Module]) -> None:
        self._trees = trees
        self._named: dict[str, list[tuple[str, ast.AST]]] = defaultdict(list)
        for file, tree in trees.items():
            for name, node in _definitions(tree):
                self._named[name].append((file, node))

    def in_play(self, files: Iterable[str]) -> list[Code]:
        """From the functions that these files hand over to be called later."""
        return self.starting_at((file, node) for file in files for node in _handed_over(file, self._trees[file]))

    def starting_at(self, starts: Iterable[tuple[str, ast.AST]]) -> list[Code]:
        found: list[Code] = []
        queue, seen = list(starts), set[str]()
        for file, start in queue:
            running = {each for node in live_nodes(start) if _is_function(node) for each in live_nodes(node)}
            # Outside any function, a call is made as the game loads.
            called = {node.func for node in live_nodes(start) if isinstance(node, ast.Call) and node not in running}
            for node in live_nodes(start):
                found.append(Code(file, node, node in running))
                if node not in called and (name := last_name(node)) not in seen:
                    seen.add(name)
                    queue += self._named.get(name, ())
        return found


def calls(code: Iterable[Code], names: re.Pattern[str]) -> list[Code]:
    return [each for each in code if isinstance(each.node, ast.Call) and names.fullmatch(last_name(each.node.func))]


def file_patterns(snapshot: Snapshot, code: list[Code]) -> set[str]:
    """Glob patterns for the files that this code names, in the folders that it names.

    A name that is worked out, as in f"{deck}.json", needs a folder or a first letter: the top folder has much else.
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


def _handed_over(file: str, tree: ast.Module) -> Iterator[ast.AST]:
    for node in live_nodes(tree):
        if isinstance(node, ast.FunctionDef):
            marks = {last_name(each.func if isinstance(each, ast.Call) else each) for each in node.decorator_list}
            yield from [node] if marks - _PLAIN_DECORATORS else []
    yield from (node for node in _outside_functions(tree) if isinstance(node, ast.Expr))
    if file.startswith("policy"):
        yield ast.Name("decide")


def _outside_functions(tree: ast.Module) -> Iterator[ast.AST]:
    inside = {each for node in live_nodes(tree) if _is_function(node) for each in ast.walk(node) if each is not node}
    return (node for node in live_nodes(tree) if node not in inside)


def _is_function(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef | ast.Lambda)
