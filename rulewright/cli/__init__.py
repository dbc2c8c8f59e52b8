"""The command line. Each command imports what it needs when it runs, so that the others start quickly.

Exit status: 0, nothing is wrong; 1, the job ran and found problems; 2, it could not run.
"""

import sys

import typer

from rulewright.cli import auditing, checks, coverage, drafts, linting, odds, site, table, teaching
from rulewright.cli.options import running_a_model
from rulewright.rulebook.mistakes import Mistake

app = typer.Typer(
    help="Turn a board game's rules into a site that teaches it, plays it and audits it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    site.build,
    site.serve,
    teaching.teach,
    table.play,
    table.replay,
    site.diagram,
    checks.verify,
    auditing.audit,
    coverage.tests,
):
    app.command()(running_a_model(command))
for name, command in (odds.COMMANDS | drafts.COMMANDS | linting.COMMANDS).items():
    app.command(name)(command)


def main() -> None:
    try:
        app(prog_name="rulewright")
    except Mistake as mistake:
        print(f"error: {mistake}", file=sys.stderr)
        sys.exit(2)
