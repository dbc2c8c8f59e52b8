"""`rulewright verify`: searches for gaps in the rules."""

import math
import re
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from typer import Exit, Option

from rulewright.cli.options import GameName, Run
from rulewright.cli.saved_game import RECORD_MARK
from rulewright.cli.streams import tell
from rulewright.common.files import write_generated
from rulewright.generators.audit import verdicts
from rulewright.generators.player.terminal import fault_lines, witness_lines
from rulewright.model.results import Property, Verification, violations
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.records import Record, RecordData, format_json

# With more set-ups than this, only those with a fault get a line.
MOST_LISTED = 24

Engine = Literal["auto", "explicit", "symbolic", "sampled"]


def verify(
    run: Run,
    game: GameName,
    engine: Annotated[Engine, Option(help="With auto, try for a proof, and sample if none is had.")] = "auto",
    states: Annotated[int | None, Option(metavar="N", min=1, help="The most positions to search one by one.")] = None,
    games: Annotated[int | None, Option(metavar="N", min=1, help="How many games to sample.")] = None,
    seconds: Annotated[float | None, Option(metavar="N", min=0.1, help="Stop after about this long.")] = None,
    memory: Annotated[float, Option(metavar="GB", min=0.01, help="Stop a search that needs more.")] = 8,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="DIR", help="Write each witness here, for `replay`.")
    ] = None,
) -> None:
    """Look for gaps in the rules, broken invariants, secrets that show and games that cannot end.

    It looks at every player count and option that is not pinned. The fewest players and the defaults get the most time.

    Example: rulewright verify beanstalk --scope medium
    """
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.verify.all_set_ups import verify_all

    model = run.load(game)
    if run.save:
        evidence.open_for_saving(model)
    skipped: list[str] = []
    with run.searching() as usual, usual.stopping_at_ctrl_c():
        budget = replace(
            usual,
            games=games or usual.games,
            states=states or usual.states,
            exact_states=states or usual.exact_states,
            symbolic_seconds=seconds or usual.symbolic_seconds,
            symbolic_work=math.inf if seconds else usual.symbolic_work,
            seconds=seconds or math.inf,
            gigabytes=memory,
        )
        results = verify_all(model, engine, budget, skipped.append)
    if run.save:
        evidence.save_all("verify", results, tell)
    (_, first), witnesses = results[0], _witnesses([result for _, result in results])
    lines = [*_lines(*results[0]), *_other_lines(results[1:], first), *(["", *skipped] if skipped else [])]
    if len(results) > 1 and (failing := sum(bool(violations(result)) for _, result in results)):
        lines += ["", f"A fault was found in {failing} of {len(results)} set-ups."]
    if witnesses and output is None:
        lines += ["", "To replay a witness, add -o DIR, which writes each one as a record."]
    run.report({**first, "setups": [result for _, result in results], "skipped": skipped}, lines)
    if output is not None:
        _write_witnesses(witnesses, output, game, overwrite=run.overwrite)
    raise Exit(any(violations(result) for _, result in results))


def _lines(model: Model, result: Verification) -> list[str]:
    stand_ins = [verdicts.STAND_INS] if result["stand_ins"] else []
    longer = ["More time may settle that: allow it with --seconds."] if result.get("unsettled") else []
    lines = [verdicts.search_in_words(result), *longer, *result.get("stopped", ()), *stand_ins, ""]
    lines += [line for each in result["properties"] for line in _property_lines(model, each)]
    for note in result["notes"]:
        lines += [f"{'note':<9} {note['name']}  {note['detail']}", *witness_lines(note["witness"])]
    if result["never_fired"]:
        lines += ["", f"{verdicts.never_fired_in_words(result)}: {', '.join(result['never_fired'])}"]
    return lines


def _other_lines(results: list[tuple[Model, Verification]], first: Verification) -> list[str]:
    """A line for each set-up. A fault is shown whole only where it first comes."""
    lines, shown = ["", "The other set-ups:"] if results else [], {each["name"] for each in violations(first)}
    listed = results if len(results) <= MOST_LISTED else [each for each in results if violations(each[1])]
    for model, result in listed:
        violated = violations(result)
        lines.append(f"  {verdicts.summary_in_words(result)}")
        for each in violated:
            whole = _property_lines(model, each)
            lines += [f"    {line}" for line in ([f"violated  {each['name']}"] if each["name"] in shown else whole)]
        shown |= {each["name"] for each in violated}
    if sound := [result for _, result in results if listed is not results and not violations(result)]:
        whole_searches = sum(result["complete"] for result in sound)
        lines.append(
            f"  No fault in {len(sound):,} set-ups: {whole_searches:,} searched to the end, and the rest only in part. "
            "--format json lists them."
        )
    if not all(result["complete"] for _, result in results):
        lines.append("To give one of them the whole search, pin it with --players and --set.")
    return lines


def _property_lines(model: Model, found: Property) -> list[str]:
    from rulewright.model.analysis.secrets.leaks import place_of_event

    verdict, witness = f"{found['verdict']:<9} {found['name']}  {found['detail']}".rstrip(), found["witness"]
    if witness and "event" in found:
        place = place_of_event(model, Record.from_data(witness).answers, found["event"])
        return [verdict, f"    It happens at {place}.", *witness_lines(witness)]
    return [verdict, *fault_lines(model, found["name"], witness)]


def _witnesses(results: list[Verification]) -> dict[str, RecordData]:
    """For each property, that of the first set-up in which it fails; and those of the first set-up's notes."""
    found = [each for result in results for each in violations(result)], results[0]["notes"]
    return {each["name"]: each["witness"] for group in found for each in reversed(group) if each["witness"]}


def _write_witnesses(witnesses: dict[str, RecordData], folder: Path, game: str, *, overwrite: bool) -> None:
    files = {folder / (re.sub(r"[^\w-]", "-", name) + ".json"): format_json(each) for name, each in witnesses.items()}
    write_generated(files, RECORD_MARK, overwrite=overwrite)
    commands = [f"  {shlex.join(['rulewright', 'replay', str(file), '--game', game])}" for file in files]
    tell("\n".join(["Wrote each witness. To replay it:", *commands]) if files else "There is no witness to write.")
