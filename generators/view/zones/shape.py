"""The shape of `zones` in view.yaml."""

from typing import Annotated, Literal, Required, TypedDict

Widget = Literal["slots", "row", "grid", "track", "hand", "counter", "piles", "board", "sheet"]
# A path that begins so names an argument of the waiting phase.
HANDED = "handed."

FieldView = TypedDict(
    "FieldView",
    {
        "path": Required[Annotated[str, "A field's path or pattern, such as box, seat-1.mat or piles.*."]],
        "slots": Annotated[int | str, "How many places to draw: a number, or a component's name."],
        "pile": Annotated[bool, "Whether to show only a count."],
        "stack": Annotated[bool, "Whether equal things lie in one stack, with their count."],
        "backs": Annotated[bool, "Whether to draw the back of each thing that is face down, in place of a count."],
        "look": Annotated[str, "Another thing whose look it takes."],
        "counts": Annotated[str, "For a number: the name that answers give to one of the things that it counts."],
        "hide-empty": Annotated[bool, "Whether to leave it out while it holds nothing."],
        "places": Annotated[
            Literal["held", "missing"],
            "One place for each kind, which is filled while the kind is held in the field, or is missing from it.",
        ],
        "pale": Annotated[bool, "Whether its things are drawn as the empty places that wait for them."],
        "under": Annotated[str, "On a board: the column that names the thing in whose section each one lies."],
        "badge": Annotated[bool, "Whether it marks the zone's other things: those that it names, or the nth."],
    },
    total=False,
)


class ZoneView(TypedDict, total=False):
    title: Required[Annotated[str, "Its heading."]]
    fields: Required[Annotated[list[FieldView], "What lies in it."]]
    group: Annotated[str, "The heading that it shares with other zones."]
    each: Annotated[
        str, "A pattern such as *.mat. There is a zone for each match, and {each} is what the star matched."
    ]
    component: Annotated[str | list[str], "It is marked as a stand-in while this component is one, or any of these."]
    widget: Annotated[Widget, "How it is drawn."]
    columns: Annotated[int | str, "A grid's width: a number, or a component's name."]
    prices: Annotated[list[int] | str, "What each place costs, or each row of a grid: a list, or a component's name."]
    upwards: Annotated[bool, "Whether a grid's prices are listed from its bottom row."]
    compact: Annotated[bool, "Whether its cards leave out their text until they are asked."]
    colour: Annotated[str, "A CSS colour."]


def widget_of(zone: ZoneView) -> Widget:
    return zone.get("widget", "grid" if "columns" in zone else "slots")
