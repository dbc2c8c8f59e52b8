"""Notices a model that tells everybody what it has only just hidden, by listening to some random games.

Showing a card on purpose looks the same once it has lain hidden a while, so only the phase that hides it is judged.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from rulewright.model.analysis.open_secrets import open_secrets
from rulewright.model.containers import Tokens
from rulewright.model.game import place_of
from rulewright.model.model import Model
from rulewright.model.phases import Go, Next
from rulewright.model.playout import at_random, play_out
from rulewright.model.source import code_files
from rulewright.model.state import NOBODY, seat_name
from rulewright.model.tape import CHANCE, Answered, Applied, Event, Facts, Prompt, leaves_out, name_of
from rulewright.rulebook.mistakes import Mistake

GAMES = 12
PHASES_A_GAME = 60


class _Move(NamedTuple):
    """A thing comes to, or goes from, a cell with this audience."""

    thing: str
    comes: bool
    seen_by: int | None
    is_counted: bool


class _Telling(NamedTuple):
    phase: str
    cause: str
    fix: str


def secrecy_slips(model: Model) -> list[Mistake]:
    """With the most players unless they are pinned, since what passes between two of two is no secret."""
    asks_secretly = any(re.search(b"secret|seen_by", file.read_bytes()) for file in code_files(model.contents.folder))
    if not asks_secretly and all(cell.seen_by is None for cell in model.layout.plan):
        return []
    model = model.set_up(replace(model.given, players=model.given.players or model.game.counts[-1]))
    listener = _Listener(model)
    for seed in range(GAMES):
        listener.listen(Random(seed))
    told = [
        Mistake(each.cause, each.fix, place_of(model.game.phases[each.phase].function))
        for each, secrets in listener.told.items()
        # A fact that is ever something else, or always the same, matched by chance.
        if None not in secrets and len(secrets) > 1
    ]
    return [*told, *open_secrets(model, GAMES, PHASES_A_GAME)] if asks_secretly else told


class _Listener:
    def __init__(self, model: Model) -> None:
        self._model = model
        # For each way of telling, the secrets that it gave away, with None for any time that it kept one.
        self.told: dict[_Telling, set[str | None]] = defaultdict(set)
        bags = (getattr(holder, "thing", None) for holder in model.layout.shown.values())
        # The cells of bags, each with the kind that it counts, or None for the total.
        self._counted = {
            bag.cell_of(kind): kind for bag in bags if isinstance(bag, Tokens) for kind in (None, *bag.possible)
        }

    def listen(self, random: Random) -> None:
        model, before = self._model, list(self._model.starting_cells)
        events: list[Event] = []

        def watch(go: Go, _: Next) -> None:
            self._judge(go.phase, events, list(self._moves(before, model.cells)), self._known(go, before))
            events.clear()
            before[:] = model.cells

        play_out(model, partial(at_random, random=random), events=events, watch=watch, most_phases=PHASES_A_GAME)

    def _moves(self, before: Sequence[Any], after: Sequence[Any]) -> Iterator[_Move]:
        for at, (cell, old, new) in enumerate(zip(self._model.layout.plan, before, after, strict=True)):
            if old == new:
                continue
            if kind := self._counted.get(at):
                yield _Move(kind, new > old, cell.seen_by, True)
            elif at not in self._counted:
                # A public number that comes to equal a secret is more likely a score than that secret.
                shown = (each for each in (old, new) if cell.seen_by is not None or not isinstance(each, int))
                yield from (_Move(_name(each), each == new, cell.seen_by, False) for each in shown)
                if isinstance(old, int) and isinstance(new, int) and (key := _key_of(cell.path)):
                    yield _Move(key, new > old, cell.seen_by, True)

    def _known(self, go: Go, cells: Sequence[Any]) -> set[str]:
        """What is named in the open, as a card is that was asked for."""
        shown = (value for cell, value in zip(self._model.layout.plan, cells, strict=True) if cell.seen_by is None)
        return {*map(str, go.arguments), *(value for value in shown if isinstance(value, str))}

    def _judge(self, phase: str, events: list[Event], moves: list[_Move], known: set[str]) -> None:
        hidden = {move.thing for move in moves if move.comes and move.seen_by is not None}
        hidden -= {move.thing for move in moves if move.comes and move.seen_by is None}
        passed_on = hidden & {move.thing for move in moves if not move.comes and move.seen_by is not None}
        # A card that is drawn or picked is a secret from then on. One that is only passed on was one all along.
        passed_on -= {event.name for event in events if isinstance(event, Answered)}
        secrets = set() if passed_on & known or _is_a_showdown(moves) else passed_on
        on_purpose = any(isinstance(event, Applied) and self._names_everybody(event.seen_by) for event in events)
        for event in events:
            if isinstance(event, Applied) and event.seen_by is None:
                fix = "Leave it out, or say who sees it with seen_by=. If all do, write seen_by=table.players."
                self._hear(phase, f"the rule '{event.rule}'", event.facts, secrets, fix)
            elif isinstance(event, Answered) and event.prompt.seen_by is None:
                prompt = event.prompt
                self._hear(phase, f"the prompt '{prompt.id}'", prompt.facts, secrets, "Leave it out, or ask secretly.")
                if prompt.verb == "roll" and not on_purpose:
                    cause = f"Everybody sees the roll '{prompt.id}', which '{phase}' then keeps face down."
                    fix = "Say who sees it: roll(..., seen_by=me). If all do, cite a rule with seen_by=table.players."
                    self.told[_Telling(phase, cause, fix)].add(event.name if event.name in hidden else None)
                elif event.name in hidden and not event.forced and _is_own(prompt, event.name, moves):
                    cause = f"Everybody hears the answer to '{prompt.id}', which '{phase}' then keeps face down."
                    self.told[_Telling(phase, cause, "Ask it with secret=True.")].add(event.name)
            elif isinstance(event, Answered) and not self._names_everybody(event.prompt.seen_by):
                secrets |= {event.name} & hidden

    def _names_everybody(self, seen_by: tuple[str, ...] | None) -> bool:
        return seen_by is not None and not leaves_out(seen_by, self._model.game.players)

    def _hear(self, phase: str, teller: str, facts: Facts, secrets: set[str], fix: str) -> None:
        for name, fact in facts.items() if secrets else ():
            parts = [_name(each) for each in (fact if isinstance(fact, list) else [fact])]
            named = secrets & {*parts, ",".join(parts)}
            cause = f"In '{phase}', the fact '{name}' of {teller} tells everybody what has just been put face down."
            self.told[_Telling(phase, cause, fix)].update(named or [None])


def _is_own(prompt: Prompt, thing: str, moves: list[_Move]) -> bool:
    """Whether a player thought of it, or took it from their own hand. What is taken from elsewhere is seen to go."""
    sources = [move.seen_by for move in moves if move.thing == thing and not move.comes]
    if sources or prompt.actor == CHANCE:
        return bool(sources) and all(seat is not None and seat_name(seat) == prompt.actor for seat in sources)
    return any(move.thing == thing and not move.is_counted for move in moves)


def _is_a_showdown(moves: list[_Move]) -> bool:
    """Whether several hands are thrown in at once. They are usually shown first."""
    of_hands = [move for move in moves if move.is_counted and move.seen_by not in (None, NOBODY)]
    return len({move.seen_by for move in of_hands}) > 1 and not any(move.comes for move in of_hands)


def _key_of(path: str) -> str:
    """The key of a map's entry, named as an answer is. A map of counts serves as a bag of its keys."""
    return ",".join(path.split(".")[2 if path.startswith("seat-") else 1 :])


def _name(value: object) -> str:
    return name_of(value) if isinstance(value, str | int | tuple) else repr(value)
