"""Directed search for obligations: restart play from the landmarks near what is missing.

Chance and every seat are under the search's control, so each game is legal however unlikely.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import chain
from random import Random
from typing import NamedTuple

from rulewright.model.analysis.budget import SEARCH_PHASES
from rulewright.model.analysis.coverage.beam_search import BeamGoal, beam_search
from rulewright.model.analysis.coverage.landmarks import Landmark, Report, Tracker
from rulewright.model.analysis.obligations import readings_of
from rulewright.model.analysis.search.archive import MOST_STEPS_BACK, Archive, Trajectory
from rulewright.model.analysis.search.players import biased_player, continuing
from rulewright.model.authoring.tape import Prompt
from rulewright.model.results import Obligation
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, policy_player

# From one start, play is rolled out several times, for this many phases.
ROLLOUT_PHASES = (12, 30, 30, 160)
# The latest game to a landmark is kept only if it reads at most this many questions otherwise.
FEW_READINGS = 3
MOST_COUNTERS = 8


class LandmarkArchive(Archive[Landmark]):
    """Also keeps the latest game to each landmark in each set-up, since the cheapest may lead nowhere further."""

    def __init__(self, model: Model, set_ups: int) -> None:
        super().__init__()
        self.model, self.set_ups = model, set_ups
        self._latest: dict[Landmark, dict[int, tuple[Trajectory, int]]] = {}
        self._by_subject: dict[tuple[str, str], list[Landmark]] = {}

    def note(self, trajectory: Trajectory, met: Mapping[Landmark, int]) -> None:
        for landmark, given in met.items():
            if len(trajectory.readings) <= FEW_READINGS:
                self._latest.setdefault(landmark, {})[trajectory.set_up] = trajectory, given
            if landmark not in self.cheapest:
                self._by_subject.setdefault(landmark[:2], []).append(landmark)
        super().note(trajectory, met)

    def from_set_up(self, number: int, random: Random, share: float = 0) -> Trajectory:
        """A new game, which reads this `share` of the questions at random."""
        questions = [each for each in self.model.questions if random.random() < share]
        return self._reread(Trajectory(number % self.set_ups, {}), questions, random)

    def from_a_rare_landmark(self, random: Random) -> Trajectory:
        return self._trajectory_to(self.rare(list(self.visits), random, power=2), random)

    def towards(self, goal: Obligation, random: Random) -> tuple[Trajectory, BeamGoal | None]:
        """The most promising start that is known for a goal, and the counters to drive up or down from there."""
        near = [met for group in self._landmarks_near(goal) if (met := [each for each in group if each in self.visits])]
        plan = None
        if near and random.random() < 0.85:
            [group] = random.choices(near, [3.0**-rank for rank in range(len(near))])
        elif near or random.random() < 0.4:
            group = self._related_landmarks(goal) if random.random() < 0.5 else []
        else:
            group, plan = self._beam_goal(goal, random)
        fresh = Trajectory(random.randrange(self.set_ups), {})
        trajectory = self._trajectory_to(self.rare(group, random), random) if group else fresh
        if goal in self.cheapest:
            # It has been met, but only with more questions read otherwise than it may need.
            kept = {each: name for each, name in trajectory.readings.items() if random.random() < 0.2}
            trajectory = trajectory._replace(readings=kept)
        elif goal.kind != "allows" and not plan and random.random() < (0.2 if goal.kind == "reading" else 0.5):
            trajectory = self._reread(trajectory, self._questions_to_vary(goal, random), random)
        return self._read(trajectory, {goal.subject: goal.to}) if goal.kind == "reading" else trajectory, plan

    def _landmarks_near(self, goal: Obligation) -> list[list[Landmark]]:
        """In groups, the nearest first."""
        kind, subject, to = goal
        if kind == "reading":
            return [[goal], [("diverges", subject, to)], self._known("asked", subject)]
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

    def _related_rules(self, goal: Obligation) -> list[str]:
        """The rules that the questions tie to a goal."""
        tied = (self.model.contents.questions[each].rules for each in self._questions_on(goal))
        return list(dict.fromkeys(chain(self._rules_of(goal), *tied)))

    def _related_landmarks(self, goal: Obligation) -> list[Landmark]:
        asked = (self._known("asked", each) for each in self._questions_on(goal))
        return list(chain(*(self._known("applies", rule) for rule in self._related_rules(goal)), *asked))

    def _beam_goal(self, goal: Obligation, random: Random) -> tuple[list[Landmark], BeamGoal | None]:
        """Either gather everything that the related rules spend, or drive a counter that they move to an extreme."""
        moves, spends = (
            Counter({each: self.visits[each] for rule in self._related_rules(goal) for each in self._known(kind, rule)})
            for kind in ("moves", "spends")
        )
        if spends and random.random() < 0.25:
            return self._related_landmarks(goal), BeamGoal(goal.subject, {str(each[2]): 1 for each in spends})
        counters = list(dict.fromkeys(str(each[2]) for each, _ in moves.most_common()))[:MOST_COUNTERS]
        signs = {pick(self._known("count", each)): sign for each in counters for pick, sign in ((min, -1), (max, 1))}
        if not signs:
            return [], None
        extreme = self.rare(list(signs), random, power=2)
        return [extreme], BeamGoal(goal.subject, {extreme[1]: signs[extreme]})

    def _questions_to_vary(self, goal: Obligation, random: Random) -> list[str]:
        """A question or two to read otherwise. More would seldom leave the trajectory legal."""
        pools = [self._questions_on(goal), list(self.model.questions) if random.random() < 0.3 else []]
        return [random.choice(pool) for pool in pools if pool]

    def _trajectory_to(self, landmark: Landmark, random: Random) -> Trajectory:
        if landmark not in self._latest or random.random() < 0.3:
            return self.cheapest[landmark]
        trajectory, given = random.choice(list(self._latest[landmark].values()))
        return trajectory.cut(given)

    def _reread(self, trajectory: Trajectory, questions: list[str], random: Random) -> Trajectory:
        def another(question: str) -> str:
            now = trajectory.readings.get(question, self.model.readings[question])
            return random.choice([name for name in readings_of(self.model, question) if name != now] or [now])

        return self._read(trajectory, {each: another(each) for each in questions})

    def _read(self, trajectory: Trajectory, readings: dict[str, str]) -> Trajectory:
        merged = (trajectory.readings | readings).items()
        return trajectory._replace(readings={each: name for each, name in merged if name != self.model.readings[each]})


class Start(NamedTuple):
    seed: str
    trajectory: Trajectory
    plan: BeamGoal | None = None


def explore(models: list[Model], sought: Collection[Obligation], starts: list[Start]) -> list[Report]:
    return [report for start in starts for report in _rollouts(models, sought, start)]


def _rollouts(models: list[Model], sought: Collection[Obligation], start: Start) -> list[Report]:
    trajectory, random = start.trajectory, Random(start.seed)
    model = trajectory.model_in(models)
    if start.plan:
        trajectory = trajectory._replace(answers=beam_search(model, trajectory.answers, start.plan, random))
    prefix = Tracker(model, sought)
    if not trajectory.answers:
        trackers = [prefix.play(_player(model, random))]
    else:
        before = max(len(trajectory.answers) - MOST_STEPS_BACK, 0)
        rest = [*prefix.fast_forward(trajectory.answers[:before]), *trajectory.answers[before:]]
        # The first rollout follows the trajectory to its end. The others may leave it sooner, to find another way.
        kept = [len(rest), *(len(rest) - random.randint(0, len(rest)) // 2**n for n in range(len(ROLLOUT_PHASES) - 1))]
        trackers = [
            prefix.fork().play(continuing(rest[:count], _player(model, random)), min(2 * count + phases, SEARCH_PHASES))
            for count, phases in zip(kept, ROLLOUT_PHASES, strict=True)
        ]
    return [(trajectory._replace(answers=tracker.answers), tracker.met) for tracker in trackers]


def _player(model: Model, random: Random) -> Decide:
    """Biased random play finds rare states; the policy finds late ones."""
    if random.random() < 0.6:
        return biased_player(model, random)
    by_policy, share_avoided = policy_player(model, random), random.choice((0.0, 0.0, 0.15))
    avoided: dict[tuple[str, str], bool] = {}

    def decide(prompt: Prompt) -> str:
        """Following the policy, but avoiding a few moves, gets far into a game with one requirement unmet."""
        name = by_policy(prompt)
        if avoided.setdefault((prompt.id, name), random.random() < share_avoided):
            return random.choice(prompt.options)
        return name

    return decide
