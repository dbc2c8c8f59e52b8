"""Whether two models show a seat different things, though they ask the same and leave the same table.

They do if a draw or a rule has another audience, or if one tells a secret that the other keeps. To tell a secret from
narration, the answers that a seat did not see are changed: what it is told must then change in only one of the two.
"""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from rulewright.model.analysis.compare.observation import Narration, SeatView, narrate, summaries, summary
from rulewright.model.analysis.set_ups import once_a_set_up
from rulewright.model.authoring.containers import Tokens
from rulewright.model.authoring.state import NOBODY, seat_name
from rulewright.model.authoring.tape import Answer, Answered, Applied, Event, Prompt, Waiting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Mismatch, Play
from rulewright.model.runtime.playout import Decide
from rulewright.model.source.citations import code_trees

# For each seat: how many games are tried with one unseen answer changed, and how many with all of them changed.
SINGLE_CHANGES, FULL_CHANGES = 24, 12
# In one game, narration that differs by the same rules and prompts is examined at most this often.
MOST_EXAMINED = 3
LONGEST_DEAL = 200


class Disclosure(NamedTuple):
    """Something that these seats are shown on one side only, which is 0 or 1. A Prompt stands for its answer."""

    side: int
    seats: tuple[str, ...]
    what: Event | Prompt


@once_a_set_up
def can_conceal(model: Model) -> bool:
    """False where every seat knows all that has happened, as with one face-down deck that is drawn face up."""
    concealed = [cell for cell in model.layout.plan if cell.seen_by is not None]
    things = (getattr(holder, "thing", None) for holder in model.layout.shown.values())
    decks = [each for each in things if isinstance(each, Tokens) and each.seen_by == NOBODY]
    if len(concealed) > (len(decks[0].possible) if decks else 0):
        return True
    nodes = [node for tree in code_trees(model.contents).values() for node in ast.walk(tree)]
    keywords = [node for node in nodes if isinstance(node, ast.keyword)]
    if any(each.arg in ("secret", "seen_by", None) for each in keywords):
        return True
    deck_paths = tuple(deck.path for deck in decks)
    return any(each.arg == "into" and ast.unparse(each.value).endswith(deck_paths) for each in keywords)


def first_disclosure(one: Model, other: Model, answers: Sequence[Answer]) -> int | None:
    """After how many of these answers a seat is first shown something else, if that is found."""
    players = one.game.players
    examined: Counter[frozenset[str]] = Counter()
    games = (narrate(model, _exactly(answers)) for model in (one, other))
    for given, (mine, theirs) in enumerate(zip(*games, strict=False)):
        if differing := summaries(mine.events, players) ^ summaries(theirs.events, players):
            examined[subjects := frozenset(each[0] for each in differing)] += 1
            is_due = examined[subjects] <= MOST_EXAMINED or given == len(answers)
            if is_due and disclosures(one, other, answers[:given]):
                return given
    return None


def disclosures(one: Model, other: Model, answers: Sequence[Answer], *, thorough: bool = True) -> list[Disclosure]:
    """What is shown on one side only, at the last of these answers. Unless `thorough`, only audiences are compared."""
    try:
        plays = [Play(model).replay(answers) for model in (one, other)]
    except Mismatch:
        return []
    return disclosures_in(plays, thorough=thorough)


def disclosures_in(plays: list[Play], *, thorough: bool) -> list[Disclosure]:
    """The same, for two games that have been given the same answers."""
    one, other = (play.model for play in plays)
    seats = [seat_name(seat) for seat in range(one.game.players)]
    asked = [_asked(play) for play in plays]
    found = [*_by_audience(plays, asked, seats)]
    if thorough and not found:
        for seat in seats:
            found += _secrets_told((one, other), plays[0].answers, asked[0], seat)
    return _merged(found)


def _asked(play: Play) -> list[Prompt]:
    """The prompt of each answer, with its true audience. A card's is known only once the deal is over."""
    later = play.copy()
    for _ in range(LONGEST_DEAL):
        if later.prompt is None or later.prompt.verb != "draw":
            break
        later.answer(later.prompt.options[0])
    prompts = [event.prompt for event in later.events if isinstance(event, Answered) and not event.forced]
    return prompts[: len(play.answers)]


def _by_audience(plays: list[Play], asked: list[list[Prompt]], seats: list[str]) -> Iterator[Disclosure]:
    """The prompt that was answered last, the one that is waiting, and the rules that applied in between."""

    def shown(side: int) -> Iterator[tuple[Any, Applied | Prompt]]:
        waiting = plays[side].prompt
        yield from (("answered", each) for each in asked[side][-1:])
        yield from [(("waiting", waiting.id), waiting)] if waiting and not waiting.bag else []
        applied = (event for event in plays[side].latest if isinstance(event, Applied))
        yield from ((summary(event._replace(seen_by=None), len(seats)), event) for event in applied)

    sides = [list(shown(side)) for side in (0, 1)]
    for side, (mine, theirs) in enumerate((sides, sides[::-1])):
        for key, what in mine:
            if alike := [each for its, each in theirs if its == key]:
                others = {seat for each in alike for seat in (seats if each.seen_by is None else each.seen_by)}
                own = seats if what.seen_by is None else what.seen_by
                yield from (Disclosure(side, (seat,), what) for seat in own if seat not in others)


def _secrets_told(
    models: tuple[Model, Model], answers: Sequence[Answer], asked: list[Prompt], seat: str
) -> list[Disclosure]:
    unseen = [at for at, prompt in enumerate(asked) if prompt.seen_by is not None and seat not in prompt.seen_by]
    if not unseen:
        return []
    observers = [SeatView(model, seat) for model in models]

    def played(side: int, decide: Decide) -> list[Narration]:
        return [_with_audience(*each) for each in zip(narrate(models[side], decide), [None, *asked], strict=False)]

    games = [played(side, _exactly(answers)) for side in (0, 1)]
    extra = _unshared([observer.view.events(game[-1].events) for observer, game in zip(observers, games, strict=True)])
    seen = [list(map(observer.observe, game)) for observer, game in zip(observers, games, strict=True)]
    for changes in _changes(answers, asked, unseen) if any(extra) else ():
        alike = []
        for side, observer in enumerate(observers):
            instead = list(map(observer.observe, played(side, _changed(answers, changes, unseen))))
            if len(instead) != len(seen[side]) or instead[:-1] != seen[side][:-1]:
                break
            alike.append(instead[-1] == seen[side][-1])
        if len(alike) == 2 and alike[0] != alike[1]:
            return [Disclosure(side, (seat,), event) for side in (0, 1) for event in extra[side]]
    return []


def _with_audience(narration: Narration, asked: Prompt | None) -> Narration:
    if asked is None or not isinstance(answered := narration.events[0], Answered):
        return narration
    first = answered._replace(prompt=replace(answered.prompt, seen_by=asked.seen_by))
    return narration._replace(events=[first, *narration.events[1:]])


def _unshared(sides: list[list[Event]]) -> list[list[Event]]:
    """The events of each side that the other lacks, whatever their audiences."""
    keys = [[(summary(event, 0), event) for event in events] for events in sides]
    known = [{key for key, _ in each} for each in keys]
    return [[event for key, event in keys[side] if key and key not in known[1 - side]] for side in (0, 1)]


def _changes(answers: Sequence[Answer], asked: list[Prompt], unseen: list[int]) -> Iterator[dict[int, str]]:
    """Other answers, by their numbers. The latest secrets come first, and each gets a try before any gets a second."""
    others = {at: [name for name in asked[at].options if name != answers[at].name] for at in reversed(unseen)}
    ranks = range(max(map(len, others.values())))
    yield from islice(({at: names[n]} for n in ranks for at, names in others.items() if n < len(names)), SINGLE_CHANGES)
    random = Random(0)
    for _ in range(FULL_CHANGES if len(unseen) > 1 else 0):
        yield {at: random.choice(asked[at].options) for at in unseen}


def _exactly(answers: Sequence[Answer]) -> Decide:
    return _changed(answers, {}, ())


def _changed(answers: Sequence[Answer], changes: dict[int, str], unseen: Sequence[int]) -> Decide:
    """Give these answers but for the changes. An unseen one that no longer fits is swapped for one that does."""
    numbered = enumerate(answers)

    def decide(prompt: Prompt) -> str:
        for at, answer in islice(numbered, 1):
            names = [changes.get(at, answer.name)]
            names += [*(answers[each].name for each in changes), *prompt.options] if at in unseen else []
            if answer[:2] == (prompt.id, prompt.actor):
                for name in (name for name in names if name in prompt.options):
                    return name
        raise Waiting(prompt)

    return decide


def _merged(found: Iterable[Disclosure]) -> list[Disclosure]:
    """One for each thing that is shown, with all the seats that it is shown to."""
    merged: dict[tuple[int, str], Disclosure] = {}
    for each in found:
        key = each.side, repr(each.what)
        seats = (*merged[key].seats, *each.seats) if key in merged else each.seats
        merged[key] = each._replace(seats=tuple(dict.fromkeys(seats)))
    return list(merged.values())


def what_in_words(what: Event | Prompt) -> str:
    if isinstance(what, Prompt):
        return f"the {'result of' if what.weights else 'answer to'} '{what.id}'"
    if isinstance(what, Answered):
        facts = {**what.prompt.facts, **{name: about for name, about in what.prompt.about.items() if about}}
        return f"'{what.prompt.id}' with {_facts_in_words(facts) or 'the options ' + ', '.join(what.prompt.options)}"
    assert isinstance(what, Applied)
    return f"the rule '{what.rule}'" + (f" with {_facts_in_words(what.facts)}" if what.facts else "")


def _facts_in_words(facts: Any) -> str:
    if isinstance(facts, dict):
        return ", ".join(f"{name} {_facts_in_words(fact)}" for name, fact in facts.items())
    return " and ".join(map(_facts_in_words, facts)) if isinstance(facts, list) else str(facts)
