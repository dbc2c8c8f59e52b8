"""The generated tests."""

from typing import Annotated

from typer import Exit, Option

from rulewright.cli.options import GameName, Run, tell
from rulewright.rulebook.mistakes import Mistake, Place


def tests(
    run: Run,
    game: GameName,
    check: Annotated[bool, Option("--check", help="Write nothing, and fail if the tests are stale.")] = False,
    mutate: Annotated[bool, Option("--mutate", hidden=True)] = False,
) -> None:
    """Write pytest files with a game for every rule and every transition.

    With --save, the site shows the same games under each rule.

    Example: rulewright tests beanstalk --check
    """
    from rulewright.generators import pytest_files
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.coverage import cover
    from rulewright.model.source import uncited
    from rulewright.rulebook.files import read_text, write_generated

    if mutate:
        raise Mistake("This version cannot run mutation tests.", "Leave out --mutate.")
    model = run.load(game)
    with run.searching() as common:
        coverage = cover(model, games=run.effort.games, **common)
    files = pytest_files.pytest_files(model, coverage)
    stale = [path for path, text in files.items() if check and not (path.is_file() and read_text(path) == text)]
    if not check:
        write_generated(files, pytest_files.MARK)
    if run.save and not check:
        tell(f"Saved in {Place(evidence.save(model, 'examples', evidence.examples_of(coverage)))}")
    problems = [str(each) for each in uncited(model.contents).values()]
    problems += [f"{Place(path)}: It is missing or stale. Run `rulewright tests {game}`." for path in stale]
    still_open = [pytest_files.in_words(each) for each in coverage.open]
    counts = {"witnessed": len(coverage.witnessed), "unreachable": 0, "open": len(still_open)}
    lines = [f"{counts['witnessed']} obligations have a game, and {counts['open']} are open."]
    lines += [f"open: no game was found in which {each}" for each in still_open]
    lines += [] if check else [f"Wrote {Place(path)}" for path in files]
    for problem in problems:
        tell(f"{'problem' if check else 'warning'}: {problem}")
    run.report({"obligations": counts, "open": still_open, "problems": problems, "files": list(map(str, files))}, lines)
    raise Exit(check and bool(problems))
