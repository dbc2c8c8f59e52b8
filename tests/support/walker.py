"""Takes lessons as a learner would, and lists what is out of view, covered or too small on each screen.

python tests/support/walker.py SITE GAME[/LESSON] ... [--size 390x720] [--pictures FOLDER]
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from browser_harness import HURRY, launch

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

SIZES = ("390x720", "1280x800")
SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
MOST_SCREENS = 400


@dataclass
class Screen:
    step: int
    moment: int
    said: str
    faults: list[str]
    last: bool


def lessons_of(site: Path, game: str) -> list[str]:
    """The pages' names, in the course's order."""
    listed = re.findall(r'href="(lesson-[^"]+)\.html"', (site / game / "lessons.html").read_text(encoding="utf-8"))
    return [*dict.fromkeys(listed), "walkthrough"]


def viewport(size: str) -> dict[str, int]:
    width, height = map(int, size.split("x"))
    return {"width": width, "height": height}


def new_page(browser: Browser, size: str, scheme: str = "light") -> Page:
    page = browser.new_page(viewport=viewport(size), reduced_motion="reduce", color_scheme=scheme)
    page.add_init_script(HURRY)
    return page


def walk(page: Page, pictures: Path | None = None) -> Iterator[Screen]:
    """Each screen of the open lesson, to its end. `pictures` is the start of each screenshot's file name."""
    page.evaluate(SCRIPT)
    screen = Screen(**page.evaluate("walker.look()"))
    for number in range(1, MOST_SCREENS):
        if pictures:
            page.screenshot(path=f"{pictures}-{number:02}.png")
        if screen.last:
            yield screen
            return
        found, following = page.evaluate("async () => [await walker.advance(), await walker.look()]")
        screen.faults += found
        yield screen
        screen = Screen(**following)
    raise AssertionError(f"{page.url} never ends.")


def faults_of(screens: list[Screen]) -> list[str]:
    """Each is given once, where it is first seen."""
    first: dict[str, str] = {}
    for number, screen in enumerate(screens, 1):
        for fault in screen.faults:
            first.setdefault(fault.partition(" (after ")[0], f"screen {number} (step {screen.step}): {fault}")
    return list(first.values())


def main() -> int:
    from playwright.sync_api import Error, sync_playwright

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("lessons", nargs="+", metavar="GAME[/LESSON]")
    parser.add_argument("--size", action="append", help=f"by default {' and '.join(SIZES)}")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--pictures", type=Path, help="save each screen here, as it is before any hint")
    given = parser.parse_args()
    screens = faults = 0
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        for size in given.size or SIZES:
            page = new_page(browser, size, "dark" if given.dark else "light")
            page.on("pageerror", lambda error: print(f"page error: {error.stack}"))
            for game, _, only in (each.partition("/") for each in given.lessons):
                names = lessons_of(given.site, game)
                if only and not {only, f"lesson-{only}"} & set(names):
                    parser.error(f"{game} has no lesson '{only}'. It has: {', '.join(names)}.")
                for number, name in enumerate(names, 1):
                    if only and name not in (only, f"lesson-{only}"):
                        continue
                    page.goto((given.site / game / f"{name}.html").resolve().as_uri())
                    pictures = given.pictures and given.pictures / f"{game}-{size}" / f"{number:02}-{name}"
                    walked, failure = [], []
                    try:
                        walked.extend(walk(page, pictures))
                    except Error as error:
                        failure = [error.message.splitlines()[0]]
                    for fault in faults_of(walked) + failure:
                        print(f"{game}/{name} {size} {fault}")
                        faults += 1
                    screens += len(walked)
    print(f"{screens} screens, {faults} faults")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
