"""The answers to a written question, held against what the model does."""

from collections.abc import Callable

from rulewright.common.errors import Mistake, Place, suggest
from rulewright.model.runtime.play import Play
from rulewright.model.teaching.files import AnswerEntry, Check
from rulewright.model.teaching.goals import unmet_parts
from rulewright.model.teaching.lesson import Reason, Response
from rulewright.model.teaching.seating import awaited

# More do not fit a phone's bar.
MOST_RESPONSES = 4


def written_responses(
    answers: list[AnswerEntry], asked: Play, after: Play, place: Callable[..., Place]
) -> list[Response]:
    """`place` gives the line of a key under the step's `answers`."""
    labels = [str(answer["say"]) for answer in answers]
    if not 2 <= len(set(labels)) == len(labels) <= MOST_RESPONSES:
        raise Mistake(f"A question needs from 2 to {MOST_RESPONSES} answers, all different.", "Change them.", place())
    if (right := sum(answer.get("right", False) for answer in answers)) != 1:
        raise Mistake(f"This question has {right} right answers.", "Give `right: true` to exactly one.", place())
    for index, answer in enumerate(answers):
        if "check" in answer:
            _check(answer, asked, after, place(index, "check"))
    return [Response(str(each["say"]), each.get("right", False), [Reason(each["why"])]) for each in answers]


def _check(answer: AnswerEntry, asked: Play, after: Play, place: Place) -> None:
    check, fix = answer["check"], "Change the answer, its check, or the position."
    if not check:
        raise Mistake("This check asks for nothing.", f"Give one of: {', '.join(Check.__annotations__)}.", place)
    faults = list(unmet_parts(check, after, asked))
    if "allowed" in check:
        faults += _refusal(str(check["allowed"]), after, place)
    if answer.get("right") and faults:
        raise Mistake(f"'{answer['say']}' is given as right, but in play {' and '.join(faults)}.", fix, place)
    if not answer.get("right") and not faults:
        raise Mistake(f"'{answer['say']}' is given as wrong, but in play its check holds.", fix, place)


def _refusal(name: str, play: Play, place: Place) -> list[str]:
    """A misspelt name is an error, since it would otherwise pass for an illegal move."""
    if play.prompt is None:
        raise Mistake(f"Nothing can be chosen here, since {awaited(play)}.", "Check something else.", place)
    if name in play.prompt.options:
        return []
    if name not in play.prompt.refusals:
        known = [*play.prompt.options, *play.prompt.refusals]
        raise Mistake(f"'{name}' is no candidate of '{play.prompt.id}'.", suggest(name, known), place)
    return [f"'{name}' is forbidden by {' and '.join(play.prompt.refusals[name])}"]
