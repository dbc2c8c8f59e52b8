"""Information-set Monte Carlo tree search. A node is a choice, as it looks to the player who makes it."""

import math
from collections.abc import Hashable, Sequence
from itertools import cycle
from random import Random

from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.tape import CHANCE, Prompt, Waiting
from rulewright.model.runtime.players.costs import Costs
from rulewright.model.runtime.players.guide import Guide
from rulewright.model.runtime.players.simulator import Payoffs, Point, Simulator, in_turn, payoffs_of, worth_to
from rulewright.model.runtime.playout import at_random

# How much to explore, in standard deviations of the results: with no guide (UCB1), and with one (PUCT).
EXPLORING, GUIDED_EXPLORING = 2.0, 3.0
# The share of the prior that is spread over all options, so that a guide's mistake can be found.
DOUBT = 0.4
# The guide's choice stands unless another is better by so many standard errors.
CLEARLY = 1.3
# And by this much more where there are secrets, so that a guide that mixes two good options goes on mixing them.
MIXING = 0.05
# Against luck, it takes so many playouts to overrule a guide, or so many that stop at the critic's estimate.
FEWEST_PLAYOUTS, FEWEST_ESTIMATES = 200, 30
# A playout is cut off after so many times the length of a random game.
LONGEST = 3
# The work of passing through a node, and for each of its options.
VISIT, VISIT_OPTION = 6.0, 0.5


class Node:
    __slots__ = ("best", "priors", "proved", "seat", "squares", "totals", "tries", "visits")

    def __init__(self, seat: int | None, options: int) -> None:
        self.seat, self.visits = seat, 0
        self.tries, self.totals, self.squares = [0] * options, [0.0] * options, [0.0] * options
        self.priors: list[float] = []
        # The certain result of some options, and that of the node once it follows from those.
        self.proved: dict[int, Payoffs] = {}
        self.best: Payoffs | None = None

    def mean(self, option: int) -> float:
        if option in self.proved:
            return worth_to(self.seat, self.proved[option])
        return self.totals[option] / max(self.tries[option], 1)

    def variance_of_mean(self, option: int, spread: float) -> float:
        """One more result of the usual `spread` is counted, since a few that agree show little."""
        if option in self.proved:
            return 0.0
        tries = max(self.tries[option], 1)
        return (max(self.squares[option] - self.totals[option] ** 2 / tries, 0) + spread**2) / tries**2

    def prove(self, option: int, result: Payoffs) -> None:
        self.proved[option] = result
        if worth_to(self.seat, result) == 1 or len(self.proved) == len(self.tries):
            self.best = self.proved[max(self.proved, key=self.mean)]


class TreeSearch:
    """For one player's `choice`, which waits in each of the `worlds`."""

    def __init__(self, simulator: Simulator, guide: Guide, costs: Costs, choice: Prompt, rng: Random) -> None:
        self._simulator, self._guide, self._costs, self._choice, self._rng = simulator, guide, costs, choice, rng
        self.root = Node(simulator.seats[choice.actor], len(choice.options))
        self._nodes: dict[Hashable, Node] = {}
        # Luck drowns the result of a random playout. Without luck, many quick playouts beat a few good ones.
        is_noisy = costs.has_luck or costs.has_secrets
        self._estimates, self._plays_guided = is_noisy and guide.can_estimate, is_noisy and guide.is_informed
        self._spread = 0.5
        self._limit = 0.0
        # Moves that have won at once, and the last move if nothing has been asked since. Each is an actor and a name.
        self._killers: set[tuple[str, str]] = set()
        self._last: tuple[str, str] | None = None
        # Of the playout under way: each node and option, and whether only certain things have happened since.
        self._path: list[tuple[Node, int]] = []
        self._certain: list[bool] = []
        self._in_tree = True
        self._stopped_with: Payoffs = ()

    def can_afford(self, world: Point, work: float) -> bool:
        """Whether enough playouts from here would fit in the work to overrule the guide. It tries one."""
        simulator = self._simulator
        enough = FEWEST_ESTIMATES if self._estimates else FEWEST_PLAYOUTS if self._plays_guided else 1
        return self._play_out(world, simulator.spent + work / enough)

    def run(self, worlds: Sequence[Point], work: float, playouts: float = math.inf) -> None:
        limit, root = self._simulator.spent + work, self.root
        for world in cycle(worlds):
            if root.visits >= playouts or root.best or not self._play_out(world, limit):
                return

    def _play_out(self, world: Point, limit: float) -> bool:
        """False if the work ran out first."""
        simulator = self._simulator
        longest, affordable = (
            LONGEST * math.ceil(self._costs.phases) + 20,
            (limit - simulator.spent) / simulator.phase_work,
        )
        self._path, self._certain, self._in_tree, self._limit = [], [], True, limit
        try:
            ending = simulator.play_on(world, self._decide, int(min(longest, affordable)))
        except _Spent:
            return False
        except Waiting:
            self._back_up(self._stopped_with, is_certain=self._in_tree)
            return True
        if isinstance(simulator.go, Go) and affordable < longest:
            return False
        result = payoffs_of(ending, simulator.model.game)
        if self._last and worth_to(simulator.seats[self._last[0]], result) == 1:
            self._killers.add(self._last)
        self._last = None
        self._back_up(result, is_certain=self._in_tree and ending is not None)
        return True

    def best(self, guided: str) -> str:
        """`guided` is the guide's own choice."""
        root, options = self.root, self._choice.options
        if root.best:
            return options[max(root.proved, key=lambda at: (root.mean(at), root.tries[at]))]
        if not (hopeful := [at for at in range(len(options)) if at not in root.proved and root.tries[at]]):
            return guided
        most_tried = max(hopeful, key=lambda at: (root.tries[at], root.mean(at)))
        best, own = max([most_tried, *root.proved], key=root.mean), options.index(guided)
        if self._plays_guided:

            def lead(at: int) -> float:
                variance = root.variance_of_mean(at, self._spread) + root.variance_of_mean(own, self._spread)
                return root.mean(at) - root.mean(own) - CLEARLY * math.sqrt(variance)

            best = max((at for at in range(len(options)) if root.tries[at]), key=lead)
            return options[best] if root.tries[own] and lead(best) > MIXING * self._costs.has_secrets else guided
        return options[best] if root.mean(best) > 0 or root.proved else guided

    def _decide(self, prompt: Prompt) -> str:
        if self._last:
            # The game went on, so that move does not always win.
            self._killers.discard(self._last)
            self._last = None
        if not (self._in_tree or self._plays_guided) and prompt.verb == "choose":
            return self._quickly(prompt)
        if self._path and (prompt.actor == CHANCE or prompt.seen_by is not None) and len(prompt.options) > 1:
            self._certain[-1] = False
        if prompt.actor == CHANCE:
            return at_random(prompt, self._rng)
        if self._path:
            return in_turn(prompt, self._choose)
        name = self._take(self.root, self._choice)
        if prompt.verb != "offer" or name != NONE:
            return name
        later = prompt.options[prompt.options.index(self._choice.actor) + 1 :]
        return in_turn(Prompt(prompt.id, "offer", prompt.actor, later, facts=prompt.facts), self._choose)

    def _choose(self, choice: Prompt) -> str:
        simulator = self._simulator
        if self._in_tree:
            if node := self._nodes.get(key := self._key(choice)):
                if node.best:
                    self._stopped_with = node.best
                    raise Waiting(choice)
                if all(node is not earlier for earlier, _ in self._path):
                    return self._take(node, choice)
            else:
                self._nodes[key] = Node(simulator.seats[choice.actor], len(choice.options))
            self._in_tree = False
        if not self._plays_guided:
            return self._quickly(choice)
        simulator.spent += self._guide.work(len(choice.options))
        if simulator.spent > self._limit:
            raise _Spent
        if self._estimates:
            self._stopped_with = self._guide.estimate(simulator.go, simulator.answered)
            raise Waiting(choice)
        return self._guide.pick(choice, self._rng)

    def _quickly(self, choice: Prompt) -> str:
        """At random, unless an option won the game at once when this player last took it."""
        actor, killers = choice.actor, self._killers
        name = next((name for name in choice.options if (actor, name) in killers), None) or at_random(choice, self._rng)
        self._last = actor, name
        return name

    def _key(self, choice: Prompt) -> Hashable:
        simulator, actor = self._simulator, choice.actor
        cells, answered = simulator.model.cells, simulator.answered
        if not self._costs.has_secrets:
            return actor, simulator.go, tuple(cells), *(name for _, name in answered)
        # A draw may have gone face down. If it came to this player, it is in their cells.
        heard = (name for asked, name in answered if (actor in asked.seen_by if asked.seen_by else not asked.bag))
        return actor, choice.id, choice.options, self._guide.seen[simulator.seats[actor]].read(cells), *heard

    def _take(self, node: Node, choice: Prompt) -> str:
        count = len(choice.options)
        self._simulator.spent += VISIT + VISIT_OPTION * count
        if self._guide.is_informed and not node.priors:
            self._simulator.spent += self._guide.work(count)
            node.priors = [(1 - DOUBT) * each + DOUBT / count for each in self._guide.odds(choice)]
        scores = self._scores(node)
        for at in node.proved:
            scores[at] = node.mean(at)
        most = max(scores)
        at = scores.index(most)
        if scores.count(most) > 1:
            at = self._rng.choice([at for at in range(count) if scores[at] == most])
        self._path.append((node, at))
        self._certain.append(not self._costs.has_secrets)
        self._last = choice.actor, choice.options[at]
        return choice.options[at]

    def _scores(self, node: Node) -> list[float]:
        results = zip(node.totals, node.tries, strict=True)
        if not node.priors:
            reach = EXPLORING * self._spread * math.sqrt(math.log(node.visits + 1))
            return [total / tries + reach / math.sqrt(tries) if tries else math.inf for total, tries in results]
        reach, usual = (
            GUIDED_EXPLORING * self._spread * math.sqrt(node.visits + 1),
            sum(node.totals) / (node.visits or 1),
        )
        return [
            (total + usual) / (tries + 1) + reach * prior / (tries + 1)
            for (total, tries), prior in zip(results, node.priors, strict=True)
        ]

    def _back_up(self, result: Payoffs, *, is_certain: bool) -> None:
        proved = result if is_certain else None
        for (node, at), certain in zip(reversed(self._path), reversed(self._certain), strict=True):
            worth = worth_to(node.seat, result)
            node.visits += 1
            node.tries[at] += 1
            node.totals[at] += worth
            node.squares[at] += worth * worth
            if proved and certain:
                node.prove(at, proved)
            proved = node.best if certain else None
        root = self.root
        if root.visits % 16 == 0 and root.visits:
            variance = sum(root.squares) / root.visits - (sum(root.totals) / root.visits) ** 2
            self._spread = math.sqrt(max(variance, 0) + 0.25 / root.visits)


class _Spent(BaseException):
    """The work ran out in the middle of a playout."""
