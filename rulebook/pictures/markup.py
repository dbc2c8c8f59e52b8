"""Pictures in Markdown: `![description](address){width=200}`, and how an icon is told from a figure."""

import re
from html import escape

from markdown_it import MarkdownIt
from markdown_it.common.normalize_url import validateLink
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rulewright.rulebook.draft import WIDEST_ICON

_SIZE = re.compile(r"\{:? ?(width|height)=\"?([0-9]{1,4})(?:px)?\"? ?\}")


def with_pictures(parser: MarkdownIt) -> MarkdownIt:
    """The parser, made to read a picture's size, and to take any picture that is written into the text."""
    parser.core.ruler.push("pictures", _read_pictures)
    parser.validateLink = lambda url: validateLink(url) or url.startswith("data:image/")  # type: ignore[method-assign]
    return parser


def _read_pictures(state: StateCore) -> None:
    for block in state.tokens:
        children = block.children or []
        for token, after in zip(children, [*children[1:], None], strict=False):
            if token.type == "link_open" and not validateLink(str(token.attrs["href"])):
                token.attrs["href"] = ""
            if token.type == "image" and after and after.type == "text" and (size := _SIZE.match(after.content)):
                token.attrs[size[1]] = int(size[2])
                after.content = after.content[size.end() :]


def description(image: Token) -> str:
    return " ".join(
        "".join(child.content or " " * child.type.endswith("break") for child in image.children or []).split()
    )


def icons_among(children: list[Token]) -> list[Token]:
    """The pictures that share a line with words, unless they are said to be large."""
    lines: list[list[Token]] = [[]]
    for token in children:
        lines[-1].append(token)
        lines += [[]] if token.type.endswith("break") else []
    worded = (line for line in lines if any(each.type == "text" and each.content.strip() for each in line))
    images = (each for line in worded for each in line if each.type == "image")
    return [each for each in images if int(each.attrs.get("width") or each.attrs.get("height", 0)) <= WIDEST_ICON]


def as_html(image: Token, *, is_icon: bool, line: int) -> str:
    """It has no `src`, so it loads nothing until the site's build has found its file and checked it."""
    sizes = "".join(f' {side}="{image.attrs[side]}"' for side in ("width", "height") if side in image.attrs)
    return (
        f'<img data-picture="{escape(str(image.attrs["src"]))}" data-line="{line}"'
        f' class="{"rw-icon-in-text" if is_icon else "rw-figure"}" alt="{escape(description(image))}"{sizes}>'
    )
