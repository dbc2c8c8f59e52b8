"""The rulebook as passages that can be linked to: its rules, and each paragraph or list item of its other prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lxml.html import HtmlElement, fragment_fromstring, tostring

from rulewright.rulebook.roles import block_roles
from rulewright.rulebook.rules import Rule, Rulebook, Section

GLOSSARY = "glossary"
# lxml cannot store these, and text from a PDF can hold them.
CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class Chapter:
    """A section whose prose has anchors. Prose is a passage with no number, and an id that no rule can have."""

    title: str
    number: str
    blocks: list[Rule | str]
    passages: list[Rule]
    # By a passage's id, which of the goal, set-up, turn and ending it is in.
    roles: dict[str, tuple[str, ...]]

    @property
    def is_glossary(self) -> bool:
        return self.title.casefold() == GLOSSARY

    @property
    def rules_or_prose(self) -> list[Rule]:
        """Its rules, or else all that it says."""
        return [each for each in self.passages if each.number] or self.passages

    def with_role(self, *roles: str) -> list[Rule]:
        """The rules of its parts that have one of these roles, or else all that those parts say."""
        own = [each for each in self.passages if not set(roles).isdisjoint(self.roles[each.id])]
        return [each for each in own if each.number] or own


def read_chapters(rulebook: Rulebook) -> list[Chapter]:
    return list(map(_chapter, rulebook.sections, block_roles(rulebook)))


def illustrations(rulebook: Rulebook) -> dict[str, str]:
    """By a rule's id, the HTML of the figures, tables and lists straight after it, without which it may say little."""
    found: dict[str, str] = {}
    for section in rulebook.sections:
        rule = ""
        for block in section.blocks:
            if isinstance(block, Rule):
                rule = block.id
            elif rule and block.startswith(("<p><img", "<p><em>", "<table", "<ul", "<ol")):
                found[rule] = found.get(rule, "") + block.replace('href="#', 'href="rules.html#')
            else:
                rule = ""
    return found


def has_title(passage: Rule) -> bool:
    """False where the title is merely how the text begins."""
    return not passage.text.startswith(passage.title.rstrip("…"))


def parse_html(html: str) -> HtmlElement:
    return fragment_fromstring(f"<div>{CONTROLS.sub(' ', html)}</div>")


def text_of(node: HtmlElement) -> str:
    return " ".join("".join(node.itertext()).split())


def _html(node: HtmlElement) -> str:
    return str(tostring(node, encoding="unicode"))


def _inside(node: HtmlElement) -> str:
    whole = _html(node)
    return whole[whole.index(">") + 1 : whole.rindex("<")].strip()


def _chapter(section: Section, roles_of_blocks: list[tuple[str, ...]]) -> Chapter:
    blocks: list[Rule | str] = []
    passages: list[Rule] = []
    heading = ""
    roles: dict[str, tuple[str, ...]] = {}
    for block, own in zip(section.blocks, roles_of_blocks, strict=True):
        if isinstance(block, Rule):
            blocks.append(block)
            passages.append(block)
            roles[block.id] = own
            continue
        root = parse_html(block)
        for node in _pieces(root):
            if re.fullmatch(r"h\d", node.tag):
                heading = text_of(node)
            elif text_of(node):
                passage = _passage(node, f"_{section.number or 0}-{len(passages) + 1}")
                passages.append(passage if passage.title else replace(passage, title=heading))
                node.set("id", passage.id)
                roles[passage.id] = own
        blocks.append(_inside(root))
    return Chapter(section.title, section.number, blocks, passages, roles)


def _pieces(root: HtmlElement) -> Iterator[HtmlElement]:
    for node in root:
        yield from node if node.tag in ("ul", "ol") else [node]


def _passage(node: HtmlElement, anchor: str) -> Rule:
    """Bold words at its start are its title, as with a rule."""
    title, text = "", text_of(node)
    html = _inside(node) if node.tag in ("p", "li") else _html(node)
    lead = re.match(r"(<p>)?(<strong>.*?</strong>)[\s:]*", html, flags=re.DOTALL)
    if lead and (bold := text_of(parse_html(lead[2].replace("<br>", " ")))) != text:
        title, text = bold.rstrip(".:"), text.removeprefix(bold).lstrip(": ")
        html = (lead[1] or "") + html[lead.end() :]
    return Rule(anchor, "", title, text, html, 0)
