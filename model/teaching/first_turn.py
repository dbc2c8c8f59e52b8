"""The walkthrough: a lesson on the first turn in which every legal move is right."""

from collections.abc import Mapping, Sequence

from rulewright.model.runtime.play import Play
from rulewright.model.teaching.chance import FixedChance
from rulewright.model.teaching.lesson import Moment
from rulewright.model.teaching.solving import MOST_DECISIONS, MOST_TAPS, Solver, TooManyMoves

MOST_MOMENTS = 300


def first_turn(start: Play, chance: FixedChance, say: Mapping[str, Sequence[str]]) -> Moment:
    """`say` has, by prompt id, what is said each time that it is asked. A long turn is cut short."""
    # Rolls for who starts are part of it, but with no decision in sight it ends as the first turn does.
    undecided = not _comes_to_a_decision(start, chance)
    for decisions in range(MOST_DECISIONS, 0, -1):
        root = Moment(start, 0)
        solver = Solver(lambda play: undecided and play.turn != start.turn, chance, decisions=decisions, lenient=True)
        solver.most_tried = MOST_MOMENTS if decisions > 1 else solver.most_tried
        try:
            solver.solve(root)
        except TooManyMoves:
            if decisions == 1:
                raise
        else:
            break
    for moment in root.walk():
        if (prompt := moment.play.prompt) and moment.onward:
            before = sum(answer.prompt == prompt.id for answer in moment.play.answers)
            moment.say = next(iter(say.get(prompt.id, [])[before:]), "")
    return root


def _comes_to_a_decision(play: Play, chance: FixedChance) -> bool:
    for _ in range(MOST_TAPS):
        if play.prompt is None or not play.prompt.weights:
            return True
        play = chance.settled(play.copy().answer(chance.result(play, play.prompt)))
    return False
