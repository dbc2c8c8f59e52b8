"""`rulewright new`: starts a game's folder."""

import os
import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from rulewright.cli import reader_flags as flags
from rulewright.cli.options import OutputFormat, Run
from rulewright.cli.streams import tell
from rulewright.common.errors import Mistake, Place
from rulewright.common.files import read_text, write_atomically

STARTER = Path(__file__).resolve().parents[2] / "starter"
NEXT_COMMANDS = {
    "rulewright serve": "its site, rebuilt as you edit",
    "rulewright play": "a game in the terminal",
    "rulewright verify": "can a game get stuck?",
    "rulewright audit": "what do the open questions change?",
    "rulewright tests": "writes a test for every rule",
    "pytest": "runs the tests",
}


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="The game's folder. Its name is the game's address.")],
    source: Annotated[
        Path | None,
        Option("--from", metavar="FILE", help="Start from a rulebook: PDF, Word, ODT, HTML, Markdown or text."),
    ] = None,
    skip: flags.SkippedKinds = None,
    request: flags.RequestFile = None,
    reply: flags.ReplyFiles = None,
    reader: flags.ReaderUrl = None,
    model: flags.ModelName = None,
    timeout: flags.Timeout = flags.SECONDS_TO_ANSWER,
    afresh: flags.Afresh = False,
    format: OutputFormat = "text",
) -> None:
    """Start a game: a small one that already plays, to change into yours, or the outline of your own rulebook.

    It overwrites nothing.

    Example: rulewright new my-game --from draft.pdf
    """
    asking = flags.ReaderFlags(request, reply or [], reader, model, timeout, afresh)
    if not source and (request or asking.has_reader or skip):
        raise Mistake("There is no rulebook to read.", "Add --from FILE.")
    if source and request:
        _write_request(source, asking)
        if not asking.has_reader:
            # The folder is left unmade, since `new` could not write it again with the reply.
            Run(format=format).report({"files": [str(request)]}, [f"{Place(folder)} is not made yet."])
            return
    files, lines = _from_rulebook(source, folder, asking, skip or []) if source else _from_starter(folder)
    named = shlex.quote(str(folder))
    width = max(map(len, NEXT_COMMANDS)) + len(named) + 1
    lines += ["", "Then:", *(f"  {f'{command} {named}':<{width}}  # {why}" for command, why in NEXT_COMMANDS.items())]
    Run(format=format).report({"files": list(map(str, files))}, lines)


def _from_starter(folder: Path) -> tuple[list[Path], list[str]]:
    ours = sorted(path for path in STARTER.rglob("*") if path.suffix in (".md", ".py", ".svg", ".yaml"))
    files = {path.relative_to(STARTER).as_posix(): path.read_text("utf-8") for path in ours}
    lines = [f"Wrote a small game in {Place(folder)}.", "Read rules.md beside game.py, and change them into yours."]
    return _write(folder, files), lines


def _write_request(source: Path, asking: flags.ReaderFlags) -> None:
    from rulewright.rulebook.importing import read_draft
    from rulewright.rulebook.lint import lint

    draft = read_draft(source)
    asking.write_request(draft, lint(draft))


def _from_rulebook(
    source: Path, folder: Path, asking: flags.ReaderFlags, skipped: list[str]
) -> tuple[list[Path], list[str]]:
    from rulewright.generators.drafts import first_model
    from rulewright.generators.drafts.import_report import PAGE, check_lines, import_page, role_lines
    from rulewright.generators.lint_reports.listing import reader_notes
    from rulewright.rulebook.changes.trace_file import TRACE_FILE
    from rulewright.rulebook.importing import read_draft
    from rulewright.rulebook.importing.saving import RECORD, Import
    from rulewright.rulebook.lint import lint
    from rulewright.rulebook.lint.book import Book
    from rulewright.rulebook.lint.dismissals import FILE_NAME, Dismissals, check_kinds

    check_kinds(skipped)
    _check_free(folder, ["rules.md", TRACE_FILE, RECORD, PAGE])
    job = Import(read_draft(source), folder)
    kept = source.with_name(FILE_NAME)
    dismissals = Dismissals(kept, read_text(kept)) if kept.exists() else Dismissals(kept)
    audit = dismissals.apply(asking.with_reader(job.draft, lint(job.draft)), job.draft, skipped)
    for note in reader_notes(audit):
        tell(note)
    findings, book = audit.findings, Book(job.draft)
    components = first_model.listed_components(book)
    files = {
        "questions.yaml": first_model.questions_file(findings, job.passages),
        "components.yaml": first_model.components_file(components, job.draft),
        "game.py": first_model.model_file(book, job.passages, components),
        "tests/test_examples.py": first_model.TEST,
    }
    report = import_page(job)
    return [*_write(folder, files), *job.save({PAGE: report})], [
        f"Wrote {Place(folder)} from {source.name}.",
        f"  rules.md         The rules with their ids. {PAGE} says what was dropped or left in doubt",
        f"  {TRACE_FILE:<16} The rule that each sentence became. If you rename an id, rename it here too",
        f"  questions.yaml   Draft questions, from the text audit: {len(findings)}",
        f"  components.yaml  Components, from the rulebook's list: {len(components)}",
        f"  game.py          Rules still to model, listed at its end: {len(first_model.still_to_model(job.passages))}",
        *check_lines(job),
        *role_lines(job),
        "",
        *(f"Not checked: {each}" for each in audit.not_checked),
    ]


def _write(folder: Path, files: dict[str, str]) -> list[Path]:
    from rulewright.generators.schemas import FOLDER, schema_line, write_schemas

    _check_free(folder, [*files, FOLDER])
    for name, text in files.items():
        write_atomically(folder / name, f"{schema_line(name)}\n{text}" if name.endswith(".yaml") else text)
    return [*(folder / name for name in files), *write_schemas(folder)]


def _check_free(folder: Path, names: list[str]) -> None:
    for path in (folder / name for name in names):
        blocked = (each for each in path.parents if os.path.lexists(each) and not each.is_dir())
        if taken := (path if os.path.lexists(path) else next(blocked, None)):
            raise Mistake("This is in the way, and `new` will not overwrite it.", "Name a new folder.", Place(taken))
