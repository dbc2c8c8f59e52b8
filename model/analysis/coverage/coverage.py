"""Finds a game from a legal set-up for each obligation, and says why wherever it found none."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.coverage.cases import case_of
from rulewright.model.analysis.coverage.directed import LandmarkArchive, Start, explore
from rulewright.model.analysis.coverage.landmarks import Landmark, Report, Tracker, replay
from rulewright.model.analysis.coverage.unreachable import search_everywhere
from rulewright.model.analysis.obligations import obligations, readings_of
from rulewright.model.analysis.parallel.pool import Pool, batches
from rulewright.model.analysis.search.archive import Trajectory
from rulewright.model.analysis.search.players import following
from rulewright.model.analysis.search.shrink import MOST_ATTEMPTS, shrink
from rulewright.model.analysis.set_ups import options_changed, set_ups
from rulewright.model.authoring.tape import Answer
from rulewright.model.contents.contents import Settings
from rulewright.model.results import Case, Coverage, Obligation
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Mismatch, Play
from rulewright.model.runtime.playout import Decide
from rulewright.model.runtime.record_files import replay_file
from rulewright.model.runtime.records import Record
from rulewright.model.source.citations import read_citations

ROUND = 48
# How many games are spent on an optional case, or on a better game for an obligation that is met.
MOST_TRIES = 8
# The search gives up when this share of its games has gone by with nothing found.
PATIENCE = 0.2
# For each game of the search, this many answers are replayed in shrinking, and this many positions searched.
ANSWERS_TO_SHRINK, POSITIONS_TO_SEARCH = 40, 25


def cover(
    model: Model,
    budget: Budget,
    *,
    transitions: bool = True,
    known: Mapping[Obligation, Record] | None = None,
    only: Collection[str] | None = None,
) -> Coverage:
    """Search for up to the budget's games. Without `transitions`, only for a game that shows each rule, or `only` some.

    `known` is the games that an earlier search found. Those that still show their point are kept as they are.
    With `only`, the question is just whether a game exists, so none is shortened.
    """
    models, known, games, pool = set_ups(model), known or {}, budget.games, budget.pool
    wanted = [each for each in obligations(model) if transitions or each.kind in ("applies", "forbids")]
    wanted = [each for each in wanted if only is None or each.subject in only]
    optional = [each._replace(kind="allows") for each in wanted if transitions and each.kind == "forbids"]
    # Games start with at most one option changed. The other combinations are left to the exhaustive search.
    archive = LandmarkArchive(model, sum(options_changed(model, each.given) <= 1 for each in models))
    for trajectory in _leads(model, models):
        archive.note(*replay(trajectory.model_in(models), trajectory, wanted))
    kept = _replayed(archive, models, {each: known[each] for each in wanted + optional if each in known}, pool)
    # An optional case that the earlier search gave up on is not sought again.
    optional = [each for each in optional if each in known or each._replace(kind="forbids") not in kept]
    # A kept case in which a question only comes up is replaced if a game is found in which its reading matters.
    settled = {each for each in kept if each in archive.cheapest}
    sought, sought_optional = ([each for each in group if each not in settled] for group in (wanted, optional))
    played = _search(archive, models, sought, sought_optional, budget)
    kept = {each: case for each, case in kept.items() if each in settled or each not in archive.cheapest}
    missing = partial(_missing, archive, wanted)
    searched = None
    if transitions and missing():
        searched = search_everywhere(archive, models, missing, games * POSITIONS_TO_SEARCH)
    to_shrink = [
        (each, found, archive.cheapest[found])
        for each in wanted + optional
        if (found := _landmark(archive, each)) and each not in kept
    ]
    allowance = 0 if only else games * ANSWERS_TO_SHRINK // max(len(to_shrink) + len(kept), 1)
    cases = dict(kept)
    for done, chunk in enumerate(batches(to_shrink, 2 * ROUND), 1):
        shares = [(models, chunk[worker :: pool.size], allowance) for worker in range(pool.size)]
        for made in pool.run(_cases, shares):
            cases |= made
        budget.progress("Shrinking games", min(done * 2 * ROUND, len(to_shrink)), len(to_shrink))
    unmet = [each for each in wanted if each not in cases]
    proved = [each for each in unmet if searched and not _landmark(archive, each) and _is_cited(model, each)]
    return Coverage(
        {each: cases[each] for each in wanted + optional if each in cases},
        dict.fromkeys(proved, f"It happens in none of the {searched or 0:,} positions of any set-up and readings."),
        {each: _why_open(archive, each, played) for each in unmet if each not in proved},
        played,
    )


def _leads(model: Model, models: list[Model]) -> Iterator[Trajectory]:
    """The saved games in tests/leads, which show the search the way to what it would not find alone."""
    for path in sorted(model.contents.folder.glob("tests/leads/[!.]*.json")):
        play = replay_file(path, model.contents.folder, Settings())
        readings = {each: name for each, name in play.model.readings.items() if name != model.readings[each]}
        tried = [replace(each.settings, readings={}) for each in models]
        set_up = replace(play.model.settings, readings={})
        if set_up in tried and not readings.keys() & model.given.readings.keys():
            yield Trajectory(tried.index(set_up), readings, play.answers)


def _replayed(
    archive: LandmarkArchive, models: list[Model], known: dict[Obligation, Record], pool: Pool
) -> dict[Obligation, Case]:
    """The cases of the known games that still show their point. All the games go into the archive."""
    trajectories = [(each, _trajectory_of(archive.model, models, record)) for each, record in known.items()]
    fitting = [(each, trajectory) for each, trajectory in trajectories if trajectory]
    kept: dict[Obligation, Case] = {}
    for cases, reports in pool.run(_replay, [(models, batch) for batch in batches(fitting, ROUND)]):
        kept |= cases
        for report in reports:
            archive.note(*report)
    return kept


def _trajectory_of(model: Model, models: list[Model], record: Record) -> Trajectory | None:
    """An option or a question that the record does not name is as the game has it."""
    settings = record.settings
    readings = {
        question: name
        for question, name in settings.readings.items()
        if question in model.questions and name != model.readings[question] and name in readings_of(model, question)
    }
    for number, each in enumerate(models):
        agrees = all(settings.set.get(name, value) == value for name, value in each.options.items())
        if agrees and each.game.players == settings.players:
            return Trajectory(number, readings, record.answers)
    return None


def _replay(
    models: list[Model], trajectories: list[tuple[Obligation, Trajectory]]
) -> tuple[dict[Obligation, Case], list[Report]]:
    cases, reports = {}, []
    for obligation, trajectory in trajectories:
        played, met = replay(trajectory.model_in(models), trajectory, [obligation])
        reports.append((played, met))
        landmark = next((each for each in _showing(obligation) if each in met), None)
        if landmark and (case := _case(models, obligation, played.cut(met[landmark]))):
            cases[obligation] = case
    return cases, reports


def _search(
    archive: LandmarkArchive, models: list[Model], wanted: list[Obligation], optional: list[Obligation], budget: Budget
) -> int:
    """Fill the archive, a round of directed games at a time. Returns how many were played."""
    games, seed, pool = budget.games, budget.seed, budget.pool
    tries: Counter[Obligation] = Counter()
    fewest, last_find = len(wanted), 0
    for numbers in batches(range(games), ROUND):
        missing = _missing(archive, wanted)
        goals = missing + [
            each for each in wanted + optional if each not in missing and _may_improve(archive, each, tries[each])
        ]
        if len(missing) < fewest:
            fewest, last_find = len(missing), numbers.start
        if not goals or numbers.start - last_find > max(games * PATIENCE, ROUND):
            return numbers.start
        starts = []
        for number in numbers:
            random, plan = Random(f"{seed}/{number}"), None
            if numbers.start == 0 or number % 12 == 0:
                reread = 0.25 if numbers.start > 0 and number % 24 == 12 else 0
                trajectory = archive.from_set_up(number + number // ROUND, random, reread)
            elif number % 12 < 3:
                trajectory = archive.from_a_rare_landmark(random)
            else:
                goal = min(goals, key=tries.__getitem__)
                tries[goal] += 1
                trajectory, plan = archive.towards(goal, random)
            starts.append(Start(f"{seed}/{number}/play", trajectory, plan))
        shares = [(models, set(goals), batch) for batch in batches(starts, math.ceil(len(starts) / pool.size))]
        for reports in pool.run(explore, shares):
            for report in reports:
                archive.note(*report)
        budget.progress("Playing games", numbers.stop, games)
    return games


def _showing(obligation: Obligation) -> list[Landmark]:
    """A reading is best shown where it makes a difference, and failing that where its question comes up."""
    kind, subject, to = obligation
    return [obligation, *([("asked", subject, to)] if kind == "reading" else [])]


def _landmark(archive: LandmarkArchive, obligation: Obligation) -> Landmark | None:
    return next((each for each in _showing(obligation) if each in archive.cheapest), None)


def _missing(archive: LandmarkArchive, wanted: list[Obligation]) -> list[Obligation]:
    return [each for each in wanted if _landmark(archive, each) is None]


def _may_improve(archive: LandmarkArchive, goal: Obligation, tries: int) -> bool:
    """Whether to look further for a game that shows it well, with no other question read otherwise."""
    trajectory = archive.cheapest.get(goal)
    own = {goal.subject} if goal.kind == "reading" else set()
    return tries < MOST_TRIES and (trajectory is None or bool(trajectory.readings.keys() - own))


def _cases(
    models: list[Model], found: list[tuple[Obligation, Landmark, Trajectory]], allowance: int
) -> dict[Obligation, Case]:
    cases = {}
    for obligation, landmark, trajectory in found:
        trajectory = _shrunk(models[trajectory.set_up], obligation, landmark, trajectory, allowance)
        if case := _case(models, obligation, trajectory):
            cases[obligation] = case
    return cases


def _case(models: list[Model], obligation: Obligation, trajectory: Trajectory) -> Case | None:
    """The search does not check invariants, so a game that breaks one on the way is caught only here."""
    with suppress(Mismatch):
        play = Play(trajectory.model_in(models)).replay(trajectory.answers)
        if not play.gap or play.gap.kind not in (each.name for each in play.model.game.invariants):
            return case_of(obligation, play)
    return None


def _shrunk(
    model: Model, obligation: Obligation, landmark: Landmark, trajectory: Trajectory, allowance: int
) -> Trajectory:
    def attempt(readings: dict[str, str], decide: Decide) -> list[Answer] | None:
        tracker = Tracker(model.reading(readings), [obligation]).play(decide)
        return tracker.answers[: tracker.met[landmark]] if landmark in tracker.met else None

    readings, answers = trajectory.readings, trajectory.answers
    others = [each for each in readings if (obligation.kind, obligation.subject) != ("reading", each)]
    # Most of these readings make no difference, so they are dropped by bisection.
    groups = [others] if others else []
    for group in groups:
        fewer = {each: name for each, name in readings.items() if each not in group}
        if (tried := attempt(fewer, following(answers))) is not None:
            readings, answers = fewer, tried
        elif half := len(group) // 2:
            groups += [group[:half], group[half:]]
    attempts = min(allowance // max(len(answers), 1), MOST_ATTEMPTS)
    return Trajectory(trajectory.set_up, readings, shrink(answers, partial(attempt, readings), attempts))


def _is_cited(model: Model, obligation: Obligation) -> bool:
    return obligation.kind != "applies" or obligation.subject in read_citations(model.contents).applied


def _why_open(archive: LandmarkArchive, obligation: Obligation, games: int) -> str:
    kind, subject, _ = obligation
    if _landmark(archive, obligation):
        return "The game that was found for it breaks an invariant."
    if not _is_cited(archive.model, obligation):
        return "The model never cites this rule."
    if kind == "forbids" and any(each[:2] == ("near", subject) for each in archive.cheapest):
        seen = "another rule always forbade the same thing"
    elif kind == "transition":
        began = ("in", subject, "") in archive.cheapest
        seen = "that phase always led elsewhere" if began else "that phase never began"
    else:
        seen = {"forbids": "it never forbade anything", "reading": "it never came up"}.get(kind, "it never happened")
    return f"In {games:,} directed games {seen}. The search was not exhaustive."
