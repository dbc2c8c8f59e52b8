"""`rulewright serve`: serves the site, and rebuilds it when a game changes."""

import logging
from typing import Annotated

from typer import Option

from rulewright.cli.mkdocs_setup import mkdocs_arguments
from rulewright.cli.options import GameNames, Run
from rulewright.common.errors import Mistake


def serve(
    run: Run,
    games: GameNames = None,
    port: Annotated[int, Option(metavar="N", min=1, max=65535, help="The port on 127.0.0.1.")] = 8000,
) -> None:
    """Serve the site on this machine, and rebuild it when a game changes. A mistake is shown in the browser.

    Example: rulewright serve beanstalk
    """
    from mkdocs.commands.serve import serve as serve_with_mkdocs

    if run.save:
        raise Mistake("Saving evidence would set off a rebuild, without end.", "Use `build --save` first.")
    with mkdocs_arguments(run, games, run.budget()) as arguments:
        logging.getLogger("mkdocs.livereload").setLevel(logging.INFO)
        try:
            serve_with_mkdocs(**arguments, dev_addr=f"127.0.0.1:{port}", livereload=True)
        except OSError as error:
            raise Mistake(f"Port {port} cannot be used: {error.strerror}.", "Choose another with --port.") from None
