"""Directed search: remember the way to whatever came up rarely, and set out from there again (Go-Explore)."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from rulewright.model.authoring.tape import Answer

# Whatever a search takes as a landmark.
Mark = TypeVar("Mark", bound=Hashable)
# A game goes on from a little before its landmark, so that it can also get there another way.
MOST_STEPS_BACK = 12


class Trail(NamedTuple):
    """A game so far: the number of its set-up, the questions that it reads otherwise, and its answers."""

    set_up: int
    readings: dict[str, str]
    answers: Sequence[Answer] = ()

    @property
    def cost(self) -> tuple[int, int, int]:
        return len(self.readings), len(self.answers), self.set_up

    def cut(self, given: int) -> "Trail":
        return self._replace(answers=self.answers[:given])


class Trails(Generic[Mark]):
    """How often each landmark was met, and the cheapest way to it."""

    def __init__(self) -> None:
        self.visits: Counter[Mark] = Counter()
        self.cheapest: dict[Mark, Trail] = {}

    def note(self, trail: Trail, met: Mapping[Mark, int]) -> None:
        """`met` says how many of the trail's answers had been given at each landmark."""
        self.visits.update(met.keys())
        for landmark, given in met.items():
            self._keep(landmark, trail, given)

    def merge(self, other: "Trails[Mark]") -> None:
        self.visits.update(other.visits)
        for landmark, trail in other.cheapest.items():
            self._keep(landmark, trail, len(trail.answers))

    def rare(self, landmarks: Sequence[Mark], random: Random, power: int = 1) -> Mark:
        return random.choices(landmarks, [self.visits[each] ** -power for each in landmarks])[0]

    def _keep(self, landmark: Mark, trail: Trail, given: int) -> None:
        known = self.cheapest.get(landmark)
        if known is None or (len(trail.readings), given, trail.set_up) < known.cost:
            self.cheapest[landmark] = trail.cut(given)
