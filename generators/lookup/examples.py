"""For "Show me": the moment of a legal game at which a rule applies, or forbids something, ready to be drawn."""

import functools
import json
from dataclasses import replace
from random import Random
from typing import Any

from rulewright.generators.player import narration
from rulewright.generators.player.frames import candidate
from rulewright.generators.player.scene import Scene
from rulewright.generators.player.stage import stage
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import CHANCE, TEAM, Answered, Applied, Event, Prompt, Waiting
from rulewright.model.results import Obligation
from rulewright.model.runtime.executor import Position, new_tape, run_from, starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import MOST_PHASES, at_random
from rulewright.model.runtime.records import Record
from rulewright.model.runtime.views import View

LINES_BEFORE, LINES_AFTER = 3, 2
# A record ends where its rule first comes up. Listening is slow, so only the last answers are heard.
ANSWERS_HEARD = 4
# That end can come before the rule has had its effect, so the game goes on for a few answers.
ANSWERS_ADDED = 4


class _Film(list[Event]):
    """The last events of a game, with the table and the phase as they stood at each, and at the end."""

    def __init__(self, looks: Looks, record: Record) -> None:
        super().__init__()
        self.model = model = looks.model
        self._pace = looks.pace
        self.tables: list[tuple[Any, ...]] = []
        self.phases: list[int] = []
        self._unread, self._added, self._phase = list(reversed(record.answers)), 0, 0
        self._tape = new_tape(model, self._decide, self if len(record.answers) <= ANSWERS_HEARD else None)
        position = starting(model)
        while isinstance(position.next, Go) and self._phase < MOST_PHASES:
            if not isinstance(result := run_from(model, position, self._tape), Position):
                break
            position, self._phase = result, self._phase + 1
        self._shoot(len(self) + 1)

    def append(self, event: Event) -> None:
        super().append(event)
        self._shoot(len(self))

    def asked_before(self, at: int) -> int:
        """Where somebody last answered anything, or else the beginning."""
        return next((each for each in reversed(range(at)) if self._is_asked(self[each])), 0)

    def asked_after(self, at: int) -> int:
        return next((each for each in range(at + 1, len(self)) if self._is_asked(self[each])), len(self))

    def _is_asked(self, event: Event) -> bool:
        return isinstance(event, Answered) and not event.forced and self._pace.waits(event.prompt)

    def _shoot(self, count: int) -> None:
        """Rulings are added without `append`, so they share the table of what follows them."""
        self.tables += [tuple(self.model.cells)] * (count - len(self.tables))
        self.phases += [self._phase] * (count - len(self.phases))

    def _decide(self, prompt: Prompt) -> str:
        if len(self._unread) <= ANSWERS_HEARD:
            self._tape.events = self
        if self._unread and self._unread[-1].name in prompt.options:
            return self._unread.pop().name
        self._added += 1
        if self._added > ANSWERS_ADDED:
            raise Waiting(prompt)
        return at_random(prompt, Random(self._added))


class _Camera:
    """One set-up's model and its seats' views. Making them is slow, and changing what they hold is not."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._cells = list(model.starting_cells)
        self._views: dict[str, View] = {}

    def view(self, table: tuple[Any, ...], viewer: str) -> View:
        """Good until the next call."""
        self._cells[:] = table
        if viewer not in self._views:
            self._views[viewer] = View(self.model, self._cells, viewer)
        return self._views[viewer]


class Examples:
    """`data` is for assets/lookup/show-me.js. Most zones are alike in many positions, so each is given once."""

    def __init__(self, looks: Looks, records: dict[Obligation, Record]) -> None:
        self.looks = looks
        self.shown: dict[str, list[Json]] = {}
        self._zones: dict[str, int] = {}
        self._camera = functools.cache(_Camera)
        for kind, rule, _ in sorted(each for each in records if each.kind in ("applies", "forbids")):
            if example := self._example(kind, rule, records[Obligation(kind, rule)]):
                self.shown.setdefault(rule, []).append(example)

    def data(self) -> Json:
        return {"stage": stage(self.looks), "zones": [json.loads(zone) for zone in self._zones], "rules": self.shown}

    def _example(self, kind: str, rule: str, record: Record) -> Json | None:
        camera = self._camera(self.looks.model.set_up(replace(record.settings, readings={})))
        readings = record.settings.readings
        looks = self.looks.of_model(camera.model.reading(readings))
        film = _Film(looks, record)
        at = next((at for at, event in enumerate(film) if _shows(event, kind, rule)), None)
        if at is None:
            return None
        questions = looks.model.contents.questions
        given = [
            {"ask": questions[question].ask, "reading": questions[question].readings[reading]}
            for question, reading in readings.items()
            if reading != self.looks.model.readings[question]
        ]
        drawn = (self._applies if kind == "applies" else self._forbids)(looks, camera, film, at, rule)
        return {"kind": kind, **drawn, "given": given}

    def _applies(self, looks: Looks, camera: _Camera, film: _Film, at: int, rule: str) -> Json:
        """From the answer that brought it about, until somebody is next asked anything or the story moves on."""
        applied, start = film[at], film.asked_before(at)
        assert isinstance(applied, Applied)
        end = film.asked_after(at)
        if film.tables[start] == film.tables[end] and film.phases[at] == film.phases[end]:
            # The rule itself asks something, and has done nothing yet.
            end = film.asked_after(end)
        told = [each for each in range(start, end) if each != at and narration.lines(looks, [film[each]])]
        earlier, later = [each for each in told if each < at], [each for each in told if each > at]
        start = earlier[-LINES_BEFORE] if len(earlier) > LINES_BEFORE else start
        end = later[LINES_AFTER] if len(later) > LINES_AFTER else end
        viewer = applied.seen_by[0] if applied.seen_by else _viewer(camera, film, start)
        before, after = (self._position(looks, camera.view(film.tables[each], viewer)) for each in (start, end))
        seen = camera.view(film.tables[end], viewer).events
        own = narration.lines(looks, [applied]) or [{"text": looks.model.rules[rule].title, "rule": rule}]
        lines = [*narration.lines(looks, seen(film[start:at])), *own, *narration.lines(looks, seen(film[at + 1 : end]))]
        return {"before": before, "position": after, "lines": lines}

    def _forbids(self, looks: Looks, camera: _Camera, film: _Film, at: int, rule: str) -> Json:
        event = film[at]
        assert isinstance(event, Answered)
        prompt = event.prompt
        view = camera.view(film.tables[at], prompt.actor)
        shown = functools.partial(candidate, looks, Scene(looks, view.fields()), prompt)
        refused = next(name for name, rules in prompt.refusals.items() if rules == (rule,))
        return {
            "position": self._position(looks, view),
            "lines": narration.lines(looks, view.events(film[film.asked_before(at) : at]))[-LINES_BEFORE:],
            "ask": narration.question(looks, prompt),
            "allowed": [shown(name) for name in prompt.options if name not in prompt.refusals],
            "refused": {**shown(refused), "reason": narration.reasons(looks, prompt, refused)[0]["text"]},
        }

    def _position(self, looks: Looks, view: View) -> Json:
        scene = Scene(looks, view.fields())
        zones = [self._zones.setdefault(json.dumps(zone), len(self._zones)) for zone in scene.zones()]
        return {"pieces": scene.pieces(), "zones": zones}


def _shows(event: Event, kind: str, rule: str) -> bool:
    if kind == "applies":
        return isinstance(event, Applied) and event.rule == rule
    return isinstance(event, Answered) and (rule,) in event.prompt.refusals.values()


def _viewer(camera: _Camera, film: _Film, at: int) -> str:
    """Whoever gave the answer, or else whoever's turn it is."""
    event = film[at]
    if isinstance(event, Answered) and event.prompt.actor not in (CHANCE, TEAM):
        return event.prompt.actor
    return seat_name(camera.view(film.tables[at], TEAM).table.turn)
