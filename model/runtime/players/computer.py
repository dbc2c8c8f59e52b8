"""Makes one player's choice in the best way that a count of work allows."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from rulewright.common.errors import Mistake
from rulewright.model.authoring.tape import Prompt
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.players.costs import measure_costs
from rulewright.model.runtime.players.guide import Guide, Skill
from rulewright.model.runtime.players.memory import answers_known_to
from rulewright.model.runtime.players.simulator import Point, Simulator, worth_to
from rulewright.model.runtime.players.solver import best_of, solve
from rulewright.model.runtime.players.tree_search import TreeSearch
from rulewright.model.runtime.players.worlds import Dealer

# The shares of the work that may go on solving, on a first world, on more worlds, and on looking for a win in one move.
SOLVING, DEALING, MORE_DEALING, GLANCING = 0.75, 0.6, 0.3, 0.4
# A search is not begun with work for fewer phases than this.
FEWEST_PHASES = 30
# A move's consequences are followed for so many phases that ask nothing.
MOST_CONSEQUENCES = 50


class Computer:
    """`work` is the count for one choice. With `solves` off it never tries for exact play, as a benchmark needs."""

    def __init__(self, model: Model, work: float, skill: Skill | None = None, *, solves: bool = True) -> None:
        self.skill = skill or Skill(measure_costs(model))
        self.work, self._solves = work, solves
        self._simulator = Simulator(model, self.skill.costs.phase)
        self._guide = Guide(self._simulator.model, self.skill.costs, self.skill.learned)
        self._dealers: dict[str, Dealer] = {}

    def choose(self, play: Play, choice: Prompt, rng: Random) -> str:
        """`choice` is the waiting prompt, or one player's part of it if it is an offer."""
        if len(choice.options) == 1:
            return choice.options[0]
        simulator = self._simulator
        simulator.spent = 0
        simulator.model.set_cells(play.cells)
        guided = self._guide.pick(choice, rng)
        # A fault in the game's code, in a game that was only imagined, must not stop the real one.
        with suppress(Mistake):
            return self._looked_ahead(play, choice, guided, rng)
        return guided

    def _looked_ahead(self, play: Play, choice: Prompt, guided: str, rng: Random) -> str:
        simulator, costs, work = self._simulator, self.skill.costs, self.work
        knows_all = None not in answers_known_to(choice.actor, play)
        if knows_all and (solved := (self.skill.solution or {}).get((point_of(play), choice.actor))):
            return _among(best_of(solved), guided, rng)
        if work < FEWEST_PHASES * costs.phase or play.set_by_hand is not None:
            return guided
        dealer = None if knows_all else self._dealer(choice.actor)
        if not (world := dealer.first_world(play, DEALING * work, rng) if dealer else point_of(play)):
            return guided
        winning = [*self._winning(choice, world, guided)]
        search = TreeSearch(simulator, self._guide, costs, choice, rng)
        if not (winning or search.can_afford(world, work)):
            return guided
        odds = self._odds if self._guide.has_learned else None
        worlds = dealer.worlds(MORE_DEALING * work, odds) if dealer else [world]
        for name in winning:
            if all(self._wins(choice, each.after(name)) for each in dict.fromkeys(worlds)):
                return name
        if self._solves and knows_all and not costs.has_secrets:
            solution = solve(simulator, world, SOLVING * (work - simulator.spent))
            if solved := (solution or {}).get((world, choice.actor)):
                return _among(best_of(solved), guided, rng)
        search.run(worlds, work - simulator.spent)
        return search.best(guided)

    def _dealer(self, viewer: str) -> Dealer:
        if viewer not in self._dealers:
            self._dealers[viewer] = Dealer(self._simulator, viewer)
        return self._dealers[viewer]

    def _odds(self, choice: Prompt) -> list[float]:
        self._simulator.spent += self._guide.work(len(choice.options))
        return self._guide.odds(choice)

    def _winning(self, choice: Prompt, world: Point, guided: str) -> Iterator[str]:
        """The options that win at once in this world."""
        limit = self._simulator.spent + GLANCING * self.work
        # Declining an offer leaves it to the others.
        for name in choice.options[:1] if choice.verb == "offer" else dict.fromkeys([guided, *choice.options]):
            if self._simulator.spent < limit and self._wins(choice, world.after(name)):
                yield name

    def _wins(self, choice: Prompt, point: Point) -> bool:
        """Whether the chooser wins from here before anything is left to chance or to a player."""
        for _ in range(MOST_CONSEQUENCES):
            found = self._simulator.step(point)
            if not isinstance(found, Point | Prompt):
                return worth_to(self._simulator.seats[choice.actor], found) == 1
            if isinstance(found, Prompt) and len(found.options) > 1:
                break
            point = found if isinstance(found, Point) else point.after(found.options[0])
        return False


def point_of(play: Play) -> Point:
    return Point(*play.point[:2])


def _among(best: list[str], guided: str, rng: Random) -> str:
    return guided if guided in best else rng.choice(best)
