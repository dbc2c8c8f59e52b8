"""MkDocs hooks for the games' site, which build the manual into its folder manual/ and link to it."""

from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.nav import Link, Navigation
from mkdocs.structure.pages import Page

from rulewright.generators.site.output import write_manifest

ADDRESS = "manual/index.html"
INVITATION = f'<p>To make such pages for your own game, read <a href="{ADDRESS}">the Rulewright manual</a>.</p>\n'
FIRST_NOTICE = '<p class="rw-notice">'


def on_nav(nav: Navigation, **_: object) -> None:
    nav.items.insert(1, Link("The manual", ADDRESS))


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    if not page.is_homepage:
        return markdown
    games, *notices = markdown.partition(FIRST_NOTICE)
    return "".join([games, INVITATION, *notices])


# After the service worker has listed the games' files, so that a player's phone does not store the manual too.
@event_priority(-2000)
def on_post_build(config: MkDocsConfig) -> None:
    site = Path(config.site_dir)
    manual = load_config(str(Path(__file__).with_name("mkdocs.yml")), site_dir=str(site / "manual"))
    # Search from disk needs a script. Without the games' copy of it, Material would load it from another host.
    manual.extra["polyfills"] = [f"../{script}" for script in config.extra.get("polyfills", [])]
    manual.plugins["material/offline"].config["enabled"] = bool(manual.extra["polyfills"])
    # A host uses only the 404 page and the sitemap at the root.
    manual.theme.static_templates.clear()
    build(manual)
    write_manifest(site)
