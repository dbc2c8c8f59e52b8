"""Finds on the table what a rule's words name, and what a move changed, so that a generated step can point at it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from rulewright.generators.player.narration import prompt_view
from rulewright.generators.player.scene import Scene
from rulewright.generators.view.looks import Looks, in_words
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
        self.fields = play.view(seat).fields()
        scene = Scene(looks, self.fields)
        self.pieces = {piece["id"]: piece for piece in scene.pieces()}
        self._slots = [slot for zone in scene.zones() for slot in zone["slots"]]
        # By path, how many things on the table show the field.
        self._drawn = Counter([*self.pieces, *(slot["id"].partition(":")[0] for slot in self._slots)])

    def named(self, text: str) -> list[str]:
        text = text.casefold()
        pawns = [path for path in self.pieces if path.startswith("seat-") and _PAWNS.search(text)]
        fields = list(self._fields(text))
        beside = [path for path in fields if path not in self.pieces]
        cards = (slot for slot in self._cards(text) if slot.partition(":")[0] not in fields)
        return [*self._spaces(text), *pawns[:MOST_SLOTS], *fields, *list(cards)[: max(MOST_BESIDE - len(beside), 0)]]

    def own_pieces(self) -> list[str]:
        own = [path for path in self.pieces if path.startswith(f"{self._seat}.")]
        return own if len(own) <= MOST_BESIDE else []

    def changed_since(self, before: Play) -> dict[str, Any]:
        """The earlier value of each field in sight that now has another."""
        old = before.view(self._seat).fields()
        return {path: old[path] for path, now in self.fields.items() if old.get(path, now) != now and path != "turn"}

    def is_drawn(self, path: str) -> bool:
        return 0 < self._drawn[path] <= MOST_SLOTS

    def is_space(self, value: object) -> bool:
        return isinstance(value, str) and self._board is not None and value in self._board

    def secrets(self) -> list[str]:
        """The seat's own private fields that hold anything."""
        private = {cell.place for cell in self._looks.model.layout.plan if cell.seen_by is not None}
        own = (path for path, held in self.fields.items() if path.startswith(f"{self._seat}.") and held)
        return [
            path for path in own if path in private and self.is_drawn(path) and None not in _listed(self.fields[path])
        ]

    def places(self, answer: str, prompt: Prompt) -> list[str]:
        """The spaces, cards and cells that an answer names, first where the view has it tapped."""
        tapped = tuple(
            each.replace("{actor}", prompt.actor) for each in _listed(prompt_view(self._looks, prompt).get("tap", []))
        )
        slots = sorted(self._own_first(), key=lambda slot: not slot["id"].startswith(tapped))
        found = []
        for part in answer.split(","):
            label = self._looks.label(part)
            held = (each["id"] for each in slots if each.get("token", {}).get("label") == label)
            found += [part] if self.is_space(part) else [*self._cells(part), *held][:1]
        return found

    def is_nameless(self, answer: str) -> bool:
        """Whether it is a cell of a grid, whose name is written nowhere on the table."""
        return not self.is_space(answer) and any(self._cells(answer))

    def _cells(self, name: str) -> Iterator[str]:
        return (each["id"] for each in self._slots if each["id"].endswith(f".{name}") and "printed" not in each)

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

    def _fields(self, text: str) -> Iterator[str]:
        by_name: dict[str, list[str]] = defaultdict(list)
        for path in (path for path in self.fields if path in self._drawn):
            owner, _, rest = path.partition(".")
            if owner == self._seat or not owner.startswith("seat-"):
                for name in set((rest if owner == self._seat else path).split(".")) - {"turn", "turns"}:
                    by_name[self._looks.label(name).casefold().removeprefix("the ").removesuffix("s")].append(path)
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


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def says(text: str, name: str) -> bool:
    """Whether it has the name, or its plural, as whole words. A short name or a number would be found by chance."""
    if len(name) < 3 or name.isdigit():
        return False
    return re.search(rf"\b({re.escape(name)}(e?s)?|{re.escape(name.removesuffix('y'))}ies)\b", text) is not None
