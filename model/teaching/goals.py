"""Whether a position meets a step's goal, and the error to give if none does."""

from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any

from rulewright.common.errors import Mistake
from rulewright.common.wording import counted
from rulewright.model.authoring.phases import Ending
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import Prompt, rules_applied
from rulewright.model.runtime.play import Play, forced_prompts, stopped_at
from rulewright.model.runtime.views import Overview
from rulewright.model.teaching.arranging import is_same
from rulewright.model.teaching.files import Condition, Goal
from rulewright.model.teaching.seating import awaited
from rulewright.model.teaching.solving import Solver, Stop

CHANGE = "Change the goal, the position or the chance results."
REPLIES = (
    "A step stops there unless the other players' answers are given: under `replies` for those after the learner's "
    "move, and under `play` for those before it."
)
ALREADY_OVER = (
    "If other players' answers under `play` end it, move them to `replies` on the step before, with this goal. "
    "A step that only tells of the ending needs no goal."
)
STOPS = {
    Stop.OVER: ("the game is over", CHANGE),
    Stop.TURN: ("the turn has passed", REPLIES),
    Stop.OTHERS: ("{awaited}", REPLIES),
    Stop.DECISIONS: ("no decision is left", "Start the step nearer its goal, with `play` or `table`, or change it."),
    Stop.TAPS: ("the rolls and draws go on too long", CHANGE),
}


def meets(goal: Condition, play: Play, start: Play) -> bool:
    """Ignores `refused`, which the solver checks."""
    return not any(unmet_parts(goal, play, start))


def why_unmet(goal: Goal, start: Play, lead_in: int, solver: Solver) -> Mistake:
    """Describes a way into a gap, or else the way nearest the goal. `lead_in` is the event of the last tap."""

    def faults(play: Play) -> list[str]:
        return list(unmet_parts(goal, play, start)) or [f"'{goal.get('refused')}' forbids nothing"]

    end, stop = min(solver.dead_ends, key=lambda each: (not each[0].gap, len(faults(each[0])), each[1] != Stop.OVER))
    stopped, fix = STOPS[stop]
    stopped = stopped.format(awaited=awaited(end))
    names = [answer.name for answer in end.answers[len(start.answers) :]]
    where = f"After {', '.join(names)}," if names else "As it begins,"
    told = f"{where} {stopped}, and {' and '.join(faults(end))}."
    if end is start and stop != Stop.DECISIONS:
        told, fix = f"{where} {stopped}.", ALREADY_OVER if stop == Stop.OVER else fix
    if end.gap:
        place = stopped_at(end, end.gap)
        told, fix = f"{where} {awaited(end)}.", f"The rules have a gap, at {place}. Mend it, or teach around it."
    elif cause := _hidden_cause(goal, start, lead_in, [play for play, _ in solver.dead_ends]):
        told, fix = cause
    return Mistake(f"This step cannot be finished within {counted(solver.decisions, 'decision')}. {told}", fix)


def _hidden_cause(goal: Goal, start: Play, lead_in: int, ends: list[Play]) -> tuple[str, str] | None:
    """The causes that are hard to see from a lesson's file, each with its fix."""
    for ending in filter(None, (end.ending for end in ends)):
        if len(ending.winners) > 1 and goal.get("outcome") in _winners_named(ending):
            return "The win is shared.", f"Write `outcome: {ending.outcome}`, or `outcome: win` for any winners."
    for prompt in (prompt for end in ends for prompt in forced_prompts(end.events[lead_in:])):
        if prompt.id == goal.get("asked") or any(goal.get("refused") in by for by in prompt.refusals.values()):
            return _answers_itself(prompt), "Set the table, or `players`, so that it has two."
    later = {rule for end in ends for rule in rules_applied(end.events[len(start.events) :])}
    made = forced_prompts(start.events[lead_in:])
    for rule in goal.get("applied", []):
        if rule in rules_applied(start.events[lead_in:]) and rule not in later:
            told = [f"'{rule}' has applied before the learner can act.", *map(_answers_itself, made)]
            return " ".join(told), "Give the learner a choice, or a draw with `wait: true` in view.yaml, or no goal."
    return None


def _winners_named(ending: Ending) -> set[str]:
    """The sides and seats that win, where a goal that names only one of them is not met."""
    return {*ending.outcome.split("+"), *map(seat_name, ending.winners)} - {ending.outcome}


def _answers_itself(prompt: Prompt) -> str:
    return f"'{prompt.id}' has one legal option, {prompt.options[0]}, so it answers itself."


def unmet_parts(goal: Condition, play: Play, start: Play) -> Iterator[str]:
    """Each part of the goal that does not hold, as a clause."""
    applied = rules_applied(play.events[len(start.events) :])
    yield from (f"'{rule}' has not applied" for rule in goal.get("applied", ()) if rule not in applied)
    if "asked" in goal and not (play.prompt and play.prompt.id == goal["asked"]):
        yield f"the game asks {repr(play.prompt.id) if play.prompt else 'nothing'}, not '{goal['asked']}'"
    if "outcome" in goal and play.ending is None:
        yield "there is no outcome"
    elif play.ending and goal.get("outcome") not in (None, play.ending.outcome, *["win"] * len(play.ending.winners)):
        yield f"the outcome is {play.ending.outcome}, not {goal['outcome']}"
    fields = Overview(play.model, list(play.cells)).fields() if "table" in goal else {}
    for pattern, want in goal.get("table", {}).items():
        values = [value for path, value in fields.items() if fnmatchcase(path, pattern)]
        if not any(_fits(value, want) for value in values):
            yield f"'{pattern}' is {' or '.join(dict.fromkeys(map(repr, values)))}, not {want!r}"


def _fits(value: Any, want: Any) -> bool:
    """A list is met by a field that holds at least those things, and tiles by a map that has at least those."""
    if isinstance(value, dict) and isinstance(want, dict):
        return all(place in value and _is_laid(value[place], tile) for place, tile in want.items())
    if isinstance(value, list) and isinstance(want, list) and want:
        return Counter(map(str, want)) <= Counter(map(str, value))
    return is_same(value, want)


def _is_laid(laid: list[Any], want: Any) -> bool:
    """Each is a tile, its turn and the pieces on it. A goal may give the tile alone."""
    wanted = want if isinstance(want, list) else [want]
    return all(map(is_same, laid, wanted[:2])) and (not wanted[2:] or _fits(laid[2:], wanted[2:]))
