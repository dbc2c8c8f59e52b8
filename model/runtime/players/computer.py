"""Makes one player's choice in the best way that a count of work allows."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from rulewright.common.errors import Mistake
from rulewright.model.authoring.tape import Prompt
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.players.costs import measure_costs
from rulewright.model.runtime.players.guide import Guide, Learned, Skill
from rulewright.model.runtime.players.memory import RECORDING, Replayer, answers_known_to, memory_of
from rulewright.model.runtime.players.simulator import Payoffs, Point, Simulator, worth_to
from rulewright.model.runtime.players.solver import best_of, solve
from rulewright.model.runtime.players.tree_search import TreeSearch
from rulewright.model.runtime.players.worlds import Dealer

# The shares of the work that may go on solving, on dealing again, and on looking for a win in one move.
SOLVING, DEALING, GLANCING = 0.75, 0.35, 0.4
# A search is not begun with work for fewer phases than this.
FEWEST_PHASES = 30
# A move's consequences are followed for so many phases that ask nothing.
MOST_CONSEQUENCES = 50
MOST_WEIGHED = 16


class Computer:
    """`work` is the count for one choice. With `solves` off it never tries for exact play, as a benchmark needs."""

    def __init__(self, model: Model, work: float, skill: Skill | None = None, *, solves: bool = True) -> None:
        self.skill = skill or Skill(measure_costs(model))
        self.work, self._solves = work, solves
        self._simulator = Simulator(model, self.skill.costs.phase)
        self._guide = Guide(self._simulator.model, self.skill.learned)

    @classmethod
    def that_learned(cls, model: Model, work: float, learned: Learned | None) -> "Computer":
        return cls(model, work, Skill(measure_costs(model), learned=learned))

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

    def worths(self, play: Play, choice: Prompt) -> dict[str, float]:
        """Each option's share of a win, with every card known. This is for reports, and no choice depends on it."""
        point, simulator = point_of(play), self._simulator
        if solved := (self.skill.solution or {}).get((point, choice.actor)):
            return solved
        if not self._guide.has_learned:
            return {}
        simulator.model.set_cells(play.cells)
        odds = dict(zip(choice.options, self._guide.odds(choice), strict=True))
        worths = {}
        for name in sorted(odds, key=lambda name: -odds[name])[:MOST_WEIGHED]:
            found = simulator.step(point.after(name))
            result = (
                self._guide.estimate(simulator.go, simulator.answered) if isinstance(found, Prompt | Point) else found
            )
            worths[name] = worth_to(simulator.seats[choice.actor], result)
        return worths

    def _looked_ahead(self, play: Play, choice: Prompt, guided: str, rng: Random) -> str:
        simulator, costs, work = self._simulator, self.skill.costs, self.work
        knows_all = None not in answers_known_to(choice.actor, play)
        if knows_all and (solved := (self.skill.solution or {}).get((point_of(play), choice.actor))):
            return _among(best_of(solved), guided, rng)
        if work < FEWEST_PHASES * costs.phase or play.set_by_hand is not None:
            return guided
        if not (worlds := [point_of(play)] if knows_all else self._worlds(play, choice.actor, rng)):
            return guided
        if winning := next(self._winning(choice, worlds, guided), None):
            return winning
        if self._solves and knows_all and not costs.has_secrets:
            solution = solve(simulator, worlds[0], SOLVING * (work - simulator.spent))
            if solved := (solution or {}).get((worlds[0], choice.actor)):
                return _among(best_of(solved), guided, rng)
        search = TreeSearch(simulator, self._guide, costs, choice, rng)
        search.run(worlds, work - simulator.spent)
        return search.best(guided)

    def _worlds(self, play: Play, viewer: str, rng: Random) -> list[Point]:
        simulator = self._simulator
        if RECORDING * simulator.phase_work * len(play.answers) > DEALING * self.work:
            return []
        replayer = Replayer(simulator, viewer)
        dealer = Dealer(memory_of(viewer, play, replayer), replayer, rng)
        return dealer.worlds(DEALING * self.work, self._odds if self._guide.has_learned else None)

    def _odds(self, choice: Prompt) -> list[float]:
        self._simulator.spent += self._guide.work(self.skill.costs, len(choice.options))
        return self._guide.odds(choice)

    def _winning(self, choice: Prompt, worlds: list[Point], guided: str) -> Iterator[str]:
        """The options that win at once in every world."""
        simulator = self._simulator
        limit, seat = simulator.spent + GLANCING * self.work, simulator.seats[choice.actor]
        # Declining an offer leaves it to the others.
        for name in choice.options[:1] if choice.verb == "offer" else dict.fromkeys([guided, *choice.options]):
            results = (self._at_once(world.after(name)) for world in dict.fromkeys(worlds))
            if simulator.spent < limit and all(result and worth_to(seat, result) == 1 for result in results):
                yield name

    def _at_once(self, point: Point) -> Payoffs | None:
        """How the game ends, if it does so before anything is left to chance or to a player."""
        for _ in range(MOST_CONSEQUENCES):
            found = self._simulator.step(point)
            if not isinstance(found, Point | Prompt):
                return found
            if isinstance(found, Prompt) and len(found.options) > 1:
                return None
            point = found if isinstance(found, Point) else point.after(found.options[0])
        return None


def point_of(play: Play) -> Point:
    return Point(*play.point[:2])


def _among(best: list[str], guided: str, rng: Random) -> str:
    return guided if guided in best else rng.choice(best)
