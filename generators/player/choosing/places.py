"""Finds the drawn slots in which a prompt's candidates lie."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Any

from rulewright.generators.player import narration
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import TEAM, Prompt

# By a candidate's name, the slots on which it can be tapped.
Found = dict[str, list[str]]


class Places:
    """A name lies in a field as a thing that it holds or as one of its entries, or it is the name of a counter."""

    def __init__(self, looks: Looks, fields: dict[str, Any], zones: list[Json], prompt: Prompt) -> None:
        self._looks, self._shown, self._origin = looks, looks.model.layout.shown, prompt.source.field
        self.actor = seat_name(fields["turn"]) if prompt.actor == TEAM else prompt.actor
        view = narration.prompt_view(looks, prompt)
        tap = view.get("tap")
        self._tapped: list[str] = [tap] if isinstance(tap, str) else tap or []
        self.patterns = [self._of_actor(each) for each in self._tapped]
        self._given = {name: self._of_actor(path) for name, path in view.get("places", {}).items()}
        self._searches = tap != []
        self._held: dict[str, Found] = defaultdict(lambda: defaultdict(list))
        self._counters: dict[str, Found] = defaultdict(lambda: defaultdict(list))
        self._slots: Found = defaultdict(list)
        for zone in zones:
            for slot in zone["slots"]:
                if "over" not in slot:
                    self._add(slot, fields, is_track=zone["widget"] == "track")

    def _of_actor(self, path: str) -> str:
        return path.replace("{actor}", self.actor)

    def _add(self, slot: Json, fields: dict[str, Any], *, is_track: bool) -> None:
        path, _, step = slot["id"].partition(":")
        self._slots[path].append(slot["id"])
        keys, thing = path.split("."), slot.get("thing", slot.get("awaits"))
        first = 2 if keys[0].startswith("seat-") else 1
        maps = [".".join(keys[:at]) for at in range(first, len(keys))]
        for at, parent in enumerate(maps, first):
            self._held[parent][",".join(keys[at:])].append(slot["id"])
        if is_track:
            self._counters[path][step].append(slot["id"])
        elif isinstance(fields.get(path), int):
            # One of the `coins` is a coin.
            for name in {keys[-1], keys[-1].removesuffix("s"), thing or keys[-1]}:
                self._counters[path][name].append(slot["id"])
        elif thing is not None:
            for field in (path, *maps):
                self._held[field][thing].append(slot["id"])

    def has(self, name: str) -> bool:
        return any(name in held for held in self._held.values())

    def stated(self, names: Collection[str]) -> Found:
        """Where the view says that they lie, or else in the field from which the phase took them."""
        found = {name: slots for name in names if (slots := self._slots_of(self._given.get(name, "")))}
        for pattern in self.patterns + [self._origin] * self._searches:
            for index in (self._held, self._counters):
                for field in (field for field in index if fnmatchcase(field, pattern)):
                    found = _among(index[field], names) | found
        return found

    def likely(self, names: Collection[str], *, counters_too: bool = False) -> Found:
        """A guess: the one field that fits best, or else several of the actor's and the table's."""
        # If the field that they came from is not drawn, one like them elsewhere would mislead.
        if not self._searches or self._origin:
            return {}
        wanted = set(names)
        # A word such as "score" is an action, even where a counter has that name.
        counted = [name for name in names if counters_too or self.is_thing(name)]
        counters = ((field, _among(held, counted)) for field, held in self._counters.items())
        fields = [*self._held.items(), *(each for each in counters if each[1])]
        fields = [each for each in fields if self._distance(each[0]) < 2 or each[1].keys() == wanted]
        used: list[Found] = []
        while fields and wanted:
            best = min(fields, key=lambda each: self._misfit(each[0], each[1], wanted))[1]
            if not (here := _among(best, wanted)):
                break
            used.append(here)
            wanted -= here.keys()
        # Two cards that were just drawn did not come from a hand that happens to hold one like them.
        kept = (here for here in used if not any(self._could_hold(slots[0], wanted) for slots in here.values()))
        return {name: slots for here in kept for name, slots in here.items()}

    def owned(self, seat: str, name: str) -> list[str]:
        """The slots in which a player has such a thing."""
        fields = (each for index in (self._held, self._counters) for each in index.items())
        return next((held[name] for field, held in fields if field.startswith(f"{seat}.") and name in held), [])

    def spent_by(self, seat: str) -> list[str]:
        """At an offer, `{actor}` in the view's `tap` is each player who may step in."""
        own = (each.replace("{actor}", seat) for each in self._tapped if "{actor}" in each)
        return [slot for field in own for slot in self._slots_of(field)]

    def _slots_of(self, field: str) -> list[str]:
        paths = (path for path in self._slots if fnmatchcase(path, field) or path.startswith(f"{field}."))
        return [slot for path in paths for slot in self._slots[path]]

    def _misfit(self, field: str, held: Found, wanted: set[str]) -> tuple[int, bool, int, int]:
        is_exact = held.keys() == wanted and len(wanted) > 1
        return len(wanted - held.keys()), not is_exact, self._distance(field), len(held)

    def _distance(self, field: str) -> int:
        """The actor's own fields are nearest, then the table's, then the other players'."""
        return 0 if field.startswith(f"{self.actor}.") else 2 if field.startswith("seat-") else 1

    def _could_hold(self, slot: str, names: Iterable[str]) -> bool:
        holder = self._shown.get(slot.partition(":")[0])
        return not set(names).isdisjoint(_possible(holder))

    def is_thing(self, name: str) -> bool:
        """Whether it has a look of its own, or some bag or row can hold it."""
        return len(self._looks.of(name)) > 1 or name in self._looks.held_things


def _among(held: Found, names: Iterable[str]) -> Found:
    return {name: held[name] for name in names if name in held}


def _possible(holder: object) -> Iterator[object]:
    yield from getattr(getattr(holder, "thing", None), "possible", None) or getattr(holder, "values", ())
