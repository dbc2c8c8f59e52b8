"""Directed search for games in which readings diverge: biased play, restarted near what has rarely come up."""

import math
from collections import Counter
from collections.abc import Collection
from random import Random

from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.compare.disclosures import can_conceal
from rulewright.model.analysis.compare.divergence import Alternative, Baseline, alternatives
from rulewright.model.analysis.parallel.pool import batches
from rulewright.model.analysis.search.archive import MOST_STEPS_BACK, Archive, Trajectory
from rulewright.model.analysis.search.players import biased_player, continuing
from rulewright.model.runtime.model import Model
from rulewright.model.source.citations import read_citations

BATCH = 30
ROUND = 4 * BATCH
# A pool cannot tell whether to start other processes until a task is done, so the very first has only so many games.
FIRST_BATCH = 5
# Looking for a secret in the narration is slow, so it is done in this share of the games.
SECRETS_SHARE = 0.25
# Its keys are a set-up's number, and a rule or a question that came up in it.
RuleArchive = Archive[tuple[int, str]]
# For each alternative, a game that ends where it diverges. It is not yet shrunk.
Found = dict[Alternative, Trajectory]


class DivergenceSearch:
    """Plays in all these set-ups, and seeks a game for each alternative that is not `settled`."""

    def __init__(self, models: list[Model], settled: Collection[Alternative], budget: Budget) -> None:
        self.models, self._settled, self._budget = models, settled, budget
        # The questions that the code consults, and in how many games each came up.
        self.running = set(read_citations(models[0].contents).questions)
        self.consulted: Counter[str] = Counter()
        self.found: Found = {}
        self.played = 0
        self._archive = RuleArchive()

    def missing(self) -> list[Alternative]:
        return [each for each in self._sought() if each.question in self.running]

    def run(self) -> None:
        games = self._budget.games
        for numbers in batches(range(games), ROUND):
            self.consulted += self.play_round(self._sought(), numbers, with_secrets=False)
            self.played = numbers.stop
            self._budget.progress("Playing games", self.played, games)
            # A question whose ids are computed is missing from the citations, but shows itself in play.
            self.running |= self.consulted.keys()
            if not self.missing():
                return
        if any(map(can_conceal, self.models)):
            for numbers in batches(range(math.ceil(games * SECRETS_SHARE)), ROUND):
                if sought := [each for each in self.missing() if self.consulted[each.question]]:
                    self.play_round(sought, numbers, with_secrets=True)
        for question in dict.fromkeys(each.question for each in self.missing()):
            if not self.consulted[question]:
                found = self._with_another_reading(question)
                self.found |= {each: game for each, game in found.items() if each not in self._settled}

    def play_round(self, sought: list[Alternative], numbers: range, with_secrets: bool) -> Counter[str]:
        """Returns in how many of its games each question came up."""
        consulted: Counter[str] = Counter()
        seed, shares = self._budget.seed, batches(numbers, BATCH)
        if numbers.start == 0 and len(numbers) > BATCH:
            shares[:1] = numbers[:FIRST_BATCH], numbers[FIRST_BATCH:BATCH]
        # Each batch starts from the archive as it is now, though some are merged before others are played.
        archive = RuleArchive()
        archive.merge(self._archive)
        tasks = [(self.models, sought, archive, seed, batch, with_secrets) for batch in shares]
        for found, counts, visited in self._budget.pool.run(_play, tasks):
            self._archive.merge(visited)
            consulted += counts
            for each, game in found.items():
                if each not in self.found or len(game.answers) < len(self.found[each].answers):
                    self.found[each] = game
        return consulted

    def _sought(self) -> list[Alternative]:
        return [each for each in alternatives(self.models[0]) if each not in self.found and each not in self._settled]

    def _with_another_reading(self, question: str) -> Found:
        """A question that never comes up may matter once another, about one of the same rules, is read otherwise."""
        every, asked = alternatives(self.models[0]), self.models[0].contents.questions
        sought = [each for each in every if each.question == question]
        related = {each for each in self.running - {question} if set(asked[each].rules) & set(asked[question].rules)}
        for other in (each for each in every if each.question in related):
            models = [other.applied_to(model) for model in self.models]
            found, *_ = _play(models, sought, RuleArchive(), self._budget.seed, range(min(2 * len(models), BATCH)))
            if found:
                return {each: game._replace(readings=dict([other])) for each, game in found.items()}
        return {}


def _play(
    models: list[Model],
    sought: list[Alternative],
    archive: RuleArchive,
    seed: int,
    numbers: range,
    with_secrets: bool = False,
) -> tuple[Found, Counter[str], RuleArchive]:
    found: Found = {}
    consulted: Counter[str] = Counter()
    visited = RuleArchive()
    for number in numbers:
        random = Random(f"{seed}/{number}")
        set_up, _, prefix = _start(archive, number % len(models), random)
        model = models[set_up]
        baseline = Baseline(model, continuing(prefix, biased_player(model, random)))
        game = baseline.game
        visited.note(Trajectory(set_up, {}, game.answers), {(set_up, name): at for name, at in game.firsts.items()})
        consulted.update(game.consulted)
        for each in (each for each in sought if each.question in game.consulted):
            # Once a game is found, only a shorter one is worth the replay.
            most = len(found[each].answers) if each in found else None
            answers = baseline.divergence(each.applied_to(model), with_secrets=with_secrets, most=most)
            if answers is not None:
                found[each] = Trajectory(set_up, {}, answers)
    return found, consulted, visited


def _start(archive: RuleArchive, set_up: int, random: Random) -> Trajectory:
    """Half the time a new game in this set-up, and otherwise a game that stops shortly before something rare."""
    if not archive.cheapest or random.random() < 0.5:
        return Trajectory(set_up, {})
    trajectory = archive.cheapest[archive.rare(sorted(archive.cheapest), random, power=2)]
    return trajectory.cut(max(len(trajectory.answers) - random.randint(0, MOST_STEPS_BACK), 0))
