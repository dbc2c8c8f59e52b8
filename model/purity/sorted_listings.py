"""Sorts what a game's code lists from a folder, since each file system has an order of its own."""

import ast
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import Any

from rulewright.model.contents.imports import last_name

NAME = "_rulewright_in_order"
LISTERS = {"glob", "iglob", "rglob", "iterdir", "listdir"}


def sort_listings(tree: ast.Module, _file: Path) -> ast.Module:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Call) and _lists(node.func):
            node.args.insert(0, node.func)
            node.func = ast.copy_location(ast.Name(NAME, ast.Load()), node)
    return tree


def in_order(lister: Any, /, *arguments: Any, **keywords: Any) -> Any:
    found = lister(*arguments, **keywords)
    if getattr(lister, "__name__", "") == "walk":
        return _walk_in_order(found)
    if not isinstance(found, list | Iterator):
        return found
    paths = list(found)
    if all(isinstance(each, str | PurePath) for each in paths):
        paths.sort(key=lambda each: PurePath(each).parts)
    return paths if isinstance(found, list) else iter(paths)


def _walk_in_order(walk: Iterator[tuple[str, list[str], list[str]]]) -> Iterator[tuple[str, list[str], list[str]]]:
    for parent, folders, files in walk:
        folders.sort()
        yield parent, folders, sorted(files)


def _lists(function: ast.expr) -> bool:
    is_walk = isinstance(function, ast.Attribute) and (last_name(function.value), function.attr) == ("os", "walk")
    return is_walk or last_name(function) in LISTERS
