"""One built site, one Chromium, and a guard round every page."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import pytest
from browser_harness import DESKTOP, Guard, Server, chromium_path, launch, serve
from making import ROOT

if TYPE_CHECKING:
    from playwright.sync_api import Browser, BrowserContext, Page

SKIPPED = "BROWSER TESTS SKIPPED"


def unavailable(reason: str) -> NoReturn:
    """A missing tool is worth a warning on someone's laptop, and a failure in CI."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(f"{SKIPPED}: {reason}")


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    reasons = {report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(reason for reason in reasons if SKIPPED in reason):
        terminalreporter.write_sep("!", SKIPPED, red=True, bold=True)
        terminalreporter.write_line(reason.partition(f"{SKIPPED}: ")[2], red=True)


@pytest.fixture(scope="session")
def chromium() -> Iterator[Browser]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        if not chromium_path(playwright).exists():
            unavailable("there is no Chromium. Put one on PATH, or run `playwright install chromium`.")
        with closing(launch(playwright)) as browser:
            yield browser


@pytest.fixture(scope="session")
def site(chromium: Browser, built_site: Path) -> Path:
    """Asks for `chromium` first, so that nothing is built for tests that cannot run."""
    return built_site


@pytest.fixture(scope="session")
def server(site: Path) -> Iterator[Server]:
    with serve(site) as server:
        yield server


@pytest.fixture
def pyodide(site: Path) -> None:
    if not (site / "assets" / "pyodide").is_dir():
        unavailable("free play was not tested, because the site has no Pyodide of its own. Install npm.")


@pytest.fixture(scope="session")
def axe() -> str:
    script = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not script.exists():
        unavailable("accessibility was not checked, because axe-core is missing. Run `npm install`.")
    return script.read_text(encoding="utf-8")


@pytest.fixture
def width() -> int:
    """Parametrize a test on `width` to give its page another one."""
    return DESKTOP


@pytest.fixture
def service_workers() -> str:
    """Off unless a test is about them, since each would store the whole site."""
    return "block"


@pytest.fixture
def context(chromium: Browser, server: Server, width: int, service_workers: str) -> Iterator[BrowserContext]:
    viewport = {"width": width, "height": 800}
    settings = {"viewport": viewport, "reduced_motion": "reduce", "service_workers": service_workers}
    with closing(chromium.new_context(base_url=server.url, **settings)) as context:
        context.set_default_timeout(20_000)
        context.clock.install()
        yield context


@pytest.fixture
def guard(context: BrowserContext, server: Server) -> Guard:
    return Guard(context, server.url)


@pytest.fixture
def page(context: BrowserContext, guard: Guard) -> Iterator[Page]:
    page = context.new_page()
    yield page
    # Events are only delivered during a call, so make one more.
    page.evaluate("0")
    guard.check()
