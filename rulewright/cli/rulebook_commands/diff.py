"""`rulewright diff`: compares two rulebooks, and also their play if both have models."""

from dataclasses import replace
from typing import Annotated

from typer import Argument, Exit

from rulewright.cli.options import Run
from rulewright.common.errors import Mistake

# Fewer games than usual, since each is played in both versions and compared after every answer.
GAMES_DIVISOR = 10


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
    from rulewright.model.analysis.compare.versions import compare_versions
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
        with run.searching() as budget:
            play = compare_versions(run.load(old), run.load(new), replace(budget, games=budget.games // GAMES_DIVISOR))
    changes = (compare(before, after), fixed, found, play)
    run.report(diff_data(*changes), list(diff_lines(*changes)))
    raise Exit(any(finding.level == "problem" for finding in found))
