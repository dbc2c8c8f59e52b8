"""The command line. Each command imports what it needs when it runs, so that the others start quickly.

Exit status: 0, nothing is wrong; 1, the job ran and found problems; 2, it could not run.
"""

import sys
from typing import Annotated

import typer

from rulewright.cli.game_commands import (
    audit,
    build,
    diagram,
    new,
    odds,
    play,
    playtest,
    replay,
    schemas,
    serve,
    teach,
    tests,
    verify,
)
from rulewright.cli.options import with_model_flags
from rulewright.cli.rulebook_commands import diff, import_, lint, trace
from rulewright.cli.streams import check_written, guarded, show, tell
from rulewright.common.errors import Mistake
from rulewright.common.garbage import collect_seldom

app = typer.Typer(
    help="Turn a board game's rules into a site that teaches it, plays it and audits it.",
    epilog="Example: rulewright new my-game",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        show(f"rulewright {version('rulewright')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


app.command()(new.new)
app.command()(with_model_flags(build.build, writes_files=True))
app.command()(with_model_flags(serve.serve))
app.command()(with_model_flags(teach.teach))
app.command()(with_model_flags(play.play, writes_files=True))
app.command()(with_model_flags(replay.replay))
app.command()(with_model_flags(diagram.diagram, writes_files=True))
app.command()(with_model_flags(verify.verify, writes_files=True))
app.command()(with_model_flags(audit.audit, writes_files=True))
app.command()(with_model_flags(tests.tests, writes_files=True))
app.command()(with_model_flags(odds.odds))
app.command()(with_model_flags(playtest.playtest))
app.command("import")(import_.import_)
app.command()(trace.trace)
app.command()(with_model_flags(diff.diff))
app.command()(lint.lint)
app.command()(schemas.schemas)


def main() -> None:
    collect_seldom()
    with guarded():
        try:
            _run()
        except Mistake as mistake:
            tell(f"error: {mistake}")
            sys.exit(2)


def _run() -> None:
    try:
        app(prog_name="rulewright")
    except SystemExit:
        check_written()
        raise
