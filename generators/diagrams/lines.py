"""How each kind of link is drawn, so that kinds differ in pattern as well as in colour."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, pairwise
from xml.etree.ElementTree import Element

from rulewright.generators.diagrams.picture import INK, SAMPLE_HEIGHT, SAMPLE_WIDTH, element
from rulewright.generators.view.board_shape import BoardView

# Each pattern's strokes from the bottom up, as width and dashes. One with a negative width is a white gap.
PATTERNS: dict[str, list[tuple[float, str]]] = {
    "solid": [(2, "")],
    "dashed": [(2.5, "9 5")],
    "dotted": [(3, "3 4")],
    "double": [(7, ""), (-3, "")],
    "dash-dot": [(2.5, "12 4 3 4")],
    "thick": [(5, "")],
    "rails": [(11, "2 7"), (3, "")],
    "ladder": [(11, ""), (-7, ""), (7, "2 6")],
}
# These two are taken only by kinds that are named so.
SUGGESTED = {"rails": r"\b(rail(s|ways?|roads?)?|trains?|trams?)\b", "ladder": r"\bladders?\b"}
SPARE = ("dashed", "double", "dotted", "thick", "dash-dot")
# No multiple of the spare patterns' number, so that a pattern comes round again in another colour.
COLOURS = ("#1565c0", "#c62828", "#2e7d32", "#6a1b9a", "#b45309", "#00838f")
ARROW, BEND = 11, 10


@dataclass(frozen=True)
class Line:
    pattern: str
    colour: str = INK

    def along(self, points: Sequence[complex], *, arrow: bool) -> list[Element]:
        strokes, head = PATTERNS[self.pattern], []
        if arrow and (last := points[-1] - points[-2]):
            tip, ahead = points[-1], last / abs(last)
            base, wing = tip - ahead * ARROW, ahead * 1j * (4 + strokes[0][0] / 2)
            corners = " ".join(map(_spelt, (tip, base + wing, base - wing)))
            head = [element("polygon", points=corners, fill=self.colour, stroke=INK)]
            points = [*points[:-1], tip - ahead * min(ARROW, abs(last))]
        course = _rounded(points)
        # A colour that suits the table can be too pale for white paper, so it gets a dark edge.
        edges = [(INK, width + 1, dashes) for width, dashes in strokes if width > 0 and self.colour != INK]
        fills = [(self.colour if width > 0 else "white", abs(width), dashes) for width, dashes in strokes]
        drawn = [
            element("path", d=course, fill="none", stroke=colour, stroke_width=width, stroke_dasharray=dashes or "none")
            for colour, width, dashes in edges + fills
        ]
        return drawn + head

    def sample(self, *, arrow: bool) -> list[Element]:
        return self.along([complex(x, SAMPLE_HEIGHT / 2) for x in (2, SAMPLE_WIDTH - 2)], arrow=arrow)


def lines_for(kinds: Iterable[str], view: BoardView) -> dict[str, Line]:
    """What view.yaml says, or else what the kind's name suggests, or else a pattern that no other kind has."""
    kinds = list(dict.fromkeys(kinds))
    plain = "path" if "path" in kinds else next(iter(kinds), "")
    chosen = {kind: view.get("lines", {}).get(kind) or _suggested(kind) for kind in kinds}
    if not chosen.get(plain) and "solid" not in chosen.values():
        chosen[plain] = "solid"
    spare, colours = cycle([each for each in SPARE if each not in chosen.values()] or SPARE), cycle(COLOURS)
    return {
        kind: Line(
            chosen[kind] or next(spare), view.get("links", {}).get(kind) or (INK if kind == plain else next(colours))
        )
        for kind in kinds
    }


def _suggested(kind: str) -> str:
    words = str(kind).lower().replace("_", " ")
    return next((pattern for pattern, names in SUGGESTED.items() if re.search(names, words)), "")


def _rounded(points: Sequence[complex]) -> str:
    """An SVG path through the points, with a curve at each bend."""
    steps = [f"M{_spelt(points[0])}"]
    for (before, bend), (_, after) in pairwise(pairwise(points)):
        start, end = (bend + (to - bend) * min(0.5, BEND / (abs(to - bend) or 1)) for to in (before, after))
        steps.append(f"L{_spelt(start)} Q{_spelt(bend)} {_spelt(end)}")
    return " ".join([*steps, f"L{_spelt(points[-1])}"])


def _spelt(point: complex) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"
