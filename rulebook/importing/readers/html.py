"""Reads HTML. What surrounds the rules on a site is dropped only on evidence, since a sidebar can hold a rule."""

import re
import textwrap
from dataclasses import replace

from rulewright.common.errors import Mistake
from rulewright.rulebook.draft import Passage, Remark
from rulewright.rulebook.importing.cleanup import classify
from rulewright.rulebook.importing.readers.detect_format import FETCH_AGAIN
from rulewright.rulebook.importing.readers.html_pictures import PagePictures
from rulewright.rulebook.importing.readers.html_tree import BLOCKS, HEADINGS, IS_INFERRED, Element, names, parse
from rulewright.rulebook.importing.readers.numerals import numeral
from rulewright.rulebook.importing.readers.plain_text import read_plain
from rulewright.rulebook.importing.text_runs import Run, compose, figure, icon_run, join, raised, row, split_figures

# <head> is read, since lxml puts the content of a page with no <body> tag there.
_NOT_TEXT = names("script style template title noscript svg canvas iframe object audio video map rt rp xml")
_CONTROLS = names("button select textarea label dialog nav")
_SITE_PARTS = re.compile(
    r"(?<![a-z])(?<!has-)(?<!no-)(?<!with-)(comments?|respond|disqus|sharedaddy|share|sharing|social|related(posts)?"
    r"|newsletter|subscribe|cookies?|consent|breadcrumbs?|navbar|navigation|nav|menu|pagination|ads?|adsbygoogle"
    r"|advert\w*|sponsor\w*|affiliate|promo|byline|author-(bio|box)|(entry|post)-(meta|footer|tags)|masthead"
    r"|site-(header|footer|title|branding)|skip-link|screen-reader-text|sr-only|toc|editsection)(?![a-z])"
)
_STRUCK, _IS_STRUCK = names("del s strike"), "It is struck out."
_ROLES = names("navigation banner contentinfo search dialog")
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_BOLD = re.compile(r"font-weight\s*:\s*(bold|[6-9]00)")
_NOT_BOLD = re.compile(r"font-weight\s*:\s*(normal|[1-4]00)")
_ADDRESS = re.compile(r"https?://|mailto:|#[a-z0-9-]+$", re.IGNORECASE)
MOST_SPAN = 50


def looks_like_html(text: str) -> bool:
    return bool(re.match(r"\s*(<\?xml[^>]*>\s*)?(<!--.{0,500}?-->\s*)?<(!doctype html|html|head|body)\b", text, re.I))


def read_html(text: str, remarks: list[Remark], pictures: PagePictures) -> tuple[list[Passage], str]:
    """Its passages, and the title that it gives itself."""
    root = parse(text)
    passages = read_elements(root, remarks, pictures, on_a_site=True)
    if _is_cut_off(text):
        raise Mistake("The page is cut off before its end.", FETCH_AGAIN)
    title = root.find("title")
    return passages, re.split(r" [|\u2013\u2014»-] ", compose([Run(title.text)]).text)[0] if title else ""


def _is_cut_off(text: str) -> bool:
    if re.search(r"(?i)</(body|html)", text):
        return False
    if not re.search(r"(?i)<body\b", text):
        return bool(re.fullmatch(r"(<[^<>]*>)*<\w+", text))
    ends_in_a_tag = text.rfind("<") > text.rfind(">")
    ends_in_a_sentence = not text.rstrip().endswith(">") and classify.is_open(text.rstrip())
    tags = r"(div|article|main|section|table|[uo]l)\b"
    has_open_tags = len(re.findall(f"(?i)<{tags}", text)) > len(re.findall(f"(?i)</{tags}", text))
    return ends_in_a_tag or ends_in_a_sentence or has_open_tags


def read_elements(root: Element, remarks: list[Remark], pictures: PagePictures, *, on_a_site: bool) -> list[Passage]:
    reader = _Reader(root, remarks, pictures, on_a_site)
    reader.read(root, Run(""), Passage("paragraph", ""))
    reader.flush(Passage("paragraph", ""))
    return reader.passages


class _Reader:
    """Walks the tree. `style` is how text is set at this point, and `form` the kind of passage that it goes into."""

    def __init__(self, root: Element, remarks: list[Remark], pictures: PagePictures, on_a_site: bool) -> None:
        self.root, self.remarks, self.pictures, self.on_a_site = root, remarks, pictures, on_a_site
        self.passages: list[Passage] = []
        # The lines of the passage under way, as <br> parts them.
        self.lines: list[list[Run]] = [[]]
        self.label: str | None = None
        self.in_article = 0

    def read(self, element: Element, style: Run, form: Passage) -> None:
        for child in element.children:
            if isinstance(child, Run):
                self.lines[-1].append(style._replace(text=child.text, line=child.line))
            elif child.tag in _NOT_TEXT:
                continue
            elif why := self._why_dropped(child):
                if text := textwrap.shorten(compose([Run(child.text[:2000])]).text, 400, placeholder="…"):
                    self.remarks.append(Remark("dropped", text, why, child.line, marked_up=child.text))
            elif child.tag == "br":
                self.lines.append([])
            elif child.tag == "img":
                self.lines[-1] += self._picture(child)
            elif child.tag == "sup" and child.text.strip().isdecimal():
                self.lines[-1].append(Run(raised(child.text), child.line))
            elif child.tag in BLOCKS:
                self.flush(form)
                self._block(child, _styled(child, style), form)
            else:
                self.read(child, _styled(child, style), form)

    def flush(self, form: Passage) -> None:
        lines, self.lines = self.lines, [[]]
        pieces: list[Passage] = []
        for runs in lines:
            before, words, after = split_figures(runs)
            pieces += map(_figure, before)
            piece = compose(words)
            last = pieces[-1] if pieces and not pieces[-1].figure else None
            if last and piece.text and (form.kind == "heading" or _runs_on(last, piece)):
                pieces[-1] = join(last, piece)
            elif piece.text:
                pieces.append(piece)
            pieces += map(_figure, after)
        for piece in pieces:
            if piece.figure:
                self.passages.append(piece)
            else:
                self._add(piece, form)

    def _picture(self, element: Element) -> list[Run]:
        picture = self.pictures.of(element)
        return [icon_run(picture, element.line)] if picture else []

    def _words(self, element: Element) -> list[Run]:
        """All that a table's cell holds."""
        if element.tag == "img":
            return self._picture(element)
        if element.tag in _STRUCK:
            self.remarks.append(
                Remark("dropped", element.text.strip(), _IS_STRUCK, element.line, marked_up=element.text)
            )
            return []
        if not element.holds & {"img", "sup", *_STRUCK}:
            return [Run(raised(element.text) if element.tag == "sup" else element.text)]
        inner = (run for each in element.children for run in ([each] if isinstance(each, Run) else self._words(each)))
        gap = [Run(" ")] * (element.tag in BLOCKS)
        return [*gap, *inner, *gap]

    def _add(self, piece: Passage, form: Passage) -> None:
        passage = replace(form, text=piece.text, lines=piece.lines, spans=piece.spans)
        if form.kind == "item" and self.label is None:
            # An item's later paragraphs hang under it.
            passage = classify.as_item(passage, form.level + 1) or replace(passage, level=form.level + 1)
        elif form.kind == "item":
            passage = replace(passage, label=self.label or "")
        elif form.kind == "paragraph" and not form.caption:
            passage = classify.as_item(passage) or passage
        self.label = None
        self.passages.append(passage)

    def _block(self, element: Element, style: Run, form: Passage) -> None:
        tag = element.tag
        if tag in ("ul", "ol", "menu"):
            return self._list(element, style, form)
        if tag == "pre":
            first = next((child.line for child in element.children if child.line), element.line)
            return self.passages.extend(read_plain(_as_typed(element), self.remarks, first, preformatted=True))
        if tag == "table" and _holds_data(element):
            return self._table(element)
        if tag == "dl" and {"dt", "dd"} <= {each.tag for each in element.elements}:
            return self._definitions(element, style)
        if tag in HEADINGS or tag == "summary":
            form = Passage("heading", "", int(tag[1]) if tag in HEADINGS else classify.CAPITALS_RANK)
        elif tag == "figcaption" or "caption" in element.get("class"):
            form = Passage("paragraph", "", caption=True)
        elif tag == "li" and form.kind != "item":
            form, self.label = Passage("item", "", 1), ""
        self.in_article += tag in ("article", "main")
        self.read(element, style, form)
        self.in_article -= tag in ("article", "main")
        return self.flush(form)

    def _list(self, element: Element, style: Run, outer: Passage) -> None:
        form = Passage("item", "", outer.level + 1 if outer.kind == "item" else 1)
        number = _number(element.get("start"), 1)
        for child in element.children:
            if isinstance(child, Element) and child.tag == "li":
                self.flush(form)
                number = _number(child.get("value"), number)
                self.label = f"{numeral(number, element.get('type'))}." if element.tag == "ol" else ""
                number += 1
            self.read(replace(element, children=[child]), style, form)
        self.flush(form)

    def _definitions(self, element: Element, style: Run) -> None:
        form = Passage("item", "", 1)
        for child in element.elements:
            if child.tag == "dt":
                self.flush(form)
                self.label = ""
                term = " ".join(child.text.split()).rstrip(":.")
                self.lines[-1].append(Run(f"{term}: ", child.line, bold=True))
            else:
                self.read(child, style, form)
                self.lines[-1].append(Run(" "))
        self.flush(form)

    def _table(self, table: Element) -> None:
        if caption := table.find("caption"):
            self._block(caption, Run(""), Passage("paragraph", "", caption=True))
        # A cell that spans rows is said again in each, by its column.
        above: dict[int, list[list[Run]]] = {}
        for each in _rows(table):
            cells: list[list[Run]] = []
            for cell in [*_cells(each), None]:
                while above.get(len(cells)):
                    cells.append(above[len(cells)].pop())
                if cell is not None:
                    words = self._words(cell)
                    above[len(cells)] = [words] * (min(_number(cell.get("rowspan"), 1), MOST_SPAN) - 1)
                    cells += [words] + [[]] * (min(_number(cell.get("colspan"), 1), MOST_SPAN) - 1)
            if any(run.text.strip() for cell in cells for run in cell):
                self.passages.append(row(cells, each.line))

    def _why_dropped(self, element: Element) -> str:
        if element.tag in _STRUCK:
            return _IS_STRUCK
        if not self.on_a_site or element.tag in ("html", "body", "main") or "main" in element.holds:
            return ""
        named = f"{element.get('id')} {element.get('class')}".lower()
        is_most = element.size > self.root.size / 2 and not re.search(r"(^| )comments", named)
        if is_most or (element.tag in HEADINGS and "title" not in named):
            return ""
        is_folded = re.search("tab|panel|accordion|collapse", named + element.get("role"))
        if ("hidden" in element.attributes or _HIDDEN.search(element.get("style"))) and not is_folded:
            return "The page hides it."
        return "It belongs to the site, and not to the rules." if self._is_site_boilerplate(element) else ""

    def _is_site_boilerplate(self, element: Element) -> bool:
        tag = element.tag
        if tag in _CONTROLS or element.get("role") in _ROLES:
            return not element.holds & HEADINGS or tag not in ("button", "label")
        if tag == "footer" or (tag == "header" and "article" in self.root.holds):
            return not self.in_article and (tag == "footer" or "nav" in element.holds or element.linked > 0)
        if tag in ("ul", "aside", "div", "header") and element.linked > max(20, element.size * 0.7):
            # A wiki links each component to its own page.
            return "h1" not in element.holds and not classify.COUNT.match(element.text.lstrip())
        # An id is often a heading's own words, and a post has a class for each of its tags.
        classes = [each for each in element.get("class").lower().split() if not each.startswith(("tag-", "category-"))]
        if tag == "article" and "h1" in element.holds:
            return False
        return any(map(_SITE_PARTS.search, classes)) or bool(_SITE_PARTS.fullmatch(element.get("id").lower()))


def _styled(element: Element, style: Run) -> Run:
    css, address = element.get("style"), element.get("href").strip()
    if element.tag in ("b", "strong") or _BOLD.search(css):
        style = style._replace(bold=not _NOT_BOLD.search(css))
    if element.tag in ("i", "em") or "italic" in css:
        style = style._replace(italic=True, inferred=style.inferred or IS_INFERRED in element.attributes)
    return style._replace(link=address) if element.tag == "a" and _ADDRESS.match(address) else style


def _runs_on(first: Passage, second: Passage) -> bool:
    """Whether a <br> fell inside a sentence."""
    if classify.MARKER.match(second.text) or not classify.is_open(first.text):
        return False
    return classify.starts_lower(second.text) or classify.must_continue(first.text)


def _figure(run: Run) -> Passage:
    """A description that starts as "Figure 2" does is its caption."""
    assert run.icon
    is_caption = classify.FIGURE.match(run.icon.description.lstrip("("))
    return figure(run.icon, [Run(run.icon.description, run.line)] if is_caption else [], run.line)


def _as_typed(element: Element) -> str:
    """A <br> ends a line of the text, but no line of the file."""
    if element.tag == "br":
        return "\u2028"
    seen = (child for child in element.children if isinstance(child, Run) or child.tag not in _NOT_TEXT)
    return "".join(child.text if isinstance(child, Run) else _as_typed(child) for child in seen)


def _number(text: str, otherwise: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 7 else otherwise


def _rows(table: Element) -> list[Element]:
    return [found for each in table.elements for found in ([each] if each.tag == "tr" else _rows(each))]


def _cells(table_row: Element) -> list[Element]:
    return [each for each in table_row.elements if each.tag in ("td", "th")]


def _holds_data(table: Element) -> bool:
    """Older pages use tables to lay out everything."""
    rows = [_cells(each) for each in _rows(table)]
    in_cells = sum(cell.size for cells in rows for cell in cells)
    in_cells += sum(each.size for each in table.elements if each.tag == "caption")
    if in_cells < table.size or table.holds & (HEADINGS | {"table"}) or max(map(len, rows), default=0) < 2:
        return False
    return "th" in table.holds or (len(rows) > 1 and all(cell.size < 500 for cells in rows for cell in cells))
