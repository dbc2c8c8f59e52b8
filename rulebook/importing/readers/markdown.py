"""Reads Markdown by way of HTML, since people mix the two. Each block carries its line across."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rulewright.rulebook.draft import Passage, Remark
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers import pandoc
from rulewright.rulebook.importing.readers.detect_format import MOST_NESTING, too_deep
from rulewright.rulebook.importing.readers.html import read_elements
from rulewright.rulebook.importing.readers.html_pictures import PagePictures
from rulewright.rulebook.importing.readers.html_tree import BLOCKS, INLINE, IS_INFERRED, SOURCE_LINE, parse
from rulewright.rulebook.importing.text_runs import cut, substitute
from rulewright.rulebook.pictures.markup import description, with_pictures
from rulewright.rulebook.roles import split_marks
from rulewright.rulebook.rules_file import ID, MARKS, TAG, TORN, take_inferred_marks

FRONT_MATTER = re.compile(r"(---|\+\+\+) *\n(?=[\w-]+ ?[:=])(.{0,4000}?)\n(\1|\.\.\.) *(?=\n|$)", re.DOTALL)
# Kramdown, which GitHub Pages uses, styles what comes before with {:.name}, and makes a marked list the contents.
_STYLING = re.compile(r"(?m)^ *([-*+]|1\.) .{0,80}\n *\{: ?toc ?\}|\{:(?: ?[.#]\w| ?\w+=| ?no_toc)[^{}\n]*+\}")
_TAG = re.compile(r"<(?!!--)/?([A-Za-z][\w-]*)?")
_ALERT = re.compile(r"^(> ?)\[!([A-Z]+)\]", re.MULTILINE)
_SIGNS = re.compile(r"^(#{1,6} \S|```|\|? ?:?-{3,}:? ?\|)|\*\*\w[^*\n]*\*\*|\]\(|\{#[a-z]", re.MULTILINE)
_NO_CODE = re.compile(r"\*\*\w[^*\n]*\*\*|!\[[^\[\]\n]*\]\(")
_HEADING_WITH_NO_SPACE = re.compile(r"^(#{2,6}(?=[^\W\d])|#(?=[A-Z][a-z]))|^(#{1,6})\xa0", re.MULTILINE)


def looks_like_markdown(text: str) -> bool:
    return len(_SIGNS.findall(text)) >= 3 and bool(re.search(r"^#{1,6} \S|\{#[a-z]", text, re.MULTILINE))


def has_markup(text: str) -> bool:
    """Without any, a file named as Markdown is plain text, whose lines Markdown would run together."""
    return bool(_SIGNS.search(text) or re.search(r"^(#|>|===|---)|</?\w+>|[*_]\w+[*_]", text, re.MULTILINE))


def without_styling(text: str) -> str:
    """It has as many lines as before."""
    return _STYLING.sub(lambda found: "\n" * found[0].count("\n"), text)


def read_markdown(text: str, remarks: list[Remark], pictures: PagePictures) -> tuple[list[Passage], str]:
    """Its passages, and the title that its front matter gives."""
    title = ""
    if front := FRONT_MATTER.match(text):
        title = next(iter(re.findall(r"(?m)^title ?[:=] *(.*)", front[2])), "").strip("\"' ")
        text = "\n" * front.group().count("\n") + text[front.end() :]
    text = _ALERT.sub(lambda found: f"{found[1]}{found[2].title()}:", pandoc.as_commonmark(without_styling(text)))
    parser = MarkdownIt("commonmark", {"maxNesting": MOST_NESTING + 2}).enable(["table", "strikethrough"])
    text = _HEADING_WITH_NO_SPACE.sub(lambda found: f"{found[1] or found[2]} ", text)
    tokens = list(_tokens(with_pictures(parser), text, {}))
    if any(token.level >= MOST_NESTING for token in tokens):
        raise too_deep()
    for token in tokens:
        _prepare(token)
    root = parse(parser.renderer.render(tokens, parser.options, {}))
    passages = map(_untagged, read_elements(root, remarks, pictures, on_a_site=False))
    return [each for each in passages if each.text or each.figure], title


def _tokens(parser: MarkdownIt, text: str, links: dict[str, object], line: int = 0, depth: int = 0) -> Iterator[Token]:
    """An indented block that has bold words or pictures is no code: its author only meant to indent it."""
    for token in parser.parse(text, links):
        token.map = token.map and [each + line for each in token.map]
        if token.type == "code_block" and token.map and depth < 4 and _NO_CODE.search(token.content):
            yield from _tokens(parser, token.content, links, token.map[0], depth + 1)
        else:
            yield token


def _prepare(token: Token) -> None:
    line = token.map[0] + 1 if token.map else None
    if token.type in ("fence", "code_block") and line:
        first = line + (token.type == "fence")
        token.type, token.content = "html_block", f'<pre {SOURCE_LINE}="{first}">{escape(token.content)}</pre>'
    elif token.type == "html_block":
        html = _known_tags(token.content, BLOCKS | {"script", "style"})
        # What follows is Markdown again, whatever was left open.
        token.content = f'<input {SOURCE_LINE}="{line}">{html}</pre><hr>'
    elif token.nesting == 1 and line:
        token.attrSet(SOURCE_LINE, line)
    token.hidden = False
    children = token.children or []
    for opening, _ in take_inferred_marks(children):
        opening.attrSet(IS_INFERRED, "")
    in_line = [""]
    for child in children:
        if child.type == "html_inline":
            child.content = _known_tags(child.content, frozenset())
        elif child.type == "image":
            child.children = [Token("text", "", 0, content=description(child))]
        elif child.type == "softbreak" and not TAG.search(token.content):
            in_line.append("")
        in_line[-1] += child.content if child.type in ("text", "code_inline") else "\0" * (child.type == "strong_open")
    breaks = (child for child in children if child.type == "softbreak")
    for child, before, after in zip(breaks, in_line, in_line[1:], strict=False):
        if _is_meant_as_break(before, after):
            child.type = "hardbreak"


def _is_meant_as_break(before: str, after: str) -> bool:
    """Whether two lines were meant as two, though Markdown runs them together. A NUL marks where bold begins."""
    if classify.must_continue(before):
        return False
    if classify.MARKER.match(after) and after[0] not in "\u2013\u2014(" and not after[0].isdigit():
        return True
    if before.startswith("\0") and after.startswith("\0"):
        return not classify.starts_lower(after[1:])
    is_short = classify.length(before) <= 5 and len(before) < 36 and classify.is_open(before)
    is_counted = classify.COUNT.match(after) and (classify.COUNT.match(before) or classify.ends_in_colon(before))
    return bool(is_counted or (is_short and before.startswith("\0") and after[:1].isupper()))


def _known_tags(html: str, also: frozenset[str]) -> str:
    """Anything else in angle brackets, such as <your name>, is the author's own text."""
    return _TAG.sub(lambda tag: tag[0] if (tag[1] or "").lower() in INLINE | also else escape(tag[0]), html)


def _untagged(passage: Passage) -> Passage:
    """With its id, its roles or the mark of a tear taken from its text."""
    if passage.kind == "heading" and (marked := split_marks(passage.text))[1]:
        passage = replace(cut(passage, 0, len(marked[0])), roles=marked[1])
    if passage.text.startswith(TORN):
        passage = replace(cut(passage, len(TORN)), damaged=not TAG.search(passage.text))
    if not (tag := TAG.search(passage.text)):
        return passage
    rule_id, _, mark = tag[1].strip().partition(" ")
    passage, mark = cut(substitute(passage, TAG, lambda _: ""), 0), mark.strip(" .")
    if passage.kind not in ("paragraph", "item") or not ID.fullmatch(rule_id):
        return passage
    return replace(passage, id=rule_id, mark=mark if mark in MARKS else "")
