"""The labels, colours and sentences of a game, from its view.yaml or else from the names in its code."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rulewright.common.errors import Mistake, suggest
from rulewright.common.wording import series
from rulewright.generators.view.view_shape import Look, ViewFile
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tiling.tiles import tile_named
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.pacing import Pace

if TYPE_CHECKING:
    from rulewright.formats.documents import Document

Json = dict[str, Any]
SEAT_COLOURS = ("#c62828", "#1565c0", "#2e7d32", "#b45309", "#6a1b9a", "#00838f")
# {steps} is a fact, and {steps|space|spaces} is a count with its noun.
BLANK = re.compile(r"\{([\w-]+)(?:\|([^|{}]*)\|([^|{}]*))?\}")


class Looks:
    """A model with its view. `file` names the line of a bad sentence; the browser has none."""

    def __init__(self, model: Model, view: ViewFile, file: "Document | None" = None) -> None:
        self.model, self.view, self.file = model, view, file
        self.pace = Pace({name: each["wait"] for name, each in view.get("prompts", {}).items() if "wait" in each})
        self._things = dict(view.get("things", {}))
        self._known: dict[str, Json] = {}
        self._things |= self.seats(model.game.players)
        for team in model.game.teams:
            self._things[team] = {"label": f"team {in_words(team)}", **self._things.get(team, {})}

    def seats(self, players: int) -> dict[str, Look]:
        looks = {}
        for seat in range(players):
            look: Look = {"label": f"Player {seat + 1}", "short": str(seat + 1)}
            look["colour"] = SEAT_COLOURS[seat % len(SEAT_COLOURS)]
            for given in self.view.get("seats", [])[seat : seat + 1]:
                look.update(given)
            looks[seat_name(seat)] = look
        return looks

    def of_model(self, model: Model) -> "Looks":
        """The same view of the game in another set-up."""
        return self if model is self.model else Looks(model, self.view, self.file)

    def of(self, name: str) -> Json:
        """How a name looks: by its own entry, or by that of its kind, or else as it is spelt."""
        if name not in self._known:
            game = self.model.game
            printed = game.board[name] if game.board and name in game.board else game.things.get(name, {})
            look = self._things.get(name) or self._things.get(printed.get("kind", ""), {})
            # Noted first, so that a thing which is printed with its own name does not look itself up for ever.
            self._known[name] = {"label": str(printed.get("label", in_words(name)))}
            self._known[name] = self._known[name] | {key: self._filled(key, look, printed) for key in look}
        return self._known[name]

    def _filled(self, key: str, look: Mapping[str, Any], printed: Mapping[str, Any]) -> Any:
        """In a look, {colour} takes the same part (label, colour, icon, short) of what is printed as `colour`."""

        def fill(blank: re.Match[str]) -> str:
            if blank[1] not in printed:
                return blank[0]
            value = printed[blank[1]]
            if not isinstance(value, str):
                return self.label(value)
            return str(self.of(value).get(key, value)) if value in self._things else value

        return BLANK.sub(fill, look[key]) if isinstance(look[key], str) else look[key]

    def label(self, value: object) -> str:
        if isinstance(value, list):
            return series(map(self.label, value)) if value else "nothing"
        if isinstance(value, dict):
            return self.label([f"{self.label(count)} {self.label(name)}" for name, count in value.items()])
        if isinstance(value, str) and (tile := tile_named(value)):
            return f"{self.label(tile.name)} at {tile.place}" + (f", turned {tile.turn}" if tile.turn else "")
        if isinstance(value, str):
            return self.label(value.split(",")) if re.search(r",\S", value) else str(self.of(value)["label"])
        if isinstance(value, bool):
            return "yes" if value else "no"
        return "nothing" if value is None else f"{value:g}".replace("inf", "too many")

    def phase(self, name: str) -> str:
        return self.view.get("phases", {}).get(name) or capital(in_words(name))

    def say(self, sentence: str, facts: Mapping[str, Any], *keys: str) -> str:
        """Fill a sentence's blanks. `keys` say where in the view it is written."""

        def fill(blank: re.Match[str]) -> str:
            name, one, several = blank.groups()
            if name not in facts:
                if self.file is None:
                    return blank[0]
                fix = suggest(name, facts, f"The facts here are: {', '.join(facts) or 'none'}.")
                raise Mistake(f"This sentence has no fact '{name}'.", fix, self.file.place(*keys))
            noun = "" if one is None else f" {one if facts[name] in (1, -1) else several}"
            return self.label(facts[name]) + noun

        return capital(BLANK.sub(fill, sentence))


def in_words(name: str) -> str:
    return re.sub(r"(?<=\w)[-_.]", " ", name)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
