"""YAML and JSON files as plain data that remembers its lines, so that any complaint can name one."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar, cast, get_args, get_origin, get_type_hints, is_typeddict

import msgspec
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from rulewright.rulebook.files import read_text
from rulewright.rulebook.mistakes import Mistake, Place, suggest

T = TypeVar("T")
Keys = tuple[str | int, ...]

# Aliases can make a few lines stand for billions of values.
MOST_VALUES = 500_000
WORDS_FOR_TYPES = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "a set of `name: value` lines",
    "null": "nothing",
}


@dataclass
class Document:
    """A file's data, and the line on which each part of it starts."""

    path: Path
    data: Any = None
    lines: dict[Keys, int] = field(default_factory=dict)

    def place(self, *keys: str | int) -> Place:
        """Where the part under these keys is written, or else the nearest part that holds it."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return Place(self.path, self.lines.get(keys, 1))

    def check_name(self, name: object, known: Iterable[object], what: str, *keys: str | int) -> None:
        """Complain, at these keys, unless the name is a known one."""
        known = list(known)
        if name not in known:
            raise Mistake(f"There is no {what} '{name}'.", suggest(name, known), self.place(*keys))

    def check_format(self, newest: int) -> None:
        """Refuse a file from a later release, which may mean something that we would misread."""
        version = self.data.get("format", 1) if isinstance(self.data, dict) else 1
        if version not in range(1, newest + 1):
            cause = f"This file has format {version!r}, and this Rulewright reads up to {newest}."
            raise Mistake(cause, "Upgrade Rulewright, or correct the number.", self.place("format"))

    def read(self, shape: type[T], *keys: str | int) -> T:
        """The part under these keys, checked against a type made of TypedDicts, lists and plain values."""
        value = self.data
        for key in keys:
            value = value[key]
        return cast(T, self._convert(value, shape, keys))

    def _convert(self, value: Any, shape: Any, keys: Keys) -> Any:
        """Go down by hand, since msgspec ignores unknown keys and does not say under which key it failed."""
        if is_typeddict(shape) and isinstance(value, dict):
            fields = get_type_hints(shape)
            for key in value:
                self.check_name(key, fields, "key", *keys, key)
            if missing := sorted(shape.__required_keys__ - value.keys()):
                raise Mistake(f"'{missing[0]}' is missing here.", f"Add `{missing[0]}:`.", self.place(*keys))
            return {key: self._convert(inner, fields[key], (*keys, key)) for key, inner in value.items()}
        if get_origin(shape) is dict and isinstance(value, dict):
            return {key: self._convert(inner, get_args(shape)[1], (*keys, key)) for key, inner in value.items()}
        if get_origin(shape) is list and isinstance(value, list):
            return [self._convert(inner, get_args(shape)[0], (*keys, at)) for at, inner in enumerate(value)]
        if get_origin(shape) is Literal:
            self.check_name(value, get_args(shape), str(keys[-1]), *keys)
        try:
            return msgspec.convert(value, shape)
        except msgspec.ValidationError as error:
            raise self._misfit(str(error), keys) from None

    def _misfit(self, complaint: str, keys: Keys) -> Mistake:
        def in_words(match: re.Match[str]) -> str:
            return " or ".join(WORDS_FOR_TYPES.get(name, name) for name in match[1].split(" | "))

        name = next((f"'{key}'" for key in reversed(keys) if isinstance(key, str)), "The file")
        said = re.sub(r"`([a-z |]+)`", in_words, complaint.split(" - at ")[0])
        fix = "Put it in quotes." if said.startswith("Expected text,") else "Correct the value."
        return Mistake(f"{name}: {said[0].lower()}{said[1:]}.", fix, self.place(*keys))


def read_yaml(path: Path) -> Document:
    """Read YAML 1.2, in which `no` and `on` are words. An empty file is an empty mapping."""
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> Document:
    document = Document(path)
    yaml = YAML(typ="safe", pure=True)
    try:
        root = yaml.compose(text)
        document.data = {} if root is None else _plain(root, (), document, yaml)
    except MarkedYAMLError as error:
        raise _broken(error, text, path) from None
    except (YAMLError, ValueError) as error:
        cause = f"This is not valid YAML: {str(error).splitlines()[0]}."
        raise Mistake(cause, "Retype the odd character or value.", Place(path)) from None
    except RecursionError:
        raise Mistake("A value holds itself, or is nested too deep.", "Remove the alias.", Place(path)) from None
    return document


def read_json(path: Path) -> Document:
    """Read JSON, taking the lines from a second reading as YAML, of which JSON is a part."""
    text = read_text(path)
    try:
        data = json.loads(text)
    except (json.JSONDecodeError, RecursionError) as error:
        cause = f"This is not valid JSON: {getattr(error, 'msg', 'it is nested too deep')}."
        fix = "Look for a missing comma, quote or bracket, or save the file again."
        raise Mistake(cause, fix, Place(path, getattr(error, "lineno", 1))) from None
    return Document(path, data, parse_yaml(text.replace("\t", " "), path).lines)


def _plain(node: Node, keys: Keys, document: Document, yaml: YAML) -> Any:
    document.lines.setdefault(keys, node.start_mark.line + 1)
    if len(document.lines) > MOST_VALUES:
        raise Mistake("Its aliases stand for too many values.", "Use fewer of them.", document.place(*keys))
    if isinstance(node, SequenceNode):
        return [_plain(item, (*keys, index), document, yaml) for index, item in enumerate(node.value)]
    if not isinstance(node, MappingNode):
        return node.value if str(node.tag).endswith(":timestamp") else yaml.constructor.construct_object(node)
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        place = Place(document.path, key.start_mark.line + 1)
        if not isinstance(key.value, str):
            raise Mistake("A key must be a plain name.", "Put text that starts with { or [ in quotes.", place)
        if key.value in mapping:
            first = document.lines[*keys, key.value]
            raise Mistake(f"'{key.value}' is already given on line {first}.", "Keep one of the two.", place)
        document.lines[*keys, key.value] = key.start_mark.line + 1
        mapping[key.value] = _plain(value, (*keys, key.value), document, yaml)
    return mapping


def _broken(error: MarkedYAMLError, text: str, path: Path) -> Mistake:
    problem, context = error.problem or "", error.context or ""
    # The parser only notices an open quote or bracket later, so blame the line that opened it.
    unclosed = "quoted scalar" in context or "flow" in context or "simple key" in context
    mark = (error.context_mark if unclosed else error.problem_mark) or error.problem_mark
    line = mark.line + 1 if mark else 1
    if "\t" in "".join(text.split("\n")[line - 1 : line]):
        fix = "Indent with spaces, not tabs."
    elif "simple key" in context:
        fix = "Put a colon and a space after the name."
    elif unclosed:
        fix = "Close the quote or bracket that opens on this line."
    elif "mapping values" in problem:
        fix = "Put text that holds a colon in quotes, and check the indentation."
    else:
        fix = "Line it up with its neighbours, and put text that starts with a symbol in quotes."
    return Mistake(f"This is not valid YAML: {problem}.", fix, Place(path, line))
