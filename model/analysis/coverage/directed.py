"""Directed search for obligations: set out again from the landmarks near what is missing.

Chance and every seat are under the search's control, so each game is legal however unlikely.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import chain
from random import Random
from typing import NamedTuple

from rulewright.model.analysis.budget import SEARCH_PHASES
from rulewright.model.analysis.coverage.beam_search import Climb, climb
from rulewright.model.analysis.coverage.landmarks import Landmark, Walk
from rulewright.model.analysis.coverage.obligations import readings_of
from rulewright.model.analysis.search.archive import MOST_STEPS_BACK, Trail, Trails
from rulewright.model.analysis.search.players import biased_player, continuing
from rulewright.model.authoring.tape import Prompt
from rulewright.model.results import Obligation
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, policy_player

# From one starting point an expedition goes on several times, for this many phases.
FORAYS = (12, 30, 30, 160)
FEW_READINGS = 3
MOST_GAUGES = 8
Report = tuple[Trail, dict[Landmark, int]]


class Atlas(Trails[Landmark]):
    """Also keeps the latest way to each landmark in each set-up, since the cheapest may lead nowhere further."""

    def __init__(self, model: Model, set_ups: int) -> None:
        super().__init__()
        self.model, self.set_ups = model, set_ups
        self._latest: dict[Landmark, dict[int, tuple[Trail, int]]] = {}
        self._by_subject: dict[tuple[str, str], list[Landmark]] = {}

    def note(self, trail: Trail, met: Mapping[Landmark, int]) -> None:
        for landmark, given in met.items():
            if len(trail.readings) <= FEW_READINGS:
                self._latest.setdefault(landmark, {})[trail.set_up] = trail, given
            if landmark not in self.cheapest:
                self._by_subject.setdefault(landmark[:2], []).append(landmark)
        super().note(trail, met)

    def from_set_up(self, number: int, random: Random, share: float = 0) -> Trail:
        """A new game, which reads this `share` of the questions at random."""
        questions = [each for each in self.model.questions if random.random() < share]
        return self._reread(Trail(number % self.set_ups, {}), questions, random)

    def from_a_rare_place(self, random: Random) -> Trail:
        return self._way_to(self.rare(list(self.visits), random, power=2), random)

    def towards(self, goal: Obligation, random: Random) -> tuple[Trail, Climb | None]:
        """The most promising start that is known for a goal, and what to drive up or down from there."""
        near = [known for each in self._signposts(goal) if (known := [mark for mark in each if mark in self.visits])]
        plan = None
        if near and random.random() < 0.85:
            [group] = random.choices(near, [3.0**-rank for rank in range(len(near))])
        elif near or random.random() < 0.4:
            group = self._akin(goal) if random.random() < 0.5 else []
        else:
            group, plan = self._climb(goal, random)
        fresh = Trail(random.randrange(self.set_ups), {})
        trail = self._way_to(self.rare(group, random), random) if group else fresh
        if goal in self.cheapest:
            # It has been met, but only with more questions read otherwise than it may need.
            kept = {each: name for each, name in trail.readings.items() if random.random() < 0.2}
            trail = trail._replace(readings=kept)
        elif goal.kind != "allows" and not plan and random.random() < (0.2 if goal.kind == "reading" else 0.5):
            trail = self._reread(trail, self._bearing_on(goal, random), random)
        return self._read(trail, {goal.subject: goal.to}) if goal.kind == "reading" else trail, plan

    def _signposts(self, goal: Obligation) -> list[list[Landmark]]:
        """In groups, the nearest first."""
        kind, subject, to = goal
        if kind == "reading":
            return [[goal], [("parts", subject, to)], self._known("asked", subject)]
        if kind == "transition":
            return [[goal], [("in", subject, ""), *self._known("consults", subject)]]
        near = self._known("near", subject)
        return [[goal], *([each for each in near if str(each[2]).count("+") == others] for others in range(4))]

    def _known(self, kind: str, subject: str) -> list[Landmark]:
        return self._by_subject.get((kind, subject), [])

    def _rules_of(self, goal: Obligation) -> list[str]:
        return list(self.model.contents.questions[goal.subject].rules) if goal.kind == "reading" else [goal.subject]

    def _questions_on(self, goal: Obligation) -> list[str]:
        """Those about the same rules, or those that come up in the phase that a transition leaves."""
        questions, rules = self.model.contents.questions, set(self._rules_of(goal))
        if goal.kind == "transition":
            return [name for name in questions if ("consults", goal.subject, name) in self.cheapest]
        return [name for name, question in questions.items() if rules & set(question.rules)]

    def _kin(self, goal: Obligation) -> list[str]:
        """The rules that the questions tie to a goal."""
        tied = (self.model.contents.questions[each].rules for each in self._questions_on(goal))
        return list(dict.fromkeys(chain(self._rules_of(goal), *tied)))

    def _akin(self, goal: Obligation) -> list[Landmark]:
        asked = (self._known("asked", each) for each in self._questions_on(goal))
        return list(chain(*(self._known("applies", rule) for rule in self._kin(goal)), *asked))

    def _climb(self, goal: Obligation, random: Random) -> tuple[list[Landmark], Climb | None]:
        """Either gather all that those rules spend, or take one thing that they move to an extreme that is rare."""
        moves, spends = (
            Counter({each: self.visits[each] for rule in self._kin(goal) for each in self._known(kind, rule)})
            for kind in ("moves", "spends")
        )
        if spends and random.random() < 0.25:
            return self._akin(goal), Climb(goal.subject, {str(each[2]): 1 for each in spends})
        gauges = list(dict.fromkeys(str(each[2]) for each, _ in moves.most_common()))[:MOST_GAUGES]
        signs = {pick(self._known("count", each)): sign for each in gauges for pick, sign in ((min, -1), (max, 1))}
        if not signs:
            return [], None
        extreme = self.rare(list(signs), random, power=2)
        return [extreme], Climb(goal.subject, {extreme[1]: signs[extreme]})

    def _bearing_on(self, goal: Obligation, random: Random) -> list[str]:
        """A question or two to read otherwise. More would seldom leave the trail legal."""
        pools = [self._questions_on(goal), list(self.model.questions) if random.random() < 0.3 else []]
        return [random.choice(pool) for pool in pools if pool]

    def _way_to(self, landmark: Landmark, random: Random) -> Trail:
        if landmark not in self._latest or random.random() < 0.3:
            return self.cheapest[landmark]
        trail, given = random.choice(list(self._latest[landmark].values()))
        return trail.cut(given)

    def _reread(self, trail: Trail, questions: list[str], random: Random) -> Trail:
        def another(question: str) -> str:
            now = trail.readings.get(question, self.model.readings[question])
            return random.choice([name for name in readings_of(self.model, question) if name != now] or [now])

        return self._read(trail, {each: another(each) for each in questions})

    def _read(self, trail: Trail, readings: dict[str, str]) -> Trail:
        merged = (trail.readings | readings).items()
        return trail._replace(readings={each: name for each, name in merged if name != self.model.readings[each]})


class Start(NamedTuple):
    seed: str
    trail: Trail
    plan: Climb | None = None


def explore(models: list[Model], sought: Collection[Obligation], starts: list[Start]) -> list[Report]:
    return [report for start in starts for report in _expedition(models, sought, start)]


def _expedition(models: list[Model], sought: Collection[Obligation], start: Start) -> list[Report]:
    trail, random = start.trail, Random(start.seed)
    model = models[trail.set_up].reading(trail.readings)
    if start.plan:
        trail = trail._replace(answers=climb(model, trail.answers, start.plan, random))
    camp = Walk(model, sought)
    if not trail.answers:
        walks = [camp.watch(_player(model, random))]
    else:
        before = max(len(trail.answers) - MOST_STEPS_BACK, 0)
        rest = [*camp.hurry(trail.answers[:before]), *trail.answers[before:]]
        # The first foray follows the trail to its end. The others may leave it sooner, to come another way.
        kept = [len(rest), *(len(rest) - random.randint(0, len(rest)) // 2**n for n in range(len(FORAYS) - 1))]
        walks = [
            camp.fork().watch(continuing(rest[:count], _player(model, random)), min(2 * count + phases, SEARCH_PHASES))
            for count, phases in zip(kept, FORAYS, strict=True)
        ]
    return [(trail._replace(answers=walk.answers), walk.met) for walk in walks]


def _player(model: Model, random: Random) -> Decide:
    """Whims reach odd corners, and only sensible play reaches the late game."""
    if random.random() < 0.6:
        return biased_player(model, random)
    sensible, shunned = policy_player(model, random), random.choice((0.0, 0.0, 0.15))
    taboo: dict[tuple[str, str], bool] = {}

    def decide(prompt: Prompt) -> str:
        """A player who is sensible but for never doing certain things gets far with one requirement unmet."""
        name = sensible(prompt)
        if taboo.setdefault((prompt.id, name), random.random() < shunned):
            return random.choice(prompt.options)
        return name

    return decide
