"""Tries every way to play a small game, which is the only way to show that an obligation is unreachable."""

from collections import deque
from itertools import product
from math import prod

from rulewright.model.analysis.expeditions import Atlas, Trail
from rulewright.model.analysis.explore import following
from rulewright.model.analysis.walks import Walk
from rulewright.model.contents import Settings
from rulewright.model.model import Model
from rulewright.model.phases import Go
from rulewright.model.source import read_citations
from rulewright.model.step import branches


def exhaust(atlas: Atlas, models: list[Model], most: int) -> int | None:
    """Tell the atlas what can happen in any set-up under any readings, and say in how many positions.

    None if there are more than `most`, or if a setting has left some ways to play out.
    """
    model = atlas.model
    questions = {each: model.questions[each] for each in read_citations(model.contents).questions}
    options = model.game.options
    # `models` change one option at a time, which is every set-up only where there is at most one option.
    if model.given != Settings() or len(options) > 1 or len(models) * prod(map(len, questions.values())) > most:
        return None
    searched = 0
    for set_up, names in product(range(len(models)), product(*questions.values())):
        readings = {each: name for each, name in zip(questions, names, strict=True) if name != model.readings[each]}
        count = _search(atlas, Walk(models[set_up].reading(readings)), Trail(set_up, readings), most - searched)
        if count is None:
            return None
        searched += count
    return searched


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
