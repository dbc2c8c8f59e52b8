"""Where a pawn can walk, where it can stay, and where it goes when a space is taken."""

from collections import defaultdict

from rulewright import Board, reading

from .park import (
    ATTRACTIONS,
    GAMEPATH,
    PARADE,
    PATH,
    SERVICES,
    SPACES,
    STATIONS,
    STONES,
    board,
    board_without_side_paths,
)
from .table import Family, Table

Route = tuple[str, ...]


def park() -> Board:
    return board if reading("park-map", "side-paths") else board_without_side_paths


def routes(who: Family, pips: int) -> dict[str, list[Route]]:
    """The ways to each space in reach, shortest first. None enters a space twice."""
    found = defaultdict(list)
    for route in sorted(park().walks(who.at, pips, by=PATH), key=len):
        if all(may_cross(who, space) for space in route[1:-1]):
            found[route[-1]].append(route)
    return dict(found)


def may_cross(who: Family, space: str) -> bool:
    if space in (*ATTRACTIONS, *SERVICES, PARADE) and reading("no-card", "keep-out"):
        return who.needs(space)
    return True


def may_stop(who: Family, space: str) -> bool:
    if space in ATTRACTIONS:
        return who.needs(space) or reading("no-card", "stop-for-nothing") or reading("park-map", "on-the-path")
    return may_cross(who, space)


def may_join(table: Table, who: Family, space: str) -> bool:
    """Whether a pawn can stay on a space, as far as other pawns go."""
    if space in STATIONS or not table.others_on(space, who):
        return True
    if space in ATTRACTIONS:
        return who.needs(space) and reading("attraction-taken", "share")
    return space not in GAMEPATH and reading("sharing", "off-the-path")


def is_open(table: Table, who: Family, space: str) -> bool:
    """Whether a pawn that is pushed on can come to rest here."""
    if space not in STONES and reading("pushed-on", "stones-only"):
        return False
    return may_join(table, who, space) and may_stop(who, space)


def next_open(table: Table, who: Family, ways: list[Route]) -> list[str]:
    """Where a pawn can go on to from a taken space. The route matters only for this, so to pick one picks the route."""
    taken = ways[0][-1]
    if reading("next-open-space", "nearest"):
        return nearest_open(table, who, taken)
    ahead = {space for route in ways for space in open_ahead(table, who, route)}
    return sorted(ahead) or nearest_open(table, who, taken)


def open_ahead(table: Table, who: Family, route: Route) -> list[str]:
    found = []
    for space in park().neighbours(route[-1], by=PATH):
        if space not in route and may_cross(who, space):
            found += [space] if is_open(table, who, space) else open_ahead(table, who, (*route, space))
    return found


def nearest_open(table: Table, who: Family, taken: str) -> list[str]:
    """Never the space that the pawn came from, since it has to move."""
    return park().nearest(taken, [each for each in SPACES if each != who.at and is_open(table, who, each)], by=PATH)
