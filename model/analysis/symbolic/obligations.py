"""Where each obligation of the coverage tests can be met, if it can be anywhere."""

from collections.abc import Collection, Iterator

from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.obligations import shown_on_leaving
from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.reachability import Space, within
from rulewright.model.analysis.symbolic.witness import way_to
from rulewright.model.authoring.tape import Answer
from rulewright.model.results import Obligation
from rulewright.model.runtime.executor import branches
from rulewright.model.runtime.model import Model


def sightings(
    model: Model, sought: Collection[Obligation], budget: Budget
) -> tuple[int, dict[Obligation, list[list[Answer]]]]:
    """How many positions there are; and for each obligation that can be met, some games of which one meets it."""
    with within(budget):
        space = Space(model, budget, singled_out={each.subject for each in sought if each.kind == "forbids"})
        space.explore()
        games = {}
        for obligation in sought:
            if found := way_to(space, space.coding.union(_where(space, obligation))):
                answers, here = found
                games[obligation] = [[*answers, *branch.answers] for branch in branches(model, here)]
        return space.coding.count(space.reached), games


def _where(space: Space, obligation: Obligation) -> Iterator[Set]:
    kind, subject, to = obligation
    if kind in ("applies", "forbids"):
        yield space.learner.where(kind, subject)
    elif kind == "reading" and space.model.readings[subject] == to:
        yield space.learner.where("asks", subject)
    for move, guard in space.learner.moves.items():
        if obligation in shown_on_leaving(move.go, move.following):
            yield space.coding.at(move.go) & guard
