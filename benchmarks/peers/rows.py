"""The pieces of work, and who does each. The others are set against the first contender that answers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from benchmarks.peers import four_in_a_row
from benchmarks.peers.beanstalk import beanstalk
from benchmarks.peers.contenders import Result, open_spiel, random_games, rulewright, sampling, spin, storm
from benchmarks.peers.guarded import prism, promela
from rulewright.formats.documents import read_yaml
from rulewright.model.loading.folder import read_contents

Contenders = dict[str, Callable[[], Result]]
RANDOM_GAMES, SAMPLED_GAMES = 30_000, 1_000


class Row(NamedTuple):
    contenders: Contenders
    # What is counted. A sample's count is of the positions that it met, and its time is on the clock.
    kind: Literal["states", "games", "sample"] = "states"


def _four_in_a_row(width: int, height: int, hash_bits: int, *, small: bool) -> Row:
    ours = partial(rulewright, "four-in-a-row", {"width": width, "height": height})
    storms = partial(storm, four_in_a_row.prism(width, height))
    contenders: Contenders = {
        "Rulewright, explicit": partial(ours, "explicit"),
        "SPIN": partial(spin, four_in_a_row.promela(width, height), hash_bits, depth=100),
        "Storm, sparse": partial(storms, "sparse"),
        "Storm, dd": partial(storms, "dd"),
        **({"OpenSpiel": partial(open_spiel, "states", width, height)} if small else {}),
    }
    return Row(contenders)


def _beanstalk(overrides: dict[str, Any], hash_bits: int, depth: int, *, small: bool) -> Row:
    ours, model = partial(rulewright, "beanstalk", overrides), beanstalk(overrides)
    contenders: Contenders = {
        "Rulewright, symbolic": partial(ours, "symbolic"),
        **({"Rulewright, explicit": partial(ours, "explicit")} if small else {}),
        "SPIN": partial(spin, promela(model), hash_bits, depth),
        **({"Storm, sparse": partial(storm, prism(model), "sparse")} if small else {}),
        "Storm, dd": partial(storm, prism(model), "dd"),
    }
    return Row(contenders)


def rows() -> dict[str, Row]:
    """SPIN's hash table has a slot or two for each state, and its stack a little more than the search needs."""
    toy = read_contents("beanstalk").scopes["toy"]["set"]
    large = read_yaml(Path(__file__).with_name("large-beanstalk.yaml")).data
    playing: Contenders = {
        "Rulewright": partial(random_games, RANDOM_GAMES),
        "OpenSpiel": partial(open_spiel, "games", RANDOM_GAMES),
    }
    sample = partial(sampling, "beanstalk", SAMPLED_GAMES)
    return {
        "four-4x4": _four_in_a_row(4, 4, hash_bits=18, small=True),
        "four-5x4": _four_in_a_row(5, 4, hash_bits=22, small=False),
        "random-7x6": Row(playing, "games"),
        "two-cores": Row({"Rulewright, 1 job": partial(sample, 1), "Rulewright, 2 jobs": partial(sample, 2)}, "sample"),
        "beanstalk-toy": _beanstalk(toy, hash_bits=18, depth=30_000, small=True),
        "beanstalk-large": _beanstalk(large, hash_bits=26, depth=4_000_000, small=False),
    }
