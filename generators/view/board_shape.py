"""The shape of view.yaml's `board`."""

from typing import Annotated, Literal, NotRequired, Required, TypedDict

PieceShape = Literal[
    "pawn", "disc", "cube", "triangle", "diamond", "house", "tower", "star", "crown", "ship", "meeple", "flag"
]


class Scenery(TypedDict):
    shape: Annotated[Literal["ellipse", "box"], "What is drawn behind the spaces."]
    x: Annotated[float, "Its middle, from the left, in board units."]
    y: Annotated[float, "Its middle, from the top, in board units."]
    width: Annotated[float, "In board units."]
    height: Annotated[float, "In board units."]
    colour: Annotated[str, "A CSS colour."]
    label: NotRequired[Annotated[str, "Words that are written on it."]]


class ArtView(TypedDict, total=False):
    icon: Required[Annotated[str, "A PNG, JPEG or SVG file in icons/, without its ending."]]
    left: Annotated[float, "Its left edge, in board units. 0 unless given."]
    top: Annotated[float, "Its top edge, in board units. 0 unless given."]
    width: Annotated[float, "In board units. Unless given, a pixel is a unit."]
    height: Annotated[float, "In board units. Unless given, it keeps its shape."]


class PieceView(TypedDict, total=False):
    field: Required[
        Annotated[str, "The path or pattern of a field that holds spaces, or has an entry for each, such as *.at."]
    ]
    facing: Annotated[bool, "Whether it stands on the space's post, and faces the space."]
    shape: Annotated[PieceShape, "How it is drawn, in its owner's colour."]
    look: Annotated[str, "A thing whose label and icon it takes."]


class MarkView(TypedDict, total=False):
    field: Required[Annotated[str, "A field that names spaces, such as *.hand. A player sees only their own marked."]]
    label: Annotated[str, "What the mark means."]


class MapView(TypedDict, total=False):
    field: Required[Annotated[str, "The path or pattern of a Tiling, a Grid, or a Map whose keys are (x, y)."]]
    shape: Annotated[Literal["square", "hex"], "Its cells' shape. A Tiling has its own."]
    grows: Annotated[bool, "Whether only what is laid is drawn, and where one may go."]
    edges: Annotated[str, "What lists a tile's sides: `name`, a letter a side, or a column of the tiles' component."]
    ground: Annotated[
        str | list[str], "The terrain that the others are drawn on, or each tile's own. Unless given, the commonest."
    ]
    marker: Annotated[PieceShape, "How a player's marker on a Tiling is drawn. Unless given, as a meeple."]
    roads: Annotated[list[str], "The terrains that are drawn as lines."]
    art: Annotated[bool, "Whether a tile's icon is its whole face, and turns with it."]


class BoardView(TypedDict, total=False):
    spaces: Annotated[Literal["round", "hexes", "squares"], "Their shape. Unless given, a lattice is recognised."]
    regions: Annotated[str, "The node attribute by which spaces have borders round them. Unless given, `kind`."]
    art: Annotated[ArtView, "A picture of the board, on which the spaces lie."]
    background: Annotated[str, "A CSS colour for what is round the board."]
    post: Annotated[str, "The node attribute that gives a post its look."]
    scenery: Annotated[list[Scenery], "Shapes behind the spaces."]
    links: Annotated[dict[str, str], "A colour for each kind of link."]
    lines: Annotated[
        dict[str, Literal["solid", "dashed", "dotted", "dash-dot", "double", "thick", "rails", "ladder"]],
        "How each kind of link is drawn in the diagrams.",
    ]
    undrawn: Annotated[list[str], "The kinds of link that the table leaves out, such as those that nobody may take."]
    pieces: Annotated[list[PieceView], "The fields that are drawn on the board."]
    marks: Annotated[list[MarkView], "The fields whose spaces are flagged for the player who is looking."]
    maps: Annotated[list[MapView], "The fields that are drawn as maps of tiles."]
