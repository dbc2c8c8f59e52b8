"""The park, read from components.yaml and checked against what the rules say of it."""

from itertools import chain, pairwise
from typing import NotRequired, TypedDict

import networkx as nx

from rulewright import Board, Game

game = Game(players=range(2, 6))


class Space(TypedDict):
    kind: str
    label: NotRequired[str]
    number: NotRequired[int]
    colour: NotRequired[str]
    position: NotRequired[tuple[float, float]]
    beside: NotRequired[str]


KINDS = ("stone", "booth", "attraction", "landmark", "parade", "service", "station", "entrance")
PATH = "path"
SPACES = game.component("spaces", dict[str, Space])


def _all(*kinds: str) -> list[str]:
    return [name for name, space in SPACES.items() if space["kind"] in kinds]


def _the(kind: str) -> str:
    game.require(len(_all(kind)) == 1, "spaces", f"Exactly one space must have the kind '{kind}'.")
    return _all(kind)[0]


ENTRANCE, PARADE = _the("entrance"), _the("parade")
STONES, BOOTHS, STATIONS, SERVICES = _all("stone"), _all("booth"), _all("station"), _all("service")
GAMEPATH = STONES + BOOTHS
# Every numbered space but the Parade, which the rules treat apart. Not all of them have a card.
ATTRACTIONS = _all("attraction", "landmark")

for _name, _space in SPACES.items():
    game.require(_space["kind"] in KINDS, "spaces", f"The kind of '{_name}' must be one of: {', '.join(KINDS)}.")
    _numbered = _name in (*ATTRACTIONS, PARADE)
    game.require(("number" in _space) == _numbered, "spaces", f"Only Attractions have numbers, and all do: '{_name}'.")
    _has_card = _space["kind"] == "attraction"
    game.require(("colour" in _space) == _has_card, "spaces", f"A colour goes with the kind 'attraction': '{_name}'.")
    game.require(_space.get("beside", _name) in SPACES, "spaces", f"'{_name}' is beside a space that is not listed.")
_numbers = [space["number"] for space in SPACES.values() if "number" in space]
game.require(len(set(_numbers)) == len(_numbers), "spaces", "No two spaces have the same number.")
game.require(SPACES[PARADE]["number"] == 32, "spaces", "The Parade is number 32.")
game.require(len(STATIONS) == 3, "spaces", f"The park has 3 stations, not {len(STATIONS)}.")
game.require(len(BOOTHS) >= 3, "spaces", "Mickey and Donald need a booth each, and one more to move to.")

PATHS = game.component("paths", list[list[str]])
BESIDE = {name: space["beside"] for name, space in SPACES.items() if "beside" in space}
for _name in chain(*PATHS):
    game.require(_name in SPACES, "paths", f"'{_name}' is not among the spaces.")


def _lay_paths(on_the_path: list[str]) -> "nx.MultiGraph[str]":
    """Each space is a step off the one that it is beside, but those named are let into the path just after it."""
    graph: nx.MultiGraph[str] = nx.MultiGraph()
    graph.add_nodes_from((name, dict(space)) for name, space in SPACES.items())
    aside = dict(BESIDE)
    for here, there in chain(*map(pairwise, PATHS)):
        between = [name for name in on_the_path if aside.get(name) == here]
        nx.add_path(graph, [here, *between, there])
        aside = {name: stone for name, stone in aside.items() if name not in between}
    graph.add_edges_from(aside.items())
    return graph


_graph = _lay_paths(on_the_path=[])


def _lay_line(component: str, kind: str) -> list[str]:
    """Join the stations in a loop, and return them in its order."""
    line = game.component(component, dict[str, list[tuple[float, float]]])
    game.require(sorted(line) == sorted(STATIONS), component, f"It must list the stations: {', '.join(STATIONS)}.")
    for station, following in pairwise([*line, next(iter(line))]):
        _graph.add_edge(station, following, kind=kind, via=line[station])
    return list(line)


_lay_line("railway", "railway")
CIRCUIT = _lay_line("monorail-line", "monorail")
board = game.board = Board(_graph, stand_in=game.stands_in("spaces") or game.stands_in("paths"))
# Never drawn: it is walked only under the reading by which the Attractions lie on the gamepath.
board_without_side_paths = Board(_lay_paths(on_the_path=ATTRACTIONS))


def steps(start: str, end: str) -> float:
    """How far it is on foot."""
    return board.distance(start, end, by=PATH)


for _name in SPACES:
    game.require(board.route(ENTRANCE, _name, by=PATH), "paths", f"No path leads to '{_name}'.")
MAIN_STREET_STATION = board.nearest(ENTRANCE, STATIONS, by=PATH)[0]
