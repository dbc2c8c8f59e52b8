"""What a viewer sees of the table, as pieces on the board and zones of slots beside it."""

from functools import cached_property
from typing import Any

from rulewright.generators.player.board.pieces import pieces
from rulewright.generators.player.zones.zones import zones
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.state import seat_name


class Scene:
    """With `listing`, a face-up pile can be asked what is in it."""

    def __init__(self, looks: Looks, fields: dict[str, Any], *, listing: bool = False) -> None:
        self.looks, self.fields, self.game = looks, fields, looks.model.game
        self.current, self._listing = seat_name(fields["turn"]), listing

    def pieces(self) -> list[Json]:
        return pieces(self.looks, self.fields)

    def zones(self) -> list[Json]:
        return self._zones

    def slot_for(self, path: str, answer: str) -> str | None:
        """Where an answer can be tapped: on the entry of that name in a map, or on that token in a bag."""
        return next((slot for slot, name in self.things_in(path).items() if name == answer), None)

    def things_in(self, path: str) -> dict[str, str]:
        """By slot, the names that can be tapped in a bag or on a map."""
        if isinstance(self.fields.get(path), list):
            slots = (slot for zone in self._zones for slot in zone["slots"] if slot["id"].startswith(f"{path}:"))
            return {slot["id"]: name for slot in slots if (name := slot.get("thing", slot.get("awaits")))}
        return {each: each.removeprefix(f"{path}.") for each in self.fields if each.startswith(f"{path}.")}

    @cached_property
    def _zones(self) -> list[Json]:
        return zones(self.looks, self.fields, listing=self._listing)
