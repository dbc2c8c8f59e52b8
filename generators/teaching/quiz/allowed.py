"""The question of what a player may choose, where the wrong answers are moves that the model refuses."""

import re

from rulewright.generators.player import narration
from rulewright.generators.teaching.examples import answer_in_words
from rulewright.generators.teaching.quiz.asking import Asking
from rulewright.generators.view.looks import capital
from rulewright.model.authoring.guards import NONE
from rulewright.model.teaching.lesson import Reason, Response, Step


def what_is_allowed(asking: Asking) -> Step | None:
    """Which one is allowed or, where little is refused, which one is not."""
    looks, prompt, marks = asking.looks, asking.tap.prompt, asking.marks
    legal = _nearest_first(asking, [name for name in prompt.options if name != NONE])
    known = [name for name, rules in prompt.refusals.items() if set(rules) <= set(asking.taught)]
    refused = _nearest_first(asking, known)
    # First what this rule alone forbids, and then one for each other reason.
    own = [name for name in refused if prompt.refusals[name] == (asking.rule,)]
    by_reason = {prompt.refusals[name]: name for name in reversed(refused) if len(prompt.refusals[name]) == 1}
    refused = list(dict.fromkeys([own[0], *asking.rng.sample(list(by_reason.values()), len(by_reason)), *own]))[:2]
    if marks.cell(own[0], prompt):
        return _of_one_place(asking, own)
    if not legal or not all(_is_readable(asking, name) for name in [*legal[:1], *refused]):
        return None
    # A legal move as far off as the refused one is no easier to tell from it.
    if all(name.isdigit() for name in [own[0], *legal]):
        legal.sort(key=lambda name: abs(int(name) - int(own[0])))
    legal.sort(key=lambda name: abs(_distance(asking, name) - _distance(asking, own[0])))

    def response(name: str, right: bool) -> Response:
        label = answer_in_words(looks, prompt, name)
        return Response(label, right, _why_not(asking, name) or [Reason(f"No rule forbids “{label}” here.")])

    one_allowed = len(refused) > 1 or len(legal) < 2
    names = [legal[0], *refused] if one_allowed else [own[0], *legal[:2]]
    responses = [response(name, at == 0) for at, name in enumerate(names)]
    if one_allowed:
        responses[0].why.append(_why_not(asking, own[0], named=True)[0])
    if len({each.label for each in responses}) < len(responses):
        return None
    asked = narration.question(looks, prompt)
    which = f"Which one of these is {'allowed' if one_allowed else 'not allowed'}?"
    if asked.endswith("?"):
        which = f"Only one of these is {'allowed' if one_allowed else 'forbidden'}. Which?"
    elif one_allowed and all(map(marks.is_space, names)) and asking.tap.name in _reached(asking):
        which = f"Where may {looks.label(asking.seat)} go?"
    places = [place for name in names for place in marks.places(name, prompt)]
    fields = [each for each in asking.named(asking.rule) if not marks.is_space(each)]
    fields += marks.at_hand(prompt)
    say = f"{asked}{'' if asked[-1:] in '.?!' else '.'} {which}"
    return asking.step(say, responses, [*places, *fields], goes_on=False)


def _of_one_place(asking: Asking, refused: list[str]) -> Step | None:
    """A cell has no name on the table, so the question points at one. It is allowed if any answer names it."""
    looks, prompt, marks = asking.looks, asking.tap.prompt, asking.marks
    open_cells = list(dict.fromkeys(filter(None, (marks.cell(name, prompt) for name in prompt.options))))
    closed = next((name for name in refused if marks.cell(name, prompt) not in ("", *open_cells)), None)
    # A tile that is to be laid must be in sight too.
    if closed is None or ("," in closed and not marks.at_hand(prompt) and not marks.things(closed, prompt)):
        return None
    cell, because = marks.cell(closed, prompt), _why_not(asking, closed)
    if open_cells and asking.rng.random() < 1 / 3:
        cell, because = asking.rng.choice(open_cells), [asking.why(asking.rule, "This rule allows it:")]
    right, wrong = ("Yes", "No") if cell in open_cells else ("No", "Yes")
    verdict = Reason("It is allowed." if cell in open_cells else "It is not allowed.")
    asked, who = narration.question(looks, prompt), looks.label(asking.seat)
    which = f"Is there a way for {who} to use" if "," in closed else f"May {who} choose"
    say = f"{asked}{'' if asked[-1:] in '.?!' else '.'} {which} the marked place?"
    shown = [cell, *marks.things(closed, prompt), *marks.at_hand(prompt)]
    return asking.step(say, [Response(right, True, because), Response(wrong, False, [verdict])], shown, goes_on=False)


def _why_not(asking: Asking, name: str, *, named: bool = False) -> list[Reason]:
    looks, prompt = asking.looks, asking.tap.prompt
    if name not in prompt.refusals:
        return []
    lead = f"Not “{capital(answer_in_words(looks, prompt, name))}”: " if named else ""
    return [Reason(lead + line["text"], line["rule"]) for line in narration.reasons(looks, prompt, name)]


def _is_readable(asking: Asking, name: str) -> bool:
    """Coordinates make no sense on a button."""
    is_worded = "label" in narration.prompt_view(asking.looks, asking.tap.prompt)
    return is_worded or not re.search(r"\d[,/]-?\d", name)


def _reached(asking: Asking) -> list[object]:
    """Where the mover's pieces stand after the move that was really made."""
    fields = asking.tap.sure.view(asking.seat).fields()
    return [fields.get(path) for path in asking.marks.own_pieces()]


def _nearest_first(asking: Asking, names: list[str]) -> list[str]:
    return sorted(asking.rng.sample(names, len(names)), key=lambda name: _distance(asking, name))


def _distance(asking: Asking, name: str) -> float:
    """How far a space is from the mover, or a number from those allowed. Nobody would pick a far one."""
    board, marks = asking.looks.model.game.board, asking.marks
    homes = [home for path in marks.own_pieces() if marks.is_space(home := marks.fields.get(path))]
    if board and homes and marks.is_space(name):
        return min(board.distance(str(homes[0]), name), len(board.graph))
    numbers = [int(each) for each in asking.tap.prompt.options if each.isdigit()]
    return min(abs(int(name) - each) for each in numbers) if name.isdigit() and numbers else 0
