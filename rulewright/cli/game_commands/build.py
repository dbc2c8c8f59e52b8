"""`rulewright build`: writes the static site."""

from pathlib import Path

from rulewright.cli.mkdocs_setup import mkdocs_arguments
from rulewright.cli.options import GameNames, OutputFolder, Run
from rulewright.cli.streams import tell
from rulewright.common.errors import Place


def build(run: Run, games: GameNames = None, output: OutputFolder = Path("build/site")) -> None:
    """Build the static site.

    Example: rulewright build beanstalk -o public
    """
    from mkdocs.commands.build import build as build_with_mkdocs
    from mkdocs.config import load_config

    from rulewright.generators.site.output import replacing

    with (
        replacing(output, tell, overwrite=run.overwrite) as folder,
        run.searching() as budget,
        mkdocs_arguments(run, games, budget) as arguments,
    ):
        build_with_mkdocs(load_config(**arguments, site_dir=str(folder)))
    page = output.resolve() / "index.html"
    serve_it = " ".join(["rulewright serve", *(games or [])])
    lines = [f"Built {Place(page.parent)}. Open {page.as_uri()}", f"Free play needs the site served: {serve_it}"]
    run.report({"site": str(page.parent)}, lines)
