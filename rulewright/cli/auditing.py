"""The audit of a game's open questions."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from rulewright.cli.options import GameName, Run, tell
from rulewright.generators.terminal import witness_lines
from rulewright.model.contents import Contents
from rulewright.model.model import Model
from rulewright.rulebook.files import write_generated
from rulewright.rulebook.mistakes import Place

if TYPE_CHECKING:
    from rulewright.model.analysis.notebook import Notebook
    from rulewright.model.analysis.results import Audit

# How every CSV that we write begins.
CSV_MARK = "id,question,kind,severity,rules,our ruling"


def audit(
    run: Run,
    game: GameName,
    games: Annotated[int | None, Option(metavar="N", min=1, help="The most games to play for witnesses.")] = None,
    within: Annotated[
        float | None, Option(metavar="POINTS", min=0.5, help="Measure each change in win rate to this, either way.")
    ] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write it for a spreadsheet too.")] = None,
) -> None:
    """List each open question, with a game in which its readings part, and what that does to winning.

    Open questions are what an audit is for, so finding them does not set exit status 1.
    With --thorough it can be stopped, and the same command goes on from there.

    Example: rulewright audit beanstalk --save
    """
    from rulewright.generators.findings import as_csv
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.audit import text_only
    from rulewright.model.analysis.weighing import weighed_audit
    from rulewright.model.folder import read_contents

    contents = read_contents(game)
    model = Model(contents, run.settings) if contents.has_model else None
    result = text_only(contents)
    if model:
        games, within = games or run.effort.witnesses, within or run.effort.within
        notebook = _notebook(model, games, within, run.seed or 0) if run.thorough else None
        with run.searching() as common:
            result = weighed_audit(
                model, games=games, within=within, every_set=run.thorough, notebook=notebook, **common
            )
    run.report(result, _lines(contents, result))
    if run.save and model:
        tell(f"Saved in {Place(evidence.save(model, 'audit', result))}")
    if csv:
        write_generated({csv: as_csv(contents, result)}, CSV_MARK)


def _notebook(model: Model, *asked: float) -> "Notebook":
    import hashlib
    from importlib.metadata import version

    from rulewright.generators.vendor import cache_folder
    from rulewright.model.analysis.evidence import inputs_hash
    from rulewright.model.analysis.notebook import Notebook

    key = repr((version("rulewright"), inputs_hash(model.contents), model.given, asked))
    notebook = Notebook(cache_folder() / f"audit-{hashlib.sha256(key.encode()).hexdigest()[:16]}.json")
    if len(notebook):
        tell("Going on from where the last run was stopped.")
    return notebook


def _lines(contents: Contents, result: "Audit") -> list[str]:
    from rulewright.generators import findings, verdicts

    lines = [f"{contents.title}: open questions, the most important first"]
    lines += [verdicts.STAND_INS] if result["stand_ins"] else []
    for entry in findings.entries(contents, result):
        question, finding = entry.question, entry.finding
        about = ", ".join(filter(None, [question.kind, question.severity, finding.get("label")]))
        lines += ["", f"{question.id} ({about}): {question.ask}"]
        for name, text in question.readings.items():
            lines.append(f"  {'*' if name == finding['adopted'] else '-'} {name}: {text}")
            impacts = (each for each in finding.get("impacts", ()) if each["reading"] == name)
            lines += [f"      {findings.impact_in_words(each)} [{findings.set_up_in_words(each)}]" for each in impacts]
        lines.append(f"  {finding['verdict']}: {verdicts.finding_in_words(finding, result)}")
        for parting in finding["partings"]:
            given = "".join(f", if {other} is read as {name}" for other, name in parting["given"].items())
            lines += [f"  Against {parting['reading']}{given}:", *witness_lines(parting["witness"])]
    return lines
