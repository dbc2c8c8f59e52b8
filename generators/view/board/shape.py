"""The shape of view.yaml's `board`."""

from typing import Annotated, Literal, NotRequired, Required, TypedDict


class Scenery(TypedDict):
    shape: Annotated[Literal["ellipse", "box"], "What is drawn behind the spaces."]
    x: Annotated[float, "Its middle, from the left, in board units."]
    y: Annotated[float, "Its middle, from the top, in board units."]
    width: Annotated[float, "In board units."]
    height: Annotated[float, "In board units."]
    colour: Annotated[str, "A CSS colour."]
    label: NotRequired[Annotated[str, "Words that are written on it."]]


class PieceView(TypedDict, total=False):
    field: Required[Annotated[str, "The path or pattern of a field that holds a space, such as *.at."]]
    facing: Annotated[bool, "Whether it stands on the space's post, and faces the space."]


class BoardView(TypedDict, total=False):
    post: Annotated[str, "The node attribute that gives a post its look."]
    scenery: Annotated[list[Scenery], "Shapes behind the spaces."]
    links: Annotated[dict[str, str], "A colour for each kind of link."]
    lines: Annotated[
        dict[str, Literal["solid", "dashed", "dotted", "dash-dot", "double", "thick", "rails", "ladder"]],
        "How each kind of link is drawn in the diagrams.",
    ]
    pieces: Annotated[list[PieceView], "The fields that are drawn on the board."]
