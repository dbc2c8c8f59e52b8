"""The MkDocs plugin, through which `rulewright build`, `mkdocs build` and both kinds of `serve` make one site."""

import logging
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files

from rulewright.dropping import attach
from rulewright.gathering import SHIM, Gathered, Order, gather
from rulewright.generators.offline import write_service_worker
from rulewright.generators.output import check_site_folder, write_manifest
from rulewright.rulebook.mistakes import Mistake

log = logging.getLogger("mkdocs.plugins.rulewright")
# How the command line says what it wants, since MkDocs makes the plugin itself, and anew for each rebuild.
ORDER: ContextVar[Order | None] = ContextVar("order", default=None)


class PluginConfig(base.Config):  # type: ignore[no-untyped-call]
    games = config_options.ListOfItems(config_options.Type(str), default=[])


class RulewrightPlugin(BasePlugin[PluginConfig]):  # type: ignore[no-untyped-call]
    site: Gathered

    def on_config(self, config: MkDocsConfig) -> None:
        """All the work is done here, because MkDocs erases the last site right afterwards."""
        order: Order = ORDER.get() or Order(self.config.games)
        try:
            check_site_folder(Path(config.site_dir))
            self.site = gather(order)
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

    @event_priority(-1000)  # After every other plugin has written its files.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        write_service_worker(Path(config.site_dir))
        write_manifest(Path(config.site_dir))

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]) -> None:
        for source in self.site.sources:
            server.watch(str(source))
        attach(server)
