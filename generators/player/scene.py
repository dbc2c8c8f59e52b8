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

    @cached_property
    def _zones(self) -> list[Json]:
        return zones(self.looks, self.fields, listing=self._listing)
