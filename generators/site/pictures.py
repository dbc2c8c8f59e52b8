"""Gives each picture on a game's pages a checked file in the site, or else a marker and a warning."""

import functools
import re
from html import escape, unescape

from rulewright.common.errors import Mistake, Place
from rulewright.generators.site.pages import GamePages
from rulewright.rulebook.draft import Figure, where
from rulewright.rulebook.pictures import sources
from rulewright.rulebook.pictures.store import PictureStore

# As rules_file.py writes it. lxml, which some pages pass it through, may change its quotes.
_PICTURE = re.compile(r"<img data-picture=(?:\"[^\"]*\"|'[^']*'|[^\"'<>])*>")
_ATTRIBUTE = re.compile(r"""([\w-]+)=(?:"([^"]*)"|'([^']*)')""")
# A picture of no stated size that ends a paragraph, and is taller than this, is no icon.
TALLEST_ICON = 260


def add_pictures(pages: GamePages) -> None:
    """Call it when all the pages are there."""
    pictures = _Pictures(pages)
    for name, page in pages.files.items():
        if name.endswith(".md") and isinstance(page, str):
            pages.files[name] = _PICTURE.sub(pictures.shown, page)
    pages.files |= {path: file.content for path, file in pictures.store.files.items()}


class _Pictures:
    def __init__(self, pages: GamePages) -> None:
        self.pages, self.store = pages, PictureStore()
        self._paths: dict[str | int, str] = {}

    def shown(self, tag: re.Match[str]) -> str:
        given = {name: unescape(double or single) for name, double, single in _ATTRIBUTE.findall(tag[0])}
        address, kind, description = given["data-picture"], given["class"], given["alt"]
        line = int(given["data-line"])
        # Each marker that import left has no address, and gets a warning of its own.
        if (key := address or line) not in self._paths:
            self._paths[key] = self._bring(address, line)
        if not (path := self._paths[key]):
            return self._marker(address, description)
        file = self.store.files[path]
        width, height = int(given.get("width", 0)), int(given.get("height", 0))
        before = tag.string[max(tag.start() - 2000, 0) : tag.start()]
        ends_paragraph = before.endswith((". ", ": ")) and tag.string.startswith(
            ("</p>", "</li>", "</span>", "</div>"), tag.end()
        )
        if not (width or height) and file.height > TALLEST_ICON and ends_paragraph:
            kind = "rw-figure"
        size = f' width="{width}"' if width else f' height="{height}"' if height else ""
        if file.width and file.height:
            # With both, the page does not jump as pictures load, and a link to a rule stays on it.
            width = width or round(height * file.width / file.height) or file.width
            size = f' width="{width}" height="{max(round(width * file.height / file.width), 1)}"'
        name = escape(description or ("Picture" if kind == "rw-figure" else "Icon"))
        image = f'<img class="{kind}" src="{path}" alt="{name}"{size}>'
        # Small print in a figure can be read on a phone only by opening it.
        can_open = kind == "rw-figure" and file.width > 400 and before.rfind("<a ") <= before.rfind("</a>")
        return f'<a class="rw-enlarge" href="{path}">{image}</a>' if can_open else image

    @functools.cached_property
    def _imported(self) -> dict[str, Figure]:
        """The pictures of a rulebook that is read as it would be imported."""
        if not (draft := self.pages.contents.draft):
            return {}
        addresses = draft.addresses
        return {addresses[each.picture]: each for each in reversed(draft.pictures)}

    def _bring(self, address: str, line: int) -> str:
        contents, imported = self.pages.contents, self._imported.get(address)
        try:
            return self.store.add(imported.picture.load() if imported else sources.load(address, contents.folder))
        except Mistake as mistake:
            name = sources.name_of(imported.picture.address if imported else address)
            page = f" on {where(None, imported.page)}" if imported and imported.page else ""
            cause = f"{f'The picture {name!r}' if name else 'A picture'}{page} is not shown. {mistake.cause}"
            place = Place(contents.folder / contents.rules_file, imported.line if imported else line)
            self.pages.warnings.append(Mistake(cause, mistake.fix, place))
            return ""

    def _marker(self, address: str, description: str) -> str:
        address = self._imported[address].picture.address if address in self._imported else address
        name = escape(description or sources.name_of(address))
        if sources.WEB_ADDRESS.match(address):
            name = f'<a href="{escape(address)}">{name or "on the web"}</a>'
        return f'<span class="rw-no-picture">Picture not shown{": " * bool(name)}{name}</span>'
