"""For "Show me": the moment of a legal game at which a rule applies, or forbids something, ready to be drawn."""

import functools
from bisect import bisect_left, bisect_right
from dataclasses import replace
from typing import Any, NamedTuple

from rulewright.generators.player import narration
from rulewright.generators.player.choosing.taps import Taps
from rulewright.generators.player.scene import Scene
from rulewright.generators.player.zones.packing import PackedZones
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import CHANCE, TEAM, Answered, Applied, Event
from rulewright.model.results import Obligation
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.records import Record
from rulewright.model.runtime.timeline import ANSWERS_RECORDED, Timeline, policy_game
from rulewright.model.runtime.views import View

LINES_BEFORE, LINES_AFTER = 3, 2
# A test's game is the shortest that reaches a rule, often by an exception. Ordinary games give plainer examples.
ORDINARY_GAMES = 2


class _ViewCache:
    """One set-up's model and its seats' views. They are reused, since making a view is slow."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._cells = list(model.starting_cells)
        self._view_for = functools.cache(lambda viewer: View(model, self._cells, viewer))

    def view(self, table: tuple[Any, ...], viewer: str) -> View:
        """Valid only until the next call."""
        self._cells[:] = table
        return self._view_for(viewer)


class _Replay(NamedTuple):
    looks: Looks
    views: _ViewCache
    timeline: Timeline
    # The readings that it was played under, other than our rulings.
    given: list[Json]


def draw_examples(looks: Looks, records: dict[Obligation, Record]) -> Json:
    """With the stage, this is the data for assets/lookup/show-me.js."""
    return Examples(looks, records).data()


class Examples:
    """Most zones are alike in many positions, so each is given once."""

    def __init__(self, looks: Looks, records: dict[Obligation, Record]) -> None:
        self.looks = looks
        self.shown: dict[str, list[Json]] = {}
        self._zones = PackedZones()
        self._views_of = functools.cache(_ViewCache)
        wanted = sorted(each for each in records if each.kind in ("applies", "forbids"))
        replays = {each: self._replay(records[each]) for each in wanted}
        plain = _plainest([*map(self._ordinary_game, range(ORDINARY_GAMES))])
        for each, replay in replays.items():
            kind, rule, _ = each
            at = next((at for at, event in enumerate(replay.timeline) if _shows(event, kind, rule)), None)
            if at is None:
                continue
            if kind == "applies" and rule in plain and _others_involved(*plain[rule]) < _others_involved(replay, at):
                replay, at = plain[rule]
            draw = self._applies if kind == "applies" else self._forbids
            drawn = draw(replay.looks, replay.views, replay.timeline, at, rule)
            self.shown.setdefault(rule, []).append({"kind": kind, **drawn, "given": replay.given})

    def data(self) -> Json:
        return {**self._zones.to_data(), "rules": self.shown}

    def _ordinary_game(self, seed: int) -> _Replay:
        record = policy_game(self.looks.model, seed)
        return self._replay(record, last=len(record.answers))

    def _replay(self, record: Record, last: int = ANSWERS_RECORDED) -> _Replay:
        views = self._views_of(self.looks.model.set_up(replace(record.settings, readings={})))
        readings = record.settings.readings
        looks = self.looks.of_model(views.model.reading(readings))
        questions = looks.model.contents.questions
        given = [
            {"ask": questions[question].ask, "reading": questions[question].readings[reading]}
            for question, reading in readings.items()
            if reading != self.looks.model.readings[question]
        ]
        return _Replay(looks, views, Timeline(looks.model, looks.pace, record, last), given)

    def _applies(self, looks: Looks, views: _ViewCache, timeline: Timeline, at: int, rule: str) -> Json:
        """From the answer that brought it about, until somebody is next asked anything or the story moves on."""
        applied, start = timeline[at], timeline.asked_before(at)
        assert isinstance(applied, Applied)
        end = timeline.asked_after(at)
        if timeline.tables[start] == timeline.tables[end] and timeline.phases[at] == timeline.phases[end]:
            # The rule itself asks something, and has done nothing yet.
            end = timeline.asked_after(end)
        told = [each for each in range(start, end) if each != at and narration.lines(looks, [timeline[each]])]
        earlier, later = [each for each in told if each < at], [each for each in told if each > at]
        start = earlier[-LINES_BEFORE] if len(earlier) > LINES_BEFORE else start
        end = later[LINES_AFTER] if len(later) > LINES_AFTER else end
        viewer = applied.seen_by[0] if applied.seen_by else _viewer(views, timeline, start)
        before, after = (self._position(looks, views.view(timeline.tables[each], viewer)) for each in (start, end))
        seen = views.view(timeline.tables[end], viewer).events
        own = narration.lines(looks, [applied]) or [{"text": looks.model.rules[rule].title, "rule": rule}]
        lead_up, sequel = (narration.lines(looks, seen(each)) for each in (timeline[start:at], timeline[at + 1 : end]))
        return {"before": before, "position": after, "lines": [*lead_up, *own, *sequel]}

    def _forbids(self, looks: Looks, views: _ViewCache, timeline: Timeline, at: int, rule: str) -> Json:
        event = timeline[at]
        assert isinstance(event, Answered)
        prompt = event.prompt
        view = views.view(timeline.tables[at], prompt.actor)
        taps = Taps(looks, Scene(looks, view.fields()), prompt)
        refused = next(name for name, rules in prompt.refusals.items() if rules == (rule,))
        allowed = [name for name in prompt.options if name not in prompt.refusals]
        ghost = taps.ghost(refused)
        return {
            "position": self._position(looks, view),
            "lines": narration.lines(looks, view.events(timeline[timeline.asked_before(at) : at]))[-LINES_BEFORE:],
            "ask": narration.question(looks, prompt, seat_name(view.table.turn)),
            "allowed": [taps.candidate(name) | _place_of(taps.ghost(name)) for name in allowed],
            "refused": {
                **taps.candidate(refused),
                **({"ghost": ghost} if ghost else {}),
                "reason": narration.reasons(looks, prompt, refused)[0]["text"],
            },
        }

    def _position(self, looks: Looks, view: View) -> Json:
        scene = Scene(looks, view.fields())
        zones = self._zones.add(scene.zones())
        return {"pieces": scene.pieces(), "zones": zones}


def _plainest(replays: list[_Replay]) -> dict[str, tuple[_Replay, int]]:
    """By rule, where it applies with the fewest other rules."""
    found: dict[str, list[tuple[_Replay, int]]] = {}
    for replay in replays:
        for rule, indices in replay.timeline.applied.items():
            found.setdefault(rule, []).extend((replay, at) for at in indices)
    return {rule: min(moments, key=lambda each: _others_involved(*each)) for rule, moments in found.items()}


def _others_involved(replay: _Replay, at: int) -> int:
    """How many other rules apply between the answer that brings an event about and the end of its phase."""
    timeline = replay.timeline
    start = timeline.asked_before(at)
    end = min(timeline.asked_after(at), bisect_right(timeline.phases, timeline.phases[at]))
    return sum(bisect_left(indices, start) < bisect_left(indices, end) for indices in timeline.applied.values()) - 1


def _shows(event: Event, kind: str, rule: str) -> bool:
    if kind == "applies":
        return isinstance(event, Applied) and event.rule == rule
    return isinstance(event, Answered) and (rule,) in event.prompt.refusals.values()


def _viewer(views: _ViewCache, timeline: Timeline, at: int) -> str:
    """Whoever gave the answer, or else whoever's turn it is."""
    event = timeline[at]
    if isinstance(event, Answered) and event.prompt.actor not in (CHANCE, TEAM):
        return event.prompt.actor
    return seat_name(views.view(timeline.tables[at], TEAM).table.turn)


def _place_of(ghost: Json | None) -> Json:
    return {"space": ghost["space"]} if ghost else {}
