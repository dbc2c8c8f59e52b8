"""A game in progress, one answer at a time. It waits by running a phase again with a longer tape."""

import copy
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from rulewright.common.errors import Mistake, Place, suggest
from rulewright.model.authoring.game import place_of
from rulewright.model.authoring.gaps import CAN_END, Gap
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.phases import Ending, Go, transition
from rulewright.model.authoring.state import TURN_CELL, State
from rulewright.model.authoring.tape import TEAM, Answer, Answered, Event, Prompt, Waiting, name_of, rules_applied
from rulewright.model.runtime.executor import Position, failed_invariant, new_tape, nondeterministic, run_from, starting
from rulewright.model.runtime.face_down import FaceDown, PlayState
from rulewright.model.runtime.model import Model, blame
from rulewright.model.runtime.moves import carried
from rulewright.model.runtime.playout import MOST_PHASES
from rulewright.model.runtime.records import Record
from rulewright.model.runtime.views import Advisor, Overview, View


class Refused(Mistake):
    """The `Mistake` that `Play.answer` raises for an answer that cannot be given now.

    `error.rules` has the ids of the rules that forbid the answer. It is empty if the answer was not a candidate.
    """

    rules: tuple[str, ...] = ()


class Mismatch(Mistake):
    """A record's answer does not fit the game. `index` says which, from 0."""

    index = 0


class Play:
    """One game of `model`, played from the start, one answer at a time. Exactly one of these is not None:

    - `play.prompt` is what is being asked. It has an `id`, an `actor`, the names of the legal `options`, and
      `refusals`, which maps each forbidden candidate to the ids of the rules that forbid it.
    - `play.ending` is how the game ended. Its `outcome` is "win", "loss", "draw", or the winners, as in "seat-2".
      Its `scores` has each player's or team's points by category, and its `totals` their sums.
    - `play.gap` is the `Gap` at which play stopped.

    `play.transitions` lists the steps from one phase to the next since the last answer, as pairs of names.

        >>> play = Play(load("pig"))
        >>> play.prompt.actor, play.prompt.options
        ('chance', ('die-1', 'die-2', 'die-3', 'die-4', 'die-5', 'die-6'))
        >>> play.answer("die-5").changes
        {'pig': '5'}
    """

    prompt: Prompt | None
    ending: Ending | None
    gap: Gap | None
    events: tuple[Event, ...]
    # The edges of the turn machine that were taken since the last answer.
    transitions: list[tuple[str, str]]
    # The table as the phase that took the last answer left it, or as it stands if that phase is still waiting.
    cells_after_phase: tuple[Any, ...]

    def __init__(self, model: Model) -> None:
        self.model = model
        self.answers: tuple[Answer, ...] = ()
        self._entry = starting(model)
        # The prompts and answers so far within the phase that is waiting, and the events from before it.
        self._tape: tuple[tuple[Prompt, str], ...] = ()
        self._past: tuple[Event, ...] = ()
        self._consulted: frozenset[str] = frozenset()
        self._events_before_answer = 0
        self._cells_before_answer = model.starting_cells
        # How many events there had been when the table was last set by hand, if it ever was.
        self.set_by_hand: int | None = None
        self._face_down = FaceDown(model.layout.plan)
        self._run()

    @property
    def table(self) -> State[Any]:
        """The whole table as it stands, even in the middle of a phase. It is read-only."""
        return Overview(self.model, list(self.cells)).table

    @property
    def turn(self) -> int:
        """The seat whose turn it is. Unlike `table.turn`, this lays nothing out."""
        return int(self.cells[TURN_CELL])

    @property
    def phase(self) -> str:
        """The name of the phase that is waiting for an answer, or "" once the game has ended."""
        return self._entry.next.phase if isinstance(self._entry.next, Go) else ""

    @property
    def arguments(self) -> tuple[Hashable, ...]:
        """What the waiting phase was called with."""
        return self._entry.next.arguments if isinstance(self._entry.next, Go) else ()

    @property
    def point(self) -> tuple[Position, tuple[str, ...], frozenset[str]]:
        """Equal for two games that will go on alike, however they came here."""
        return self._entry, tuple(name for _, name in self._tape), self.face_down

    @property
    def face_down(self) -> frozenset[str]:
        """The ids of the draws that are face down only because of where their cards went."""
        return frozenset(event.prompt.id for event in self._face_down.found.values())

    @property
    def shown_too_soon(self) -> int | None:
        """The number of an event, if any, that showed everybody a draw which has since been put face down."""
        return self._face_down.shown_too_soon

    @property
    def latest(self) -> tuple[Event, ...]:
        """The events since the last answer was given, that answer included."""
        return self.events[self._events_before_answer :]

    @property
    def in_phase(self) -> tuple[Event, ...]:
        """The events of the phase that is waiting."""
        return self.events[len(self._past) :]

    @property
    def applied(self) -> list[str]:
        """The ids of the rules that have applied since the last answer."""
        return rules_applied(self.latest)

    @property
    def forbidden(self) -> list[tuple[str, ...]]:
        """The candidates that were ruled out since the last answer, each as a tuple: its name, then the rules' ids."""
        prompts = [*forced_prompts(self.latest), *filter(None, [self.prompt])]
        return [(name, *rules) for prompt in prompts for name, rules in prompt.refusals.items()]

    @property
    def changes(self) -> dict[str, Any]:
        """The new value of each field that has changed since the last answer, by the field's path."""
        before = Overview(self.model, list(self._cells_before_answer)).fields()
        now = Overview(self.model, list(self.cells)).fields()
        return {path: value for path, value in now.items() if value != before[path]}

    def view(self, viewer: str = TEAM) -> View:
        return View(self.model, list(self.cells), viewer)

    def hint(self) -> str | None:
        """Return what the game's policy would answer now. It is None if no player's choice is waiting."""
        if self.prompt is None or self.prompt.weights:
            return None
        return Advisor(self.model, list(self.cells)).advise(self.prompt)

    def answer(self, *names: str) -> "Play":
        """Give the answers `names` in order, the results of rolls and draws included, and return this game.

        If any of them is illegal, `Refused` is raised and none is given.
        """
        trial = self.copy()
        for name in names:
            before, trial = trial, trial._after(name)
            if trial._face_down.may_change_on(before.prompt):
                trial._face_down = trial._face_down.after(before._state(), trial._state())
            trial.events = trial._face_down.masked(trial.events)
        vars(self).update(vars(trial))
        return self

    def _after(self, name: str) -> "Play":
        answer, later = self._checked(name), self.copy()
        assert self.prompt
        later.answers += (answer,)
        later._tape += ((self.prompt, answer.name),)
        later._events_before_answer, later._cells_before_answer = len(self.events), self.cells
        later._run()
        return later

    def _state(self) -> PlayState:
        def try_answer(name: str) -> PlayState | None:
            try:
                return self._after(name)._state()
            except Mistake:
                return None

        in_hand = [each for _, each in (*carried(self._entry.next), *self._tape)]
        return PlayState(self.prompt, self.cells, self.events, in_hand, try_answer)

    def replay(self, answers: Iterable[Answer]) -> "Play":
        """Give a record's answers. Raises Mismatch at the first that does not fit."""
        for prompt, actor, name in answers:
            try:
                if self.prompt and (prompt, actor) != (self.prompt.id, self.prompt.actor):
                    now = f"the game now asks {self.prompt.actor} for '{self.prompt.id}'"
                    raise Refused(f"It is {actor}'s answer to '{prompt}', but {now}.")
                self.answer(name)
            except Refused as refusal:
                fix = refusal.fix or "Replay it with the rules that it was made with, or cut the record here."
                mismatch = Mismatch(f"Answer {len(self.answers) + 1} no longer replays. {refusal.cause}", fix)
                mismatch.index = len(self.answers)
                raise mismatch from None
        return self

    def copy(self) -> "Play":
        """Return a copy of this game, which can be played on without changing this one."""
        return copy.copy(self)

    def record(self) -> Record:
        """Return the record of the game so far, whose `to_json()` is the text of a file for `rulewright replay`."""
        if self.set_by_hand is not None:
            raise Mistake("A position that was set by hand has no record.", "Reach it by answers instead.")
        return Record.of(self.model, self.answers, self._consulted)

    @contextmanager
    def arrange(self, phase: str | Go | None = None, *arguments: object) -> Iterator[State[Any]]:
        """Set the table by hand, in a `with` statement. A game that has been arranged has no record.

        Afterwards, play goes on from the start of the phase named `phase`, which is given `arguments`. By default the
        phase that was waiting starts again. Fill a bag with its `clear` and `add`. Nothing else moves, so take a card
        out of the deck yourself.

            with play.arrange("hop", 2) as table:
                table.players[0].flies = 9
        """
        phases = self.model.game.phases
        if isinstance(phase, str) and phase not in phases:
            raise Mistake(f"There is no phase '{phase}'.", suggest(phase, phases))
        if phase is None and self._tape:
            raise Mistake(f"Starting '{self.phase}' again would undo its answers.", "Name the phase to go on from.")
        go = phases[phase](*arguments) if isinstance(phase, str) else phase
        cells = list(self.cells if go else self._entry.cells)
        yield self.model.lay_out(cells)[0]
        self._entry = Position(go or self._entry.next, tuple(cells))
        self._tape, self.set_by_hand = (), len(self._past)
        self._events_before_answer, self._cells_before_answer = len(self._past), self._entry.cells
        self._run()
        self._face_down = self._face_down.until(len(self._past))
        self.events = self._face_down.masked(self.events)

    def _checked(self, name: object) -> Answer:
        if not isinstance(name, str):
            raise Mistake(f"An answer is given by its name, which is text, and not as {name!r}.", _as_text(name))
        if self.prompt is None:
            raise Refused("The game is over." if self.ending else f"The game is stuck: {self.gap}")
        # A selection's things can be named in any order.
        for spelling in (name, ",".join(sorted(name.split(",")))):
            if spelling in self.prompt.options and name not in self.prompt.refusals:
                return Answer(self.prompt.id, self.prompt.actor, spelling)
        rules = self.prompt.refusals.get(name, ())
        if not rules:
            fix = suggest(name, self.prompt.options)
            for made in (made for made in forced_prompts(self.latest) if made.options == (name,)):
                fix = f"It was the one option of '{made.id}', which answered itself, so leave it out."
            raise Refused(f"'{name}' is no answer to '{self.prompt.id}'.", fix)
        cited = " and ".join(f"rule {self.model.rules[each].number} ({each})" for each in rules)
        refusal = Refused(f"'{name}' is forbidden by {cited}.")
        refusal.rules = rules
        raise refusal

    def _run(self) -> None:
        """Run phases until one needs an answer that the tape lacks."""
        self.prompt = self.ending = self.gap = None
        self.model.set_cells(self._entry.cells)
        self.transitions = []
        events: list[Event] = []
        passed: list[tuple[Any, ...]] = []
        unread = list(reversed(self._tape))

        def decide(prompt: Prompt) -> str:
            if not unread:
                raise Waiting(prompt)
            before, name = unread.pop()
            before.check_same(prompt)
            return name

        tape = new_tape(self.model, decide, events)
        for _ in range(MOST_PHASES):
            if isinstance(go := self._entry.next, Ending):
                self.ending = go
                break
            result = run_from(self.model, self._entry, tape)
            if isinstance(result, Position):
                if unread:
                    raise nondeterministic(self.model, go)
                self.transitions.append(transition(go, result.next))
                result = failed_invariant(self.model) or result
            if not isinstance(result, Position):
                self.prompt, self.gap = (result, None) if isinstance(result, Prompt) else (None, result)
                break
            self._entry, self._tape = result, ()
            passed.append(result.cells)
            self._past += tuple(events)
            events.clear()
        else:
            self.gap = Gap(CAN_END, f"Play goes round through '{self.phase}' with nobody asked anything.")
        self.model.external_state.check_soon(at_once=self.prompt is None)
        self.cells = tuple(self.model.cells)
        self.cells_after_phase = passed[0] if passed else self.cells
        self.events = self._past + tuple(events)
        self._consulted |= tape.consulted


def forked(play: Play, question: str, model: Model) -> Play | None:
    """A copy that goes on by a model which reads this question otherwise. None if the question has come up.

    It is None in the middle of a deal too, since who sees those cards is still to be worked out by the first model.
    """
    if question in play._consulted or any(each.before for each in play._face_down.held):
        return None
    fork = play.copy()
    fork.model = model
    return fork


def stopped_at(play: Play, gap: Gap | None) -> Place:
    """The line of the game's code that raised the gap, or with none that of the phase that is waiting."""
    phase = place_of(play.model.game.phases[play.phase].function)
    return (gap and blame(gap, play.model.contents.folder).place) or phase


def forced_prompts(events: Iterable[Event]) -> list[Prompt]:
    """The choices that had one option, and so answered themselves."""
    return [event.prompt for event in events if isinstance(event, Answered) and event.forced]


def _as_text(value: object) -> str:
    """How to write an answer that was given as a value."""
    if isinstance(value, list):
        return "Write answer(*names) for one answer after another, or answer('ace,king') for a selection."
    try:
        return f"Write answer({NONE if value is None else name_of(value)!r})."
    except Mistake:
        return "Give one of play.prompt.options."
