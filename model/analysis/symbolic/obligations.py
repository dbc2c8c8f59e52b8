"""Finds games that meet the coverage obligations, and so also proves which of them are unreachable."""

from collections.abc import Collection, Iterator

from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.obligations import shown_on_leaving
from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.reachability import StateSpace, memory_limit
from rulewright.model.analysis.symbolic.witness import path_to
from rulewright.model.authoring.tape import Answer
from rulewright.model.results import Obligation
from rulewright.model.runtime.executor import branches
from rulewright.model.runtime.model import Model


def games_meeting(
    model: Model, sought: Collection[Obligation], budget: Budget
) -> tuple[int, dict[Obligation, list[list[Answer]]]]:
    """The number of positions, and for each reachable obligation some games, at least one of which meets it."""
    with memory_limit(budget):
        space = StateSpace(model, budget, isolated={each.subject for each in sought if each.kind == "forbids"})
        space.explore()
        games = {}
        for obligation in sought:
            if found := path_to(space, space.encoding.union(_where(space, obligation))):
                answers, here = found
                games[obligation] = [[*answers, *branch.answers] for branch in branches(model, here)]
        return space.encoding.count(space.reached), games


def _where(space: StateSpace, obligation: Obligation) -> Iterator[Set]:
    kind, subject, to = obligation
    if kind in ("applies", "forbids"):
        yield space.learner.where(kind, subject)
    elif kind == "reading" and space.model.readings[subject] == to:
        yield space.learner.where("asks", subject)
    for transition, condition in space.learner.transitions.items():
        if obligation in shown_on_leaving(transition.go, transition.following):
            yield space.encoding.at(transition.go) & condition
