"""Tries every way to play a game, which is the only way to show that an obligation is unreachable."""

from collections import deque
from collections.abc import Callable
from itertools import chain, product
from math import prod

from rulewright.model.analysis.budget import FEWEST_FOR_SYMBOLIC, Budget, Stopped
from rulewright.model.analysis.coverage.directed import Atlas
from rulewright.model.analysis.coverage.landmarks import Walk
from rulewright.model.analysis.search.archive import Trail
from rulewright.model.analysis.search.players import following
from rulewright.model.analysis.set_ups import MOST_SET_UPS
from rulewright.model.authoring.phases import Go
from rulewright.model.contents.contents import Settings
from rulewright.model.results import Obligation
from rulewright.model.runtime.executor import branches
from rulewright.model.runtime.model import Model
from rulewright.model.source.citations import read_citations

# The most set-ups and readings, taken together, that may each get a symbolic search.
MOST_PROOFS = 32


def exhaust(atlas: Atlas, models: list[Model], missing: Callable[[], list[Obligation]], most: int) -> int | None:
    """Tell the atlas what can happen in any set-up under any readings, and say in how many positions.

    None if there are too many, or if a setting has left some ways to play out. Up to `most` are tried one at a time.
    """
    model = atlas.model
    questions = {each: model.questions[each] for each in read_citations(model.contents).questions}
    ways = len(models) * prod(map(len, questions.values()))
    if model.given != Settings() or len(models) >= MOST_SET_UPS or ways > most:
        return None
    searched = 0
    for set_up, names in product(range(len(models)), product(*questions.values())):
        readings = {each: name for each, name in zip(questions, names, strict=True) if name != model.readings[each]}
        there, trail = models[set_up].reading(readings), Trail(set_up, readings)
        count = _search(atlas, Walk(there), trail, most - searched)
        if count is None and most >= FEWEST_FOR_SYMBOLIC and ways <= MOST_PROOFS:
            count = _prove(atlas, there, trail, missing, Budget.for_symbolic(most))
        if count is None:
            return None
        searched += count
    # A question whose id is computed is not among the citations, so its other readings were not tried.
    asked = {landmark[1] for landmark in atlas.cheapest if landmark[0] == "asked"}
    return searched if asked <= questions.keys() else None


def _prove(
    atlas: Atlas, model: Model, trail: Trail, missing: Callable[[], list[Obligation]], budget: Budget
) -> int | None:
    from rulewright.model.analysis.symbolic.obligations import sightings

    try:
        count, games = sightings(model, missing(), budget)
    except Stopped:
        return None
    for answers in chain(*games.values()):
        walk = Walk(model).watch(following(answers))
        atlas.note(trail._replace(answers=walk.answers), walk.met)
    # What can be met must never be called unreachable, even if no game was made that shows it.
    return count if games.keys().isdisjoint(missing()) else None


def _search(atlas: Atlas, start: Walk, trail: Trail, most: int) -> int | None:
    queue, seen = deque([start]), {start.at}
    while queue:
        walk = queue.popleft()
        for branch in list(branches(walk.model, walk.at)) if isinstance(walk.at.next, Go) else ():
            onward = walk.fork().watch(following(branch.answers), phases=1)
            atlas.note(trail._replace(answers=onward.answers), onward.met)
            if onward.at not in seen:
                seen.add(onward.at)
                queue.append(onward)
        if len(seen) > most:
            return None
    return len(seen)
