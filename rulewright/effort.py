"""How hard the searches try. Limits are counts and not seconds, so that a seed gives one result on any machine."""

from typing import NamedTuple


class Effort(NamedTuple):
    games: int
    states: int


QUICK = Effort(games=48, states=0)
USUAL = Effort(games=1_200, states=300_000)
THOROUGH = Effort(games=12_000, states=3_000_000)
