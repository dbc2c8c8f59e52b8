"""Markdown."""

from markdown_it.tree import SyntaxTreeNode

from rulewright.rulebook.draft import Passage
from rulewright.rulebook.prose import MARKDOWN, TAG


def read_markdown(text: str) -> list[Passage]:
    passages = []
    for node in SyntaxTreeNode(MARKDOWN.parse(text)).walk():
        if node.type not in ("heading", "paragraph", "tr") or not node.map:
            continue
        raw = [
            "".join("\n" if n.type.endswith("break") else n.content for n in cell.walk() if not n.children)
            for cell in node.children
        ]
        tag = TAG.search(" ".join(raw))
        joined, lines = "", []
        for number, line in enumerate(TAG.sub("", " | ".join(raw)).split("\n"), node.map[0] + 1):
            lines.append((len(joined), number))
            joined += line.strip() + " "
        at, joined = tuple(lines), joined.strip()
        if node.type == "heading":
            passages.append(Passage("heading", joined, int(node.tag[1]), lines=at))
        elif node.type == "tr":
            passages.append(Passage("row", joined, lines=at, cells=tuple(raw)))
        else:
            depth = node.level // 2
            rule_id = tag[1].split(" ")[0] if tag else ""
            passages.append(Passage("item" if depth else "paragraph", joined, depth, lines=at, id=rule_id))
    return passages
