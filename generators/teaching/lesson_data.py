"""A lesson as frames, worked out at build time. site/static/assets/player/types.d.ts has their shape."""

from collections.abc import Iterator
from functools import cache

from rulewright.common.errors import Mistake, suggest
from rulewright.generators.player.board.pieces import on_board
from rulewright.generators.player.frames import frame, offer_to_one_player
from rulewright.generators.player.zones.packing import PackedZones
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.runtime.play import Play
from rulewright.model.teaching.lesson import Lesson, Moment, Question, Reason, Step
from rulewright.model.teaching.seating import seat_at
from rulewright.rulebook.roles import named_role

# How fast newcomers read aloud, and how long they take over a move.
WORDS_A_MINUTE = 150
SECONDS_A_TAP = 5
# Of an example, since a final count alone can take a dozen.
MOST_LINES = 4


class LessonData:
    """Most zones are the same from one frame to the next, so frames name them by number."""

    def __init__(self, looks: Looks, lesson: Lesson) -> None:
        # Looks keep what they have worked out, so the steps of one set-up share them.
        self._looks_of = cache(looks.of_model)
        self.zones = PackedZones()
        # The learner's seat at the end of the last step.
        self._last_seat = _first_seat(lesson)
        self.steps = [self._step(step) for step in lesson.steps]

    def whole(self, shown: Json) -> Json:
        return shown | {"zones": self.zones.whole(shown["zones"])}

    def _step(self, step: Step) -> Json:
        looks = self._looks_of(step.start.play.model)
        after = step.question.after if step.question else None
        moments = [*step.start.walk(), *filter(None, [after])]
        number = {id(moment): index for index, moment in enumerate(moments)}
        # Only a written lesson's steps follow on from each other.
        seats = dict(self._seats(step, step.start, self._last_seat if step.place else None))
        self._last_seat = seats.setdefault(id(step.end), seats[id(step.start)])
        frames = [_frame(looks, step, each, seats[id(each)]) for each in moments]
        for each, shown in zip(moments, frames, strict=True):
            for later in (later for later in each.onward.values() if not later.onward):
                frames[number[id(later)]]["turn"] = shown["turn"]
        if step.example and step.seat:
            # The step tells of this player's move, though the turn may have passed since.
            frames[0] |= {"turn": looks.of(step.seat), "phase": step.example.before.phase}
        if step.example:
            for shown in frames:
                shown["lines"] = _to_the_point(looks, step, shown["lines"])
        if after:
            frames[-1]["turn"] = frames[0]["turn"]
            if step.example and step.example.prompt.verb == "roll":
                frames[0]["roll"] = frames[-1]["roll"] = frames[-1]["roll"] | {"fresh": False}
        data = {
            "say": step.say,
            "rules": step.rules,
            "show": _marked(looks, step, frames[0]),
            "hint": step.hint,
            "done": step.done,
            "byHand": step.start.play.set_by_hand is not None,
        }
        if step.question:
            data["quiz"] = _quiz(step.question)
        # Only a written lesson's next step goes on from this one's own way.
        own = step.start.own_line()[-1].play if step.place and not after else None
        data["moments"] = [self._moment(each, shown, number, own) for each, shown in zip(moments, frames, strict=True)]
        return data

    def _seats(self, step: Step, moment: Moment, before: str | None) -> Iterator[tuple[int, str]]:
        """The learner's seat at each moment. Where they only watch, they stay put, and so see no other's hand."""
        asks = moment.onward or moment.refused
        seat = step.seat or (seat_at(moment.play, before) if asks or not before else before)
        yield id(moment), seat
        for later in moment.onward.values():
            yield from self._seats(step, later, seat)

    def _moment(self, moment: Moment, shown: Json, number: dict[int, int], own: Play | None) -> Json:
        zones = self.zones.add(shown["zones"])
        asks = moment.onward or moment.refused
        # A die that nobody is asked to roll is only in the way.
        roll = shown["roll"] if asks or (shown["roll"] and shown["roll"]["result"]) else None
        return {
            "frame": shown | {"zones": zones, "ask": shown["ask"] if asks else None, "roll": roll},
            "say": moment.say,
            # Pairs, since JavaScript would put answers that are numbers first.
            "next": [[answer, number[id(later)]] for answer, later in moment.onward.items()],
            "refused": list(moment.refused),
            "otherWay": not asks and own is not None and moment.play.cells != own.cells,
        }


def minutes(lesson: Lesson) -> float:
    """An estimate: everything that the lesson says is read aloud, and its own moves are made."""
    steps = lesson.steps
    responses = [each for step in steps if step.question for each in step.question.responses]
    texts = [text for step in steps for text in (step.say, step.start.say, step.done)] + [
        each.label for each in responses
    ]
    texts += [each.why[0].text for each in responses if each.right]
    words = len(" ".join(texts).split())
    taps = sum(len(each.start.own_line()) - 1 + bool(each.start.refused or each.question) for each in steps)
    return words / WORDS_A_MINUTE + taps * SECONDS_A_TAP / 60


def _first_seat(lesson: Lesson) -> str | None:
    """The seat of the first task, so that the steps which lead up to it are seen from there too."""
    tasks = (step for step in lesson.steps if step.start.onward or step.start.refused)
    return next((step.seat or seat_at(step.start.play, None) for step in tasks), None)


def _frame(looks: Looks, step: Step, moment: Moment, seat: str) -> Json:
    shown, prompt = frame(looks, moment.play, moment.since, seat), moment.play.prompt
    if not (prompt and prompt.verb == "offer" and (moment.onward or moment.refused)):
        return shown
    if step.seat:
        return offer_to_one_player(shown, looks, seat)
    return shown | {"turn": looks.of(seat)} if seat in prompt.options else shown


def _to_the_point(looks: Looks, step: Step, lines: list[Json]) -> list[Json]:
    """Of all that a real move set off, the lines that help a generated step."""
    if "events" not in looks.view:
        # Such lines only quote rules, and these would be no news.
        idle = {*step.rules, *(it.id for it in looks.model.rules.values() if named_role(it.title) == "set-up")}
        lines = [line for line in lines if line.get("rule") not in idle]
    if len(lines) > MOST_LINES and step.example and step.start.play is step.example.after:
        return [line for line in lines if line.get("rule") in step.rules][:MOST_LINES] or lines[:1]
    return lines


def _marked(looks: Looks, step: Step, shown: Json) -> list[str]:
    """The ids to highlight. A field's path stands for its slots, and an unknown name is an error."""
    slots = [slot["id"] for zone in shown["zones"] for slot in zone["slots"]]
    places = [*(looks.model.game.board or ()), *(piece["id"] for piece in shown["pieces"])]
    places += [zone["group"] for zone in shown["zones"]]
    marked: list[str] = []
    for name in step.show:
        found = [name] * (name in places) + [slot for slot in slots if name in (slot, slot.partition(":")[0])]
        found = found or on_board(looks, shown["pieces"], name)
        # With no view.yaml, the groups that a lesson names are not there.
        if not found and step.place and looks.view:
            known = [*places, *(slot.partition(":")[0] for slot in slots)]
            cause = f"There is no space, piece, group or field '{name}' in sight."
            raise Mistake(cause, suggest(name, dict.fromkeys(known)), step.place)
        marked += found
    return list(dict.fromkeys(marked))


def _quiz(question: Question) -> Json:
    def line(reason: Reason) -> Json:
        return {"text": reason.text} | ({"rule": reason.rule} if reason.rule else {})

    answers = ({"label": it.label, "right": it.right, "why": list(map(line, it.why))} for it in question.responses)
    return {"answers": list(answers)}
