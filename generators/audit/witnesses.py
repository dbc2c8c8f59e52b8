"""A witness as an example: the game up to where two readings part, and each side once the difference shows."""

import math
import re
from itertools import takewhile
from typing import Any, NamedTuple

from rulewright.common.wording import series
from rulewright.generators.audit.pictures import Moment, compared, differs_on_table, undrawn_differences
from rulewright.generators.audit.run_on import run_on, same_question
from rulewright.generators.audit.verifications import in_labels
from rulewright.generators.player import narration
from rulewright.generators.player.frames import frame, view_for
from rulewright.generators.view.looks import Json, Looks, capital, in_words
from rulewright.model.authoring.gaps import CAN_END
from rulewright.model.authoring.state import NOBODY, seat_name
from rulewright.model.authoring.tape import TEAM
from rulewright.model.results import Parting, Shown
from rulewright.model.runtime.play import Play, forked
from rulewright.model.runtime.records import Record
from rulewright.model.runtime.views import Overview

# The steps before these are told in words, which keeps the page small.
SHARED_FRAMES = 3
# How many of the last things that happened under both readings set the scene.
LEAD_IN = 2


class Example(NamedTuple):
    looks: Looks
    # All that happened under both readings.
    story: list[str]
    # Each step before the readings part, with the number of events that had been told by then.
    steps: list[tuple[Play, int]]
    # By our ruling and by the other reading: the game as it is shown, and what the page draws of it.
    plays: tuple[Play, Play]
    sides: list[Json]

    @property
    def lead_in(self) -> list[str]:
        return self.story[-LEAD_IN:]

    def common_picture(self) -> Json | None:
        """Where one table ends the game on one side only: what the last step changed on it, to be drawn once."""
        is_drawn = any(side["picture"]["pieces"] or side["picture"]["zones"] for side in self.sides)
        if is_drawn or not self.steps or all(play.prompt for play in self.plays):
            return None
        now, before = (Moment(_fields(play)) for play in (self.plays[0], self.steps[-1][0]))
        picture: Json = compared(self.looks, now, before)["picture"]
        return picture

    def frames(self) -> list[Json]:
        shown = (frame(self.looks, *step) for step in self.steps[-SHARED_FRAMES:])
        return [each | {"ask": each["ask"] and each["ask"] | {"refusals": [], "moreRefusals": []}} for each in shown]


def example(looks: Looks, question: str, parting: Parting) -> Example:
    record = Record.from_data(parting["witness"])
    model = looks.model.set_up(record.settings)
    looks = looks.of_model(model)
    steps: list[tuple[Play, int]] = []
    play, told = Play(model), 0
    other_model = model.reading({question: parting["reading"]})
    # Until the question comes up the two games are one, which is replayed only once.
    other = None
    for answer in record.answers:
        other = forked(play, question, other_model) or other
        if play.prompt and looks.pace.waits(play.prompt):
            steps.append((play.copy(), told))
            told = len(play.events)
        play.answer(answer.name)
    other = other or Play(other_model)
    plays = play, other.replay(record.answers[len(other.answers) :])
    if not (shown := parting.get("shown", [])):
        plays = run_on(plays, looks.pace, lambda this, that: _can_be_seen(looks, this, that))
    readings = [each.model.readings[question] for each in plays]
    moments = [moment_of(looks, each) for each in plays]
    is_plain = _can_be_seen(looks, *plays) or (not same_question(*plays) and moments[0].question != moments[1].question)
    for moment, reading, this, that in zip(moments, readings, plays, plays[::-1], strict=True):
        moment.notes = _who_sees(looks, shown, reading)
        if not (is_plain or shown):
            moment.notes = undrawn_differences(looks, _fields(this, whole=True), _fields(that, whole=True))
    # Where the readings differ in what a seat is shown, the story is the one that this seat is told.
    viewer = shown[0]["seats"][0] if shown else TEAM
    stories = [story_of(looks, each, viewer) for each in plays]
    story = [own for own, _ in takewhile(lambda lines: lines[0] == lines[1], zip(*stories, strict=False))]
    parted = len(story)
    if steps and (roll := _untold_roll(looks, steps[-1][0], play, story)):
        story.append(roll)
    sides = [
        {"reading": model.questions[question][reading], "told": own[parted:], **compared(looks, this, that)}
        for reading, own, this, that in zip(readings, stories, moments, moments[::-1], strict=True)
    ]
    return Example(looks, story, steps, plays, sides)


def _untold_roll(looks: Looks, before: Play, after: Play, story: list[str]) -> str:
    """The last roll, if the readings part straight after it and nothing that they share tells of it."""
    prompt = before.prompt
    if not prompt or prompt.verb != "roll" or prompt.seen_by is not None or story != story_of(looks, before):
        return ""
    return f"The next roll gives {looks.label(after.answers[len(before.answers)].name)}."


def story_of(looks: Looks, play: Play, viewer: str = TEAM) -> list[str]:
    return [line["text"] for line in narration.lines(looks, play.view(viewer).events(play.events))]


def _can_be_seen(looks: Looks, this: Play, that: Play) -> bool:
    if not (this.prompt and that.prompt):
        if (this.ending, bool(this.gap)) != (that.ending, bool(that.gap)):
            return True
    elif same_question(this, that) and _chances(this) != _chances(that):
        return True
    return this.cells != that.cells and differs_on_table(looks, _fields(this), _fields(that))


def _chances(play: Play) -> dict[str, float]:
    """By option. A player's choice has none, which is given as 0."""
    assert play.prompt
    options, weights = play.prompt.options, play.prompt.weights
    return {name: weights[at] / math.fsum(weights) if weights else 0 for at, name in enumerate(options)}


def _fields(play: Play, whole: bool = False) -> dict[str, Any]:
    """An example is played with open hands. Unless `whole`, what nobody may see stays face down."""
    hidden = {at: cell.path for at, cell in enumerate(play.model.layout.plan) if cell.seen_by == NOBODY and not whole}
    return Overview(play.model, list(play.cells), hidden).fields()


def moment_of(looks: Looks, play: Play) -> Moment:
    if play.gap:
        what = "Play goes round and round." if play.gap.violates == CAN_END else in_labels(looks, str(play.gap))
        return Moment(_fields(play), ending=f"The game is stuck. {what}")
    if not (prompt := play.prompt):
        end = narration.ending(looks, play)
        assert end and play.ending
        return Moment(_fields(play), ending=f"The game is over. {end['text']}", scores=play.ending.scores)
    options = {name: (narration.answer_label(looks, prompt, name), chance) for name, chance in _chances(play).items()}
    question = narration.question(looks, view_for(play).prompt(prompt), seat_name(play.turn))
    return Moment(_fields(play), (prompt.id, prompt.actor), question, options)


def _who_sees(looks: Looks, every: list[Shown], reading: str) -> list[str]:
    own = [each for each in every if each["reading"] == reading]
    verb = "shown" if own else "not shown"
    said = []
    for each in own or every:
        seats, what = each["seats"], _labelled(looks, each["what"])
        said.append(capital(f"{series(map(looks.label, seats))} {'are' if seats[1:] else 'is'} {verb} {what}."))
    return said


def _labelled(looks: Looks, what: str) -> str:
    """Titles and labels replace the code's names."""

    def quoted(found: re.Match[str]) -> str:
        rule = looks.model.rules.get(found[2]) if found[1] else None
        return f"{found[1] or ''}\u201c{rule.title.rstrip('.') if rule and rule.title else in_words(found[2])}\u201d"

    what = re.sub(r"(the rule )?'([^'\s]+)'", quoted, what)
    return re.sub(r"\bseat-\d+\b", lambda found: looks.label(found[0]), what)
