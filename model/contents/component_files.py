"""Reads components.yaml, and the CSV and GraphML files that it names, into one piece of plain data."""

import copy
import os
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, TypedDict

from rulewright.common.errors import Mistake, suggest
from rulewright.formats.csv import read_table
from rulewright.formats.documents import Document, Keys
from rulewright.formats.graphml import read_graphml
from rulewright.model.contents.contents import Component, Scope

FORMAT = 1
READERS = {".csv": read_table, ".tsv": read_table, ".graphml": read_graphml}
# A component has one key of each pair.
EITHER = {
    ("printed", "stand-in"): (
        "must say where its value comes from.",
        "Give it either `printed:` with where, or `stand-in:` with what was invented.",
    ),
    ("value", "file"): ("must have one value.", "Give it either `value:` or `file:`."),
}


class ComponentsFile(TypedDict, total=False):
    """What is printed on the board and pieces."""

    format: int
    components: Annotated[dict[str, Component], "By the name that game.component() asks for."]
    scopes: Annotated[dict[str, Scope], "Named sets of other values, for --scope."]


def named_files(document: Document) -> dict[Keys, Path]:
    """The files that stand for values, by the keys under which each one's data belongs."""
    document.check_format(FORMAT)
    return {keys: _checked_path(name, document, at) for keys, name, at in _file_references(document)}


def read_components(written: Document) -> tuple[dict[str, Component], dict[str, Scope], Document]:
    """Every component has a `value` afterwards, and the document knows the file and line of each part of it."""
    files = named_files(written)
    document = Document(written.path, copy.deepcopy(written.data), written.lines)
    for keys, path in files.items():
        document.included[keys] = READERS[path.suffix.lower()](path)
        holder = document.data
        for key in keys[:-1]:
            holder = holder.setdefault(key, {})
        holder[keys[-1]] = document.included[keys].data
    data = document.read(ComponentsFile)
    return data.get("components", {}), data.get("scopes", {}), document


def _file_references(document: Document) -> Iterator[tuple[Keys, str, Keys]]:
    data = document.read(ComponentsFile)
    components = data.get("components", {})
    for name, component in components.items():
        for pair, (cause, fix) in EITHER.items():
            if len(component.keys() & pair) != 1:
                raise Mistake(f"'{name}' {cause}", fix, document.place("components", name))
        yield from _references_in(component.get("file"), ("components", name, "value"), ("components", name, "file"))
    for scope, entry in data.get("scopes", {}).items():
        for name, value in entry["set"].items():
            if "file" in components.get(name, ()):
                yield from _references_in(value, ("scopes", scope, "set", name), ("scopes", scope, "set", name))


def _references_in(given: Any, keys: Keys, at: Keys) -> Iterator[tuple[Keys, str, Keys]]:
    if isinstance(given, str):
        yield keys, given, at
    elif isinstance(given, dict):
        yield from (((*keys, part), name, (*at, part)) for part, name in given.items() if isinstance(name, str))


def _checked_path(name: str, document: Document, at: Keys) -> Path:
    folder, place = document.path.parent.resolve(), document.place(*at)
    if Path(name).suffix.lower() not in READERS or not name.isprintable():
        raise Mistake(f"'{name}' is not a CSV or GraphML file.", "Save it as .csv, .tsv or .graphml.", place)
    # Links are followed first, so that none leads outside.
    path = Path(os.path.realpath(folder / name.replace("\\", "/")))
    if not path.is_relative_to(folder) or PureWindowsPath(name).anchor:
        fix = "Put the file in the folder, and give its path from there."
        raise Mistake(f"'{name}' is outside the game's folder.", fix, place)
    if not os.path.isfile(path):  # noqa: PTH113  Path.is_file raises an error for a name that is too long.
        near = sorted(each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.suffix in READERS)
        raise Mistake(f"There is no file '{name}'.", suggest(name, near, "Put it in the game's folder."), place)
    return path
