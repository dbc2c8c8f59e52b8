"""Looks for a game that two versions of a model play differently.

Unlike two readings, two versions may lay out their tables differently, so fields are compared by name.
"""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple, TypedDict

from rulewright.common.wording import series
from rulewright.model.analysis.audit.disclosures import can_conceal, disclosures, first_disclosure, what_in_words
from rulewright.model.analysis.audit.observation import declared_audience
from rulewright.model.analysis.budget import SEARCH_PHASES, Budget
from rulewright.model.analysis.search.players import biased_player, following
from rulewright.model.analysis.search.shrink import shrink
from rulewright.model.analysis.set_ups import MOST_SET_UPS, set_ups
from rulewright.model.authoring.state import NOBODY, seat_name
from rulewright.model.authoring.tape import Answer, Prompt, Waiting
from rulewright.model.contents.contents import BadSetting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, Playout, play_out
from rulewright.model.runtime.records import Record

MOST_SHRINKING = 120


class Difference(TypedDict):
    what: str
    old: Any
    new: Any


class _Moment(NamedTuple):
    """What can be seen before an answer, or at the end."""

    happening: str
    # Each option's chance, which is zero for a player's choice.
    options: dict[str, float]
    cells: tuple[Any, ...]
    seen_by: tuple[str, ...] | None = None


def play_apart(old: Model, new: Model, budget: Budget) -> dict[str, Any]:
    """The verdict is "diverges" or "no-difference-seen". The witness replays in both, up to where they part."""
    pairs = list(_set_ups(old, new, max(budget.games, MOST_SET_UPS)))
    games = budget.games if pairs else 0
    for number in range(games):
        budget.progress("Playing both versions", number, games)
        pair = pairs[number % len(pairs)]
        if game := pair.part(biased_player(pair.old, Random(f"{budget.seed}/{number}"))):
            game = shrink(game, pair.part, MOST_SHRINKING)
            pair.part(following(game.answers))
            witness = Record.of(pair.old, game.answers, ()).to_data()
            return {"verdict": "diverges", "games": number + 1, "witness": witness, "differences": pair.differences}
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


def _set_ups(old: Model, new: Model, most: int) -> Iterator["_Pair"]:
    for before in set_ups(old, most):
        try:
            yield _Pair(before, Model(new.contents, before.given))
        except BadSetting:
            continue


class _Pair:
    """Both versions in one set-up. `differences` are those at which they last parted."""

    def __init__(self, old: Model, new: Model) -> None:
        self.old, self.new = old, new
        self.tables = _Tables(old, new)
        self.differences: list[Difference] = []
        self._listening = can_conceal(old) or can_conceal(new)

    def part(self, decide: Decide) -> Playout | None:
        """A game of the old version, as far as the new one follows it, or None if that is all the way."""
        seen: list[_Moment] = []

        def watched(prompt: Prompt) -> str:
            seen.append(_asking(self.old, prompt))
            return decide(prompt)

        before = play_out(self.old, watched, most_phases=SEARCH_PHASES)
        seen += _ended(self.old, before)
        moments, answers = iter(seen), iter(before.answers)
        self.differences = []

        def echo(prompt: Prompt) -> str:
            if moment := next(moments, None):
                self.differences = self._between(moment, _asking(self.new, prompt))
            if self.differences or (answer := next(answers, None)) is None:
                raise Waiting(prompt)
            return answer.name

        after = play_out(self.new, echo)
        for then, now in zip(moments, _ended(self.new, after), strict=False):
            self.differences = self._between(then, now)
        if self.differences:
            return after
        return self._part_by_secrets(before.answers) if self._listening else None

    def _part_by_secrets(self, answers: list[Answer]) -> Playout | None:
        if (given := first_disclosure(self.old, self.new, answers)) is None:
            return None
        for side, seats, what in disclosures(self.old, self.new, answers[:given]):
            about = f"{series(seats)} can see {what_in_words(what)}"
            self.differences.append(Difference(what=about, old=side == 0, new=side == 1))
        return Playout(answers[:given])

    def _between(self, old: _Moment, new: _Moment) -> list[Difference]:
        return [*_differences(old, new), *self.tables.differences(old.cells, new.cells)]


class _Tables:
    """Compares the fields that both versions have. Describing one is slow, so its cells are compared first."""

    def __init__(self, old: Model, new: Model) -> None:
        self.cells: tuple[list[Any], list[Any]] = ([], [])
        self.old, self.new = old.lay_out(self.cells[0])[1].shown, new.lay_out(self.cells[1])[1].shown
        before, after = _places(old), _places(new)
        self.shared = [path for path in self.old if path in self.new]
        self.resized = [path for path in self.shared if before[path].keys() != after[path].keys()]
        alike = [path for path in self.shared if path not in self.resized]
        audiences = [_audiences(model) for model in (old, new)]
        self.rehidden = {
            path: [each[path] for each in audiences] for path in self.shared if audiences[0][path] != audiences[1][path]
        }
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
    names: dict[int | None, str] = {None: "everybody", NOBODY: "nobody"}
    if model.game.players == 1:
        names[0] = "everybody"
    return {path: names.get(seat) or seat_name(seat or 0) for path, seat in seen_by.items()}


def _places(model: Model) -> dict[str, dict[str, int]]:
    """Each field's cells by their paths. A bag's lie under its own, as "deck.ace" does under "deck"."""
    places = defaultdict[str, dict[str, int]](dict)
    for at, cell in enumerate(model.layout.plan):
        field = cell.path
        while field and field not in model.layout.shown:
            field = field.rpartition(".")[0]
        places[field][cell.path] = at
    return places


def _asking(model: Model, prompt: Prompt) -> _Moment:
    total = sum(prompt.weights)
    odds = [round(weight / total, 9) for weight in prompt.weights] or [0.0] * len(prompt.options)
    options = dict(zip(prompt.options, odds, strict=True))
    return _Moment(
        f"{prompt.actor} answers '{prompt.id}'", options, tuple(model.cells), declared_audience(model, prompt)
    )


def _ended(model: Model, game: Playout) -> list[_Moment]:
    if game.gap:
        return [_Moment(f"the rules run out ({game.gap.kind})", {}, tuple(model.cells))]
    if game.ending:
        return [_Moment(f"the game ends ({game.ending.outcome})", {}, tuple(model.cells))]
    return []


def _differences(old: _Moment, new: _Moment) -> Iterator[Difference]:
    if old.happening != new.happening:
        yield Difference(what="what happens next", old=old.happening, new=new.happening)
    elif old.options.keys() != new.options.keys():
        lost, gained = sorted(old.options.keys() - new.options), sorted(new.options.keys() - old.options)
        yield Difference(what=f"options that only one has, when {old.happening}", old=lost, new=gained)
    elif old.seen_by != new.seen_by:
        then, now = ("everybody" if each is None else list(each) for each in (old.seen_by, new.seen_by))
        yield Difference(what=f"who sees it, when {old.happening}", old=then, new=now)
    elif old.options != new.options:
        for name, chance in old.options.items():
            if chance != new.options[name]:
                yield Difference(what=f"the chance of {name}", old=round(chance, 6), new=round(new.options[name], 6))


def _unordered(value: Any) -> Any:
    """A bag lists its things in the order that they were declared, which does not show at the table."""
    return sorted(value, key=str) if isinstance(value, list) else value
