"""Finds a hand that is public only by default, though cards come to it straight from a hidden place."""

from collections.abc import Collection, Sequence

from rulewright.model.analysis.search.players import following
from rulewright.model.analysis.secrets.leaks import Leak
from rulewright.model.authoring.state import NOBODY
from rulewright.model.authoring.tape import CHANCE, Answer, Answered, Applied, Event, Prompt, is_drawing, leaves_out
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.moves import Move, carried, differing, moves
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.playout import play_out
from rulewright.model.runtime.views import audience_of
from rulewright.model.source.citations import picks_winners


def has_rivals(model: Model) -> bool:
    """Players who can only win together have nothing to keep from each other, unless the model says so."""
    return len(model.game.sides) > 1 and picks_winners(model.contents)


def open_hand(model: Model, answers: Sequence[Answer]) -> Leak | None:
    """Checks one game after each phase and at each decision. A card that was face up at any of those is ignored."""
    plan, before, given = model.layout.plan, list(model.starting_cells), following(answers)
    events: list[Event] = []
    # For each field, the leak for the first card that came to it.
    firsts: dict[str, Leak] = {}
    # What has left a hidden place and has not been shown.
    unseen: list[str] = []
    since = 0

    def check_table(still_unseen: Collection[object]) -> None:
        nonlocal since
        moved = moves(plan, before, model.cells)
        unseen.extend(move.thing for move in moved if move.change < 0 and move.cell.seen_by == NOBODY)
        for move in (move for move in moved if move.thing in unseen and _is_undeclared_hand(move)):
            field = move.cell.place.split(".")[1]
            if field not in firsts and not any(_declares(model, event, move.thing) for event in events[since:]):
                firsts[field] = _leak(field, move.thing, events, answers)
        placed = {move.thing for move in moved if move.change > 0}
        unseen[:] = [each for each in unseen if each in still_unseen and each not in placed]
        before[:], since = model.cells, len(events)

    def decide(prompt: Prompt) -> str:
        if not is_drawing(prompt):
            check_table(())
        return given(prompt)

    play_out(model, decide, events=events, watch=lambda _, go: check_table([each for _, each in carried(go)]))
    return next((leak for field, leak in firsts.items() if not _shows_elsewhere(model, field, leak)), None)


def _is_undeclared_hand(move: Move) -> bool:
    cell = move.cell
    return move.change > 0 and cell.place.startswith("seat-") and cell.seen_by is None and not cell.declared_open


def _declares(model: Model, event: Event, thing: str) -> bool:
    """Whether it names the thing to everybody: as a player's answer, or with `seen_by`."""
    audience = audience_of(event)
    to_all = audience is not None and not leaves_out(audience, model.game.players)
    if isinstance(event, Answered):
        return event.name == thing and (to_all or not is_drawing(event.prompt))
    return to_all and isinstance(event, Applied) and thing in event.facts.values()


def _shows_elsewhere(model: Model, field: str, leak: Leak) -> bool:
    """Whether the card changes another public field, such as a score. If so, it cannot be meant as a secret."""
    if not leak.answers or leak.answers[-1].actor != CHANCE:
        return False
    before = Play(model).replay(leak.answers[:-1])
    first, *others = (before.copy().answer(kind).cells for kind in (before.prompt.options if before.prompt else ()))
    changed = {at for cells in others for at in differing(first, cells) if model.layout.plan[at].seen_by is None}
    return any(model.layout.field_of(at) != field for at in changed)


def _leak(field: str, thing: str, events: list[Event], answers: Sequence[Answer]) -> Leak:
    """The witness ends with the card's draw, if it had one."""
    given = [(at, event) for at, event in enumerate(events) if isinstance(event, Answered) and not event.forced]
    draws = [(number, at) for number, (at, event) in enumerate(given, 1) if event.prompt.bag and event.name == thing]
    number, at = draws[-1] if draws else (len(given), len(events) - 1)
    cause = f"Cards come from a hidden place to a player's '{field}', where everybody sees them. Is that meant?"
    fix = "Give that field private=True if only its owner sees it, or private=False if all do."
    return Leak(cause, fix, answers[:number], at)
