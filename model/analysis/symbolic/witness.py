"""From a set of positions to a game that gets there. Each step is found again by running the game's own code."""

from rulewright.model.analysis.search.players import following
from rulewright.model.analysis.search.shrink import shrink
from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.reachability import Leg, Space
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.executor import Branch, Position, branches, check_invariants, nondeterministic, starting
from rulewright.model.runtime.playout import Decide, Playout, play_out

# How many phases may be replayed to shrink one game.
SHRINKING = 3_000
ARRIVED = "arrived"


def way_to(space: Space, targets: Set) -> tuple[list[Answer], Position] | None:
    """A shrunk game that comes to one of some positions, and to which. None if none has been reached."""
    coding, legs = space.coding, space.legs
    hit = next((hit for leg in legs if (hit := leg.reached & targets).satisfiable()), None)
    if hit is None:
        return None
    here = end = coding.any_of(hit)
    answers: list[Answer] = []
    while number := next(number for number, leg in enumerate(legs) if coding.holds(leg.reached, here)):
        here, earlier = _across(space, legs[number], legs[number - 1].reached, here)
        answers = earlier + answers
    return _shrunk(space, answers, targets) or (answers, end)


def ways_into(space: Space, here: Position, positions: Set) -> list[Branch]:
    """The ways through the next phase that end in one of some positions, the shortest first."""
    ways = list(branches(space.model, here))
    ways = [way for way in ways if isinstance(way.result, Position) and space.coding.holds(positions, way.result)]
    if not ways:
        assert isinstance(here.next, Go)
        raise nondeterministic(space.model, here.next)
    return sorted(ways, key=lambda way: len(way.answers))


def _across(space: Space, leg: Leg, earlier: Set, end: Position) -> tuple[Position, list[Answer]]:
    """Where this leg set out from to reach a position, and how. The way back from just one position is narrow."""
    coding = space.coding
    rings = [seen := coding.only(end)]
    while not (met := rings[-1] & earlier).satisfiable():
        rings.append(seen.imp_strict(leg.reached & coding.union(each.before(rings[-1]) for each in leg.relations)))
        assert rings[-1].satisfiable()
        seen |= rings[-1]
    here = start = coding.any_of(met)
    answers: list[Answer] = []
    for ring in reversed(rings[:-1]):
        given, there = ways_into(space, here, ring)[0]
        assert isinstance(there, Position)
        answers, here = [*answers, *given], there
    return start, answers


def _shrunk(space: Space, answers: list[Answer], targets: Set) -> tuple[list[Answer], Position] | None:
    model = space.model
    if space.coding.holds(targets, starting(model)):
        return [], starting(model)
    ends: dict[tuple[Answer, ...], Position] = {}

    def arriving(decide: Decide) -> Playout | None:
        last = starting(model)

        def watch(_: Go, to: Next) -> None:
            nonlocal last
            check_invariants(model)
            if space.coding.holds(targets, last := Position(to, tuple(model.cells))):
                raise Gap(ARRIVED, "")

        game = play_out(model, decide, watch=watch)
        if not game.gap or game.gap.kind != ARRIVED:
            return None
        ends[tuple(game.answers)] = last
        return game

    def attempt(decide: Decide) -> list[Answer] | None:
        return game.answers if (game := arriving(decide)) else None

    if not (game := arriving(following(answers))):
        return None
    answers = shrink(game.answers, attempt, SHRINKING // len(game.phases))
    return answers, ends[tuple(answers)]
