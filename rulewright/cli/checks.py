"""The search for gaps in the rules."""

from enum import StrEnum
from typing import Annotated, cast

from typer import Exit, Option

from rulewright.cli.options import GameName, Run, tell
from rulewright.generators.terminal import witness_lines
from rulewright.rulebook.mistakes import Mistake, Place


class Engine(StrEnum):
    AUTO = "auto"
    EXPLICIT = "explicit"
    SYMBOLIC = "symbolic"
    SAMPLED = "sampled"


def verify(
    run: Run,
    game: GameName,
    engine: Annotated[Engine, Option(help="With auto, sample if the explicit search does not finish.")] = Engine.AUTO,
    states: Annotated[int | None, Option(metavar="N", min=1, help="The most positions to search.")] = None,
    games: Annotated[int | None, Option(metavar="N", min=1, help="How many games to sample.")] = None,
) -> None:
    """Look for gaps in the rules, broken invariants and games that cannot end.

    Example: rulewright verify beanstalk --scope toy
    """
    from rulewright.generators import verdicts
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.verify import Engine as Engines
    from rulewright.model.analysis.verify import verify as search

    if engine == Engine.SYMBOLIC:
        raise Mistake("This version has no symbolic engine.", "Use --engine explicit with a small --scope, or sampled.")
    model = run.load(game)
    with run.searching() as common:
        stretch = run.effort.exact if engine == Engine.EXPLICIT and not states else 0
        states, games = states or run.effort.states, games or run.effort.games
        result = search(model, cast(Engines, engine.value), states=states, games=games, stretch=stretch, **common)
    lines = [verdicts.search_in_words(result), *([verdicts.STAND_INS] if result["stand_ins"] else []), ""]
    for each in result["properties"]:
        lines += [f"{each['verdict']:<9} {each['name']}  {each['detail']}".rstrip(), *witness_lines(each["witness"])]
    for note in result["notes"]:
        lines += [f"{'note':<9} {note['name']}  {note['detail']}", *witness_lines(note["witness"])]
    if result["never_fired"]:
        lines += ["", f"{verdicts.never_fired_in_words(result)}: {', '.join(result['never_fired'])}"]
    run.report(result, lines)
    if run.save:
        tell(f"Saved in {Place(evidence.save(model, 'verify', result))}")
    raise Exit(any(each["verdict"] == "violated" for each in result["properties"]))
