"""Reads rules.md: a rule is a paragraph or list item that carries an id, as in {#move-up-to}."""

import re
import textwrap
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from rulewright.common.errors import Mistake, Place, suggest
from rulewright.common.files import read_text
from rulewright.rulebook.draft import ICON, Picture
from rulewright.rulebook.pictures import markup
from rulewright.rulebook.roles import split_marks
from rulewright.rulebook.rules import Heading, Rule, Rulebook, Section

ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
TAG = re.compile(r"\s*\{#([^{}]*)\}")
LINE_START = re.compile(r"^[ \xa0]*(([-*+]|#+|[0-9]+[.)])[ \xa0]+)?", re.MULTILINE)
MARKS = ("advice", "physical", "inferred")
# Straight after words in italics, it marks only those as inferred.
_INFERRED = re.compile(r" ?\{ ?\.inferred ?\}")
# How a rules.md that was imported marks what extraction tore. The mark is for its editor, and no page shows it.
TORN = "Torn in extraction:"

# Raw HTML stays text, and pictures stay links, so that a page never runs or fetches what a rulebook names.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_WITH_PICTURES = markup.with_pictures(MarkdownIt("commonmark", {"html": False}).enable("table"))


def read_rulebook(path: Path) -> Rulebook:
    return parse_rulebook(read_text(path), path)


def parse_rulebook(text: str, path: Path) -> Rulebook:
    return _Reader(path).read(text)


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.title = ""
        self.sections = [Section("", "")]
        self.rules: dict[str, Rule] = {}
        self.rules_in_section = 0
        self.damaged: list[tuple[int, str]] = []

    def read(self, text: str) -> Rulebook:
        # In text that was pasted, a no-break space after a dash would make a paragraph of a list.
        text = LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
        tree = SyntaxTreeNode(_WITH_PICTURES.parse(text))
        if not tree.children:
            raise Mistake("The rulebook is empty.", "Write the rules in it, as Markdown.", Place(self.path, 1))
        for node in tree.walk():
            self._prepare(node)
        for block in tree.children:
            self._take(block)
        self._check_links(tree)
        sections = [section for section in self.sections if section.title or section.blocks]
        return Rulebook(self.title, sections, self.damaged)

    def _prepare(self, node: SyntaxTreeNode) -> None:
        if node.type == "list_item" and node.info and node.nester_tokens and node.parent:
            # Markdown counts on from a list's first number, which would change a number that the author skipped.
            if node.info != node.parent.children[0].info:
                node.nester_tokens.opening.attrSet("value", int(node.info))
        elif node.type == "html_inline":
            # It was a picture, whose description is none of the text.
            node.children = []
        elif node.type == "inline" and node.token:
            line, children = self._place(node).line or 1, node.token.children or []
            icons = {id(each) for each in markup.icons_among(children)}
            for image in (each for each in children if each.type == "image"):
                html = markup.as_html(image, is_icon=id(image) in icons, line=line)
                image.meta["text"] = Picture(bytes, markup.description(image)).stand_in * (id(image) in icons)
                image.type, image.content, image.children = "html_inline", html, None
            if "\ufffd" in node.content and not node.content.startswith(f"*{TORN}*"):
                self.damaged.append((line, TAG.sub("", _text(node))))
            for opening, closing in take_inferred_marks(children):
                opening.tag = closing.tag = "ins"

    def _take(self, block: SyntaxTreeNode) -> None:
        tagged = any(_tags(node) for node in block.walk())
        if block.type == "heading" and not tagged:
            self._heading(block)
        elif block.type == "blockquote" and _opening(block).startswith(TORN):
            self._torn(block)
        elif not tagged:
            html = _with_step(block, _html(block))
            if block.type == "list_item":
                html = f'<ol start="{int(block.info)}">{html}</ol>' if block.info else f"<ul>{html}</ul>"
            self.sections[-1].blocks.append(html)
        elif block.type == "paragraph":
            self.sections[-1].blocks.append(self._rule(block))
        elif block.type in ("heading", "table"):
            cause = f"A {block.type} cannot be a rule."
            raise Mistake(cause, "Move the id to a paragraph or a list item.", self._place(block))
        else:
            for inner in block.children:
                self._take(inner)

    def _heading(self, block: SyntaxTreeNode) -> None:
        last = next((node.token for node in reversed(block.children[0].children) if node.type == "text"), None)
        roles: tuple[str, ...] = ()
        if last:
            last.content, roles = split_marks(last.content)
        title, section = _text(block), self.sections[-1]
        if block.tag == "h1" and not self.title and not roles:
            self.title = _without_icons(title)
        elif block.tag in ("h1", "h2"):
            title = _without_icons(title)
            self.sections.append(Section(title, str(len(self.sections)), [], [Heading(2, title, 0, roles)]))
            self.rules_in_section = 0
        else:
            section.blocks.append(_html(block))
            section.headings.append(Heading(int(block.tag[1]), _without_icons(title), len(section.blocks), roles))
            return
        # A section's title is plain text, so its pictures stand under it.
        if pictures := [node.content for node in block.walk() if node.type == "html_inline"]:
            self.sections[-1].blocks.append(f"<p>{' '.join(pictures)}</p>")

    def _torn(self, quotation: SyntaxTreeNode) -> None:
        """Its words are shown as any others. If it has been given an id, it has been mended."""
        mark = next(node for node in quotation.walk() if node.type == "text" and node.content.strip())
        if mark.token:
            mark.token.content = mark.content.replace(TORN, "", 1)
        if not any(_tags(node) for node in quotation.walk()):
            self.damaged.append((self._place(quotation).line or 1, _text(quotation)))
        for inner in quotation.children:
            self._take(inner)

    def _rule(self, paragraph: SyntaxTreeNode) -> Rule:
        place = self._place(paragraph)
        rule_id, mark = self._tag(paragraph, place)
        for node in paragraph.walk():
            if _tags(node) and node.token:
                node.token.content = TAG.sub("", node.content)
        text, html = _text(paragraph), _html(paragraph)
        if not text:
            raise Mistake(f"The rule '{rule_id}' has no text.", "Put the id at the end of its paragraph.", place)
        title = textwrap.shorten(text, 48, placeholder="…")
        # Chinese and Japanese have no spaces to shorten at.
        title = f"{text[:24]}…" if title == "…" else title
        lead = next(node for node in paragraph.children[0].children if _text(node))
        if lead.type == "strong" and _text(lead) != text:
            title, text = _text(lead).rstrip(".:"), text.removeprefix(_text(lead)).strip()
            html = re.sub(r"<strong>.*?</strong>\s*", "", html, count=1, flags=re.DOTALL)
        self.rules_in_section += 1
        number = f"{self.sections[-1].number or 0}.{self.rules_in_section}"
        self.rules[rule_id] = Rule(rule_id, number, title, text, _with_step(paragraph, html), place.line or 1, mark)
        return self.rules[rule_id]

    def _tag(self, paragraph: SyntaxTreeNode, place: Place) -> tuple[str, str]:
        tag, *more = (tag for node in paragraph.walk() for tag in _tags(node))
        if more:
            raise Mistake("This paragraph has two ids.", "Put a blank line between the two rules.", place)
        rule_id, _, mark = tag.strip().partition(" ")
        mark = mark.strip().removeprefix(".")
        if not ID.fullmatch(rule_id):
            fix = "Use small letters, digits and hyphens, as in {#move-up-to}."
            raise Mistake(f"'{rule_id}' cannot be a rule's id.", fix, place)
        if rule_id in self.rules:
            cause = f"The id '{rule_id}' is already used on line {self.rules[rule_id].line}."
            raise Mistake(cause, "Give each rule an id of its own.", place)
        if mark and mark not in MARKS:
            raise Mistake(f"A rule cannot be marked '{mark}'.", suggest(mark, MARKS), place)
        return rule_id, mark

    def _check_links(self, tree: SyntaxTreeNode) -> None:
        for link in tree.walk():
            address = str(link.attrs["href"]) if link.type == "link" else ""
            if address.startswith("#") and self.rules and address[1:] not in self.rules:
                cause = f"The link to '{address}' leads to no rule."
                raise Mistake(cause, suggest(address[1:], self.rules), self._place(link))

    def _place(self, node: SyntaxTreeNode) -> Place:
        while not node.map and node.parent:
            node = node.parent
        return Place(self.path, node.map[0] + 1 if node.map else None)


def take_inferred_marks(tokens: list[Token]) -> list[tuple[Token, Token]]:
    """Takes each mark out of the text, and returns the tokens that open and close the italics before it."""
    opened, marked = [], []
    for token, after in pairwise(tokens):
        if token.type == "em_open":
            opened.append(token)
        elif token.type == "em_close":
            opening = opened.pop()
            if after.type == "text" and (mark := _INFERRED.match(after.content)):
                after.content = after.content[mark.end() :]
                marked.append((opening, token))
    return marked


def _tags(node: SyntaxTreeNode) -> list[str]:
    return TAG.findall(node.content) if node.type == "text" else []


def _opening(block: SyntaxTreeNode) -> str:
    return next((node.content for node in block.walk() if node.type == "text" and node.content.strip()), "")


def _without_icons(title: str) -> str:
    return " ".join(title.replace(ICON, " ").split()) or title


def _text(block: SyntaxTreeNode) -> str:
    words = (
        " " if node.type.endswith("break") else node.meta.get("text", node.content)
        for node in block.walk()
        if node.type in ("text", "code_inline", "softbreak", "hardbreak", "html_inline")
    )
    return " ".join("".join(words).split())


def _with_step(block: SyntaxTreeNode, html: str) -> str:
    """Rules are shown outside their list, but the text may still say "repeat step 2"."""
    item = block.parent
    if item and item.type == "list_item" and item.info and block.type == "paragraph" and not block.previous_sibling:
        step, outer = f"({int(item.info)})", item.parent and item.parent.parent
        step = f'<span class="rw-substep">{step}</span>' if outer and outer.type == "list_item" else step
        return html.replace("<p>", f"<p>{step} ", 1)
    return html


def _html(block: SyntaxTreeNode) -> str:
    tokens = block.to_tokens()
    if block.type == "paragraph":
        # A tight list hides its paragraphs' tags, but here the paragraph stands alone.
        tokens[0].hidden = tokens[-1].hidden = False
    return str(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})).replace("<em></em> ", "").strip()
