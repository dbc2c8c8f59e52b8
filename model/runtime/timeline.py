"""Replays a record, and keeps its last events with the table as it stood at each. "Show me" is drawn from this."""

from bisect import bisect_left, bisect_right
from random import Random
from typing import Any

from rulewright.model.authoring.tape import Applied, Event, Prompt, Waiting, running
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.playout import at_random, play_out, policy_player
from rulewright.model.runtime.records import Record

# A record ends where its rule first comes up. Recording events is slow, so it starts at the last few answers.
ANSWERS_RECORDED = 4
# That end can come before the rule has had its effect, so the game goes on for a few answers.
ANSWERS_ADDED = 4
# Enough for most of a game, and little if it never ends.
MOST_PHASES = 500


def policy_game(model: Model, seed: int) -> Record:
    game = play_out(model, policy_player(model, Random(seed)), most_phases=MOST_PHASES)
    return Record.of(model, game.answers, game.consulted)


class Timeline(list[Event]):
    """A list of events. `tables` and `phases` have an entry for each, and one more for the end."""

    def __init__(self, model: Model, pace: Pace, record: Record, last: int = ANSWERS_RECORDED) -> None:
        super().__init__()
        self._model, self._pace, self._last = model, pace, last
        self.tables: list[tuple[Any, ...]] = []
        self.phases: list[int] = []
        self._unread, self._added, self._phase = list(reversed(record.answers)), 0, 0
        events = self if len(record.answers) <= last else None
        play_out(model, self._decide, events=events, watch=self._count_phase)
        self._snapshot(len(self) + 1)
        self._taps = [at for at, event in enumerate(self) if pace.is_tap(event)]
        # By rule, the indices of the events at which it applied.
        self.applied: dict[str, list[int]] = {}
        for at, event in enumerate(self):
            if isinstance(event, Applied):
                self.applied.setdefault(event.rule, []).append(at)

    def append(self, event: Event) -> None:
        super().append(event)
        self._snapshot(len(self))

    def asked_before(self, at: int) -> int:
        """The index of the last event before `at` that a person answered, or else 0."""
        return self._taps[before - 1] if (before := bisect_left(self._taps, at)) else 0

    def asked_after(self, at: int) -> int:
        return self._taps[after] if (after := bisect_right(self._taps, at)) < len(self._taps) else len(self)

    def _count_phase(self, *_: object) -> None:
        self._phase += 1

    def _snapshot(self, count: int) -> None:
        """Rulings are added without `append`, so they share the table of what follows them."""
        self.tables += [tuple(self._model.cells)] * (count - len(self.tables))
        self.phases += [self._phase] * (count - len(self.phases))

    def _decide(self, prompt: Prompt) -> str:
        if len(self._unread) <= self._last:
            running().events = self
        if self._unread and self._unread[-1].name in prompt.options:
            return self._unread.pop().name
        self._added += 1
        if self._added > ANSWERS_ADDED:
            raise Waiting(prompt)
        return at_random(prompt, Random(self._added))
