"""Takes the pictures in docs/pictures/ again, from a site of Orchard and the tutorial's game.

It needs `chromium` on PATH: PYTHONPATH=tests/support python scripts/take_pictures.py
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from manual import DOCS, File, examples, write, write_pond
from playwright.sync_api import Page, sync_playwright

PICTURES = DOCS / "pictures"
# Without a frame, a picture of a white page looks like part of the manual's page.
FRAME = "html::after { content: ''; position: fixed; inset: 0; z-index: 9; border: 1px solid grey }"


def build(folder: Path) -> None:
    write_pond(folder)
    for example in examples("lessons.md"):
        if isinstance(example, File):
            write(example, folder)
    # A copy, so that saving its audit leaves the shipped evidence alone.
    shutil.copytree(DOCS.parent / "games/orchard", folder / "orchard")
    command = [sys.executable, "-m", "rulewright"]
    subprocess.run([*command, "build", "pond", "./orchard", "--save", "--jobs=1", "-o", "site"], cwd=folder, check=True)
    # The draft has a problem on purpose, so this exits with 1.
    subprocess.run([*command, "lint", "draft.md", "-o", "report.html"], cwd=folder, check=False)


def photograph(page: Page, folder: Path) -> None:
    def visit(path: str, width: int, height: int) -> None:
        page.set_viewport_size({"width": width, "height": height})
        page.goto((folder / path).as_uri(), wait_until="networkidle")

    visit("site/pond/lesson-hopping.html", 390, 560)
    page.screenshot(path=PICTURES / "lesson.png", style=FRAME)
    visit("site/orchard/help.html", 390, 650)
    page.screenshot(path=PICTURES / "help.png", style=FRAME)
    visit("site/orchard/audit.html", 860, 2000)
    page.locator(".rw-finding", has=page.locator("#end-of-the-path")).screenshot(path=PICTURES / "audit.png")
    visit("site/pond/diagrams.html", 390, 1200)
    page.locator("article svg", has_text="Roll die").locator("..").screenshot(path=PICTURES / "turn.png")
    visit("report.html", 900, 600)
    page.screenshot(path=PICTURES / "lint.png", full_page=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        build(Path(temporary))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        photograph(browser.new_page(), Path(temporary))
