"""`rulewright audit`: finds and lists a game's open questions, and what their readings change."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from rulewright.cli.options import ClusterAddress, GameName, Run
from rulewright.cli.streams import tell
from rulewright.common.errors import Mistake
from rulewright.common.files import check_ours, write_generated
from rulewright.model.analysis.checkpoint import Checkpoint
from rulewright.model.results import Audit, Proposal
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
    proposed: Annotated[bool, Option("--proposed", help="Only look for questions that nobody has noted.")] = False,
    accept: Annotated[list[str] | None, Option(metavar="ID", help="Add a proposed question to questions.yaml.")] = None,
    dismiss: Annotated[list[str] | None, Option(metavar="ID", help="Set a proposed question aside for good.")] = None,
    reason: Annotated[str, Option(metavar="TEXT", help="Why it is dismissed.")] = "",
    cluster: ClusterAddress = None,
) -> None:
    """Find what the rules leave open, and show what each open question's readings would change.

    Open questions are what an audit is for, so finding them does not set exit status 1.
    With --thorough it can be stopped, and the same command goes on from there.

    Example: rulewright audit beanstalk --save
    """
    from rulewright.cli.proposals import searching_meanwhile, settle
    from rulewright.generators.audit.csv_file import CSV_MARK, as_csv
    from rulewright.generators.audit.findings import Findings
    from rulewright.generators.audit.proposals import shown_proposal
    from rulewright.generators.audit.terminal import audit_lines, proposal_lines
    from rulewright.generators.view.view_file import read_looks
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.audit.witnesses import text_only
    from rulewright.model.analysis.impact.policy_check import policy_warning
    from rulewright.model.loading.folder import read_contents
    from rulewright.rulebook.questions import read_dismissed

    if bool(dismiss) != bool(reason.strip()):
        raise Mistake("--dismiss and --reason go together.", 'Write --dismiss ID --reason "why it is no question".')
    if csv:
        check_ours([csv], CSV_MARK, overwrite=run.overwrite)
    contents, is_settling = read_contents(game), bool(accept or dismiss)
    model = run.load(game) if contents.has_model or proposed or is_settling else None
    # A mistake in the view or the dismissals is reported before the search, and not after it.
    looks, dismissed = (read_looks(model), read_dismissed(contents.folder)) if model else (None, {})
    result, every = text_only(contents), list[Proposal]()
    if model:
        games, within = games or run.budget().audit_games, within or run.budget().within
        known = evidence.open_for_saving(model).as_saved("audit") if run.save else None
        with searching_meanwhile(run, model, games, reuse=is_settling) as proposals:
            if not (proposed or is_settling):
                result = _weighed(run, model, cluster, games, within, known)
            every = proposals()
    else:
        run.warn_of_caveats(contents)
    if is_settling:
        settle(contents, every, accept or [], dismiss or [], reason)
        dismissed = read_dismissed(contents.folder)
    left = [each for each in every if each["id"] not in (*dismissed, *(accept or ()))]
    aside = [{**each, "reason": dismissed[each["id"]]} for each in every if each["id"] in dismissed]
    shown = [shown_proposal(looks, each, game) for each in left] if looks else []
    caution = policy_warning(model, result) if model else ""
    if proposed or is_settling:
        result["questions"] = []
    found = Findings(contents, result, looks, caution)
    lines = audit_lines(found) if found.entries or not model else []
    lines += proposal_lines(found, shown, len(aside)) if model else []
    data = {"proposed": left, "dismissed": aside}
    run.report(data if proposed or is_settling else {**result, **data}, lines)
    if csv:
        write_generated({csv: as_csv(found, shown)}, CSV_MARK, overwrite=run.overwrite)
    if caution:
        tell(f"warning: {caution}")


def _weighed(run: Run, model: Model, cluster: str | None, games: int, within: float, known: Audit | None) -> Audit:
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.audit.audit import full_audit

    checkpoint = _checkpoint(model, games, within, run.seed or 0, known) if run.thorough else None
    with run.on(cluster, model) as pool, run.searching(pool) as usual:
        budget = replace(usual, games=games, within=within)
        result = full_audit(model, budget, every_set=run.thorough, checkpoint=checkpoint, known=known)
    if run.save:
        evidence.save(model, "audit", result, tell)
    return result


def _checkpoint(model: Model, *asked: object) -> Checkpoint:
    from rulewright.generators.site.vendor import cache_folder
    from rulewright.model.analysis.evidence.saving import open_checkpoint

    checkpoint = open_checkpoint(model, cache_folder(), asked)
    if len(checkpoint):
        tell("Going on from where the last run was stopped.")
    return checkpoint
