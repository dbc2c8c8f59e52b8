"""Commands that put a game on the table in the terminal: play and replay."""

import itertools
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from rulewright.cli.options import Format, GameName, Run, heard, tell
from rulewright.generators import narration, terminal
from rulewright.generators.frames import frame
from rulewright.generators.looks import Json
from rulewright.generators.sitting import Sitting
from rulewright.model.play import Play, Refused
from rulewright.model.playout import MOST_PHASES
from rulewright.rulebook.files import check_ours, write_generated

# How every record that we write begins.
RECORD_MARK = ',\n "game": '
HELP = "Type a number or a name. Also: hint, undo, table, quit."


def play(
    run: Run,
    game: GameName,
    record: Annotated[Path | None, Option(metavar="FILE", help="Write the game here as it goes.")] = None,
    auto: Annotated[bool, Option("--auto", help="Let the game's policy play every seat.")] = False,
) -> None:
    """Play in the terminal. At a roll, press Enter, or type what you really rolled.

    With --save and no --record, the game is written to a new file in this folder.

    Example: rulewright play beanstalk --players 3 --set courage=true
    """
    from rulewright.generators.view_file import read_looks

    looks = read_looks(run.load(game))
    if run.save and record is None:
        names = (Path(f"{looks.model.contents.name}-{number}.json") for number in itertools.count(1))
        record = next(name for name in names if not name.exists())
    if record:
        check_ours(record, RECORD_MARK)
    sitting = Sitting(looks, secrets.randbits(32) if run.seed is None else run.seed)
    say = tell if run.format == Format.JSON else print
    say(f"{looks.model.contents.title}\n{terminal.stand_in_notice(looks)}{'' if auto else HELP}")
    playing = True
    while playing:
        shown = sitting.frame()
        say(terminal.frame_text(looks, shown, briefly=auto))
        if record:
            write_generated({record: sitting.play.record().to_json()}, RECORD_MARK)
        if shown["ask"] is None:
            break
        playing = _auto_step(sitting) if auto else _converse(sitting, shown, say)
    run.report(_summary(sitting.play), [f"The game is saved in {record}."] if record else [])
    raise Exit(bool(sitting.play.gap))


def replay(
    run: Run,
    record: Annotated[Path, Argument(metavar="RECORD", help="A saved game or a witness.")],
    game: Annotated[str | None, Option(metavar="GAME", help="Its game's folder, if that is not near it.")] = None,
) -> None:
    """Tell a saved game, and show the table where it stops. Settings given here replace the record's.

    Example: rulewright replay beanstalk-1.json
    """
    from rulewright.generators.view_file import read_looks
    from rulewright.model.folder import replay_file

    played = replay_file(record, game, run.settings)
    looks = read_looks(played.model)
    told = terminal.frame_text(looks, frame(looks, played))
    log = narration.lines(looks, played.view().events(played.events))
    run.report({**_summary(played), "log": log}, [terminal.stand_in_notice(looks) + told])
    raise Exit(bool(played.gap))


def _summary(played: Play) -> Json:
    outcome = played.ending and played.ending.outcome
    return {"outcome": outcome, "gap": played.gap and str(played.gap), "record": played.record().to_data()}


def _auto_step(sitting: Sitting) -> bool:
    if len(sitting.play.answers) >= MOST_PHASES:
        tell(f"The game has not ended after {MOST_PHASES:,} answers, so it stops here.")
        return False
    sitting.answer(sitting.hint())
    return True


def _converse(sitting: Sitting, shown: Json, say: Callable[[str], None]) -> bool:
    """Take lines until one changes the game. False means that the person has left."""
    ask, looks = shown["ask"], sitting.looks
    while True:
        typed = heard()
        picked = terminal.candidate_for(ask, typed)
        if typed == "quit" or (picked is None and typed == "q"):
            return False
        if picked is None and typed in ("undo", "u"):
            sitting.undo()
            return True
        if picked is None and typed in ("hint", "h"):
            say(f"Try {sitting.hint()}." if sitting.hint() else "Press Enter.")
        elif picked is None and typed in ("table", "t"):
            say(terminal.table_text(looks, shown))
        elif picked and "reasons" in picked:
            say(terminal.lines_text(looks, picked["reasons"]))
        else:
            try:
                sitting.answer(picked["answer"] if picked else typed or None)
            except Refused as refusal:
                say(f"{refusal} {HELP}" if typed else HELP)
            else:
                return True
