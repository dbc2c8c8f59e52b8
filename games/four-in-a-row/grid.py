"""The grid's places, named as in chess from a1 at the bottom left, and the straight lines through them."""

from string import ascii_lowercase

from rulewright import Game

game = Game(players=2)
WIDTH, HEIGHT = game.component("width", int), game.component("height", int)
game.require(1 <= WIDTH <= 26, "width", "Columns are lettered, so there can be from 1 to 26.")
game.require(HEIGHT >= 1, "height", "The grid needs at least one row.")

# From the top left, as the grid is drawn.
PLACES = {(x, y): f"{ascii_lowercase[x]}{y + 1}" for y in reversed(range(HEIGHT)) for x in range(WIDTH)}
COLUMNS = [[PLACES[x, y] for y in range(HEIGHT)] for x in range(WIDTH)]
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


def ray(x: int, y: int, across: int, up: int) -> list[str]:
    """The places from here to the edge."""
    return [PLACES[x, y], *ray(x + across, y + up, across, up)] if (x, y) in PLACES else []


# For each place and direction, what lies on either side of it, the nearest first.
SIDES = {
    place: [(ray(x, y, across, up)[1:], ray(x, y, -across, -up)[1:]) for across, up in DIRECTIONS]
    for (x, y), place in PLACES.items()
}
FOURS = [set(line) for x, y in PLACES for direction in DIRECTIONS if len(line := ray(x, y, *direction)[:4]) == 4]
