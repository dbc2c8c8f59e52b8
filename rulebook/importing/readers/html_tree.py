"""HTML as lxml parses it, with a line number for each piece of text. Nothing is run, and nothing is fetched."""

import re
from dataclasses import dataclass, field

from lxml import etree

from rulewright.rulebook.importing.readers.detect_format import MOST_NESTING, too_deep
from rulewright.rulebook.importing.text_runs import Run


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


HEADINGS = names("h1 h2 h3 h4 h5 h6")
BLOCKS = HEADINGS | names(
    "address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure"
    " footer form header hgroup hr html legend li main menu nav ol p pre section summary table tbody td tfoot th"
    " thead tr ul"
)
INLINE = names(
    "a abbr b big br cite code del em font i img ins kbd mark picture q s small source span strike strong sub sup tt u"
    " wbr"
)
# lxml nests the second item of <li><b>a<li>b in the first. Each of these tags closes those named, in its list or table.
_CLOSES = {"li": names("li"), "td": names("td th"), "th": names("td th"), "tr": names("tr")}
_CONTAINERS = names("ul ol menu table")
# lxml's line numbers stop here.
_LAST_SOURCELINE = 65_535
# Markdown that was turned into HTML says in this attribute where each block stood.
SOURCE_LINE = "data-rulewright-line"
# And in this one, which italics were marked as inferred.
IS_INFERRED = "data-rulewright-inferred"


@dataclass
class Element:
    tag: str
    line: int
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | Run"] = field(default_factory=list)
    # Of all that it holds: how many characters, how many of those are in links, and which tags.
    size: int = 0
    linked: int = 0
    holds: set[str] = field(default_factory=set)

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    @property
    def text(self) -> str:
        inner = "".join(child.text for child in self.children)
        if self.tag in ("script", "style"):
            return ""
        return f"\n{inner}\n" if self.tag in BLOCKS else "\n" if self.tag == "br" else inner

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def find(self, tag: str) -> "Element | None":
        inner = next((each for each in self.elements if each.tag == tag or tag in each.holds), None)
        return inner if inner is None or inner.tag == tag else inner.find(tag)


def parse(html: str) -> Element:
    # lxml would drop the text after </html>, and after a last "<" that is never closed.
    end = html.rfind(">") + 1
    html = re.sub(r"(?i)</(body|html)>", "", html[:end]) + html[end:].replace("<", "&lt;")
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True)
    tree = etree.fromstring(html.encode(), parser)
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
        raise too_deep()
    root = Element("", 1) if tree is None else _with_lines(tree)
    _measure(root)
    return root


def _with_lines(tree: etree._Element) -> Element:
    """lxml gives the line of each tag. That of a text is counted from the tag before it."""
    # For each open node of lxml's, our elements from the root down to it.
    paths = [[Element("", 1)]]
    line, shift = 1, 0
    for event, node in etree.iterwalk(tree, ("start", "end", "comment", "pi")):
        if event == "start":
            line = node.sourceline if node.sourceline < _LAST_SOURCELINE else max(line, _LAST_SOURCELINE)
            if node.get(SOURCE_LINE, "").isdecimal():
                shift = int(node.get(SOURCE_LINE)[:9]) - line
            paths.append(_add(Element(node.tag, line + shift, dict(node.attrib)), paths[-1]))
        elif event == "end":
            paths.pop()
        else:
            line += (node.text or "").count("\n")
        if text := node.text if event == "start" else node.tail:
            paths[-1][-1].children.append(Run(text, line + shift))
            line += text.count("\n")
    return paths[0][0]


def _add(element: Element, path: list[Element]) -> list[Element]:
    """Adds an element at the end of a path, and returns the path that its content goes to."""
    if closed := _CLOSES.get(element.tag):
        depth = max((at for at, each in enumerate(path) if each.tag in closed or each.tag in _CONTAINERS), default=0)
        path = path[:depth] if path[depth].tag in closed else path
    path[-1].children.append(element)
    # Old pages open <font> again and again, and never close it.
    if element.tag not in BLOCKS and len(path) > MOST_NESTING * 3 // 4:
        return path
    if len(path) > MOST_NESTING:
        raise too_deep()
    return [*path, element]


def _measure(element: Element) -> None:
    for child in element.children:
        if isinstance(child, Run):
            element.size += len(child.text.strip())
        elif child.tag not in ("script", "style"):
            _measure(child)
            element.size += child.size
            element.linked += child.size if child.get("href") else child.linked
            element.holds |= child.holds | {child.tag}
