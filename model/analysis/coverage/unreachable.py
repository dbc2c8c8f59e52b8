"""Tries every way to play a game, which is the only way to show that an obligation is unreachable."""

from collections.abc import Callable
from itertools import chain, product
from math import prod

from rulewright.model.analysis.budget import FEWEST_FOR_SYMBOLIC, Budget, Stopped
from rulewright.model.analysis.coverage.directed import LandmarkArchive
from rulewright.model.analysis.coverage.landmarks import Tracker, replay
from rulewright.model.analysis.search.archive import Trajectory
from rulewright.model.analysis.search.bfs import BreadthFirst
from rulewright.model.analysis.search.players import following
from rulewright.model.analysis.set_ups import MOST_SET_UPS
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.tape import Answer
from rulewright.model.contents.contents import Settings
from rulewright.model.results import Obligation
from rulewright.model.runtime.executor import Position, branches
from rulewright.model.runtime.model import Model
from rulewright.model.source.citations import read_citations

# The most set-ups and readings, taken together, that may each get a symbolic search.
MOST_PROOFS = 32
# Gives the obligations that the archive still lacks.
Missing = Callable[[], list[Obligation]]


def search_everywhere(archive: LandmarkArchive, models: list[Model], missing: Missing, most: int) -> int | None:
    """Add to the archive all that can happen in any set-up under any readings. Returns the number of positions.

    None if there are too many, or if a pinned setting excludes some games. Up to `most` are searched explicitly.
    """
    model = archive.model
    questions = {each: model.questions[each] for each in read_citations(model.contents).questions}
    combinations = len(models) * prod(map(len, questions.values()))
    if model.given != Settings() or len(models) >= MOST_SET_UPS or combinations > most:
        return None
    searched = 0
    for set_up, names in product(range(len(models)), product(*questions.values())):
        readings = {each: name for each, name in zip(questions, names, strict=True) if name != model.readings[each]}
        there, trajectory = models[set_up].reading(readings), Trajectory(set_up, readings)
        count = _search(archive, Tracker(there), trajectory, most - searched)
        if count is None and most >= FEWEST_FOR_SYMBOLIC and combinations <= MOST_PROOFS:
            count = _prove(archive, there, trajectory, missing, most)
        if count is None:
            return None
        searched += count
    # A question whose id is computed is not among the citations, so its other readings were not tried.
    asked = {landmark[1] for landmark in archive.cheapest if landmark[0] == "asked"}
    return searched if asked <= questions.keys() else None


def _prove(archive: LandmarkArchive, model: Model, start: Trajectory, missing: Missing, most: int) -> int | None:
    from rulewright.model.analysis.symbolic.obligations import games_meeting

    try:
        count, games = games_meeting(model, missing(), Budget.for_symbolic(most))
    except Stopped:
        return None
    for answers in chain(*games.values()):
        archive.note(*replay(model, start._replace(answers=answers)))
    # What can be met must never be called unreachable, even if no game was made that shows it.
    return count if games.keys().isdisjoint(missing()) else None


def _search(archive: LandmarkArchive, tracker: Tracker, trajectory: Trajectory, most: int) -> int | None:
    # Each position, with the answers of the phase that first led to it.
    nodes: list[tuple[Position, list[Answer]]] = [(tracker.at, [])]
    search, seen = BreadthFirst(nodes), {tracker.at}
    for position, _ in search:
        tracker.at = position
        tracker.answers = [answer for _, answers in search.path_to(search.expanded) for answer in answers]
        for branch in list(branches(tracker.model, position)) if isinstance(position.next, Go) else ():
            onward = tracker.fork().play(following(branch.answers), phases=1)
            archive.note(trajectory._replace(answers=onward.answers), onward.met)
            if onward.at not in seen:
                seen.add(onward.at)
                nodes.append((onward.at, onward.answers[len(tracker.answers) :]))
        if len(seen) > most:
            return None
    return len(seen)
