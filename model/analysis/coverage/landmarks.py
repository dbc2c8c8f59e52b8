"""Plays a game phase by phase, and notes its landmarks: the obligations that it meets, and steps towards them."""

import copy
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import zip_longest
from operator import length_hint
from typing import Any, NamedTuple

from rulewright.model.analysis.budget import SEARCH_PHASES
from rulewright.model.analysis.compare.observation import Observation, observe
from rulewright.model.analysis.obligations import shown_by, shown_on_leaving
from rulewright.model.analysis.search.archive import Trajectory
from rulewright.model.analysis.search.players import following
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.tape import Answer, Answered, Event, Prompt, rules_applied
from rulewright.model.results import Obligation
from rulewright.model.runtime.executor import Position, new_tape, run_from, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.moves import differing
from rulewright.model.runtime.playout import Decide

# An obligation, or a step towards one:
#   ("asked", question, reading)     the question came up while this reading was in force
#   ("diverges", question, reading)  play would have gone otherwise under this reading
#   ("near", rule, "one+other")      the rule forbade something, and so did these others
#   ("in", phase, "")                the phase began
#   ("consults", phase, question)    the question came up in this phase
#   ("count", counter, n)            a counter came to n
#   ("moves", rule, counter)         it changed in a phase in which the rule applied
#   ("spends", rule, counter)        the same, for something that the players had and gave up
Landmark = tuple[str, str, str | int]
# A game, and how many of its answers had been given at each landmark that it met.
Report = tuple[Trajectory, dict[Landmark, int]]


class Counters:
    """Numbers that can be read off any table, for a search to drive up or down.

    A counter is named as its field is: "deck", or "deck.heart" for one kind. "seats.hand" adds up every seat's, since
    a supply runs out whoever holds it. "spots=pie" counts the places of a map or row that hold one thing.
    """

    def __init__(self, model: Model) -> None:
        self._paths = [_any_seat(cell.path) for cell in model.layout.plan]
        self._whole = {_any_seat(path) for path in model.layout.shown}
        self._cells: dict[str, list[int]] = {}
        for at, path in enumerate(self._paths):
            self._cells.setdefault(path, []).append(at)
            self._cells.setdefault(f"{path.rpartition('.')[0]}=", []).append(at)

    def read(self, counter: str, cells: Sequence[Any]) -> int:
        field, counting, thing = counter.partition("=")
        values = [cells[at] for at in self._cells.get(field + counting, ())]
        return values.count(thing) if counting else sum(each for each in values if type(each) is int)

    def changed(self, before: Sequence[Any], after: Sequence[Any]) -> Iterator[str]:
        for at in differing(before, after):
            parent = self._paths[at].rpartition(".")[0]
            if type(after[at]) is int:
                yield self._paths[at]
            elif isinstance(after[at], str) and parent not in ("", "seats"):
                yield f"{parent}={after[at]}"

    def is_one_kind(self, counter: str) -> bool:
        """Whether it counts one kind of thing in a bag."""
        return "=" not in counter and counter not in self._whole


@cache
def _any_seat(path: str) -> str:
    return re.sub(r"^seat-\d+\.", "seats.", path)


class ObservedPhase(NamedTuple):
    """One run of a phase."""

    answers: list[Answer]
    # What was observed at each prompt, and the position after: None at a gap, or if the answers ran out.
    seen: list[Observation]
    result: Position | None
    consulted: set[str]
    fired: set[str]
    waiting: Prompt | None


def observe_phase(model: Model, entry: Position, decide: Decide, events: list[Event] | None = None) -> ObservedPhase:
    answers: list[Answer] = []
    seen: list[Observation] = []

    def recorded(prompt: Prompt) -> str:
        seen.append(observe(model, prompt))
        answers.append(Answer(prompt.id, prompt.actor, decide(prompt)))
        return answers[-1].name

    tape = new_tape(model, recorded, events)
    result = run_from(model, entry, tape)
    position, waiting = result if isinstance(result, Position) else None, result if isinstance(result, Prompt) else None
    return ObservedPhase(answers, seen, position, tape.consulted, tape.fired, waiting)


class Tracker:
    """A game that can be forked. `met` has how many answers had been given when it first came to each landmark.

    A reading is met only where another would go otherwise, and that is tried only for the `sought` ones.
    """

    def __init__(self, model: Model, sought: Collection[Obligation] = ()) -> None:
        self.model, self.sought = model, sought
        self.at = starting(model)
        self.answers: list[Answer] = []
        self.met: dict[Landmark, int] = {}
        self._refused: dict[tuple[str, str], set[str]] = {}
        self._allowed: list[str] = []
        self._counters = Counters(model)

    def fork(self) -> "Tracker":
        other = copy.copy(self)
        other.answers, other.met, other._refused, other._allowed = list(self.answers), {}, {}, []
        return other

    def fast_forward(self, answers: Sequence[Answer]) -> Sequence[Answer]:
        """Play whole phases by these answers, quickly, noting no landmarks. Returns the answers that are left."""
        unread = iter(answers)
        decide, left = following(unread), len(answers)
        for _ in range(SEARCH_PHASES):
            if not left or not isinstance(self.at.next, Go):
                break
            phase = observe_phase(self.model, self.at, decide)
            if phase.result is None:
                break
            self.at, left = phase.result, length_hint(unread)
            self.answers += phase.answers
        return answers[len(answers) - left :]

    def play(self, decide: Decide, phases: int = SEARCH_PHASES) -> "Tracker":
        for _ in range(phases):
            if not isinstance(go := self.at.next, Go):
                break
            events: list[Event] = []
            self._meet(("in", go.phase, ""))
            allowed, self._allowed = self._allowed, []
            phase = observe_phase(self.model, self.at, decide, events)
            self._note_readings(go, phase)
            self._note_events(events, phase.waiting)
            if phase.result is None:
                break
            self._note_leaving(go, phase.result, allowed)
            self._note_counts(phase.result, rules_applied(events))
            self.at = phase.result
        return self

    def _meet(self, landmark: Landmark, later: int = 0) -> None:
        self.met.setdefault(landmark, len(self.answers) + later)

    def _note_events(self, events: list[Event], waiting: Prompt | None) -> None:
        for event in [*events, waiting] if waiting else events:
            for obligation in shown_by(event):
                self._meet(obligation)
            if isinstance(event, Answered):
                self._note_refusals(event.prompt)
                self._allowed += sorted(self._refused.get((event.prompt.id, event.name), ()))
                self.answers += [] if event.forced else [Answer(event.prompt.id, event.prompt.actor, event.name)]

    def _note_refusals(self, prompt: Prompt) -> None:
        for name, rules in prompt.refusals.items():
            self._refused.setdefault((prompt.id, name), set()).update(rules)
        for rules in dict.fromkeys(prompt.refusals.values()):
            for rule in rules:
                self._meet(("near", rule, "+".join(each for each in rules if each != rule)))

    def _note_leaving(self, go: Go, result: Position, allowed: list[str]) -> None:
        for obligation in shown_on_leaving(go, result.next):
            self._meet(obligation)
        # What was allowed in the phase before has been carried out by now.
        for rule in allowed if isinstance(result.next, Go) else allowed + self._allowed:
            self._meet(Obligation("allows", rule))

    def _note_counts(self, result: Position, applied: list[str]) -> None:
        for counter in self._counters.changed(self.at.cells, result.cells):
            now = self._counters.read(counter, result.cells)
            self._meet(("count", counter, now))
            spent = counter.startswith("seats.") and now < self._counters.read(counter, self.at.cells)
            for rule in applied:
                if spent:
                    self._meet(("spends", rule, counter))
                if not self._counters.is_one_kind(counter):
                    self._meet(("moves", rule, counter))

    def _note_readings(self, go: Go, phase: ObservedPhase) -> None:
        for question in sorted(phase.consulted):
            held = Obligation("reading", question, self.model.readings[question])
            self._meet(("asked", question, held.to), len(phase.answers))
            self._meet(("consults", go.phase, question))
            for name in (each for each in self.model.questions[question] if each != held.to):
                wanted = (held in self.sought and held not in self.met) or held._replace(to=name) in self.sought
                if wanted and ("diverges", question, name) not in self.met:
                    other = observe_phase(self.model.reading({question: name}), self.at, following(phase.answers))
                    if (given := _first_difference(phase, other)) is not None:
                        self._meet(held, given)
                        self._meet(("diverges", question, name), given)


def replay(model: Model, trajectory: Trajectory, sought: Collection[Obligation] = ()) -> Report:
    """Answers that no longer fit are skipped."""
    tracker = Tracker(model, sought).play(following(trajectory.answers))
    return trajectory._replace(answers=tracker.answers), tracker.met


def _first_difference(one: ObservedPhase, other: ObservedPhase) -> int | None:
    """After how many answers two runs of a phase differ, if they do."""
    for given, (mine, theirs) in enumerate(zip_longest(one.seen, other.seen)):
        if mine != theirs:
            return given
    return len(one.answers) if one.result != other.result else None
