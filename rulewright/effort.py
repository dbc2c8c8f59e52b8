"""How hard the searches try. Limits are counts where they can be, so that a seed gives one result on any machine."""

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
    # For how many seconds `verify` tries a symbolic proof, and how often that may run the game's code.
    proving: float = 0
    runs: int = 1_000_000


QUICK = Effort(games=48, states=0)
USUAL = Effort(games=1_200, states=300_000, exact=4_000_000, proving=60)
THOROUGH = Effort(12_000, 4_000_000, exact=20_000_000, within=5, witnesses=12_000, proving=3_600, runs=10_000_000)
