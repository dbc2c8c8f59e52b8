"""What one seat may know. Policies and pages get these, and never the table itself."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.game import place_of
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.state import Cells, Hidden, Layout, Player, State, seat_name, seat_names
from rulewright.model.authoring.tape import (
    CHANCE,
    RUNNING,
    TEAM,
    Answered,
    Applied,
    Event,
    Facts,
    Prompt,
    leaves_out,
    name_of,
)
from rulewright.model.runtime.executor import read_only_tape
from rulewright.model.runtime.model import Model, blame

# Stands for an answer that the viewer did not learn.
UNSEEN = "?"


def audience_of(event: Event) -> tuple[str, ...] | None:
    """The seats that learn of it, or None where all do."""
    if isinstance(event, Answered):
        return event.prompt.seen_by
    return event.seen_by if isinstance(event, Applied) else None


class _MaskedCells:
    """Cells that can be read unless they are hidden, and never written."""

    def __init__(self, cells: Cells, hidden: dict[int, str]) -> None:
        self.cells, self.hidden = cells, hidden

    def __getitem__(self, index: int) -> Any:
        if index in self.hidden:
            raise Hidden(f"'{self.hidden[index]}' cannot be seen from here.", "Decide from what the player sees.")
        return self.cells[index]

    def reader(self, indices: range) -> Callable[[], Sequence[Any]]:
        """The cells of one bag or row are all hidden, or none is."""
        first, together = indices.start, slice(indices.start, indices.stop)

        def read() -> Sequence[Any]:
            if first not in self.hidden and type(self.cells) is list:
                return self.cells[together]
            return [self[index] for index in indices]

        return read

    def __setitem__(self, index: int, value: Any) -> None:
        raise Mistake("A view of the table cannot be changed.", "Move things in a phase, or in play.arrange().")


class Overview:
    """The whole table, face-down things too. For tests and analysis: no player has this."""

    def __init__(self, model: Model, cells: Cells, hidden: dict[int, str] | None = None) -> None:
        self._model, self._cells, self._hidden = model, cells, hidden or {}

    @cached_property
    def table(self) -> State[Any]:
        return self._model.lay_out(_MaskedCells(self._cells, self._hidden))[0]

    def _borrowed(self) -> tuple[State[Any], Layout]:
        """Laying out a table is slow, so this is the model's spare one. It shows these cells until it is next lent."""
        if not (spare := self._model.spare_table):
            spare += self._model.lay_out(_MaskedCells(self._cells, self._hidden))
        table, layout = spare
        layout.cells.cells, layout.cells.hidden = self._cells, self._hidden
        return table, layout

    def fields(self) -> dict[str, Any]:
        """Each field in sight by its path. A bag or row is a list, with None for each thing that is face down."""
        seen = {}
        for path, holder in self._borrowed()[1].shown.items():
            with suppress(Hidden):
                seen[path] = holder.describe()
        return seen


class View(Overview):
    """The table as a seat sees it. The team sees only what everybody does."""

    def __init__(self, model: Model, cells: Cells, viewer: str = TEAM) -> None:
        seats = {TEAM: None} | {seat_name(seat): seat for seat in range(model.game.players)}
        if viewer not in seats:
            raise Mistake(f"There is no viewer '{viewer}'.", suggest(viewer, seats))
        seat, plan = seats[viewer], model.layout.plan
        hidden = {at: cell.path for at, cell in enumerate(plan) if not cell.is_seen_by(seat)}
        super().__init__(model, cells, hidden)
        self.viewer, self._players = viewer, model.game.players
        self._seat = seat
        self._with_secrets = set(seat_names(*{cell.seen_by for cell in plan}))

    @property
    def me(self) -> Player | None:
        return None if self._seat is None else self.table.players[self._seat]

    def lent(self) -> tuple[State[Any], Player | None]:
        """Like `table` and `me`, but quick to get, and good only until another view of this model is read."""
        table, _ = self._borrowed()
        return table, None if self._seat is None else table.players[self._seat]

    @property
    def has_secrets(self) -> bool:
        """Whether it can show anything that the others do not see."""
        return self.viewer in self._with_secrets

    def prompt(self, prompt: Prompt) -> Prompt:
        """A prompt, less whatever could give away a hand or a deck."""
        if prompt.verb == "offer" and prompt.private:
            # Anybody else might be able to step in, for all that this viewer knows.
            refusals = {name: rules for name, rules in prompt.refusals.items() if name == self.viewer}
            options = (*sorted({*prompt.options, *prompt.refusals} - {NONE, *refusals}), NONE)
            return replace(prompt, options=options, refusals=refusals, about={})
        concealed = prompt.verb == "draw" or prompt.private or prompt.actor in self._with_secrets
        if not concealed or prompt.actor in (self.viewer, TEAM):
            return prompt
        facts = prompt.facts if self._learns(prompt.seen_by) or prompt.verb == "draw" else {}
        return replace(prompt, options=(), weights=(), facts=facts, private=True, refusals={}, about={})

    def events(self, events: Iterable[Event]) -> list[Event]:
        seen: list[Event] = []
        for event in events:
            if isinstance(event, Answered):
                name = event.name if self._learns(event.prompt.seen_by) else UNSEEN
                seen.append(Answered(self.prompt(event.prompt), name, event.forced))
            elif not isinstance(event, Applied) or self._learns(event.seen_by) or self._is_public(event):
                seen.append(event)
        return seen

    def secrets(self, events: Iterable[Event]) -> list[Event]:
        """What this seat was shown, and somebody else may not have been. Its own choices are no news to it."""
        shown = (event for event in events if self.viewer in (audience_of(event) or ()))
        news = (event for event in shown if not isinstance(event, Answered) or event.prompt.actor == CHANCE)
        return [event for event in news if not self._is_public(event)]

    def _is_public(self, event: Event) -> bool:
        """A rule that names every player in `seen_by` is as open as one that names none."""
        return isinstance(event, Applied) and not leaves_out(event.seen_by, self._players)

    def _learns(self, audience: tuple[str, ...] | None) -> bool:
        return audience is None or self.viewer in audience


class Choice(NamedTuple):
    """What a policy is asked to decide.

    `choice.id` is the id of the prompt. `choice.options` is a tuple of the names of the legal answers, and
    `choice.facts` is a dict of the facts that the phase gave with the prompt.
    """

    id: str
    options: tuple[str, ...]
    facts: Facts


class Advisor:
    """Asks a game's policy, showing it only the view of whoever must answer. With no `cells`, of the model's own."""

    def __init__(self, model: Model, cells: Cells | None = None) -> None:
        self.model = model
        self.cells, self._views = (model.cells, model.policy_views) if cells is None else (cells, {})

    def advise(self, prompt: Prompt) -> str | None:
        """The policy's answer, or None where the game has no policy."""
        if (policy := self.model.policy) is None:
            return None
        if prompt.verb != "offer":
            return self._ask(policy, prompt.actor, Choice(prompt.id, prompt.options, prompt.facts))
        # Each eligible player makes up their own mind, in order, until one steps in.
        answers = (
            self._ask(policy, seat, Choice(prompt.id, (seat, NONE), prompt.facts)) for seat in prompt.options[:-1]
        )
        return next((name for name in answers if name != NONE), NONE)

    def _ask(self, policy: Callable[..., str], actor: str, choice: Choice) -> str:
        if actor not in self._views:
            self._views[actor] = View(self.model, self.cells, actor)
        # A policy may ask which reading is in force, also when it is asked for a hint between two runs of a phase.
        token = RUNNING.set(RUNNING.get() or read_only_tape(self.model))
        try:
            name = policy(*self._views[actor].lent(), choice)
        except Exception as error:
            mistake = blame(error, self.model.contents.folder, place_of(policy))
            if isinstance(error, AttributeError | TypeError | ValueError) and choice.options[0].startswith("seat-"):
                fix = "Options are text, such as 'seat-2'. table.player_named(option) gives the player."
                mistake = Mistake(mistake.cause, fix, mistake.place)
            raise mistake from error
        finally:
            RUNNING.reset(token)
        if type(name) is not str:
            with suppress(Mistake):
                name = name_of(name)
        if name not in choice.options:
            cause = f"The policy answered '{choice.id}' with {name!r}, which is not an option."
            raise Mistake(cause, "Return one of choice.options.", place_of(policy))
        return name
