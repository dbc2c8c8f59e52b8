"""Non-interference: changes what a seat cannot see, and checks that all it is shown stays the same.

Two games are twins (low-equivalent) for a seat as long as what it is allowed to know is the same in both.
"""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from rulewright.model.analysis.compare.observation import SeatView
from rulewright.model.analysis.secrets.leaks import Leak, shown_too_soon
from rulewright.model.analysis.secrets.steps import Countdown, MacroStep, every_step, imitate
from rulewright.model.authoring.tape import Answer, Answered, Applied, Event, Prompt, Ruled
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.views import UNSEEN

# How many twins follow a sampled game at a time.
MOST_TWINS = 4
SHOW_IT = "If it is shown on purpose, cite a rule with seen_by="


class Output(NamedTuple):
    """A rule, ruling or prompt as one seat is shown it."""

    # The number of its event. For the prompt that is waiting, that of the event to come.
    at: int
    # "rule", "ruling" or "prompt", and its id.
    kind: str
    name: str
    # Each part that is on screen, under the name that an error message gives it.
    parts: dict[str, Any]


class Observer(SeatView):
    """Splits what a seat learns in a step into what it may know (low inputs) and what it is shown (outputs)."""

    def sees(self, event: Answered) -> bool:
        return event.prompt.seen_by is None or self.seat in event.prompt.seen_by

    def allowed(self, step: MacroStep) -> Hashable:
        """What it may know: its part of the table, the answers that it hears, and rules that name it in `seen_by`."""
        heard = tuple(event.name for event in step.answers if self.sees(event))
        rules = (each for each in step.events if isinstance(each, Applied))
        told = [(each.rule, each.facts) for each in rules if self.seat in (each.seen_by or ())]
        return self.table(step.play.cells), heard, repr(told), step.play.prompt is None

    def outputs(self, step: MacroStep) -> list[Output]:
        """Empty once the game is over, since nothing shown then can help anybody."""
        if step.play.prompt is None:
            return []
        told = [each for at, event in enumerate(step.events, step.since) for each in self._outputs_of(at, event)]
        waiting = _prompt_output(len(step.play.events), self.view.prompt(step.play.prompt))
        return [*told, waiting._replace(parts=waiting.parts | {"the need to answer": True})]

    def _outputs_of(self, at: int, event: Event) -> Iterator[Output]:
        for seen in self.view.events([event]):
            if isinstance(seen, Applied):
                yield Output(at, "rule", seen.rule, _facts(seen.facts))
            elif isinstance(seen, Ruled):
                yield Output(at, "ruling", seen.question, {})
            elif seen.name != UNSEEN or seen.prompt.verb != "draw" or seen.prompt.facts:
                yield _prompt_output(at, seen.prompt)


def _prompt_output(at: int, prompt: Prompt) -> Output:
    parts = {
        "who is asked": prompt.actor,
        "the options": prompt.options,
        "the odds": prompt.weights,
        "the refusals": prompt.refusals,
        "the facts about each option": prompt.about,
    }
    return Output(at, "prompt", prompt.id, parts | _facts(prompt.facts))


def _facts(facts: dict[str, Any]) -> dict[str, Any]:
    return {f"the fact '{name}'": fact for name, fact in facts.items()}


def leak_between(observer: Observer, one: MacroStep, other: MacroStep) -> Leak | None:
    """The first thing that is shown differently in the latest steps of two twins."""
    if not (pair := _first_difference(observer, one, other)):
        return None
    mine, theirs = pair
    # Blame what only one of the two has: a rule, or a prompt in a phase that the other has left.
    if mine.kind == "prompt" and (theirs.kind != "prompt" or len(other.play.transitions) < len(one.play.transitions)):
        mine, theirs, one, other = theirs, mine, other, one
    cause = f"What {observer.seat} is shown depends on a secret: {_difference(mine, theirs)}."
    answers = enumerate(zip(one.play.answers, other.play.answers, strict=False), 1)
    number, (answer, instead) = next((number, both) for number, both in answers if both[0] != both[1])
    twin = f"It differs if answer {number}, to '{answer.prompt}', is '{instead.name}' and not '{answer.name}'."
    fix = _fix(mine, theirs)
    if answer.prompt in one.play.face_down:
        fix += f" The draw '{answer.prompt}' is taken to be face down: if it is not, give it seen_by=table.players."
    return Leak(cause, fix, one.play.answers, mine.at, twin)


def _first_difference(observer: Observer, one: MacroStep, other: MacroStep) -> tuple[Output, Output] | None:
    """Each list ends with the waiting prompt, so lists of unequal length differ within the shorter one."""
    pairs = zip(observer.outputs(one), observer.outputs(other), strict=False)
    return next((pair for pair in pairs if pair[0][1:] != pair[1][1:]), None)


def _difference(mine: Output, theirs: Output) -> str:
    what = f"the {mine.kind} '{mine.name}'"
    if mine[1:3] != theirs[1:3]:
        return f"whether {what} comes up"
    part = next(each for each in mine.parts | theirs.parts if mine.parts.get(each) != theirs.parts.get(each))
    return f"{part} {'at' if part == 'who is asked' else 'of'} {what}"


def _fix(mine: Output, theirs: Output) -> str:
    if mine.kind == "ruling":
        return "Call reading() before the branch that depends on the secret."
    if mine.kind == "rule":
        return "Leave the secret out, or say who sees it: give the rule seen_by=me, or seen_by=table.players."
    if mine[1:3] != theirs[1:3] or mine.parts["who is asked"] != theirs.parts["who is asked"]:
        return f"Ask it either way, with a guard or optional=True. {SHOW_IT}table.players first."
    return f"Leave the secret out, or use draw() to take a card blind. {SHOW_IT} and the secret as a fact first."


class _Twin(NamedTuple):
    play: Play
    # The seats that cannot yet tell it from the game that it follows.
    observers: list[Observer]
    # The answer that was changed, and what it was changed to.
    swap: tuple[str, str]


class Twins:
    """Plays, in step with one sampled game, others that differ from it in one unseen answer."""

    def __init__(self, observers: Sequence[Observer], random: Random, countdown: Countdown) -> None:
        self._observers, self._random, self._countdown = observers, random, countdown
        self._twins: list[_Twin] = []

    def follow(self, before: Play, step: MacroStep) -> Leak | None:
        names = [event.name for event in step.answers]
        taken = [(twin, self._step(twin, names)) for twin in self._twins]
        for at, event in enumerate(step.answers):
            unaware = [each for each in self._observers if not each.sees(event)]
            if unaware and (others := [name for name in event.prompt.options if name != event.name]):
                twin = _Twin(before, unaware, (event.name, self._random.choice(others)))
                taken.append((twin, self._step(twin, [*names[:at], twin.swap[1], *names[at + 1 :]])))
        self._twins = []
        for twin, other in taken:
            observers = [each for each in twin.observers if each.allowed(step) == each.allowed(other)]
            for leak in filter(None, (leak_between(each, step, other) for each in observers)):
                return leak
            if observers and other.play.point != step.play.point:
                self._twins.append(_Twin(other.play, observers, twin.swap))
        self._twins = self._random.sample(self._twins, min(len(self._twins), MOST_TWINS))
        return None

    def _step(self, twin: _Twin, names: list[str]) -> MacroStep:
        return imitate(twin.play, names, twin.swap, self._random, self._countdown)


def search_all(start: Play, observers: Iterable[Observer], countdown: Countdown) -> Leak | None:
    """Breadth-first search over the sets of games that a seat cannot tell apart. Raises Stopped if it is too large."""
    successors: dict[Hashable, list[tuple[MacroStep, Sequence[Answer]]]] = {}

    def steps_from(play: Play) -> Iterable[MacroStep]:
        """Steps are cached by the point of the game, and only their answers are replaced with this game's."""
        if play.point not in successors:
            successors[play.point] = [(it, it.play.answers[len(play.answers) :]) for it in every_step(play, countdown)]
        for step, answers in successors[play.point]:
            countdown.spend()
            (later := step.play.copy()).answers = (*play.answers, *answers)
            yield MacroStep(later, step.since)

    for observer in observers:
        queue, seen = deque([list(steps_from(start))]), set()
        while queue:
            classes: dict[Hashable, list[MacroStep]] = defaultdict(list)
            for step in queue.popleft():
                if step.play.shown_too_soon is not None:
                    return shown_too_soon(Play(start.model).replay(step.play.answers))
                classes[observer.allowed(step)].append(step)
            for one, *others in classes.values():
                for other in (each for each in others if _first_difference(observer, one, each)):
                    return leak_between(observer, _replayed(one), _replayed(other))
                games = {step.play.point: step.play for step in (one, *others)}
                if (points := frozenset(games)) not in seen:
                    seen.add(points)
                    queue.append([step for play in games.values() for step in steps_from(play)])
    return None


def _replayed(step: MacroStep) -> MacroStep:
    play = Play(step.play.model).replay(step.play.answers)
    return MacroStep(play, len(play.events) - len(step.events))
