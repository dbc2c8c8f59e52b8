"""Gives each kind of piece a look that tells it from the others: a shape for its kind, and its owner's colour."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from rulewright.common.caching import per_object
from rulewright.generators.view.board.colours import colours_for
from rulewright.generators.view.board.sources import Source, find_sources
from rulewright.generators.view.board_shape import PieceShape
from rulewright.generators.view.looks import Json, Looks

SHAPES: tuple[str, ...] = get_args(PieceShape)
_OTHER_NAMES = {
    "ship": "boat fleet",
    "house": "settlement village hut",
    "tower": "city castle fort",
    "meeple": "worker",
}
SHAPE_BY_NAME = {name: shape for shape in SHAPES for name in [shape, *_OTHER_NAMES.get(shape, "").split()]}
# A Symbol cannot be None, so a game spells out that a space holds nothing.
NOTHING = ("", "none", "empty", "nobody", "nothing")


class Kinds:
    def __init__(self, looks: Looks) -> None:
        self.looks, self.sources = looks, find_sources(looks.model, looks.view)
        figures = Counter(each.owner for each in self.sources if each.form == "figure")
        self._with_several = {owner for owner, count in figures.items() if owner and count > 1}
        # Each kind by its name, with the shape that the view gives it.
        given: dict[str, str | None] = {}
        for source in {each.field: each for each in self.sources if each.form != "figure"}.values():
            given |= {name: source.view.get("shape") for name in self._names(source)}
        self._in_key = [*given]
        for each in looks.maps:
            names = each.names if each.places and not each.tiled else self._put_on(each.path)
            given |= {name: "disc" if each.places else None for name in names if not is_seat(name)}
        shapes = {name: shape or SHAPE_BY_NAME.get(name.removesuffix("s")) for name, shape in given.items()}
        spare = [each for each in SHAPES[1:] if each not in shapes.values()] or list(SHAPES[1:])
        lacking = {name: at for at, name in enumerate(name for name in shapes if not shapes[name])}
        self._shapes = {name: shape or spare[lacking[name] % len(spare)] for name, shape in shapes.items()}
        self._colours = colours_for(given, {name: looks.of(name).get("colour") for name in given})

    def figure(self, source: Source) -> Json:
        """A player's only figure is that player. Several are told apart by their own names."""
        looks, owner, view = self.looks, source.owner, source.view
        shape = {"shape": view["shape"]} if "shape" in view else {}
        if not owner:
            return looks.of(view.get("look", source.path)) | shape
        if owner not in self._with_several and "look" not in view:
            return looks.of(owner) | shape
        own = self._own_look(source)
        based = {"shape": "disc"} if "icon" in own else {}
        return own | based | self._owned(own["label"], owner) | shape

    def stack(self, name: str, owner: str | None) -> Json:
        look = self.looks.of(name) | {"shape": self._shapes.get(name, "disc")}
        if owner:
            return look | self._owned(look["label"], owner)
        return look | ({"colour": self._colours[name]} if name in self._colours else {})

    def name_of(self, source: Source) -> str:
        """What a field's pieces are called, where it holds no names for them."""
        return source.view.get("look") or source.field.rpartition(".")[2]

    def key(self) -> list[Json]:
        """The kinds that a shape or a letter alone would not explain."""
        fields = {each.field: each for each in self.sources}.values()
        in_colours = (each for each in fields if each.owner or is_seat(next(filter(None, each.values), None)))
        owned = {name for each in in_colours for name in self._names(each)}
        entries = [self.stack(name, None) | ({"colour": None} if name in owned else {}) for name in self._in_key]
        for source in (each for each in self.sources if each.form == "figure" and each.owner in self._with_several):
            if not source.path[-1].isdigit():
                entries.append(self._own_look(source) | {"shape": source.view.get("shape", "pawn")})
        return list({each["label"]: each for each in entries}.values())

    def _own_look(self, source: Source) -> Json:
        name = self.name_of(source)
        if name.isdigit():
            return {"label": self.looks.label(source.path.partition(".")[2]), "short": name}
        shaped = source.view.get("shape", "pawn") != "pawn"
        return {"short": "" if shaped else self.looks.label(name)[:1].upper()} | self.looks.of(name)

    def _owned(self, label: str, owner: str) -> Json:
        player = self.looks.of(owner)
        return {"label": f"{player['label']}'s {label.removeprefix('the ')}", "colour": player["colour"]}

    def _names(self, source: Source) -> Iterator[str]:
        named = source.form == "entry" and not isinstance(source.values, range)
        held = [each for each in source.values if isinstance(each, str) and not is_seat(each)] if named else []
        yield from [each for each in held if each not in NOTHING] or [self.name_of(source)]

    def _put_on(self, path: str) -> list[str]:
        """The pieces that a Tiling can have on its tiles."""
        holder = self.looks.model.layout.shown.get(path)
        return list(holder.get().possible_pieces) if holder else []


@per_object
def kinds_of(looks: Looks) -> Kinds:
    return Kinds(looks)


def is_seat(name: object) -> bool:
    return isinstance(name, str) and name.startswith("seat-") and name[5:].isdigit()
