"""What the browser tests share: a loopback server, the guard, and ways to work the table."""

from __future__ import annotations

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Locator, Page, Playwright, Route

# The headless shell opens a page in half the time.
CHROMIUM_NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # The guard sees the pages' requests. This holds back the browser's own.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PHONE, DESKTOP = 390, 1280
DOUBLE_TAP_MS = 350
# The pauses that guard against double taps, and that show a computer's move, would be most of a long test.
HURRY = """{
    const later = setTimeout;
    window.setTimeout = (work, ms, ...more) => later(work, ms === 350 || ms === 1100 ? 0 : ms, ...more);
}"""


def chromium_path(playwright: Playwright) -> Path:
    return Path(next(filter(None, map(shutil.which, CHROMIUM_NAMES)), playwright.chromium.executable_path))


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=CHROMIUM_FLAGS)


@dataclass
class Server:
    url: str = ""
    port: int = 0
    requested: list[str] = field(default_factory=list)
    # By path, an error status to give in place of the file. "*" is every path.
    failing: dict[str, int] = field(default_factory=dict)


@contextmanager
def serve(folder: Path, port: int = 0) -> Iterator[Server]:
    server = Server()

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *args: Any) -> None:
            super().__init__(*args, directory=str(folder))

        def do_GET(self) -> None:
            # Dates have whole seconds, and a test can make two builds in one.
            del self.headers["If-Modified-Since"]
            if status := server.failing.get(self.path, server.failing.get("*")):
                self.send_error(status)
            else:
                super().do_GET()

        def end_headers(self) -> None:
            # So that one server can stand in for a CDN to another.
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Cache-Control", "no-cache")
            super().end_headers()

        def log_message(self, *_: Any) -> None:
            server.requested.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as httpd:
        server.url, server.port = f"http://127.0.0.1:{httpd.server_port}/", httpd.server_port
        threading.Thread(target=httpd.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            httpd.shutdown()


class Guard:
    """Notes every error in a context's pages and workers, and stops every request that would leave."""

    def __init__(self, context: BrowserContext, home: str) -> None:
        self.problems: list[str] = []
        allowed = (home, "file:", "data:", "blob:")
        context.route(lambda url: not url.startswith(allowed), self._stop)
        context.on("console", self._note)
        context.on("weberror", lambda error: self.problems.append(f"page error: {error.error}"))

    def _stop(self, route: Route) -> None:
        self.problems.append(f"request: {route.request.url}")
        route.abort()

    def _note(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.problems.append(f"console error: {message.text} ({message.location['url']})")

    def check(self) -> None:
        """Fail on whatever was noted since the last check."""
        problems, self.problems = self.problems, []
        assert not problems, "\n".join(problems)


def button(page: Page, name: str) -> Locator:
    return page.locator("#rw-app, .rw-strip, .rw-over").get_by_role("button", name=name, exact=True)


def space(page: Page, name: str) -> Locator:
    return page.locator(f"[data-space='{name}']")


def settle(page: Page) -> None:
    """Wait until the table takes answers again. The pause that guards against double taps is skipped."""
    page.clock.fast_forward(DOUBLE_TAP_MS)
    page.wait_for_selector(".rw-table:not([data-busy]), [data-pass]")


def sideways_scroll(page: Page) -> int:
    return page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")


def in_sight(locator: Locator) -> bool:
    """Whether the middle of an element is on screen, with nothing over it."""
    return locator.evaluate(
        """element => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


def serious_faults(page: Page, axe: str) -> list[str]:
    """What axe finds on the whole page, the theme's parts included."""
    page.evaluate(axe)
    return page.evaluate(
        """async () => {
            const { violations } = await axe.run(document, { resultTypes: ["violations"], preload: false });
            return violations
                .filter(({ impact }) => impact === "serious" || impact === "critical")
                .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
        }"""
    )
