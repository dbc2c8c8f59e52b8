"""Reads rules.md: a rule is a paragraph or list item that carries an id, as in {#move-up-to}."""

import re
import textwrap
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rulewright.common.errors import Mistake, Place, suggest
from rulewright.common.files import read_text
from rulewright.rulebook.rules import Rule, Rulebook, Section

ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
TAG = re.compile(r"\s*\{#([^{}]*)\}")
LINE_START = re.compile(r"^[ \xa0]*(([-*+]|#+|[0-9]+[.)])[ \xa0]+)?", re.MULTILINE)
MARKS = ("advice", "physical", "inferred")

# Raw HTML stays text, and pictures stay links, so that a page never runs or fetches what a rulebook names.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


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

    def read(self, text: str) -> Rulebook:
        # In text that was pasted, a no-break space after a dash would make a paragraph of a list.
        text = LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
        tree = SyntaxTreeNode(MARKDOWN.parse(text))
        if not tree.children:
            raise Mistake("The rulebook is empty.", "Write the rules in it, as Markdown.", Place(self.path, 1))
        for block in tree.children:
            self._take(block)
        self._check_links(tree)
        sections = [section for section in self.sections if section.title or section.blocks]
        return Rulebook(self.title, sections)

    def _take(self, block: SyntaxTreeNode) -> None:
        tagged = any(_tags(node) for node in block.walk())
        if block.type == "heading" and not tagged and block.tag == "h1" and not self.title:
            self.title = _text(block)
        elif block.type == "heading" and not tagged and block.tag in ("h1", "h2"):
            self.sections.append(Section(_text(block), str(len(self.sections))))
            self.rules_in_section = 0
        elif not tagged:
            html = _with_step(block, _html(block))
            self.sections[-1].blocks.append(f"<ul>{html}</ul>" if block.type == "list_item" else html)
        elif block.type == "paragraph":
            self.sections[-1].blocks.append(self._rule(block))
        elif block.type in ("heading", "table"):
            cause = f"A {block.type} cannot be a rule."
            raise Mistake(cause, "Move the id to a paragraph or a list item.", self._place(block))
        else:
            for inner in block.children:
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


def _tags(node: SyntaxTreeNode) -> list[str]:
    return TAG.findall(node.content) if node.type == "text" else []


def _text(block: SyntaxTreeNode) -> str:
    words = (
        " " if node.type.endswith("break") else node.content
        for node in block.walk()
        if node.type in ("text", "code_inline", "softbreak", "hardbreak")
    )
    return " ".join("".join(words).split())


def _with_step(block: SyntaxTreeNode, html: str) -> str:
    """Rules are shown outside their list, but the text may still say "repeat step 2"."""
    item = block.parent
    if item and item.type == "list_item" and item.info and block.type == "paragraph" and not block.previous_sibling:
        return html.replace("<p>", f"<p>({int(item.info)}) ", 1)
    return html


def _html(block: SyntaxTreeNode) -> str:
    tokens = block.to_tokens()
    if block.type == "paragraph":
        # A tight list hides its paragraphs' tags, but here the paragraph stands alone.
        tokens[0].hidden = tokens[-1].hidden = False
    return str(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})).strip()
