"""Splits what a seat learns in a step into what it is allowed to know (low inputs) and what it is shown (outputs)."""

from collections.abc import Hashable, Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from rulewright.model.analysis.secrets.steps import MacroStep
from rulewright.model.authoring.tape import Answered, Applied, Event, Prompt, Ruled
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.views import UNSEEN, View


class Output(NamedTuple):
    """A rule, ruling or prompt as one seat is shown it."""

    # The number of its event. For the prompt that is waiting, that of the event to come.
    at: int
    # "rule", "ruling" or "prompt", and its id.
    kind: str
    name: str
    # Each part that is on screen, under the name that an error message gives it.
    parts: dict[str, Any]


class Observer:
    def __init__(self, model: Model, seat: int) -> None:
        self.seat = str(model.table.players[seat])
        self._view = View(model, list(model.starting_cells), self.seat)
        self._visible = itemgetter(*(at for at, cell in enumerate(model.layout.plan) if cell.seen_by in (None, seat)))

    def sees(self, event: Answered) -> bool:
        return event.prompt.seen_by is None or self.seat in event.prompt.seen_by

    def allowed(self, step: MacroStep) -> Hashable:
        """What it may know: its part of the table, the answers that it hears, and rules that name it in `seen_by`."""
        heard = tuple(event.name for event in step.answers if self.sees(event))
        rules = (each for each in step.events if isinstance(each, Applied))
        told = [(each.rule, each.facts) for each in rules if self.seat in (each.seen_by or ())]
        return self._visible(step.play.cells), heard, repr(told), step.play.prompt is None

    def outputs(self, step: MacroStep) -> list[Output]:
        """Empty once the game is over, since nothing shown then can help anybody."""
        if step.play.prompt is None:
            return []
        told = [each for at, event in enumerate(step.events, step.since) for each in self._outputs_of(at, event)]
        waiting = _prompt_output(len(step.play.events), self._view.prompt(step.play.prompt))
        return [*told, waiting._replace(parts=waiting.parts | {"the need to answer": True})]

    def _outputs_of(self, at: int, event: Event) -> Iterator[Output]:
        for seen in self._view.events([event]):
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
