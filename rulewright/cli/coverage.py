"""The generated tests, and how good a game's tests are."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple

from typer import Exit, Option

from rulewright.cli.options import ClusterAddress, GameName, Run, tell
from rulewright.model.analysis.results import CoverageData
from rulewright.model.contents import Settings
from rulewright.model.model import Model
from rulewright.rulebook.files import check_all_ours, check_ours, is_up_to_date, write_generated
from rulewright.rulebook.mistakes import Mistake, Place


class _Found(NamedTuple):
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
    model = run.load(game)
    with run.on(cluster, model) as jobs:
        if mutate and not check and (saved := _saved_counts(model)):
            found = _Found({"obligations": saved}, [_counts_in_words(saved)], [])
        else:
            found = _cover(run, jobs, model, game, check=check, write=not (check or mutate), cases=cases)
        if mutate:
            _mutate(run, jobs, model, sample, found)
    for problem in found.problems:
        tell(f"{'problem' if check else 'warning'}: {problem}")
    run.report({**found.data, "problems": found.problems}, found.lines)
    raise Exit(check and bool(found.problems))


def _cover(run: Run, jobs: int, model: Model, game: str, *, check: bool, write: bool, cases: Path | None) -> _Found:
    from rulewright.generators import case_file, pytest_files
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.coverage import cover, to_data
    from rulewright.model.source import uncited

    if write:
        check_all_ours(pytest_files.paths(model).values(), pytest_files.MARK, overwrite=run.overwrite)
    if cases:
        check_ours(cases, case_file.MARK, overwrite=run.overwrite)
    with run.searching(jobs) as common:
        coverage = cover(model, games=run.effort.games, **common)
    files, data = pytest_files.pytest_files(model, coverage), to_data(model, coverage, common["seed"])
    if write:
        write_generated(files, pytest_files.MARK, overwrite=run.overwrite)
    if cases:
        write_generated({cases: case_file.case_file(model.contents, data)}, case_file.MARK, overwrite=run.overwrite)
    if write and run.save:
        evidence.save(model, "examples", evidence.examples_of(coverage))
        tell(f"Saved in {Place(evidence.save(model, 'coverage', data))}")
    stale = [path for path, text in files.items() if not is_up_to_date(path, text)]
    problems = [str(each) for each in uncited(model.contents).values()]
    problems += [f"{Place(path)}: It is missing or stale. Run `rulewright tests {game}`." for path in stale]
    unmet = {"unreachable": coverage.unreachable, "open": coverage.open}
    said = {word: [f"{pytest_files.in_words(each)}. {why}" for each, why in unmet[word].items()] for word in unmet}
    lines = [_counts_in_words(_counts(data)), *(f"{word}: {each}" for word in said for each in said[word])]
    lines += [f"Wrote {Place(path)}" for path in [*files, cases] if path and write]
    return _Found({"obligations": _counts(data), **said, "files": list(map(str, files))}, lines, problems)


def _mutate(run: Run, jobs: int, model: Model, sample: int | None, found: _Found) -> None:
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.mutation import mutate

    with run.searching(jobs) as common:
        result = mutate(model.contents, sample=sample, **common)
    if run.save:
        tell(f"Saved in {Place(evidence.save(model, 'mutants', result))}")
    total, examples, every = result["total"], result["killed_by_examples"], result["killed_by_all"]
    found.data["mutants"] = {"total": total, "killed_by_examples": examples, "killed_by_all": every}
    found.data["survivors"] = result["survivors"]
    for killer, word in (("generated", "survives the examples"), (None, "survives every test")):
        for each in (each for each in result["survivors"] if each["killed_by"] == killer):
            found.lines.append(f"{Place(model.contents.folder / each['file'], each['line'])}: {word}: {each['change']}")
    tried = f"{total} mutants" if total == result["of"] else f"a sample of {total} mutants out of {result['of']}"
    shares = [f"{killed} ({1000 * killed // total / 10}%)" if total else "0" for killed in (examples, every)]
    found.lines.append(f"Of {tried}, the examples kill {shares[0]}, and all tests together {shares[1]}.")


def _saved_counts(model: Model) -> dict[str, int] | None:
    """Scoring the tests need not wait for the search that wrote them."""
    from rulewright.model.analysis import evidence

    saved = evidence.read_fresh(model.contents)["coverage"]
    return next((_counts(each["result"]) for each in saved if each["settings"] == evidence.settings_of(model)), None)


def _counts(data: CoverageData) -> dict[str, int]:
    witnessed = sum(each["kind"] != "allows" for each in data["cases"])
    return {"witnessed": witnessed, "unreachable": len(data["unreachable"]), "open": len(data["open"])}


def _counts_in_words(counts: dict[str, int]) -> str:
    return "Obligations: {witnessed} witnessed, {unreachable} proved unreachable, {open} open.".format(**counts)
