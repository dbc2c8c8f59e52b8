"""`rulewright tests`: generates a game's tests, or scores them by mutation."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from typer import Exit, Option

from rulewright.cli.options import ClusterAddress, GameName, Run
from rulewright.cli.streams import tell
from rulewright.common.errors import Mistake, Place
from rulewright.common.files import check_ours, is_up_to_date, write_generated
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.parallel.pool import Pool
from rulewright.model.contents.contents import Settings
from rulewright.model.results import CoverageData
from rulewright.model.runtime.model import Model

if TYPE_CHECKING:
    from rulewright.model.analysis.evidence import Saved


class _Report(NamedTuple):
    data: dict[str, Any]
    lines: list[str]
    problems: list[str]


def tests(
    run: Run,
    game: GameName,
    check: Annotated[bool, Option("--check", help="Write nothing, and fail if the tests are stale.")] = False,
    mutate: Annotated[bool, Option("--mutate", help="Write nothing, and score the tests on planted faults.")] = False,
    sample: Annotated[int | None, Option(metavar="N", min=1, help="With --mutate, try only N faults.")] = None,
    cases: Annotated[Path | None, Option(metavar="FILE", help="Also write the cases as JSON.")] = None,
    cluster: ClusterAddress = None,
) -> None:
    """Write pytest files with a game for every rule, reading, transition and ending.

    With --save, the site shows the same games under each rule, and has a coverage page.

    Example: rulewright tests beanstalk --check
    """
    if sample and not mutate:
        raise Mistake("--sample is a number of mutants.", "Add --mutate, or leave it out.")
    if cases and (check or mutate):
        raise Mistake("--check and --mutate write nothing.", "Leave out --cases.")
    if mutate and run.settings != Settings():
        raise Mistake("With --mutate each test picks its own set-up.", "Leave out the flags that set the game up.")
    from rulewright.model.analysis import evidence

    model = run.load(game)
    saved = evidence.open_for_saving(model) if run.save else evidence.Saved(model)
    with run.on(cluster, model) as pool:
        # Scoring the tests need not wait for the search that wrote them.
        if mutate and not check and (data := saved.fresh("coverage")):
            report = _counted(data)
        else:
            report = _cover(run, pool, saved, game, check=check, write=not (check or mutate), cases=cases)
        if mutate:
            _mutate(run, pool, model, sample, report)
    for problem in report.problems:
        tell(f"{'problem' if check else 'warning'}: {problem}")
    run.report({**report.data, "problems": report.problems}, report.lines)
    raise Exit(check and bool(report.problems))


def _cover(run: Run, pool: Pool, saved: "Saved", game: str, *, check: bool, write: bool, cases: Path | None) -> _Report:
    from rulewright.generators.coverage import case_file, pytest_files
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.coverage.cases import from_data
    from rulewright.model.source.citations import uncited

    model = saved.model
    if write:
        check_ours(pytest_files.paths(model).values(), pytest_files.MARK, overwrite=run.overwrite)
    if cases:
        check_ours([cases], case_file.MARK, overwrite=run.overwrite)
    for searched in _searches(run, pool, saved, check=check):
        data = saved.strongest("coverage", searched)
        coverage = from_data(model, data)
        files = pytest_files.pytest_files(model, coverage)
        if not check or all(is_up_to_date(path, text) for path, text in files.items()):
            break
    if write:
        write_generated(files, pytest_files.MARK, overwrite=run.overwrite)
    if cases:
        write_generated({cases: case_file.case_file(model.contents, data)}, case_file.MARK, overwrite=run.overwrite)
    if write and run.save:
        evidence.save(model, "coverage", searched, tell)
    stale = [path for path, text in files.items() if not is_up_to_date(path, text)]
    problems = [str(each) for each in uncited(model.contents).values()]
    problems += [f"{Place(path)}: It is missing or stale. Run `rulewright tests {game}`." for path in stale]
    unmet = {"unreachable": coverage.unreachable, "open": coverage.open}
    said = {word: [f"{pytest_files.in_words(each)}. {why}" for each, why in unmet[word].items()] for word in unmet}
    report = _counted(data)
    lines = [*report.lines, *(f"{word}: {each}" for word in said for each in said[word])]
    lines += [f"Wrote {Place(path)}" for path in [*files, cases] if path and write]
    return _Report({**report.data, **said, "files": list(map(str, files))}, lines, problems)


def _searches(run: Run, pool: Pool, saved: "Saved", *, check: bool) -> Iterator[CoverageData]:
    """The search that keeps the saved cases. For --check, also the other ways in which the tests may have been made."""
    from rulewright.model.analysis.coverage.cases import to_data, witnesses_of
    from rulewright.model.analysis.coverage.coverage import cover

    model, known = saved.model, saved.as_saved("coverage")
    if check and (fresh := saved.fresh("coverage")):
        # With no games to play, this only replays the saved cases.
        replayed = cover(model, Budget(pool=pool), known=witnesses_of(fresh))
        yield to_data(model, replayed, fresh["seed"])
    with run.searching(pool) as budget:
        # Another seed asks for other games.
        if known and known["seed"] == budget.seed:
            coverage = cover(model, budget, known=witnesses_of(known))
            found = to_data(model, coverage._replace(games=max(coverage.games, known["games"])), budget.seed)
        else:
            found, known = to_data(model, cover(model, budget), budget.seed), None
    yield found
    if check and known:
        with run.searching(pool) as budget:
            found = to_data(model, cover(model, budget), budget.seed)
        yield found


def _mutate(run: Run, pool: Pool, model: Model, sample: int | None, report: _Report) -> None:
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.mutation.score import mutate

    with run.searching(pool) as budget:
        result = mutate(model.contents, budget, sample=sample)
    if run.save:
        evidence.save(model, "mutants", result, tell)
    total, examples, every = result["total"], result["killed_by_examples"], result["killed_by_all"]
    report.data["mutants"] = {"total": total, "killed_by_examples": examples, "killed_by_all": every}
    report.data["survivors"] = result["survivors"]
    for killer, word in (("generated", "survives the examples"), (None, "survives every test")):
        for each in (each for each in result["survivors"] if each["killed_by"] == killer):
            place = Place(model.contents.folder / each["file"], each["line"])
            report.lines.append(f"{place}: {word}: {each['change']}")
    tried = f"{total} mutants" if total == result["of"] else f"a sample of {total} mutants out of {result['of']}"
    shares = [f"{killed} ({1000 * killed // total / 10}%)" if total else "0" for killed in (examples, every)]
    report.lines.append(f"Of {tried}, the examples kill {shares[0]}, and all tests together {shares[1]}.")


def _counted(data: CoverageData) -> _Report:
    """A report that so far only counts the obligations."""
    witnessed = sum(each["kind"] != "allows" for each in data["cases"])
    counts = {"witnessed": witnessed, "unreachable": len(data["unreachable"]), "open": len(data["open"])}
    line = "Obligations: {witnessed} witnessed, {unreachable} proved unreachable, {open} open.".format(**counts)
    return _Report({"obligations": counts}, [line], [])
