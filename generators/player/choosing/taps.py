"""Splits each of a prompt's candidates into the parts that are tapped, and says where each part lies."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import zip_longest

from rulewright.generators.player import narration
from rulewright.generators.player.board.spaces import space_at, space_label, tile_look
from rulewright.generators.player.choosing.places import Found, Places
from rulewright.generators.player.scene import Scene
from rulewright.generators.view.looks import Json, Looks, capital
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.tape import Prompt, name_of
from rulewright.model.authoring.tiling.tiles import tile_named

NOTHING = name_of(())
NUMBER = re.compile(r"-?\d+")
SEAT = re.compile(r"seat-\d+")


class Taps:
    """`ways` has each candidate's parts by id, and `parts` says what each id is, as `Part` in types.d.ts does.

    `how` is "steps" where the parts are tapped in order, "several" where they are picked in any order and then
    confirmed, and "number" where each candidate is a number.
    """

    def __init__(self, looks: Looks, scene: Scene, prompt: Prompt) -> None:
        self._looks, self._prompt = looks, prompt
        self._places = Places(looks, scene.fields, scene.zones(), prompt)
        self._worded = narration.prompt_view(looks, prompt).get("answers", {})
        self._spaces: dict[str, str] = {}
        self.how = "steps"
        self.ways: dict[str, list[str]] = {}
        self.parts: dict[str, Json] = {}
        every = [*prompt.options, *prompt.refusals]
        words = every if prompt.verb == "confirm" else [NONE] * (NONE in prompt.options)
        split = {name: self._split(name) for name in every if name not in words}
        if prompt.source.form == "selection" or self._is_unordered(split):
            self._add_several(split)
        elif prompt.verb == "offer":
            self._add_takers(split)
        elif not self._add_owned(split):
            self._add_steps(split)
        for name in words:
            self.ways[name] = [self._add(name, {"label": self._label(name), "word": True})]

    def candidate(self, name: str) -> Json:
        """An answer's label and, if one tap gives it, the slot or space of that tap."""
        way = self.ways[name]
        part = self.parts[way[0]] if len(way) == 1 and self.how == "steps" else {}
        place = {"slot": part["slots"][0]} if "slots" in part else {"space": part["space"]} if "space" in part else {}
        return {"label": self._label(name), **place}

    def ghost(self, name: str) -> Json | None:
        """For an answer that lays a tile, its place and the tile as it would lie."""
        parts = [self.parts[each] for each in self.ways[name][-2:]]
        if len(parts) < 2 or "turns" not in parts[1]:
            return None
        return {"space": parts[0]["space"], "look": parts[1], "legal": name not in self._prompt.refusals}

    def _label(self, name: str) -> str:
        label = narration.answer_label(self._looks, self._prompt, name)
        is_worded = name in self._worded or "label" in narration.prompt_view(self._looks, self._prompt)
        return f"{label} steps in" if self._prompt.verb == "offer" and name != NONE and not is_worded else label

    def _split(self, name: str) -> list[str]:
        """A tuple's items, but for those that together name one place, as a grid's x and y do."""
        items, parts = name.split(","), []
        while items:
            space, size = self._space_at(items) or (None, 0)
            size = size or next((n for n in range(len(items), 1, -1) if self._places.has(",".join(items[:n]))), 1)
            parts.append(",".join(items[:size]))
            if space:
                self._spaces[parts[-1]] = space
            items = items[size:]
        return parts

    def _space_at(self, items: list[str]) -> tuple[str, int] | None:
        if self._prompt.source.form == "numbers":
            return None
        return space_at(self._looks, items, 0, self._places.actor, next(iter(self._places.patterns), ""))

    def _is_unordered(self, split: dict[str, list[str]]) -> bool:
        """As payments and combinations are: no place in the tuple has a meaning of its own."""
        ways = list(split.values())
        if all(len(way) < 2 for way in ways) or len({tuple(sorted(way)) for way in ways}) < len(ways):
            return False
        items = {item for way in ways for item in way}
        if all(SEAT.fullmatch(each) for each in items):
            return all(way == sorted(way) for way in ways)
        if any(each in self._spaces or "," in each or SEAT.fullmatch(each) or self._is_number(each) for each in items):
            return False
        is_mixed = sum(len(set(column) - {None}) for column in zip_longest(*ways)) > len(items)
        if all(way == sorted(way) for way in ways):
            return is_mixed or len(self._slots_for(items, counters_too=True)) == len(items)
        # Among all the combinations of some things, each thing comes equally often.
        return is_mixed and len(set(Counter(item for way in ways for item in way).values())) == 1

    def _is_number(self, name: str) -> bool:
        """A card may be called 6."""
        is_int = self._prompt.source.form == "numbers"
        return bool(NUMBER.fullmatch(name)) and (is_int or not self._places.is_thing(name))

    def _add_several(self, split: dict[str, list[str]]) -> None:
        self.how = "several"
        ways = {name: [] if name == NOTHING else way for name, way in split.items()}
        needed: Counter[str] = Counter()
        for way in ways.values():
            needed |= Counter(way)
        parts = self._parts(needed, counters_too=True)
        for name, part in parts.items():
            part.pop("word", None)
            part.pop("number", None)
            if len(part.get("slots", ())) in range(2, needed[name]):
                # Each of several slots can be picked once, and a lone one again and again.
                part["slots"] = part["slots"][:1]
        ids = {name: self._add(name, part) for name, part in parts.items()}
        self.ways = {name: [ids[item] for item in way] for name, way in ways.items()}

    def _add_takers(self, seats: Collection[str]) -> None:
        """Each who may step in has a button, and can also tap what the view says that they spend."""
        for seat in seats:
            part = self._looks.of(seat) | {"label": self._label(seat), "word": True}
            slots = self._places.spent_by(seat)
            self.ways[seat] = [self._add(seat, part | ({"slots": slots} if slots else {}))]

    def _add_owned(self, split: dict[str, list[str]]) -> bool:
        """A player and a thing of theirs is one tap on that thing. False where the candidates are not such."""
        if not split or not all(len(way) == 2 and SEAT.fullmatch(way[0]) for way in split.values()):
            return False
        slots = {name: self._places.owned(*way) for name, way in split.items()}
        # Then it may as well be a gift to that player.
        is_actors = all(self._places.owned(self._prompt.actor, thing) for _, thing in split.values())
        if is_actors or not all(slots.values()):
            return False
        for name in split:
            self.ways[name] = [self._add(name, {"label": self._label(name), "slots": slots[name]})]
        return True

    def _add_steps(self, split: dict[str, list[str]]) -> None:
        self.ways = {name: [] for name in split}
        last = max(map(len, split.values()), default=0) - 1
        turns = self._turns(split)
        for at in range(last + 1):
            column = {name: way[at] for name, way in split.items() if at < len(way)}
            parts = self._parts(dict.fromkeys(column.values()))
            # What every candidate begins with, such as the tile that was drawn, is no decision.
            if at < last and len(parts) == 1 and len(column) == len(split) and parts.keys().isdisjoint(self._spaces):
                continue
            for name, item in column.items():
                part = turns[name] if turns and at == last else parts[item]
                if len(split[name]) == 1:
                    part = part | {"label": self._label(name)}
                self.ways[name].append(self._add(item, part))
        if last == 0 and all("number" in part for part in self.parts.values()):
            self.how = "number"

    def _turns(self, split: dict[str, list[str]]) -> dict[str, Json]:
        """Where each answer ends with a place and a way to turn a tile, how the tile looks in each answer."""
        if not all(len(way) > 1 and way[-2] in self._spaces for way in split.values()):
            return {}
        laid = {name: tile for name in split if (tile := tile_named(name))}
        if len(laid) == len(split):
            return {name: tile_look(self._looks, each.name, each.turn) | {"turns": True} for name, each in laid.items()}
        # A grid holds a turned tile under another name, which has the same letters from another start.
        first, *others = dict.fromkeys(way[-1] for way in split.values())
        are_turned = others and all(len(each) == len(first) and each in first * 2 for each in others)
        are_tiles = all("tile" in self._looks.of(each) for each in (first, *others))
        if not (are_turned or are_tiles) or not self._spaces.keys().isdisjoint([first, *others]):
            return {}
        return {name: self._looks.of(way[-1]) | {"turns": True} for name, way in split.items()}

    def _parts(self, names: Collection[str], *, counters_too: bool = False) -> dict[str, Json]:
        """The parts that can be tapped at one step."""
        slots = self._slots_for(names, counters_too=counters_too)
        # A tap on a slot that two of them share would be a guess.
        claims = Counter(slot for each in slots.values() for slot in set(each))
        slots = {name: own for name, each in slots.items() if (own := [slot for slot in each if claims[slot] == 1])}
        parts: dict[str, Json] = {}
        for name in names:
            look = self._looks.of(name)
            label = {"label": capital(look["label"])}
            if name in slots:
                parts[name] = label | {"slots": list(dict.fromkeys(slots[name]))}
            elif name in self._spaces:
                parts[name] = {
                    "label": capital(space_label(self._looks, self._spaces[name])),
                    "space": self._spaces[name],
                }
            elif self._is_number(name):
                parts[name] = label | {"number": int(name)}
            elif name in self._worded or not self._places.is_thing(name):
                parts[name] = look | label | {"word": True}
            else:
                parts[name] = dict(look)
        return parts

    def _slots_for(self, names: Collection[str], *, counters_too: bool) -> Found:
        stated = self._places.stated(names)
        rest = [name for name in names if name not in stated and name not in self._spaces]
        rest = [name for name in rest if not (SEAT.fullmatch(name) or self._is_number(name))]
        return stated | self._places.likely(rest, counters_too=counters_too)

    def _add(self, name: str, part: Json) -> str:
        """A part's id is its name, unless another step has a different part of that name."""
        while self.parts.setdefault(name, part) != part:
            name += "'"
        return name
