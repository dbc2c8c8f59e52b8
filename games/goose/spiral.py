"""The board, read from components.yaml, and the two dice."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

import networkx as nx

from rulewright import Board, Game

game = Game(players=range(2, 5))
LAST = 63
GEESE = game.component("geese", list[int])
PLACES = game.component("places", dict[str, int])
LEADS_TO = game.component("leads-to", dict[str, int])
KINDS = {0: "start", LAST: "garden"} | dict.fromkeys(GEESE, "goose") | {at: name for name, at in PLACES.items()}
game.require(all(0 < at < LAST for at in GEESE), "geese", f"They stand between 0 and {LAST}.")
game.require(all(0 < at < LAST for at in PLACES.values()), "places", f"They lie between 0 and {LAST}.")
game.require(all(0 <= at <= LAST for at in LEADS_TO.values()), "leads-to", f"The squares are 0 to {LAST}.")
game.require({"bridge", "maze", "death"} <= set(LEADS_TO), "leads-to", "The bridge, the maze and death lead somewhere.")

# Only the total matters, but for the two ways of making nine.
THROWS = Counter(
    f"{min(dice)}+{max(dice)}" if sum(dice) == 9 else str(sum(dice))
    for dice in sorted(product(range(1, 7), repeat=2), key=sum)
)


def winding() -> Iterator[tuple[int, int]]:
    """The squares of an eight by eight board, from the bottom left corner inwards."""
    x, y, across, down = -1, 7, 1, 0
    for side in range(16, 1, -1):
        for _ in range(side // 2):
            x, y = x + across, y + down
            yield 52 * x, 56 * y
        across, down = down, -across


SQUARES = [f"square-{number}" for number in range(LAST + 1)]
_spiral = nx.path_graph(SQUARES)
for _number, _position in enumerate(winding()):
    _spiral.add_node(SQUARES[_number], kind=KINDS.get(_number, "square"), number=_number, position=_position)
board = game.board = Board(_spiral)
