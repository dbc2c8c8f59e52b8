"""Directed search: remember the way to whatever came up rarely, and set out from there again (Go-Explore)."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from rulewright.model.analysis.explore import adventurously, following
from rulewright.model.model import Model
from rulewright.model.playout import Decide, Playout
from rulewright.model.tape import Answer, Prompt, Waiting

# A set-up's number, and a rule or a question that came up in it.
Landmark = tuple[int, str]
# A game goes on from a little before its landmark, so that it can also get there another way.
MOST_STEPS_BACK = 12


@dataclass
class Trails:
    visits: Counter[Landmark] = field(default_factory=Counter)
    shortest: dict[Landmark, list[Answer]] = field(default_factory=dict)

    def note(self, set_up: int, game: Playout) -> None:
        for name, given in game.firsts.items():
            self._add((set_up, name), 1, game.answers[:given])

    def merge(self, other: "Trails") -> None:
        for landmark, answers in other.shortest.items():
            self._add(landmark, other.visits[landmark], answers)

    def pick(self, number: int, set_ups: int, random: Random) -> tuple[int, list[Answer]]:
        """Where game `number` starts: as often as not from set-up, and otherwise near a rare landmark."""
        if not self.shortest or random.random() < 0.5:
            return number % set_ups, []
        landmarks = sorted(self.shortest)
        [landmark] = random.choices(landmarks, [self.visits[each] ** -2 for each in landmarks])
        answers = self.shortest[landmark]
        return landmark[0], answers[: max(len(answers) - random.randint(0, MOST_STEPS_BACK), 0)]

    def _add(self, landmark: Landmark, visits: int, answers: list[Answer]) -> None:
        self.visits[landmark] += visits
        self.shortest[landmark] = min(self.shortest.get(landmark, answers), answers, key=len)


def setting_out(model: Model, trail: list[Answer], random: Random) -> Decide:
    """Follow a trail to its end, and go on adventurously."""
    return continuing(trail, adventurously(model, random))


def continuing(trail: list[Answer], beyond: Decide) -> Decide:
    on_trail = following(trail)

    def decide(prompt: Prompt) -> str:
        try:
            return on_trail(prompt)
        except Waiting:
            return beyond(prompt)

    return decide
