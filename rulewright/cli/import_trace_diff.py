"""Commands that read a rulebook. Only `diff` runs a game's code, and only when it is given two games with models."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from rulewright.cli.options import Format, GameName, Overwrite, Run, tell
from rulewright.common.errors import Mistake, Place

if TYPE_CHECKING:
    from rulewright.rulebook.changes.trace_file import Row

Formatted = Annotated[Format, Option(help="With json, print one object.")]
# Each game is played in both versions, and every field is compared at every answer.
SHARE_OF_GAMES = 10


def import_(
    file: Annotated[Path, Argument(metavar="FILE", help="A rulebook: PDF, Word, HTML, Markdown or plain text.")],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder to write rules.md in.")],
    format: Formatted = Format.TEXT,
    overwrite: Overwrite = False,
) -> None:
    """Turn a rulebook into rules.md, and report what was dropped, rejoined or left in doubt.

    Example: rulewright import draft.pdf -o my-game
    """
    from rulewright.generators.drafts.import_report import PAGE, import_page, summary
    from rulewright.rulebook.importing import read_draft
    from rulewright.rulebook.importing.saving import Import

    job = Import(read_draft(file), output, overwrite=overwrite)
    files = job.save({PAGE: import_page(job.draft, job.passages)})
    lines = [*summary(job.draft, job.passages), f"Wrote {Place(files[0])}. The whole report is {Place(output / PAGE)}"]
    record = {key: value for key, value in job.record().items() if key in ("title", "passages", "remarks")}
    Run(format=format).report({"files": list(map(str, files)), **record}, lines)


def trace(
    game: GameName,
    source: Annotated[Path, Option(metavar="FILE", help="The rulebook that the game's rules come from.")],
    sheet: Annotated[Path | None, Option(metavar="CSV", help="Write the sentences to a new sheet, to fill in.")] = None,
    accept: Annotated[Path | None, Option(metavar="CSV", help="Save a filled-in sheet as trace.tsv.")] = None,
    format: Formatted = Format.TEXT,
) -> None:
    """Show that each sentence of a source is mapped to rules or excluded, and which rules an edit puts in doubt.

    Example: rulewright trace my-game --source draft.pdf
    """
    from rulewright.common.files import keep_copy, write_atomically
    from rulewright.generators.drafts.changes import trace_data, trace_lines
    from rulewright.model.loading.folder import find_rules
    from rulewright.rulebook.changes import trace as tracing
    from rulewright.rulebook.changes import trace_file
    from rulewright.rulebook.importing import read_draft
    from rulewright.rulebook.rules_file import read_rulebook

    rules = find_rules(game)
    if rules.name != "rules.md":
        raise Mistake("A trace belongs to a game's folder.", "Make one with `rulewright import`.", Place(rules))
    if sheet and sheet.exists():
        raise Mistake("There is a file here, which may hold somebody's work.", "Give a new name.", Place(sheet))
    path, rulebook, draft = rules.with_name(trace_file.TRACE_FILE), read_rulebook(rules), read_draft(source)
    result = tracing.trace(draft, trace_file.read_trace(path) if path.exists() else [], rulebook)
    if accept:
        rows = tracing.accepted(result, trace_file.read_sheet(accept), accept)
        if path.exists() and (trace_file.has_notes(path) or _undoes_edits(accept, path, result.rows, rows)):
            keep_copy(path, "It has notes or rows that the sheet lacks")
        write_atomically(path, trace_file.format_trace(rows))
        result = tracing.trace(draft, rows, rulebook)
        tell(f"Saved in {Place(path)}")
    Run(format=format).report(trace_data(result), list(trace_lines(result)))
    is_open = bool(result.unmapped or result.recheck or result.unknown)
    if sheet:
        write_atomically(sheet, trace_file.format_sheet(tracing.sheet_entries(result)))
        tell(f"Wrote {Place(sheet)}. Fill in 'rules' or 'excluded' on each row, then run again with --accept {sheet}")
    elif is_open:
        tell("To bring the trace up to date, run again with --sheet sentences.csv")
    raise Exit(is_open)


def _undoes_edits(sheet: Path, trace: Path, before: list["Row"], after: list["Row"]) -> bool:
    """Whether the sheet empties a row of the trace, or changes one although the trace is the newer of the two."""
    changed = [
        new
        for old, new in zip(before, after, strict=False)
        if (old.rules or old.excluded) and (old.rules, old.excluded) != (new.rules, new.excluded)
    ]
    is_newer = trace.stat().st_mtime > sheet.stat().st_mtime
    return any(is_newer or not (row.rules or row.excluded) for row in changed)


def diff(
    run: Run,
    old: Annotated[str, Argument(metavar="OLD", help="A rulebook, a game's folder or a shipped game.")],
    new: Annotated[str, Argument(metavar="NEW", help="Its next version, in any of those forms.")],
) -> None:
    """Show the rules added, dropped and reworded, the findings fixed and new, and a game that plays differently.

    Changes are what a new version is for, so only a new problem sets exit status 1.

    Example: rulewright diff first.docx second.docx
    """
    from rulewright.generators.drafts.changes import diff_data, diff_lines
    from rulewright.model.analysis.audit.versions import play_apart
    from rulewright.model.loading.folder import find_rules, read_contents
    from rulewright.rulebook.changes.diff import compare, compare_findings
    from rulewright.rulebook.importing import read_draft
    from rulewright.rulebook.lint import lint

    if run.save:
        raise Mistake("A comparison is no evidence about either game.", "Leave out --save.")
    before, after = read_draft(find_rules(old)), read_draft(find_rules(new))
    fixed, found = compare_findings(lint(before).findings, lint(after).findings)
    play = None
    if all(draft.path.name == "rules.md" and read_contents(draft.path).has_model for draft in (before, after)):
        with run.searching() as search:
            games = run.effort.games // SHARE_OF_GAMES
            play = play_apart(
                run.load(old), run.load(new), games=games, seed=search["seed"], progress=search["progress"]
            )
    changes = (compare(before, after), fixed, found, play)
    run.report(diff_data(*changes), list(diff_lines(*changes)))
    raise Exit(any(finding.level == "problem" for finding in found))
