"""Works out who sees a draw for which the model names nobody: it is face down if its result ends up concealed.

`hand.add(draw(...))` and `me.role = draw(...)` then keep a secret as `draw(..., into=hand)` does.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rulewright.model.authoring.state import Cell, seat_names
from rulewright.model.authoring.tape import Answered, Event, Prompt, is_drawing
from rulewright.model.runtime.moves import differing, moves


class PlayState(NamedTuple):
    """A game that is waiting for an answer, or is over."""

    prompt: Prompt | None
    cells: tuple[Any, ...]
    events: tuple[Event, ...]
    # The names that its code can still have in hand, as arguments or as answers of the waiting phase.
    in_hand: Collection[object]
    # Gives the game after an answer, or None if that is no option or the game's code fails on it.
    try_answer: Callable[[str], "PlayState | None"]


class _Drawn(NamedTuple):
    """A card that has left its bag and has not been put anywhere."""

    event: int
    prompt: Prompt
    kind: str
    # The game at its draw. None once a decision or a roll has followed, by when the card has been shown.
    before: PlayState | None

    def seen_by(self, seats: tuple[str, ...], into: str = "") -> Answered:
        return Answered(replace(self.prompt, seen_by=seats, into=into), self.kind)


@dataclass(frozen=True)
class FaceDown:
    plan: Sequence[Cell]
    # By the number of its event: each draw that was found to be face down, with the seats that see it.
    found: Mapping[int, Answered] = field(default_factory=dict)
    held: tuple[_Drawn, ...] = ()
    # The event of a draw that had been shown by the time that it went face down.
    shown_too_soon: int | None = None

    def may_change_on(self, prompt: Prompt | None) -> bool:
        """Whether the answer to this prompt can change what is face down."""
        return bool(self.held) or may_go_face_down(self.plan, prompt)

    def after(self, before: PlayState, now: PlayState) -> "FaceDown":
        """What is face down after one more answer."""
        result, at = self, len(before.events)
        if isinstance(event := now.events[at], Answered) and may_go_face_down(self.plan, event.prompt):
            result = replace(self, held=(*self.held, _Drawn(at, event.prompt, event.name, before)))
        result = result._put_down(before, now)
        return result if is_drawing(now.prompt) else result._shown(now)

    def until(self, events: int) -> "FaceDown":
        """For a game that is set by hand, and keeps only so many of its events."""
        return FaceDown(self.plan, {at: event for at, event in self.found.items() if at < events})

    def masked(self, events: tuple[Event, ...]) -> tuple[Event, ...]:
        """In the middle of a deal it is not yet known where the cards in hand will go, so nobody sees those."""
        covered = {**self.found, **{each.event: each.seen_by(()) for each in self.held if each.before}}
        return tuple(covered.get(at, event) for at, event in enumerate(events)) if covered else events

    def _put_down(self, before: PlayState, now: PlayState) -> "FaceDown":
        """Match the cards in hand with what has arrived on the table from nowhere, concealed places first."""
        moved = moves(self.plan, before.cells, now.cells)
        spare = Counter(each.kind for each in self.held if each.before is before)
        for move in moved:
            spare[move.thing] += move.change
        arrivals = [move for move in moved for _ in range(move.change)]
        arrivals.sort(key=lambda move: move.cell.seen_by is None)
        found, held, too_soon = dict(self.found), [], self.shown_too_soon
        for drawn in self.held:
            arrival = next((each for each in arrivals if each.thing == drawn.kind), None)
            if arrival is None or spare[drawn.kind] <= 0:
                held.append(drawn)
                continue
            arrivals.remove(arrival)
            spare[drawn.kind] -= 1
            cell = arrival.cell if _conceals(arrival.cell, drawn.prompt) else self._another_would_go_to(drawn, before)
            if cell:
                found[drawn.event] = drawn.seen_by(self._owners(drawn.prompt.bag, cell.place), cell.place)
                too_soon = too_soon if drawn.before else drawn.event
        return replace(self, found=found, held=tuple(held), shown_too_soon=too_soon)

    def _another_would_go_to(self, drawn: _Drawn, before: PlayState) -> Cell | None:
        """Try another kind: if a hand takes a card and discards one like it, the cells show no change to the hand."""
        kind = next((each for each in drawn.prompt.options if each != drawn.kind), None)
        if drawn.before is not before or kind is None or not (other := before.try_answer(kind)):
            return None
        moved = (move for move in moves(self.plan, before.cells, other.cells) if move.thing == kind)
        return next((move.cell for move in moved if move.change > 0 and _conceals(move.cell, drawn.prompt)), None)

    def _shown(self, now: PlayState) -> "FaceDown":
        """A card that was put nowhere is face up, unless all that it decided is concealed, as a role may be."""
        found, held = dict(self.found), []
        for drawn in self.held:
            # The last cards of a deal may have no other to be compared with.
            like_earlier = any(each.prompt.id == drawn.prompt.id for each in found.values())
            if drawn.before and (like_earlier or self._decides_only_secrets(drawn, drawn.before, now)):
                found[drawn.event] = drawn.seen_by(self._owners(drawn.prompt.bag))
            elif drawn.kind in now.in_hand:
                held.append(drawn._replace(before=None))
        return replace(self, found=found, held=tuple(held))

    def _decides_only_secrets(self, drawn: _Drawn, before: PlayState, now: PlayState) -> bool:
        later = [each for each in now.events[drawn.event + 1 :] if isinstance(each, Answered) and not each.forced]
        for other in _with_another_card(drawn, before, later):
            changed = [self.plan[at] for at in differing(now.cells, other.cells)]
            elsewhere = [cell for cell in changed if cell.place != drawn.prompt.bag]
            if elsewhere and all(cell.seen_by is not None for cell in elsewhere):
                return True
        return False

    def _owners(self, *places: str) -> tuple[str, ...]:
        seats = (cell.seen_by for place in places for cell in self.plan if cell.place == place)
        return seat_names(*dict.fromkeys(seats))


def may_go_face_down(plan: Sequence[Cell], prompt: Prompt | None) -> bool:
    return prompt is not None and _is_undeclared_draw(prompt) and any(_conceals(cell, prompt) for cell in plan)


def _is_undeclared_draw(prompt: Prompt) -> bool:
    """Whether it is a draw with no `seen_by`, and no concealed `into`."""
    return bool(prompt.bag) and prompt.seen_by is None


def _conceals(cell: Cell, draw: Prompt) -> bool:
    """A card that is turned up and put back where it came from was meant to be seen."""
    return cell.seen_by is not None and cell.place != draw.bag


def _with_another_card(drawn: _Drawn, before: PlayState, later: list[Answered]) -> Iterator[PlayState]:
    """The same deal with each other kind in this card's place. The two swap if a later draw needs the other."""
    for kind in (each for each in drawn.prompt.options if each != drawn.kind):
        game = before.try_answer(kind)
        for event in later:
            if game is None or game.prompt is None or game.prompt.id != event.prompt.id:
                game = None
                break
            swaps = event.name not in game.prompt.options and _is_undeclared_draw(game.prompt)
            game = game.try_answer(drawn.kind if swaps else event.name)
        if game:
            yield game
