"""Questions on what a move leads to. The right answer is what the model does, and no wrong one also comes true."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rulewright.common.wording import series
from rulewright.generators.player import narration
from rulewright.generators.teaching.examples import answer_in_words, asked_in_words
from rulewright.generators.teaching.marks import MOST_BESIDE, Marks, says
from rulewright.generators.teaching.quiz.asking import Asking, echoes
from rulewright.generators.view.looks import capital
from rulewright.model.authoring.state import NOBODY, seat_name
from rulewright.model.authoring.tape import Applied
from rulewright.model.runtime.play import Play, forced_prompts
from rulewright.model.teaching.generated.probing import never_following
from rulewright.model.teaching.generated.sample import Tap
from rulewright.model.teaching.lesson import Reason, Response, Step
from rulewright.model.teaching.questions import MOST_RESPONSES
from rulewright.rulebook.roles import named_role

# An answer has to fit a button, and its explanation a phone's bar.
MOST_WORDS = 14
MOST_RULES = 3
# Every answer to a prompt is played, to see what it would tell of the position.
MOST_OPTIONS = 40
_PAYING = re.compile(r"\b(pay|paid|cost|buy|spend|price)", re.IGNORECASE)
# A sentence on how things stand, such as "Red has no key, so the door stays shut", can be true without being told.
_STATE = re.compile(r"\b(is|are|has|have|can|cannot|still|stays?|no|nothing)\b", re.IGNORECASE)
NOBODY_YET = "Nobody yet"
NOT_MET = "The game goes on, since this rule is not met."
TOGETHER = {"win": "Everybody wins", "loss": "Everybody loses", "draw": "It is a draw"}


def who_wins(asking: Asking) -> Step | None:
    """Half the time it is asked of a move that just fails to end the game, so that "Nobody yet" can be right."""
    looks, tap, ending = asking.looks, asking.tap, asking.tap.sure.ending
    # A score sheet cannot be added up at a glance.
    if not ending or ending.sheet or asking.rule != tap.applied[-1] or not asking.is_foreseeable(asking.seat):
        return None
    # Where the game ends whatever is done, the winner is found by counting up the whole table.
    if all(play.ending for play in asking.others(tap.before, tap.name).values()):
        return None
    labelled = {side: capital(looks.label(side)) for side in looks.model.game.sides}
    sides = list(labelled.values())
    if ending.outcome in TOGETHER:
        won, others = TOGETHER[ending.outcome], sides if ending.outcome == "draw" else [*TOGETHER.values()][:2]
    else:
        won = capital(series(map(looks.label, ending.outcome.split("+"))))
        # A winner's name alone is no wrong answer, where the win is shared.
        others = [label for side, label in labelled.items() if side not in ending.outcome.split("+")]
    changed = Marks(looks, tap.sure, asking.seat).changed_since(tap.before)
    labels, why_not = [won, NOBODY_YET, *others], "The game ends here."
    if asking.rng.random() < 0.5 and (miss := _near_miss(asking)):
        asking.tap, labels, why_not = miss, [NOBODY_YET, won, *others], "The game goes on."
    told = narration.ending(looks, asking.tap.sure) or {"text": _story(asking)}
    responses = [Response(label, False, [Reason(f"{why_not} {told['text']}".strip())]) for label in labels]
    responses[0] = Response(labels[0], True, [asking.why(asking.rule, "" if asking.tap is tap else NOT_MET)])
    say = f"{asking.move}. Who has won after that?"
    return asking.step(say, responses, _marked(asking, changed, asking.rule), goes_on=True)


def _near_miss(asking: Asking) -> Tap | None:
    """An answer beside the one that was given, after which play goes on. It is tried only where nothing is private."""
    tap, options, marks = asking.tap, asking.tap.prompt.options, asking.marks
    if any(cell.seen_by not in (None, NOBODY) for cell in asking.looks.model.layout.plan):
        return None
    # Only a number, a roll or a place has neighbours that nearly do the same.
    if tap.is_choice and not (tap.name.isdigit() or marks.is_space(tap.name) or marks.cell(tap.name, tap.prompt)):
        return None
    at = options.index(tap.name)
    for name in (name for name in options[max(at - 1, 0) : at + 2] if name != tap.name):
        play = tap.before.copy().answer(name)
        if play.prompt and asking.looks.pace.waits(play.prompt):
            miss = replace(tap, name=name, sure=play, after=play)
            if set(miss.applied) <= set(asking.taught):
                return miss
    return None


def new_value(asking: Asking) -> Step | None:
    """Where a piece goes, what a number comes to, or what something costs."""
    tap, looks = asking.tap, asking.looks
    # Most moves change nothing to ask about, and that is far quicker to see in the cells than in a view.
    cells = zip(looks.model.layout.plan, tap.before.cells, tap.sure.cells, strict=True)
    news = (new for cell, old, new in cells if new != old and cell.path != "turn" and cell.place == cell.path)
    if not any(type(new) in (int, str) and str(new) != tap.name for new in news):
        return None
    for seat in filter(asking.is_foreseeable, dict.fromkeys([asking.seat, *map(seat_name, sorted(tap.peeked))])):
        marks, final = Marks(looks, tap.sure, seat), tap.after.view(seat).fields()
        changed = {path: old for path, old in marks.changed_since(tap.before).items() if marks.fields[path] is not None}
        for path, old in changed.items():
            new, noun = marks.fields[path], looks.label(path.rpartition(".")[2]).casefold().removesuffix("s")
            if not marks.is_drawn(path) or final[path] != new or str(new) == tap.name:
                continue
            if path in marks.pieces and marks.is_space(new) and len(changed) == 1:
                return _where(asking, path, old, new)
            # Of a token that goes from the supply to a player, only the player's count is of interest.
            if type(new) is int and (path.count(".") == 1 if path.startswith("seat-") else len(changed) == 1):
                is_paid = new < old and path.startswith(seat) and bool(_PAYING.search(asking.words(asking.rule)))
                # To ask the price that was just named, or about a count that is only cleared, would test nothing.
                is_idle = str(old - new) == tap.name if is_paid else new == 0
                if not is_idle and (is_paid or says(asking.words(asking.rule).casefold(), noun)):
                    return _how_many(asking, seat, path, new, is_paid)
    return None


def _where(asking: Asking, path: str, old: Any, new: str) -> Step | None:
    looks, tap, marks, board = asking.looks, asking.tap, asking.marks, asking.looks.model.game.board
    # A rule that is named after the space only tells what happens there, and a choice that made itself is no rule.
    is_forced = forced_prompts(tap.sure.events[len(tap.before.events) :])
    if not board or is_forced or new in marks.named(f"{looks.model.rules[asking.rule].title}."):
        return None
    owner = path.partition(".")[0]
    piece = looks.label(owner if owner.startswith("seat-") else path)
    named = [each for each in marks.named(asking.words(asking.rule)) if marks.is_space(each)]
    # Somebody who forgot the rule would stop on the space that brought it in.
    told = {looks.label(fact) for event in _events(tap, tap.sure) for fact in event.facts.values()}
    passed = named if len(named) <= 2 else [each for each in named if looks.label(each) in told]
    elsewhere = [play.view(asking.seat).fields()[path] for play in asking.others(tap.before, tap.name).values()]
    near = sorted(filter(marks.is_space, elsewhere), key=lambda each: board.distance(new, each))
    spaces = list(filter(marks.is_space, dict.fromkeys([new, *passed, tap.name, *near[:2]])))
    spaces += [each for each in (old, *board.graph[new]) if each not in spaces and len(spaces) < MOST_RESPONSES - 1][:2]
    spaces = list(dict.fromkeys(spaces))[:MOST_RESPONSES]
    why_not = [Reason(_story(asking) or f"{capital(piece)} goes to {looks.label(new)}.")]
    responses = [Response(capital(looks.label(each)), False, why_not) for each in spaces]
    responses[0] = Response(responses[0].label, True, [asking.why(asking.rule)])
    say = f"{asking.move}. Where is {piece} when that move is over?"
    return asking.step(say, responses, [path, *marks.own_pieces(), *sorted(spaces)], goes_on=True)


def _how_many(asking: Asking, seat: str, path: str, new: int, is_paid: bool) -> Step | None:
    looks, tap, asking.seat = asking.looks, asking.tap, seat
    old = tap.before.view(seat).fields()[path]
    # Where the way to pay chose itself, the price hangs on all that the player lacks.
    if is_paid and any(each.actor == seat for each in tap.prompts[1:]):
        return None
    owner, noun = path.partition(".")[0], looks.label(path.rpartition(".")[2]).removeprefix("the ")
    who = looks.label(owner) if owner.startswith("seat-") else ""
    possible = next(cell.values for cell in looks.model.layout.plan if cell.path == path)
    others = [play.view(asking.seat).fields()[path] for play in asking.others(tap.before, tap.name).values()]
    beside = asking.rng.sample([new - 1, new + 1, new + 2, new - 2], 4)
    wrong = [each for each in dict.fromkeys([beside[0], old, *others[:1], *beside]) if each in possible and each != new]
    if is_paid:
        asked, told = f"What does that cost {who}, in {noun}?", f"It costs {old - new}, which leaves {new}."
        wrong = [each for each in wrong if each <= old]
    else:
        count = f"{who}'s {noun}" if who else f"“{noun}”"
        asked, told = f"What does that bring {count} to?", f"It goes from {old} to {new}."
        asked = f"How many {noun} does that leave {who} with?" if who and noun.endswith("s") else asked
    about = [rule for rule in tap.applied if says(asking.words(rule).casefold(), noun.removesuffix("s"))]
    about = [rule for rule in about if named_role(looks.model.rules[rule].title) != "set-up"]
    rules = [rule for rule in tap.applied if rule == asking.rule or rule in about[:MOST_RULES]]
    responses = [Response(str(old - new if is_paid else new), True, [asking.why(rule) for rule in rules])]
    responses += [Response(str(old - each if is_paid else each), False, [Reason(told)]) for each in wrong]
    return asking.step(f"{asking.move}. {asked}", responses, [path, *asking.marks.handed()], goes_on=True)


def what_happens(asking: Asking) -> Step | None:
    """The wrong answers are what other moves lead to, by rules that cannot follow from this one."""
    looks, tap, marks = asking.looks, asking.tap, asking.marks
    own = next((event for event in _events(tap, tap.sure) if event.rule == asking.rule), None)
    if own is None or not asking.is_foreseeable(asking.seat) or not (right := _sentence(asking, own)):
        return None
    given = answer_in_words(looks, tap.prompt, tap.name) if tap.is_choice else looks.label(tap.name)
    asked = asked_in_words(looks, tap.prompt).partition(":")[2] if tap.is_choice else ""
    is_repeated = right.casefold() in (tap.name, tap.prompt.id) or (tap.is_choice and given in right)
    if is_repeated or echoes(right, f"{asked} {given}", [looks.label(asking.seat)]):
        return None
    wrong = _untrue(asking)
    never = never_following(tap, looks.pace, wrong)
    lead = "That is another rule, which does not apply here."
    responses = [Response(right, True, [asking.why(asking.rule)])]
    responses += [Response(wrong[rule], False, [asking.why(rule, lead)]) for rule in wrong if rule in never][:2]
    show = _marked(asking, Marks(looks, tap.sure, asking.seat).changed_since(tap.before))
    # The spaces that are named would give the answer away.
    named = [*asking.named(asking.rule), *marks.named(" ".join(each.label for each in responses))]
    show += [each for each in named if not marks.is_space(each)]
    figures = [path for path in marks.pieces if path.startswith("seat-")]
    show += figures if len(figures) <= MOST_BESIDE else []
    which = "What happens?" if "events" in looks.view else "Which rule applies to that?"
    return asking.step(f"{asking.move}. {which}", responses, show, goes_on=True)


def _untrue(asking: Asking) -> dict[str, str]:
    """By rule, what has been told of this prompt at other times. What this very answer led to comes first."""
    tap, marks = asking.tap, asking.marks
    alike = [it for it in asking.taps if it.prompt.id == tap.prompt.id and it.before.turn == tap.before.turn]
    alike = sorted((it for it in alike if it.sure.ending is None), key=lambda it: it.name != tap.name)
    worded = asking.looks.view.get("events", {})
    # A number or a space from another position makes an answer absurd.
    events = [
        event
        for other in alike
        for event in _events(other, other.sure)
        if event.rule in asking.taught and event.rule not in tap.applied
        if not worded or worded.get(event.rule) != worded.get(asking.rule)
        if not any(type(fact) is int or marks.is_space(fact) for fact in event.facts.values())
    ]
    true = {_sentence(asking, event) for event in _events(tap, tap.after)}
    if events and worded:
        if len(tap.prompt.options) > MOST_OPTIONS:
            return {}
        # What was told earlier in this game, or would be told after another answer here, may be true now.
        here = (tap.before.copy().answer(name).latest for name in tap.prompt.options)
        told = [event for each in (tap.before.events, *here) for event in each if isinstance(event, Applied)]
        rules = {event.rule for event in events}
        true |= {_sentence(asking, event) for event in told if event.rule in rules}
    wrong: dict[str, str] = {}
    for event in events:
        if event.rule not in wrong and (sentence := _sentence(asking, event)) and sentence not in true:
            wrong[event.rule] = sentence
    return {rule: sentence for rule, sentence in wrong.items() if not (worded and _STATE.search(sentence))}


def _events(tap: Tap, until: Play) -> list[Applied]:
    events = until.events[len(tap.before.events) :]
    return [event for event in events if isinstance(event, Applied) and event.seen_by is None]


def _sentence(asking: Asking, event: Applied) -> str:
    """As the view tells it. Where the view tells nothing at all, the rule's title."""
    if "events" not in asking.looks.view:
        return asking.looks.model.rules[event.rule].title
    text = " ".join(line["text"] for line in narration.lines(asking.looks, [event]))
    return text if len(text.split()) <= MOST_WORDS else ""


def _story(asking: Asking) -> str:
    """What the move did, if the view has words for it."""
    events = _events(asking.tap, asking.tap.sure) if "events" in asking.looks.view else []
    return " ".join(line["text"] for line in narration.lines(asking.looks, events))


def _marked(asking: Asking, changed: Iterable[str], *rules: str) -> list[str]:
    tap, marks = asking.tap, asking.marks
    chosen = marks.places(tap.name, tap.prompt) if tap.is_choice else []
    if chosen and marks.cell(tap.name, tap.prompt):
        return chosen
    return [*chosen, *asking.named(*rules), *list(filter(marks.is_drawn, changed))[:MOST_BESIDE]]
