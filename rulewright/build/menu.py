"""Gives each of a game's pages that game's name, picture and menu, in place of the whole site's."""

from copy import copy
from typing import Any, cast
from urllib.parse import quote

from mkdocs.structure.nav import Section
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from rulewright.generators.site.front_pages import Branding
from rulewright.generators.site.templates import for_theme


def show_own_game(context: TemplateContext, page: Page, brandings: dict[str, Branding]) -> None:
    """The home page of several games lists only their front pages."""
    nav = context["nav"] = copy(context["nav"])
    sections = dict(zip(brandings, (each for each in nav.items if isinstance(each, Section)), strict=False))
    others = [each for each in nav.items if not isinstance(each, Section)]
    name = next(iter(brandings)) if len(brandings) == 1 else page.file.src_uri.partition("/")[0]
    if name not in brandings:
        nav.items = [*others, *map(_front_page, sections.values())]
        return
    nav.items = [*sections[name].children, *(others if len(brandings) > 1 else ())]
    config, folder = context["config"], quote(name)
    picture = f"{folder}/{brandings[name].picture}"
    own = {
        "site_name": for_theme(brandings[name].title),
        "theme": {**config.theme, "logo": picture, "favicon": picture},
        "extra": {**config.extra, "homepage": f"{folder}/index.html"},
    }
    context["config"] = cast(Any, {**config, **own})


def _front_page(section: Section) -> Page:
    page = copy(cast(Page, section.children[0]))
    page.title = section.title
    return page
