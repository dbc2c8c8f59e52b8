"""`rulewright odds`: works out the exact chance of each ending."""

from dataclasses import replace
from typing import Annotated

from typer import Option

from rulewright.cli.options import GameName, Run
from rulewright.cli.streams import tell


def odds(
    run: Run,
    game: GameName,
    policy: Annotated[bool, Option("--policy", help="Follow the game's policy, and not the best play.")] = False,
    states: Annotated[int | None, Option(metavar="N", min=1, help="The most positions to search.")] = None,
) -> None:
    """Work out the exact chance of each ending, and how long a game lasts.

    It is for games of pure luck, and for co-operative and two-player games with nothing hidden.

    Example: rulewright odds orchard --set raven=6
    """
    from rulewright.generators.audit import verdicts
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.odds.odds import odds as solve

    model = run.load(game)
    if run.save:
        evidence.open_for_saving(model)
    with run.searching() as budget:
        result = solve(model, replace(budget, states=states or budget.exact_states), by_policy=policy)
    if run.save:
        evidence.save(model, "odds", result, tell)
    lines = [verdicts.odds_in_words(result), *([verdicts.STAND_INS] if result["stand_ins"] else []), ""]
    lines += [f"{chance:>10.5%}  {verdicts.outcome_in_words(name)}" for name, chance in result["outcomes"].items()]
    run.report(result, [*lines, "", verdicts.length_in_words(result)])
