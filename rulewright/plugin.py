"""The MkDocs plugin, through which `rulewright build`, `mkdocs build` and both kinds of `serve` make one site."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from rulewright.build.catching_up import CatchingUp
from rulewright.build.menu import show_own_game
from rulewright.build.site import SHIM, Site, SiteRequest, gather, sources
from rulewright.build.store import Store
from rulewright.common.errors import Mistake
from rulewright.common.files import read_text
from rulewright.generators.site.offline import write_service_worker
from rulewright.generators.site.output import check_erasable, check_site_folder, write_manifest
from rulewright.generators.site.templates import render

log = logging.getLogger("mkdocs.plugins.rulewright")
LINES_AROUND = 2
# How long `serve` waits between looks at the games' files.
POLLING_SECONDS = 0.1


class PluginConfig(base.Config):  # type: ignore[no-untyped-call]
    games = config_options.ListOfItems(config_options.Type(str), default=[])
    # Given by the command line in place of `games`. It cannot be written in mkdocs.yml.
    request = config_options.Optional(config_options.Type(SiteRequest))


class RulewrightPlugin(BasePlugin[PluginConfig]):  # type: ignore[no-untyped-call]
    site: Site
    serving = False
    # Whether the site is now only the error page.
    broken = False
    _sources: Sequence[Path] = ()
    # Only once the server is running.
    _catching_up: CatchingUp | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Defining this hook also makes MkDocs keep one plugin for all the rebuilds."""
        self.serving = command == "serve"

    def on_shutdown(self) -> None:
        if self._catching_up:
            self._catching_up.stop()
        self.serving, self._sources, self._catching_up = False, (), None

    def on_config(self, config: MkDocsConfig) -> None:
        """All the work is done here, because MkDocs erases the last site right afterwards."""
        try:
            check_site_folder(Path(config.site_dir))
            if not self.serving:
                check_erasable(Path(config.site_dir))
            self.site = self._site_or_error_page() if self.serving else gather(self._request())
        except Mistake as mistake:
            raise PluginError(str(mistake)) from mistake
        for warning in self.site.warnings:
            log.warning("%s", warning)
        for remark in self.site.remarks:
            log.info("%s", remark)
        config.nav = self.site.nav
        if SHIM in self.site.files:
            config.extra["polyfills"] = [SHIM]
        elif offline := config.plugins.get("material/offline"):
            # It would load the shim from another host.
            offline.config["enabled"] = False

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for path, content in self.site.files.items():
            files.append(File.generated(config, path, content=content))

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        """Only `serve` has the page for dropping a draft, so a built site does not link to it."""
        is_linked = self.serving and page.file.src_uri == "index.md"
        return f'{markdown}\n\n<p><a href="lint.html">Check a rulebook of your own</a></p>\n' if is_linked else markdown

    def on_page_context(self, context: TemplateContext, /, *, page: Page, **_: Any) -> None:
        show_own_game(context, page, self.site.brandings)

    @event_priority(-1000)  # After every other plugin has written its files.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        write_service_worker(Path(config.site_dir))
        write_manifest(Path(config.site_dir))
        # Only now, so that on a busy machine it does not hold up the pages.
        if self._catching_up and self.site.pending:
            self._catching_up.start(self.config.request or SiteRequest(self.config.games))

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]) -> None:
        from rulewright.build.lint_server import attach  # Slow to load, and a build does without it.

        # MkDocs has no setting for this, and waits half a second.
        server.observer._timeout = POLLING_SECONDS
        for source in self._sources:
            server.watch(str(source))
        # MkDocs keeps a hidden file when it empties the folder.
        self._catching_up = CatchingUp(Path(config.site_dir, ".caught-up"))
        server.watch(str(self._catching_up.signal))
        self._serve_error_page_everywhere(server)
        attach(server)

    def _request(self) -> SiteRequest:
        request = self.config.request or SiteRequest(self.config.games)
        return request if request.afresh else replace(request, store=Store.usual())

    def _gather_while_serving(self) -> Site:
        """An edit is shown before the search for questions is over. The build that then follows puts nothing off."""
        request, later = self._request(), self._catching_up
        is_edit = later is not None and not later.stop()
        return gather(replace(request, hurried=is_edit and request.store is not None))

    def _site_or_error_page(self) -> Site:
        # A game that is not there at the start cannot be watched, so that mistake ends the command.
        self._sources = self._sources or sources(self._request())
        self.broken = False
        try:
            return self._gather_while_serving()
        except Mistake as mistake:
            log.error("%s", mistake)
            shown = mistake
        except Exception as error:
            # Left to MkDocs, it would hang every page until the next good build.
            log.exception("Rulewright failed.")
            shown = Mistake(f"Rulewright failed with {error!r}.", "The terminal has the traceback.")
        self.broken = True
        return Site({"index.html": _error_page(shown)})

    def _serve_error_page_everywhere(self, server: LiveReloadServer) -> None:
        """While the site is broken, every address shows the error page, so that a reload returns to the same page."""

        def app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            started: list[tuple[str, list[tuple[str, str]]]] = []
            # This waits for any rebuild, so `broken` is read afterwards.
            body = server.serve_request(environ, lambda *given: started.append(given))
            if self.broken and started[0][0].startswith("404") and environ["PATH_INFO"].endswith((".html", "/")):
                return server.serve_request(environ | {"PATH_INFO": server.mount_path}, start_response)
            start_response(*started[0])
            return body

        server.set_app(app)


def _error_page(mistake: Mistake) -> bytes:
    """What `serve` shows in place of a site that cannot be built."""
    lines: list[tuple[int, str]] = []
    if (place := mistake.place) and place.line:
        # A PDF or a Word file has no line to show.
        with suppress(Mistake):
            numbered = enumerate(read_text(place.file).removesuffix("\n").split("\n"), 1)
            lines = [(number, text) for number, text in numbered if abs(number - place.line) <= LINES_AROUND]
    return render("mistake.html.jinja", mistake=mistake, lines=lines).encode(errors="replace")
