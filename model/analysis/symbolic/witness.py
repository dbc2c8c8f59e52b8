"""Builds a game that reaches a set of positions. The answers come from running the game's own code."""

from collections.abc import Sequence

from rulewright.model.analysis.search.players import following
from rulewright.model.analysis.search.shrink import shrink
from rulewright.model.analysis.symbolic.encoding import Set
from rulewright.model.analysis.symbolic.reachability import SearchStage, StateSpace
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.executor import Position, branches, check_invariants, nondeterministic, starting
from rulewright.model.runtime.playout import Decide, Playout, play_out

# How many phases may be replayed to shrink one game.
SHRINK_PHASES = 3_000
ARRIVED = "arrived"


def path_to(space: StateSpace, targets: Set) -> tuple[list[Answer], Position] | None:
    """The shrunk answers of a game that reaches a target, and that target. None if none has been reached."""
    encoding, stages = space.encoding, space.stages
    hit = next((hit for stage in stages if (hit := stage.reached & targets).satisfiable()), None)
    if hit is None:
        return None
    here = end = encoding.pick_position(hit)
    answers: list[Answer] = []
    while number := next(number for number, stage in enumerate(stages) if encoding.includes(stage.reached, here)):
        here, earlier = _path_through(space, stages[number], stages[number - 1].reached, here)
        answers = earlier + answers
    return _shrunk(space, answers, targets) or (answers, end)


def branches_into(space: StateSpace, here: Position, positions: Set) -> list[tuple[Sequence[Answer], Position]]:
    """The branches of the next phase that end in one of these positions, the shortest first."""
    ways = [(given, end) for given, end in branches(space.model, here) if isinstance(end, Position)]
    if not (ways := [way for way in ways if space.encoding.includes(positions, way[1])]):
        assert isinstance(here.next, Go)
        raise nondeterministic(space.model, here.next)
    return sorted(ways, key=lambda way: len(way[0]))


def _path_through(space: StateSpace, stage: SearchStage, earlier: Set, end: Position) -> tuple[Position, list[Answer]]:
    """A position in `earlier`, and answers that lead from it to `end`. Preimages of one position stay small."""
    encoding = space.encoding
    rings = [seen := encoding.singleton(end)]
    while not (met := rings[-1] & earlier).satisfiable():
        preimage = encoding.union(each.preimage(rings[-1]) for each in stage.relations)
        rings.append(seen.imp_strict(stage.reached & preimage))
        assert rings[-1].satisfiable()
        seen |= rings[-1]
    here = start = encoding.pick_position(met)
    answers: list[Answer] = []
    for ring in reversed(rings[:-1]):
        given, here = branches_into(space, here, ring)[0]
        answers += given
    return start, answers


def _shrunk(space: StateSpace, answers: list[Answer], targets: Set) -> tuple[list[Answer], Position] | None:
    model = space.model
    if space.encoding.includes(targets, starting(model)):
        return [], starting(model)
    ends: dict[tuple[Answer, ...], Position] = {}

    def arriving(decide: Decide) -> Playout | None:
        last = starting(model)

        def watch(_: Go, to: Next) -> None:
            nonlocal last
            check_invariants(model)
            if space.encoding.includes(targets, last := Position(to, tuple(model.cells))):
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
    answers = shrink(game.answers, attempt, SHRINK_PHASES // len(game.phases))
    return answers, ends[tuple(answers)]
