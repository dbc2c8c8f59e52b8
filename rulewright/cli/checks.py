"""The search for gaps in the rules."""

import math
import re
import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from rulewright.cli.options import GameName, Run, tell
from rulewright.cli.table import RECORD_MARK
from rulewright.generators.terminal import fault_lines, witness_lines
from rulewright.model.records import RecordData, format_json
from rulewright.rulebook.files import write_generated


class Engine(StrEnum):
    AUTO = "auto"
    EXPLICIT = "explicit"
    SYMBOLIC = "symbolic"
    SAMPLED = "sampled"


def verify(
    run: Run,
    game: GameName,
    engine: Annotated[Engine, Option(help="With auto, try for a proof, and sample if none is had.")] = Engine.AUTO,
    states: Annotated[int | None, Option(metavar="N", min=1, help="The most positions to search one by one.")] = None,
    games: Annotated[int | None, Option(metavar="N", min=1, help="How many games to sample.")] = None,
    seconds: Annotated[float | None, Option(metavar="N", min=0.1, help="Stop after about this long.")] = None,
    memory: Annotated[float, Option(metavar="GB", min=0.01, help="Stop a search that needs more.")] = 8,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="DIR", help="Write each witness here, for `replay`.")
    ] = None,
) -> None:
    """Look for gaps in the rules, broken invariants and games that cannot end.

    Example: rulewright verify beanstalk --scope medium
    """
    from rulewright.generators import verdicts
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.limits import Limits
    from rulewright.model.analysis.verify import verify as search

    model, effort = run.load(game), run.effort
    if run.save:
        evidence.check(model)
    limits = Limits(seconds or math.inf, memory, effort.runs)
    with run.searching() as common, limits.heeding_ctrl_c():
        result = search(
            model,
            engine.value,
            states=states or effort.states,
            games=games or effort.games,
            stretch=effort.exact if engine == Engine.EXPLICIT and not states else 0,
            proving=seconds or effort.proving,
            limits=limits,
            **common,
        )
    stand_ins = [verdicts.STAND_INS] if result["stand_ins"] else []
    longer = ["More time may settle that: allow it with --seconds."] if result.get("unsettled") else []
    lines = [verdicts.search_in_words(result), *longer, *result.get("stopped", ()), *stand_ins, ""]
    for each in result["properties"]:
        lines += [f"{each['verdict']:<9} {each['name']}  {each['detail']}".rstrip()]
        lines += fault_lines(model, each["name"], each["witness"])
    for note in result["notes"]:
        lines += [f"{'note':<9} {note['name']}  {note['detail']}", *witness_lines(note["witness"])]
    if result["never_fired"]:
        lines += ["", f"{verdicts.never_fired_in_words(result)}: {', '.join(result['never_fired'])}"]
    witnesses = {each["name"]: each["witness"] for each in result["properties"] if each["witness"]}
    witnesses |= {note["name"]: note["witness"] for note in result["notes"]}
    if witnesses and output is None:
        lines += ["", "To replay a witness, add -o DIR, which writes each one as a record."]
    if run.save:
        evidence.save(model, "verify", result, tell)
    run.report(result, lines)
    if output is not None:
        _write_witnesses(witnesses, output, game, overwrite=run.overwrite)
    raise Exit(any(each["verdict"] == "violated" for each in result["properties"]))


def _write_witnesses(witnesses: dict[str, RecordData], folder: Path, game: str, *, overwrite: bool) -> None:
    files = {folder / (re.sub(r"[^\w-]", "-", name) + ".json"): format_json(each) for name, each in witnesses.items()}
    write_generated(files, RECORD_MARK, overwrite=overwrite)
    commands = [f"  {shlex.join(['rulewright', 'replay', str(file), '--game', game])}" for file in files]
    tell("\n".join(["Wrote each witness. To replay it:", *commands]) if files else "There is no witness to write.")
