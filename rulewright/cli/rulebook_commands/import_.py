"""`rulewright import`: turns a rulebook into rules.md."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rulewright.cli.options import OutputFormat, Overwrite, Run
from rulewright.common.errors import Place


def import_(
    file: Annotated[Path, Argument(metavar="FILE", help="A rulebook: PDF, Word, ODT, HTML, Markdown or text.")],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder to write rules.md in.")],
    format: OutputFormat = "text",
    overwrite: Overwrite = False,
) -> None:
    """Turn a rulebook into rules.md, with its pictures, and report whatever was dropped, changed or guessed.

    Example: rulewright import draft.pdf -o my-game
    """
    from rulewright.generators.drafts.import_report import PAGE, import_page, summary
    from rulewright.rulebook.importing import read_draft
    from rulewright.rulebook.importing.saving import Import

    job = Import(read_draft(file), output, overwrite=overwrite)
    files = job.save({PAGE: import_page(job)})
    lines = [*summary(job), f"Wrote {Place(files[0])}. The whole report is {Place(output / PAGE)}"]
    shown = ("title", "passages", "remarks", "unaccounted", "pictures", "sections")
    record = {key: value for key, value in job.record().items() if key in shown}
    Run(format=format).report({"files": list(map(str, files)), **record}, lines)
