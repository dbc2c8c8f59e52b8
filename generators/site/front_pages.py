"""The site's home page, each game's front page, and the name and picture that head a game's pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from rulewright.common.errors import Mistake
from rulewright.generators.site.pages import GamePages
from rulewright.generators.site.templates import render
from rulewright.generators.view.view_file import read_view
from rulewright.rulebook.pictures import sources
from rulewright.rulebook.pictures.store import PictureStore

TOKEN = "front/token.svg"


@dataclass(frozen=True)
class Branding:
    title: str
    # Its address from the game's folder in the site.
    picture: str


def add_front_page(pages: GamePages) -> Branding:
    """Call it when the game's other pages are there, since it links to them."""
    branding = Branding(pages.contents.title, pages.picture)
    pages.files["index.md"] = _front_page(pages, "")
    return branding


def home_page(games: Sequence[GamePages], brandings: dict[str, Branding]) -> str:
    """A site of one game opens on that game."""
    if len(games) > 1:
        return render("home.md.jinja", games=games, brandings=brandings)
    return _front_page(games[0], f"{quote(games[0].contents.name)}/")


def _front_page(pages: GamePages, folder: str) -> str:
    return pages.render("index", pages=pages.menu, counts=pages.counts, folder=folder)


def add_game_picture(pages: GamePages) -> str:
    """The one that view.yaml names, or else a token with the first letter of the title."""
    contents, store = pages.contents, PictureStore()
    if "picture" not in pages.view:
        pages.files[TOKEN] = _lettered_token(contents.title)
        return TOKEN
    try:
        path = store.add(sources.load(pages.view["picture"], contents.folder))
    except Mistake as mistake:
        cause = f"The picture '{sources.name_of(pages.view['picture'])}' cannot be shown. {mistake.cause}"
        raise Mistake(cause, mistake.fix, read_view(contents.folder)[1].place("picture")) from None
    pages.files[path] = store.files[path].content
    return path


def _lettered_token(title: str) -> str:
    letter = next((each.upper() for each in title if each.isalnum()), "?")
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">
<circle cx="32" cy="32" r="29" fill="#ffc933" stroke="#3b2a20" stroke-width="3"/>
<text x="32" y="45" text-anchor="middle" fill="#3b2a20" style="font: bold 38px Georgia, serif">{letter}</text>
</svg>
"""
