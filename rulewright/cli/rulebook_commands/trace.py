"""`rulewright trace`: maps a source's sentences to the game's rules."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from rulewright.cli.options import GameName, OutputFormat, Run
from rulewright.cli.streams import tell
from rulewright.common.errors import Mistake, Place

if TYPE_CHECKING:
    from rulewright.rulebook.changes.trace_file import TraceRow


def trace(
    game: GameName,
    source: Annotated[Path, Option(metavar="FILE", help="The rulebook that the game's rules come from.")],
    sheet: Annotated[Path | None, Option(metavar="CSV", help="Write the sentences to a new sheet, to fill in.")] = None,
    accept: Annotated[Path | None, Option(metavar="CSV", help="Save a filled-in sheet as trace.tsv.")] = None,
    format: OutputFormat = "text",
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


def _undoes_edits(sheet: Path, trace: Path, before: list["TraceRow"], after: list["TraceRow"]) -> bool:
    """Whether the sheet empties a row of the trace, or changes one although the trace is the newer of the two."""
    changed = [
        new
        for old, new in zip(before, after, strict=False)
        if (old.rules or old.excluded) and (old.rules, old.excluded) != (new.rules, new.excluded)
    ]
    is_newer = trace.stat().st_mtime > sheet.stat().st_mtime
    return any(is_newer or not (row.rules or row.excluded) for row in changed)
