"""The archive of a directed search (Go-Explore): a game to each landmark, so that play can restart from rare ones."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.model import Model

# A landmark: anything that a search wants to be able to return to.
Key = TypeVar("Key", bound=Hashable)
# Play restarts up to this many answers before a landmark, so that it can also get there another way.
MOST_STEPS_BACK = 12


class Trajectory(NamedTuple):
    """A game so far: the number of its set-up, the questions that it reads otherwise, and its answers."""

    set_up: int
    readings: dict[str, str]
    answers: Sequence[Answer] = ()

    @property
    def cost(self) -> tuple[int, int, int]:
        return len(self.readings), len(self.answers), self.set_up

    def model_in(self, set_ups: Sequence[Model]) -> Model:
        return set_ups[self.set_up].reading(self.readings)

    def cut(self, given: int) -> "Trajectory":
        return self._replace(answers=self.answers[:given])


class Archive(Generic[Key]):
    """How often each landmark was met, and the cheapest game to it."""

    def __init__(self) -> None:
        self.visits: Counter[Key] = Counter()
        self.cheapest: dict[Key, Trajectory] = {}

    def note(self, trajectory: Trajectory, met: Mapping[Key, int]) -> None:
        """`met` says how many of the trajectory's answers had been given at each landmark."""
        self.visits.update(met.keys())
        for landmark, given in met.items():
            self._keep(landmark, trajectory, given)

    def merge(self, other: "Archive[Key]") -> None:
        self.visits.update(other.visits)
        for landmark, trajectory in other.cheapest.items():
            self._keep(landmark, trajectory, len(trajectory.answers))

    def rare(self, landmarks: Sequence[Key], random: Random, power: int = 1) -> Key:
        return random.choices(landmarks, [self.visits[each] ** -power for each in landmarks])[0]

    def _keep(self, landmark: Key, trajectory: Trajectory, given: int) -> None:
        known = self.cheapest.get(landmark)
        if known is None or (len(trajectory.readings), given, trajectory.set_up) < known.cost:
            self.cheapest[landmark] = trajectory.cut(given)
