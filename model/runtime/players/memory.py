"""All that one seat has been shown of a game, and replaying a game to see what a seat would be shown."""

import copy
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.tape import Answer, Answered, Applied, Event, Prompt, Waiting
from rulewright.model.runtime.executor import Position, new_tape, run_phase
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.players.features import cells_at, visible_to
from rulewright.model.runtime.players.simulator import Point, Simulator
from rulewright.model.runtime.playout import MOST_PHASES
from rulewright.model.runtime.views import View

# How many times more work a phase is when its events and each sight of the table are recorded.
RECORDING = 3


class Sight(NamedTuple):
    """What a seat is shown when an answer is awaited."""

    prompt: Prompt
    # The rules that have applied since the last answer, and the choices that made themselves.
    told: list[Event]
    cells: tuple[Any, ...]
    # For each of those cells, the kind that it counts or else its path.
    labels: tuple[str, ...]


class Memory(NamedTuple):
    viewer: str
    # One for each answer, and one for now.
    sights: list[Sight]
    # None for each that the seat did not learn.
    answers: list[str | None]

    def follows(self, earlier: "Memory") -> bool:
        pairs = (self.sights, earlier.sights), (self.answers, earlier.answers)
        return all(now[: len(before)] == before for now, before in pairs)


class Replayer:
    """Runs a game from set-up, or from any phase that it has been through."""

    def __init__(self, simulator: Simulator, viewer: str) -> None:
        self.simulator, model = simulator, simulator.model
        self._view = View(model, model.cells, viewer)
        visible, plan = visible_to(model, simulator.seats[viewer]), model.layout.plan
        self._read, self._labels = cells_at(visible), tuple(plan[at].counts or plan[at].path for at in visible)
        # Each prompt that was answered, with nothing masked.
        self.prompts: list[Prompt] = []
        # Each phase that was begun: its position, the number of answers before it, and the events since the last.
        self._phases: list[tuple[Position, int, tuple[Event, ...]]] = [(simulator.start.position, 0, ())]
        # Where it stopped.
        self.point = simulator.start

    def back_to(self, answer: int) -> "Replayer":
        """A copy that will go on from the start of the phase that took this answer."""
        earlier = copy.copy(self)
        earlier._phases = list(self._phases)
        while earlier._phases[-1][1] > answer:
            earlier._phases.pop()
        earlier.prompts = self.prompts[: earlier._phases[-1][1]]
        return earlier

    def run(self, answer: Callable[[int, Prompt, Sight], str | None]) -> bool:
        """Go on until `answer` gives None. False if the game is over or stuck before that."""
        simulator, model, names = self.simulator, self.simulator.model, list[str]()
        position, _, pending = self._phases[-1]
        events = list(pending)

        def decide(prompt: Prompt) -> str:
            told = [
                each for each in events if isinstance(each, Applied) or (isinstance(each, Answered) and each.forced)
            ]
            events.clear()
            sight = Sight(self._view.prompt(prompt), self._view.events(told), self._read(model.cells), self._labels)
            if (name := answer(len(self.prompts), prompt, sight)) is None:
                raise Waiting(prompt)
            self.prompts.append(prompt)
            names.append(name)
            return name

        tape = new_tape(model, decide, events)
        model.set_cells(position.cells)
        try:
            while isinstance(position.next, Go) and len(self._phases) < 4 * MOST_PHASES:
                simulator.spent += RECORDING * simulator.phase_work
                position = Position(run_phase(model, position.next, tape), tuple(model.cells))
                names.clear()
                self._phases.append((position, len(self.prompts), tuple(events)))
        except Waiting:
            self.point = Point(position, tuple(names))
            return True
        except Gap:
            pass
        return False


def answers_known_to(viewer: str, play: Play) -> list[str | None]:
    """None for each that the viewer did not learn."""
    answered = (event for event in play.events if isinstance(event, Answered) and not event.forced)
    return [each.name if each.prompt.seen_by is None or viewer in each.prompt.seen_by else None for each in answered]


class Recorder:
    """Makes one seat's memory of a real game. This is the one place where the player touches a game with secrets."""

    def __init__(self, simulator: Simulator, viewer: str) -> None:
        self._viewer, self._replayer = viewer, Replayer(simulator, viewer)
        self._answers: tuple[Answer, ...] = ()
        self._sights: list[Sight] = []

    def memory_of(self, play: Play) -> Memory:
        """It uses up none of the count, since how many phases the real game ran may itself be a secret."""
        done = len(self._answers) if play.answers[: len(self._answers)] == self._answers else 0
        replayer = self._replayer.back_to(done)
        sights, spent = self._sights[: len(replayer.prompts)], replayer.simulator.spent

        def answer(at: int, _: Prompt, sight: Sight) -> str | None:
            sights.append(sight)
            return play.answers[at].name if at < len(play.answers) else None

        replayer.run(answer)
        self._replayer, self._answers, self._sights, replayer.simulator.spent = replayer, play.answers, sights, spent
        return Memory(self._viewer, sights, answers_known_to(self._viewer, play))


def words_of(sight: Sight, other: Sight) -> Counter[str]:
    """The names in a sight, leaving out the cells in which the other agrees."""
    words = Counter(_words([sight.prompt, *sight.told]))
    for label, value, theirs in zip(sight.labels, sight.cells, other.cells, strict=True):
        if value != theirs:
            words.update({label: value - min(value, theirs)} if type(value) is type(theirs) is int else _words(value))
    return words


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, Prompt):
        yield from _words([value.id, value.options, value.facts])
    elif isinstance(value, dict):
        yield from _words(list(value.values()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _words(each)
    elif isinstance(value, str | int):
        yield from str(value).split(",")
