"""`rulewright replay`: prints a saved game or a witness."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from rulewright.cli.options import Run
from rulewright.cli.saved_game import play_summary
from rulewright.generators.player import narration, terminal
from rulewright.generators.player.frames import frame


def replay(
    run: Run,
    record: Annotated[Path, Argument(metavar="RECORD", help="A saved game or a witness.")],
    game: Annotated[str | None, Option(metavar="GAME", help="Its game's folder, if that is not near it.")] = None,
) -> None:
    """Tell a saved game, and show the table where it stops. Settings given here replace the record's.

    Example: rulewright replay beanstalk-1.json
    """
    from rulewright.generators.view.view_file import read_looks
    from rulewright.model.runtime.record_files import replay_file

    played = replay_file(record, game, run.settings)
    run.warn_of_caveats(played.model.contents)
    looks = read_looks(played.model)
    told = terminal.frame_text(looks, frame(looks, played))
    log = narration.lines(looks, played.view().events(played.events))
    run.report({**play_summary(played), "log": log}, [terminal.stand_in_notice(looks) + told])
    raise Exit(bool(played.gap))
