"""MkDocs hooks for the manual, which make a site of Markdown that is written to be read in the repository."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Link, Navigation
from mkdocs.structure.pages import Page

ROOT = Path(__file__).resolve().parents[2]
OUTSIDE_DOCS = [ROOT / "README.md", ROOT / "CHANGELOG.md", Path(__file__).with_name("manual.css")]
LINK = re.compile(r"\[(?P<text>[^\[\]]*)\]\((?P<path>[^)#\s]+)(?P<anchor>#[^)]*)?\)")


def on_files(files: Files, config: MkDocsConfig) -> None:
    for path in OUTSIDE_DOCS:
        files.append(File.generated(config, path.name, abs_src_path=str(path)))


def on_nav(nav: Navigation, **_: object) -> None:
    nav.items.insert(0, Link("All games", "../index.html"))


def on_page_markdown(markdown: str, page: Page, files: Files, **_: object) -> str:
    published = {Path(str(file.abs_src_path)).resolve(): file.src_uri for file in files}
    folder = Path(str(page.file.abs_src_path)).parent

    def relinked(link: re.Match[str]) -> str:
        """A link to a source file becomes plain text. A broken one is left for MkDocs to report."""
        target = (folder / link["path"]).resolve()
        if target in published:
            return f"[{link['text']}]({published[target]}{link['anchor'] or ''})"
        return link["text"] if target.exists() else link[0]

    # GitHub needs a bar in a table's code to be escaped, and Python-Markdown would show the backslash.
    return re.sub(r"(?m)^\|.*", lambda row: row[0].replace("\\|", "|"), LINK.sub(relinked, markdown))
