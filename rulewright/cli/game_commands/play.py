"""`rulewright play`: plays a game in the terminal."""

import secrets
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from rulewright.cli.options import GameName, Run
from rulewright.cli.saved_game import START_ANEW, SavedGame, free_path, play_summary
from rulewright.cli.streams import read_line, show, tell
from rulewright.common.errors import Mistake
from rulewright.generators.player import terminal
from rulewright.generators.player.shared_screen import SharedScreen
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.pacing import UNTOUCHED
from rulewright.model.runtime.play import Refused
from rulewright.model.runtime.players.guide import Skill
from rulewright.model.runtime.players.opponents import STRONGEST, Opponents
from rulewright.model.runtime.playout import MOST_PHASES

Say = Callable[[str], None]

HELP = "Type a number or a name. Also: hint, undo, table, quit."
# Wipes the screen and what has scrolled off it.
CLEAR = "\x1b[H\x1b[2J\x1b[3J"


def play(
    run: Run,
    game: GameName,
    record: Annotated[Path | None, Option(metavar="FILE", help="Keep the game here, or resume it from here.")] = None,
    auto: Annotated[bool, Option("--auto", help="Let the computer play every seat, by policy.py if any.")] = False,
    seat: Annotated[
        int | None, Option(metavar="N", help="See only this seat's hand. The computer has the rest.")
    ] = None,
    strength: Annotated[
        str, Option(metavar="NAME", help="How well the computer plays: easy, fair or strong.")
    ] = STRONGEST,
) -> None:
    """Play in the terminal. At a roll, press Enter, or type what you really rolled.

    Where hands are secret, the keyboard is passed, unless you take one --seat.

    With --save and no --record, the game is written to a new file in this folder.

    Example: rulewright play beanstalk --players 3 --set courage=true
    """
    from rulewright.generators.view.dead_keys import dead_keys
    from rulewright.generators.view.view_file import read_looks
    from rulewright.model.analysis.secrets.gate import leak_in

    saved = SavedGame(record) if record else None
    model, answers = _load_or_resume(run, game, saved)
    # A leak harms nobody in a game that only the computer plays.
    if (seat or not auto) and (leak := leak_in(model)):
        raise leak
    looks = read_looks(model)
    if run.save and saved is None:
        saved = SavedGame(free_path(Path(), model.contents.name))
    seed = secrets.randbits(32) if run.seed is None else run.seed
    opponents = Opponents(model, strength, partial(_skill, model), searches=not (auto and model.policy))
    screen = SharedScreen(looks, seed, answers, _computer_seats(looks, seat), opponents)
    say = tell if run.format == "json" else show if auto else print
    say(f"{looks.model.contents.title}\n{terminal.stand_in_notice(looks)}{'' if auto else HELP}")
    for warning in [*dead_keys(looks), *([Mistake(*UNTOUCHED)] if screen.play.ending and not answers else [])]:
        tell(f"warning: {warning}")
    for _ in _play_automatically(screen, say) if auto else _play_interactively(screen, say):
        if saved:
            saved.save(screen.play.record())
    run.report(play_summary(screen.play), [f"The game is saved in {saved.path}."] if saved else [])
    raise Exit(bool(screen.play.gap))


def _load_or_resume(run: Run, game: str, saved: SavedGame | None) -> tuple[Model, tuple[Answer, ...]]:
    """The model to play by, and the answers that have been given already."""
    if saved is None or not saved.content.strip() or run.overwrite:
        return run.load(game), ()
    played = saved.resume(game, run.settings)
    run.warn_of_caveats(played.model.contents)
    over = f"The game in {saved.path} is over. {START_ANEW}"
    tell(f"Going on with the game in {saved.path}." if played.prompt else over)
    return played.model.reading(run.settings.readings), played.answers


def _skill(model: Model) -> Skill | None:
    from rulewright.model.analysis.learning.preparing import prepare_opponent

    return prepare_opponent(model, lambda job, done, _: None if done else tell(f"{job}..."))


def _computer_seats(looks: Looks, seat: int | None) -> list[int]:
    players = looks.model.game.players
    if seat is not None and not 1 <= seat <= players:
        raise Mistake(f"There is no seat {seat}.", f"Give one from 1 to {players}, or more --players.")
    return [each for each in range(players) if seat not in (None, each + 1)]


def _play_automatically(screen: SharedScreen, say: Say) -> Iterator[None]:
    """Yields at each position. It prints the view of the seat that was taken, or else only what is public."""
    seated = len(screen.people) == 1
    while True:
        shown = screen.frame() | ({} if seated else {"lines": screen.public_lines()})
        say(terminal.frame_text(screen.looks, shown, briefly=True))
        yield
        if screen.play.prompt is None or not _auto_step(screen):
            return


def _play_interactively(screen: SharedScreen, say: Say) -> Iterator[None]:
    """Yields at each position."""
    holder, playing = None, True
    while playing:
        yield
        shown = screen.frame()
        if arriving := screen.viewer != holder and screen.needs_privacy:
            told = screen.public_lines()
            if not _pass_the_keyboard(screen, told, say, clear=holder is not None):
                return
            holder, shown["lines"] = screen.viewer, [line for line in shown["lines"] if line not in told]
        with_table = arriving or bool(screen.looking)
        say(terminal.frame_text(screen.looks, shown, briefly=screen.computers_move, with_table=with_table))
        if screen.play.prompt is None:
            return
        playing = _auto_step(screen) if screen.computers_move else _read_move(screen, shown, say)


def _pass_the_keyboard(screen: SharedScreen, told: list[Json], say: Say, *, clear: bool) -> bool:
    """False means that the people have left."""
    if clear and sys.stderr.isatty():
        tell(CLEAR)
    ask = {"text": f"Pass the keyboard to {screen.looks.label(screen.viewer)}, then press Enter."}
    say(terminal.lines_text(screen.looks, [*told, ask]))
    return read_line() not in ("quit", "q")


def _auto_step(screen: SharedScreen) -> bool:
    if len(screen.play.answers) >= MOST_PHASES:
        tell(f"The game has not ended after {MOST_PHASES:,} answers, so it stops here.")
        return False
    screen.answer(screen.hint())
    while screen.declined:
        screen.answer(screen.hint())
    if screen.looking:
        screen.answer(None)
    return True


def _read_move(screen: SharedScreen, shown: Json, say: Say) -> bool:
    """Take lines until one changes the game. False means that the person has left."""
    ask, looks = shown["ask"], screen.looks
    while True:
        typed = read_line()
        picked = terminal.candidate_for(ask, typed)
        if typed == "quit" or (picked is None and typed == "q"):
            return False
        if picked is None and typed in ("undo", "u"):
            screen.undo()
            return True
        if picked is None and typed in ("hint", "h"):
            say(f"Try {screen.hint()}." if screen.hint() else "Press Enter.")
        elif picked is None and typed in ("table", "t"):
            say(terminal.table_text(looks, shown))
        elif picked and "reasons" in picked:
            say(terminal.lines_text(looks, picked["reasons"]))
        else:
            try:
                screen.answer(picked["answer"] if picked else typed or None)
            except Refused as refusal:
                say(f"{refusal} {HELP}" if typed else HELP)
            else:
                return True
