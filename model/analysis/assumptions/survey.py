"""Plays games with the probes in, and notes which rules and decisions come up together."""

import copy
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from operator import itemgetter
from random import Random
from typing import NamedTuple

from rulewright.model.analysis.assumptions.probes import Arising, Probes, Step, Switch
from rulewright.model.analysis.budget import SEARCH_PHASES, Budget
from rulewright.model.analysis.search.players import biased_player
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.state import TURN_CELL
from rulewright.model.authoring.tape import CHANCE, Answer, Prompt
from rulewright.model.runtime.executor import Position, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, Playout, play_out, policy_player

# For each game of the budget. Long games get fewer, though never fewer than this share.
PHASES_A_GAME, FEWEST_SHARE = 50, 0.1
# Every position is kept, so however large the budget, no more are played than these phases or these games.
MOST_PHASES, ENOUGH_GAMES = 150_000, 150


class PhaseRun(NamedTuple):
    """One phase of a game, as it was played."""

    start: Position
    end: Position
    # How many of the game's answers had been given when it began, and when it was over.
    given: range
    cited: list[str]
    arisen: dict[Switch, Arising]
    steps: list[Step]

    @property
    def name(self) -> str:
        assert isinstance(self.start.next, Go)
        return self.start.next.phase


class Offer(NamedTuple):
    """A moment at which a player could step in."""

    # Its place among the game's answers and its phases, and how many citations that phase had made.
    answer: int
    phase: int
    cited: int
    players: int
    is_taken: bool


class SurveyedGame(NamedTuple):
    model: Model
    answers: list[Answer]
    phases: list[PhaseRun]
    # The most ways through one phase, going by the options that it offered.
    width: int
    # The cells whose values each step has.
    followed: Sequence[int]
    offers: list[Offer]


def watch_game(
    model: Model, probes: Probes, decide: Decide, followed: Sequence[int] = ()
) -> tuple[SurveyedGame, Playout]:
    phases: list[PhaseRun] = []
    options: list[int] = []
    offers: list[Offer] = []

    def muted(prompt: Prompt) -> str:
        with probes.muted():
            name = decide(prompt)
        if prompt.verb == "offer":
            offers.append(Offer(len(options), len(phases), len(probes.cited), len(prompt.options) - 1, name != NONE))
        options.append(len(prompt.options))
        return name

    def note(_: Go, following: Next) -> None:
        start, first = (phases[-1].end, phases[-1].given.stop) if phases else (starting(model), 0)
        end = Position(following, tuple(model.cells))
        probes.step()
        given = range(first, len(options))
        phases.append(PhaseRun(start, end, given, probes.cited, probes.arisen, probes.steps))
        probes.begin()

    probes.begin()
    probes.look = partial(itemgetter(TURN_CELL, *followed), model.cells) if followed else None
    game = play_out(model, muted, watch=note, most_phases=SEARCH_PHASES)
    probes.look = None
    width = max((math.prod(options[each.given.start : each.given.stop]) for each in phases), default=1)
    # A phase that was cut short has no record.
    offers = [each for each in offers if each.phase < len(phases)]
    return SurveyedGame(model, game.answers, phases, width, followed, offers), game


class Survey:
    """Half of the games are fair, played by the policy if there is one. The rest are biased, to reach odd corners."""

    def __init__(
        self, models: list[Model], plain: list[Model], probes: Probes, budget: Budget, follows_pieces: bool
    ) -> None:
        """`plain` are the same set-ups with no probes in."""
        self.games: list[SurveyedGame] = []
        self.fair: list[SurveyedGame] = []
        self.arisen: set[Switch] = set()
        self.fired: set[str] = set()
        # For each phase, one run of each phase that has come next.
        self.followers: dict[str, dict[str, PhaseRun]] = defaultdict(dict)
        self.width, self.unfinished = 1, 0
        # For each property that fails, the shortest game that shows it.
        self.gaps: dict[tuple[str, str], tuple[Model, list[Answer]]] = {}
        # For each rule, what has come up in every phase that cited it.
        self._always_with: dict[str, set[str | Switch]] = {}
        # Pairs of rules, of which the first has been the first to be cited in some game.
        self._began_before: set[tuple[str, str]] = set()
        phases = 0
        advising = {model: _reading_from(model, usual) for model, usual in zip(models, plain, strict=True)}
        followed = {model: _places(model) if follows_pieces else [] for model in models}
        # The one fair game of each set-up that has no luck, and a policy for every choice.
        fixed: dict[Model, SurveyedGame] = {}
        self.played_all = False
        for number, (model, player) in zip(range(budget.games), _players(models), strict=False):
            if phases > min(PHASES_A_GAME * budget.games, MOST_PHASES) and number >= min(
                FEWEST_SHARE * budget.games, ENOUGH_GAMES
            ):
                break
            if player is policy_player and model in fixed:
                self.fair.append(fixed[model])
                continue
            decide = player(advising[model], Random(f"{budget.seed}/{number}"))
            game, played = watch_game(model, probes, decide, followed[model])
            self.games.append(game)
            if player is policy_player:
                self.fair.append(game)
                if model.policy and all(each.actor != CHANCE for each in game.answers):
                    fixed[model] = game
            self._note(game, played)
            phases += len(game.phases)
            budget.progress("Looking for questions", number + 1, budget.games)
        else:
            self.played_all = True

    def only_with(self, rule: str, other: str | Switch) -> bool:
        """Whether this rule was never cited in a phase without the other rule, or without that decision."""
        return other in self._always_with.get(rule, ())

    def began_before(self, one: str, other: str) -> bool:
        return (one, other) in self._began_before

    def _note(self, game: SurveyedGame, played: Playout) -> None:
        self.fired |= played.fired
        self.width = max(self.width, game.width)
        self.unfinished += not (played.ending or played.gap)
        if played.gap:
            key = played.gap.violates, played.phases[-1][0].phase
            if key not in self.gaps or len(game.answers) < len(self.gaps[key][1]):
                self.gaps[key] = game.model, game.answers
        for phase in game.phases:
            self.arisen.update(phase.arisen)
            met: set[str | Switch] = {*phase.cited, *phase.arisen}
            for rule in phase.cited:
                self._always_with[rule] = self._always_with.get(rule, met) & met
        for phase, follower in pairwise(game.phases):
            self.followers[phase.name].setdefault(follower.name, follower)
        order = list(dict.fromkeys(rule for phase in game.phases for rule in phase.cited))
        self._began_before.update((one, other) for at, one in enumerate(order) for other in order[at + 1 :])


def _places(model: Model) -> list[int]:
    """The cells that could each hold where a piece is."""
    plan = model.layout.plan
    piles = {cell.place for cell in plan if cell.counts}
    return [at for at, cell in enumerate(plan) if at != TURN_CELL and cell.place not in piles and len(cell.values) > 2]


def _reading_from(model: Model, plain: Model) -> Model:
    """The plain model's policy, on the other's table. Probes slow the helpers that a policy shares with the rules."""
    other = copy.copy(plain)
    other.cells, other.policy_views = model.cells, {}
    return other


def _players(models: list[Model]) -> Iterator[tuple[Model, Callable[[Model, Random], Decide]]]:
    while True:
        for model in models:
            yield from ((model, policy_player), (model, biased_player))
