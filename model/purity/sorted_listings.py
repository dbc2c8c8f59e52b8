"""Sorts what a game's code lists from a folder, since each file system has an order of its own."""

import ast
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from rulewright.model.contents.syntax import last_name

LISTERS = {"glob", "iglob", "rglob", "iterdir", "listdir"}


def call_sorted(lister: Any, /, *arguments: Any, **keywords: Any) -> Any:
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


def lists_files(function: ast.expr) -> bool:
    is_walk = isinstance(function, ast.Attribute) and (last_name(function.value), function.attr) == ("os", "walk")
    return is_walk or last_name(function) in LISTERS
