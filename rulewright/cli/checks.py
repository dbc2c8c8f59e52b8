"""Commands that search a model: verify, audit and tests."""

from enum import StrEnum
from typing import Annotated, cast

from typer import Exit, Option

from rulewright.cli.options import GameName, Run, tell
from rulewright.model.records import RecordData
from rulewright.rulebook.mistakes import Mistake, Place

# Of a witness, the terminal shows only the end.
LAST_ANSWERS = 8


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
        usual = run.effort.exact if engine == Engine.EXPLICIT else run.effort.states
        states, games = states or usual, games or run.effort.games
        result = search(model, cast(Engines, engine.value), states=states, games=games, **common)
    lines = [verdicts.search_in_words(result), *([verdicts.STAND_INS] if result["stand_ins"] else []), ""]
    for each in result["properties"]:
        lines += [f"{each['verdict']:<9} {each['name']}  {each['detail']}".rstrip(), *_witness(each["witness"])]
    for note in result["notes"]:
        lines += [f"{'note':<9} {note['name']}  {note['detail']}", *_witness(note["witness"])]
    if result["never_fired"]:
        lines += ["", f"{verdicts.never_fired_in_words(result)}: {', '.join(result['never_fired'])}"]
    run.report(result, lines)
    if run.save:
        tell(f"Saved in {Place(evidence.save(model, 'verify', result))}")
    raise Exit(any(each["verdict"] == "violated" for each in result["properties"]))


def audit(
    run: Run,
    game: GameName,
    games: Annotated[int | None, Option(metavar="N", min=1, help="The most games to play.")] = None,
) -> None:
    """List each open question, with a game in which its readings part.

    Open questions are what an audit is for, so finding them does not set exit status 1.

    Example: rulewright audit beanstalk --save
    """
    from rulewright.generators import verdicts
    from rulewright.model.analysis import evidence
    from rulewright.model.analysis.audit import audit as search
    from rulewright.model.analysis.audit import text_only
    from rulewright.model.folder import read_contents
    from rulewright.model.model import Model

    contents = read_contents(game)
    model = Model(contents, run.settings) if contents.has_model else None
    with run.searching() as common:
        result = search(model, games=games or run.effort.games, **common) if model else text_only(contents)
    lines = [f"{contents.title}: {len(result['questions'])} open questions."]
    lines += [verdicts.STAND_INS] if result["stand_ins"] else []
    for finding in result["questions"]:
        question = contents.questions[finding["id"]]
        lines += ["", f"{question.id} ({question.kind}, {question.severity}): {question.ask}"]
        lines += [
            f"  {'*' if each == finding['adopted'] else '-'} {each}: {text}" for each, text in question.readings.items()
        ]
        lines.append(f"  {finding['verdict']}: {verdicts.finding_in_words(finding, result)}")
        for parting in finding["partings"]:
            given = "".join(f", if {other} is read as {name}" for other, name in parting["given"].items())
            lines += [f"  Against {parting['reading']}{given}:", *_witness(parting["witness"])]
    run.report(result, lines)
    if run.save and model:
        tell(f"Saved in {Place(evidence.save(model, 'audit', result))}")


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


def _witness(record: RecordData | None) -> list[str]:
    if record is None:
        return []
    names = [name for _, _, name in record["answers"]]
    shown = ["..."] * (len(names) > LAST_ANSWERS) + names[-LAST_ANSWERS:]
    return [f"    {record['players']} players, {len(names)} answers: {' '.join(shown)}".rstrip(": ")]
