"""Other readings of where a pawn can walk and stay."""

from rulewright import Board

from ..park import ATTRACTIONS, GAMEPATH, STONES, board_without_side_paths
from ..table import Family, Table
from ..walking import Route, is_open, may_share, may_stop_without_card, may_walk_through, nearest_open, next_open, park


@park.reading("park-map", "on-the-path")
def no_side_paths() -> Board:
    return board_without_side_paths


@may_walk_through.reading("no-card", "keep-out")
def only_with_its_card(who: Family, place: str) -> bool:
    return who.needs(place)


@may_stop_without_card.reading("park-map", "on-the-path")
@may_stop_without_card.reading("no-card", "stop-for-nothing")
def no_card_needed() -> bool:
    return True


def has_card(who: Family, space: str) -> bool:
    return space in ATTRACTIONS and who.needs(space)


@may_share.reading("sharing", "stations-only", when=lambda space: space not in ATTRACTIONS and space not in GAMEPATH)
@may_share.reading("attraction-taken", "pushed", when=has_card)
@may_share.reading("attraction-taken", "wait", when=has_card)
def no_room(who: Family, space: str) -> bool:
    return False


@is_open.reading("pushed-on", "stones-only", when=lambda space: space not in STONES)
def stones_only(table: Table, who: Family, space: str) -> bool:
    return False


@next_open.reading("next-open-space", "nearest")
def nearest_in_any_direction(table: Table, who: Family, ways: list[Route]) -> list[str]:
    return nearest_open(table, who, ways[0][-1])
