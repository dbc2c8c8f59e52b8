"""`rulewright lint`: checks a rulebook's text."""

import sys
from pathlib import Path
from typing import Annotated, Literal, get_args

from typer import Argument, Exit, Option

from rulewright.cli import reader_flags as flags
from rulewright.cli.options import Overwrite
from rulewright.cli.streams import tell
from rulewright.common.errors import Mistake, Place
from rulewright.common.files import check_ours, read_text, write_atomically, write_generated

ReportFormat = Literal["text", "json", "sarif", "csv", "html", "docx", "pdf"]


def lint(
    rulebook: Annotated[str, Argument(metavar="FILE|GAME", help="PDF, Word, ODT, HTML, Markdown or text; or a game.")],
    format: Annotated[ReportFormat | None, Option(help="Unless told, that of the output's name, or else text.")] = None,
    output: Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Where to write the report.")] = None,
    dismiss: Annotated[
        list[str] | None, Option(metavar="KEY", help="Set a finding aside for good, or with kind:NAME a whole kind.")
    ] = None,
    reason: Annotated[str, Option(metavar="TEXT", help="Why it is dismissed.")] = "",
    dismissed: Annotated[
        Path | None, Option(metavar="FILE", help="The dismissals, if not lint-dismissed.yaml beside the rulebook.")
    ] = None,
    hints: Annotated[bool, Option("--hints", help="Show the hints in the terminal too.")] = False,
    skip: flags.SkippedKinds = None,
    request: flags.RequestFile = None,
    reply: flags.ReplyFiles = None,
    reader: flags.ReaderUrl = None,
    model: flags.ModelName = None,
    timeout: flags.Timeout = flags.SECONDS_TO_ANSWER,
    afresh: flags.Afresh = False,
    overwrite: Overwrite = False,
) -> None:
    """Find what would stop a game at the table, from the rulebook's text alone.

    Patterns find a few faults. Most take a reader, which is a language model: see --request and --reader.

    Example: rulewright lint draft.pdf -o findings.html
    """
    from rulewright.generators.lint_reports.formats import MARKS, report_as
    from rulewright.generators.lint_reports.listing import as_text, notes, summary
    from rulewright.model.loading.folder import find_rules
    from rulewright.rulebook.importing import read_draft
    from rulewright.rulebook.lint import lint as lint_draft
    from rulewright.rulebook.lint.dismissals import FILE_NAME, Dismissals, check_kinds

    form = _report_format(format, output)
    asking = flags.ReaderFlags(request, reply or [], reader, model, timeout, afresh)
    check_kinds(skip or [])
    if bool(dismiss) != bool(reason):
        raise Mistake("--dismiss and --reason go together.", 'Write --dismiss KEY --reason "why it is no fault".')
    source = find_rules(rulebook)
    if output and output.exists() and output.samefile(source):
        cause = "This is the rulebook itself, and Rulewright will not overwrite it."
        raise Mistake(cause, "Choose another name for the report.", Place(output))
    if output:
        check_ours([output], MARKS, overwrite=overwrite)
    draft = read_draft(source)
    if form == "pdf" and not draft.is_pdf:
        cause = "A PDF report is your own PDF with comments on its pages, and this rulebook is not a PDF."
        raise Mistake(cause, "Lint a PDF of it, or write findings.docx or findings.html.", Place(source))
    dismissals_file = dismissed or draft.path.with_name(FILE_NAME)
    is_there = dismissals_file.exists() or (dismissed and not dismiss)
    dismissals = Dismissals(dismissals_file, read_text(dismissals_file)) if is_there else Dismissals(dismissals_file)
    found = lint_draft(draft)
    asking.write_request(draft, found, overwrite=overwrite)
    if request and not (asking.has_reader or format or output or dismiss):
        return
    found = asking.with_reader(draft, found)
    for key in dismiss or ():
        dismissals = dismissals.adding(key, reason, found, draft)
    if dismiss:
        write_atomically(dismissals_file, dismissals.text)
        tell(f"Kept the dismissal in {Place(dismissals_file)}.")
    report = dismissals.apply(found, draft, skip or [])
    is_listed = form == "text" and not output
    content = as_text(report, draft, hints=hints).encode() if is_listed else report_as(form, report, draft)
    if output:
        write_generated({output: content}, MARKS, overwrite=overwrite)
        tell("\n".join([*notes(report), f"{summary(report)} Wrote {output}."]))
    elif is_listed and sys.stdout.isatty():
        print(content.decode(), end="")
    else:
        sys.stdout.buffer.write(content)
    raise Exit(report.fails)


def _report_format(given: ReportFormat | None, output: Path | None) -> str:
    if given in ("docx", "pdf") and not output:
        raise Mistake(f"{'A PDF' if given == 'pdf' else 'A Word file'} cannot be printed.", f"Add -o findings.{given}.")
    if given or not output:
        return given or "text"
    by_suffix: dict[str, str] = {f".{form}": form for form in get_args(ReportFormat)} | {".txt": "text", ".htm": "html"}
    if output.suffix.lower() not in by_suffix:
        fix = "End it with .html, .docx, .pdf, .csv, .json, .sarif or .txt, or give --format."
        raise Mistake("Its name does not say which kind of report to write.", fix, Place(output))
    return by_suffix[output.suffix.lower()]
