"""The command line. Each command imports what it needs when it runs, so that the others start quickly.

Exit status: 0, nothing is wrong; 1, the job ran and found problems; 2, it could not run.
"""

import sys
from typing import Annotated

import typer

from rulewright.cli import (
    audit,
    build,
    import_trace_diff,
    lint,
    new,
    odds,
    play,
    schemas,
    streams,
    teach,
    tests,
    verify,
)
from rulewright.cli.options import running_a_model, show, tell
from rulewright.common.errors import Mistake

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


WRITERS = (build.build, play.play, build.diagram, verify.verify, audit.audit, tests.tests)

app.command()(new.new)
for command in (
    build.build,
    build.serve,
    teach.teach,
    play.play,
    play.replay,
    build.diagram,
    verify.verify,
    audit.audit,
    tests.tests,
    odds.odds,
):
    app.command()(running_a_model(command, writes_files=command in WRITERS))
app.command("import")(import_trace_diff.import_)
app.command()(import_trace_diff.trace)
app.command()(running_a_model(import_trace_diff.diff))
app.command()(lint.lint)
app.command()(schemas.schemas)


def main() -> None:
    with streams.guarded():
        try:
            _run()
        except Mistake as mistake:
            tell(f"error: {mistake}")
            sys.exit(2)


def _run() -> None:
    try:
        app(prog_name="rulewright")
    except SystemExit:
        streams.check_written()
        raise
