"""Opens a lesson on a board of 2,000 spaces in Chromium, and on one of 125. It exits with 1 if it misses its target.

Every space is a candidate of the lesson's task, and the links are drawn, which is the most that a board asks.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measuring import rulewright

TARGET = 2.0
SMALL, LARGE = 125, 2000
RULES = """# Maze

## Play

- **Move.** Move to a neighbouring space. {#move}
- **Win.** Whoever makes the tenth move wins. {#win}
"""
GAME = """import networkx as nx
from rulewright import Board, Game, Number, Player, State, Symbol, choose, rule, win

game = Game(players=[2])
grid = nx.grid_2d_graph({spaces} // 25, 25)
grid.remove_edges_from([(a, b) for a, b in grid.edges if a[0] != b[0] and a[1] % 2])
land = game.board = Board(grid)


class Walker(Player):
    at = Symbol(land)


@game.table
class Table(State[Walker]):
    moves = Number(0, 10)


@game.phase(start=True)
def move(table):
    me = table.current
    near = land.neighbours(me.at)
    me.at = choose(me, "move", land, only={{"move": lambda space: space in near}})
    table.moves += 1
    if table.moves == 10:
        with rule("win"):
            return win(me)
    table.pass_turn()
    return move()
"""


def built(folder: Path, spaces: int) -> Path:
    game = folder / "maze"
    game.mkdir(parents=True)
    (game / "rules.md").write_text(RULES)
    (game / "game.py").write_text(GAME.format(spaces=spaces))
    rulewright("build", game, "-o", folder / "site", "--jobs", 1)
    return folder / "site" / "maze" / "walkthrough.html"


def seconds_to_open(browser: Browser, lesson: Path) -> float:
    """The CPU time of all of Chromium's processes, from a blank page until the first task on the board is drawn."""
    session = browser.new_browser_cdp_session()

    def used() -> float:
        return float(sum(each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]))

    page = browser.new_context(viewport={"width": 390, "height": 720}, reduced_motion="reduce").new_page()
    page.set_default_timeout(300_000)
    before = used()
    page.goto(lesson.as_uri())
    while not page.locator("[data-space][data-answer]").count():
        page.locator(".rw-table:not([data-busy]) .rw-primary").click()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return used() - before


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, ["chromium-headless-shell", "chromium"])), None)
        browser = playwright.chromium.launch(executable_path=path)
        small, large = (seconds_to_open(browser, built(Path(folder) / str(n), n)) for n in (SMALL, LARGE))
    print(f"{SMALL} spaces: {small:.2f} s")
    print(f"{LARGE} spaces: {large:.2f} s, {large / TARGET:.2f} of its target, {large / small:.1f} times the small one")
    return large > TARGET


if __name__ == "__main__":
    sys.exit(main())
