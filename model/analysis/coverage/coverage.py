"""Finds a game from a legal set-up for each obligation, and says why wherever it found none."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.coverage.cases import case_of
from rulewright.model.analysis.coverage.directed import Atlas, Report, Start, explore
from rulewright.model.analysis.coverage.landmarks import Landmark, Walk
from rulewright.model.analysis.coverage.obligations import obligations, readings_of
from rulewright.model.analysis.coverage.unreachable import exhaust
from rulewright.model.analysis.parallel.pool import Pool, batches
from rulewright.model.analysis.search.archive import Trail
from rulewright.model.analysis.search.players import following
from rulewright.model.analysis.search.shrink import MOST_ATTEMPTS, shrink
from rulewright.model.analysis.set_ups import has_stand_ins, options_changed, set_ups
from rulewright.model.contents.contents import Settings
from rulewright.model.results import Case, Coverage, CoverageData, Obligation, Unmet
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Mismatch, Play
from rulewright.model.runtime.playout import Decide, Playout
from rulewright.model.runtime.record_files import replay_file
from rulewright.model.runtime.records import Record
from rulewright.model.source.citations import read_citations

ROUND = 48
# How many expeditions are spent on something that is wished for but is no obligation.
MOST_TRIES = 8
# The search gives up when this share of its games has gone by with nothing found.
PATIENCE = 0.2
# For each game of the search, this many answers are replayed in shrinking, and this many positions exhausted.
SHRINKING, EXHAUSTING = 40, 25


def cover(
    model: Model, budget: Budget, *, transitions: bool = True, known: Mapping[Obligation, Record] | None = None
) -> Coverage:
    """Search for up to the budget's games. Without `transitions`, only for a game that shows each rule.

    `known` is the games that an earlier search found. Those that still show their point are kept as they are.
    """
    models, known, games, pool = set_ups(model), known or {}, budget.games, budget.pool
    wanted = [each for each in obligations(model) if transitions or each.kind in ("applies", "forbids")]
    wishes = [each._replace(kind="allows") for each in wanted if transitions and each.kind == "forbids"]
    # Games start with at most one option changed. The other combinations are left to the exhaustive search.
    atlas = Atlas(model, sum(options_changed(model, each.given) <= 1 for each in models))
    for trail in _leads(model, models):
        walk = Walk(models[trail.set_up].reading(trail.readings), wanted).watch(following(trail.answers))
        atlas.note(trail._replace(answers=walk.answers), walk.met)
    kept = _replayed(atlas, models, {each: known[each] for each in wanted + wishes if each in known}, pool)
    # A wish that the earlier search gave up on is not sought again.
    wishes = [each for each in wishes if each in known or each._replace(kind="forbids") not in kept]
    # A reading that is only seen to come up gives way to a game in which it makes a difference.
    settled = {each for each in kept if each in atlas.cheapest}
    sought, hoped = ([each for each in group if each not in settled] for group in (wanted, wishes))
    played = _search(atlas, models, sought, hoped, budget)
    kept = {each: case for each, case in kept.items() if each in settled or each not in atlas.cheapest}
    missing = partial(_missing, atlas, wanted)
    searched = exhaust(atlas, models, missing, games * EXHAUSTING) if transitions and missing() else None
    ways = [
        (each, found, atlas.cheapest[found])
        for each in wanted + wishes
        if (found := _landmark(atlas, each)) and each not in kept
    ]
    allowance = games * SHRINKING // max(len(ways) + len(kept), 1)
    cases = dict(kept)
    for done, chunk in enumerate(batches(ways, 2 * ROUND), 1):
        shares = [(models, chunk[worker :: pool.size], allowance) for worker in range(pool.size)]
        for made in pool.run(_cases, shares):
            cases |= made
        budget.progress("Shrinking games", min(done * 2 * ROUND, len(ways)), len(ways))
    unmet = [each for each in wanted if each not in cases]
    proved = [each for each in unmet if searched and not _landmark(atlas, each) and _is_cited(model, each)]
    return Coverage(
        {each: cases[each] for each in wanted + wishes if each in cases},
        dict.fromkeys(proved, f"It happens in none of the {searched or 0:,} positions of any set-up and readings."),
        {each: _why_open(atlas, each, played) for each in unmet if each not in proved},
        played,
    )


def to_data(model: Model, coverage: Coverage, seed: int) -> CoverageData:
    def listed(unmet: dict[Obligation, str]) -> list[Unmet]:
        return [{"kind": each.kind, "subject": each.subject, "to": each.to, "reason": unmet[each]} for each in unmet]

    return {
        "games": coverage.games,
        "seed": seed,
        "stand_ins": has_stand_ins(model),
        "cases": list(coverage.cases.values()),
        "unreachable": listed(coverage.unreachable),
        "open": listed(coverage.open),
    }


def from_data(model: Model, data: CoverageData) -> Coverage:
    """With the cases in the order of the rules as they stand."""
    wanted = obligations(model)
    wanted += [each._replace(kind="allows") for each in wanted if each.kind == "forbids"]
    cases = {_obligation(each): each for each in data["cases"]}
    unreachable = {_obligation(each): each["reason"] for each in data["unreachable"]}
    still_open = {_obligation(each): each["reason"] for each in data["open"]}
    return Coverage(
        {each: cases[each] for each in wanted if each in cases},
        {each: unreachable[each] for each in wanted if each in unreachable},
        {each: still_open[each] for each in wanted if each in still_open},
        data["games"],
    )


def witnesses_of(data: CoverageData) -> dict[Obligation, Record]:
    return {_obligation(each): Record.from_data(each["witness"]) for each in data["cases"]}


def _obligation(listed: Case | Unmet) -> Obligation:
    return Obligation(listed["kind"], listed["subject"], listed["to"])


def _leads(model: Model, models: list[Model]) -> Iterator[Trail]:
    """The saved games in tests/leads, which show the search the way to what it would not find alone."""
    for path in sorted(model.contents.folder.glob("tests/leads/[!.]*.json")):
        play = replay_file(path, model.contents.folder, Settings())
        readings = {each: name for each, name in play.model.readings.items() if name != model.readings[each]}
        tried = [replace(each.settings, readings={}) for each in models]
        set_up = replace(play.model.settings, readings={})
        if set_up in tried and not readings.keys() & model.given.readings.keys():
            yield Trail(tried.index(set_up), readings, play.answers)


def _replayed(atlas: Atlas, models: list[Model], known: dict[Obligation, Record], pool: Pool) -> dict[Obligation, Case]:
    """The cases of the known games that still show their point. The atlas gets all of them, as leads."""
    trails = [(each, _trail_of(atlas.model, models, record)) for each, record in known.items()]
    fitting = [(each, trail) for each, trail in trails if trail]
    kept: dict[Obligation, Case] = {}
    for cases, reports in pool.run(_replay, [(models, batch) for batch in batches(fitting, ROUND)]):
        kept |= cases
        for report in reports:
            atlas.note(*report)
    return kept


def _trail_of(model: Model, models: list[Model], record: Record) -> Trail | None:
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
            return Trail(number, readings, record.answers)
    return None


def _replay(models: list[Model], trails: list[tuple[Obligation, Trail]]) -> tuple[dict[Obligation, Case], list[Report]]:
    cases, reports = {}, []
    for obligation, trail in trails:
        walk = Walk(models[trail.set_up].reading(trail.readings), [obligation]).watch(following(trail.answers))
        reports.append((trail := trail._replace(answers=walk.answers), walk.met))
        landmark = next((each for each in _showing(obligation) if each in walk.met), None)
        if landmark and (case := _case(models, obligation, trail.cut(walk.met[landmark]))):
            cases[obligation] = case
    return cases, reports


def _search(
    atlas: Atlas, models: list[Model], wanted: list[Obligation], wishes: list[Obligation], budget: Budget
) -> int:
    """Fill the atlas, a round of expeditions at a time, and say how many were made."""
    games, seed, pool = budget.games, budget.seed, budget.pool
    tries: Counter[Obligation] = Counter()
    fewest, last_find = len(wanted), 0
    for numbers in batches(range(games), ROUND):
        missing = _missing(atlas, wanted)
        goals = missing + [
            each for each in wanted + wishes if each not in missing and _could_do_better(atlas, each, tries[each])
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
                trail = atlas.from_set_up(number + number // ROUND, random, reread)
            elif number % 12 < 3:
                trail = atlas.from_a_rare_place(random)
            else:
                goal = min(goals, key=tries.__getitem__)
                tries[goal] += 1
                trail, plan = atlas.towards(goal, random)
            starts.append(Start(f"{seed}/{number}/play", trail, plan))
        shares = [(models, set(goals), batch) for batch in batches(starts, math.ceil(len(starts) / pool.size))]
        for reports in pool.run(explore, shares):
            for report in reports:
                atlas.note(*report)
        budget.progress("Playing games", numbers.stop, games)
    return games


def _showing(obligation: Obligation) -> list[Landmark]:
    """A reading is best shown where it makes a difference, and failing that where its question comes up."""
    kind, subject, to = obligation
    return [obligation, *([("asked", subject, to)] if kind == "reading" else [])]


def _landmark(atlas: Atlas, obligation: Obligation) -> Landmark | None:
    return next((each for each in _showing(obligation) if each in atlas.cheapest), None)


def _missing(atlas: Atlas, wanted: list[Obligation]) -> list[Obligation]:
    return [each for each in wanted if _landmark(atlas, each) is None]


def _could_do_better(atlas: Atlas, goal: Obligation, tries: int) -> bool:
    """Whether to look further for a game that shows it well, with no other question read otherwise."""
    trail = atlas.cheapest.get(goal)
    own = {goal.subject} if goal.kind == "reading" else set()
    return tries < MOST_TRIES and (trail is None or bool(trail.readings.keys() - own))


def _cases(
    models: list[Model], ways: list[tuple[Obligation, Landmark, Trail]], allowance: int
) -> dict[Obligation, Case]:
    cases = {}
    for obligation, landmark, trail in ways:
        trail = _shrunk(models[trail.set_up], obligation, landmark, trail, allowance)
        if case := _case(models, obligation, trail):
            cases[obligation] = case
    return cases


def _case(models: list[Model], obligation: Obligation, trail: Trail) -> Case | None:
    """The search spares itself the invariants, so a game that breaks one on the way is caught only here."""
    with suppress(Mismatch):
        play = Play(models[trail.set_up].reading(trail.readings)).replay(trail.answers)
        if not play.gap or play.gap.kind not in (each.name for each in play.model.game.invariants):
            return case_of(obligation, play)
    return None


def _shrunk(model: Model, obligation: Obligation, landmark: Landmark, trail: Trail, allowance: int) -> Trail:
    def attempt(readings: dict[str, str], decide: Decide) -> Playout | None:
        walk = Walk(model.reading(readings), [obligation]).watch(decide)
        return Playout(walk.answers[: walk.met[landmark]]) if landmark in walk.met else None

    readings, game = trail.readings, Playout(list(trail.answers))
    others = [each for each in readings if (obligation.kind, obligation.subject) != ("reading", each)]
    # Most of them play no part, so they are dropped by halves.
    groups = [others] if others else []
    for group in groups:
        fewer = {each: name for each, name in readings.items() if each not in group}
        if tried := attempt(fewer, following(game.answers)):
            readings, game = fewer, tried
        elif half := len(group) // 2:
            groups += [group[:half], group[half:]]
    attempts = min(allowance // max(len(game.answers), 1), MOST_ATTEMPTS)
    return Trail(trail.set_up, readings, shrink(game, lambda decide: attempt(readings, decide), attempts).answers)


def _is_cited(model: Model, obligation: Obligation) -> bool:
    return obligation.kind != "applies" or obligation.subject in read_citations(model.contents).applied


def _why_open(atlas: Atlas, obligation: Obligation, games: int) -> str:
    kind, subject, _ = obligation
    if _landmark(atlas, obligation):
        return "The game that was found for it breaks an invariant."
    if not _is_cited(atlas.model, obligation):
        return "The model never cites this rule."
    if kind == "forbids" and any(each[:2] == ("near", subject) for each in atlas.cheapest):
        seen = "another rule always forbade the same thing"
    elif kind == "transition":
        seen = "that phase always led elsewhere" if ("in", subject, "") in atlas.cheapest else "that phase never began"
    else:
        seen = {"forbids": "it never forbade anything", "reading": "it never came up"}.get(kind, "it never happened")
    return f"In {games:,} directed games {seen}. The search was not exhaustive."
