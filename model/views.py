"""What one seat may know. Policies and pages get these, and never the table itself."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from rulewright.model.game import place_of
from rulewright.model.model import Model, blame
from rulewright.model.state import Cells, Hidden, seat_name
from rulewright.model.tape import TEAM, Answered, Applied, Event, Facts, Prompt
from rulewright.rulebook.mistakes import Mistake

# Stands for an answer that the viewer did not learn.
UNSEEN = "?"


class _Screen:
    """Cells that can be read where the viewer can see them, and never written."""

    def __init__(self, model: Model, cells: Cells, seat: int | None) -> None:
        plan = enumerate(model.layout.plan)
        self._cells = cells
        self._hidden = {index: cell.path for index, cell in plan if cell.seen_by not in (None, seat)}

    def __getitem__(self, index: int) -> Any:
        if index in self._hidden:
            raise Hidden(f"'{self._hidden[index]}' cannot be seen from here.", "Decide from what the player sees.")
        return self._cells[index]

    def __setitem__(self, index: int, value: Any) -> None:
        raise Mistake("A view of the table cannot be changed.", "Only phases move things.")


class View:
    """The table as a seat sees it. The team, and any other viewer, sees only what everybody does."""

    def __init__(self, model: Model, cells: Cells, viewer: str = TEAM) -> None:
        self.viewer = viewer
        seat = next((seat for seat in range(model.game.players) if seat_name(seat) == viewer), None)
        self.table, self._layout = model.lay_out(_Screen(model, cells, seat))
        self.me = None if seat is None else self.table.players[seat]

    def fields(self) -> dict[str, Any]:
        """Each field in sight by its path. A bag or row is a list, with None for each thing that is face down."""
        seen = {}
        for path, holder in self._layout.shown.items():
            try:
                seen[path] = holder.describe()
            except Hidden:
                continue
        return seen

    def prompt(self, prompt: Prompt) -> Prompt:
        """A prompt, less whatever could give away a hand or a deck: only its actor sees how it can be answered."""
        if prompt.verb == "roll" or prompt.actor in (self.viewer, TEAM):
            return prompt
        facts = prompt.facts if prompt.seen_by is None else {}
        return replace(prompt, options=(), weights=(), facts=facts, refusals={}, about={})

    def events(self, events: Iterable[Event]) -> list[Event]:
        seen: list[Event] = []
        for event in events:
            if isinstance(event, Applied):
                seen += [event] if event.seen_by in (None, self.viewer) else []
            else:
                name = event.name if event.prompt.seen_by in (None, self.viewer) else UNSEEN
                seen.append(Answered(self.prompt(event.prompt), name, event.forced))
        return seen


class Choice(NamedTuple):
    """What a policy is asked: the prompt's id, the names of its legal options, and its facts."""

    id: str
    options: tuple[str, ...]
    facts: Facts


class Advisor:
    """Asks a game's policy, showing it only the view of whoever must answer."""

    def __init__(self, model: Model, cells: Cells) -> None:
        self.model, self.cells = model, cells
        self._views: dict[str, View] = {}

    def advise(self, prompt: Prompt) -> str | None:
        """The policy's answer, or None where the game has no policy."""
        policy = self.model.policy
        if policy is None:
            return None
        if prompt.actor not in self._views:
            self._views[prompt.actor] = View(self.model, self.cells, prompt.actor)
        view = self._views[prompt.actor]
        try:
            name = policy(view.table, view.me, Choice(prompt.id, prompt.options, prompt.facts))
        except Exception as error:
            raise blame(error, self.model.contents.folder, place_of(policy)) from error
        if name not in prompt.options:
            cause = f"The policy answered '{prompt.id}' with {name!r}, which is not an option."
            raise Mistake(cause, "Return one of choice.options.", place_of(policy))
        return name
