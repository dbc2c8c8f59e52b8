"""`rulewright teach`: gives the lessons in the terminal."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from typer import Option

from rulewright.cli.options import GameName, Run
from rulewright.cli.streams import read_line, tell
from rulewright.common.errors import Mistake, suggest
from rulewright.model.analysis.budget import Budget


def teach(
    run: Run,
    game: GameName,
    lesson: Annotated[str | None, Option(metavar="ID", help="Take this lesson alone.")] = None,
    auto: Annotated[bool, Option("--auto", help="Let the lessons play themselves, to check them.")] = False,
) -> None:
    """Take a game's lessons in the terminal.

    Example: rulewright teach beanstalk --lesson first-turn
    """
    from rulewright.build.saved_results import ResultFinder
    from rulewright.generators.player.terminal import stand_in_notice
    from rulewright.generators.teaching.course import whole_course
    from rulewright.generators.teaching.tutor import HELP, Quit, Tutor, read_through
    from rulewright.generators.view.view_file import read_looks
    from rulewright.model.loading.folder import read_contents

    say = tell if run.format == "json" else print
    contents = read_contents(game)
    if not contents.has_model:
        read_through(contents.rulebook, say, lambda: auto or read_line() not in ("quit", "q"))
        return run.report({"lessons": [], "finished": [], "untaught": []}, [])
    looks = read_looks(run.load(game))
    finder = ResultFinder(looks.model, replace(Budget.quick(), seed=run.seed or 0, pool=run.pool))
    course = whole_course(looks, finder.examples, lambda it: tell(f"warning: {it}"))
    ids = [each.id for each in course.lessons]
    if lesson not in (None, *ids):
        raise Mistake(f"There is no lesson '{lesson}'.", suggest(lesson, ids))
    say(f"{contents.title}\n{stand_in_notice(looks)}{'' if auto else HELP}")
    tutor, finished = Tutor(looks, say, lambda own: own if auto else read_line()), []
    with suppress(Quit):
        for each in (each for each in course.lessons if lesson in (None, each.id)):
            tutor.teach(each)
            finished.append(each.id)
    left = [each for each in ids if each not in finished and not lesson]
    lines = [f"Next time: rulewright teach {game} --lesson {left[0]}"] if left else []
    lines += [f"The course never teaches: {', '.join(course.untaught)}"] if course.untaught else []
    return run.report({"lessons": ids, "finished": finished, "untaught": course.untaught}, lines)
