"""`rulewright playtest`: plays a game many times, and reports on its balance, length, rules and choices."""

from typing import Annotated

from typer import Exit, Option

from rulewright.cli.options import ClusterAddress, GameName, Run, named_values
from rulewright.cli.streams import tell


def playtest(
    run: Run,
    game: GameName,
    games: Annotated[int | None, Option(metavar="N", min=1, help="Games to play at each player count.")] = None,
    seats: Annotated[
        str, Option(metavar="PLAYER,...", help="search, policy or random: one for each seat, or one for all.")
    ] = "search",
    versus: Annotated[
        list[str] | None,
        Option(metavar="NAME=VALUE", help="Compare with another option, component or reading of a question."),
    ] = None,
    cluster: ClusterAddress = None,
) -> None:
    """Play the game many times, and say who wins, how long it lasts, and what nobody picks.

    With --save, `build` makes a page of charts from it. It exits with 1 if the rules gave out in any game.

    Example: rulewright playtest orchard --versus raven=6
    """
    from rulewright.generators.playtest.terminal import playtest_lines
    from rulewright.generators.view.view_file import read_looks
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.playtest.playtest import playtest as play
    from rulewright.model.playtest_results import STUCK

    model, changed = run.load(game), named_values(versus, "--versus")
    looks = read_looks(model)
    if run.save:
        evidence.open_for_saving(model)
    with run.on(cluster, model) as pool, run.searching(pool) as budget:
        result = play(model, budget, [each.strip().lower() for each in seats.split(",")], games, changed)
    if run.save:
        evidence.save(model, "playtest", result, tell)
    run.report(result, playtest_lines(looks, result))
    reports = [*result["setups"], *([result["versus"]["other"]] if "versus" in result else [])]
    raise Exit(any(STUCK in each["outcomes"] for each in reports))
