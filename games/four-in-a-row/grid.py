"""The grid's places, named as in chess from a1 at the bottom left, and the straight lines through them."""

from itertools import pairwise
from string import ascii_lowercase

from rulewright import Game

game = Game(players=2)
WIDTH, HEIGHT = game.component("width", int), game.component("height", int)
game.require(1 <= WIDTH <= 26, "width", "Columns are lettered, so there can be from 1 to 26.")
game.require(HEIGHT >= 1, "height", "The grid needs at least one row.")

# From the top left, as the grid is drawn.
PLACES = {(x, y): f"{ascii_lowercase[x]}{y + 1}" for y in reversed(range(HEIGHT)) for x in range(WIDTH)}
COLUMNS = {ascii_lowercase[x]: [PLACES[x, y] for y in range(HEIGHT)] for x in range(WIDTH)}
ABOVE = {place: above for column in COLUMNS.values() for place, above in pairwise(column)}
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


def ray(x: int, y: int, across: int, up: int) -> list[str]:
    """The places from here to the edge."""
    return [PLACES[x, y], *ray(x + across, y + up, across, up)] if (x, y) in PLACES else []


def sides(x: int, y: int) -> list[tuple[list[str], list[str]]]:
    """What lies on either side of a place, the nearest first, in each direction that has room for four."""
    pairs = [(ray(x, y, across, up)[1:], ray(x, y, -across, -up)[1:]) for across, up in DIRECTIONS]
    return [(ahead, behind) for ahead, behind in pairs if len(ahead) + len(behind) >= 3]


SIDES = {place: sides(x, y) for (x, y), place in PLACES.items()}
FOURS = [line for x, y in PLACES for direction in DIRECTIONS if len(line := ray(x, y, *direction)[:4]) == 4]
