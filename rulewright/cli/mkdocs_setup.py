"""Sets MkDocs up for `build` and `serve`, and passes their flags to our plugin."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from typer import Exit

from rulewright.cli.options import Run
from rulewright.model.analysis.budget import Budget


class _LogFormat(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        level = "" if record.levelno < logging.WARNING else f"{record.levelname.lower()}: "
        return level + record.getMessage()


@contextmanager
def mkdocs_arguments(run: Run, games: list[str] | None, budget: Budget) -> Iterator[dict[str, Any]]:
    """Yields the arguments for MkDocs's `load_config`, and meanwhile prints its log in our own format."""
    from mkdocs.exceptions import Abort
    from mkdocs.utils.yaml import yaml_load

    from rulewright.build.site import SiteRequest
    from rulewright.generators.site.templates import SITE

    afresh = run.thorough or run.save
    if not afresh:
        budget = replace(Budget.quick(), seed=budget.seed, pool=budget.pool, progress=budget.progress)
    request = SiteRequest(games or (), run.settings, budget, afresh=afresh, save=run.save)
    # Only a checkout has this file, which adds the manual to the site of the shipped games.
    with_manual = SITE.parent / "mkdocs.yml"
    config_file = with_manual if not games and with_manual.is_file() else SITE / "mkdocs.yml"
    with config_file.open("rb") as file:
        # An argument replaces the file's whole list of plugins, so the others are passed on too.
        plugins = dict.fromkeys(yaml_load(file)["plugins"]) | {"rulewright": {"request": request}}
    # Material warns of a MkDocs 2 that our requirements rule out.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    handler = logging.StreamHandler()
    handler.setFormatter(_LogFormat())
    logging.getLogger("mkdocs").addHandler(handler)
    logging.getLogger("mkdocs.plugins.rulewright").setLevel(logging.INFO)
    try:
        yield {"config_file": str(config_file), "plugins": plugins}
    except Abort:
        raise Exit(2) from None
    finally:
        logging.getLogger("mkdocs").removeHandler(handler)
