"""`rulewright audit`: lists a game's open questions, and what their readings change."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from rulewright.cli.options import ClusterAddress, GameName, Run
from rulewright.cli.streams import tell
from rulewright.common.files import check_ours, write_generated
from rulewright.model.analysis.checkpoint import Checkpoint
from rulewright.model.runtime.model import Model


def audit(
    run: Run,
    game: GameName,
    games: Annotated[
        int | None, Option(metavar="N", min=1, help="The most games to play in search of a difference.")
    ] = None,
    within: Annotated[
        float | None, Option(metavar="POINTS", min=0.5, help="The margin of error for win rates, in percentage points.")
    ] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write it for a spreadsheet too.")] = None,
    cluster: ClusterAddress = None,
) -> None:
    """List each open question, with a game that its readings would change, and what that does to winning.

    Open questions are what an audit is for, so finding them does not set exit status 1.
    With --thorough it can be stopped, and the same command goes on from there.

    Example: rulewright audit beanstalk --save
    """
    from rulewright.generators.audit.csv_file import CSV_MARK, as_csv
    from rulewright.generators.audit.findings import Findings
    from rulewright.generators.audit.terminal import audit_lines
    from rulewright.generators.view.view_file import read_looks
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.audit.audit import full_audit
    from rulewright.model.analysis.audit.witnesses import text_only
    from rulewright.model.analysis.impact.policy_check import policy_warning
    from rulewright.model.loading.folder import read_contents

    if csv:
        check_ours([csv], CSV_MARK, overwrite=run.overwrite)
    contents = read_contents(game)
    model = run.load(game) if contents.has_model else None
    # A mistake in the view is reported before the search, and not after it.
    looks = read_looks(model) if model else None
    result = text_only(contents)
    if model:
        games, within = games or run.budget().audit_games, within or run.budget().within
        known = evidence.open_for_saving(model).as_saved("audit") if run.save else None
        checkpoint = _checkpoint(model, games, within, run.seed or 0, known) if run.thorough else None
        with run.on(cluster, model) as pool, run.searching(pool) as usual:
            budget = replace(usual, games=games, within=within)
            result = full_audit(model, budget, every_set=run.thorough, checkpoint=checkpoint, known=known)
        if run.save:
            evidence.save(model, "audit", result, tell)
    else:
        run.warn_of_caveats(contents)
    caution = policy_warning(model, result) if model else ""
    found = Findings(contents, result, looks, caution)
    run.report(result, audit_lines(found))
    if csv:
        write_generated({csv: as_csv(found)}, CSV_MARK, overwrite=run.overwrite)
    if caution:
        tell(f"warning: {caution}")


def _checkpoint(model: Model, *asked: object) -> Checkpoint:
    from rulewright.generators.site.vendor import cache_folder
    from rulewright.model.analysis.evidence.saving import open_checkpoint

    checkpoint = open_checkpoint(model, cache_folder(), asked)
    if len(checkpoint):
        tell("Going on from where the last run was stopped.")
    return checkpoint
