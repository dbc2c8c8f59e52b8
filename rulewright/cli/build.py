"""Commands that make pages and pictures."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from rulewright.cli.options import GameName, Run, tell
from rulewright.common.errors import Mistake, Place

Games = Annotated[
    list[str] | None,
    Argument(metavar="[GAME]...", help="Game folders, rulebook files or shipped games. All shipped ones if none."),
]
Output = Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where to write.")]


def build(run: Run, games: Games = None, output: Output = Path("build/site")) -> None:
    """Build the static site.

    Example: rulewright build beanstalk -o public
    """
    from mkdocs.commands.build import build as build_with_mkdocs
    from mkdocs.config import load_config

    from rulewright.generators.site.output import replacing

    with (
        replacing(output, tell, overwrite=run.overwrite) as folder,
        run.searching() as search,
        _mkdocs(run, games, search) as settings,
    ):
        build_with_mkdocs(load_config(**settings, site_dir=str(folder)))
    page = output.resolve() / "index.html"
    serve_it = " ".join(["rulewright serve", *(games or [])])
    lines = [f"Built {Place(page.parent)}. Open {page.as_uri()}", f"Free play needs the site served: {serve_it}"]
    run.report({"site": str(page.parent)}, lines)


def serve(
    run: Run,
    games: Games = None,
    port: Annotated[int, Option(metavar="N", min=1, max=65535, help="The port on 127.0.0.1.")] = 8000,
) -> None:
    """Serve the site on this machine, and rebuild it when a game changes. A mistake is shown in the browser.

    Example: rulewright serve beanstalk
    """
    from mkdocs.commands.serve import serve as serve_with_mkdocs

    if run.save:
        raise Mistake("Saving evidence would set off a rebuild, without end.", "Use `build --save` first.")
    with _mkdocs(run, games, {"seed": run.seed or 0, "jobs": run.jobs}) as settings:
        logging.getLogger("mkdocs.livereload").setLevel(logging.INFO)
        try:
            serve_with_mkdocs(**settings, dev_addr=f"127.0.0.1:{port}", livereload=True)
        except OSError as error:
            raise Mistake(f"Port {port} cannot be used: {error.strerror}.", "Choose another with --port.") from None


def diagram(run: Run, game: GameName, output: Output = Path("build/diagrams")) -> None:
    """Draw the board and the turn machine, as SVG, DOT and GraphML.

    Example: rulewright diagram beanstalk -o pictures
    """
    from rulewright.common.files import write_generated
    from rulewright.generators.diagrams.diagrams import MARK, diagrams
    from rulewright.generators.view.view_file import read_looks
    from rulewright.model.source.machine import read_machine

    looks = read_looks(run.load(game))
    drawn = diagrams(looks, read_machine(looks.model))
    files = {output / name: text for each in drawn for name, text in each.files().items()}
    write_generated(files, MARK, overwrite=run.overwrite)
    run.report({"files": list(map(str, files))}, [f"Wrote {path}" for path in files])


class _Plainly(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        level = "" if record.levelno < logging.WARNING else f"{record.levelname.lower()}: "
        return level + record.getMessage()


@contextmanager
def _mkdocs(run: Run, games: list[str] | None, search: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The settings to give MkDocs. Its log, which tells of any mistake, is passed on in our own form."""
    from mkdocs.exceptions import Abort

    from rulewright.build.site import Order
    from rulewright.generators.site.templates import SITE
    from rulewright.plugin import ORDER

    effort = run.effort if run.thorough or run.save else None
    token = ORDER.set(Order(games or (), run.settings, effort=effort, save=run.save, **search))
    # Material warns of a MkDocs 2 that our requirements rule out.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    handler = logging.StreamHandler()
    handler.setFormatter(_Plainly())
    logging.getLogger("mkdocs").addHandler(handler)
    logging.getLogger("mkdocs.plugins.rulewright").setLevel(logging.INFO)
    # Only a checkout has this file, which adds the manual to the site of the shipped games.
    with_manual = SITE.parent / "mkdocs.yml"
    try:
        yield {"config_file": str(with_manual if not games and with_manual.is_file() else SITE / "mkdocs.yml")}
    except Abort:
        raise Exit(2) from None
    finally:
        logging.getLogger("mkdocs").removeHandler(handler)
        ORDER.reset(token)
