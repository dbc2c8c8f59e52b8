"""Where a pawn can walk, where it can stay, and where it goes when a space is taken."""

from collections import defaultdict

from rulewright import Board

from .park import ATTRACTIONS, GAMEPATH, PARADE, PATH, SERVICES, SPACES, STATIONS, board, game
from .table import Family, Table

INDOORS = (*ATTRACTIONS, *SERVICES, PARADE)
Route = tuple[str, ...]
# The routes to each space that a walk can reach.
Ways = dict[str, list[Route]]


@game.ruling("park-map")
def park() -> Board:
    """The Attractions lie on side paths."""
    return board


def routes(who: Family, pips: int) -> Ways:
    """The ways to each space in reach, shortest first. None enters a space twice."""
    found = defaultdict(list)
    for route in sorted(park().walks(who.at, pips, by=PATH), key=len):
        if all(may_cross(who, space) for space in route[1:-1]):
            found[route[-1]].append(route)
    return dict(found)


def may_cross(who: Family, space: str) -> bool:
    return space not in INDOORS or may_walk_through(who, space)


@game.ruling("no-card")
def may_walk_through(who: Family, place: str) -> bool:
    """No card is needed for that."""
    return True


def may_stop(who: Family, space: str) -> bool:
    if space in ATTRACTIONS:
        return who.needs(space) or may_stop_without_card()
    return may_cross(who, space)


@game.ruling("no-card", "park-map")
def may_stop_without_card() -> bool:
    return False


def may_join(table: Table, who: Family, space: str) -> bool:
    """Whether a pawn can stay on a space, as far as other pawns go."""
    return space in STATIONS or not table.others_on(space, who) or may_share(who, space)


@game.ruling("attraction-taken", "sharing")
def may_share(who: Family, space: str) -> bool:
    return who.needs(space) if space in ATTRACTIONS else space not in GAMEPATH


@game.ruling("pushed-on")
def is_open(table: Table, who: Family, space: str) -> bool:
    """Whether a pawn that is pushed on can come to rest here."""
    return may_join(table, who, space) and may_stop(who, space)


@game.ruling("next-open-space")
def next_open(table: Table, who: Family, ways: list[Route]) -> list[str]:
    """Where a pawn can go on to from a taken space. The route matters only for this, so to pick one picks the route."""
    ahead = {space for route in ways for space in open_ahead(table, who, route)}
    return sorted(ahead) or nearest_open(table, who, ways[0][-1])


def open_ahead(table: Table, who: Family, route: Route) -> list[str]:
    found = []
    for space in park().neighbours(route[-1], by=PATH):
        if space not in route and may_cross(who, space):
            found += [space] if is_open(table, who, space) else open_ahead(table, who, (*route, space))
    return found


def nearest_open(table: Table, who: Family, taken: str) -> list[str]:
    """Never the space that the pawn came from, since it has to move."""
    return park().nearest(taken, [each for each in SPACES if each != who.at and is_open(table, who, each)], by=PATH)
