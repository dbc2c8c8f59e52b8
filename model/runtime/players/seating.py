"""Whole games with a named player in each seat."""

from collections.abc import Sequence
from random import Random

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.state import TURN_CELL
from rulewright.model.authoring.tape import CHANCE, Prompt
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.players.computer import Computer
from rulewright.model.runtime.players.costs import measure_costs
from rulewright.model.runtime.players.guide import Guide, Skill
from rulewright.model.runtime.players.simulator import in_turn, seat_numbers
from rulewright.model.runtime.playout import Decide, at_random
from rulewright.model.runtime.views import Advisor

PLAYERS = ("search", "policy", "random")
# What the searching in one game may cost, over all its choices, and the most of that for one choice.
GAME_WORK, MOST_FOR_A_CHOICE = 500_000, 0.05


def check_players(model: Model, players: Sequence[str]) -> None:
    for name in players:
        if name not in PLAYERS:
            raise Mistake(f"There is no player '{name}'.", suggest(name, PLAYERS))
    if len(players) != model.game.players:
        cause = f"The game has {model.game.players} seats, and players are named for {len(players)}."
        raise Mistake(cause, "Name one for each seat.")
    if "policy" in players and model.policy is None:
        raise Mistake("The game has no policy.py to play by.", "Seat 'search' instead, which needs none.")


def seated(
    model: Model,
    players: Sequence[str],
    seed: int | str,
    skill: Skill | None = None,
    *,
    work: float = GAME_WORK,
    solves: bool = True,
) -> Decide:
    """Answers every prompt of one game that `play_out` plays on this model. The team's go to whoever has the turn."""
    check_players(model, players)
    luck, rng = Random(f"{seed}/luck"), Random(f"{seed}/choices")
    advisor, seats = Advisor(model), seat_numbers(model.game.players)
    search = _Follower(model, skill, work, rng, solves) if "search" in players else None

    def choose(choice: Prompt) -> str:
        seat = seats[choice.actor]
        player = players[model.cells[TURN_CELL] if seat is None else seat]
        if search and player == "search":
            return search.choose(choice)
        return (player == "policy" and advisor.advise(choice)) or at_random(choice, rng)

    def decide(prompt: Prompt) -> str:
        name = at_random(prompt, luck) if prompt.actor == CHANCE else in_turn(prompt, choose)
        if search:
            search.unheard.append(name)
        return name

    return decide


class _Follower:
    """The built-in player at a game that somebody else runs. It follows that game in a `Play`, if it needs one."""

    def __init__(self, model: Model, skill: Skill | None, work: float, rng: Random, solves: bool) -> None:
        self._rng = rng
        self.unheard: list[str] = []
        skill = skill or Skill(measure_costs(model))
        self._guide = Guide(model, skill.costs, skill.learned)
        self._following: tuple[Computer, Play] | None = None
        if work or skill.solution:
            computer = Computer(model, work / max(skill.costs.choices, 1 / MOST_FOR_A_CHOICE), skill, solves=solves)
            self._following = computer, Play(model.with_own_table())

    def choose(self, choice: Prompt) -> str:
        if self._following:
            computer, play = self._following
            while self.unheard and play.prompt:
                play.answer(self.unheard.pop(0))
            # A `Play` stops at a broken invariant, and a playout does not.
            if play.prompt:
                return computer.choose(play, choice, self._rng)
        return self._guide.pick(choice, self._rng)
