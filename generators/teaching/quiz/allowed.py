"""The question of what a player may choose, where the wrong answers are moves that the model refuses."""

import re

from rulewright.generators.player import narration
from rulewright.generators.teaching.examples import answer_in_words, asked_in_words
from rulewright.generators.teaching.marks import MOST_BESIDE
from rulewright.generators.teaching.quiz.asking import Asking, echoes
from rulewright.generators.view.looks import capital
from rulewright.model.authoring.guards import NONE
from rulewright.model.teaching.generated.probing import read_by_guards
from rulewright.model.teaching.lesson import Reason, Response, Step


def what_is_allowed(asking: Asking) -> Step | None:
    """Which one is allowed or, where little is refused, which one is not."""
    looks, prompt, marks = asking.looks, asking.tap.prompt, asking.marks
    known = [name for name, rules in prompt.refusals.items() if set(rules) <= set(asking.taught)]
    refused = _nearest_first(asking, known)
    # First what this rule alone forbids, and then one for each other reason.
    own = [name for name in refused if prompt.refusals[name] == (asking.rule,)]
    if marks.cell(own[0], prompt):
        return _of_one_place(asking, own)
    refused = [name for name in refused if _is_readable(asking, name)]
    by_reason = {prompt.refusals[name]: name for name in reversed(refused) if len(prompt.refusals[name]) == 1}
    others = [*asking.rng.sample(list(by_reason.values()), len(by_reason)), *(name for name in own if name in refused)]
    refused = list(dict.fromkeys([own[0], *others]))[:2]
    legal = [name for name in _nearest_first(asking, _in_doubt(asking)) if _is_readable(asking, name)]
    if not legal or not _is_readable(asking, own[0]):
        return None
    # A legal move as far off as the refused one is no easier to tell from it.
    if all(name.isdigit() for name in [own[0], *legal]):
        legal.sort(key=lambda name: abs(int(name) - int(own[0])))
    legal.sort(key=lambda name: abs(_distance(asking, name) - _distance(asking, own[0])))

    def response(name: str, right: bool) -> Response:
        label = answer_in_words(looks, prompt, name)
        return Response(label, right, _why_not(asking, name) or [Reason(f"“{label}” is allowed here.")])

    one_allowed = len(refused) > 1 or len(legal) < 2
    names = [legal[0], *refused] if one_allowed else [own[0], *legal[:2]]
    responses = [response(name, at == 0) for at, name in enumerate(names)]
    if one_allowed:
        responses[0].why.append(_why_not(asking, own[0], named=True)[0])
    right, *wrong = labels = [each.label for each in responses]
    if len(set(labels)) < len(labels) or (one_allowed and echoes(right, asked_in_words(looks, prompt), wrong)):
        return None
    if (grounds := _grounds(asking, names)) is None:
        return None
    places = [place for name in names for place in marks.places(name, prompt)]
    say = f"{_asked(asking)} Which one of these is {'allowed' if one_allowed else 'forbidden'}?"
    return asking.step(say, responses, [*places, *grounds], goes_on=False)


def _of_one_place(asking: Asking, refused: list[str]) -> Step | None:
    """A cell has no name on the table, so the question points at one. It is allowed if any answer names it."""
    prompt, marks = asking.tap.prompt, asking.marks
    open_cells = {cell: name for name in prompt.options if (cell := marks.cell(name, prompt))}
    name = next((name for name in refused if marks.cell(name, prompt) not in ("", *open_cells)), None)
    # A tile that is to be laid must be in sight too.
    if name is None or ("," in name and not marks.at_hand(prompt) and not marks.things(name, prompt)):
        return None
    because = _why_not(asking, name)
    if open_cells and asking.rng.random() < 1 / 3:
        name = _nearest_first(asking, list(open_cells.values()))[0]
        because = [asking.why(asking.rule, "Nothing forbids it. The rule to check is this one.")]
    if (grounds := _grounds(asking, [name])) is None:
        return None
    cell = marks.cell(name, prompt)
    right, wrong = ("Yes", "No") if cell in open_cells else ("No", "Yes")
    verdict = Reason("It is allowed." if cell in open_cells else "It is not allowed.")
    which = "Is there any way to do that at the marked place?" if "," in name else "Is the marked place allowed?"
    # The cells round it are in view with it, and marking them would leave "the marked place" in doubt.
    grounds = [each for each in grounds if not each.startswith(f"{cell.partition('.')[0]}.")]
    responses = [Response(right, True, because), Response(wrong, False, [verdict])]
    return asking.step(
        f"{_asked(asking)} {which}", responses, [cell, *marks.things(name, prompt), *grounds], goes_on=False
    )


def _asked(asking: Asking) -> str:
    return f"{capital(asking.looks.label(asking.seat))} {asked_in_words(asking.looks, asking.tap.prompt)}"


def _in_doubt(asking: Asking) -> list[str]:
    """The legal answers that a rule might have forbidden. A pass is always allowed, and so tests nothing."""
    prompt, marks = asking.tap.prompt, asking.marks
    asked = (each for tap in asking.taps for each in tap.prompts if each.id == prompt.id)
    refused = {name for each in asked for name in each.refusals}
    # An answer that the view words by itself is not one of a kind, as "0: Keep them" is no amount.
    worded = narration.prompt_view(asking.looks, prompt).get("answers", {})
    tokens = {cell.counts for cell in asking.looks.model.layout.plan}

    def kind(name: str) -> str:
        if name in worded or name == NONE:
            return name
        if all(map(marks.is_space, name.split(","))):
            return "a space"
        return "a number" if name.isdigit() else "a token" if name in tokens else name

    kinds = set(map(kind, refused | set(prompt.refusals)))
    return [name for name in prompt.options if kind(name) in kinds]


def _grounds(asking: Asking, names: list[str]) -> list[str] | None:
    """What the guards look at, to judge these answers. None if it is hidden, or too much to have in view."""
    prompt, marks = asking.tap.prompt, asking.marks
    rules = dict.fromkeys([asking.rule, *(rule for name in names for rule in prompt.refusals.get(name, ()))])
    read = marks.showing(read_by_guards(asking.tap.before, rules, names))
    if (
        read is None
        or len({path.rpartition(".")[0] or path for path in read if path not in marks.pieces}) > MOST_BESIDE
    ):
        return None
    # Of a pile that the answers lie in, such as a supply, those cards are enough. A hand is wanted whole.
    piles = {place.partition(":")[0] for name in names for place in marks.things(name, prompt)}
    read = [path for path in read if path not in piles or path.startswith("seat-")]
    return [*marks.own_pieces(), *read, *marks.handed(), *marks.told_of(prompt)]


def _why_not(asking: Asking, name: str, *, named: bool = False) -> list[Reason]:
    looks, prompt = asking.looks, asking.tap.prompt
    if name not in prompt.refusals:
        return []
    lead = f"“{capital(answer_in_words(looks, prompt, name))}” is not. " if named else ""
    return [Reason(lead + line["text"], line["rule"]) for line in narration.reasons(looks, prompt, name)]


def _is_readable(asking: Asking, name: str) -> bool:
    """Coordinates make no sense on a button."""
    is_worded = "label" in narration.prompt_view(asking.looks, asking.tap.prompt)
    return is_worded or not re.search(r"\d[,/]-?\d", name)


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
