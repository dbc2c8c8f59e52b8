"""Estimates in seconds whether a game is too large for a search that would take minutes to fail."""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median

from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.search.players import visited
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import Prompt
from rulewright.model.runtime.executor import starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import at_random, play_out, policy_player

PHASES = 60_000
PHASES_A_GAME = 200
MORE_GAMES = 50
# Fewer collisions than this say little, since two games that collide often stay together for a while.
FEWEST_COLLISIONS = 30
MARGIN = 4
COUNTABLE = 20_000


def sample_prompts(model: Model, games: int) -> tuple[list[Prompt], set[str]]:
    """The prompts and the outcomes of a few games."""
    random = Random(0)
    prompts: list[Prompt] = []

    def decide(prompt: Prompt) -> str:
        prompts.append(prompt)
        return at_random(prompt, random)

    endings = [play_out(model, decide, most_phases=10 * PHASES_A_GAME).ending for _ in range(games)]
    return prompts, {ending.outcome for ending in endings if ending}


def looks_larger(model: Model, most: int, by_policy: bool = False) -> bool:
    """Whether there seem to be far more than `most` positions."""
    games = SampledGames(model, by_policy).with_phases(PHASES)
    return has_few_collisions(games, most) or _extrapolated(model, by_policy) > MARGIN * most


class SampledGames:
    """Random games, as the hashes of their positions. Each is played once, however many sizes are asked about."""

    def __init__(self, model: Model, by_policy: bool) -> None:
        self._model, self._by_policy = model, by_policy
        self._games: list[list[int]] = []

    def with_phases(self, phases: int) -> list[list[int]]:
        """The first games, which together have at least so many phases."""
        model, games, wanted = self._model, self._games, 1
        while True:
            while len(games) < wanted:
                random = Random(len(games))
                player = policy_player(model, random) if self._by_policy else partial(at_random, rng=random)
                games.append([0, *map(hash, visited(model, player, PHASES_A_GAME))])
            if sum(map(len, games[:wanted])) >= phases:
                return games[:wanted]
            wanted += MORE_GAMES


def has_few_collisions(games: list[list[int]], most: int) -> bool:
    """Whether random games collide far less often than they would if there were only `most` positions.

    However unevenly n visits fall on m positions, some n * n / 2m pairs of them can be expected to coincide. All
    games begin alike, so only their later positions are counted.
    """
    early = int(median(map(len, games)) / 2)
    visits = Counter(position for game in games for position in set(game[early:]))
    expected = visits.total() ** 2 / (2 * most)
    return expected >= FEWEST_COLLISIONS and sum(n * (n - 1) / 2 for n in visits.values()) < expected / MARGIN


def _extrapolated(model: Model, by_policy: bool) -> float:
    """The positions, if each player multiplies them as the last one does in the smallest game. 0 if that is unknown.

    This catches games whose random play stays in a few positions, and so collides often however many there are.
    """
    players, fewest = model.game.players, model.game.counts[0]
    if players == fewest:
        return 0
    small = model.set_up(replace(model.given, players=fewest))
    search = ExplicitSearch(small, starting(small), COUNTABLE, by_policy=by_policy)
    if not search.complete:
        return 0
    rest = [at for at, cell in enumerate(small.layout.plan) if not cell.path.startswith(f"{seat_name(fewest - 1)}.")]
    positions = search.positions
    without_last = {(each.next, *(each.cells[at] for at in rest)) for each in positions}
    return len(positions) * (len(positions) / len(without_last)) ** (players - fewest) * players / fewest
