"""Looks for a game that two versions of a model play differently.

Unlike two readings, two versions may lay out their tables differently, so fields are compared by name.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any, TypedDict

from rulewright.common.wording import series
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.compare.disclosures import disclosures, what_in_words
from rulewright.model.analysis.compare.divergence import Baseline
from rulewright.model.analysis.compare.observation import SILENCE, Observation
from rulewright.model.analysis.search.players import biased_player, following
from rulewright.model.analysis.search.shrink import shrink
from rulewright.model.analysis.set_ups import MOST_SET_UPS, set_ups
from rulewright.model.authoring.phases import Ending
from rulewright.model.authoring.state import NOBODY, seat_name, seat_names
from rulewright.model.authoring.tape import Answer
from rulewright.model.contents.contents import BadSetting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide
from rulewright.model.runtime.records import Record

SHRINK_ATTEMPTS = 120


class Difference(TypedDict):
    what: str
    old: Any
    new: Any


def compare_versions(old: Model, new: Model, budget: Budget) -> dict[str, Any]:
    """The verdict is "diverges" or "no-difference-seen". The witness replays in both, up to where they diverge."""
    pairs = list(_set_ups(old, new, max(budget.games, MOST_SET_UPS)))
    games = budget.games if pairs else 0
    for number in range(games):
        budget.progress("Playing both versions", number, games)
        pair = pairs[number % len(pairs)]
        if (answers := pair.divergence(biased_player(pair.old, Random(f"{budget.seed}/{number}")))) is not None:
            answers = shrink(answers, pair.divergence, SHRINK_ATTEMPTS)
            witness, differences = Record.of(pair.old, answers, ()).to_data(), pair.differences_after(answers)
            return {"verdict": "diverges", "games": number + 1, "witness": witness, "differences": differences}
    # An option may be declared only for some player counts, or with another option.
    every = [(old, new), *((pair.old, pair.new) for pair in pairs)]
    offered = list({each["what"]: each for models in reversed(every) for each in _offered(*models)}.values())
    verdict = "diverges" if offered else "no-difference-seen"
    return {"verdict": verdict, "games": games, "witness": None, "differences": offered}


def _offered(old: Model, new: Model) -> Iterator[Difference]:
    """Set-ups that only one of them has."""
    if list(old.game.counts) != list(new.game.counts):
        yield Difference(what="numbers of players", old=list(old.game.counts), new=list(new.game.counts))
    for name in {**old.game.options, **new.game.options}:
        before, after = (list(model.game.options.get(name, ())) for model in (old, new))
        if before != after:
            yield Difference(what=f"the option {name}", old=before, new=after)


def _set_ups(old: Model, new: Model, most: int) -> Iterator["_Versions"]:
    for before in set_ups(old, most):
        with suppress(BadSetting):
            yield _Versions(before, Model(new.contents, before.given))


class _Versions:
    """Both versions in one set-up."""

    def __init__(self, old: Model, new: Model) -> None:
        self.old, self.new = old, new
        self._tables = _Tables(old, new)
        self._last_differences: list[Difference] = []

    def divergence(self, decide: Decide) -> list[Answer] | None:
        return Baseline(self.old, decide).divergence(self.new, self._differ)

    def differences_after(self, answers: list[Answer]) -> list[Difference]:
        """Those at the table, or else those in what a seat is shown."""
        self.divergence(following(answers))
        return self._last_differences or [
            Difference(what=f"{series(seats)} can see {what_in_words(what)}", old=side == 0, new=side == 1)
            for side, seats, what in disclosures(self.old, self.new, answers)
        ]

    def _differ(self, old: Observation, new: Observation) -> bool:
        in_tables = () if SILENCE in (old, new) else self._tables.differences(old.cells, new.cells)
        self._last_differences = [*_differences(old, new), *in_tables]
        return bool(self._last_differences)


class _Tables:
    """Compares the fields that both versions have. Describing one is slow, so its cells are compared first."""

    def __init__(self, old: Model, new: Model) -> None:
        self.cells: tuple[list[Any], list[Any]] = ([], [])
        self.old, self.new = old.lay_out(self.cells[0])[1].shown, new.lay_out(self.cells[1])[1].shown
        before, after = _places(old), _places(new)
        self.shared = [path for path in self.old if path in self.new]
        self.resized = [path for path in self.shared if before[path].keys() != after[path].keys()]
        alike = [path for path in self.shared if path not in self.resized]
        then, now = _audiences(old), _audiences(new)
        self.rehidden = {path: (then[path], now[path]) for path in self.shared if then[path] != now[path]}
        self.starts = old.starting_cells
        self._old_places = before
        self.places = [[places[path][cell] for path in alike for cell in before[path]] for places in (before, after)]

    def differences(self, old: tuple[Any, ...], new: tuple[Any, ...]) -> Iterator[Difference]:
        agree = [old[at] for at in self.places[0]] == [new[at] for at in self.places[1]]
        self.cells[0][:], self.cells[1][:] = old, new
        for path, (then, now) in self.rehidden.items():
            # Until a field has changed, everybody knows what is in it.
            if any(old[at] != self.starts[at] for at in self._old_places[path].values()):
                yield Difference(what=f"who sees {path}", old=then, new=now)
        for path in self.resized if agree else self.shared:
            before, after = self.old[path].describe(), self.new[path].describe()
            if _unordered(before) != _unordered(after):
                yield Difference(what=path, old=before, new=after)


def _audiences(model: Model) -> dict[str, str]:
    """Who sees each field. A bag's or a row's last cell is one of its things, and not its size."""
    seen_by = {cell.place: cell.seen_by for cell in model.layout.plan}
    names = {None: "everybody", frozenset(range(model.game.players)): "everybody", NOBODY: "nobody"}
    return {path: names.get(seats) or series(seat_names(seats)) for path, seats in seen_by.items()}


def _places(model: Model) -> dict[str, dict[str, int]]:
    """Each field's cells by their paths. A bag's lie under its own, as "deck.ace" does under "deck"."""
    places = defaultdict[str, dict[str, int]](dict)
    for at, cell in enumerate(model.layout.plan):
        field = cell.path
        while field and field not in model.layout.shown:
            field = field.rpartition(".")[0]
        places[field][cell.path] = at
    return places


def _next_in_words(seen: Observation) -> str:
    if seen.next is None:
        return "play goes round with nobody asked anything"
    if isinstance(seen.next, Ending):
        return f"the game ends ({seen.next.outcome})"
    if isinstance(seen.next, str):
        return f"the rules run out ({seen.next})"
    return f"{seen.next[1]} answers '{seen.next[0]}'"


def _differences(old: Observation, new: Observation) -> Iterator[Difference]:
    if (happening := _next_in_words(old)) != _next_in_words(new):
        yield Difference(what="what happens next", old=happening, new=_next_in_words(new))
    elif isinstance(old.next, Ending) and isinstance(new.next, Ending):
        if old.next.winners != new.next.winners:
            won, wins = ([*map(seat_name, each.winners)] for each in (old.next, new.next))
            yield Difference(what="who wins", old=won, new=wins)
        elif old.next.scores != new.next.scores:
            yield Difference(what="the scores", old=old.next.scores, new=new.next.scores)
    elif old.options.keys() != new.options.keys():
        lost, gained = sorted(old.options.keys() - new.options), sorted(new.options.keys() - old.options)
        yield Difference(what=f"options that only one has, when {happening}", old=lost, new=gained)
    elif old.seen_by != new.seen_by:
        then, now = ("everybody" if each is None else list(each) for each in (old.seen_by, new.seen_by))
        yield Difference(what=f"who sees it, when {happening}", old=then, new=now)
    elif old.options != new.options:
        for name, chance in old.options.items():
            if (before := round(chance, 9)) != (after := round(new.options[name], 9)):
                yield Difference(what=f"the chance of {name}", old=round(before, 6), new=round(after, 6))


def _unordered(value: Any) -> Any:
    """A bag lists its things in the order that they were declared, which does not show at the table."""
    return sorted(value, key=str) if isinstance(value, list) else value
