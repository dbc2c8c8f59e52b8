"""How hard the searches try. Limits are counts and not seconds, so that a seed gives one result on any machine."""

from typing import NamedTuple


class Effort(NamedTuple):
    games: int
    states: int
    # The most positions where only a finished search will do: for odds, and for the explicit engine asked for by name.
    exact: int = 0
    # To how many points either way a change in win rate is measured.
    within: float = 10
    # The most games for an audit's witnesses. They cost more than others, since each is replayed for every reading.
    witnesses: int = 360


QUICK = Effort(games=48, states=0)
USUAL = Effort(games=1_200, states=300_000, exact=4_000_000)
THOROUGH = Effort(games=12_000, states=4_000_000, exact=20_000_000, within=5, witnesses=12_000)
