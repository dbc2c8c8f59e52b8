"""The playtest's page. Its charts are plain HTML, so their text keeps its size and a screen reader can read it."""

import math
from collections import Counter
from typing import NamedTuple

from rulewright.generators.audit.verdicts import STAND_INS
from rulewright.generators.playtest import wording
from rulewright.generators.site.pages import GamePages
from rulewright.generators.view.looks import Looks
from rulewright.model.playtest_results import Playtest, Spread

MOST_COLUMNS = 10


class Column(NamedTuple):
    # The least value in it.
    start: int
    label: str
    share: float


def add_playtest(pages: GamePages, looks: Looks, result: Playtest | None, outdated: list[str]) -> None:
    """Where nothing is saved, the page says how to make it."""
    pages.add_page(
        "playtest", result=result, outdated=outdated, words=wording, looks=looks, columns=columns, stand_ins=STAND_INS
    )


def columns(spread: Spread) -> list[Column]:
    """A histogram with round steps. The last column takes in the rare largest values too."""
    least, most = spread["counts"][0][0], min(spread["counts"][-1][0], 2 * spread["long"] - spread["short"])
    steps = (each * 10**power for power in range(20) for each in (1, 2, 5))
    step = next(each for each in steps if most // each - least // each < MOST_COLUMNS)
    first, last = math.floor(least / step), math.floor(most / step)
    counts: Counter[int] = Counter()
    for value, count in spread["counts"]:
        counts[min(math.floor(value / step), last)] += count

    def label(at: int) -> str:
        if at == last and spread["counts"][-1][0] >= (last + 1) * step:
            return f"{at * step} or more"
        return str(at) if step == 1 else f"{at * step} to {(at + 1) * step - 1}"

    return [Column(at * step, label(at), counts[at] / counts.total()) for at in range(first, last + 1)]
