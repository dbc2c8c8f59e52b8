"""For "Show me": the moment of a legal game at which a rule applies, or forbids something, ready to be drawn."""

import json
from collections.abc import Sequence
from random import Random
from typing import Any

from rulewright.generators import narration
from rulewright.generators.looks import Json, Looks
from rulewright.generators.scene import Scene
from rulewright.generators.stage import stage
from rulewright.model.analysis.results import Obligation
from rulewright.model.contents import Settings
from rulewright.model.model import Model
from rulewright.model.playout import at_random, play_out
from rulewright.model.records import Record
from rulewright.model.state import seat_name
from rulewright.model.tape import CHANCE, TEAM, Answered, Applied, Event, Prompt, Waiting
from rulewright.model.views import View

LINES_BEFORE, LINES_AFTER = 3, 2
# A record stops where its rule is first cited, which can be before the token that it is about is turned over.
MOST_DRAWS = 3


class _Film(list[Event]):
    """A game's events, with the table as it stood at each."""

    def __init__(self, model: Model, record: Record) -> None:
        super().__init__()
        self.model = model
        self.tables: list[tuple[Any, ...]] = []
        self._unread, self._draws = list(reversed(record.answers)), 0
        play_out(model, self._decide, events=self)
        self._shoot(len(self) + 1)

    def append(self, event: Event) -> None:
        super().append(event)
        self._shoot(len(self))

    def _shoot(self, count: int) -> None:
        """Rulings are added without `append`, so they share the table of what follows them."""
        self.tables += [tuple(self.model.cells)] * (count - len(self.tables))

    def _decide(self, prompt: Prompt) -> str:
        if self._unread and self._unread[-1].name in prompt.options:
            return self._unread.pop().name
        if prompt.verb == "draw" and self._draws < MOST_DRAWS:
            self._draws += 1
            return at_random(prompt, Random(self._draws))
        self.append(Answered(prompt, prompt.options[0]))
        raise Waiting(prompt)


class Examples:
    """`data` is for assets/lookup/show-me.js. Most zones are alike in many positions, so each is given once."""

    def __init__(self, looks: Looks, records: dict[Obligation, Record]) -> None:
        self.looks = looks
        self.shown: dict[str, list[Json]] = {}
        self._zones: dict[str, int] = {}
        self._models: dict[str, Model] = {}
        for (kind, rule, _), record in sorted(records.items(), key=lambda each: each[0]):
            if kind in ("applies", "forbids") and (example := self._example(kind, rule, record)):
                self.shown.setdefault(rule, []).append(example)

    def data(self) -> Json:
        return {"stage": stage(self.looks), "zones": [json.loads(zone) for zone in self._zones], "rules": self.shown}

    def _example(self, kind: str, rule: str, record: Record) -> Json | None:
        looks = Looks(self._model(record.settings), self.looks.view, self.looks.file)
        film = _Film(looks.model, record)
        at = next((at for at, event in enumerate(film) if _shows(event, kind, rule)), None)
        if at is None:
            return None
        drawn = self._applies(looks, film, at) if kind == "applies" else self._forbids(looks, film, at, rule)
        questions, usual = looks.model.contents.questions, self.looks.model.readings
        given = [
            {"ask": questions[question].ask, "reading": questions[question].readings[reading]}
            for question, reading in record.settings.readings.items()
            if reading != usual[question]
        ]
        return {"kind": kind, **drawn, "given": given}

    def _model(self, settings: Settings) -> Model:
        """Loading a game's code is slow, and changing its readings is not."""
        key = repr((settings.players, settings.scope, settings.set))
        if key not in self._models:
            self._models[key] = Model(
                self.looks.model.contents, Settings(settings.players, settings.scope, settings.set)
            )
        return self._models[key].reading(settings.readings)

    def _applies(self, looks: Looks, film: _Film, at: int) -> Json:
        """From the answer that brought it about, until somebody is next asked anything."""
        start = next((each for each in reversed(range(at)) if _is_asked(film[each])), 0)
        start = max(start, at - 4 * LINES_BEFORE)
        end = next((each for each in range(at + 1, len(film)) if _is_asked(film[each])), len(film))
        told = [each for each in range(at + 1, end) if narration.lines(looks, [film[each]])]
        end = told[LINES_AFTER] if len(told) > LINES_AFTER else end
        applied = film[at]
        assert isinstance(applied, Applied)
        viewer = applied.seen_by[0] if applied.seen_by else _viewer(looks, film, start)
        before, after = (View(looks.model, list(film.tables[each]), viewer) for each in (start, end))
        own = narration.lines(looks, [applied]) or [
            {"text": looks.model.rules[applied.rule].title + ".", "rule": applied.rule}
        ]
        lines = [*_told(looks, after, film[start:at])[-LINES_BEFORE:], *own, *_told(looks, after, film[at + 1 : end])]
        return {"before": self._position(looks, before), "position": self._position(looks, after), "lines": lines}

    def _forbids(self, looks: Looks, film: _Film, at: int, rule: str) -> Json:
        event = film[at]
        assert isinstance(event, Answered)
        prompt = event.prompt
        view = View(looks.model, list(film.tables[at]), prompt.actor)
        scene, tap = Scene(looks, view.fields()), narration.prompt_view(looks, prompt).get("tap", "")

        def candidate(name: str) -> Json:
            slot = tap and scene.slot_for(tap.replace("{actor}", prompt.actor), name)
            board = looks.model.game.board
            place = {"slot": slot} if slot else {"space": name} if board and name in board else {}
            return {"label": narration.answer_label(looks, prompt, name), **place}

        refused = next(name for name, rules in prompt.refusals.items() if rules == (rule,))
        start = next((each for each in reversed(range(at)) if _is_asked(film[each])), 0)
        return {
            "position": self._position(looks, view),
            "lines": _told(looks, view, film[start:at])[-LINES_BEFORE:],
            "ask": narration.question(looks, prompt),
            "allowed": [candidate(name) for name in prompt.options if name not in prompt.refusals],
            "refused": {**candidate(refused), "reason": narration.reasons(looks, prompt, refused)[0]["text"]},
        }

    def _position(self, looks: Looks, view: View) -> Json:
        scene = Scene(looks, view.fields())
        zones = [self._zones.setdefault(json.dumps(zone), len(self._zones)) for zone in scene.zones()]
        return {"pieces": scene.pieces(), "zones": zones}


def _shows(event: Event, kind: str, rule: str) -> bool:
    if kind == "applies":
        return isinstance(event, Applied) and event.rule == rule
    return isinstance(event, Answered) and (rule,) in event.prompt.refusals.values()


def _is_asked(event: Event) -> bool:
    return isinstance(event, Answered) and not event.forced and event.prompt.verb != "draw"


def _viewer(looks: Looks, film: _Film, at: int) -> str:
    """Whoever gave the answer, or else whoever's turn it is."""
    event = film[at]
    if isinstance(event, Answered) and event.prompt.actor not in (CHANCE, TEAM):
        return event.prompt.actor
    return seat_name(View(looks.model, list(film.tables[at])).fields()["turn"])


def _told(looks: Looks, view: View, events: Sequence[Event]) -> list[Json]:
    return narration.lines(looks, view.events(events))
