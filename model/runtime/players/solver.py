"""Best play in a small game with no secrets: every point that can be reached, and then value iteration."""

from collections import Counter
from collections.abc import Hashable
from operator import mul
from random import Random
from typing import NamedTuple

from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.tape import CHANCE, Prompt, leaves_out
from rulewright.model.runtime.players.simulator import Payoffs, Point, Simulator, worth_to
from rulewright.model.runtime.playout import at_random

# Each step takes a little off a win, so that the winner heads for the end.
DISCOUNT = 0.9999
# What a rival gets from a game that never ends. It is above a loss, so that the loser puts off the end.
ENDLESS = 0.01
SETTLED, TIED = 1e-10, 1e-8
# The work of keeping one point, for each of its cells too, and of updating one value.
KEEPING, KEEPING_CELL, UPDATE = 8.0, 0.04, 1.0
# The share of the work that may go on guessing the game's size.
LOOK = 0.08
# It looks at between so many random games, and stops early once the game seems so many times too large.
FEWEST_LOOKS, MOST_LOOKS, FAR = 3, 100, 5
# For each point and each who chooses there: what every option is worth to them.
Solution = dict[tuple[Point, str], dict[str, float]]


class _Node(NamedTuple):
    point: Point
    # None where a phase asks nothing.
    prompt: Prompt | None
    targets: list[int]


def solve(simulator: Simulator, start: Point, work: float) -> Solution | None:
    """None if that takes more than `work`, or if an answer is kept from a player."""
    limit = simulator.spent + work
    if _looks_too_large(simulator, start, work):
        return None
    graph = _Graph(simulator)
    if not (graph.explore(start, limit) and graph.settle(limit)):
        return None
    return graph.solution()


def best_of(worths: dict[str, float]) -> list[str]:
    most = max(worths.values())
    return [name for name, worth in worths.items() if worth >= most - TIED]


def best_answers(solution: Solution, point: Point, prompt: Prompt) -> tuple[str, ...]:
    """All the options, at a point that the solution lacks. Somebody steps in at an offer only if they gain by it."""
    if prompt.verb == "offer":
        keen = (seat for seat in prompt.options[:-1] if best_of(solution.get((point, seat), {NONE: 0})) == [seat])
        return (next(keen, NONE),)
    best = best_of(solution[point, prompt.actor]) if (point, prompt.actor) in solution else []
    return tuple(name for name in prompt.options if name in best) or prompt.options


def _looks_too_large(simulator: Simulator, start: Point, work: float) -> bool:
    """By Chao's lower bound on the number of positions, from how many of them random games meet once and twice."""
    rng, met, limit = Random(0), Counter[Hashable](), simulator.spent + LOOK * work
    in_game: set[Hashable] = set()
    widths, needed = [1], 0.0

    def decide(prompt: Prompt) -> str:
        widths.append(len(prompt.options))
        return at_random(prompt, rng)

    def note() -> None:
        in_game.add((simulator.go, *simulator.model.cells))

    for games in range(1, MOST_LOOKS):
        in_game.clear()
        simulator.play_on(start, decide, int((limit - simulator.spent) / simulator.phase_work) + 1, note)
        met.update(in_game)
        times = Counter(met.values())
        positions = len(met) + times[1] * (times[1] - 1) / (2 * times[2] + 2)
        needed = positions * sum(widths) / len(widths) * (simulator.phase_work + KEEPING)
        if simulator.spent > limit or (games >= FEWEST_LOOKS and needed > FAR * work):
            break
    return needed > work


class _Graph:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._numbers: dict[Point | Payoffs, int] = {}
        # In the order in which they were finished, so that a sweep meets a node after most of those that it leads to.
        self._nodes: dict[int, _Node] = {}
        self._endings: dict[int, Payoffs] = {}
        # By seat, each node's value. Seats that always get the same share one list.
        self._values: list[list[float]] = []

    def explore(self, start: Point, limit: float) -> bool:
        simulator, numbers = self._simulator, self._numbers
        keeping = KEEPING + KEEPING_CELL * len(start.position.cells)
        stack: list[tuple[int, _Node]] = []

        def arrive(point: Point) -> int:
            simulator.spent += keeping
            found = simulator.step(point)
            if point.answers and isinstance(found, Point):
                point = found
                if point in numbers:
                    return numbers[point]
                found = simulator.step(point)
            key = point if isinstance(found, Prompt | Point) else found
            if key not in numbers:
                numbers[key] = number = len(numbers)
                if isinstance(found, Prompt):
                    stack.append((number, _Node(point, found, [])))
                elif isinstance(found, Point):
                    onward[number] = found
                    stack.append((number, _Node(point, None, [])))
                else:
                    self._endings[number] = found
            return numbers[key]

        onward: dict[int, Point] = {}
        arrive(start)
        while stack and simulator.spent < limit:
            number, (point, prompt, targets) = stack[-1]
            if prompt and len(prompt.options) > 1 and leaves_out(prompt.seen_by, simulator.players):
                return False
            if len(targets) == (len(prompt.options) if prompt else 1):
                self._nodes[number] = stack.pop()[1]
            else:
                targets.append(arrive(point.after(prompt.options[len(targets)]) if prompt else onward.pop(number)))
        return not stack

    def settle(self, limit: float) -> bool:
        simulator, endings = self._simulator, self._endings
        shares = [tuple(each[seat] for each in endings.values()) for seat in range(simulator.players)]
        endless = ENDLESS if len(set(shares)) > 1 else 0.0
        lists = {each: [endless] * len(self._numbers) for each in shares}
        for share, values in lists.items():
            for number, payoff in zip(endings, share, strict=True):
                values[number] = payoff
        self._values = [lists[each] for each in shares]
        distinct, floor = list(lists.values()), (1 - DISCOUNT) * endless
        nodes = [(number, node, _odds(node.prompt)) for number, node in self._nodes.items()]
        while simulator.spent < limit:
            simulator.spent += UPDATE * len(nodes) * len(distinct)
            moved = False
            for number, node, odds in nodes:
                targets = node.targets if odds else self._chosen(node)
                for values in distinct:
                    value = floor + sum(map(mul, odds or (DISCOUNT,), map(values.__getitem__, targets)))
                    moved = moved or abs(value - values[number]) > SETTLED
                    values[number] = value
            if not moved:
                return True
        return False

    def solution(self) -> Solution:
        return {
            (node.point, actor): {name: self._worth(actor, target) for name, target in options.items()}
            for node in self._nodes.values()
            if not _odds(node.prompt)
            for actor, options in self._choices(node)
        }

    def _chosen(self, node: _Node) -> list[int]:
        assert node.prompt
        actor, targets = node.prompt.actor, node.targets
        if node.prompt.verb == "offer":
            actor, options = self._choices(node)[-1]
            targets = list(options.values())
        if (seat := self._simulator.seats[actor]) is not None:
            return [max(targets, key=self._values[seat].__getitem__)]
        return [max(targets, key=lambda target: self._worth(actor, target))]

    def _choices(self, node: _Node) -> list[tuple[str, dict[str, int]]]:
        """Who chooses, and where each of their options leads. An offer is worked out from the last player back."""
        assert node.prompt
        leads = dict(zip(node.prompt.options, node.targets, strict=True))
        if node.prompt.verb != "offer":
            return [(node.prompt.actor, leads)]
        choices, otherwise = [], leads[NONE]
        for seat in reversed(node.prompt.options[:-1]):
            choices.append((seat, {seat: leads[seat], NONE: otherwise}))
            if self._worth(seat, leads[seat]) > self._worth(seat, otherwise):
                otherwise = leads[seat]
        return choices

    def _worth(self, actor: str, node: int) -> float:
        return worth_to(self._simulator.seats[actor], tuple(values[node] for values in self._values))


def _odds(prompt: Prompt | None) -> tuple[float, ...]:
    """Discounted. Empty for a choice."""
    if prompt is None or len(prompt.options) == 1:
        return (DISCOUNT,)
    total = sum(prompt.weights)
    return tuple(DISCOUNT * weight / total for weight in prompt.weights) if prompt.actor == CHANCE else ()
