"""Folds a deal, which is many draws with the same rules cited again and again, so that it takes few lines."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from rulewright.generators.player.sentences.prompts import drawer, player_in
from rulewright.model.authoring.tape import Answered, Applied, Event, Facts
from rulewright.model.runtime.views import UNSEEN


def folded(events: list[Event]) -> Iterator[tuple[Event, list[str]]]:
    """Each event that is left. The first of one player's draws comes with all that they drew."""
    for _, group in groupby(events, lambda event: not isinstance(event, Answered) or event.prompt.verb == "draw"):
        run = list(group)
        if sum(map(_is_draw, run)) < 2:
            yield from ((event, [event.name] if isinstance(event, Answered) else []) for event in run)
            continue
        alike: dict[object, list[Event]] = defaultdict(list)
        for at, event in enumerate(run):
            alike[_kind(event, run) or at].append(event)
        for first, *others in alike.values():
            if isinstance(first, Applied):
                yield (
                    first._replace(facts=_merged([each for each in (first, *others) if isinstance(each, Applied)])),
                    [],
                )
            else:
                yield first, [each.name for each in (first, *others) if isinstance(each, Answered)]


def _is_draw(event: Event) -> bool:
    return isinstance(event, Answered) and bool(event.prompt.bag)


def _kind(event: Event, run: list[Event]) -> object:
    """Events of one kind share a line. A rule's do only if that cannot mix up whose facts are whose."""
    if isinstance(event, Answered):
        prompt = event.prompt
        return _is_draw(event) and (prompt.id, prompt.seen_by, drawer(prompt), event.name == UNSEEN)
    if not isinstance(event, Applied):
        return event
    same = [
        each for each in run if isinstance(each, Applied) and (each.rule, each.seen_by) == (event.rule, event.seen_by)
    ]
    if _can_merge(same):
        return event.rule, event.seen_by
    who = player_in(event.facts)
    return _can_merge([each for each in same if player_in(each.facts) == who]) and (event.rule, event.seen_by, who)


def _can_merge(events: list[Applied]) -> bool:
    """Names can be listed. Numbers cannot, since scoring 1 twice is not scoring 1."""
    first = events[0].facts
    if any(each.facts.keys() != first.keys() for each in events):
        return False
    if not all(isinstance(fact, str) for each in events for fact in each.facts.values()):
        return False
    return sum(any(each.facts[key] != first[key] for each in events) for key in first) <= 1


def _merged(events: list[Applied]) -> Facts:
    merged = {}
    for key, first in events[0].facts.items():
        values = [each.facts[key] for each in events]
        are_players = isinstance(first, str) and first.startswith("seat-")
        is_same = all(each == first for each in values)
        merged[key] = first if is_same else list(dict.fromkeys(values)) if are_players else values
    return merged


def draws_joined(worded: dict[str, str], events: list[Event]) -> list[Event]:
    """A rule that is told again and again, each time ending with the card just drawn, is told once with them all."""
    joined: list[Event] = []
    # Where the rule was last told, if only draws in the open have come since, and the last of those.
    at: int | None = None
    card: str | None = None
    for event in events:
        if isinstance(event, Answered) and event.prompt.bag and event.prompt.seen_by is None:
            card = event.name
        elif isinstance(event, Applied) and event.seen_by is None and (key := _last_blank(worded, event, card)):
            earlier, card = None if at is None else joined[at], None
            if at is not None and isinstance(earlier, Applied) and _is_alike(earlier, event, key):
                cards = earlier.facts[key] if isinstance(earlier.facts[key], list) else [earlier.facts[key]]
                joined[at] = event._replace(facts=event.facts | {key: [*cards, event.facts[key]]})
                continue
            at = len(joined)
        elif not isinstance(event, Applied) or event.seen_by is not None or event.rule in worded:
            at = None
        joined.append(event)
    return joined


def _last_blank(worded: dict[str, str], event: Applied, card: str | None) -> str | None:
    """The fact with which a rule's sentence ends, if that is this card. After "a" or "the", a list would not read."""
    found = re.search(r"(?<!\ba)(?<!\ban)(?<!\bthe) \{([\w-]+)\}\.$", worded.get(event.rule, ""))
    return found[1] if found and card and event.facts.get(found[1]) == card else None


def _is_alike(one: Applied, other: Applied, but: str) -> bool:
    return one.rule == other.rule and one.facts | {but: None} == other.facts | {but: None}
