"""What a seat learns in a step, in two parts: what the model says that it may know, and all else that it is shown."""

from collections.abc import Hashable, Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from rulewright.model.analysis.secrets.steps import Step
from rulewright.model.authoring.tape import Answered, Applied, Event, Prompt, Ruled
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.views import UNSEEN, View


class Shown(NamedTuple):
    """One thing that a seat is shown."""

    # The number of its event. For the prompt that is waiting, that of the event to come.
    at: int
    # "rule", "ruling" or "prompt", and its id.
    kind: str
    name: str
    # Each part of it that is on screen, by what a message calls that part.
    parts: dict[str, Any]


class Observer:
    def __init__(self, model: Model, seat: int) -> None:
        self.seat = str(model.table.players[seat])
        self._view = View(model, list(model.starting_cells), self.seat)
        self._visible = itemgetter(*(at for at, cell in enumerate(model.layout.plan) if cell.seen_by in (None, seat)))

    def sees(self, event: Answered) -> bool:
        return event.prompt.seen_by is None or self.seat in event.prompt.seen_by

    def granted(self, step: Step) -> Hashable:
        """Its own part of the table, the answers that it hears, and the rules that name it with `seen_by`."""
        heard = tuple(event.name for event in step.answers if self.sees(event))
        told = [(each.rule, each.facts) for each in step.events if isinstance(each, Applied) and self._names(each)]
        return self._visible(step.play.cells), heard, repr(told), step.play.prompt is None

    def shown(self, step: Step) -> list[Shown]:
        """Nothing that is shown once the game is over can help anybody."""
        if step.play.prompt is None:
            return []
        told = [each for at, event in enumerate(step.events, step.since) for each in self._told(at, event)]
        waiting = _asked(len(step.play.events), self._view.prompt(step.play.prompt))
        return [*told, waiting._replace(parts=waiting.parts | {"the need to answer": True})]

    def _names(self, event: Applied) -> bool:
        return self.seat in (event.seen_by or ())

    def _told(self, at: int, event: Event) -> Iterator[Shown]:
        for seen in self._view.events([event]):
            if isinstance(seen, Applied):
                yield Shown(at, "rule", seen.rule, _facts(seen.facts))
            elif isinstance(seen, Ruled):
                yield Shown(at, "ruling", seen.question, {})
            elif seen.name != UNSEEN or seen.prompt.verb != "draw" or seen.prompt.facts:
                yield _asked(at, seen.prompt)


def _asked(at: int, prompt: Prompt) -> Shown:
    parts = {
        "who is asked": prompt.actor,
        "the options": prompt.options,
        "the odds": prompt.weights,
        "the refusals": prompt.refusals,
        "the facts about each option": prompt.about,
    }
    return Shown(at, "prompt", prompt.id, parts | _facts(prompt.facts))


def _facts(facts: dict[str, Any]) -> dict[str, Any]:
    return {f"the fact '{name}'": fact for name, fact in facts.items()}
