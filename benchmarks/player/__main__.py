"""Prints the figures of docs/player.md. Name some rows to run only those."""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import rulewright
from benchmarks.player import kuhn
from benchmarks.player.best_pig import loss_in_pig
from benchmarks.player.matches import (
    DECK,
    GAMES,
    average,
    endings_against_all_play,
    loss_to_best_play,
    wins,
    without_policy,
)
from rulewright.model.analysis.learning.preparing import prepare, prepare_opponent
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.guide import Skill

# The player's constants were tuned on seeds below this.
SEED = 200_000
BEANSTALK = {"houses": [["bread"]], "food": {"square": {"bread": 8}}, "mat-spots": 1, "lock-box-spots": 4}


def seeds(count: int) -> range:
    return range(SEED, SEED + count)


def learned(model: Model, work: float) -> Skill:
    return prepare(model, SEED, work=work, solves=False)


def noughts(_: Path) -> Iterator[str]:
    skill = prepare(model := rulewright.load(GAMES / "noughts"))
    yield from (f"seat {seat + 1}: {sorted(endings_against_all_play(model, skill, seat))}" for seat in (0, 1))


def four(folder: Path) -> Iterator[str]:
    yield f"the search wins {wins(without_policy('four-in-a-row', folder), None, 'random', seeds(130), 500_000)}"


def open_spiel(folder: Path) -> Iterator[str]:
    from benchmarks.player.open_spiel_match import against_open_spiel

    yield f"with 60 playouts it scores {against_open_spiel(without_policy('four-in-a-row', folder), 60, seeds(200))}"


def deck(_: Path) -> Iterator[str]:
    skill = prepare_opponent(model := rulewright.load(DECK))
    assert skill
    yield f"after {skill.games} games it wins {wins(model, skill, 'random', seeds(120))}"


def orchard(folder: Path) -> Iterator[str]:
    model = without_policy("orchard", folder)
    skill, solution = learned(model, 6e6), prepare(model).solution
    assert solution
    yield f"after {skill.games:,} games it gives away {loss_to_best_play(model, skill, solution, seeds(600))}"


def pig(folder: Path) -> Iterator[str]:
    skill = learned(model := without_policy("pig", folder, set={"goal": 50}), 6e6)
    lost = average([loss_in_pig(model, 50, skill, seed, 0) for seed in seeds(150)])
    yield f"after {skill.games:,} games it gives away {lost}"


def beanstalk(folder: Path) -> Iterator[str]:
    skill = learned(model := without_policy("beanstalk", folder, scope="toy", set=BEANSTALK), 2e7)
    yield f"after {skill.games:,} games it wins {wins(model, skill, 'search', seeds(2_000))}"


def poker(_: Path) -> Iterator[str]:
    skill = prepare(model := rulewright.load(GAMES / "kuhn"), SEED, games=20_000)
    strategy = kuhn.strategy_of(model, skill)
    yield f"after {skill.games:,} hands the best reply wins {kuhn.chips_lost(strategy):.3f} chips a hand"
    yield ", ".join(f"{choice} {card} {odds:.0%}" for (choice, card), odds in strategy.items())


def browser(folder: Path) -> Iterator[str]:
    from benchmarks.player.in_browser import hint_times

    models = [without_policy("four-in-a-row", folder), *map(rulewright.load, [DECK, "pig", "heronmere", "animated"])]
    yield from hint_times(models, 4)


ROWS: list[Callable[[Path], Iterator[str]]] = [beanstalk, poker, open_spiel, four, deck, orchard, pig, noughts, browser]

if __name__ == "__main__":
    for row in (each for each in ROWS if each.__name__ in sys.argv[1:] or not sys.argv[1:]):
        with TemporaryDirectory() as temporary:
            began = time.process_time()
            for line in row(Path(temporary)):
                print(f"{row.__name__}: {line} [{time.process_time() - began:.0f} s]", flush=True)
