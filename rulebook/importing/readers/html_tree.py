"""HTML as a tree whose text knows its line. It is only parsed: nothing is run, and nothing is fetched."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from rulewright.common.errors import Mistake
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
_VOID = names("area base br col embed hr img input link meta param source track wbr")
# An end tag may be left out. Each of these tags ends the open ones named, but looks no further out than the others.
_ENDS = {
    "li": (names("li"), names("ul ol menu table")),
    "dt": (names("dt dd"), names("dl table")),
    "dd": (names("dt dd"), names("dl table")),
    "td": (names("td th"), names("table")),
    "th": (names("td th"), names("table")),
    "tr": (names("tr"), names("table")),
    "option": (names("option"), names("select")),
    "a": (names("a"), BLOCKS),
}
_IN_HEAD = names("base link meta noscript script style template title xml")
# Markdown that was turned into HTML says in this attribute where each block stood.
SOURCE_LINE = "data-rulewright-line"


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
    parser = _Parser()
    try:
        # Python's parser would search to the end from every "<" that no ">" follows.
        end = html.rfind(">") + 1
        parser.feed(html[:end] + html[end:].replace("<", "&lt;"))
        parser.close()
    except AssertionError:
        raise Mistake("Its HTML is too broken to read.", "Open it in a browser, and save it again.") from None
    _measure(parser.open[0])
    return parser.open[0]


def _measure(element: Element) -> None:
    for child in element.children:
        if isinstance(child, Run):
            element.size += len(child.text.strip())
        elif child.tag not in ("script", "style"):
            _measure(child)
            element.size += child.size
            element.linked += child.size if child.get("href") else child.linked
            element.holds |= child.holds | {child.tag}


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("", 1)]
        self.shift = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if attributes.get(SOURCE_LINE, "").isdecimal():
            self.shift = int(attributes[SOURCE_LINE][:9]) - self.getpos()[0]
        if self.open[-1].tag == "head" and tag not in _IN_HEAD:
            self.open.pop()
        if tag in BLOCKS:
            self._end(HEADINGS | {"p"} if tag in HEADINGS else names("p"), BLOCKS)
        if tag in _ENDS:
            self._end(*_ENDS[tag])
        element = Element(tag, self.getpos()[0] + self.shift, attributes)
        self.open[-1].children.append(element)
        # Old pages open <font> again and again, and never close it.
        if tag in _VOID or (tag not in BLOCKS and len(self.open) > MOST_NESTING * 3 // 4):
            return
        if len(self.open) > MOST_NESTING:
            raise too_deep()
        self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        within = names("") if tag == "table" else names("table") if tag in BLOCKS else names("td th")
        if tag not in ("body", "html"):
            self._end(HEADINGS if tag in HEADINGS else frozenset([tag]), within)

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(Run(data, self.getpos()[0] + self.shift))

    def _end(self, tags: frozenset[str], within: frozenset[str]) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag in tags:
                del self.open[depth:]
                return
            if self.open[depth].tag in within:
                return
