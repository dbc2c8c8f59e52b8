"""Changes what a seat cannot see, and compares all that it is shown (non-interference).

Two games are twins to a seat while it has been granted the same in both. It must then be shown the same in both.
"""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from rulewright.model.analysis.budget import Countdown
from rulewright.model.analysis.secrets.leaks import Leak, shown_too_soon
from rulewright.model.analysis.secrets.observation import Observer, Shown
from rulewright.model.analysis.secrets.steps import Step, every_step, like, take_step
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.play import Play

# How many twins follow a sampled game at a time.
MOST_TWINS = 4
SHOW_IT = "If it is shown on purpose, cite a rule with seen_by="


def compare(observer: Observer, one: Step, other: Step) -> Leak | None:
    """The first thing that is shown differently in the latest steps of two twins."""
    if not (pair := _first_difference(observer, one, other)):
        return None
    mine, theirs = pair
    # The fault lies with what one of the two has extra: a rule, or a prompt in a phase that the other has left.
    if mine.kind == "prompt" and (theirs.kind != "prompt" or _phases(other) < _phases(one)):
        mine, theirs, one, other = theirs, mine, other, one
    cause = f"What {observer.seat} is shown depends on a secret: {_difference(mine, theirs)}."
    number, answer, instead = _first_change(one, other)
    twin = f"It differs if answer {number}, to '{answer.prompt}', is '{instead.name}' and not '{answer.name}'."
    fix = _fix(mine, theirs)
    if answer.prompt in one.play.face_down:
        fix += f" The draw '{answer.prompt}' is taken to be face down: if it is not, give it seen_by=table.players."
    return Leak(cause, fix, one.play.answers, mine.at, twin)


def _first_difference(observer: Observer, one: Step, other: Step) -> tuple[Shown, Shown] | None:
    """Each list ends with the prompt that waits, so one that is the shorter differs there."""
    pairs = zip(observer.shown(one), observer.shown(other), strict=False)
    return next((pair for pair in pairs if pair[0][1:] != pair[1][1:]), None)


def _phases(step: Step) -> int:
    return len(step.play.transitions)


def _difference(mine: Shown, theirs: Shown) -> str:
    what = f"the {mine.kind} '{mine.name}'"
    if mine[1:3] != theirs[1:3]:
        return f"whether {what} comes up"
    part = next(each for each in mine.parts | theirs.parts if mine.parts.get(each) != theirs.parts.get(each))
    return f"{part} {'at' if part == 'who is asked' else 'of'} {what}"


def _first_change(one: Step, other: Step) -> tuple[int, Answer, Answer]:
    pairs = enumerate(zip(one.play.answers, other.play.answers, strict=False), 1)
    return next((number, mine, theirs) for number, (mine, theirs) in pairs if mine != theirs)


def _fix(mine: Shown, theirs: Shown) -> str:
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
    """Follows one sampled game with others that differ from it in an unseen answer."""

    def __init__(self, observers: Sequence[Observer], random: Random, countdown: Countdown) -> None:
        self._observers, self._random, self._countdown = observers, random, countdown
        self._twins: list[_Twin] = []

    def follow(self, before: Play, step: Step) -> Leak | None:
        names = [event.name for event in step.answers]
        taken = [(twin, self._step(twin, names)) for twin in self._twins]
        for at, event in enumerate(step.answers):
            unaware = [each for each in self._observers if not each.sees(event)]
            if unaware and (others := [name for name in event.prompt.options if name != event.name]):
                twin = _Twin(before, unaware, (event.name, self._random.choice(others)))
                taken.append((twin, self._step(twin, [*names[:at], twin.swap[1], *names[at + 1 :]])))
        self._twins = []
        for twin, other in taken:
            observers = [each for each in twin.observers if each.granted(step) == each.granted(other)]
            for leak in filter(None, (compare(each, step, other) for each in observers)):
                return leak
            if observers and other.play.point != step.play.point:
                self._twins.append(_Twin(other.play, observers, twin.swap))
        self._twins = self._random.sample(self._twins, min(len(self._twins), MOST_TWINS))
        return None

    def _step(self, twin: _Twin, names: list[str]) -> Step:
        return take_step(twin.play, like(names, twin.swap, self._random), self._countdown)


def search_all(start: Play, observers: Iterable[Observer], countdown: Countdown) -> Leak | None:
    """Breadth-first search over the sets of games that a seat cannot tell apart. Raises Stopped if it is too large."""
    onward: dict[Hashable, list[tuple[Step, Sequence[Answer]]]] = {}

    def steps_from(play: Play) -> Iterable[Step]:
        """Another game that came to the same point lends its steps. Only the answers must be this one's own."""
        if play.point not in onward:
            onward[play.point] = [
                (each, each.play.answers[len(play.answers) :]) for each in every_step(play, countdown)
            ]
        for step, answers in onward[play.point]:
            countdown.spend()
            (later := step.play.copy()).answers = (*play.answers, *answers)
            yield Step(later, step.since)

    for observer in observers:
        queue, met = deque([list(steps_from(start))]), set()
        while queue:
            alike: dict[Hashable, list[Step]] = defaultdict(list)
            for step in queue.popleft():
                if step.play.shown_too_soon is not None:
                    return shown_too_soon(Play(start.model).replay(step.play.answers))
                alike[observer.granted(step)].append(step)
            for one, *others in alike.values():
                for other in (each for each in others if _first_difference(observer, one, each)):
                    return compare(observer, _replayed(one), _replayed(other))
                games = {step.play.point: step.play for step in (one, *others)}
                if (points := frozenset(games)) not in met:
                    met.add(points)
                    queue.append([step for play in games.values() for step in steps_from(play)])
    return None


def _replayed(step: Step) -> Step:
    play = Play(step.play.model).replay(step.play.answers)
    return Step(play, len(play.events) - len(step.events))
