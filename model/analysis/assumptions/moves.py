"""Follows the pieces through a game: which rule moved each one, and which rules came up where it then stood."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from rulewright.model.analysis.assumptions.survey import SurveyedGame
from rulewright.model.authoring.state import TURN_CELL


@dataclass(eq=False)
class Move:
    # The name of the field that holds its place.
    piece: str
    to: Any
    is_neutral: bool
    # The fields of whatever else stands there.
    beside: set[str]
    # The rule whose block was running, or else the last to be cited, and whether that one has a block.
    rule: str
    has_block: bool
    # Whether it is the first of its turn, and is not that of another player's piece.
    opens_turn: bool
    # The moves of this turn whose pieces have not moved again, each with how many rules had followed it by then.
    earlier: list[tuple["Move", int]]
    # The rules that were cited until the piece moved again or the turn ended, and those before any piece did.
    followed_by: list[str] = field(default_factory=list)
    at_once: list[str] = field(default_factory=list)
    # How many answers had been given by then, and whether the game went on.
    given: int = 0
    is_over: bool = False


def moves_in(game: SurveyedGame) -> list[Move]:
    """Each change to one of the cells that the survey has followed."""
    layout, found = game.model.layout, list[Move]()
    seats = {str(each): seat for seat, each in enumerate(layout.seats)}
    owners = [seats.get(layout.plan[cell].path.split(".")[0]) for cell in game.followed]
    names = list(map(layout.field_of, game.followed))
    # For each piece that has moved on this turn, its last move.
    standing: dict[int, Move] = {}
    latest: list[Move] = []
    last, has_block = "", False
    for phase in game.phases if game.followed else ():
        turn, *before = (phase.start.cells[cell] for cell in (TURN_CELL, *game.followed))
        for cited, inside, (turn_now, *places) in phase.steps:
            if turn_now != turn:
                _close(standing.values())
                standing.clear()
            moved = [at for at, to in enumerate(places) if to != before[at]]
            for piece in moved:
                opens_turn = piece not in standing and owners[piece] in (turn, None)
                _close([standing.pop(piece)] if piece in standing else [])
                beside = {names[at] for at, place in enumerate(places) if place == places[piece] and at != piece}
                mover = (inside, True) if inside else (last, has_block)
                earlier = [(each, len(each.followed_by)) for each in standing.values()]
                standing[piece] = Move(
                    names[piece], places[piece], owners[piece] is None, beside, *mover, opens_turn, earlier
                )
                found.append(standing[piece])
            latest = [standing[piece] for piece in moved] or latest
            for move in standing.values():
                move.given = phase.given.stop
                move.followed_by += [cited] if cited else []
                move.at_once += [cited] if cited and move in latest else []
            turn, before = turn_now, places
            last, has_block = (cited, False) if cited else (last, has_block or (bool(inside) and inside == last))
    return found


def _close(moves: Iterable[Move]) -> None:
    for move in moves:
        move.is_over = True
