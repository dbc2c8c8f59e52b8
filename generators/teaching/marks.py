"""Finds on the table what a rule's words name, and what a move changed, so that a generated step can point at it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from rulewright.generators.player.board.spaces import space_at
from rulewright.generators.player.choosing.places import Places
from rulewright.generators.player.scene import Scene
from rulewright.generators.player.zones.handed import handed
from rulewright.generators.view.looks import Looks, in_words
from rulewright.generators.view.zones.shape import HANDED
from rulewright.model.authoring.state import Cell
from rulewright.model.authoring.tape import Prompt
from rulewright.model.runtime.play import Play

# A word that names more than this is about the whole table, and pointing at it all would show nothing.
MOST_SPACES, MOST_SLOTS = 14, 10
# As many fields, or cards, as a phone shows beside a board.
MOST_BESIDE = 3
# A number is a space after a word of place, and not before a word of measure: "back to 30", but not "up to 3 steps".
_NUMBERED = re.compile(
    r"(?:\b(?<!up )(?:on|to|at|from|reach(?:es)?|past|square|space)|(?<=\w),(?= \d+[.,]))"
    r" (\d+(?:(?:,| and| or) \d+)*)\b(?! (?:spaces|squares|steps|times|cards|or more|or fewer))"
)
_PAWNS = re.compile(r"\b(pawn|piece|figure)s?\b")


class Marks:
    """One seat's sight of one position. Its methods give names for a step's `show`."""

    def __init__(self, looks: Looks, play: Play, seat: str) -> None:
        self._looks, self._seat, self._board = looks, seat, looks.model.game.board
        self.fields = handed(looks, play) | play.view(seat).fields()
        scene = Scene(looks, self.fields)
        self.pieces = {piece["id"]: piece for piece in scene.pieces()}
        self._zones = scene.zones()
        self._slots = [slot for zone in self._zones for slot in zone["slots"]]
        # By path, how many things on the table show the field.
        self._drawn = Counter([*self.pieces, *(slot["id"].partition(":")[0] for slot in self._slots)])

    def named(self, text: str) -> list[str]:
        text = text.casefold()
        pawns = [path for path in self.pieces if path.startswith("seat-") and _PAWNS.search(text)]
        fields = list(self._fields(text))
        beside = [path for path in fields if path not in self.pieces]
        cards = (slot for slot in self._cards(text) if slot.partition(":")[0] not in fields)
        spaces = [*self._spaces(text), *self._on_maps(text)]
        return [*spaces, *pawns[:MOST_SLOTS], *fields, *list(cards)[: max(MOST_BESIDE - len(beside), 0)]]

    def own_pieces(self) -> list[str]:
        own = [path for path in self.pieces if path.startswith(f"{self._seat}.") and path in self.fields]
        return own if len(own) <= MOST_BESIDE else []

    def own_markers(self) -> list[str]:
        """The cells of a growing map on which the seat has put something."""
        return [piece["space"] for name, piece in self.pieces.items() if name.endswith(f":{self._seat}")][:MOST_SPACES]

    def changed_since(self, before: Play) -> dict[str, Any]:
        """The earlier value of each field in sight that now has another."""
        old = before.view(self._seat).fields()
        return {path: old[path] for path, now in self.fields.items() if old.get(path, now) != now and path != "turn"}

    def is_drawn(self, path: str) -> bool:
        return 0 < self._drawn[path] <= MOST_SLOTS

    def is_space(self, value: object) -> bool:
        return isinstance(value, str) and self._board is not None and value in self._board

    def at_hand(self, prompt: Prompt) -> list[str]:
        """What a choice is made from: what its phase was handed, and the seat's private fields if it reads any."""
        private = {cell.place for cell in self._looks.model.layout.plan if prompt.private and cell.seen_by}
        own = (path for path in self.fields if path in private and path.startswith(f"{self._seat}."))
        return [path for path in (*own, *self.handed()) if self.fields[path] and self.is_drawn(path)][:MOST_BESIDE]

    def told_of(self, prompt: Prompt) -> list[str]:
        """The cells of a map that a prompt's facts name, such as the one on which a tile has just been laid."""
        facts = (fact for fact in prompt.facts.values() if isinstance(fact, str) and self._looks.maps)
        return [found[0] for fact in facts if (found := space_at(self._looks, [fact], 0, prompt.actor))]

    def showing(self, cells: Iterable[Cell]) -> list[str] | None:
        """Where these cells of the model lie on the table. None if the seat cannot see one of them."""
        found: dict[str, None] = {}
        for cell in (cell for cell in cells if cell.path != "turn"):
            if not cell.is_seen_by(int(self._seat.removeprefix("seat-")) - 1):
                return None
            found[cell.place] = None
        return [path for path in found if path in self._drawn]

    def handed(self) -> list[str]:
        """The waiting phase's arguments, where the table shows them."""
        return [path for path in self.fields if path.startswith(HANDED) and self.is_drawn(path)]

    def places(self, answer: str, prompt: Prompt) -> list[str]:
        """The spaces, cards and cells on which an answer is tapped."""
        if cell := self.cell(answer, prompt):
            return [cell]
        return [*filter(self.is_space, answer.split(",")), *self.things(answer, prompt)]

    def things(self, answer: str, prompt: Prompt) -> list[str]:
        """The slots of the parts of an answer that lie beside the board."""
        parts = [part for part in answer.split(",") if not self.is_space(part)]
        finder = Places(self._looks, self.fields, self._zones, prompt)
        slots = finder.likely(parts) | finder.stated(parts)
        return [slot for part in parts for slot in slots.get(part, [])[:1]]

    def cell(self, answer: str, prompt: Prompt) -> str:
        """The place on a map or grid that an answer names, if any. Such a name is written nowhere on the table."""
        parts = answer.split(",")
        found = (space_at(self._looks, parts, at, prompt.actor) for at in range(len(parts)) if self._looks.maps)
        spaces = (each[0] for each in found if each and not self.is_space(each[0]))
        slots = (each["id"] for each in self._slots if each["id"].endswith(f".{answer}") and "printed" not in each)
        return "" if self.is_space(answer) else next(spaces, "") or next(slots, "")

    def _spaces(self, text: str) -> list[str]:
        by_name: dict[str, list[str]] = defaultdict(list)
        for space in self._board or ():
            printed = self._board[space] if self._board else {}
            for name in {self._looks.label(space).casefold(), in_words(printed["kind"]).casefold()}:
                by_name[name.removeprefix("the ")].append(space)
        numbers = [number for listed in _NUMBERED.findall(text) for number in re.findall(r"\d+", listed)]
        most = min(MOST_SPACES, max(len(list(self._board or ())) // 2, 1))
        # "Start your turn" does not speak of the start.
        names = [name for name in by_name if name != "start" or "the start" in text]
        named = [*numbers, *(name for name in names if len(by_name[name]) <= most and says(text, name))]
        return list(dict.fromkeys(space for name in named for space in by_name.get(name, ())))[:MOST_SPACES]

    def _on_maps(self, text: str) -> list[str]:
        """The cells of a growing map that hold a tile or a marker which is named, unless it lies nearly everywhere."""
        maps = tuple(f"{each.path}." for each in self._looks.maps if not each.places)
        by_name: dict[str, list[str]] = defaultdict(list)
        for piece in (piece for piece in self.pieces.values() if piece["space"].startswith(maps)):
            by_name[piece["label"].casefold().rpartition("'s ")[2].removeprefix("the ")].append(piece["space"])
        return [
            cell for name, cells in by_name.items() if says(text, name) and len(cells) <= MOST_SPACES for cell in cells
        ]

    def _fields(self, text: str) -> Iterator[str]:
        by_name: dict[str, list[str]] = defaultdict(list)
        for path in (path for path in self.fields if path in self._drawn):
            owner, _, rest = path.partition(".")
            if owner == self._seat or not owner.startswith("seat-"):
                for name in set((rest if owner == self._seat else path).split(".")) - {"turn", "turns"}:
                    label = self._looks.label(name).casefold().removeprefix("the ")
                    # A rule that says "visit" or "card" speaks of the field `visited` or `cards`.
                    by_name[re.sub(r"s$|(?<=\w{5})ed$", "", label)].append(path)
        named = [paths for name, paths in by_name.items() if says(text, name)]
        named = [paths for paths in named if sum(self._drawn[path] for path in paths) <= MOST_SLOTS]
        return iter(dict.fromkeys(path for paths in named[:MOST_BESIDE] for path in paths))

    def _cards(self, text: str) -> Iterable[str]:
        """One slot for each thing that is named, the seat's own if it has one."""
        found: dict[str, str] = {}
        for slot in (each for each in self._own_first() if not each.get("faceDown")):
            label = (slot.get("token") or slot.get("printed") or {"label": ""})["label"].casefold()
            if ":" in slot["id"] and says(text, label.removeprefix("the ")):
                found.setdefault(label, slot["id"])
        return found.values()

    def _own_first(self) -> list[dict[str, Any]]:
        return sorted(self._slots, key=lambda it: (not it["id"].startswith(f"{self._seat}."), it["id"][:5] == "seat-"))


def says(text: str, name: str) -> bool:
    """Whether it has the name, or its plural, as whole words. A short name or a number would be found by chance."""
    if len(name) < 3 or name.isdigit():
        return False
    return re.search(rf"\b({re.escape(name)}(e?s)?|{re.escape(name.removesuffix('y'))}ies)\b", text) is not None
