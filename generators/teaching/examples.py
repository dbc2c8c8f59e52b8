"""Puts the move of a generated step into words, and marks what the step speaks of."""

import re

from rulewright.common.wording import series
from rulewright.generators.player import narration
from rulewright.generators.player.actors import actor_of
from rulewright.generators.player.board.pieces import piece_text
from rulewright.generators.teaching.marks import MOST_BESIDE, Marks
from rulewright.generators.view.looks import Looks, capital, in_words
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import TEAM, Answered, Prompt
from rulewright.model.teaching.generated.sample import Tap
from rulewright.model.teaching.lesson import Step

# The words of a button that can be told as what somebody does.
VERBS = ("roll", "throw", "spin", "flip", "draw")


def mover(looks: Looks, tap: Tap) -> str:
    seat = actor_of(looks, tap.before).seat
    if tap.prompt.verb == "offer" and tap.name != NONE:
        return tap.name
    return seat_name(tap.before.turn) if seat == TEAM else seat


def asked_in_words(looks: Looks, prompt: Prompt) -> str:
    """As in "is asked: “Which card?”", to go after the name of whoever must answer."""
    name = re.escape(looks.label(prompt.actor))
    text = re.sub(rf"(?i)(^|(?<=[.!?] )){name}, (.)", lambda it: it[2].upper(), narration.question(looks, prompt))
    return f"is {'asked' if '?' in text else 'told'}: “{text}{'' if text[-1:] in '.?!)' else '.'}”"


def move_in_words(looks: Looks, tap: Tap, *, with_prompt: bool = False) -> str:
    """As in "Red is on 2, and throws 4". `with_prompt` quotes what a choice was the answer to."""
    seat, prompt = mover(looks, tap), tap.prompt
    who, marks = capital(looks.label(seat)), Marks(looks, tap.before, seat)
    if prompt.verb == "offer":
        return "Nobody steps in" if tap.name == NONE else f"{who} steps in"
    if not tap.is_choice:
        button = narration.prompt_view(looks, prompt).get("button", "").lower()
        is_seen = prompt.seen_by is None or seat in prompt.seen_by
        does = f"{button if button in VERBS else prompt.verb}s {looks.label(tap.name) if is_seen else 'in secret'}"
    elif marks.cell(tap.name, tap.prompt):
        does = "chooses the marked place"
    elif with_prompt:
        does = f"chooses “{answer_in_words(looks, prompt, tap.name)}”"
    else:
        does = _choice_in_words(looks, prompt, tap.name)
    if with_prompt and tap.is_choice:
        does = f"{asked_in_words(looks, prompt)} {who} {does}"
    spaces = [marks.fields.get(path) for path in marks.own_pieces()]
    if len(spaces) == 1 and marks.is_space(spaces[0]):
        does = f"is on {looks.label(spaces[0])}, and {does}"
    # Where a shared piece stood is gone from the table once it has moved.
    moved = (path for path in Marks(looks, tap.sure, seat).changed_since(tap.before) if not path.startswith("seat-"))
    stood = [f"{piece_text(looks, marks.pieces[path])}. " for path in moved if path in marks.pieces]
    return f"{''.join(stood[:1])}{who} {does}"


def answer_in_words(looks: Looks, prompt: Prompt, name: str) -> str:
    """Spaces that are tapped one after another have an order, which "a and b" would hide."""
    board, parts, label = looks.model.game.board or (), name.split(","), narration.answer_label(looks, prompt, name)
    is_route = len(parts) > 1 and all(part in board for part in parts) and prompt.source.form != "selection"
    return (
        capital(", then ".join(map(looks.label, parts))) if is_route and label == capital(looks.label(name)) else label
    )


def _choice_in_words(looks: Looks, prompt: Prompt, name: str) -> str:
    """A bare "No" or "2" means nothing without what was asked."""
    view, label = narration.prompt_view(looks, prompt), answer_in_words(looks, prompt, name)
    if name in view.get("answers", {}) or not (name in ("yes", "no", NONE) or name.isdigit()):
        return f"chooses “{label}”"
    who = f"{capital(looks.label(prompt.actor))} "
    for line in narration.lines(looks, [Answered(prompt, name)]):
        if line["text"].startswith(who):
            return str(line["text"]).removeprefix(who).removesuffix(".")
    said = f"chooses {label} for" if name.isdigit() else f"says {'yes' if name == 'yes' else 'no'} to"
    return f"{said} “{in_words(prompt.id)}”"


def illustrate(looks: Looks, step: Step) -> None:
    """Finishes a step of a generated course, which so far has only its rule's words."""
    looks, tap = looks.of_model(step.start.play.model), step.example
    seat = mover(looks, tap) if tap else seat_name(0)
    marks = Marks(looks, step.start.play, seat)
    step.show = marks.named(step.say)
    if tap is None:
        return
    step.show += marks.own_pieces()
    if step.start.play is tap.after:
        # Most games end by a count, and the move that came last has nothing to do with it.
        is_beside_the_point = tap.after.ending and tap.is_choice and not marks.own_pieces()
        # The last disc may win a game, but the last tile does not score it.
        is_counted = tap.after.ending and tap.after.ending.scores
        if tap.is_choice and not is_counted and (cell := marks.cell(tap.name, tap.prompt)):
            step.show, is_beside_the_point = [cell], False
        elif not is_beside_the_point:
            changed = [path for path in marks.changed_since(tap.before) if marks.is_drawn(path)]
            step.show += sorted(changed, key=lambda path: not path.startswith(f"{seat}."))[:MOST_BESIDE]
        if is_counted and any(path.startswith(f"{seat}.") for path in step.show):
            step.show += marks.own_markers()
        told = "Here is how one game ended" if is_beside_the_point else f"For example: {move_in_words(looks, tap)}"
        counts = [] if is_beside_the_point else _counts(looks, marks, tap, step.show)
        step.start.say, step.seat = " ".join([f"{told}.", *counts]), seat
    else:
        _set_task(looks, step, tap, marks)
    step.start.say += _other_readings(looks)


def _counts(looks: Looks, marks: Marks, tap: Tap, shown: list[str]) -> list[str]:
    """The table shows only what a number has come to, so say what it was."""
    said = []
    for path, old in marks.changed_since(tap.before).items():
        if type(old) is int and path in shown and path not in marks.pieces:
            owner, noun = path.partition(".")[0], looks.label(path.rpartition(".")[2])
            name = f"{looks.label(owner)}'s {noun}" if owner.startswith("seat-") else noun
            said.append(f"{capital(name)}: from {old} to {marks.fields[path]}.")
    return said[:2]


def _set_task(looks: Looks, step: Step, tap: Tap, marks: Marks) -> None:
    prompt, ways = tap.prompt, list(step.start.onward)

    said = []
    step.show += [*marks.at_hand(prompt), *marks.told_of(prompt)]
    refused = [name for name, rules in prompt.refusals.items() if rules == (step.rules[0],)]
    if 0 < len(refused) <= MOST_BESIDE:
        step.show += [place for name in refused for place in marks.places(name, prompt)]
        quoted = series(f"“{answer_in_words(looks, prompt, name)}”" for name in refused)
        said.append(f"Here that rules out {'what is marked' if marks.cell(refused[0], prompt) else quoted}.")
    elif closed := [cell for name in refused if (cell := marks.cell(name, prompt))]:
        # On a map, a place that takes the tile no way round shows the rule best.
        open_cells = {marks.cell(name, prompt) for name in prompt.options}
        cell = min(closed, key=open_cells.__contains__)
        step.show.append(cell)
        said.append(f"Here that rules out {'some ways of using ' * (cell in open_cells)}the marked place.")
    if len(ways) == len(prompt.options):
        said.append("Your move: make any choice that is allowed.")
        step.done = "That is allowed."
    elif ways:
        said.append("Your move: choose so that this rule applies.")
        step.done = "That is how it works."
        step.show += [place for name in ways if len(ways) <= MOST_BESIDE for place in marks.places(name, prompt)]
    step.start.say = " ".join(said)


def _other_readings(looks: Looks) -> str:
    """A rule that never comes up under our rulings is shown under another."""
    asked = looks.model.contents.questions
    others = (asked[each].readings[to] for each, to in looks.model.readings.items() if to != asked[each].adopted)
    return "".join(f" This game is not by our ruling, but by another reading: {text}" for text in others)
