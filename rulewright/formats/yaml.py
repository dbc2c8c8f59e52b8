"""Parses YAML as people mean it: `no`, `on`, `010`, `1:30` and dates are text."""

import copy
import functools
import math
import pickle
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from rulewright.common.errors import Mistake, Place
from rulewright.formats.typed_data import Keys

# Aliases can make a few lines stand for billions of values. This counts values and their letters.
MOST_ALIASED = 500_000
MOST_DEPTH = 40
WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
NUMBER = re.compile(r"[-+]?((0|[1-9][0-9]{0,99})(\.[0-9]*)?|\.[0-9]+)([eE][-+][0-9]+)?")
LINE_START = re.compile(r"^[ \xa0-]*([\w-]+:[ \xa0]+)?", re.MULTILINE)
QUOTE_IT = "Put text that starts with a symbol in quotes."


def parse(text: str, path: Path) -> tuple[Any, dict[Keys, int]]:
    """The data, and the line on which each part of it starts. An empty file is an empty mapping."""
    return pickle.loads(_pickled(text, path))  # type: ignore[no-any-return]


@functools.lru_cache(maxsize=256)
def _pickled(text: str, path: Path) -> bytes:
    """Parsing is slow, and `serve` reads most files unchanged. Each caller gets a copy of its own."""
    return pickle.dumps(_parsed(text, path))


def _parsed(text: str, path: Path) -> tuple[Any, dict[Keys, int]]:
    # Text that is pasted from a web page has no-break spaces where YAML needs plain ones.
    text = LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
    try:
        return _Builder(text, path).build()
    except MarkedYAMLError as error:
        raise _broken(error, text, path) from None
    except ReaderError as error:
        place = Place(path, text.count("\n", 0, error.position) + 1)
        raise Mistake(f"This line has the unseen character U+{error.character:04X}.", "Retype it.", place) from None
    except (AssertionError, ValueError, OverflowError):
        # The parser has no error of its own for these, and so no line.
        odd = re.search(r"^%|\\U", text, re.MULTILINE)
        place = Place(path, text.count("\n", 0, odd.start() if odd else 0) + 1)
        raise Mistake("This is not valid YAML.", "Remove the % line, or correct the \\U escape.", place) from None


class _Anchored(NamedTuple):
    value: Any
    size: int
    depth: int


class _Builder:
    """Makes data from the parser's events, so that it is we who say what a bare word or number means."""

    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        self.lines: dict[Keys, int] = {}
        self.events: Iterator[Any] = YAML(typ="safe", pure=True).parse(text)
        self.anchors: dict[str, _Anchored] = {}
        self.size = self.aliased = self.deepest = 0

    def build(self) -> tuple[Any, dict[Keys, int]]:
        starts = (event for event in self.events if isinstance(event, events.DocumentStartEvent))
        data = self._value(next(self.events), ()) if next(starts, None) else None
        for start in starts:
            if self._value(next(self.events), ()) is not None:
                raise self._mistake("A second document starts here.", "Remove the `---`.", start)
        # A file with only `---` and comments in it is empty, and not null.
        return {} if data is None and self.text.strip() not in ("~", "null") else data, self.lines

    def _value(self, event: Any, keys: Keys) -> Any:
        self.lines.setdefault(keys, event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            return self._alias(event, keys)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self._mistake("In YAML a ! starts a tag, and there are none here.", QUOTE_IT, event)
        size, deepest = self.size, self.deepest
        self.deepest = 0
        self._grow(1, len(keys), event)
        if isinstance(event, events.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, events.MappingStartEvent):
            value = self._mapping(keys)
        else:
            value = [self._value(item, (*keys, at)) for at, item in enumerate(self._inside())]
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(value, self.size - size, self.deepest - len(keys))
        self.deepest = max(deepest, self.deepest)
        return value

    def _inside(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), events.CollectionEndEvent):
            yield event

    def _grow(self, size: int, depth: int, event: events.Event) -> None:
        self.size, self.deepest = self.size + size, max(self.deepest, depth)
        if depth > MOST_DEPTH:
            raise self._mistake(f"This is nested more than {MOST_DEPTH} deep.", "Make it flatter.", event)

    def _alias(self, event: events.AliasEvent, keys: Keys) -> Any:
        if (anchored := self.anchors.get(event.anchor)) is None:
            raise self._mistake(f"No finished value above is marked &{event.anchor}.", QUOTE_IT, event)
        self.aliased += anchored.size
        if self.aliased > MOST_ALIASED:
            raise self._mistake("Its aliases stand for too many values.", "Use fewer of them.", event)
        self._grow(anchored.size, len(keys) + anchored.depth, event)
        return copy.deepcopy(anchored.value)

    def _mapping(self, keys: Keys) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key in self._inside():
            if not isinstance(key, events.ScalarEvent) or key.tag:
                raise self._mistake("A key must be a plain name.", "Put text that starts with { or [ in quotes.", key)
            name = self._text(key)
            if name in mapping:
                cause = f"'{name}' is already given on line {self.lines[*keys, name]}."
                raise self._mistake(cause, "Keep one of the two.", key)
            self.lines[*keys, name] = key.start_mark.line + 1
            value = self._value(next(self.events), (*keys, name))
            if name != "<<" or key.style:
                mapping[name] = value
                continue
            for other in value if isinstance(value, list) else [value]:
                if not isinstance(other, dict):
                    raise self._mistake("Only `name: value` lines can be merged.", "Write `<<: *name`.", key)
                merged = other | merged
        return merged | mapping

    def _scalar(self, event: events.ScalarEvent) -> Any:
        text = self._text(event)
        if event.style or event.tag:
            return text
        if text.lower() in WORDS and text in (text.lower(), text.title(), text.upper()):
            return WORDS[text.lower()]
        if NUMBER.fullmatch(text) and math.isfinite(float(text)):
            return int(text) if text.lstrip("-+").isdigit() else float(text)
        if re.match(" #[0-9]", self.text[event.end_mark.index : event.end_mark.index + 3]):
            raise self._mistake("The # would cut this text short, as a comment.", "Put the text in quotes.", event)
        return text

    def _text(self, event: events.ScalarEvent) -> str:
        self.size += len(event.value)
        try:
            # JSON spells an emoji as two escapes, and a Mac may spell é as two characters.
            return unicodedata.normalize("NFC", event.value.encode("utf-16", "surrogatepass").decode("utf-16"))
        except UnicodeDecodeError:
            raise self._mistake("A \\u escape here is half of a character.", "Type the character.", event) from None

    def _mistake(self, cause: str, fix: str, event: events.Event) -> Mistake:
        return Mistake(cause, fix, Place(self.path, event.start_mark.line + 1))


def _broken(error: MarkedYAMLError, text: str, path: Path) -> Mistake:
    problem, context = error.problem or "", error.context or ""
    # The parser only notices an open quote or bracket later, so blame the line that opened it.
    unclosed = "quoted scalar" in context or "flow" in context or "simple key" in context
    mark = (error.context_mark if unclosed else error.problem_mark) or error.problem_mark
    line = mark.line + 1 if mark else 1
    written = "".join(text.split("\n")[line - 1 : line])
    if "\t" in written:
        fix = "Indent with spaces, not tabs." if "\t" in written[: -len(written.lstrip())] else "Use spaces, not tabs."
    elif "escape" in problem or "hex" in problem:
        fix = "Put text that holds a backslash in 'single quotes'."
    elif "simple key" in context:
        fix = "Put a colon and a space after the name."
    elif unclosed:
        fix = "Close the quote or bracket that opens on this line."
    elif "mapping values" in problem:
        fix = "Put text that holds a colon in quotes, and check the indentation."
    else:
        fix = "Line it up with its neighbours, and put text that starts with a symbol in quotes."
    return Mistake(f"This is not valid YAML: {problem}.", fix, Place(path, line))
