"""The labels, colours and sentences of a game, from its view.yaml or else from the names in its code."""

import functools
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rulewright.common.errors import Mistake, suggest
from rulewright.common.wording import series
from rulewright.formats.csv_values import heading
from rulewright.generators.view.board.maps import TileMap, find_maps, tile_face, turnings
from rulewright.generators.view.view_shape import Look, ViewFile
from rulewright.generators.view.zones.card_lists import CardLists
from rulewright.generators.view.zones.faces import FACE_KEYS, FaceMaker, found_in, listed, picture_name, tones_of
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
        prompts = view.get("prompts", {}).items()
        self.pace = Pace(
            {name: each["wait"] for name, each in prompts if "wait" in each},
            {name: each["later"] for name, each in prompts if "later" in each},
        )
        self._things = dict(view.get("things", {}))
        self._known: dict[str, Json] = {}
        self._plain_looks: dict[str, Json] = {}
        # The looks from which the page's stage was made. The browser has none.
        self._staged: Looks | None = self if file else None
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
        if model is self.model:
            return self
        other = Looks(model, self.view, self.file)
        other._staged = self._staged
        return other

    def of(self, name: str) -> Json:
        """How a name looks. If it has a face, `face` is its name in the stage, or is the face where that differs."""
        if name not in self._known:
            self._known[name] = self._plain(name)
            if face := self.face(name):
                staged = self._staged and self._staged.faces.get(name) == face
                self._known[name] = self._plain(name) | {"face": name if staged else face}
        return self._known[name]

    def face(self, name: str) -> Json:
        """What it costs, shows and does."""
        look, printed = self._look(name), self.printed(name)
        given = {key: self._filled(key, look, printed) for key in FACE_KEYS if key in look}
        face = self._face_maker.face(given, printed) if given else {}
        return face | ({"colour": self._tones[name]} if face and name in self._tones and "colour" not in look else {})

    @functools.cached_property
    def faces(self) -> dict[str, Json]:
        game = self.model.game
        names = dict.fromkeys([*self._things, *game.things, *(game.board or ()), *self.card_lists.named_in])
        return {name: face for name in names if (face := self.face(name))}

    def printed(self, name: str) -> Json:
        """What is printed on it: by the components, and by its node on the board or its entry in `game.things`."""
        return {**self.card_lists.columns.get(name, {}), **self._declared(name)}

    @functools.cached_property
    def card_lists(self) -> CardLists:
        return CardLists(self.model)

    @functools.cached_property
    def held_things(self) -> frozenset[str]:
        """The names that some bag or row can hold."""
        containers = (getattr(each, "thing", None) for each in self.model.layout.shown.values())
        return frozenset(name for each in containers for name in getattr(each, "possible", ()))

    @functools.cached_property
    def maps(self) -> list[TileMap]:
        return find_maps(self.model, self.view, self.printed)

    @functools.cached_property
    def _tones(self) -> dict[str, str]:
        return tones_of(self.card_lists.rows)

    @functools.cached_property
    def _face_maker(self) -> FaceMaker:
        return FaceMaker(
            self._plain, lambda word: heading(word) in self.card_lists.headings and word not in self._things
        )

    def _declared(self, name: str) -> Mapping[str, Any]:
        game = self.model.game
        return game.board[name] if game.board and name in game.board else game.things.get(name, {})

    def _look(self, name: str) -> Json:
        """By its card list's headings, then by `faces`, and then by its own entry or else that of its kind."""
        declared, given = self._declared(name), dict[str, Any]()
        for component in self.card_lists.named_in.get(name, ()):
            given |= self.view.get("faces", {}).get(component, {})
        given |= self._things.get(name) or self._things.get(declared.get("kind", ""), {})
        if name not in self.card_lists.rows:
            return given
        # A column that the view has put to use is not shown again as a figure.
        used = [word for key in given for each in listed(given[key]) for word in _columns_in(key, each)]
        found = found_in(self.card_lists.rows[name], {*map(heading, used)})
        if "label" in declared:
            found.pop("label", None)
        return found | given

    def _plain(self, name: str) -> Json:
        """Its look without its face. With no look, it is as it is spelt."""
        if name not in self._plain_looks:
            look, printed = self._look(name), self.printed(name)
            # Noted first, so that a thing which is printed with its own name does not look itself up for ever.
            self._plain_looks[name] = spelt = {"label": str(self._declared(name).get("label", in_words(name)))}
            plain = spelt | {key: self._filled(key, look, printed) for key in look if key not in FACE_KEYS}
            self._plain_looks[name] = plain | ({"icon": picture_name(plain["icon"])} if "icon" in plain else {})
            self._plain_looks[name] |= self._as_tile(name)
        return self._plain_looks[name]

    def _as_tile(self, name: str) -> Json:
        """A tile's face. A name that spells its sides takes the look of the one that it is a turning of."""
        if not (face := tile_face(self.maps, name)):
            return {}
        spelt = "".join(face.get("edges", ())) == name
        first, turn = next((each for each in turnings(name) if spelt and each[0] in self._things), (name, 0))
        if first != name:
            return self._plain(first) | {"tile": face | {"turn": turn}}
        named = spelt and name not in self._things and any(side in self._things for side in name)
        return {"tile": face} | ({"label": "-".join(map(self.label, name))} if named else {})

    def _filled(self, key: str, look: Mapping[str, Any], printed: Mapping[str, Any]) -> Any:
        """In a look, {colour} takes the same part (label, colour, icon, short) of what is printed as `colour`."""

        def fill(blank: re.Match[str]) -> str:
            if (column := blank[1] if blank[1] in printed else heading(blank[1])) not in printed:
                return "" if key in FACE_KEYS else blank[0]
            value = printed[column]
            if not isinstance(value, str):
                return self.label(value) + ("" if blank[2] is None else f" {blank[2 if value in (1, -1) else 3]}")
            # In a text, [{colour}] becomes the icon of that thing, so it needs the name.
            if key in ("art", "backdrop", "rule") or (key == "text" and blank.string[: blank.start()].endswith("[")):
                return value
            if key == "text":
                is_name = value in self._things or self._declared(value) or value in self.card_lists.rows
                return str(self._plain(value)["label"]) if is_name else value
            return str(self._plain(value).get(key, value)) if value in self._things else value

        return BLANK.sub(fill, look[key]) if isinstance(look[key], str) else look[key]

    def label(self, value: object) -> str:
        if isinstance(value, list):
            return series(map(self.label, value)) if value else "nothing"
        if isinstance(value, dict):
            return self.label([f"{self.label(count)} {self.label(name)}" for name, count in value.items()])
        if isinstance(value, str) and (tile := tile_named(value)):
            return f"{self.label(tile.name)} at {tile.place}" + (f", turned {tile.turn}" if tile.turn else "")
        if isinstance(value, str):
            return self.label(value.split(",")) if re.search(r",\S", value) else str(self._plain(value)["label"])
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


def _columns_in(key: str, entry: object) -> list[str]:
    return [str(entry)] if key in ("cost", "span") else [blank[1] for blank in BLANK.finditer(str(entry))]


def in_words(name: str) -> str:
    return re.sub(r"(?<=\w)[-_.]", " ", name)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
