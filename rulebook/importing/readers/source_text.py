"""The words of a text, Markdown or HTML file, for checking its import. It shares no parser with their readers."""

import re
from collections.abc import Iterator
from html import unescape

from rulewright.rulebook.draft import SourceText
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.html_tree import BLOCKS, INLINE
from rulewright.rulebook.importing.readers.markdown import FRONT_MATTER, without_styling

_UNSEEN = "script|style|template|title|noscript|svg|canvas|iframe|object|audio|video|map|rt|rp|xml"
_NOT_SHOWN = re.compile(rf"<!--.*?(-->|\Z)|<({_UNSEEN})\b(?:[^<>]*/>|.*?(</\2\s*>|\Z))|<[!?][^<>]*>", re.DOTALL | re.I)
_COMMENT = re.compile(r"<!--.*?(-->|\Z)|^<(script|style)\b.*?(</\2>|\Z)", re.DOTALL | re.MULTILINE)
_TAG = re.compile(r"""</?([a-zA-Z][\w:-]*+)(?:="[^"<]*+"|='[^'<]*+'|[^<>])*+>""")
_TARGET = r"(?:\((?:[^()\n]|\([^()\n]*+\))*+\)|\[[^\[\]\n]*+\])"
_MARKDOWN = re.compile(
    rf"!\[(?P<alt>(?:\\.|[^\[\]\n])*+)\]{_TARGET}?(\{{[^{{}}\n]*+\}})?"  # A picture.
    r"|(?<=\])\((?:[^()\s]|\([^()\s]*+\))*+( +[\"'][^\n)]*+)?\)|^ *\[[^\]\n^]++\]: *\S+( +[\"'(].*)? *$"  # A link.
    r"|\{(?:[#.]|id=| \.inferred)[^{}\n]*+\}|^[ \t]*(```|~~~).*"  # An id or a mark, and a fence.
    r"|^[ \t>]*+([-*+] +)*[0-9]{1,9}[.)](?= )",  # Markdown numbers a list by itself.
    re.MULTILINE,
)
_REFERENCE = re.compile(r"(?<=\])\[([^\[\]\n]++)\]")


def of_plain(text: str) -> Iterator[SourceText]:
    """A line that is next to a form feed is at the edge of a page."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip(" \t")]
    edges = {at + step for at, (_, line) in enumerate(lines) if "\f" in line for step in (-1, 0, 1)}
    for at, (number, line) in enumerate(lines):
        is_edge = at in edges or (bool(edges) and at in (0, len(lines) - 1))
        yield SourceText(re.sub("</?pre>", "", line), number, in_margin=is_edge)


def of_html(text: str) -> Iterator[SourceText]:
    return _lines(_TAG.sub(_without_tag, _NOT_SHOWN.sub(_line_ends, text)))


def of_markdown(text: str) -> Iterator[SourceText]:
    if front := FRONT_MATTER.match(text):
        text = _line_ends(front) + text[front.end() :]
    defined = {name.lower() for name in re.findall(r"(?m)^ {0,3}\[([^\]\n]++)\]:", text)}
    text = _MARKDOWN.sub(lambda found: _if_caption(found["alt"] or ""), _COMMENT.sub(_line_ends, without_styling(text)))
    text = _REFERENCE.sub(lambda label: "" if label[1].lower() in defined else label[0], text)
    text = _TAG.sub(lambda tag: _without_tag(tag) if tag[1].lower() in INLINE | BLOCKS else tag[0], text)
    return _lines(re.sub(r"\\(?=\W)|\*+", "", text))


def _line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _if_caption(description: str) -> str:
    """A picture's description is no part of the text, unless it starts as a caption does."""
    return f" {description} " if classify.FIGURE.match(description.lstrip("(")) else " "


def _without_tag(tag: re.Match[str]) -> str:
    if tag[1].lower() == "img" and (alt := re.search(r'\salt="([^"\n]*)"', tag[0])):
        return f" | {_if_caption(alt[1])} | {_line_ends(tag)}"
    return _line_ends(tag) or (" | " if tag[1].lower() in BLOCKS | {"br", "img", "del", "s", "strike"} else "")


def _lines(text: str) -> Iterator[SourceText]:
    return (SourceText(unescape(line), number) for number, line in enumerate(text.split("\n"), 1) if line.strip())
